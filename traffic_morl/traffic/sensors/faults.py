"""Rewards as real detectors would measure them. The score never passes through here."""

import zlib

import numpy as np

from traffic_morl.compiled import Floats
from traffic_morl.errors import unknown_name
from traffic_morl.traffic.sensors.objectives import find_objective
from traffic_morl.traffic.sensors.readings import DISTANCE, LIGHT, LOST, SPEED, STANDING, Readings
from traffic_morl.traffic.settings import RewardSettings, SensorSettings

# `noise` is a miscount in vehicles over this many seconds; a miscounted vehicle is that much delay.
NOISE_PERIOD = 10
_COUNTS = ("throughput", "stops")
NEAR_THE_LOOP = 30  # metres within which a standing vehicle makes a stop-line loop chatter


class RewardMeter:
    """Turns readings into a reward per light and objective, with the scenario's faults and units."""

    def __init__(self, lights: int, rewards: RewardSettings, sensors: SensorSettings) -> None:
        self._names, self._sensors = rewards.objectives, sensors
        self._objectives = [find_objective(name) for name in self._names]
        for name in rewards.scale:
            if name not in self._names:
                raise unknown_name("objective in rewards.scale", name, self._names)
        self._scale = np.array([rewards.scale.get(name, 1.0) for name in self._names])

        # Each light has one weak detector. They are dealt out evenly, the same in every episode.
        order = np.random.default_rng(sensors.layout).permutation(lights)
        weak = (order[:, None] + sensors.layout) % len(self._names) == np.arange(len(self._names))
        units = np.array([1 if name in _COUNTS else NOISE_PERIOD for name in self._names])
        self._noise = weak * units * sensors.noise
        self._drops_out = weak & (order < sensors.dropout * lights)[:, None]
        self._sticks = weak & (lights - 1 - order < sensors.stuck * lights)[:, None]

    def reset(self, seed: int) -> None:
        self._random, self._seed = np.random.default_rng(seed), seed
        self._last_good = np.zeros_like(self._noise)
        self._elapsed = 0.0

    def measure(self, readings: Readings) -> tuple[Floats, Floats]:
        """The true rewards, and those that the agents get."""
        true = self._rewards(readings)
        sensors = self._sensors
        measured = (
            self._rewards(self._connected_only(readings)) if sensors.connected_share < 1 else true.copy()
        )
        if sensors.queue_miscount and "throughput" in self._names:
            measured[:, self._names.index("throughput")] += self._phantom_counts(readings)
        if sensors.noise:
            spread = self._noise * np.sqrt(readings.interval / NOISE_PERIOD)
            measured += spread * self._random.standard_normal(spread.shape)
        if sensors.dropout or sensors.stuck:
            self._elapsed += readings.interval
            if self._elapsed <= sensors.fails_after:
                self._last_good = measured
            else:
                measured = np.where(self._drops_out, 0, np.where(self._sticks, self._last_good, measured))
        return true, measured * self._scale

    def _rewards(self, readings: Readings) -> Floats:
        rewards = np.empty(self._noise.shape)
        for column, objective in enumerate(self._objectives):
            rewards[:, column] = objective(readings)
        return rewards

    def _connected_only(self, readings: Readings) -> Readings:
        """Lost time, scaled up from the vehicles that report it. Each does so all the way or never."""
        share = self._sensors.connected_share
        draws = np.array(
            [zlib.crc32(vehicle.encode(), self._seed) for vehicle in readings.vehicles], np.uint64
        )
        # A checksum is linear in similar names; multiplying by an odd constant scatters them.
        connected = draws * np.uint64(0x9E3779B97F4A7C15) < share * 2.0**64
        table = readings.table.copy()
        table[:, LOST] *= connected / share
        return readings._replace(table=table)

    def _phantom_counts(self, readings: Readings) -> Floats:
        table = readings.table
        on_loop = (table[:, LIGHT] >= 0) & (table[:, DISTANCE] < NEAR_THE_LOOP) & (table[:, SPEED] < STANDING)
        rate = readings.per_light(on_loop) * self._sensors.queue_miscount / NOISE_PERIOD
        return self._random.poisson(rate * readings.interval).astype(float)
