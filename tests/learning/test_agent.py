import io
import subprocess
import sys

import mo_gymnasium
import numpy as np
import pytest
from gymnasium.spaces import Box, Dict, Discrete
from learning.agent_helpers import quick_agent, teach

from traffic_morl.errors import InputError
from traffic_morl.learning.controllers import build_agent
from traffic_morl.learning.randomness import new_random
from traffic_morl.learning.settings import AgentSettings

VALUES = ["table", "tiles", "least-squares"]
LINE = Box(0, 1, (1,))


def play(agent, steps, seed=0):
    """Action 1 pays above the middle of the line, and action 0 below."""
    states, actions = np.random.default_rng(seed).random((steps + 1, 1)), []
    for step in range(steps):
        actions.append(agent.act(states[step]))
        agent.learn(np.array([1, 10]) * (actions[-1] - 0.5) * (states[step] - 0.5), states[step + 1])
    agent.end_episode()
    return actions


def same(a, b):
    return a.keys() == b.keys() and all(np.array_equal(a[key], b[key]) for key in a)


@pytest.mark.parametrize("values", VALUES)
def test_it_learns_and_a_reloaded_copy_acts_the_same(values):
    agent, copy = (quick_agent("aos-blend", LINE, seed=s, values=values, discount=0) for s in (0, 1))
    play(agent, 600)
    archive = io.BytesIO()
    np.savez(archive, **agent.save())
    copy.restore(np.load(io.BytesIO(archive.getvalue())))
    agent.freeze(7)
    copy.freeze(7)
    assert play(agent, 100, seed=1) == play(copy, 100, seed=1)
    assert [copy.act([x]) for x in (0.1, 0.3, 0.7, 0.9)] == [0, 0, 1, 1]


def test_a_frozen_agent_learns_nothing_and_repeats_itself():
    agent = quick_agent("aos-blend", LINE)
    agent.freeze(3)
    before, first = agent.save(), play(agent, 50)
    assert set(first) == {0, 1}  # all ties
    assert play(agent, 50) == first
    assert same(agent.save(), before)


def test_exploration_decays_with_each_episode():
    agent = quick_agent("single", epsilon=0.8, epsilon_decay=0.5)
    teach(agent, 0, (1, 1))
    assert np.mean([agent.act(0) for _ in range(2000)]) == pytest.approx(0.4 / 2, abs=0.03)


@pytest.mark.parametrize("values", VALUES)
@pytest.mark.parametrize("reward", [(np.nan, 0), (0, np.inf), (-np.inf, 0), (1e200, 0), (1,), (1, 2, 3), 1.0])
def test_a_bad_reward_is_refused_and_leaves_no_mark(values, reward):
    agents = [quick_agent("aos-blend", LINE, values=values) for _ in range(2)]
    for agent in agents:
        play(agent, 40)
        agent.act([0.5])
    with pytest.raises(InputError, match="reward must be 2 finite numbers"):
        agents[0].learn(reward, [0.2])
    for agent in agents:
        agent.learn((1, 1), [0.2])
        play(agent, 40)
    assert same(agents[0].save(), agents[1].save())


def test_compiled_calls_convert_or_refuse_whatever_they_are_given():
    agent = build_agent("aos-ttest", Box(0, 1, (2,)), 2, 2, AgentSettings(values="table"), 0)
    with pytest.raises(InputError, match="follow act"):
        agent.learn((0, 0), (0, 0))
    for observation, mask in [([0], None), ([0, np.nan], None), ([0, 0], [0, 0]), ([0, 0], [1, 1, 1])]:
        with pytest.raises(InputError, match="must"):
            agent.act(observation, mask)
    assert agent.act(np.zeros(4, np.float32)[::2], np.array([0, 1, 1, 0], np.int8)[::2]) == 1
    with pytest.raises(InputError, match="reward"):
        agent.learn((0, np.nan), (0, 0))


@pytest.mark.parametrize("other", [{"actions": 3}, {"objectives": 3}, {"space": Discrete(9)}])
def test_a_saved_agent_of_another_shape_is_refused(other):
    agent = quick_agent("single")
    teach(agent, 0, (1, 1))
    with pytest.raises(InputError, match="shape"):
        quick_agent("single", **other).restore(agent.save())


@pytest.mark.parametrize(
    ("name", "settings", "message"),
    [
        ("aos-tset", {}, "did you mean 'aos-ttest'"),
        ("omniscient", {}, "only in the gridworld"),
        ("single", {"objective": 2}, "below 2"),
        ("linear", {"weights": (1, 2, 3)}, "2 numbers"),
        ("chebyshev", {"weights": (0, 0)}, "not all zero"),
        ("aos", {"space": Dict({"a": LINE})}, "not Dict"),
        ("aos", {"values": "least-squares", "trace_decay": 0.5}, "trace"),
    ],
)
def test_meaningless_agents_are_refused(name, settings, message):
    with pytest.raises(InputError, match=message):
        quick_agent(name, **settings)


@pytest.mark.filterwarnings("ignore:.*precision lowered")
def test_it_finds_the_nearest_treasure_in_mo_gymnasium():
    env = mo_gymnasium.make("deep-sea-treasure-concave-v0")
    agent = quick_agent("single", env.observation_space, 4, objective=1, alpha=0.5)
    for _ in range(30):
        (state, _), over = env.reset(), False
        while not over:
            state, reward, terminated, truncated, _ = env.step(agent.act(state))
            agent.learn(reward, state, None, terminated)
            over = terminated or truncated
        agent.end_episode()
    agent.freeze(0)
    assert env.step(agent.act(env.reset()[0]))[1].tolist() == [1, -1]


def test_random_numbers_are_splitmix64():
    random = new_random(0)
    random.state[0] = 0
    assert random.uniform() == (0xE220A8397B1DCDAF >> 11) / 2**53


def test_names_and_settings_import_without_numba():
    code = "import sys, traffic_morl.learning.names, traffic_morl.learning.settings; print(*sys.modules)"
    assert not {"numba", "scipy"} & set(
        subprocess.check_output([sys.executable, "-c", code], text=True).split()
    )
