"""Wall time of `compare` on two workers and on one, and whether their figures are the same.

Arguments go to `compare`; without any, it runs `resco/cologne8` with its defaults.
"""

import json
import subprocess
import sys
import time
from tempfile import TemporaryDirectory


def timed(*arguments):
    with TemporaryDirectory() as out:
        start = time.perf_counter()
        command = [sys.executable, "-m", "traffic_morl", "compare", *arguments, "--json", "--out", out]
        output = subprocess.check_output(command, stderr=subprocess.DEVNULL)
        return time.perf_counter() - start, json.loads(output)["controllers"]


if __name__ == "__main__":
    study = sys.argv[1:] or ["resco/cologne8"]
    timed(*study, "--seeds", "1", "--duration", "600")  # fills the compile cache
    two, on_two = timed(*study, "--jobs", "2")
    one, on_one = timed(*study, "--jobs", "1")
    print(f"one worker {one:.1f} s, two workers {two:.1f} s: {one / two:.2f} times as fast")
    print("the figures are", "identical" if on_one == on_two else "DIFFERENT")
