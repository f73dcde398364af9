"""`run` and `evaluate`: one controller, into one run folder."""

from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from pathlib import Path
from statistics import mean, median
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from traffic_morl.cli import options
from traffic_morl.cli.numbers import parse_numbers, with_margin
from traffic_morl.cli.output import note, print_json, print_table, progress_bar
from traffic_morl.errors import InputError
from traffic_morl.storage import new_folder, read_json
from traffic_morl.testbeds.names import is_problem

if TYPE_CHECKING:
    from traffic_morl.experiments.problem_trial import ProblemTrial
    from traffic_morl.experiments.trial import Trial

_FIGURES = {
    "delay_s": "Delay per vehicle (s)",
    "delay_p95_s": "95th percentile of delay (s)",
    "bus_delay_s": "Delay per bus (s)",
    "pedestrian_delay_s": "Delay per walk (s)",
    "throughput_veh_h": "Throughput (veh/h)",
    "unserved": "Vehicles not arrived",
    "teleports": "Teleports",
    "collisions": "Collisions",
    "gridlocked": "Gridlocked",
}


def run(
    scenario: options.Scenario,
    controller: options.Controller = "aos",
    episodes: options.Episodes = None,
    eval_episodes: options.EvalEpisodes = None,
    seed: options.Seed = 0,
    duration: options.Duration = None,
    assignments: options.Set = None,
    out: options.Out = None,
    as_json: options.Json = False,
    sumo_output: options.SumoOutput = False,
    gui: options.Gui = False,
) -> None:
    """Train one controller, then evaluate it frozen on seeds it has not seen."""
    settings = options.settings(
        assignments, episodes=episodes, eval_episodes=eval_episodes, duration=duration
    )
    if is_problem(scenario):
        from traffic_morl.experiments.problem_trial import ProblemTrial
        from traffic_morl.experiments.problems import Problem

        _refuse_traffic_options(gui or sumo_output)
        trial = ProblemTrial(Problem(scenario, controller, settings), controller, seed)
        _carry_out_on_problem(trial, out, train=True, as_json=as_json)
        return

    from traffic_morl.experiments.scenarios import load_scenario

    loaded = load_scenario(scenario, settings)

    from traffic_morl.traffic.network import read_network

    with ThreadPoolExecutor() as pool:  # the slowest imports go on while SUMO checks the demand
        pool.submit(import_module, "traffic_morl.experiments.runs")
        network = read_network(loaded)

    from traffic_morl.experiments.trial import Trial

    on_traffic = Trial(loaded, controller, seed, network)
    _carry_out(on_traffic, out, train=True, as_json=as_json, record=sumo_output, gui=gui)


def evaluate(
    folder: Annotated[Path, Argument(metavar="DIR", help="A run folder, or a front's.")],
    point: Annotated[int | None, Option("--point", help="In a front: the point with this number.")] = None,
    weights: Annotated[
        str | None, Option("--weights", metavar="A,B", help="In a front: the best point by these weights.")
    ] = None,
    limits: Annotated[
        list[str] | None,
        Option("--limit", metavar="NAME<X", help="In a front: the best point within this limit; repeatable."),
    ] = None,
    scenario: Annotated[str | None, Option("--scenario", help="Other demand on the same lights.")] = None,
    eval_episodes: options.EvalEpisodes = None,
    seed: Annotated[
        int | None, Option("--seed", min=0, help="Other evaluation seeds than the run's.")
    ] = None,
    duration: options.Duration = None,
    assignments: options.Set = None,
    out: options.Out = None,
    as_json: options.Json = False,
    sumo_output: options.SumoOutput = False,
    gui: options.Gui = False,
) -> None:
    """Run a saved controller again, on its own scenario or on other demand."""
    from traffic_morl.experiments.run_files import MANIFEST

    folder, remarks = _run_folder(folder, point, weights, limits or [])
    settings = options.settings(assignments, eval_episodes=eval_episodes, duration=duration)
    if "problem" in read_json(folder / MANIFEST):
        from traffic_morl.experiments.problem_trial import load_problem_trial

        _refuse_traffic_options(gui or sumo_output or scenario is not None)
        on_problem = load_problem_trial(folder, settings, seed)
        _carry_out_on_problem(on_problem, out, train=False, as_json=as_json)
    else:
        from traffic_morl.experiments.runs import load_trial

        trial = load_trial(folder, scenario, settings)
        if seed is not None:
            trial.seed = seed
        _carry_out(trial, out, train=False, as_json=as_json, record=sumo_output, gui=gui)
    for remark in remarks:
        note(remark)


def _run_folder(
    folder: Path, point: int | None, weights: str | None, limits: list[str]
) -> tuple[Path, list[str]]:
    """The folder itself or, if it holds a front, that of the chosen point and what to tell about it."""
    from traffic_morl.fronts.findings import FRONT
    from traffic_morl.fronts.picking import pick

    if not (folder / FRONT).is_file():
        if point is not None or weights is not None or limits:
            raise InputError(f"{folder} holds no front to pick a point from")
        return folder, []
    numbers = None if weights is None else parse_numbers(weights, "--weights")
    chosen, doubts = pick(folder, point, numbers, limits)
    figures = ", ".join(map(with_margin, chosen["mean"], chosen["high"]))
    return folder / chosen["folder"], [
        f"This is point {chosen['point']}, which the front lists at {figures}",
        *(f"Its mean there keeps {limit}, but its 95% interval crosses that limit" for limit in doubts),
    ]


def _refuse_traffic_options(is_any_given: bool) -> None:
    if is_any_given:
        raise InputError("--gui, --sumo-output and --scenario are for traffic only")


def _carry_out_on_problem(trial: "ProblemTrial", out: Path | None, train: bool, as_json: bool) -> None:
    title, settings = f"{trial.controller} on {trial.problem.name}", trial.problem.settings
    folder = new_folder(out, title)
    with progress_bar(title, train * settings.episodes + settings.eval_episodes) as advance:
        results = trial.run_into(folder, train, advance)
    if as_json:
        print_json({"controller": trial.controller, "folder": str(folder), **results})
    else:
        labels = {f"reward_{name}": f"Return: {name}" for name in trial.problem.objectives}
        _print_episodes(results["eval"], labels | {"steps": "Steps"}, title, ".4g")
    note(f"Saved in {folder}")


def _carry_out(trial: "Trial", out: Path | None, train: bool, as_json: bool, record: bool, gui: bool) -> None:
    from traffic_morl.experiments.runs import run_into

    title = f"{trial.controller} on {trial.scenario.name}"
    folder = new_folder(out, title)
    for line in trial.env.network.notes():
        note(line)
    trial.show_evaluation = gui
    with progress_bar(title, train * trial.training_episodes + trial.scenario.eval_episodes) as advance:
        results = run_into(folder, trial, train, record, advance)

    from traffic_morl.reporting.learning_curve import save_learning_curve

    save_learning_curve(folder / "learning-curve.png", results, title)
    if as_json:
        print_json({"controller": trial.controller, "folder": str(folder), **results})
    else:
        _print_episodes(results["eval"], _FIGURES, title, ".1f")
    if trial.search:
        cost = sum(candidate["episodes"] for candidate in trial.search)
        note(f"Its search tried {len(trial.search)} candidates in {cost} episodes")
    note(f"Saved in {folder}")


def _print_episodes(episodes: list[dict[str, Any]], labels: dict[str, str], title: str, style: str) -> None:
    columns = {label: [one[key] for one in episodes if key in one] for key, label in labels.items()}
    rows = [
        (label, *(format(summary(values), style) for summary in (median, mean, min, max)))
        for label, values in columns.items()
        if values
    ]
    print_table(("", "Median", "Mean", "Min", "Max"), rows, f"{title}, {len(episodes)} unseen seeds")
