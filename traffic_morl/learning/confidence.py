"""How clearly one objective tells the allowed actions apart (Brys et al., AAMAS 2014)."""

from typing import NamedTuple

from traffic_morl.compiled import Floats, Ints
from traffic_morl.learning.parts import helper, method
from traffic_morl.learning.protocols import Situation, Values
from traffic_morl.learning.significance import anova_log_p, bhattacharyya_distance, wilcoxon_log_p


@helper
def best_and_worst(here: Situation, objective: int) -> tuple[int, int]:
    best = worst = -1
    for action in range(len(here.allowed)):
        if here.allowed[action]:
            if best < 0 or here.q[objective, action] > here.q[objective, best]:
                best = action
            if worst < 0 or here.q[objective, action] < here.q[objective, worst]:
                worst = action
    return best, worst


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
