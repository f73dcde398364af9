"""What each part of the traffic learner is worth."""

import os
from importlib import import_module
from pathlib import Path
from statistics import fmean, geometric_mean, stdev
from tempfile import TemporaryDirectory, mkdtemp

from page import print_header, print_row
from scale import generate_city
from trials import (
    FIRST_HOUR,
    OVERLOADED,
    REAL_MAPS,
    SEEDS,
    alone,
    delay_cell,
    middle,
    on_all_cores,
    run_trial,
)

QUICK_MAPS = REAL_MAPS[:-1]
LIGHT_ENTRIES = {"sensors.queues.LONG_ENTRY": 0.0}
WITHOUT = {
    "Nothing": {},
    "The look-ahead past the next stage": {"sensors.forecast.HORIZON": 0.0},
    "Green that lingers into a change": {"signals.timetable.has_yellow": bool},
    "Turns that wait inside the junction": {"sensors.forecast.ROOM_INSIDE": 0.0},
    "Weight for a full lane": {"sensors.queues.FULL_LANE": 0.0},
    "Weight for a queue that spills back": {"sensors.queues.SPILLBACK": 0.0, **LIGHT_ENTRIES},
    "Weight for a long queue on an entry": LIGHT_ENTRIES,
    "Room downstream": {"sensors.queues.NO_ROOM": 0.0},
    "Noticing an unused green": {"sensors.features.STUCK_FOR": 0.0},
    "The bonus for keeping a stage": {"sensors.features.KEEP_BONUS": 0.0},
}
UNGUARDED = {"sensors.features.LOCK": 0.0, "sensors.locks.RELEASED_WITHIN": 0.0}
PEAK = {"duration": 1600, "sumo.scale": 1.15}  # locks at lights are frequent enough here to be counted
BLOCKS = (60, 100)  # metres
BUSY_GRID = {"duration": 1800, "sumo.scale": 3, "eval_episodes": 20}


def episodes_with(constants, runs):
    """Needs a fresh process and an empty cache, since the constants are compiled in."""
    with TemporaryDirectory() as cache:
        os.environ["NUMBA_CACHE_DIR"] = cache
        for name, value in constants.items():
            module, _, constant = name.rpartition(".")
            vars(import_module(f"traffic_morl.traffic.{module}"))[constant] = value
        return [run_trial(name, "aos", SEEDS[0], own | {"episodes": 0})["final"] for name, own in runs]


def each_variant(variants, runs):
    jobs = {label: (constants, runs) for label, constants in variants.items()}
    return on_all_cores(episodes_with, jobs, max_tasks_per_child=1)


def ablation(configurations):
    runs = [(f"resco/{name}", {}) for name in QUICK_MAPS]
    runs += [("grid2x2", OVERLOADED | {"eval_episodes": 9}), ("corridor", OVERLOADED | {"eval_episodes": 3})]
    runs += [(path, FIRST_HOUR | {"eval_episodes": 3}) for path in configurations]
    results = {}
    for label, episodes in each_variant(WITHOUT, runs).items():
        delays = [*map(middle, episodes)]
        results[label] = geometric_mean(delays[: len(QUICK_MAPS)]), *delays[len(QUICK_MAPS) :]
    names = (Path(path).resolve().parent.name for path in configurations)
    print_header("Left out", "Five RESCO maps", "`grid2x2`, overloaded", "`corridor`, overloaded", *names)
    for label, delays in results.items():
        changes = (delay / whole - 1 for delay, whole in zip(delays, results["Nothing"], strict=True))
        print_row(label, *(f"{d:.1f} ({change:+.0%})" for d, change in zip(delays, changes, strict=True)))


def blocks():
    variants = {
        "Nothing": {},
        "Weight for a full block": {"sensors.queues.FULL_BLOCK": 0.0},
        "Room downstream": WITHOUT["Room downstream"],
    }
    with TemporaryDirectory() as scratch:
        cities = [alone(generate_city, Path(mkdtemp(dir=scratch)), 3, 3, block) for block in BLOCKS]
        runs = [*((city, BUSY_GRID) for city in cities), ("resco/arterial4x4", {"eval_episodes": 20})]
        results = each_variant(variants, runs)
    print_header("Left out", *(f"Blocks of {block} m" for block in BLOCKS), "`resco/arterial4x4`")
    for label, networks in results.items():
        delays = ([episode["delay_s"] for episode in episodes] for episodes in networks)
        print_row(label, *(f"{fmean(own):.1f} ± {stdev(own) / len(own) ** 0.5:.1f}" for own in delays))


def guards():
    runs = [("resco/cologne3", PEAK | {"eval_episodes": 200}), ("resco/ingolstadt21", {"eval_episodes": 10})]
    print_header("Delay (s)", *(f"`{name}`, {own['eval_episodes']} seeds" for name, own in runs))
    for label, episodes in each_variant({"With the guards": {}, "Without": UNGUARDED}, runs).items():
        print_row(label, *map(delay_cell, episodes))
