"""One episode of any PettingZoo ParallelEnv."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol

from pettingzoo import ParallelEnv


class Controller(Protocol):
    """What agents and baselines have in common."""

    def act(self, observation: Any, mask: Any, /) -> int: ...
    def learn(self, reward: Any, next_observation: Any, next_mask: Any, terminated: bool, /) -> None: ...
    def end_episode(self) -> None: ...


def run_episode(
    env: ParallelEnv,
    agents: Mapping[str, Controller],
    seed: int | None = None,
    after_acting: Callable[[dict[str, int]], None] | None = None,
) -> int:
    """Play to the end and return the number of steps. `after_acting` sees each step's actions."""
    observations, infos = env.reset(seed=seed)
    steps = 0
    while env.agents:
        actions = {
            name: agents[name].act(observations[name], infos[name].get("action_mask")) for name in env.agents
        }
        if after_acting:
            after_acting(actions)
        observations, rewards, terminated, _, infos = env.step(actions)
        for name in actions:
            mask = infos[name].get("action_mask")
            agents[name].learn(rewards[name], observations[name], mask, terminated[name])
        steps += 1
    for agent in agents.values():
        agent.end_episode()
    return steps
