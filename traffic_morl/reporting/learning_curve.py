"""The learning curve of one run."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator


def save_learning_curve(path: Path, results: Mapping[str, Sequence[Mapping[str, Any]]], title: str) -> None:
    train, evaluation = ([episode["delay_s"] for episode in results[phase]] for phase in ("train", "eval"))
    figure = Figure(figsize=(6, 3.5), layout="constrained")
    axes = figure.subplots()
    if train:
        axes.plot(range(1, len(train) + 1), train, marker=".", label="training")
    after = range(len(train) + 1, len(train) + len(evaluation) + 1)
    axes.plot(after, evaluation, "D", color="C1", label="frozen, on unseen seeds")
    axes.set(xlabel="Episode", ylabel="Delay per vehicle (s)", ylim=(0, 1.15 * max(*train, *evaluation, 1)))
    axes.set_title(title, parse_math=False)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.legend(frameon=False, loc="lower right")
    figure.savefig(path, dpi=120)
