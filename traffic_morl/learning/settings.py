"""An agent's settings: the `[agent]` table of a scenario."""

from typing import Literal

from pydantic import Field

from traffic_morl.learning.rule_settings import RuleSettings


class AgentSettings(RuleSettings):
    values: Literal["table", "tiles", "least-squares"] = "least-squares"
    discount: float = Field(default=0.8, ge=0, le=1, description="γ, per step")
    epsilon: float = Field(default=0.05, ge=0, le=1, description="chance of a random action")
    epsilon_decay: float = Field(default=0.8, ge=0, le=1, description="multiplies epsilon after an episode")
    bootstrap: Literal["own-best", "rule", "sarsa"] = Field(
        default="own-best",
        description="the next action in a TD target: the objective's best, the rule's, or the one taken",
    )
    memory: int = Field(default=10, ge=2, le=30, description="samples per action for the sample tests")

    # Table and tiles
    alpha: float = Field(default=0.1, gt=0, le=1, description="learning rate of the values")
    beta: float = Field(default=0.1, gt=0, le=1, description="learning rate of their variances")
    trace_decay: float = Field(default=0.0, ge=0, le=1, description="λ of the eligibility traces")
    bins: int = Field(default=6, ge=1, le=10_000, description="cells across a dimension")
    tilings: int = Field(default=8, ge=2, le=64)
    max_cells: int = Field(default=16_384, ge=64, le=2**24, description="larger grids are hashed")

    # Least squares
    prior: bool = Field(default=True, description="start from the weights that the observations suggest")
    ridge: float = Field(default=1.0, gt=0, le=1e9)
    replay: int = Field(default=4_000, ge=10, le=1_000_000, description="steps kept for refitting")
