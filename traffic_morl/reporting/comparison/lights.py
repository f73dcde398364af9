"""What the trials recorded about each light, pooled over the training seeds."""

from typing import NamedTuple

import numpy as np

from traffic_morl.reporting.comparison.results import Condition


class Lights(NamedTuple):
    ids: list[str]
    delay: np.ndarray  # seconds lost per vehicle that crossed, in the evaluation; NaN where none did
    correlation: np.ndarray  # of the true delay and throughput rewards over the decisions; NaN if one is flat
    followed: np.ndarray | None  # decisions, by period, light and objective


def pooled_lights(condition: Condition, controller: str) -> Lights:
    records = condition.records(controller)
    sums = np.sum([record["moments"] for record in records], axis=0).reshape(-1, 3, 3)
    count, lost, crossed = sums[:, 0].T
    with np.errstate(divide="ignore", invalid="ignore"):
        covariance = sums[:, 1, 2] - lost * crossed / count
        spread = np.sqrt((sums[:, 1, 1] - lost**2 / count) * (sums[:, 2, 2] - crossed**2 / count))
        delay = np.where(crossed > 0, lost / crossed, np.nan)
        # The delay reward is minus the time lost.
        correlation = np.where(spread > 0, -covariance / spread, np.nan)
    followed = [record["followed"] for record in records if record["followed"]]
    return Lights(records[0]["lights"], delay, correlation, np.sum(followed, axis=0) if followed else None)
