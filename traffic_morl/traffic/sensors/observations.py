"""What each agent observes."""

from collections.abc import Sequence
from typing import Literal

import numpy as np
from gymnasium.spaces import Box

from traffic_morl.compiled import Flags, Floats
from traffic_morl.errors import unknown_name
from traffic_morl.traffic.network import Network
from traffic_morl.traffic.sensors import features
from traffic_morl.traffic.sensors.lanes import number_lanes
from traffic_morl.traffic.sensors.queues import LONGEST_QUEUE, stage_and_queues, standing_links
from traffic_morl.traffic.sensors.readings import Readings
from traffic_morl.traffic.settings import TrafficSettings
from traffic_morl.traffic.signals.timing import Signals

View = Literal["features", "queues"]
STIFFNESS = 1000  # with less, what the fit mistakes for evidence costs delay in heavy traffic
# The columns that foretell each objective. A user's own objective is learned from scratch.
PRIORS = {
    **{name: [features.VEHICLES] for name in ("delay", "throughput", "squared-delay", "co2")},
    "bus-delay": [features.BUSES],
    "pedestrian-wait": [features.WALKERS],
    "stops": [features.STOPPED],
    "longest-wait": [features.VEHICLES, features.WAITED],
}


class StageRows(Box):
    """A row of features per stage, with two hints for a linear learner.

    `prior` holds sound weights for each objective, in no particular unit. `stiffness` says how much evidence
    it should take to move each weight away from them.
    """

    def __init__(self, stages: int, objectives: Sequence[str]) -> None:
        columns = np.arange(features.COLUMNS)
        super().__init__(-np.inf, np.inf, (stages, len(columns)), np.float64)
        self.prior = np.array([np.isin(columns, PRIORS.get(name, [])) for name in objectives], float)
        self.stiffness = np.where(columns < features.FAVOURITE, STIFFNESS, 0.0)


class Observer:
    """`features` has a row per stage. `queues` is the current stage, then the queue that each serves."""

    def __init__(self, network: Network, signals: Signals, settings: TrafficSettings, view: View) -> None:
        if view not in ("features", "queues"):
            raise unknown_name("view", view, ("features", "queues"))
        self._signals, self._view, self._reach = signals, view, float(settings.sensors.range)
        self._lanes = number_lanes(network, signals.waited.shape[1])
        counts = [len(light.plan.stages) for light in network.lights]
        self.spaces = [self._space(stages, settings.rewards.objectives) for stages in counts]
        # How much of each light's padded observation and mask is its own.
        self.sizes = [(space.shape[0], stages) for space, stages in zip(self.spaces, counts, strict=True)]

    def standing(self, readings: Readings) -> Flags:
        return standing_links(readings.table, readings.pedestrians)

    def observe(self, readings: Readings, time: float) -> Floats:
        signals = self._signals
        if not self.sizes:
            return np.empty(0)
        if self._view == "queues":
            return stage_and_queues(readings.table, signals.timetable.right_of_way, signals.stage)
        return features.describe_stages(
            readings.table, readings.pedestrians, readings.inside, *self._lanes, *signals.timetable,
            signals.stage, time - signals.green_from, signals.allowed, self._reach,
        )  # fmt: skip

    def _space(self, stages: int, objectives: Sequence[str]) -> Box:
        if self._view == "features":
            return StageRows(stages, objectives)
        return Box(0, np.array([stages - 1] + [LONGEST_QUEUE] * stages, float), dtype=np.float64)
