"""The routes of one episode's vehicles. Only SUMO itself understands every way to define a demand."""

from dataclasses import replace
from itertools import filterfalse
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from traffic_morl.traffic.sensors.routes import waiting_routes
from traffic_morl.traffic.signals.timetable import whole_steps
from traffic_morl.traffic.simulation import Simulation
from traffic_morl.traffic.sumo.config import SumoConfig
from traffic_morl.traffic.sumo.files import top_level_elements
from traffic_morl.traffic.sumo.session import SUMO_ERRORS
from traffic_morl.traffic.sumo.trips import Trip

_ROUTES = "traffic-morl-routes.xml"
_OPTIONS = {
    "vehroute-output": _ROUTES,
    "vehroute-output.last-route": "false",  # or the last would lack what was driven on those before it
    "vehroute-output.write-unfinished": "true",
    "vehroute-output.skip-ptlines": "false",
    "vehroute-output.internal": "false",
    "device.vehroute.probability": "1",
    "device.vehroute.deterministic": "true",
}
_STRIDE = 60  # seconds between checks for the end of the episode

Stretch = tuple[str, str]  # a first and a last edge; empty where it is that of the route


class Journey(NamedTuple):
    vehicle_type: str
    edges: str


def take_census(config: SumoConfig, seed: int) -> tuple[list[Journey], float]:
    """Each vehicle's journey, and the seconds over which they depart."""
    last = config.begin
    with TemporaryDirectory() as scratch:
        journeys, stretches = _run(
            replace(config, arguments=config.arguments | _OPTIONS), seed, Path(scratch)
        )
        for element in top_level_elements(Path(scratch, _ROUTES)):
            if element.tag == "vehicle" and (routes := element.findall(".//route")):
                if element.attrib["depart"][0].isdigit():
                    last = max(last, float(element.attrib["depart"]))
                stretch = stretches.get(element.attrib["id"], ("", ""))
                edges = _driven(routes[-1].attrib["edges"].split(), *stretch)
                journeys.append(Journey(element.get("type", ""), " ".join(edges)))
    return journeys, max((config.end or last) - config.begin, 1)


def _run(config: SumoConfig, seed: int, keep_in: Path) -> tuple[list[Journey], dict[str, Stretch]]:
    """The journeys of those who never got in, and the stretch that each vehicle drove.

    Without the first, the count would be of what the own plan lets through.
    """
    simulation = Simulation(config, seed, keep_in=keep_in)
    sumo = simulation.sumo
    try:
        while not simulation.is_over():
            simulation.advance_to(simulation.now + whole_steps(_STRIDE, config.step))
        kept_out = _waiting_journeys(sumo)
        added = tuple(f"{calibrator}." for calibrator in sumo.calibrator.getIDList())
        simulation.finish()
    except SUMO_ERRORS as error:
        raise simulation.session.failure(error) from None
    finally:
        simulation.close()
    trips = simulation.trip_file.trips()
    return kept_out, {trip.id: _stretch(trip, trip.id.startswith(added)) for trip in trips}


def _waiting_journeys(sumo: Any) -> list[Journey]:
    vehicles, pending = sumo.vehicle, sumo.simulation.getPendingVehicles()
    for trip in filterfalse(vehicles.isRouteValid, pending):  # which SUMO has not routed yet
        vehicles.rerouteTraveltime(trip)
    routes = waiting_routes(sumo, pending).items()
    return [Journey(vehicles.getTypeID(vehicle), " ".join(route)) for vehicle, route in routes]


def _stretch(trip: Trip, is_calibrators_own: bool) -> Stretch:
    first, last = (lane.rpartition("_")[0] for lane in (trip.departLane, trip.arrivalLane))
    # A calibrator takes back what finds no room. Like a stuck vehicle, that is demand which the plan failed.
    is_taken_back = is_calibrators_own and trip.vaporized and first == last
    return first, "" if is_taken_back or trip.vaporized in ("teleport", "collision") else last


def _driven(edges: list[str], first: str, last: str) -> list[str]:
    """A vehicle may join its route late or leave it early, as those that a calibrator adds and removes do."""
    start = edges.index(first) if first in edges else 0
    return edges[start : len(edges) - edges[::-1].index(last) if last in edges else None]
