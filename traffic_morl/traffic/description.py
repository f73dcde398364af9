"""Each light as it is understood, in plain values that can be printed or stored as JSON."""

from typing import Any

from traffic_morl.traffic.network import Light, Movement, Network
from traffic_morl.traffic.signals.phases import GREEN


def describe_lights(network: Network) -> dict[str, dict[str, Any]]:
    controlled = {light.id: _describe(light) for light in network.lights}
    return controlled | {
        light: {"controlled": False, "actions": 0, "reason": why} for light, why in network.left_alone.items()
    }


def _describe(light: Light) -> dict[str, Any]:
    plan = light.plan
    approaches: dict[tuple[str, bool], list[Movement]] = {}
    for movement in light.movements:
        approaches.setdefault((_approach(movement), movement.is_crossing), []).append(movement)
    return {
        "controlled": True,
        "actions": len(plan.stages),
        "program": light.program,
        "stages": [{"state": stage.state, "min_green_s": stage.min_duration} for stage in plan.stages],
        "changes": [
            {"from": start, "to": end, "phases": [{"state": one.state, "s": one.duration} for one in change]}
            for start, changes in enumerate(plan.changes)
            for end, change in enumerate(changes)
            if start != end
        ],
        "approaches": [_describe_approach(light, *key, movements) for key, movements in approaches.items()],
    }


def _approach(movement: Movement) -> str:
    return movement.crossing_edge if movement.is_crossing else movement.from_edge


def _describe_approach(
    light: Light, edge: str, is_crossing: bool, movements: list[Movement]
) -> dict[str, Any]:
    links, clearances = sorted({movement.link for movement in movements}), light.plan.clearances
    return {
        "edge": edge,
        "crossing": is_crossing,
        "lanes": 1 if is_crossing else len({movement.lane for movement in movements}),
        "links": links,
        "green_in": [
            number
            for number, stage in enumerate(light.plan.stages)
            if any(stage.state[link] in GREEN for link in links)
        ],
        "yellow_s": max(clearances.yellow[link] for link in links),
        "red_s": round(max(clearances.clearing[link] - clearances.yellow[link] for link in links), 3),
    }
