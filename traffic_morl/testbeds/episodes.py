"""Playing a Gymnasium environment whose reward is a vector."""

from typing import Any, NamedTuple

import numpy as np
from gymnasium import Env

from traffic_morl.learning.loop import Controller

_PROBING_STEPS = 5_000


class Played(NamedTuple):
    returns: np.ndarray  # discounted, per objective
    steps: int


def play(env: Env, agent: Controller, seed: int | None = None, discount: float = 1.0) -> Played:
    """One episode. The agent learns from it, unless it is frozen."""
    observation, _ = env.reset(seed=seed)
    rewards, terminated, truncated = [], False, False
    while not (terminated or truncated):
        observation, reward, terminated, truncated, _ = env.step(agent.act(observation, None))
        agent.learn(reward, observation, None, terminated)
        rewards.append(reward)
    agent.end_episode()
    return Played(discount ** np.arange(len(rewards)) @ np.array(rewards, float), len(rewards))


def seems_deterministic(env: Env) -> bool:
    """Whether a random walk always starts alike, and never sees an action in a state end in two ways."""
    seen: dict[Any, Any] = {}

    def is_as_before(cause: Any, *effect: Any) -> bool:
        numbers = [np.ravel(part).tolist() for part in effect]
        return seen.setdefault(cause, numbers) == numbers

    env.action_space.seed(0)
    observation, _ = env.reset(seed=0)
    for _ in range(_PROBING_STEPS):
        state, action = np.asarray(observation).tobytes(), env.action_space.sample()
        observation, reward, terminated, truncated, _ = env.step(action)
        if not is_as_before((state, action), observation, reward, terminated):
            return False
        if terminated or truncated:
            observation, _ = env.reset()
            if not is_as_before("start", observation):
                return False
    return True
