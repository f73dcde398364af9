"""Steps per second in the gridworld: the compiled loop against a plain NumPy loop that does the same job.

The two share no code, so their steps per episode also check each other.
"""

import os
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from scipy.special import stdtr

from traffic_morl import gridworld_env
from traffic_morl.experiments.validation_plan import Plan
from traffic_morl.testbeds.gridworld_training import gridworld_agent, train

SIZE, NOISE, EPISODES, MAX_STEPS, COMPILED_RUNS = 100, 10, 300, 1000, 20
ALPHA, BETA, DISCOUNT, EPSILON, MEMORY = 0.1, 0.1, 0.5, 0.1, 10
SCALES, OBJECTIVES = np.array([1.0, 10.0]), np.arange(2)
MOVES = ((1, 0), (0, 1), (-1, 0), (0, -1))


class NumpyLearner:
    def __init__(self, name):
        self.name, self.rng = name, np.random.default_rng(0)
        self.noisy = self.rng.integers(2, size=(SIZE, SIZE))
        self.q, self.variance = np.zeros((2, SIZE, SIZE, 2, 4))
        self.targets = np.zeros((SIZE, SIZE, 2, 4, MEMORY))
        self.visits = np.zeros((SIZE, SIZE, 4), int)
        self.units = np.zeros(2)

    def episode(self):
        here, goal = (0, 0), (SIZE - 1, SIZE - 1)
        for step in range(1, MAX_STEPS + 1):
            explore = self.rng.random() < EPSILON
            action = self.rng.integers(4) if explore else self.best(self.scores(here))
            there = tuple(min(max(at + by, 0), SIZE - 1) for at, by in zip(here, MOVES[action], strict=True))
            reward = SCALES * (1 if sum(there) > sum(here) else -1)
            reward[self.noisy[here]] += self.rng.normal() * NOISE * SCALES[self.noisy[here]]
            self.learn(here, action, reward + DISCOUNT * self.q[there].max(axis=1))
            if there == goal:
                return step
            here = there
        return MAX_STEPS

    def learn(self, here, action, target):
        error = target - self.q[here][:, action]
        self.q[here][:, action] += ALPHA * error
        if self.name == "aos-ttest":
            self.targets[here][:, action, self.visits[here][action] % MEMORY] = target
            self.visits[here][action] += 1
        elif self.name.startswith("aos"):
            self.variance[here][:, action] += BETA * (error**2 - self.variance[here][:, action])

    def best(self, scores):
        tied = np.flatnonzero(scores == scores.max())
        return tied[self.rng.integers(len(tied))] if len(tied) > 1 else tied[0]

    def scores(self, here):
        q = self.q[here]
        match self.name:
            case "single":
                return q[0]
            case "linear":
                return (1 / SCALES) @ q
            case "random-objective":
                return q[self.rng.integers(2)]
            case "omniscient":
                return q[1 - self.noisy[here]]
            case "aos-blend":
                self.units += np.ptp(q, axis=1)
                return np.fmax(self.units / self.variance[here].sum(axis=1), 0).clip(max=1e300) @ q
            case "aos-variance":
                v, w = (self.variance[here][OBJECTIVES, a] for a in (q.argmax(axis=1), q.argmin(axis=1)))
                distance = np.log((v / w + w / v + 2) / 4) + np.ptp(q, axis=1) ** 2 / (v + w)
                return q[self.best(np.where(v * w > 0, distance, 0))]
        return q[self.best(-np.array([self.p_value(here, objective) for objective in OBJECTIVES]))]

    def p_value(self, here, objective):
        q, targets, visits = self.q[here][objective], self.targets[here][objective], self.visits[here]
        a, b = (targets[action, : visits[action]] for action in (q.argmax(), q.argmin()))
        freedom = len(a) + len(b) - 2
        if min(len(a), len(b), freedom) < 1:
            return 1.0
        pooled = (a.var() * len(a) + b.var() * len(b)) / freedom
        t = abs(a.mean() - b.mean()) / np.sqrt(pooled * (1 / len(a) + 1 / len(b)))
        return np.fmin(1.0, 2 * stdtr(freedom, -t))


def numpy_steps(name):
    learner = NumpyLearner(name)
    with np.errstate(all="ignore"):
        return sum(learner.episode() for _ in range(EPISODES))


def compiled_steps(name, seed):
    env = gridworld_env(noise=NOISE, seed=seed)
    return int(train(gridworld_agent(name, env, seed=seed), env, EPISODES).steps.sum())


def measure(name):
    """(steps, seconds) for NumPy, compiled code on one core, and compiled code on all."""
    compiled_steps(name, 0)
    names, seeds = [name] * COMPILED_RUNS, range(COMPILED_RUNS)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for work in (
            lambda: numpy_steps(name),
            lambda: sum(map(compiled_steps, names, seeds)),
            lambda: sum(pool.map(compiled_steps, names, seeds)),
        ):
            start = time.perf_counter()
            yield work(), time.perf_counter() - start


def print_row(name, figures, methods=1):
    plain, one, every = figures[:, 0] / figures[:, 1]
    lengths = figures[:2, 0] / [1, COMPILED_RUNS] / EPISODES / methods
    speeds = f"{plain:,.0f} | {one:,.0f} ({one / plain:.0f}×) | {every:,.0f} ({every / plain:.0f}×)"
    print(f"| {name} | {speeds} | {lengths[0]:.0f}, {lengths[1]:.0f} |", flush=True)


def main():
    print(f"| Steps a second | NumPy | Compiled, 1 core | {os.cpu_count()} cores | Steps per episode |")
    print("|---|---|---|---|---|")
    names, total = Plan().controllers, np.zeros((3, 2))
    for name in names:
        figures = np.array(list(measure(name)))
        print_row(name, figures)
        total += figures
    print_row("all", total, len(names))


if __name__ == "__main__":
    main()
