"""One controller on one of the small problems, and its run folder."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

from traffic_morl.errors import InputError
from traffic_morl.experiments.overrides import merged, nested
from traffic_morl.experiments.problems import Problem
from traffic_morl.experiments.run_files import (
    MANIFEST,
    Results,
    load_arrays,
    read_manifest,
    save_arrays,
    versions,
    write_episodes,
)
from traffic_morl.experiments.seeds import agent_seed, evaluation_seed, training_seed
from traffic_morl.fronts.policies import POLICIES, Policy
from traffic_morl.learning.agent import Agent
from traffic_morl.storage import write_json
from traffic_morl.testbeds.episodes import Played, play


class ProblemTrial:
    """`controller` is the name of a learning controller, or a policy that a method of `front` found."""

    def __init__(self, problem: Problem, controller: str | Policy, seed: int) -> None:
        self.problem, self.seed = problem, seed
        self.agent: Agent | Policy
        if isinstance(controller, str):
            self.controller, self.agent = controller, problem.agent(controller, agent_seed(seed, 0))
        else:
            self.controller, self.agent = controller.name, controller

    def train(self) -> Iterator[Played]:
        for number in range(self.problem.settings.episodes):
            yield play(self.problem.env, self.agent, training_seed(self.seed, number), self.problem.discount)

    def evaluate(self, episodes: int | None = None) -> Iterator[Played]:
        self.agent.freeze(agent_seed(self.seed, 0))
        for number in range(episodes or self.problem.settings.eval_episodes):
            seed = evaluation_seed(self.seed, number)
            yield play(self.problem.env, self.agent, seed, self.problem.discount)

    def twin(self) -> "ProblemTrial":
        """A copy of its learning agent, to evaluate while this one learns on."""
        twin = ProblemTrial(self.problem, self.controller, self.seed)
        assert isinstance(twin.agent, Agent)
        twin.agent.restore(self.agent.save())
        return twin

    def run_into(self, folder: Path, train: bool, advance: Callable[[], object] = bool) -> Results:
        results: Results = {"train": [], "eval": []}
        names = [f"reward_{objective}" for objective in self.problem.objectives]
        for phase, episodes in ("train", self.train() if train else ()), ("eval", self.evaluate()):
            for returns, steps in episodes:
                results[phase].append({"steps": steps, **dict(zip(names, returns.tolist(), strict=True))})
                advance()
            self.save(folder)  # after each phase, so that a failed evaluation loses no training
            write_episodes(folder, results)
        return results

    def save(self, folder: Path) -> None:
        folder.mkdir(exist_ok=True)
        save_arrays(folder, self.agent.save())
        manifest = {
            "problem": self.problem.name,
            "controller": self.controller,
            "seed": self.seed,
            "versions": versions(),
            "settings": self.problem.settings.model_dump(mode="json"),
        }
        write_json(folder / MANIFEST, manifest)


def load_problem_trial(folder: Path, settings: Mapping[str, Any], seed: int | None = None) -> ProblemTrial:
    """With a `seed`, it is evaluated on other seeds than it was before."""
    name, controller, own_seed, stored = read_manifest(folder, "problem", "controller", "seed", "settings")
    saved = load_arrays(folder)
    try:
        chosen = POLICIES[controller](saved) if controller in POLICIES else controller
    except (KeyError, ValueError, TypeError) as error:
        raise InputError(f"{folder} is damaged: {error}") from None
    problem = Problem(name, controller, merged(stored, nested(settings)))
    trial = ProblemTrial(problem, chosen, own_seed if seed is None else seed)
    if isinstance(trial.agent, Agent):
        trial.agent.restore(saved)
    return trial
