"""How often traffic locks for good, and whether it does so at a light."""

from statistics import fmean

from page import print_header, print_row
from trials import SEEDS, middle, on_all_cores

EPISODES = 50
CLEARANCES = {"The protocol: no all-red": {}, "The junction's own": {"signals.all_red": None}}


def traced_episodes(settings):
    """Adds the "junctions" inside which vehicles are locked, and whether any of them is "at_light"."""
    from traffic_morl.experiments.scenarios import load_scenario
    from traffic_morl.experiments.trial import Trial
    from traffic_morl.traffic.simulation import GRIDLOCK

    trial = Trial(load_scenario("resco/cologne3", settings | {"eval_episodes": EPISODES}), "aos", SEEDS[0])
    list(trial.train())
    env, trace = trial.env, {}
    controlled = {lane for light in env.network.lights for turn in light.movements for lane in turn.inside}

    def watch():
        vehicles, edges = env.simulation.sumo.vehicle, env.simulation.sumo.edge
        locked = [one for one in vehicles.getIDList() if vehicles.getWaitingTime(one) >= GRIDLOCK]
        trace["at_light"] = not controlled.isdisjoint(map(vehicles.getLaneID, locked))
        inside = (road for road in map(vehicles.getRoadID, locked) if road.startswith(":"))
        trace["junctions"] = set(map(edges.getToJunction, inside))

    trial.watch = watch
    return [episode | trace for episode in trial.evaluate()]


def gridlocks():
    results = on_all_cores(traced_episodes, {label: (settings,) for label, settings in CLEARANCES.items()})
    counts = f"Of {EPISODES}, locked at a light", "Locked elsewhere"
    print_header("Clearance", *counts, "Junctions", "Median delay (s)", "Mean delay (s)")
    for label, episodes in results.items():
        locks = [episode["at_light"] for episode in episodes if episode["gridlocked"]]
        mean = fmean(episode["delay_s"] for episode in episodes)
        junctions = ", ".join(sorted({f"`{one}`" for episode in episodes for one in episode["junctions"]}))
        delays = f"{middle(episodes):.1f}", f"{mean:.1f}"
        print_row(label, locks.count(True), locks.count(False), junctions, *delays)
