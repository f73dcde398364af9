"""Putting an agent together from its parts."""

from collections.abc import Callable
from typing import Any

import numpy as np
from gymnasium.spaces import Space

from traffic_morl.compiled import Floats
from traffic_morl.errors import InputError, unknown_name
from traffic_morl.learning.agent import Agent
from traffic_morl.learning.confidence import Contrast, MeansTest, Overlap, SignedRankTest
from traffic_morl.learning.core import BOOTSTRAPS, Core
from traffic_morl.learning.least_squares import build_least_squares
from traffic_morl.learning.names import LEARNING_CONTROLLERS
from traffic_morl.learning.own_rule import OwnRule
from traffic_morl.learning.protocols import NO_OBJECTIVE, Rule, Situation, Step
from traffic_morl.learning.randomness import new_random
from traffic_morl.learning.scalarization import Chebyshev, Linear, Normalized
from traffic_morl.learning.selection import Blend, MostConfident, OneOf
from traffic_morl.learning.settings import AgentSettings
from traffic_morl.learning.spaces import bounds_of
from traffic_morl.learning.tiles import build_tiles


def build_agent(
    name: str | Rule | Callable[..., Any],
    observation_space: Space,
    n_actions: int,
    n_objectives: int,
    settings: AgentSettings,
    seed: int,
) -> Agent:
    """`name` is one of `LEARNING_CONTROLLERS`, a compiled `Rule`, or a plain function (see `OwnRule`)."""
    if n_actions < 1 or n_objectives < 1 or seed < 0:
        raise InputError("an agent needs an action, an objective, and a seed that is not negative")
    rule: Rule
    if isinstance(name, str):
        rule = _named_rule(name, int(n_actions), int(n_objectives), settings)
    else:
        rule = OwnRule(name) if callable(name) else name
    build_values = build_least_squares if settings.values == "least-squares" else build_tiles
    core = Core(
        values=build_values(observation_space, int(n_actions), int(n_objectives), settings),
        rule=rule,
        random=new_random(seed),
        here=Situation(
            observation=np.zeros_like(bounds_of(observation_space).low),
            allowed=np.ones(n_actions, np.int8),
            q=np.zeros((n_objectives, n_actions)),
        ),
        step=Step(*np.zeros((3, n_objectives))),
        scores=np.zeros(n_actions),
        expected=np.zeros(n_objectives),
        on_policy=np.zeros(n_objectives, bool),
        choice=np.array([0, 0, NO_OBJECTIVE, 0]),
        epsilon=np.array([settings.epsilon]),
        discount=settings.discount,
        bootstrap=BOOTSTRAPS.index(settings.bootstrap),
    )
    return Agent(core, settings.epsilon_decay, compiled=not isinstance(rule, OwnRule))


def _named_rule(name: str, n_actions: int, n_objectives: int, settings: AgentSettings) -> Rule:
    memory = settings.memory
    match name:
        case "aos":
            return MostConfident(Overlap() if settings.values == "table" else Contrast())
        case "aos-ttest" | "aos-anova":
            drawn, counts = np.zeros((n_actions, memory)), np.zeros(n_actions, np.int64)
            return MostConfident(MeansTest(name == "aos-anova", drawn, counts))
        case "aos-wilcoxon":
            ways = np.zeros(memory * (memory + 1) + 1, np.int64)
            return MostConfident(SignedRankTest(np.zeros(memory), np.zeros(memory), ways))
        case "aos-variance":
            return MostConfident(Overlap())
        case "aos-blend":
            return Blend(np.zeros(n_objectives))
        case "random-objective":
            return OneOf(0, n_objectives)
        case "single":
            if settings.objective >= n_objectives:
                raise InputError(f"objective must be below {n_objectives}, not {settings.objective}")
            return OneOf(settings.objective, 1)
        case "linear":
            return Linear(_weights(settings, n_objectives))
        case "linear-normalized":
            weights, by_td_error = _weights(settings, n_objectives), settings.normalize_by == "td-error"
            return Normalized(weights, by_td_error, np.zeros((n_objectives, 3)), np.zeros(n_objectives))
        case "chebyshev":
            return Chebyshev(_weights(settings, n_objectives), np.full(n_objectives, np.finfo(float).min))
        case "omniscient":
            raise InputError("'omniscient' must be told the true noise, so it runs only in the gridworld")
    raise unknown_name("controller", name, LEARNING_CONTROLLERS)


def _weights(settings: AgentSettings, n_objectives: int) -> Floats:
    weights = np.ones(n_objectives) if settings.weights is None else np.array(settings.weights, float)
    if len(weights) != n_objectives or not weights.any():
        raise InputError(f"weights must be {n_objectives} numbers, one per objective, and not all zero")
    return weights
