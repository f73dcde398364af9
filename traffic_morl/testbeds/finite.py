"""A Gymnasium environment that is defined by its model, so that planning and playing cannot disagree."""

from typing import Any, NamedTuple

import numpy as np
from gymnasium import Env
from gymnasium.spaces import Discrete

from traffic_morl.errors import InputError

State = tuple[int, ...]
MOVES = ((-1, 0), (1, 0), (0, -1), (0, 1))  # up, down, left and right, as (row, column)
_MOST_STEPS = 100


class Outcome(NamedTuple):
    chance: float
    state: State
    reward: tuple[float, ...]
    ends: bool


class FiniteEnv(Env):
    start: State

    def __init__(self) -> None:
        self.action_space = Discrete(len(MOVES))
        self._state, self._steps = self.start, 0

    def outcomes(self, state: State, action: int) -> list[Outcome]:
        raise NotImplementedError

    def reset(self, *, seed: int | None = None, options: Any = None) -> tuple[np.ndarray, dict]:
        super().reset(seed=seed)
        self._state, self._steps = self.start, 0
        return np.array(self._state), {}

    def step(self, action: int) -> tuple[np.ndarray, Any, bool, bool, dict]:
        if action not in range(len(MOVES)):
            raise InputError(f"an action must be from 0 to {len(MOVES) - 1}, not {action!r}")
        outcomes = self.outcomes(self._state, int(action))
        draw = self.np_random.random() if len(outcomes) > 1 else 0.0
        for outcome in outcomes:
            if (draw := draw - outcome.chance) < 0:
                break
        self._state = outcome.state
        self._steps += 1
        return np.array(self._state), np.array(outcome.reward), outcome.ends, self._steps >= _MOST_STEPS, {}
