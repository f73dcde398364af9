"""Wall time and memory of whole commands."""

import compileall
import json
import os
import subprocess
import sys
import time
from tempfile import TemporaryDirectory, TemporaryFile

from page import print_header, print_row

import traffic_morl

# Each meets what those before it have compiled.
COMPILING = ("run resco/cologne8 --controller aos --episodes 5", "validate --quick")
COMMANDS = (
    "--help",
    "list",
    *COMPILING,
    "validate",
    "inspect resco/cologne8",
)


# Ends the command as soon as it asks SUMO for a step.
TO_FIRST_STEP = (
    "import os, libsumo; libsumo.simulationStep = lambda time: os._exit(0);"
    "from traffic_morl.cli.app import main; main()"
)


def timed(command, program=("-m", "traffic_morl"), **environment):
    """Wall seconds, the peak megabytes of the largest process, and what was printed."""
    with TemporaryDirectory() as folder, TemporaryFile() as output:
        start = time.perf_counter()
        process = subprocess.Popen(
            [sys.executable, *program, *command.split()],
            cwd=folder, env=os.environ | environment, stdout=output, stderr=subprocess.DEVNULL,
        )  # fmt: skip
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit(f"{command} failed")
        output.seek(0)
        return time.perf_counter() - start, usage.ru_maxrss / 1024, output.read()


def typical(*arguments, **environment):
    """The middle one of three runs."""
    return sorted(timed(*arguments, **environment) for _ in range(3))[1]


def commands():
    compileall.compile_dir(*traffic_morl.__path__, quiet=1)  # as pip does when it installs the package
    print_header("Command", "Seconds", "Peak MB", "Seconds the first time, with compiling")
    with TemporaryDirectory() as cache:
        first = {command: f"{timed(command, NUMBA_CACHE_DIR=cache)[0]:.0f}" for command in COMPILING}
        for command in COMMANDS:
            seconds, megabytes, _ = typical(command, NUMBA_CACHE_DIR=cache)
            print_row(f"`{command}`", f"{seconds:.1f}", f"{megabytes:.0f}", first.get(command, ""))
        seconds, megabytes, _ = typical("run resco/cologne8", ("-c", TO_FIRST_STEP), NUMBA_CACHE_DIR=cache)
        print_row("`run resco/cologne8`, up to its first step", f"{seconds:.1f}", f"{megabytes:.0f}", "")


def workers():
    study = "compare resco/cologne8 --json"
    timed(f"{study} --seeds 1 --duration 60")  # fills the compile cache
    (one, _, on_one), (two, _, on_two) = (timed(f"{study} --jobs {jobs}") for jobs in (1, 2))
    same = json.loads(on_one)["controllers"] == json.loads(on_two)["controllers"]
    print_header("Command", "Seconds, 1 worker", "2 workers", "Speed-up", "Same figures")
    print_row(
        "`compare resco/cologne8`", f"{one:.0f}", f"{two:.0f}", f"{one / two:.2f}", "yes" if same else "NO"
    )
