"""Timing jobs against each other on a machine whose speed drifts from second to second."""

import os
import signal
import time
from multiprocessing import get_context

TURN = 0.1  # seconds: short against the drift, and long against refilling the caches


def in_turns(jobs, repeats):
    """Each job's runs, as CPU seconds and result. All take turns on one core until each has `repeats`.

    A job is a generator function and its arguments, and yields a function for each run. Each has a process of
    its own, and starts once the one before has yielded.
    """
    context, runners = get_context("spawn"), []
    try:
        for job in jobs:
            results, sender = context.Pipe(duplex=False)
            process = context.Process(target=_repeat, args=(sender, *job))
            process.start()
            runners.append((process, results, []))
            sender.close()
            os.waitid(os.P_PID, process.pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT)
        while any(len(runs) < repeats for *_, runs in runners):
            for process, results, runs in runners:
                os.kill(process.pid, signal.SIGCONT)
                time.sleep(TURN)
                os.kill(process.pid, signal.SIGSTOP)
                while results.poll():
                    runs.append(results.recv())
    finally:
        for process, *_ in runners:
            process.kill()
    return [runs for *_, runs in runners]


def _repeat(results, job, *arguments):
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    for number, work in enumerate(job(*arguments)):
        if number == 0:
            os.kill(os.getpid(), signal.SIGSTOP)
        start = time.process_time()
        result = work()
        results.send((time.process_time() - start, result))
