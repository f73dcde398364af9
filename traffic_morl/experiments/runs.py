"""A run folder on traffic: how a controller was trained, how it did, and the controller itself."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from traffic_morl.errors import InputError
from traffic_morl.experiments.gradient_trial import SOFTMAX, GradientTrial
from traffic_morl.experiments.overrides import merged
from traffic_morl.experiments.run_files import (
    MANIFEST,
    Results,
    load_arrays,
    read_manifest,
    save_arrays,
    versions,
    write_episodes,
)
from traffic_morl.experiments.scenarios import PATH_KEYS, load_scenario, restored_scenario, storable_settings
from traffic_morl.experiments.trial import Episode, Trial
from traffic_morl.storage import write_json


def run_into(
    folder: Path,
    trial: Trial,
    train: bool = True,
    sumo_output: bool = False,
    advance: Callable[[], object] = bool,
) -> Results:
    """Each episode is stored as it ends, so a failure loses none that had finished."""
    results: Results = {"train": [], "eval": []}

    def record(phase: str, episodes: Iterable[Episode]) -> None:
        for episode in episodes:
            results[phase].append(episode)
            write_episodes(folder, results)
            advance()

    write_manifest(folder, trial, results)
    try:
        if train:
            record("train", trial.train())
        save_arrays(folder, trial.save())
        trial.env.keep_outputs(folder / "sumo", sumo_output)
        record("eval", trial.evaluate())
    finally:
        write_manifest(folder, trial, results)
    return results


def write_manifest(folder: Path, trial: Trial, results: Results) -> None:
    manifest = {
        "controller": str(trial.controller),
        "seed": trial.seed,
        "versions": versions(),
        "settings": storable_settings(trial.scenario),
        "stages": _stages(trial),
        "search": trial.search,
    }
    write_json(folder / MANIFEST, manifest | results)


def load_trial(
    folder: str | Path, scenario: str | Path | None = None, settings: Mapping[str, Any] | None = None
) -> Trial:
    """The controller saved in a run folder, on its own scenario or on another with the same lights."""
    folder = Path(folder)
    stored, controller, seed, stages = read_manifest(folder, "settings", "controller", "seed", "stages")
    saved = load_arrays(folder)
    if scenario is not None:
        # The traffic is the new scenario's. What the agents learned for stays as it was.
        kept = {key: value for key, value in stored.items() if key not in (*PATH_KEYS, "duration", "sumo")}
        other = storable_settings(load_scenario(scenario), exclude_unset=True)
        stored = merged(kept, {key: value for key, value in other.items() if key not in ("agent", "rewards")})
    kind = GradientTrial if controller == SOFTMAX else Trial
    trial = kind(restored_scenario(stored, settings or {}), controller, seed)
    is_trained = trial.learners or controller in ("webster", SOFTMAX)
    if is_trained and list(_stages(trial).items()) != list(stages.items()):
        raise InputError(f"the controller in {folder} was trained on other lights or stages than these")
    trial.restore(saved)
    return trial


def _stages(trial: Trial) -> dict[str, list[str]]:
    return {light.id: [stage.state for stage in light.plan.stages] for light in trial.env.network.lights}
