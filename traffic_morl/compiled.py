"""Compiling with numba, through a disk cache that cannot go stale."""

import hashlib
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray
from platformdirs import user_cache_path

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]

Function = TypeVar("Function", bound=Callable[..., Any])

# Merges a function into its callers: passing and counting references to arrays costs more than the math.
MERGED: Any = {"_nrt": False, "forceinline": True, "error_model": "numpy"}

# Kernels in these subpackages call no kernel outside, so other edits need not recompile them.
_SELF_CONTAINED = ("traffic", "learning")
_CACHE_DIR_LOCK = threading.Lock()  # numba has one cache folder for all threads


def kernel(function: Function) -> Function:
    """Compile a function on its first call, and keep the machine code for later processes."""
    return cast(Function, jit(function))


def inner(function: Function) -> Function:
    """A function for kernels to call, which allocates nothing. Called from Python, it is not compiled."""
    return cast(Function, register_jitable(**MERGED)(function))


def jit(function: Callable[..., Any], **options: Any) -> Any:
    """`kernel` with numba's options."""
    config: Any = numba.config
    with _CACHE_DIR_LOCK:
        root = config.CACHE_DIR
        folder = Path(root or user_cache_path("traffic-morl"), source_digest(function.__module__))
        config.CACHE_DIR = str(folder)
        try:
            return numba.njit(**{"cache": True, "nogil": True, "no_cfunc_wrapper": True, **options})(function)
        finally:
            config.CACHE_DIR = root


def source_digest(module: str) -> str:
    """Changes whenever code that this module's kernels can call does.

    numba itself checks only the file that a kernel is in, not the files of the kernels it calls.
    """
    return _folder_digest(next((name for name in _SELF_CONTAINED if name in module.split(".")), ""))


@cache
def _folder_digest(subpackage: str) -> str:
    digest = hashlib.sha256(Path(__file__).read_bytes())
    for path in sorted(Path(__file__).parent.joinpath(subpackage).rglob("*.py")):
        source = path.read_bytes()
        if b"traffic_morl.compiled" in source or b"traffic_morl.learning.parts" in source:
            digest.update(source)
    return digest.hexdigest()[:16]
