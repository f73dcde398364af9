import numpy as np
from gymnasium.spaces import Discrete

from traffic_morl.learning.agent import Agent
from traffic_morl.learning.controllers import build_agent
from traffic_morl.learning.names import LEARNING_CONTROLLERS
from traffic_morl.learning.settings import AgentSettings

AOS = [name for name in LEARNING_CONTROLLERS if name.startswith("aos")]


def quick_agent(name, space=None, actions=2, objectives=2, seed=0, **settings):
    """An agent whose parts are called one by one, which spares compiling each combination of them."""
    settings = AgentSettings(**{"values": "table", "epsilon_decay": 1} | settings)
    agent = build_agent(name, space or Discrete(4), actions, objectives, settings, seed)
    return Agent(agent.core, settings.epsilon_decay, compiled=False) if agent.compiled else agent


def only(action, actions=2):
    return np.arange(actions) == action


def teach(agent, action, reward, state=0):
    """One forced step that ends its episode."""
    agent.act(state, only(action, len(agent.core.scores)))
    agent.learn(reward, state, None, True)
    agent.end_episode()


def q_values(agent, state):
    q = np.zeros_like(agent.core.here.q)
    agent.core.values.look(np.array(state, float).ravel(), q)
    return q
