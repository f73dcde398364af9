"""Every row of tests/cases/README.md."""

from itertools import pairwise

import pytest
from signal_rules import runs, violations
from sumo_truth import (
    CASES,
    at_random,
    case,
    crossing_links,
    elements,
    plain_sumo,
    planned_states,
    play,
    recorded_states,
)

from traffic_morl import parallel_env
from traffic_morl.experiments.scenarios import load_scenario
from traffic_morl.experiments.trial import Trial
from traffic_morl.traffic.sensors.readings import LIGHT, SPEED

ACCENTS = "dossier été à Zürich"
ROWS = {  # vehicles, delay, actions
    "baseline": (157, 20.95, 2),
    "gzipped_net": (157, 20.95, 2),
    ACCENTS: (157, 20.95, 2),
    "pedestrians": (157, 19.77, 2),
    "allred_protected_left": (157, 30.29, 4),
    "half_second_step": (157, 19.48, 2),
    "actuated": (157, 6.76, 2),
    "nema": (157, 9.38, 2),
    "short_lane": (157, 20.38, 2),
    "rail": (142, 20.30, 2),
    "single_green": (92, 5.39, None),
    "no_lights": (157, 9.34, None),
}


def shown_at_random(name, folder, settings=None):
    env = parallel_env(case(name), settings)
    return runs(recorded_states(play(env, at_random(env), folder=folder), "C"))


def lengths(timeline, is_wanted):
    return {round(time, 3) for wanted, time in runs(timeline, is_wanted)[1:-1] if wanted}


@pytest.mark.parametrize("name", ROWS)
def test_fixed_gives_the_figures_of_plain_sumo(name):
    vehicles, delay, actions = ROWS[name]
    trial = Trial(load_scenario(case(name)), "fixed")
    episode = trial.play(1)
    assert (episode["vehicles"], episode["delay_s"]) == (vehicles, pytest.approx(delay, abs=0.0051))
    assert {light: space.n for light, space in trial.env.action_spaces.items()} == (
        {"C": actions} if actions else {}
    )


@pytest.mark.parametrize(
    "name", ["baseline", "pedestrians", "allred_protected_left", "actuated", "short_lane"]
)
def test_an_agent_takes_over_and_keeps_the_plans_rules(name, tmp_path):
    shown, network = shown_at_random(name, tmp_path), CASES / name / "net.net.xml"
    assert len(shown) > 50
    assert violations(planned_states(network, "C"), shown, crossing_links(network, "C")) == []


@pytest.mark.parametrize("name", ["gzipped_net", ACCENTS])
def test_other_spellings_of_the_baseline_run_alike(name):
    envs = [parallel_env(case(one)) for one in ("baseline", name)]
    for env in envs:
        play(env, at_random(env))
    assert envs[0].figures == pytest.approx(envs[1].figures)


@pytest.mark.parametrize(
    ("name", "settings", "yellow"),
    [
        ("baseline", {}, 3),
        ("half_second_step", {}, 3),
        ("half_second_step", {"sumo.step-length": 0.3}, 3),
        ("half_second_step", {"sumo.step-length": 0.4}, 3.2),
    ],
)
def test_yellow_lasts_the_plans_seconds_at_any_step(name, settings, yellow, tmp_path):
    shown = shown_at_random(name, tmp_path, settings)
    assert lengths(shown, lambda state: "y" in state) == {yellow}
    assert sum(time for _, time in shown) == pytest.approx(600, abs=0.4)


def test_fixed_equals_plain_sumo_at_a_step_that_does_not_divide_the_interval(tmp_path):
    episode = Trial(load_scenario(case("half_second_step"), {"sumo.step-length": 0.3}), "fixed").play(1)
    truth = plain_sumo(case("half_second_step"), 1, tmp_path, "--step-length", 0.3)
    assert (episode["vehicles"], episode["delay_s"]) == pytest.approx(truth)


def test_crossings_clear_before_the_yellow_and_every_walk_finishes(tmp_path):
    shown = shown_at_random("pedestrians", tmp_path)
    crossings = crossing_links(CASES / "pedestrians" / "net.net.xml", "C")
    before_yellow = [phase for phase, (then, _) in pairwise(shown) if "y" in then]
    assert {(state[link], time) for state, time in before_yellow for link in crossings} == {("r", 5)}
    walks = elements(tmp_path / "1" / "tripinfo.xml", "walk")
    assert [float(walk.get("arrival")) > 0 for walk in walks] == [True] * 20


def test_people_who_still_stand_at_a_red_count_their_wait():
    env = parallel_env(case("pedestrians"), {"duration": 150})
    env.reset(seed=1)
    while env.agents:
        people = env.simulation.sumo.person
        waits = [*map(people.getWaitingTime, people.getIDList())]
        env.step({})
    assert max(waits) > 100
    began = 2 * len(range(0, 150, 20))
    assert env.figures["pedestrian_delay_s"] > sum(waits) / began


def test_walking_areas_are_not_car_lanes():
    (light,) = parallel_env(case("pedestrians")).network.lights
    approaches = {movement.from_edge for movement in light.movements if not movement.is_crossing}
    assert approaches == {"N_C", "E_C", "S_C", "W_C"}


def test_every_change_shows_the_yellow_and_then_the_all_red(tmp_path):
    shown = shown_at_random("allred_protected_left", tmp_path)
    kinds = [("y" if "y" in state else "G" if "G" in state else "r", time) for state, time in shown[:-1]]
    assert len({state for state, _ in shown if "G" in state}) == 4
    assert {kind for kind, _ in kinds[::3]} == {"G"}
    assert (set(kinds[1::3]), set(kinds[2::3])) == ({("y", 4)}, {("r", 2)})


def test_nema_actions_are_ring_pairs_and_keep_their_red_clearance(tmp_path):
    phases = {one.get("name"): one.get("state") for one in elements(CASES / "nema" / "net.net.xml", "phase")}
    shown = shown_at_random("nema", tmp_path)

    def green(*states):
        return frozenset(link for state in states for link, letter in enumerate(state) if letter in "Gg")

    pairs = {green(phases[one], phases[other]) for one, other in ("26", "48")}
    assert {green(state) for state, _ in shown} == {*pairs, green()}
    assert min(lengths(shown, lambda state: set(state) == {"r"})) == 2
    assert all(set(then) == {"r"} for (state, _), (then, _) in pairwise(shown) if "y" in state)


def test_the_queue_behind_a_short_lane_is_seen():
    env = parallel_env(case("short_lane"), {"signals.max_wait": 3600, "sensors.queue_range": 200})
    (light,) = env.network.lights
    env.reset(seed=1)
    lanes, vehicles = env.simulation.sumo.lane, env.simulation.sumo.vehicle
    short = min(light.movements, key=lambda movement: lanes.getLength(movement.lane))
    assert lanes.getLength(short.lane) < 10
    red = next(number for number, stage in enumerate(light.plan.stages) if stage.state[short.link] == "r")
    while env.simulation.elapsed < 280:
        env.step({"C": red})
    seen = [
        vehicle
        for vehicle, row in zip(env.readings.vehicles, env.readings.table, strict=True)
        if row[LIGHT] == 0 and row[SPEED] < 0.1 and short.from_edge in vehicles.getRoute(vehicle)
    ]
    env.close()
    assert 22 <= len(seen) <= 36


def test_rail_signals_and_level_crossings_are_left_to_sumo(cli):
    junctions = elements(CASES / "rail" / "net.net.xml", "junction")
    rail = {one.get("id") for one in junctions if one.get("type") in ("rail_signal", "rail_crossing")}
    outcome = cli("run", case("rail"), "--episodes", 1, "--eval-episodes", 1, "--json")
    assert len(rail) == 2
    assert outcome.json["eval"][0]["vehicles"] == 142
    assert all(f"light {light} stays on its own program" in outcome.stderr for light in rail)


def test_a_run_sums_up_the_lights_left_alone_and_inspect_lists_them_all(cli):
    one_of_eight = "resco/cologne8", "--set", "signals.lights=247379907"
    told = cli("run", *one_of_eight, "--controller", "fixed", "--duration", 10, "--eval-episodes", 1).stderr
    assert told.count("stays on its own program") == 3 and "likewise 4 more" in told
    assert cli("inspect", *one_of_eight).stdout.count("stays on its own program") == 7


def test_a_light_with_one_green_stays_on_its_plan(cli, tmp_path):
    options = "--controller", "fixed", "--eval-episodes", 1, "--sumo-output", "--out", "out"
    assert "only one green stage" in cli("run", case("single_green"), *options).stderr
    (record,) = (tmp_path / "out" / "sumo").iterdir()
    (program,) = elements(CASES / "single_green" / "net.net.xml", "tlLogic")
    plan = planned_states(CASES / "single_green" / "net.net.xml", program.get("id"))
    assert runs(recorded_states(record, program.get("id")))[: 2 * len(plan)] == plan * 2


@pytest.mark.parametrize(
    ("name", "causes"),
    [
        ("single_green", ["no traffic light to control", "only one green stage"]),
        ("no_lights", ["no traffic light to control"]),
        ("bad_unknown_edge", ["'nowhere'", "'lost'"]),
        ("bad_truncated_net", ["net.net.xml", "line "]),
    ],
)
def test_refused_before_any_training(name, causes, cli, tmp_path):
    message = cli("run", case(name)).refusal
    assert all(cause in message for cause in causes), message
    assert list(tmp_path.iterdir()) == []
