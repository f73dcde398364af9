"""Vehicles that find no room to enter, which queue for the first light on their route."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

from traffic_morl.traffic.sensors.readings import NO_LIGHT
from traffic_morl.traffic.sensors.routes import Turn, edge_length, waiting_routes

FirstLine = tuple[int, int, float, bool]  # light, link, distance, and whether the vehicle is a bus


class EntrySensor:
    """For one episode. `turns` gives the light and the link of each controlled turn."""

    def __init__(self, sumo: Any, turns: Mapping[Turn, tuple[int, int]], reach: float) -> None:
        self._sumo, self._turns, self._reach = sumo, turns, reach
        self._lines: dict[str, FirstLine | None] = {}

    def read(self, vehicles: list[str], rows: list[float], interval: float) -> None:
        known, self._lines = self._lines, {}
        if not (pending := self._sumo.simulation.getPendingVehicles()):
            return
        routes = waiting_routes(self._sumo, [vehicle for vehicle in pending if vehicle not in known])
        for vehicle in pending:
            line = known[vehicle] if vehicle in known else self._first_line(vehicle, routes[vehicle])
            self._lines[vehicle] = line
            if line:
                light, link, distance, is_bus = line
                waiting = self._sumo.vehicle.getDepartDelay(vehicle)
                vehicles.append(vehicle)
                rows += light, link, distance, NO_LIGHT, 0, 0, 0, waiting, is_bus, light, interval, waiting, 0

    def _first_line(self, vehicle: str, route: Sequence[str]) -> FirstLine | None:
        distance = 0.0
        for turn in pairwise(self._likely_route(vehicle, route)):
            distance += edge_length(self._sumo, turn[0])
            if distance > self._reach:
                break
            if turn in self._turns:
                return *self._turns[turn], distance, self._sumo.vehicle.getVehicleClass(vehicle) == "bus"
        return None

    def _likely_route(self, vehicle: str, route: Sequence[str]) -> Sequence[str]:
        """SUMO routes no trip while its first edge is full. It is taken to follow a vehicle there."""
        sumo = self._sumo.vehicle
        if sumo.isRouteValid(vehicle) or not (ahead := self._sumo.edge.getLastStepVehicleIDs(route[0])):
            return route
        other = ahead[len(self._lines) % len(ahead)]  # in turn, so that they share out over the links
        return sumo.getRoute(other)[sumo.getRouteIndex(other) :]
