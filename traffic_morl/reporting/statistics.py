"""Summaries of independent runs."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import stdtrit


def mean_interval(samples: ArrayLike, axis: int = -1) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The mean, and the low and high end of its 95% Student's t interval. Needs two samples or more."""
    values = np.asarray(samples, float)
    n, mean = values.shape[axis], values.mean(axis=axis)
    margin = stdtrit(n - 1, 0.975) * values.std(axis=axis, ddof=1) / np.sqrt(n)
    return mean, mean - margin, mean + margin
