"""The states that SUMO itself records, on junctions that netconvert builds, against the plan's own."""

from itertools import combinations, cycle, permutations
from math import cos, sin, tau
from typing import NamedTuple

import pytest
import sumolib
from hypothesis import given, settings
from hypothesis import strategies as st
from signal_rules import runs, violations
from sumo_truth import (
    at_random,
    case,
    crossing_links,
    elements,
    planned_states,
    play,
    recorded_states,
    tool,
)

from traffic_morl import parallel_env
from traffic_morl.experiments.scenarios import load_scenario
from traffic_morl.experiments.trial import Trial

LIGHT = "Straße/1:a#2"


class Junction(NamedTuple):
    lanes: tuple[int, ...]  # per arm
    speed: float = 14
    left_hand: bool = False
    crossings: bool = False
    joined: bool = False  # the light also serves a second junction, on the first arm
    all_red: int = 0
    layout: str = "opposites"
    program: str = "static"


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


def build(junction, folder, demand='probability="0.02"', duration=300):
    """Writes a scenario with the same `demand` on every movement and between every two pavements."""
    arms = len(junction.lanes)
    ends = {f"{arm}": (200 * cos(tau * arm / arms), 200 * sin(tau * arm / arms)) for arm in range(arms)}
    lights = {"C": (0, 0)}
    roads = [(end, "C", lanes) for end, lanes in zip(ends, junction.lanes, strict=True)]
    if junction.joined:
        lights["D"], ends["side"] = (45, 0), (60, -150)
        roads[:1] = ("0", "D", junction.lanes[0]), ("D", "C", junction.lanes[0]), ("side", "D", 1)
    signalled = f'type="traffic_light" tl="{LIGHT}"'
    nodes = [
        f'<node id="{name}" x="{x}" y="{y}" {signalled if name in lights else ""}/>'
        for name, (x, y) in (ends | lights).items()
    ]
    edges = [
        f'<edge id="{a}_{b}" from="{a}" to="{b}" numLanes="{lanes}" speed="{junction.speed}"/>'
        for *pair, lanes in roads
        for a, b in permutations(pair)
    ]
    entries = [road[:2] for road in roads if road[0] in ends]
    flows = []
    for (origin, first), (goal, last) in permutations(entries, 2):
        times, way = f'end="{duration}" {demand}', f'from="{origin}_{first}" to="{last}_{goal}"'
        flows.append(f'<flow id="{origin}-{goal}" {times} {way} departLane="best"/>')
        if junction.crossings:
            walk = f'<walk {way} arrivalPos="20"/>'
            flows.append(f'<personFlow id="walk{origin}-{goal}" {times} departPos="-20">{walk}</personFlow>')
    for name, lines in {"nodes": nodes, "edges": edges, "routes": flows}.items():
        (folder / f"{name}.xml").write_text(f"<{name}>{''.join(lines)}</{name}>", encoding="utf-8")
    tool(
        *("netconvert", "-n", folder / "nodes.xml", "-e", folder / "edges.xml", "-o", folder / "net.xml"),
        *("--no-turnarounds", "--lefthand", junction.left_hand, "--tls.allred.time", junction.all_red),
        *("--tls.layout", junction.layout, "--tls.default-type", junction.program),
        *("--sidewalks.guess", junction.crossings, "--sidewalks.guess.max-speed", 30),
        *("--crossings.guess", junction.crossings),
    )
    scenario = folder / "scenario.toml"
    scenario.write_text(f'network = "net.xml"\ndemand = "routes.xml"\nduration = {duration}')
    return scenario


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
