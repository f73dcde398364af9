import csv
import json
import re
import shutil
import subprocess
import sys
import time
from html.parser import HTMLParser
from pathlib import Path
from statistics import fmean
from xml.etree import ElementTree

import pytest

from traffic_morl.experiments import comparison
from traffic_morl.experiments.runs import load_trial, versions
from traffic_morl.experiments.scenarios import load_scenario
from traffic_morl.experiments.sweeps import conditions
from traffic_morl.experiments.trial import Trial
from traffic_morl.experiments.workers import Workers

CASES = Path(__file__).parent.parent / "cases"
SMALL = ["--episodes", "1", "--eval-episodes", "2", "--duration", "200"]
STUDY = ["grid2x2", "--controllers", "aos,max-pressure,fixed", "--seeds", "3", "--sumo-output", *SMALL]
STUDY += ["--set=baselines.horizon=8,2", "--set=baselines.hold=1.5,8"]


def command(*arguments):
    return [sys.executable, "-m", "traffic_morl", "compare", "--json", *map(str, arguments)]


def rows(path):
    with path.open() as table:
        return list(csv.DictReader(table))


@pytest.fixture
def compare(cli):
    """The exit status, the JSON document if there is one, and standard error."""

    def run(*arguments):
        status, out, err = cli("compare", "--json", *arguments)
        return status, out and json.loads(out), err

    return run


@pytest.fixture
def home(tmp_path, monkeypatch):
    """The working folder, with a user's network and demand in it."""
    monkeypatch.chdir(tmp_path)
    return shutil.copytree(CASES / "baseline", tmp_path, dirs_exist_ok=True)


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    out = tmp_path_factory.mktemp("study")
    return out, json.loads(subprocess.check_output(command(*STUDY, "--jobs", 1, "--out", out)))


def test_controllers_meet_the_same_demand_and_the_figures_are_sumos(study):
    out, document = study
    seeds = [[one["sumo_seed"] for one in own["eval"]] for own in document["controllers"].values()]
    assert seeds[0] == seeds[1] == seeds[2]
    assert len(set(seeds[0])) == 6
    for name, own in document["controllers"].items():
        records = [ElementTree.parse(path) for path in out.glob(f"trials/{name}/seed-*/sumo/*/tripinfo.xml")]
        delays = [
            fmean(
                float(trip.get("timeLoss")) + float(trip.get("departDelay"))
                for trip in trips.iter("tripinfo")
            )
            for trips in records
        ]
        assert own["delay_s"] == pytest.approx(fmean(delays))
        assert own["delay_ci95"][0] < own["delay_s"] < own["delay_ci95"][1]


def test_a_trial_is_a_run_folder_and_recording_changes_no_figure(study):
    out, _ = study
    stored = json.loads((out / "trials/aos/seed-0/run.json").read_text())
    assert list(load_trial(out / "trials/aos/seed-0").evaluate()) == stored["eval"]
    plain = Trial(load_scenario("grid2x2", {"episodes": 1, "duration": 200}), "aos", 0)
    assert list(plain.train()) == stored["train"]


def test_the_report_has_every_part_and_needs_no_other_file(study):
    out, document = study
    page = (out / "report.html").read_text()
    assert len(list(out.glob("figures/*.png"))) == page.count('src="data:image/png') == 5
    assert not re.search(r'(src|href)="(?!data:)|https?://', page)
    assert f"{document['controllers']['aos']['delay_s']:.1f} s per vehicle" in page
    clips = json.loads(re.search(r'type="application/json">(.*?)</script>', page)[1])["clips"]
    assert [clip["name"] for clip in clips] == ["aos", "fixed", "max-pressure"]
    assert all([frame["time"] for frame in clip["frames"]] == [*range(40, 160)] for clip in clips)


def test_the_settings_reported_are_those_that_were_evaluated(study):
    out, document = study
    folders = [out / f"trials/max-pressure/seed-{seed}" for seed in range(3)]
    stored = [load_trial(folder).scenario.baselines for folder in folders]
    used = [{"horizon": horizon, "hold": hold} for [horizon], [hold] in ((s.horizon, s.hold) for s in stored)]
    assert document["controllers"]["max-pressure"]["chosen_settings"] == used
    searches = [json.loads((folder / "run.json").read_text())["search"] for folder in folders]
    finalists = [sum("dropped" not in candidate for candidate in search) for search in searches]
    assert 1 <= min(finalists) <= max(finalists) <= 3
    assert document["controllers"]["max-pressure"]["cost_episodes"] == pytest.approx(4 + 2 * fmean(finalists))
    told = "horizon {horizon:g}, hold {hold:g}".format(**used[0])
    assert f"{told} ({used.count(used[0])} of 3 seeds)" in (out / "report.html").read_text()


def test_the_delay_at_a_light_is_a_part_of_the_trips(study):
    """Every trip on this grid passes two lights or so, and loses little time away from them."""
    out, document = study
    for name, own in document["controllers"].items():
        delays = [float(row["delay_s"]) for row in rows(out / "lights.csv") if row["controller"] == name]
        assert len(delays) == 4
        assert own["delay_s"] / 3 < fmean(delays) < own["delay_s"]


def test_two_workers_killed_and_resumed_give_the_same_figures(study, compare, tmp_path):
    arguments = *STUDY, "--jobs", 2, "--out", tmp_path
    with subprocess.Popen(command(*arguments), stderr=subprocess.DEVNULL) as first:
        while len(list(tmp_path.glob("trials/*/seed-*"))) < 2 and first.poll() is None:
            time.sleep(0.005)
        first.kill()
    status, document, notes = compare(*arguments)
    assert status == 0
    assert re.match(r"[1-7] of 9 trials to run", notes)
    assert document["controllers"] == study[1]["controllers"]


def test_dask_gives_the_same_figures(study, compare, scheduler, tmp_path):
    _, document, _ = compare(*STUDY, "--scheduler", scheduler, "--out", tmp_path)
    assert document["controllers"] == study[1]["controllers"]


def test_a_users_files_travel_to_dask_and_a_change_to_any_is_refused(compare, scheduler, home):
    (home / "outer.xml").write_text(f'<routes><include href="{home / "demand.rou.xml"}"/></routes>')
    (home / "city.toml").write_text('sumocfg = "run.sumocfg"\ndemand = "outer.xml"')
    # The rule runs only on workers, and makes sure that the user's folder is not the one in use.
    (home / "rule.py").write_text(
        f"import os\ndef first(q):\n    assert not os.path.abspath(__file__).startswith({str(home)!r})\n"
        "    return q[0]\n"
    )
    arguments = "city.toml", "--controllers", "rule.py:first,fixed", "--seeds", 1, *SMALL, "--out", "out"
    status, document, notes = compare(*arguments, "--scheduler", scheduler)
    assert status == 0, notes
    assert next(load_trial("out/trials/fixed/seed-0").evaluate()).items() <= (
        document["controllers"]["fixed"]["eval"][0].items()
    )
    assert "episodes = 1, not 2" in compare(*arguments, "--episodes", 2)[2]
    for name in "demand.rou.xml", "rule.py":
        before = (home / name).read_text()
        (home / name).write_text(before + "\n")
        status, _, notes = compare(*arguments)
        assert (status, notes.split()[1]) == (2, name)
        (home / name).write_text(before)


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, data):
        self.text += data


def test_a_crash_is_reported_a_sweep_is_run_and_names_stay_text(compare, home):
    light = ElementTree.parse("net.net.xml").find("tlLogic").get("id")
    network = re.sub(
        f'(tlLogic id|tl)="{light}"',
        r'\1="=1+1&lt;/script&gt;&lt;script&gt;$^$"',
        Path("net.net.xml").read_text(),
    )
    Path("net.net.xml").write_text(network)
    Path("city.toml").write_text(
        'name = "=1+1<script>"\nsumocfg = "run.sumocfg"\n[sweep]\nsumo.scale = [0.5, 2]'
    )
    Path("rule.py").write_text("import os\ndef crash(q):\n    print('not JSON')\n    os._exit(3)\n")

    status, document, notes = compare(
        "city.toml", "--controllers", "rule.py:crash,aos", "--seeds", 1, "--jobs", 1, *SMALL
    )
    assert status == 1
    assert "condition-2/own-rule-1/seed-0 failed: its worker process died (exit status 3)" in notes
    light, heavy = (document["controllers"][f"aos [sumo.scale={scale}]"]["eval"][0] for scale in (0.5, 2))
    assert heavy["vehicles"] > 3 * light["vehicles"]

    out = Path(document["folder"])
    page = Page((out / "report.html").read_text())
    assert page.tags.count("script") == 2
    for text in "on =1+1<script>", "Light =1+1</script><script>$^$", "exit status 3":
        assert text in page.text
    assert {row["scenario"] for row in rows(out / "episodes.csv")} == {"'=1+1<script>"}
    assert {row["light"] for row in rows(out / "lights.csv")} == {"'=1+1</script><script>$^$"}


def test_a_sweep_over_tables_changes_one_thing_at_a_time():
    swept = conditions(load_scenario("single", {"sweep.signals": [{}, {"yellow": 4}, {"min_green": 9}]}))
    assert {label: (one.signals.yellow, one.signals.min_green) for label, one in swept.items()} == {
        "signals unchanged": (None, None),
        "signals.yellow=4": (4, None),
        "signals.min_green=9": (None, 9),
    }


def test_a_worker_with_another_sumo_runs_no_trial(monkeypatch):
    with monkeypatch.context() as users_machine:
        users_machine.setattr(comparison, "versions", lambda: versions() | {"libsumo": "1.9"})
        jobs = comparison.Comparison(load_scenario("single"), ["fixed"], range(1), False).jobs
    [(_, failure)] = Workers(0).run(jobs)
    assert failure.reason == f"its worker has libsumo {versions()['libsumo']}, not 1.9"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--controllers", "aos,max-presure"], "did you mean 'max-pressure'"),
        (["--controllers", "aos,aos"], "each once"),
        (["--controllers", "fixed,omniscient"], "only in the gridworld"),
        (["--set", "agent.weights=1,2,3"], "one per objective"),
        (["--set", "sweep.sensors.noice=1,2"], "did you mean 'sensors.noise'"),
        (["--set", "sweep.sensors.noise=1,-2"], "sensors.noise = -2"),
        (["--set", "sweep.episodes=1,2", "--episodes", 3], "episodes is swept"),
        (["--set", f"sweep.episodes={[*range(100)]}"], "limit is 64"),
        (["--scheduler", "nonsense://127.0.0.1"], "cannot reach a Dask scheduler"),
    ],
)
def test_bad_input_is_refused_before_any_training(compare, tmp_path, arguments, message):
    status, document, notes = compare("single", "--duration", 60, "--out", tmp_path, *arguments)
    assert (status, document) == (2, "")
    assert message in notes.splitlines()[-1]
    assert not (tmp_path / "trials").exists()
