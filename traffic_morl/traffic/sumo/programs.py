"""Signal programs to and from SUMO."""

from collections.abc import Iterable
from itertools import product
from typing import Any
from xml.etree.ElementTree import Element

from traffic_morl.traffic.settings import LONGEST_EPISODE
from traffic_morl.traffic.signals.phases import GREEN, RIGHT_OF_WAY, Phase
from traffic_morl.traffic.sumo.config import seconds

WAY_IN = "way in"  # the name of the phase with which a program begins after a saved state


def take_over(sumo: Any, light: str, own: Iterable[Phase]) -> None:
    """Starts the program `online`, whose first phase holds whatever state is set from now on.

    The light's `own` phases follow it, and never fall due. If no phase were green for a link, SUMO would
    delete each vehicle that enters too fast to stop there, and a red would improve the score.
    """
    signals = sumo.trafficlight
    phases = Phase(signals.getRedYellowGreenState(light), 0), *own
    logic = signals.Logic("online", 0, 0, [signals.Phase(one.duration, one.state) for one in phases])
    signals.setProgramLogic(light, logic)
    signals.setPhaseDuration(light, 2 * LONGEST_EPISODE)


def switch_to(sumo: Any, program: Element) -> None:
    """A saved state turns its own program back on, whatever was loaded after that."""
    light, names = program.attrib["id"], [phase.get("name") for phase in program.iter("phase")]
    sumo.trafficlight.setProgram(light, program.attrib["programID"])
    sumo.trafficlight.setPhase(light, names.index(WAY_IN))


def read_phases(program: Element) -> list[Phase]:
    if program.get("type") == "NEMA":
        return _nema_cycle(program)
    return [
        Phase(
            state=phase.attrib["state"],
            duration=seconds(phase.attrib["duration"]),
            min_duration=seconds(phase.get("minDur", "0")),
            successors=tuple(int(index) for index in phase.get("next", "").split() if int(index) >= 0),
        )
        for phase in program.iter("phase")
    ]


def _nema_cycle(program: Element) -> list[Phase]:
    """A dual-ring program as an ordinary cycle through the pairs of phases that may run together."""
    phases = {phase.get("name", ""): phase for phase in program.iter("phase")}
    parameters = {param.get("key"): param.get("value", "") for param in program.iter("param")}

    def names(key: str) -> list[str]:
        return [name.strip() for name in parameters.get(key, "").split(",")]

    second = "coordinatePhases" if parameters.get("coordinatePhases") else "barrier2Phases"
    barriers = dict.fromkeys(names(second), 0) | dict.fromkeys(names("barrierPhases"), 1)
    # A phase is on the side of the first barrier that its ring reaches, wherever the ring's list starts.
    sides: dict[tuple[str, int], list[Element]] = {}
    for ring in "ring1", "ring2":
        order = [name for name in names(ring) if name in phases]
        for place, name in enumerate(order):
            side = next((barriers[later] for later in order[place:] + order if later in barriers), 0)
            sides.setdefault((ring, side), []).append(phases[name])

    cycle = []
    for side in 0, 1:
        for pair in product(*(running for (_, its_side), running in sides.items() if its_side == side)):
            if pair:
                cycle += _nema_stage(pair)
    return cycle


def _nema_stage(pair: tuple[Element, ...]) -> list[Phase]:
    def longest(attribute: str) -> float:
        return max(seconds(phase.get(attribute, "0")) for phase in pair)

    columns = zip(*(phase.attrib["state"] for phase in pair), strict=True)
    green = "".join(max(letters, key=RIGHT_OF_WAY.__getitem__) for letters in columns)
    yellow, red = ("".join(ended if letter in GREEN else letter for letter in green) for ended in "yr")
    stage = Phase(green, longest("maxDur") or longest("duration"), longest("minDur"))
    clearance = [Phase(yellow, longest("yellow")), Phase(red, longest("red"))]
    return [stage, *(phase for phase in clearance if phase.duration)]
