"""The parts of the multi-policy methods, against answers that are found another way."""

import numpy as np
import pytest
from scipy.optimize import approx_fprime

from traffic_morl.errors import RunError
from traffic_morl.fronts.convex_hull import HullIteration, upper_hull
from traffic_morl.fronts.gradient_search import common_ascent
from traffic_morl.fronts.gradients import Gradients, gaussian_gradients
from traffic_morl.fronts.pareto_q import ParetoQ
from traffic_morl.fronts.policies import LinearGaussian
from traffic_morl.fronts.sweep import thresholds_between, weights_between
from traffic_morl.testbeds.episodes import play
from traffic_morl.testbeds.lqg import Lqg
from traffic_morl.testbeds.resource_gathering import ResourceGathering


def test_the_hull_drops_what_no_weights_prefer():
    points = np.array([(0, 10), (10, 0), (4, 4), (7, 7), (3.5, 8.5), (7, 6), (7, 7)], float)
    assert upper_hull(points).tolist() == [[0, 10], [7, 7], [10, 0]]
    assert upper_hull(np.column_stack([points, np.ones(7)]))[:, 0].tolist() == [0, 7, 10]  # a flat set


def scalar_value(env, states, weights, actions_in):
    values = dict.fromkeys(states, 0.0)
    model = {state: [env.outcomes(state, action) for action in actions_in(state)] for state in states}
    for _ in range(20):  # longer than any route worth taking
        values = {
            state: max(
                sum(
                    p * (weights @ reward + (0 if ends else 0.9 * values[after]))
                    for p, after, reward, ends in one
                )
                for one in model[state]
            )
            for state in states
        }
    return values[env.start]


def test_hull_iteration_equals_scalar_value_iteration_for_any_weights():
    env = ResourceGathering()
    iteration = HullIteration(env.outcomes, env.start, 4, 0.9)
    *_, hull = iteration.sweeps()
    states = list(np.ndindex(5, 5, 2, 2))
    for weights in np.random.default_rng(0).dirichlet(np.ones(3), 10):
        assert (hull @ weights).max() == pytest.approx(scalar_value(env, states, weights, lambda _: range(4)))
    for vector, _, table in iteration.policies():
        reached = [*map(tuple, table.arrays["states"].tolist())]
        earned = [
            scalar_value(env, reached, alone, lambda state, table=table: [table.act(np.array(state))])
            for alone in np.eye(3)
        ]
        assert earned == pytest.approx(vector)


def test_pareto_q_stops_if_it_meets_chance():
    env, learner = ResourceGathering(), ParetoQ(4, 3, 0.9)
    with pytest.raises(RunError, match="without chance"):
        for seed in range(1_000):
            play(env, learner, seed)


def test_the_sampled_gradient_is_the_slope_of_the_exact_value():
    env, policy = Lqg(), LinearGaussian({"gains": np.array([-0.5, -0.7])})
    gradients = gaussian_gradients(policy, env.advance, np.tile(env.start, (8_000, 1)), 60, 0.9)
    plain = gradients.directions @ gradients.fisher / (1 - 0.9)
    assert plain == pytest.approx(approx_fprime(policy.gains, env.exact_value, 1e-6, 0.9), rel=0.05)


def test_the_correction_helps_every_objective_and_rests_on_the_front():
    assert common_ascent(Gradients(np.array([(5.0, 0), (0, 1)]), np.eye(2))) == pytest.approx([0.5, 0.5])
    assert common_ascent(Gradients(np.array([(5.0, 0), (-1, 0)]), np.eye(2))) == pytest.approx([0, 0])


def test_a_sweep_places_its_settings_by_what_the_ends_saw():
    (middle,) = weights_between(np.array([30, 10]), points=3)
    assert middle["weights"] == pytest.approx([0.25, 0.75])
    thresholds = thresholds_between([[0, 9], [8, 1, 2, 2]], order=(1, 0), points=9)
    assert [each["thresholds"] for each in thresholds] == [[1.5], [5]]
    assert len(thresholds_between([range(100)] * 3, order=(0, 1, 2), points=12)) == 9
