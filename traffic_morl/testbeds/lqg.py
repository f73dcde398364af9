"""A linear-quadratic regulator with two objectives (Parisi et al., 2014)."""

from typing import Any

import numpy as np
from gymnasium import Env
from gymnasium.spaces import Box

# A row per objective. Each minds the state on its own axis most, and the action on the other.
_STATE_COSTS = np.array([[0.9, 0.1], [0.1, 0.9]])
_ACTION_COSTS = 1 - _STATE_COSTS


class Lqg(Env):
    """The action is added to the state."""

    objectives = ("first", "second")
    discount = 0.9
    reference = (-310.0, -310.0)
    start = np.array([10.0, 10.0])
    horizon = 100

    def __init__(self) -> None:
        self.observation_space = self.action_space = Box(-np.inf, np.inf, (2,), np.float64)
        self.reward_space = Box(-np.inf, 0, (2,), np.float64)
        self._state, self._steps = self.start, 0

    def reset(self, *, seed: int | None = None, options: Any = None) -> tuple[np.ndarray, dict]:
        super().reset(seed=seed)
        self._state, self._steps = self.start, 0
        return self._state.copy(), {}

    def step(self, action: np.ndarray) -> tuple[np.ndarray, Any, bool, bool, dict]:
        self._state, reward = self.advance(self._state, np.asarray(action))
        self._steps += 1
        return self._state.copy(), reward, False, self._steps >= self.horizon, {}

    def advance(self, states: np.ndarray, actions: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The next states and the rewards, for any number of episodes side by side."""
        return states + actions, -(states**2 @ _STATE_COSTS.T + actions**2 @ _ACTION_COSTS.T)

    def exact_value(self, gains: np.ndarray, discount: float) -> np.ndarray:
        """The expected return, with no horizon, of acting by gains × state plus standard normal noise."""
        steps = 1 / (1 - discount)
        damping = 1 - discount * (1 + gains) ** 2
        if (damping <= 0).any():
            return np.full(len(self.objectives), -np.inf)
        squared_states = (self.start**2 + discount * steps) / damping
        return -(_STATE_COSTS @ squared_states + _ACTION_COSTS @ (gains**2 * squared_states + steps))
