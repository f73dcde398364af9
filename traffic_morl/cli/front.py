"""`front`: the trade-off between objectives, as a Pareto front."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from traffic_morl.cli import options
from traffic_morl.cli.numbers import parse_numbers, with_margin
from traffic_morl.cli.output import console, note, print_json, print_table, progress_bar
from traffic_morl.errors import InputError
from traffic_morl.testbeds.names import PROBLEMS, is_problem

if TYPE_CHECKING:
    from traffic_morl.experiments.fronts.search import FrontSearch
    from traffic_morl.reporting.front import Front


def front(
    problem: Annotated[str, Argument(help="A problem from `list`, mo-gymnasium/ID, or a traffic scenario.")],
    method: Annotated[str, Option("--method", help="See `list`.")] = "linear",
    objectives: Annotated[
        str | None, Option("--objectives", help="On traffic: names, joined by commas.")
    ] = None,
    points: Annotated[
        int | None, Option("--points", min=2, max=1_000, help="How many to try. Default: 21, on traffic 9.")
    ] = None,
    weights: Annotated[
        list[str] | None,
        Option("--weights", metavar="A,B", help="Try these in place of a spread; repeatable."),
    ] = None,
    thresholds: Annotated[
        list[str] | None, Option("--thresholds", metavar="A", help="The same for lexicographic.")
    ] = None,
    reference: Annotated[
        str | None, Option("--reference", metavar="A,B", help="The point that hypervolume is measured from.")
    ] = None,
    episodes: options.Episodes = None,
    eval_episodes: options.EvalEpisodes = None,
    seed: options.Seed = 0,
    duration: options.Duration = None,
    assignments: options.Set = None,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
    out: options.Out = None,
    as_json: options.Json = False,
) -> None:
    """Find the best trade-offs between objectives, and save a controller for each. The same --out resumes."""
    from traffic_morl.experiments.fronts.search import FrontSearch, load_subject

    settings = options.settings(
        assignments, episodes=episodes, eval_episodes=eval_episodes, duration=duration
    )
    if objectives is not None:
        if is_problem(problem):
            raise InputError(f"--objectives is for traffic; {problem} has its own")
        settings["rewards.objectives"] = [name.strip() for name in objectives.split(",")]
    given = [{"weights": parse_numbers(text, "--weights")} for text in weights or ()]
    given += [{"thresholds": parse_numbers(text, "--thresholds")} for text in thresholds or ()]
    search = FrontSearch(load_subject(problem, method, settings), method, seed, points, given)
    corner = None if reference is None else parse_numbers(reference, "--reference")
    found, folder, failures = find_front(search, out, corner, jobs, scheduler)
    if as_json:
        print_json(found | {"folder": str(folder)})
    else:
        _print(found)
    note(f"Saved in {folder}")
    if failures:
        note(f"{failures} trials failed. To try them again, repeat the command with --out {folder}")
        raise Exit(1)


def find_front(
    search: "FrontSearch",
    out: Path | None,
    reference: list[float] | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> tuple["Front", Path, int]:
    """The front, its folder, and how many of its trials failed."""
    from traffic_morl.experiments.workers import Workers

    subject = search.subject
    if reference is not None and len(reference) != len(subject.objectives):
        raise InputError(f"--reference must be {len(subject.objectives)} numbers, one per objective")
    if jobs is None and subject.name in PROBLEMS:
        jobs = 0  # their trials end sooner than a worker starts
    store = search.open_store(out)
    for line in subject.notes:
        note(line)
    failures = search.run(store, Workers(jobs, scheduler), progress_bar)
    for key, failure in failures.items():
        note(f"error: trial {key} failed: {failure.reason}")

    from traffic_morl.reporting.front import write_front
    from traffic_morl.reporting.front_plots import write_plots

    found = write_front(store.folder, reference or subject.reference)
    write_plots(store.folder, found)
    return found, store.folder, len(failures)


def _print(found: "Front") -> None:
    from traffic_morl.reporting.front import parameters_text

    fixed = found["fixed"]
    rows = [
        [
            f"{point.get('point', 'fixed')}{'*' * point.get('dominates_fixed', False)}",
            *map(with_margin, point["mean"], point["high"]),
            parameters_text(point["parameters"]),
        ]
        for point in found["details"] + ([fixed] if fixed else [])
    ]
    header = ["Point", *(objective["label"] for objective in found["objectives"]), "Found with"]
    print_table(header, rows, f"{found['method']} on {found['problem']}")
    corner = ", ".join(f"{number:.4g}" for number in found["reference_point"])
    console().print(f"Hypervolume {found['hypervolume']:.6g} from the reference point ({corner})")
    if fixed:
        console().print("Means on unseen seeds, with 95% intervals. * dominates the fixed plan.")
