"""Parts: named tuples of arrays whose methods run both from Python and inside compiled code.

numba compiles each combination of parts as one function, so an agent made of parts is as fast as one
written out by hand. Methods and helpers change arrays in place; they cannot allocate or return one.
"""

import hashlib
import json
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property, partial, wraps
from types import FunctionType
from typing import Any, cast

import numba
import numpy as np
from numba.core.compiler_lock import global_compiler_lock
from numba.experimental import structref
from numba.extending import intrinsic, is_jitted, overload, overload_method
from numba.typed import List as TypedList

from traffic_morl.compiled import MERGED, Function, jit, source_digest

_OVERLOAD: Any = {"strict": False, "jit_options": MERGED}
_METHOD_NAMES: set[str] = set()
_SHORT_AXIS = 16


def helper(function: Function) -> Function:
    """A function for methods to call."""
    return cast(Function, jit(function, **MERGED))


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
    return _bind(function, part, *map(numba.typeof, examples))


def bind_sized(function: Callable[..., Any], part: Any) -> Callable[[], Any]:
    """`bind` for `function(handle, sizes)`, which is to call `promise_sizes(part, sizes)`.

    Each choice of short axes, such as actions and objectives, is then compiled apart.
    """
    sizes = json.dumps(_short_axes(part))
    return partial(_bind(function, part, numba.types.literal(sizes)), sizes)


class Handles:
    """Parts of one kind, for compiled code to go through."""

    def __init__(self, parts: Sequence[Any]) -> None:
        self._parts, self._modules = parts, frozenset(_modules(parts[0]))

    def bind(self, function: Callable[..., Any], *examples: Any) -> Callable[..., Any]:
        """`bind` for `function(handles, *arguments)`."""
        return _with_first(function, self._handles, [*map(numba.typeof, examples)], self._modules)

    @cached_property
    def _handles(self) -> Any:
        first, *others = self._parts
        handles = _compile(_new_handles, (numba.typeof(first),), self._modules)(first)
        for part in others:
            _compile(_add_handle, (numba.typeof(handles), numba.typeof(part)), self._modules)(handles, part)
        return handles


def _new_handles(part: Any) -> Any:
    handles = TypedList()
    handles.append(Handle(part))
    return handles


def _add_handle(handles: Any, part: Any) -> None:
    handles.append(Handle(part))


def _bind(function: Callable[..., Any], part: Any, *argument_types: Any) -> Callable[..., Any]:
    modules = frozenset(_modules(part))
    handle = _compile(_new_handle, (numba.typeof(part),), modules)(part)
    return _with_first(function, handle, argument_types, modules)


def _with_first(
    function: Any, first: Any, others: Sequence[Any], modules: frozenset[str]
) -> Callable[..., Any]:
    return partial(_compile(function, (numba.typeof(first), *others), modules), first)


def _short_axes(part: Any) -> list[Any]:
    if isinstance(part, tuple):
        return [_short_axes(field) for field in part]
    return [length if length <= _SHORT_AXIS else None for length in np.shape(part)]


def _promise_sizes(_: Any, part_type: Any, sizes_type: Any) -> Any:
    """Tells the compiler the lengths of the part's short axes, so that it can unroll the loops over them."""

    def promise(context: Any, builder: Any, kind: Any, value: Any, sizes: list[Any]) -> None:
        for i, size in enumerate(sizes):
            if isinstance(size, list):
                promise(context, builder, kind[i], builder.extract_value(value, i), size)
            elif size is not None:
                length = builder.extract_value(context.make_array(kind)(context, builder, value).shape, i)
                builder.assume(builder.icmp_signed("==", length, length.type(size)))

    def generate(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        promise(context, builder, part_type, arguments[0], json.loads(sizes_type.literal_value))
        return context.get_dummy_value()

    return numba.types.none(part_type, sizes_type), generate


promise_sizes: Any = intrinsic(prefer_literal=True)(_promise_sizes)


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
    # The loops are too short to gain from vector code, which slows both them and the compiler.
    config: Any = numba.config
    with global_compiler_lock:
        usual, config.LOOP_VECTORIZE = config.LOOP_VECTORIZE, 0
        try:
            return dispatcher.compile(signature)
        finally:
            config.LOOP_VECTORIZE = usual
