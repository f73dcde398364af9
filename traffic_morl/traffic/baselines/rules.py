"""Controllers that act by a fixed rule. They share the learning agents' interface."""

from typing import Any

import numpy as np

from traffic_morl.compiled import Floats
from traffic_morl.traffic.baselines.settings import BaselineSettings
from traffic_morl.traffic.env import TrafficEnv
from traffic_morl.traffic.sensors.readings import (
    DISTANCE,
    LIGHT,
    LINK,
    NEXT_DISTANCE,
    NEXT_LIGHT,
    NEXT_LINK,
    SPEED,
    Readings,
)
from traffic_morl.traffic.sensors.vehicles import QUEUEING

_DISCHARGE = np.array([0, 0.5, 0.5, 1])  # by right of way, as a share of a protected green's


class Baseline:
    def act(self, observation: Any, mask: np.ndarray) -> int:
        raise NotImplementedError

    def learn(self, reward: Any, next_observation: Any, next_mask: Any, terminated: bool) -> None:
        pass

    def end_episode(self) -> None:
        pass


class RandomStage(Baseline):
    def __init__(self, seed: int) -> None:
        self._seed = seed
        self.end_episode()

    def act(self, observation: Any, mask: np.ndarray) -> int:
        return int(self._random.choice(np.flatnonzero(mask)))

    def end_episode(self) -> None:
        self._random = np.random.default_rng(self._seed)


class StageWeights:
    """The queues that each stage of each light would serve, worked out once per decision.

    With `downstream`, a link's queue counts less the queues that its vehicles join next, which is the
    pressure of Varaiya (2013) with the turning shares of the vehicles that are there.
    """

    def __init__(self, env: TrafficEnv, settings: BaselineSettings, downstream: bool) -> None:
        self._env, self._settings, self._downstream = env, settings, downstream
        self._discharge = _DISCHARGE[env.signals.timetable.right_of_way]
        self._readings: Readings | None = None

    def best(self, light: int, mask: np.ndarray) -> int:
        if self._env.readings is not self._readings:
            self._readings = self._env.readings
            self._weights = np.einsum("lsk,lk->ls", self._discharge, self._link_weights(self._readings))
        current = int(self._env.signals.stage[light])
        weights = np.where(mask, self._weights[light, : len(mask)], -np.inf)
        best = int(weights.argmax())
        # A change wastes its clearance, so a stage that is only a little stronger is not worth one.
        return best if weights[best] > self._settings.hold * weights[current] else current

    def _link_weights(self, readings: Readings) -> Floats:
        table, reach = readings.table, self._env.settings.sensors.range
        is_near = table[:, DISTANCE] <= np.maximum(table[:, SPEED], 6) * self._settings.horizon
        table = table[(table[:, LIGHT] >= 0) & (is_near | (table[:, SPEED] < QUEUEING))]
        links = table[:, LIGHT].astype(np.intp), table[:, LINK].astype(np.intp)
        queues = np.zeros(readings.pedestrians.shape)
        np.add.at(queues, links, 1)
        if self._downstream:
            joins = (table[:, NEXT_LIGHT] >= 0) & (table[:, NEXT_DISTANCE] - table[:, DISTANCE] <= reach)
            ahead = table[joins, NEXT_LIGHT].astype(np.intp), table[joins, NEXT_LINK].astype(np.intp)
            behind = links[0][joins], links[1][joins]
            np.subtract.at(queues, behind, queues[ahead] / queues[behind])
        return np.maximum(queues, 0) + readings.pedestrians


class HeaviestStage(Baseline):
    def __init__(self, weights: StageWeights, light: int) -> None:
        self._weights, self._light = weights, light

    def act(self, observation: Any, mask: np.ndarray) -> int:
        return self._weights.best(self._light, mask)
