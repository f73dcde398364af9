"""Policies whose log-chance of an action is linear in that action's row of features."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import scipy  # which loads its slow subpackages on first use


class Choice(NamedTuple):
    rows: np.ndarray  # (actions, features)
    allowed: np.ndarray
    action: int


def log_chances(weights: np.ndarray, rows: np.ndarray, allowed: np.ndarray) -> np.ndarray:
    """For one state, or for a stack of them."""
    return scipy.special.log_softmax(np.where(allowed, rows @ weights, -np.inf), axis=-1)


def slopes(weights: np.ndarray, rows: np.ndarray, allowed: np.ndarray, actions: np.ndarray) -> np.ndarray:
    """For a stack of states, the gradient of the log-chance of the action taken."""
    chances = np.exp(log_chances(weights, rows, allowed))
    return rows[np.arange(len(rows)), actions] - np.einsum("sa,saf->sf", chances, rows)


def imitate(choices: Sequence[Choice]) -> np.ndarray:
    """The most probable weights given these choices, from a standard normal prior on scaled features."""
    rows, allowed, actions = map(np.array, zip(*choices, strict=True))
    scale = rows.std(axis=(0, 1))
    scale[scale == 0] = 1
    rows = rows / scale

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        fit = log_chances(weights, rows, allowed)[np.arange(len(rows)), actions].sum()
        return weights @ weights / 2 - fit, weights - slopes(weights, rows, allowed, actions).sum(axis=0)

    return scipy.optimize.minimize(loss, np.zeros(len(scale)), jac=True, method="L-BFGS-B").x / scale


class SoftmaxAgent:
    """Draws its actions, and keeps its steps for a policy gradient. Frozen, it takes the likeliest."""

    def __init__(self, weights: np.ndarray, seed: int) -> None:
        self.weights, self.frozen = weights, False
        self.choices: list[Choice] = []
        self.rewards: list[np.ndarray] = []
        self._random = np.random.default_rng(seed)

    def act(self, observation: np.ndarray, mask: np.ndarray) -> int:
        scores = observation @ self.weights
        if not self.frozen:  # with Gumbel noise, the best score is a draw from the softmax
            scores += self._random.gumbel(size=len(scores))
        self._choice = Choice(observation, mask, int(np.where(mask, scores, -np.inf).argmax()))
        return self._choice.action

    def learn(self, reward: np.ndarray, next_observation: Any, next_mask: Any, terminated: bool) -> None:
        if not self.frozen:
            self.choices.append(self._choice)
            self.rewards.append(reward)

    def end_episode(self) -> None:
        pass
