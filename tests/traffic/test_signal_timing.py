"""The timing rules on generated plans, without SUMO."""

import random
from itertools import pairwise

import numpy as np
import pytest
from signal_rules import runs, violations

from traffic_morl.traffic.settings import SignalSettings
from traffic_morl.traffic.signals.phases import Phase
from traffic_morl.traffic.signals.plan import build_plan
from traffic_morl.traffic.signals.timing import Signals

SEEDS = range(150)


def random_plan(rng):
    """A cycle with the features of real ones, each by chance, and the links that are crossings."""
    cars, walks = rng.randint(3, 8), rng.choice([0, 0, 2, 3])
    stages = []
    while len(stages) < rng.randint(2, 5):
        stage = "".join(rng.choices("rrrGGg", k=cars) + rng.choices("rrG", k=walks))
        if "G" in stage[:cars] and stage not in stages:
            stages.append(stage)
    yellow, all_red, walk_out = rng.choice([3, 4, 3.5]), rng.choice([0, 1, 2.5]), rng.choice([4, 7])
    red_yellow, head_start, stops_all = (rng.random() < 0.3 for _ in range(3))
    phases = []
    for stage, then in zip(stages, stages[1:] + stages[:1], strict=True):
        links = list(zip(stage, then, strict=True))
        ending = [old != "r" and (stops_all or new == "r" or (old, new) == ("G", "g")) for old, new in links]
        closed = "".join("r" if ends else old for old, ends in zip(stage, ending, strict=True))
        warned = "".join("y" if ends else old for old, ends in zip(stage, ending, strict=True))
        minimum = rng.choice([0, 0, 8])
        phases += [Phase(stage, rng.randint(12, 40), minimum)] * rng.randint(1, 2)
        if any(ending[cars:]):
            phases.append(Phase(stage[:cars] + closed[cars:], walk_out))
        if any(ending[:cars]):
            phases += [Phase(warned[:cars] + closed[cars:], yellow), Phase(closed, all_red)]
        if head_start:
            phases.append(Phase(closed[:cars] + then[cars:], 3))
        elif red_yellow:
            pairs = zip(closed[:cars], then, strict=False)
            phases.append(Phase("".join("u" if a == "r" != b else a for a, b in pairs) + closed[cars:], 1))
    return [phase for phase in phases if phase.duration], set(range(cars, cars + walks))


def play(plan, settings, step, choose, standing, decisions):
    """The timeline that a light shows."""
    signals, switches = Signals([plan], settings, step), []
    for now in range(0, decisions * signals.interval, signals.interval):
        signals.update(now, standing[None])
        signals.request(0, choose(), now)
        switches += signals.switches_before(now + signals.interval)
    pairs = pairwise(switches)
    return [(state, (until - since) * step) for (since, _, state), (until, _, _) in pairs]


@pytest.mark.parametrize("step", [1, 0.3])
def test_no_sequence_of_actions_breaks_a_rule(step):
    changes = 0
    for seed in SEEDS:
        rng = random.Random(seed)
        phases, crossings = random_plan(rng)
        settings = SignalSettings(decision_interval=rng.choice([1, 2, 5]), max_wait=rng.choice([20, 180]))
        plan = build_plan(phases, crossings, settings)
        standing = np.array([rng.random() < 0.5 for _ in phases[0].state])
        shown = play(plan, settings, step, lambda: rng.randrange(len(plan.stages)), standing, 250)  # noqa: B023
        assert violations([phase[:2] for phase in phases], shown, crossings) == [], seed
        changes += len(shown)
    assert changes > 50 * len(SEEDS)


def test_a_takeover_from_any_phase_breaks_no_rule():
    for seed in SEEDS[:30]:
        phases, crossings = random_plan(random.Random(seed))
        cycle, settings = [phase[:2] for phase in phases], SignalSettings()
        for index, phase in enumerate(phases):
            plan = build_plan(phases, crossings, settings, shown=phase.state)
            first = plan.stages[plan.first_stage]
            shown = [*cycle, *cycle[:index], *(one[:2] for one in plan.takeover), first[:2]]
            assert violations(cycle, shown, crossings) == [], (seed, index)


def test_a_stubborn_controller_starves_no_link():
    for seed in SEEDS:
        rng = random.Random(seed)
        phases, crossings = random_plan(rng)
        settings = SignalSettings(
            decision_interval=rng.choice([1, 2, 5, 10]), max_wait=rng.choice([150, 180])
        )
        plan = build_plan(phases, crossings, settings)
        favourites = rng.choices(range(len(plan.stages)), k=rng.randint(1, 2))
        standing = np.ones(len(phases[0].state), bool)
        shown = play(plan, settings, 1, lambda: rng.choice(favourites), standing, 900)  # noqa: B023
        for link in range(len(standing)):
            best = min((phase.state[link] for phase in phases), key="Ggryu".index)
            waits = [time for served, time in runs(shown, lambda state: state[link] == best) if not served]  # noqa: B023
            assert max(waits, default=0) <= settings.max_wait, (seed, link)


def test_a_link_that_is_never_green_forces_nothing():
    phases = [Phase("Grr", 30), Phase("yrr", 3), Phase("rGr", 30), Phase("ryr", 3)]
    settings = SignalSettings(max_wait=20)
    standing = np.array([False, False, True])
    assert play(build_plan(phases, set(), settings), settings, 1, lambda: 0, standing, 200) == []


@pytest.mark.parametrize(
    ("shown", "complaint"),
    [
        ([("Gr", 9), ("GG", 9), ("GG", 9)], "conflict"),
        ([("Gr", 9), ("yr", 2), ("rr", 4), ("rG", 9)], "2 s yellow"),
        ([("Gr", 9), ("rr", 9), ("rG", 9)], "0 s yellow"),
        ([("Gr", 9), ("yr", 3), ("rr", 1), ("rG", 9)], "opened 4 s after"),
        ([("rr", 9), ("Gr", 2), ("yr", 3), ("rr", 9)], "2 s green"),
    ],
)
def test_the_judge_sees_each_kind_of_fault(shown, complaint):
    plan = [("Gr", 30), ("yr", 3), ("rr", 2), ("rG", 30), ("ry", 3), ("rr", 2)]
    assert violations(plan, plan * 2) == []
    assert complaint in " ".join(violations(plan, shown))
