"""The traffic controllers by name. Quick to import: no SUMO or numba here."""

from traffic_morl.learning.names import LEARNING_CONTROLLERS

BASELINES = {
    "fixed": "the scenario's own signal programs, untouched",
    "random": "a random allowed stage at every decision",
}
ONE_OBJECTIVE = {"delay-only": "delay", "throughput-only": "throughput"}
CONTROLLERS = {
    **BASELINES,
    **{name: f"learns and follows {objective} alone" for name, objective in ONE_OBJECTIVE.items()},
    **LEARNING_CONTROLLERS,
}
