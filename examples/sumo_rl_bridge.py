"""AOS agents on a sumo-rl environment with an observation class of the user's own."""

import os
from importlib.resources import files

import numpy as np
import sumo
from gymnasium.spaces import Box

import traffic_morl

EPISODES = 3

# sumo-rl reads both when it is imported. The second is optional, and much faster.
os.environ["SUMO_HOME"], os.environ["LIBSUMO_AS_TRACI"] = sumo.SUMO_HOME, "quiet"

import sumo_rl  # noqa: E402


class PhaseAndQueues(sumo_rl.ObservationFunction):
    def __call__(self):
        phase = np.arange(self.ts.num_green_phases) == self.ts.green_phase
        return np.array([*phase, *self.ts.get_lanes_density(), *self.ts.get_lanes_queue()], np.float32)

    def observation_space(self):
        return Box(0, 1, (self.ts.num_green_phases + 2 * len(self.ts.lanes),))


def main():
    folder = files("sumo_rl") / "nets" / "single-intersection"
    theirs = sumo_rl.SumoEnvironment(
        net_file=str(folder / "single-intersection.net.xml"),
        route_file=str(folder / "single-intersection.rou.xml"),
        num_seconds=900,
        observation_class=PhaseAndQueues,
        sumo_warnings=False,
    )
    env = traffic_morl.from_sumo_rl(theirs)
    settings = traffic_morl.AgentSettings()
    agents = {
        light: traffic_morl.build_agent(
            "aos", env.observation_space(light), env.action_space(light).n, 2, settings, seed
        )
        for seed, light in enumerate(env.possible_agents)
    }
    for number in range(EPISODES):
        traffic_morl.run_episode(env, agents, seed=number)
        delay, throughput = env.returns.sum(axis=0)
        print(f"episode {number + 1}: {throughput:.0f} vehicles served, {-delay:.0f} vehicle-seconds lost")
    env.close()


if __name__ == "__main__":
    main()
