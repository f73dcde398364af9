"""The gridworld experiment's three figures."""

from pathlib import Path
from typing import Any

import numpy as np
from matplotlib import colormaps
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from traffic_morl.reporting.statistics import mean_interval
from traffic_morl.reporting.validation import Results


def write_plots(results: Results, folder: Path) -> None:
    figures = {"steps-by-noise": _steps_by_noise, "learning-curves": _curves, "objective-map": _objective_map}
    for name, draw in figures.items():
        draw(results).savefig(folder / f"{name}.png", dpi=120)


def _style(results: Results, name: str) -> dict[str, Any]:
    if name == "omniscient":
        return {"label": name, "color": "black", "linestyle": ":"}
    line = "-" if name in results.aos else "--"
    return {"label": name, "color": f"C{results.controllers.index(name)}", "linestyle": line}


def _steps_by_noise(results: Results) -> Figure:
    figure = Figure(figsize=(7, 4.5), layout="constrained")
    axes = figure.subplots()
    for name in results.controllers:
        mean, _, high = np.transpose([results.interval(name, level) for level in results.levels])
        axes.errorbar(results.levels, mean, high - mean, marker=".", capsize=3, **_style(results, name))
    runs, episodes = results.arrays["steps"].shape[2:]
    axes.set_title(f"{runs} runs of {episodes} episodes, with 95% intervals")
    axes.set(xlabel="noise (standard deviation ÷ scale)", ylabel="steps per episode", xticks=results.levels)
    axes.legend(frameon=False)
    return figure


def _curves(results: Results) -> Figure:
    figure = Figure(figsize=(2 + 3 * len(results.levels), 4), layout="constrained")
    panels = figure.subplots(1, len(results.levels), sharey=True, squeeze=False)[0]
    for axes, level in zip(panels, results.levels, strict=True):
        for name in results.controllers:
            mean, low, high = mean_interval(results.steps(name, level), axis=0)
            episodes, style = np.arange(1, len(mean) + 1), _style(results, name)
            axes.plot(episodes, mean, linewidth=1, **style)
            axes.fill_between(episodes, low, high, color=style["color"], alpha=0.15, linewidth=0)
        axes.set(title=f"noise {level:g}", xlabel="episode")
    panels[0].set_ylabel("steps, with 95% band")
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside right center", frameon=False)
    return figure


def _objective_map(results: Results) -> Figure:
    noisy = results.arrays["noisy"]
    figure = Figure(figsize=(3.3 * (1 + len(results.aos)), 4.6), layout="compressed")
    truth, *panels = figure.subplots(1, 1 + len(results.aos), sharey=True, squeeze=False)[0]
    counts = [results.arrays[f"followed_{name}"] for name in results.aos]
    objectives = counts[0].shape[2] if counts else noisy.max() + 1
    colours = colormaps["tab10"](np.arange(objectives) % 10)[:, :3]
    # With two objectives, show the clean one: a good map then looks like the truth.
    shown, title = (1 - noisy, "free of noise") if objectives == 2 else (noisy, "noisy")
    truth.imshow(colours[shown.T], origin="lower")
    truth.set(title=f"truth: the objective that is\n{title}", xlabel="x", ylabel="y")
    for axes, name, followed in zip(panels, results.aos, counts, strict=True):
        visits = followed.sum(axis=2, keepdims=True)
        mix = np.where(visits > 0, followed @ colours / np.maximum(visits, 1), 1.0)
        misled = np.take_along_axis(followed, noisy[..., None], axis=2).sum() / max(visits.sum(), 1)
        axes.imshow(mix.transpose(1, 0, 2), origin="lower")
        axes.set(title=f"{name} followed\n(the noisy one in {misled:.1%} of steps)", xlabel="x")
    keys = [Patch(color=colour, label=f"objective {i}") for i, colour in enumerate(colours)]
    keys.append(Patch(facecolor="white", edgecolor="grey", label="never visited"))
    figure.legend(handles=keys, loc="outside lower center", ncols=min(len(keys), 6), frameon=False)
    figure.suptitle(f"Noise {results.levels[-1]:g}")
    return figure
