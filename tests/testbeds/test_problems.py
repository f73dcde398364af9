import warnings

import mo_gymnasium
import numpy as np
import pytest

from traffic_morl.fronts.measures import hypervolume
from traffic_morl.fronts.policies import LinearGaussian
from traffic_morl.testbeds.deep_sea_treasure import DeepSeaTreasure
from traffic_morl.testbeds.episodes import play, seems_deterministic
from traffic_morl.testbeds.lqg import Lqg
from traffic_morl.testbeds.resource_gathering import ResourceGathering


@pytest.mark.parametrize(
    ("ours", "name", "chances", "states", "rewards"),
    [
        (DeepSeaTreasure, "deep-sea-treasure-concave-v0", [0.2, 0.25, 0.2, 0.35], 72, 11),
        (ResourceGathering, "resource-gathering-v0", [0.28, 0.22, 0.25, 0.25], 96, 5),
    ],
)
def test_it_agrees_with_mo_gymnasium_step_for_step(ours, name, chances, states, rewards):
    with warnings.catch_warnings(action="ignore"):
        env, oracle = ours(), mo_gymnasium.make(name)
    seen_states, seen_rewards, truncations = set(), set(), 0
    for seed in range(1_500):
        assert env.reset(seed=seed)[0].tolist() == oracle.reset(seed=seed)[0].tolist()
        for action in np.random.default_rng([seed, 1]).choice(4, 100, p=chances):
            own, theirs = (
                [np.array(part).tolist() for part in one.step(action)[:4]] for one in (env, oracle)
            )
            assert own == theirs
            seen_states.add(tuple(own[0]))
            seen_rewards.add(tuple(own[1]))
            truncations += own[3]
            if own[2]:
                break
    # The walks met every state that can be reached, every reward, and the time limit.
    assert (len(seen_states), len(seen_rewards), truncations > 0) == (states, rewards, True)


def test_a_random_walk_notices_chance():
    assert seems_deterministic(DeepSeaTreasure())
    assert not seems_deterministic(ResourceGathering())


def riccati_gains(share):
    """The best policy for the first objective's share of the weights, by control theory."""
    state_cost = share * np.array([0.9, 0.1]) + (1 - share) * np.array([0.1, 0.9])
    action_cost, cost_to_go = 1 - state_cost, np.zeros(2)
    for _ in range(40):
        gains = -0.9 * cost_to_go / (action_cost + 0.9 * cost_to_go)
        cost_to_go = state_cost - action_cost * gains
    return gains


def test_lqg_has_the_published_front():
    front = np.array([Lqg().exact_value(riccati_gains(share), 0.9) for share in np.linspace(1, 0, 1001)])
    assert front[0] == pytest.approx([-152.3688, -306.5027], abs=1e-4)
    assert front[500] == pytest.approx([-183.136, -183.136], abs=1e-3)
    assert hypervolume(front, np.array(Lqg.reference)) == pytest.approx(22092.6, abs=0.1)


def test_lqg_plays_as_its_exact_value_says():
    env, policy = Lqg(), LinearGaussian({"gains": np.array([-0.8, -0.3])})
    returns = np.array([play(env, policy, discount=0.9).returns for _ in range(300)])
    error = np.abs(returns.mean(axis=0) - env.exact_value(policy.gains, 0.9))
    assert (error < 3 * returns.std(axis=0) / np.sqrt(300)).all()
