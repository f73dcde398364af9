"""The two failures that a user sees as one line instead of a traceback."""

import difflib
from collections.abc import Iterable


class InputError(ValueError):
    """The user's input is wrong. The command line exits with status 2."""


class RunError(RuntimeError):
    """Work on valid input failed. The command line exits with status 1."""


def unknown_name(kind: str, name: str, known: Iterable[str]) -> InputError:
    nearest = difflib.get_close_matches(name, list(known), n=1, cutoff=0)
    hint = f"; did you mean {nearest[0]!r}?" if nearest else ""
    return InputError(f"unknown {kind} {name!r}{hint}")
