"""The trials of a front on a traffic scenario."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from traffic_morl.errors import InputError
from traffic_morl.experiments.fronts.subject import Climb
from traffic_morl.experiments.gradient_trial import SOFTMAX, GradientTrial
from traffic_morl.experiments.inputs import input_files
from traffic_morl.experiments.runs import run_into
from traffic_morl.experiments.scenarios import Scenario, restored_scenario, storable_settings
from traffic_morl.experiments.seeds import training_seed
from traffic_morl.experiments.trial import Episode, Trial
from traffic_morl.experiments.worker_process import Job
from traffic_morl.fronts.findings import BASELINE, Findings, Objective, Point
from traffic_morl.fronts.gradients import Gradients
from traffic_morl.fronts.names import GRADIENT_METHODS, SWEEPS
from traffic_morl.fronts.sweep import Parameters, levels_of
from traffic_morl.traffic.network import read_network
from traffic_morl.traffic.sumo.config import with_includes

_EPISODES = 3  # of training per point, unless the scenario says otherwise

# The objectives that SUMO's trip records measure. Any other is scored by its reward, free of sensor faults.
_FIGURES = {
    "delay": ("delay_s", "Delay per vehicle (s)", False),
    "throughput": ("throughput_veh_h", "Throughput (veh/h)", True),
    "stops": ("stops", "Stops per vehicle", False),
    "bus-delay": ("bus_delay_s", "Delay per bus (s)", False),
    "pedestrian-wait": ("pedestrian_delay_s", "Delay per walk (s)", False),
}


class OnTraffic:
    default_points = 9
    reference: Sequence[float] | None = None

    def __init__(self, scenario: Scenario) -> None:
        if "episodes" not in scenario.model_fields_set:
            scenario = scenario.model_copy(update={"episodes": _EPISODES})
        self._scenario, self._network = scenario, read_network(scenario)
        self.name, self.agent_settings = scenario.name, scenario.agent
        self.objectives = [_measure(name)[1] for name in scenario.rewards.objectives]
        self.stored_settings = storable_settings(scenario)
        self.inputs = input_files(scenario, self._network.config)
        self.notes = list(self._network.notes())

    def check(self, method: str) -> None:
        if self._scenario.eval_episodes < 2:
            raise InputError("a front on traffic needs --eval-episodes of 2 or more, for its intervals")
        self._check_trips()
        if method in SWEEPS:
            Trial(self._scenario, method, network=self._network)
        elif method in GRADIENT_METHODS:
            GradientTrial(self._scenario, SOFTMAX, network=self._network)
        else:
            usable = ", ".join([*SWEEPS, *GRADIENT_METHODS])
            raise InputError(f"{method} needs few states, and traffic has too many; use one of {usable}")

    def _check_trips(self) -> None:
        wanted = self._scenario.rewards.objectives
        if "bus-delay" not in wanted and "pedestrian-wait" not in wanted:
            return
        config = self._network.config
        tops = (top for path in (*config.additional, *config.demand) for top in with_includes(path))
        kinds = {(element.tag, element.get("vClass")) for top in tops for element in top.iter()}
        if "bus-delay" in wanted and ("vType", "bus") not in kinds:
            raise InputError(f"bus-delay cannot be scored: {self.name} has no vehicle type of class bus")
        if "pedestrian-wait" in wanted and not {("person", None), ("personFlow", None)} & kinds:
            raise InputError(f"pedestrian-wait cannot be scored: {self.name} has no pedestrians")

    def baselines(self, seed: int) -> dict[str, Job]:
        return {BASELINE: self.sweep_job(BASELINE, {}, seed)}

    def scouts(self, rule: str, seed: int) -> dict[str, Job]:
        """A weight of zero on delay jams the network, which is slow to simulate and of no use."""
        return {} if rule == "lexicographic" else {"sizes": partial(_sizes, self.stored_settings, rule, seed)}

    def sweep_job(self, rule: str, parameters: Parameters, seed: int) -> Job:
        return partial(_sweep, self.stored_settings, rule, parameters, seed)

    def gradient_job(self, climb: Climb, parameters: Parameters, seed: int) -> Job:
        return partial(_gradient, self.stored_settings, climb, parameters, seed)

    def set_job(self, method: str, seed: int) -> Job:
        raise AssertionError("check() refuses these methods")

    def units(self, scouted: Sequence[Findings]) -> np.ndarray:
        """The root of a reward's size: by its full size, a small reward would cause jams."""
        rewards = self._scenario.rewards
        scales = [rewards.scale.get(name, 1) for name in rewards.objectives]
        return np.sqrt(scouted[0].sizes) * scales


def _sizes(settings: dict[str, Any], rule: str, seed: int, folder: Path) -> None:
    scenario = restored_scenario(settings, {})
    trial = Trial(scenario, rule, seed, read_network(scenario, check=False))
    trial.play(training_seed(seed, 0))
    Findings(sizes=np.abs(trial.env.returns.sum(axis=0)).tolist()).write(folder)


def _sweep(settings: dict[str, Any], rule: str, parameters: Parameters, seed: int, folder: Path) -> None:
    scenario = restored_scenario(settings, {"agent": parameters})
    trial = Trial(scenario, rule, seed, read_network(scenario, check=False))
    values: list[list[np.ndarray]] = [[]]  # per episode, each objective's best at every free choice

    def note_values() -> None:
        for agent in trial.learners.values():
            here = agent.core.here
            if here.allowed.sum() > 1:
                values[-1].append(here.q[:, here.allowed > 0].max(axis=1))

    if rule == "lexicographic":
        trial.watch = note_values
    results = run_into(folder, trial, advance=lambda: values.append([]))
    objectives = scenario.rewards.objectives
    Findings(
        points=[Point(parameters, _scores(scenario, results["eval"]))],
        progress=[(number, [row]) for number, row in enumerate(_scores(scenario, results["train"]), 1)],
        levels=levels_of(np.array(values[trial.training_episodes - 1] or [np.zeros(len(objectives))])),
    ).write(folder)


def _gradient(
    settings: dict[str, Any], climb: Climb, parameters: Parameters, seed: int, folder: Path
) -> None:
    scenario = restored_scenario(settings, {})
    network = read_network(scenario, check=False)
    trial, findings = GradientTrial(scenario, SOFTMAX, seed, network), Findings()
    kept: list[list[float]] = []

    def estimate(weights: np.ndarray) -> Gradients:
        trial.parameters[:] = weights
        episode, gradients = trial.sample(training_seed(seed, len(findings.progress)))
        findings.progress.append((len(findings.progress) + 1, kept + _scores(scenario, [episode])))
        return gradients

    for weights, is_point in climb(estimate, trial.parameters.copy(), scenario.episodes):
        if is_point:
            kept = findings.progress[-1][1]
            frozen = GradientTrial(scenario, SOFTMAX, seed, network)
            own_folder = folder / f"policy-{len(kept)}"
            frozen.parameters[:] = weights
            own_folder.mkdir()
            episodes = run_into(own_folder, frozen, train=False)["eval"]
            findings.points.append(Point(parameters, _scores(scenario, episodes), own_folder.name))
    findings.write(folder)


def _measure(name: str) -> tuple[str, Objective]:
    key, label, maximise = _FIGURES.get(name, (f"reward_{name}", f"Reward for {name}", True))
    return key, Objective(name, label, maximise)


def _scores(scenario: Scenario, episodes: Sequence[Episode]) -> list[list[float]]:
    measures = [_measure(name) for name in scenario.rewards.objectives]
    for key, objective in measures:
        if any(key not in episode for episode in episodes):
            raise InputError(f"{objective.name} cannot be scored: an episode had no trip of that kind")
    return [[objective.sign * episode[key] for key, objective in measures] for episode in episodes]
