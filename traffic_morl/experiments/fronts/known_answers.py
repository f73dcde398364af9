"""The fronts of the small problems that are known exactly, and whether a method found them."""

from typing import Any, NamedTuple

import numpy as np

_TREASURES = [
    (1, -1),
    (2, -3),
    (3, -5),
    (5, -7),
    (8, -8),
    (16, -9),
    (24, -13),
    (50, -14),
    (74, -17),
    (124, -19),
]
_RESOURCES = [
    (0, 0, 0.38742),
    (0, 0.31381, 0),
    (-0.05314, 0.34868, 0),
    (-0.14005, 0.38742, 0),
    (-0.05314, 0.22877, 0.22877),
    (-0.09189, 0.25419, 0.25419),
]
_LQG_HYPERVOLUME = 22092.6  # of 1,001 points of the exact front
_PRINTED_PRECISION = 1e-5


class KnownAnswer(NamedTuple):
    problem: str
    method: str
    wanted: str
    points: list[Any] | None = None
    least_hypervolume: float = 0

    def is_met_by(self, front: dict[str, Any]) -> bool:
        if self.points is None:
            return front["hypervolume"] >= self.least_hypervolume
        if len(front["points"]) != len(self.points):
            return False
        errors = np.abs(np.array(front["points"])[:, None] - self.points).max(axis=2)
        return bool((errors.min(axis=0) < _PRINTED_PRECISION).all())


KNOWN_ANSWERS = [
    KnownAnswer("deep-sea-treasure", "pareto-q", "finds all ten points", _TREASURES),
    KnownAnswer("deep-sea-treasure", "lexicographic", "finds all ten points", _TREASURES),
    KnownAnswer("deep-sea-treasure", "linear", "finds only the two ends", [_TREASURES[0], _TREASURES[-1]]),
    KnownAnswer("resource-gathering", "convex-hull", "finds the six vectors", _RESOURCES),
    *(
        KnownAnswer("lqg", method, f"reaches 97% of {_LQG_HYPERVOLUME}", None, 0.97 * _LQG_HYPERVOLUME)
        for method in ("radial", "pareto-following")
    ),
]
