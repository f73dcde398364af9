import numpy as np
import pytest
from traffic.readings_by_hand import readings_of, vehicle

from traffic_morl.errors import InputError
from traffic_morl.experiments.scenarios import load_scenario, scenario_names
from traffic_morl.experiments.trial import Trial
from traffic_morl.traffic.sensors.faults import RewardMeter
from traffic_morl.traffic.settings import RewardSettings, SensorSettings

LIGHTS, DELAY, THROUGHPUT = 4, 0, 1


def busy(lost=1.0, interval=10.0, speed=0):
    cars = [vehicle(light=n % LIGHTS, charged_to=n % LIGHTS, lost=lost, speed=speed) for n in range(40)]
    return readings_of(cars, LIGHTS, interval=interval, crossed=np.full(LIGHTS, 3 * lost))


def measured(steps, seed=0, scale=None, **sensors):
    meter = RewardMeter(LIGHTS, RewardSettings(scale=scale or {}), SensorSettings(**sensors))
    meter.reset(seed)
    return np.array([meter.measure(readings)[1] for readings in steps])


def test_units():
    assert measured([busy()], scale={"throughput": 360}).tolist() == [[[-10, 1080]] * LIGHTS]
    with pytest.raises(InputError, match="throughput"):
        measured([], scale={"thruput": 2})


@pytest.mark.parametrize("interval", [2.0, 10.0])
def test_each_light_has_one_noisy_detector_with_the_stated_spread_per_ten_seconds(interval):
    spread = measured([busy(interval=interval)] * 1000, noise=3).std(axis=0) * (10 / interval) ** 0.5
    assert (spread > 0).sum(axis=1).tolist() == [1] * LIGHTS
    assert spread.sum(axis=0) == pytest.approx([2 * 30, 2 * 3], rel=0.1)


def test_connected_vehicles_give_an_unbiased_delay_with_binomial_spread():
    episodes = np.array([measured([busy()] * 2, seed, connected_share=0.2) for seed in range(400)])
    assert (episodes[:, 0] == episodes[:, 1]).all()  # the same vehicles report all the time
    assert episodes[..., DELAY].mean() == pytest.approx(-10, rel=0.05)
    assert episodes[..., DELAY].var() == pytest.approx(10 * 0.8 / 0.2, rel=0.2)
    assert (episodes[..., THROUGHPUT] == 3).all()


def test_a_loop_miscounts_only_under_a_standing_queue():
    assert measured([busy()] * 300, queue_miscount=0.5)[..., THROUGHPUT].mean() == pytest.approx(8, rel=0.05)
    assert (measured([busy(speed=5)] * 20, queue_miscount=0.5)[..., THROUGHPUT] == 3).all()


@pytest.mark.parametrize(("fault", "share_of_truth"), [("dropout", 0), ("stuck", 2 / 3)])
def test_half_the_lights_lose_a_detector_partway(fault, share_of_truth):
    steps = [busy(lost) for lost in (1, 2, 3)]
    shares = measured(steps, fails_after=20, **{fault: 0.5}) / measured(steps)
    assert (shares[:2] == 1).all()
    assert sorted(shares[2].ravel()) == pytest.approx([share_of_truth] * 2 + [1] * 6)


@pytest.mark.parametrize("name", [name for name in scenario_names() if name.startswith("faults-")])
def test_a_bundled_fault_changes_what_agents_are_told_but_not_the_score(name):
    def play(scenario):
        trial = Trial(load_scenario(scenario, {"duration": 200, "sensors.fails_after": 50}), "random")
        told = []
        for agent in trial.agents.values():
            agent.learn = lambda reward, *_: told.append(reward.tolist())
        return trial.play(0), told

    (figures, told), (clean_figures, clean) = play(name), play("resco/cologne8")
    assert figures == clean_figures
    assert told != clean
