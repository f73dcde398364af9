"""From a controller's name to an environment and one agent per light."""

from collections.abc import Callable
from functools import partial
from typing import Any

from traffic_morl.errors import InputError
from traffic_morl.experiments.mentor import MENTORS, MentoredEnv
from traffic_morl.experiments.names import BASELINES, CONTROLLERS, ONE_OBJECTIVE
from traffic_morl.experiments.scenarios import Scenario
from traffic_morl.experiments.seeds import agent_seed, training_seed
from traffic_morl.learning.controllers import build_agent
from traffic_morl.learning.loop import Controller
from traffic_morl.plugins import load_function
from traffic_morl.traffic.baselines.actuated import ActuatedEnv
from traffic_morl.traffic.baselines.rules import HeaviestStage, RandomStage, StageWeights
from traffic_morl.traffic.baselines.webster import Timing, own_timing, webster_programs
from traffic_morl.traffic.env import TrafficEnv
from traffic_morl.traffic.network import Network
from traffic_morl.traffic.sensors.observations import View

Rule = str | Callable[..., Any]
DISCOUNT_PERIOD = 10  # seconds, so that one discount serves every decision interval


def discount_per_decision(scenario: Scenario, env: TrafficEnv) -> float:
    return scenario.agent.discount ** (env.decision_interval / DISCOUNT_PERIOD)


def build_controller(
    name: Rule, scenario: Scenario, network: Network, seed: int, timing: Timing | None = None
) -> tuple[TrafficEnv, dict[str, Controller]]:
    """There are no agents where SUMO itself runs the lights. `timing` is the plan that `webster` found."""
    # A classical rule reads no forecasts. Only a pupil that watches it does.
    is_read = name not in BASELINES or scenario.agent.mentor is not None
    view: View = "features" if is_read and scenario.agent.values == "least-squares" else "queues"
    if name == "fixed":
        return TrafficEnv(scenario, view, programs=(), network=network), {}
    if not network.lights:
        raise InputError("; ".join([f"{name} has no traffic light to control", *network.notes()[:3]]))
    if name == "actuated":
        return ActuatedEnv(scenario, scenario.baselines, view, network), {}
    if name == "webster":
        programs = webster_programs(network, timing or own_timing(network))
        return TrafficEnv(scenario, view, programs=programs, network=network), {}
    env = TrafficEnv(scenario, view, network=network)
    seeds = {light: agent_seed(seed, number) for number, light in enumerate(env.possible_agents)}
    if name == "random":
        return env, {light: RandomStage(own_seed) for light, own_seed in seeds.items()}
    if name in ("max-pressure", "longest-queue"):
        weights = StageWeights(env, scenario.baselines, downstream=name == "max-pressure")
        return env, {light: HeaviestStage(weights, number) for number, light in enumerate(seeds)}

    objectives = scenario.rewards.objectives
    changes: dict[str, Any] = {"discount": discount_per_decision(scenario, env), "mentor": None}
    if (mentor := scenario.agent.mentor) is not None:
        if mentor not in MENTORS:
            raise InputError(f"agent.mentor must be one of {', '.join(MENTORS)}, not {mentor!r}")
        if name == "linear-tuned":
            raise InputError(
                "linear-tuned searches the weights of rewards.objectives only, and takes no mentor"
            )
        build_mentor = partial(build_controller, mentor, scenario, network, seed)
        env = MentoredEnv(scenario, view, network, build_mentor, training_seed(seed, 0))
    if isinstance(name, str) and name in ONE_OBJECTIVE:
        if ONE_OBJECTIVE[name] not in objectives:
            raise InputError(f"{name} needs {ONE_OBJECTIVE[name]} among rewards.objectives")
        name, changes["objective"] = "single", objectives.index(ONE_OBJECTIVE[name])
    elif name == "linear-tuned":
        name = "linear"
    elif isinstance(name, str) and name not in CONTROLLERS:
        name = load_function(name, "controller", CONTROLLERS)
    settings = scenario.agent.model_copy(update=changes)
    return env, {
        light: build_agent(
            name,
            env.observation_space(light),
            int(env.action_space(light).n),
            env.reward_space(light).shape[0],
            settings,
            own_seed,
        )
        for light, own_seed in seeds.items()
    }
