"""Rules in which the objectives compete for the lead (Humphrys, 1996)."""

import math
from typing import NamedTuple

from traffic_morl.compiled import Floats, Ints
from traffic_morl.learning.confidence import best_and_worst, best_value
from traffic_morl.learning.grid import Grid
from traffic_morl.learning.parts import helper, method
from traffic_morl.learning.protocols import NO_OBJECTIVE, Situation, Step, Values
from traffic_morl.learning.randomness import Random
from traffic_morl.learning.selection import follow


@helper
def _highest(bids: Floats, random: Random) -> int:
    """Ties are broken at random."""
    winner, highest, tied = 0, -math.inf, 0
    for objective in range(len(bids)):
        if bids[objective] > highest:
            winner, highest, tied = objective, bids[objective], 1
        elif bids[objective] == highest:
            tied += 1
            if random.below(tied) == 0:
                winner = objective
    return winner


class TopQ(NamedTuple):
    """The objective with the largest value leads."""

    best: Floats

    @method
    def score(self, here: Situation, values: Values, random: Random, scores: Floats) -> int:
        for objective in range(len(self.best)):
            self.best[objective] = best_value(here, objective)
        return follow(_highest(self.best, random), here, scores)


class WLearning(NamedTuple):
    """The objective that loses most when it does not lead, leads. It learns that loss, W, for each cell."""

    grid: Grid
    alpha: float
    learned: Floats  # (cells, objectives): W
    cell: Ints
    leader: Ints  # of the step under way; none if its action was forced or explored
    best: Floats

    @method
    def score(self, here: Situation, values: Values, random: Random, scores: Floats) -> int:
        self.grid.locate(here.observation, self.cell)
        for objective in range(len(self.best)):
            self.best[objective] = best_value(here, objective)
        self.leader[0] = _highest(self.learned[self.cell[0]], random)
        return follow(self.leader[0], here, scores)

    @method
    def observe(self, step: Step, here: Situation) -> None:
        losses = self.learned[self.cell[0]]
        for objective in range(len(losses)):
            if self.leader[0] != NO_OBJECTIVE and self.leader[0] != objective:
                loss = self.best[objective] - step.targets[objective]
                losses[objective] += self.alpha * (loss - losses[objective])
        self.leader[0] = NO_OBJECTIVE


class NegotiatedW(NamedTuple):
    """W-learning where there are no cells to keep W in: each decision reads the losses off the values."""

    filler: None = None  # numba cannot call a method of an empty tuple

    @method
    def score(self, here: Situation, values: Values, random: Random, scores: Floats) -> int:
        leader, challenger, highest = NO_OBJECTIVE, random.below(len(here.q)), 0.0
        while challenger != leader:  # each new leader has a higher W, so this ends
            leader = challenger
            action, _ = best_and_worst(here, leader)
            for objective in range(len(here.q)):
                loss = best_value(here, objective) - here.q[objective, action]
                if loss > highest:
                    challenger, highest = objective, loss
        return follow(leader, here, scores)
