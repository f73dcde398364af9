"""The radial and the Pareto-following algorithm (Parisi et al., 2014).

Each yields the policy's parameters after every update, and whether they are a point of the front.
"""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from scipy.optimize import nnls

from traffic_morl.fronts.gradients import Gradients

Estimate = Callable[[np.ndarray], Gradients]  # samples new episodes under these parameters
Updates = Iterator[tuple[np.ndarray, bool]]

# Lengths are in the Fisher metric: a step of length L changes the policy by a KL divergence of L² / 2.
_FIRST_STEP, _LAST_STEP = 0.6, 0.02
_STRIDE = 0.25
_CORRECTIONS = 2


def radial(estimate: Estimate, parameters: np.ndarray, updates: int, shares: Sequence[float]) -> Updates:
    """Climbs one mix of the objectives' gradients, each in units of its length at the start."""
    weights = None
    for update, length in enumerate(np.linspace(_FIRST_STEP, _LAST_STEP, updates), 1):
        gradients = estimate(parameters)
        if weights is None:
            weights = np.divide(shares, [gradients.length(one) or 1 for one in gradients.directions])
        parameters = parameters + length * gradients.unit(weights @ gradients.directions)
        yield parameters, update == updates


def pareto_following(
    estimate: Estimate,
    parameters: np.ndarray,
    updates: int,
    shares: Sequence[float],
    towards: int,
    strides: int,
) -> Updates:
    """Climbs to the front as `radial` does. Then it strides towards one objective, and corrects, in turn."""
    for update in radial(estimate, parameters, updates, shares):
        parameters = update[0]
        yield update
    for _ in range(strides):
        gradients = estimate(parameters)
        parameters = parameters + _STRIDE * gradients.unit(gradients.directions[towards])
        yield parameters, False
        for correction in range(1, _CORRECTIONS + 1):
            parameters = parameters + _STRIDE * common_ascent(estimate(parameters))
            yield parameters, correction == _CORRECTIONS


def common_ascent(gradients: Gradients) -> np.ndarray:
    """The shortest mix of the unit gradients. It improves every objective, and is zero on the front."""
    units = np.array([gradients.unit(one) for one in gradients.directions])
    # Scaled to a sum of 1, this non-negative least-squares solution is the shortest mix.
    rows = np.vstack([(units @ np.linalg.cholesky(gradients.fisher)).T, np.ones(len(units))])
    shares, _ = nnls(rows, np.eye(len(rows))[-1])
    return shares / shares.sum() @ units
