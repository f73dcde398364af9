"""Random numbers that are the same from Python and from compiled code."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from traffic_morl.learning.parts import method


class Random(NamedTuple):
    """SplitMix64 (Steele, Lea and Flood, 2014). Its whole state is one number."""

    state: NDArray[np.uint64]

    def seed(self, seed: int, stream: int = 0) -> "Random":
        self.state[:] = np.random.SeedSequence([seed, stream]).generate_state(1, np.uint64)
        return self

    @method
    def uniform(self) -> float:
        self.state[0] += np.uint64(0x9E3779B97F4A7C15)
        bits = self.state[0]
        bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
        bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
        return np.int64((bits ^ (bits >> np.uint64(31))) >> np.uint64(11)) * 2.0**-53

    @method
    def below(self, limit: int) -> int:
        return int(self.uniform() * limit)

    @method
    def normal(self) -> float:
        """Marsaglia's polar method."""
        x = radius_squared = 0.0
        while not 0 < radius_squared < 1:
            x, y = 2 * self.uniform() - 1, 2 * self.uniform() - 1
            radius_squared = x * x + y * y
        return x * math.sqrt(-2 * math.log(radius_squared) / radius_squared)


def new_random(seed: int, stream: int = 0) -> Random:
    return Random(np.zeros(1, np.uint64)).seed(seed, stream)
