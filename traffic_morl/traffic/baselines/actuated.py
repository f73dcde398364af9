"""SUMO's actuated control, with a call for whoever its loops miss."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from traffic_morl.traffic.baselines.cycles import actuated_program
from traffic_morl.traffic.baselines.settings import BaselineSettings
from traffic_morl.traffic.env import TrafficEnv
from traffic_morl.traffic.network import Network
from traffic_morl.traffic.sensors.observations import View
from traffic_morl.traffic.settings import TrafficSettings
from traffic_morl.traffic.simulation import Simulation


class ActuatedEnv(TrafficEnv):
    """Ends a green for a link at which somebody has stood unserved for half of `signals.max_wait`.

    SUMO hears no call from a car that has stopped past the loop, or from a lane that no stage serves whole.
    The other half leaves time for the change, and for other such links.
    """

    def __init__(
        self, settings: TrafficSettings, baselines: BaselineSettings, view: View, network: Network
    ) -> None:
        self._logics = [actuated_program(light, baselines, network.config.step) for light in network.lights]
        super().__init__(settings, view, programs=self._logics, network=network)
        rights = self.signals.timetable.right_of_way
        self._serves = rights == rights.max(axis=1, keepdims=True)  # by light, stage and link

    def start(self, seed: int, gui: bool) -> None:
        super().start(seed, gui)
        self._waited = np.zeros_like(self.signals.waited)

    def _control(self, stages: Sequence[int], simulation: Simulation, until: int) -> None:
        signals = simulation.sumo.trafficlight
        self._waited = (self._waited + self.readings.interval) * self.observer.standing(self.readings)
        for number in np.flatnonzero(self._waited.any(axis=1)).tolist():
            light, waited = self.network.lights[number], self._waited[number]
            if (stage := signals.getPhase(light.id)) < len(light.plan.stages):  # or it is changing
                waited[self._serves[number, stage]] = 0
                if waited.max() >= self.settings.signals.max_wait / 2:
                    self._head_for(signals, number, stage, int(waited.argmax()))

    def _head_for(self, signals: Any, number: int, stage: int, link: int) -> None:
        """Takes the first branch to a stage that serves the link, or else the one that leads furthest."""
        light, phases = self.network.lights[number], self._logics[number]
        if signals.getSpentDuration(light.id) < float(phases[stage].attrib["minDur"]):
            return
        branches = [branch for branch in map(int, phases[stage].attrib["next"].split()) if branch != stage]
        in_turn = np.roll(self._serves[number, : len(light.plan.stages), link], -stage - 1)
        branch = branches[min(in_turn.argmax(), len(branches) - 1)]
        signals.setPhase(light.id, branch)
        # Otherwise an actuated program would end that phase when the green was next due for review.
        signals.setPhaseDuration(light.id, float(phases[branch].attrib["duration"]))
