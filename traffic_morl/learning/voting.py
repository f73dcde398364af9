"""Objectives that spend a budget of votes over the states (Shelton, 2001).

An action's chance is its share of the votes cast in the state. Each objective buys the votes that raise
the expected log-chance of the actions it prefers, for as long as that is worth their price.
"""

from typing import NamedTuple

import numpy as np

from traffic_morl.compiled import Floats
from traffic_morl.learning.confidence import best_and_worst
from traffic_morl.learning.parts import helper, method
from traffic_morl.learning.protocols import NO_OBJECTIVE, Situation, Step, Values
from traffic_morl.learning.randomness import Random

SAVINGS, STAKES, DECISIONS = range(3)
_PATIENCE = 20  # a state of average stake is worth about this fraction of an objective's savings
_HALVINGS = 30


class Voting(NamedTuple):
    """Each objective earns one vote per decision. Its stake in a state is the range of its values."""

    learned: Floats  # per objective: unspent votes, the sum of its stakes, and their number
    preferences: Floats  # (objectives, actions): even over the best actions
    stakes: Floats
    worth: Floats  # the most votes that the state is worth to each objective
    spent: Floats
    chances: Floats
    unpaid: Floats  # 1 from a vote until its step is observed

    @method
    def score(self, here: Situation, values: Values, random: Random, scores: Floats) -> int:
        for objective in range(len(self.worth)):
            self.form_opinion(here, objective)
        equilibrium(self.preferences, self.worth, self.chances, self.spent)
        self.unpaid[0] = 1
        draw = random.uniform()
        for action in range(len(scores)):  # all zero, and so a free choice, if nothing is at stake
            scores[action] = 0 <= draw < self.chances[action]
            draw -= self.chances[action]
        return NO_OBJECTIVE

    @method
    def form_opinion(self, here: Situation, objective: int) -> None:
        best, worst = best_and_worst(here, objective)
        q, preferences, account = here.q[objective], self.preferences[objective], self.learned[objective]
        tied = 0.0
        for action in range(len(q)):
            preferences[action] = here.allowed[action] != 0 and q[action] == q[best]
            tied += preferences[action]
        for action in range(len(q)):
            preferences[action] /= tied
        stake = self.stakes[objective] = q[best] - q[worst]
        usual = (account[STAKES] + stake) / (account[DECISIONS] + 1)
        share = stake / (stake + _PATIENCE * usual) if stake > 0 else 0.0
        self.worth[objective] = share * (account[SAVINGS] + 1)

    @method
    def observe(self, step: Step, here: Situation) -> None:
        for objective in range(len(self.worth)):
            account = self.learned[objective]
            account[SAVINGS] += self.unpaid[0] * (1 - self.spent[objective])
            account[STAKES] += self.unpaid[0] * self.stakes[objective]
            account[DECISIONS] += self.unpaid[0]
        self.unpaid[0] = 0


def new_voting(n_actions: int, n_objectives: int) -> Voting:
    accounts, preferences = np.zeros((n_objectives, 3)), np.zeros((n_objectives, n_actions))
    stakes, worth, spent = np.zeros((3, n_objectives))
    return Voting(accounts, preferences, stakes, worth, spent, np.zeros(n_actions), np.zeros(1))


@helper
def equilibrium(preferences: Floats, worth: Floats, chances: Floats, spent: Floats) -> None:
    """Fills in the actions' chances and each objective's spending at the Nash equilibrium of one state.

    With T votes cast in all, a best response tops each action up to the chance
    preference × worth / (worth + T). So the keenest objective pays for it, and T makes the chances sum to 1.
    """
    low = high = 0.0
    for objective in range(len(worth)):
        high += worth[objective]
    for _ in range(_HALVINGS):
        votes = (low + high) / 2
        if _top_up(preferences, worth, votes, chances, spent) > 1:
            low = votes
        else:
            high = votes
    _top_up(preferences, worth, low, chances, spent)


@helper
def _top_up(preferences: Floats, worth: Floats, votes: float, chances: Floats, spent: Floats) -> float:
    for objective in range(len(worth)):
        spent[objective] = 0.0
    total = 0.0
    for action in range(len(chances)):
        payer, chances[action] = 0, 0.0
        for objective in range(len(worth)):
            if worth[objective] > 0:
                wanted = preferences[objective, action] * worth[objective] / (worth[objective] + votes)
                if wanted > chances[action]:
                    payer, chances[action] = objective, wanted
        spent[payer] += votes * chances[action]
        total += chances[action]
    return total
