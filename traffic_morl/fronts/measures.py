"""Dominance and hypervolume. A set of points is an array with a row per point."""

import moocore
import numpy as np

_MARGIN = 0.1


def on_front(points: np.ndarray) -> np.ndarray:
    """Which points no other dominates. Of equal points, one counts."""
    return moocore.is_nondominated(points, maximise=True) if len(points) else np.zeros(0, bool)


def front_of(points: np.ndarray) -> np.ndarray:
    """Sorted, and rounded so that one sum made in two orders is one point."""
    points = points.round(12)
    front = points[on_front(points)]
    return front[np.lexsort(front.T[::-1])]


def dominates(point: np.ndarray, other: np.ndarray) -> bool:
    return bool((point >= other).all() and (point > other).any())


def hypervolume(points: np.ndarray, reference: np.ndarray) -> float:
    """The volume between the reference and the points. A point that is not above it adds nothing."""
    return float(moocore.hypervolume(points, ref=reference, maximise=True)) if len(points) else 0.0


def reference_below(points: np.ndarray) -> np.ndarray:
    """A tenth of the points' range below the worst of them, so that the ends count too."""
    worst, spread = points.min(axis=0), np.ptp(points, axis=0)
    return worst - _MARGIN * np.where(spread > 0, spread, np.maximum(np.abs(worst), 1))
