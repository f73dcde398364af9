"""Which cells an observation falls in: one for a table, one per tiling for tile coding."""

import math
from typing import NamedTuple

import numpy as np
from gymnasium.spaces import Space

from traffic_morl.compiled import Floats, Ints
from traffic_morl.errors import InputError
from traffic_morl.learning.parts import method
from traffic_morl.learning.settings import AgentSettings
from traffic_morl.learning.spaces import bounds_of


class Grid(NamedTuple):
    low: Floats
    high: Floats
    density: Floats  # cells per unit, in each dimension
    offsets: Floats  # (tilings, dimensions), in cells
    strides: Ints
    cells_per_tiling: int

    @method
    def locate(self, observation: Floats, cells: Ints) -> None:
        for tiling in range(len(cells)):
            cell = 0
            for i in range(len(observation)):
                distance = min(max(observation[i], self.low[i]), self.high[i]) - self.low[i]
                cell += int(distance * self.density[i] + self.offsets[tiling, i]) * self.strides[i]
            if cell >= self.cells_per_tiling:
                cell %= self.cells_per_tiling
            cells[tiling] = tiling * self.cells_per_tiling + cell


def build_grid(space: Space, settings: AgentSettings) -> Grid:
    low, high, whole_numbers = bounds_of(space)
    span = high - low
    if not np.isfinite(span).all():
        raise InputError(f"values = {settings.values!r} needs bounded observations; use 'least-squares'")
    tilings = settings.tilings if settings.values == "tiles" else 1
    if whole_numbers:
        density = np.minimum(1.0, settings.bins / (span + 1)) if tilings > 1 else np.ones_like(span)
    else:
        density = settings.bins * (1 - 1e-9) / np.where(span > 0, span, 1)  # `high` is in the last bin
    # Shifts of 1, 3, 5, ... keep the tilings off the diagonal (Miller and Glanz, 1996).
    offsets = np.outer(np.arange(tilings), 2 * np.arange(len(low)) + 1) % tilings / tilings
    shape = [int(last) + 1 for last in span * density + offsets.max(axis=0)]
    room = settings.max_cells // tilings
    if math.prod(shape) <= room:
        return Grid(low, high, density, offsets, np.cumprod([1, *shape[:-1]]), math.prod(shape))
    # Hashing: random strides modulo a prime. RandomState's stream is fixed, so saved agents stay valid.
    primes = (n for n in range(room, 0, -1) if all(n % d for d in range(2, math.isqrt(n) + 1)))
    prime = next(primes)
    if max(shape) * len(shape) * prime >= 2**63:
        raise InputError(f"the observations' range is too wide for values = {settings.values!r}")
    strides = np.random.RandomState(0).randint(1, max(prime, 2), len(low), dtype=np.int64)
    return Grid(low, high, density, offsets, strides, prime)
