"""How often traffic locks for good, and whether it does so at a light."""

from statistics import fmean

from page import print_header, print_row
from trials import SEEDS, middle, on_all_cores

EPISODES = 50
CLEARANCES = {"The protocol: no all-red": {}, "The junction's own": {"signals.all_red": None}}


def traced_episodes(settings):
    """Under "at_light": is any vehicle locked inside a junction that has a light?"""
    from traffic_morl.experiments.scenarios import load_scenario
    from traffic_morl.experiments.trial import Trial
    from traffic_morl.traffic.simulation import GRIDLOCK

    trial = Trial(load_scenario("resco/cologne3", settings | {"eval_episodes": EPISODES}), "aos", SEEDS[0])
    list(trial.train())
    env, trace = trial.env, {}
    controlled = {lane for light in env.network.lights for turn in light.movements for lane in turn.inside}

    def watch():
        sumo = env.simulation.sumo
        inside = (vehicle for lane in controlled for vehicle in sumo.lane.getLastStepVehicleIDs(lane))
        trace["at_light"] = max(map(sumo.vehicle.getWaitingTime, inside), default=0) >= GRIDLOCK

    trial.watch = watch
    return [episode | trace for episode in trial.evaluate()]


def gridlocks():
    results = on_all_cores(traced_episodes, {label: (settings,) for label, settings in CLEARANCES.items()})
    counts = f"Of {EPISODES}, locked at a light", "Locked at a junction with no signal"
    print_header("Clearance", *counts, "Median delay (s)", "Mean delay (s)")
    for label, episodes in results.items():
        locks = [episode["at_light"] for episode in episodes if episode["gridlocked"]]
        mean = fmean(episode["delay_s"] for episode in episodes)
        print_row(label, locks.count(True), locks.count(False), f"{middle(episodes):.1f}", f"{mean:.1f}")
