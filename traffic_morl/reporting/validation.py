"""The gridworld experiment's stored results, and whether the paper's claims hold in them."""

from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from traffic_morl.reporting.statistics import mean_interval
from traffic_morl.storage import read_json

_LEVEL_WITHIN = 0.02


class Interval(NamedTuple):
    mean: float
    low: float
    high: float


@dataclass(frozen=True)
class Results:
    controllers: list[str]
    aos: list[str]  # those of them that the claims are about
    levels: list[float]
    arrays: dict[str, np.ndarray]

    @classmethod
    def read(cls, folder: Path) -> "Results":
        plan = read_json(folder / "plan.json")
        with np.load(folder / "results.npz") as arrays:
            return cls(plan["controllers"], plan["aos"], plan["noise_levels"], dict(arrays))

    def steps(self, name: str, level: float) -> np.ndarray:
        """Shape (runs, episodes)."""
        return self.arrays["steps"][self.controllers.index(name), self.levels.index(level)]

    def interval(self, name: str, level: float) -> Interval:
        """Of the mean steps per episode, with the run as the unit."""
        return Interval(*map(float, mean_interval(self.steps(name, level).mean(axis=1))))

    def rows(self) -> list[dict[str, Any]]:
        pairs = product(self.controllers, self.levels)
        return [{"controller": name, "noise": x, **self.interval(name, x)._asdict()} for name, x in pairs]


class Claim(NamedTuple):
    statement: str
    checks: int  # none if the experiment lacks the controllers or noise levels for it
    failures: list[str]

    @property
    def verdict(self) -> str:
        return "fail" if self.failures else "pass" if self.checks else "not tested"


def judge(results: Results) -> list[Claim]:
    checks = {
        "AOS beats each non-omniscient rival under noise": _beats_rivals(results),
        "omniscient selection bounds AOS": _bounded(results),
        "all methods are level without noise": _level(results),
        "rescaling an objective changes nothing for AOS": _scale_invariant(results),
    }
    return [
        Claim(statement, len(holds), [failure for failure, held in holds.items() if not held])
        for statement, holds in checks.items()
    ]


# Each check maps the words for its failure to whether it held.


def _beats_rivals(results: Results) -> dict[str, bool]:
    rivals = [name for name in results.controllers if name not in (*results.aos, "omniscient")]
    return {
        f"{name} is not clearly ahead of {rival} at noise {level:g}": (
            results.interval(name, level).high < results.interval(rival, level).low
        )
        for name, rival, level in product(results.aos, rivals, results.levels)
        if level > 0
    }


def _bounded(results: Results) -> dict[str, bool]:
    # The blend uses both objectives at once, so the best choice of one is no bound on it.
    return {
        f"{name} is clearly ahead of omniscient at noise {level:g}": (
            results.interval(name, level).high >= results.interval("omniscient", level).low
        )
        for name, level in product(results.aos, results.levels)
        if level > 0 and name != "aos-blend" and "omniscient" in results.controllers
    }


def _level(results: Results) -> dict[str, bool]:
    if 0 not in results.levels or len(results.controllers) < 2:
        return {}
    means = {name: results.interval(name, 0).mean for name in results.controllers}
    best = min(means.values())
    return {
        f"{name} takes {mean / best - 1:.1%} more steps than the best": mean <= best * (1 + _LEVEL_WITHIN)
        for name, mean in means.items()
    }


def _scale_invariant(results: Results) -> dict[str, bool]:
    rescaled = dict(zip(results.controllers, results.arrays["rescaled_steps"], strict=True))
    return {
        f"{name} took other steps": np.array_equal(rescaled[name], results.steps(name, results.levels[-1])[0])
        for name in results.aos
    }
