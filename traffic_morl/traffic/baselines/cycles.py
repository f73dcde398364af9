"""Programs for SUMO to run, with the stages, clearances and minimum greens that the agents have."""

from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element, SubElement

from traffic_morl.traffic.baselines.settings import BaselineSettings
from traffic_morl.traffic.network import Light
from traffic_morl.traffic.signals.phases import Phase, greens, total_duration
from traffic_morl.traffic.signals.plan import Plan
from traffic_morl.traffic.signals.timetable import steps_shown, whole_steps
from traffic_morl.traffic.sumo.config import SumoConfig


def clearances(plan: Plan, step: float) -> list[list[Phase]]:
    """What follows each stage when they run in turn."""
    stages = len(plan.stages)
    return [_change(plan, stage, (stage + 1) % stages, step) for stage in range(stages)]


def empty_program(light: Light, kind: str = "static") -> Element:
    return Element("tlLogic", id=light.id, programID="traffic-morl", type=kind, offset="0")


def timed_program(light: Light, green_times: Sequence[float], offset: float, config: SumoConfig) -> Element:
    program, step = empty_program(light), config.step
    cycle: list[Phase] = []
    for stage, time, change in zip(light.plan.stages, green_times, clearances(light.plan, step), strict=True):
        cycle += Phase(stage.state, whole_steps(time, step) * step), *change
    for phase in cycle:
        _add(program, phase)
    if unreached := _unreached_priorities(program, light.plan):
        program[-1].set("next", "0")
        for phase in unreached:
            _add(program, phase)
    # To find the first phase, SUMO counts the unreached ones in every cycle before the begin.
    offset -= (config.begin - offset) // total_duration(cycle) * total_duration(unreached)
    program.set("offset", f"{offset:.3f}")
    return program


def actuated_program(light: Light, settings: BaselineSettings, step: float) -> Element:
    """The stages come first, each with a branch to every stage that may follow it."""
    program, stages = empty_program(light, "actuated"), light.plan.stages
    for stage in stages:
        least = whole_steps(stage.min_duration, step) * step
        limits = {"minDur": f"{least:.3f}", "maxDur": f"{max(settings.max_green, least):.3f}"}
        _add(program, Phase(stage.state, least)).attrib.update(limits)
    for start in range(len(stages)):
        branches = []
        for end in _successors(light, start, settings.skip_stages[0]):
            change = _change(light.plan, start, end, step)
            branches.append(len(program) if change else end)
            for phase in change:
                _add(program, phase)
            if change:
                program[-1].set("next", str(end))
        program[start].set("next", " ".join(map(str, branches)))
    for phase in _unreached_priorities(program, light.plan):
        _add(program, phase)
    SubElement(program, "param", key="max-gap", value=str(settings.max_gap[0]))
    return program


def _successors(light: Light, start: int, may_skip: bool) -> Iterator[int]:
    """In the plan's order, and never past a stage that opens a crossing, where no loop would call it."""
    stages = light.plan.stages
    waiting = {one.link for one in light.movements if one.is_crossing} - greens(stages[start].state)
    for ahead in range(1, len(stages)):
        end = (start + ahead) % len(stages)
        yield end
        if not may_skip or waiting & greens(stages[end].state):
            return


def _change(plan: Plan, start: int, end: int, step: float) -> list[Phase]:
    """Rounded up to whole steps, as for the agents."""
    return [Phase(phase.state, steps_shown(phase, step) * step) for phase in plan.changes[start][end]]


def _unreached_priorities(program: Element, plan: Plan) -> list[Phase]:
    """The plan's phases that give a link a priority which `program` lacks, for the reason in `take_over`."""
    states = [phase.attrib["state"] for phase in program]
    lacking = [link for link, letters in enumerate(zip(*states, strict=True)) if "G" not in letters]
    return [Phase(one.state, 0.001) for one in plan.phases if any(one.state[link] == "G" for link in lacking)]


def _add(program: Element, phase: Phase) -> Element:
    return SubElement(program, "phase", duration=f"{phase.duration:.3f}", state=phase.state)
