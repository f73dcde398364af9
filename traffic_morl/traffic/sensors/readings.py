"""What the sensors saw during one decision interval."""

from typing import Any, NamedTuple

import numpy as np

from traffic_morl.compiled import Flags, Floats

NO_LIGHT = -1

# The columns of `Readings.table`. Stop lines count only if an agent controls their light.
(
    LIGHT,  # the light that the vehicle approaches, within range
    LINK,
    DISTANCE,
    NEXT_LIGHT,  # the one after it, at any distance
    NEXT_LINK,
    NEXT_DISTANCE,
    SPEED,
    WAITING,  # seconds since it last moved
    IS_BUS,
    CHARGED_TO,  # the light that answers for this interval
    LOST,  # seconds, in this interval
    LOST_IN_ALL,
    SPEED_BEFORE,
) = range(13)
COLUMNS = SPEED_BEFORE + 1

STANDING = 0.1  # m/s, as in SUMO's own waiting times
QUEUEING = 2.0  # m/s


class Readings(NamedTuple):
    """An objective is a function of these that returns one reward per light."""

    lights: list[str]
    interval: float
    vehicles: list[str]  # near a light, or waiting to enter the network before one
    table: Floats  # a row per vehicle
    crossed: Floats  # per light, the vehicles that passed its stop lines
    pedestrians: Floats  # per light and link, the people standing at a crossing
    inside: Floats  # per light and link, the turns in the junction that may yield, and those they hold up
    sumo: Any  # the TraCI interface, for anything else

    def per_light(self, values: Floats | Flags) -> Floats:
        """Adds up one value per vehicle, by the light that each is charged to."""
        lights = self.table[:, CHARGED_TO].astype(np.intp)
        return np.bincount(lights, values, len(self.lights)).astype(np.float64, copy=False)
