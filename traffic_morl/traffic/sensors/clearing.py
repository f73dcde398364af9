"""Whether turns inside a junction, or people on a crossing, are in the way of the next green."""

from collections import defaultdict
from typing import Any

from traffic_morl.traffic.network import Light

TIME_TO_ENTER = 3.0  # seconds that a queue needs from its green to the path of a turn


class ClearingSensor:
    def __init__(self, lights: list[Light]) -> None:
        self._paths: dict[tuple[int, int], list[tuple[str, ...]]] = defaultdict(list)
        self._crossings: dict[tuple[int, int], list[str]] = defaultdict(list)
        for number, light in enumerate(lights):
            for movement in light.movements:
                if movement.is_crossing:
                    self._crossings[number, movement.link].append(movement.crossing_edge)
                else:
                    self._paths[number, movement.link].append(movement.inside)
        # People step off the kerb at once.
        self._time_to_enter = [
            0.0 if any(movement.is_crossing for movement in light.movements) else TIME_TO_ENTER
            for light in lights
        ]

    def is_in_the_way(self, sumo: Any, light: int, link: int) -> bool:
        """A person always is. A vehicle is if, at its present speed, it is still inside when others enter."""
        vehicles, time = sumo.vehicle, self._time_to_enter[light]
        for lanes in self._paths[light, link]:
            for place, lane in enumerate(lanes):
                for vehicle in sumo.lane.getLastStepVehicleIDs(lane):
                    ahead = sum(map(sumo.lane.getLength, lanes[place:])) - vehicles.getLanePosition(vehicle)
                    if ahead + vehicles.getLength(vehicle) > vehicles.getSpeed(vehicle) * time:
                        return True
        return any(map(sumo.edge.getLastStepPersonIDs, self._crossings[light, link]))
