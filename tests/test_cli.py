"""The command as users type it: what it prints, what it stores, and how it refuses."""

import csv
import json
import os
import subprocess
import sys
from statistics import fmean

import psutil
import pytest
from sumo_truth import add_demand, add_file, add_options, case, edit, elements, trip_delays

from traffic_morl.experiments.overrides import parse_assignments

QUICK = "--episodes", 2, "--eval-episodes", 2, "--duration", 300
EPISODE_KEYS = {"sumo_seed", "delay_s", "vehicles", "arrived", "throughput_veh_h", "teleports", "collisions"}
ENTITIES = "".join(f'<!ENTITY e{level} "{f"&e{level - 1};" * 10}">' for level in range(1, 11))
BOMB = f'<!DOCTYPE a [<!ENTITY e0 "boom">{ENTITIES}]><a><b id="&e10;"/></a>'


def command(*arguments, **environment):
    words = [sys.executable, "-m", "traffic_morl", *map(str, arguments)]
    return subprocess.run(words, capture_output=True, text=True, env=os.environ | environment)


def csv_rows(folder):
    return list(csv.DictReader((folder / "episodes.csv").read_text().splitlines()))


def test_a_run_folder_holds_everything_and_sumos_record_bears_out_the_figures(cli, tmp_path):
    result, folder = (
        cli("run", "single", *QUICK, "--sumo-output", "--out", "out", "--json").json,
        tmp_path / "out",
    )
    episodes, manifest = result["train"] + result["eval"], json.loads((folder / "run.json").read_text())
    assert len({episode["sumo_seed"] for episode in episodes}) == 4
    assert all(episode.keys() >= EPISODE_KEYS for episode in episodes)
    assert [float(row["delay_s"]) for row in csv_rows(folder)] == [episode["delay_s"] for episode in episodes]
    assert (manifest["format_version"], manifest["seed"], manifest["settings"]["duration"]) == (1, 0, 300)
    assert manifest["versions"]["libsumo"] == "1.28.0"
    assert (folder / "learning-curve.png").read_bytes().startswith(b"\x89PNG")
    for episode in result["eval"]:
        record = folder / "sumo" / str(episode["sumo_seed"])
        assert episode["delay_s"] == pytest.approx(fmean(trip_delays(record / "tripinfo.xml")))
        assert len(elements(record / "tls-states.xml", "tlsState")) == 300


def test_the_same_seed_gives_the_same_numbers_in_another_process_and_another_seed_does_not(cli, tmp_path):
    arguments = "run", "grid2x2", *QUICK, "--json", "--seed"
    first, other = cli(*arguments, 4).json, cli(*arguments, 5).json
    again = json.loads(command(*arguments, 4, "--out", tmp_path / "again", PYTHONHASHSEED="7").stdout)
    assert (again["train"], again["eval"]) == (first["train"], first["eval"])
    assert other["eval"][0]["delay_s"] != first["eval"][0]["delay_s"]


@pytest.mark.parametrize("controller", ["aos", "random-objective", "random"])
def test_a_reloaded_controller_gives_the_numbers_it_gave(cli, controller):
    trained = cli("run", "single", *QUICK, "--controller", controller, "--out", "out", "--json").json
    assert cli("evaluate", "out", "--json").json["eval"] == trained["eval"]


def test_a_controller_runs_on_other_demand_but_not_on_other_lights(cli, own_case, tmp_path):
    trained = cli("run", case("baseline"), *QUICK, "--out", "out", "--json").json
    add_options(own_case, scale=2)
    doubled = cli("evaluate", "out", "--scenario", own_case, "--duration", 300, "--json").json
    assert doubled["eval"][0]["vehicles"] == pytest.approx(2 * trained["eval"][0]["vehicles"], abs=6)
    assert "other lights" in cli("evaluate", "out", "--scenario", "single").refusal
    edit(tmp_path / "out" / "run.json", '"format_version": 1', '"format_version": 2')
    assert "needs a newer traffic-morl" in cli("evaluate", "out").refusal


@pytest.mark.parametrize("arguments", [("run", "single"), ("inspect", "single")], ids=lambda words: words[0])
def test_a_folder_that_holds_files_is_never_overwritten(cli, tmp_path, arguments):
    precious = tmp_path / "out" / "run.json"
    precious.parent.mkdir()
    precious.write_text("a week of training")
    assert "already holds files" in cli(*arguments, "--out", "out").refusal
    assert [path.read_text() for path in precious.parent.iterdir()] == ["a week of training"]


def test_runs_without_out_get_a_folder_each(cli, monkeypatch):
    monkeypatch.setattr("traffic_morl.storage.time.strftime", lambda *_: "the-same-second")
    arguments = "run", "single", "--controller", "fixed", "--duration", 10, "--eval-episodes", 1, "--json"
    assert cli(*arguments).json["folder"] != cli(*arguments).json["folder"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("run singel", "did you mean 'single'"),
        ("run resco/colonge8", "did you mean 'resco/cologne8'"),
        ("run case/rn.sumocfg", "did you mean 'run.sumocfg'"),
        ("run case/net.net.xml", "give a .toml or a .sumocfg"),
        ("rnu single", "'run'"),
        ("run single --episode 1", "--episodes"),
        ("run single --controller delay-onyl", "did you mean 'delay-only'"),
        ("run single --set signals.yelow=4", "did you mean 'signals.yellow'"),
        ("run single --set sumo.time-to-telport=4", "did you mean 'time-to-teleport'"),
        ("run single --set signals.lights=c", "did you mean 'C'"),
        ("run single --set signals.yellow", "KEY=VALUE"),
        ("run single --set signals.yellow=nan", "signals.yellow = nan"),
        ("run single --set signals.yellow=3,5", "signals.yellow = [3, 5]"),
        ("run single --set signals.decision_interval=0", "greater than or equal to 0.1"),
        ("run single --set sumo.step-length=0", "between 0.01 s and 10 s"),
        ("run single --set sumo.mesosim=true", "mesosim"),
        ("run single --episodes 1000000000", "less than or equal to 100000"),
        ("run single --duration -5", "duration = -5"),
        ("run single --seed -1", "--seed"),
        ("evaluate nowhere", "run.json"),
    ],
)
def test_a_wrong_word_gets_one_line(cli, own_case, tmp_path, arguments, message):
    assert message in cli(*arguments.split()).refusal
    assert not (tmp_path / "runs").exists()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "needs one of the keys"),
        (b'base = "single"\nepisods = 3', "did you mean 'episodes'"),
        (b'base = "own.toml"', "its own base"),
        ('base =\xa0"single"'.encode(), r"line 1, column 7): 'base =\xa0"),
        ('base = "single"'.encode("utf-16"), "save it as UTF-8"),
    ],
)
def test_a_wrong_scenario_file_gets_one_line(cli, tmp_path, content, message):
    (tmp_path / "own.toml").write_bytes(content)
    assert message in cli("run", "own.toml").refusal


@pytest.mark.parametrize(
    ("late", "message"),
    [
        ('<vehicle id="x" depart="590"><route edges="W_C nowhere"/></vehicle>', "edge 'nowhere'"),
        (
            '<vehicle id="x" depart="590"><route edges="W_C N_C"/></vehicle>',
            "No connection between edge 'W_C'",
        ),
        ('<trip id="x" depart="599" from="C_E" to="W_C"/>', "'x' has no valid route"),
        ('<trip id="x" depart="590" type="lorry" from="W_C" to="C_E"/>', "type 'lorry'"),
        ('<flow id="x" begin="550" end="590" probability="0.01" from="C_E" to="W_C"/>', "has no valid route"),
        ('<person id="x" depart="590"><walk from="C_E" to="nowhere"/></person>', "edge 'nowhere'"),
        ('<flow id="x" number="1000000000" from="W_C" to="C_E"/>', "the limit is 5,000,000"),
    ],
)
def test_bad_demand_late_in_the_episode_is_refused_before_training(cli, own_case, tmp_path, late, message):
    add_demand(own_case, late)
    assert message in cli("run", own_case).refusal
    assert not (tmp_path / "runs").exists()


@pytest.mark.parametrize("name", ["run.sumocfg", "net.net.xml", "demand.rou.xml"])
def test_an_entity_bomb_is_refused(cli, own_case, name):
    own_case.with_name(name).write_text(BOMB)
    assert f"{name} is not valid XML" in cli("run", own_case).refusal


def test_when_sumo_gives_up_mid_run_the_cause_is_told_and_finished_episodes_are_kept(cli, own_case, tmp_path):
    # By chance a vehicle is bound for a closed road, so that some episodes end well and then one does not.
    closing = '<interval begin="0" end="600"><closingReroute id="C_W" disallow="all"/></interval>'
    add_file(own_case, f'<rerouter id="works" edges="C_N">{closing}</rerouter>')
    demand = (
        '<routes><flow id="unlucky" from="E_C" to="C_W" begin="5" end="60" probability="0.003"/></routes>'
    )
    own_case.with_name("demand.rou.xml").write_text(demand)
    before = psutil.Process().children()
    status, _, stderr = cli("run", own_case, "--episodes", 100, "--duration", 60, "--out", "out")
    finished = json.loads((tmp_path / "out" / "run.json").read_text())["train"]
    assert (status, stderr) == (1, "error: SUMO: Vehicle 'unlucky.0' has no valid route.\n")
    assert len(csv_rows(tmp_path / "out")) == len(finished) > 0
    assert psutil.Process().children() == before


def test_inspect_tells_the_plans_own_times_and_draws(cli, tmp_path):
    light = cli("inspect", case("allred_protected_left"), "--json").json["lights"]["C"]
    assert (light["controlled"], light["actions"], len(light["changes"])) == (True, 4, 12)
    assert {(approach["yellow_s"], approach["red_s"]) for approach in light["approaches"]} == {(4, 2)}
    assert list(tmp_path.iterdir()) == []
    table = cli("inspect", case("rail"), "--out", "out").stdout
    assert "Agents control 1 of 3 lights" in table and table.count("rail signal or a level crossing") == 2
    assert {path.name for path in (tmp_path / "out").iterdir()} == {"network.png", "light-1.png"}


def test_a_name_that_the_terminal_cannot_show_stops_nothing(own_case, tmp_path):
    edit(own_case.with_name("net.net.xml"), 'programID="0"', 'programID="été"')
    done = command("inspect", own_case, "--out", tmp_path / "out", PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stdout.splitlines()[0]) == (0, r"Light 1: C (program \xe9t\xe9)")


def test_list_names_the_scenarios_and_the_controllers(cli):
    names = cli("list", "--json").json
    assert names["scenarios"].keys() >= {"single", "grid2x2", "corridor", "grid4x4", "resco/ingolstadt21"}
    assert names["controllers"].keys() >= {"aos", "linear", "fixed"}
    assert all(name in cli("list").stdout for name in ("resco/cologne8", "max-pressure"))


@pytest.mark.parametrize("word", ["--help", "list"])
def test_the_quick_commands_import_nothing_slow(word):
    done = command(word, PYTHONPROFILEIMPORTTIME="1")
    imported = {line.rpartition(" ")[2] for line in done.stderr.splitlines()}
    assert (done.returncode, "typer" in imported) == (0, True)
    assert not imported & {"rich", "numpy", "numba", "libsumo", "matplotlib"}


def test_set_reads_values_as_they_are_typed():
    typed = "a=4", "b = 0.5", "c=true", "d=delay,stops", "e=my file.xml", 'f=["1", "2"]', "g=0:10:00"
    values = 4, 0.5, True, ["delay", "stops"], "my file.xml", ["1", "2"], "0:10:00"
    assert parse_assignments(typed) == dict(zip("abcdefg", values, strict=True))
    assert parse_assignments(["signals.lights=1_2, 3.10"]) == {"signals.lights": ["1_2", "3.10"]}
