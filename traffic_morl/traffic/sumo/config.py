"""A scenario's SUMO configuration, as SUMO itself understands it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from os.path import normpath
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from traffic_morl.errors import InputError, unknown_name
from traffic_morl.traffic.settings import LONGEST_EPISODE, TrafficSettings
from traffic_morl.traffic.sumo.files import root_attributes, top_level_elements
from traffic_morl.traffic.sumo.tools import TO_ROOT, run_tool

SHORTEST_STEP = 0.01
TRUE = ("true", "1", "yes", "on", "x", "t")  # as SUMO reads a switch

_OVERRIDDEN = {
    # A configuration written for a TraCI script would wait for that script for ever.
    "remote-port": "0",
    "num-clients": "1",
    # Standard output belongs to the caller.
    "verbose": "false",
    "print-options": "false",
    "no-warnings": "true",
    "no-step-log": "true",
    "duration-log.statistics": "false",
}


@dataclass(frozen=True)
class SumoConfig:
    arguments: dict[str, str]  # what SUMO is started with
    options: dict[str, str]  # every option that those set, under its full name
    network: Path
    demand: tuple[Path, ...]
    additional: tuple[Path, ...]
    begin: float
    end: float | None
    step: float
    weights: tuple[Path, ...] = ()  # of edges, for routing
    state: tuple[Path, ...] = ()  # the saved one to start from, if any

    @property
    def sumo_end(self) -> float | None:
        """The end that SUMO is told. Flows without an end of their own take it, so a cut must not move it."""
        own = seconds(self.options.get("end", "-1"))
        return max(own, self.end or 0) if own >= 0 else None

    @property
    def is_resumed(self) -> bool:
        """It starts from a saved state."""
        return "load-state" in self.options

    def elements(self) -> Iterator[Element]:
        """What the network and the additional files define, in SUMO's order of loading."""
        for path in (self.network, *self.additional):
            yield from with_includes(path)


def read_config(settings: TrafficSettings) -> SumoConfig:
    arguments = _arguments(settings)
    with TemporaryDirectory() as scratch:
        # SUMO resolves its own synonyms, variables and relative paths.
        folder = Path(scratch).resolve()
        try:
            options = _saved_options(folder, *command_line(arguments), "--save-configuration")
        except InputError as error:
            if unknown := re.search(r"No option with the name '(.*?)'", str(error)):
                known = _saved_options(folder, "--save-template")
                raise unknown_name("SUMO option", unknown[1], known) from None
            raise
    arguments |= {name: f"{name}.xml" for name, value in options.items() if value == "stdout"}
    if options.get("mesosim", "false").lower() in TRUE:
        raise InputError("mesosim is not supported, since it has no lanes or stop lines to sense")

    def files(option: str) -> tuple[Path, ...]:
        names = filter(None, map(str.strip, options.get(option, "").split(",")))
        return tuple(Path(normpath(folder / unquote(name))) for name in names)

    if not files("net-file"):
        raise InputError(f"{settings.sumocfg or 'the scenario'} names no network")
    begin, end = seconds(options.get("begin", "0")), seconds(options.get("end", "-1"))
    state = files("load-state")
    # SUMO starts at the time of a saved state, unless it is given both a begin and an offset.
    if state and not {"begin", "load-state.offset"} <= options.keys():
        begin = seconds(root_attributes(state[0]).get("time", "0"))
    if settings.duration:
        end = begin + settings.duration
    if end >= 0 and not 0 < end - begin <= LONGEST_EPISODE:
        raise InputError(f"an episode from {begin:g} s to {end:g} s must last between 1 s and 7 days")
    step = seconds(options.get("step-length", "1"))
    if not SHORTEST_STEP <= step <= 10:
        raise InputError(f"step-length must be between {SHORTEST_STEP} s and 10 s, not {step:g}")
    inputs = files("net-file")[0], files("route-files"), files("additional-files")
    times = begin, end if end >= 0 else None, step
    return SumoConfig(arguments, options, *inputs, *times, files("weight-files"), state)


def _saved_options(folder: Path, *arguments: str) -> dict[str, str]:
    run_tool("sumo", *arguments, folder / "saved.sumocfg")
    sections = top_level_elements(folder / "saved.sumocfg")
    return {option.tag: option.attrib["value"] for section in sections for option in section}


def sumo_arguments(config: SumoConfig, options: dict[str, str]) -> list[str]:
    return command_line(config.arguments | _OVERRIDDEN | options)


def outputs_into(folder: Path) -> dict[str, str]:
    # SUMO puts the prefix before the last part of every output path, detector files included.
    # Climbing past the root first makes it lead to one folder from anywhere.
    return {"output-prefix": f"{TO_ROOT}{folder.resolve().as_posix()[1:]}/", "output-suffix": ""}


def command_line(arguments: dict[str, str]) -> list[str]:
    return [word for name, value in arguments.items() for word in (f"--{name}", value)]


def file_list(paths: tuple[Path, ...]) -> str:
    return ",".join(map(str, paths))


def seconds(time: str) -> float:
    """A time as SUMO writes it: seconds, H:M:S or D:H:M:S."""
    parts = time.split(":")
    try:
        if len(parts) not in (1, 3, 4):
            raise ValueError
        return sum(float(part) * unit for part, unit in zip(parts[::-1], (1, 60, 3600, 86400), strict=False))
    except ValueError:
        raise InputError(f"{time!r} is not a time; write seconds, such as 0.5, or H:M:S") from None


def _arguments(settings: TrafficSettings) -> dict[str, str]:
    # SUMO takes 1 and 0 both as switches and as numbers.
    arguments = {
        name: value if isinstance(value, str) else str(int(value)) for name, value in settings.sumo.items()
    }
    if settings.sumocfg:
        list(top_level_elements(settings.sumocfg))
        arguments["configuration-file"] = str(settings.sumocfg)
    if settings.network:
        arguments["net-file"] = str(settings.network)
    for option, paths in ("route-files", settings.demand), ("additional-files", settings.additional):
        if paths:
            arguments[option] = file_list(paths)
    return arguments


def with_includes(path: Path, parents: tuple[Path, ...] = ()) -> Iterator[Element]:
    if path.resolve() in parents:
        raise InputError(f"{path} includes itself")
    for element in top_level_elements(path):
        if element.tag == "include":
            yield from with_includes(path.parent / element.get("href", ""), (*parents, path.resolve()))
        else:
            yield element
