"""One light as the queue model sees it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from traffic_morl.compiled import Flags, Floats, Ints, inner, kernel
from traffic_morl.traffic.sensors.lanes import Lanes
from traffic_morl.traffic.sensors.queues import Queues
from traffic_morl.traffic.signals.timetable import Timetable


class Playout(NamedTuple):
    """Room to play a light's future out in. Arrays by lane or place span the network."""

    busy: Ints  # [lane], numbers of lanes
    inside: Floats  # [lane], its turns that are in the junction now
    stuck_until: Floats  # [lane], for a first vehicle that is not using its green
    barred: Flags  # [stage], those that the look-ahead may not count on
    room_inside: Floats  # [lane], how many more of its turns can wait in the junction
    head: Ints  # [lane], the place of the first vehicle that has not left
    last_left: Floats  # [lane]
    departures: Floats  # [stage, place]
    served: Floats  # [extension]


class Junction(NamedTuple):
    rights: NDArray[np.int8]  # [stage, link]
    change: Floats  # [from, to]
    commitment: Floats  # [from, to]
    lingers: Floats  # [from, to]
    shown: int
    lanes: Ints  # those that have a vehicle
    lane_of: Ints  # [link]
    edge: Ints  # [lane]
    play: Playout


@kernel
def new_playout(stages: int, lanes: int, places: int, extensions: int) -> Playout:
    busy, head = np.empty(lanes, np.int64), np.empty(lanes, np.int64)
    inside, room_inside = np.zeros(lanes), np.empty(lanes)
    stuck_until, last_left = np.empty(lanes), np.empty(lanes)
    barred, departures, served = np.empty(stages, np.bool_), np.empty((stages, places)), np.empty(extensions)
    return Playout(busy, inside, stuck_until, barred, room_inside, head, last_left, departures, served)


@inner
def junction_of(
    light: int,
    shown: int,
    layout: Lanes,
    queues: Queues,
    timetable: Timetable,
    inside: Floats,
    play: Playout,
) -> Junction:
    count = 0
    for lane in range(layout.first[light], layout.first[light + 1]):
        play.busy[count] = lane
        count += queues.starts[lane + 1] > queues.starts[lane]
    for link in range(len(inside)):
        play.inside[layout.of_link[light, link]] += inside[link]
    return Junction(
        timetable.right_of_way[light, : timetable.stage_count[light]],
        timetable.change[light],
        timetable.commitment[light],
        timetable.lingers[light],
        shown,
        play.busy[:count],
        layout.of_link[light],
        layout.edge,
        play,
    )
