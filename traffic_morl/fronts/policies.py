"""The policies that the multi-policy methods hand over. They act like agents, but never learn."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from traffic_morl.errors import RunError


class Policy:
    """`arrays` are all that there is to save."""

    name: str

    def __init__(self, arrays: Mapping[str, np.ndarray]) -> None:
        self.arrays = dict(arrays)

    def act(self, observation: Any, mask: Any = None) -> Any:
        raise NotImplementedError

    def learn(self, reward: Any, next_observation: Any, next_mask: Any, terminated: bool) -> None:
        pass

    def end_episode(self) -> None:
        pass

    def freeze(self, seed: int) -> None:
        self._random = np.random.default_rng(seed)

    def save(self) -> dict[str, np.ndarray]:
        return self.arrays


class ActionTable(Policy):
    """One of `actions` for each of `states`."""

    name = "action-table"

    def __init__(self, arrays: Mapping[str, np.ndarray]) -> None:
        super().__init__(arrays)
        states = map(tuple, arrays["states"].tolist())
        self._actions = dict(zip(states, arrays["actions"].tolist(), strict=True))

    def act(self, observation: Any, mask: Any = None) -> int:
        return self._actions[tuple(observation.tolist())]


class ActionPlan(Policy):
    """`actions` in their order, which is all that a problem without chance needs."""

    name = "action-plan"

    def __init__(self, arrays: Mapping[str, np.ndarray]) -> None:
        super().__init__(arrays)
        self._actions, self._step = arrays["actions"].tolist(), 0

    def act(self, observation: Any, mask: Any = None) -> int:
        if self._step == len(self._actions):
            raise RunError("the episode went on after the last action of its plan")
        self._step += 1
        return self._actions[self._step - 1]

    def end_episode(self) -> None:
        self._step = 0


class LinearGaussian(Policy):
    """`gains` × state, plus standard normal noise."""

    name = "linear-gaussian"

    def __init__(self, arrays: Mapping[str, np.ndarray]) -> None:
        super().__init__(arrays)
        self.gains = arrays["gains"]
        self.freeze(0)

    def act(self, observation: Any, mask: Any = None) -> np.ndarray:
        return self.gains * observation + self._random.standard_normal(np.shape(observation))


POLICIES = {kind.name: kind for kind in (ActionTable, ActionPlan, LinearGaussian)}
