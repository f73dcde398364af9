"""`report.html`, one file that works offline, with the tables and figures beside it."""

import base64
import io
import warnings
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from jinja2 import Environment, PackageLoader, StrictUndefined
from matplotlib import rc_context
from matplotlib.figure import Figure

from traffic_morl.reporting.comparison import charts, light_charts, wording
from traffic_morl.reporting.comparison.exports import write_tables
from traffic_morl.reporting.comparison.lights import Lights, pooled_lights
from traffic_morl.reporting.comparison.results import Study
from traffic_morl.reporting.comparison.summary import Summary
from traffic_morl.storage import read_json, write_atomically

_MOST_REPLAYS = 6
_MOST_POSITIONS = 250_000  # about 5 MB of the page; past it, a replay keeps two controllers only


def write_report(study: Study, summaries: list[Summary]) -> Path:
    write_tables(study, summaries)
    (study.folder / "figures").mkdir(exist_ok=True)
    with rc_context(charts.STYLE), warnings.catch_warnings():  # type: ignore[arg-type]
        warnings.filterwarnings("ignore", "Glyph .* missing from")  # a name in a script that the font lacks
        sections = [
            _section(summary, study.folder / "figures", f"-{number}" if summary.condition.label else "")
            for number, summary in enumerate(summaries, 1)
        ]
    templates = Environment(
        loader=PackageLoader(__package__, "page"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
    )
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    page = templates.get_template("report.html").render(
        request=study.request,
        failures=study.failures,
        sections=sections,
        sweep_table=wording.sweep_table(summaries),
        replay=_replay(study, summaries[0]),
    )
    write_atomically(study.folder / "report.html", page.encode())
    return study.folder / "report.html"


def _section(summary: Summary, folder: Path, suffix: str) -> dict[str, Any]:
    lights = {name: pooled_lights(summary.condition, name) for name in summary.scores}
    pictures = {}
    for name, figure in _figures(summary, lights):
        picture = io.BytesIO()
        figure.savefig(picture, format="png", dpi=150)
        write_atomically(folder / f"{name}{suffix}.png", picture.getvalue())
        pictures[name] = base64.b64encode(picture.getvalue()).decode()
    own = lights[summary.reference].correlation if summary.reference else np.array([])
    return {
        "summary": summary,
        "verdict": wording.verdict(summary),
        "delay_table": wording.delay_table(summary),
        "other_table": wording.other_figures_table(summary),
        "choices": wording.choices(summary),
        "pictures": pictures,
        "episode_correlation": _episode_correlation(summary),
        "reward_correlations": sorted(own[np.isfinite(own)]),
    }


def _figures(summary: Summary, lights: Mapping[str, Lights]) -> Iterator[tuple[str, Figure]]:
    if summary.reference is None:
        return
    yield "delay", charts.delay_by_controller(summary)
    if any(run.train for runs in summary.condition.runs.values() for run in runs.values()):
        yield "learning-curves", charts.learning_curves(summary)
    yield "delay-throughput", charts.delay_against_throughput(summary)
    if lights[summary.reference].ids:
        yield "delay-map", light_charts.delay_maps(summary.condition, lights)
    if lights[summary.reference].followed is not None:
        yield "objectives", light_charts.objectives_followed(summary.condition, lights[summary.reference])


def _episode_correlation(summary: Summary) -> float | None:
    throughput, delay = (np.concatenate([[], *values]) for values in charts.episode_scores(summary))
    if len(delay) < 3 or not (np.ptp(delay) and np.ptp(throughput)):
        return None
    return float(np.corrcoef(throughput, delay)[0, 1])


def _replay(study: Study, summary: Summary) -> dict[str, Any] | None:
    """The reference, then the scenario's own plan if it ran, then the best of the others."""
    seed, runs = study.request["seeds"][0], summary.condition.runs
    names = sorted(summary.scores, key=lambda name: (name != summary.reference, name != "fixed"))
    clips = [
        {"name": name, **read_json(runs[name][seed].folder / "replay.json")}
        for name in [name for name in names if seed in runs[name]][:_MOST_REPLAYS]
    ]
    if not (clips := [clip for clip in clips if clip["frames"]]):
        return None
    if sum(len(frame["vehicles"]) for clip in clips for frame in clip["frames"]) > _MOST_POSITIONS:
        clips = clips[:2]
    lights = pooled_lights(summary.condition, clips[0]["name"])
    worst = int(np.nan_to_num(lights.delay).argmax()) if lights.ids else None
    return {
        "clips": clips,
        "lights": lights.ids,
        "shown_first": worst,
        "geometry": summary.condition.geometry,
    }
