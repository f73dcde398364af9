from contextlib import closing

import numpy as np
import pytest

from traffic_morl.errors import InputError
from traffic_morl.experiments.scenarios import load_scenario
from traffic_morl.experiments.trial import Trial
from traffic_morl.learning.loop import run_episode
from traffic_morl.learning.team import CompiledTeam


@pytest.mark.parametrize("values", ["least-squares", "table"])
def test_a_compiled_team_learns_just_what_its_agents_would_one_by_one(values):
    scenario = load_scenario("resco/cologne8", {"duration": 900, "agent.values": values})
    together, apart = Trial(scenario, "aos"), Trial(scenario, "aos")
    assert isinstance(together.team, CompiledTeam)
    assert len(set(together.env.observer.sizes)) > 1  # so that some rows are padded
    for seed in 0, 1:
        together.play(seed)
        run_episode(apart.env, apart.agents, seed)
        assert together.env.figures == apart.env.figures
    np.testing.assert_equal(together.save(), apart.save())


def test_a_compiled_team_refuses_what_one_of_its_agents_would():
    trial = Trial(load_scenario("resco/cologne8"), "aos")
    with closing(trial.env) as env:
        env.reset(0)
    seen, masks, rewards = env.observations, env.signals.allowed, np.zeros_like(env.returns)
    trial.team.act(seen, masks)
    rewards[3, 1] = np.nan
    with pytest.raises(InputError, match="a reward must be 2 finite numbers"):
        trial.team.learn(rewards, seen, masks)
    seen[5, 0, 0] = np.inf
    with pytest.raises(InputError, match="an observation must be"):
        trial.team.act(seen, masks)
