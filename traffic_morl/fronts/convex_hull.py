"""Convex hull value iteration (Barrett and Narayanan, 2008): the best policies for all weights at once."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product

import numpy as np
from scipy.optimize import linprog
from scipy.spatial import ConvexHull

from traffic_morl.errors import RunError
from traffic_morl.fronts.measures import front_of
from traffic_morl.fronts.policies import ActionTable

State = tuple[int, ...]
Outcome = tuple[float, State, Sequence[float], bool]  # chance, next state, reward, whether the episode ends

_MOST_SWEEPS = 1_000
_SETTLED = 1e-9


class HullIteration:
    """A state's value is a set of vectors, each of which is the best for some weights."""

    def __init__(
        self, outcomes: Callable[[State, int], Sequence[Outcome]], start: State, actions: int, discount: float
    ) -> None:
        self._start, self._discount = start, discount
        self._model: dict[State, list[Sequence[Outcome]]] = {}
        unseen = [start]
        while unseen:
            if (state := unseen.pop()) not in self._model:
                self._model[state] = [outcomes(state, action) for action in range(actions)]
                unseen += [after for each in self._model[state] for _, after, _, ends in each if not ends]
        self._nothing = np.zeros((1, len(self._model[start][0][0][2])))
        self._values = dict.fromkeys(self._model, self._nothing)

    def sweeps(self) -> Iterator[np.ndarray]:
        """The start's vectors after each sweep, until no state's change."""
        for _ in range(_MOST_SWEEPS):
            before = self._values
            self._values = {
                state: upper_hull(np.vstack([self._backed_up(outcomes) for outcomes in by_action]))
                for state, by_action in self._model.items()
            }
            yield self._values[self._start]
            if all(_same(before[state], vectors) for state, vectors in self._values.items()):
                return
        raise RunError(f"value iteration did not settle in {_MOST_SWEEPS} sweeps; lower agent.discount")

    def policies(self) -> Iterator[tuple[np.ndarray, np.ndarray, ActionTable]]:
        """Each of the start's vectors, with weights for which it is the best and the policy for those."""
        vectors = self._values[self._start]
        for number, vector in enumerate(vectors):
            weights = _weights_favouring(vector, np.delete(vectors, number, axis=0))
            actions = [
                np.argmax([(self._backed_up(outcomes) @ weights).max() for outcomes in by_action])
                for by_action in self._model.values()
            ]
            table = {"states": np.array(list(self._model)), "actions": np.array(actions)}
            yield vector, weights, ActionTable(table)

    def _backed_up(self, outcomes: Sequence[Outcome]) -> np.ndarray:
        """Every way to go on from each outcome, weighted by the outcomes' chances."""
        sums = self._nothing
        for chance, after, reward, ends in outcomes:
            onward = np.add(reward, self._discount * (self._nothing if ends else self._values[after]))
            sums = (sums[:, None] + chance * onward).reshape(-1, sums.shape[1])
        return sums


def upper_hull(points: np.ndarray) -> np.ndarray:
    """The points that are the only best one for some positive weights."""
    points = front_of(points)
    if len(points) <= 2:
        return points
    # With the points' shadows on a floor below them, the hull is never flat and has no underside of theirs.
    floor = points.min(axis=0) - 1
    shadows = [np.where(lowered, floor, points) for lowered in product([False, True], repeat=len(floor))]
    corners = np.sort(ConvexHull(np.vstack(shadows)).vertices)
    return points[corners[corners < len(points)]]  # the first shadow lowers nothing


def _same(old: np.ndarray, new: np.ndarray) -> bool:
    return old.shape == new.shape and np.abs(old - new).max() < _SETTLED


def _weights_favouring(vector: np.ndarray, others: np.ndarray) -> np.ndarray:
    """Makes the least of the weights, and of the vector's leads over the others, as large as possible."""
    size = len(vector)
    leads = np.vstack([vector - others, np.eye(size)])
    solution = linprog(
        c=[0] * size + [-1],
        A_ub=np.column_stack([-leads, np.ones(len(leads))]),
        b_ub=np.zeros(len(leads)),
        A_eq=[[1] * size + [0]],
        b_eq=[1],
    )
    return solution.x[:size]
