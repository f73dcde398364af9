"""Signal states, which are strings of one letter per link, and the phases that show them."""

from typing import NamedTuple

CLOSED, STOP_FIRST, YIELDING, PRIORITY = range(4)
RIGHT_OF_WAY = {
    **dict.fromkeys("ryYu", CLOSED),
    "s": STOP_FIRST,
    **dict.fromkeys("go", YIELDING),
    **dict.fromkeys("GO", PRIORITY),
}
GIVING_WAY = "sgo"  # open, but without priority
GREEN = "Gg"
YELLOW = "yY"


class Phase(NamedTuple):
    state: str
    duration: float
    min_duration: float = 0  # 0 where the plan states none
    successors: tuple[int, ...] = ()  # empty where the next phase is simply the following one


def gains(before: str, after: str) -> set[int]:
    """The links that have more right of way after than before."""
    pairs = enumerate(zip(before, after, strict=True))
    return {link for link, (old, new) in pairs if RIGHT_OF_WAY[new] > RIGHT_OF_WAY[old]}


def greens(state: str) -> set[int]:
    return {link for link, letter in enumerate(state) if letter in GREEN}


def has_yellow(state: str) -> bool:
    return any(letter in YELLOW for letter in state)


def settled(state: str) -> str:
    """The state with red in place of every yellow."""
    return "".join("r" if RIGHT_OF_WAY[letter] == CLOSED else letter for letter in state)


def total_duration(phases: list[Phase]) -> float:
    return sum(phase.duration for phase in phases)
