"""Rules that follow one objective at a time, and the blend that weights them all by confidence."""

import math
from typing import NamedTuple

from traffic_morl.compiled import Floats
from traffic_morl.learning.confidence import best_and_worst
from traffic_morl.learning.parts import helper, method
from traffic_morl.learning.protocols import NO_OBJECTIVE, Confidence, Situation, Values
from traffic_morl.learning.randomness import Random


@helper
def follow(objective: int, here: Situation, scores: Floats) -> int:
    for action in range(len(scores)):
        scores[action] = here.q[objective, action]
    return objective


class MostConfident(NamedTuple):
    """Adaptive objective selection (Brys et al., AAMAS 2014)."""

    test: Confidence

    @method
    def score(self, here: Situation, values: Values, random: Random, scores: Floats) -> int:
        leader, highest, tied = 0, -1.0, 0
        for objective in range(len(here.q)):
            confidence = self.test.measure(here, values, objective)
            if math.isnan(confidence):  # nothing to go on yet
                confidence = 0.0
            if confidence > highest:
                leader, highest, tied = objective, confidence, 1
            elif confidence == highest:
                tied += 1
                if random.below(tied) == 0:
                    leader = objective
        return follow(leader, here, scores)


class Blend(NamedTuple):
    """Sums the objectives' standardized values, each weighted by its standardized range."""

    filler: None = None  # numba cannot call a method of an empty tuple

    @method
    def score(self, here: Situation, values: Values, random: Random, scores: Floats) -> int:
        for action in range(len(scores)):
            scores[action] = 0.0
        leader, highest = NO_OBJECTIVE, 0.0
        for objective in range(len(here.q)):
            best, worst = best_and_worst(here, objective)
            gap, variance = here.q[objective, best] - here.q[objective, worst], 0.0
            for action in range(len(scores)):
                own = values.variance(objective, action)
                if here.allowed[action] and own > 0:
                    variance += own
            if variance == 0:
                variance = gap**2  # no errors to go by: the range counts as one standard deviation
            if gap > 0:
                weight = gap / variance
                for action in range(len(scores)):
                    scores[action] += weight * (here.q[objective, action] - here.q[objective, worst])
                if weight * gap > highest:
                    leader, highest = objective, weight * gap
        return leader


class OneOf(NamedTuple):
    """Follows a random one of `choices` objectives, counted from `first`."""

    first: int
    choices: int

    @method
    def score(self, here: Situation, values: Values, random: Random, scores: Floats) -> int:
        return follow(self.first + random.below(self.choices), here, scores)
