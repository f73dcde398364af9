"""A light's stages, and a safe change between any two of them."""

from collections.abc import Set
from dataclasses import dataclass
from itertools import pairwise

from traffic_morl.traffic.settings import SignalSettings
from traffic_morl.traffic.signals.clearances import Clearances, read_clearances, time_until_green
from traffic_morl.traffic.signals.phases import (
    CLOSED,
    GIVING_WAY,
    GREEN,
    PRIORITY,
    RIGHT_OF_WAY,
    YIELDING,
    Phase,
    gains,
    greens,
    settled,
    total_duration,
)
from traffic_morl.traffic.signals.stages import find_stages

SHORTEST_GREEN = 5


@dataclass(frozen=True)
class Plan:
    stages: list[Phase]  # min_duration is the minimum green that is enforced
    clearances: Clearances
    changes: list[list[list[Phase]]]  # what is shown on the way from one stage to another
    first_stage: int
    takeover: list[Phase]  # what is shown on the way to the first stage
    phases: list[Phase]  # of the program that it was read from
    crossings: frozenset[int]  # the links that govern only people

    def gives_way(self, link: int) -> bool:
        """In any stage."""
        return any(stage.state[link] in GIVING_WAY for stage in self.stages)

    def protects(self, link: int) -> bool:
        return any(RIGHT_OF_WAY[stage.state[link]] == PRIORITY for stage in self.stages)


def build_plan(
    phases: list[Phase], crossings: Set[int], settings: SignalSettings, shown: str | None = None
) -> Plan:
    """`shown` is the state that traffic already faces when control begins, as it does after a saved state."""
    stages = [
        stage._replace(min_duration=settings.min_green or max(stage.min_duration, SHORTEST_GREEN))
        for stage in find_stages(phases, crossings)
    ]
    states = [stage.state for stage in stages]
    clearances = read_clearances(phases, set(states), crossings, settings)
    changes = [[_change(start, end, clearances) for end in states] for start in states]
    first_stage = states.index(shown) if shown in states else 0
    takeover = _takeover(shown, states[0], clearances) if shown and states and shown not in states else []
    return Plan(stages, clearances, changes, first_stage, takeover, phases, frozenset(crossings))


def _takeover(shown: str, first: str, clearances: Clearances) -> list[Phase]:
    """Nothing tells how far the change under way has got, so every clearance starts anew."""
    return [
        Phase(shown, max(clearances.yellow)),
        Phase(settled(shown), max(*clearances.intergreen, SHORTEST_GREEN)),
        *_change(settled(shown), first, clearances),
    ]


def _change(start: str, end: str, clearances: Clearances) -> list[Phase]:
    if start == end:
        return []
    if (start, end) in clearances.planned:
        return _without_needless_stops(start, clearances.planned[start, end], end)
    lead_in = clearances.lead_in.get(end, [])
    closing = _closing(start, end, clearances, lead_in)
    closed = settled(closing[-1].state) if closing else start

    def opened(early: str) -> str:
        pairs = zip(closed, early, strict=True)
        return "".join(new if RIGHT_OF_WAY[old] == CLOSED else old for old, new in pairs)

    return closing + [Phase(opened(phase.state), phase.duration) for phase in lead_in]


def _without_needless_stops(start: str, between: list[Phase], end: str) -> list[Phase]:
    """Keeps green the links that both stages serve, unless the plan stops them to let another link go."""
    if any(gains(start, phase.state) for phase in between):
        return between
    kept = (greens(start) & greens(end)) - gains(end, start)

    def state(phase: Phase) -> str:
        letters = enumerate(phase.state)
        return "".join(
            start[link] if link in kept and letter not in GREEN else letter for link, letter in letters
        )

    return [Phase(state(phase), phase.duration) for phase in between]


def _closing(start: str, end: str, clearances: Clearances, lead_in: list[Phase]) -> list[Phase]:
    """Ends each link as late as its own clearance allows."""
    before_green, before_stage = time_until_green(start, lead_in), total_duration(lead_in)
    needs = {
        link: max(
            clearances.clearing[link],
            clearances.until_green[link] - before_green,
            clearances.intergreen[link] - before_stage,
        )
        for link in gains(end, start)
    }
    length = round(max(needs.values(), default=0), 3)
    yellow_from = {link: round(length - need, 3) for link, need in needs.items()}
    red_from = {link: round(time + clearances.yellow[link], 3) for link, time in yellow_from.items()}

    def letter(link: int, time: float) -> str:
        if link not in needs or time < yellow_from[link]:
            return start[link]
        if end[link] in GREEN and link in clearances.yield_at_once:
            return end[link]  # it starts to yield while its foes are still held
        return "y" if time < red_from[link] and RIGHT_OF_WAY[start[link]] >= YIELDING else "r"

    moments = sorted({0, length, *yellow_from.values(), *red_from.values()})
    return [
        Phase("".join(letter(link, time) for link in range(len(start))), round(until - time, 3))
        for time, until in pairwise(moments)
    ]
