"""The `[baselines]` table of a scenario."""

from pydantic import Field

from traffic_morl.traffic.settings import Settings


class BaselineSettings(Settings):
    # actuated
    max_green: float = Field(default=60, ge=1, le=3600)
    max_gap: float = Field(default=3, ge=0.1, le=60, description="the gap in traffic that ends a green")
    skip_stages: bool = Field(default=True, description="pass over stages whose loops are empty")

    # max-pressure and longest-queue
    horizon: float = Field(default=8, ge=0, le=600, description="a vehicle this near in time is queueing")
    hold: float = Field(
        default=1.5, ge=1, le=100, description="how many times stronger a rival stage must be"
    )
