"""The figures of a front."""

from itertools import combinations
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from traffic_morl.fronts.findings import Objective
from traffic_morl.fronts.measures import on_front
from traffic_morl.reporting.front import Front

_COLUMNS = 3
_MOST_PAIRS = 15
_MOST_LABELS = 15


def write_plots(folder: Path, front: Front) -> None:
    title = f"{front['method']} on {front['problem']}"
    _front_figure(front, title).savefig(folder / "front.png", dpi=120)
    _hypervolume_figure(front, title).savefig(folder / "hypervolume.png", dpi=120)


def _front_figure(front: Front, title: str) -> Figure:
    """A panel for each pair of objectives."""
    pairs = [*combinations(range(len(front["objectives"])), 2)][:_MOST_PAIRS]
    columns, rows = min(len(pairs), _COLUMNS), -(-len(pairs) // _COLUMNS)
    figure = Figure(figsize=(3 + 3.5 * columns, 1.2 + 3.5 * rows), layout="constrained")
    for number, pair in enumerate(pairs, 1):
        _draw_pair(figure.add_subplot(rows, columns, number), front, list(pair))
    figure.suptitle(title, parse_math=False)
    figure.legend(
        *figure.axes[0].get_legend_handles_labels(), loc="outside lower center", ncols=3, frameon=False
    )
    return figure


def _draw_pair(axes: Axes, front: Front, pair: list[int]) -> None:
    objectives = [Objective(**front["objectives"][each]) for each in pair]
    means = np.array(front["points"])[:, pair]
    edge = means[on_front(means * [objective.sign for objective in objectives])]
    axes.plot(*edge[edge[:, 0].argsort()].T, "--", color="C0", linewidth=1, label="interpolated")
    _draw_points(axes, front["details"], pair, fmt="o", color="C0", label="non-dominated")
    if front["fixed"]:
        _draw_points(axes, [front["fixed"]], pair, fmt="s", color="C3", label="fixed plan")
    axes.plot(*np.array(front["reference_point"])[pair], "x", color="black", label="reference point")
    axes.set(xlim=axes.get_xlim(), ylim=axes.get_ylim())  # a trial that failed badly must not set the scale
    if front["dominated"]:
        _draw_points(axes, front["dominated"], pair, fmt=".", color="0.6", label="dominated", zorder=1)
    for number, mean in enumerate(means if len(means) <= _MOST_LABELS else [], 1):
        axes.annotate(str(number), mean, xytext=(4, 4), textcoords="offset points", fontsize=8)
    x, y = (f"{each.label}, {'more' if each.maximise else 'less'} is better" for each in objectives)
    axes.locator_params(nbins=6)
    axes.set_xlabel(x, parse_math=False)
    axes.set_ylabel(y, parse_math=False)


def _draw_points(axes: Axes, points: list[dict[str, Any]], pair: list[int], **style: Any) -> None:
    mean, high = (np.array([point[key] for point in points])[:, pair].T for key in ("mean", "high"))
    xerr, yerr = high - mean if (high > mean).any() else (None, None)
    axes.errorbar(mean[0], mean[1], xerr=xerr, yerr=yerr, elinewidth=0.8, markersize=5, **style)


def _hypervolume_figure(front: Front, title: str) -> Figure:
    figure = Figure(figsize=(6, 3.5), layout="constrained")
    axes = figure.subplots()
    episodes, volumes = ([row[key] for row in front["training"]] for key in ("episodes", "hypervolume"))
    axes.plot(episodes, volumes, marker=".", label="during training")
    axes.axhline(front["hypervolume"], color="C1", linestyle="--", label="the final front")
    effort = "Sweeps" if front["method"] == "convex-hull" else "Training episodes per trial"
    axes.set(xlabel=effort, ylabel="Hypervolume", ylim=(0, None))
    axes.set_title(title, parse_math=False)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.legend(frameon=False, loc="lower right")
    return figure
