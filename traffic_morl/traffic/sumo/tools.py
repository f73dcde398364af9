"""Running the programs that the eclipse-sumo package ships."""

import os
import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from traffic_morl.errors import InputError

TO_ROOT = "../" * 40  # from any folder; it leads outputs elsewhere, and is left out of messages


def package_folder(name: str) -> Path:
    """Where a package is installed, without importing it."""
    spec = find_spec(name)
    if spec is None or spec.origin is None:
        raise InputError(f"the package {name} is not installed")
    return Path(spec.origin).parent


def command(tool: str) -> list[str]:
    home = package_folder("sumo")
    return (
        [sys.executable, str(home / "tools" / tool)] if tool.endswith(".py") else [str(home / "bin" / tool)]
    )


def environment() -> dict[str, str]:
    """Points the tools at their own data, whatever other SUMO the machine has."""
    home = package_folder("sumo")
    projections = str(home / "data" / "proj")
    return {**os.environ, "SUMO_HOME": str(home), "PROJ_LIB": projections, "PROJ_DATA": projections}


def run_tool(tool: str, *arguments: str | Path, folder: Path | None = None) -> str:
    """Returns the tool's warnings. Raises an InputError that holds its own message if it fails."""
    done = subprocess.run(
        [*command(tool), *arguments],
        cwd=folder,
        env=environment(),
        capture_output=True,
        text=True,
        errors="replace",
    )
    if done.returncode:
        why = cause(done.stderr) if done.returncode > 0 else f"it crashed with signal {-done.returncode}"
        raise InputError(f"{'SUMO' if tool == 'sumo' else tool}: {why}")
    return done.stderr


def cause(log: str) -> str:
    """The first errors in what a SUMO program printed, or else its last line."""
    errors = re.findall(r"^Error: (.*(?:\n .*)*)", log, re.MULTILINE)
    text = " ".join(errors[:2] or log.strip().splitlines()[-1:])
    return " ".join(re.sub(f"{re.escape(TO_ROOT)}[^']*/", "", text).split())
