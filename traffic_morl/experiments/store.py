"""A folder of finished trials, which the command that began it can resume."""

import fcntl
import hashlib
import json
import os
import shutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from traffic_morl.errors import InputError
from traffic_morl.experiments.worker_process import Failure, Files, Job
from traffic_morl.experiments.workers import Workers
from traffic_morl.storage import FAILURES, REQUEST, TRIALS, new_folder, read_json, write_json


class TrialStore:
    """`request` holds, as JSON, all that the results depend on besides the content of the `inputs`.

    Its "versions" count only where trials are to be added, so a finished folder opens after an upgrade.
    A job's files end up in `folder/trials/KEY`, all of them or none. A key must be safe as a relative path.
    """

    def __init__(
        self, out: Path | None, label: str, request: Mapping[str, Any], inputs: Sequence[Path] = ()
    ) -> None:
        self._inputs = inputs
        digests = sorted([path.name, hashlib.sha256(path.read_bytes()).hexdigest()] for path in inputs)
        self._wanted = wanted = json.loads(json.dumps({**request, "inputs": digests}))
        if out is not None and (out / REQUEST).is_file():
            self.folder, stored = out, read_json(out / REQUEST)
            _refuse_other(out, stored, wanted | {"versions": stored.get("versions")})
        else:
            self.folder = new_folder(out, label)
            write_json(self.folder / REQUEST, wanted)

    def has(self, key: str) -> bool:
        return (self.folder / TRIALS / key).is_dir()

    def complete(
        self, jobs: Mapping[str, Job], workers: Workers, advance: Callable[[], object] = bool
    ) -> dict[str, Failure]:
        """Runs the jobs that are not stored yet, and returns those that failed."""
        failures = {}
        with self._lock():
            missing = {key: job for key, job in jobs.items() if not self.has(key)}
            if missing:
                _refuse_other(self.folder, read_json(self.folder / REQUEST), self._wanted)
            with closing(workers.run(missing, self._inputs)) as outcomes:
                for key, outcome in outcomes:
                    if isinstance(outcome, Failure):
                        failures[key] = outcome
                    else:
                        self._put(key, outcome)
                    advance()
        failures = {key: failures[key] for key in jobs if key in failures}
        write_json(self.folder / FAILURES, {"trials": {key: one._asdict() for key, one in failures.items()}})
        return failures

    def _put(self, key: str, files: Files) -> None:
        partial, target = self.folder / "trial.partial", self.folder / TRIALS / key
        shutil.rmtree(partial, ignore_errors=True)
        partial.mkdir()
        for name, content in files.items():
            (partial / name).parent.mkdir(parents=True, exist_ok=True)
            with (partial / name).open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
        target.parent.mkdir(parents=True, exist_ok=True)
        partial.rename(target)

    @contextmanager
    def _lock(self) -> Iterator[None]:
        with (self.folder / REQUEST).open("r+b") as file:
            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise InputError(f"another command is at work in {self.folder}") from None
            yield


def _refuse_other(folder: Path, stored: dict[str, Any], wanted: dict[str, Any]) -> None:
    for key, old, new in _differences(stored, wanted):
        if key == "inputs" and old:
            name, _ = next(entry for entry in (*new, *old) if new.count(entry) != old.count(entry))
            raise InputError(f"{name} has changed since {folder} was begun; choose another --out")
        raise InputError(f"{folder} was begun with {key} = {old!r}, not {new!r}; choose another --out")


def _differences(old: Any, new: Any, key: str = "") -> Iterator[tuple[str, Any, Any]]:
    if isinstance(old, dict) and isinstance(new, dict):
        for name in new | old:
            yield from _differences(old.get(name), new.get(name), f"{key}.{name}".lstrip("."))
    elif old != new:
        yield key, old, new
