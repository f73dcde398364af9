"""Delay per vehicle, of AOS and of the classical rivals."""

from pathlib import Path
from statistics import geometric_mean, median

from page import print_header, print_row
from trials import (
    FIRST_HOUR,
    OVERLOADED,
    REAL_MAPS,
    SEEDS,
    delay_cell,
    middle,
    on_all_cores,
    pooled,
    run_trial,
)

MAPS = (*REAL_MAPS, "grid4x4", "arterial4x4")
RIVALS = ("fixed", "webster", "actuated", "longest-queue", "max-pressure")
# Measured apart, for REAL_MAPS. The page gives their source.
BEST_PEER = (18.7, 19.9, 17.8, 13.9, 29.9, 79.4)
IDQN = (19.0, 24.2, 18.8, 15.2, 29.9, 79.4)
IDQN_CPU = (111, 332, 642, 104, 814, 2603)
HALF_WAY = (11.4, 15.8, 13.0, 11.4, 19.8, 52)
MORE_SEEDS = {"eval_episodes": 15}  # congestion makes single episodes vary
OWN_TIMING = {"signals.decision_interval": 2, "signals.min_green": 5}


def against_peers(delays):
    return f"{geometric_mean(delay / peer for delay, peer in zip(delays, BEST_PEER, strict=True)):.2f}"


def resco():
    jobs = {
        (name, seed): (f"resco/{name}", "aos", seed, {}, (0, 1) if name in REAL_MAPS else ())
        for name in reversed(MAPS)
        for seed in SEEDS
    }
    results = on_all_cores(run_trial, jobs)
    print_header("Delay (s)", *MAPS, "Against the best peer")
    for label, part in ("untrained", 0), ("after 1 episode", 1), ("after 5 episodes", "final"):
        episodes = [pooled(results, name, part=part) for name in (MAPS if part == "final" else REAL_MAPS)]
        cells = [*map(delay_cell, episodes), "", ""][: len(MAPS)]
        print_row(f"`aos` {label}", *cells, against_peers(map(middle, episodes[: len(REAL_MAPS)])))
    print_row("Best peer†", *BEST_PEER, "", "", against_peers(BEST_PEER))
    print_row("IDQN after 100 episodes†", *IDQN, "", "", against_peers(IDQN))

    def episodes_needed(name, bar):
        reached = (n for n in (0, 1, "final") if middle(pooled(results, name, part=n)) <= bar)
        return str(next(reached, "over 5")).replace("final", "2 to 5")

    seconds = [median(pooled(results, name, part="cpu")) for name in REAL_MAPS]
    print_header("Training", *REAL_MAPS)
    print_row("Episodes until `aos` matches IDQN", *map(episodes_needed, REAL_MAPS, IDQN))
    print_row("CPU seconds, one episode of `aos`", *(f"{own:.1f}" for own in seconds))
    print_row("CPU seconds, IDQN's 100 episodes†", *IDQN_CPU)


def rivals():
    jobs = {(name, rival): (f"resco/{name}", rival, SEEDS[0]) for name in reversed(MAPS) for rival in RIVALS}
    results = on_all_cores(run_trial, jobs)
    print_header("Delay (s)", *MAPS, "Against the best peer")
    for rival in RIVALS:
        episodes = [pooled(results, name, rival) for name in MAPS]
        ratio = against_peers(map(middle, episodes[: len(REAL_MAPS)]))
        print_row(f"`{rival}`", *map(delay_cell, episodes), ratio)


def own_timing():
    jobs = {
        (name, seed): (f"resco/{name}", "aos", seed, OWN_TIMING)
        for name in reversed(REAL_MAPS)
        for seed in SEEDS
    }
    results = on_all_cores(run_trial, jobs)
    print_header("Delay (s)", *REAL_MAPS)
    print_row("`aos` after 5 episodes", *(delay_cell(pooled(results, name)) for name in REAL_MAPS))
    print_row("Half way from the best peer to the floor†", *HALF_WAY)


def overloaded():
    names = "grid2x2", "corridor"
    jobs = {
        (name, rival): (name, rival, SEEDS[0], OVERLOADED) for rival in reversed(RIVALS) for name in names
    }
    jobs |= {(name, "aos", seed): (name, "aos", seed, OVERLOADED, (0,)) for name in names for seed in SEEDS}
    results = on_all_cores(run_trial, jobs)
    print_header("Delay (s)", *(f"`{name}`" for name in names))
    print_row("`aos` untrained", *(delay_cell(pooled(results, name, "aos", part=0)) for name in names))
    for controller in "aos", *RIVALS:
        print_row(f"`{controller}`", *(delay_cell(pooled(results, name, controller)) for name in names))


def own_networks(configurations):
    for path in configurations:
        jobs = {("aos", seed): (path, "aos", seed, FIRST_HOUR | MORE_SEEDS) for seed in SEEDS}
        jobs |= {(rival,): (path, rival, SEEDS[0], FIRST_HOUR) for rival in RIVALS}
        results = on_all_cores(run_trial, jobs)
        print_header(Path(path).resolve().parent.name, "Delay (s)", "Against `fixed`", "Arrived", "Teleports")
        for name in "aos", *RIVALS:
            episodes = pooled(results, name)
            delay = middle(episodes)
            counts = (f"{middle(episodes, figure):g}" for figure in ("arrived", "teleports"))
            print_row(f"`{name}`", f"{delay:.1f}", f"{delay / middle(pooled(results, 'fixed')):.2f}", *counts)
