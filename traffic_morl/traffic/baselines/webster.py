"""Fixed-time plans from SUMO's tools: Webster's green splits, then offsets for green waves."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

import numpy as np

from traffic_morl.compiled import Floats
from traffic_morl.traffic.baselines.census import take_census
from traffic_morl.traffic.baselines.cycles import clearances, empty_program, timed_program
from traffic_morl.traffic.network import Light, Network
from traffic_morl.traffic.signals.phases import RIGHT_OF_WAY, YIELDING, Phase, total_duration
from traffic_morl.traffic.sumo.config import command_line
from traffic_morl.traffic.sumo.files import top_level_elements
from traffic_morl.traffic.sumo.tools import run_tool

Timing = list[Floats]  # per light: its offset, then the green time of each stage

_HEADWAY = 2  # seconds between vehicles that leave a queue
_START_UP = 1  # seconds of each green that are lost
# Webster's cycle is short where turns yield or lanes are shared, and can be too long elsewhere.
_STRETCHES = (1, 1.5, 2.25, 0.67)


def webster_programs(network: Network, timing: Timing) -> list[Element]:
    pairs = zip(network.lights, timing, strict=True)
    return [timed_program(light, times[1:].tolist(), times[0], network.config) for light, times in pairs]


def own_timing(network: Network) -> Timing:
    """The green times of the scenario's own programs."""
    return [
        np.ceil([0.0, *(max(stage.duration, stage.min_duration) for stage in light.plan.stages)])
        for light in network.lights
    ]


def webster_timings(network: Network, seed: int) -> dict[str, Timing]:
    """Plans for the demand that `seed` draws, each under a description."""
    timings: dict[str, Timing] = {}
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        hours = _write_demand(network, seed, folder)
        shortest = [[stage.min_duration for stage in light.plan.stages] for light in network.lights]
        for turns in "protected", "yielding":
            webster = _webster_greens(network, hours, turns == "yielding", folder)
            for stretch in _STRETCHES:
                pairs = zip(webster, shortest, strict=True)
                greens = [np.ceil(np.maximum(own * stretch, least)) for own, least in pairs]
                plan = f"{turns} turns, greens × {stretch:g}"
                uncoordinated = [np.append(0.0, own) for own in greens]
                if not any(all(map(np.array_equal, uncoordinated, other)) for other in timings.values()):
                    timings[plan] = uncoordinated
                    if len(network.lights) > 1:
                        common = _on_common_cycle(network, greens)
                        timings[f"{plan}, common cycle with offsets"] = _coordinated(network, common, folder)
    return timings


def _write_demand(network: Network, seed: int, folder: Path) -> float:
    """Writes every vehicle with its route, since the tools ignore flows and trips. Returns their hours."""
    journeys, duration = take_census(network.config, seed)
    vehicles: list[Element] = []
    for number, journey in enumerate(journeys):
        # The tool misjudges any period but an hour, so the departures are made to span exactly one.
        depart = "0" if vehicles else "3599"
        vehicles.append(Element("vehicle", id=str(number), depart=depart, type=journey.vehicle_type))
        SubElement(vehicles[-1], "route", edges=journey.edges)
    _write(folder / "demand.xml", "routes", vehicles)
    return duration / 3600


def _webster_greens(network: Network, hours: float, turns_yield: bool, folder: Path) -> list[Floats]:
    """The tool knows one clearance time for all, so only its green times are kept."""
    step = network.config.step
    clearance = round(
        fmean(total_duration(change) for light in network.lights for change in clearances(light.plan, step))
    )
    roads = list(_roads(network))
    links = _renumber_links(roads)
    programs = (_stages_only(light, links[light.id], turns_yield) for light in network.lights)
    _write(folder / "net.xml", "net", [*roads, *programs])
    options = {
        "begin": 0,
        "saturation-headway": _HEADWAY / hours,
        "yellow-time": clearance,
        "lost-time": clearance + _START_UP,
        "min-green": 1,
        "min-cycle": 30,
    }
    words = command_line({name: str(value) for name, value in options.items()})
    run_tool(
        "tlsCycleAdaptation.py", "-n", "net.xml", "-r", "demand.xml", "-o", "out.xml", *words, folder=folder
    )
    found = {
        program.get("id"): [float(phase.attrib["duration"]) for phase in program.iter("phase")]
        for program in top_level_elements(folder / "out.xml")
    }
    # A light that no vehicle passes gets no program from the tool.
    return [np.array(found.get(light.id, np.zeros(len(light.plan.stages)))) for light in network.lights]


def _renumber_links(roads: list[Element]) -> dict[str, list[int]]:
    """Gives each vehicle connection a link of its own, and returns each light's old links in the new order.

    The tool misreads links that are shared or unused, loses the last approach if crossings follow it, and
    splits an approach whose links are not consecutive.
    """
    links: dict[str, list[int]] = defaultdict(list)
    signalled = (element for element in roads if element.tag == "connection" and element.get("tl"))
    for connection in sorted(signalled, key=lambda one: one.attrib["from"]):
        old = int(connection.attrib["linkIndex"])
        if old < 0 or connection.attrib["from"].startswith(":"):
            del connection.attrib["tl"]
        else:
            own = links[connection.attrib["tl"]]
            connection.set("linkIndex", str(len(own)))
            own.append(old)
    return links


def _stages_only(light: Light, links: list[int], turns_yield: bool) -> Element:
    """Each link is green only in the stage that should carry it, since the tool would split its flow evenly.

    That is the longest of the plan's stages that protect it, or with `turns_yield` of all that serve it.
    """
    stages = light.plan.stages

    def merit(stage: Phase, link: int) -> tuple[int, float]:
        right = RIGHT_OF_WAY[stage.state[link]]
        return min(right, YIELDING) if turns_yield else right, stage.duration

    carriers = [max(stages, key=partial(merit, link=link)) for link in links]
    program = empty_program(light)
    for stage in stages:
        state = "".join("G" if carrier is stage else "r" for carrier in carriers)
        SubElement(program, "phase", duration="1", state=state)
    return program


def _on_common_cycle(network: Network, greens: list[Floats]) -> list[Floats]:
    step = network.config.step
    lost = [sum(map(total_duration, clearances(light.plan, step))) for light in network.lights]
    cycle = max(own.sum() + time for own, time in zip(greens, lost, strict=True))
    common = []
    for own, time in zip(greens, lost, strict=True):
        longer = np.floor(own * (cycle - time) / own.sum() + 1e-9)
        longer[own.argmax()] += cycle - time - longer.sum()
        common.append(longer)
    return common


def _coordinated(network: Network, greens: list[Floats], folder: Path) -> Timing:
    programs = webster_programs(network, [np.append(0, own) for own in greens])
    _write(folder / "net.xml", "net", [*_roads(network), *programs])
    run_tool("tlsCoordinator.py", "-n", "net.xml", "-r", "demand.xml", "-o", "out.xml", folder=folder)
    offsets = {one.get("id"): float(one.attrib["offset"]) for one in top_level_elements(folder / "out.xml")}
    pairs = zip(network.lights, greens, strict=True)
    return [np.append(round(offsets.get(light.id, 0)), own) for light, own in pairs]


def _roads(network: Network) -> Iterator[Element]:
    """The network without its programs and its other lights. The tools read programs from it alone."""
    controlled = {light.id for light in network.lights}
    for element in top_level_elements(network.config.network):
        if element.tag == "connection" and element.get("tl") not in controlled:
            element.attrib.pop("tl", None)
        if element.tag != "tlLogic":
            yield element


def _write(path: Path, tag: str, elements: Iterable[Element]) -> None:
    root = Element(tag, version="1.20")
    root.extend(list(elements))
    indent(root)  # one of the tools reads a line at a time
    ElementTree(root).write(path, encoding="utf-8")
