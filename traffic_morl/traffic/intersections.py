"""The controlled lights of a network, stepped from decision to decision in arrays with a row per light."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

import numpy as np

from traffic_morl.compiled import Floats
from traffic_morl.errors import InputError, RunError
from traffic_morl.traffic.network import Network
from traffic_morl.traffic.sensors.clearing import ClearingSensor
from traffic_morl.traffic.sensors.faults import RewardMeter
from traffic_morl.traffic.sensors.observations import Observer, View
from traffic_morl.traffic.sensors.vehicles import VehicleSensor
from traffic_morl.traffic.settings import TrafficSettings
from traffic_morl.traffic.signals.timing import Signals
from traffic_morl.traffic.simulation import Simulation
from traffic_morl.traffic.sumo.programs import switch_to, take_over
from traffic_morl.traffic.sumo.session import SUMO_ERRORS


class Intersections:
    """`observations` and `signals.allowed` are padded to the light with the most stages.

    After the last step, `figures` holds the episode's score. Given `programs`, even none, SUMO runs the
    lights.
    """

    def __init__(
        self, settings: TrafficSettings, view: View, programs: Sequence[Element] | None, network: Network
    ) -> None:
        self.settings, self.network, self._programs = settings, network, programs
        lights = network.lights
        if not lights and programs is None:
            raise InputError("; ".join(["there is no traffic light to control", *network.notes()[:3]]))
        self.signals = Signals([light.plan for light in lights], settings.signals, network.config.step)
        self.decision_interval = self.signals.interval * network.config.step
        self._clearing = ClearingSensor(lights)
        self._sensor = VehicleSensor(lights, settings.sensors, self.signals.waited.shape[1])
        self.observer = Observer(network, self.signals, settings, view)
        self._meter = RewardMeter(len(lights), settings.rewards, settings.sensors)
        self.figures: dict[str, Any] | None = None
        self.simulation: Simulation | None = None
        self._keep_in: Path | None = None
        self._record = False

    def keep_outputs(self, folder: Path | None, record: bool = False) -> None:
        """From the next episode on, SUMO's files go to `folder/SEED`; `record` adds trips and signals."""
        self._keep_in, self._record = folder, record

    def start(self, seed: int, gui: bool) -> None:
        self.close()
        config, keep_in = self.network.config, self._keep_in and self._keep_in / str(seed)
        self.simulation = Simulation(config, seed, self._programs or (), keep_in, self._record, gui)
        self._sensor.reset(self.simulation.sumo, self.simulation.trip_file.length)
        self.signals.reset()
        self._meter.reset(seed)
        self.figures = None
        shape = len(self.network.lights), len(self.settings.rewards.objectives)
        self.returns = np.zeros(shape)  # free of faults
        try:
            if self._programs is None:
                for light in self.network.lights:
                    take_over(self.simulation.sumo, light.id, light.plan.phases)
            elif config.is_resumed:
                for program in self._programs:
                    switch_to(self.simulation.sumo, program)
            self._sense(self.simulation, 0.0)
        except SUMO_ERRORS as error:
            raise self._failure(error) from None

    def advance(self, stages: Sequence[int]) -> Floats:
        """Asks for each light's stage, runs to the next decision and returns the rewards."""
        simulation = self.running()
        started, until = simulation.elapsed, simulation.now + self.signals.interval
        try:
            self._control(stages, simulation, until)
            simulation.advance_to(until)
            self._sense(simulation, simulation.elapsed - started)
            true, measured = self._meter.measure(self.readings)
            self.returns += true
            if simulation.is_over():
                self.figures = simulation.finish()
                self.close()
        except SUMO_ERRORS as error:
            raise self._failure(error) from None
        return measured

    def running(self) -> Simulation:
        if self.simulation is None:
            raise InputError("no episode is running; call reset() first")
        return self.simulation

    def close(self) -> None:
        if self.simulation:
            self.simulation.close()
        self.simulation = None

    def _control(self, stages: Sequence[int], simulation: Simulation, until: int) -> None:
        if self._programs is not None:
            return
        signals, lights = self.signals, self.network.lights
        for light, stage in enumerate(stages):
            signals.request(light, stage, simulation.now)
        show = simulation.sumo.trafficlight.setRedYellowGreenState
        is_occupied = partial(self._clearing.is_in_the_way, simulation.sumo)
        for step, light in signals.due_before(until):
            if step > simulation.now:
                simulation.advance_to(step)
            show(lights[light].id, signals.switch(light, step, is_occupied))

    def _sense(self, simulation: Simulation, interval: float) -> None:
        self.readings = self._sensor.read(interval, simulation.teleported)
        simulation.teleported.clear()
        self.signals.update(simulation.now, self.observer.standing(self.readings))
        self.observations = self.observer.observe(self.readings, simulation.elapsed)

    def _failure(self, error: Exception) -> RunError:
        failure = self.running().session.failure(error)
        self.close()
        return failure
