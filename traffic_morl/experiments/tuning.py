"""Rivals that choose their own settings, on training seeds alone."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product
from operator import itemgetter
from statistics import fmean
from typing import TYPE_CHECKING, Any

import numpy as np

from traffic_morl.experiments.scenarios import Scenario
from traffic_morl.experiments.seeds import training_seed
from traffic_morl.traffic.baselines.webster import webster_timings

if TYPE_CHECKING:
    from traffic_morl.experiments.trial import Episode, Trial

Search = list[dict[str, Any]]  # each candidate with its delay, and the episodes that it cost

_CHECKS = 2  # frozen episodes per trained candidate; a fixed rule varies less, and gets one
_LEADERS_CHECKS = 3  # episodes for the one that is ahead of a dozen others
_PREFERENCES = (3, 9)  # how many times more one objective may count than the others


def _tune_weights(trial: "Trial") -> list["Episode"]:
    """Trains `linear` once per candidate. Leaves the trial with the best, and returns its training."""
    scenario, units = trial.scenario, None
    best: tuple[float, Scenario, dict[str, np.ndarray], list[Episode]] | None = None
    for shares in _shares(len(scenario.rewards.objectives)):
        # The first candidate follows one objective, so it needs no units, and it measures them.
        scaled = shares if units is None else shares / units
        weights = tuple((scaled / scaled.max()).tolist())
        trial.set_up(
            scenario.model_copy(update={"agent": scenario.agent.model_copy(update={"weights": weights})})
        )
        episodes = list(trial.learn())
        trial.freeze()
        delay = _judge(trial, {"weights": weights}, len(episodes))
        if units is None:
            units = _units(trial)
        if best is None or delay < best[0]:
            best = delay, trial.scenario, trial.save(), episodes
    assert best is not None
    _, scenario, learned, episodes = best
    trial.set_up(scenario)
    trial.restore(learned)
    return episodes


def _tune_timing(trial: "Trial") -> list["Episode"]:
    """Leaves the trial with the best of the plans that SUMO's tools make for one training seed's demand."""
    timings = webster_timings(trial.env.network, training_seed(trial.seed, 0))
    candidates = [{"plan": plan} for plan in timings]
    _keep_best(trial, candidates, lambda one: trial.set_up(trial.scenario, timings[one["plan"]]))
    trial.search[0]["episodes"] += 1  # in which the traffic was counted
    return []  # it learns from no episode


def _tune_baseline(names: Sequence[str], trial: "Trial", checks: int = _LEADERS_CHECKS) -> list["Episode"]:
    """Leaves the trial with the best combination of the values that these `[baselines]` settings list."""
    scenario = trial.scenario

    def choose(candidate: dict[str, Any]) -> None:
        chosen = {name: (candidate[name],) for name in names}
        trial.set_up(scenario.model_copy(update={"baselines": scenario.baselines.model_copy(update=chosen)}))

    combinations = product(*(getattr(scenario.baselines, name) for name in names))
    candidates = [dict(zip(names, values, strict=True)) for values in combinations]
    if len(candidates) > 1:
        _keep_best(trial, candidates, choose, checks)
    return []


def _keep_best(
    trial: "Trial",
    candidates: Search,
    choose: Callable[[dict[str, Any]], None],
    checks: int = _LEADERS_CHECKS,
) -> None:
    """A controller near its capacity can do well on one seed and jam on the next, so a lead must hold."""
    for candidate in candidates:
        choose(candidate)
        _judge(trial, candidate, trained=0)
    while True:
        leader = min(trial.search, key=itemgetter("delay_s"))
        choose(leader)
        if leader["episodes"] == checks:
            return
        more = [trial.play(training_seed(trial.seed, one))["delay_s"] for one in range(1, checks)]
        leader |= {"delay_s": fmean([leader["delay_s"], *more]), "episodes": checks}


SEARCHES: dict[object, Callable[["Trial"], list["Episode"]]] = {
    "linear-tuned": _tune_weights,
    "webster": _tune_timing,
    "actuated": partial(_tune_baseline, ["rest_in_green", "skip_stages", "max_gap"], checks=1),
    "max-pressure": partial(_tune_baseline, ["horizon", "hold"]),
    "longest-queue": partial(_tune_baseline, ["horizon", "hold"]),
}


def _shares(objectives: int) -> Iterator[np.ndarray]:
    alone = np.eye(objectives)
    yield from alone
    yield np.ones(objectives)
    for preference in _PREFERENCES:
        yield from 1 + (preference - 1) * alone


def _units(trial: "Trial") -> np.ndarray:
    """The size of each objective's reward in the last episode, as the agents are paid it."""
    rewards = trial.scenario.rewards
    sizes = np.abs(trial.env.returns).sum(axis=0)
    return np.where(sizes > 0, sizes, 1) * [rewards.scale.get(name, 1) for name in rewards.objectives]


def _judge(trial: "Trial", candidate: dict[str, Any], trained: int) -> float:
    checks = _CHECKS if trial.learners else 1
    seeds = (training_seed(trial.seed, trained + number) for number in range(checks))
    delay = fmean(trial.play(seed)["delay_s"] for seed in seeds)
    trial.search.append(candidate | {"delay_s": delay, "episodes": trained + checks})
    return delay
