"""Which phases of a plan are stages, that is, greens which a controller may choose and hold."""

from collections.abc import Set
from itertools import groupby

from traffic_morl.traffic.signals.phases import Phase, gains, greens, has_yellow, settled, total_duration

# A phase that shows only part of another's green is part of a change if it is shorter than:
STAGGER = 10  # a late start or an early cut-off
LONGEST_WALK_CLEARANCE = 30  # the time to finish crossing
BLINK = 4  # a moment in which yielding turns get priority, to empty the junction


def find_stages(phases: list[Phase], crossings: Set[int]) -> list[Phase]:
    """One phase per stage, in the plan's order, lasting as long as its longest unbroken showing."""
    candidates: dict[str, Phase] = {}
    for shown in _merge_repeats(phases):
        if greens(shown.state) and not has_yellow(shown.state) and "u" not in shown.state:
            other = candidates.get(shown.state, shown)
            longest = max(shown.duration, other.duration), max(shown.min_duration, other.min_duration)
            candidates[shown.state] = Phase(shown.state, *longest)
    stages = [
        phase
        for phase in candidates.values()
        if not any(_is_part_of(phase, other, crossings) for other in candidates.values() if other != phase)
    ]
    # A link that is green only beside another's yellow would otherwise never be served.
    for phase in phases:
        if greens(phase.state).difference(*(greens(stage.state) for stage in stages)):
            stages.append(Phase(settled(phase.state), phase.duration, phase.min_duration))
    return stages


def _is_part_of(phase: Phase, other: Phase, crossings: Set[int]) -> bool:
    if gains(other.state, phase.state):
        is_blink = phase.duration < BLINK and other.duration >= STAGGER
        return is_blink and greens(phase.state) <= greens(other.state)
    if gains(phase.state, other.state) <= crossings:
        return phase.duration <= LONGEST_WALK_CLEARANCE
    return phase.duration < STAGGER and greens(phase.state) != greens(other.state)


def _merge_repeats(phases: list[Phase]) -> list[Phase]:
    runs = [list(run) for _, run in groupby(phases, key=lambda phase: phase.state)]
    if len(runs) > 1 and runs[0][0].state == runs[-1][0].state:
        runs[0] += runs.pop()
    return [
        Phase(run[0].state, total_duration(run), sum(phase.min_duration for phase in run)) for run in runs
    ]
