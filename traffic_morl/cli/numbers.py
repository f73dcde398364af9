"""Numbers as they are typed and printed."""

from traffic_morl.errors import InputError

_LARGEST = 1e12


def parse_numbers(text: str, option: str) -> list[float]:
    try:
        numbers = [float(part) for part in text.split(",")]
    except ValueError:
        raise InputError(f"{option} takes numbers joined by commas, not {text!r}") from None
    if not all(abs(number) <= _LARGEST for number in numbers):
        raise InputError(f"{option} takes numbers from {-_LARGEST:g} to {_LARGEST:g}, not {text!r}")
    return numbers


def with_margin(mean: float, high: float) -> str:
    """A mean and its interval, if it has one."""
    return f"{mean:.4g} ± {high - mean:.2g}" if high > mean else f"{mean:.5g}"
