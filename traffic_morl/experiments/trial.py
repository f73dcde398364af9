"""One controller on one scenario from one training seed: train it, then evaluate it frozen."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from functools import cache
from typing import Any

import numpy as np
from threadpoolctl import ThreadpoolController

from traffic_morl.errors import InputError
from traffic_morl.experiments.controllers import Rule, build_controller
from traffic_morl.experiments.scenarios import Scenario
from traffic_morl.experiments.seeds import agent_seed, evaluation_seed, training_seed
from traffic_morl.experiments.tuning import SEARCHES, Search
from traffic_morl.learning.agent import Agent
from traffic_morl.learning.protocols import restore_arrays
from traffic_morl.learning.team import build_team
from traffic_morl.traffic.baselines.webster import Timing, own_timing
from traffic_morl.traffic.network import Network, read_network

Episode = dict[str, Any]


class Trial:
    """`watch`, if set, is called at every decision, once the agents have chosen and before time moves on."""

    def __init__(
        self, scenario: Scenario, controller: Rule, seed: int = 0, network: Network | None = None
    ) -> None:
        self.controller, self.seed = controller, seed
        self._network = network or read_network(scenario)
        self.watch: Callable[[], None] | None = None
        self.show_evaluation = False  # in sumo-gui
        self.search: Search = []
        self.set_up(scenario)

    def set_up(self, scenario: Scenario, timing: Timing | None = None) -> None:
        """Starts afresh on the same network."""
        self.scenario, self._timing = scenario, timing
        self.env, self.agents = build_controller(self.controller, scenario, self._network, self.seed, timing)
        self.learners = {light: agent for light, agent in self.agents.items() if isinstance(agent, Agent)}
        self.team = build_team([*self.agents.values()], self.env.observer.sizes)

    @property
    def training_episodes(self) -> int:
        return self.scenario.episodes if self.learners else 0

    def train(self) -> Iterator[Episode]:
        """The episodes that the controller learned from. `watch` sees none of a search for settings."""
        if self.controller not in SEARCHES:
            return self.learn()
        watch, self.watch = self.watch, None
        episodes = SEARCHES[self.controller](self)
        self.watch = watch
        return iter(episodes)

    def learn(self) -> Iterator[Episode]:
        return (self.play(training_seed(self.seed, number)) for number in range(self.training_episodes))

    def freeze(self) -> None:
        for number, agent in enumerate(self.learners.values()):
            agent.freeze(agent_seed(self.seed, number))

    def evaluate(self) -> Iterator[Episode]:
        if self.show_evaluation:
            self.env.render_mode = "human"
        self.freeze()
        return (
            self.play(evaluation_seed(self.seed, number)) for number in range(self.scenario.eval_episodes)
        )

    def play(self, sumo_seed: int) -> Episode:
        env, team = self.env, self.team
        # One thread, so that sums are added in one order and a seed gives the same numbers anywhere.
        with closing(env), _blas().limit(limits=1):
            env.reset(sumo_seed)
            while env.figures is None:
                stages = team.act(env.observations, env.signals.allowed)
                if self.watch:
                    self.watch()
                rewards = env.advance(stages)
                team.learn(rewards, env.observations, env.signals.allowed)
            team.end_episode()
        totals = zip(self.scenario.rewards.objectives, env.returns.sum(axis=0).tolist(), strict=True)
        return env.figures | {f"reward_{objective}": total for objective, total in totals}

    def save(self) -> dict[str, np.ndarray]:
        """What the agents learned, for `numpy.savez`. Lights go by number, since an id can be any text."""
        if self._timing:
            return {f"{number}.timing": times for number, times in enumerate(self._timing)}
        agents = enumerate(self.learners.values())
        return {f"{number}.{name}": array for number, agent in agents for name, array in agent.save().items()}

    def restore(self, saved: Mapping[str, np.ndarray]) -> None:
        by_light: dict[str, dict[str, np.ndarray]] = {}
        for key, array in saved.items():
            number, _, name = key.partition(".")
            by_light.setdefault(number, {})[name] = array
        if self.controller == "webster":
            timing = own_timing(self._network)
            for index, times in enumerate(timing):
                restore_arrays({"timing": times}, by_light.get(str(index), {}))
            self.set_up(self.scenario, timing)
            return
        if len(by_light) != len(self.learners):
            raise InputError(f"{len(by_light)} agents were saved, but there are {len(self.learners)} lights")
        for index, agent in enumerate(self.learners.values()):
            agent.restore(by_light.get(str(index), {}))


_blas = cache(ThreadpoolController)  # finding the libraries takes milliseconds
