"""Configurations as people have them: each gives what plain SUMO gives, and their folder stays as it was."""

import gzip
import re

import numpy as np
import pytest
from signal_rules import runs, violations
from sumo_truth import (
    add_demand,
    add_file,
    add_options,
    at_random,
    edit,
    elements,
    entering_close_to_the_light,
    plain_sumo,
    planned_states,
    play,
    program,
    recorded_states,
    tool,
    trip_delays,
)

from traffic_morl import parallel_env
from traffic_morl.errors import InputError
from traffic_morl.experiments.scenarios import load_scenario
from traffic_morl.experiments.trial import Trial
from traffic_morl.traffic.baselines.webster import webster_programs
from traffic_morl.traffic.env import TrafficEnv
from traffic_morl.traffic.network import read_network

STAGGERED = [
    *[("GGgrrrrrrrrr", 4), ("GGgrrrGGgrrr", 15), ("GGgrrrGGgrrr", 15), ("GGgrrryyyrrr", 4)],
    *[("GGGrrrrrrrrr", 12), ("yyyrrrrrrrrr", 4), ("rrrrrrrrrrrr", 2), ("rrruuurrruuu", 1)],
    *[("rrrGGgrrrGGg", 30), ("rrryyyrrryyy", 5), ("rrrrrrrrrrrr", 3)],
]
BLINKING = [
    *[("GggrrrGggrrr", 30), ("GGgrrrGGgrrr", 2), ("yyyrrryyyrrr", 3)],
    *[("rrrGGgrrrGGg", 30), ("rrryyyrrryyy", 3)],
]


def without_an_end(config):
    edit(config, '<end value="600"/>', "")


def starting_late(config):
    edit(config, '<begin value="0"/>', '<begin value="0:02:05"/>')


def with_gzipped_demand(config):
    demand = config.with_name("demand.rou.xml")
    config.with_name("demand.xml.gz").write_bytes(gzip.compress(demand.read_bytes()))
    demand.unlink()
    edit(config, "demand.rou.xml", "demand.xml.gz")


def with_vehicles_in_an_additional_file(config):
    add_file(config, '<vehicle id="extra" depart="50"><route edges="W_C C_E"/></vehicle>')


def with_a_program_in_an_additional_file(config):
    add_file(config, program(STAGGERED[1:], "unused") + program(STAGGERED))


def with_short_option_names(config):
    config.write_text(
        '<configuration><n v="net.net.xml"/><r v="demand.rou.xml"/><e v="400"/></configuration>'
    )


def saved_on_windows(config):
    text = f'<?xml version="1.0" encoding="UTF-16"?>\n<!-- Zürich -->\n{config.read_text()}'
    config.write_text(text, encoding="utf-16", newline="\r\n")


def with_flows_by_chance(config):
    add_demand(
        config, '<route id="r" edges="W_C C_E"/><flow id="x" route="r" begin="500" probability="0.2"/>'
    )


def from_a_saved_state(config, time=130):
    state = config.with_name("state.xml")
    tool("sumo", "-c", config, "--save-state.times", time, "--save-state.files", state)
    add_options(config, load_state=state.name)


def from_a_saved_state_at_another_begin(config):
    from_a_saved_state(config)
    edit(config, '<begin value="0"/>', '<begin value="100"/><load-state.offset value="30"/>')


def with_devices_by_chance(config):
    add_options(config, **{"device.glosa.probability": 0.5})


@pytest.mark.parametrize(
    "change",
    [
        without_an_end,
        starting_late,
        with_gzipped_demand,
        with_vehicles_in_an_additional_file,
        with_a_program_in_an_additional_file,
        with_short_option_names,
        saved_on_windows,
        with_flows_by_chance,
        from_a_saved_state,
        from_a_saved_state_at_another_begin,
        with_devices_by_chance,
    ],
)
def test_fixed_equals_plain_sumo(change, own_case, tmp_path):
    change(own_case)
    trial = Trial(load_scenario(own_case), "fixed")
    episode = trial.play(1)
    assert (episode["vehicles"], episode["delay_s"]) == pytest.approx(plain_sumo(own_case, 1, tmp_path))
    assert trial.env.network.notes() == []


@pytest.mark.parametrize("change", [entering_close_to_the_light, with_a_program_in_an_additional_file])
@pytest.mark.parametrize("beside_another_env", [False, True])
def test_a_controller_scores_as_plain_sumo_running_its_signals(
    change, beside_another_env, own_case, tmp_path
):
    change(own_case)
    env, other = parallel_env(own_case), parallel_env(own_case)
    if beside_another_env:
        other.reset()
    shown = runs(recorded_states(play(env, at_random(env), folder=tmp_path), "C"))
    other.close()
    replay = tmp_path / "replay.xml"
    replay.write_text(f"<additional>{program(shown)}</additional>")
    truth = plain_sumo(own_case, 1, tmp_path, "--additional-files", replay)
    assert (env.figures["vehicles"], env.figures["delay_s"]) == pytest.approx(truth)


@pytest.mark.parametrize("controller", ["actuated", "webster", "max-pressure"])
def test_no_vehicle_is_deleted_before_a_link_whose_priority_is_no_stage(controller, own_case, tmp_path):
    entering_close_to_the_light(own_case)
    add_file(own_case, program(BLINKING))
    trial = Trial(load_scenario(own_case, {"signals.yellow": 4}), controller)
    assert trial.play(1)["vehicles"] == plain_sumo(own_case, 1, tmp_path)[0]


@pytest.mark.parametrize("saved_at", [20, 43, 60, 88])
def test_a_timed_program_falls_into_step_after_a_saved_state(saved_at, own_case, tmp_path):
    from_a_saved_state(own_case, saved_at)
    scenario = load_scenario(own_case, {"duration": 200})
    programs = webster_programs(read_network(scenario), [np.array([7, 20, 12])])
    shown = recorded_states(play(TrafficEnv(scenario, programs=programs), lambda _: 0, folder=tmp_path), "C")
    states = [state for state, _ in planned_states(own_case.with_name("net.net.xml"), "C")]
    cycle = np.repeat(states, [20, 3, 12, 3])
    assert shown[60:] == [(cycle[(saved_at + time - 7) % 38], 1) for time in range(60, 200)]


@pytest.mark.parametrize(("begin", "offset"), [(0, 0), (0, 7), (40, 0), (400_000, 7)])
def test_a_timed_program_keeps_its_cycle_and_offset(begin, offset, own_case, tmp_path):
    add_file(own_case, program(BLINKING))
    settings = {"signals.yellow": 4, "sumo.begin": begin, "sumo.end": begin + 100}
    scenario = load_scenario(own_case, settings)
    programs = webster_programs(read_network(scenario), [np.array([offset, 20, 12])])
    shown = recorded_states(play(TrafficEnv(scenario, programs=programs), lambda _: 0, folder=tmp_path), "C")
    phases = ("GggrrrGggrrr", 20), ("yyyrrryyyrrr", 4), ("rrrGGgrrrGGg", 12), ("rrryyyrrryyy", 4)
    cycle = [state for state, time in phases for _ in range(time)]
    assert shown == [(cycle[(begin + time - offset) % 40], 1) for time in range(100)]


def test_a_stage_is_held_for_days(own_case):
    own_case.with_name("demand.rou.xml").write_text("<routes/>")
    env = parallel_env(
        own_case, {"duration": 200_000, "sumo.step-length": 10, "signals.decision_interval": 60}
    )
    env.reset()
    while env.agents:
        assert env.simulation.sumo.trafficlight.getRedYellowGreenState("C") == "GGgrrrGGgrrr"
        env.step({})


@pytest.mark.parametrize("asked_by", ["nothing", "option", "type", "flow"])
def test_trips_are_rerouted_as_in_plain_sumo(asked_by, own_case, tmp_path):
    grid = "--grid", "--grid.number", 3, "--grid.attach-length", 100, "-j", "traffic_light"
    tool("netgenerate", *grid, "-o", own_case.with_name("net.net.xml"))

    def write_demand(asked_by):
        asks = {asked_by: '<param key="device.rerouting.period" value="10"/>'}
        own_case.with_name("demand.rou.xml").write_text(
            f'<routes><vType id="car">{asks.get("type", "")}</vType>'
            f'<flow id="f" type="car" from="left0A0" to="C2right2" period="5">{asks.get("flow", "")}</flow>'
            "</routes>"
        )

    write_demand("nothing")
    routed_once = plain_sumo(own_case, 1, tmp_path)
    write_demand(asked_by)
    if asked_by == "option":
        add_options(own_case, **{"device.rerouting.period": 10})
    episode, truth = Trial(load_scenario(own_case), "fixed").play(1), plain_sumo(own_case, 1, tmp_path)
    assert (episode["vehicles"], episode["delay_s"]) == pytest.approx(truth)
    assert (truth == routed_once) == (asked_by == "nothing")


@pytest.mark.parametrize("file", ["<additional>{}</additional>", "<a><tlLogics>{}</tlLogics></a>", "{}"])
def test_the_program_that_runs_is_the_one_that_is_kept_to(own_case, tmp_path, file):
    own_case.with_name("plan.xml").write_text(file.format(program(STAGGERED)))
    add_options(own_case, additional_files="plan.xml")
    env = parallel_env(own_case)
    shown = runs(recorded_states(play(env, at_random(env), folder=tmp_path), "C"))
    assert env.action_space("C").n == 3
    assert len(shown) > 50
    assert violations(STAGGERED, shown) == []


@pytest.mark.parametrize("begin", [0, 43])
def test_control_that_starts_from_a_saved_state_finishes_the_change_under_way(begin, own_case, tmp_path):
    from_a_saved_state(own_case, 43)
    env = parallel_env(own_case, {"sumo.begin": begin})
    plan = planned_states(own_case.with_name("net.net.xml"), "C")
    shown = runs(recorded_states(play(env, at_random(env), folder=tmp_path), "C"))
    assert shown[0] == plan[1]
    assert violations(plan, plan[:1] + shown) == []


def test_an_episode_from_a_saved_state_is_timed_from_there(own_case, tmp_path):
    from_a_saved_state(own_case, 300)
    episode = Trial(load_scenario(own_case, {"duration": 100}), "fixed").play(1)
    truth = plain_sumo(own_case, 1, tmp_path, "--end", 400)
    assert (episode["vehicles"], episode["delay_s"]) == pytest.approx(truth)
    assert episode["throughput_veh_h"] == episode["arrived"] * 36 > 0


@pytest.mark.parametrize("saved_at", [20, 43, 60, 88])  # in each phase of the plan
@pytest.mark.parametrize("controller", ["actuated", "webster"])
def test_a_rivals_program_takes_over_from_a_saved_state(controller, saved_at, own_case, tmp_path):
    from_a_saved_state(own_case, saved_at)
    plan = planned_states(own_case.with_name("net.net.xml"), "C")
    scenario = load_scenario(own_case)
    trial = Trial(scenario, controller)
    trial.set_up(scenario, [np.array([7, 20, 12])])
    shown = runs(recorded_states(play(trial.env, lambda _: 0, folder=tmp_path), "C"))
    assert len(shown) > 40  # the plan itself has about 25
    under_way = [state for state, _ in plan].index(shown[0][0])
    assert under_way == sum(saved_at >= end for end in (42, 45, 87))
    assert violations(plan, plan[:under_way] + shown) == []


def test_a_generated_left_hand_city_with_joined_lights_breaks_no_rule(tmp_path):
    network = tmp_path / "net.xml"
    tool(
        *("netgenerate", "--rand", "--rand.iterations", 25, "--rand.min-distance", 25, "--seed", 5),
        *("--rand.max-distance", 120, "-j", "traffic_light", "--tls.join", "--tls.join-dist", 35, "-L", 2),
        *("--lefthand", "--turn-lanes", 1, "--tls.allred.time", 1, "--prefix", "é[0]#", "-o", network),
    )
    scenario = tmp_path / "city.toml"
    scenario.write_text('network = "net.xml"\nduration = 400')
    env = parallel_env(scenario, view="queues")
    record = play(env, at_random(env), folder=tmp_path)
    assert len(env.possible_agents) > 5
    assert any("joined" in light for light in env.possible_agents)
    for light in env.possible_agents:
        assert violations(planned_states(network, light), runs(recorded_states(record, light))) == [], light


def test_the_users_outputs_go_to_the_run_folder_and_nothing_lands_beside_their_files(own_case, cli, tmp_path):
    add_file(own_case, '<inductionLoop id="d" lane="W_C_0" pos="9" period="60" file="loop.xml"/>')
    add_options(
        own_case,
        tripinfo_output="trips.xml",
        summary_output="statistics.xml",
        queue_output=own_case.with_name("queues.xml.gz"),
        lanechange_output="stdout",
        log="sumo.log",
        verbose="true",
        output_prefix="TIME",
    )
    before = sorted(own_case.parent.rglob("*"))
    (episode,) = cli("run", own_case, "--episodes", 1, "--eval-episodes", 1, "--out", "out", "--json").json[
        "eval"
    ]
    kept = tmp_path / "out" / "sumo" / str(episode["sumo_seed"])
    assert sorted(own_case.parent.rglob("*")) == before
    assert {path.name for path in kept.iterdir()} == {
        *("loop.xml", "trips.xml", "statistics.xml", "queues.xml.gz", "lanechange-output.xml", "sumo.log")
    }
    assert sum(trip_delays(kept / "trips.xml")) / 157 == pytest.approx(episode["delay_s"])
    assert len(elements(kept / "statistics.xml", "step")) == 600


@pytest.mark.parametrize("trips", ["trips.xml", "people.xml"])
def test_walks_count_wherever_the_user_has_them_written(trips, tmp_path):
    def scored(settings):
        trial = Trial(load_scenario("corridor", settings | {"duration": 200}), "fixed")
        trial.env.keep_outputs(tmp_path)
        return trial.play(1)

    apart = scored({"sumo.personinfo-output": "people.xml", "sumo.tripinfo-output": trips})
    assert apart["pedestrian_delay_s"] > 0
    assert apart == scored({})
    assert {path.name for path in (tmp_path / "1").iterdir()} == {"people.xml", trips}
    assert len(trip_delays(tmp_path / "1" / trips)) == apart["vehicles"]
    assert elements(tmp_path / "1" / "people.xml", "walk")


@pytest.mark.parametrize("begin", [0, 25_200])
@pytest.mark.parametrize("depart", ["triggered", "containerTriggered"])
def test_a_vehicle_that_waits_for_its_load_is_not_yet_due(begin, depart, own_case):
    def scored(more):
        route = '<route edges="W_C C_E"/>'
        # The first stands in the way of the second for good.
        blocked = (
            f'<vehicle id="first" depart="{begin}" departPos="10">{route}'
            '<stop lane="W_C_0" endPos="10" duration="999"/></vehicle>'
            f'<vehicle id="second" depart="{begin}" departPos="10">{route}</vehicle>'
        )
        own_case.with_name("demand.rou.xml").write_text(f"<routes>{blocked}{more.format(route)}</routes>")
        settings = {"sumo.begin": begin, "sumo.end": begin + 100}
        episode = Trial(load_scenario(own_case, settings), "fixed").play(1)
        return episode["vehicles"], episode["delay_s"]

    with_a_parked_car = scored(f'<vehicle id="parked" depart="{depart}">{{}}</vehicle>')
    assert with_a_parked_car == scored("") == (2, pytest.approx(100 / 2, abs=0.5))


def with_a_param(config, key, value):
    add_file(config, f'<vType id="DEFAULT_VEHTYPE"><param key="{key}" value="{value}"/></vType>')
    return load_scenario(config)


@pytest.mark.parametrize("param", [("has.tripinfo.device", "false"), ("device.tripinfo.probability", 0.5)])
def test_a_type_that_sumo_would_not_record_is_refused(own_case, param):
    with pytest.raises(InputError, match=f"more.add.xml: the param {param[0]}={param[1]} "):
        read_network(with_a_param(own_case, *param))


def test_such_a_type_is_refused_in_a_saved_state_too(own_case):
    from_a_saved_state(own_case)
    hidden = '<vType id="hidden"><param key="has.tripinfo.device" value="false"/></vType>'
    edit(own_case.with_name("state.xml"), "<delay ", f"{hidden}<delay ")
    with pytest.raises(InputError, match=r"state\.xml: the param has\.tripinfo\.device=false "):
        read_network(load_scenario(own_case))


def test_trips_that_the_user_discards_leave_no_file(own_case, tmp_path):
    trial = Trial(load_scenario(own_case, {"sumo.tripinfo-output": "NUL"}), "fixed")
    trial.env.keep_outputs(tmp_path / "kept")
    assert trial.play(1)["vehicles"] == 157
    assert not (tmp_path / "kept").exists()


@pytest.mark.parametrize("param", [("has.tripinfo.device", "True"), ("device.tripinfo.probability", 1.0)])
def test_a_type_that_asks_to_be_recorded_counts_in_full(own_case, param):
    assert Trial(with_a_param(own_case, *param), "fixed").play(1)["vehicles"] == 157


def test_a_configuration_written_for_a_traci_script_does_not_wait_for_one(own_case):
    add_options(own_case, remote_port=8813, num_clients=2)
    assert Trial(load_scenario(own_case), "fixed").play(1)["vehicles"] == 157


def test_a_shorter_duration_cuts_the_demand_and_does_not_squeeze_it(own_case):
    way = 'from="W_C" to="C_E"'
    flows = f'<flow id="spread" number="60" {way}/><flow id="late" begin="550" period="10" {way}/>'
    own_case.with_name("demand.rou.xml").write_text(f"<routes>{flows}</routes>")
    assert Trial(load_scenario(own_case, {"duration": 95}), "fixed").play(1)["vehicles"] == 10


def test_an_episode_with_no_end_stops_in_a_gridlock(own_case):
    without_an_end(own_case)
    add_file(own_case, program([("r" * 12, 60)]))
    episode = Trial(load_scenario(own_case, {"sumo.time-to-teleport": -1}), "fixed").play(1)
    assert (episode["gridlocked"], episode["vehicles"], episode["arrived"]) == (True, 157, 0)


@pytest.mark.parametrize("stop", ['duration="1e6"', 'triggered="person"'])
def test_a_parked_car_neither_cuts_an_episode_with_no_end_short_nor_keeps_it_going(stop, own_case):
    without_an_end(own_case)
    route = '<route edges="W_C C_E"/>'
    own_case.with_name("demand.rou.xml").write_text(
        f'<routes><vehicle id="parked" depart="0">{route}<stop lane="C_E_0" parking="true" {stop}/></vehicle>'
        f'<vehicle id="morning" depart="5000">{route}</vehicle></routes>'
    )
    episode = Trial(load_scenario(own_case), "fixed").play(1)
    assert (episode["vehicles"], episode["arrived"]) == (2, 1)
    assert 5000 < 3600 / episode["throughput_veh_h"] < 5000 + 3600 + 200


def by_timetable(config):
    switch = '<WAUT id="day" refTime="0" startProg="0"><wautSwitch time="300" to="own"/></WAUT>'
    add_file(config, f'{program(STAGGERED)}{switch}<wautJunction wautID="day" junctionID="C"/>')


def out_of_order(config):
    add_demand(
        config, "".join(f'<trip id="t{time}" depart="{time}" from="W_C" to="C_E"/>' for time in (90, 9))
    )


@pytest.mark.parametrize(
    ("change", "note"),
    [
        (by_timetable, "light C stays .* timetable"),
        (lambda config: add_options(config, **{"tls.all-off": "true"}), "light C stays .* switched off"),
        (out_of_order, "SUMO skips 1 .* 't9'.* not sorted"),
        (lambda config: edit(config, '<begin value="0"/>', '<begin value="550"/>'), ".* no departure"),
    ],
    ids=["timetable", "off", "unsorted", "no demand"],
)
def test_the_user_is_told(own_case, change, note):
    change(own_case)
    (told,) = read_network(load_scenario(own_case)).notes()
    assert re.match(note, told)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_scenario_file_builds_on_another_and_finds_files_from_its_own_folder(own_case, tmp_path, encoding):
    own_case.with_name("base.toml").write_text('sumocfg = "run.sumocfg"\nepisodes = 3\nsignals.max_wait = 90')
    lines = (
        'base = "case/base.toml"',
        'name = "Zürich"',
        "[signals]",
        "yellow = 4",
        "[sumo]",
        "step-length = 0.5",
    )
    (tmp_path / "top.toml").write_text("\n".join(lines), encoding=encoding, newline="\r\n")
    scenario = load_scenario(tmp_path / "top.toml", {"episodes": 2})
    assert (scenario.name, scenario.sumocfg, scenario.episodes) == ("Zürich", own_case, 2)
    assert (scenario.signals.max_wait, scenario.signals.yellow) == (90, 4)
    assert read_network(scenario).config.step == 0.5


def test_a_sumo_option_with_a_dot_may_be_typed_as_sumo_spells_it(own_case):
    path = own_case.with_name("own.toml")
    path.write_text(
        'sumocfg = "run.sumocfg"\n[sumo]\ncollision.action = "warn"\ndevice.rerouting.period = 60'
    )
    options = read_network(
        load_scenario(path, {"sumo.collision.action": "none", "sumo.save-state.times": [5, 9]})
    ).config.options
    assert (options["collision.action"], options["device.rerouting.period"]) == ("none", "60")
    assert options["save-state.times"] == "5,9"
