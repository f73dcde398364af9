"""Whether cost grows with the size of a city, or with the length of training."""

import resource
import time
from itertools import islice, repeat
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from page import print_header, print_row
from trials import seconds
from turns import in_turns

CROSSINGS_PER_HOUR = 450  # at the average light
TRIP_BLOCKS = 3


def generate_city(folder, columns, rows, block=200):
    """A grid in which trips are short, so that every light sees the same traffic at any size."""
    import sumolib

    from traffic_morl.traffic.sumo.tools import run_tool

    size = ("--grid.x-number", str(columns), "--grid.y-number", str(rows))
    roads = (
        "--grid.length",
        str(block),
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


def training(scenario):
    """Yields the episodes after the first. Each returns its CPU seconds in SUMO's steps and the peak MB."""
    import libsumo

    from traffic_morl.experiments.scenarios import load_scenario
    from traffic_morl.experiments.trial import Trial

    episodes = Trial(load_scenario(scenario, {"episodes": 1000}), "aos").train()
    step, in_sumo = libsumo.simulationStep, []
    libsumo.simulationStep = lambda until: in_sumo.append(seconds(lambda: step(until), time.process_time))

    def play():
        in_sumo.clear()
        next(episodes)
        return sum(in_sumo), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024

    play()
    yield from repeat(play)


def from_episode(scenario, first):
    episodes = training(scenario)
    for play in islice(episodes, first - 2):
        play()
    yield from episodes


def summary(runs):
    """Mean CPU seconds, those in SUMO's steps, and the peak MB."""
    cpu, results = zip(*runs, strict=True)
    in_sumo, megabytes = zip(*results, strict=True)
    return mean(cpu), mean(in_sumo), max(megabytes)


def scale():
    print_header(
        "Lights", "CPU seconds, an episode", "Per light", "In SUMO's steps", "In the rest", "Peak MB"
    )
    with TemporaryDirectory() as small, TemporaryDirectory() as large:
        cities = {40: generate_city(Path(small), 8, 5), 400: generate_city(Path(large), 20, 20)}
        results = in_turns([(training, city) for city in cities.values()], repeats=2)
    for lights, runs in zip(cities, results, strict=True):
        cpu, in_sumo, megabytes = summary(runs)
        per_light = (f"{part / lights:.3f}" for part in (cpu, in_sumo, cpu - in_sumo))
        print_row(lights, f"{cpu:.1f}", *per_light, f"{megabytes:.0f}")

    print_header("Episodes of `resco/cologne1`", "CPU seconds", "Peak MB")
    lasts = 20, 200
    results = in_turns([(from_episode, "resco/cologne1", last - 8) for last in lasts], repeats=9)
    for last, runs in zip(lasts, results, strict=True):
        cpu, _, megabytes = summary(runs[:9])
        print_row(f"{last - 8} to {last}", f"{cpu:.2f}", f"{megabytes:.0f}")
