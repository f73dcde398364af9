"""What the red that is held for turns costs in delay, and what it saves in collisions."""

from pathlib import Path
from tempfile import TemporaryDirectory

from ablation import each_variant
from page import print_header, print_row
from scale import CROSSINGS_PER_HOUR, generate_city
from trials import SEEDS, alone, delay_cell, on_all_cores, run_trial

SCALES = (2, 4)
SETTINGS = {"duration": 1800, "eval_episodes": 10, "sumo.collision.check-junctions": True}
VARIANTS = {
    "`aos`": {},
    "`aos`, held until the junction is empty": {"sensors.clearing.TIME_TO_ENTER": 0.0},
    "`aos`, never held": {"signals.timing.LONGEST_HOLD": 0},
}
RIVALS = ("max-pressure", "actuated", "fixed")


def holds():
    with TemporaryDirectory() as scratch:
        city = alone(generate_city, Path(scratch), 3, 3)
        runs = [(city, SETTINGS | {"sumo.scale": scale}) for scale in SCALES]
        rows = each_variant(VARIANTS, runs)
        jobs = {(name, n): (city, name, SEEDS[0], own) for name in RIVALS for n, (_, own) in enumerate(runs)}
        for (name, _), trial in on_all_cores(run_trial, jobs).items():
            rows.setdefault(f"`{name}`", []).append(trial["final"])
    columns = ((f"Delay (s) at {scale * CROSSINGS_PER_HOUR:,} an hour", "Collisions") for scale in SCALES)
    print_header("", *sum(columns, ()))
    for label, results in rows.items():
        cells = ((delay_cell(episodes), sum(one["collisions"] for one in episodes)) for episodes in results)
        print_row(label, *sum(cells, ()))
