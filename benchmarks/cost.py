"""What an episode costs beside bare SUMO showing the same signals, and beside sumo-rl."""

import os
from itertools import repeat
from operator import itemgetter
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

from page import print_header, print_row
from trials import alone, seconds
from turns import in_turns

REPEATS, SEED, INTERVAL = 12, 0, 10

# A job records the signals of one episode in `folder`, and then yields that episode again and again.


def training(folder, name, settings):
    from traffic_morl.experiments.scenarios import load_scenario
    from traffic_morl.experiments.trial import Trial

    scenario = load_scenario(name, settings)
    recorded = Trial(scenario, "aos")
    recorded.env.keep_outputs(folder, record=True)
    recorded.play(SEED)
    while True:
        fresh = Trial(scenario, "aos", network=recorded.env.network)
        yield lambda trial=fresh: trial.play(SEED)


def stage_in_turn(step, stages):
    return step // 2 % stages


def own_env(folder, name, view):
    from traffic_morl import parallel_env

    env = parallel_env(name, view=view)
    stages = {light: int(env.action_space(light).n) for light in env.possible_agents}

    def play():
        env.reset(SEED)
        for step in range(3600 // INTERVAL):
            env.step({light: stage_in_turn(step, count) for light, count in stages.items()})

    env.keep_outputs(folder, record=True)
    play()
    env.keep_outputs(None)
    yield from repeat(play)


def sumo_rl_env(folder, name, over_libsumo):
    import sumo

    os.environ["SUMO_HOME"] = sumo.SUMO_HOME
    if over_libsumo:
        os.environ["LIBSUMO_AS_TRACI"] = "1"
    from sumo_rl import SumoEnvironment

    from traffic_morl.traffic.sumo.config import file_list

    config = config_of(name)
    env = SumoEnvironment(
        str(config.network), file_list(config.demand), begin_time=config.begin, num_seconds=3600,
        delta_time=INTERVAL, yellow_time=3, min_green=7, sumo_seed=SEED, sumo_warnings=False,
    )  # fmt: skip
    stages = {light: int(env.action_spaces(light).n) for light in env.ts_ids}

    def play():
        env.reset()
        for step in range(3600 // INTERVAL):
            env.step({light: stage_in_turn(step, count) for light, count in stages.items()})
        env.close()

    event = folder / "record.xml"
    event.write_text('<additional><timedEvent type="SaveTLSStates" dest="tls-states.xml"/></additional>')
    env.additional_sumo_cmd = f"--no-step-log -a {event}"
    play()
    env.additional_sumo_cmd = "--no-step-log"
    yield from repeat(play)


def config_of(name):
    from traffic_morl.experiments.scenarios import load_scenario
    from traffic_morl.traffic.sumo.config import read_config

    return read_config(load_scenario(name))


def recorded_switches(folder):
    shown, switches = {}, []
    for record in ElementTree.parse(next(folder.rglob("tls-states.xml"))).iter("tlsState"):
        light, state = record.get("id"), record.get("state")
        if shown.get(light) != state:
            shown[light] = state
            switches.append((float(record.get("time")), light, state))
    return switches


def replay(config, options, switches, readings=()):
    """At each time in `readings`, it fetches what the vehicle sensor does, and drops it."""
    import libsumo

    from traffic_morl.traffic.sensors.vehicles import vehicle_getters
    from traffic_morl.traffic.sumo.config import sumo_arguments

    arguments, getters = sumo_arguments(config, options | {"seed": str(SEED)}), vehicle_getters(libsumo)
    events = sorted([*((when, None, None) for when in readings), *switches], key=itemgetter(0))

    def play():
        libsumo.start(["sumo", *arguments])
        for when, light, state in events:
            if when > libsumo.simulation.getTime():
                libsumo.simulationStep(when)
            if state:
                libsumo.trafficlight.setRedYellowGreenState(light, state)
            else:
                vehicles = libsumo.vehicle.getIDList()
                for get in getters:
                    list(map(get, vehicles))
        libsumo.simulationStep(config.end)
        libsumo.close()

    return play


def bare(folder, name):
    """Shows the signals recorded in `folder` again, with no sensing and no output."""
    yield from repeat(replay(config_of(name), {}, recorded_switches(folder)))


def calls_alone(folder, name, view):
    """What the env would cost if its own logic took no time: SUMO's answers, and its trip records, parsed."""
    from traffic_morl.experiments.scenarios import load_scenario
    from traffic_morl.traffic.network import read_network
    from traffic_morl.traffic.sumo.trips import SCORING_OPTIONS, TRIPS, TripFile

    next(own_env(folder, name, view))
    config = read_network(load_scenario(name)).config
    options = SCORING_OPTIONS | {"tripinfo-output": str(folder / TRIPS)}
    decisions = range(int(config.begin), int(config.end), INTERVAL)
    simulate = replay(config, options, recorded_switches(folder), decisions)

    def play():
        simulate()
        TripFile(folder).whole()

    yield from repeat(play)


def beside_bare(name, *jobs):
    """For each job, given as its function and last argument: its seconds and those of its bare replay."""
    with TemporaryDirectory() as scratch:
        pairs = []
        for number, (job, argument) in enumerate(jobs):
            (folder := Path(scratch, str(number))).mkdir()
            pairs += (job, folder, name, argument), (bare, folder, name)
        times = [mean(cpu for cpu, _ in runs) for runs in in_turns(pairs, REPEATS)]
    return list(zip(times[::2], times[1::2], strict=True))


def over_traci(name):
    """Once and by the wall clock, since its SUMO is another process."""
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        return seconds(next(sumo_rl_env(folder, name, False))), seconds(next(bare(folder, name)))


def episodes():
    print_header("A training episode", "CPU seconds", "Bare SUMO", "Ratio")
    for name, interval in ("cologne8", 10), ("grid4x4", 10), ("ingolstadt21", 10), ("cologne8", 2):
        [(own, plain)] = beside_bare(f"resco/{name}", (training, {"signals.decision_interval": interval}))
        label = f"`resco/{name}`" + ("" if interval == INTERVAL else f", deciding every {interval} s")
        print_row(label, *(f"{figure:.2f}" for figure in (own, plain, own / plain)))

    envs = '`view="features"`', '`view="queues"`', "Its calls alone", "sumo-rl on libsumo", "sumo-rl on TraCI"
    print_header("What the env adds to bare SUMO", *envs)
    for name in "resco/cologne8", "resco/grid4x4":
        jobs = (own_env, "features"), (own_env, "queues"), (calls_alone, "queues"), (sumo_rl_env, True)
        added = [own / plain - 1 for own, plain in (*beside_bare(name, *jobs), alone(over_traci, name))]
        print_row(f"`{name}`", *(f"{own:.0%} ({own / added[-2]:.2f}×)" for own in added))
