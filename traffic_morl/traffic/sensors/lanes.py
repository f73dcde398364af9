"""The layout of the approaches, as arrays for the queue model."""

from typing import NamedTuple

import numpy as np

from traffic_morl.compiled import Flags, Floats, Ints
from traffic_morl.traffic.network import Movement, Network

CAR_AND_GAP = 7.5  # metres
ROOMY = 4  # vehicles; before a lane that holds so many, drivers keep the junction clear


class Lanes(NamedTuple):
    """The lanes that end at a controlled stop line, numbered light by light."""

    first: Ints  # [light], and one more
    of_link: Ints  # [light, link]
    edge: Ints  # [lane]
    limit: Floats  # [lane]
    room: Floats  # [light, link], see `_room_to_turn`
    is_entry: Flags  # [lane], whether all who drive behind it are coming here


def number_lanes(network: Network, links: int) -> Lanes:
    first, of_link = [0], np.zeros((len(network.lights), links), np.int64)
    lanes: list[Movement] = []  # one from each lane
    for number, light in enumerate(network.lights):
        own: dict[str, int] = {}
        for movement in light.movements:
            if movement.lane not in own:
                own[movement.lane] = len(lanes)
                lanes.append(movement)
            of_link[number, movement.link] = own[movement.lane]
        first.append(len(lanes))
    edges = {lane.from_edge: number for number, lane in enumerate(lanes)}
    return Lanes(
        first=np.array(first),
        of_link=of_link,
        edge=np.array([edges[lane.from_edge] for lane in lanes], np.int64),
        limit=np.array([lane.speed for lane in lanes], float),
        room=_room_to_turn(network, links),
        is_entry=np.array([lane.from_edge in network.entries for lane in lanes], bool),
    )


def _room_to_turn(network: Network, links: int) -> Floats:
    """The vehicles that fit on a short lane from another light, as across a divided road.

    It is infinite but for turns that yield in one stage and are protected in another. Where one light
    has both ends of a lane, its stages already keep the two in step.
    """
    room = np.full((len(network.lights), links), np.inf)
    fed_by = {movement.to_edge: light.id for light in network.lights for movement in light.movements}
    for number, light in enumerate(network.lights):
        for turn in light.movements:
            fit, plan = turn.length // CAR_AND_GAP, light.plan
            is_short = fit < ROOMY and fed_by.get(turn.from_edge, light.id) != light.id
            if is_short and plan.gives_way(turn.link) and plan.protects(turn.link):
                room[number, turn.link] = fit
    return room
