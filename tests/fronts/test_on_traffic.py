"""Fronts, the single-policy rules and the mentor's reward, in SUMO."""

import json

import numpy as np
import pytest
from scipy import stats
from uncompiled import build_uncompiled_agent

from traffic_morl.experiments import controllers
from traffic_morl.experiments.gradient_trial import SOFTMAX, GradientTrial
from traffic_morl.experiments.mentor import watch
from traffic_morl.experiments.scenarios import load_scenario
from traffic_morl.experiments.trial import Trial
from traffic_morl.experiments.workers import Workers
from traffic_morl.learning.softmax import Choice, imitate, log_chances
from traffic_morl.traffic.sensors.features import CHANGES, VEHICLES

SHORT = ["--duration=300", "--episodes=1", "--eval-episodes=2"]


@pytest.fixture
def in_process(monkeypatch):
    """Neither workers nor compiled agents: each would take longer to start than these episodes last."""
    run = Workers.run
    monkeypatch.setattr(Workers, "run", lambda self, *arguments: run(Workers(0), *arguments))
    monkeypatch.setattr(controllers, "build_agent", build_uncompiled_agent)


@pytest.mark.slow
def test_pedestrians_gain_what_vehicles_give_up(cli, in_process, tmp_path):
    options = ["--objectives=delay,pedestrian-wait", "--duration=900", "--episodes=2", "--eval-episodes=3"]
    found = cli("front", "corridor", *options, "--points=3", "--out=found", "--json").json
    vehicles, walks = np.transpose(found["points"])
    assert (np.diff(vehicles) > 0).all()
    assert walks[-1] < 0.8 * walks[0]
    for point in found["details"]:
        assert point["dominates_fixed"] == (np.array(point["mean"]) < found["fixed"]["mean"]).all()
    assert any(point["dominates_fixed"] for point in found["details"])
    # The rectangles between the points and the reference, side by side.
    right, top = found["reference_point"]
    assert found["hypervolume"] == pytest.approx(np.diff([*vehicles, right]) @ (top - walks))

    chosen = found["details"][1]
    outcome = cli("evaluate", "found", f"--limit=pedestrian-wait<{walks[1] + 0.001}", "--json")
    figures = [[one["delay_s"], one["pedestrian_delay_s"]] for one in outcome.json["eval"]]
    interval = stats.t.interval(0.95, 2, np.mean(figures, axis=0), stats.sem(figures))
    assert np.array(interval) == pytest.approx(np.array([chosen["low"], chosen["high"]]))
    assert "interval crosses" in outcome.stderr
    run = json.loads((tmp_path / "found" / chosen["folder"] / "run.json").read_text())
    assert not {one["sumo_seed"] for one in run["train"]} & {one["sumo_seed"] for one in run["eval"]}


@pytest.mark.parametrize(
    ("method", "points"), [("chebyshev", 3), ("lexicographic", 3), ("radial", 2), ("pareto-following", 2)]
)
def test_the_other_methods_save_what_they_score(cli, in_process, method, points):
    options = ["--objectives=delay,co2", f"--method={method}", f"--points={points}", *SHORT]
    found = cli("front", "single", *options, "--out=found", "--json").json
    episodes = cli("evaluate", "found", "--point=1", "--json").json["eval"]
    figures = np.mean([[one["delay_s"], one["reward_co2"]] for one in episodes], axis=0)
    assert figures == pytest.approx(found["points"][0])


@pytest.mark.slow
def test_the_gradient_leads_a_random_policy_to_the_forecast():
    trial = GradientTrial(load_scenario("single"), SOFTMAX)
    trial.parameters[:] = 0
    samples = [trial.sample(sumo_seed)[1] for sumo_seed in range(8)]  # one episode's gradient is mostly noise
    step = np.mean([gradients.unit(gradients.directions[0]) for gradients in samples], axis=0)
    assert step[VEHICLES] > 0
    delays = []
    for sign in 1, 0, -1:
        trial.parameters[:] = sign * step
        delays.append(trial.sample(sumo_seed=99)[0]["delay_s"])
    assert delays[0] < delays[1] < delays[2]


@pytest.mark.parametrize("name", ["lp", "top-q", "w-learning", "lexicographic", "ahp", "steering", "voting"])
def test_each_rule_runs_a_light_with_three_objectives(cli, in_process, name):
    options = [f"--controller={name}", "--set=rewards.objectives=delay,stops,longest-wait", *SHORT]
    ran = cli("run", "single", *options, "--out=ran", "--json").json
    assert all(one["arrived"] > one["vehicles"] / 2 for one in ran["eval"])
    assert cli("evaluate", "ran", "--json").json["eval"] == ran["eval"]


def test_imitation_recovers_the_weights_behind_the_choices():
    rng, weights = np.random.default_rng(0), np.array([2, -0.01, 0])
    rows, allowed = rng.normal(size=(20_000, 3, 3)) * [1, 100, 1], np.array([1, 0, 1])
    actions = [rng.choice(3, p=chances) for chances in np.exp(log_chances(weights, rows, allowed))]
    found = imitate([Choice(own, allowed, action) for own, action in zip(rows, actions, strict=True)])
    assert found * [1, 100, 1] == pytest.approx([2, -1, 0], abs=0.1)


def test_a_program_in_sumo_is_watched_as_if_it_were_an_agent():
    trial = Trial(load_scenario("single", {"duration": 600, "agent.mentor": "fixed"}), "fixed")
    ((_, choices),) = watch(trial.env, {}, seed=0).items()
    stages = trial.env.network.lights[0].plan.stages
    changes = [action for rows, _, action in choices if rows[action, CHANGES]]
    assert len(changes) > 2 * len(stages)
    assert set(np.diff(changes) % len(stages)) == {1}  # in the plan's order, and each once


def test_the_reward_of_actuated_predicts_its_choices_better_than_its_rate_of_changes_does():
    teacher = Trial(load_scenario("single", {"duration": 1800, "agent.mentor": "actuated"}), "actuated")
    (seen,), (unseen,) = (watch(teacher.env, teacher.agents, seed).values() for seed in (0, 1))

    def likelihood(columns):
        weights = imitate([one._replace(rows=one.rows[:, columns]) for one in seen])
        return sum(
            log_chances(weights, rows[:, columns], allowed)[action] for rows, allowed, action in unseen
        )

    assert likelihood(slice(None)) > likelihood([CHANGES]) + np.log(1000)


def test_following_the_mentors_reward_makes_an_agent_choose_like_the_mentor(in_process):
    mentor = "max-pressure"

    def agreement(objective):
        settings = {"duration": 1800, "episodes": 2, "agent": {"mentor": mentor, "objective": objective}}
        pupil = Trial(load_scenario("single", settings), "single")
        list(pupil.train())
        pupil.freeze()
        (agent,) = pupil.agents.values()
        return np.mean([agent.act(rows, allowed) == action for rows, allowed, action in unseen])

    teacher = Trial(load_scenario("single", {"duration": 1800, "agent.mentor": mentor}), mentor)
    (unseen,) = watch(teacher.env, teacher.agents, seed=1).values()
    never_changing = np.mean([not rows[action, CHANGES] for rows, _, action in unseen])
    assert agreement(objective=2) > max(agreement(objective=0), never_changing + 0.03)
