"""The order in which a plan shows its phases."""

from collections.abc import Callable, Iterator, Set
from itertools import takewhile

from traffic_morl.traffic.signals.phases import GREEN, Phase, total_duration

Changes = dict[tuple[str, str], list[Phase]]


def following(phases: list[Phase], index: int) -> tuple[int, ...]:
    return phases[index].successors or ((index + 1) % len(phases),)


def runs_from(phases: list[Phase], first: int, goes_on: Callable[[Phase], bool]) -> Iterator[list[int]]:
    """The slowest ways through the plan, each up to and including the phase at which `goes_on` fails."""
    ways, slowest = [([first], 0.0)], dict[int, float]()
    while ways:
        way, time = ways.pop()
        last = way[-1]
        if not goes_on(phases[last]):
            yield way
        elif time > slowest.get(last, -1) and last not in way[:-1]:
            slowest[last] = time
            ways += (([*way, index], time + phases[last].duration) for index in following(phases, last))


def longest_run(phases: list[Phase], first: int, goes_on: Callable[[Phase], bool]) -> float:
    runs = runs_from(phases, first, goes_on)
    return max((total_duration([phases[index] for index in run[:-1]]) for run in runs), default=0)


def planned_changes(phases: list[Phase], stages: Set[str]) -> Changes:
    """The phases between each two stages that follow one another; the longest of several ways."""
    planned: Changes = {}
    for index, start in enumerate(phases):
        for successor in following(phases, index) if start.state in stages else ():
            for run in runs_from(phases, successor, lambda phase: phase.state not in stages):
                *between, end = (phases[number] for number in run)
                between = [Phase(phase.state, max(phase.duration, phase.min_duration)) for phase in between]
                pair = start.state, end.state
                planned[pair] = max(planned.get(pair, []), between, key=total_duration)
    return planned


def last_while(between: list[Phase], holds: Callable[[Phase], bool]) -> list[Phase]:
    return list(takewhile(holds, between[::-1]))[::-1]


def after_green(between: list[Phase], link: int) -> list[Phase]:
    """The phases of a change that follow a link's last green."""
    return last_while(between, lambda phase: phase.state[link] not in GREEN)
