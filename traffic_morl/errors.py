"""The two failures that a user sees as one line instead of a traceback."""

import difflib
from collections.abc import Iterable
from pathlib import Path


class InputError(ValueError):
    """The user's input is wrong. The command line exits with status 2."""


class RunError(RuntimeError):
    """Work on valid input failed. The command line exits with status 1."""


def unknown_name(kind: str, name: str, known: Iterable[str]) -> InputError:
    return InputError(f"unknown {kind} {name!r}{_hint(name, known)}")


def missing_file(path: Path) -> InputError:
    neighbours = (other.name for other in path.parent.glob("*") if other.suffix == path.suffix)
    return InputError(f"there is no file {str(path)!r}{_hint(path.name, neighbours)}")


def _hint(name: str, known: Iterable[str]) -> str:
    nearest = difflib.get_close_matches(name, list(known), n=1, cutoff=0)
    return f"; did you mean {nearest[0]!r}?" if nearest else ""
