"""Summaries of independent runs."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import stdtr, stdtrit


def mean_interval(samples: ArrayLike, axis: int = -1) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The mean, and the low and high end of its 95% Student's t interval. Needs two samples or more."""
    values = np.asarray(samples, float)
    n, mean = values.shape[axis], values.mean(axis=axis)
    margin = stdtrit(n - 1, 0.975) * values.std(axis=axis, ddof=1) / np.sqrt(n)
    return mean, mean - margin, mean + margin


def median_interval(groups: ArrayLike) -> tuple[float, float, float]:
    """The median of all values, and a 95% interval that takes each row as one sample (Woodruff, 1952).

    The t interval of the rows' shares of values below the median is read back through the quantiles.
    """
    values = np.asarray(groups, float)
    median = np.median(values)
    share, _, high = mean_interval(((values < median) + (values == median) / 2).mean(axis=1))
    # A few rows can have equal shares by chance, so claim no more than independent values would give.
    least = stdtrit(len(values) - 1, 0.975) / 2 / np.sqrt(values.size)
    margin = min(max(float(high - share), least), 0.5)
    low = np.quantile(values, 0.5 - margin, method="lower")
    return float(median), float(low), float(np.quantile(values, 0.5 + margin, method="higher"))


def paired_p_value(differences: ArrayLike) -> float:
    """Student's two-sided test that the mean difference is zero. Needs two differences or more."""
    values = np.asarray(differences, float)
    error = values.std(ddof=1) / np.sqrt(len(values))
    if error == 0:
        return float(values.mean() == 0)
    return float(2 * stdtr(len(values) - 1, -abs(values.mean()) / error))


def holm(p_values: Sequence[float]) -> list[float]:
    """Adjusted so that a level bounds the chance of any false alarm among all the tests (Holm, 1979)."""
    order = np.argsort(p_values)
    adjusted = np.empty(len(order))
    adjusted[order] = np.maximum.accumulate(np.sort(p_values) * np.arange(len(order), 0, -1))
    return np.minimum(adjusted, 1).tolist()
