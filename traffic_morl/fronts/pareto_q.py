"""Pareto Q-learning (Van Moffaert and Nowé, 2014), for problems without chance."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from traffic_morl.errors import RunError
from traffic_morl.fronts.measures import front_of
from traffic_morl.fronts.policies import ActionPlan

_MOST_VECTORS = 5_000
_LONGEST_PLAN = 10_000


class Move(NamedTuple):
    reward: np.ndarray
    after: "Node | None"  # none if the episode ends


class Node:
    """What is known of one state."""

    def __init__(self, actions: int, objectives: int) -> None:
        self.moves: dict[int, Move] = {}
        self.front = np.zeros((0, objectives))  # the returns of the best known ways from here to an end
        self.to_untried = [0.0] * actions  # at least this many steps lie between an action and an untried one


class ParetoQ:
    """An action's value is its reward plus each non-dominated return of the next state.

    It explores by heading for the nearest action that it has not tried.
    """

    def __init__(self, actions: int, objectives: int, discount: float) -> None:
        self._actions, self._objectives, self._discount = actions, objectives, discount
        self._nodes: dict[bytes, Node] = {}
        self._visited: list[Node] = []
        self._start = Node(actions, objectives)

    @property
    def front(self) -> np.ndarray:
        return self._start.front

    def act(self, observation: Any, mask: Any = None) -> int:
        node = self._node(observation)
        self._visited.append(node)
        self._action = node.to_untried.index(min(node.to_untried))
        return self._action

    def learn(self, reward: Any, next_observation: Any, next_mask: Any, terminated: bool) -> None:
        node = self._visited[-1]
        move = Move(np.array(reward, float), None if terminated else self._node(next_observation))
        known = node.moves.setdefault(self._action, move)
        if known.after is not move.after or known.reward.tolist() != move.reward.tolist():
            raise RunError("pareto-q needs a problem without chance, but one action had two outcomes")
        node.to_untried[self._action] = 1 + min(move.after.to_untried) if move.after else np.inf

    def end_episode(self) -> None:
        # Backwards, so that what was found at the end reaches the start at once.
        for node in dict.fromkeys(reversed(self._visited)):
            node.front = front_of(np.vstack([self._returns(move) for move in node.moves.values()]))
            if len(node.front) > _MOST_VECTORS:
                raise RunError(f"pareto-q keeps at most {_MOST_VECTORS} vectors per state")
        self._start, self._visited = self._visited[0], []

    def plans(self) -> Iterator[ActionPlan]:
        """One for each vector of the front."""
        for vector in self.front:
            yield ActionPlan({"actions": np.array(self._follow(vector))})

    def _follow(self, wanted: np.ndarray) -> list[int]:
        node, actions = self._start, []
        for _ in range(_LONGEST_PLAN):
            # The next state may have found something better since, so take what falls least short.
            _, action, index = min(
                (np.maximum(wanted - vector, 0).sum(), action, index)
                for action, move in node.moves.items()
                for index, vector in enumerate(self._returns(move))
            )
            actions.append(action)
            after = node.moves[action].after
            if after is None:
                break
            node, wanted = after, after.front[index]
        return actions

    def _returns(self, move: Move) -> np.ndarray:
        return move.reward + self._discount * move.after.front if move.after else move.reward[None]

    def _node(self, observation: Any) -> Node:
        key = np.asarray(observation, np.int64).tobytes()
        if key not in self._nodes:
            self._nodes[key] = Node(self._actions, self._objectives)
        return self._nodes[key]
