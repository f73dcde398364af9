"""The times that a plan gives each link between its green and that of others."""

from collections.abc import Set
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
from traffic_morl.traffic.signals.sequence import (
    Changes,
    after_green,
    following,
    last_while,
    longest_run,
    planned_changes,
)
from traffic_morl.traffic.signals.stages import LONGEST_WALK_CLEARANCE

DEFAULT_YELLOW = 3  # for a plan that has none


@dataclass(frozen=True)
class Clearances:
    yellow: list[float]  # per link; 0 for a crossing that goes straight to red
    clearing: list[float]  # per link, from the end of its green until anything opens
    until_green: list[float]  # the same, but not counting red with yellow as open
    intergreen: list[float]  # per link, from the end of its green to the next stage
    all_red: float
    yield_at_once: Set[int]  # links that go from protected to permitted without a yellow
    lead_in: dict[str, list[Phase]]  # per stage: red with yellow, or an early green for some links
    planned: Changes  # those of the plan's own changes that can be shown as they are


def read_clearances(
    phases: list[Phase], stages: Set[str], crossings: Set[int], settings: SignalSettings
) -> Clearances:
    planned = planned_changes(phases, stages)
    links = range(len(phases[0].state))
    own_yellow = [_longest_yellow(phases, link) for link in links]
    usual_yellow = settings.yellow or max(own_yellow) or DEFAULT_YELLOW
    yellow = [
        own if link in crossings else settings.yellow or own or usual_yellow
        for link, own in enumerate(own_yellow)
    ]
    all_red = _all_red(planned, crossings) if settings.all_red is None else settings.all_red
    walks = {link: _walk_clearance(phases, link) or usual_yellow + all_red for link in crossings}

    clearing = [max(walks[link], yellow[link]) if link in walks else yellow[link] + all_red for link in links]
    until_green, intergreen = clearing[:], clearing[:]
    lead_in: dict[str, list[Phase]] = {}
    for (start, end), between in planned.items():
        lead_in[end] = max(lead_in.get(end, []), _lead_in(start, between, end, crossings), key=total_duration)
        for link in gains(end, start):
            ending = after_green(between, link)
            if link in crossings:
                intergreen[link] = max(intergreen[link], total_duration(ending))
                # Walkers keep their start on the vehicles' yellow, also where an all-red is added to that.
                before_yellow = list(takewhile(lambda phase: not has_yellow(phase.state), ending))
                if before_yellow != ending:
                    clearing[link] = max(
                        clearing[link], total_duration(before_yellow) + usual_yellow + all_red
                    )
            elif settings.all_red is None:
                added = yellow[link] - own_yellow[link]
                clearing[link] = max(clearing[link], added + _time_until_opening(start, ending))
                until_green[link] = max(until_green[link], added + time_until_green(start, ending))
                intergreen[link] = max(intergreen[link], added + total_duration(ending))
    intergreen = list(map(max, intergreen, clearing))

    if settings.yellow is not None or settings.all_red is not None:
        return Clearances(yellow, clearing, until_green, intergreen, all_red, set(links), lead_in, {})
    complete = {pair: between for pair, between in planned.items() if _is_complete(*pair, between, walks)}
    return Clearances(
        yellow, clearing, until_green, intergreen, all_red, _yield_at_once(phases), lead_in, complete
    )


def _is_complete(start: str, end: str, between: list[Phase], walks: dict[int, float]) -> bool:
    """Whether the plan's own change ends every green with a yellow, or with time to finish walking."""
    for link in greens(start) - greens(end):
        ending = after_green(between, link)
        if link in walks:
            if total_duration(ending) < walks[link]:
                return False
        elif not ending or ending[0].state[link] not in YELLOW:
            return False
    return True


def _longest_yellow(phases: list[Phase], link: int) -> float:
    return max(longest_run(phases, first, lambda p: p.state[link] in YELLOW) for first in range(len(phases)))


def _all_red(planned: Changes, crossings: Set[int]) -> float:
    """The longest time from the last yellow of a change until any link opens."""
    times = [0.0]
    for (start, _), between in planned.items():
        if greens(start) - crossings:
            tail = last_while(between, lambda phase: not has_yellow(phase.state))
            if tail == between:
                tail = [phase for phase in tail if not greens(phase.state)]
            times.append(_time_until_opening(start, tail))
    return max(times)


def _time_until_opening(start: str, phases: list[Phase]) -> float:
    return time_until_green(start, list(takewhile(lambda phase: "u" not in phase.state, phases)))


def time_until_green(start: str, phases: list[Phase]) -> float:
    return total_duration(list(takewhile(lambda phase: not gains(start, phase.state), phases)))


def _lead_in(start: str, between: list[Phase], end: str, crossings: Set[int]) -> list[Phase]:
    def opens(phase: Phase) -> bool:
        early = "u" in phase.state or bool(greens(phase.state) - greens(start))
        return early and not has_yellow(phase.state) and not gains(end, phase.state)

    def from_red(state: str, later: list[Phase]) -> str:
        # What was merely still green here has no claim to an early start, unless it is one for walkers.
        held, still_green = "u" if "u" in state else "r", greens(start) & greens(state)
        if (greens(state) - still_green) & crossings:
            still_green -= crossings
        letters = [held if link in still_green else letter for link, letter in enumerate(state)]
        for link in {link for phase in later for link in greens(state) - greens(phase.state)}:
            letters[link] = "r"  # only the end of this green would be shown
        return "".join(letters)

    opening = last_while(between, opens)
    return [Phase(from_red(one.state, opening[index:]), one.duration) for index, one in enumerate(opening)]


def _yield_at_once(phases: list[Phase]) -> set[int]:
    return {
        link
        for index, phase in enumerate(phases)
        for successor in following(phases, index)
        for link in gains(phases[successor].state, phase.state) & greens(phases[successor].state)
    }


def _walk_clearance(phases: list[Phase], crossing: int) -> float:
    """The time from the end of a walk until a link opens further than it does during any walk."""
    walks = [index for index, phase in enumerate(phases) if phase.state[crossing] in GREEN]

    def spares_walkers(phase: Phase) -> bool:
        is_harmless = any(not gains(phases[walk].state, phase.state) for walk in walks)
        return is_harmless and phase.state[crossing] not in GREEN

    times = [
        longest_run(phases, first, spares_walkers) for walk in walks for first in following(phases, walk)
    ]
    return min(max(times, default=0), LONGEST_WALK_CLEARANCE)
