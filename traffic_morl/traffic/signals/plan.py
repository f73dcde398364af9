"""A light's stages, and a safe change between any two of them."""

from collections.abc import Set
from dataclasses import dataclass
from itertools import pairwise

from traffic_morl.traffic.settings import SignalSettings
from traffic_morl.traffic.signals.clearances import Clearances, after_green, read_clearances
from traffic_morl.traffic.signals.phases import GREEN, YELLOW, Phase, gains, greens, total_duration
from traffic_morl.traffic.signals.stages import find_stages

SHORTEST_GREEN = 5


@dataclass(frozen=True)
class Plan:
    stages: list[Phase]  # min_duration is the minimum green that is enforced
    clearances: Clearances
    changes: list[list[list[Phase]]]  # what is shown on the way from one stage to another


def build_plan(phases: list[Phase], crossings: Set[int], settings: SignalSettings) -> Plan:
    stages = [
        stage._replace(min_duration=settings.min_green or max(stage.min_duration, SHORTEST_GREEN))
        for stage in find_stages(phases, crossings)
    ]
    states = [stage.state for stage in stages]
    clearances = read_clearances(phases, set(states), crossings, settings)
    changes = [[_change(start, end, clearances, crossings) for end in states] for start in states]
    return Plan(stages, clearances, changes)


def _change(start: str, end: str, clearances: Clearances, crossings: Set[int]) -> list[Phase]:
    if start == end:
        return []
    planned = clearances.planned.get((start, end))
    if planned is not None and _is_complete(start, planned, end, clearances, crossings):
        return _without_needless_stops(start, planned, end)
    opening = gains(start, end) - greens(start)
    lead_in = [
        Phase(_lead_in_state(start, phase.state, end, opening), phase.duration)
        for phase in clearances.lead_in.get(end, [])
    ]
    return _closing(start, end, clearances) + lead_in


def _is_complete(
    start: str, between: list[Phase], end: str, clearances: Clearances, crossings: Set[int]
) -> bool:
    """Whether the plan's own change ends every green with a yellow, or with time to finish walking."""
    for link in greens(start) - greens(end):
        ending = after_green(between, link)
        if link in crossings:
            if total_duration(ending) < clearances.intergreen[link]:
                return False
        elif not ending or ending[0].state[link] not in YELLOW:
            return False
    return True


def _without_needless_stops(start: str, between: list[Phase], end: str) -> list[Phase]:
    """Keeps green the links that both stages serve, which many plans stop for a moment."""
    if any(
        not (greens(phase.state) <= greens(start) or greens(phase.state) <= greens(end)) for phase in between
    ):
        return between
    kept = (greens(start) & greens(end)) - gains(end, start)

    def state(phase: Phase) -> str:
        letters = enumerate(phase.state)
        return "".join(
            start[link] if link in kept and letter not in GREEN else letter for link, letter in letters
        )

    return [Phase(state(phase), phase.duration) for phase in between]


def _closing(start: str, end: str, clearances: Clearances) -> list[Phase]:
    """Ends each link as late as its own intergreen allows."""
    needs = {link: clearances.intergreen[link] for link in gains(end, start)}
    length = max(needs.values(), default=0)
    yellow_from = {link: length - need for link, need in needs.items()}
    red_from = {link: time + clearances.yellow[link] for link, time in yellow_from.items()}

    def letter(link: int, time: float) -> str:
        if link not in needs or time < yellow_from[link]:
            return start[link]
        if end[link] in GREEN:
            return end[link]  # a turn that loses priority starts to yield while its foes are still held
        return "y" if time < red_from[link] and start[link] in GREEN else "r"

    moments = sorted({0, length, *yellow_from.values(), *red_from.values()})
    return [
        Phase("".join(letter(link, time) for link in range(len(start))), until - time)
        for time, until in pairwise(moments)
    ]


def _lead_in_state(start: str, early: str, end: str, opening: Set[int]) -> str:
    upgraded = gains(start, end) - opening
    letters = (early if link in opening else start if link in upgraded else end for link in range(len(end)))
    return "".join(state[link] for link, state in enumerate(letters))
