"""Evenly spread weights."""

from itertools import combinations_with_replacement
from math import comb

import numpy as np

# In place of zero: a policy that is blind to time, say, has no reason ever to arrive.
_LEAST_SHARE = 1e-6


def spread_weights(objectives: int, most: int) -> np.ndarray:
    """The finest even grid of shares that has at most `most` rows. It always has each objective alone."""
    parts = 1
    while objectives > 1 and comb(parts + objectives, objectives - 1) <= most:
        parts += 1
    draws = combinations_with_replacement(range(objectives), parts)
    return np.maximum([np.bincount(draw, minlength=objectives) / parts for draw in draws], _LEAST_SHARE)
