"""Stages in which turns that yield could wedge each other for good.

Only turns that another stage protects count, since for the others there is no safer choice.
"""

from traffic_morl.compiled import Floats
from traffic_morl.traffic.sensors.forecast import Junction
from traffic_morl.traffic.sensors.queues import Queues, inner
from traffic_morl.traffic.signals.phases import CLOSED, PRIORITY

ROOMY = 4.0  # vehicles; before a lane that holds so many, drivers keep the junction clear
COMING = 20.0  # seconds


@inner
def shuts_turns_in(junction: Junction, inside: Floats, stage: int) -> bool:
    """Turns from two roads wait inside the junction, and the cross traffic would close around them."""
    road = -1
    for link in range(len(inside)):
        if (
            inside[link]
            and not junction.rights[stage, link]
            and _could_be_protected(junction, junction.shown, link)
        ):
            own_road = junction.edge[junction.lane_of[link]]
            if road >= 0 and own_road != road:
                return True
            road = own_road
    return False


@inner
def backs_turns_up(junction: Junction, queues: Queues, room: Floats, inside: Floats, stage: int) -> bool:
    """Turns would wait for a gap on a lane that is too short for them, and stand in the junction before."""
    for lane in junction.lanes:
        if room[lane] < ROOMY:
            first = queues.starts[lane]
            waiting, yields = inside[queues.link[first]], False
            for place in range(first, queues.starts[lane + 1]):
                if queues.arrival[place] < COMING:
                    waiting += 1
                    yields |= _could_be_protected(junction, stage, queues.link[place])
            if yields and waiting > room[lane]:
                return True
    return False


@inner
def _could_be_protected(junction: Junction, stage: int, link: int) -> bool:
    """It yields in this stage, and another protects it."""
    is_protected = False
    for other in range(len(junction.rights)):
        is_protected |= junction.rights[other, link] == PRIORITY
    return is_protected and CLOSED < junction.rights[stage, link] < PRIORITY
