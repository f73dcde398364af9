"""Choosing a point of a stored front after learning: by its number, by weights, or within limits."""

import math
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from traffic_morl.errors import InputError, unknown_name
from traffic_morl.fronts.findings import FRONT, Objective
from traffic_morl.storage import read_json


class Limit(NamedTuple):
    text: str
    objective: int
    is_upper: bool
    is_strict: bool
    bound: float

    def admits(self, figures: Sequence[float]) -> bool:
        room = (self.bound - figures[self.objective]) * (1 if self.is_upper else -1)
        return room > 0 if self.is_strict else room >= 0


class Picked(NamedTuple):
    point: dict[str, Any]  # as in the front's "details"
    doubts: list[str]  # the limits that its mean keeps, but its interval does not


def pick(folder: Path, number: int | None, weights: Sequence[float] | None, limits: Sequence[str]) -> Picked:
    """Among the points within the limits, the best by `weights`, or else by the first unlimited objective."""
    front = read_json(folder / FRONT)
    try:
        objectives, points = [Objective(**each) for each in front["objectives"]], front["details"]
    except (KeyError, TypeError):
        raise InputError(f"{folder / FRONT} is damaged") from None
    if (number is None) == (weights is None and not limits):
        raise InputError(f"{folder} holds a front; pick a point with --point, or with --weights or --limit")
    if number is not None:
        if not 1 <= number <= len(points):
            raise InputError(f"--point must be from 1 to {len(points)}")
        return Picked(points[number - 1], [])
    if weights is not None and (len(weights) != len(objectives) or min(weights) < 0 or not any(weights)):
        raise InputError(f"weights must be {len(objectives)} numbers, none negative and not all zero")
    parsed = [_parse(text, objectives) for text in limits]
    for limit in parsed:
        figures = [point["mean"][limit.objective] for point in points]
        points = [point for point in points if limit.admits(point["mean"])]
        if not points:
            nearest = min(figures) if limit.is_upper else max(figures)
            raise InputError(f"no point keeps {' and '.join(limits)}; the nearest has {nearest:.4g}")
    signs, limited = np.array([each.sign for each in objectives]), {limit.objective for limit in parsed}
    order = sorted(range(len(objectives)), key=limited.__contains__)

    def merit(point: dict[str, Any]) -> tuple[float, ...]:
        scores = signs * point["mean"]
        return 0.0 if weights is None else scores @ weights, *scores[order]

    best = max(points, key=merit)
    return Picked(
        best, [one.text for one in parsed if not (one.admits(best["low"]) and one.admits(best["high"]))]
    )


def _parse(text: str, objectives: Sequence[Objective]) -> Limit:
    match = re.fullmatch(r"(.+?)([<>])(=?)([^<>=]+)", text)
    try:
        bound = float(match[4]) if match else math.nan
    except ValueError:
        bound = math.nan
    if not match or not math.isfinite(bound):
        raise InputError(f"--limit takes NAME<NUMBER or NAME>NUMBER, not {text!r}")
    name, names = match[1].strip(), [objective.name for objective in objectives]
    if name not in names:
        raise unknown_name("objective", name, names)
    return Limit(text, names.index(name), match[2] == "<", not match[3], bound)
