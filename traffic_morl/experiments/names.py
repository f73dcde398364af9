"""The traffic controllers by name. Quick to import: no SUMO or numba here."""

from traffic_morl.learning.names import LEARNING_CONTROLLERS

BASELINES = {
    "fixed": "the scenario's own signal programs, untouched",
    "actuated": "SUMO's gap-based control, with the agents' stages, clearances and minimum greens",
    "webster": "fixed times and offsets from SUMO's tools, for the demand of a training seed",
    "max-pressure": "serves the stage whose queues most exceed the queues that they feed",
    "longest-queue": "serves the stage with the most queueing vehicles",
    "random": "a random allowed stage at every decision",
}
ONE_OBJECTIVE = {"delay-only": "delay", "throughput-only": "throughput"}
CONTROLLERS = {
    **BASELINES,
    **{name: f"learns and follows {objective} alone" for name, objective in ONE_OBJECTIVE.items()},
    **LEARNING_CONTROLLERS,
    "linear-tuned": "linear, with the weights that did best in a search on training seeds",
}
COMPARED_BY_DEFAULT = ("aos", "linear", "linear-normalized", "max-pressure", "actuated", "fixed")
