"""Sorting the vehicles that approach each light into one queue per lane."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from traffic_morl.compiled import Flags, Floats, Ints, inner, kernel
from traffic_morl.traffic.sensors.lanes import CAR_AND_GAP, Lanes
from traffic_morl.traffic.sensors.readings import (
    DISTANCE,
    LIGHT,
    LINK,
    NEXT_DISTANCE,
    NEXT_LIGHT,
    NEXT_LINK,
    QUEUEING,
    SPEED,
    STANDING,
)

LONGEST_QUEUE = 20  # vehicles that `stage_and_queues` counts
ACCELERATION = 2.0  # m/s²
CRUISING = 0.78  # of the speed limit: few vehicles reach it on the way to a junction
HELD_UPSTREAM = 10.0  # seconds, for a vehicle that has a red to pass before it comes here

# Long queues go first, as they block other lanes and junctions. A vehicle weighs one, and more by up to:
FULL_LANE = 1.15  # as its lane fills
SPILLBACK = 2.1  # as its queue grows
FULL_BLOCK = 4.0  # in place of that, as its queue fills a short block behind another light
LONG_ENTRY = SPILLBACK  # in place of both on an entry; see `_weights_for_length`
FULL_LANE_VEHICLES = 20.0
SPILLS_BETWEEN = 45.0, 105.0  # metres
FILLS_BETWEEN = 0.4, 0.9  # shares of the block
SHORT_BLOCK = SPILLS_BETWEEN[1]  # so that it is full before its queue weighs the most for spilling back
JUNCTION_WIDTH = 20.0  # metres of the way between two stop lines in which nobody should queue
NO_ROOM = 0.5  # the share of its weight that a vehicle loses when its next queue reaches back to here


class Queues(NamedTuple):
    """A vehicle is in the queue of its next stop line, and of the one after if that is in range too."""

    starts: Ints  # [lane], and one more; the other arrays go by place, nearest vehicle first
    vehicle: Ints  # its row in the readings
    link: Ints
    arrival: Floats  # when it would reach the stop line with nothing in its way
    weight: Floats
    is_held: Flags  # by a red at the light before
    turns_on_short_lane: Flags  # at the next light


@kernel
def standing_links(table: Floats, pedestrians: Floats) -> Flags:
    standing = np.zeros(pedestrians.shape, np.bool_)
    for light in range(len(standing)):
        for link in range(len(standing[light])):
            standing[light, link] = pedestrians[light, link] > 0
    for row in table:
        if row[LIGHT] >= 0 and row[SPEED] < STANDING:
            standing[int(row[LIGHT]), int(row[LINK])] = True
    return standing


@kernel
def stage_and_queues(table: Floats, rights: NDArray[np.int8], shown: Ints) -> Floats:
    """Per light: the stage shown, then for each stage the queueing vehicles that it gives a green."""
    seen = np.zeros((len(rights), 1 + rights.shape[1]))
    for light in range(len(shown)):
        seen[light, 0] = shown[light]
    for row in table:
        if row[LIGHT] >= 0 and row[SPEED] < QUEUEING:
            light, link = int(row[LIGHT]), int(row[LINK])
            for stage in range(rights.shape[1]):
                if rights[light, stage, link] and seen[light, 1 + stage] < LONGEST_QUEUE:
                    seen[light, 1 + stage] += 1
    return seen


@kernel
def build_queues(table: Floats, lanes: Lanes, rights: NDArray[np.int8], stage: Ints, reach: float) -> Queues:
    starts, entries = _sort_into_lanes(table, lanes, reach)
    size = len(entries)
    flags = np.zeros(size, np.bool_), np.zeros(size, np.bool_)
    queues = Queues(starts, entries, np.empty(size, np.int64), np.empty(size), np.empty(size), *flags)
    tails, blocks = _tails_and_blocks(table, lanes)
    for_length = _weights_for_length(tails, blocks, lanes)
    for lane in range(len(tails)):
        lane_weight = 1 + FULL_LANE * min((starts[lane + 1] - starts[lane]) / FULL_LANE_VEHICLES, 1.0)
        lane_weight += for_length[lane]
        for place in range(starts[lane], starts[lane + 1]):
            vehicle, shift = entries[place] // 2, entries[place] % 2 * NEXT_LIGHT
            row = table[vehicle]
            arrival = time_to_cover(row[DISTANCE + shift], row[SPEED], CRUISING * lanes.limit[lane])
            weight = lane_weight
            first, second = int(row[LIGHT]), int(row[NEXT_LIGHT])
            if shift and first >= 0 and not rights[first, stage[first], int(row[LINK])]:
                arrival += HELD_UPSTREAM
                queues.is_held[place] = True
            if not shift and second >= 0:
                tail = tails[lanes.of_link[second, int(row[NEXT_LINK])]]
                weight *= 1 - NO_ROOM * min(tail / max(row[NEXT_DISTANCE] - row[DISTANCE], 1.0), 1.0)
                queues.turns_on_short_lane[place] = lanes.room[second, int(row[NEXT_LINK])] < np.inf
            queues.vehicle[place], queues.link[place] = vehicle, row[LINK + shift]
            queues.arrival[place], queues.weight[place] = arrival, weight
    return queues


@kernel
def _tails_and_blocks(table: Floats, lanes: Lanes) -> tuple[Floats, Floats]:
    """How far back each lane's queue reaches, and how far it can before it blocks the light before.

    The second is known from vehicles that will pass both stop lines, and is infinite but for a short block.
    """
    tails, blocks = np.zeros(len(lanes.edge)), np.full(len(lanes.edge), np.inf)
    for row in table:
        if row[LIGHT] >= 0 and row[SPEED] < QUEUEING:
            lane = lanes.of_link[int(row[LIGHT]), int(row[LINK])]
            tails[lane] = max(tails[lane], row[DISTANCE])
        if row[LIGHT] >= 0 and row[NEXT_LIGHT] >= 0:
            lane = lanes.of_link[int(row[NEXT_LIGHT]), int(row[NEXT_LINK])]
            block = max(row[NEXT_DISTANCE] - row[DISTANCE] - JUNCTION_WIDTH, CAR_AND_GAP)
            if block <= SHORT_BLOCK:
                blocks[lane] = min(blocks[lane], block)
    return tails, blocks


@kernel
def _weights_for_length(tails: Floats, blocks: Floats, lanes: Lanes) -> Floats:
    """A queue on an entry blocks nobody, so its length counts only while no other's at its light does.

    If it never counted, a narrow entry would lose its green to any wide road, and its queue keep growing.
    """
    weights = np.zeros(len(tails))
    for light in range(len(lanes.first) - 1):
        own, is_spilling = range(lanes.first[light], lanes.first[light + 1]), False
        for lane in own:
            if not lanes.is_entry[lane]:
                weights[lane] = max(
                    SPILLBACK * _ramp(tails[lane], SPILLS_BETWEEN),
                    FULL_BLOCK * _ramp(tails[lane] / blocks[lane], FILLS_BETWEEN),
                )
                is_spilling |= weights[lane] > 0
        for lane in own:
            if lanes.is_entry[lane] and not is_spilling:
                weights[lane] = LONG_ENTRY * _ramp(tails[lane], SPILLS_BETWEEN)
    return weights


@inner
def _ramp(value: float, between: tuple[float, float]) -> float:
    low, high = between
    return min(max((value - low) / (high - low), 0.0), 1.0)


@kernel
def _sort_into_lanes(table: Floats, lanes: Lanes, reach: float) -> tuple[Ints, Ints]:
    """An entry is a row of the table times two, plus one if the lane is at the vehicle's second stop line."""
    lane_of = np.empty(2 * len(table), np.int64)
    starts = np.zeros(len(lanes.edge) + 1, np.int64)
    for entry in range(len(lane_of)):
        row, shift = table[entry // 2], entry % 2 * NEXT_LIGHT
        is_seen = row[LIGHT + shift] >= 0 and (shift == 0 or row[DISTANCE + shift] <= reach)
        lane_of[entry] = lanes.of_link[int(row[LIGHT + shift]), int(row[LINK + shift])] if is_seen else -1
        starts[lane_of[entry] + 1] += is_seen
    ends = np.empty(len(lanes.edge), np.int64)
    for lane in range(len(ends)):
        ends[lane] = starts[lane]
        starts[lane + 1] += starts[lane]
    entries = np.empty(starts[-1], np.int64)
    for entry in range(len(lane_of)):
        lane = lane_of[entry]
        if lane >= 0:
            place = ends[lane]
            while place > starts[lane] and _distance(table, entries[place - 1]) > _distance(table, entry):
                entries[place] = entries[place - 1]
                place -= 1
            entries[place] = entry
            ends[lane] += 1
    return starts, entries


@inner
def _distance(table: Floats, entry: int) -> float:
    return table[entry // 2, DISTANCE + entry % 2 * NEXT_LIGHT]


@inner
def time_to_cover(distance: float, speed: float, limit: float) -> float:
    limit = max(limit, speed, STANDING)
    speeding_up = (limit - speed) / ACCELERATION
    covered = (speed + limit) / 2 * speeding_up
    if distance < covered:
        return (math.sqrt(speed**2 + 2 * ACCELERATION * max(distance, 0.0)) - speed) / ACCELERATION
    return speeding_up + (distance - covered) / limit
