"""Staying near a point just beyond the best values seen (Van Moffaert, Drugan and Nowé, 2013)."""

import math
from typing import NamedTuple

from traffic_morl.compiled import Floats
from traffic_morl.learning.confidence import best_value
from traffic_morl.learning.parts import method
from traffic_morl.learning.protocols import NO_OBJECTIVE, Situation, Step, Values
from traffic_morl.learning.randomness import Random

_UTOPIA_MARGIN = 0.01


class Nearest(NamedTuple):
    """The smallest weighted Lp distance. An infinite p is Chebyshev's: the largest distance alone counts."""

    weights: Floats
    p: float
    learned: Floats  # per objective, the best value seen
    utopia: Floats

    @method
    def score(self, here: Situation, values: Values, random: Random, scores: Floats) -> int:
        for objective in range(len(self.weights)):
            best = max(self.learned[objective], best_value(here, objective))
            self.utopia[objective] = best + _UTOPIA_MARGIN * abs(best)
        for action in range(len(scores)):
            largest = 0.0
            for objective in range(len(self.weights)):
                largest = max(largest, self.gap(here.q, objective, action))
            scores[action] = -largest
            if largest > 0 and self.p < math.inf:
                total = 0.0
                for objective in range(len(self.weights)):  # relative to the largest, so no power overflows
                    total += (self.gap(here.q, objective, action) / largest) ** self.p
                scores[action] *= total ** (1 / self.p)
        return NO_OBJECTIVE

    @method
    def gap(self, q: Floats, objective: int, action: int) -> float:
        return self.weights[objective] * abs(self.utopia[objective] - q[objective, action])

    @method
    def observe(self, step: Step, here: Situation) -> None:
        for objective in range(len(self.weights)):
            self.learned[objective] = max(self.learned[objective], best_value(here, objective))
