"""The varying-parameter approach: which settings to train a single-policy rule with.

Each end of the front has a setting of its own. What a first few trials saw places the settings between.
"""

from collections.abc import Sequence
from itertools import product
from typing import Any

import numpy as np

from traffic_morl.learning.weights import spread_weights

Parameters = dict[str, Any]  # agent settings

_MOST_LEVELS = 200


def ends(rule: str, objectives: int) -> list[Parameters]:
    """Each objective before all others."""
    if rule == "lexicographic":
        return [{"order": np.roll(range(objectives), -first).tolist()} for first in range(objectives)]
    return [{"weights": weights.tolist()} for weights in spread_weights(objectives, objectives)]


def weights_between(units: np.ndarray, points: int) -> list[Parameters]:
    """Even shares, each divided by its objective's unit."""
    shares = spread_weights(len(units), points)
    weights = shares[shares.max(axis=1) < 1] / np.where(units > 0, units, 1)
    return [{"weights": (row / row.sum()).tolist()} for row in weights]


def thresholds_between(
    levels: Sequence[Sequence[float]], order: Sequence[int], points: int
) -> list[Parameters]:
    """Midway between the values that each objective was seen to take."""
    per_rank = int((points - len(order)) ** (1 / (len(order) - 1)) + 1e-9)
    choices = []
    for objective in order[:-1]:
        values = np.unique(levels[objective])
        choices.append(_evenly((values[1:] + values[:-1]) / 2 if len(values) > 1 else values, per_rank))
    return [{"order": list(order), "thresholds": list(each)} for each in product(*choices)]


def levels_of(values: np.ndarray) -> list[list[float]]:
    """Per column, its distinct values, thinned out if there are many."""
    return [_evenly(np.unique(column), _MOST_LEVELS) for column in values.T]


def _evenly(values: np.ndarray, most: int) -> list[float]:
    if len(values) <= most:
        return values.tolist()
    return values[((np.arange(most) + 0.5) * len(values) / most).astype(int)].tolist()
