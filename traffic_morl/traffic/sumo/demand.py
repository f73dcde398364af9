"""What a demand holds, and refusing at once what SUMO would refuse only when it falls due."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree.ElementTree import Element

from traffic_morl.errors import InputError
from traffic_morl.traffic.settings import LONGEST_EPISODE
from traffic_morl.traffic.sumo.config import (
    TRUE,
    SumoConfig,
    outputs_into,
    seconds,
    sumo_arguments,
    with_includes,
)
from traffic_morl.traffic.sumo.files import write_elements
from traffic_morl.traffic.sumo.tools import run_tool

MOST_DEPARTURES = 5_000_000  # in one episode
DAY = 86_400  # how long SUMO runs a flow that has no end
REROUTING = "device.rerouting"


@dataclass
class Survey:
    """What one pass over the demand and the additional files finds."""

    horizon: float  # the time by which every flow has begun
    departures: float = 0
    closes_roads: bool = False
    sets_rerouting: bool = False
    by_chance: list[Element] = field(default_factory=list)  # flows with a probability


def survey_demand(config: SumoConfig) -> Survey:
    end = config.end or config.begin + LONGEST_EPISODE
    survey = Survey(horizon=end)
    for path in (*config.additional, *config.demand):
        for element in with_includes(path):
            survey.closes_roads |= _may_close_roads(element)
            _survey_params(survey, element, path)
            if element.tag in ("vehicle", "trip", "person"):
                survey.departures += config.begin <= _number(element.get("depart", ""), config.begin) < end
            for flow in filter(_is_flow, element.iter()):
                survey.departures += (due := _departures(flow, config, end))
                if "end" not in flow.attrib:  # SUMO refuses such a flow if it begins after the rehearsal
                    survey.horizon = max(survey.horizon, _number(flow.get("begin", "")) + config.step)
                if due and "probability" in flow.attrib:
                    survey.by_chance.append(flow)
    for path in config.state:  # which brings its own types and vehicles
        for element in with_includes(path):
            _survey_params(survey, element, path)
    survey.departures *= _number(config.options.get("scale", "1"))
    if survey.departures > MOST_DEPARTURES:
        raise InputError(
            f"the demand has {survey.departures:,.0f} departures; the limit is {MOST_DEPARTURES:,}"
        )
    return survey


def with_quick_trips(config: SumoConfig, survey: Survey) -> SumoConfig:
    """Spares SUMO a look-up for each trip, which is half of the instructions that loading it takes.

    Giving the option its default value does that, and changes nothing unless trips are to be rerouted.
    """
    if survey.sets_rerouting or any(name.startswith((REROUTING, "load-state")) for name in config.options):
        return config
    return replace(config, arguments=config.arguments | {f"{REROUTING}.probability": "-1"})


def check_demand(config: SumoConfig, survey: Survey) -> list[str]:
    """Returns what the user should know about a demand that SUMO accepts."""
    notes = []
    if not survey.departures:
        notes.append(f"the demand has no departure between {config.begin:g} s and the end")
    # A road that is closed at the end may have been open when a vehicle was due.
    log = _rehearse(config, survey.horizon, {"ignore-route-errors": "true"} if survey.closes_roads else {})
    if survey.by_chance and not survey.closes_roads:
        _try_once(config, survey.horizon, survey.by_chance)
    if skipped := re.findall(r"sorted by departure time, ignoring ('.*')", log):
        notes.append(
            f"SUMO skips {len(skipped)} of the demand's entries, such as {skipped[0]}, "
            "because their file is not sorted by departure time"
        )
    return notes


def _rehearse(config: SumoConfig, end: float, options: dict[str, str]) -> str:
    """Runs the episode in one giant step, in which SUMO tries to insert everybody who is due."""
    leap = max(end - config.begin - config.step, config.step)
    options = options | {"step-length": f"{leap:.3f}", "end": f"{config.begin + leap + config.step:.3f}"}
    options |= {"no-warnings": "false", "aggregate-warnings": "-1", "language": "C"}
    with TemporaryDirectory() as scratch:
        return run_tool("sumo", *sumo_arguments(config, outputs_into(Path(scratch)) | options))


def _try_once(config: SumoConfig, end: float, flows: list[Element]) -> None:
    """Makes one sure departure of each flow that departs by chance, since the giant step leaps over those."""
    times = {"begin": str(config.begin), "end": str(config.begin + 1)}
    for flow in flows:
        del flow.attrib["probability"]
        flow.attrib |= {"id": f"{flow.get('id')}.first", "number": "1", **times}
    elements = (element for path in config.demand for element in with_includes(path))
    definitions = [element for element in elements if element.tag.startswith(("vType", "route"))]
    with TemporaryDirectory() as scratch:
        path = write_elements(Path(scratch, "first.rou.xml"), "routes", definitions + flows)
        _rehearse(config, end, {"route-files": str(path)})


def _survey_params(survey: Survey, element: Element, path: Path) -> None:
    for param in element.iter("param"):
        key, value = param.get("key", ""), param.get("value", "")
        survey.sets_rerouting |= REROUTING in key
        if _hides_trips(key, value):
            raise InputError(
                f"{path.name}: the param {key}={value} would leave vehicles out of the score; remove it"
            )


def _hides_trips(key: str, value: str) -> bool:
    """Such a param wins over any option, so it cannot be overridden."""
    if key == "has.tripinfo.device":
        return value.lower() not in TRUE
    return key == "device.tripinfo.probability" and _number(value) < 1


def _may_close_roads(element: Element) -> bool:
    closings = (part for part in element.iter() if part.tag.startswith(("closing", "include")))
    return element.tag == "rerouter" and ("file" in element.attrib or next(closings, None) is not None)


def _is_flow(element: Element) -> bool:
    return element.tag in ("flow", "personFlow", "containerFlow")


def _departures(flow: Element, config: SumoConfig, end: float) -> float:
    """How many of a flow depart during the episode. A value that cannot be read is left for SUMO to name."""
    first = _number(flow.get("begin", ""), config.begin)
    last = _number(flow.get("end", ""), config.sumo_end or first + DAY)
    hourly = (value for name, value in flow.attrib.items() if name.lower().endswith("perhour"))
    period = flow.get("period", "")
    rate = max(
        _number(next(hourly, "")) / 3600,
        _number(flow.get("probability", "")),
        _number(period[4:-1]) if period.startswith("exp(") else 1 / (_number(period) or float("inf")),
    )
    number = _number(flow.get("number", ""))
    due = max(min(last, end) - max(first, config.begin), 0)
    if rate:
        return min(rate * due, number or float("inf"))
    return number * due / (last - first) if last > first else number


def _number(text: str, otherwise: float = 0) -> float:
    try:
        return seconds(text)
    except InputError:
        return otherwise
