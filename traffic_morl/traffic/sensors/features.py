"""What choosing each stage would mean, in numbers that a linear value function can weigh."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from traffic_morl.compiled import Floats, Ints, kernel
from traffic_morl.traffic.sensors.queues import sort_into_lanes, time_to_cover
from traffic_morl.traffic.sensors.readings import *  # noqa: F403

FEATURES = (
    "advantage",
    "outlook",
    "now_g",
    "now_y",
    "lost_now",
    "keeps",
    "queue",
    "moving",
    "waiting",
    "n",
    "halted",
    "squares",
    "bus",
    "bus_n",
    "walk",
    "walk_n",
)
PARAMS = np.array([30.0, 2.0, 4.0, 1.5, 4, 1.0, 0, 0, 0, 0, 0, 0])
TAU, HEADWAY, YIELD, STARTUP, DEPTH, SECOND = range(6)
NEVER = 1e6


class Layout(NamedTuple):
    first_lane: Ints
    lane_of: Ints
    limit: Floats


@kernel
def _serve(cars, starts, lanes, rights, shown, stage, start, opens, until, head, last, times, P):  # type: ignore
    # cars columns: link, arrival, weight, standing
    for k in range(len(lanes)):
        previous = last[k]
        index = head[k]
        while index < starts[lanes[k] + 1]:
            link = int(cars[index, 0])
            right = rights[stage, link]
            if right == 0:
                break
            ready = start if rights[shown, link] > 0 else opens + P[STARTUP]
            gap = P[HEADWAY] if right == 3 else P[YIELD]
            time = max(cars[index, 1], ready, previous + gap)
            if right < 3:
                time = max(time, max(cars[index, 1], ready) + P[YIELD] - P[HEADWAY])
            if time > until:
                break
            times[index] = previous = time
            index += 1
        if index < starts[lanes[k] + 1]:
            times[index] = NEVER


@kernel
def _commit(cars, starts, lanes, until, head, last, times, P):  # type: ignore
    gain = 0.0
    for k in range(len(lanes)):
        while head[k] < starts[lanes[k] + 1] and times[head[k]] <= until:
            last[k] = times[head[k]]
            gain += cars[head[k], 2] * math.exp(-last[k] / P[TAU])
            head[k] += 1
    return gain


@kernel
def _rollout(cars, starts, lanes, rights, change, commitment, shown, now, head, last, times, gains, P):  # type: ignore
    total = 0.0
    interval = commitment[0, 0]
    while now < P[DEPTH] * 20:
        best, best_rate, best_length = -1, 0.0, 0.0
        for stage in range(len(rights)):
            shortest = commitment[shown, stage]
            _serve(
                cars,
                starts,
                lanes,
                rights,
                shown,
                stage,
                now,
                now + change[shown, stage],
                now + shortest + 40,
                head,
                last,
                times,
                P,
            )
            slots = 0
            for k in range(len(lanes)):
                index = head[k]
                while index < starts[lanes[k] + 1] and times[index] < NEVER:
                    slot = max(0, math.ceil((times[index] - now - shortest) / interval))
                    while slots <= slot:
                        gains[slots] = 0
                        slots += 1
                    gains[slot] += cars[index, 2]
                    index += 1
            gain = 0.0
            for slot in range(slots):
                gain += gains[slot]
                length = shortest + slot * interval
                rate = gain / (length + (0 if stage == shown else P[6]))
                if rate > best_rate:
                    best, best_rate, best_length = stage, rate, length
        if best < 0:
            break
        _serve(
            cars,
            starts,
            lanes,
            rights,
            shown,
            best,
            now,
            now + change[shown, best],
            now + best_length,
            head,
            last,
            times,
            P,
        )
        now += best_length
        total += _commit(cars, starts, lanes, now, head, last, times, P)
        shown = best
    return total


@kernel
def describe_stages(
    table: Floats,
    pedestrians: Floats,
    first_lane: Ints,
    lane_of: Ints,
    limit: Floats,
    stage_count: Ints,
    right_of_way: NDArray[np.int8],
    change: Floats,
    commitment: Floats,
    stage: Ints,
    green_in: Floats,
    allowed: NDArray[np.int8],
    reach: float,
    P: Floats,
) -> Floats:
    starts, queues = sort_into_lanes(table, lane_of, first_lane[-1], reach)
    rows = np.zeros((len(stage), right_of_way.shape[1], len(FEATURES) + right_of_way.shape[1]))
    cars, times, gains = np.empty((len(queues), 4)), np.empty(len(queues)), np.empty(512)
    heads, lasts, busy = (
        np.empty(first_lane[-1], np.int64),
        np.empty(first_lane[-1]),
        np.empty(first_lane[-1], np.int64),
    )
    for light in range(len(stage)):
        rights, shown = right_of_way[light, : stage_count[light]], stage[light]
        count, ideal, halted, squares, total, buses = 0, 0.0, 0.0, 0.0, 0.0, 0.0
        for lane in range(first_lane[light], first_lane[light + 1]):
            if starts[lane + 1] > starts[lane]:
                busy[count] = lane
                count += 1
                squares += (starts[lane + 1] - starts[lane]) ** 2 / 10
            for index in range(starts[lane], starts[lane + 1]):
                row, shift = table[queues[index] // 2], queues[index] % 2 * NEXT_LIGHT
                link = int(row[LINK + shift])
                cars[index, 0] = link
                cars[index, 1] = time_to_cover(row[DISTANCE + shift], row[SPEED], limit[light, link])
                cars[index, 2] = 1.0
                if shift:
                    cars[index, 2] = P[SECOND]
                    first = int(row[LIGHT])
                    if first >= 0 and right_of_way[first, stage[first], int(row[LINK])] == 0:
                        cars[index, 1] += P[7] + 10
                if rights[shown, link] > 0:
                    cars[index, 1] = max(cars[index, 1], green_in[light])
                ideal += cars[index, 2] * math.exp(-cars[index, 1] / P[TAU])
                halted += row[SPEED] < 2
                buses += row[IS_BUS]
                total += 1
                for option in range(len(rights)):
                    if rights[option, link] > 0:
                        rows[light, option, 6 if row[SPEED] < 2 else 7] += 1
                        rows[light, option, 8] += row[WAITING] / 30
                        rows[light, option, 12] += row[IS_BUS]
        lanes, head, last = busy[:count], heads[:count], lasts[:count]
        best = -NEVER
        for option in range(len(rights)):
            out = rows[light, option]
            out[5], out[9], out[10], out[11], out[13], out[len(FEATURES) + option] = (
                option == shown,
                total,
                halted,
                squares,
                buses,
                1,
            )
            for link in range(rights.shape[1]):
                out[14] += pedestrians[light, link] * (rights[option, link] > 0)
                out[15] += pedestrians[light, link]
            if not allowed[light, option]:
                continue
            for k in range(count):
                head[k], last[k] = starts[lanes[k]], -NEVER
            now, interval = commitment[light, shown, option], commitment[light, 0, 0]
            _serve(
                cars,
                starts,
                lanes,
                rights,
                shown,
                option,
                0.0,
                change[light, shown, option],
                now,
                head,
                last,
                times,
                P,
            )
            gain = _commit(cars, starts, lanes, now, head, last, times, P)
            for k in range(count):
                for index in range(starts[lanes[k]], starts[lanes[k] + 1]):
                    time = times[index] if index < head[k] else NEVER
                    if time <= interval:
                        out[2 if rights[option, int(cars[index, 0])] == 3 else 3] += 1
                    out[4] += max(0.0, min(time, interval) - cars[index, 1]) / interval
            gain += _rollout(
                cars,
                starts,
                lanes,
                rights,
                change[light],
                commitment[light],
                option,
                now,
                head,
                last,
                times,
                gains,
                P,
            )
            out[0] = (gain - ideal) * P[TAU] / 10
            best = max(best, out[0])
        for option in range(len(rights)):
            rows[light, option, 1] = best
            rows[light, option, 0] -= best
    return rows
