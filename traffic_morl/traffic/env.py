"""SUMO's traffic lights as a PettingZoo environment, with one agent per light."""

import operator
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Literal
from xml.etree.ElementTree import Element

import numpy as np
from gymnasium.spaces import Box, Discrete
from pettingzoo import ParallelEnv

from traffic_morl.errors import InputError, unknown_name
from traffic_morl.traffic.geometry import read_geometry
from traffic_morl.traffic.intersections import Intersections
from traffic_morl.traffic.network import Network, read_network
from traffic_morl.traffic.sensors.observations import View
from traffic_morl.traffic.settings import TrafficSettings

if TYPE_CHECKING:
    from traffic_morl.traffic.drawing import Camera

Infos = dict[str, dict[str, Any]]


class TrafficEnv(Intersections, ParallelEnv):
    """An action asks for a stage. The environment makes the change safely, or refuses it.

    `infos[light]["action_mask"]` marks the stages that will be granted.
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
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise InputError(f"render_mode must be 'human', 'rgb_array' or None, not {render_mode!r}")
        super().__init__(settings, view, programs, network or read_network(settings))
        self.render_mode, lights = render_mode, self.network.lights
        self.possible_agents = [light.id for light in lights]
        self.agents: list[str] = []
        self.observation_spaces = dict(zip(self.possible_agents, self.observer.spaces, strict=True))
        self.action_spaces = {light.id: Discrete(len(light.plan.stages)) for light in lights}
        shape = (len(settings.rewards.objectives),)
        self.reward_spaces = {light.id: Box(-np.inf, np.inf, shape, np.float64) for light in lights}
        self._seeds = np.random.default_rng()

    def observation_space(self, agent: str) -> Box:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Discrete:
        return self.action_spaces[agent]

    def reward_space(self, agent: str) -> Box:
        return self.reward_spaces[agent]

    def reset(self, seed: int | None = None, options: Any = None) -> tuple[dict[str, np.ndarray], Infos]:
        if seed is not None:
            self._seeds = np.random.default_rng(seed)
        seed = int(self._seeds.integers(2**31) if seed is None else seed % 2**31)
        self.start(seed, gui=self.render_mode == "human")
        self.agents = self.possible_agents[:]
        return self.by_light()

    def step(
        self, actions: Mapping[str, int]
    ) -> tuple[dict[str, np.ndarray], dict[str, np.ndarray], dict[str, bool], dict[str, bool], Infos]:
        lights = self.possible_agents
        rewards = dict(zip(lights, self.advance(self._stages(actions)), strict=True))
        observations, infos = self.by_light()
        is_over = self.simulation is None
        return observations, rewards, dict.fromkeys(lights, False), dict.fromkeys(lights, is_over), infos

    def by_light(self) -> tuple[dict[str, np.ndarray], Infos]:
        """The observations and masks, without their padding."""
        observations, infos = {}, {}
        for number, (length, stages) in enumerate(self.observer.sizes):
            light = self.possible_agents[number]
            observations[light] = self.observations[number, :length]
            infos[light] = {"action_mask": self.signals.allowed[number, :stages]}
        return observations, infos

    def render(self) -> np.ndarray | None:
        """A frame for `rgb_array`. For `human`, sumo-gui draws by itself."""
        if self.render_mode != "rgb_array":
            return None
        return self._camera.frame(self.simulation and self.simulation.sumo)

    def close(self) -> None:
        super().close()
        self.agents = []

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
