"""AOS against every scalarization, with clean sensors and under each fault."""

from itertools import product

from page import print_header, print_row
from trials import SEEDS, delay_cell, on_all_cores, pooled, run_trial

FAULTS = ("units", "noise", "connected", "miscount", "dropout", "stuck")
SCENARIOS = {"clean": "resco/cologne8"} | {fault: f"faults-{fault}" for fault in FAULTS}
CONTROLLERS = ("aos", "linear", "linear-tuned", "linear-normalized", "chebyshev", "delay-only")
SHORT = {"duration": 1800, "episodes": 3, "eval_episodes": 3}
FROM_SCRATCH = {"agent.prior": False, "agent.epsilon": 0.2, "agent.epsilon_decay": 0.6}


def compare(settings):
    jobs = {
        (controller, fault, seed): (SCENARIOS[fault], controller, seed, SHORT | settings)
        for controller, fault, seed in product(CONTROLLERS, SCENARIOS, SEEDS)
    }
    results = on_all_cores(run_trial, jobs)
    print_header("Delay (s)", *SCENARIOS)
    for controller in CONTROLLERS:
        print_row(f"`{controller}`", *(delay_cell(pooled(results, controller, name)) for name in SCENARIOS))


def with_defaults():
    compare({})


def from_scratch():
    compare(FROM_SCRATCH)
