"""The range of each number in an observation."""

from typing import NamedTuple

import numpy as np
from gymnasium import spaces

from traffic_morl.compiled import Floats
from traffic_morl.errors import InputError


class Bounds(NamedTuple):
    low: Floats
    high: Floats
    whole_numbers: bool


def bounds_of(space: spaces.Space) -> Bounds:
    if isinstance(space, spaces.Discrete):
        low, high = space.start, space.start + space.n - 1
    elif isinstance(space, spaces.MultiDiscrete):
        low, high = space.start, space.start + space.nvec - 1
    elif isinstance(space, spaces.Box):
        low, high = space.low, space.high
    else:
        raise InputError(f"observations must be Box, Discrete or MultiDiscrete, not {type(space).__name__}")
    whole_numbers = np.issubdtype(np.asarray(low).dtype, np.integer)
    return Bounds(np.array(low, float).ravel(), np.array(high, float).ravel(), whole_numbers)
