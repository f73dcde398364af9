"""One step of acting and one of learning: the only copy, for every environment, rule and value function."""

import math
from typing import NamedTuple

from traffic_morl.compiled import Flags, Floats, Ints
from traffic_morl.learning.confidence import best_value
from traffic_morl.learning.parts import helper, method, notify
from traffic_morl.learning.protocols import NO_OBJECTIVE, Mask, Rule, Situation, Step, Values
from traffic_morl.learning.randomness import Random

BOOTSTRAPS = ("own-best", "rule", "sarsa")
OWN_BEST, RULE, SARSA = range(len(BOOTSTRAPS))

# The places in `Core.choice`. SARSA and the rule's bootstrap choose ahead, while learning.
ACTION, GREEDY, FOLLOWED, CHOSEN_AHEAD = range(4)

# What `act` and `learn` return in place of a result. They have then learned nothing.
BAD_OBSERVATION, BAD_MASK, BAD_REWARD = -1, -2, -3
_LARGEST = 1e100  # squares of anything larger could overflow


class Core(NamedTuple):
    values: Values
    rule: Rule
    random: Random
    here: Situation
    step: Step
    scores: Floats
    expected: Floats  # per objective, the value of the action taken
    on_policy: Flags
    choice: Ints
    epsilon: Floats
    discount: float
    bootstrap: int

    @method
    def act(self, observation: Floats, allowed: Mask) -> int:
        here, choice = self.here, self.choice
        fault = _take_in(here, observation, allowed, False)
        if fault:
            return fault
        self.values.look(here.observation, here.q)
        if not (choice[CHOSEN_AHEAD] and allowed[choice[ACTION]]):
            self.choose()
        choice[CHOSEN_AHEAD] = 0
        action = choice[ACTION]
        for objective in range(len(here.q)):
            self.expected[objective] = here.q[objective, action]
            self.on_policy[objective] = self.expected[objective] == self.onward_value(objective)
        self.values.commit(action, self.on_policy)
        return action

    @method
    def learn(self, reward: Floats, observation: Floats, allowed: Mask, terminated: bool) -> int:
        """Returns 1 when the value function wants a refit."""
        here, step = self.here, self.step
        if not _copy_if_sound(reward, step.reward):
            return BAD_REWARD
        fault = _take_in(here, observation, allowed, terminated)
        if fault:
            return fault
        self.values.look(here.observation, here.q)
        if self.bootstrap != OWN_BEST and not terminated:
            self.choose()
            self.choice[CHOSEN_AHEAD] = 1
        for objective in range(len(reward)):
            onward = 0.0 if terminated else self.onward_value(objective)
            step.targets[objective] = reward[objective] + self.discount * onward
            step.errors[objective] = step.targets[objective] - self.expected[objective]
        notify(self.rule, step, here)
        return 1 if self.values.update(step, allowed, terminated) else 0

    @method
    def choose(self) -> None:
        """ε-greedy on the rule's scores."""
        allowed, choice = self.here.allowed, self.choice
        options = 0
        for action in range(len(allowed)):
            if allowed[action]:
                options += 1
                choice[ACTION] = choice[GREEDY] = action
        choice[FOLLOWED] = NO_OBJECTIVE
        if options == 1:
            return
        explore = self.random.uniform() < self.epsilon[0]
        if not explore or self.bootstrap == RULE:
            choice[FOLLOWED] = self.rule.score(self.here, self.values, self.random, self.scores)
            choice[ACTION] = choice[GREEDY] = _pick(self.scores, allowed, self.random, False)
        if explore:
            choice[ACTION], choice[FOLLOWED] = _pick(self.scores, allowed, self.random, True), NO_OBJECTIVE

    @method
    def onward_value(self, objective: int) -> float:
        """The value of the current state, as a TD target sees it."""
        if self.bootstrap == OWN_BEST:
            return best_value(self.here, objective)
        return self.here.q[objective, self.choice[GREEDY if self.bootstrap == RULE else ACTION]]


@helper
def _pick(scores: Floats, allowed: Mask, random: Random, explore: bool) -> int:
    """A random one of the best allowed actions, or of all of them."""
    # Counting without branches is much the faster way, as the processor cannot guess the best action.
    bar = -math.inf
    for action in range(len(scores)):
        if allowed[action] and not explore:
            bar = max(bar, scores[action])
    tied = 0
    for action in range(len(scores)):
        tied += (allowed[action] != 0) & (not scores[action] < bar)
    to_pass, picked = random.below(tied), 0
    for action in range(len(scores)):
        to_pass -= (allowed[action] != 0) & (not scores[action] < bar)
        picked += to_pass >= 0
    return picked


@helper
def _take_in(here: Situation, observation: Floats, allowed: Mask, terminated: bool) -> int:
    if not _copy_if_sound(observation, here.observation):
        return BAD_OBSERVATION
    if len(allowed) != len(here.allowed):
        return BAD_MASK
    acceptable = terminated
    for action in range(len(allowed)):
        here.allowed[action] = allowed[action]
        acceptable |= allowed[action] != 0
    return 0 if acceptable else BAD_MASK


@helper
def _copy_if_sound(numbers: Floats, out: Floats) -> bool:
    if len(numbers) != len(out):
        return False
    sound = True
    for i in range(len(numbers)):
        out[i] = numbers[i]
        sound &= abs(numbers[i]) < _LARGEST
    return sound
