"""The files that every run folder has, on traffic or on a small problem."""

import io
import platform
import zipfile
from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np

from traffic_morl.errors import InputError
from traffic_morl.storage import read_json, write_atomically, write_csv

MANIFEST, EPISODES, AGENTS = "run.json", "episodes.csv", "agents.npz"
Results = dict[str, list[dict[str, Any]]]  # the episodes of "train" and of "eval"


def versions() -> dict[str, str]:
    packages = ("traffic-morl", "libsumo", "numpy", "numba")
    return {"python": platform.python_version()} | {package: version(package) for package in packages}


def read_manifest(folder: Path, *keys: str) -> list[Any]:
    manifest = read_json(folder / MANIFEST)
    try:
        return [manifest[key] for key in keys]
    except KeyError as error:
        raise InputError(f"{folder} is damaged: {error}") from None


def write_episodes(folder: Path, results: Results) -> None:
    rows = [
        {"phase": phase, "episode": number, **episode}
        for phase, episodes in results.items()
        for number, episode in enumerate(episodes, 1)
    ]
    write_csv(folder / EPISODES, rows)


def save_arrays(folder: Path, arrays: Mapping[str, Any]) -> None:
    content = io.BytesIO()
    np.savez(content, **arrays)
    write_atomically(folder / AGENTS, content.getvalue())


def load_arrays(folder: Path) -> dict[str, np.ndarray]:
    try:
        with np.load(folder / AGENTS) as archive:
            return dict(archive)
    except FileNotFoundError:
        raise InputError(f"{folder} holds no controller; its training did not finish") from None
    except (OSError, ValueError, EOFError, zipfile.BadZipFile) as error:
        raise InputError(f"{folder} is damaged: {error}") from None
