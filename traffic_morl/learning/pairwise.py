"""Rules that compare the actions two at a time."""

import math
from typing import NamedTuple

import numpy as np

from traffic_morl.compiled import Floats, Ints
from traffic_morl.learning.confidence import best_and_worst
from traffic_morl.learning.parts import helper, method
from traffic_morl.learning.protocols import NO_OBJECTIVE, Situation, Values
from traffic_morl.learning.randomness import Random

# The fuzzy rules: how many times better one action is than another, on Saaty's scale of 1 to 9.
# Rows: it wins fewer, as many, or more objectives. Columns: its total is a loss, level, or a gain.
# Every row and column rises, so a dominated action never comes first.
_LOG_PREFERENCE = np.log([[1 / 9, 1 / 3, 2], [1 / 5, 1, 5], [1 / 2, 3, 9]])


class Lexicographic(NamedTuple):
    """Ranks the objectives. Values above an objective's threshold count as equal (Gábor et al., 1998)."""

    order: Ints
    thresholds: Floats  # in that order; infinite for none

    @method
    def score(self, here: Situation, values: Values, random: Random, scores: Floats) -> int:
        for action in range(len(scores)):
            scores[action] = 0.0
            for other in range(len(scores)):
                scores[action] += self.beats(here.q, action, other)
        return NO_OBJECTIVE

    @method
    def beats(self, q: Floats, action: int, other: int) -> bool:
        surplus = 0.0  # settles what is level up to the thresholds, so that no dominated action wins
        for rank in range(len(self.order)):
            own, others = q[self.order[rank], action], q[self.order[rank], other]
            if own != others:
                if min(own, others) < self.thresholds[rank]:
                    return own > others
                if surplus == 0:
                    surplus = own - others
        return surplus > 0


class Hierarchy(NamedTuple):
    """The analytic hierarchy process: an action's priority is the geometric mean of its comparisons."""

    weights: Floats

    @method
    def score(self, here: Situation, values: Values, random: Random, scores: Floats) -> int:
        most_gain = 0.0
        for objective in range(len(self.weights)):
            best, worst = best_and_worst(here, objective)
            most_gain += self.weights[objective] * (here.q[objective, best] - here.q[objective, worst])
        for action in range(len(scores)):
            scores[action] = 0.0
            for other in range(len(scores)):
                if here.allowed[action] and here.allowed[other]:
                    scores[action] += self.compare(here.q, action, other, most_gain)
        return NO_OBJECTIVE

    @method
    def compare(self, q: Floats, action: int, other: int, most_gain: float) -> float:
        lead = gain = 0.0
        for objective in range(len(self.weights)):
            difference = q[objective, action] - q[objective, other]
            if difference != 0:
                lead += math.copysign(1.0, difference)
                gain += self.weights[objective] * difference
        return _log_preference(lead / len(self.weights), gain / most_gain if most_gain > 0 else 0.0)


@helper
def _log_preference(lead: float, gain: float) -> float:
    """Each input, from −1 to 1, belongs to triangular sets that peak at −1, 0 and 1."""
    total = 0.0
    for row in range(3):
        for column in range(3):
            truth = max(1 - abs(lead - (row - 1)), 0.0) * max(1 - abs(gain - (column - 1)), 0.0)
            total += truth * _LOG_PREFERENCE[row, column]
    return total
