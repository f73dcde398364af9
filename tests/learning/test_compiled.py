from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numba

from traffic_morl.compiled import jit, source_digest


def double(x):
    return 2 * x


def test_threads_all_cache_under_the_digest_of_the_source(tmp_path, monkeypatch):
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path))
    with ThreadPoolExecutor(8) as pool:
        folders = {Path(kernel.stats.cache_path).parent for kernel in pool.map(jit, [double] * 200)}
    assert folders == {tmp_path / source_digest(__name__)}
    assert str(tmp_path) == numba.config.CACHE_DIR
