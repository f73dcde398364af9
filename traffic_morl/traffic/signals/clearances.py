"""What a plan shows between its stages, and the times that this gives each link."""

from collections.abc import Iterator, Set
from dataclasses import dataclass
from itertools import takewhile

from traffic_morl.traffic.settings import SignalSettings
from traffic_morl.traffic.signals.phases import (
    GREEN,
    YELLOW,
    Phase,
    gains,
    greens,
    has_yellow,
    total_duration,
)
from traffic_morl.traffic.signals.stages import LONGEST_WALK_CLEARANCE

DEFAULT_YELLOW = 3  # for a plan that has none


@dataclass(frozen=True)
class Clearances:
    yellow: list[float]  # per link; 0 for a crossing that goes straight to red
    intergreen: list[float]  # per link, from the end of its green to the next stage
    all_red: float
    lead_in: dict[str, list[Phase]]  # per stage: red with yellow, or an early green for some links
    planned: dict[tuple[str, str], list[Phase]]  # the plan's own phases between two stages


def read_clearances(
    phases: list[Phase], stages: Set[str], crossings: Set[int], settings: SignalSettings
) -> Clearances:
    planned = _planned_changes(phases, stages)
    links = range(len(phases[0].state))
    own_yellow = [_longest_yellow(phases, link) for link in links]
    usual_yellow = max(own_yellow) or DEFAULT_YELLOW
    yellow = [
        own_yellow[link] if link in crossings else settings.yellow or own_yellow[link] or usual_yellow
        for link in links
    ]
    all_red = settings.all_red
    if all_red is None:
        ending_traffic = [
            (start, between) for (start, _), between in planned.items() if greens(start) - crossings
        ]
        all_red = max((_all_red(start, between) for start, between in ending_traffic), default=0)

    intergreen = [time + all_red for time in yellow]
    for link in crossings:
        vehicles = max(yellow) + all_red
        intergreen[link] = _walk_clearance(phases, link) or vehicles
    lead_in: dict[str, list[Phase]] = {}
    for (start, end), between in planned.items():
        lead_in[end] = max(lead_in.get(end, []), _lead_in(start, between, end), key=total_duration)
    if settings.yellow is not None or settings.all_red is not None:
        return Clearances(yellow, intergreen, all_red, lead_in, {})
    for (start, end), between in planned.items():
        for link in greens(start) - greens(end):
            intergreen[link] = max(intergreen[link], total_duration(after_green(between, link)))
    return Clearances(yellow, intergreen, all_red, lead_in, planned)


def after_green(between: list[Phase], link: int) -> list[Phase]:
    """The phases of a change that follow a link's last green."""
    return list(takewhile(lambda phase: phase.state[link] not in GREEN, between[::-1]))[::-1]


def _following(phases: list[Phase], index: int) -> tuple[int, ...]:
    return phases[index].successors or ((index + 1) % len(phases),)


def _cycle_from(phases: list[Phase], index: int) -> Iterator[Phase]:
    for _ in phases:
        yield phases[index]
        index = _following(phases, index)[0]


def _planned_changes(phases: list[Phase], stages: Set[str]) -> dict[tuple[str, str], list[Phase]]:
    planned: dict[tuple[str, str], list[Phase]] = {}
    for index, start in enumerate(phases):
        for successor in _following(phases, index) if start.state in stages else ():
            cycle = list(_cycle_from(phases, successor))
            between = list(takewhile(lambda phase: phase.state not in stages, cycle))
            if len(between) < len(cycle):
                pair = start.state, cycle[len(between)].state
                planned[pair] = max(planned.get(pair, []), between, key=total_duration)
    return planned


def _longest_yellow(phases: list[Phase], link: int) -> float:
    return max(
        total_duration(list(takewhile(lambda phase: phase.state[link] in YELLOW, _cycle_from(phases, index))))
        for index in range(len(phases))
    )


def _all_red(start: str, between: list[Phase]) -> float:
    """The time from the last yellow until any link opens."""
    tail = list(takewhile(lambda phase: not has_yellow(phase.state), between[::-1]))[::-1]
    if len(tail) == len(between):
        tail = [phase for phase in tail if not greens(phase.state)]
    return total_duration(
        [phase for phase in tail if not gains(start, phase.state) and "u" not in phase.state]
    )


def _lead_in(start: str, between: list[Phase], end: str) -> list[Phase]:
    def opens(phase: Phase) -> bool:
        early = "u" in phase.state or bool(greens(phase.state) - greens(start))
        return early and not has_yellow(phase.state) and not gains(end, phase.state)

    return list(takewhile(opens, between[::-1]))[::-1]


def _walk_clearance(phases: list[Phase], crossing: int) -> float:
    """The time from the end of a walk until a link opens further than it does during any walk."""
    walks = [phase.state for phase in phases if phase.state[crossing] in GREEN]

    def spares_walkers(phase: Phase) -> bool:
        return phase.state[crossing] not in GREEN and any(not gains(walk, phase.state) for walk in walks)

    times = [
        total_duration(list(takewhile(spares_walkers, _cycle_from(phases, _following(phases, index)[0]))))
        for index, phase in enumerate(phases)
        if phase.state[crossing] in GREEN
    ]
    return min(max(times, default=0), LONGEST_WALK_CLEARANCE)
