"""Rules that follow one objective at a time, and the blend that weights them all by confidence."""

import math
from typing import NamedTuple

from traffic_morl.compiled import Floats
from traffic_morl.learning.confidence import best_and_worst
from traffic_morl.learning.parts import helper, method
from traffic_morl.learning.protocols import NO_OBJECTIVE, Confidence, Situation, Step, Values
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
    """Inverse-variance weighting: takes the objectives as noisy measurements of one value.

    An objective's unit is the range of its values, averaged over all states seen. Its confidence here is
    that unit squared over its variance here.
    """

    learned: Floats  # per objective, the sum of those ranges; their count would cancel

    @method
    def score(self, here: Situation, values: Values, random: Random, scores: Floats) -> int:
        for action in range(len(scores)):
            scores[action] = 0.0
        leader, highest = NO_OBJECTIVE, 0.0
        for objective in range(len(here.q)):
            variance = 0.0
            for action in range(len(scores)):
                own = values.variance(objective, action)
                if here.allowed[action] and own > 0:
                    variance += own
            spread = _range(here, objective)
            if spread == 0:
                continue
            unit = self.learned[objective] + spread
            # With no errors to go by, the range stands in for the standard deviation.
            weight = unit / (variance if variance > 0 else spread**2)
            for action in range(len(scores)):
                scores[action] += weight * here.q[objective, action]
            if weight * unit > highest:
                leader, highest = objective, weight * unit
        return leader

    @method
    def observe(self, step: Step, here: Situation) -> None:
        for objective in range(len(here.q)):
            self.learned[objective] += _range(here, objective)


@helper
def _range(here: Situation, objective: int) -> float:
    best, worst = best_and_worst(here, objective)
    return here.q[objective, best] - here.q[objective, worst]


class OneOf(NamedTuple):
    """Follows a random one of `choices` objectives, counted from `first`."""

    first: int
    choices: int

    @method
    def score(self, here: Situation, values: Values, random: Random, scores: Floats) -> int:
        return follow(self.first + random.below(self.choices), here, scores)
