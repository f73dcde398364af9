"""From a controller's name to an environment and one agent per light."""

from collections.abc import Callable
from typing import Any

from traffic_morl.errors import InputError
from traffic_morl.experiments.names import CONTROLLERS, ONE_OBJECTIVE
from traffic_morl.experiments.scenarios import Scenario
from traffic_morl.experiments.seeds import agent_seed
from traffic_morl.learning.controllers import build_agent
from traffic_morl.learning.loop import Controller
from traffic_morl.plugins import load_function
from traffic_morl.traffic.baselines import RandomStage
from traffic_morl.traffic.env import TrafficEnv
from traffic_morl.traffic.network import Network

Rule = str | Callable[..., Any]
DISCOUNT_PERIOD = 10  # seconds, so that one discount serves every decision interval


def build_controller(
    name: Rule, scenario: Scenario, network: Network, seed: int
) -> tuple[TrafficEnv, dict[str, Controller]]:
    """There are no agents where SUMO itself runs the lights."""
    if name == "fixed":
        return TrafficEnv(scenario, programs=(), network=network), {}
    view = "features" if scenario.agent.values == "least-squares" else "queues"
    env = TrafficEnv(scenario, view, network=network)
    seeds = {light: agent_seed(seed, number) for number, light in enumerate(env.possible_agents)}
    if name == "random":
        return env, {light: RandomStage(own_seed) for light, own_seed in seeds.items()}

    objectives = scenario.rewards.objectives
    changes: dict[str, Any] = {
        "discount": scenario.agent.discount ** (env.decision_interval / DISCOUNT_PERIOD)
    }
    if isinstance(name, str) and name in ONE_OBJECTIVE:
        if ONE_OBJECTIVE[name] not in objectives:
            raise InputError(f"{name} needs {ONE_OBJECTIVE[name]} among rewards.objectives")
        name, changes["objective"] = "single", objectives.index(ONE_OBJECTIVE[name])
    elif isinstance(name, str) and name not in CONTROLLERS:
        name = load_function(name, "controller", CONTROLLERS)
    settings = scenario.agent.model_copy(update=changes)
    return env, {
        light: build_agent(
            name,
            env.observation_space(light),
            int(env.action_space(light).n),
            len(objectives),
            settings,
            own_seed,
        )
        for light, own_seed in seeds.items()
    }
