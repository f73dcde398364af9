"""Sorting the vehicles that approach each light into one queue per lane."""

import math

import numpy as np

from traffic_morl.compiled import Flags, Floats, Ints, kernel
from traffic_morl.traffic.sensors.readings import (
    DISTANCE,
    LIGHT,
    LINK,
    NEXT_LIGHT,
    SPEED,
    STANDING,
)

ACCELERATION = 2.0  # m/s²


@kernel
def standing_links(table: Floats, pedestrians: Floats) -> Flags:
    standing = np.zeros(pedestrians.shape, np.bool_)
    for light in range(len(standing)):
        for link in range(standing.shape[1]):
            standing[light, link] = pedestrians[light, link] > 0
    for row in table:
        if row[LIGHT] >= 0 and row[SPEED] < STANDING:
            standing[int(row[LIGHT]), int(row[LINK])] = True
    return standing


@kernel
def sort_into_lanes(table: Floats, lane_of: Ints, lanes: int, reach: float) -> tuple[Ints, Ints]:
    """Where each lane's queue starts, and the queues, nearest vehicle first.

    An entry is a row of the table times two, plus one if the lane is at the vehicle's second stop line.
    """
    lane = np.empty(2 * len(table), np.int64)
    starts = np.zeros(lanes + 1, np.int64)
    for entry in range(len(lane)):
        row, shift = table[entry // 2], entry % 2 * NEXT_LIGHT
        is_seen = row[LIGHT + shift] >= 0 and (shift == 0 or row[DISTANCE + shift] <= reach)
        lane[entry] = lane_of[int(row[LIGHT + shift]), int(row[LINK + shift])] if is_seen else -1
        starts[lane[entry] + 1] += is_seen
    ends = np.empty(lanes, np.int64)
    for index in range(lanes):
        ends[index] = starts[index]
        starts[index + 1] += starts[index]
    queues = np.empty(starts[lanes], np.int64)
    for entry in range(len(lane)):
        if lane[entry] >= 0:
            place = ends[lane[entry]]
            while place > starts[lane[entry]] and _distance(table, queues[place - 1]) > _distance(
                table, entry
            ):
                queues[place] = queues[place - 1]
                place -= 1
            queues[place] = entry
            ends[lane[entry]] += 1
    return starts, queues


@kernel
def _distance(table: Floats, entry: int) -> float:
    return table[entry // 2, DISTANCE + entry % 2 * NEXT_LIGHT]


@kernel
def time_to_cover(distance: float, speed: float, limit: float) -> float:
    limit = max(limit, speed)
    speeding_up = (limit - speed) / ACCELERATION
    covered = (speed + limit) / 2 * speeding_up
    if distance < covered:
        return (math.sqrt(speed**2 + 2 * ACCELERATION * max(distance, 0.0)) - speed) / ACCELERATION
    return speeding_up + (distance - covered) / limit
