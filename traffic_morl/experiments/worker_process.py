"""A process that runs jobs one after another, so that a crash costs one job and SUMO is never shared."""

import os
import pickle
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, Pipe
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from traceback import format_exc
from typing import NamedTuple

import cloudpickle

from traffic_morl.errors import InputError, RunError

Job = Callable[[Path], object]  # writes its results into the empty folder that it is given
Files = dict[str, bytes]  # by their paths within that folder

_ONE_THREAD = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"), "1")


class Failure(NamedTuple):
    reason: str
    traceback: str = ""


Outcome = Files | Failure


def carry_out(job: Job) -> Outcome:
    with TemporaryDirectory() as name:
        folder = Path(name)
        try:
            job(folder)
        except (InputError, RunError) as error:
            return Failure(str(error))
        except (Exception, SystemExit) as error:
            return Failure(f"{type(error).__name__}: {error}", format_exc())
        files = filter(Path.is_file, folder.rglob("*"))
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


class WorkerProcess:
    """Call `begin` and `outcome` in turn. A process that has died is replaced at the next `begin`."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def begin(self, job: Job, working_folder: Path) -> None:
        if self._process is None or self._process.poll() is not None:
            self.close()
            self._start()
        with suppress(ConnectionError):  # `outcome` tells of the death
            self.connection.send_bytes(cloudpickle.dumps((job, working_folder)))

    def outcome(self) -> Outcome:
        try:
            return self.connection.recv()
        except (EOFError, OSError):
            assert self._process is not None
            status = self._process.wait()
            self.close()
            cause = signal.strsignal(-status) if status < 0 else f"exit status {status}"
            return Failure(f"its worker process died ({cause})")

    def close(self) -> None:
        if self._process is not None:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.communicate()
            self._process = None
            self.connection.close()
            self._scratch.cleanup()

    def _start(self) -> None:
        self._scratch = TemporaryDirectory(prefix="traffic-morl-worker-", ignore_cleanup_errors=True)
        self.connection, theirs = Pipe()
        paths = {"PYTHONPATH": os.pathsep.join(sys.path), "TMPDIR": self._scratch.name}
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-c", f"import {__name__} as worker; worker.serve({theirs.fileno()})"],
                env=os.environ | _ONE_THREAD | paths,
                pass_fds=[theirs.fileno()],
                stdin=subprocess.PIPE,  # never written to: it closes when this process ends, however it does
                stdout=2,  # what a user's function prints must not spoil `--json`
                start_new_session=True,  # a group of its own, with any SUMO tools that it starts
            )


def serve(descriptor: int) -> None:
    """The worker's side."""
    Thread(target=_end_with_parent, daemon=True).start()
    connection = Connection(descriptor)
    with suppress(EOFError, ConnectionError):
        while True:
            job, working_folder = pickle.loads(connection.recv_bytes())
            os.chdir(working_folder)
            outcome = carry_out(job)
            sys.stdout.flush()
            connection.send(outcome)
    _end_with_parent()


def _end_with_parent() -> None:
    os.read(0, 1)
    shutil.rmtree(os.environ["TMPDIR"], ignore_errors=True)
    os.killpg(0, signal.SIGKILL)
