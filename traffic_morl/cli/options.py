"""Options that mean the same in every command."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

Scenario = Annotated[str, Argument(help="A bundled name, resco/NAME, a scenario .toml or a .sumocfg.")]
Controller = Annotated[str, Option("--controller", help="See `list`; or your own rule, FILE.py:NAME.")]
Episodes = Annotated[int | None, Option("--episodes", help="Training episodes.")]
EvalEpisodes = Annotated[int | None, Option("--eval-episodes", help="Frozen episodes on unseen seeds.")]
Seed = Annotated[int, Option("--seed", min=0, max=2**31 - 1, help="The first training seed.")]
Seeds = Annotated[int, Option("--seeds", min=1, max=1_000, help="How many training seeds.")]
Duration = Annotated[float | None, Option("--duration", help="Simulated seconds per episode.")]
Jobs = Annotated[int | None, Option("--jobs", min=1, max=1_024, help="Workers. Default: one per core.")]
Scheduler = Annotated[str | None, Option("--scheduler", metavar="ADDRESS", help="Run on a Dask cluster.")]
Out = Annotated[Path | None, Option("--out", help="Folder for results. Default: a new one under runs/.")]
Json = Annotated[bool, Option("--json", help="Print one JSON document and nothing else.")]
Set = Annotated[list[str] | None, Option("--set", metavar="KEY=VALUE", help="Change any setting.")]
SumoOutput = Annotated[bool, Option("--sumo-output", help="Keep SUMO's record of each evaluation episode.")]
Gui = Annotated[bool, Option("--gui", help="Watch in sumo-gui.")]


def settings(assignments: list[str] | None, **options: Any) -> dict[str, Any]:
    """The scenario settings that `--set` and the named options change."""
    from traffic_morl.experiments.overrides import parse_assignments

    return parse_assignments(assignments) | {
        key: value for key, value in options.items() if value is not None
    }
