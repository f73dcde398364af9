"""Resource Gathering (Barrett and Narayanan, 2008): the short ways to gold and a gem lead past enemies."""

import numpy as np
from gymnasium.spaces import Box, MultiDiscrete

from traffic_morl.testbeds.finite import MOVES, FiniteEnv, Outcome, State

_SIZE = 5
_HOME, _GOLD, _GEM = (4, 2), (0, 2), (1, 4)
_ENEMIES = ((1, 2), (0, 3))
_ATTACK = 0.1


class ResourceGathering(FiniteEnv):
    """The state is the row, the column, and whether gold and a gem are carried. Home or an attack ends it."""

    objectives = ("enemy", "gold", "gem")
    discount = 0.9
    reference = (-0.2, -0.1, -0.1)
    start = (*_HOME, 0, 0)

    def __init__(self) -> None:
        super().__init__()
        self.observation_space = MultiDiscrete([_SIZE, _SIZE, 2, 2])
        self.reward_space = Box(np.array([-1.0, 0, 0]), np.array([0, 1.0, 1]), dtype=np.float64)

    def outcomes(self, state: State, action: int) -> list[Outcome]:
        row, column, gold, gem = state
        down, right = MOVES[action]
        cell = min(max(row + down, 0), _SIZE - 1), min(max(column + right, 0), _SIZE - 1)
        after = (*cell, gold | (cell == _GOLD), gem | (cell == _GEM))
        nothing = (0.0, 0.0, 0.0)
        if cell == _HOME:
            return [Outcome(1.0, after, (0.0, gold, gem), ends=True)]
        if cell in _ENEMIES:
            attacked = Outcome(_ATTACK, after, (-1.0, 0.0, 0.0), ends=True)
            return [attacked, Outcome(1 - _ATTACK, after, nothing, ends=False)]
        return [Outcome(1.0, after, nothing, ends=False)]
