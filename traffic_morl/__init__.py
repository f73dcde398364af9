"""Multi-objective reinforcement learning for traffic lights in SUMO."""

from importlib import import_module
from typing import Any

# Loaded on first use, so that `traffic-morl --help` does not wait for SUMO and numba.
_HOMES = {
    "parallel_env": "traffic_morl.experiments.scenarios",
    "gridworld_env": "traffic_morl.experiments.validation_plan",
    "from_sumo_rl": "traffic_morl.experiments.scenarios",
    "ScalarReward": "traffic_morl.traffic.scalar_reward",
    "AgentSettings": "traffic_morl.learning.settings",
    "build_agent": "traffic_morl.learning.controllers",
    "run_episode": "traffic_morl.learning.loop",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
