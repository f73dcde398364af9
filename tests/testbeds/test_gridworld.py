import numpy as np
import pytest
from pettingzoo.test import parallel_api_test, parallel_seed_test
from scipy import stats
from uncompiled import uncompiled

from traffic_morl import gridworld_env
from traffic_morl.errors import InputError
from traffic_morl.learning.agent import Agent
from traffic_morl.learning.loop import run_episode
from traffic_morl.testbeds.gridworld import WALKER
from traffic_morl.testbeds.gridworld_training import GRIDWORLD_AGENT, gridworld_agent, train

EAST, NORTH, WEST, SOUTH = range(4)


def step(env, action):
    return [part[WALKER] for part in env.step({WALKER: action})]


def test_it_is_a_pettingzoo_env():
    parallel_api_test(gridworld_env(size=5, max_steps=40))
    parallel_seed_test(lambda: gridworld_env(size=5))


def test_a_step_closer_earns_and_any_other_costs():
    env = gridworld_env(size=2, noise=0, scales=(1, 10, 3))
    env.reset()
    steps = [step(env, action) for action in (SOUTH, EAST, EAST, WEST, NORTH, EAST)]
    assert np.array_equal([s[1] for s in steps], np.outer([-1, 1, -1, -1, 1, 1], [1, 10, 3]))
    assert [s[2] for s in steps] == [False] * 5 + [True]
    assert env.reward_space(WALKER).shape == (3,)
    with pytest.raises(InputError, match="reset"):
        step(env, EAST)


def test_running_out_of_steps_truncates():
    env = gridworld_env(max_steps=2)
    env.reset()
    assert [step(env, WEST)[2:4] for _ in range(2)] == [[False, False], [False, True]]


def test_only_the_cells_noisy_objective_gets_normal_noise():
    env = gridworld_env(size=2, noise=5, layout="halves", max_steps=2000)
    env.reset(seed=0)
    step(env, EAST)
    clean, noisy = np.transpose([step(env, EAST)[1] for _ in range(1500)])
    assert set(clean) == {-1}
    assert stats.kstest(noisy, stats.norm(-10, 50).cdf).pvalue > 0.01


@pytest.mark.parametrize(
    "settings",
    [{"size": 1}, {"size": 10**6}, {"noise": np.nan}, {"scales": ()}, {"layout": "x"}, {"nois": 1}],
)
def test_bad_settings_are_named(settings):
    with pytest.raises(InputError, match=next(iter(settings))):
        gridworld_env(**settings)


@pytest.mark.parametrize("action", [-1, 4, 0.5, None])
def test_bad_actions_are_refused(action):
    env = gridworld_env()
    env.reset()
    with pytest.raises(InputError, match="needs an action"):
        step(env, action)


def test_both_loops_count_the_same_objectives_followed():
    envs = [gridworld_env(size=20, max_steps=150) for _ in range(2)]
    fast, slow = (gridworld_agent("aos-ttest", env) for env in envs)
    followed = train(fast, envs[0], 3).followed
    assert followed.sum(axis=(0, 1)).min() > 0
    np.testing.assert_equal(train(Agent(slow.core, 1.0, compiled=False), envs[1], 3).followed, followed)


TILES = {"values": "tiles", "bootstrap": "sarsa", "trace_decay": 0.8}
LEAST_SQUARES = {"values": "least-squares", "replay": 500}


@pytest.mark.parametrize("changes", [{}, {"bootstrap": "rule"}, TILES, LEAST_SQUARES])
def test_the_compiled_loop_and_the_python_loop_learn_the_same_tables(changes):
    settings = GRIDWORLD_AGENT.model_copy(update=changes | {"epsilon_decay": 0.9})
    envs = [gridworld_env(size=20, max_steps=150, seed=3) for _ in range(2)]
    fast, slow = (gridworld_agent("aos-ttest", env, settings, seed=5) for env in envs)
    if changes is LEAST_SQUARES:  # spares a compilation
        slow = Agent(uncompiled(slow.core), settings.epsilon_decay, compiled=False)
    steps = train(fast, envs[0], 20).steps
    assert [run_episode(envs[1], {WALKER: slow}) for _ in range(20)] == steps.tolist()
    assert steps.min() < 150
    np.testing.assert_equal(fast.save(), slow.save())


@pytest.mark.parametrize("changes", [{}, TILES, TILES | {"bootstrap": "own-best"}, LEAST_SQUARES])
def test_every_value_function_learns_the_way(changes):
    env = gridworld_env(size=20, noise=1, max_steps=400)
    agent = gridworld_agent("aos-ttest", env, GRIDWORLD_AGENT.model_copy(update=changes))
    assert np.median(train(agent, env, 80).steps[-20:]) < 80  # 38 at best; a random walk rarely arrives
