"""`front`, `run` and `evaluate` on the small problems."""

import csv
import json
import shutil
import warnings

import mo_gymnasium
import numpy as np
import pytest
from uncompiled import build_uncompiled_agent

from traffic_morl.experiments import problems
from traffic_morl.experiments.fronts import known_answers
from traffic_morl.experiments.fronts.known_answers import KNOWN_ANSWERS
from traffic_morl.learning.names import LEARNING_CONTROLLERS
from traffic_morl.reporting import front_plots, validation_plots

SEA = "deep-sea-treasure"
# The shortest gridworld experiment that passes, with one controller to compile.
GRIDWORLD = ["--seeds=2", "--controllers=single,random-objective", "--set=noise_levels=[0]", "--jobs=1"]


def published_front(name, discount):
    with warnings.catch_warnings(action="ignore"):
        return np.array(sorted(map(tuple, mo_gymnasium.make(name).unwrapped.pareto_front(discount))))


@pytest.fixture
def no_plots(monkeypatch):
    monkeypatch.setattr(front_plots, "write_plots", lambda folder, front: None)
    monkeypatch.setattr(validation_plots, "write_plots", lambda results, folder: None)


@pytest.fixture
def uncompiled(monkeypatch):
    """For runs that end sooner than their compilation would."""
    monkeypatch.setattr(problems, "build_agent", build_uncompiled_agent)


def mean_return(episodes):
    return np.mean([[value for key, value in one.items() if key != "steps"] for one in episodes], axis=0)


def test_validate_all_finds_the_known_fronts(cli, no_plots):
    summary = cli("validate", "--all", "--json", *GRIDWORLD).json
    assert summary["passed"]
    pareto_q, lexicographic, linear, hull, *gradient_methods = summary["fronts"]
    treasures = published_front("deep-sea-treasure-concave-v0", 1).tolist()
    for found in pareto_q, lexicographic:
        assert (found["points"], found["hypervolume"]) == (treasures, 1155)
    assert (linear["points"], linear["hypervolume"]) == ([treasures[0], treasures[-1]], 762)
    assert len(hull["points"]) == 6
    assert [0.97 < found["hypervolume"] / 22092.6 < 1 for found in gradient_methods] == [True, True]


def test_validate_all_fails_on_a_wrong_front(cli, no_plots, monkeypatch):
    hull = KNOWN_ANSWERS[3]
    wrong = [hull._replace(points=np.add(hull.points, 1e-4)), hull._replace(points=None, least_hypervolume=1)]
    monkeypatch.setattr(known_answers, "KNOWN_ANSWERS", wrong)
    outcome = cli("validate", "--all", *GRIDWORLD)
    assert (outcome.status, outcome.stdout.count("FAIL  On resource-gathering")) == (1, 2)


def test_a_front_is_written_and_a_point_is_picked_after_learning(cli, tmp_path):
    found = cli("front", SEA, "--method=pareto-q", "--episodes=100", "--out=sea", "--json").json
    assert found["reference_point"] == [0, -25]
    volumes = [row["hypervolume"] for row in found["training"]]
    assert volumes == sorted(volumes)
    assert volumes[0] < volumes[-1] == 1155
    rows = list(csv.DictReader((tmp_path / "sea" / "points.csv").read_text().splitlines()))
    assert [[float(row["mean_treasure"]), float(row["mean_time"])] for row in rows] == found["points"]
    assert {path.name for path in (tmp_path / "sea").glob("*.png")} == {"front.png", "hypervolume.png"}

    for choice, expected in [
        (["--point=4"], [5, -7]),
        (["--weights=1,1"], [124, -19]),
        (["--weights=1,7"], [1, -1]),
        (["--limit=time>=-14"], [50, -14]),
        (["--limit=time > -14"], [24, -13]),
        (["--limit=treasure>10"], [16, -9]),
        (["--limit=treasure>1", "--limit=time>-10", "--weights=0,1"], [2, -3]),
    ]:
        assert mean_return(cli("evaluate", "sea", *choice, "--json").json["eval"]).tolist() == expected
    for choice, message in [
        ([], "pick a point"),
        (["--point=11"], "from 1 to 10"),
        (["--weights=1,2,3"], "must be 2 numbers"),
        (["--limit=time>0"], "the nearest has -1"),
        (["--limit=tme>0"], "did you mean 'time'"),
        (["--limit=time=3"], "NAME<NUMBER"),
        (["--point=1", "--gui"], "traffic only"),
    ]:
        assert message in cli("evaluate", "sea", *choice).refusal


@pytest.mark.parametrize(
    ("problem", "options", "tolerance"),
    [
        ("resource-gathering", ["--method=convex-hull"], 0.04),
        ("lqg", ["--method=radial", "--points=3"], 4),
        (SEA, ["--method=lexicographic", "--thresholds=10", "--thresholds=30"], 0),
    ],
)
def test_a_saved_controller_earns_what_its_point_says(cli, no_plots, problem, options, tolerance):
    found = cli("front", problem, *options, "--out=found", "--json").json
    episodes = cli("evaluate", "found", "--point=2", "--seed=7", "--eval-episodes=300", "--json").json["eval"]
    assert mean_return(episodes) == pytest.approx(found["points"][1], abs=tolerance)


def test_a_front_resumes_on_workers_and_can_take_another_reference(cli, no_plots, tmp_path):
    command = ["front", "lqg", "--method=radial", "--points=3", "--episodes=500", "--out=lqg", "--json"]
    first = cli(*command).json
    kept, lost = (tmp_path / "lqg" / "trials" / f"climb-{number}" for number in (1, 2))
    shutil.rmtree(lost)
    (kept / "mark").touch()
    again = cli(*command, "--jobs=1", "--reference=-400,-400").json
    assert (kept / "mark").exists()
    assert np.array(again["points"]) == pytest.approx(np.array(first["points"]))
    assert again["hypervolume"] > first["hypervolume"]
    assert "was begun with seed" in cli(*command, "--seed=1").refusal


@pytest.mark.parametrize(("name", "discount"), [("deep-sea-treasure-v0", 0.99), ("fruit-tree-v0", 1)])
def test_pareto_q_finds_the_fronts_that_mo_gymnasium_publishes(cli, no_plots, name, discount):
    options = ["--method=pareto-q", "--episodes=150", f"--set=agent.discount={discount}", "--json"]
    found = cli("front", f"mo-gymnasium/{name}", *options).json
    assert np.array(found["points"]) == pytest.approx(published_front(name, discount), abs=1e-5)


@pytest.mark.parametrize(
    ("name", "values"),
    [("breakable-bottles-v0", "table"), ("mo-mountaincar-v0", "tiles"), ("fishwood-v0", "table")],
)
def test_an_agent_runs_on_other_kinds_of_observation(cli, uncompiled, tmp_path, name, values):
    options = ["--episodes=2", "--eval-episodes=2", "--json"]
    ran = cli("run", f"mo-gymnasium/{name}", *options, "--out=ran").json
    assert json.loads((tmp_path / "ran" / "run.json").read_text())["settings"]["agent"]["values"] == values
    assert cli("evaluate", "ran", "--json").json["eval"] == ran["eval"]


@pytest.mark.parametrize("name", sorted(LEARNING_CONTROLLERS.keys() - {"omniscient"}))
def test_every_rule_runs_on_a_problem_and_is_saved(cli, uncompiled, name):
    options = ["--episodes=8", "--eval-episodes=2", "--json"]
    ran = cli("run", "resource-gathering", "--controller", name, *options, "--out=ran").json
    assert cli("evaluate", "ran", "--json").json["eval"] == ran["eval"]


def test_steering_mixes_the_two_ends_of_deep_sea_treasure(cli, uncompiled):
    episodes = cli("run", SEA, "--controller=steering", "--set=agent.target=62.5,-10", "--json").json["eval"]
    assert mean_return(episodes).tolist() == [62.5, -10]
    assert {episode["reward_treasure"] for episode in episodes} == {1, 124}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("front lqg --method=linear", "needs discrete actions"),
        ("front lqg --method=convex-hull", "needs a model"),
        ("front lqg --method=pareto-q", "needs discrete states"),
        ("front lqg --method=radial --episodes=3", "50 episodes or more"),
        ("front resource-gathering --method=pareto-q", "without chance"),
        ("front resource-gathering --method=convex-hull --set=agent.discount=1", "below 1"),
        (f"front {SEA} --method=radial", "none for deep-sea-treasure"),
        ("front corridor --method=pareto-q", "traffic has too many"),
        ("front corridor --method=convex-hull", "traffic has too many"),
        ("front single --objectives=delay,bus-delay", "no vehicle type of class bus"),
        ("front single --objectives=delay,pedestrian-wait", "no pedestrians"),
        ("front corridor --eval-episodes=1", "2 or more"),
        ("front corridor --objectives=delay,buses", "unknown objective 'buses'"),
        ("front corridor --reference=1,2,3", "--reference must be 2 numbers"),
        (f"front {SEA} --method=pareto", "did you mean 'pareto-q'"),
        (f"front {SEA} --weights=1,2,3", "weights must be 2 numbers"),
        (f"front {SEA} --weights=1,-2", "greater than or equal to 0"),
        (f"front {SEA} --set=agent.weights=1,2", "use --weights"),
        (f"front {SEA} --method=lexicographic --thresholds=1,2", "1, not 2"),
        (f"front {SEA} --thresholds=1", "linear takes no --thresholds"),
        (f"front {SEA} --reference=0", "--reference must be 2 numbers"),
        (f"front {SEA} --reference=0,nan", "--reference takes numbers"),
        (f"front {SEA} --objectives=delay,stops", "for traffic"),
        (f"front {SEA} --episodes=0", "at least one"),
        ("front resource-gathering --points=2", "at least 3"),
        ("front mo-gymnasium/fruit-tree", "did you mean 'mo-gymnasium/fruit-tree-v0'"),
        ("run mo-gymnasium/mo-mountaincarcontinuous-v0", "needs discrete actions"),
        (f"run {SEA} --controller=actuated", "traffic only"),
        (f"run {SEA} --set=agent.mentor=actuated", "traffic only"),
        ("run single --set=agent.mentor=aos", "must be one of"),
        ("run single --controller=linear --set=agent.mentor=fixed --set=agent.weights=1,1", "must be 3"),
    ],
)
def test_bad_input_is_refused_before_any_work(cli, tmp_path, arguments, message):
    assert message in cli(*arguments.split()).refusal
    assert not any(tmp_path.iterdir())
