"""Where a network's lanes and lights are, as plain lists for drawing. Coordinates are in metres."""

from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from traffic_morl.traffic.sumo.files import top_level_elements

Point = tuple[float, float]
Shape = list[Point]


class Geometry(NamedTuple):
    lanes: list[Shape]  # without those inside junctions
    lights: dict[str, Point]  # the middle of each light's stop lines
    links: dict[str, list[tuple[int, Shape]]]  # per light, each link's index and its way from the stop line


def read_geometry(network: Path) -> Geometry:
    shapes: dict[str, Shape] = {}
    connections = []
    for element in top_level_elements(network):
        for lane in element.iter("lane"):
            points = (point.split(",") for point in lane.attrib["shape"].split())
            shapes[lane.attrib["id"]] = [(float(x), float(y)) for x, y, *_ in points]
        if element.tag == "connection" and "tl" in element.attrib:
            connections.append(element.attrib)

    links: dict[str, list[tuple[int, Shape]]] = {}
    for link in connections:
        before, after = shapes[f"{link['from']}_{link['fromLane']}"], shapes[f"{link['to']}_{link['toLane']}"]
        if link["to"].startswith(":"):  # a crossing, entered from either end
            way = after if link["to"].rpartition("_")[2].startswith("c") else before[::-1]
        else:
            way = [before[-1], *shapes.get(link.get("via", ""), []), after[0]]
        links.setdefault(link["tl"], []).append((int(link["linkIndex"]), way))
    lights = {
        light: (fmean(way[0][0] for _, way in ways), fmean(way[0][1] for _, way in ways))
        for light, ways in links.items()
    }
    return Geometry([shape for lane, shape in shapes.items() if not lane.startswith(":")], lights, links)
