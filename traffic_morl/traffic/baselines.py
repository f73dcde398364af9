"""Controllers that act by a fixed rule. They share the learning agents' interface."""

from typing import Any

import numpy as np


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
