"""The settings of a traffic environment. Times are in seconds and distances in metres."""

from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

LONGEST_EPISODE = 7 * 24 * 3600

Item = TypeVar("Item")


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


OneOrMore = Annotated[tuple[Item, ...], BeforeValidator(_as_list)]
Share = Annotated[float, Field(ge=0, le=1)]


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True)


class SignalSettings(Settings):
    """A time left at None is taken from each light's own plan."""

    lights: OneOrMore[str] | None = None
    decision_interval: float = Field(default=2, ge=0.1, le=60)
    yellow: float | None = Field(default=None, ge=1, le=30)
    all_red: float | None = Field(default=None, ge=0, le=60)
    min_green: float | None = Field(default=None, ge=1, le=300)
    max_wait: float = Field(default=180, ge=20, le=3600)


class SensorSettings(Settings):
    range: float = Field(default=200, ge=10, le=5000)
    queue_range: float = Field(default=2000, ge=10, le=50_000)
    noise: float = Field(default=0, ge=0, le=1e6)
    connected_share: float = Field(default=1, ge=0.001, le=1)
    queue_miscount: float = Field(default=0, ge=0, le=100)
    dropout: Share = 0
    stuck: Share = 0
    fails_after: float = Field(default=900, ge=0, le=LONGEST_EPISODE)
    layout: int = Field(default=0, ge=0, lt=2**31)


class RewardSettings(Settings):
    objectives: OneOrMore[str] = Field(default=("delay", "throughput"), min_length=2, max_length=16)
    scale: dict[str, Annotated[float, Field(ge=1e-12, le=1e12)]] = {}


class TrafficSettings(Settings):
    sumocfg: Path | None = None
    network: Path | None = None
    demand: OneOrMore[Path] | None = None
    additional: OneOrMore[Path] | None = None
    duration: float | None = Field(default=None, ge=1, le=LONGEST_EPISODE)
    sumo: dict[str, bool | str] = {}
    signals: SignalSettings = SignalSettings()
    sensors: SensorSettings = SensorSettings()
    rewards: RewardSettings = RewardSettings()
