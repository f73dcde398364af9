"""What one trial of a search for a front leaves behind."""

from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from traffic_morl.errors import InputError
from traffic_morl.storage import read_json, write_json

FRONT, FINDINGS = "front.json", "findings.json"
BASELINE = "fixed"  # the trial that the points are held against


class Objective(NamedTuple):
    name: str
    label: str
    maximise: bool = True

    @property
    def sign(self) -> int:
        """Turns a figure in its own units into a score, of which more is better, and back."""
        return 1 if self.maximise else -1


@dataclass
class Point:
    parameters: dict[str, Any]
    scores: list[list[float]]  # a row per evaluation episode, or one row that is exact
    folder: str = ""  # of its controller, within the trial's


@dataclass
class Findings:
    points: list[Point] = field(default_factory=list)
    progress: list[tuple[int, list[list[float]]]] = field(
        default_factory=list
    )  # scores after so many episodes
    levels: list[list[float]] = field(default_factory=list)  # per objective, values seen in training
    sizes: list[float] = field(default_factory=list)  # per objective, the reward of an episode

    def write(self, folder: Path) -> None:
        write_json(folder / FINDINGS, asdict(self), indent=None)

    @classmethod
    def read(cls, folder: Path) -> "Findings":
        stored = read_json(folder / FINDINGS)
        try:
            return cls([Point(**point) for point in stored.pop("points")], **stored)
        except (KeyError, TypeError):
            raise InputError(f"{folder / FINDINGS} is damaged") from None
