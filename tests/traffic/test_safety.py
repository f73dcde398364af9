"""The states that SUMO itself records, on junctions that netconvert builds, against the plan's own."""

from itertools import combinations, cycle, pairwise

import pytest
import sumolib
from hypothesis import given, settings
from hypothesis import strategies as st
from junctions import LIGHT, Junction, build
from signal_rules import runs, violations
from sumo_truth import (
    at_random,
    case,
    crossing_links,
    elements,
    planned_states,
    play,
    recorded_states,
)

from traffic_morl import parallel_env
from traffic_morl.experiments.scenarios import load_scenario
from traffic_morl.experiments.trial import Trial
from traffic_morl.traffic.sensors.clearing import ClearingSensor

JUNCTIONS = st.builds(
    Junction,
    lanes=st.lists(st.integers(1, 3), min_size=3, max_size=5).map(tuple),
    speed=st.sampled_from([8, 14, 22]),
    left_hand=st.booleans(),
    crossings=st.booleans(),
    joined=st.booleans(),
    all_red=st.integers(0, 3),
    layout=st.sampled_from(["opposites", "incoming"]),
    program=st.sampled_from(["static", "actuated"]),
)


@settings(max_examples=20, derandomize=True, database=None, deadline=None)
@given(
    junction=JUNCTIONS,
    actions=st.lists(st.integers(0, 59), min_size=10, max_size=60),
    step=st.sampled_from([1, 0.4]),
    interval=st.sampled_from([1, 2, 5]),
)
def test_no_sequence_of_actions_breaks_a_rule(tmp_path_factory, junction, actions, step, interval):
    folder = tmp_path_factory.mktemp("junction")
    changes = {"sumo.step-length": step, "signals.decision_interval": interval, "signals.max_wait": 90}
    env = parallel_env(build(junction, folder), changes)
    requests = cycle(actions)
    record = play(env, lambda light: next(requests) % env.action_space(light).n, folder=folder)
    shown, network = runs(recorded_states(record, LIGHT)), folder / "net.xml"
    assert len(shown) > 3
    assert violations(planned_states(network, LIGHT), shown, crossing_links(network, LIGHT)) == []


@pytest.mark.parametrize("junction", [Junction((3, 2, 3, 2)), Junction((2, 2, 2), crossings=True)], ids=str)
def test_a_dual_ring_never_gives_priority_to_two_foes(junction, tmp_path):
    env = parallel_env(build(junction._replace(program="NEMA", speed=22), tmp_path))
    shown = runs(recorded_states(play(env, at_random(env), folder=tmp_path), LIGHT))
    node = sumolib.net.readNet(str(tmp_path / "net.xml")).getNode("C")
    phases = elements(tmp_path / "net.xml", "phase")
    in_one_phase = {pair for phase in phases for pair in priority_pairs(phase.get("state"))}
    together = {pair for state, _ in shown for pair in priority_pairs(state)}
    assert together - in_one_phase
    assert [pair for pair in together - in_one_phase if node.areFoes(*pair)] == []
    yellows = {time for is_yellow, time in runs(shown, lambda state: "y" in state)[:-1] if is_yellow}
    assert min(yellows) >= min(float(phase.get("yellow")) for phase in phases)


def priority_pairs(state):
    return combinations([link for link, letter in enumerate(state) if letter == "G"], 2)


@pytest.mark.parametrize(
    "junction",
    [Junction((2, 2, 2, 2), crossings=True), Junction((1, 2, 3, 1), left_hand=True, layout="incoming")],
    ids=str,
)
def test_a_controller_that_never_changes_starves_no_vehicle_and_no_walker(junction, tmp_path):
    scenario = build(junction, tmp_path, demand='number="1"', duration=600)
    env = parallel_env(scenario, {"signals.max_wait": 100, "sumo.time-to-teleport": -1})
    trips = play(env, lambda light: 0, folder=tmp_path) / "tripinfo.xml"
    # A short green may not empty a queue, so a vehicle can stand more than once.
    totals = ((trip.get("waitingTime"), trip.get("waitingCount")) for trip in elements(trips, "tripinfo"))
    waits = [float(time) / max(int(stops), 1) for time, stops in totals]
    assert env.figures["arrived"] == len(waits) == 12
    assert 30 < max(waits) <= 100
    assert all(float(walk.get("arrival")) > 0 for walk in elements(trips, "walk"))


def test_a_stated_minimum_green_is_kept(own_case, tmp_path):
    network = own_case.with_name("net.net.xml")
    network.write_text(
        network.read_text().replace('<phase duration="42"', '<phase minDur="17" duration="42"')
    )
    env, flips = parallel_env(own_case), cycle([0, 1, 1])
    shown = runs(recorded_states(play(env, lambda light: next(flips), folder=tmp_path), "C"))
    assert 17 <= min(time for state, time in shown[:-1] if "G" in state) < 23


@pytest.mark.parametrize(
    "scenario",
    [
        "single",
        case("pedestrians"),
        case("allred_protected_left"),
        Junction((2, 2, 2, 2), left_hand=True),
        Junction((2, 2, 2), joined=True, all_red=2),
    ],
    ids=lambda scenario: str(scenario).rpartition("cases")[2],
)
def test_learned_control_has_no_more_collisions_or_emergency_stops_than_the_plan(scenario, tmp_path):
    if isinstance(scenario, Junction):
        scenario = build(scenario, tmp_path, duration=600)
    changes = {"sumo.collision.check-junctions": True, "duration": 600, "episodes": 2, "eval_episodes": 3}
    counts = {}
    for controller in "fixed", "aos":
        trial = Trial(load_scenario(scenario, changes), controller)
        list(trial.train())
        episodes = list(trial.evaluate())
        counts[controller] = [sum(one[key] for one in episodes) for key in ("collisions", "emergency_stops")]
    assert all(learned <= planned for learned, planned in zip(counts["aos"], counts["fixed"], strict=True))


def test_holding_the_red_spares_the_turns_that_wait_in_the_junction(tmp_path):
    scenario = build(Junction((2, 2, 2, 2)), tmp_path, demand='probability="0.04"', duration=3600)

    def collisions(changes):
        env = parallel_env(scenario, {"sumo.collision.check-junctions": True, **changes}, view="queues")
        play(env, at_random(env))
        return env.figures["collisions"]

    assert collisions({}) == 0 < collisions({"signals.all_red": 0})


def test_no_walk_starts_while_a_turn_is_in_the_junction(tmp_path):
    junction = Junction((2, 2, 2, 2), crossings=True)
    scenario = build(junction, tmp_path, demand='probability="0.04"', duration=900)
    watched = {"sumo.collision.check-junctions": True, "sumo.collision-output": "collisions.xml"}
    env = parallel_env(scenario, {"sumo.step-length": 0.5, **watched}, view="queues")
    for seed in 0, 1:
        record = play(env, at_random(env, seed), seed, tmp_path)
        assert "crossing" not in [one.get("type") for one in elements(record / "collisions.xml", "collision")]


def test_no_car_gets_green_while_a_walker_is_still_crossing(tmp_path):
    junction = Junction((2, 2, 2, 2), crossings=True)
    scenario = build(junction, tmp_path, demand='probability="0.02"', duration=900)
    lanes = sumolib.net.readNet(str(tmp_path / "net.xml"), withInternal=True, withPedestrianConnections=True)
    crossing_of = {link: lane.getEdge().getID() for _, lane, link in lanes.getTLS(LIGHT).getConnections()}

    def caught_out(changes):
        """Those on a crossing that is red, in the first step of a green for cars."""
        env, seen = parallel_env(scenario, changes, view="queues"), []
        env.reset(seed=0)
        sumo, choose = env.simulation.sumo, at_random(env)

        def look():
            state = sumo.trafficlight.getRedYellowGreenState(LIGHT)
            red = [edge for link, edge in crossing_of.items() if edge[0] == ":" and state[link] == "r"]
            seen.append(("G" in state, sum(len(sumo.edge.getLastStepPersonIDs(edge)) for edge in red)))

        env.simulation.after_each_step = look
        while env.agents:
            env.step({LIGHT: choose(LIGHT)})
        return sum(people for (was_green, _), (is_green, people) in pairwise(seen) if is_green > was_green)

    assert caught_out({}) == 0 < caught_out({"signals.all_red": 0})


@pytest.mark.parametrize(
    ("length", "speed", "is_held"), [(5, 0, True), (5, 2, True), (5, 4, False), (12, 4, True)]
)
def test_a_turn_holds_the_red_unless_its_tail_is_out_within_3_s(length, speed, is_held, tmp_path):
    env = parallel_env(build(Junction((2, 2, 2, 2)), tmp_path, demand='number="0"'), view="queues")
    env.reset()
    sumo, [light] = env.simulation.sumo, env.network.lights
    turn = next(movement for movement in light.movements if len(movement.inside) == 2)
    sumo.route.add("turn", [turn.from_edge, turn.to_edge])
    sumo.vehicle.add("turning", "turn")
    sumo.simulationStep()
    sumo.vehicle.setLength("turning", length)
    sumo.vehicle.moveTo("turning", turn.inside[1], sumo.lane.getLength(turn.inside[1]) - 5)
    sumo.vehicle.setPreviousSpeed("turning", speed)
    assert ClearingSensor([light]).is_in_the_way(sumo, 0, turn.link) == is_held
    env.close()
