"""A user's own `sumo_rl.SumoEnvironment` as a ParallelEnv with this package's vector rewards."""

from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np
from gymnasium.spaces import Box, Space
from pettingzoo import ParallelEnv

from traffic_morl.errors import InputError
from traffic_morl.traffic.network import Light, crossing_links, read_movements
from traffic_morl.traffic.sensors.faults import RewardMeter
from traffic_morl.traffic.sensors.vehicles import VehicleSensor
from traffic_morl.traffic.settings import TrafficSettings
from traffic_morl.traffic.signals.phases import Phase
from traffic_morl.traffic.signals.plan import build_plan
from traffic_morl.traffic.sumo.programs import take_over

PerLight = dict[str, Any]


class SumoRlBridge(ParallelEnv):
    """The observations, the actions and the signal timing stay sumo-rl's. Only the rewards are replaced."""

    metadata: ClassVar[dict[str, Any]] = {"name": "traffic_morl_sumo_rl_v0"}

    def __init__(self, env: Any, settings: TrafficSettings) -> None:
        self.env = env = getattr(env, "unwrapped", env)
        if not hasattr(env, "traffic_signals"):
            raise InputError(f"from_sumo_rl takes a sumo_rl.SumoEnvironment, not a {type(env).__name__}")
        self._settings, self.render_mode = settings, env.render_mode
        self.possible_agents = list(env.traffic_signals)
        self.agents: list[str] = []
        signals = env.traffic_signals.items()
        self.observation_spaces = {light: signal.observation_space for light, signal in signals}
        self.action_spaces = {light: signal.action_space for light, signal in signals}
        self._reward_space = Box(-np.inf, np.inf, (len(settings.rewards.objectives),), np.float64)
        self._meter = RewardMeter(len(signals), settings.rewards, settings.sensors)
        self._teleported: set[str] = set()
        # sumo-rl runs SUMO a second at a time, and SUMO reports only the last second's teleports.
        self._advance, env._sumo_step = env._sumo_step, self._advance_and_watch

    def observation_space(self, agent: str) -> Space:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space:
        return self.action_spaces[agent]

    def reward_space(self, agent: str) -> Box:
        return self._reward_space

    def reset(self, seed: int | None = None, options: Any = None) -> tuple[PerLight, PerLight]:
        self.env.reset(seed=None if seed is None else seed % 2**31)
        lights = [self._light(light) for light in self.possible_agents]
        for light in () if self.env.fixed_ts else lights:
            take_over(self.env.sumo, light.id, light.plan.phases)
        links = 1 + max(movement.link for light in lights for movement in light.movements)
        self._sensor = VehicleSensor(lights, self._settings.sensors, links)
        self._sensor.reset(self.env.sumo)
        self._meter.reset(seed or 0)
        self.agents = self.possible_agents[:]
        self.returns = np.zeros((len(lights), *self._reward_space.shape))
        return self._observations(), self._infos()

    def step(self, actions: Mapping[str, int]) -> tuple[PerLight, PerLight, PerLight, PerLight, PerLight]:
        if not self.agents:
            raise InputError("no episode is running; call reset() first")
        env, lights, started = self.env, self.possible_agents, self.env.sim_step
        # sumo-rl never asks a light again once it has missed its turn.
        chosen = {light: int(actions.get(light, env.traffic_signals[light].green_phase)) for light in lights}
        self._teleported.clear()
        env.step(chosen[lights[0]] if env.single_agent else chosen)
        true, rewards = self._meter.measure(self._sensor.read(env.sim_step - started, self._teleported))
        self.returns += true
        if is_over := env.sim_step >= env.sim_max_time:
            self.agents = []
        ended = dict.fromkeys(lights, False), dict.fromkeys(lights, is_over)
        return self._observations(), dict(zip(lights, rewards, strict=True)), *ended, self._infos()

    def render(self) -> Any:
        return self.env.render()

    def close(self) -> None:
        self.agents = []
        self.env.close()

    def _advance_and_watch(self) -> None:
        self._advance()
        self._teleported.update(self.env.sumo.simulation.getStartingTeleportIDList())

    def _light(self, light: str) -> Light:
        program = self.env.sumo.trafficlight.getAllProgramLogics(light)[0]
        phases = [Phase(phase.state, phase.duration) for phase in program.phases]
        movements = read_movements(self.env.sumo, light)
        plan = build_plan(phases, crossing_links(movements), self._settings.signals)
        return Light(light, program.programID, movements, plan)

    def _observations(self) -> PerLight:
        return {light: self.env.observations[light].copy() for light in self.possible_agents}

    def _infos(self) -> PerLight:
        """The mask leaves out the changes that sumo-rl would silently ignore."""
        infos = {}
        for light, signal in self.env.traffic_signals.items():
            may_change = signal.time_since_last_phase_change >= signal.yellow_time + signal.min_green
            mask = np.full(signal.action_space.n, may_change, np.int8)
            mask[signal.green_phase] = 1
            infos[light] = {"action_mask": mask}
        return infos
