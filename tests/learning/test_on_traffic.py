from contextlib import closing

import numpy as np
import pytest
from learning.agent_helpers import AOS, q_values, quick_agent

from traffic_morl import parallel_env
from traffic_morl.learning.loop import run_episode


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
