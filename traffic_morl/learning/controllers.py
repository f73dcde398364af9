"""Putting an agent together from its parts."""

from collections.abc import Callable
from typing import Any

import numpy as np
from gymnasium.spaces import Space

from traffic_morl.compiled import Floats
from traffic_morl.errors import InputError, unknown_name
from traffic_morl.learning.agent import Agent
from traffic_morl.learning.competition import NegotiatedW, TopQ, WLearning
from traffic_morl.learning.confidence import Contrast, MeansTest, Overlap, SignedRankTest
from traffic_morl.learning.core import BOOTSTRAPS, Core
from traffic_morl.learning.distance import Nearest
from traffic_morl.learning.grid import build_grid
from traffic_morl.learning.least_squares import build_least_squares
from traffic_morl.learning.names import LEARNING_CONTROLLERS
from traffic_morl.learning.own_rule import OwnRule
from traffic_morl.learning.pairwise import Hierarchy, Lexicographic
from traffic_morl.learning.protocols import NO_OBJECTIVE, Rule, Situation, Step
from traffic_morl.learning.randomness import new_random
from traffic_morl.learning.rule_settings import check_lengths
from traffic_morl.learning.scalarization import Linear, Normalized
from traffic_morl.learning.selection import Blend, MostConfident, OneOf
from traffic_morl.learning.settings import AgentSettings
from traffic_morl.learning.spaces import bounds_of
from traffic_morl.learning.steering import Course, InCharge, Steering
from traffic_morl.learning.tiles import Tiles, build_tiles
from traffic_morl.learning.voting import new_voting
from traffic_morl.learning.weights import spread_weights

_STEERING_POLICIES = 5


def build_agent(
    name: str | Rule | Callable[..., Any],
    observation_space: Space,
    n_actions: int,
    n_objectives: int,
    settings: AgentSettings,
    seed: int,
    start_values: Floats | None = None,
) -> Agent:
    """`name` is one of `LEARNING_CONTROLLERS`, a compiled `Rule`, or a plain function (see `OwnRule`).

    A table or tiles begin at `start_values`, one per objective, or else at zero.
    """
    if n_actions < 1 or n_objectives < 1 or seed < 0:
        raise InputError("an agent needs an action, an objective, and a seed that is not negative")
    n_actions, n_objectives = int(n_actions), int(n_objectives)
    check_lengths(settings, n_objectives)
    rule: Rule
    if isinstance(name, str):
        rule = _named_rule(name, observation_space, n_actions, n_objectives, settings)
    else:
        rule = OwnRule(name) if callable(name) else name
    course = _course(settings, n_objectives) if isinstance(rule, InCharge) else None
    if course:
        observation_space = course.with_mixed_priors(observation_space)
        n_objectives = len(course.directions)
        start_values = None if start_values is None else course.worth(start_values)
    core = _build_core(rule, observation_space, n_actions, n_objectives, settings, seed)
    if start_values is not None and isinstance(core.values, Tiles):
        core.values.weights[:] = start_values
    if course:
        return Steering(core, settings.epsilon_decay, course)
    return Agent(core, settings.epsilon_decay, compiled=not isinstance(rule, OwnRule))


def _build_core(
    rule: Rule,
    space: Space,
    n_actions: int,
    n_objectives: int,
    settings: AgentSettings,
    seed: int,
) -> Core:
    build_values = build_least_squares if settings.values == "least-squares" else build_tiles
    return Core(
        values=build_values(space, n_actions, n_objectives, settings),
        rule=rule,
        random=new_random(seed),
        here=Situation(
            observation=np.zeros_like(bounds_of(space).low),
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


def _named_rule(name: str, space: Space, n_actions: int, n_objectives: int, settings: AgentSettings) -> Rule:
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
        case "chebyshev" | "lp":
            p, lowest = settings.p if name == "lp" else np.inf, np.full(n_objectives, np.finfo(float).min)
            return Nearest(_weights(settings, n_objectives), p, lowest, np.zeros(n_objectives))
        case "top-q":
            return TopQ(np.zeros(n_objectives))
        case "w-learning":
            return _w_learning(space, n_objectives, settings)
        case "lexicographic":
            thresholds = [*(settings.thresholds or [np.inf] * (n_objectives - 1)), np.inf]
            return Lexicographic(np.array(settings.order or range(n_objectives)), np.array(thresholds))
        case "ahp":
            return Hierarchy(_weights(settings, n_objectives))
        case "steering":
            return InCharge(np.zeros(1, np.int64))
        case "voting":
            return new_voting(n_actions, n_objectives)
        case "omniscient":
            raise InputError("'omniscient' must be told the true noise, so it runs only in the gridworld")
    raise unknown_name("controller", name, LEARNING_CONTROLLERS)


def _weights(settings: AgentSettings, n_objectives: int) -> Floats:
    return np.ones(n_objectives) if settings.weights is None else np.array(settings.weights, float)


def _w_learning(space: Space, n_objectives: int, settings: AgentSettings) -> Rule:
    if settings.bootstrap != "own-best":
        raise InputError("w-learning compares each objective with its own best: bootstrap must be 'own-best'")
    if settings.values == "least-squares":
        return NegotiatedW()
    grid = build_grid(space, settings)
    losses, leader = np.zeros((grid.cells_per_tiling, n_objectives)), np.array([NO_OBJECTIVE])
    return WLearning(grid, settings.beta, losses, np.zeros(1, np.int64), leader, np.zeros(n_objectives))


def _course(settings: AgentSettings, n_objectives: int) -> Course:
    shares = spread_weights(n_objectives, _STEERING_POLICIES)
    return Course(
        directions=shares / np.linalg.norm(shares, axis=1, keepdims=True),
        weights=_weights(settings, n_objectives),
        target=None if settings.target is None else np.array(settings.target),
        period=settings.steer_every,
    )
