"""Tile coding with replacing eligibility traces (Sutton and Barto, 2018). A table is one tiling."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from gymnasium.spaces import Space

from traffic_morl.compiled import Flags, Floats, Ints
from traffic_morl.errors import InputError
from traffic_morl.learning.grid import Grid, build_grid
from traffic_morl.learning.parts import method
from traffic_morl.learning.protocols import Arrays, Mask, Step, restore_arrays
from traffic_morl.learning.settings import AgentSettings

_WEAKEST_TRACE = 0.01
_LONGEST_TRACE = 256
_MOST_BYTES = 2**30
_LEARNED = ("weights", "variances", "targets", "visits")


class Trail(NamedTuple):
    """The latest steps, in a ring whose length is a power of two."""

    cells: Ints  # (ring, tilings)
    actions: Ints
    visits: Ints  # the cell's count of visits then; a later visit replaces the trace
    eligible: Ints  # per objective, how many steps share in the next error
    newest: Ints
    decay: float


class Tiles(NamedTuple):
    """An action's value is the mean of its weights in the active cells."""

    grid: Grid
    trail: Trail
    active: Ints
    weights: Floats  # (cells, actions, objectives)
    variances: Floats
    targets: Floats  # (cells of the first tiling, actions, objectives, memory), newest first
    visits: Ints  # (cells, actions)
    alpha: float
    beta: float

    @method
    def look(self, observation: Floats, q: Floats) -> None:
        self.grid.locate(observation, self.active)
        share = 1 / len(self.active)
        for objective in range(q.shape[0]):
            for action in range(q.shape[1]):
                total = self.weights[self.active[0], action, objective]
                for tiling in range(1, len(self.active)):
                    total += self.weights[self.active[tiling], action, objective]
                q[objective, action] = total * share

    @method
    def commit(self, action: int, on_policy: Flags) -> None:
        trail = self.trail
        slot = trail.newest[0] = (trail.newest[0] + 1) & (len(trail.actions) - 1)
        trail.actions[slot] = action
        for tiling in range(len(self.active)):
            trail.cells[slot, tiling] = self.active[tiling]
        for objective in range(len(on_policy)):
            longer = min(trail.eligible[objective] + 1, len(trail.actions))
            trail.eligible[objective] = longer if on_policy[objective] else 1

    @method
    def update(self, step: Step, next_allowed: Mask, terminated: bool) -> bool:
        trail, newest = self.trail, self.trail.newest[0]
        action = trail.actions[newest]
        for tiling in range(len(self.active)):
            cell = trail.cells[newest, tiling]
            self.visits[cell, action] += 1
            trail.visits[newest, tiling] = self.visits[cell, action]
            for objective in range(len(step.errors)):
                surprise = step.errors[objective] ** 2 - self.variances[cell, action, objective]
                self.variances[cell, action, objective] += self.beta * surprise
        for objective in range(len(step.errors)):
            recent = self.targets[trail.cells[newest, 0], action, objective]
            carried = step.targets[objective]
            for age in range(len(recent)):
                recent[age], carried = carried, recent[age]
            self.spread(objective, self.alpha * step.errors[objective])
        return False

    @method
    def spread(self, objective: int, change: float) -> None:
        trail = self.trail
        for age in range(trail.eligible[objective]):
            slot = (trail.newest[0] - age) & (len(trail.actions) - 1)
            for tiling in range(len(self.active)):
                cell, action = trail.cells[slot, tiling], trail.actions[slot]
                if trail.visits[slot, tiling] == self.visits[cell, action]:
                    self.weights[cell, action, objective] += change
            change *= trail.decay

    @method
    def samples(self, objective: int, action: int, out: Floats) -> int:
        count = min(self.visits[self.active[0], action], len(out))
        for age in range(count):
            out[age] = self.targets[self.active[0], action, objective, age]
        return count

    @method
    def variance(self, objective: int, action: int) -> float:
        total, tried = 0.0, 0
        for tiling in range(len(self.active)):
            total += self.variances[self.active[tiling], action, objective]
            tried += self.visits[self.active[tiling], action] > 0
        return total / tried

    @method
    def t_statistic(self, objective: int, best: int, worst: int) -> float:
        """A paired t-test on the active tiles' weights."""
        total, squares, n = 0.0, 0.0, len(self.active)
        for tiling in range(n):
            weights = self.weights[self.active[tiling]]
            difference = weights[best, objective] - weights[worst, objective]
            total += difference
            squares += difference**2
        return total * math.sqrt((n - 1) / max(n * squares - total**2, 0.0))

    def refit(self) -> None:
        """Every update is complete in itself."""

    def end_episode(self) -> None:
        self.trail.eligible[:] = 0

    def save(self) -> Arrays:
        """Only the visited cells."""
        visited = self.visits.sum(axis=1) > 0
        arrays = {name: getattr(self, name) for name in _LEARNED}
        return {"visited": visited} | {name: a[visited[: len(a)]] for name, a in arrays.items()}

    def restore(self, saved: Mapping[str, np.ndarray]) -> None:
        visited = np.zeros(len(self.visits), bool)
        restore_arrays({"visited": visited}, saved)
        arrays = {name: getattr(self, name) for name in _LEARNED}
        rows = {name: array[visited[: len(array)]] for name, array in arrays.items()}
        restore_arrays(rows, saved)
        for name, array in arrays.items():
            array[self.visits[: len(array)].any(axis=1)] = 0
            array[visited[: len(array)]] = rows[name]


def build_tiles(space: Space, n_actions: int, n_objectives: int, settings: AgentSettings) -> Tiles:
    grid = build_grid(space, settings)
    tilings = len(grid.offsets)
    shape = (tilings * grid.cells_per_tiling, n_actions, n_objectives)
    if 8 * math.prod(shape) * (3 + settings.memory / tilings) > _MOST_BYTES:
        raise InputError(f"{shape[0]} cells of {n_actions} actions need over 1 GB; lower max_cells")
    decay, ring = settings.discount * settings.trace_decay, 1
    while decay**ring > _WEAKEST_TRACE and ring < _LONGEST_TRACE:
        ring *= 2
    trail = Trail(
        cells=np.zeros((ring, tilings), np.int64),
        actions=np.zeros(ring, np.int64),
        visits=np.zeros((ring, tilings), np.int64),
        eligible=np.zeros(n_objectives, np.int64),
        newest=np.zeros(1, np.int64),
        decay=decay,
    )
    return Tiles(
        grid=grid,
        trail=trail,
        active=np.zeros(tilings, np.int64),
        weights=np.zeros(shape),
        variances=np.zeros(shape),
        targets=np.zeros((grid.cells_per_tiling, n_actions, n_objectives, settings.memory)),
        visits=np.zeros(shape[:2], np.int64),
        alpha=settings.alpha,
        beta=settings.beta,
    )
