"""Refusing at once the demand that SUMO would refuse only when it falls due."""

from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree.ElementTree import Element

from traffic_morl.errors import InputError
from traffic_morl.traffic.settings import LONGEST_EPISODE
from traffic_morl.traffic.sumo.config import SumoConfig, outputs_into, seconds, sumo_arguments, with_includes
from traffic_morl.traffic.sumo.tools import run_tool

MOST_DEPARTURES = 5_000_000  # in one episode
DAY = 86_400  # how long SUMO runs a flow that has no end


def check_demand(config: SumoConfig) -> None:
    """Rehearses the episode in one giant step, in which SUMO tries to insert everybody who is due."""
    end = config.end or config.begin + LONGEST_EPISODE
    departures, closes_roads = 0.0, False
    for path in (*config.additional, *config.demand):
        for element in with_includes(path):
            closes_roads |= element.tag == "rerouter"
            departures += sum(_departures(flow, config, end) for flow in element.iter() if _is_flow(flow))
    departures *= _number(config.options.get("scale", "1"))
    if departures > MOST_DEPARTURES:
        raise InputError(f"the demand has {departures:,.0f} departures; the limit is {MOST_DEPARTURES:,}")

    leap = max(end - config.begin - config.step, config.step)
    options = {"step-length": f"{leap:.3f}", "end": f"{config.begin + leap + config.step:.3f}"}
    if closes_roads:  # a road that is closed at the end may have been open when a vehicle was due
        options["ignore-route-errors"] = "true"
    with TemporaryDirectory() as scratch:
        run_tool("sumo", *sumo_arguments(config, outputs_into(Path(scratch)) | options))


def _is_flow(element: Element) -> bool:
    return element.tag in ("flow", "personFlow", "containerFlow")


def _departures(flow: Element, config: SumoConfig, end: float) -> float:
    """How many of a flow depart during the episode. A value that cannot be read is left for SUMO to name."""
    first = _number(flow.get("begin", ""), config.begin)
    last = _number(flow.get("end", ""), config.end or first + DAY)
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
