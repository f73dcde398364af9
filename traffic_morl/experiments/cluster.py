"""Jobs on Dask workers, which need the package installed but no disk in common with the user."""

import io
import pickle
import re
import threading
from collections.abc import Generator, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import cloudpickle
from distributed import Client, as_completed

from traffic_morl.errors import InputError
from traffic_morl.experiments.worker_process import Failure, Job, Outcome, WorkerProcess

_CONNECT_TIMEOUT = 10  # seconds
_this_thread = threading.local()


class Parcel(NamedTuple):
    """A copy of the part of the user's disk that the jobs read."""

    files: dict[str, bytes]  # by absolute path
    folders: list[str]  # SUMO insists that the folders of a scenario's outputs exist
    working_folder: str


def run_on_cluster(
    jobs: Mapping[str, Job], inputs: Sequence[Path], address: str
) -> Generator[tuple[str, Outcome], None, None]:
    files = {str(path): path.read_bytes() for path in inputs}
    homes = {path.parent for path in inputs}
    folders = [*homes, *(folder for home in homes for folder in home.glob("*/"))]
    try:
        client = Client(address, timeout=_CONNECT_TIMEOUT, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot reach a Dask scheduler at {address!r}: {error}") from None
    with client:
        # A task and not scattered data, so that it outlives the worker that holds it.
        parcel = client.submit(
            pickle.loads, pickle.dumps(Parcel(files, [*map(str, folders)], str(Path.cwd())))
        )
        keys = {
            client.submit(_carry_out, _packed(job, files), parcel, pure=False, priority=-place): key
            for place, (key, job) in enumerate(jobs.items())
        }
        for future in as_completed(keys, loop=client.loop):
            try:
                outcome = future.result()
            except Exception as error:
                outcome = Failure(f"Dask: {type(error).__name__}: {error}")
            yield keys.pop(future), outcome
            future.release()


def _packed(job: Job, files: Mapping[str, bytes]) -> bytes:
    """The job with a mark on every mention of an input file, as a path or as `FILE.py:NAME`."""

    class Marker(cloudpickle.Pickler):
        def persistent_id(self, value: Any) -> tuple[bool, bytes] | None:
            if isinstance(value, str | Path) and {str(value), str(value).rpartition(":")[0]} & files.keys():
                return isinstance(value, Path), str(value).encode()
            return None

    packed = io.BytesIO()
    Marker(packed).dump(job)
    return packed.getvalue()


def _carry_out(packed: bytes, parcel: Parcel) -> Outcome:
    """Runs on a thread of a Dask worker, which keeps a process for its jobs."""
    if not hasattr(_this_thread, "process"):
        _this_thread.process = WorkerProcess()
    with TemporaryDirectory(prefix="traffic-morl-inputs-") as root:

        class Mover(pickle.Unpickler):
            def persistent_load(self, mark: tuple[bool, bytes]) -> Path | str:
                is_path, name = mark
                return (Path if is_path else str)(root + name.decode())

        _unpack(parcel, root)
        _this_thread.process.begin(Mover(io.BytesIO(packed)).load(), Path(root + parcel.working_folder))
        outcome = _this_thread.process.outcome()
    # Results must name the user's files, not these copies.
    if isinstance(outcome, Failure):
        return Failure(*(text.replace(root, "") for text in outcome))
    return {
        name: content.replace(root.encode(), b"") if name.endswith(".json") else content
        for name, content in outcome.items()
    }


def _unpack(parcel: Parcel, root: str) -> None:
    """Lays the files out under `root` as they lay under `/`, so only absolute paths in them need a change."""
    for folder in (*parcel.folders, parcel.working_folder):
        Path(root + folder).mkdir(parents=True, exist_ok=True)
    any_input = b"|".join(re.escape(name.encode()) for name in parcel.files)
    for name, content in parcel.files.items():
        moved = re.sub(rb"""["', ](?=%b)""" % any_input, lambda found: found[0] + root.encode(), content)
        Path(root + name).write_bytes(moved)
