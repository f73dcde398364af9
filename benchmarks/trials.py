"""Training and scoring controllers on all cores."""

import os
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from statistics import median

SEEDS = (11, 12, 13)  # training seeds on which nothing was tuned
REAL_MAPS = ("cologne1", "cologne3", "cologne8", "ingolstadt1", "ingolstadt7", "ingolstadt21")
FIRST_HOUR = {"duration": 3600}
OVERLOADED = {"sumo.scale": 1.7}


def on_all_cores(function, jobs, **options):
    """`jobs` maps a key to the function's arguments."""
    with ProcessPoolExecutor(os.cpu_count(), get_context("spawn"), **options) as pool:
        futures = {key: pool.submit(function, *arguments) for key, arguments in jobs.items()}
        return {key: future.result() for key, future in futures.items()}


def seconds(work, clock=time.perf_counter):
    start = clock()
    work()
    return clock() - start


def alone(function, *arguments):
    """In a process of its own, which shares neither imports nor peak memory with this one."""
    return on_all_cores(function, {0: arguments})[0]


def run_trial(scenario, controller, seed, settings=None, also_after=()):
    """Evaluation episodes: under "final", and under each number of training episodes in `also_after`.

    Under "cpu" are the CPU seconds of each training episode.
    """
    from traffic_morl.experiments.scenarios import load_scenario
    from traffic_morl.experiments.trial import Trial

    loaded = load_scenario(scenario, settings)
    trial, results = Trial(loaded, controller, seed), {"cpu": []}
    training = trial.train()
    for trained in range(trial.training_episodes):
        if trained in also_after:
            copy = Trial(loaded, controller, seed, trial.env.network)
            copy.restore(trial.save())
            results[trained] = list(copy.evaluate())
        start = time.process_time()
        next(training)
        results["cpu"].append(time.process_time() - start)
    return results | {"final": list(trial.evaluate())}


def pooled(results, *key, part="final"):
    """The episodes of all trials whose key starts so."""
    return [one for own, trial in results.items() if own[: len(key)] == key for one in trial[part]]


def middle(episodes, figure="delay_s"):
    return median(episode[figure] for episode in episodes)


def delay_cell(episodes):
    locked = sum(episode["gridlocked"] for episode in episodes)
    return f"{middle(episodes):.1f}" + (f" ({locked})" if locked else "")
