"""Whether cost grows with the size of a city, or with the length of training."""

import resource
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from cost import alone
from page import print_header, print_row

VEHICLES_PER_HOUR = 150  # that start at each light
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
    flows = []
    for edge in sumolib.net.readNet(str(folder / "city.net.xml")).getEdges():
        route = [edge]
        while len(route) <= TRIP_BLOCKS and (onward := [*route[-1].getOutgoing()]):
            route.append(onward[(len(flows) + len(route)) % len(onward)])
        if len(route) > 1:
            edges = " ".join(part.getID() for part in route)
            rate = f'end="3600" probability="{VEHICLES_PER_HOUR / 4 / 3600}"'
            flows.append(f'<flow id="{len(flows)}" {rate}><route edges="{edges}"/></flow>')
    (folder / "city.rou.xml").write_text(f"<routes>{''.join(flows)}</routes>")
    (folder / "city.toml").write_text('network = "city.net.xml"\ndemand = "city.rou.xml"\nduration = 3600')
    return folder / "city.toml"


def train(scenario, episodes):
    """The number of lights, and each episode's CPU seconds and peak megabytes so far."""
    from traffic_morl.experiments.scenarios import load_scenario
    from traffic_morl.experiments.trial import Trial

    trial, costs = Trial(load_scenario(scenario, {"episodes": episodes}), "aos"), []
    start = time.process_time()
    for _ in trial.train():
        costs.append((time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024))
        start = time.process_time()
    return len(trial.agents), costs


def scale():
    print_header("Lights", "CPU seconds, third episode", "Per light", "Peak MB")
    for size in (8, 5), (20, 20):
        with TemporaryDirectory() as folder:
            lights, costs = alone(train, generate_city(Path(folder), *size), 3)
        cpu, megabytes = costs[-1]
        print_row(lights, f"{cpu:.1f}", f"{cpu / lights:.3f}", f"{megabytes:.0f}")

    _, costs = alone(train, "resco/cologne1", 200)
    print_header("Episodes of `resco/cologne1`", "Median CPU seconds", "Peak MB")
    for last in 20, 200:
        cpu, megabytes = zip(*costs[last - 9 : last], strict=True)
        print_row(f"{last - 8} to {last}", f"{median(cpu):.2f}", f"{max(megabytes):.0f}")
