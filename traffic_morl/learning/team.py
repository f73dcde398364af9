"""The controllers of one environment, called all at once. Each still sees its own row alone."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from traffic_morl.compiled import Floats, Ints
from traffic_morl.learning.agent import Agent
from traffic_morl.learning.loop import Controller
from traffic_morl.learning.parts import Handle, Handles
from traffic_morl.learning.protocols import Mask

Sizes = Sequence[tuple[int, int]]  # of each member's observation and mask, which come padded to one size


class Team:
    def __init__(self, members: Sequence[Controller], sizes: Sizes) -> None:
        self.members, self._sizes = members, sizes

    def act(self, observations: Floats, masks: Mask) -> list[int]:
        return [member.act(seen, mask) for member, seen, mask in self._deal_out(observations, masks)]

    def learn(self, rewards: Floats, observations: Floats, masks: Mask) -> None:
        for number, (member, seen, mask) in enumerate(self._deal_out(observations, masks)):
            member.learn(rewards[number], seen, mask, False)

    def end_episode(self) -> None:
        for member in self.members:
            member.end_episode()

    def _deal_out(self, observations: Floats, masks: Mask) -> Iterator[tuple[Controller, Floats, Mask]]:
        for number, member in enumerate(self.members):
            length, actions = self._sizes[number]
            yield member, observations[number, :length], masks[number, :actions]


class CompiledTeam(Team):
    """One compiled call serves all members, since a call from Python costs more than an agent's step."""

    members: Sequence[Agent]

    def __init__(self, members: Sequence[Agent], sizes: Sizes) -> None:
        super().__init__(members, sizes)
        self._handles = Handles([member.core for member in members])
        self._outcomes = np.zeros(len(members), np.int64)

    def act(self, observations: Floats, masks: Mask) -> list[int]:
        is_refused = self._act(observations.reshape(len(masks), -1), masks, self._outcomes)
        actions: list[int] = self._outcomes.tolist()
        if is_refused:
            raise self.members[int(self._outcomes.argmin())].refusal(min(actions))
        return actions

    def learn(self, rewards: Floats, observations: Floats, masks: Mask) -> None:
        if self.members[0].frozen:
            return
        if self._learn(rewards, observations.reshape(len(masks), -1), masks, self._outcomes):
            for member, outcome in zip(self.members, self._outcomes.tolist(), strict=True):
                member.follow_up(outcome)

    # Compiled on first use, since a frozen team never learns.
    @cached_property
    def _act(self) -> Callable[..., bool]:
        return self._handles.bind(_act, _TABLE, _MASKS, self._outcomes)

    @cached_property
    def _learn(self) -> Callable[..., bool]:
        return self._handles.bind(_learn, _TABLE, _TABLE, _MASKS, self._outcomes)


_TABLE, _MASKS = np.zeros((1, 1)), np.zeros((1, 1), np.int8)


def build_team(members: Sequence[Any], sizes: Sizes) -> Team:
    """The members must have been built with the same settings, and be frozen together."""
    is_plain = members and all(type(member) is Agent and member.compiled for member in members)
    return CompiledTeam(members, sizes) if is_plain else Team(members, sizes)


def _act(handles: list[Handle], observations: Floats, masks: Mask, actions: Ints) -> bool:
    is_refused = False
    for number in range(len(handles)):
        core = handles[number].part
        seen = observations[number, : len(core.here.observation)]
        actions[number] = core.act(seen, masks[number, : len(core.here.allowed)])
        is_refused |= actions[number] < 0
    return is_refused


def _learn(handles: list[Handle], rewards: Floats, observations: Floats, masks: Mask, outcomes: Ints) -> bool:
    needs_following_up = False
    for number in range(len(handles)):
        core = handles[number].part
        seen = observations[number, : len(core.here.observation)]
        outcomes[number] = core.learn(rewards[number], seen, masks[number, : len(core.here.allowed)], False)
        needs_following_up |= outcomes[number] != 0
    return needs_following_up
