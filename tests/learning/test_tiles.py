import numpy as np
import pytest
from gymnasium.spaces import Box, Discrete, MultiDiscrete
from learning.agent_helpers import only, q_values, quick_agent, teach
from scipy import stats

from traffic_morl.errors import InputError


def test_one_update_by_hand():
    agent = quick_agent("single", alpha=0.5, beta=0.25, discount=0.5)
    teach(agent, 1, (8, -8), state=1)  # Q(1, 1) = (4, -4)
    agent.act(0, only(0))
    agent.learn((1, 1), 1)  # targets 1 + 4 / 2 and 1 + 0 / 2
    assert q_values(agent, 0).tolist() == [[1.5, 0], [0.5, 0]]
    assert agent.core.values.variance(0, 0) == 0.25 * 3**2


def test_samples_are_the_latest_targets():
    agent, out = quick_agent("single"), np.zeros(10)
    for reward in range(13):
        teach(agent, 0, (reward, 0))
    assert agent.core.values.samples(0, 0, out) == 10
    assert out.tolist() == list(range(12, 2, -1))


@pytest.mark.parametrize(
    ("bootstrap", "mask", "expected"),
    [("own-best", None, [4, 6]), ("own-best", [0, 1], [2, 6]), ("rule", None, [4, 0])],
)
def test_what_a_target_bootstraps_from(bootstrap, mask, expected):
    agent = quick_agent("single", alpha=1, discount=1, epsilon=1, bootstrap=bootstrap)
    teach(agent, 0, (4, 0), state=1)
    teach(agent, 1, (2, 6), state=1)
    agent.act(0, only(0))
    agent.learn((0, 0), 1, mask)
    assert q_values(agent, 0)[:, 0].tolist() == expected


def test_sarsa_bootstraps_from_the_action_it_then_takes():
    agent = quick_agent("single", alpha=1, discount=1, epsilon=1, bootstrap="sarsa")
    teach(agent, 1, (1, 1), state=1)
    for _ in range(20):
        agent.act(0, only(0))
        agent.learn((0, 0), 1)
        assert q_values(agent, 0)[0, 0] == agent.act(1)


def walk(agent, states, last_reward):
    for state in states[:-1]:
        agent.act(state, only(0))
        agent.learn((0, 0), state + 1, only(0))
    teach(agent, 0, last_reward, states[-1])


def test_traces_pass_a_reward_back_within_its_episode():
    agent = quick_agent("single", alpha=1, discount=0.5, trace_decay=0.5)
    walk(agent, [0, 1, 2], (16, 0))
    teach(agent, 0, (99, 0), state=3)
    assert [q_values(agent, state)[0, 0] for state in range(3)] == [1, 4, 16]


def test_a_second_visit_replaces_the_trace():
    agent = quick_agent("single", alpha=1, discount=1, trace_decay=1)
    walk(agent, [0, 0, 0, 1], (1, 0))
    assert q_values(agent, 0)[0, 0] == 1


@pytest.mark.parametrize(("bootstrap", "expected"), [("own-best", [0, 9]), ("sarsa", [9, 9])])
def test_q_lambda_cuts_the_trace_of_an_objective_that_would_have_acted_otherwise(bootstrap, expected):
    agent = quick_agent(lambda q: q[1], alpha=1, discount=1, trace_decay=1, epsilon=0, bootstrap=bootstrap)
    teach(agent, 0, (-1, 1), state=1)
    agent.act(0, only(0))
    agent.learn((0, 0), 1)
    assert agent.act(1) == 0
    agent.learn((9, 9), 2, None, True)
    assert q_values(agent, 0)[:, 0].tolist() == expected


def test_tiles_generalize_to_neighbours_only():
    agent = quick_agent("single", Box(0, 1, (2,)), values="tiles", alpha=1)
    teach(agent, 0, (1, 1), state=[0.5, 0.5])
    same, near, far = (q_values(agent, [x, 0.5])[0, 0] for x in (0.5, 0.55, 0.9))
    assert same == 1 > near > far == 0


def test_confidence_of_tiles_is_a_paired_t_test_on_their_weights():
    agent = quick_agent("aos", Box(0, 1, (2,)), values="tiles")
    values = agent.core.values
    values.weights[:] = np.random.default_rng(0).normal(size=values.weights.shape)
    q_values(agent, [0.3, 0.6])
    expected = stats.ttest_rel(*values.weights[values.active, :, 1].T).statistic
    assert values.t_statistic(1, 0, 1) == pytest.approx(expected)


@pytest.mark.parametrize("values", ["table", "tiles"])
@pytest.mark.parametrize("space", [Box(0, 1, (50,)), MultiDiscrete([21] * 9), Discrete(5, start=-2)])
def test_any_observation_lands_in_bounded_memory(space, values):
    tiles, rng = quick_agent("single", space, values=values).core.values, np.random.default_rng(0)
    assert len(tiles.weights) <= 16_384
    for _ in range(100):
        tiles.look(rng.normal(size=len(tiles.grid.low)) * 10.0 ** rng.integers(0, 30), np.zeros((2, 2)))
        assert 0 <= tiles.active.min() <= tiles.active.max() < len(tiles.weights)


def test_what_tiles_cannot_serve_is_refused():
    with pytest.raises(InputError, match="bounded"):
        quick_agent("single", Box(0, np.inf, (2,)))
    with pytest.raises(InputError, match="over 1 GB"):
        quick_agent("single", Box(0, 1, (50,)), actions=8, max_cells=2**24)
