"""`run` and `evaluate`: one controller, into one run folder."""

from pathlib import Path
from statistics import mean, median
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from traffic_morl.cli import options
from traffic_morl.cli.output import note, print_json, print_table, progress_bar
from traffic_morl.storage import new_folder

if TYPE_CHECKING:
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
    from traffic_morl.experiments.scenarios import load_scenario

    settings = options.settings(
        assignments, episodes=episodes, eval_episodes=eval_episodes, duration=duration
    )
    loaded = load_scenario(scenario, settings)

    from traffic_morl.experiments.trial import Trial

    _carry_out(Trial(loaded, controller, seed), out, train=True, as_json=as_json, record=sumo_output, gui=gui)


def evaluate(
    folder: Annotated[Path, Argument(metavar="DIR", help="A run folder.")],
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
    from traffic_morl.experiments.runs import load_trial

    trial = load_trial(
        folder, scenario, options.settings(assignments, eval_episodes=eval_episodes, duration=duration)
    )
    if seed is not None:
        trial.seed = seed
    _carry_out(trial, out, train=False, as_json=as_json, record=sumo_output, gui=gui)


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
        episodes = results["eval"]
        columns = {label: [one[key] for one in episodes if key in one] for key, label in _FIGURES.items()}
        rows = [
            (label, *(f"{summary(values):.1f}" for summary in (median, mean, min, max)))
            for label, values in columns.items()
            if values
        ]
        print_table(("", "Median", "Mean", "Min", "Max"), rows, f"{title}, {len(episodes)} unseen seeds")
    if trial.search:
        cost = sum(candidate["episodes"] for candidate in trial.search)
        note(f"Its search tried {len(trial.search)} candidates in {cost} episodes")
    note(f"Saved in {folder}")
