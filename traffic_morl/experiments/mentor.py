"""One more objective, reconstructed from how a mentor runs the lights.

The reward is the log-chance that the mentor would have taken the same action. Under that reward, the
mentor's policy is the best one in the maximum-entropy sense, whatever the discount.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from functools import cached_property

import numpy as np
from gymnasium.spaces import Box

from traffic_morl.compiled import Floats
from traffic_morl.experiments.scenarios import Scenario
from traffic_morl.learning.loop import Controller
from traffic_morl.learning.softmax import Choice, imitate, log_chances
from traffic_morl.traffic.env import Infos, TrafficEnv
from traffic_morl.traffic.network import Network
from traffic_morl.traffic.sensors.observations import View

MENTORS = ("actuated", "fixed", "max-pressure", "longest-queue")


class MentoredEnv(TrafficEnv):
    """Before its first episode, it watches the mentor on `seed`."""

    def __init__(
        self,
        scenario: Scenario,
        view: View,
        network: Network,
        build_mentor: Callable[[], tuple[TrafficEnv, dict[str, Controller]]],
        seed: int,
    ) -> None:
        super().__init__(scenario, view, network=network)
        self._build_mentor, self._mentor_seed = build_mentor, seed
        shape = (len(scenario.rewards.objectives) + 1,)
        self.reward_spaces = {light: Box(-np.inf, np.inf, shape, np.float64) for light in self.reward_spaces}

    @cached_property
    def _imitations(self) -> dict[str, np.ndarray]:
        watched = watch(*self._build_mentor(), self._mentor_seed)
        return {light: imitate(choices) for light, choices in watched.items() if choices}

    def start(self, seed: int, gui: bool) -> None:
        self._weights = self._imitations  # first, so that the mentor's simulation has ended
        super().start(seed, gui)

    def advance(self, stages: Sequence[int]) -> Floats:
        seen = self.by_light()
        rewards = super().advance(stages)
        return np.column_stack([rewards, [self._approval(light, *seen) for light in self.possible_agents]])

    def _approval(self, light: str, observations: Mapping[str, Floats], infos: Infos) -> float:
        if light not in self._weights:
            return 0.0
        granted = self.signals.stage[self.possible_agents.index(light)]
        rows, allowed, action = _choice(observations[light], infos[light]["action_mask"], granted)
        return log_chances(self._weights[light], rows, allowed)[action]


def watch(env: TrafficEnv, mentors: Mapping[str, Controller], seed: int) -> dict[str, list[Choice]]:
    """What the mentor chose whenever an agent would have had a choice. With no `mentors`, SUMO is it."""
    choices: dict[str, list[Choice]] = {light: [] for light in env.possible_agents}
    with closing(env):
        script = iter([] if mentors else _stages_headed_for(env, seed))
        observations, infos = env.reset(seed)
        while env.simulation:
            masks = {light: infos[light]["action_mask"] for light in choices}
            if mentors:
                actions = {light: mentors[light].act(observations[light], masks[light]) for light in choices}
            else:
                actions = dict(zip(choices, next(script), strict=True))
                for number, stage in enumerate(actions.values()):  # keeps the observations in step with SUMO
                    env.signals.request(number, stage, env.simulation.now)
            for light, action in actions.items():
                if masks[light][action] and masks[light].sum() > 1:
                    choices[light].append(_choice(observations[light], masks[light], action))
            observations, _, _, _, infos = env.step(actions)
    return choices


def _stages_headed_for(env: TrafficEnv, seed: int) -> list[list[int]]:
    """Per decision and light. Where a change leads shows only at its end, so this takes a run of its own."""
    lights = env.network.lights
    numbers = [{stage.state: number for number, stage in enumerate(light.plan.stages)} for light in lights]
    shown = []
    env.reset(seed)
    while env.simulation:
        state_of = env.simulation.sumo.trafficlight.getRedYellowGreenState
        shown.append([own.get(state_of(light.id)) for light, own in zip(lights, numbers, strict=True)])
        env.step({})
    ahead, script = [0] * len(lights), []
    for stages in reversed(shown):
        script.append(ahead)
        ahead = [later if stage is None else stage for stage, later in zip(stages, ahead, strict=True)]
    return script[::-1]


def _choice(observation: np.ndarray, allowed: np.ndarray, action: int) -> Choice:
    """A flat observation is copied into a block of features per action."""
    is_flat = observation.ndim == 1
    rows = np.kron(np.eye(len(allowed)), np.append(observation, 1)) if is_flat else observation
    return Choice(rows, allowed, action)
