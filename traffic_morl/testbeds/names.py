"""The small problems by name. Quick to import."""

PROBLEMS = {
    "deep-sea-treasure": "treasure against time, with a concave front of ten points",
    "resource-gathering": "gold and gems against the risk of an attack",
    "lqg": "linear-quadratic control with continuous actions and a smooth front",
}
MO_GYMNASIUM = "mo-gymnasium/"  # followed by the id of one of its environments


def is_problem(name: str) -> bool:
    """Anything else is a traffic scenario."""
    return name in PROBLEMS or name.startswith(MO_GYMNASIUM)
