"""A wrapper for learners that take one number as their reward."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from pettingzoo import ParallelEnv
from pettingzoo.utils import BaseParallelWrapper

from traffic_morl.errors import InputError


class ScalarReward(BaseParallelWrapper):
    """The weighted sum of the objectives. The vector stays in `infos[agent]["vector_reward"]`."""

    def __init__(self, env: ParallelEnv, weights: Sequence[float]) -> None:
        super().__init__(env)
        self.weights = np.array(weights, float)
        shape = self.reward_space(env.possible_agents[0]).shape
        if self.weights.shape != shape or not np.isfinite(self.weights).all():
            raise InputError(f"weights must be {shape[0]} numbers, one per objective")

    def step(self, actions: dict[str, Any]) -> tuple[Any, dict[str, float], Any, Any, dict[str, Any]]:
        observations, vectors, terminated, truncated, infos = self.env.step(actions)
        rewards = {agent: float(self.weights @ vector) for agent, vector in vectors.items()}
        infos = {agent: infos[agent] | {"vector_reward": vector} for agent, vector in vectors.items()}
        return observations, rewards, terminated, truncated, infos
