"""The lights of a scenario, as read from its network and the programs that really run."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from traffic_morl.errors import InputError, RunError, unknown_name
from traffic_morl.traffic.settings import SignalSettings, TrafficSettings
from traffic_morl.traffic.signals.phases import RIGHT_OF_WAY
from traffic_morl.traffic.signals.plan import Plan, build_plan
from traffic_morl.traffic.sumo.config import SumoConfig, read_config
from traffic_morl.traffic.sumo.demand import check_demand, survey_demand, with_quick_trips
from traffic_morl.traffic.sumo.programs import read_phases
from traffic_morl.traffic.sumo.session import Session


class Movement(NamedTuple):
    link: int  # the place in the light's state that governs it
    lane: str
    from_edge: str
    to_edge: str
    speed: float  # the limit on its lane
    length: float  # of its lane
    inside: tuple[str, ...] = ()  # the lanes on which it crosses the junction

    @property
    def is_crossing(self) -> bool:
        return self.lane.startswith(":") and self.to_edge.startswith(":")

    @property
    def crossing_edge(self) -> str:
        """A crossing's link leads from a walking area onto it or, for the way back, from it to one."""
        return self.to_edge if self.to_edge.rpartition("_")[2].startswith("c") else self.from_edge


@dataclass(frozen=True)
class Light:
    id: str
    program: str
    movements: list[Movement]
    plan: Plan


@dataclass(frozen=True)
class Network:
    config: SumoConfig
    lights: list[Light]  # those that agents control
    left_alone: dict[str, str]  # the others, each with the reason
    demand_notes: list[str]
    entries: set[str]  # see `entry_edges`

    def notes(self, most: int | None = 3) -> list[str]:
        """`most` limits the lights named for each reason, since an imported city leaves dozens alone."""
        notes = []
        for why, count in Counter(self.left_alone.values()).items():
            named = [light for light, reason in self.left_alone.items() if reason == why][:most]
            notes += [f"light {light} stays on its own program: {why}" for light in named]
            if count > len(named):
                notes[-1] += f" (likewise {count - len(named)} more, which `inspect` lists)"
        if not self.config.options.get("max-depart-delay", "-1").startswith("-"):
            notes.append(
                "max-depart-delay is ignored, since dropped vehicles would be missing from the score"
            )
        return notes + self.demand_notes


def read_network(settings: TrafficSettings, check: bool = True) -> Network:
    """Raises an InputError for anything that SUMO would refuse, at the start or later.

    Finding the later faults takes most of the time, so a job whose command has done that sets `check` off.
    """
    config = read_config(settings)
    programs: dict[tuple[str, str], Element] = {}
    excused: dict[str | None, str] = {}
    turns: set[tuple[str, str]] = set()
    for element in (inner for outer in config.elements() for inner in outer.iter()):
        if element.tag in ("junction", "tlLogic") and element.get("type") in ("rail_signal", "rail_crossing"):
            excused[element.get("id")] = "it is a rail signal or a level crossing"
        elif element.tag == "wautJunction":
            excused[element.get("junctionID")] = "it switches programs by a timetable (WAUT)"
        elif element.tag == "tlLogic" and element.find("phase") is not None:
            programs[element.get("id", ""), element.get("programID", "<unknown>")] = element
        elif element.tag == "connection" and element.get("dir") not in ("t", "T"):  # no U-turns
            turns.add((element.get("from", ""), element.get("to", "")))
    survey = survey_demand(config)
    config = with_quick_trips(config, survey)
    demand_notes = check_demand(config, survey) if check else []

    with TemporaryDirectory() as scratch:
        try:
            session = Session(config, Path(scratch), {})
        except RunError as error:
            raise InputError(str(error)) from None
        try:
            signals = session.api.trafficlight
            running = {light: signals.getProgram(light) for light in signals.getIDList()}
            movements = {light: read_movements(session.api, light) for light in running}
            shown = {light: signals.getRedYellowGreenState(light) for light in running if config.is_resumed}
        finally:
            session.close()

    for light in settings.signals.lights or ():
        if light not in running:
            raise unknown_name("light", light, running)
    network = Network(config, [], {}, demand_notes, entry_edges(turns))
    for light, program in running.items():
        logic = programs.get((light, program))
        if light in excused:
            found: Plan | str = excused[light]
        elif program == "off" or (logic is not None and logic.get("type") == "off"):
            found = "it is switched off"
        else:
            found = _plan_or_reason(light, logic, movements[light], settings.signals, shown.get(light))
        if isinstance(found, Plan):
            network.lights.append(Light(light, program, movements[light], found))
        else:
            network.left_alone[light] = found
    return network


def _plan_or_reason(
    light: str,
    program: Element | None,
    movements: list[Movement],
    settings: SignalSettings,
    shown: str | None,
) -> Plan | str:
    if program is None:
        return "no phases were found for the program that it runs"
    if settings.lights is not None and light not in settings.lights:
        return "signals.lights does not list it"
    phases = read_phases(program)
    if unknown := {letter for phase in phases for letter in phase.state} - RIGHT_OF_WAY.keys():
        return f"its plan has the unknown signal {min(unknown)!r}"
    plan = build_plan(phases, crossing_links(movements), settings, shown)
    return plan if len(plan.stages) > 1 else "it has only one green stage"


def entry_edges(turns: set[tuple[str, str]]) -> set[str]:
    """The edges that lead in from outside with no other way to go, so that a queue there blocks nobody."""
    onward, feeding = defaultdict(list), Counter[str]()
    for start, end in turns:
        if not start.startswith(":") and not end.startswith(":"):
            onward[start].append(end)
            feeding[end] += 1
    entries = [edge for edge in onward if not feeding[edge]]
    for edge in entries:  # which grows
        if len(ends := onward[edge]) == 1:
            feeding[ends[0]] -= 1
            entries += [end for end in ends if not feeding[end]]
    return set(entries)


def crossing_links(movements: list[Movement]) -> set[int]:
    """The links that govern only people."""
    driven = {movement.link for movement in movements if not movement.is_crossing}
    return {movement.link for movement in movements} - driven


def read_movements(sumo: Any, light: str) -> list[Movement]:
    lanes = sumo.lane

    def inside(lane: str) -> tuple[str, ...]:
        """A turn that waits in the junction goes on over a second lane."""
        return (lane, *inside(lanes.getLinks(lane)[0][4])) if lane else ()

    return [
        Movement(
            link, lane, lanes.getEdgeID(lane), lanes.getEdgeID(onto),
            lanes.getMaxSpeed(lane), lanes.getLength(lane), inside(via),
        )
        for link, connections in enumerate(sumo.trafficlight.getControlledLinks(light))
        for lane, onto, via in connections
    ]  # fmt: skip
