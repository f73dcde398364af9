"""Running the gridworld experiment and storing what happened."""

import io
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np

from traffic_morl.compiled import Ints
from traffic_morl.experiments.validation_plan import Plan, Rule
from traffic_morl.storage import write_atomically, write_json
from traffic_morl.testbeds.gridworld import Gridworld
from traffic_morl.testbeds.gridworld_training import Training, gridworld_agent, train

_RESCALING = 1024  # a power of two, so that rounding is the same and decisions can be compared exactly
_MAP_RUNS = 20


def run_validation(plan: Plan, folder: Path, jobs: int | None, advance: Callable[[], None]) -> None:
    """Writes `plan.json` and `results.npz`. Calls `advance` after each of `count_runs(plan)` runs."""
    rules = plan.load_rules()
    runs = product(rules, plan.noise_levels, range(plan.runs))
    # Threads suffice: compiled code releases the interpreter's lock, and is then compiled only once.
    with ThreadPoolExecutor(jobs or os.cpu_count()) as pool:
        try:
            steps = []
            for run_steps in pool.map(lambda run: _run(plan, *run).steps, runs):
                steps.append(run_steps)
                advance()
        finally:
            pool.shutdown(cancel_futures=True)
    shape = (len(plan.controllers), len(plan.noise_levels), plan.runs, plan.episodes)
    results: dict[str, Any] = {
        "steps": np.array(steps, np.int32).reshape(shape),
        "rescaled_steps": np.array([_rescaled_steps(plan, rule) for rule in rules]),
        **_maps(plan),
    }
    archive = io.BytesIO()
    np.savez_compressed(archive, **results)
    write_atomically(folder / "results.npz", archive.getvalue())
    write_json(
        folder / "plan.json", {"version": version("traffic-morl"), "aos": plan.aos, **plan.model_dump()}
    )


def count_runs(plan: Plan) -> int:
    return len(plan.controllers) * len(plan.noise_levels) * plan.runs


def _run(plan: Plan, rule: Rule, noise: float, run: int, **changes: Any) -> Training:
    env = _env(plan, noise, run, **changes)
    return train(gridworld_agent(rule, env, plan.agent, plan.seed + run), env, plan.episodes)


def _env(plan: Plan, noise: float, run: int, **changes: Any) -> Gridworld:
    return Gridworld(plan.gridworld.model_copy(update={"noise": noise, "seed": plan.seed + run, **changes}))


def _rescaled_steps(plan: Plan, rule: Rule) -> Ints:
    """The first run at the highest noise once more, with the first objective in other units."""
    first, *others = plan.gridworld.scales
    return _run(plan, rule, plan.noise_levels[-1], 0, scales=(first * _RESCALING, *others)).steps


def _maps(plan: Plan) -> dict[str, np.ndarray]:
    """Which objective AOS followed in each cell, over several runs that share one noise layout.

    Noise comes in patches here, because nobody can compare two maps of single cells by eye.
    """
    layout = "patches" if plan.gridworld.layout == "cells" else plan.gridworld.layout
    noise, shared = plan.noise_levels[-1], {"layout": layout, "seed": plan.seed}
    maps = {"noisy": _env(plan, noise, 0, **shared).world.noisy}
    for name in plan.aos:
        runs = (_run(plan, name, noise, run, **shared) for run in range(min(plan.runs, _MAP_RUNS)))
        maps[f"followed_{name}"] = np.sum([run.followed for run in runs], axis=0)
    return maps
