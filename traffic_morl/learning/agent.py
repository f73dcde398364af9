"""The learning agent, as Python sees it."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from traffic_morl.compiled import Floats
from traffic_morl.errors import InputError
from traffic_morl.learning import core
from traffic_morl.learning.parts import Handle, bind, interpreted
from traffic_morl.learning.protocols import NO_OBJECTIVE, Arrays, Mask, restore_arrays


def _act(handle: Handle, observation: Floats, allowed: Mask) -> int:
    return handle.part.act(observation, allowed)


def _learn(handle: Handle, reward: Floats, observation: Floats, allowed: Mask, terminated: bool) -> int:
    return handle.part.learn(reward, observation, allowed, terminated)


class Agent:
    """Call `act` and `learn` in turn, then `end_episode`. A mask of None allows every action."""

    def __init__(self, parts: core.Core, epsilon_decay: float, compiled: bool) -> None:
        self.compiled = compiled
        self.core: core.Core = parts if compiled else interpreted(parts)
        self._epsilon_decay = epsilon_decay
        self._all_allowed = np.ones_like(parts.here.allowed)
        self._frozen_seed: int | None = None
        self._has_acted = False

    def act(self, observation: ArrayLike, mask: ArrayLike | None = None) -> int:
        action = self._act(np.asarray(observation, np.float64).ravel(), self._allowed(mask))
        if action < 0:
            raise self.refusal(action)
        self._has_acted = True
        return int(action)

    def learn(
        self,
        reward: ArrayLike,
        next_observation: ArrayLike,
        next_mask: ArrayLike | None = None,
        terminated: bool = False,
    ) -> None:
        if self.frozen:
            return
        if not self._has_acted:
            raise InputError("learn() must follow act()")
        outcome = self._learn(
            np.asarray(reward, np.float64).ravel(),
            np.asarray(next_observation, np.float64).ravel(),
            self._allowed(next_mask),
            bool(terminated),
        )
        self.follow_up(outcome)
        self._has_acted = False

    def follow_up(self, outcome: int) -> None:
        """Does what compiled code cannot, given what the core's `learn` returned."""
        if outcome < 0:
            raise self.refusal(outcome)
        if outcome:
            self.core.values.refit()

    def end_episode(self) -> None:
        self.core.choice[core.CHOSEN_AHEAD], self._has_acted = 0, False
        if self._frozen_seed is None:
            self.core.epsilon[0] *= self._epsilon_decay
            self.core.values.end_episode()
        else:
            self.core.random.seed(self._frozen_seed)

    def freeze(self, seed: int) -> None:
        """Stop exploring and learning, for good. Each episode then breaks ties afresh from `seed`."""
        self._frozen_seed = seed
        self.core.epsilon[0] = 0.0
        self.end_episode()

    @property
    def frozen(self) -> bool:
        return self._frozen_seed is not None

    @property
    def followed(self) -> int | None:
        """The objective behind the last action, if one was. Read it before `learn`."""
        objective = int(self.core.choice[core.FOLLOWED])
        return None if objective == NO_OBJECTIVE else objective

    def save(self) -> Arrays:
        """What acting needs, as plain arrays for `numpy.savez`."""
        return self.core.values.save() | {name: array.copy() for name, array in self._own_arrays().items()}

    def restore(self, saved: Mapping[str, np.ndarray]) -> None:
        self.core.values.restore(saved)
        restore_arrays(self._own_arrays(), saved)

    def _own_arrays(self) -> Arrays:
        learned = getattr(self.core.rule, "learned", None)
        return {"epsilon": self.core.epsilon} | ({} if learned is None else {"rule": learned})

    # Compiled on first use, since a frozen agent never learns.
    @cached_property
    def _act(self) -> Any:
        return bind(_act, self.core, np.zeros(1), self._all_allowed) if self.compiled else self.core.act

    @cached_property
    def _learn(self) -> Any:
        examples = np.zeros(1), np.zeros(1), self._all_allowed, False
        return bind(_learn, self.core, *examples) if self.compiled else self.core.learn

    def _allowed(self, mask: ArrayLike | None) -> Mask:
        return self._all_allowed if mask is None else np.asarray(mask, np.int8).ravel()

    def refusal(self, fault: int) -> InputError:
        here = self.core.here
        messages = {
            core.BAD_OBSERVATION: f"an observation must be {len(here.observation)} finite numbers",
            core.BAD_MASK: f"an action mask must have {len(here.allowed)} entries and allow an action",
            core.BAD_REWARD: f"a reward must be {len(here.q)} finite numbers, one per objective",
        }
        return InputError(messages[fault])
