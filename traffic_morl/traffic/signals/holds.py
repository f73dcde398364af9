"""Holding the red until those who were let into the junction are out of the way.

A plan's clearance is made for traffic at speed. A turn that yields waits inside the junction and pulls away
only when the yellow ends, a walker may step off in the last second of the walk, and a controller changes
stages far more often than the plan does.
"""

from functools import lru_cache

from traffic_morl.traffic.signals.phases import CLOSED, GIVING_WAY, GREEN, RIGHT_OF_WAY, gains, has_yellow

LONGEST_HOLD = 5  # seconds in one change, so that a blocked junction cannot stop the light


def slow_links(start: str, crossings: frozenset[int]) -> list[int]:
    """Those on which somebody may outlast the clearance after the stage `start`."""
    letters = enumerate(start)
    return [link for link, letter in letters if letter in (GREEN if link in crossings else GIVING_WAY)]


@lru_cache(maxsize=4096)
def links_to_clear(start: str, shown: str, due: str, crossings: frozenset[int]) -> tuple[int, ...]:
    """The links that must be clear before `due` follows `shown`, in a change from the stage `start`."""
    opens = "u" in due or gains(shown, due)
    if not opens or "u" in shown or has_yellow(due):
        return ()
    return tuple(link for link in slow_links(start, crossings) if RIGHT_OF_WAY[due[link]] == CLOSED)
