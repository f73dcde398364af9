import numpy as np
import pytest
from gymnasium.spaces import Box
from learning.agent_helpers import AOS, quick_agent, teach

from traffic_morl.errors import InputError


def decisions(name, values, scales):
    """Three objectives, three actions and random masks."""
    agent = quick_agent(name, Box(0, 1, (2,)), 3, 3, values=values, bins=2)
    rng, state, taken = np.random.default_rng(0), np.zeros(2), []
    masks = rng.permuted(np.column_stack([np.ones(301), rng.random((301, 2)) < 0.8]), axis=1)
    for step in range(300):
        action = agent.act(state, masks[step])
        assert masks[step, action]
        taken.append((action, agent.followed))
        reward = (action * (state[0] - 0.5) + rng.normal(size=3) * 0.5) * scales
        state = rng.random(2)
        agent.learn(reward, state, masks[step + 1])
    return taken


@pytest.mark.parametrize("values", ["table", "tiles", "least-squares"])
@pytest.mark.parametrize("name", [*AOS, "linear-normalized"])
def test_units_change_no_decision(name, values):
    plain = decisions(name, values, [1, 1, 1])
    assert decisions(name, values, [1, 1024, 1]) == plain
    assert decisions(name, values, [2.0**-60, 1, 2.0**60]) == plain


def test_units_do_change_a_weighted_sum():
    assert decisions("linear", "table", [1, 1024, 1]) != decisions("linear", "table", [1, 1, 1])


@pytest.mark.parametrize("clear", [0, 2])
@pytest.mark.parametrize("name", AOS)
def test_aos_follows_the_clear_objective_not_the_loud_ones(name, clear):
    agent, rng = quick_agent(name, objectives=3, epsilon=0), np.random.default_rng(0)
    for step in range(200):
        action = step % 2
        reward = np.full(3, 100.0 * (1 - action) + 300 * (-1) ** (step // 2 + action))
        reward[clear] = action + rng.normal() * 0.01
        teach(agent, action, reward)
    assert (agent.act(0), agent.followed) == (1, clear)


@pytest.mark.parametrize(
    ("name", "settings", "expected"),
    [
        ("single", {}, 0),
        ("single", {"objective": 1}, 2),
        ("linear", {"weights": (1, 2)}, 2),
        ("linear", {"weights": (2, 1)}, 0),
        ("chebyshev", {}, 1),  # the compromise, which no weighted sum picks
    ],
)
def test_rules_on_a_concave_front(name, settings, expected):
    agent = quick_agent(name, actions=3, alpha=1, epsilon=0, **settings)
    for action, reward in enumerate([(10, 0), (4, 4), (0, 10)]):
        teach(agent, action, reward)
    assert agent.act(0) == expected


def test_normalizing_divides_by_the_deviation_of_the_rewards():
    agent = quick_agent("linear-normalized", epsilon=0)
    rewards = np.random.default_rng(0).normal(5, [1, 50], (40, 2))
    for reward in rewards:
        teach(agent, 0, reward)
    agent.act(0)
    assert agent.core.rule.scaled_weights == pytest.approx(1 / rewards.std(axis=0))


@pytest.mark.parametrize("name", ["random-objective", "aos-variance"])
def test_ties_are_broken_evenly(name):
    agent = quick_agent(name, actions=3, objectives=3, epsilon=0)
    for picks in np.transpose([(agent.act(0), agent.followed) for _ in range(900)]):
        assert np.bincount(picks) == pytest.approx([300] * 3, abs=50)


class Thrifty:
    """Follows the objective that has earned least."""

    def __init__(self):
        self.learned = np.zeros(2)

    def __call__(self, q):
        return q[self.learned.argmin()]

    def observe(self, reward):
        self.learned += reward


def test_a_users_class_learns_and_is_saved():
    agent, reloaded = (quick_agent(Thrifty, alpha=1, epsilon=0) for _ in range(2))
    teach(agent, 0, (5, 0))
    teach(agent, 1, (0, 1))
    reloaded.restore(agent.save())
    assert agent.act(0) == reloaded.act(0) == 1


def test_a_users_function_sees_only_allowed_actions():
    agent = quick_agent(lambda q: q.min(axis=0), actions=3, alpha=1, epsilon=0)
    for action, reward in enumerate([(9, 9), (10, 0), (4, 4)]):
        teach(agent, action, reward)
    assert agent.act(0, [0, 1, 1]) == 2


@pytest.mark.parametrize("rule", [lambda q: 1.0, lambda q: q, lambda q: q[0] * np.nan])
def test_a_users_rule_must_score_each_action(rule):
    with pytest.raises(InputError, match="a number for each"):
        quick_agent(rule, epsilon=0).act(0)
