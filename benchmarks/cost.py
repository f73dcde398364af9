"""What an episode costs beside bare SUMO showing the same signals, and beside sumo-rl."""

import os
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

from page import print_header, print_row
from trials import alone, seconds

REPEATS, SEED, INTERVAL = 15, 0, 10


def replay(scenario, folder):
    """A function that shows the signals recorded in `folder` again, with no sensing and no output."""
    import libsumo

    from traffic_morl.traffic.sumo.config import read_config, sumo_arguments

    config = read_config(scenario)
    shown, switches = {}, []
    for record in ElementTree.parse(next(Path(folder).rglob("tls-states.xml"))).iter("tlsState"):
        light, state = record.get("id"), record.get("state")
        if shown.get(light) != state:
            shown[light] = state
            switches.append((float(record.get("time")), light, state))

    def run():
        libsumo.start(["sumo", *sumo_arguments(config, {"seed": str(SEED)})])
        for when, light, state in switches:
            if when > libsumo.simulation.getTime():
                libsumo.simulationStep(when)
            libsumo.trafficlight.setRedYellowGreenState(light, state)
        libsumo.simulationStep(config.end)
        libsumo.close()

    return run


def beside(work, bare, repeats=REPEATS):
    """Median seconds of each, and the median ratio within a turn, which the machine's drift spares."""
    turns = [(seconds(work), seconds(bare)) for _ in range(repeats)]
    return *map(median, zip(*turns, strict=True)), median(whole / part for whole, part in turns)


def training(name, settings):
    from traffic_morl.experiments.scenarios import load_scenario
    from traffic_morl.experiments.trial import Trial

    scenario = load_scenario(name, settings)
    recorded, *fresh = (Trial(scenario, "aos") for _ in range(REPEATS + 1))
    with TemporaryDirectory() as folder:
        recorded.env.keep_outputs(Path(folder), record=True)
        recorded.play(SEED)
        return beside(lambda: fresh.pop().play(SEED), replay(scenario, folder))


def stage_in_turn(step, stages):
    return step // 2 % stages


def own_env(name, view):
    from traffic_morl import parallel_env

    env = parallel_env(name, view=view)

    def play():
        env.reset(SEED)
        for step in range(3600 // INTERVAL):
            env.step({light: stage_in_turn(step, env.action_space(light).n) for light in env.agents})

    with TemporaryDirectory() as folder:
        env.keep_outputs(Path(folder), record=True)
        play()
        env.keep_outputs(None)
        return beside(play, replay(env.settings, folder))


def sumo_rl_env(name, over_libsumo):
    import sumo

    os.environ["SUMO_HOME"] = sumo.SUMO_HOME
    if over_libsumo:
        os.environ["LIBSUMO_AS_TRACI"] = "1"
    from sumo_rl import SumoEnvironment

    from traffic_morl.experiments.scenarios import load_scenario
    from traffic_morl.traffic.sumo.config import file_list, read_config

    scenario = load_scenario(name)
    config = read_config(scenario)
    env = SumoEnvironment(
        str(config.network), file_list(config.demand), begin_time=config.begin, num_seconds=3600,
        delta_time=INTERVAL, yellow_time=3, min_green=7, sumo_seed=SEED, sumo_warnings=False,
    )  # fmt: skip

    def play():
        env.reset()
        for step in range(3600 // INTERVAL):
            env.step({light: stage_in_turn(step, env.action_spaces(light).n) for light in env.ts_ids})
        env.close()

    with TemporaryDirectory() as folder:
        event = Path(folder, "record.xml")
        event.write_text('<additional><timedEvent type="SaveTLSStates" dest="tls-states.xml"/></additional>')
        env.additional_sumo_cmd = f"--no-step-log -a {event}"
        play()
        env.additional_sumo_cmd = "--no-step-log"
        return beside(play, replay(scenario, folder), REPEATS if over_libsumo else 1)


def episodes():
    print_header("A training episode", "Seconds", "Bare SUMO", "Ratio")
    for name in "resco/cologne8", "resco/grid4x4", "resco/ingolstadt21":
        print_row(f"`{name}`", *(f"{figure:.2f}" for figure in alone(training, name, {})))
    figures = alone(training, "resco/cologne8", {"signals.decision_interval": 2})
    print_row("`resco/cologne8`, deciding every 2 s", *(f"{figure:.2f}" for figure in figures))

    envs = '`view="features"`', '`view="queues"`', "sumo-rl on libsumo", "sumo-rl on TraCI"
    print_header("What the env adds to bare SUMO", *envs)
    for name in "resco/cologne8", "resco/grid4x4":
        runs = [alone(own_env, name, view) for view in ("features", "queues")]
        runs += [alone(sumo_rl_env, name, over_libsumo) for over_libsumo in (True, False)]
        added = [ratio - 1 for *_, ratio in runs]
        print_row(f"`{name}`", *(f"{own:.0%} ({own / added[2]:.2f}×)" for own in added))
