"""The `[baselines]` table of a scenario."""

from typing import Annotated

from pydantic import Field

from traffic_morl.traffic.settings import OneOrMore, Settings

_MOST_VALUES = 16


class BaselineSettings(Settings):
    """What suits light traffic is poor in a jam, so some settings list values for training to choose from.

    An untrained controller takes the first.
    """

    # actuated
    max_green: OneOrMore[Annotated[float, Field(ge=1, le=3600)]] = Field(
        default=(60, 30, 15), min_length=1, max_length=_MOST_VALUES, description="the longest green"
    )
    max_gap: OneOrMore[Annotated[float, Field(ge=0.1, le=60)]] = Field(
        default=(3, 2), min_length=1, max_length=_MOST_VALUES, description="the gap that ends a green"
    )
    skip_stages: OneOrMore[bool] = Field(
        default=(True, False), min_length=1, max_length=2, description="go to the stage with most calls"
    )
    rest_in_green: OneOrMore[bool] = Field(
        default=(False, True), min_length=1, max_length=2, description="keep a green until another is called"
    )

    # max-pressure and longest-queue
    horizon: OneOrMore[Annotated[float, Field(ge=0, le=600)]] = Field(
        default=(8, 4, 2),
        min_length=1,
        max_length=_MOST_VALUES,
        description="a vehicle this near in time is queueing",
    )
    hold: OneOrMore[Annotated[float, Field(ge=1, le=100)]] = Field(
        default=(1.5, 3, 8, 30),
        min_length=1,
        max_length=_MOST_VALUES,
        description="how many times stronger a rival stage must be",
    )
