"""Junctions of many shapes, built by netconvert."""

from itertools import permutations
from math import cos, sin, tau
from typing import NamedTuple

from sumo_truth import tool

LIGHT = "Straße/1:a#2"


class Junction(NamedTuple):
    lanes: tuple[int, ...]  # per arm
    speed: float = 14
    left_hand: bool = False
    crossings: bool = False
    joined: bool = False  # the light also serves a second junction, on the first arm
    all_red: int = 0
    layout: str = "opposites"
    program: str = "static"


def build(junction, folder, demand='probability="0.02"', duration=300):
    """Writes a scenario with the same `demand` on every movement and between every two pavements."""
    arms = len(junction.lanes)
    ends = {f"{arm}": (200 * cos(tau * arm / arms), 200 * sin(tau * arm / arms)) for arm in range(arms)}
    lights = {"C": (0, 0)}
    roads = [(end, "C", lanes) for end, lanes in zip(ends, junction.lanes, strict=True)]
    if junction.joined:
        lights["D"], ends["side"] = (45, 0), (60, -150)
        roads[:1] = ("0", "D", junction.lanes[0]), ("D", "C", junction.lanes[0]), ("side", "D", 1)
    signalled = f'type="traffic_light" tl="{LIGHT}"'
    nodes = [
        f'<node id="{name}" x="{x}" y="{y}" {signalled if name in lights else ""}/>'
        for name, (x, y) in (ends | lights).items()
    ]
    edges = [
        f'<edge id="{a}_{b}" from="{a}" to="{b}" numLanes="{lanes}" speed="{junction.speed}"/>'
        for *pair, lanes in roads
        for a, b in permutations(pair)
    ]
    entries = [road[:2] for road in roads if road[0] in ends]
    flows = []
    for (origin, first), (goal, last) in permutations(entries, 2):
        times, way = f'end="{duration}" {demand}', f'from="{origin}_{first}" to="{last}_{goal}"'
        flows.append(f'<flow id="{origin}-{goal}" {times} {way} departLane="best"/>')
        if junction.crossings:
            walk = f'<walk {way} arrivalPos="20"/>'
            flows.append(f'<personFlow id="walk{origin}-{goal}" {times} departPos="-20">{walk}</personFlow>')
    for name, lines in {"nodes": nodes, "edges": edges, "routes": flows}.items():
        (folder / f"{name}.xml").write_text(f"<{name}>{''.join(lines)}</{name}>", encoding="utf-8")
    tool(
        *("netconvert", "-n", folder / "nodes.xml", "-e", folder / "edges.xml", "-o", folder / "net.xml"),
        *("--no-turnarounds", "--lefthand", junction.left_hand, "--tls.allred.time", junction.all_red),
        *("--tls.layout", junction.layout, "--tls.default-type", junction.program),
        *("--sidewalks.guess", junction.crossings, "--sidewalks.guess.max-speed", 30),
        *("--crossings.guess", junction.crossings),
    )
    scenario = folder / "scenario.toml"
    scenario.write_text(f'network = "net.xml"\ndemand = "routes.xml"\nduration = {duration}')
    return scenario
