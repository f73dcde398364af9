"""Linear values, refitted to recent experience by ridge-regularized fitted Q-iteration."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from gymnasium.spaces import Box, Space

from traffic_morl.compiled import Flags, Floats, Ints
from traffic_morl.errors import InputError
from traffic_morl.learning.parts import method
from traffic_morl.learning.protocols import Arrays, Mask, Step, restore_arrays
from traffic_morl.learning.settings import AgentSettings
from traffic_morl.learning.spaces import bounds_of

_EARLY_STEPS, _EARLY_INTERVAL, _LATE_INTERVAL = 360, 30, 180
_ITERATIONS = 8
_FAINT = 2.0**-200  # a prior is in no objective's units: it may rank the actions, but add nothing to a reward
_MOST_FEATURES = 2_000
_MOST_REPLAY_BYTES = 2**25
_LEARNED = ("weights", "covariance", "residual_variance", "residuals", "visits")


class Replay(NamedTuple):
    """A ring of the latest steps."""

    taken: Floats  # (steps, features)
    rewards: Floats  # (steps, objectives)
    next_features: Floats  # (steps, actions, features)
    next_allowed: Flags  # none after the last step of an episode
    steps: Ints


class LeastSquares(NamedTuple):
    """All actions share the weights. A flat observation is copied into a block of features per action.

    An objective with a `prior` acts on it for the first episode. After that the prior, scaled to the
    objective's units, is what the fit is drawn towards.
    """

    replay: Replay
    flat: bool
    centre: Floats
    scale: Floats
    features: Floats  # (actions, features), of the current state
    committed: Floats
    action: Ints
    weights: Floats  # (objectives, features)
    covariance: Floats  # (objectives, features, features), per unit of residual variance
    residual_variance: Floats
    residuals: Floats  # (objectives, actions, memory), newest first
    visits: Ints
    discount: float
    ridge: float
    prior: Floats  # (objectives, features)
    stiffness: Floats  # per feature
    refits_early: bool

    @method
    def look(self, observation: Floats, q: Floats) -> None:
        width = self.features.shape[1]
        for action in range(q.shape[1]):
            if self.flat:
                start = action * (len(observation) + 1)
                self.features[action, start + len(observation)] = 1.0
                for i in range(len(observation)):
                    self.features[action, start + i] = (observation[i] - self.centre[i]) * self.scale[i]
            else:
                for i in range(width):
                    self.features[action, i] = observation[action * width + i]
            for objective in range(q.shape[0]):
                q[objective, action] = self.value(objective, action)

    @method
    def value(self, objective: int, action: int) -> float:
        total = 0.0
        for i in range(self.features.shape[1]):
            total += self.weights[objective, i] * self.features[action, i]
        return total

    @method
    def commit(self, action: int, on_policy: Flags) -> None:
        self.action[0] = action
        for i in range(len(self.committed)):
            self.committed[i] = self.features[action, i]

    @method
    def update(self, step: Step, next_allowed: Mask, terminated: bool) -> bool:
        replay = self.replay
        row = replay.steps[0] % len(replay.taken)
        for i in range(len(self.committed)):
            replay.taken[row, i] = self.committed[i]
        for action in range(len(next_allowed)):
            replay.next_allowed[row, action] = next_allowed[action] != 0 and not terminated
            for i in range(len(self.committed)):
                replay.next_features[row, action, i] = self.features[action, i]
        for objective in range(len(step.reward)):
            replay.rewards[row, objective] = step.reward[objective]
            recent, carried = self.residuals[objective, self.action[0]], step.errors[objective]
            for age in range(len(recent)):
                recent[age], carried = carried, recent[age]
        self.visits[self.action[0]] += 1
        replay.steps[0] += 1
        interval = _EARLY_INTERVAL if replay.steps[0] < _EARLY_STEPS else _LATE_INTERVAL
        return self.refits_early and replay.steps[0] % interval == 0

    @method
    def samples(self, objective: int, action: int, out: Floats) -> int:
        """The action's value here, plus its latest TD errors anywhere."""
        count, value = min(self.visits[action], len(out)), self.value(objective, action)
        for age in range(count):
            out[age] = value + self.residuals[objective, action, age]
        return count

    @method
    def variance(self, objective: int, action: int) -> float:
        count, total = min(self.visits[action], self.residuals.shape[2]), 0.0
        for age in range(count):
            total += self.residuals[objective, action, age] ** 2
        return total / count

    @method
    def t_statistic(self, objective: int, best: int, worst: int) -> float:
        leverage, features, covariance = 0.0, self.features, self.covariance[objective]
        for i in range(features.shape[1]):
            contrast = features[best, i] - features[worst, i]
            if contrast != 0:
                for j in range(features.shape[1]):
                    leverage += contrast * covariance[i, j] * (features[best, j] - features[worst, j])
        gap = self.value(objective, best) - self.value(objective, worst)
        return gap / math.sqrt(leverage * self.residual_variance[objective])

    def refit(self) -> None:
        n = min(self.replay.steps[0], len(self.replay.taken))
        if n == 0:
            return
        taken, rewards = self.replay.taken[:n], self.replay.rewards[:n]
        next_features, next_allowed = self.replay.next_features[:n], self.replay.next_allowed[:n]
        trust = np.ones(n) if self.flat else _trust(taken)
        trusted = taken * trust[:, None]
        # The wider the prior's values range, the more evidence it takes to overrule them. A feature that
        # ranges wider still is held more firmly, or a tiny weight on it would decide everything.
        spread = _deviation(self.prior @ taken.T, trust)
        pull = np.where(spread > 0, np.maximum(spread, _deviation(taken.T, trust).T), 0) ** 2 * self.stiffness
        penalty = (self.ridge + pull)[:, None] * np.eye(taken.shape[1])
        self.covariance[:] = np.linalg.inv(trusted.T @ taken + penalty)
        barred, goes_on = np.where(next_allowed.T, 0, -np.inf), next_allowed.any(axis=1)
        for _ in range(_ITERATIONS):
            next_q = self.weights @ next_features.transpose(1, 2, 0) + barred[:, None]
            targets = rewards.T + self.discount * np.where(goes_on, next_q.max(axis=0), 0)
            scaled_prior = self.prior * _deviation(targets, trust) / np.where(spread > 0, spread, 1)
            moments = targets @ trusted + pull * scaled_prior
            self.weights[:] = np.einsum("oij,oj->oi", self.covariance, moments)
        self.residual_variance[:] = (targets - self.weights @ taken.T) ** 2 @ trust / n
        untaught = ~rewards.any(axis=0)  # such an objective keeps its prior, and is sure of nothing
        self.weights[untaught], self.residual_variance[untaught] = _FAINT * self.prior[untaught], 1

    def end_episode(self) -> None:
        self.refit()

    def save(self) -> Arrays:
        return {name: getattr(self, name).copy() for name in _LEARNED}

    def restore(self, saved: Mapping[str, np.ndarray]) -> None:
        restore_arrays({name: getattr(self, name) for name in _LEARNED}, saved)


def _trust(features: Floats) -> Floats:
    """Takes the residual variance to grow with the size of the features.

    With equal trust in every step, one jam would outweigh all ordinary traffic.
    """
    size = np.einsum("ij,ij->i", features, features)
    return 2 / (1 + size / (np.median(size) or 1))


def _deviation(rows: Floats, trust: Floats) -> Floats:
    """Each row's weighted standard deviation, as a column."""
    shares = trust[:, None] / trust.sum()
    return np.sqrt((rows - rows @ shares) ** 2 @ shares)


def build_least_squares(
    space: Space, n_actions: int, n_objectives: int, settings: AgentSettings
) -> LeastSquares:
    if settings.bootstrap != "own-best" or settings.trace_decay > 0:
        raise InputError(
            "least squares refits from a replay: it has no traces and bootstraps 'own-best' only"
        )
    low, high, _ = bounds_of(space)
    flat = not (isinstance(space, Box) and len(space.shape) == 2 and space.shape[0] == n_actions)
    width = n_actions * (len(low) + 1) if flat else len(low) // n_actions
    if width > _MOST_FEATURES:
        raise InputError(f"least squares takes at most {_MOST_FEATURES} features, not {width}")
    bounded = np.isfinite(high - low) & (high > low)
    low, high = np.where(bounded, low, -1.0), np.where(bounded, high, 1.0)
    rows = max(1, min(settings.replay, _MOST_REPLAY_BYTES // (8 * width * (n_actions + 1))))
    prior = np.zeros((n_objectives, width))
    for weights, suggested in zip(prior, getattr(space, "prior", ()) if settings.prior else (), strict=False):
        weights[:] = suggested
    replay = Replay(
        taken=np.zeros((rows, width)),
        rewards=np.zeros((rows, n_objectives)),
        next_features=np.zeros((rows, n_actions, width)),
        next_allowed=np.zeros((rows, n_actions), bool),
        steps=np.zeros(1, np.int64),
    )
    return LeastSquares(
        replay=replay,
        flat=flat,
        centre=(low + high) / 2,
        scale=2 / (high - low),
        features=np.zeros((n_actions, width)),
        committed=np.zeros(width),
        action=np.zeros(1, np.int64),
        weights=_FAINT * prior,
        covariance=np.zeros((n_objectives, width, width)),
        residual_variance=np.zeros(n_objectives),
        residuals=np.zeros((n_objectives, n_actions, settings.memory)),
        visits=np.zeros(n_actions, np.int64),
        discount=settings.discount,
        ridge=settings.ridge,
        prior=prior,
        stiffness=getattr(space, "stiffness", 0) * np.ones(width),
        refits_early=not prior.any(),
    )
