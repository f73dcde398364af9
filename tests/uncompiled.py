"""Running an agent's parts without numba, for tests that end sooner than their compilation would."""

from functools import cache
from types import FunctionType
from typing import Any

import numpy as np
from numba.extending import is_jitted

from traffic_morl.learning.controllers import build_agent


def build_uncompiled_agent(*arguments, **options):
    agent = build_agent(*arguments, **options)
    agent.core, agent.compiled = uncompiled(agent.core), False
    return agent


def uncompiled(part: Any, outermost: bool = True) -> Any:
    """The same part on the same arrays. Its methods, and all that they call, are run by Python."""
    if not hasattr(part, "_fields"):
        return part
    return _plain_class(part.__class__, outermost)(*(uncompiled(field, False) for field in part))


@cache
def _plain_class(kind: Any, outermost: bool) -> type:
    methods = {name: _plain_function(value) for name, value in vars(kind).items() if is_jitted(value)}
    if outermost:  # compiled code wraps integers around and divides by zero in silence, and relies on it
        methods = {name: np.errstate(all="ignore")(function) for name, function in methods.items()}
    return type(kind.__name__, (kind,), methods)


@cache
def _plain_function(compiled: Any) -> Any:
    source = compiled.py_func
    named = {name: source.__globals__.get(name) for name in source.__code__.co_names}
    helpers = {name: _plain_function(value) for name, value in named.items() if is_jitted(value)}
    return FunctionType(source.__code__, source.__globals__ | helpers, argdefs=source.__defaults__)
