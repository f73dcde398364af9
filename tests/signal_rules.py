"""A judge of signal states that shares no code with the package.

A timeline is a list of (state, seconds). What was shown is held against the timeline of the plan's own cycle.
"""

from collections import defaultdict
from functools import cache
from itertools import combinations, groupby, pairwise
from math import inf

RANK = {"G": 3, "g": 2, "s": 1}
GREEN = 2
SLACK = 1e-6


def rank(letter):
    return RANK.get(letter, 0)


def violations(plan, shown, crossings=(), min_green=5):
    """Every way in which `shown` is less safe than `plan`, in words."""
    cycles = plan * 3

    @cache
    def allowed(a, a_rank, b, b_rank):
        return any(rank(state[a]) >= a_rank and rank(state[b]) >= b_rank for state, _ in plan)

    found = []
    for state in {state for state, _ in shown}:
        for (a, one), (b, other) in combinations(enumerate(state), 2):
            if rank(one) and rank(other) and not allowed(a, rank(one), b, rank(other)):
                found.append(f"{state}: links {a} and {b} conflict")

    links = range(len(plan[0][0]))
    yellow = {link: min(_yellows(cycles, link), default=0) for link in links}
    for link in links:
        if link not in crossings:
            yellow[link] = yellow[link] or max(yellow.values()) or 3
        found += [f"link {link}: {t} s yellow" for t in _yellows(shown, link) if t < yellow[link] - SLACK]
        shortest = min([min_green, *_greens(cycles, link)])
        found += [f"link {link}: {t} s green" for t in _greens(shown, link) if t < shortest - SLACK]

    all_red, planned, cleared = _all_red(cycles), _gaps(cycles), _time_to_clear(cycles)
    for (a, a_rank, b, b_rank), gap in _gaps(shown).items():
        needed = max(cleared.get(a, 0), 0 if a in crossings else yellow[a] + all_red)
        needed = min(needed, planned.get((a, a_rank, b, b_rank), inf))
        if gap < needed - SLACK and not allowed(a, a_rank, b, b_rank):
            found.append(f"link {b} opened {gap} s after link {a}, not {needed} s")
    return found


def runs(timeline, key=lambda state: state):
    return [(value, sum(t for _, t in run)) for value, run in groupby(timeline, lambda item: key(item[0]))]


def _colours(timeline, link):
    return runs(timeline, lambda state: {"g": "G", "Y": "y"}.get(state[link], state[link]))


def _yellows(timeline, link):
    """The yellow after each green, 0 where there is none."""
    colours = _colours(timeline, link)
    if colours[-1][0] == "y":  # cut short by the end of the record
        colours.pop()
    return [time if after == "y" else 0 for (before, _), (after, time) in pairwise(colours) if before == "G"]


def _greens(timeline, link):
    return [time for colour, time in _colours(timeline, link)[1:-1] if colour == "G"]


def _all_red(timeline):
    kinds = runs(timeline, lambda state: "y" if "y" in state else "r" if set(state) == {"r"} else "")
    pairs = pairwise(kinds)
    return max((time for (before, _), (after, time) in pairs if (before, after) == ("y", "r")), default=0)


def _switches(timeline):
    """Time, the new state's length, the links that lose right of way, and those that gain it."""
    time, merged = 0, runs(timeline)
    for (old, lasted), (new, lasts) in pairwise(merged):
        time += lasted
        ranks = list(enumerate(zip(map(rank, old), map(rank, new), strict=True)))
        losing = [(link, before) for link, (before, after) in ranks if after < before and before >= GREEN]
        gaining = [(link, after) for link, (before, after) in ranks if after > before]
        yield time, lasts, losing, gaining


def _gaps(timeline):
    """The shortest time from one link's losing a right of way to another's gaining one."""
    lost, gaps = {}, defaultdict(lambda: inf)
    for time, _, losing, gaining in _switches(timeline):
        lost |= dict.fromkeys(losing, time)
        for b, b_rank in gaining:
            for (a, a_rank), since in lost.items():
                if a != b:
                    gaps[a, a_rank, b, b_rank] = min(gaps[a, a_rank, b, b_rank], time - since)
    return gaps


def _time_to_clear(timeline):
    """Per link, the shortest time from the end of its green until anything opens or the plan rests."""
    pending, times = {}, {}
    for time, lasts, losing, gaining in _switches(timeline):
        pending |= {link: time for link, _ in losing}
        if gaining or lasts >= 10:
            times |= {link: min(times.get(link, inf), time - since) for link, since in pending.items()}
            pending = {}
    return times
