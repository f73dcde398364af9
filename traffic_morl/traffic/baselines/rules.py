"""Controllers that act by a fixed rule. They share the learning agents' interface."""

from typing import Any

import numpy as np

from traffic_morl.compiled import Flags, Floats, Ints
from traffic_morl.traffic.baselines.settings import BaselineSettings
from traffic_morl.traffic.env import TrafficEnv
from traffic_morl.traffic.sensors.lanes import number_lanes
from traffic_morl.traffic.sensors.readings import (
    DISTANCE,
    LIGHT,
    LINK,
    NEXT_DISTANCE,
    NEXT_LIGHT,
    NEXT_LINK,
    QUEUEING,
    SPEED,
    STANDING,
    Readings,
)

_SLOWEST = 6  # m/s: slower vehicles are taken to be speeding up to this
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
        self._rights = env.signals.timetable.right_of_way
        self._lane_of = number_lanes(env.network, self._rights.shape[2]).of_link
        self._readings: Readings | None = None

    def best(self, light: int, mask: np.ndarray) -> int:
        if self._env.readings is not self._readings:
            self._readings = self._env.readings
            self._weights = self._weigh(self._readings)
        current = int(self._env.signals.stage[light])
        weights = np.where(mask, self._weights[light, : len(mask)], -np.inf)
        best = int(weights.argmax())
        # A change wastes its clearance, so a stage that is only a little stronger is not worth one.
        return best if weights[best] > self._settings.hold[0] * weights[current] else current

    def _weigh(self, readings: Readings) -> Floats:
        table = readings.table
        is_near = table[:, DISTANCE] <= np.maximum(table[:, SPEED], _SLOWEST) * self._settings.horizon[0]
        table = table[(table[:, LIGHT] >= 0) & (is_near | (table[:, SPEED] < QUEUEING))]
        table = table[table[:, DISTANCE].argsort(kind="stable")]
        lights, links = table[:, [LIGHT, LINK]].astype(np.intp).T
        served = _DISCHARGE[self._rights[lights, :, links]] * self._can_move(table, lights, links)
        if self._downstream:
            served *= self._pressure_per_vehicle(table, lights, links)[:, None]
        weights = np.einsum("lsk,lk->ls", self._rights > 0, readings.pedestrians)
        np.add.at(weights, lights, served)
        return weights

    def _can_move(self, table: Floats, lights: Ints, links: Ints) -> Flags:
        """Per vehicle and stage. A first vehicle that has red, or is stuck at a green, holds up its lane."""
        _, firsts, lanes = np.unique(self._lane_of[lights, links], return_index=True, return_inverse=True)
        lights, links = lights[firsts], links[firsts]
        shown = self._rights[lights, self._env.signals.stage[lights], links]
        needed = np.where(table[firsts, SPEED] < STANDING, shown, 0)
        return (self._rights[lights, :, links] > needed[:, None])[lanes]

    def _pressure_per_vehicle(self, table: Floats, lights: Ints, links: Ints) -> Floats:
        queues = np.zeros(self._lane_of.shape)
        np.add.at(queues, (lights, links), 1)
        next_lights, next_links = table[:, [NEXT_LIGHT, NEXT_LINK]].astype(np.intp).T
        is_close = table[:, NEXT_DISTANCE] - table[:, DISTANCE] <= self._env.settings.sensors.range
        joins = (next_lights >= 0) & is_close
        ahead = np.zeros_like(queues)
        np.add.at(ahead, (lights[joins], links[joins]), queues[next_lights[joins], next_links[joins]])
        own = queues[lights, links]
        return np.maximum(own - ahead[lights, links] / own, 0) / own


class HeaviestStage(Baseline):
    def __init__(self, weights: StageWeights, light: int) -> None:
        self._weights, self._light = weights, light

    def act(self, observation: Any, mask: np.ndarray) -> int:
        return self._weights.best(self._light, mask)
