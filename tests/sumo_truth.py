"""What plain SUMO and its own files say, read with no code of the package."""

import subprocess
from pathlib import Path
from random import Random
from statistics import fmean
from xml.etree import ElementTree

import sumo

CASES = Path(__file__).parent / "cases"


def case(name):
    return CASES / name / "run.sumocfg"


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def add_options(config, **options):
    """Underscores in a name stand for hyphens."""
    added = "".join(f'<{name.replace("_", "-")} value="{value}"/>' for name, value in options.items())
    edit(config, "</configuration>", f"{added}</configuration>")


def add_file(config, content):
    config.with_name("more.add.xml").write_text(f"<additional>{content}</additional>", encoding="utf-8")
    add_options(config, additional_files="more.add.xml")


def add_demand(config, content):
    edit(config.with_name("demand.rou.xml"), "</routes>", f"{content}</routes>")


def entering_close_to_the_light(config):
    flow = (
        '<flow id="fast{0}" from="{0}_C" to="C_{1}" end="500" period="20" departPos="-15" departSpeed="13"/>'
    )
    add_demand(config, flow.format("W", "E") + flow.format("N", "S"))


ZIGZAG = "W1_A1 A1_B1 B1_B2 B2_E2"  # over three lights of grid2x2
_CALIBRATOR = (
    f'<route id="c" edges="{ZIGZAG}"/><calibrator id="c" edge="{{}}" pos="50">'
    '<flow begin="0" end="300" route="c" vehsPerHour="{}"/></calibrator>'
)
_REROUTER = (
    '<rerouter id="x" edges="A1_B1"><interval end="999"><destProbReroute id="{}"/></interval></rerouter>'
)
_OTHER_ROUTE = '<route id="o" edges="A1_B1 B1_E1"/>' + _REROUTER.format("o").replace("destProb", "routeProb")
# Traffic that drives only a part of that route: the flow's attributes, an additional file, settings.
PARTIAL_TRIPS = {
    "a later start": ('period="8" departEdge="2"', "", {}),
    "an earlier end": ('period="8" arrivalEdge="1"', "", {}),
    "both at random": ('period="8" departEdge="random" arrivalEdge="random"', "", {}),
    "added": ('period="40"', _CALIBRATOR.format("B1_B2", 400), {}),
    "removed": ('period="4"', _CALIBRATOR.format("W1_A1", 200), {}),
    "terminated": ('period="8"', _REROUTER.format("terminateRoute"), {}),
    "a nearer goal": ('period="8"', _REROUTER.format("A1_B1"), {}),
    "another route": ('period="8"', _OTHER_ROUTE, {}),
    "lifted off": ('period="8"', "", {"sumo.time-to-teleport": 8, "sumo.time-to-teleport.remove": True}),
    "kept": ('period="8" arrivalPos="1"', "", {"sumo.keep-after-arrival": 20}),
}


def zigzag_traffic(folder, flow, additional="", settings=()):
    """The settings for grid2x2 with one flow, and with SUMO's own counts in `edges.xml`."""
    files = {"demand": folder / "demand.xml", "additional": folder / "more.xml"}
    route = f'<route edges="{ZIGZAG}"/>'
    files["demand"].write_text(f'<routes><flow id="f" end="300" {flow}>{route}</flow></routes>')
    counts = '<edgeData id="counts" file="edges.xml" withInternal="true"/>'
    files["additional"].write_text(f"<additional>{additional}{counts}</additional>")
    return {**files, "duration": 500, **dict(settings)}


def entries_into_junctions(network, counts):
    """For each signalled turn that was driven, how many vehicles went into it."""
    signalled = (one for one in elements(network, "connection") if one.get("tl"))
    turns = {one.get("via").rpartition("_")[0]: (one.get("from"), one.get("to")) for one in signalled}
    entered = {edge.get("id"): int(edge.get("entered", 0)) for edge in elements(counts, "edge")}
    return {turn: entered[inside] for inside, turn in turns.items() if entered.get(inside)}


def program(phases, name="own"):
    lines = "".join(f'<phase state="{state}" duration="{time}"/>' for state, time in phases)
    return f'<tlLogic id="C" programID="{name}" type="static">{lines}</tlLogic>'


def tool(name, *arguments):
    command = [Path(sumo.SUMO_HOME, "bin", name), "--xml-validation", "never", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def elements(path, tag):
    return list(ElementTree.parse(path).iter(tag))


def trip_delays(path):
    return [
        float(trip.get("timeLoss")) + float(trip.get("departDelay")) for trip in elements(path, "tripinfo")
    ]


def plain_sumo(config, seed, folder, *arguments):
    """The number of vehicles and their mean delay."""
    trips = folder / "plain-trips.xml"
    scoring = "--tripinfo-output", trips, "--tripinfo-output.write-undeparted"
    tool("sumo", "-c", config, "--seed", seed, *scoring, *arguments)
    return len(delays := trip_delays(trips)), fmean(delays)


def planned_states(network, light):
    program = [logic for logic in elements(network, "tlLogic") if logic.get("id") == light][-1]
    return [(phase.get("state"), float(phase.get("duration"))) for phase in program.iter("phase")]


def crossing_links(network, light):
    links = (link for link in elements(network, "connection") if link.get("tl") == light)
    return {int(link.get("linkIndex")) for link in links if link.get("to").startswith(":")}


def recorded_states(folder, light):
    """The timeline that SUMO saved: one (state, seconds) per step."""
    records = [one for one in elements(folder / "tls-states.xml", "tlsState") if one.get("id") == light]
    step = round(float(records[1].get("time")) - float(records[0].get("time")), 3)
    return [(record.get("state"), step) for record in records]


def play(env, choose, seed=1, folder=None):
    """One episode in which `choose(light)` gives each action. Returns SUMO's record, if kept in `folder`."""
    env.keep_outputs(folder, record=folder is not None)
    env.reset(seed=seed)
    while env.agents:
        env.step({light: choose(light) for light in env.agents})
    return folder and folder / str(seed)


def at_random(env, seed=0):
    rng = Random(seed)
    return lambda light: rng.randrange(env.action_space(light).n)
