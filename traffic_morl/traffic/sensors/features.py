"""What choosing each stage would mean, in numbers that a linear value function can weigh."""

import numpy as np
from numpy.typing import NDArray

from traffic_morl.compiled import Flags, Floats, Ints, inner, kernel
from traffic_morl.traffic.sensors.forecast import FARTHEST_DEPARTURE, PATIENCE, forecast, worth
from traffic_morl.traffic.sensors.junction import Junction, Playout, junction_of, new_playout
from traffic_morl.traffic.sensors.lanes import Lanes
from traffic_morl.traffic.sensors.locks import interlocks_turns, shuts_turns_in, strands_vehicle
from traffic_morl.traffic.sensors.queues import Queues, build_queues
from traffic_morl.traffic.sensors.readings import IS_BUS, QUEUEING, SPEED, WAITING
from traffic_morl.traffic.signals.timetable import Timetable

# The columns of a stage's row. The first describe the stage, and are minus what it would cost.
(
    VEHICLES,  # the queue model's forecast
    BUSES,  # the same for buses alone
    WALKERS,  # left waiting
    QUEUED,  # vehicles left waiting
    WAITED,  # the time for which those have stood
    STOPPED,  # vehicles about to meet a red
    CHANGES,
) = range(7)
# The others describe the state. First come the same columns for the stage with the best forecast.
FAVOURITE = CHANGES + 1
DEMAND, ALL_QUEUED, CONSTANT, COLUMNS = range(2 * FAVOURITE, 2 * FAVOURITE + 4)

# The look-ahead ends before a long queue does, and so misses part of what the green lost in a change costs.
KEEP_BONUS = 0.036
NEEDLESS_CHANGE = 0.01  # so that an empty junction rests
IDLE_WALKER = 0.05  # outweighs that, so that nobody waits to cross an empty road
LOCK = 1.0  # the share of the demand that a stage costs if it risks a lock, which would lose every departure
MOST_COUNTED = 20  # vehicles in a lane, so that a backlog does not dwarf the forecast
SOON = 10.0  # seconds
REACTION = 2.0  # seconds of green after which a first vehicle that still stands is stuck
STUCK_FOR = 1.0  # it is taken to stay so for as long again
UNIT = PATIENCE / 10  # makes a forecast about the vehicle-seconds lost, in tens


@kernel
def describe_stages(
    table: Floats,
    pedestrians: Floats,
    inside: Floats,
    first_lane: Ints,
    lane_of_link: Ints,
    edge: Ints,
    limit: Floats,
    room: Floats,
    is_entry: Flags,
    stage_count: Ints,
    rights: NDArray[np.int8],
    change: Floats,
    commitment: Floats,
    lingers: Floats,
    stage: Ints,
    green_for: Floats,
    allowed: NDArray[np.int8],
    reach: float,
) -> Floats:
    """Indexed by light, stage and column. It takes plain arrays, as numba unpacks tuples slowly."""
    layout = Lanes(first_lane, lane_of_link, edge, limit, room, is_entry)
    queues = build_queues(table, layout, rights, stage, reach)
    timetable = Timetable(stage_count, rights, change, commitment, lingers)
    rows = np.zeros((len(stage), rights.shape[1], COLUMNS))
    extensions = int(FARTHEST_DEPARTURE / commitment[0, 0, 0]) + 3
    play = new_playout(rights.shape[1], len(edge), len(queues.link), extensions)
    seen = table, pedestrians, inside, np.empty(len(queues.link))
    _describe_lights(rows, seen, layout, queues, timetable, play, stage, green_for, allowed)
    return rows


@inner
def _describe_lights(
    all_rows: Floats,
    seen: tuple[Floats, Floats, Floats, Floats],
    layout: Lanes,
    queues: Queues,
    timetable: Timetable,
    play: Playout,
    stage: Ints,
    green_for: Floats,
    allowed: NDArray[np.int8],
) -> None:
    table, pedestrians, inside, buses = seen
    for place in range(len(buses)):
        buses[place] = table[queues.vehicle[place], IS_BUS]
    for light in range(len(stage)):
        rows, options, room = all_rows[light], allowed[light], layout.room[light]
        junction = junction_of(light, stage[light], layout, queues, timetable, inside[light], play)
        # Were a barred stage open to the look-ahead, the light would wait for it and never clear the lane.
        for option in range(len(junction.rights)):
            play.barred[option] = interlocks_turns(junction, queues, room, inside[light], option)
        _find_stuck(junction, queues, table, green_for[light])
        _add_forecasts(rows, junction, queues, queues.weight, VEHICLES, options)
        _add_forecasts(rows, junction, queues, buses, BUSES, options)
        _add_counts(rows, junction, queues, table, pedestrians[light])
        _add_risks(rows, junction, inside[light])  # needs the demand and the walkers from above
        _add_favourite(rows, options)


@inner
def _find_stuck(junction: Junction, queues: Queues, table: Floats, green_for: float) -> None:
    """`green_for` is negative during a change, which holds every lane up."""
    stuck_until = junction.play.stuck_until
    for lane in junction.lanes:
        first = queues.starts[lane]
        unused = min(table[queues.vehicle[first], WAITING], green_for)
        is_stuck = junction.rights[junction.shown, queues.link[first]] and unused > REACTION
        stuck_until[lane] = STUCK_FOR * (unused + REACTION) if is_stuck else max(-green_for, 0.0)


@inner
def _add_forecasts(
    rows: Floats, junction: Junction, queues: Queues, weights: Floats, column: int, allowed: NDArray[np.int8]
) -> None:
    unhindered = 0.0
    for lane in junction.lanes:
        for place in range(queues.starts[lane], queues.starts[lane + 1]):
            if weights[place]:
                unhindered += weights[place] * worth(queues.arrival[place])
    for stage in range(len(junction.rights) if unhindered else 0):
        if allowed[stage]:
            passed = forecast(junction, queues, weights, stage)
            if stage == junction.shown and column == VEHICLES:
                passed *= 1 + KEEP_BONUS * (1 - passed / unhindered) ** 2
            rows[stage, column] = UNIT * (passed - unhindered)
        if column == VEHICLES:
            rows[stage, DEMAND] = UNIT * unhindered


@inner
def _add_risks(rows: Floats, junction: Junction, inside: Floats) -> None:
    for stage in range(len(junction.rights)):
        row = rows[stage]
        shuts_in = shuts_turns_in(junction, inside, stage) or strands_vehicle(junction, inside, stage)
        risk = LOCK * (junction.play.barred[stage] or shuts_in)
        row[CHANGES] -= stage != junction.shown
        row[VEHICLES] += NEEDLESS_CHANGE * row[CHANGES] + IDLE_WALKER * row[WALKERS] - risk * row[DEMAND]


@inner
def _add_counts(rows: Floats, junction: Junction, queues: Queues, table: Floats, pedestrians: Floats) -> None:
    for stage in range(len(junction.rights)):
        row, rights = rows[stage], junction.rights[stage]
        row[CONSTANT] = 1
        for link in range(len(rights)):
            row[WALKERS] -= 0 if rights[link] else pedestrians[link]
        for lane in junction.lanes:
            first = queues.starts[lane]
            for place in range(first, min(queues.starts[lane + 1], first + MOST_COUNTED)):
                vehicle, has_red = table[queues.vehicle[place]], not rights[queues.link[place]]
                if vehicle[SPEED] < QUEUEING:
                    row[ALL_QUEUED] += 1
                    row[QUEUED] -= has_red
                    row[WAITED] -= has_red * vehicle[WAITING] / PATIENCE
                else:
                    row[STOPPED] -= has_red and queues.arrival[place] < SOON


@inner
def _add_favourite(rows: Floats, allowed: NDArray[np.int8]) -> None:
    """These columns explain the state's value, so a stage's own earn weight only where stages differ."""
    favourite = -1
    for stage in range(len(rows)):
        if allowed[stage] and (favourite < 0 or rows[stage, VEHICLES] > rows[favourite, VEHICLES]):
            favourite = stage
    for stage in range(len(rows)):
        for column in range(FAVOURITE):
            rows[stage, FAVOURITE + column] = rows[favourite, column]
