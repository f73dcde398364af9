"""An episode's score, from SUMO's own trip records and never from the rewards."""

from collections.abc import Set
from itertools import compress
from operator import itemgetter
from pathlib import Path
from typing import Any
from xml.parsers import expat

import numpy as np

from traffic_morl.traffic.sumo.config import SumoConfig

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


# Only these attributes are kept, since a city's whole records would fill the memory.
_TRIP = "id", "depart", "departDelay", "timeLoss", "arrival", "vaporized", "waitingCount", "vType"
_RECORDS = {"tripinfo": _TRIP, "walk": ("depart", "arrival", "timeLoss", "waitingTime")}
_TOTALS = {"teleports": ("total",), "safety": ("collisions", "emergencyStops")}


def score(
    outputs: Path, duration: float, step: float, kept_out: Set[str], bus_types: Set[str]
) -> dict[str, Any]:
    """`kept_out` are the vehicles that were trying to enter at the end."""
    records, walks = _records(outputs / TRIPS, _RECORDS)
    trips = [trip for trip in records if _is_due(trip, step, kept_out)]
    if (outputs / PERSONS).exists():
        _, walks = _records(outputs / PERSONS, _RECORDS)
    [teleports], [(collisions, emergency_stops)] = _records(outputs / STATISTICS, _TOTALS)
    columns = zip(*trips, strict=True) if trips else [()] * len(_TRIP)
    _, _, waits, losses, arrivals, vaporized, stops, types = columns
    delays = [float(loss) + float(wait) for loss, wait in zip(losses, waits, strict=True)]
    arrived = sum(float(time) >= 0 and not why for time, why in zip(arrivals, vaporized, strict=True))
    figures = {
        "delay_s": _mean(delays),
        "delay_p95_s": float(np.percentile(delays or [0], 95)),
        "vehicles": len(trips),
        "arrived": arrived,
        "unserved": len(trips) - arrived,
        "throughput_veh_h": arrived * 3600 / duration,
        "stops": _mean([*map(float, stops)]),
        "teleports": int(teleports),
        "collisions": int(collisions),
        "emergency_stops": int(emergency_stops),
    }
    # A type that was changed for one vehicle is written as type@vehicle.
    is_bus = (name.partition("@")[0] in bus_types for name in types)
    if bus_delays := [*compress(delays, is_bus)]:
        figures["bus_delay_s"] = _mean(bus_delays)
    if walk_delays := [_walk_delay(*walk) for depart, *walk in walks if float(depart) >= 0]:
        figures["pedestrian_delay_s"] = _mean(walk_delays)
    return figures


def _is_due(trip: tuple[str, ...], step: float, kept_out: Set[str]) -> bool:
    """SUMO records a car that still waits for its driver as if it had been due since midnight."""
    vehicle, depart, wait = trip[:3]
    return float(depart) >= 0 or vehicle in kept_out or float(wait) <= step


def _walk_delay(arrival: str, loss: str, waiting: str) -> float:
    """SUMO gives an unfinished walk no time loss, however long it has stood at a red."""
    return float(loss if float(arrival) >= 0 else waiting)


def _mean(values: list[float]) -> float:
    return sum(values) / max(len(values), 1)


def _records(path: Path, wanted: dict[str, tuple[str, ...]]) -> list[list[Any]]:
    """For each tag, the wanted attributes of its elements: a tuple each, or the bare value of one."""
    found: dict[str, list[Any]] = {tag: [] for tag in wanted}
    pick = {tag: itemgetter(*names) for tag, names in wanted.items()}

    def keep(tag: str, attributes: dict[str, str]) -> None:
        if tag in found:
            found[tag].append(pick[tag](attributes))

    parser = expat.ParserCreate()
    parser.StartElementHandler = keep
    with path.open("rb") as file:
        parser.ParseFile(file)
    return [*found.values()]
