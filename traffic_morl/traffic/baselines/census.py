"""The routes of one episode's vehicles. Only SUMO itself understands every way to define a demand."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from traffic_morl.traffic.signals.timetable import whole_steps
from traffic_morl.traffic.simulation import Simulation
from traffic_morl.traffic.sumo.config import SumoConfig
from traffic_morl.traffic.sumo.files import top_level_elements
from traffic_morl.traffic.sumo.session import SUMO_ERRORS

_ROUTES = "traffic-morl-routes.xml"
_OPTIONS = {
    "vehroute-output": _ROUTES,
    "vehroute-output.last-route": "true",
    "vehroute-output.write-unfinished": "true",
    "vehroute-output.skip-ptlines": "false",
    "vehroute-output.internal": "false",
    "device.vehroute.probability": "1",
    "device.vehroute.deterministic": "true",
}
_STRIDE = 60  # seconds between checks for the end of the episode


class Journey(NamedTuple):
    vehicle_type: str
    edges: str


def take_census(config: SumoConfig, seed: int) -> tuple[list[Journey], float]:
    """Each vehicle's journey, and the seconds over which they depart."""
    last = config.begin
    with TemporaryDirectory() as scratch:
        journeys = _kept_out_of_episode(
            replace(config, arguments=config.arguments | _OPTIONS), seed, Path(scratch)
        )
        for element in top_level_elements(Path(scratch, _ROUTES)):
            if element.tag == "vehicle" and (route := element.find(".//route")) is not None:
                if element.attrib["depart"][0].isdigit():
                    last = max(last, float(element.attrib["depart"]))
                journeys.append(Journey(element.get("type", ""), route.attrib["edges"]))
    return journeys, max((config.end or last) - config.begin, 1)


def _kept_out_of_episode(config: SumoConfig, seed: int, keep_in: Path) -> list[Journey]:
    """Runs it. Without those who never got in, the count would be of what the own plan lets through."""
    simulation = Simulation(config, seed, keep_in=keep_in)
    sumo = simulation.sumo
    try:
        while not simulation.is_over():
            simulation.advance_to(simulation.now + whole_steps(_STRIDE, config.step))
        kept_out = [_journey(sumo.vehicle, one) for one in sumo.simulation.getPendingVehicles()]
        simulation.finish()
    except SUMO_ERRORS as error:
        raise simulation.session.failure(error) from None
    finally:
        simulation.close()
    return kept_out


def _journey(vehicles: Any, vehicle: str) -> Journey:
    if not vehicles.isRouteValid(vehicle):  # a trip that SUMO has not routed yet
        vehicles.rerouteTraveltime(vehicle)
    return Journey(vehicles.getTypeID(vehicle), " ".join(vehicles.getRoute(vehicle)))
