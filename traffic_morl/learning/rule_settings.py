"""The settings of the selection rules: part of a scenario's `[agent]` table."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

Weight = Annotated[float, Field(ge=0, le=1e12)]


class RuleSettings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    objective: int = Field(default=0, ge=0, le=999, description="the one that `single` follows")
    weights: tuple[Weight, ...] | None = Field(default=None, description="one per objective; else equal")
    normalize_by: Literal["reward", "td-error"] = Field(
        default="reward", description="whose standard deviation `linear-normalized` divides by"
    )
