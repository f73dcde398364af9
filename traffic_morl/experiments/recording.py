"""What a report shows beyond the episodes' figures, gathered while a trial runs."""

from typing import Any

import numpy as np

from traffic_morl.experiments.trial import Trial
from traffic_morl.traffic.sensors.objectives import delay, throughput
from traffic_morl.traffic.sensors.readings import STANDING
from traffic_morl.traffic.simulation import Simulation

_PERIODS = 120  # into which a whole trial is cut, if it has no more episodes than that
_REPLAY_LENGTH = 120  # seconds
_LATEST_REPLAY = 1800  # seconds into the episode


class Recorder:
    """Watches a trial. Call `end_episode` after each of its episodes."""

    def __init__(self, trial: Trial, with_replay: bool) -> None:
        self._trial, self._episode = trial, 0
        self._objectives = len(trial.scenario.rewards.objectives)
        self._periods = max(_PERIODS // (trial.training_episodes + trial.scenario.eval_episodes), 1)
        self._choices: list[list[int | None]] = []
        self._followed: list[np.ndarray] = []
        # Per light, over the evaluation's decisions: the sums of 1, delay, throughput and their products.
        self._moments = np.zeros((len(trial.env.possible_agents), 3, 3))
        self.replay = Replay(trial.env.possible_agents) if with_replay else None
        trial.watch = self._at_decision

    def end_episode(self) -> None:
        if self._is_evaluating():
            self._add_readings()
        lights = len(self._trial.learners)
        choices = np.array(self._choices, float).reshape(len(self._choices), lights, 1)
        periods = np.array_split(choices == np.arange(self._objectives), self._periods)
        self._followed += [period.sum(axis=0) for period in periods]
        self._choices = []
        self._episode += 1

    def lights(self) -> dict[str, Any]:
        followed = np.array(self._followed)
        return {
            "lights": self._trial.env.possible_agents,
            "moments": self._moments.tolist(),
            "followed": followed.tolist() if followed.any() else None,  # [period, light, objective]
        }

    def _is_evaluating(self) -> bool:
        return self._episode >= self._trial.training_episodes

    def _at_decision(self) -> None:
        self._choices.append([agent.followed for agent in self._trial.learners.values()])
        if self._is_evaluating():
            self._add_readings()
        if self.replay and self._episode == self._trial.training_episodes:
            assert self._trial.env.simulation is not None
            self.replay.follow(self._trial.env.simulation)

    def _add_readings(self) -> None:
        readings = self._trial.env.readings
        if readings.interval:
            terms = np.array([np.ones(len(readings.lights)), -delay(readings), throughput(readings)])
            self._moments += np.einsum("il,jl->lij", terms, terms)


class Replay:
    """A frame a second from the middle of one episode."""

    def __init__(self, lights: list[str]) -> None:
        self.frames: list[dict[str, Any]] = []
        self._lights = lights
        self._numbers: dict[str, int] = {}

    def follow(self, simulation: Simulation) -> None:
        config = simulation.config
        length = config.end - config.begin if config.end else 3 * _REPLAY_LENGTH
        start = np.clip((length - _REPLAY_LENGTH) // 2, 0, _LATEST_REPLAY)

        def take_frame() -> None:
            due = self.frames[-1]["time"] + 1 if self.frames else start
            if due <= round(simulation.elapsed, 3) < start + _REPLAY_LENGTH:
                self.frames.append(self._frame(simulation))

        simulation.after_each_step = take_frame if simulation.elapsed < start + _REPLAY_LENGTH else None

    def _frame(self, simulation: Simulation) -> dict[str, Any]:
        sumo = simulation.sumo
        vehicles = [
            [
                self._numbers.setdefault(vehicle, len(self._numbers)),
                *(round(metres, 1) for metres in sumo.vehicle.getPosition(vehicle)),
                int(sumo.vehicle.getSpeed(vehicle) < STANDING),
            ]
            for vehicle in sumo.vehicle.getIDList()
        ]
        signals = [*map(sumo.trafficlight.getRedYellowGreenState, self._lights)]
        return {"time": round(simulation.elapsed, 3), "vehicles": vehicles, "signals": signals}
