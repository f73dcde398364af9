"""Deep Sea Treasure (Vamplew et al., 2011): the farther a treasure lies, the more it is worth."""

import numpy as np
from gymnasium.spaces import Box, MultiDiscrete

from traffic_morl.testbeds.finite import MOVES, FiniteEnv, Outcome, State

_SIZE = 11
# Per column, the row of the sea floor and the treasure that lies on it. The last column is open water.
_FLOOR = (1, 2, 3, 4, 4, 4, 7, 7, 9, 10, 10)
_TREASURE = (1.0, 2.0, 3.0, 5.0, 8.0, 16.0, 24.0, 50.0, 74.0, 124.0, 0.0)


class DeepSeaTreasure(FiniteEnv):
    """The state is the submarine's row and column."""

    objectives = ("treasure", "time")
    discount = 1.0
    reference = (0.0, -25.0)
    start = (0, 0)

    def __init__(self) -> None:
        super().__init__()
        self.observation_space = MultiDiscrete([_SIZE, _SIZE])
        self.reward_space = Box(np.array([0, -1.0]), np.array([max(_TREASURE), 0]), dtype=np.float64)

    def outcomes(self, state: State, action: int) -> list[Outcome]:
        row, column = state[0] + MOVES[action][0], state[1] + MOVES[action][1]
        if not (0 <= column < _SIZE and 0 <= row <= _FLOOR[column]):
            row, column = state
        treasure = _TREASURE[column] if row == _FLOOR[column] else 0.0
        return [Outcome(1.0, (row, column), (treasure, -1.0), ends=treasure > 0)]
