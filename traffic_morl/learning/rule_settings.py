"""The settings of the selection rules: part of a scenario's `[agent]` table."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator

from traffic_morl.errors import InputError

Weight = Annotated[float, Field(ge=0, le=1e12)]
Value = Annotated[float, Field(ge=-1e100, le=1e100)]


class RuleSettings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    objective: int = Field(default=0, ge=0, le=999, description="the one that `single` follows")
    weights: tuple[Weight, ...] | None = Field(default=None, description="one per objective; else equal")
    normalize_by: Literal["reward", "td-error"] = Field(
        default="reward", description="whose standard deviation `linear-normalized` divides by"
    )
    p: float = Field(default=2.0, ge=1, le=1e6, description="the power of `lp`")
    order: tuple[int, ...] | None = Field(default=None, description="`lexicographic`: most important first")
    thresholds: tuple[Value, ...] | None = Field(
        default=None, description="`lexicographic`: the value that is enough, for each rank but the last"
    )
    target: tuple[Value, ...] | None = Field(
        default=None, description="`steering`: the average reward to reach; else the best seen"
    )
    steer_every: int | None = Field(default=None, ge=1, description="`steering`: steps; else each episode")
    mentor: str | None = Field(default=None, description="a controller whose reward is one more objective")

    @field_validator("weights", "order", "thresholds", "target", mode="before")
    @classmethod
    def _one_number_is_a_list(cls, value: Any) -> Any:
        return [value] if isinstance(value, int | float) else value


def check_lengths(settings: RuleSettings, objectives: int) -> None:
    """Whichever rule is to run, so that a mistake never passes unnoticed."""
    if settings.mentor is not None:  # on traffic it has become an objective by now
        raise InputError("agent.mentor is for traffic only")
    if settings.weights is not None and (len(settings.weights) != objectives or not any(settings.weights)):
        raise InputError(f"weights must be {objectives} numbers, one per objective, and not all zero")
    if settings.target is not None and len(settings.target) != objectives:
        raise InputError(f"target must be {objectives} numbers, one per objective")
    if settings.order is not None and sorted(settings.order) != list(range(objectives)):
        raise InputError(f"order must hold each objective's number, 0 to {objectives - 1}, once")
    if settings.thresholds is not None and len(settings.thresholds) != objectives - 1:
        raise InputError(
            f"thresholds must be one number per objective but the last in rank: "
            f"{objectives - 1}, not {len(settings.thresholds)}"
        )
