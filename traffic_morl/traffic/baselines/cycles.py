"""Programs for SUMO to run, with the stages, clearances and minimum greens that the agents have."""

from collections.abc import Mapping, Sequence
from xml.etree.ElementTree import Element, SubElement

from traffic_morl.traffic.baselines.settings import BaselineSettings
from traffic_morl.traffic.network import Light
from traffic_morl.traffic.signals.phases import Phase
from traffic_morl.traffic.signals.plan import Plan
from traffic_morl.traffic.signals.timing import whole_steps

PROGRAM_ID = "traffic-morl"
EXTRA = {}
KIND = ["actuated"]


def clearances(plan: Plan, step: float) -> list[list[Phase]]:
    """What follows each stage when they run in turn. Rounded up to whole steps, as for the agents."""
    changes = (row[(stage + 1) % len(plan.stages)] for stage, row in enumerate(plan.changes))
    return [
        [Phase(phase.state, max(whole_steps(phase.duration, step), 1) * step) for phase in change]
        for change in changes
    ]


def timed_program(light: Light, greens: Sequence[float], offset: float, step: float) -> Element:
    return _cycle(
        light, [{"duration": green} for green in greens], step, type="static", offset=f"{offset:.3f}"
    )


def actuated_program(light: Light, settings: BaselineSettings, step: float) -> Element:
    shortest = [whole_steps(stage.min_duration, step) * step for stage in light.plan.stages]
    times = [
        {"duration": least, "minDur": least, "maxDur": max(settings.max_green, least)} for least in shortest
    ]
    program = _cycle(light, times, step, type=KIND[0], offset="0")
    parameters = {"max-gap": settings.max_gap} | EXTRA
    for key, value in parameters.items():
        SubElement(program, "param", key=key, value=str(value))
    return program


def _cycle(light: Light, times: Sequence[Mapping[str, float]], step: float, **attributes: str) -> Element:
    program = Element("tlLogic", attributes, id=light.id, programID=PROGRAM_ID)
    for stage, own, change in zip(light.plan.stages, times, clearances(light.plan, step), strict=True):
        SubElement(program, "phase", {key: f"{time:.3f}" for key, time in own.items()}, state=stage.state)
        for phase in change:
            SubElement(program, "phase", duration=f"{phase.duration:.3f}", state=phase.state)
    return program
