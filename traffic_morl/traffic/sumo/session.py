"""One running simulation. The only module that starts SUMO or imports its client libraries."""

import os
import subprocess
import sys
import time
import weakref
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

import libsumo
import traci
from sumolib.miscutils import getFreeSocketPort

from traffic_morl.errors import RunError
from traffic_morl.traffic.sumo import tools
from traffic_morl.traffic.sumo.config import SumoConfig, outputs_into, sumo_arguments

SUMO_ERRORS = (
    libsumo.TraCIException,
    libsumo.FatalTraCIError,
    traci.TraCIException,
    traci.FatalTraCIError,
    ConnectionError,
)


class Session:
    """SUMO in this process, or in a child process if this one is taken or a window is wanted.

    `api` is the TraCI interface. Every file that SUMO writes lands in `outputs`.
    """

    def __init__(self, config: SumoConfig, outputs: Path, options: dict[str, str], gui: bool = False) -> None:
        options = outputs_into(outputs) | options
        resources = ExitStack()
        self.close = weakref.finalize(self, resources.close)
        self._log = resources.enter_context(TemporaryFile())  # noqa: SIM115
        self._child: subprocess.Popen[bytes] | None = None
        self.api: Any
        try:
            if gui or libsumo.simulation.isLoaded():
                self.api = self._start_child("sumo-gui" if gui else "sumo", config, options, resources)
            else:
                self.api = libsumo
                resources.callback(_close, libsumo)
                with _stderr_into(self._log):
                    libsumo.start(["sumo", *sumo_arguments(config, options)])
            self.api.simulation.getTime()
        except SUMO_ERRORS as error:
            raise self.failure(error) from None

    def failure(self, error: Exception) -> RunError:
        """Closes the session, and says in SUMO's own words why it failed."""
        reason = str(error)
        if self._child:
            with suppress(subprocess.TimeoutExpired):
                reason = f"its process ended with status {self._child.wait(timeout=2)}"
        self._log.seek(0)
        logged = tools.cause(self._log.read().decode(errors="replace"))
        self.close()
        return RunError(f"SUMO: {logged or reason}")

    def _start_child(
        self, program: str, config: SumoConfig, options: dict[str, str], resources: ExitStack
    ) -> Any:
        port = getFreeSocketPort()
        self._child = child = subprocess.Popen(
            [*tools.command(program), *sumo_arguments(config, options | {"remote-port": str(port)})],
            env=tools.environment(),
            stdout=subprocess.DEVNULL,
            stderr=self._log,
        )
        resources.callback(child.wait)
        resources.callback(child.kill)
        while child.poll() is None:
            # traci's own retries sleep for a second and print to standard output.
            with suppress(*SUMO_ERRORS):
                connection = traci.connect(port, numRetries=0, host="127.0.0.1", proc=child)
                resources.callback(_close, connection)
                return connection
            time.sleep(0.02)
        raise ConnectionError


def unwrapped(getter: Callable[..., Any]) -> Callable[..., Any]:
    """The C function behind one of libsumo's getters, which saves a Python call. TraCI's stay as they are."""
    return getattr(libsumo._libsumo, getter.__qualname__.replace(".", "_"), getter)


def _close(api: Any) -> None:
    with suppress(*SUMO_ERRORS):
        api.close()


@contextmanager
def _stderr_into(log: IO[bytes]) -> Iterator[None]:
    """libsumo prints why a load failed, and raises a bare "Process Error"."""
    sys.stderr.flush()
    original = os.dup(2)
    os.dup2(log.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(original, 2)
        os.close(original)
