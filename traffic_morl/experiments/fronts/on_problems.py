"""The trials of a front on a small problem."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from traffic_morl.errors import InputError
from traffic_morl.experiments.fronts.subject import Climb
from traffic_morl.experiments.problem_trial import ProblemTrial
from traffic_morl.experiments.problems import Problem
from traffic_morl.experiments.seeds import agent_seed, training_seed
from traffic_morl.experiments.worker_process import Job
from traffic_morl.fronts.convex_hull import HullIteration
from traffic_morl.fronts.findings import Findings, Objective, Point
from traffic_morl.fronts.gradients import Gradients, gaussian_gradients
from traffic_morl.fronts.names import GRADIENT_METHODS, SWEEPS
from traffic_morl.fronts.pareto_q import ParetoQ
from traffic_morl.fronts.policies import LinearGaussian, Policy
from traffic_morl.fronts.sweep import Parameters, levels_of
from traffic_morl.testbeds.episodes import play
from traffic_morl.testbeds.finite import FiniteEnv
from traffic_morl.testbeds.lqg import Lqg

_CHECKPOINTS = 20
_CHECKPOINT_EPISODES = 5
_BATCH = 50  # episodes per gradient


class OnProblem:
    default_points = 21

    def __init__(self, name: str, method: str, settings: Mapping[str, Any]) -> None:
        self.name, self._problem = name, Problem(name, method, settings)
        self.objectives = [Objective(each, each) for each in self._problem.objectives]
        self.reference: Sequence[float] | None = getattr(self._problem.env, "reference", None)
        self.agent_settings = self._problem.settings.agent
        self.stored_settings = self._problem.settings.model_dump(mode="json")
        self.inputs: list[Path] = []
        self.notes: list[str] = []

    def check(self, method: str) -> None:
        problem = self._problem
        if method in SWEEPS:
            problem.agent(method, seed=0)
        elif method == "convex-hull" and not isinstance(problem.env, FiniteEnv):
            raise InputError(f"convex-hull needs a model with few states, which {self.name} does not have")
        elif method == "pareto-q" and not problem.has_states:
            raise InputError(f"pareto-q needs discrete states and actions, which {self.name} does not have")
        elif method == "pareto-q" and not problem.is_deterministic:
            raise InputError(f"pareto-q needs a problem without chance, and {self.name} has some")
        elif method in GRADIENT_METHODS and not isinstance(problem.env, Lqg):
            raise InputError(f"{method} has policies for lqg and for traffic, but none for {self.name}")
        elif method in GRADIENT_METHODS and problem.settings.episodes < _BATCH:
            raise InputError(f"{method} needs {_BATCH} episodes or more")
        elif method != "pareto-q" and problem.discount == 1 and problem.env.discount < 1:
            raise InputError(f"{method} needs agent.discount below 1 here, or a policy need never end")

    def baselines(self, seed: int) -> dict[str, Job]:
        return {}

    def scouts(self, rule: str, seed: int) -> dict[str, Job]:
        return {}

    def sweep_job(self, rule: str, parameters: Parameters, seed: int) -> Job:
        return partial(_sweep, self.name, self.stored_settings, rule, parameters, seed)

    def gradient_job(self, climb: Climb, parameters: Parameters, seed: int) -> Job:
        return partial(_gradient, self.name, self.stored_settings, climb, parameters, seed)

    def set_job(self, method: str, seed: int) -> Job:
        return partial(
            _convex_hull if method == "convex-hull" else _pareto_q, self.name, self.stored_settings, seed
        )

    def units(self, scouted: Sequence[Findings]) -> np.ndarray:
        return np.ptp([np.mean(end.points[0].scores, axis=0) for end in scouted], axis=0)


def _sweep(
    name: str, settings: dict[str, Any], rule: str, parameters: Parameters, seed: int, folder: Path
) -> None:
    problem = Problem(name, rule, settings | {f"agent.{key}": value for key, value in parameters.items()})
    trial, findings, seen = ProblemTrial(problem, rule, seed), Findings(), []
    for episode, played in enumerate(trial.train(), 1):
        seen.append(played.returns)
        if _is_checkpoint(episode, problem) and episode < problem.settings.episodes:
            scores = _scores(trial.twin(), 1 if problem.is_deterministic else _CHECKPOINT_EPISODES)
            findings.progress.append((episode, [np.mean(scores, axis=0).tolist()]))
    trial.save(folder)
    scores = _scores(trial)
    findings.points = [Point(parameters, scores)]
    findings.progress.append((len(seen), [np.mean(scores, axis=0).tolist()]))
    findings.levels = levels_of(np.array(seen))
    findings.write(folder)


def _pareto_q(name: str, settings: dict[str, Any], seed: int, folder: Path) -> None:
    problem, findings = Problem(name, "pareto-q", settings), Findings()
    learner = ParetoQ(problem.env.action_space.n, len(problem.objectives), problem.discount)
    for episode in range(1, problem.settings.episodes + 1):
        play(problem.env, learner, training_seed(seed, episode))
        if _is_checkpoint(episode, problem):
            findings.progress.append((episode, learner.front.tolist()))
    for plan in learner.plans():  # scored by playing it, not by what the learner believes
        _keep(findings, folder, problem, plan, seed, {}, _scores(ProblemTrial(problem, plan, seed), 1)[0])
    findings.write(folder)


def _convex_hull(name: str, settings: dict[str, Any], seed: int, folder: Path) -> None:
    problem = Problem(name, "convex-hull", settings)
    env = problem.env
    iteration = HullIteration(env.outcomes, env.start, env.action_space.n, problem.discount)
    findings = Findings(progress=[(sweep, hull.tolist()) for sweep, hull in enumerate(iteration.sweeps(), 1)])
    for vector, weights, table in iteration.policies():
        _keep(findings, folder, problem, table, seed, {"weights": weights.tolist()}, vector.tolist())
    findings.write(folder)


def _gradient(
    name: str, settings: dict[str, Any], climb: Climb, parameters: Parameters, seed: int, folder: Path
) -> None:
    """Learns from sampled episodes alone. The exact value only scores the result."""
    problem, findings = Problem(name, LinearGaussian.name, settings), Findings()
    env = problem.env
    sampler = LinearGaussian({"gains": np.zeros_like(env.start)})
    sampler.freeze(agent_seed(seed, 0))

    def estimate(gains: np.ndarray) -> Gradients:
        sampler.gains[:] = gains
        starts = np.tile(env.start, (_BATCH, 1))
        return gaussian_gradients(sampler, env.advance, starts, env.horizon, problem.discount)

    updates = climb(estimate, sampler.gains.copy(), problem.settings.episodes // _BATCH)
    for update, (gains, is_point) in enumerate(updates, 1):
        value = env.exact_value(gains, problem.discount)
        if np.isfinite(value).all():  # else the policy is unstable
            kept = [point.scores[0] for point in findings.points]
            findings.progress.append((update * _BATCH, [*kept, value.tolist()]))
            if is_point:
                policy = LinearGaussian({"gains": gains})
                _keep(findings, folder, problem, policy, seed, parameters, value.tolist())
    findings.write(folder)


def _keep(
    findings: Findings,
    folder: Path,
    problem: Problem,
    policy: Policy,
    seed: int,
    parameters: Parameters,
    value: list[float],
) -> None:
    point = Point(parameters, [value], f"policy-{len(findings.points) + 1}")
    ProblemTrial(problem, policy, seed).save(folder / point.folder)
    findings.points.append(point)


def _scores(trial: ProblemTrial, episodes: int | None = None) -> list[list[float]]:
    return [played.returns.tolist() for played in trial.evaluate(episodes)]


def _is_checkpoint(episode: int, problem: Problem) -> bool:
    episodes = problem.settings.episodes
    return (episodes - episode) % max(episodes // _CHECKPOINTS, 1) == 0
