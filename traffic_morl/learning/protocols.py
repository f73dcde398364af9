"""What the agent asks of its parts.

Throughout, `q` has shape (objectives, actions), an observation is a flat array of floats, and `allowed`
is non-zero for each action that may be taken.
"""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from traffic_morl.compiled import Flags, Floats
from traffic_morl.errors import InputError
from traffic_morl.learning.randomness import Random

Mask = NDArray[np.int8]
Arrays = dict[str, np.ndarray]

NO_OBJECTIVE = -1  # the action was forced, explored, or chosen by several objectives together


class Situation(NamedTuple):
    """The state that the agent looked at last."""

    observation: Floats
    allowed: Mask
    q: Floats


class Step(NamedTuple):
    """What the last action brought, objective by objective."""

    reward: Floats
    targets: Floats  # reward plus the discounted value of the next state
    errors: Floats  # target minus the value that the action had


class Values(Protocol):
    """One Q-function per objective. Questions about an action refer to the last `look`."""

    def look(self, observation: Floats, q: Floats) -> None:
        """Make this the current state and fill `q`."""

    def commit(self, action: int, on_policy: Flags) -> None:
        """This action is taken; `on_policy` says for which objectives earlier steps share in its result."""

    def update(self, step: Step, next_allowed: Mask, terminated: bool) -> bool:
        """Learn about the committed action; the next state is now current. True asks for a `refit`."""

    def samples(self, objective: int, action: int, out: Floats) -> int:
        """Write recent samples of the action's value, newest first, and return how many."""

    def variance(self, objective: int, action: int) -> float:
        """The mean squared TD error; NaN if the action was never tried."""

    def t_statistic(self, objective: int, best: int, worst: int) -> float:
        """The difference of two actions' values, in standard errors."""

    # The rest is plain Python.
    def refit(self) -> None: ...
    def end_episode(self) -> None: ...
    def save(self) -> Arrays: ...
    def restore(self, saved: Mapping[str, np.ndarray]) -> None: ...


class Rule(Protocol):
    """Turns the objectives' values into a choice.

    A rule that learns also has `observe(step, here)`, called after each step with the state it led to,
    and keeps what it learns in an array named `learned`, which is saved with the agent.
    """

    def score(self, here: Situation, values: Values, random: Random, scores: Floats) -> int:
        """Score the actions, highest best, and return the objective followed. Changes no learned state."""


class Confidence(Protocol):
    def measure(self, here: Situation, values: Values, objective: int) -> float:
        """How clearly the objective tells the actions apart: 0 for not at all, up to infinity, or NaN."""


def restore_arrays(targets: Arrays, saved: Mapping[str, np.ndarray]) -> None:
    """Copy saved arrays into a part's own, all of them or none."""
    for name, target in targets.items():
        if name not in saved:
            raise InputError(f"the saved agent has no {name!r}; it is of another kind")
        if saved[name].shape != target.shape:
            raise InputError(
                f"the saved {name!r} has shape {saved[name].shape}, but {target.shape} is needed"
            )
        if not np.can_cast(saved[name].dtype, target.dtype) or not np.isfinite(saved[name]).all():
            raise InputError(f"the saved {name!r} is damaged")
    for name, target in targets.items():
        target[...] = saved[name]
