"""What a light is rewarded for. Each objective gives one number per light, and more is better."""

from collections.abc import Callable

import numpy as np

from traffic_morl.compiled import Floats
from traffic_morl.errors import InputError
from traffic_morl.plugins import load_function
from traffic_morl.traffic.sensors.readings import (
    CHARGED_TO,
    IS_BUS,
    LOST,
    LOST_IN_ALL,
    SPEED,
    SPEED_BEFORE,
    STANDING,
    WAITING,
    Readings,
)

Objective = Callable[[Readings], Floats]


def delay(readings: Readings) -> Floats:
    """Minus the vehicle-seconds lost."""
    return -readings.per_light(readings.table[:, LOST])


def throughput(readings: Readings) -> Floats:
    """Vehicles over the stop line."""
    return readings.crossed


def squared_delay(readings: Readings) -> Floats:
    """Minus the growth of each trip's squared time loss, which weighs long delays most."""
    lost, in_all = readings.table[:, LOST], readings.table[:, LOST_IN_ALL]
    return -readings.per_light(in_all**2 - np.maximum(in_all - lost, 0) ** 2)


def stops(readings: Readings) -> Floats:
    """Minus the vehicles that came to a halt."""
    table = readings.table
    return -readings.per_light((table[:, SPEED] < STANDING) & (table[:, SPEED_BEFORE] >= STANDING))


def co2(readings: Readings) -> Floats:
    """Minus the grams of CO₂ emitted, sampled at each decision."""
    milligrams_per_second = np.array([*map(readings.sumo.vehicle.getCO2Emission, readings.vehicles)], float)
    # SUMO gives a large negative number for a vehicle that has not entered yet.
    return -readings.per_light(np.maximum(milligrams_per_second, 0)) * readings.interval / 1000


def bus_delay(readings: Readings) -> Floats:
    """Minus the seconds lost by buses."""
    return -readings.per_light(readings.table[:, LOST] * readings.table[:, IS_BUS])


def pedestrian_wait(readings: Readings) -> Floats:
    """Minus the person-seconds spent standing at crossings."""
    return -readings.pedestrians.sum(axis=1) * readings.interval


def longest_wait(readings: Readings) -> Floats:
    """Minus the seconds for which the longest-standing vehicle has stood."""
    longest = np.zeros(len(readings.lights))
    np.maximum.at(longest, readings.table[:, CHARGED_TO].astype(np.intp), readings.table[:, WAITING])
    return -longest


OBJECTIVES: dict[str, Objective] = {
    function.__name__.replace("_", "-"): function
    for function in (delay, throughput, squared_delay, stops, co2, bus_delay, pedestrian_wait, longest_wait)
}


def find_objective(name: str) -> Objective:
    """One of `OBJECTIVES`, or the user's own as `file.py:function` or `module:function`."""
    if name in OBJECTIVES:
        return OBJECTIVES[name]
    function = load_function(name, "objective", OBJECTIVES)

    def checked(readings: Readings) -> Floats:
        rewards = np.asarray(function(readings), float)
        if rewards.shape != (len(readings.lights),) or not np.isfinite(rewards).all():
            raise InputError(f"objective {name} must return one finite number per light")
        return rewards

    return checked
