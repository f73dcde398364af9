"""Measures traffic-morl and rewrites the tables of docs/benchmarks.md.

    python benchmarks [TABLE ...] [NETWORK.sumocfg ...]

With no table named, it measures them all, which takes four hours or more on two cores.
"""

import os
import sys
from functools import partial
from importlib import import_module

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import ablation
import commands
import cost
import delay
import faults
import gridlocks
import holds
import scale
import unseen
from page import rewrite

configurations = [argument for argument in sys.argv[1:] if argument.endswith(".sumocfg")]
tables = {
    # First, since a child process inherits its parent's peak memory.
    "commands": commands.commands,
    "resco": delay.resco,
    "rivals": delay.rivals,
    "timing": delay.own_timing,
    "gridlocks": gridlocks.gridlocks,
    "overloaded": delay.overloaded,
    "unseen": unseen.shipped,
    "blocks": ablation.blocks,
    "guards": ablation.guards,
    "holds": holds.holds,
    "faults": faults.with_defaults,
    "scratch": faults.from_scratch,
    "cost": cost.episodes,
    "scale": scale.scale,
    "workers": commands.workers,
    # Imported late for the same reason.
    "gridworld": lambda: import_module("gridworld").loops(),
}
if configurations:
    tables["networks"] = partial(delay.own_networks, configurations)
    tables["ablation"] = partial(ablation.ablation, configurations)
names = [argument for argument in sys.argv[1:] if argument not in configurations]
if not set(names) <= tables.keys():
    sys.exit(f"{__doc__}\nTables: {', '.join(tables)}. networks and ablation need a .sumocfg.")
for name in names or tables:
    rewrite(name, tables[name])
