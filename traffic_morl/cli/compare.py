"""`compare`: several controllers over several training seeds, with statistics and a report."""

from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from traffic_morl.cli import options
from traffic_morl.cli.output import console, note, print_json, print_table, progress_bar
from traffic_morl.experiments.names import COMPARED_BY_DEFAULT

if TYPE_CHECKING:
    from traffic_morl.reporting.comparison.summary import Summary


def compare(
    scenario: options.Scenario,
    controllers: Annotated[
        str, Option("--controllers", help="Names from `list`, or FILE.py:NAME, joined by commas.")
    ] = ",".join(COMPARED_BY_DEFAULT),
    episodes: options.Episodes = None,
    eval_episodes: options.EvalEpisodes = None,
    seed: options.Seed = 0,
    seeds: options.Seeds = 5,
    duration: options.Duration = None,
    assignments: options.Set = None,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
    out: options.Out = None,
    as_json: options.Json = False,
    sumo_output: options.SumoOutput = False,
) -> None:
    """Run several controllers on the same seeds and write a report. The same --out resumes."""
    from traffic_morl.experiments.scenarios import load_scenario
    from traffic_morl.experiments.sweeps import check_not_swept

    settings = options.settings(
        assignments, episodes=episodes, eval_episodes=eval_episodes, duration=duration
    )
    loaded = load_scenario(scenario, settings)
    check_not_swept(loaded, settings)

    from traffic_morl.experiments.comparison import Comparison
    from traffic_morl.experiments.workers import Workers

    names = [name.strip() for name in controllers.split(",") if name.strip()]
    comparison = Comparison(loaded, names, range(seed, seed + seeds), sumo_output)
    store = comparison.open_store(out, f"compare {loaded.name}")
    for line in comparison.notes:
        note(line)
    missing = sum(not store.has(key) for key in comparison.jobs)
    note(f"{missing} of {len(comparison.jobs)} trials to run in {store.folder}")
    with progress_bar("trials", missing) as advance:
        failures = store.complete(comparison.jobs, Workers(jobs, scheduler), advance)
    for key, failure in failures.items():
        note(f"error: trial {key} failed: {failure.reason}")

    from traffic_morl.reporting.comparison.exports import as_document
    from traffic_morl.reporting.comparison.report import write_report
    from traffic_morl.reporting.comparison.results import read_study
    from traffic_morl.reporting.comparison.summary import summarize

    study = read_study(store.folder)
    summaries = summarize(study)
    report = write_report(study, summaries)
    if as_json:
        print_json(as_document(study, summaries))
    else:
        for summary in summaries:
            _print(summary, loaded.name)
    note(f"Report: {report}")
    if failures:
        note(
            f"{len(failures)} trials failed. To try them again, repeat the command with --out {store.folder}"
        )
        raise Exit(1)


def _print(summary: "Summary", scenario: str) -> None:
    from traffic_morl.reporting.comparison.wording import delay_table, verdict

    # The rest would not fit a terminal.
    header, *rows = ([name, mean, difference, p] for name, mean, _, difference, p, _ in delay_table(summary))
    print_table(header, rows, f"{scenario} {summary.condition.label}".strip())
    console().print(" ".join(verdict(summary)), end="\n\n")
