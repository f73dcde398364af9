"""A user's rule, written in plain Python."""

import copy
from collections.abc import Callable
from typing import Any

import numpy as np

from traffic_morl.compiled import Floats
from traffic_morl.errors import InputError
from traffic_morl.learning.protocols import NO_OBJECTIVE, Situation, Step, Values
from traffic_morl.learning.randomness import Random


class OwnRule:
    """Wraps `rule(q) -> scores`, where `q` has a row per objective and a column per allowed action.

    A class or an object may also have `observe(reward)`, and an array `learned` that is saved.
    """

    def __init__(self, rule: Callable[..., Any]) -> None:
        self._rule = rule() if isinstance(rule, type) else copy.deepcopy(rule)  # agents share no state

    @property
    def learned(self) -> np.ndarray:
        return self._rule.learned  # type: ignore[union-attr]

    def score(self, here: Situation, values: Values, random: Random, scores: Floats) -> int:
        allowed = np.flatnonzero(here.allowed)
        given = np.asarray(self._rule(here.q[:, allowed]), float)
        if given.shape != allowed.shape or np.isnan(given).any():
            raise InputError(
                f"a rule must return a number for each of the {len(allowed)} actions, not {given}"
            )
        scores[allowed] = given
        return NO_OBJECTIVE

    def observe(self, step: Step, here: Situation) -> None:
        if hasattr(self._rule, "observe"):
            self._rule.observe(step.reward.copy())
