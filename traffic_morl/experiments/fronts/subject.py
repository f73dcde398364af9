"""What a search for a front asks of the problem or scenario that it runs on."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from traffic_morl.experiments.worker_process import Job
from traffic_morl.fronts.findings import Findings, Objective
from traffic_morl.fronts.gradient_search import Estimate, Updates
from traffic_morl.fronts.sweep import Parameters
from traffic_morl.learning.settings import AgentSettings

Climb = Callable[[Estimate, np.ndarray, int], Updates]  # from a start, for a number of updates


class Subject(Protocol):
    """Its jobs write `Findings`, and a run folder for each point."""

    name: str
    objectives: list[Objective]
    reference: Sequence[float] | None
    default_points: int
    agent_settings: AgentSettings
    stored_settings: dict[str, Any]
    inputs: list[Path]
    notes: list[str]

    def check(self, method: str) -> None:
        """Refuses a method that cannot serve it."""

    def baselines(self, seed: int) -> dict[str, Job]: ...

    def scouts(self, rule: str, seed: int) -> dict[str, Job]:
        """Trials to place a sweep by, instead of its ends, which are then left out."""

    def sweep_job(self, rule: str, parameters: Parameters, seed: int) -> Job: ...

    def gradient_job(self, climb: Climb, parameters: Parameters, seed: int) -> Job: ...

    def set_job(self, method: str, seed: int) -> Job:
        """For a method that finds the whole front in one trial."""

    def units(self, scouted: Sequence[Findings]) -> np.ndarray:
        """Amounts of each objective's reward that are about as hard to come by."""
