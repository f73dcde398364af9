"""Rivals that choose their own settings, on training seeds alone."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import product
from math import prod
from operator import itemgetter
from statistics import fmean
from typing import TYPE_CHECKING, Any

import numpy as np

from traffic_morl.experiments.scenarios import Scenario
from traffic_morl.experiments.seeds import training_seed
from traffic_morl.traffic.baselines.webster import webster_timings

if TYPE_CHECKING:
    from traffic_morl.experiments.trial import Episode, Trial

Candidate = dict[str, Any]
Search = list[Candidate]  # each with its delay, its cost in episodes, and `dropped` if it missed the final

_CHECKS = 2  # frozen episodes per trained candidate; a fixed rule varies less, and gets one
_FINALISTS = 3
_FINAL_SEEDS = 3
_RARELY = 60  # seconds between readings: a fixed plan needs none, and frequent ones nearly double its cost
_DELAY = itemgetter("delay_s")
_PREFERENCES = (3, 9)  # how many times more one objective may count than the others


def _tune_weights(trial: "Trial") -> list["Episode"]:
    """Trains `linear` once per candidate. Leaves the trial with the best, and returns its training."""
    scenario, units = trial.scenario, None
    best: tuple[float, Scenario, dict[str, np.ndarray], list[Episode]] | None = None
    for shares in _shares(len(scenario.rewards.objectives)):
        # The first candidate follows one objective, so it needs no units, and it measures them.
        scaled = shares if units is None else shares / units
        weights = tuple((scaled / scaled.max()).tolist())
        trial.set_up(_changed(scenario, "agent", weights=weights))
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
    scenario = trial.scenario
    unwatched = _changed(scenario, "signals", decision_interval=_RARELY)
    best = _best_of(trial, candidates, lambda one: trial.set_up(unwatched, timings[one["plan"]]))
    trial.set_up(scenario, timings[best["plan"]])
    trial.search[0]["episodes"] += 1  # in which the traffic was counted
    return []  # it learns from no episode


def _tune_baseline(rounds: Sequence[Sequence[str]], trial: "Trial") -> list["Episode"]:
    """Leaves the trial with the best of the values that these `[baselines]` settings list.

    A round tries every combination of its own settings, with the others as in the best candidate so far.
    """
    scenario = trial.scenario
    listed = {name: getattr(scenario.baselines, name) for names in rounds for name in names}

    def choose(candidate: Candidate) -> None:
        trial.set_up(_changed(scenario, "baselines", **{name: (candidate[name],) for name in listed}))

    def candidates() -> Iterator[Candidate]:
        leader, tried = {name: values[0] for name, values in listed.items()}, []
        for names in rounds:
            for values in product(*(listed[name] for name in names)):
                candidate = {name: leader[name] for name in listed} | dict(zip(names, values, strict=True))
                if candidate not in tried:
                    tried.append(candidate)
                    yield candidate
            leader = min(trial.search, key=_DELAY)

    if prod(map(len, listed.values())) > 1:
        choose(_best_of(trial, candidates(), choose))
    return []


def _best_of(
    trial: "Trial", candidates: Iterable[Candidate], choose: Callable[[Candidate], None]
) -> Candidate:
    """A controller near its capacity can do well on one seed and jam on the next, so the best play more."""
    for candidate in candidates:
        choose(candidate)
        _judge(trial, candidate, trained=0)
    # Candidates with the very same delay acted alike, and would only crowd others out.
    distinct = {candidate["delay_s"]: candidate for candidate in reversed(trial.search)}
    finalists = sorted(distinct.values(), key=_DELAY)[:_FINALISTS]
    for candidate in trial.search:
        if candidate not in finalists:
            candidate["dropped"] = True
        elif len(finalists) > 1:
            choose(candidate)
            more = [trial.play(training_seed(trial.seed, one))["delay_s"] for one in range(1, _FINAL_SEEDS)]
            candidate |= {"delay_s": fmean([candidate["delay_s"], *more]), "episodes": _FINAL_SEEDS}
    return min((one for one in trial.search if "dropped" not in one), key=_DELAY)


SEARCHES: dict[object, Callable[["Trial"], list["Episode"]]] = {
    "linear-tuned": _tune_weights,
    "webster": _tune_timing,
    "actuated": partial(_tune_baseline, [["rest_in_green", "skip_stages", "max_gap"], ["max_green"]]),
    "max-pressure": partial(_tune_baseline, [["horizon", "hold"]]),
    "longest-queue": partial(_tune_baseline, [["horizon", "hold"]]),
}


def _changed(scenario: Scenario, table: str, **values: Any) -> Scenario:
    return scenario.model_copy(update={table: getattr(scenario, table).model_copy(update=values)})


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


def _judge(trial: "Trial", candidate: Candidate, trained: int) -> float:
    checks = _CHECKS if trial.learners else 1
    seeds = (training_seed(trial.seed, trained + number) for number in range(checks))
    delay = fmean(trial.play(seed)["delay_s"] for seed in seeds)
    trial.search.append(candidate | {"delay_s": delay, "episodes": trained + checks})
    return delay
