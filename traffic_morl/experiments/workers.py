"""Running independent jobs on this machine's cores or on a Dask cluster."""

import os
from collections.abc import Generator, Mapping, Sequence
from multiprocessing.connection import wait
from pathlib import Path
from typing import NamedTuple

from traffic_morl.errors import InputError
from traffic_morl.experiments.worker_process import Job, Outcome, WorkerProcess, carry_out

Outcomes = Generator[tuple[str, Outcome], None, None]


class Workers(NamedTuple):
    processes: int | None = None  # by default one per core; 0 runs the jobs in this process
    scheduler: str | None = None  # the address of a Dask scheduler, to use instead

    def run(self, jobs: Mapping[str, Job], inputs: Sequence[Path] = ()) -> Outcomes:
        """Each job's key and outcome, as they finish. `inputs` are the files that the jobs read.

        Jobs start in their order. Closing the generator stops them.
        """
        if self.scheduler is not None:
            try:
                from traffic_morl.experiments.cluster import run_on_cluster
            except ModuleNotFoundError:
                raise InputError("--scheduler needs Dask: pip install distributed") from None
            return run_on_cluster(jobs, inputs, self.scheduler)
        if self.processes == 0:
            return ((key, carry_out(job)) for key, job in jobs.items())
        return _run_locally(jobs, min(self.processes or usable_cores(), len(jobs)))


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _run_locally(jobs: Mapping[str, Job], count: int) -> Outcomes:
    processes = [WorkerProcess() for _ in range(count)]
    waiting = iter(jobs)
    busy: dict[WorkerProcess, str] = {}

    def feed(process: WorkerProcess) -> None:
        if (key := next(waiting, None)) is not None:
            process.begin(jobs[key], Path.cwd())
            busy[process] = key

    try:
        for process in processes:
            feed(process)
        while busy:
            ready = wait([process.connection for process in busy])
            process = next(process for process in busy if process.connection in ready)
            finished = busy.pop(process), process.outcome()
            feed(process)
            yield finished
    finally:
        for process in processes:
            process.close()
