"""The rewards against SUMO's own records and against traffic theory."""

from itertools import pairwise

import pytest
from junctions import Junction, build
from sumo_truth import (
    PARTIAL_TRIPS,
    add_file,
    at_random,
    case,
    elements,
    entries_into_junctions,
    planned_states,
    play,
    program,
    tool,
    trip_delays,
    zigzag_traffic,
)

from traffic_morl import parallel_env
from traffic_morl.experiments.scenarios import load_scenario
from traffic_morl.experiments.trial import Trial
from traffic_morl.traffic.sumo.config import read_config

EXIT_TIMES = {
    "sumo.vehroute-output": "routes.out.xml",
    "sumo.vehroute-output.exit-times": True,
    "sumo.vehroute-output.write-unfinished": True,
    "sumo.vehroute-output.last-route": True,
}
STEADY_DRIVER = '<vType id="DEFAULT_VEHTYPE" sigma="0" speedDev="0"/>'


def stop_line_crossings(network, routes):
    signalled = {(one.get("from"), one.get("to")) for one in elements(network, "connection") if one.get("tl")}
    return sum(
        turn in signalled and float(left) >= 0
        for route in elements(routes, "route")
        for turn, left in zip(
            pairwise(route.get("edges").split()), route.get("exitTimes").split(), strict=False
        )
    )


def write_demand(config, content):
    config.with_name("demand.rou.xml").write_text(f"<routes>{STEADY_DRIVER}{content}</routes>")


@pytest.mark.parametrize(
    ("scenario", "changes"),
    [
        (case("short_lane"), {}),
        (case("half_second_step"), {"sumo.scale": 6}),  # most of the delay is in waiting to enter
        ("grid2x2", {}),
        ("resco/cologne1", {}),
        (Junction((2, 1, 2), left_hand=True, joined=True, crossings=True), {}),
    ],
    ids=["short lane", "jam", "grid", "cologne", "joined"],
)
def test_the_rewards_add_up(scenario, changes, tmp_path):
    if isinstance(scenario, Junction):
        scenario = build(scenario, tmp_path, duration=600)
    env = parallel_env(scenario, {"duration": 600, **EXIT_TIMES, **changes}, view="queues")
    env.keep_outputs(tmp_path, record=True)
    env.reset(seed=1)
    choose, total = at_random(env), 0
    while env.agents:
        total += sum(env.step({light: choose(light) for light in env.agents})[1].values())
    delay, throughput = total
    assert (
        throughput == stop_line_crossings(env.network.config.network, tmp_path / "1" / "routes.out.xml") > 50
    )
    assert -delay == pytest.approx(sum(trip_delays(tmp_path / "1" / "tripinfo.xml")), rel=0.05)


@pytest.mark.parametrize("interval", [2, 10])
@pytest.mark.parametrize("trips", PARTIAL_TRIPS)
def test_only_the_stop_lines_that_a_vehicle_passes_count(trips, interval, tmp_path):
    settings = zigzag_traffic(tmp_path, *PARTIAL_TRIPS[trips]) | {"signals.decision_interval": interval}
    env = parallel_env("grid2x2", settings, view="queues")
    counts = play(env, at_random(env), folder=tmp_path) / "edges.xml"
    expected = dict.fromkeys(env.possible_agents, 0)
    for (approach, _), count in entries_into_junctions(env.network.config.network, counts).items():
        expected[approach[-2:]] += count
    assert dict(zip(env.possible_agents, env.returns[:, 1], strict=True)) == expected
    assert sum(expected.values()) > 20


def test_the_vehicles_of_a_saved_state_count_up_to_their_last_stop_line(tmp_path):
    """SUMO records too short a trip for them."""
    settings = zigzag_traffic(tmp_path, 'period="6" arrivalPos="1"') | {"signals.decision_interval": 10}
    network, state = read_config(load_scenario("grid2x2")).network, tmp_path / "state.xml"
    saving = "--save-state.times", 268, "--save-state.files", state
    tool("sumo", "-n", network, "-r", settings["demand"], *saving)
    # SUMO would count a vehicle that starts inside a junction as entering it.
    assert not any(
        lane.get("id").startswith(":") and lane.find("vehicles") is not None
        for lane in elements(state, "lane")
    )
    env = parallel_env("grid2x2", settings | {"sumo.load-state": str(state)}, view="queues")
    counts = play(env, at_random(env), folder=tmp_path) / "edges.xml"
    assert env.returns[:, 1].sum() == sum(entries_into_junctions(network, counts).values()) > 20


def test_those_who_wait_to_join_a_route_midway_are_charged_to_the_light_ahead(tmp_path):
    settings = zigzag_traffic(tmp_path, 'period="1" departEdge="2"') | {"duration": 300}
    env = parallel_env("grid2x2", settings, view="queues")
    play(env, at_random(env))
    assert env.figures["unserved"] > 100
    assert [light for light, (delay, _) in zip(env.possible_agents, env.returns, strict=True) if delay] == [
        "B2"
    ]


def test_a_lone_car_loses_almost_nothing_on_green_and_its_wait_on_red(own_case):
    write_demand(own_case, '<trip id="lone" depart="10" from="W_C" to="C_E" departSpeed="max"/>')
    env = parallel_env(own_case, {"duration": 120})
    returns = []
    for stage in 0, 1:
        play(env, lambda light, stage=stage: stage)
        returns.append(env.returns[0].tolist())
    (red_delay, red_throughput), (green_delay, green_throughput) = sorted(returns)
    assert (green_delay, green_throughput) == (pytest.approx(0, abs=0.1), 1)
    assert (red_delay, red_throughput) == (pytest.approx(-96, abs=5), 0)  # it gets there after about 24 s


@pytest.mark.parametrize(("cycle", "green", "headway"), [(60, 27, 7), (90, 27, 11), (120, 57, 7)])
def test_delay_under_a_fixed_plan_is_near_websters_formula(own_case, cycle, green, headway):
    saturation_headway, lost_time, yellow, cycles = 1.8, 4, 3, 14
    north_south, _, east_west, east_west_ends = (
        state for state, _ in planned_states(own_case.with_name("net.net.xml"), "C")
    )
    phases = (east_west, green), (east_west_ends, yellow), (north_south, cycle - green - yellow)
    add_file(own_case, program(phases))
    way = 'from="W_C" to="C_E" departSpeed="max"'
    write_demand(own_case, f'<flow id="even" end="{cycles * cycle}" period="{headway}" {way}/>')
    episode = Trial(load_scenario(own_case, {"duration": (cycles + 2) * cycle}), "fixed").play(1)

    share = (green + yellow - lost_time) / cycle
    webster = (
        cycle * (1 - share) ** 2 / (2 * (1 - saturation_headway / headway))
    )  # his term for even arrivals
    assert -episode["reward_delay"] / episode["reward_throughput"] == pytest.approx(webster, rel=0.15)


def test_blocking_an_entry_does_not_pay(own_case):
    write_demand(own_case, '<flow id="many" end="600" period="2" from="W_C" to="C_E" departLane="best"/>')
    env = parallel_env(own_case, {"signals.max_wait": 3600, "sumo.time-to-teleport": -1})
    (light,) = env.network.lights
    link = next(movement.link for movement in light.movements if movement.from_edge == "W_C")
    red = next(number for number, stage in enumerate(light.plan.stages) if stage.state[link] == "r")
    env.reset(seed=1)
    while env.agents:
        delay, _ = env.step({"C": red})[1]["C"]
    # All 300 are losing every second by now, though the road has room for a fraction of them.
    assert delay == pytest.approx(-300 * env.decision_interval, rel=0.01)


def test_trips_that_wait_for_a_route_at_a_full_entry_are_charged_too(tmp_path):
    (tmp_path / "trips.xml").write_text(
        '<routes><flow id="many" end="300" period="1" from="N1_A2" to="A1_S1" departLane="best"/></routes>'
    )
    settings = {"demand": tmp_path / "trips.xml", "duration": 300, "signals.max_wait": 3600}
    env = parallel_env("grid2x2", settings, view="queues")
    light = next(light for light in env.network.lights if light.id == "A2")
    link = next(movement.link for movement in light.movements if movement.from_edge == "N1_A2")
    red = next(number for number, stage in enumerate(light.plan.stages) if stage.state[link] == "r")
    env.reset(seed=1)
    unrouted = 0
    while env.agents:
        sumo = env.simulation.sumo
        unrouted = sum(not sumo.vehicle.isRouteValid(one) for one in sumo.simulation.getPendingVehicles())
        delay, _ = env.step({"A2": red})[1]["A2"]
    assert unrouted > 100
    assert delay == pytest.approx(-300 * env.decision_interval, rel=0.01)
