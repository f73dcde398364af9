"""The `[sweep]` table: a scenario under every combination of some settings' values."""

import json
from collections.abc import Iterable, Iterator, Mapping
from itertools import product
from math import prod
from pathlib import Path
from typing import Any

from traffic_morl.errors import InputError
from traffic_morl.experiments.scenarios import PATH_KEYS, Scenario, restored_scenario, storable_settings

MOST_CONDITIONS = 64


def conditions(scenario: Scenario) -> dict[str, Scenario]:
    """Each under a label such as `sensors.noise=10`. Without a sweep there is one, and its label is empty."""
    swept = dict(_flattened(scenario.sweep))
    for key, values in swept.items():
        if not values or len({*map(_text, values)}) < len(values):
            raise InputError(f"sweep.{key} must list one value or more, each once")
    if (count := prod(map(len, swept.values()))) > MOST_CONDITIONS:
        raise InputError(f"the sweep has {count} combinations, and the limit is {MOST_CONDITIONS}")
    stored: dict[str, Any] = storable_settings(scenario) | {"sweep": {}}
    found = {}
    for combination in product(*swept.values()):
        changes = dict(zip(swept, combination, strict=True))
        label = ", ".join(_label(key, value, swept[key]) for key, value in changes.items())
        found[label] = restored_scenario(stored, changes, "the sweep")
    return found


def check_not_swept(scenario: Scenario, settings: Iterable[str]) -> None:
    for key, _ in _flattened(scenario.sweep):
        if key in settings:
            raise InputError(f"{key} is swept; to give it one value, use --set sweep.{key}=VALUE")


def _flattened(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, list[Any]]]:
    for key, value in table.items():
        if isinstance(value, Mapping):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value if isinstance(value, list) else [value]


def _label(key: str, value: Any, values: list[Any]) -> str:
    """A table goes by its settings, and a file by its name alone if that tells it from the others."""
    if isinstance(value, Mapping):
        parts = (_label(f"{key}.{name}", inner, []) for name, inner in value.items())
        return ", ".join(parts) or f"{key} unchanged"
    if key in PATH_KEYS and isinstance(value, str):
        names = [Path(_text(other)).name for other in values]
        if names.count(Path(value).name) == 1:
            value = Path(value).name
    return f"{key}={_text(value)}"


def _text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, default=str, ensure_ascii=False)
