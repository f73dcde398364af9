"""The pathfinding problem of the AOS paper: correlated rewards, and noise that depends on the cell."""

from typing import Annotated, ClassVar, Literal, NamedTuple

import numpy as np
from gymnasium.spaces import Box, Discrete, MultiDiscrete
from pettingzoo import ParallelEnv
from pydantic import BaseModel, ConfigDict, Field

from traffic_morl.compiled import Floats, Ints
from traffic_morl.errors import InputError
from traffic_morl.learning.parts import method
from traffic_morl.learning.randomness import Random, new_random

WALKER = "walker"
MOVES = ((1, 0), (0, 1), (-1, 0), (0, -1))
_PATCHES_ACROSS = 5
_NOISE_STREAM = 1  # an agent with the same seed draws from stream 0

Scale = Annotated[float, Field(ge=1e-12, le=1e12)]


class GridworldSettings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    size: int = Field(default=100, ge=2, le=500)
    scales: tuple[Scale, ...] = Field(default=(1.0, 10.0), min_length=1, max_length=16)
    noise: float = Field(default=10.0, ge=0, le=1e6, description="standard deviation, in units of the scale")
    layout: Literal["cells", "patches", "halves"] = "cells"
    max_steps: int = Field(default=1_000, ge=1, le=1_000_000)
    seed: int = Field(default=0, ge=0, description="draws the layout, and the noise until a seeded reset")


class World(NamedTuple):
    """Start in one corner and end in the opposite one. A step closer earns +1 and any other −1."""

    noisy: Ints  # per cell, the objective that is noisy on leaving it
    scales: Floats
    noise: float
    max_steps: int
    random: Random
    position: Ints
    steps: Ints

    @method
    def move(self, action: int, reward: Floats) -> bool:
        """Fills `reward` and says whether the goal was reached."""
        x, y, last = self.position[0], self.position[1], len(self.noisy) - 1
        new_x, new_y = min(max(x + MOVES[action][0], 0), last), min(max(y + MOVES[action][1], 0), last)
        self.position[0], self.position[1] = new_x, new_y
        self.steps[0] += 1
        progress = 1.0 if new_x + new_y > x + y else -1.0
        error = self.noise * self.random.normal() if self.noise > 0 else 0.0
        for objective in range(len(reward)):
            reward[objective] = self.scales[objective] * (progress + error * (objective == self.noisy[x, y]))
        return new_x + new_y == 2 * last

    def restart(self) -> None:
        self.position[0] = self.position[1] = self.steps[0] = 0


class Gridworld(ParallelEnv):
    """One agent, whose observation is its (x, y) and whose reward has an entry per scale."""

    metadata: ClassVar = {"name": "gridworld_v0", "render_modes": []}
    render_mode = None

    def __init__(self, settings: GridworldSettings) -> None:
        self.settings = settings
        self.world = World(
            noisy=_noise_layout(settings),
            scales=np.array(settings.scales),
            noise=settings.noise,
            max_steps=settings.max_steps,
            random=new_random(settings.seed, _NOISE_STREAM),
            position=np.zeros(2, np.int64),
            steps=np.zeros(1, np.int64),
        )
        self.possible_agents = [WALKER]
        self.agents: list[str] = []
        self._observation_space = MultiDiscrete([settings.size, settings.size])
        self._action_space = Discrete(len(MOVES))
        self._reward_space = Box(-np.inf, np.inf, (len(settings.scales),), np.float64)

    def observation_space(self, agent: str) -> MultiDiscrete:
        return self._observation_space

    def action_space(self, agent: str) -> Discrete:
        return self._action_space

    def reward_space(self, agent: str) -> Box:
        return self._reward_space

    def reset(self, seed: int | None = None, options: dict | None = None) -> tuple[dict, dict]:
        if seed is not None:
            self.world.random.seed(seed, _NOISE_STREAM)
        self.world.restart()
        self.agents = [WALKER]
        return {WALKER: self.world.position.copy()}, {WALKER: {}}

    def step(self, actions: dict) -> tuple[dict, dict, dict, dict, dict]:
        if not self.agents:
            raise InputError("no episode is running; call reset()")
        if actions.get(WALKER) not in range(len(MOVES)):
            raise InputError(f"{WALKER!r} needs an action from 0 to {len(MOVES) - 1}, not {actions!r}")
        world, reward = self.world, np.empty(len(self.world.scales))
        arrived = world.move(int(actions[WALKER]), reward)
        out_of_time = not arrived and int(world.steps[0]) == world.max_steps
        if arrived or out_of_time:
            self.agents = []
        position = world.position.copy()
        return {WALKER: position}, {WALKER: reward}, {WALKER: arrived}, {WALKER: out_of_time}, {WALKER: {}}


def _noise_layout(settings: GridworldSettings) -> Ints:
    size, objectives = settings.size, len(settings.scales)
    x, y = np.indices((size, size))
    if settings.layout == "halves":  # with more objectives, as many bands
        return x * objectives // size
    across = size if settings.layout == "cells" else _PATCHES_ACROSS
    drawn = np.random.default_rng(settings.seed).integers(objectives, size=(across, across))
    return drawn[x * across // size, y * across // size]
