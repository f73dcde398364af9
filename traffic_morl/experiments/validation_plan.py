"""What the gridworld experiment runs. The defaults are the AOS paper's."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from traffic_morl.errors import InputError
from traffic_morl.experiments.overrides import merged, nested, validated
from traffic_morl.learning.names import LEARNING_CONTROLLERS
from traffic_morl.learning.settings import AgentSettings
from traffic_morl.plugins import load_function
from traffic_morl.testbeds.gridworld import Gridworld, GridworldSettings
from traffic_morl.testbeds.gridworld_training import GRIDWORLD_AGENT, gridworld_agent

_MOST_EPISODES = 20_000_000
_METHODS = ("single", "linear", "random-objective", "aos-ttest", "aos-variance", "aos-blend", "omniscient")

Level = Annotated[float, Field(ge=0, le=1e6)]
Rule = str | Callable[..., Any]


class Plan(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    controllers: tuple[str, ...] = Field(default=_METHODS, min_length=1)
    noise_levels: tuple[Level, ...] = Field(default=(0, 5, 10, 20), min_length=1)
    runs: int = Field(default=100, ge=2, le=10_000)
    episodes: int = Field(default=300, ge=1, le=100_000)
    seed: int = Field(default=0, ge=0, description="of the first run")
    gridworld: GridworldSettings = GridworldSettings()
    agent: AgentSettings = GRIDWORLD_AGENT

    @property
    def aos(self) -> list[str]:
        return [name for name in self.controllers if name in LEARNING_CONTROLLERS and name.startswith("aos")]

    def load_rules(self) -> list[Rule]:
        """The controllers, each `FILE.py:NAME` replaced by the user's rule."""
        known = LEARNING_CONTROLLERS
        return [
            name if name in known else load_function(name, "controller", known) for name in self.controllers
        ]


def make_plan(settings: Mapping[str, Any]) -> Plan:
    """Keys may be dotted. Everything that can be wrong with a plan is refused here, before any work."""
    changes = nested(settings)
    for key, instead in (("noise", "noise_levels"), ("seed", "--seed")):
        if f"gridworld.{key}" in settings:
            raise InputError(f"gridworld.{key} differs from run to run; set {instead} instead")
    plan = validated(Plan, merged(Plan().model_dump(), changes), "validate")
    unique = {"controllers": tuple(dict.fromkeys(plan.controllers))}
    plan = plan.model_copy(update=unique | {"noise_levels": tuple(sorted(set(plan.noise_levels)))})
    episodes = len(plan.controllers) * len(plan.noise_levels) * plan.runs * plan.episodes
    if episodes > _MOST_EPISODES:
        raise InputError(f"{episodes:,} episodes are too many; the limit is {_MOST_EPISODES:,}")
    for rule in plan.load_rules():
        gridworld_agent(rule, Gridworld(plan.gridworld), plan.agent)
    return plan


def gridworld_env(**settings: Any) -> Gridworld:
    """The paper's gridworld as a PettingZoo ParallelEnv. Keywords are the fields of `GridworldSettings`."""
    return Gridworld(validated(GridworldSettings, settings, "gridworld_env"))
