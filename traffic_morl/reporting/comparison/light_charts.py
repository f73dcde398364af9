"""The figures that show each light."""

from collections.abc import Mapping
from math import ceil

import numpy as np
from matplotlib.collections import LineCollection
from matplotlib.colors import Normalize, to_rgb
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from traffic_morl.reporting.comparison.charts import WIDTH, short
from traffic_morl.reporting.comparison.lights import Lights
from traffic_morl.reporting.comparison.results import Condition

_MOST_LABELS = 40
_NO_CHOICE = "#bbbbbb"


def delay_maps(condition: Condition, lights: Mapping[str, Lights]) -> Figure:
    lanes = [np.array(lane) for lane in condition.geometry["lanes"]]
    width, height = np.ptp(np.concatenate(lanes), axis=0) + 1
    columns = min(len(lights), 3)
    rows = ceil(len(lights) / columns)
    figure = Figure(figsize=(WIDTH, rows * (0.4 + 3 * np.clip(height / width, 0.4, 1.1))))
    scale = Normalize(0, np.nanmax(np.concatenate([[1], *(own.delay for own in lights.values())])))
    for place, (name, own) in enumerate(lights.items(), 1):
        axes = figure.add_subplot(rows, columns, place, aspect="equal", title=short(name))
        axes.add_collection(LineCollection(lanes, colors="#c9ced4", linewidths=0.7, zorder=0))
        x, y = np.transpose([condition.geometry["lights"][light] for light in own.ids])
        has_room = len(own.ids) <= _MOST_LABELS / 2
        dots = axes.scatter(
            x,
            y,
            230 if has_room else 50,
            own.delay,
            cmap="YlOrRd",
            norm=scale,
            edgecolors="#555",
            linewidths=0.5,
        )
        for east, north, delay in zip(x, y, own.delay, strict=True):
            if has_room and np.isfinite(delay):
                ink = "white" if scale(delay) > 0.6 else "black"
                size = 8 if delay < 99.5 else 6
                axes.text(
                    east, north, f"{delay:.0f}", color=ink, size=size, ha="center", va="center_baseline"
                )
        axes.set_axis_off()
    figure.colorbar(dots, ax=figure.axes, label="Seconds lost per vehicle", shrink=0.8, aspect=25)
    return figure


def objectives_followed(condition: Condition, lights: Lights) -> Figure:
    assert lights.followed is not None
    objectives, trained = condition.settings["rewards"]["objectives"], condition.settings["episodes"]
    counts = lights.followed.transpose(1, 0, 2)
    palette = np.array([to_rgb(f"C{number}") for number in range(len(objectives))])
    totals = counts.sum(axis=2, keepdims=True)
    even = 1 / len(objectives)
    lead = (counts.max(axis=2, keepdims=True) / np.maximum(totals, 1) - even) / (1 - even)
    image = np.where(totals > 0, 1 - lead * (1 - palette[counts.argmax(axis=2)]), to_rgb(_NO_CHOICE))

    figure = Figure(figsize=(WIDTH, 1.3 + 0.26 * min(len(lights.ids), _MOST_LABELS)))
    axes = figure.subplots()
    episodes = trained + condition.settings["eval_episodes"]
    extent = 0, episodes, len(lights.ids) - 0.5, -0.5
    axes.imshow(image.clip(0, 1), aspect="auto", interpolation="nearest", extent=extent)
    axes.locator_params("x", integer=True)
    axes.axvline(trained, color="black", linewidth=1.2)
    if len(lights.ids) <= _MOST_LABELS:
        axes.set_yticks(range(len(lights.ids)), [*map(short, lights.ids)], size=8)
        axes.hlines(np.arange(1, len(lights.ids)) - 0.5, 0, episodes, color="white", linewidth=1.5)
    axes.set(xlabel="Episodes: training, then frozen after the line", ylabel="Light")
    shares = counts.sum(axis=(0, 1)) / counts.sum()
    labels = [f"{short(name)}: {share:.0%}" for name, share in zip(objectives, shares, strict=True)]
    patches = [Patch(color=colour) for colour in palette]
    figure.legend(patches, labels, loc="outside upper right", ncols=min(len(labels), 4))
    return figure
