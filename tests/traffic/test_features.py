from contextlib import closing

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from traffic.readings_by_hand import readings_of, vehicle

from traffic_morl import parallel_env
from traffic_morl.experiments.scenarios import load_scenario
from traffic_morl.experiments.trial import Trial
from traffic_morl.traffic.network import entry_edges
from traffic_morl.traffic.sensors import features
from traffic_morl.traffic.sensors.features import BUSES, DEMAND, FAVOURITE, VEHICLES, WALKERS
from traffic_morl.traffic.sensors.forecast import worth
from traffic_morl.traffic.sensors.lanes import number_lanes
from traffic_morl.traffic.sensors.queues import time_to_cover
from traffic_morl.traffic.sensors.vehicles import HELD_UP

KEEP, CHANGE = 0, 1
CROSSROADS = [[3, 0], [0, 3]]  # right of way by stage and link


def describe(
    vehicles, rights=CROSSROADS, lanes=(0, 1), green_for=0.0, room=np.inf, entries=(), lingers=0.0, **seen
):
    """One light in stage 0. It decides every 2 s; a change takes 4 s and is followed by 6 s of green."""
    readings, differs = readings_of(vehicles, links=len(lanes), **seen), 1 - np.eye(len(rights))[None]
    each = np.arange(len(lanes))
    return features.describe_stages(
        readings.table, readings.pedestrians, readings.inside,
        np.array([0, len(lanes)]), np.array([lanes]), each, np.full(len(lanes), 14.0),
        np.full((1, len(lanes)), room, float), np.isin(each, entries),
        np.array([len(rights)]), np.array([rights], np.int8), 4 * differs, 2 + 8 * differs, lingers * differs,
        np.array([0]), np.array([green_for]), np.ones((1, len(rights)), np.int8), 200.0,
    )[0]  # fmt: skip


def queue(link, length, **values):
    return [vehicle(link=link, distance=7.5 * place, **values) for place in range(length)]


def favourite(rows):
    return rows[:, VEHICLES].argmax()


def test_travel_times_follow_from_constant_acceleration():
    assert time_to_cover(9.0, 0.0, 10.0) == pytest.approx(3)
    assert time_to_cover(125.0, 0.0, 10.0) == pytest.approx(5 + 10)
    assert time_to_cover(100.0, 20.0, 10.0) == pytest.approx(5)


def test_a_waiting_bus_loses_the_change_and_its_start_up_and_one_more_interval_if_the_light_hesitates():
    rows = describe([vehicle(link=1, is_bus=1)])
    assert rows[:, BUSES] == pytest.approx(
        [features.UNIT * (worth(time) - worth(0.0)) for time in (7.0, 5.0)]
    )


def test_an_empty_junction_rests():
    assert favourite(describe([])) == KEEP
    assert describe([])[KEEP, VEHICLES] > describe([])[CHANGE, VEHICLES]


def test_a_platoon_is_let_through_before_a_lone_car_but_a_distant_one_is_not_waited_for():
    def platoon(distance):
        return [vehicle(distance=distance + 25 * place, speed=12) for place in range(3)]

    assert favourite(describe(platoon(20) + queue(1, 1))) == KEEP
    assert favourite(describe(platoon(190) + queue(1, 1))) == CHANGE


def test_a_car_that_waits_for_a_red_holds_up_those_behind_it():
    behind = [vehicle(link=0, distance=7.5 * place) for place in range(1, 6)]
    assert favourite(describe([vehicle(link=1), *behind])) == KEEP
    assert favourite(describe([vehicle(link=1), *behind], lanes=(0, 0))) == CHANGE


def test_one_turn_can_wait_inside_the_junction_and_the_next_needs_a_gap_in_the_oncoming_stream():
    def bus_loss(oncoming, inside):
        vehicles = [vehicle(link=1, is_bus=1), *queue(0, oncoming)]
        return -describe(vehicles, [[3, 2], [3, 2]], inside=np.array([[0.0, inside]]))[KEEP, BUSES]

    assert bus_loss(6, inside=0) == bus_loss(0, inside=0)
    assert bus_loss(0, inside=1) < bus_loss(3, inside=1) < bus_loss(6, inside=1)


def test_vehicles_use_the_green_that_lingers_while_a_crossing_clears():
    def bus_loss(lingers):
        return -describe([vehicle(distance=24, speed=12, is_bus=1), *queue(1, 3)], lingers=lingers)[
            CHANGE, BUSES
        ]

    assert bus_loss(lingers=3.0) == 0 < bus_loss(lingers=0.0)


def test_a_green_that_nobody_can_use_is_given_up():
    vehicles = queue(0, 6, waiting=20) + queue(1, 4)
    assert favourite(describe(vehicles, green_for=1.0)) == KEEP
    assert favourite(describe(vehicles, green_for=20.0)) == CHANGE


def test_the_cross_street_waits_while_opposing_turns_are_inside_and_a_stage_can_clear_them():
    def choice(rights, inside):
        return favourite(describe(queue(2, 12), rights, lanes=(0, 1, 2), inside=np.array([inside], float)))

    permitted, cross, protected = [2, 2, 0], [0, 0, 3], [3, 3, 0]
    assert choice([permitted, cross, protected], [1, 1, 0]) != CHANGE
    assert choice([permitted, cross, protected], [2, 0, 0]) == CHANGE
    assert choice([permitted, cross], [1, 1, 0]) == CHANGE  # waiting would not let them out


def test_the_cross_street_waits_while_a_vehicle_with_priority_is_held_up_inside():
    def choice(inside):
        turns, cross, through = [0, 3, 0], [0, 0, 3], [3, 2, 0]
        rows = describe(queue(2, 12), [turns, cross, through], (0, 0, 2), inside=np.array([inside], float))
        return favourite(rows)

    assert choice([1, 0, 0]) != CHANGE
    assert choice([0, 1, 0]) == choice([0, 0, 0]) == CHANGE


def test_the_vehicles_inside_a_junction_are_those_on_its_inner_lanes_in_sumo():
    trial = Trial(load_scenario("resco/cologne3", {"duration": 1300}), "aos")
    env, totals = trial.env, {True: 0, False: 0}

    def compare():
        sumo = env.simulation.sumo
        for sensed, light in zip(env.readings.inside, env.network.lights, strict=True):
            turning_lanes = {one.lane for one in light.movements if light.plan.gives_way(one.link)}
            for movement in (one for one in light.movements if one.lane in turning_lanes):
                may_yield = light.plan.gives_way(movement.link)
                cars = [car for lane in movement.inside for car in sumo.lane.getLastStepVehicleIDs(lane)]
                count = sum(may_yield or sumo.vehicle.getSpeed(car) < HELD_UP for car in cars)
                assert sensed[movement.link] == count
                totals[may_yield] += count

    trial.watch = compare
    trial.play(1)
    assert min(totals.values()) > 0


def test_turns_are_not_fed_to_a_short_lane_while_those_against_them_back_up():
    def choice(turning, room, next_link=1):
        # The oncoming stream's next stop line stands in for that of the other carriageway.
        onward = {"next_light": 0, "next_link": next_link, "next_distance": 300}
        oncoming = [vehicle(distance=20 + 25 * place, speed=12, **onward) for place in range(3)]
        return favourite(describe(oncoming + queue(1, turning), [[3, 2], [0, 3]], room=[np.inf, room]))

    assert choice(turning=2, room=1) == CHANGE
    assert choice(turning=2, room=2) == choice(turning=2, room=np.inf) == KEEP
    assert choice(turning=2, room=1, next_link=0) == KEEP


def test_a_light_clears_the_turns_rather_than_wait_for_a_stage_that_they_bar():
    oncoming = queue(0, 12, next_light=0, next_link=1, next_distance=300)
    cross, permitted, protected = [0, 0, 3], [3, 2, 0], [0, 3, 0]
    rows = describe(
        oncoming + queue(1, 2), [cross, permitted, protected], (0, 1, 2), room=[np.inf, 1, np.inf]
    )
    assert favourite(rows) == 2


def test_a_queue_that_blocks_other_roads_goes_before_a_longer_one_on_an_entry():
    vehicles = queue(0, 40) + queue(1, 16)
    assert favourite(describe(vehicles, entries=[0])) == CHANGE
    assert favourite(describe(vehicles)) == KEEP


def test_a_long_queue_on_a_narrow_entry_is_served_before_a_few_cars_on_each_lane_of_a_wide_road():
    def choice(on_each_lane):
        wide_road = [one for link in (0, 1, 2) for one in queue(link, on_each_lane)]
        layout = {"rights": [[3, 3, 3, 0], [0, 0, 0, 3]], "lanes": (0, 1, 2, 3), "entries": [3]}
        return favourite(describe(wide_road + queue(3, 20), **layout))

    assert choice(on_each_lane=3) == CHANGE
    assert choice(on_each_lane=10) == KEEP  # those reach back, and could block another road


def test_a_short_queue_that_fills_its_block_goes_before_a_longer_one():
    def choice(between_stop_lines):
        # A car far off on the first road stands in for one at the light before.
        onward = {"next_light": 0, "next_link": 1, "next_distance": 200 + between_stop_lines}
        coming = vehicle(distance=200, speed=14, **onward)
        return favourite(describe([*queue(0, 15), coming, *queue(1, 5)], entries=[0]))

    assert choice(between_stop_lines=50) == CHANGE
    assert choice(between_stop_lines=150) == KEEP


def test_a_queue_weighs_no_more_for_filling_a_long_block():
    def demand(between_stop_lines):
        onward = {"next_light": 0, "next_link": 1, "next_distance": 1999 + between_stop_lines}
        too_far_to_count = vehicle(distance=1999, **onward)
        return describe([too_far_to_count, *queue(1, 20)])[KEEP, DEMAND]

    assert demand(170) == demand(1000) < demand(120)


def test_a_backlog_beyond_the_horizon_does_not_make_a_light_cling_to_its_stage():
    kept_out = [vehicle(distance=300)] * 5000
    rows = describe(queue(0, 40) + kept_out + queue(1, 16), entries=[0])
    assert favourite(rows) == CHANGE
    assert rows[CHANGE, features.QUEUED] == -20


def test_an_entry_ends_where_traffic_parts_or_meets_a_road_from_inside():
    turns = {("a", "c"), ("b", "c"), ("c", "d"), ("d", "e"), ("d", "f"), ("e", "h"), ("g", "h"), ("h", "i")}
    assert entry_edges(turns) == set("abcdg")
    assert entry_edges({("a", "b"), ("b", "c"), ("c", "b")}) == {"a"}


def test_the_lanes_across_a_divided_road_have_room_for_one_car():
    env = parallel_env("resco/ingolstadt21")
    lanes = number_lanes(env.network, env.signals.waited.shape[1])
    room = lanes.room[env.possible_agents.index("gneJ257")]
    assert room[7] == 1  # the left turn, from the light on the other carriageway
    assert (room[:7] == np.inf).all()


def test_walkers_count_against_the_stages_that_leave_them_waiting():
    assert describe([], pedestrians=np.array([[0, 3.0]]))[:, WALKERS].tolist() == [-3, 0]


@settings(derandomize=True, deadline=None, max_examples=60)
@given(
    st.lists(st.tuples(st.integers(0, 1), st.integers(0, 2000), st.integers(0, 20)), unique_by=lambda v: v[1])
)
def test_forecasts_lie_between_no_loss_and_total_loss_in_any_order_of_vehicles(cars):
    vehicles = [vehicle(link=link, distance=tenths / 10, speed=speed) for link, tenths, speed in cars]
    rows = describe(vehicles)
    share = (rows[:, VEHICLES] + [0, features.NEEDLESS_CHANGE]) / max(rows[0, DEMAND], 1e-9)
    assert ((share >= -1 - 1e-9) & (share <= features.KEEP_BONUS + 1e-9)).all()
    assert (rows[:, FAVOURITE : 2 * FAVOURITE] == rows[favourite(rows), :FAVOURITE]).all()
    assert describe(vehicles[::-1]) == pytest.approx(rows)


def test_a_light_sees_the_vehicles_that_the_light_before_it_is_about_to_release():
    def demand_at_second_light(reach):
        with closing(parallel_env("grid2x2", {"sensors.range": reach})) as env:
            env.reset(seed=0)
            coming = [vehicle(light=0, distance=10, next_light=1, next_distance=150)]
            readings = env.readings._replace(table=np.array(coming))
            return env.observer.observe(readings, 0.0)[1][0, DEMAND]

    assert demand_at_second_light(200) > demand_at_second_light(100) == 0


@pytest.mark.parametrize("episodes", [0, 1])
def test_aos_beats_the_fixed_plan_before_and_after_learning(episodes):
    def delay(controller):
        scenario = load_scenario("grid2x2", {"duration": 900, "episodes": episodes, "eval_episodes": 1})
        trial = Trial(scenario, controller)
        list(trial.train())
        return next(trial.evaluate())["delay_s"]

    assert delay("aos") < 0.75 * delay("fixed")


@pytest.mark.parametrize("name", ["grid2x2", "corridor"])
def test_aos_keeps_an_overloaded_network_moving_better_than_the_fixed_plan(name):
    def delay(controller):
        scenario = load_scenario(
            name, {"sumo.scale": 1.7, "duration": 2400, "episodes": 0, "eval_episodes": 1}
        )
        return next(Trial(scenario, controller).evaluate())["delay_s"]

    assert delay("aos") < 0.8 * delay("fixed")
