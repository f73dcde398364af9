"""Holding the red until those who were let into the junction are out of the way.

A plan's clearance is made for traffic at speed. A turn that yields waits inside the junction and pulls away
only when the yellow ends, and a controller changes stages far more often than the plan does.
"""

from functools import lru_cache

from traffic_morl.traffic.signals.phases import CLOSED, GIVING_WAY, RIGHT_OF_WAY, gains, has_yellow

LONGEST_HOLD = 5  # seconds in one change, so that a blocked junction cannot stop the light


def may_hold(start: str) -> bool:
    return any(letter in GIVING_WAY for letter in start)


@lru_cache(maxsize=4096)
def links_to_clear(start: str, shown: str, due: str) -> tuple[int, ...]:
    """The links that must be clear before `due` follows `shown`, in a change from the stage `start`."""
    opens = "u" in due or gains(shown, due)
    if not opens or "u" in shown or has_yellow(due):
        return ()
    return tuple(
        link
        for link, letter in enumerate(start)
        if letter in GIVING_WAY and RIGHT_OF_WAY[due[link]] == CLOSED
    )
