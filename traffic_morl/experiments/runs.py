"""A run folder: how a controller was trained, how it did, and the controller itself."""

import io
import platform
import zipfile
from collections.abc import Callable, Iterable, Mapping
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np

from traffic_morl.errors import InputError
from traffic_morl.experiments.overrides import merged
from traffic_morl.experiments.scenarios import PATH_KEYS, load_scenario, restored_scenario, storable_settings
from traffic_morl.experiments.trial import Episode, Trial
from traffic_morl.storage import read_json, write_atomically, write_csv, write_json

MANIFEST, EPISODES, AGENTS = "run.json", "episodes.csv", "agents.npz"
Results = dict[str, list[Episode]]


def versions() -> dict[str, str]:
    packages = ("traffic-morl", "libsumo", "numpy", "numba")
    return {"python": platform.python_version()} | {package: version(package) for package in packages}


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
            write_csv(folder / EPISODES, _rows(results))
            advance()

    write_manifest(folder, trial, results)
    try:
        if train:
            record("train", trial.train())
        save_agents(folder, trial.save())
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


def save_agents(folder: Path, arrays: Mapping[str, Any]) -> None:
    content = io.BytesIO()
    np.savez(content, **arrays)
    write_atomically(folder / AGENTS, content.getvalue())


def load_trial(
    folder: str | Path, scenario: str | Path | None = None, settings: Mapping[str, Any] | None = None
) -> Trial:
    """The controller saved in a run folder, on its own scenario or on another with the same lights."""
    folder = Path(folder)
    manifest = read_json(folder / MANIFEST)
    try:
        stored, controller, seed, stages = (
            manifest[key] for key in ("settings", "controller", "seed", "stages")
        )
        with np.load(folder / AGENTS) as archive:
            saved = dict(archive)
    except FileNotFoundError:
        raise InputError(f"{folder} holds no controller; its training did not finish") from None
    except (KeyError, OSError, ValueError, EOFError, zipfile.BadZipFile) as error:
        raise InputError(f"{folder} is damaged: {error}") from None
    if scenario is not None:
        # The traffic is the new scenario's. What the agents learned for stays as it was.
        kept = {key: value for key, value in stored.items() if key not in (*PATH_KEYS, "duration", "sumo")}
        other = storable_settings(load_scenario(scenario), exclude_unset=True)
        stored = merged(kept, {key: value for key, value in other.items() if key not in ("agent", "rewards")})
    trial = Trial(restored_scenario(stored, settings or {}), controller, seed)
    is_trained = trial.learners or controller == "webster"
    if is_trained and list(_stages(trial).items()) != list(stages.items()):
        raise InputError(f"the controller in {folder} was trained on other lights or stages than these")
    trial.restore(saved)
    return trial


def _stages(trial: Trial) -> dict[str, list[str]]:
    return {light.id: [stage.state for stage in light.plan.stages] for light in trial.env.network.lights}


def _rows(results: Results) -> list[Episode]:
    return [
        {"phase": phase, "episode": number, **episode}
        for phase, episodes in results.items()
        for number, episode in enumerate(episodes, 1)
    ]
