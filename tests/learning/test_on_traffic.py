from contextlib import closing

import numpy as np
import pytest
from learning.agent_helpers import AOS, q_values, quick_agent

from traffic_morl import parallel_env
from traffic_morl.experiments.scenarios import load_scenario
from traffic_morl.experiments.trial import Trial
from traffic_morl.learning.loop import run_episode
from traffic_morl.traffic.sensors.features import VEHICLES


@pytest.mark.parametrize("values", ["table", "tiles", "least-squares"])
def test_every_aos_variant_learns_on_a_light(values):
    view = "features" if values == "least-squares" else "queues"
    with closing(parallel_env("single", {"duration": 300}, view=view)) as env:
        (light,) = env.possible_agents
        for name in AOS:
            agent = quick_agent(name, env.observation_space(light), env.action_space(light).n, values=values)
            run_episode(env, {light: agent}, seed=0)
            delay, throughput = q_values(agent, env.reset(seed=0)[0][light])
            assert not np.array_equal(delay, throughput), name  # they start out equal


def test_training_in_heavy_traffic_seldom_overrules_the_queue_model():
    # What a fit learns there is mostly bias, and acting on it adds delay.
    heavy = {"sumo.scale": 1.7, "duration": 1800, "signals.decision_interval": 2, "episodes": 3}
    trial, overruled = Trial(load_scenario("resco/ingolstadt1", heavy), "aos", seed=1), []
    list(trial.train())
    trial.freeze()
    ((light, agent),) = trial.agents.items()
    with closing(trial.env) as env:
        observations, infos = env.reset(9)
        while env.agents:
            forecasts, allowed = observations[light][:, VEHICLES], infos[light]["action_mask"] > 0
            action = agent.act(observations[light], allowed)
            if allowed.sum() > 1:
                overruled.append(forecasts[action] < forecasts[allowed].max())
            observations, _, _, _, infos = env.step({light: action})
    assert len(overruled) > 400
    assert np.mean(overruled) < 0.1  # with a tenth of the prior's stiffness, over 0.2
