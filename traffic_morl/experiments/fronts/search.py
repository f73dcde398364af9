"""Which trials a method needs to find a front, and running them."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path
from typing import Any

from traffic_morl.errors import InputError, unknown_name
from traffic_morl.experiments.fronts.subject import Subject
from traffic_morl.experiments.overrides import validated
from traffic_morl.experiments.run_files import versions
from traffic_morl.experiments.store import TrialStore
from traffic_morl.experiments.worker_process import Failure, Job
from traffic_morl.experiments.workers import Workers
from traffic_morl.fronts import sweep
from traffic_morl.fronts.findings import Findings
from traffic_morl.fronts.gradient_search import pareto_following, radial
from traffic_morl.fronts.names import METHODS, SWEEPS
from traffic_morl.learning.rule_settings import RuleSettings, check_lengths
from traffic_morl.learning.weights import spread_weights
from traffic_morl.storage import TRIALS
from traffic_morl.testbeds.names import is_problem

Progress = Callable[[str, int], AbstractContextManager[Callable[[], object]]]

_VARIED = {"linear": "weights", "chebyshev": "weights", "radial": "weights", "lexicographic": "thresholds"}


def load_subject(name: str, method: str, settings: Mapping[str, Any]) -> Subject:
    if method not in METHODS:
        raise unknown_name("method", method, METHODS)
    if is_problem(name):
        from traffic_morl.experiments.fronts.on_problems import OnProblem

        return OnProblem(name, method, settings)

    from traffic_morl.experiments.fronts.on_traffic import OnTraffic
    from traffic_morl.experiments.scenarios import load_scenario

    return OnTraffic(load_scenario(name, settings))


class FrontSearch:
    """Making one checks all input. `given` are weights or thresholds to use in place of a spread of them."""

    def __init__(
        self,
        subject: Subject,
        method: str,
        seed: int = 0,
        points: int | None = None,
        given: Sequence[sweep.Parameters] = (),
    ) -> None:
        self.subject, self._method, self._seed, self._given = subject, method, seed, given
        self._count = len(subject.objectives)
        self._points = points or max(subject.default_points, self._count)
        self._check()
        subject.check(method)

    def open_store(self, out: Path | None) -> TrialStore:
        request = {
            "problem": self.subject.name,
            "method": self._method,
            "objectives": [objective._asdict() for objective in self.subject.objectives],
            "seed": self._seed,
            "points": self._points,
            "given": self._given,
            "settings": self.subject.stored_settings,
            "versions": versions(),
        }
        return TrialStore(out, f"front {self.subject.name} {self._method}", request, self.subject.inputs)

    def run(self, store: TrialStore, workers: Workers, progress: Progress) -> dict[str, Failure]:
        """Runs the trials that are not stored yet, and returns those that failed."""

        def complete(jobs: dict[str, Job]) -> dict[str, Failure]:
            with progress("trials", sum(not store.has(key) for key in jobs)) as advance:
                return store.complete(jobs, workers, advance)

        # The baseline is quick, so it goes last and fills a gap.
        baselines = self.subject.baselines(self._seed)
        if self._method not in SWEEPS or self._given:
            return complete(self._jobs() | baselines)
        ends = self._sweep_jobs("end", sweep.ends(self._method, self._count))
        scouts = self.subject.scouts(self._method, self._seed)
        if failures := complete(scouts or ends):
            return failures
        scouted = [Findings.read(store.folder / TRIALS / key) for key in scouts or ends]
        between = self._between(scouted, self._points + self._count * bool(scouts))
        return complete((self._sweep_jobs("between", between) or ends) | baselines)

    def _check(self) -> None:
        agent, varied = self.subject.agent_settings, _VARIED.get(self._method)
        if agent.mentor is not None:
            raise InputError("a front has no axis for a mentor's reward; leave agent.mentor out")
        check_lengths(agent, self._count)
        for key in "weights", "thresholds":
            if getattr(agent, key) is not None:
                raise InputError(f"front varies agent.{key} itself; to choose them, use --{key}")
        for parameters in self._given:
            for key in parameters.keys() - {varied}:
                raise InputError(f"{self._method} takes no --{key}")
            check_lengths(validated(RuleSettings, parameters, "front"), self._count)
        if self._points < self._count:
            raise InputError(f"--points must be at least {self._count}, one per objective")
        if self.subject.stored_settings["episodes"] < 1:
            raise InputError("a front needs at least one training episode")

    def _jobs(self) -> dict[str, Job]:
        """For a method whose trials are all known from the start."""
        subject, seed, count = self.subject, self._seed, self._count
        if self._method in SWEEPS:
            return self._sweep_jobs("given", self._given)
        if self._method == "radial":
            spread = [{"weights": shares} for shares in spread_weights(count, self._points).tolist()]
            climbs = [(partial(radial, shares=each["weights"]), each) for each in self._given or spread]
        elif self._method == "pareto-following":
            walk = partial(pareto_following, strides=self._points - 1)
            climbs = [
                (
                    partial(walk, shares=shares, towards=(end + 1) % count),
                    {"from": subject.objectives[end].name},
                )
                for end, shares in enumerate(spread_weights(count, count).tolist())
            ]
        else:
            return {self._method: subject.set_job(self._method, seed)}
        return {f"climb-{n}": subject.gradient_job(*climb, seed) for n, climb in enumerate(climbs, 1)}

    def _between(self, scouted: list[Findings], points: int) -> list[sweep.Parameters]:
        if self._method != "lexicographic":
            return sweep.weights_between(self.subject.units(scouted), points)
        levels = [end.levels[objective] for objective, end in enumerate(scouted)]
        order = self.subject.agent_settings.order or range(self._count)
        return sweep.thresholds_between(levels, order, points)

    def _sweep_jobs(self, stem: str, settings: Sequence[sweep.Parameters]) -> dict[str, Job]:
        return {
            f"{stem}-{number}": self.subject.sweep_job(self._method, parameters, self._seed)
            for number, parameters in enumerate(settings, 1)
        }
