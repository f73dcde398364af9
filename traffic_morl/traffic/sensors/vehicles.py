"""Following every vehicle along its own route, so that short edges and lane changes hide nobody."""

from collections.abc import Sequence, Set
from itertools import pairwise
from operator import itemgetter
from typing import Any

import numpy as np

from traffic_morl.traffic.network import Light
from traffic_morl.traffic.sensors.readings import COLUMNS, NO_LIGHT, QUEUEING, STANDING, Readings
from traffic_morl.traffic.settings import SensorSettings

# Light, link, distance and signal of each stop line still on a vehicle's route.
StopLines = Sequence[tuple[str, int, float, str]]
# Stop lines, odometer, time loss, speed, the light in charge, the odometer up to which it stays so, bus.
Sighting = tuple[StopLines, float, float, float, int, float, bool]
_light_of = itemgetter(0)

HELD_UP = 4.0  # m/s; a vehicle with priority that is slower in a junction may be about to stop there


class VehicleSensor:
    """A vehicle's lost time is charged to the light ahead of it once that is in range.

    Otherwise it goes to the light just behind, since pulling away is part of what a red costs.
    """

    def __init__(self, lights: list[Light], settings: SensorSettings, links: int) -> None:
        self._settings, self._links = settings, links
        self._ids = [light.id for light in lights]
        self._numbers = {light: number for number, light in enumerate(self._ids)}
        self._turns: dict[tuple[str, str], tuple[int, int]] = {}
        self._lanes_inside: dict[str, tuple[int, int, bool]] = {}  # light, link and whether it may yield
        self._crossings: dict[str, set[tuple[int, int]]] = {}
        for number, light in enumerate(lights):
            turning_lanes = {one.lane for one in light.movements if light.plan.gives_way(one.link)}
            for movement in light.movements:
                if movement.is_crossing:
                    self._crossings.setdefault(movement.crossing_edge, set()).add((number, movement.link))
                else:
                    self._turns.setdefault((movement.from_edge, movement.to_edge), (number, movement.link))
                if movement.lane in turning_lanes:
                    path = number, movement.link, light.plan.gives_way(movement.link)
                    self._lanes_inside |= dict.fromkeys(movement.inside, path)

    def reset(self, sumo: Any) -> None:
        self._sumo = sumo
        self._seen: dict[str, Sighting] = {}
        self._entered: set[str] = set()  # those who may still be in a junction
        self._kept_out: dict[str, tuple[int, int, float, bool] | None] = {}

    def read(self, interval: float, teleported: Set[str]) -> Readings:
        vehicles: list[str] = []
        rows: list[float] = []
        crossed = [0.0] * len(self._ids)
        self._read_road(vehicles, rows, crossed, teleported)
        self._read_entries(vehicles, rows, interval)
        table = np.fromiter(rows, float, len(rows)).reshape(-1, COLUMNS)
        people, inside = self._people(), self._inside()
        return Readings(self._ids, interval, vehicles, table, np.array(crossed), people, inside, self._sumo)

    def _read_road(
        self, vehicles: list[str], rows: list[float], crossed: list[float], teleported: Set[str]
    ) -> None:
        # The hot loop of every episode, hence the locals and the plain tuples.
        sumo, numbers, reach = self._sumo.vehicle, self._numbers, self._settings.range
        queue_reach = max(self._settings.queue_range, reach)
        earlier, self._seen = self._seen, {}
        ids = sumo.getIDList()
        getters = sumo.getNextTLS, sumo.getDistance, sumo.getTimeLoss, sumo.getSpeed
        for vehicle, ahead, odometer, loss, speed in zip(
            ids, *(map(get, ids) for get in getters), strict=True
        ):
            sighting = earlier.pop(vehicle, None) or self._first_sighting(vehicle, ahead, odometer, crossed)
            lines, old_odometer, old_loss, old_speed, charged, charged_until, is_bus = sighting
            in_charge = charged if odometer < charged_until else NO_LIGHT
            if lines and (len(lines) != len(ahead) or lines[0][2] < odometer - old_odometer):
                for name, _, distance, _ in _passed(lines, ahead, odometer - old_odometer):
                    in_charge, charged_until = numbers.get(name, NO_LIGHT), old_odometer + distance + reach
                    if in_charge != NO_LIGHT and vehicle not in teleported:
                        crossed[in_charge] += 1
                        self._entered.add(vehicle)

            light = next_light = NO_LIGHT
            link = next_link = distance = next_distance = waiting = 0
            if ahead and ahead[0][2] <= (queue_reach if speed < QUEUEING else reach):
                name, link, distance, _ = ahead[0]
                light = in_charge = numbers.get(name, NO_LIGHT)
                charged_until = 0
                if len(ahead) > 1:
                    name, next_link, next_distance, _ = ahead[1]
                    next_light = numbers.get(name, NO_LIGHT)
            self._seen[vehicle] = ahead, odometer, loss, speed, in_charge, charged_until, is_bus

            if charged == NO_LIGHT and (charged := in_charge) == NO_LIGHT:
                continue
            if speed < STANDING and not (waiting := sumo.getWaitingTime(vehicle)) and sumo.isStopped(vehicle):
                light = next_light = NO_LIGHT  # parked or at a bus stop: it does not want a green yet
            vehicles.append(vehicle)
            rows += light, link, distance, next_light, next_link, next_distance, speed, waiting, is_bus
            rows += charged, loss - old_loss, loss, old_speed

        off_road = sumo.getTeleportingIDList() if earlier else ()
        for vehicle, sighting in earlier.items():
            if vehicle in off_road:
                self._seen[vehicle] = (), *sighting[1:]
            elif vehicle not in teleported:  # it has arrived, over any stop lines that were left
                for name, *_ in sighting[0]:
                    if name in numbers:
                        crossed[numbers[name]] += 1

    def _first_sighting(
        self, vehicle: str, ahead: StopLines, odometer: float, crossed: list[float]
    ) -> Sighting:
        sumo, charged = self._sumo.vehicle, NO_LIGHT
        edges_left = sumo.getRouteIndex(vehicle) + sumo.getRoadID(vehicle).startswith(":")
        for turn in pairwise(sumo.getRoute(vehicle)[: edges_left + 1]) if edges_left else ():
            if turn in self._turns:  # it entered and crossed within one interval
                charged = self._turns[turn][0]
                crossed[charged] += 1
                self._entered.add(vehicle)
        return (
            ahead,
            odometer,
            0.0,
            0.0,
            charged,
            self._settings.range,
            sumo.getVehicleClass(vehicle) == "bus",
        )

    def _read_entries(self, vehicles: list[str], rows: list[float], interval: float) -> None:
        """Vehicles that find no room to enter queue for the first light on their route."""
        known, self._kept_out = self._kept_out, {}
        for vehicle in self._sumo.simulation.getPendingVehicles():
            line = self._kept_out[vehicle] = known[vehicle] if vehicle in known else self._first_line(vehicle)
            if line:
                light, link, distance, is_bus = line
                waiting = self._sumo.vehicle.getDepartDelay(vehicle)
                vehicles.append(vehicle)
                rows += light, link, distance, NO_LIGHT, 0, 0, 0, waiting, is_bus, light, interval, waiting, 0

    def _first_line(self, vehicle: str) -> tuple[int, int, float, bool] | None:
        distance = 0.0
        for turn in pairwise(self._likely_route(vehicle)):
            distance += self._sumo.lane.getLength(f"{turn[0]}_0")
            if distance > max(self._settings.queue_range, self._settings.range):
                break
            if turn in self._turns:
                return *self._turns[turn], distance, self._sumo.vehicle.getVehicleClass(vehicle) == "bus"
        return None

    def _likely_route(self, vehicle: str) -> Sequence[str]:
        """SUMO routes no trip while its first edge is full. It is taken to follow a vehicle there."""
        sumo = self._sumo.vehicle
        route = sumo.getRoute(vehicle)
        if sumo.isRouteValid(vehicle) or not (ahead := self._sumo.edge.getLastStepVehicleIDs(route[0])):
            return route
        other = ahead[len(self._kept_out) % len(ahead)]  # in turn, so that they share out over the links
        return sumo.getRoute(other)[sumo.getRouteIndex(other) :]

    def _inside(self) -> np.ndarray:
        """Goes by the lane, since a vehicle may have changed to another link after it was last seen."""
        inside, lane_of = np.zeros((len(self._ids), self._links)), self._sumo.vehicle.getLaneID
        entered, self._entered = self._entered, set()
        for vehicle in entered:
            if vehicle in self._seen and (path := self._lanes_inside.get(lane_of(vehicle))):
                light, link, may_yield = path
                self._entered.add(vehicle)
                inside[light, link] += may_yield or self._seen[vehicle][3] < HELD_UP
        return inside

    def _people(self) -> np.ndarray:
        standing, people = np.zeros((len(self._ids), self._links)), self._sumo.person
        for person in people.getIDList() if self._crossings else ():
            if people.getSpeed(person) < STANDING:
                links = self._crossings.get(people.getNextEdge(person), ())
                for link in links:
                    standing[link] += 1 / len(links)
        return standing


def _passed(before: StopLines, now: StopLines, travelled: float) -> StopLines:
    count = len(before) - len(now)
    if count >= 0 and [*map(_light_of, before[count:])] == [*map(_light_of, now)]:
        return before[:count]
    return [line for line in before if line[2] < travelled]  # it was given another route
