"""A comparison in words and tables, the same on the terminal and in the report."""

from collections import Counter
from typing import Any

from traffic_morl.reporting.comparison.summary import FIGURES, Estimate, Summary

Table = list[list[str]]  # the header comes first
_MARKS = {"more delay": " ▲", "less delay": " ▼"}


def verdict(summary: Summary) -> list[str]:
    """Sentences on mean delay. Losses come first."""
    reference = summary.reference
    if reference is None:
        return ["No trial finished."]
    own = summary.scores[reference].means["delay_s"].value
    sentences = [f"{reference} has a mean delay of {own:.1f} s per vehicle."]
    openings = {
        "less delay": "It loses to",
        "no clear difference": "There is no clear difference from",
        "more delay": "It beats",
        "not tested": "One training seed is too few to test it against",
    }
    for outcome, opening in openings.items():
        rivals = [
            f"{name} ({difference.seconds.value:+z.1f} s)"
            for name, difference in summary.differences.items()
            if difference.verdict == outcome
        ]
        if rivals:
            sentences.append(f"{opening} {' and '.join(filter(None, [', '.join(rivals[:-1]), rivals[-1]]))}.")
    return sentences


def delay_table(summary: Summary) -> Table:
    rows = [["Controller", "Mean delay (s)", "Median (s)", f"Minus {summary.reference} (s)", "p", "Verdict"]]
    for name, score in summary.scores.items():
        test = ["", "", "reference" if name == summary.reference else ""]
        if difference := summary.differences.get(name):
            test = [_shown(difference.seconds, "+z.1f"), _p_value(difference.p_holm), difference.verdict]
        rows.append([name, _shown(score.means["delay_s"]), _shown(score.median_delay), *test])
    return rows


def sweep_table(summaries: list[Summary]) -> Table:
    """Mean delay under each condition, marked where it clearly differs from the reference's."""
    names = list(dict.fromkeys(name for summary in summaries for name in summary.condition.runs))

    def cell(summary: Summary, name: str) -> str:
        if name not in summary.scores:
            return "failed"
        mark = _MARKS.get(summary.differences[name].verdict, "") if name in summary.differences else ""
        return _with_margin(summary.scores[name].means["delay_s"], 1) + mark

    rows = ([summary.condition.label, *(cell(summary, name) for name in names)] for summary in summaries)
    return [["Condition", *names], *rows]


def choices(summary: Summary) -> list[str]:
    """A sentence for each controller that searched for its settings."""
    sentences = []
    for name, runs in summary.condition.runs.items():
        chosen = Counter(_settings(run.chosen) for run in runs.values() if run.chosen)
        if chosen:
            counted = (
                f"{settings} ({count} of {len(runs)} seeds)" for settings, count in chosen.most_common()
            )
            sentences.append(f"{name} chose {'; '.join(counted)}.")
    return sentences


def other_figures_table(summary: Summary) -> Table:
    measured = {figure for score in summary.scores.values() for figure in score.means} - {"delay_s"}
    figures = [figure for figure in FIGURES if figure in measured]
    rows = [["Controller", *map(FIGURES.__getitem__, figures), "Gridlocked episodes", "Cost (episodes)"]]
    for name, score in summary.scores.items():
        cells = (_with_margin(score.means.get(figure), 2 if figure == "stops" else 1) for figure in figures)
        rows.append([name, *cells, f"{score.gridlocked} of {score.episodes}", f"{score.cost:g}"])
    return rows


def _shown(estimate: Estimate, style: str = ".1f") -> str:
    interval = "" if estimate.low is None else f" [{estimate.low:{style}}, {estimate.high:{style}}]"
    return f"{estimate.value:{style}}{interval}"


def _with_margin(estimate: Estimate | None, digits: int) -> str:
    if estimate is None:
        return ""
    digits = digits if estimate.value else 0
    margin = f" ± {estimate.high - estimate.value:.{digits}f}" if estimate.high else ""
    return f"{estimate.value:.{digits}f}{margin}"


def _settings(settings: dict[str, Any]) -> str:
    def text(value: Any) -> str:
        if isinstance(value, list):
            return ":".join(map(text, value))
        return f"{value:.2g}" if isinstance(value, float) else str(value).lower()

    return ", ".join(f"{key} {text(value)}" for key, value in settings.items())


def _p_value(p: float | None) -> str:
    return "" if p is None else "<0.001" if p < 0.001 else f"{p:.3f}"
