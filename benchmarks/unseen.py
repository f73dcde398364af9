"""Delay on networks that had no part in choosing the defaults: those that SUMO and sumo-rl ship."""

from page import print_header, print_row
from trials import SEEDS, alone, delay_cell, middle, on_all_cores, pooled, run_trial

SETTINGS = {"duration": 900, "sumo.step-length": 1}
RIVALS = ("webster", "actuated", "max-pressure")  # not `fixed`: a player is meant to switch SUMO's games


def shipped_scenarios():
    """For each network, the first configuration that loads and has a light to control, with their number."""
    from traffic_morl.errors import InputError
    from traffic_morl.experiments.scenarios import load_scenario
    from traffic_morl.traffic.network import read_network
    from traffic_morl.traffic.sumo.tools import package_folder

    games = sorted(package_folder("sumo").glob("tools/game/*.sumocfg"))
    examples = sorted(package_folder("sumo_rl").glob("nets/*/*.sumocfg"))
    found = {}
    for path in games + examples:
        try:
            network = read_network(load_scenario(path, SETTINGS))
        except InputError:
            continue
        if network.lights:
            found.setdefault(network.config.network, (path, len(network.lights)))
    return dict(found.values())


def shipped():
    lights, controllers = alone(shipped_scenarios), ("aos", *RIVALS)
    jobs = {(path, name): (path, name, SEEDS[0], SETTINGS) for path in lights for name in controllers}
    results = on_all_cores(run_trial, jobs)
    print_header("Delay (s)", "Lights", *(f"`{name}`" for name in controllers), "Against the best rival")
    for path, count in lights.items():
        own, *others = episodes = [pooled(results, path, name) for name in controllers]
        ratio = middle(own) / min(map(middle, others))
        print_row(f"`{path.parent.name}/{path.stem}`", count, *map(delay_cell, episodes), f"{ratio:.2f}")
