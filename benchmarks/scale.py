"""Whether cost grows with the size of a city, or with the length of training."""

import resource
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from page import print_header, print_row
from trials import alone, seconds

CROSSINGS_PER_HOUR = 450  # at the average light
TRIP_BLOCKS = 3


def generate_city(folder, columns, rows):
    """A grid in which trips are short, so that every light sees the same traffic at any size."""
    import sumolib

    from traffic_morl.traffic.sumo.tools import run_tool

    size = ("--grid.x-number", str(columns), "--grid.y-number", str(rows))
    roads = (
        "--grid.length",
        "200",
        "--grid.attach-length",
        "200",
        "--tls.guess",
        "--tls.guess.threshold",
        "0",
    )
    run_tool(
        "netgenerate", "--grid", *size, *roads, "-L", "2", "--no-turnarounds", "-o", folder / "city.net.xml"
    )
    routes = []
    for edge in sumolib.net.readNet(str(folder / "city.net.xml")).getEdges():
        route = [edge]
        while len(route) <= TRIP_BLOCKS and (onward := [*route[-1].getOutgoing()]):
            route.append(onward[(len(routes) + len(route)) % len(onward)])
        if len(route) > 1:
            routes.append([part.getID() for part in route])
    # The edge of the city cuts trips short, the more so the smaller it is.
    chance = CROSSINGS_PER_HOUR * columns * rows / sum(len(route) - 1 for route in routes) / 3600
    flows = (
        f'<flow id="{number}" end="3600" probability="{chance}"><route edges="{" ".join(route)}"/></flow>'
        for number, route in enumerate(routes)
    )
    (folder / "city.rou.xml").write_text(f"<routes>{''.join(flows)}</routes>")
    (folder / "city.toml").write_text('network = "city.net.xml"\ndemand = "city.rou.xml"\nduration = 3600')
    return folder / "city.toml"


def train(scenario, episodes):
    """The number of lights, and each episode's CPU seconds, those in SUMO's steps and the peak MB so far."""
    import libsumo

    from traffic_morl.experiments.scenarios import load_scenario
    from traffic_morl.experiments.trial import Trial

    trial, costs = Trial(load_scenario(scenario, {"episodes": episodes}), "aos"), []
    step, in_sumo = libsumo.simulationStep, []
    libsumo.simulationStep = lambda until: in_sumo.append(seconds(lambda: step(until)))
    start = time.process_time()
    for _ in trial.train():
        megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        costs.append((time.process_time() - start, sum(in_sumo), megabytes))
        in_sumo.clear()
        start = time.process_time()
    return len(trial.agents), costs


def scale():
    print_header(
        "Lights", "CPU seconds, second episode", "Per light", "In SUMO's steps", "In the rest", "Peak MB"
    )
    for size in (8, 5), (20, 20):
        with TemporaryDirectory() as folder:
            lights, costs = alone(train, generate_city(Path(folder), *size), 2)
        cpu, in_sumo, megabytes = costs[-1]
        per_light = (f"{part / lights:.3f}" for part in (cpu, in_sumo, cpu - in_sumo))
        print_row(lights, f"{cpu:.1f}", *per_light, f"{megabytes:.0f}")

    _, costs = alone(train, "resco/cologne1", 200)
    print_header("Episodes of `resco/cologne1`", "Median CPU seconds", "Peak MB")
    for last in 20, 200:
        cpu, _, megabytes = zip(*costs[last - 9 : last], strict=True)
        print_row(f"{last - 8} to {last}", f"{median(cpu):.2f}", f"{max(megabytes):.0f}")
