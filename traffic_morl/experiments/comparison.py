"""The trials of a comparison: each controller, under each condition, from each training seed."""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from traffic_morl.errors import InputError, RunError
from traffic_morl.experiments.inputs import input_files
from traffic_morl.experiments.recording import Recorder
from traffic_morl.experiments.run_files import versions
from traffic_morl.experiments.runs import run_into
from traffic_morl.experiments.scenarios import Scenario, restored_scenario, storable_settings
from traffic_morl.experiments.store import TrialStore
from traffic_morl.experiments.sweeps import conditions
from traffic_morl.experiments.trial import Trial
from traffic_morl.experiments.worker_process import Job
from traffic_morl.storage import write_json
from traffic_morl.traffic.geometry import read_geometry
from traffic_morl.traffic.network import read_network

MOST_TRIALS = 20_000
_DECIDE_THE_FIGURES = ("traffic-morl", "libsumo")


class Comparison:
    """Making one checks every controller under every condition, so bad input costs no training."""

    def __init__(
        self, scenario: Scenario, controllers: Sequence[str], seeds: range, sumo_output: bool
    ) -> None:
        if not controllers or len(set(controllers)) < len(controllers):
            raise InputError("--controllers must name one controller or more, each once")
        scenarios = conditions(scenario)
        if (count := len(scenarios) * len(controllers) * len(seeds)) > MOST_TRIALS:
            raise InputError(f"that makes {count} trials, and the limit is {MOST_TRIALS}")
        self._networks = [read_network(condition) for condition in scenarios.values()]
        self.notes = list(dict.fromkeys(note for network in self._networks for note in network.notes()))
        self._inputs: set[Path] = set()
        for condition, network in zip(scenarios.values(), self._networks, strict=True):
            for controller in controllers:
                Trial(condition, controller, seeds[0], network)
            self._inputs.update(input_files(condition, network.config, controllers))

        self._conditions: list[dict[str, Any]] = [
            {
                "label": label,
                "settings": storable_settings(condition),
                "folders": _folders(controllers, f"condition-{number}/" if label else ""),
            }
            for number, (label, condition) in enumerate(scenarios.items(), 1)
        ]
        self._request = {
            "settings": storable_settings(scenario),
            "controllers": controllers,
            "seeds": list(seeds),
            "sumo_output": sumo_output,
            "versions": versions(),
            "notes": self.notes,
            "conditions": self._conditions,
        }
        run = partial(_run_trial, versions())
        # Workers that start together get different controllers, and so compile different code.
        self.jobs: dict[str, Job] = {
            f"{folder}/seed-{seed}": partial(
                run, condition["settings"], controller, seed, sumo_output, seed == seeds[0]
            )
            for seed in seeds
            for condition in self._conditions
            for controller, folder in condition["folders"].items()
        }

    def open_store(self, out: Path | None, label: str) -> TrialStore:
        store = TrialStore(out, label, self._request, sorted(self._inputs))
        geometry = [read_geometry(network.config.network)._asdict() for network in self._networks]
        write_json(store.folder / "geometry.json", {"conditions": geometry}, indent=None)
        return store


def _folders(controllers: Sequence[str], parent: str) -> dict[str, str]:
    """A user's rule goes by its place in the list, since its name can be any path."""
    return {
        name: parent + (name if re.fullmatch(r"[a-z0-9-]+", name) else f"own-rule-{number}")
        for number, name in enumerate(controllers, 1)
    }


def _run_trial(
    users_versions: dict[str, str],
    settings: dict[str, Any],
    controller: str,
    seed: int,
    sumo_output: bool,
    with_replay: bool,
    folder: Path,
) -> None:
    for package, own in versions().items():
        if package in _DECIDE_THE_FIGURES and own != users_versions[package]:
            raise RunError(f"its worker has {package} {own}, not {users_versions[package]}")
    scenario = restored_scenario(settings, {})
    trial = Trial(scenario, controller, seed, read_network(scenario, check=False))
    recorder = Recorder(trial, with_replay)
    run_into(folder, trial, sumo_output=sumo_output, advance=recorder.end_episode)
    write_json(folder / "lights.json", recorder.lights(), indent=None)
    if recorder.replay:
        write_json(folder / "replay.json", {"frames": recorder.replay.frames}, indent=None)
