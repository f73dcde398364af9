"""SUMO's traffic lights as a PettingZoo environment, with one agent per light."""

import operator
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Literal
from xml.etree.ElementTree import Element

import numpy as np
from gymnasium.spaces import Box, Discrete
from pettingzoo import ParallelEnv

from traffic_morl.errors import InputError, unknown_name
from traffic_morl.traffic.geometry import read_geometry
from traffic_morl.traffic.network import Network, read_network
from traffic_morl.traffic.sensors.faults import RewardMeter
from traffic_morl.traffic.sensors.observations import Observer, View
from traffic_morl.traffic.sensors.vehicles import VehicleSensor
from traffic_morl.traffic.settings import TrafficSettings
from traffic_morl.traffic.signals.timing import Signals
from traffic_morl.traffic.simulation import Simulation
from traffic_morl.traffic.sumo.session import SUMO_ERRORS

if TYPE_CHECKING:
    from traffic_morl.traffic.drawing import Camera

Infos = dict[str, dict[str, Any]]


class TrafficEnv(ParallelEnv):
    """An action asks for a stage. The environment makes the change safely, or refuses it.

    `infos[light]["action_mask"]` marks the stages that will be granted. After the last step, `figures`
    holds the episode's score. Given `programs`, even none, SUMO runs the lights and actions do nothing.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "traffic_morl_v0",
        "render_modes": ["human", "rgb_array"],
        "render_fps": 5,
    }

    def __init__(
        self,
        settings: TrafficSettings,
        view: View = "features",
        render_mode: Literal["human", "rgb_array"] | None = None,
        programs: Sequence[Element] | None = None,
        network: Network | None = None,
    ) -> None:
        self.settings, self.render_mode, self._programs = settings, render_mode, programs
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise InputError(f"render_mode must be 'human', 'rgb_array' or None, not {render_mode!r}")
        self.network = network or read_network(settings)
        lights = self.network.lights
        if not lights and programs is None:
            raise InputError("; ".join(["there is no traffic light to control", *self.network.notes()[:3]]))
        self.possible_agents = [light.id for light in lights]
        self.agents: list[str] = []
        self.signals = Signals([light.plan for light in lights], settings.signals, self.network.config.step)
        self.decision_interval = self.signals.interval * self.network.config.step
        self._inside: dict[tuple[int, int], list[str]] = defaultdict(list)
        for number, light in enumerate(lights):
            for movement in light.movements:
                self._inside[number, movement.link] += movement.inside
        self._observer = Observer(self.network, self.signals, settings, view)
        self._meter = RewardMeter(len(lights), settings.rewards, settings.sensors)
        self.observation_spaces = dict(zip(self.possible_agents, self._observer.spaces, strict=True))
        self.action_spaces = {light.id: Discrete(len(light.plan.stages)) for light in lights}
        shape = (len(settings.rewards.objectives),)
        self.reward_spaces = {light.id: Box(-np.inf, np.inf, shape, np.float64) for light in lights}
        self.figures: dict[str, Any] | None = None
        self.simulation: Simulation | None = None
        self._seeds = np.random.default_rng()
        self._keep_in: Path | None = None
        self._record = False

    def observation_space(self, agent: str) -> Box:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Discrete:
        return self.action_spaces[agent]

    def reward_space(self, agent: str) -> Box:
        return self.reward_spaces[agent]

    def keep_outputs(self, folder: Path | None, record: bool = False) -> None:
        """From the next episode on, SUMO's files go to `folder/SEED`; `record` adds trips and signals."""
        self._keep_in, self._record = folder, record

    def reset(self, seed: int | None = None, options: Any = None) -> tuple[dict[str, np.ndarray], Infos]:
        self.close()
        if seed is not None:
            self._seeds = np.random.default_rng(seed)
        seed = int(self._seeds.integers(2**31) if seed is None else seed % 2**31)
        keep_in = self._keep_in and self._keep_in / str(seed)
        gui = self.render_mode == "human"
        self.simulation = Simulation(
            self.network.config, seed, self._programs or (), keep_in, self._record, gui
        )
        links = self.signals.waited.shape[1]
        self._sensor = VehicleSensor(self.simulation.sumo, self.network.lights, self.settings.sensors, links)
        self.signals.reset()
        self._meter.reset(seed)
        self.agents, self.figures = self.possible_agents[:], None
        self.returns = np.zeros((len(self.agents), len(self.settings.rewards.objectives)))  # free of faults
        with self._explaining_failures() as simulation:
            return self._sense(simulation, 0.0)

    def step(
        self, actions: Mapping[str, int]
    ) -> tuple[dict[str, np.ndarray], dict[str, np.ndarray], dict[str, bool], dict[str, bool], Infos]:
        lights = self.possible_agents
        with self._explaining_failures() as simulation:
            started, until = simulation.elapsed, simulation.now + self.signals.interval
            if self._programs is None:
                for light, stage in enumerate(self._stages(actions)):
                    self.signals.request(light, stage, simulation.now)
                for step, light in self.signals.due_before(until):
                    simulation.advance_to(step)
                    state = self.signals.switch(light, step, self._is_occupied)
                    simulation.sumo.trafficlight.setRedYellowGreenState(lights[light], state)
            simulation.advance_to(until)
            observations, infos = self._sense(simulation, simulation.elapsed - started)
            true, measured = self._meter.measure(self.readings)
            self.returns += true
            if is_over := simulation.is_over():
                self.figures = simulation.finish()
                self.close()
        rewards = dict(zip(lights, measured, strict=True))
        return observations, rewards, dict.fromkeys(lights, False), dict.fromkeys(lights, is_over), infos

    def render(self) -> np.ndarray | None:
        """A frame for `rgb_array`. For `human`, sumo-gui draws by itself."""
        if self.render_mode != "rgb_array":
            return None
        return self._camera.frame(self.simulation and self.simulation.sumo)

    def close(self) -> None:
        if self.simulation:
            self.simulation.close()
        self.simulation, self.agents = None, []

    @cached_property
    def _camera(self) -> "Camera":
        from traffic_morl.traffic.drawing import Camera  # matplotlib is slow to import

        return Camera(read_geometry(self.network.config.network))

    def _stages(self, actions: Mapping[str, int]) -> list[int]:
        if unknown := actions.keys() - self.action_spaces.keys():
            raise unknown_name("light", str(unknown.pop()), self.possible_agents)
        stages = []
        for light, current in zip(self.network.lights, self.signals.stage.tolist(), strict=True):
            stage = operator.index(actions.get(light.id, current))
            if not 0 <= stage < len(light.plan.stages):
                raise InputError(
                    f"light {light.id} has stages 0 to {len(light.plan.stages) - 1}, not {stage}"
                )
            stages.append(stage)
        return stages

    def _is_occupied(self, light: int, link: int) -> bool:
        assert self.simulation is not None
        return any(map(self.simulation.sumo.lane.getLastStepVehicleNumber, self._inside[light, link]))

    def _sense(self, simulation: Simulation, interval: float) -> tuple[dict[str, np.ndarray], Infos]:
        self.readings = self._sensor.read(interval, simulation.teleported)
        simulation.teleported.clear()
        self.signals.update(simulation.now, self._observer.standing(self.readings))
        observations = self._observer.observe(self.readings, simulation.elapsed)
        infos = {
            light.id: {"action_mask": mask[: len(light.plan.stages)]}
            for light, mask in zip(self.network.lights, self.signals.allowed.copy(), strict=True)
        }
        return dict(zip(self.possible_agents, observations, strict=True)), infos

    @contextmanager
    def _explaining_failures(self) -> Iterator[Simulation]:
        if self.simulation is None:
            raise InputError("no episode is running; call reset() first")
        try:
            yield self.simulation
        except SUMO_ERRORS as error:
            failure = self.simulation.session.failure(error)
            self.close()
            raise failure from None
