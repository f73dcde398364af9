"""What each agent observes."""

from typing import Literal

import numpy as np
from gymnasium.spaces import Box

from traffic_morl.compiled import Flags, Floats
from traffic_morl.errors import unknown_name
from traffic_morl.traffic.network import Light
from traffic_morl.traffic.sensors.features import FEATURES, PARAMS, Layout, describe_stages
from traffic_morl.traffic.sensors.queues import standing_links
from traffic_morl.traffic.sensors.readings import Readings
from traffic_morl.traffic.settings import TrafficSettings
from traffic_morl.traffic.signals.timing import Signals

View = Literal["features", "queues"]
LONGEST_QUEUE = 20


class Observer:
    """`features` has a row per stage. `queues` is the current stage, then the vehicles near each stage's greens."""

    def __init__(self, lights: list[Light], signals: Signals, settings: TrafficSettings, view: View) -> None:
        if view not in ("features", "queues"):
            raise unknown_name("view", view, ("features", "queues"))
        self._signals, self._view, self._reach = signals, view, settings.sensors.range
        self._layout = _layout(lights, signals.waited.shape[1])
        self._stages = [len(light.plan.stages) for light in lights]
        self.spaces = [self._space(stages) for stages in self._stages]

    def reset(self) -> None:
        pass

    def standing(self, readings: Readings) -> Flags:
        return standing_links(readings.table, readings.pedestrians)

    def observe(self, readings: Readings, time: float) -> list[Floats]:
        signals = self._signals
        rows = describe_stages(
            readings.table, readings.pedestrians, *self._layout, *signals.timetable, signals.stage,
            signals.green_from - time, signals.allowed, float(self._reach), PARAMS,
        )  # fmt: skip
        if self._view == "features":
            return [
                rows[light, :stages, : len(FEATURES) + stages] for light, stages in enumerate(self._stages)
            ]
        queues = np.minimum(rows[:, :, FEATURES.index("queue")], LONGEST_QUEUE)
        table = np.column_stack([signals.stage, queues])
        return [table[light, : stages + 1] for light, stages in enumerate(self._stages)]

    def _space(self, stages: int) -> Box:
        if self._view == "features":
            return Box(-np.inf, np.inf, (stages, len(FEATURES) + stages), np.float64)
        return Box(0, np.array([stages - 1] + [LONGEST_QUEUE] * stages, float), dtype=np.float64)


def _layout(lights: list[Light], links: int) -> Layout:
    lane_of, limit = np.zeros((len(lights), links), np.int64), np.ones((len(lights), links))
    first_lane = [0]
    for number, light in enumerate(lights):
        lanes: dict[str, int] = {}
        for movement in light.movements:
            lane_of[number, movement.link] = first_lane[-1] + lanes.setdefault(movement.lane, len(lanes))
            limit[number, movement.link] = movement.speed
        first_lane.append(first_lane[-1] + len(lanes))
    return Layout(np.array(first_lane), lane_of, limit)
