"""A learner that knows nothing of traffic-morl: tabular Q-learning on one scalar reward per light."""

from collections import defaultdict

import numpy as np

import traffic_morl

EPISODES, LEARNING_RATE, DISCOUNT, EXPLORATION = 8, 0.2, 0.8, 0.1


class QLearner:
    def __init__(self, actions, rng):
        self.q, self.rng = defaultdict(lambda: np.zeros(actions)), rng

    def values(self, observation):
        stage, *queues = observation
        return self.q[(stage, *np.digitize(queues, [1, 4]))]

    def act(self, observation, mask, exploration):
        allowed = np.flatnonzero(mask)
        if self.rng.random() < exploration:
            return self.rng.choice(allowed)
        return allowed[self.values(observation)[allowed].argmax()]

    def learn(self, observation, action, reward, next_observation, next_mask):
        values = self.values(observation)
        target = reward + DISCOUNT * self.values(next_observation)[next_mask == 1].max()
        values[action] += LEARNING_RATE * (target - values[action])


def episode(env, learners, seed, exploration):
    observations, infos = env.reset(seed=seed)
    while env.agents:
        actions = {
            light: learner.act(observations[light], infos[light]["action_mask"], exploration)
            for light, learner in learners.items()
        }
        after, rewards, _, _, infos = env.step(actions)
        for light, learner in learners.items():
            mask = infos[light]["action_mask"]
            learner.learn(observations[light], actions[light], rewards[light], after[light], mask)
        observations = after
    return env.figures["delay_s"]


def main():
    settings = {"duration": 1800, "signals.decision_interval": 10}
    env = traffic_morl.parallel_env("single", settings, view="queues")
    env = traffic_morl.ScalarReward(env, weights=[1, 2])  # a vehicle served is worth two seconds of delay
    rng = np.random.default_rng(0)
    learners = {light: QLearner(env.action_space(light).n, rng) for light in env.possible_agents}
    for number in range(EPISODES):
        delay = episode(env, learners, seed=number, exploration=EXPLORATION if number else 1)
        print(f"episode {number + 1}: {delay:.1f} s of delay per vehicle")


if __name__ == "__main__":
    main()
