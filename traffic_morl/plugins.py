"""Finding a user's own rule or objective by name."""

import pkgutil
import runpy
from collections.abc import Callable, Iterable
from typing import Any

from traffic_morl.errors import InputError, unknown_name


def load_function(name: str, kind: str, built_in: Iterable[str]) -> Callable[..., Any]:
    """`name` is `file.py:function` or `module:function`. `built_in` are the names to suggest otherwise."""
    home, _, attribute = name.rpartition(":")
    if not home:
        raise unknown_name(kind, name, built_in)
    try:
        found = runpy.run_path(home)[attribute] if home.endswith(".py") else pkgutil.resolve_name(name)
    except Exception as error:
        raise InputError(f"cannot load {kind} {name}: {type(error).__name__}: {error}") from error
    if not callable(found):
        raise InputError(f"{kind} {name} is not a function")
    return found
