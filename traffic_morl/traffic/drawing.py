"""Pictures of a network, of a light's stages and of a running episode. None needs a display."""

from collections.abc import Iterator, Mapping
from math import ceil
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from traffic_morl.traffic.geometry import Geometry, Shape
from traffic_morl.traffic.network import Light, Network
from traffic_morl.traffic.signals.phases import CLOSED, PRIORITY, RIGHT_OF_WAY, YELLOW

ROAD, RED, AMBER, GREEN, PALE_GREEN, BLUE = "#c8c8c8", "#d62728", "#f5b800", "#007a33", "#5fc97a", "#1f4e9c"
AROUND_A_JUNCTION = 15  # metres
ARROWHEAD: dict[str, Any] = {"pivot": "tip", "units": "inches", "scale": 10, "width": 0.02, "headwidth": 4}


def network_picture(geometry: Geometry, network: Network) -> Figure:
    """Controlled lights carry their place in `network.lights`, counted from 1, since ids can be very long."""
    figure = Figure(figsize=(9, 9), layout="constrained")
    axes = figure.subplots()
    _draw_roads(axes, geometry.lanes, width=1.5)
    numbers = {light.id: number for number, light in enumerate(network.lights, 1)}
    for light, point in geometry.lights.items():
        axes.plot(*point, "o" if light in numbers else "x", color=BLUE if light in numbers else RED)
        axes.annotate(str(numbers.get(light, "")), point, (5, 5), textcoords="offset points", color=BLUE)
    keys = [Line2D([], [], color=BLUE, marker="o", ls=""), Line2D([], [], color=RED, marker="x", ls="")]
    figure.legend(keys, ["controlled", "on its own program"], loc="outside lower center", ncols=2)
    return figure


def stages_pictures(geometry: Geometry, lights: list[Light]) -> Iterator[Figure]:
    ends = np.array([(lane[0], lane[-1]) for lane in geometry.lanes])
    for light in lights:
        links = geometry.links[light.id]
        points = np.concatenate([way for _, way in links])
        low, high = points.min(axis=0), points.max(axis=0)
        middle, reach = (low + high) / 2, (high - low).max() / 2 + AROUND_A_JUNCTION
        near = [geometry.lanes[lane] for lane in np.flatnonzero((abs(ends - middle) < reach).all(2).any(1))]
        figure, panels = _panels(light)
        for axes, stage in zip(panels, light.plan.stages, strict=True):
            _draw_roads(axes, near, width=4)
            axes.set(xlim=middle[0] + [-reach, reach], ylim=middle[1] + [-reach, reach])
            for colour in GREEN, PALE_GREEN, RED:
                if ways := [way for link, way in links if _colour(stage.state[link]) == colour]:
                    _draw_movements(axes, ways, colour)
        yield figure


def _panels(light: Light) -> tuple[Figure, list[Axes]]:
    """One for each stage. The margins are fixed, since fitting them doubles the time to draw."""
    stages = len(light.plan.stages)
    columns = min(stages, 4)
    rows = ceil(stages / columns)
    height = 3.5 * rows + 0.8
    figure = Figure(figsize=(3.5 * columns, height))
    figure.subplots_adjust(0.01, 0.45 / height, 0.99, 1 - 0.65 / height, wspace=0.03, hspace=0.12)
    figure.suptitle(light.id[:60], y=1 - 0.08 / height, parse_math=False)
    keys = [
        Line2D([], [], color=GREEN),
        Line2D([], [], color=PALE_GREEN, ls="--"),
        Line2D([], [], color=RED, marker=".", ls=""),
    ]
    figure.legend(keys, ["has priority", "must yield", "red"], loc="lower center", ncols=3)
    return figure, [figure.add_subplot(rows, columns, n + 1, title=f"Stage {n}") for n in range(stages)]


def _draw_movements(axes: Axes, ways: list[Shape], colour: str) -> None:
    if colour == RED:
        axes.plot(*np.transpose([way[0] for way in ways]), ".", color=colour)
        return
    axes.add_collection(LineCollection(ways, colors=colour, linestyles="-" if colour == GREEN else "--"))
    tips = np.array([way[-1] for way in ways])
    behind = [next((point for point in way[::-1] if point != way[-1]), way[0]) for way in ways]
    angles = np.arctan2(*(tips - behind).T[::-1])
    axes.quiver(*tips.T, np.cos(angles), np.sin(angles), color=colour, zorder=3, **ARROWHEAD)


class Camera:
    """Takes frames of an episode from above."""

    def __init__(self, geometry: Geometry) -> None:
        self._links = geometry.links
        figure = Figure(figsize=(8, 8), dpi=100)
        self._canvas = FigureCanvasAgg(figure)
        axes = figure.add_axes((0, 0, 1, 1))
        _draw_roads(axes, geometry.lanes, width=3)
        self._signals = LineCollection([way for links in self._links.values() for _, way in links])
        axes.add_collection(self._signals)
        (self._vehicles,) = axes.plot([], [], "o", color=BLUE, markersize=3)
        (self._people,) = axes.plot([], [], ".", color="black", markersize=3)

    def frame(self, sumo: Any | None) -> np.ndarray:
        """Height × width × RGB. With no simulation it shows the empty roads."""
        for artist in self._signals, self._vehicles, self._people:
            artist.set_visible(sumo is not None)
        if sumo is not None:
            self._show_signals(
                {light: sumo.trafficlight.getRedYellowGreenState(light) for light in self._links}
            )
            for dots, kind in (self._vehicles, sumo.vehicle), (self._people, sumo.person):
                dots.set_data(np.reshape([kind.getPosition(one) for one in kind.getIDList()], (-1, 2)).T)
        self._canvas.draw()
        return np.array(self._canvas.buffer_rgba())[:, :, :3]

    def _show_signals(self, states: Mapping[str, str]) -> None:
        letters = [states[light][link] for light, links in self._links.items() for link, _ in links]
        self._signals.set_color([_colour(letter) for letter in letters])
        self._signals.set_linewidth([0.5 if letter == "r" else 2 for letter in letters])


def _draw_roads(axes: Axes, lanes: list[Shape], width: float) -> None:
    axes.add_collection(LineCollection(lanes, colors=ROAD, linewidths=width, zorder=0))
    axes.autoscale()
    axes.set_aspect("equal")
    axes.set_axis_off()


def _colour(letter: str) -> str:
    if letter in YELLOW:
        return AMBER
    return {CLOSED: RED, PRIORITY: GREEN}.get(RIGHT_OF_WAY.get(letter, CLOSED), PALE_GREEN)
