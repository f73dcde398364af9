"""An episode's score, from SUMO's own trip records and never from the rewards."""

from collections.abc import Iterator, Set
from itertools import compress
from math import inf
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from traffic_morl.traffic.sumo.config import SumoConfig
from traffic_morl.traffic.sumo.records import RecordFile

# Named so that no output of the user's own can take their place.
TRIPS = "traffic-morl-trips.xml"
STATISTICS = "traffic-morl-statistics.xml"
PERSONS = "traffic-morl-persons.xml"

SCORING_OPTIONS = {
    # Vehicles that are stuck, kept out or dropped must count, or gridlock would score well.
    "tripinfo-output.write-unfinished": "true",
    "tripinfo-output.write-undeparted": "true",
    "device.tripinfo.probability": "1",
    # A draw would skip the vehicles of a saved state, and change who gets the devices that go by chance.
    "device.tripinfo.deterministic": "true",
    "max-depart-delay": "-1",
    "human-readable-time": "false",
    "output.format": "xml",
    "random": "false",
}


def scoring_files(config: SumoConfig) -> dict[str, str]:
    """Our file for each output option. SUMO puts persons among the trips, unless they are asked for apart."""
    files = {"tripinfo-output": TRIPS, "statistic-output": STATISTICS}
    if persons := config.options.get("personinfo-output"):
        files["personinfo-output"] = TRIPS if persons == config.options.get("tripinfo-output") else PERSONS
    return files


class Trip(NamedTuple):
    """A trip record, in SUMO's own names and words."""

    id: str
    depart: str
    departDelay: str
    departLane: str  # empty if it has not entered, or a saved state left no record of that
    arrival: str
    arrivalLane: str  # empty while it is under way
    routeLength: str
    timeLoss: str
    vaporized: str
    waitingCount: str
    vType: str


_RECORDS = {"tripinfo": Trip._fields, "walk": ("depart", "arrival", "timeLoss", "waitingTime")}
_TOTALS = {"teleports": ("total",), "safety": ("collisions", "emergencyStops")}


class TripFile(RecordFile):
    """SUMO writes out each trip in the step in which it ends."""

    def __init__(self, outputs: Path) -> None:
        super().__init__(outputs / TRIPS, _RECORDS)

    def trips(self) -> Iterator[Trip]:
        """Those read so far."""
        return map(Trip._make, self._found["tripinfo"])

    def length(self, vehicle: str) -> float:
        """The metres driven by a vehicle that has just gone: 0 if it was lifted off, and inf if unknown."""
        for trip in map(Trip._make, reversed(self.so_far()[0])):
            if trip.id == vehicle:
                if trip.vaporized == "teleport":
                    break
                return float(trip.routeLength) if trip.departLane else inf
        return 0


def score(
    trip_file: TripFile, duration: float, step: float, kept_out: Set[str], bus_types: Set[str]
) -> dict[str, Any]:
    """`kept_out` are the vehicles that were trying to enter at the end."""
    outputs, (_, walks) = trip_file.path.parent, trip_file.whole()
    trips = [trip for trip in trip_file.trips() if _is_due(trip, step, kept_out)]
    if (outputs / PERSONS).exists():
        _, walks = RecordFile(outputs / PERSONS, _RECORDS).whole()
    [teleports], [(collisions, emergency_stops)] = RecordFile(outputs / STATISTICS, _TOTALS).whole()
    delays = [float(trip.timeLoss) + float(trip.departDelay) for trip in trips]
    arrived = sum(float(trip.arrival) >= 0 and not trip.vaporized for trip in trips)
    figures = {
        "delay_s": _mean(delays),
        "delay_p95_s": float(np.percentile(delays or [0], 95)),
        "vehicles": len(trips),
        "arrived": arrived,
        "unserved": len(trips) - arrived,
        "throughput_veh_h": arrived * 3600 / duration,
        "stops": _mean([float(trip.waitingCount) for trip in trips]),
        "teleports": int(teleports),
        "collisions": int(collisions),
        "emergency_stops": int(emergency_stops),
    }
    # A type that was changed for one vehicle is written as type@vehicle.
    is_bus = (trip.vType.partition("@")[0] in bus_types for trip in trips)
    if bus_delays := [*compress(delays, is_bus)]:
        figures["bus_delay_s"] = _mean(bus_delays)
    if walk_delays := [_walk_delay(*walk) for depart, *walk in walks if float(depart) >= 0]:
        figures["pedestrian_delay_s"] = _mean(walk_delays)
    return figures


def _is_due(trip: Trip, step: float, kept_out: Set[str]) -> bool:
    """SUMO records a car that still waits for its driver as if it had been due since midnight."""
    return float(trip.depart) >= 0 or trip.id in kept_out or float(trip.departDelay) <= step


def _walk_delay(arrival: str, loss: str, waiting: str) -> float:
    """SUMO gives an unfinished walk no time loss, however long it has stood at a red."""
    return float(loss if float(arrival) >= 0 else waiting)


def _mean(values: list[float]) -> float:
    return sum(values) / max(len(values), 1)
