"""Reading the folder of a comparison."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from traffic_morl.storage import FAILURES, REQUEST, TRIALS, read_json

Episode = dict[str, Any]


@dataclass(frozen=True)
class Run:
    """One finished trial."""

    folder: Path
    train: list[Episode]
    eval: list[Episode]
    search: list[dict[str, Any]]  # each candidate's settings, delay and cost in episodes

    @property
    def chosen(self) -> dict[str, Any]:
        """The settings that the search kept; none without a search."""
        if not self.search:
            return {}
        finalists = (candidate for candidate in self.search if not candidate.get("dropped"))
        best = min(finalists, key=lambda candidate: candidate["delay_s"])
        return {key: value for key, value in best.items() if key not in ("delay_s", "episodes")}


@dataclass(frozen=True)
class Condition:
    label: str  # the swept settings' values; empty without a sweep
    settings: dict[str, Any]
    geometry: dict[str, Any]
    runs: dict[str, dict[int, Run]]  # by controller and training seed; only controllers with a finished trial

    def name(self, controller: str) -> str:
        return f"{controller} [{self.label}]" if self.label else controller

    def values(self, controller: str, figure: str, phase: str = "eval") -> np.ndarray:
        """A row per training seed and a column per episode. NaN where an episode has no such figure."""
        runs = self.runs[controller].values()
        return np.array([[one.get(figure, np.nan) for one in getattr(run, phase)] for run in runs], float)

    def records(self, controller: str) -> list[dict[str, Any]]:
        """What each training seed's trial recorded about each light."""
        return [read_json(run.folder / "lights.json") for run in self.runs[controller].values()]


@dataclass(frozen=True)
class Study:
    folder: Path
    request: dict[str, Any]
    conditions: list[Condition]
    failures: dict[str, str]  # the reason, by trial


def read_study(folder: Path) -> Study:
    request, conditions = read_json(folder / REQUEST), []
    geometries = read_json(folder / "geometry.json")["conditions"]
    for planned, geometry in zip(request["conditions"], geometries, strict=True):
        runs = {
            controller: finished
            for controller, home in planned["folders"].items()
            if (finished := _read_runs(folder / TRIALS / home, request["seeds"]))
        }
        conditions.append(Condition(planned["label"], planned["settings"], geometry, runs))
    failures = {key: failure["reason"] for key, failure in read_json(folder / FAILURES)["trials"].items()}
    return Study(folder, request, conditions, failures)


def _read_runs(home: Path, seeds: list[int]) -> dict[int, Run]:
    runs = {}
    for seed in seeds:
        if (folder := home / f"seed-{seed}").is_dir():
            manifest = read_json(folder / "run.json")
            runs[seed] = Run(folder, manifest["train"], manifest["eval"], manifest["search"])
    return runs
