from contextlib import closing
from xml.etree import ElementTree

import numpy as np
import pytest
from traffic.readings_by_hand import readings_of, vehicle

from traffic_morl import parallel_env
from traffic_morl.errors import InputError
from traffic_morl.traffic.sensors.objectives import find_objective

READINGS = readings_of(
    [
        vehicle(charged_to=0, lost=2, lost_in_all=5, speed=0, speed_before=4, waiting=1),
        vehicle(charged_to=0, lost=10, lost_in_all=10, waiting=30, is_bus=1),
        vehicle(charged_to=1, lost=1, lost_in_all=1, speed=9),
    ],
    lights=2,
    crossed=np.array([0.0, 4]),
    pedestrians=np.array([[0.0, 0], [1, 2]]),
)


@pytest.mark.parametrize(
    ("name", "rewards"),
    [
        ("delay", [-12, -1]),
        ("throughput", [0, 4]),
        ("squared-delay", [-(25 - 9) - 100, -1]),
        ("stops", [-1, 0]),
        ("bus-delay", [-10, 0]),
        ("pedestrian-wait", [0, -30]),
        ("longest-wait", [-30, 0]),
    ],
)
def test_worked_by_hand(name, rewards):
    assert find_objective(name)(READINGS).tolist() == rewards


def test_co2_and_stops_add_up_to_sumos_own_records(own_case, tmp_path):
    settings = {
        "rewards.objectives": ["co2", "stops"],
        "sensors.range": 1000,
        "signals.decision_interval": 1,
        "sumo": {"device.emissions.probability": "1"},
        "duration": 400,
    }
    with closing(parallel_env(own_case, settings)) as env:
        env.keep_outputs(tmp_path, record=True)
        env.reset(seed=0)
        while env.agents:
            env.step({env.agents[0]: int(env.simulation.elapsed // 30) % 2})
    trips = ElementTree.parse(tmp_path / "0" / "tripinfo.xml")
    grams = sum(float(emissions.get("CO2_abs")) for emissions in trips.iter("emissions")) / 1000
    stops = sum(int(trip.get("waitingCount")) for trip in trips.iter("tripinfo"))
    assert -env.returns[0] == pytest.approx([grams, stops], rel=0.05)


def test_a_users_function_is_an_objective_and_its_result_is_checked(tmp_path):
    own = tmp_path / "own.py"
    own.write_text("def twice(readings): return 2 * readings.crossed\ndef one(readings): return 1\n")
    assert find_objective(f"{own}:twice")(READINGS).tolist() == [0, 8]
    with pytest.raises(InputError, match="one finite number per light"):
        find_objective(f"{own}:one")(READINGS)
    with pytest.raises(InputError, match="throughput"):
        find_objective("througput")
