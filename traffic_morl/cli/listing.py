"""`list`: what can be named on the command line."""

from traffic_morl.cli import options
from traffic_morl.cli.output import print_json


def list_names(as_json: options.Json = False) -> None:
    """Scenarios, problems, controllers and methods, a line each."""
    from traffic_morl.experiments.names import CONTROLLERS
    from traffic_morl.experiments.scenarios import load_scenario, scenario_names
    from traffic_morl.fronts.names import METHODS
    from traffic_morl.testbeds.names import MO_GYMNASIUM, PROBLEMS

    groups = {
        "scenarios": {name: load_scenario(name).description for name in scenario_names()},
        "problems": PROBLEMS | {f"{MO_GYMNASIUM}ID": "any MO-Gymnasium environment with discrete actions"},
        "controllers": CONTROLLERS,
        "methods": METHODS,
    }
    if as_json:
        print_json(groups)
        return
    for heading, names in groups.items():
        print(heading.capitalize())
        for name, description in names.items():
            print(f"  {name:<24}{description}")
