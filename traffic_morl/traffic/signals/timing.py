"""The rules that hold whatever a controller asks: clearances, minimum greens and the longest wait."""

import heapq
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from traffic_morl.compiled import Flags, Floats, Ints, inner, kernel
from traffic_morl.traffic.settings import SignalSettings
from traffic_morl.traffic.signals.holds import LONGEST_HOLD, links_to_clear
from traffic_morl.traffic.signals.phases import Phase, settled
from traffic_morl.traffic.signals.plan import Plan
from traffic_morl.traffic.signals.timetable import build_timetable, steps_shown, whole_steps

# The state that a change starts from, those that it shows with their steps, and the sum of those steps.
Script = tuple[str, list[tuple[str, int]], int]


@dataclass(slots=True)
class _Change:
    start: str
    shown: str
    ahead: list[tuple[str, int]]  # in reverse, so the new stage comes first
    holds_left: int


class Signals:
    """The state of all controlled lights during one episode. `now` counts simulation steps."""

    def __init__(self, plans: Sequence[Plan], settings: SignalSettings, step: float) -> None:
        self.interval = whole_steps(settings.decision_interval, step)
        self._plans, self._step, self._max_wait = plans, step, settings.max_wait
        self._hold = whole_steps(1, step)
        # An all-red that the user sets is shown as it is set.
        self._holds = whole_steps(LONGEST_HOLD, step) // self._hold if settings.all_red is None else 0
        self.timetable = build_timetable(plans, self.interval, step, held=0)
        slowest = build_timetable(plans, self.interval, step, held=self._holds * self._hold)
        self._slowest = slowest.stage_count, slowest.right_of_way, slowest.change, slowest.commitment
        self._scripts: dict[tuple[int, int, int], Script] = {}  # by light, old stage and new
        self.reset()

    def reset(self) -> None:
        lights, stages, links = self.timetable.right_of_way.shape
        self.stage = np.zeros(lights, np.int64)  # shown, or being changed to
        self.green_from = np.zeros(lights)  # when that stage starts, in seconds
        self.waited = np.zeros((lights, links))  # how long each link has had unserved demand
        self.allowed = np.ones((lights, stages), np.int8)
        self._free_from = np.zeros(lights)
        self._changes: dict[int, _Change] = {}
        self._due: list[tuple[int, int]] = []
        for light, plan in enumerate(self._plans):
            start = plan.takeover[0] if plan.takeover else plan.stages[plan.first_stage]
            script = _script(start, plan.takeover, plan.stages[plan.first_stage], self._step)
            self._schedule(light, script, plan.first_stage, 0)

    def request(self, light: int, stage: int, now: int) -> None:
        """Starts the change to `stage`, or does what the rules demand instead."""
        current = self.stage.item(light)
        if not self.allowed.item(light, stage):
            stage = current if self.allowed.item(light, current) else int(self.allowed[light].argmax())
        if stage != current:
            if (key := (light, current, stage)) not in self._scripts:
                plan = self._plans[light]
                phases = plan.stages[current], plan.changes[current][stage], plan.stages[stage]
                self._scripts[key] = _script(*phases, self._step)
            self._schedule(light, self._scripts[key], stage, now)

    def _schedule(self, light: int, script: Script, stage: int, now: int) -> None:
        start, ahead, steps = script
        self._changes[light] = _Change(start, start, ahead[::-1], self._holds)
        heapq.heappush(self._due, (now, light))
        self.stage[light] = stage
        self.green_from[light] = green_from = (now + steps) * self._step
        self._free_from[light] = green_from + self._plans[light].stages[stage].min_duration

    def due_before(self, until: int) -> Iterator[tuple[int, int]]:
        """The step and light of each switch that falls due, in order of time. Call `switch` for each."""
        while self._due and self._due[0][0] < until:
            yield heapq.heappop(self._due)

    def switch(self, light: int, now: int, is_occupied: Callable[[int, int], bool]) -> str:
        """The state to show from now on. `is_occupied(light, link)`: is somebody on it in the way?"""
        change = self._changes[light]
        ahead, crossings = change.ahead, self._plans[light].crossings
        to_clear = change.holds_left and links_to_clear(change.start, change.shown, ahead[-1][0], crossings)
        if to_clear and any(is_occupied(light, link) for link in to_clear):
            change.shown, lasts = settled(change.shown), self._hold
            change.holds_left -= 1
            self.green_from[light] += lasts * self._step
            self._free_from[light] += lasts * self._step
        else:
            change.shown, lasts = ahead.pop()
        if ahead:
            heapq.heappush(self._due, (now + lasts, light))
        return change.shown

    def update(self, now: int, standing: Flags) -> None:
        """Works out the allowed stages, given the links at which somebody is standing."""
        time, interval = now * self._step, self.interval * self._step
        self.allowed = self.allowed.copy()  # a controller may keep the old one
        _update(
            *self._slowest, self.stage, self._free_from, standing,
            time, interval, self._max_wait, self.waited, self.allowed,
        )  # fmt: skip


def _script(start: Phase, change: list[Phase], end: Phase, step: float) -> Script:
    shown = [(phase.state, steps_shown(phase, step)) for phase in change]
    return start.state, [*shown, (end.state, 0)], sum(steps for _, steps in shown)


@kernel
def _update(
    stage_count: Ints,
    right_of_way: NDArray[np.int8],
    change: Floats,
    commitment: Floats,
    stage: Ints,
    free_from: Floats,
    standing: Flags,
    time: float,
    interval: float,
    max_wait: float,
    waited: Floats,
    allowed: NDArray[np.int8],
) -> None:
    pending = np.empty(waited.shape[1])
    for light in range(len(stage)):
        rights, current = right_of_way[light, : stage_count[light]], stage[light]
        for link in range(len(pending)):
            unserved = standing[light, link] and not _serves(rights, current, link)
            waited[light, link] = pending[link] = waited[light, link] + interval if unserved else 0
        longest = int(pending.argmax())
        spare = _time_to_spare(rights, change[light], commitment[light], pending, max_wait - interval)
        for option in range(allowed.shape[1]):
            if option >= len(rights) or free_from[light] > time + 1e-6:
                allowed[light, option] = option == current
            else:
                has_time = commitment[light, current, option] <= spare
                allowed[light, option] = has_time or _serves(rights, option, longest)


@inner
def _serves(rights: NDArray[np.int8], stage: int, link: int) -> bool:
    """A turn that yields may never find a gap, so only the best signal that a link can get counts."""
    for other in range(len(rights)):  # noqa: SIM110
        if rights[other, link] > rights[stage, link]:
            return False
    return True


@inner
def _time_to_spare(
    rights: NDArray[np.int8], change: Floats, commitment: Floats, waits: Floats, limit: float
) -> float:
    """How long the light may do as it likes, and still serve every link in time, longest wait first."""
    spare, time, slowest_change = np.inf, 0.0, 0.0
    for start in range(len(rights)):
        for end in range(len(rights)):
            slowest_change = max(slowest_change, change[start, end])
    while True:
        link = int(waits.argmax())
        if waits[link] == 0:
            return spare
        spare = min(spare, limit - waits[link] - time - slowest_change)
        # Any stage that serves this link may be chosen, so count on the slowest, and on what all serve.
        slowest = 0.0
        for end in range(len(rights)):
            for start in range(len(rights) if _serves(rights, end, link) else 0):
                slowest = max(slowest, commitment[start, end])
        time += slowest
        for other in range(len(waits)):
            if waits[other] and _served_along(rights, link, other):
                waits[other] = 0


@inner
def _served_along(rights: NDArray[np.int8], link: int, other: int) -> bool:
    for stage in range(len(rights)):
        if _serves(rights, stage, link) and not _serves(rights, stage, other):
            return False
    return True
