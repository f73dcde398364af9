"""The environment as its users hold it: the API, seeds, scores and what it leaves behind."""

import gc
import os
import pickle
import tempfile
from pathlib import Path
from statistics import fmean

import numpy as np
import psutil
import pytest
from pettingzoo.test import parallel_api_test, parallel_seed_test
from signal_rules import runs
from sumo_truth import (
    add_file,
    add_options,
    at_random,
    case,
    elements,
    plain_sumo,
    planned_states,
    play,
    program,
    recorded_states,
    trip_delays,
)

from traffic_morl import ScalarReward, parallel_env
from traffic_morl.errors import InputError, RunError
from traffic_morl.experiments.scenarios import BUNDLED, load_scenario
from traffic_morl.experiments.trial import Trial

SHORT = {"duration": 120}


def children():
    return {child.pid for child in psutil.Process().children()}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("scenario", "view"), [("resco/cologne8", "features"), ("corridor", "queues")])
def test_pettingzoo_accepts_it(scenario, view):
    env = parallel_env(scenario, SHORT, view=view)
    parallel_api_test(env)
    env.close()
    parallel_seed_test(lambda: parallel_env(scenario, SHORT, view=view))


def test_a_pickled_copy_plays_the_same_episode():
    """Vector wrappers and process pools copy an environment so."""
    env = parallel_env("single", SHORT)
    copy = pickle.loads(pickle.dumps(env))
    for one in env, copy:
        play(one, at_random(one))
    assert copy.figures == env.figures
    assert env.figures["vehicles"] > 0


@pytest.mark.parametrize("view", ["features", "queues"])
def test_everything_stays_within_its_space(view):
    env = parallel_env("resco/cologne3", {"duration": 300}, view=view)
    choose = at_random(env)
    env.reset(seed=1)
    while env.agents:
        observations, rewards, terminated, truncated, infos = env.step(
            {one: choose(one) for one in env.agents}
        )
        for light in env.possible_agents:
            assert observations[light] in env.observation_space(light)
            assert rewards[light] in env.reward_space(light)
            assert infos[light]["action_mask"].shape == (env.action_space(light).n,)
            assert infos[light]["action_mask"].any()
    assert all(truncated.values()) and not any(terminated.values())


def test_a_stage_is_granted_exactly_when_the_mask_allows_it():
    env = parallel_env(case("allred_protected_left"), {"signals.max_wait": 60})
    choose, outcomes = at_random(env), set()
    _, infos = env.reset(seed=1)
    while env.agents:
        stage = choose("C")
        is_allowed = bool(infos["C"]["action_mask"][stage])
        *_, infos = env.step({"C": stage})
        outcomes.add((is_allowed, env.signals.stage.item(0) == stage))
    assert outcomes == {(True, True), (False, False)}


def test_a_second_live_env_gives_the_same_steps_as_the_first():
    before = children()
    envs = [parallel_env("corridor", SHORT) for _ in range(2)]
    np.testing.assert_equal(*(env.reset(seed=3) for env in envs))
    assert len(children() - before) == 1
    choose = at_random(envs[0])
    while envs[0].agents:
        actions = {light: choose(light) for light in envs[0].agents}
        np.testing.assert_equal(*(env.step(actions) for env in envs))
    assert envs[0].figures == envs[1].figures
    assert envs[0].figures["arrived"] > 0
    assert children() == before


def test_a_killed_sumo_is_reported_and_the_env_can_go_on():
    first, second = (parallel_env(case("baseline"), SHORT) for _ in range(2))
    before = children()
    first.reset(seed=1)
    second.reset(seed=1)
    (child,) = children() - before
    psutil.Process(child).kill()
    with pytest.raises(RunError, match="SUMO: its process ended with status -9"):
        second.step({})
    assert children() == before
    first.close()
    play(second, at_random(second))
    assert second.figures["arrived"] > 0


def test_misuse_is_named():
    env = parallel_env(case("baseline"))
    with pytest.raises(InputError, match="call reset"):
        env.step({"C": 0})
    env.reset()
    with pytest.raises(InputError, match="stages 0 to 1, not 2"):
        env.step({"C": 2})
    with pytest.raises(InputError, match="unknown light 'c'; did you mean 'C'"):
        env.step({"c": 1})
    env.close()
    with pytest.raises(InputError, match="2 numbers"):
        ScalarReward(env, [1, 2, 3])


def test_delay_is_that_of_sumos_trip_file_and_counts_those_who_never_got_in(own_case, tmp_path):
    add_options(own_case, scale=8, max_depart_delay=5)
    env = parallel_env(own_case)
    trips = play(env, at_random(env), folder=tmp_path) / "tripinfo.xml"
    assert sum(trip.get("depart") == "-1" for trip in elements(trips, "tripinfo")) > 100
    assert env.figures["vehicles"] == plain_sumo(own_case, 1, tmp_path, "--max-depart-delay", -1)[0]
    assert env.figures["delay_s"] == pytest.approx(fmean(trip_delays(trips)))
    assert "max-depart-delay is ignored" in " ".join(env.network.notes())


# Not cologne1, on which libsumo does not repeat itself exactly; see docs/results.md.
@pytest.mark.parametrize("name", ["resco/cologne8", "corridor"])
def test_fixed_equals_plain_sumo(name, tmp_path):
    scenario = load_scenario(name, {"duration": 900})
    trial = Trial(scenario, "fixed")
    episode, options = trial.play(7), [f"--{option}={value}" for option, value in scenario.sumo.items()]
    truth = plain_sumo(scenario.sumocfg, 7, tmp_path, "--end", trial.env.network.config.end, *options)
    assert (episode["vehicles"], episode["delay_s"]) == pytest.approx(truth)


def test_holding_every_light_red_scores_worst(own_case):
    others = [Trial(load_scenario(own_case), name).play(1) for name in ("fixed", "random")]
    stubborn = parallel_env(own_case, {"signals.max_wait": 3600})
    play(stubborn, lambda light: 0)
    links = len(planned_states(own_case.with_name("net.net.xml"), "C")[0][0])
    add_file(own_case, program([("r" * links, 600)]))
    red = Trial(load_scenario(own_case), "fixed").play(1)
    for other in *others, stubborn.figures:
        assert red["vehicles"] == other["vehicles"]
        assert red["delay_s"] > other["delay_s"]
        assert red["throughput_veh_h"] < other["throughput_veh_h"]


def decisions(controller, scale=None, prior=False):
    settings = {"duration": 400, "episodes": 2, "eval_episodes": 1, "rewards.scale": scale or {}}
    trial, stages = Trial(load_scenario("single", settings | {"agent.prior": prior}), controller), []
    trial.watch = lambda: stages.append(trial.env.signals.stage.item(0))
    list(trial.train())
    list(trial.evaluate())
    return stages


@pytest.mark.parametrize("objective", ["delay", "throughput"])
@pytest.mark.parametrize("prior", [True, False])
def test_multiplying_an_objective_by_1024_changes_no_aos_decision(objective, prior):
    assert decisions("aos", {objective: 1024}, prior) == decisions("aos", prior=prior)


def test_the_same_multiplication_does_change_a_weighted_sum():
    assert decisions("linear", {"throughput": 1024}) != decisions("linear")


def test_lights_that_are_not_listed_keep_their_plan(tmp_path):
    env = parallel_env("corridor", {"signals.lights": "B", "duration": 300})
    record, network = play(env, at_random(env), folder=tmp_path), BUNDLED.parent / "networks" / "corridor"
    assert env.possible_agents == ["B"]
    for light in "ABC":
        shown = set(runs(recorded_states(record, light))[1:-1])
        assert (shown == set(planned_states(network / "network.net.xml", light))) == (light != "B")


def test_frames_need_no_display_and_show_the_traffic(monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    env = parallel_env(case("baseline"), render_mode="rgb_array")
    env.reset(seed=1)
    empty = env.render()
    for _ in range(30):
        env.step({"C": 0})
    busy = env.render()
    env.close()

    def blue(frame):
        return (frame[:, :, 2].astype(int) - frame[:, :, 0] > 100).sum()

    assert (busy.shape, busy.dtype) == ((800, 800, 3), np.uint8)
    assert blue(empty) == 0 < blue(busy)


def test_200_episodes_leave_no_memory_no_open_file_and_no_scratch_file(monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", os.fspath(tmp_path))
    trial, process = Trial(load_scenario(case("pedestrians"), {"duration": 60}), "aos"), psutil.Process()

    def held_after(seeds):
        for seed in seeds:
            trial.play(seed)
        gc.collect()
        return process.memory_info().rss, process.num_fds()

    (early, early_files), (late, late_files) = held_after(range(20)), held_after(range(20, 200))
    assert late - early < 2 * 2**20
    assert late_files <= early_files
    assert list(Path(tmp_path).iterdir()) == []
