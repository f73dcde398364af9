"""Programs for SUMO to run, with the stages, clearances and minimum greens that the agents have."""

from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element, SubElement

from traffic_morl.traffic.baselines.settings import BaselineSettings
from traffic_morl.traffic.network import Light
from traffic_morl.traffic.signals.phases import Phase, greens, total_duration
from traffic_morl.traffic.signals.plan import Plan
from traffic_morl.traffic.signals.timetable import steps_shown, whole_steps
from traffic_morl.traffic.sumo.config import SumoConfig
from traffic_morl.traffic.sumo.programs import WAY_IN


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
    _add_all(program, cycle)
    unreached = _unreached_priorities(program, light.plan)
    if unreached or config.is_resumed:
        program[-1].set("next", "0")
    _add_all(program, unreached)
    if config.is_resumed:
        _add_way_into_cycle(program, light.plan, cycle, config.begin - offset, step)
    # To find the first phase, SUMO counts the unreached ones in every cycle before the begin.
    offset -= (config.begin - offset) // total_duration(cycle) * total_duration(unreached)
    program.set("offset", f"{offset:.3f}")
    return program


def _add_way_into_cycle(program: Element, plan: Plan, cycle: list[Phase], time: float, step: float) -> None:
    """The first green dwells until it is due to end, so that the offsets hold. `time` is the cycle's own."""
    takeover, first = _in_steps(plan.takeover, step), plan.stages[plan.first_stage]
    place = sum(1 + len(change) for change in clearances(plan, step)[: plan.first_stage])
    earliest_end = time + total_duration(takeover) + first.min_duration
    dwell = round(total_duration(cycle[: place + 1]) - earliest_end, 3) % total_duration(cycle)
    way_in = [*takeover, Phase(first.state, first.min_duration + dwell)]
    _add_way_in(program, way_in, (place + 1) % len(cycle))


def actuated_program(light: Light, settings: BaselineSettings, step: float) -> Element:
    """The stages come first, each with a branch to every stage that may follow it."""
    program, stages = empty_program(light, "actuated"), light.plan.stages
    for stage in stages:
        least = whole_steps(stage.min_duration, step) * step
        limits = {"minDur": f"{least:.3f}", "maxDur": f"{max(settings.max_green[0], least):.3f}"}
        _add(program, Phase(stage.state, least)).attrib.update(limits)
    for start in range(len(stages)):
        # While no loop calls, SUMO takes the first branch.
        rests = settings.rest_in_green[0] and not _closed_crossings(light, start)
        branches = [start] if rests else []
        for end in _successors(light, start, settings.skip_stages[0]):
            change = _change(light.plan, start, end, step)
            branches.append(len(program) if change else end)
            _add_all(program, change)
            if change:
                program[-1].set("next", str(end))
        program[start].set("next", " ".join(map(str, branches)))
    _add_all(program, _unreached_priorities(program, light.plan))
    _add_way_in(program, _in_steps(light.plan.takeover, step), light.plan.first_stage)
    SubElement(program, "param", key="max-gap", value=str(settings.max_gap[0]))
    return program


def _successors(light: Light, start: int, may_skip: bool) -> Iterator[int]:
    """In the plan's order, and never past a stage that opens a crossing, where no loop would call it."""
    stages, waiting = light.plan.stages, _closed_crossings(light, start)
    for ahead in range(1, len(stages)):
        end = (start + ahead) % len(stages)
        yield end
        if not may_skip or waiting & greens(stages[end].state):
            return


def _closed_crossings(light: Light, stage: int) -> set[int]:
    return {one.link for one in light.movements if one.is_crossing} - greens(light.plan.stages[stage].state)


def _change(plan: Plan, start: int, end: int, step: float) -> list[Phase]:
    return _in_steps(plan.changes[start][end], step)


def _in_steps(phases: list[Phase], step: float) -> list[Phase]:
    """Rounded up to whole steps, as for the agents."""
    return [Phase(phase.state, steps_shown(phase, step) * step) for phase in phases]


def _unreached_priorities(program: Element, plan: Plan) -> list[Phase]:
    """The plan's phases that give a link a priority which `program` lacks, for the reason in `take_over`."""
    states = [phase.attrib["state"] for phase in program]
    lacking = [link for link, letters in enumerate(zip(*states, strict=True)) if "G" not in letters]
    return [Phase(one.state, 0.001) for one in plan.phases if any(one.state[link] == "G" for link in lacking)]


def _add_way_in(program: Element, phases: list[Phase], leads_to: int) -> None:
    """What is shown after a saved state, up to the phase with the number `leads_to`."""
    start = len(program) if phases else leads_to
    _add_all(program, phases)
    program[start].set("name", WAY_IN)
    if phases:
        program[-1].set("next", str(leads_to))


def _add_all(program: Element, phases: list[Phase]) -> None:
    for phase in phases:
        _add(program, phase)


def _add(program: Element, phase: Phase) -> Element:
    return SubElement(program, "phase", duration=f"{phase.duration:.3f}", state=phase.state)
