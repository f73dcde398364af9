"""The figures that set controllers side by side."""

import numpy as np
from matplotlib import color_sequences
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.rcsetup import cycler
from matplotlib.ticker import LogFormatter, MaxNLocator

from traffic_morl.reporting.comparison.summary import Summary
from traffic_morl.reporting.statistics import mean_interval

STYLE = {
    "text.parse_math": False,  # names come from users' files
    "axes.prop_cycle": cycler(color=[*color_sequences["tab10"], *color_sequences["tab20b"][::2]]),
    "font.size": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#888",
    "axes.titlesize": 10,
    "legend.frameon": False,
    "figure.constrained_layout.use": True,
}
WIDTH = 10
_DELAY = "Delay per vehicle (s)"


def colour(summary: Summary, name: str) -> str:
    return f"C{list(summary.condition.runs).index(name)}"


def short(name: str) -> str:
    return name if len(name) <= 26 else f"{name[:11]}…{name[-14:]}"


def delay_by_controller(summary: Summary) -> Figure:
    figure = Figure(figsize=(WIDTH, 0.9 + 0.3 * len(summary.scores)))
    axes = figure.subplots()
    for row, (name, score) in enumerate(summary.scores.items()):
        mean, low, high = score.means["delay_s"]
        by_seed = summary.condition.values(name, "delay_s").mean(axis=1)
        axes.barh(row, mean, 0.66, color=colour(summary, name), alpha=0.3)
        axes.plot(by_seed, np.full(len(by_seed), row), "o", color=colour(summary, name), markersize=4.5)
        if low is not None and high is not None:
            axes.hlines(row, low, high, color="#222", linewidth=1.2, zorder=3)
    axes.set_yticks(range(len(summary.scores)), [*map(short, summary.scores)])
    axes.invert_yaxis()
    axes.set(xlabel=_DELAY, xlim=(0, None))
    return figure


def learning_curves(summary: Summary) -> Figure:
    figure = Figure(figsize=(WIDTH, 3.8))
    axes = figure.subplots()
    last, lines = summary.condition.settings["episodes"], []
    for name, score in summary.scores.items():
        training, own = summary.condition.values(name, "delay_s", "train"), colour(summary, name)
        if not training.size:
            lines.append(axes.axhline(score.means["delay_s"].value, color=own, linestyle="--", linewidth=1.2))
            continue
        delays = np.column_stack([training, summary.condition.values(name, "delay_s").mean(axis=1)])
        episodes = np.arange(1, last + 2)
        lines += axes.plot(episodes, delays.mean(axis=0), color=own, marker="o", markevery=[-1])
        if len(delays) > 1:
            axes.fill_between(
                episodes, *mean_interval(delays, axis=0)[1:], color=own, alpha=0.15, linewidth=0
            )
    shown = np.concatenate([line.get_ydata() for line in lines])
    _delay_axis(axes, shown)
    ticks = [int(tick) for tick in MaxNLocator(integer=True).tick_values(1, last + 1) if 1 <= tick <= last]
    axes.set_xticks([*ticks, last + 1], [*map(str, ticks), "frozen"])
    axes.set_xlabel("Training episode")
    figure.legend(lines, [*map(short, summary.scores)], loc="outside right upper")
    return figure


def delay_against_throughput(summary: Summary) -> Figure:
    figure = Figure(figsize=(WIDTH, 3.8))
    axes = figure.subplots()
    throughput, delay = episode_scores(summary)
    points = [
        axes.scatter(x, y, 20, colour(summary, name), alpha=0.7, linewidths=0)
        for name, x, y in zip(summary.scores, throughput, delay, strict=True)
    ]
    _delay_axis(axes, np.concatenate(delay))
    axes.set_xlabel("Throughput (vehicles per hour)")
    axes.locator_params("x", integer=True)
    axes.ticklabel_format(axis="x", useOffset=False)
    figure.legend(points, [*map(short, summary.scores)], loc="outside right upper")
    return figure


def episode_scores(summary: Summary) -> tuple[list[np.ndarray], list[np.ndarray]]:
    """Each controller's throughput, then its delay, in every evaluation episode."""
    throughput, delay = (
        [summary.condition.values(name, figure).ravel() for name in summary.scores]
        for figure in ("throughput_veh_h", "delay_s")
    )
    return throughput, delay


def _delay_axis(axes: Axes, delays: np.ndarray) -> None:
    """Logarithmic where one bad score would flatten the rest."""
    axes.set_ylabel(_DELAY)
    axes.grid(axis="y", color="#eee")
    axes.set_axisbelow(True)
    if 0 < 6 * delays.min() < delays.max():
        axes.set(yscale="log", ylim=(delays.min() / 1.3, delays.max() * 1.3))
        axes.yaxis.set_major_formatter(LogFormatter())
        axes.yaxis.set_minor_formatter(LogFormatter(minor_thresholds=(3, 0.4)))
    else:
        axes.set_ylim(0.8 * delays.min(), 1.1 * delays.max() + 0.1)
