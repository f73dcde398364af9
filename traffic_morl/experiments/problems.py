"""The small problems and MO-Gymnasium's environments: finding one by name, and its settings."""

import warnings
from collections.abc import Mapping
from functools import cache
from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Discrete, MultiDiscrete
from gymnasium.wrappers import FlattenObservation, TimeLimit
from pydantic import BaseModel, ConfigDict, Field

from traffic_morl.errors import InputError, unknown_name
from traffic_morl.experiments.names import CONTROLLERS
from traffic_morl.experiments.overrides import merged, nested, validated
from traffic_morl.learning.agent import Agent
from traffic_morl.learning.controllers import build_agent
from traffic_morl.learning.names import LEARNING_CONTROLLERS
from traffic_morl.learning.rule_settings import check_lengths
from traffic_morl.learning.settings import AgentSettings
from traffic_morl.learning.spaces import bounds_of
from traffic_morl.plugins import load_function
from traffic_morl.testbeds.deep_sea_treasure import DeepSeaTreasure
from traffic_morl.testbeds.episodes import seems_deterministic
from traffic_morl.testbeds.lqg import Lqg
from traffic_morl.testbeds.names import MO_GYMNASIUM
from traffic_morl.testbeds.resource_gathering import ResourceGathering

_TESTBEDS = {"deep-sea-treasure": DeepSeaTreasure, "resource-gathering": ResourceGathering, "lqg": Lqg}
_LONGEST_EPISODE = 10_000  # steps, where an environment sets no limit
_DISCOUNT = 0.99  # where it sets none
# These settle on a compromise. Each objective's own best is a future that they would never bring about.
_COMPROMISING = ("linear", "linear-normalized", "chebyshev", "lp", "lexicographic", "ahp")


class ProblemSettings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    episodes: int = Field(default=2_000, ge=0, le=1_000_000)
    eval_episodes: int = Field(default=100, ge=1, le=100_000)
    agent: AgentSettings = AgentSettings()


class Problem:
    """`settings` override the defaults, which suit the problem's spaces and the `controller`."""

    def __init__(self, name: str, controller: str, settings: Mapping[str, Any]) -> None:
        self.name = name
        self.env = _make(name)
        self._rewards = self.env.unwrapped.reward_space
        numbered = [f"objective-{number}" for number in range(len(self._rewards.high))]
        self.objectives: list[str] = list(getattr(self.env, "objectives", numbered))
        self._bounds = bounds_of(self.env.observation_space)
        self.has_states = self._bounds.whole_numbers and isinstance(self.env.action_space, Discrete)
        self.is_deterministic = self.has_states and _is_deterministic(name)
        own = nested(settings)
        self.settings = validated(ProblemSettings, merged(self._defaults(), own), name)
        if controller in _COMPROMISING and self.settings.agent.values != "least-squares":
            defaults = merged(self._defaults(), {"agent": {"bootstrap": "rule"}})
            self.settings = validated(ProblemSettings, merged(defaults, own), name)
        self.discount = self.settings.agent.discount
        check_lengths(self.settings.agent, len(self.objectives))

    def agent(self, controller: str, seed: int) -> Agent:
        if not isinstance(self.env.action_space, Discrete):
            raise InputError(f"{controller} needs discrete actions, which {self.name} does not have")
        if controller in CONTROLLERS.keys() - LEARNING_CONTROLLERS.keys():
            raise InputError(f"{controller} runs on traffic only")
        is_named = controller in LEARNING_CONTROLLERS
        # Values start as high as a reward can be, so that the agent tries everything before it settles.
        hopes = np.nan_to_num(np.maximum(self._rewards.high, 0), posinf=0)
        return build_agent(
            controller if is_named else load_function(controller, "controller", LEARNING_CONTROLLERS),
            self.env.observation_space,
            int(self.env.action_space.n),
            len(self.objectives),
            self.settings.agent,
            seed,
            start_values=hopes,
        )

    def _defaults(self) -> dict[str, Any]:
        agent = {"discount": getattr(self.env, "discount", _DISCOUNT), "epsilon": 0.1, "epsilon_decay": 0.999}
        if np.isfinite(self._bounds.high - self._bounds.low).all():
            agent["values"] = "table" if self.has_states else "tiles"
        if self.is_deterministic:  # one try of an action tells all about it
            return {"episodes": 500, "agent": agent | {"alpha": 1}}
        return {"agent": agent}


@cache
def _is_deterministic(name: str) -> bool:
    return seems_deterministic(_make(name))


def _make(name: str) -> Any:
    return _TESTBEDS[name]() if name in _TESTBEDS else _from_mo_gymnasium(name)


def _from_mo_gymnasium(name: str) -> gymnasium.Env:
    try:
        import mo_gymnasium
    except ModuleNotFoundError:
        raise InputError(f"{name} needs MO-Gymnasium: pip install mo-gymnasium") from None
    specs = gymnasium.registry.values()
    known = [MO_GYMNASIUM + spec.id for spec in specs if str(spec.entry_point).startswith("mo_gymnasium.")]
    if name not in known:
        raise unknown_name("problem", name, known)
    try:
        with warnings.catch_warnings(action="ignore"):  # about the precision of its own spaces
            env = mo_gymnasium.make(name.removeprefix(MO_GYMNASIUM))
    except (ImportError, gymnasium.error.Error) as error:
        raise InputError(f"cannot make {name}: {error}") from None
    if not (env.spec and env.spec.max_episode_steps):
        env = TimeLimit(env, _LONGEST_EPISODE)
    is_flat = isinstance(env.observation_space, Box | Discrete | MultiDiscrete)
    return env if is_flat else FlattenObservation(env)
