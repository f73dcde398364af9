"""Natural policy gradients, one per objective, from sampled steps."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from scipy.linalg import block_diag

from traffic_morl.fronts.policies import LinearGaussian

Advance = Callable[[np.ndarray, np.ndarray], tuple[np.ndarray, np.ndarray]]

_RIDGE = 1e-3


class Gradients(NamedTuple):
    directions: np.ndarray  # (objectives, parameters)
    fisher: np.ndarray  # (parameters, parameters): measures a step by how much it changes the policy

    def length(self, step: np.ndarray) -> float:
        return float(np.sqrt(max(step @ self.fisher @ step, 0)))

    def unit(self, step: np.ndarray) -> np.ndarray:
        return step / (self.length(step) or 1)


def natural_gradients(
    slopes: np.ndarray, context: np.ndarray, returns: np.ndarray, weights: np.ndarray
) -> Gradients:
    """Regresses the returns that followed each step on the slopes of its action's log-chance.

    The coefficients are the natural gradient (Kakade, 2002). `context` describes the states, and takes up
    the part of the returns that no action explains. All arrays have a row per step.
    """
    inputs = np.column_stack([slopes, context, np.ones(len(slopes))])
    weighted = inputs.T * (weights / weights.sum())
    moments = weighted @ inputs
    # A ridge in each input's own units, so that no feature's scale matters.
    ridge = np.where(moments.diagonal() > 0, _RIDGE * moments.diagonal(), 1)
    moments += np.diag(ridge)
    size = slopes.shape[1]
    return Gradients(np.linalg.solve(moments, weighted @ returns)[:size].T, moments[:size, :size])


def joined(parts: list[Gradients]) -> Gradients:
    """For independent policies whose parameters are laid end to end."""
    directions, fishers = zip(*parts, strict=True)
    return Gradients(np.hstack(directions), block_diag(*fishers) / len(parts))


def returns_to_go(rewards: np.ndarray, discount: float) -> np.ndarray:
    """Time runs along the first axis."""
    returns = rewards.astype(float)
    for step in reversed(range(len(returns) - 1)):
        returns[step] += discount * returns[step + 1]
    return returns


def gaussian_gradients(
    policy: LinearGaussian, advance: Advance, starts: np.ndarray, horizon: int, discount: float
) -> Gradients:
    """From one episode per row of `starts`, all played side by side."""
    states, steps = starts, []
    for _ in range(horizon):
        actions = policy.act(states)
        following, rewards = advance(states, actions)
        steps.append((states, actions, rewards))
        states = following
    states, actions, rewards = map(np.array, zip(*steps, strict=True))
    slopes = (actions - policy.gains * states) * states
    returns = returns_to_go(rewards, discount)
    weights = np.repeat(discount ** np.arange(horizon), len(starts))
    return natural_gradients(
        np.concatenate(slopes), np.concatenate(states**2), np.concatenate(returns), weights
    )
