"""`traffic-morl validate`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Exit, Option

from traffic_morl.cli import options
from traffic_morl.cli.front import find_front
from traffic_morl.cli.output import console, note, print_json, print_table, progress_bar
from traffic_morl.storage import new_folder, write_csv, write_json

if TYPE_CHECKING:
    from traffic_morl.reporting.validation import Claim, Results

_QUICK = {"runs": 8, "noise_levels": [0, 10]}


def validate(
    quick: Annotated[bool, Option("--quick", help="Eight runs at noise 0 and 10: a few seconds.")] = False,
    everything: Annotated[bool, Option("--all", help="Check the known Pareto fronts too.")] = False,
    controllers: Annotated[str | None, Option("--controllers", help="Names, joined by commas.")] = None,
    episodes: options.Episodes = None,
    seed: options.Seed = 0,
    seeds: Annotated[int | None, Option("--seeds", help="Runs per method and level. Default: 100.")] = None,
    jobs: options.Jobs = None,
    out: options.Out = None,
    as_json: options.Json = False,
    assignments: options.Set = None,
) -> None:
    """Rerun the AOS paper's gridworld experiment and check its claims."""
    from traffic_morl.experiments.overrides import parse_assignments
    from traffic_morl.experiments.validation import count_runs, run_validation
    from traffic_morl.experiments.validation_plan import make_plan
    from traffic_morl.reporting.validation import Results, judge
    from traffic_morl.reporting.validation_plots import write_plots

    names = None if controllers is None else [name.strip() for name in controllers.split(",")]
    flags = {"controllers": names, "episodes": episodes, "seed": seed, "runs": seeds}
    given = {key: value for key, value in flags.items() if value is not None}
    plan = make_plan((_QUICK if quick else {}) | given | parse_assignments(assignments))
    folder = new_folder(out, "validate")
    with progress_bar("gridworld runs", count_runs(plan)) as advance:
        run_validation(plan, folder, jobs, advance)

    results = Results.read(folder)
    claims = judge(results)
    summary = _summary(results, claims)
    if everything:
        summary["fronts"] = _check_fronts(folder / "fronts", seed)
        summary["passed"] &= all(check["verdict"] == "pass" for check in summary["fronts"])
    write_json(folder / "summary.json", summary)
    write_csv(folder / "steps.csv", results.rows())
    write_plots(results, folder)
    if as_json:
        print_json(summary)
    else:
        _print(results, claims)
        for check in summary.get("fronts", ()):
            found = f"{len(check['points'])} points, hypervolume {check['hypervolume']:.6g}"
            console().print(f"{check['verdict'].upper()}  {check['statement']} ({found})")
    note(f"Results and figures are in {folder}")
    if not summary["passed"]:
        raise Exit(1)


def _check_fronts(folder: Path, seed: int) -> list[dict[str, Any]]:
    from traffic_morl.experiments.fronts.known_answers import KNOWN_ANSWERS
    from traffic_morl.experiments.fronts.search import FrontSearch, load_subject

    checks = []
    for answer in KNOWN_ANSWERS:
        search = FrontSearch(load_subject(answer.problem, answer.method, {}), answer.method, seed)
        front, _, failures = find_front(search, folder / f"{answer.problem}-{answer.method}")
        checks.append(
            {
                "statement": f"On {answer.problem}, {answer.method} {answer.wanted}",
                "verdict": "pass" if answer.is_met_by(front) and not failures else "fail",
                "points": front["points"],
                "hypervolume": front["hypervolume"],
            }
        )
    return checks


def _summary(results: "Results", claims: list["Claim"]) -> dict[str, Any]:
    means: dict[str, Any] = {name: {} for name in results.controllers}
    intervals: dict[str, Any] = {name: {} for name in results.controllers}
    for row in results.rows():
        means[row["controller"]][f"{row['noise']:g}"] = row["mean"]
        intervals[row["controller"]][f"{row['noise']:g}"] = [row["low"], row["high"]]
    verdicts = {claim.verdict for claim in claims}
    return {
        "passed": "pass" in verdicts and "fail" not in verdicts,
        "steps_per_episode": means,
        "steps_ci95": intervals,
        "claims": [claim._asdict() | {"verdict": claim.verdict} for claim in claims],
    }


def _print(results: "Results", claims: list["Claim"]) -> None:
    rows = []
    for name in results.controllers:
        intervals = (results.interval(name, level) for level in results.levels)
        rows.append([name, *(f"{mean:.0f} ± {high - mean:.1f}" for mean, _, high in intervals)])
    header = ["controller", *(f"noise {level:g}" for level in results.levels)]
    print_table(header, rows, "Steps per episode, with 95% intervals")
    for claim in claims:
        console().print(f"{claim.verdict.upper()}  {claim.statement}")
        for failure in claim.failures:
            console().print(f"      {failure}")
