"""Finding a scenario by name or path, and reading its settings."""

import os
import re
import tomllib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from pydantic import Field

from traffic_morl.errors import InputError, missing_file, unknown_name
from traffic_morl.experiments.overrides import merged, nested, validated
from traffic_morl.learning.settings import AgentSettings
from traffic_morl.traffic.baselines.settings import BaselineSettings
from traffic_morl.traffic.settings import TrafficSettings
from traffic_morl.traffic.sumo.tools import package_folder

if TYPE_CHECKING:
    from traffic_morl.traffic.bridge import SumoRlBridge
    from traffic_morl.traffic.env import TrafficEnv

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the scenarios inside the package; a checkout has them beside it.
BUNDLED = (_PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent) / "scenarios"
RESCO_MAPS = (
    *("cologne1", "cologne3", "cologne8", "ingolstadt1", "ingolstadt7", "ingolstadt21"),
    *("grid4x4", "arterial4x4"),
)
PATH_KEYS = ("sumocfg", "network", "demand", "additional")
_LARGEST_FILE = 2**20


class Scenario(TrafficSettings):
    name: str = ""
    description: str = ""
    episodes: int = Field(5, ge=0, le=100_000)
    eval_episodes: int = Field(5, ge=1, le=10_000)
    agent: AgentSettings = AgentSettings()
    baselines: BaselineSettings = BaselineSettings()
    sweep: dict[str, Any] = Field(default_factory=dict)  # for `compare`: each setting's values, in turn


def load_scenario(name: str | Path, settings: Mapping[str, Any] | None = None) -> Scenario:
    """`settings` override the scenario's own. Their keys may be dotted, as in `sensors.noise`."""
    return _scenario(_read(str(name), Path.cwd(), ()), settings or {}, f"scenario {name}")


def storable_settings(scenario: Scenario, exclude_unset: bool = False) -> dict[str, Any]:
    """As JSON. Installed files are named by their package, so that a stored run outlives an installation."""

    def portable(name: str) -> str:
        for label, home in _homes().items():
            if Path(name).is_relative_to(home):
                return f"{label}/{Path(name).relative_to(home).as_posix()}"
        return name

    return _map_paths(scenario.model_dump(mode="json", exclude_unset=exclude_unset), portable)


def restored_scenario(
    stored: dict[str, Any], settings: Mapping[str, Any], source: str = "the stored settings"
) -> Scenario:
    def local(name: str) -> str:
        label, _, rest = name.partition("/")
        return _existing(_homes()[label] / rest if label in _homes() else Path(name))

    return _scenario(_map_paths(stored, local), settings, source)


def parallel_env(
    scenario: str | Path,
    settings: Mapping[str, Any] | None = None,
    *,
    view: Literal["features", "queues"] = "features",
    render_mode: Literal["human", "rgb_array"] | None = None,
) -> "TrafficEnv":
    """A PettingZoo ParallelEnv for a bundled name, `resco/NAME`, a scenario `.toml` or a `.sumocfg`."""
    from traffic_morl.traffic.env import TrafficEnv

    return TrafficEnv(load_scenario(scenario, settings), view, render_mode)


def from_sumo_rl(env: Any, settings: Mapping[str, Any] | None = None) -> "SumoRlBridge":
    """Wraps a `sumo_rl.SumoEnvironment`. `settings` may hold `rewards` and `sensors` keys."""
    from traffic_morl.traffic.bridge import SumoRlBridge

    own = nested(settings or {})
    if others := own.keys() - {"rewards", "sensors"}:
        raise InputError(f"from_sumo_rl takes rewards and sensors settings only, not {min(others)}")
    return SumoRlBridge(env, validated(TrafficSettings, own, "from_sumo_rl"))


def scenario_names() -> list[str]:
    return sorted(path.stem for path in BUNDLED.glob("*.toml")) + [f"resco/{name}" for name in RESCO_MAPS]


def _scenario(own: dict[str, Any], settings: Mapping[str, Any], source: str) -> Scenario:
    scenario = validated(Scenario, merged(own, _with_absolute_paths(nested(settings), Path.cwd())), source)
    if not (scenario.sumocfg or scenario.network):
        raise InputError(f"{source} needs one of the keys base, sumocfg and network")
    return scenario


def _homes() -> dict[str, Path]:
    return {"$BUNDLED": BUNDLED.with_name("networks"), "$RESCO": package_folder("sumo_rl") / "nets" / "RESCO"}


def _read(name: str, folder: Path, parents: tuple[Path, ...]) -> dict[str, Any]:
    if name in scenario_names():
        if name.startswith("resco/"):
            return _resco(name.removeprefix("resco/"))
        return _read_toml(BUNDLED / f"{name}.toml", parents)
    path = folder / Path(name).expanduser()
    if path.suffix.lower() not in (".toml", ".sumocfg", ".cfg"):
        if path.exists():
            raise InputError(f"{name} is not a scenario; give a .toml or a .sumocfg file")
        raise unknown_name("scenario", name, scenario_names())
    if path.suffix.lower() == ".toml":
        return _read_toml(Path(_existing(path)), parents)
    return {"name": path.stem, "sumocfg": _existing(path)}


def _read_toml(path: Path, parents: tuple[Path, ...]) -> dict[str, Any]:
    if path.resolve() in parents:
        raise InputError(f"{path} is its own base")
    if path.stat().st_size > _LARGEST_FILE:
        raise InputError(f"{path} is larger than 1 MB, the limit for a scenario file")
    try:
        text = path.read_text(encoding="utf-8-sig")
        own = nested(tomllib.loads(text))
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text, as TOML must be; save it as UTF-8") from None
    except tomllib.TOMLDecodeError as error:
        # Quoted, the line shows a no-break space or a backslash for what it is.
        lines = [text.split("\n")[int(number) - 1] for number in re.findall(r"at line (\d+)", str(error))]
        raise InputError(": ".join([f"{path} is not valid TOML", str(error), *map(repr, lines)])) from None
    except (OSError, RecursionError) as error:
        raise InputError(f"cannot read {path}: {error}") from None
    base = _read(str(own.pop("base")), path.parent, (*parents, path.resolve())) if "base" in own else {}
    return merged(base, {"name": path.stem} | _with_absolute_paths(own, path.parent))


def _resco(name: str) -> dict[str, Any]:
    """A map of the RESCO benchmark, under the benchmark's protocol."""
    interval, yellow = (5, 2) if name == "arterial4x4" else (10, 3)
    return {
        "name": f"resco/{name}",
        "description": "A map of the RESCO benchmark, under its protocol",
        "sumocfg": str(_homes()["$RESCO"] / name / f"{name}.sumocfg"),
        "sumo": {"time-to-teleport": -1},
        "signals": {
            "decision_interval": interval,
            "yellow": yellow,
            "all_red": 0,
            "min_green": interval - yellow,
        },
        "sensors": {"range": 200, "queue_range": 200},
    }


def _with_absolute_paths(settings: dict[str, Any], folder: Path) -> dict[str, Any]:
    return _map_paths(settings, lambda name: _existing(folder / Path(name).expanduser()))


def _map_paths(settings: dict[str, Any], change: Callable[[str], str]) -> dict[str, Any]:
    def changed(value: Any) -> Any:
        if isinstance(value, list | tuple):
            return [changed(one) for one in value]
        return change(str(value)) if isinstance(value, str | Path) else value

    if isinstance(settings.get("sweep"), dict):
        settings = settings | {"sweep": _map_paths(settings["sweep"], change)}
    return settings | {key: changed(settings[key]) for key in PATH_KEYS if key in settings}


def _existing(path: Path) -> str:
    if not path.is_file():
        raise missing_file(path)
    # Not resolved: SUMO reads a linked configuration's files from beside the link.
    return os.path.abspath(path)  # noqa: PTH100
