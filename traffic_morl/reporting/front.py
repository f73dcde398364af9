"""A front, from the stored trials of its search."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from traffic_morl.errors import RunError
from traffic_morl.fronts.findings import BASELINE, FRONT, Findings, Objective, Point
from traffic_morl.fronts.measures import dominates, hypervolume, on_front, reference_below
from traffic_morl.reporting.statistics import mean_interval
from traffic_morl.storage import REQUEST, TRIALS, read_json, write_csv, write_json

Front = dict[str, Any]


def write_front(folder: Path, reference: Sequence[float] | None) -> Front:
    """Figures, the `reference` among them, are in each objective's own units."""
    request = read_json(folder / REQUEST)
    objectives = [Objective(**each) for each in request["objectives"]]
    signs = np.array([objective.sign for objective in objectives])
    trials = {trial.name: Findings.read(trial) for trial in sorted(folder.glob(f"{TRIALS}/*/"))}
    baseline = _describe(BASELINE, trials.pop(BASELINE).points[0], signs) if BASELINE in trials else None
    found = [_describe(key, point, signs) for key, trial in trials.items() for point in trial.points]
    if not found:
        raise RunError("no trial found a point")
    found.sort(key=lambda point: point["mean"])
    scores = signs * np.array([point["mean"] for point in found])
    is_best = on_front(scores)
    best = [point for point, chosen in zip(found, is_best, strict=True) if chosen]
    shown = [point["mean"] for point in ([*best, baseline] if baseline else best)]
    floor = reference_below(signs * np.array(shown)) if reference is None else signs * np.array(reference)
    for number, point in enumerate(best, 1):
        point["point"] = number
        if baseline:
            point["dominates_fixed"] = dominates(signs * point["mean"], signs * baseline["mean"])
    front = {
        "problem": request["problem"],
        "method": request["method"],
        "objectives": request["objectives"],
        "points": [point["mean"] for point in best],
        "hypervolume": hypervolume(scores, floor),
        "reference_point": (signs * floor).tolist(),
        "details": best,
        "dominated": [point for point in found if point["mean"] not in shown],
        "fixed": baseline,
        "training": _hypervolume_over_training(list(trials.values()), floor),
    }
    write_json(folder / FRONT, front)
    write_csv(folder / "points.csv", [_row(point, objectives) for point in best])
    write_csv(folder / "hypervolume.csv", front["training"])
    return front


def parameters_text(parameters: dict[str, Any]) -> str:
    def text(value: Any) -> str:
        return ",".join(f"{number:.3g}" for number in value) if isinstance(value, list) else str(value)

    return " ".join(f"{key}={text(value)}" for key, value in parameters.items())


def _describe(key: str, point: Point, signs: np.ndarray) -> dict[str, Any]:
    figures = signs * np.array(point.scores)
    is_exact = not np.ptp(figures, axis=0).any()
    mean, low, high = [figures[0]] * 3 if is_exact else mean_interval(figures, axis=0)
    return {
        "mean": mean.tolist(),
        "low": low.tolist(),
        "high": high.tolist(),
        "parameters": point.parameters,
        "folder": Path(TRIALS, key, point.folder).as_posix(),
    }


def _hypervolume_over_training(trials: list[Findings], floor: np.ndarray) -> list[dict[str, float]]:
    """Of what all trials together held when each had trained for so long."""
    latest: dict[int, list[list[float]]] = {}
    curve = []
    by_trial = [dict(trial.progress) for trial in trials]
    for episodes in sorted(set().union(*by_trial)):
        latest |= {number: own[episodes] for number, own in enumerate(by_trial) if episodes in own}
        scores = np.array([row for rows in latest.values() for row in rows])
        curve.append({"episodes": episodes, "hypervolume": hypervolume(scores, floor)})
    return curve


def _row(point: dict[str, Any], objectives: list[Objective]) -> dict[str, Any]:
    row = {"point": point["point"]}
    for number, objective in enumerate(objectives):
        row |= {f"{key}_{objective.name}": point[key][number] for key in ("mean", "low", "high")}
    return row | {"parameters": parameters_text(point["parameters"]), "folder": point["folder"]}
