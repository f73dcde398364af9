"""The timing rules on generated plans, without SUMO."""

import random
from collections import deque
from functools import partial
from itertools import cycle, pairwise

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


def signal_group_plan(rng):
    """A cycle as German controllers have it: each link starts and ends at a second of its own."""
    cars, walks, blocks = rng.randint(4, 8), rng.choice([0, 2, 4]), rng.randint(2, 4)
    block, before_green, columns = rng.randint(24, 34), rng.choice(["", "u"]), []
    for link in range(cars + walks):
        first = link if link < blocks else rng.randrange(blocks)
        start = first * block + rng.randint(1, 5)
        end = (first + rng.choice([1, 1, 1, min(2, blocks - 1)])) * block - rng.randint(4, 9)
        shown = "G" * (end - start)
        if link < cars:
            shown, start = before_green + rng.choice("GGg") * len(shown) + "yyy", start - len(before_green)
        column = deque(shown.ljust(blocks * block, "r"))
        column.rotate(start)
        columns.append(column)
    seconds = [("".join(letters), 1) for letters in zip(*columns, strict=True)]
    return [Phase(*run) for run in runs(seconds)], set(range(cars, cars + walks))


def play(plan, settings, step, choose, standing, decisions, is_occupied=lambda light, link: False):
    """The timeline that a light shows."""
    signals, switches = Signals([plan], settings, step), []
    for now in range(0, decisions * signals.interval, signals.interval):
        signals.update(now, standing[None])
        signals.request(0, choose(), now)
        for due, light in signals.due_before(now + signals.interval):
            switches.append((due, signals.switch(light, due, is_occupied)))
    pairs = pairwise(switches)
    return [(state, (until - since) * step) for (since, state), (until, _) in pairs]


def by_chance(rng, chance, light, link):
    return rng.random() < chance


@pytest.mark.parametrize("step", [1, 0.3])
def test_no_sequence_of_actions_breaks_a_rule(step):
    changes = 0
    for seed in SEEDS:
        rng = random.Random(seed)
        phases, crossings = random_plan(rng)
        settings = SignalSettings(decision_interval=rng.choice([1, 2, 5]), max_wait=rng.choice([20, 180]))
        plan = build_plan(phases, crossings, settings)
        standing = np.array([rng.random() < 0.5 for _ in phases[0].state])
        choose = partial(rng.randrange, len(plan.stages))
        shown = play(plan, settings, step, choose, standing, 250, partial(by_chance, rng, seed % 3 / 4))
        assert violations([phase[:2] for phase in phases], shown, crossings) == [], seed
        changes += len(shown)
    assert changes > 50 * len(SEEDS)


def test_no_sequence_of_actions_breaks_a_rule_of_a_signal_group_plan():
    # The judge asks for the plan's longest all-red between any two foes, also across a whole short stage.
    settings = SignalSettings(min_green=9)
    for seed in SEEDS:
        rng = random.Random(seed)
        phases, crossings = signal_group_plan(rng)
        plan = build_plan(phases, crossings, settings)
        choose, standing = partial(rng.randrange, len(plan.stages)), np.zeros(len(phases[0].state), bool)
        shown = play(plan, settings, 1, choose, standing, 300)
        assert len(shown) > 20
        assert violations([phase[:2] for phase in phases], shown, crossings) == [], seed


@pytest.mark.parametrize(
    "early_start",
    [[("ryrr", 3), ("rrrr", 1), ("rruG", 1)], [("ryrG", 3), ("rrrG", 4), ("rrur", 1)]],
    ids=["walkers go during red with yellow", "a walk ends just before the stage"],
)
def test_an_early_start_shows_no_scrap_of_a_green_and_cuts_no_clearance(early_start):
    own = [("Grrr", 30), ("yrrr", 3), ("rrrr", 1), ("rurr", 2), ("rGrr", 30), *early_start, ("rrGG", 30)]
    own += [("rryr", 3), ("rrrr", 1), ("urrr", 1)]
    plan = build_plan([Phase(*phase) for phase in own], {3}, SignalSettings())
    shown = plan.stages[0], *plan.changes[0][2], plan.stages[2]
    assert violations(own, [phase[:2] for phase in shown], {3}) == []


def test_a_takeover_from_any_phase_breaks_no_rule():
    for seed in SEEDS[:30]:
        phases, crossings = random_plan(random.Random(seed))
        own, settings = [phase[:2] for phase in phases], SignalSettings()
        for index, phase in enumerate(phases):
            plan = build_plan(phases, crossings, settings, shown=phase.state)
            first = plan.stages[plan.first_stage]
            shown = [*own, *own[:index], *(one[:2] for one in plan.takeover), first[:2]]
            assert violations(own, shown, crossings) == [], (seed, index)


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
        choose = partial(rng.choice, favourites)
        shown = play(plan, settings, 1, choose, standing, 900, partial(by_chance, rng, seed % 2))
        for link in range(len(standing)):
            best = min((phase.state[link] for phase in phases), key="Ggryu".index)
            waits = [time for served, time in runs(shown, lambda state: state[link] == best) if not served]  # noqa: B023
            assert max(waits, default=0) <= settings.max_wait, (seed, link)


@pytest.mark.parametrize(
    ("occupied", "settings", "red"),
    [(set(), {}, 2), ({0}, {}, 2), ({1}, {}, 7), ({1}, {"all_red": 2}, 2)],
    ids=["empty", "through traffic", "a turn that yields", "an all-red that the user set"],
)
def test_the_red_is_held_a_while_for_a_turn_in_the_junction(occupied, settings, red):
    states = "Ggr", "yyr", "rrr", "rrG", "rry", "rrr"
    settings = SignalSettings(decision_interval=1, **settings)
    plan = build_plan([*map(Phase, states, [30, 3, 2] * 2)], set(), settings)
    choose, standing = partial(next, cycle([1, 1, 0])), np.zeros(3, bool)
    shown = runs(play(plan, settings, 1, choose, standing, 100, lambda light, link: link in occupied))
    assert dict(shown[1:3]) == {"yyr": 3, "rrr": red}
    assert shown[3][0] == "rrG" and shown[3][1] >= 5


def test_a_stage_may_be_kept_until_the_longest_wait_is_all_but_over():
    phases = [Phase("Gr", 30), Phase("yr", 3), Phase("rG", 30), Phase("ry", 3)]
    settings = SignalSettings()
    shown = play(build_plan(phases, set(), settings), settings, 1, lambda: 0, np.ones(2, bool), 200)
    served, wait = runs(shown, lambda state: state[1] == "G")[0]
    assert not served and settings.max_wait - 3 * settings.decision_interval <= wait <= settings.max_wait


def test_the_timetable_knows_how_long_vehicles_keep_their_green_while_a_crossing_clears():
    states = "GrG", "Grr", "yrr", "rGr", "ryr"
    plan = build_plan([*map(Phase, states, [30, 5, 3, 30, 3])], {2}, SignalSettings())
    timetable = Signals([plan], SignalSettings(), 1).timetable
    assert timetable.change[0].tolist() == [[0, 8], [3, 0]]
    assert timetable.lingers[0].tolist() == [[0, 5], [0, 0]]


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
