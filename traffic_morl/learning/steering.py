"""The geometric approach: steering the average reward into a target set (Mannor and Shimkin, 2004)."""

from copy import copy
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from traffic_morl.compiled import Floats, Ints
from traffic_morl.errors import InputError
from traffic_morl.learning.agent import Agent
from traffic_morl.learning.core import Core
from traffic_morl.learning.parts import method
from traffic_morl.learning.protocols import NO_OBJECTIVE, Arrays, Situation, Values
from traffic_morl.learning.randomness import Random
from traffic_morl.learning.selection import follow


class InCharge(NamedTuple):
    policy: Ints

    @method
    def score(self, here: Situation, values: Values, random: Random, scores: Floats) -> int:
        follow(self.policy[0], here, scores)
        return NO_OBJECTIVE


class Course(NamedTuple):
    directions: Floats  # (policies, objectives), of length 1
    weights: Floats  # the objectives' exchange rates
    target: Floats | None  # the lowest corner of the target set; else the best rewards seen in training
    period: int | None  # steps between changes of policy, with rewards per step; else an episode for both

    def worth(self, reward: Floats) -> Floats:
        """To each policy."""
        return self.directions @ (self.weights * reward)

    def with_mixed_priors(self, space: Any) -> Any:
        """Where the observations suggest weights for each objective, each policy gets their mix."""
        if hasattr(space, "prior"):
            space = copy(space)
            space.prior = (self.directions * self.weights)[:, : len(space.prior)] @ space.prior
        return space


class Steering(Agent):
    """Its core learns one policy per direction: to the core, each weighted sum is an objective.

    In training the policies take turns. Frozen, it still counts its rewards, and follows the policy whose
    direction is nearest to the one from its average reward to the target set.
    """

    def __init__(self, parts: Core, epsilon_decay: float, course: Course) -> None:
        super().__init__(parts, epsilon_decay, compiled=True)
        assert isinstance(parts.rule, InCharge)
        self._course, self._policy = course, parts.rule.policy
        self._best = np.full(len(course.weights), np.finfo(float).min)
        self._earned, self._steps = np.zeros_like(self._best), 0  # in this period
        self._total, self._periods = np.zeros_like(self._best), 0  # since it was frozen

    def learn(
        self,
        reward: ArrayLike,
        next_observation: ArrayLike,
        next_mask: ArrayLike | None = None,
        terminated: bool = False,
    ) -> None:
        course, reward = self._course, np.asarray(reward, float).ravel()
        if reward.shape != self._earned.shape or not np.isfinite(reward).all():
            raise InputError(f"a reward must be {len(self._earned)} finite numbers, one per objective")
        super().learn(course.worth(reward), next_observation, next_mask, terminated)
        self._earned += reward
        self._steps += 1
        if self._steps == course.period:
            self._end_period()

    def end_episode(self) -> None:
        if self._steps:
            self._end_period()
        if self.frozen and (self._course.period or not self._periods):
            self._total[:], self._periods = 0, 0
            self._policy[0] = self._nearest_policy(np.ones_like(self._total))
        super().end_episode()

    def _end_period(self) -> None:
        course = self._course
        earned = self._earned / (self._steps if course.period else 1)
        self._earned[:], self._steps = 0, 0
        if not self.frozen:
            np.maximum(self._best, earned, out=self._best)
            self._policy[0] = (self._policy[0] + 1) % len(course.directions)
            return
        self._total += earned
        self._periods += 1
        target = self._best if course.target is None else course.target
        shortfall = course.weights * np.maximum(target - self._total / self._periods, 0)
        if shortfall.any():
            self._policy[0] = self._nearest_policy(shortfall)

    def _nearest_policy(self, direction: Floats) -> int:
        return int((self._course.directions @ direction).argmax())

    def _own_arrays(self) -> Arrays:
        return super()._own_arrays() | {"best_rewards": self._best}
