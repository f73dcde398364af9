"""A comparison for other programs: one JSON document, and tidy tables."""

from collections.abc import Iterator
from math import isnan
from typing import Any

from traffic_morl.reporting.comparison.lights import pooled_lights
from traffic_morl.reporting.comparison.results import Study
from traffic_morl.reporting.comparison.summary import Summary
from traffic_morl.reporting.comparison.wording import verdict
from traffic_morl.storage import write_csv, write_json


def as_document(study: Study, summaries: list[Summary]) -> dict[str, Any]:
    return {
        "folder": str(study.folder),
        "verdict": [" ".join([summary.condition.label, *verdict(summary)]).strip() for summary in summaries],
        "failures": study.failures,
        "controllers": {
            summary.condition.name(name): _controller(summary, name)
            for summary in summaries
            for name in summary.condition.runs
        },
    }


def write_tables(study: Study, summaries: list[Summary]) -> None:
    tables: dict[str, list[dict[str, Any]]] = {"episodes": [], "summary": [], "differences": [], "lights": []}
    for summary in summaries:
        for name, score in summary.scores.items():
            about = {
                "scenario": summary.condition.settings["name"],
                "condition": summary.condition.label,
                "controller": name,
            }
            for phase in "train", "eval":
                tables["episodes"] += [
                    about | {"phase": phase} | one for one in _episodes(summary, name, phase)
                ]
            for figure, estimate in (score.means | {"median_delay_s": score.median_delay}).items():
                tables["summary"].append(about | {"figure": figure} | estimate._asdict())
            if name in summary.differences:
                tables["differences"].append(about | _difference(summary, name))
            tables["lights"] += [about | light for light in _lights(summary, name)]
    for table, rows in tables.items():
        write_csv(study.folder / f"{table}.csv", rows)
    write_json(study.folder / "summary.json", as_document(study, summaries))


def _controller(summary: Summary, name: str) -> dict[str, Any]:
    score = summary.scores[name]
    delay, median = score.means["delay_s"], score.median_delay
    return {
        "controller": name,
        "condition": summary.condition.label,
        "delay_s": delay.value,
        "delay_ci95": [delay.low, delay.high],
        "median_delay_s": median.value,
        "median_delay_ci95": [median.low, median.high],
        "means": {figure: estimate.value for figure, estimate in score.means.items()},
        "gridlocked_episodes": score.gridlocked,
        "cost_episodes": score.cost,
        "chosen_settings": [run.chosen for run in summary.condition.runs[name].values() if run.chosen],
        "difference": _difference(summary, name) if name in summary.differences else None,
        "eval": _episodes(summary, name, "eval"),
    }


def _difference(summary: Summary, name: str) -> dict[str, Any]:
    difference = summary.differences[name]
    fields = difference._asdict()
    seconds = dict(zip(("delay_s", "low", "high"), fields.pop("seconds"), strict=True))
    return {"reference": summary.reference, **seconds, **fields, "verdict": difference.verdict}


def _lights(summary: Summary, name: str) -> Iterator[dict[str, Any]]:
    lights = pooled_lights(summary.condition, name)
    objectives = summary.condition.settings["rewards"]["objectives"]
    for number, light in enumerate(lights.ids):
        figures = {"delay_s": lights.delay[number], "reward_correlation": lights.correlation[number]}
        if lights.followed is not None:
            counts = lights.followed[:, number].sum(axis=0)
            figures |= {f"followed_{one}": count for one, count in zip(objectives, counts, strict=True)}
        yield {"light": light} | {key: None if isnan(value) else value for key, value in figures.items()}


def _episodes(summary: Summary, name: str, phase: str) -> list[dict[str, Any]]:
    return [
        {"training_seed": seed, "episode": number, **episode}
        for seed, run in summary.condition.runs[name].items()
        for number, episode in enumerate(getattr(run, phase), 1)
    ]
