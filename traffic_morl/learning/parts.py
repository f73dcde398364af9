"""Parts: named tuples of arrays whose methods run both from Python and inside compiled code.

numba compiles each combination of parts as one function, so an agent made of parts is as fast as one
written out by hand. Methods and helpers change arrays in place; they cannot allocate or return one.
"""

import hashlib
from collections.abc import Callable, Iterator
from functools import cache, partial, wraps
from types import FunctionType
from typing import Any, cast

import numba
from numba.experimental import structref
from numba.extending import is_jitted, overload, overload_method

from traffic_morl.compiled import Function, jit, source_digest

# Counting references to every array of a part would cost more than the math does.
_OPTIONS: Any = {"_nrt": False, "forceinline": True, "error_model": "numpy"}
_OVERLOAD: Any = {"strict": False, "jit_options": _OPTIONS}
_METHOD_NAMES: set[str] = set()


def helper(function: Function) -> Function:
    """A function for methods to call."""
    return cast(Function, jit(function, **_OPTIONS))


def method(function: Function) -> Function:
    """A method of a part. Methods of one name must take the same arguments in every part."""
    name = function.__name__
    if name not in _METHOD_NAMES:
        _METHOD_NAMES.add(name)

        @overload_method(numba.types.BaseNamedTuple, name, **_OVERLOAD)
        @wraps(function)  # numba reads the signature
        def find(self: Any, *arguments: Any) -> Any:
            return getattr(getattr(self.instance_class, name, None), "py_func", None)

    return helper(function)


def notify(part: Any, step: Any, here: Any) -> None:
    """Call the part's `observe` method, if it has one."""
    if hasattr(part, "observe"):
        part.observe(step, here)


@overload(notify, **_OVERLOAD)
def _compiled_notify(part: Any, step: Any, here: Any) -> Any:
    return getattr(getattr(part.instance_class, "observe", None), "py_func", lambda part, step, here: None)


def interpreted(part: Any) -> Any:
    """The same part with its own methods run by Python, so that it may hold plain Python objects."""
    methods = {name: value.py_func for name, value in vars(type(part)).items() if is_jitted(value)}
    return type(type(part).__name__, (type(part),), methods)(*part)


@structref.register
class _HandleType(numba.types.StructRef):
    pass


class Handle(structref.StructRefProxy):
    """Carries a part into compiled code as one pointer; array by array it would take microseconds."""

    part: Any


structref.define_proxy(Handle, _HandleType, ["part"])


def _new_handle(part: Any) -> Handle:
    return Handle(part)


def bind(function: Callable[..., Any], part: Any, *examples: Any) -> Callable[..., Any]:
    """Compile `function(handle, *arguments)` and fix its handle to `part`.

    For speed the result checks nothing: arguments must have the dtype and layout of the examples.
    """
    part_type, modules = numba.typeof(part), frozenset(_modules(part))
    handle = _compile(_new_handle, (part_type,), modules)(part)
    signature = (numba.typeof(handle), *map(numba.typeof, examples))
    return partial(_compile(function, signature, modules), handle)


def _modules(part: Any) -> Iterator[str]:
    if hasattr(part, "_fields"):
        yield type(part).__module__
        for field in part:
            yield from _modules(field)


@cache
def _compile(function: Any, signature: tuple[Any, ...], modules: frozenset[str]) -> Any:
    # A cache file for each combination: workers that add to one file at once can mix up its entries.
    key = f"{signature}{sorted({source_digest(module) for module in modules})}"
    copy = FunctionType(function.__code__, function.__globals__)
    copy.__qualname__ = f"{function.__name__}_{hashlib.sha256(key.encode()).hexdigest()[:16]}"
    edits_are_noticed = all(module.startswith("traffic_morl.") for module in modules)
    dispatcher = jit(copy, cache=edits_are_noticed)
    return dispatcher.compile(signature)
