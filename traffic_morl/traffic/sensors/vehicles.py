"""Following every vehicle along its own route, so that short edges and lane changes hide nobody."""

from collections.abc import Callable, Sequence, Set
from math import inf
from operator import itemgetter
from typing import Any

import numpy as np

from traffic_morl.traffic.network import Light
from traffic_morl.traffic.sensors.entries import EntrySensor
from traffic_morl.traffic.sensors.readings import COLUMNS, NO_LIGHT, QUEUEING, STANDING, Readings
from traffic_morl.traffic.sensors.routes import Turn, turns_driven
from traffic_morl.traffic.settings import SensorSettings
from traffic_morl.traffic.sumo.session import unwrapped

# Light, link, distance and signal of each stop line still on a vehicle's route.
StopLines = Sequence[tuple[str, int, float, str]]
# Stop lines, odometer, time loss, speed, the light in charge, the odometer up to which it stays so, bus.
Sighting = tuple[StopLines, float, float, float, int, float, bool]
_light_of = itemgetter(0)

LANE_SLACK = 20.0  # m; by so much a way can be shorter than was expected, on other lanes
ROUNDING = 0.5  # m, of the length in a trip record
HELD_UP = 4.0  # m/s; a vehicle with priority that is slower in a junction may be about to stop there


class VehicleSensor:
    """A vehicle's lost time is charged to the light ahead of it once that is in range.

    Otherwise it goes to the light just behind, since pulling away is part of what a red costs.
    """

    def __init__(self, lights: list[Light], settings: SensorSettings, links: int) -> None:
        self._reach, self._queue_reach = settings.range, max(settings.queue_range, settings.range)
        self._links = links
        self._ids = [light.id for light in lights]
        self._numbers = {light: number for number, light in enumerate(self._ids)}
        self._turns: dict[Turn, tuple[int, int]] = {}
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

    def reset(self, sumo: Any, trip_length: Callable[[str], float] = lambda vehicle: inf) -> None:
        """Without `trip_length`, every trip is taken to reach the end of its route."""
        self._sumo, self._trip_length = sumo, trip_length
        self._getters, self._lane_of = vehicle_getters(sumo), unwrapped(sumo.vehicle.getLaneID)
        self._seen: dict[str, Sighting] = {}
        self._entered: set[str] = set()  # those who may still be in a junction
        self._entries = EntrySensor(sumo, self._turns, self._queue_reach)

    def read(self, interval: float, teleported: Set[str]) -> Readings:
        vehicles: list[str] = []
        rows: list[float] = []
        crossed = [0.0] * len(self._ids)
        self._read_road(vehicles, rows, crossed, teleported)
        self._entries.read(vehicles, rows, interval)
        table = np.fromiter(rows, float, len(rows)).reshape(-1, COLUMNS)
        people, inside = self._people(), self._inside()
        return Readings(self._ids, interval, vehicles, table, np.array(crossed), people, inside, self._sumo)

    def _read_road(
        self, vehicles: list[str], rows: list[float], crossed: list[float], teleported: Set[str]
    ) -> None:
        # The hot loop of every episode, hence the locals and the plain tuples.
        sumo, numbers, reach, queue_reach = self._sumo.vehicle, self._numbers, self._reach, self._queue_reach
        earlier, self._seen = self._seen, {}
        ids = sumo.getIDList()
        for vehicle, ahead, odometer, loss, speed in zip(
            ids, *(map(get, ids) for get in self._getters), strict=True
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

        self._read_gone(earlier, crossed, teleported)

    def _read_gone(self, gone: dict[str, Sighting], crossed: list[float], teleported: Set[str]) -> None:
        """A trip can end short of its route's last stop lines, as when a calibrator removes the vehicle."""
        off_road = self._sumo.vehicle.getTeleportingIDList() if gone else ()
        for vehicle, sighting in gone.items():
            if vehicle in off_road:
                self._seen[vehicle] = (), *sighting[1:]
            if (lines := sighting[0]) and vehicle not in teleported:
                travelled = self._trip_length(vehicle) - sighting[1]
                for name, _, distance, _ in lines:
                    if name in self._numbers and distance + ROUNDING < travelled:
                        crossed[self._numbers[name]] += 1

    def _first_sighting(
        self, vehicle: str, ahead: StopLines, odometer: float, crossed: list[float]
    ) -> Sighting:
        sumo, charged = self._sumo.vehicle, NO_LIGHT
        for turn in turns_driven(self._sumo, vehicle, odometer, self._turns):  # within its first interval
            charged = self._turns[turn][0]
            crossed[charged] += 1
            self._entered.add(vehicle)
        return ahead, odometer, 0.0, 0.0, charged, self._reach, sumo.getVehicleClass(vehicle) == "bus"

    def _inside(self) -> np.ndarray:
        """Goes by the lane, since a vehicle may have changed to another link after it was last seen."""
        inside, lane_of = np.zeros((len(self._ids), self._links)), self._lane_of
        entered, self._entered = self._entered, set()
        for vehicle in entered:
            if vehicle in self._seen and (path := self._lanes_inside.get(lane_of(vehicle))):
                light, link, may_yield = path
                self._entered.add(vehicle)
                lines, _, _, speed, *_ = self._seen[vehicle]
                # Before another stop line of this light it is in that queue. Holding a stage until it has
                # left could hold the very red that it waits for.
                if not (lines and lines[0][0] == self._ids[light] and lines[0][2] <= self._reach):
                    inside[light, link] += may_yield or speed < HELD_UP
        return inside

    def _people(self) -> np.ndarray:
        standing, people = np.zeros((len(self._ids), self._links)), self._sumo.person
        for person in people.getIDList() if self._crossings else ():
            if people.getSpeed(person) < STANDING:
                links = self._crossings.get(people.getNextEdge(person), ())
                for link in links:
                    standing[link] += 1 / len(links)
        return standing


def vehicle_getters(sumo: Any) -> list[Callable[[str], Any]]:
    """What every vehicle is asked at every decision."""
    vehicle = sumo.vehicle
    return [*map(unwrapped, (vehicle.getNextTLS, vehicle.getDistance, vehicle.getTimeLoss, vehicle.getSpeed))]


def _passed(before: StopLines, now: StopLines, travelled: float) -> StopLines:
    """The stop lines within the distance travelled. Any others that are gone went with a change of route."""
    passed, gone = [line for line in before if line[2] < travelled], len(before) - len(now)
    if 0 <= gone != len(passed) and [*map(_light_of, before[gone:])] == [*map(_light_of, now)]:
        return [line for line in before[:gone] if line[2] < travelled + LANE_SLACK]
    return passed
