import numpy as np
import pytest
from gymnasium.spaces import Box
from learning.agent_helpers import AOS, q_values, quick_agent
from scipy import stats

from traffic_morl import AgentSettings, build_agent

ROWS = Box(-np.inf, np.inf, (2, 2))


def with_prior(*weights, stiffness=1):
    space = Box(-np.inf, np.inf, (2, 2))
    space.prior, space.stiffness = np.array([weights] * 2, float), np.array(stiffness)
    return space


def bandit(space, rewards, steps=200, name="aos", **settings):
    """Trains for two episodes on random rows, and returns the agent and its actions."""
    agent = quick_agent(name, space, **{"values": "least-squares", "discount": 0, "epsilon": 0.2} | settings)
    random, actions = np.random.default_rng(0), []
    for step in range(steps):
        rows = random.standard_normal((2, 2))
        actions.append(agent.act(rows))
        agent.learn(rewards(rows[actions[-1]], random), rows)
        if (step + 1) % (steps // 2) == 0:
            agent.end_episode()
    return agent, actions


def noisy(row, random):
    return row + 0.5 * random.standard_normal(2)


def test_the_t_statistic_is_that_of_a_regression():
    agent = quick_agent("aos", Box(-1, 1, (1,)), values="least-squares", discount=0, ridge=1e-9)
    rewards = np.random.default_rng(0).standard_normal((2, 200)) + np.array([[0.5], [0]])
    for action, reward in np.ndenumerate(rewards):
        agent.act([0], np.arange(2) == action[0])
        agent.learn([reward, 0], [0])
    agent.end_episode()
    q_values(agent, [0])
    assert agent.core.values.t_statistic(0, 0, 1) == pytest.approx(stats.ttest_ind(*rewards)[0], rel=0.01)


def test_values_reach_the_discounted_sum():
    agent = quick_agent("aos", ROWS, values="least-squares", discount=0.5, ridge=1e-9)
    for _ in range(100):
        agent.act(np.ones((2, 2)))
        agent.learn([1, -3], np.ones((2, 2)))
    assert q_values(agent, np.ones((2, 2)))[:, 0] == pytest.approx([2, -6], rel=1e-4)


def test_the_prior_decides_at_first_and_experience_overrules_it():
    rows, space = np.eye(2), with_prior(0, 1)
    fresh = quick_agent("aos", space, values="least-squares", epsilon=0)
    assert {fresh.act(rows) for _ in range(20)} == {1}
    taught, _ = bandit(space, lambda row, random: [row[0], row[0]])
    taught.freeze(0)
    assert taught.act(rows) == 0
    assert not q_values(quick_agent("aos", space, values="least-squares", prior=False), rows).any()


def test_an_objective_that_never_pays_keeps_the_prior_and_is_not_followed():
    agent, _ = bandit(with_prior(0, 1), lambda row, random: [0, row[0]])
    agent.freeze(0)
    assert q_values(agent, np.eye(2))[0].argmax() == 1
    assert (agent.act(np.eye(2)), agent.followed) == (0, 1)


def test_a_stiff_weight_stays_near_the_prior():
    agent, _ = bandit(with_prior(1, 0, stiffness=[0, 1000]), lambda row, random: [row.sum()] * 2)
    free, stiff = agent.core.values.weights[0]
    assert free == pytest.approx(1, abs=0.2)
    assert 0 < stiff < 0.3


def test_a_misleading_reward_cannot_turn_a_stiff_prior_around():
    agent, _ = bandit(with_prior(1, 0, stiffness=1000), lambda row, random: [-row[0]] * 2)
    assert agent.core.values.weights[0, 0] > 0.5


def test_a_feature_in_large_units_is_held_as_firmly_as_any_other():
    space, random = with_prior(1, 0, stiffness=1000), np.random.default_rng(0)
    agent = quick_agent("aos", space, values="least-squares", discount=0)
    for _ in range(200):
        rows = random.standard_normal((2, 2)) * [1, 1000]
        agent.learn([rows[agent.act(rows), 1] / 1000] * 2, rows)
    agent.end_episode()
    of_prior, of_large = agent.core.values.weights[0]
    assert 1000 * abs(of_large) < 0.3 * of_prior


def test_a_few_huge_steps_do_not_overturn_the_ordinary_ones():
    agent = quick_agent("aos", ROWS, values="least-squares", discount=0)
    for size in [1.0] * 95 + [100.0] * 5:
        rows = np.array([[size, 0], [size, 0]])
        agent.act(rows)
        agent.learn([size if size == 1 else -size] * 2, rows)
    agent.end_episode()
    assert agent.core.values.weights[0, 0] > 0.7  # ordinary least squares gives -1


@pytest.mark.parametrize("name", AOS)
def test_with_a_prior_units_still_change_no_decision(name):
    def actions(scale):
        return bandit(with_prior(1, 0), lambda *step: noisy(*step) * [1, scale], name=name, discount=0.8)[1]

    assert actions(1) == actions(1024) == actions(1 / 1024)


def test_each_policy_of_steering_starts_from_the_priors_of_its_own_objectives():
    space = with_prior(0, 0)
    space.prior = np.eye(2)
    agent = build_agent("steering", space, 2, 2, AgentSettings(), 0)
    prior = agent.core.values.prior.round(3)
    assert sorted(map(tuple, prior))[::4] == [(0, 1), (1, 0)]
    assert (prior > 0).all(axis=1).sum() == 3
    assert space.prior.shape == (2, 2)
