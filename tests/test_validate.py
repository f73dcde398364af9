import csv
import json

import numpy as np
import pytest
from scipy import stats
from typer import Typer
from typer.testing import CliRunner

from traffic_morl.cli.validate import validate
from traffic_morl.errors import InputError
from traffic_morl.learning import controllers
from traffic_morl.learning.confidence import MeansTest
from traffic_morl.reporting import validation_plots
from traffic_morl.reporting.statistics import mean_interval
from traffic_morl.reporting.validation import Results, judge

# Each controller costs seconds to compile; these two share their code.
RIVALS = "single,random-objective"


@pytest.fixture
def no_plots(monkeypatch):
    monkeypatch.setattr(validation_plots, "write_plots", lambda results, folder: None)


def run(folder, *arguments):
    app = Typer()
    app.command()(validate)
    return CliRunner().invoke(app, ["--out", str(folder), *arguments], catch_exceptions=False)


def test_the_papers_claims_hold(tmp_path):
    names = f"{RIVALS},aos-ttest,aos-variance,aos-blend,omniscient"
    result = run(tmp_path, "--quick", "--json", "--controllers", names)
    summary = json.loads(result.stdout)
    assert (result.exit_code, summary["passed"]) == (0, True)
    assert [claim["verdict"] for claim in summary["claims"]] == ["pass"] * 4
    steps = {name: by_noise["10"] for name, by_noise in summary["steps_per_episode"].items()}
    assert steps["aos-blend"] < (min(steps["aos-ttest"], steps["aos-variance"]) + steps["omniscient"]) / 2
    rows = list(csv.DictReader((tmp_path / "steps.csv").read_text().splitlines()))
    assert float(rows[1]["mean"]) == steps["single"]
    assert len(list(tmp_path.glob("*.png"))) == 3
    maps = Results.read(tmp_path).arrays
    visited = maps["followed_aos-ttest"].sum(axis=2) > 100
    assert np.mean(maps["followed_aos-ttest"].argmin(axis=2)[visited] == maps["noisy"][visited]) > 0.9


def test_bootstrapping_from_the_rule_cures_the_loss_at_a_high_discount(tmp_path, no_plots):
    def steps(bootstrap):
        settings = [f"agent.bootstrap={bootstrap}", "agent.discount=0.9", "noise_levels=[20]"]
        options = ["--json", "--seeds", "3", "--controllers", "single,aos-variance"]
        result = run(tmp_path / bootstrap, *options, *(f"--set={setting}" for setting in settings))
        return {name: row["20"] for name, row in json.loads(result.stdout)["steps_per_episode"].items()}

    sick, cured = steps("own-best"), steps("rule")
    assert sick["aos-variance"] > sick["single"]
    assert cured["aos-variance"] < 0.8 * min(sick["single"], cured["single"])


def test_controllers_with_python_parts_run_too(tmp_path, no_plots):
    (tmp_path / "rule.py").write_text("def aligned(q):\n    return q[0] + 0.1 * q[1]\n")
    own = f"{tmp_path / 'rule.py'}:aligned"
    small = ["--seeds=2", "--episodes=30", "--set=gridworld.size=5", "--set=noise_levels=[1]", "--json"]
    result = run(tmp_path / "out", *small, "--controllers", f"linear,steering,{own}")
    steps = json.loads(result.stdout)["steps_per_episode"]
    assert steps[own] == steps["linear"]
    assert steps["steering"]["1"] < 30  # 8 at best, and over 100 for a random walk


def forgetful_test(all_actions, drawn, counts):
    """With room for one sample of an action, the t-test can tell nothing apart."""
    return MeansTest(all_actions, drawn[:, :1].copy(), counts)


def test_a_broken_confidence_test_fails(tmp_path, monkeypatch, no_plots):
    monkeypatch.setattr(controllers, "MeansTest", forgetful_test)
    result = run(tmp_path, "--quick", "--controllers", f"{RIVALS},aos-ttest")
    assert result.exit_code == 1
    assert "FAIL  AOS beats" in result.stdout
    assert "NOT TESTED  omniscient" in result.stdout


def test_workers_change_no_figure(tmp_path, no_plots):
    small = ["--quick", "--json", "--controllers", RIVALS, "--episodes", "5", "--jobs"]
    assert run(tmp_path / "one", *small, "1").stdout == run(tmp_path / "three", *small, "3").stdout


@pytest.mark.parametrize(
    ("means", "rescaled", "failing"),
    [
        ([[200, 400], [200, 300], [200, 250]], 0, []),
        ([[200, 301], [200, 300], [200, 250]], 0, [0]),
        ([[200, 400], [200, 300], [200, 350]], 0, [1]),
        ([[210, 400], [200, 300], [200, 250]], 0, [2]),
        ([[200, 400], [200, 300], [200, 250]], 1, [3]),
    ],
)
def test_each_claim_can_fail_alone(means, rescaled, failing):
    steps = np.array(means)[:, :, None, None] + np.arange(-2, 3)[:, None]
    arrays = {"steps": steps, "rescaled_steps": steps[:, -1, 0] + rescaled}
    claims = judge(Results(["single", "aos", "omniscient"], ["aos"], [0, 10], arrays))
    assert [i for i, claim in enumerate(claims) if claim.verdict != "pass"] == failing


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--controllers", "singel"], "did you mean 'single'"),
        (["--set", "agent.discont=0.9"], "did you mean 'agent.discount'"),
        (["--set", "gridworld.noise=3"], "noise_levels"),
        (["--set", "agent.weights=1,2,3"], "2 numbers"),
        (["--seeds", "1"], "runs"),
        (["--seeds", "10000", "--episodes", "100000"], "too many"),
    ],
)
def test_bad_input_is_refused_before_any_work(tmp_path, arguments, message):
    with pytest.raises(InputError, match=message):
        run(tmp_path / "out", *arguments)
    assert not (tmp_path / "out").exists()


def test_the_interval_agrees_with_scipy():
    samples = [3, 1, 4, 1, 5, 9]
    assert mean_interval(samples)[1:] == pytest.approx(stats.ttest_1samp(samples, 0).confidence_interval())
