"""Measurements of the gridworld, as Markdown tables. Name a table to print only that one.

loops      the compiled loop against a plain NumPy loop that does the same job. The two share no code,
           so their steps per episode also check each other.
discounts  steps per episode at noise 20, for each discount and each way to bootstrap.
bias       why AOS can lose at a discount of 0.9: what it learns where an objective is free of noise.
"""

import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import numpy as np
from page import print_header, print_row
from scipy.special import stdtr

from traffic_morl import gridworld_env
from traffic_morl.experiments.validation_plan import Plan
from traffic_morl.learning.core import BOOTSTRAPS
from traffic_morl.reporting.statistics import mean_interval
from traffic_morl.testbeds.gridworld_training import GRIDWORLD_AGENT, gridworld_agent, train

SIZE, NOISE, EPISODES, MAX_STEPS, COMPILED_RUNS = 100, 10, 300, 1000, 20
CORES, HIGH_NOISE = 2, 20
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
    """(steps, seconds) for NumPy and compiled code by CPU time, then for threads by the wall clock."""
    compiled_steps(name, 0)
    names, seeds = [name] * COMPILED_RUNS, range(COMPILED_RUNS)
    with ThreadPoolExecutor(CORES) as pool:
        for clock, work in (
            (time.process_time, lambda: numpy_steps(name)),
            (time.process_time, lambda: sum(map(compiled_steps, names, seeds))),
            (time.perf_counter, lambda: sum(pool.map(compiled_steps, names, seeds))),
        ):
            start = clock()
            yield work(), clock() - start


def print_speeds(name, figures, methods=1):
    plain, *compiled = figures[:, 0] / figures[:, 1]
    lengths = figures[:2, 0] / [1, COMPILED_RUNS] / EPISODES / methods
    speeds = (f"{speed:,.0f} ({speed / plain:.0f}×)" for speed in compiled)
    print_row(name, f"{plain:,.0f}", *speeds, f"{lengths[0]:.0f}, {lengths[1]:.0f}")


def loops():
    lengths = "Steps per episode: NumPy, compiled"
    print_header("Steps a second", "NumPy", "Compiled, 1 core", f"Compiled, {CORES} cores", lengths)
    names, total = Plan().controllers, np.zeros((3, 2))
    for name in names:
        figures = np.array(list(measure(name)))
        print_speeds(name, figures)
        total += figures
    print_speeds("all", total, len(names))


def noisy_runs(name, discount, bootstrap):
    """Yields the env, the agent and its training, run by run, at the noise where the discount matters."""
    settings = GRIDWORLD_AGENT.model_copy(update={"discount": discount, "bootstrap": bootstrap})
    for seed in range(COMPILED_RUNS):
        env = gridworld_env(noise=HIGH_NOISE, seed=seed)
        agent = gridworld_agent(name, env, settings, seed)
        yield env, agent, train(agent, env, EPISODES)


def discounts():
    names = Plan().controllers
    print_header("γ", "`bootstrap`", *(f"`{name}`" for name in names))
    for discount, bootstrap in product((0, 0.5, 0.7, 0.9, 0.99), BOOTSTRAPS):
        if discount == 0 and bootstrap != "own-best":  # nothing is bootstrapped
            continue
        steps = [[run.steps.mean() for *_, run in noisy_runs(name, discount, bootstrap)] for name in names]
        cells = (f"{mean:.0f} ± {high - mean:.0f}" for mean, _, high in map(mean_interval, steps))
        print_row(f"{discount}", f"`{bootstrap}`", *cells)


def bias_of_run(env, agent, training):
    """The share of steps that followed a noisy objective, and objective 0's best value where it is clean."""
    noisy, table = env.world.noisy, agent.core.values
    misled = np.take_along_axis(training.followed, noisy[..., None], axis=2).sum() / training.followed.sum()
    clean = noisy.ravel(order="F") != 0  # in the order of the table's cells
    best, visits = table.weights[clean, :, 0].max(axis=1), table.visits[clean].sum(axis=1)
    return misled, np.average(best, weights=visits)


def bias():
    print_header("Controller", "`bootstrap`", "Followed the noisy objective", "Learned value")
    for name, bootstrap in product(("single", "aos-ttest", "aos-variance", "omniscient"), BOOTSTRAPS):
        misled, value = np.mean([bias_of_run(*run) for run in noisy_runs(name, 0.9, bootstrap)], axis=0)
        print_row(f"`{name}`", f"`{bootstrap}`", f"{misled:.0%}", f"{value:.1f}")


if __name__ == "__main__":
    tables = {"loops": loops, "discounts": discounts, "bias": bias}
    if not set(sys.argv[1:]) <= set(tables):
        sys.exit(__doc__)
    for table in sys.argv[1:] or tables:
        tables[table]()
