"""Whether the turns inside a junction are in the way of those who get the next green."""

from collections import defaultdict
from typing import Any

from traffic_morl.traffic.network import Light

TIME_TO_ENTER = 3.0  # seconds that a queue needs from its green to the path of a turn


class TurnSensor:
    def __init__(self, lights: list[Light]) -> None:
        self._paths: dict[tuple[int, int], list[tuple[str, ...]]] = defaultdict(list)
        for number, light in enumerate(lights):
            for movement in light.movements:
                self._paths[number, movement.link].append(movement.inside)
        # People step off the kerb at once.
        self._time_to_enter = [
            0.0 if any(movement.is_crossing for movement in light.movements) else TIME_TO_ENTER
            for light in lights
        ]

    def is_in_the_way(self, sumo: Any, light: int, link: int) -> bool:
        """Would a vehicle on the link, at its present speed, still be in the junction when others enter?"""
        vehicles, time = sumo.vehicle, self._time_to_enter[light]
        for lanes in self._paths[light, link]:
            for place, lane in enumerate(lanes):
                for vehicle in sumo.lane.getLastStepVehicleIDs(lane):
                    ahead = sum(map(sumo.lane.getLength, lanes[place:])) - vehicles.getLanePosition(vehicle)
                    if ahead + vehicles.getLength(vehicle) > vehicles.getSpeed(vehicle) * time:
                        return True
        return False
