from collections import Counter
from itertools import groupby, pairwise
from pathlib import Path
from statistics import fmean
from xml.etree import ElementTree

import numpy as np
import pytest
from signal_rules import violations
from sumo_truth import PARTIAL_TRIPS, ZIGZAG, entries_into_junctions, planned_states, zigzag_traffic

from traffic_morl.experiments.runs import load_trial, run_into
from traffic_morl.experiments.scenarios import load_scenario
from traffic_morl.experiments.trial import Trial
from traffic_morl.reporting.comparison.results import Run
from traffic_morl.traffic.baselines.census import take_census
from traffic_morl.traffic.baselines.webster import webster_timings
from traffic_morl.traffic.network import read_network
from traffic_morl.traffic.sensors import readings

CASES = Path(__file__).parent.parent / "cases"


def case(name, **settings):
    return load_scenario(CASES / name / "run.sumocfg", {"eval_episodes": 1} | settings)


def shown(trial, folder):
    """SUMO's own record of the one light's states, with how long each lasted."""
    run_into(folder, trial, sumo_output=True)
    [record] = folder.glob("sumo/*/tls-states.xml")
    states = [entry.get("state") for entry in ElementTree.parse(record).getroot()]
    return [(state, len([*run]) * trial.env.network.config.step) for state, run in groupby(states)]


@pytest.mark.parametrize("controller", ["actuated", "webster", "max-pressure"])
@pytest.mark.parametrize("name", ["allred_protected_left", "pedestrians"])
def test_rivals_keep_the_plans_clearances_and_the_minimum_green(name, controller, tmp_path):
    scenario = case(name, duration=400)
    plan = shown(Trial(scenario, "fixed"), _made(tmp_path / "fixed"))
    cycle = plan[: [state for state, _ in plan].index(plan[0][0], 1)]
    trial = Trial(scenario, controller)
    timeline = shown(trial, _made(tmp_path / "rival"))
    crossings = {one.link for one in trial.env.network.lights[0].movements if one.is_crossing}
    assert len(timeline) > 20
    assert violations(cycle, timeline, crossings) == []


def _made(folder):
    folder.mkdir()
    return folder


@pytest.mark.parametrize("name", ["baseline", "short_lane"])
def test_actuated_greens_follow_the_traffic(name, tmp_path):
    trial = Trial(case(name, **{"sumo.scale": 1.5}), "actuated")
    timeline = shown(trial, tmp_path)[:-1]
    for stage in trial.env.network.lights[0].plan.stages:
        times = {time for state, time in timeline if state == stage.state}
        assert len(times) > 2
        assert stage.min_duration <= min(times) < max(times) <= 60


def side_road_case(folder, side_car, **settings):
    """A main road, and one car on the side road, which has red at the start."""
    main_road = '<flow id="main" end="400" from="W_C" to="C_E" period="12" departSpeed="max"/>'
    car = f'<trip id="side" depart="100" from="N_C" to="C_S" {side_car}/>'
    (folder / "demand.xml").write_text(f"<routes>{main_road}{car}</routes>")
    return case("baseline", demand=folder / "demand.xml", duration=400, **settings)


def trips(folder):
    [record] = folder.glob("sumo/*/tripinfo.xml")
    return {trip.get("id"): trip for trip in ElementTree.parse(record).iter("tripinfo")}


def test_actuated_gives_no_green_to_an_empty_road(tmp_path):
    timeline = shown(Trial(side_road_case(tmp_path, ""), "actuated"), tmp_path)
    assert sum("y" in state for state, _ in timeline) <= 3  # to the main road, to the car, and back
    assert sum(trip.get("waitingCount") != "0" for trip in trips(tmp_path).values()) <= 2


def test_actuated_serves_a_car_that_no_loop_has_seen(tmp_path):
    settings = {"baselines.rest_in_green": True, "signals.max_wait": 60}
    shown(Trial(side_road_case(tmp_path, 'departPos="-2"', **settings), "actuated"), tmp_path)
    assert 30 <= float(trips(tmp_path)["side"].get("waitingTime")) <= 60


@pytest.mark.parametrize("step", [1, 0.4])
@pytest.mark.parametrize("name", ["allred_protected_left", "pedestrians"])
def test_a_green_that_is_ended_for_a_long_wait_keeps_the_clearances(name, step, tmp_path):
    heavy = {"sumo.scale": 3, "sumo.step-length": step, "signals.max_wait": 20}
    only = {"baselines": {"rest_in_green": True, "skip_stages": True, "max_gap": 20}}
    trial = Trial(case(name, duration=400, **heavy, **only), "actuated")
    timeline, [light] = shown(trial, tmp_path), trial.env.network.lights
    assert max(time for _, time in timeline) < 30  # its loops alone would hold each green for 60 s
    cycle = planned_states(trial.env.network.config.network, light.id)
    assert violations(cycle, timeline, light.plan.crossings) == []


@pytest.mark.parametrize("controller", ["actuated", "webster", "max-pressure", "longest-queue"])
def test_rivals_beat_the_default_plan(controller):
    scenario = load_scenario("single", {"duration": 600, "eval_episodes": 1})
    trial = Trial(scenario, controller)
    list(trial.train())
    assert next(trial.evaluate())["delay_s"] < 0.8 * next(Trial(scenario, "fixed").evaluate())["delay_s"]


@pytest.mark.parametrize(("busy", "busiest_lanes"), [("N_C", (450, 100)), ("W_C", (300, 150))])
def test_webster_splits_the_green_by_flow_per_lane(busy, busiest_lanes, tmp_path):
    """Flows of 900 and 300 an hour, for less than an hour: the tool alone reads neither.

    The north-south road has two lanes each way, and the other has three.
    """
    ways = {"N_C": "C_S", "E_C": "C_W", "S_C": "C_N", "W_C": "C_E"}
    flows = (
        f'<flow id="{way}" from="{way}" to="{ways[way]}" end="600" period="{4 if way == busy else 12}"/>'
        for way in ways
    )
    (tmp_path / "flows.xml").write_text(f"<routes>{''.join(flows)}</routes>")
    network = read_network(load_scenario("single", {"demand": tmp_path / "flows.xml", "duration": 600}))
    [light] = network.lights
    [link, *_] = (one.link for one in light.movements if (one.from_edge, one.to_edge) == (busy, ways[busy]))
    greens = webster_timings(network, 0)["protected turns, greens × 1"][0][1:]
    assert light.plan.stages[greens.argmax()].state[link] == "G"
    effective = np.sort(greens)[::-1] - 1  # a second of each green is lost to starting up
    assert effective == pytest.approx(effective.sum() * np.divide(busiest_lanes, sum(busiest_lanes)), abs=0.5)


MAIN_ROAD = 'from="W_C" to="C_E" vehsPerHour="1300" departSpeed="max"'
ZONES = '<taz id="w"><tazSource id="W_C" weight="1"/></taz><taz id="e"><tazSink id="C_E" weight="1"/></taz>'
ROUTE = '<route id="r" edges="W_C C_E"/>'
CALIBRATOR = '<calibrator id="c" edge="W_C" pos="20"><flow {}/></calibrator>'
# The same traffic in other words: the main road's flow, the additional file and the settings.
DEMANDS = {
    "zones": ('fromTaz="w" toTaz="e" vehsPerHour="1300"', ZONES, {}),
    "junctions": ('fromJunction="W" toJunction="E" vehsPerHour="1300"', "", {"sumo.junction-taz": True}),
    "a scaled type": ('from="W_C" to="C_E" vehsPerHour="260" type="t"', '<vType id="t" scale="5"/>', {}),
    "a distribution": (
        'route="d" vehsPerHour="1300"',
        '<routeDistribution id="d"><route id="x" edges="W_C C_E" probability="999"/>'
        '<route id="y" edges="N_C C_S" probability="0.001"/></routeDistribution>',
        {},
    ),
    "a calibrator": (
        'route="r" number="1"',
        ROUTE + CALIBRATOR.format('begin="0" end="900" route="r" vehsPerHour="1300" speed="13.9"'),
        {},
    ),
}


@pytest.mark.parametrize("demand", DEMANDS)
def test_webster_sees_the_whole_demand_however_it_is_defined(demand, tmp_path):
    def greens(flow, additional, settings):
        side_road = '<flow id="side" end="900" from="N_C" to="C_S" vehsPerHour="250"/>'
        files = {"demand": tmp_path / "demand.xml", "additional": tmp_path / "more.xml"}
        files["demand"].write_text(f'<routes><flow id="main" end="900" {flow}/>{side_road}</routes>')
        files["additional"].write_text(f"<additional>{additional}</additional>")
        network = read_network(case("baseline", **files, **settings, duration=900))
        return webster_timings(network, 0)["protected turns, greens × 1"][0][1:]

    side, main = clean = greens(MAIN_ROAD, "", {})
    # The plan lets only two thirds of the main road's traffic in.
    assert (main - 1) / (side - 1) == pytest.approx(1300 / 250, rel=0.05)
    assert greens(*DEMANDS[demand]) == pytest.approx(clean, abs=1)


@pytest.mark.parametrize("trips", [name for name in PARTIAL_TRIPS if name != "lifted off"])
def test_a_census_counts_the_turns_that_were_driven(trips, tmp_path):
    trial = Trial(load_scenario("grid2x2", zigzag_traffic(tmp_path, *PARTIAL_TRIPS[trips])), "fixed")
    trial.env.keep_outputs(tmp_path)
    trial.play(1)
    config = trial.env.network.config
    turns = Counter(turn for one in take_census(config, 1)[0] for turn in pairwise(one.edges.split()))
    assert turns == entries_into_junctions(config.network, tmp_path / "1" / "edges.xml")


def test_a_census_keeps_the_whole_route_of_a_vehicle_that_was_removed_as_stuck(tmp_path):
    trial = Trial(load_scenario("grid2x2", zigzag_traffic(tmp_path, *PARTIAL_TRIPS["lifted off"])), "fixed")
    assert trial.play(1)["unserved"] > 10
    assert {journey.edges for journey in take_census(trial.env.network.config, 1)[0]} == {ZIGZAG}


def test_a_census_routes_the_trips_that_never_got_in():
    trial = Trial(load_scenario("grid2x2", {"duration": 400, "sumo.scale": 4}), "fixed")
    journeys, duration = take_census(trial.env.network.config, 1)
    assert (len(journeys), duration) == (pytest.approx(trial.play(1)["vehicles"], rel=0.01), 400)
    turns = {(one.from_edge, one.to_edge) for light in trial.env.network.lights for one in light.movements}
    assert {turn for journey in journeys for turn in pairwise(journey.edges.split())} <= turns


@pytest.mark.parametrize("shared", [True, False], ids=["shared links", "unused links"])
def test_webster_does_not_depend_on_how_links_are_numbered(shared, tmp_path):
    scenario = load_scenario("single", {"duration": 600})
    clean = read_network(scenario)
    net = ElementTree.parse(clean.config.network)
    phases = list(net.iter("phase"))
    signals = list(zip(*(phase.get("state") for phase in phases), strict=True))  # per link
    columns = list(dict.fromkeys(signals)) if shared else [("r",) * len(phases)] * 2 + signals
    assert len(columns) != len(signals)
    for connection in net.iterfind("connection[@tl]"):
        link = int(connection.get("linkIndex"))
        connection.set("linkIndex", str(columns.index(signals[link]) if shared else link + 2))
    for phase, state in zip(phases, zip(*columns, strict=True), strict=True):
        phase.set("state", "".join(state))
    net.write(tmp_path / "renumbered.net.xml")
    renumbered = read_network(scenario.model_copy(update={"network": tmp_path / "renumbered.net.xml"}))
    np.testing.assert_equal(webster_timings(renumbered, 0), webster_timings(clean, 0))


def test_webster_coordinates_lights_on_one_cycle():
    network = read_network(load_scenario("corridor", {"duration": 600}))
    timing = webster_timings(network, 0)["protected turns, greens × 1, common cycle with offsets"]
    assert len({times[1:].sum() for times in timing}) == 1
    assert len({times[0] for times in timing}) == 3


# From the queue model, one short episode leaves all weights with the same choices.
WEIGHTS_MATTER = {"duration": 600, "episodes": 1, "agent.prior": False}


@pytest.mark.parametrize("controller", ["webster", "actuated", "max-pressure", "linear-tuned"])
def test_a_search_keeps_its_best_meets_no_evaluation_seed_and_is_repeated_by_evaluate(controller, tmp_path):
    trial, played = Trial(case("baseline", **WEIGHTS_MATTER), controller), []
    play = trial.play
    trial.play = lambda seed: played.append(seed) or play(seed)
    results = run_into(tmp_path, trial)
    *searched, evaluated = played
    census = controller == "webster"
    assert len(searched) + census == sum(candidate["episodes"] for candidate in trial.search)
    assert evaluated not in searched

    reloaded = load_trial(tmp_path)
    assert list(reloaded.evaluate()) == results["eval"]
    best = min(candidate["delay_s"] for candidate in trial.search if "dropped" not in candidate)
    checks = searched[-2:] if trial.learners else set(searched)
    assert fmean(reloaded.play(seed)["delay_s"] for seed in checks) == best
    assert best < max(candidate["delay_s"] for candidate in trial.search)


def test_webster_drops_a_plan_that_was_lucky_on_its_first_seed():
    trial, first_seen = Trial(case("baseline"), "webster"), {}

    def play(seed):
        """The first plan wins on the first seed and jams on the others, and the last is the steady best."""
        plan = first_seen.setdefault(str(trial.save()), len(first_seen))
        return {"delay_s": 50 - plan if plan else 500 if trial.search else 1}

    trial.play = play
    list(trial.train())
    assert first_seen[str(trial.save())] == len(first_seen) - 1 > 1
    assert trial.scenario == case("baseline")  # the search's rare readings do not stay


def search_holds(delays):
    """Takes each hold's delay on the first seed and on the others. Returns the choice and its cost."""
    trial = Trial(case("baseline", baselines={"hold": [*delays], "horizon": 8}), "max-pressure")
    played = []

    def play(seed):
        played.append(seed)
        return {"delay_s": delays[trial.scenario.baselines.hold[0]][seed != played[0]]}

    trial.play = play
    list(trial.train())
    [hold] = trial.scenario.baselines.hold
    assert Run(None, [], [], trial.search).chosen == {"horizon": 8, "hold": hold}
    return hold, len(played)


def test_a_rule_drops_a_setting_that_was_lucky_on_its_first_seed():
    assert search_holds({2: (1, 500), 3: (3, 3), 4: (4, 4)}) == (3, 9)


@pytest.mark.parametrize("first_seed_adds", [-50, 0, 500])
def test_an_easy_or_a_hard_first_seed_changes_neither_a_choice_nor_its_cost(first_seed_adds):
    delays = {hold: (100 + hold + first_seed_adds, 90 if hold == 2 else 100) for hold in range(1, 9)}
    assert search_holds(delays) == (2, 8 + 3 * 2)


def test_settings_that_act_alike_take_one_place_in_the_final():
    assert search_holds({2: (1, 500), 3: (1, 500), 4: (1, 500), 5: (2, 2)}) == (5, 4 + 2 * 2)


def test_there_is_no_final_if_all_settings_act_alike():
    assert search_holds({2: (1, 1), 3: (1, 1), 4: (1, 1)}) == (2, 3)


def test_actuated_learns_to_end_greens_sooner_where_turns_block_its_lanes():
    only = {"skip_stages": False, "rest_in_green": True, "max_gap": 2}
    trial = Trial(
        load_scenario("single", {"duration": 900, "sumo.scale": 1.7, "baselines": only}), "actuated"
    )
    list(trial.train())
    delays = {candidate["max_green"]: candidate["delay_s"] for candidate in trial.search}
    assert delays[trial.scenario.baselines.max_green[0]] < 0.8 * delays[60]


def test_actuated_tries_its_longest_greens_with_the_best_of_its_other_settings():
    trial = Trial(case("baseline"), "actuated")
    best = {"rest_in_green": True, "skip_stages": False, "max_gap": 2, "max_green": 15}

    def play(seed):
        return {"delay_s": sum(getattr(trial.scenario.baselines, key) != (best[key],) for key in best)}

    trial.play = play
    list(trial.train())
    assert Run(None, [], [], trial.search).chosen == best
    assert len(trial.search) == 8 + 2


def test_max_pressure_learns_to_look_less_far_ahead_where_turns_block_its_lanes():
    scenario = load_scenario("grid2x2", {"duration": 900, "sumo.scale": 1.7, "baselines.hold": 30})
    trial = Trial(scenario, "max-pressure")
    list(trial.train())
    delays = {candidate["horizon"]: candidate["delay_s"] for candidate in trial.search}
    assert delays[trial.scenario.baselines.horizon[0]] < 0.8 * delays[8]


def test_a_setting_with_one_value_is_used_without_a_search():
    trial = Trial(case("baseline", duration=200, baselines={"hold": 50, "horizon": 3}), "max-pressure")
    list(trial.train())
    assert (trial.search, trial.scenario.baselines.hold) == ([], (50,))


def test_the_weight_search_ignores_reward_units():
    def delays(scale):
        scenario = case("baseline", **WEIGHTS_MATTER, **{"rewards.scale.throughput": scale})
        trial = Trial(scenario, "linear-tuned")
        list(trial.train())
        return [candidate["delay_s"] for candidate in trial.search]

    plain = delays(1)
    assert len(set(plain)) > 1
    assert delays(1024) == plain


def test_only_max_pressure_holds_back_traffic_that_would_join_a_longer_queue():
    def choice(controller):
        trial = Trial(load_scenario("grid2x2"), controller)
        env = trial.env
        env.reset(0)
        first, second = (stage.state for stage in env.network.lights[0].plan.stages[:2])
        held = next(
            link for link, letters in enumerate(zip(first, second, strict=True)) if letters == ("r", "G")
        )
        table = np.zeros((16, readings.COLUMNS))
        table[:, readings.NEXT_LIGHT] = readings.NO_LIGHT
        table[:, readings.DISTANCE] = 5
        table[:6, readings.LINK] = held  # six wait at the first light, and are bound for ten at the second
        table[:6, readings.NEXT_LIGHT], table[:6, readings.NEXT_DISTANCE] = 1, 100
        table[6:, readings.LIGHT] = 1
        env.readings = env.readings._replace(table=table)
        env.close()
        light = env.possible_agents[0]
        return trial.agents[light].act(None, np.ones(env.action_space(light).n))

    assert (choice("longest-queue"), choice("max-pressure")) == (1, 0)
