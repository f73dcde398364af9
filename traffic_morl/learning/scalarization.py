"""Rules that merge the objectives with weights that are the same in every state."""

import math
from typing import NamedTuple

from traffic_morl.compiled import Floats
from traffic_morl.learning.parts import helper, method
from traffic_morl.learning.protocols import NO_OBJECTIVE, Situation, Step, Values
from traffic_morl.learning.randomness import Random


@helper
def weighted_sum(weights: Floats, q: Floats, scores: Floats) -> int:
    for action in range(len(scores)):
        total = 0.0
        for objective in range(len(weights)):
            total += weights[objective] * q[objective, action]
        scores[action] = total
    return NO_OBJECTIVE


class Linear(NamedTuple):
    weights: Floats

    @method
    def score(self, here: Situation, values: Values, random: Random, scores: Floats) -> int:
        return weighted_sum(self.weights, here.q, scores)


class Normalized(NamedTuple):
    """Linear, after dividing each objective by the standard deviation of its rewards or TD errors.

    Noise widens that deviation, so a noisy objective also loses weight.
    """

    weights: Floats
    by_td_error: bool
    learned: Floats  # per objective: count, mean, sum of squared deviations
    scaled_weights: Floats

    @method
    def score(self, here: Situation, values: Values, random: Random, scores: Floats) -> int:
        for objective in range(len(self.weights)):
            deviation = math.sqrt(self.learned[objective, 2] / self.learned[objective, 0])
            scale = deviation if deviation > 0 else abs(self.learned[objective, 1])
            self.scaled_weights[objective] = self.weights[objective] / scale if scale > 0 else 0.0
        return weighted_sum(self.scaled_weights, here.q, scores)

    @method
    def observe(self, step: Step, here: Situation) -> None:
        for objective in range(len(self.weights)):
            moments = self.learned[objective]
            sample = step.errors[objective] if self.by_td_error else step.reward[objective]
            surprise = sample - moments[1]
            moments[0] += 1
            moments[1] += surprise / moments[0]
            moments[2] += surprise * (sample - moments[1])
