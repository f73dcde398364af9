"""How clearly one objective tells the allowed actions apart (Brys et al., AAMAS 2014)."""

import math
from typing import NamedTuple

from traffic_morl.compiled import Floats, Ints
from traffic_morl.learning.parts import helper, method
from traffic_morl.learning.protocols import Situation, Values
from traffic_morl.learning.significance import anova_log_p, bhattacharyya_distance, wilcoxon_log_p


@helper
def best_and_worst(here: Situation, objective: int) -> tuple[int, int]:
    best, worst, highest, lowest = 0, 0, -math.inf, math.inf
    for action in range(len(here.allowed)):
        if here.allowed[action]:
            value = here.q[objective, action]
            best, worst = action if value > highest else best, action if value < lowest else worst
            highest, lowest = max(highest, value), min(lowest, value)
    return best, worst


@helper
def best_value(here: Situation, objective: int) -> float:
    highest = -math.inf
    for action in range(len(here.allowed)):
        if here.allowed[action]:
            highest = max(highest, here.q[objective, action])
    return highest


class MeansTest(NamedTuple):
    """−ln p of Student's t-test of the best action against the worst, or of ANOVA over all of them."""

    all_actions: bool
    drawn: Floats  # (actions, memory)
    counts: Ints

    @method
    def measure(self, here: Situation, values: Values, objective: int) -> float:
        best, worst = best_and_worst(here, objective)
        for action in range(len(self.counts)):
            tested = here.allowed[action] != 0 if self.all_actions else (action == best) | (action == worst)
            self.counts[action] = values.samples(objective, action, self.drawn[action]) if tested else 0
        return -anova_log_p(self.drawn, self.counts)


class SignedRankTest(NamedTuple):
    """−ln p of Wilcoxon's test of the best action against the worst; samples are paired by age."""

    best: Floats
    worst: Floats
    ways: Ints

    @method
    def measure(self, here: Situation, values: Values, objective: int) -> float:
        best, worst = best_and_worst(here, objective)
        n = min(values.samples(objective, best, self.best), values.samples(objective, worst, self.worst))
        for age in range(n):
            self.best[age] -= self.worst[age]
        return -wilcoxon_log_p(self.best[:n], self.ways)


class Overlap(NamedTuple):
    """The Bhattacharyya distance of the best action from the worst. It orders as 1 − BC does."""

    filler: None = None  # numba cannot call a method of an empty tuple

    @method
    def measure(self, here: Situation, values: Values, objective: int) -> float:
        best, worst = best_and_worst(here, objective)
        gap = here.q[objective, best] - here.q[objective, worst]
        return bhattacharyya_distance(
            gap, values.variance(objective, best), values.variance(objective, worst)
        )


class Contrast(NamedTuple):
    """The value function's own t statistic of the best action minus the worst."""

    filler: None = None  # numba cannot call a method of an empty tuple

    @method
    def measure(self, here: Situation, values: Values, objective: int) -> float:
        best, worst = best_and_worst(here, objective)
        return values.t_statistic(objective, best, worst)
