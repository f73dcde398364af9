"""Each rule on a case worked out by hand, beside the rules that decide it otherwise."""

import numpy as np
import pytest
from gymnasium.spaces import Box, Discrete
from learning.agent_helpers import teach
from scipy.optimize import minimize
from uncompiled import _plain_function, build_uncompiled_agent

from traffic_morl.errors import InputError
from traffic_morl.learning.controllers import build_agent
from traffic_morl.learning.settings import AgentSettings
from traffic_morl.learning.voting import equilibrium
from traffic_morl.learning.weights import spread_weights

RULES = ["lp", "top-q", "w-learning", "lexicographic", "ahp", "steering", "voting"]

# A rule called on its own does not silence the wrap-around that the random numbers rely on.
pytestmark = pytest.mark.filterwarnings("ignore:overflow encountered in scalar")


def plain_agent(name, actions=2, objectives=2, space=None, **settings):
    settings = AgentSettings(**{"values": "table", "alpha": 1, "epsilon": 0} | settings)
    return build_uncompiled_agent(name, space or Discrete(4), actions, objectives, settings, 0)


def taught(name, rewards, **settings):
    """`rewards` has a row per action, which the agent then holds as its values in state 0."""
    agent = plain_agent(name, *np.shape(rewards), **settings)
    for action, reward in enumerate(rewards):
        teach(agent, action, reward)
    return agent


def play(agent, rewards, times, state=0):
    actions = []
    for _ in range(times):
        actions.append(agent.act(state))
        agent.learn(rewards[actions[-1]], state, None, True)
        agent.end_episode()
    return actions


LITTLE_OR_MUCH_TO_LOSE = [(10, 0), (9, 5)]


def test_top_q_follows_the_largest_value_however_little_it_would_lose():
    agent = taught("top-q", LITTLE_OR_MUCH_TO_LOSE)
    assert (agent.act(0), agent.followed) == (0, 0)


def test_w_learning_learns_who_loses_most_and_the_leader_learns_nothing():
    agent = taught("w-learning", LITTLE_OR_MUCH_TO_LOSE, beta=0.5)
    agent.core.rule.learned[0] = 0.6, 0
    # The first leads and the second loses 5, so its W goes half way. Then it leads; the first loses 1.
    assert play(agent, LITTLE_OR_MUCH_TO_LOSE, 3) == [0, 1, 1]
    assert agent.core.rule.learned[0] == pytest.approx([0.9, 2.5])


def test_w_learning_without_cells_negotiates_the_same_winner():
    agent = plain_agent("w-learning", values="least-squares")
    core = agent.core
    core.here.q[:] = np.transpose(LITTLE_OR_MUCH_TO_LOSE)
    assert {core.rule.score(core.here, core.values, core.random, core.scores) for _ in range(20)} == {1}
    assert core.scores.argmax() == 1


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, 1),  # ties with the first on 10, and has more of the second objective
        ({"order": (1, 0)}, 3),
        ({"thresholds": 4}, 2),  # 4 is enough; no weighted sum picks this action
        ({"thresholds": 4.1}, 1),
        ({"order": (1, 0), "thresholds": 2}, 2),
        ({"thresholds": -5}, 3),  # level with the last but for its surplus
    ],
)
def test_lexicographic_ranks_the_objectives_up_to_their_thresholds(settings, expected):
    agent = taught("lexicographic", [(10, 0), (10, 1), (4, 4), (0, 10), (-1, 10)], **settings)
    assert {agent.act(0) for _ in range(10)} == {expected}


@pytest.mark.parametrize(
    ("name", "settings", "expected"),
    [("linear", {}, 0), ("lp", {"p": 1}, 0), ("lp", {}, 2), ("lp", {"p": 1e6}, 3), ("chebyshev", {}, 3)],
)
def test_lp_runs_from_the_weighted_sum_to_chebyshev(name, settings, expected):
    # Short of the best by (0, 8), (10, 0), (3, 6) and (5, 5): sums 8, 10, 9, 10; squares 64, 100, 45, 50.
    assert taught(name, [(10, 0), (0, 8), (7, 2), (5, 3)], **settings).act(0) == expected


def test_ahp_takes_more_objectives_over_a_slightly_larger_total():
    rewards = [(2, 2, 0), (0, 0, 4.5)]
    agent = taught("ahp", rewards)
    assert (agent.act(0), taught("linear", rewards).act(0)) == (0, 1)
    # Its lead is 1/3 and its gain −0.5/8.5 = −1/17, so four rules fire.
    by_hand = 2 / 3 * 1 / 17 * np.log(1 / 5) + 1 / 3 * (1 / 17 * np.log(1 / 2) + 16 / 17 * np.log(3))
    assert agent.core.scores == pytest.approx([by_hand, -by_hand])
    assert taught("ahp", [(2, 2, 0), (0, 0, 20)]).act(0) == 1


@pytest.mark.parametrize("name", ["ahp", "lexicographic"])
def test_a_dominated_action_is_never_picked(name):
    rng = np.random.default_rng(0)
    for _ in range(150):
        rewards = rng.integers(0, 3, (4, 3))
        picked = rewards[taught(name, rewards, weights=tuple(rng.random(3)), thresholds=(1, 0)).act(0)]
        assert not ((rewards >= picked).all(axis=1) & (rewards > picked).any(axis=1)).any()


def test_steering_mixes_policies_to_reach_what_no_action_gives():
    rewards = np.array([(10, 0), (0, 10), (3, 3)])
    agent = taught("steering", rewards, target=(7, 3))
    agent.freeze(0)
    assert rewards[play(agent, rewards, 200)].mean(axis=0) == pytest.approx([7, 3], abs=0.1)


def test_steering_within_an_episode_aims_at_the_reward_per_step():
    rewards = np.array([(10, 0), (0, 10)])
    agent = taught("steering", rewards, target=(2, 8), steer_every=3)
    agent.freeze(0)
    actions = []
    for _ in range(300):
        actions.append(agent.act(0))
        agent.learn(rewards[actions[-1]], 0)
    assert rewards[actions].mean(axis=0) == pytest.approx([2, 8], abs=0.15)


def test_voting_gives_the_flexible_objective_its_wish():
    """Preferences (1, 0) and (½, ½) give (½, ½). Averaging them would give (¾, ¼)."""
    rewards = [(1, 1), (0, 1), (0, 0)]
    agent = taught("voting", rewards)
    actions = play(agent, rewards, 3000)
    assert agent.core.rule.chances == pytest.approx([0.5, 0.5, 0], abs=0.04)  # nearer as it saves up
    assert np.mean(actions[2000:]) == pytest.approx(0.5, abs=0.06)


def voting_in_two_states(scale):
    agent = plain_agent("voting")
    rewards = np.array([[(9, 0), (0, 1)], [(1, 0), (0, 9)]]) * [1, scale]
    for state in 0, 1:
        for action in 0, 1:
            teach(agent, action, rewards[state, action], state)
    return np.array([[play(agent, rewards[state], 1, state)[0] for state in (0, 1)] for _ in range(300)])


def test_votes_go_where_most_is_at_stake_whatever_the_units():
    actions = voting_in_two_states(1)
    # Against each other, two objectives get chances in the ratio of the roots of their stakes: 3 to 1.
    assert actions.mean(axis=0) == pytest.approx([0.25, 0.75], abs=0.07)
    assert (voting_in_two_states(1024) == actions).all()


def test_no_objective_gains_by_changing_its_votes():
    preferences, worth = np.array([(0.7, 0.3, 0), (0, 0.2, 0.8), (0.1, 0.8, 0.1)]), np.array([3.0, 1, 2])
    chances, spent = np.zeros(3), np.zeros(3)
    _plain_function(equilibrium)(preferences, worth, chances, spent)
    votes = spent.sum() * chances
    assert spent == pytest.approx(votes[[0, 2, 1]])  # each pays for the action that it likes best
    for objective, own in enumerate(np.diag(votes)[[0, 2, 1]]):

        def loss(bought, objective=objective, others=votes - own):
            shares = (others + bought) / (others + bought).sum()
            return bought.sum() - worth[objective] * preferences[objective] @ np.log(shares)

        best = minimize(loss, np.ones(3), bounds=[(1e-9, None)] * 3, tol=1e-12)
        assert best.x == pytest.approx(own, abs=1e-4)


@pytest.mark.parametrize("values", ["table", "tiles", "least-squares"])
@pytest.mark.parametrize("name", RULES)
def test_rules_obey_masks_and_act_the_same_once_restored(name, values):
    agent, twin = (plain_agent(name, 3, 3, Box(0, 1, (2,)), values=values, bins=2, alpha=0.2) for _ in "ab")
    rng = np.random.default_rng(0)
    masks = rng.permuted(np.column_stack([np.ones(61), rng.random((61, 2)) < 0.7]), axis=1)
    states = rng.random((61, 2))
    for step in range(60):
        assert masks[step, agent.act(states[step], masks[step])]
        agent.learn(rng.normal(size=3), states[step + 1], masks[step + 1])
    agent.end_episode()
    twin.restore(agent.save())
    agent.freeze(1)
    twin.freeze(1)
    assert [agent.act(state) for state in states] == [twin.act(state) for state in states]


@pytest.mark.parametrize(
    ("name", "values"), [*((name, "table") for name in RULES), ("w-learning", "least-squares")]
)
def test_a_compiled_rule_scores_and_learns_as_the_plain_one(name, values):
    settings = AgentSettings(values=values, thresholds=(0.0, 0.0))
    cores = [
        build(name, Discrete(4), 4, 3, settings, 0).core for build in (build_agent, build_uncompiled_agent)
    ]
    rng = np.random.default_rng(0)
    for _ in range(20):
        q, targets = rng.normal(size=cores[0].here.q.shape), rng.normal(size=cores[0].step.targets.shape)
        for core in cores:
            core.here.q[:], core.step.targets[:] = q, targets
            core.rule.score(core.here, None, core.random, core.scores)
            if hasattr(core.rule, "observe"):
                core.rule.observe(core.step, core.here)
        assert cores[0].scores == pytest.approx(cores[1].scores, rel=1e-12)


@pytest.mark.parametrize(
    ("name", "settings", "message"),
    [
        ("ahp", {"weights": (1, 2, 3)}, "weights must be 2 numbers"),
        ("lexicographic", {"thresholds": (1, 2)}, "thresholds must be .* 1, not 2"),
        ("lexicographic", {"order": (1, 1)}, "order must hold"),
        ("steering", {"target": 1}, "target must be 2 numbers"),
        ("w-learning", {"bootstrap": "rule"}, "own-best"),
    ],
)
def test_settings_that_do_not_fit_are_refused(name, settings, message):
    with pytest.raises(InputError, match=message):
        plain_agent(name, **settings)


def test_weights_are_spread_evenly():
    assert spread_weights(2, 5)[:, 0] == pytest.approx([1, 0.75, 0.5, 0.25, 0], abs=1e-5)
    assert [len(spread_weights(3, most)) for most in (1, 5, 6, 11)] == [3, 3, 6, 10]
