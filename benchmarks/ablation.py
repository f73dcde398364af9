"""What each part of the traffic learner is worth."""

import os
from importlib import import_module
from pathlib import Path
from statistics import geometric_mean
from tempfile import TemporaryDirectory

from page import print_header, print_row
from trials import FIRST_HOUR, REAL_MAPS, SEEDS, middle, on_all_cores, run_trial

QUICK_MAPS = REAL_MAPS[:-1]
WITHOUT = {
    "Nothing": {},
    "The look-ahead past the next stage": {"forecast.HORIZON": 0.0},
    "Weight for long queues": {"queues.QUEUE_VEHICLES": 1e9, "queues.QUEUE_METRES": 1e9},
    "Room downstream": {"queues.NO_ROOM": 0.0},
    "Noticing an unused green": {"features.STUCK_FOR": 0.0},
    "Waiting for vehicles in the junction": {"features.TRAPPED": 0.0},
    "The bonus for keeping a stage": {"features.KEEP_BONUS": 0.0},
}


def delays_without(constants, configurations):
    """Needs a fresh process and an empty cache, since the constants are compiled in."""
    with TemporaryDirectory() as cache:
        os.environ["NUMBA_CACHE_DIR"] = cache
        for name, value in constants.items():
            module, _, constant = name.partition(".")
            vars(import_module(f"traffic_morl.traffic.sensors.{module}"))[constant] = value

        def delay(scenario, settings):
            return middle(run_trial(scenario, "aos", SEEDS[0], settings | {"episodes": 0})["final"])

        on_maps = geometric_mean(delay(f"resco/{name}", {}) for name in QUICK_MAPS)
        return on_maps, *(delay(path, FIRST_HOUR | {"eval_episodes": 3}) for path in configurations)


def ablation(configurations):
    jobs = {label: (constants, configurations) for label, constants in WITHOUT.items()}
    results = on_all_cores(delays_without, jobs, max_tasks_per_child=1)
    names = (Path(path).resolve().parent.name for path in configurations)
    print_header("Left out", "Five RESCO maps", *names)
    for label, delays in results.items():
        changes = (delay / whole - 1 for delay, whole in zip(delays, results["Nothing"], strict=True))
        print_row(label, *(f"{d:.1f} ({change:+.0%})" for d, change in zip(delays, changes, strict=True)))
