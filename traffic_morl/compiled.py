"""Compiling with numba, through a disk cache that cannot go stale."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]

Function = TypeVar("Function", bound=Callable[..., Any])


def _cache_folder() -> Path:
    # numba checks only the file that a kernel is in, not the files of the kernels it calls.
    # So the folder is named after every source file that has compiled code.
    digest = hashlib.sha256()
    for path in sorted(Path(__file__).parent.rglob("*.py")):
        source = path.read_bytes()
        if b"traffic_morl.compiled" in source:
            digest.update(source)
    return Path(numba.config.CACHE_DIR or user_cache_path("traffic-morl"), digest.hexdigest()[:16])


_CACHE_FOLDER = str(_cache_folder())


def kernel(function: Function) -> Function:
    """Compile a function on its first call, and keep the machine code for later processes."""
    usual_folder, numba.config.CACHE_DIR = numba.config.CACHE_DIR, _CACHE_FOLDER
    try:
        return cast(Function, numba.njit(cache=True, nogil=True)(function))
    finally:
        numba.config.CACHE_DIR = usual_folder
