"""`inspect`: each light as it is understood."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from traffic_morl.cli import options
from traffic_morl.cli.output import console, note, print_json, print_table, progress_bar
from traffic_morl.storage import new_folder

if TYPE_CHECKING:
    from traffic_morl.traffic.network import Network


def inspect(
    scenario: options.Scenario,
    assignments: options.Set = None,
    out: options.Out = None,
    as_json: options.Json = False,
) -> None:
    """Show each light's stages, clearances and approaches, and why any is left alone."""
    from traffic_morl.experiments.scenarios import load_scenario

    loaded = load_scenario(scenario, options.settings(assignments))

    from traffic_morl.traffic.description import describe_lights
    from traffic_morl.traffic.network import read_network

    network = read_network(loaded)
    folder = new_folder(out, f"inspect {loaded.name}") if out or not as_json else None
    if folder:
        _save_pictures(folder, network)
    lights, config = describe_lights(network), network.config
    if as_json:
        print_json({"begin_s": config.begin, "end_s": config.end, "step_s": config.step, "lights": lights})
    else:
        for number, light in enumerate(network.lights, 1):
            _print_light(f"Light {number}: {light.id}", lights[light.id])
        for line in network.notes(most=None):
            console().print(line, soft_wrap=True)
        end = "the last arrival" if config.end is None else f"{config.end:g} s"
        console().print(
            f"Agents control {len(network.lights)} of {len(lights)} lights, "
            f"from {config.begin:g} s to {end} in steps of {config.step:g} s."
        )
    if folder:
        note(f"Pictures saved in {folder}")


def _print_light(title: str, light: dict[str, Any]) -> None:
    console().print(f"{title} (program {light['program']})", style="bold", soft_wrap=True)

    def change_times(start: int) -> str:
        changes = (change for change in light["changes"] if change["from"] == start)
        return ", ".join(f"to {one['to']}: {sum(phase['s'] for phase in one['phases']):g}" for one in changes)

    print_table(
        ("Stage", "State", "Min green (s)", "A change takes (s)"),
        [
            (str(number), stage["state"], f"{stage['min_green_s']:g}", change_times(number))
            for number, stage in enumerate(light["stages"])
        ],
    )
    print_table(
        ("Approach", "Lanes", "Links", "Green in", "Yellow (s)", "Then red (s)"),
        [
            (
                approach["edge"],
                "crossing" if approach["crossing"] else str(approach["lanes"]),
                _listed(approach["links"]),
                _listed(approach["green_in"]) or "none",
                f"{approach['yellow_s']:g}",
                f"{approach['red_s']:g}",
            )
            for approach in light["approaches"]
        ],
    )


def _listed(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))


def _save_pictures(folder: Path, network: "Network") -> None:
    from traffic_morl.traffic.drawing import network_picture, stages_pictures
    from traffic_morl.traffic.geometry import read_geometry

    geometry = read_geometry(network.config.network)
    network_picture(geometry, network).savefig(folder / "network.png")
    with progress_bar("Drawing", len(network.lights)) as advance:
        for number, picture in enumerate(stages_pictures(geometry, network.lights), 1):
            picture.savefig(folder / f"light-{number}.png")
            advance()
