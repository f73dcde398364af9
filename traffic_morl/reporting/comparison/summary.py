"""A comparison in numbers. The training seed is the unit, since its episodes share one controller."""

from dataclasses import dataclass
from statistics import fmean
from typing import Literal, NamedTuple

import numpy as np

from traffic_morl.reporting.comparison.results import Condition, Study
from traffic_morl.reporting.statistics import holm, mean_interval, median_interval, paired_p_value

LEVEL = 0.05
FIGURES = {
    "delay_s": "Delay (s)",
    "delay_p95_s": "95th percentile of delay (s)",
    "throughput_veh_h": "Throughput (veh/h)",
    "stops": "Stops per vehicle",
    "unserved": "Unserved vehicles",
    "teleports": "Teleports",
    "collisions": "Collisions",
    "bus_delay_s": "Bus delay (s)",
    "pedestrian_delay_s": "Pedestrian delay (s)",
}


class Estimate(NamedTuple):
    """With its 95% interval, which one training seed cannot give."""

    value: float
    low: float | None = None
    high: float | None = None


class Difference(NamedTuple):
    """A controller's delay minus the reference's, over the training seeds that both finished."""

    seconds: Estimate
    seeds: int
    seeds_higher: int
    p_value: float | None
    p_holm: float | None = None

    @property
    def verdict(self) -> Literal["more delay", "less delay", "no clear difference", "not tested"]:
        if self.p_holm is None:
            return "not tested"
        if self.p_holm >= LEVEL:
            return "no clear difference"
        return "more delay" if self.seconds.value > 0 else "less delay"


@dataclass(frozen=True)
class Score:
    means: dict[str, Estimate]  # by figure
    median_delay: Estimate
    gridlocked: int  # episodes
    episodes: int
    cost: float  # episodes simulated per training seed before the evaluation, any search included


@dataclass(frozen=True)
class Summary:
    condition: Condition
    reference: str | None  # None if no trial finished
    scores: dict[str, Score]  # the lowest mean delay first
    differences: dict[str, Difference]


def summarize(study: Study) -> list[Summary]:
    """One per condition. All their tests are corrected together."""
    summaries = [_summary(condition) for condition in study.conditions]
    tests = {
        (number, name): difference.p_value
        for number, summary in enumerate(summaries)
        for name, difference in summary.differences.items()
        if difference.p_value is not None
    }
    for (number, name), adjusted in zip(tests, holm([*tests.values()]), strict=True):
        differences = summaries[number].differences
        differences[name] = differences[name]._replace(p_holm=adjusted)
    return summaries


def _summary(condition: Condition) -> Summary:
    scores = {name: _score(condition, name) for name in condition.runs}
    ranking = sorted(scores, key=lambda name: scores[name].means["delay_s"].value)
    reference = min(scores, key=lambda name: (name != "aos", not name.startswith("aos-")), default=None)
    delays = {
        name: dict(zip(runs, condition.values(name, "delay_s").mean(axis=1), strict=True))
        for name, runs in condition.runs.items()
    }
    differences = {}
    base = delays.get(reference or "", {})
    for name in ranking:
        paired = [delay - base[seed] for seed, delay in delays[name].items() if seed in base]
        if paired and name != reference:
            p_value = paired_p_value(paired) if len(paired) > 1 else None
            differences[name] = Difference(
                _mean(paired), len(paired), sum(bool(x > 0) for x in paired), p_value
            )
    return Summary(condition, reference, {name: scores[name] for name in ranking}, differences)


def _score(condition: Condition, name: str) -> Score:
    means = {}
    for figure in FIGURES:
        rows = (row[~np.isnan(row)] for row in condition.values(name, figure))
        if by_seed := [row.mean() for row in rows if len(row)]:
            mean = _mean(by_seed)
            means[figure] = mean._replace(low=mean.low and max(mean.low, 0.0))  # no figure can be negative
    delays = condition.values(name, "delay_s")
    median = Estimate(*median_interval(delays)) if len(delays) > 1 else Estimate(float(np.median(delays)))
    runs = condition.runs[name].values()
    cost = fmean(sum(one["episodes"] for one in run.search) or len(run.train) for run in runs)
    return Score(means, median, int(condition.values(name, "gridlocked").sum()), delays.size, cost)


def _mean(by_seed: list[float]) -> Estimate:
    return Estimate(*map(float, mean_interval(by_seed) if len(by_seed) > 1 else by_seed))
