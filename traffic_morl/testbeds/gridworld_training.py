"""Agents for the gridworld, and its episodes run without leaving compiled code."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from traffic_morl.compiled import Floats, Ints
from traffic_morl.errors import RunError
from traffic_morl.learning.agent import Agent
from traffic_morl.learning.controllers import build_agent
from traffic_morl.learning.core import FOLLOWED, Core
from traffic_morl.learning.loop import run_episode
from traffic_morl.learning.parts import Handle, bind_sized, method, promise_sizes
from traffic_morl.learning.protocols import NO_OBJECTIVE, Mask, Situation, Values
from traffic_morl.learning.randomness import Random
from traffic_morl.learning.selection import follow
from traffic_morl.learning.settings import AgentSettings
from traffic_morl.testbeds.gridworld import MOVES, WALKER, Gridworld, World

# The paper prints none of these.
GRIDWORLD_AGENT = AgentSettings(values="table", discount=0.5, epsilon=0.1, epsilon_decay=1.0)


class Omniscient(NamedTuple):
    """Follows an objective that has no noise in this cell."""

    noisy: Ints

    @method
    def score(self, here: Situation, values: Values, random: Random, scores: Floats) -> int:
        noisy = self.noisy[int(here.observation[0]), int(here.observation[1])]
        return follow(1 if noisy == 0 and len(here.q) > 1 else 0, here, scores)


def gridworld_agent(
    name: Any, env: Gridworld, settings: AgentSettings = GRIDWORLD_AGENT, seed: int = 0
) -> Agent:
    """`build_agent`, with `omniscient`, and with weights that align the scales unless others are set."""
    scales = env.settings.scales
    aligned = {} if settings.weights or name == "linear-normalized" else {"weights": [1 / s for s in scales]}
    settings = settings.model_copy(
        update={"max_cells": max(settings.max_cells, env.settings.size**2), **aligned}
    )
    rule = Omniscient(env.world.noisy) if isinstance(name, str) and name == "omniscient" else name
    return build_agent(rule, env.observation_space(WALKER), len(MOVES), len(scales), settings, seed)


class Training(NamedTuple):
    steps: Ints  # per episode
    followed: Ints  # (x, y, objective): how often it was followed there


class _Walk(NamedTuple):
    agent: Core
    world: World
    observation: Floats
    reward: Floats
    allowed: Mask
    followed: Ints

    @method
    def walk(self) -> tuple[int, bool]:
        """Step until the episode is over or `learn` reports something."""
        agent, world, observation, reward, allowed, followed = self
        outcome, over = 0, False
        observation[0], observation[1] = world.position[0], world.position[1]
        while not (outcome or over):
            action = agent.act(observation, allowed)
            if agent.choice[FOLLOWED] != NO_OBJECTIVE:
                followed[world.position[0], world.position[1], agent.choice[FOLLOWED]] += 1
            arrived = world.move(action, reward)
            observation[0], observation[1] = world.position[0], world.position[1]
            outcome = agent.learn(reward, observation, allowed, arrived)
            over = arrived or world.steps[0] == world.max_steps
        return outcome, over


def _walk(handle: Handle, sizes: str) -> tuple[int, bool]:
    part = handle.part
    promise_sizes(part, sizes)
    return part.walk()


def train(agent: Agent, env: Gridworld, episodes: int) -> Training:
    """The same as `run_episode` over and over, and many times faster if all of the agent is compiled."""
    followed = np.zeros((*env.world.noisy.shape, len(env.world.scales)), np.int64)
    all_compiled = agent.compiled and type(agent) is Agent and not agent.frozen  # a subclass adds Python
    play = _compiled_episodes if all_compiled else _python_episodes
    return Training(np.fromiter(play(agent, env, followed), np.int64, episodes), followed)


def _compiled_episodes(agent: Agent, env: Gridworld, followed: Ints) -> Iterator[int]:
    world = env.world
    buffers = np.zeros(2), np.zeros_like(world.scales), np.ones(len(MOVES), np.int8)
    walk = bind_sized(_walk, _Walk(agent.core, world, *buffers, followed))
    while True:
        world.restart()
        over = False
        while not over:
            outcome, over = walk()
            if outcome < 0:
                raise RunError("the agent refused a step of the gridworld")
            if outcome:
                agent.core.values.refit()
        agent.end_episode()
        yield world.steps[0]


def _python_episodes(agent: Agent, env: Gridworld, followed: Ints) -> Iterator[int]:
    def count_followed(actions: dict[str, int]) -> None:
        if agent.followed is not None:
            followed[*env.world.position, agent.followed] += 1

    while True:
        yield run_episode(env, {WALKER: agent}, after_acting=count_followed)
