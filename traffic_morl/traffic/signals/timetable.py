"""The plans of all lights as arrays, in whole simulation steps."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from traffic_morl.compiled import Floats, Ints
from traffic_morl.traffic.signals.holds import slow_links
from traffic_morl.traffic.signals.phases import RIGHT_OF_WAY, Phase, has_yellow
from traffic_morl.traffic.signals.plan import Plan


@lru_cache(maxsize=4096)
def whole_steps(time: float, step: float) -> int:
    """Rounds up, so that no clearance is ever cut short."""
    return math.ceil(round(time / step, 6))


def steps_shown(phase: Phase, step: float) -> int:
    return max(whole_steps(phase.duration, step), 1)


class Timetable(NamedTuple):
    """Every light's plan as arrays, padded to the largest light. Times are in seconds."""

    stage_count: Ints  # [light]
    right_of_way: NDArray[np.int8]  # [light, stage, link]
    change: Floats  # [light, from, to]: how long the change takes
    commitment: Floats  # [light, from, to]: the time until the next choice
    lingers: Floats  # [light, from, to]: how long vehicles keep their green, as while a crossing clears


def build_timetable(plans: Sequence[Plan], interval: int, step: float, held: int) -> Timetable:
    """`held` is the number of steps by which a change is longer if there may be somebody to clear."""
    stages = max((len(plan.stages) for plan in plans), default=1)
    links = max((len(plan.stages[0].state) for plan in plans), default=1)
    right_of_way = np.zeros((len(plans), stages, links), np.int8)
    change, commitment, lingers = np.zeros((3, len(plans), stages, stages))
    for light, plan in enumerate(plans):
        for end, stage in enumerate(plan.stages):
            right_of_way[light, end, : len(stage.state)] = [RIGHT_OF_WAY[letter] for letter in stage.state]
            for start, changes in enumerate(plan.changes):
                phases = changes[end]
                *begins, steps = accumulate((steps_shown(one, step) for one in phases), initial=0)
                yellows = (at for at, phase in zip(begins, phases, strict=True) if has_yellow(phase.state))
                if held and start != end and slow_links(plan.stages[start].state, plan.crossings):
                    steps += held
                bound = 1 if start == end else steps + whole_steps(stage.min_duration, step)
                change[light, start, end] = steps * step
                commitment[light, start, end] = whole_steps(bound, interval) * interval * step
                lingers[light, start, end] = next(yellows, 0) * step
    stage_count = np.array([len(plan.stages) for plan in plans], np.int64)
    return Timetable(stage_count, right_of_way, change, commitment, lingers)
