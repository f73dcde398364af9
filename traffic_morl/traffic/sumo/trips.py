"""An episode's score, from SUMO's own trip records and never from the rewards."""

from collections.abc import Set
from pathlib import Path
from typing import Any
from xml.parsers import expat

import numpy as np

# Named so that no output of the user's own can take their place.
TRIPS = "traffic-morl-trips.xml"
STATISTICS = "traffic-morl-statistics.xml"

SCORING_OPTIONS = {
    "tripinfo-output": TRIPS,
    "statistic-output": STATISTICS,
    # Vehicles that are stuck, kept out or dropped must count, or gridlock would score well.
    "tripinfo-output.write-unfinished": "true",
    "tripinfo-output.write-undeparted": "true",
    "device.tripinfo.probability": "1",
    "max-depart-delay": "-1",
    "human-readable-time": "false",
    "output.format": "xml",
    "random": "false",
}


def score(outputs: Path, duration: float, bus_types: Set[str]) -> dict[str, Any]:
    records = _attributes(outputs / TRIPS, {"tripinfo", "walk"})
    totals = _attributes(outputs / STATISTICS, {"teleports", "safety"})
    trips, walks = records["tripinfo"], records["walk"]
    delays = [float(trip["timeLoss"]) + float(trip["departDelay"]) for trip in trips]
    arrived = sum(float(trip["arrival"]) >= 0 and not trip["vaporized"] for trip in trips)
    figures = {
        "delay_s": _mean(delays),
        "delay_p95_s": float(np.percentile(delays or [0], 95)),
        "vehicles": len(trips),
        "arrived": arrived,
        "unserved": len(trips) - arrived,
        "throughput_veh_h": arrived * 3600 / duration,
        "stops": _mean([float(trip["waitingCount"]) for trip in trips]),
        "teleports": int(totals["teleports"][0]["total"]),
        "collisions": int(totals["safety"][0]["collisions"]),
        "emergency_stops": int(totals["safety"][0]["emergencyStops"]),
    }
    # A type that was changed for one vehicle is written as type@vehicle.
    is_bus = [trip["vType"].partition("@")[0] in bus_types for trip in trips]
    if any(is_bus):
        figures["bus_delay_s"] = _mean([delay for delay, bus in zip(delays, is_bus, strict=True) if bus])
    if begun := [walk for walk in walks if float(walk["depart"]) >= 0]:
        figures["pedestrian_delay_s"] = _mean([float(walk["timeLoss"]) for walk in begun])
    return figures


def _mean(values: list[float]) -> float:
    return sum(values) / max(len(values), 1)


def _attributes(path: Path, tags: Set[str]) -> dict[str, list[dict[str, str]]]:
    found: dict[str, list[dict[str, str]]] = {tag: [] for tag in tags}

    def keep(tag: str, attributes: dict[str, str]) -> None:
        if tag in found:
            found[tag].append(attributes)

    parser = expat.ParserCreate()
    parser.StartElementHandler = keep
    with path.open("rb") as file:
        parser.ParseFile(file)
    return found
