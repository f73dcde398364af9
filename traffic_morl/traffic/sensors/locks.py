"""Stages in which vehicles could wedge each other for good.

A turn counts only if another stage protects it, since for the others there is no safer choice.
"""

import numpy as np

from traffic_morl.compiled import Floats, inner
from traffic_morl.traffic.sensors.junction import Junction
from traffic_morl.traffic.sensors.queues import Queues
from traffic_morl.traffic.signals.phases import CLOSED, PRIORITY

# Seconds from the stop line within which a turn counts:
BACKS_UP_WITHIN = 20.0  # on this light's short lane
RELEASED_WITHIN = 10.0  # on its way to the next light's


@inner
def shuts_turns_in(junction: Junction, inside: Floats, stage: int) -> bool:
    """Turns from two roads wait inside the junction, and the cross traffic would close around them."""
    road = -1
    for link in range(len(inside)):
        if inside[link] and not junction.rights[stage, link] and _could_be_protected(junction, link):
            own_road = junction.edge[junction.lane_of[link]]
            if road >= 0 and own_road != road:
                return True
            road = own_road
    return False


@inner
def strands_vehicle(junction: Junction, inside: Floats, stage: int) -> bool:
    """A vehicle with priority is held up inside the junction, and the stage shuts the lane it came from."""
    for link in range(len(inside)):
        if inside[link] and not _ever_yields(junction, link):
            lane, is_open = junction.lane_of[link], False
            for other in range(len(inside)):
                is_open |= junction.lane_of[other] == lane and junction.rights[stage, other] != CLOSED
            if not is_open:
                return True
    return False


@inner
def interlocks_turns(junction: Junction, queues: Queues, room: Floats, inside: Floats, stage: int) -> bool:
    """Across a divided road, turns would back up on both short lanes, each into the path of the other."""
    return _backs_turns_up(junction, queues, room, inside, stage) and _feeds_short_lane(
        junction, queues, stage
    )


@inner
def _backs_turns_up(junction: Junction, queues: Queues, room: Floats, inside: Floats, stage: int) -> bool:
    for lane in junction.lanes:
        first = queues.starts[lane]
        waiting, least_room = inside[queues.link[first]], np.inf
        for place in range(first, queues.starts[lane + 1]):
            link = queues.link[place]
            if queues.arrival[place] < BACKS_UP_WITHIN and not queues.is_held[place]:
                waiting += 1
                if junction.rights[stage, link] != PRIORITY:
                    least_room = min(least_room, room[link])
        if waiting > least_room:
            return True
    return False


@inner
def _feeds_short_lane(junction: Junction, queues: Queues, stage: int) -> bool:
    for lane in junction.lanes:
        for place in range(queues.starts[lane], queues.starts[lane + 1]):
            if not junction.rights[stage, queues.link[place]]:
                break
            if queues.turns_on_short_lane[place] and queues.arrival[place] < RELEASED_WITHIN:
                return True
    return False


@inner
def _ever_yields(junction: Junction, link: int) -> bool:
    yields = False
    for stage in range(len(junction.rights)):
        yields |= _yields(junction, stage, link)
    return yields


@inner
def _yields(junction: Junction, stage: int, link: int) -> bool:
    return CLOSED < junction.rights[stage, link] < PRIORITY


@inner
def _could_be_protected(junction: Junction, link: int) -> bool:
    """It yields now, and another stage protects it."""
    is_protected = False
    for other in range(len(junction.rights)):
        is_protected |= junction.rights[other, link] == PRIORITY
    return is_protected and _yields(junction, junction.shown, link)
