"""A softmax policy per light, for the policy-gradient methods of `front`."""

from collections.abc import Mapping

import numpy as np

from traffic_morl.experiments.controllers import discount_per_decision
from traffic_morl.experiments.scenarios import Scenario
from traffic_morl.experiments.seeds import agent_seed
from traffic_morl.experiments.trial import Episode, Trial
from traffic_morl.fronts.gradients import Gradients, joined, natural_gradients, returns_to_go
from traffic_morl.learning.protocols import restore_arrays
from traffic_morl.learning.softmax import SoftmaxAgent, slopes
from traffic_morl.learning.team import Team
from traffic_morl.traffic.baselines.webster import Timing
from traffic_morl.traffic.env import TrafficEnv
from traffic_morl.traffic.sensors.observations import StageRows

SOFTMAX = "softmax"


class GradientTrial(Trial):
    """`parameters` are the lights' weights, end to end. They start by following the forecast of delay."""

    def set_up(self, scenario: Scenario, timing: Timing | None = None) -> None:
        self.scenario, self.learners = scenario, {}
        self.env = TrafficEnv(scenario, network=self._network)
        priors = [StageRows(len(light.plan.stages), ["delay"]).prior[0] for light in self._network.lights]
        self.parameters = np.concatenate(priors)
        shares = np.split(self.parameters, np.cumsum([*map(len, priors)])[:-1])  # views
        self._policies = [SoftmaxAgent(own, agent_seed(self.seed, n)) for n, own in enumerate(shares)]
        self.agents = dict(zip(self.env.possible_agents, self._policies, strict=True))
        self.team = Team(self._policies, self.env.observer.sizes)

    def sample(self, sumo_seed: int) -> tuple[Episode, Gradients]:
        """Each light's gradients are those of its own rewards."""
        episode, discount = self.play(sumo_seed), discount_per_decision(self.scenario, self.env)
        parts = []
        for policy in self._policies:
            rows, allowed, actions = map(np.array, zip(*policy.choices, strict=True))
            returns = returns_to_go(np.array(policy.rewards), discount)
            context = rows.mean(axis=1, where=allowed[:, :, None] > 0)
            is_free = allowed.sum(axis=1) > 1
            own_slopes = slopes(policy.weights, rows, allowed, actions)
            parts.append(natural_gradients(own_slopes, context, returns, is_free + 1e-9))
            policy.choices, policy.rewards = [], []
        return episode, joined(parts)

    def freeze(self) -> None:
        for policy in self._policies:
            policy.frozen = True

    def save(self) -> dict[str, np.ndarray]:
        return {"parameters": self.parameters}

    def restore(self, saved: Mapping[str, np.ndarray]) -> None:
        restore_arrays(self.save(), saved)
