"""A queue model of one junction: how soon the vehicles in sight would get through, stage by stage."""

import math

from traffic_morl.compiled import Floats, inner
from traffic_morl.traffic.sensors.junction import Junction
from traffic_morl.traffic.sensors.queues import Queues
from traffic_morl.traffic.signals.phases import CLOSED, PRIORITY

# All in seconds.
HEADWAY = 1.85  # between the vehicles of a queue on a protected green
YIELDING_EXTRA = 0.6  # more where they must look out for others
GAP_NEEDED = 5.0  # in the traffic that they yield to
START_UP = 1.0
TOO_LATE_TO_STOP = 0.4
PATIENCE = 33.0  # a departure this much later is worth 1/e as much
HORIZON = 120.0
LONGEST_EXTENSION = 24.0  # of a stage past its minimum, in one move of the look-ahead
ROOM_INSIDE = 1.0  # vehicles of a lane that can wait for a gap inside the junction, out of the way
FARTHEST_DEPARTURE = LONGEST_EXTENSION + GAP_NEEDED
NEVER = 1e9
WORTH_AT_HORIZON = math.exp(-HORIZON / PATIENCE)


@inner
def worth(time: float) -> float:
    """It fades to nothing at the horizon, so that it does not matter where the last stage happens to end."""
    return max(math.exp(-time / PATIENCE) - WORTH_AT_HORIZON, 0.0)


@inner
def forecast(junction: Junction, queues: Queues, weights: Floats, stage: int) -> float:
    """The weighted worth of all departures, if `stage` is next and the busiest stage follows each time."""
    play = junction.play
    for lane in junction.lanes:
        play.head[lane], play.last_left[lane] = queues.starts[lane], -NEVER
        play.room_inside[lane] = ROOM_INSIDE - play.inside[lane]
    now = junction.commitment[junction.shown, stage]
    _discharge(junction, queues, junction.shown, stage, 0.0, now)
    total = _let_go(junction, queues, weights, stage, now)
    while now < HORIZON:
        stage, length = _busiest(junction, queues, weights, stage, now)
        if length == 0:
            break
        now += length
        total += _let_go(junction, queues, weights, stage, now)
    return total


@inner
def _busiest(
    junction: Junction, queues: Queues, weights: Floats, shown: int, now: float
) -> tuple[int, float]:
    """The stage, and the time to hold it, that pass the most weight per second."""
    play = junction.play
    best, best_length, best_rate = shown, 0.0, 0.0
    interval, served = junction.commitment[0, 0], play.served
    for stage in range(len(junction.rights)):
        if play.barred[stage] or not _passes_anyone(junction, queues, shown, stage, now):
            continue
        shortest, departures, extensions = junction.commitment[shown, stage], play.departures[stage], 0
        _discharge(junction, queues, shown, stage, now, now + shortest + LONGEST_EXTENSION)
        for lane in junction.lanes:
            for place in range(play.head[lane], queues.starts[lane + 1]):
                if departures[place] == NEVER:
                    break
                needed = max(0, math.ceil((departures[place] - now - shortest) / interval))
                while extensions <= needed:
                    served[extensions] = 0
                    extensions += 1
                served[needed] += weights[place]
        total = 0.0
        for extension in range(extensions):
            total += served[extension]
            length = shortest + extension * interval
            if total > best_rate * length:
                best, best_length, best_rate = stage, length, total / length
    return best, best_length


@inner
def _passes_anyone(junction: Junction, queues: Queues, shown: int, stage: int, now: float) -> bool:
    """A quick test, which spares most stages of a quiet junction their discharge."""
    for lane in junction.lanes:
        place = junction.play.head[lane]
        if place < queues.starts[lane + 1]:
            soonest = max(queues.arrival[place], junction.play.last_left[lane] + HEADWAY)
            if junction.rights[stage, queues.link[place]] or (
                junction.rights[shown, queues.link[place]] and soonest <= _closes(junction, shown, stage, now)
            ):
                return True
    return False


@inner
def _closes(junction: Junction, shown: int, stage: int, now: float) -> float:
    """The last moment at which a vehicle passes on a green that the change ends."""
    return now + junction.lingers[shown, stage] + TOO_LATE_TO_STOP


@inner
def _let_go(junction: Junction, queues: Queues, weights: Floats, stage: int, until: float) -> float:
    play = junction.play
    total, departures = 0.0, play.departures[stage]
    for lane in junction.lanes:
        place = play.head[lane]
        while place < queues.starts[lane + 1] and departures[place] <= until + 1e-6:
            play.last_left[lane] = departures[place]
            total += weights[place] * worth(departures[place])
            play.room_inside[lane] -= junction.rights[stage, queues.link[place]] != PRIORITY
            place += 1
        if place < queues.starts[lane + 1] and not junction.rights[stage, queues.link[place]]:
            play.room_inside[lane] = ROOM_INSIDE  # a red lets out those who were waiting there
        play.head[lane] = place
    return total


@inner
def _discharge(junction: Junction, queues: Queues, shown: int, stage: int, now: float, until: float) -> None:
    """Fills in when each vehicle leaves if the light changes to `stage` now. NEVER ends a lane's list."""
    any_yields = False
    for lane in junction.lanes:
        any_yields |= _discharge_lane(junction, queues, lane, shown, stage, now, until + GAP_NEEDED, False)
    for lane in junction.lanes if any_yields else junction.lanes[:0]:
        _discharge_lane(junction, queues, lane, shown, stage, now, until + GAP_NEEDED, True)


@inner
def _discharge_lane(
    junction: Junction,
    queues: Queues,
    lane: int,
    shown: int,
    stage: int,
    now: float,
    until: float,
    gaps_are_known: bool,
) -> bool:
    """Returns True if it had to stop at a vehicle that needs a gap."""
    play = junction.play
    rights, departures, time = junction.rights, play.departures[stage], play.last_left[lane]
    room_inside = play.room_inside[lane]
    for place in range(play.head[lane], queues.starts[lane + 1]):
        link, arrival = queues.link[place], queues.arrival[place]
        right, had_right = rights[stage, link], rights[shown, link]
        ready = max(arrival, now if had_right else now + junction.change[shown, stage] + START_UP)
        if place == queues.starts[lane] and right <= rights[junction.shown, link]:
            ready = max(ready, play.stuck_until[lane])
        time = max(ready, time + HEADWAY)
        if right == CLOSED:
            time = time if had_right == PRIORITY and time <= _closes(junction, shown, stage, now) else NEVER
        elif right != PRIORITY and room_inside > 0:
            time, room_inside = time + YIELDING_EXTRA, room_inside - 1
        elif right != PRIORITY:
            if not gaps_are_known:
                departures[place] = NEVER
                return True
            time = _next_gap(junction, queues, lane, stage, time + YIELDING_EXTRA)
        departures[place] = time if time <= until else NEVER
        if time > until:
            break
    return False


@inner
def _next_gap(junction: Junction, queues: Queues, own_lane: int, stage: int, time: float) -> float:
    """The first time from `time` on at which no vehicle with priority is about to come from another road."""
    departures, earlier = junction.play.departures[stage], -NEVER
    while time > earlier:
        earlier = time
        for lane in junction.lanes:
            if junction.edge[lane] == junction.edge[own_lane]:
                continue
            for place in range(junction.play.head[lane], queues.starts[lane + 1]):
                if departures[place] >= time + GAP_NEEDED:
                    break
                if junction.rights[stage, queues.link[place]] == PRIORITY:
                    time = max(time, departures[place])
    return time
