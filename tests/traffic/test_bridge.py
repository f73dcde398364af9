"""The bridge against the real sumo-rl package, and the examples for users of other tools."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
import sumo
from sumo_truth import CASES, at_random, entering_close_to_the_light, plain_sumo, trip_delays

from traffic_morl import from_sumo_rl, parallel_env
from traffic_morl.errors import InputError

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture
def sumo_rl(monkeypatch):
    monkeypatch.setenv("SUMO_HOME", sumo.SUMO_HOME)
    import sumo_rl

    return sumo_rl


@pytest.mark.parametrize("single_agent", [False, True])
def test_the_rewards_add_up_and_the_observations_stay_sumo_rls(sumo_rl, single_agent, tmp_path):
    theirs = sumo_rl.SumoEnvironment(
        net_file=str(CASES / "short_lane" / "net.net.xml"),
        route_file=str(CASES / "short_lane" / "demand.rou.xml"),
        num_seconds=620,
        single_agent=single_agent,
        additional_sumo_cmd=f"--tripinfo-output {tmp_path / 'trips.xml'}",
    )
    env, total = from_sumo_rl(theirs), 0
    choose = at_random(env)
    _, infos = env.reset(seed=1)
    while env.agents:
        stage = choose("C")
        is_allowed = infos["C"]["action_mask"][stage]
        observations, rewards, _, _, infos = env.step({"C": stage})
        total += rewards["C"]
        signal = theirs.traffic_signals["C"]
        assert (signal.green_phase == stage) == is_allowed
        shown = theirs.sumo.trafficlight.getRedYellowGreenState("C")
        assert shown == signal.green_phases[signal.green_phase].state
        assert observations["C"].tolist() == signal.compute_observation().tolist()
    env.close()
    delays = trip_delays(tmp_path / "trips.xml")
    assert total.tolist() == [pytest.approx(-sum(delays), rel=0.05), len(delays)]


def test_anything_else_is_refused():
    with pytest.raises(InputError, match="not a TrafficEnv"):
        from_sumo_rl(parallel_env("single"))
    with pytest.raises(InputError, match="not signals"):
        from_sumo_rl(None, {"signals.yellow": 4})


def figures_printed(example, pattern):
    done = subprocess.run([sys.executable, EXAMPLES / example], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return [float(figure) for figure in re.findall(pattern, done.stdout)]


def test_aos_learns_on_a_users_own_observation_class():
    first, *_, last = figures_printed("sumo_rl_bridge.py", r"(\d+) vehicle-seconds lost")
    assert last < first


def test_an_outside_learner_beats_its_random_start():
    first, *later = figures_printed("outside_learner.py", r"([\d.]+) s of delay")
    assert max(later[-3:]) < first


def test_a_red_deletes_no_vehicle_that_enters_fast(sumo_rl, own_case, tmp_path):
    entering_close_to_the_light(own_case)
    theirs = sumo_rl.SumoEnvironment(
        net_file=str(own_case.with_name("net.net.xml")),
        route_file=str(own_case.with_name("demand.rou.xml")),
        num_seconds=600,
        additional_sumo_cmd=f"--tripinfo-output {tmp_path / 'trips.xml'} --tripinfo-output.write-undeparted",
    )
    env = from_sumo_rl(theirs)
    choose = at_random(env)
    env.reset(seed=1)
    while env.agents:
        env.step({"C": choose("C")})
    env.close()
    assert len(trip_delays(tmp_path / "trips.xml")) == plain_sumo(own_case, 1, tmp_path)[0]
