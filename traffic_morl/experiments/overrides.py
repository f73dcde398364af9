"""Settings as users give them: `KEY=VALUE` pairs, dotted keys, and one clear line when they are wrong."""

import tomllib
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from traffic_morl.errors import InputError, unknown_name

Model = TypeVar("Model", bound=BaseModel)


def parse_assignments(assignments: Iterable[str] | None) -> dict[str, Any]:
    """A value is read as TOML, or else as text; `a,b` is a list."""
    settings = {}
    for assignment in assignments or ():
        key, equals, value = map(str.strip, assignment.partition("="))
        if not equals:
            raise InputError(f"--set takes KEY=VALUE, not {assignment!r}")
        # A light's id may look like a number, and TOML would read 1_2 as 12.
        are_ids = key == "signals.lights" and not value.startswith(("[", '"', "'"))
        settings[key] = [name.strip() for name in value.split(",")] if are_ids else _value(value)
    return settings


def _value(text: str) -> Any:
    try:
        return tomllib.loads(f"value = {text}")["value"]
    except tomllib.TOMLDecodeError:
        return [_value(part.strip()) for part in text.split(",")] if "," in text else text


def nested(settings: Mapping[str, Any]) -> dict[str, Any]:
    result: dict[str, Any] = {}
    for key, value in settings.items():
        first, *rest = key.split(".", 2)
        for part in reversed(rest):
            value = {part: value}
        if first == "sumo" and isinstance(value, Mapping):
            value = dict(_sumo_options(value))
        result = merged(result, {first: value})
    return result


def _sumo_options(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """SUMO's option names have dots in them, and its lists are text with commas."""
    for name, value in table.items():
        if isinstance(value, Mapping):
            yield from _sumo_options(value, f"{prefix}{name}.")
        else:
            yield prefix + name, ",".join(map(str, value)) if isinstance(value, list | tuple) else value


def merged(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    result = dict(base)
    for key, value in changes.items():
        both_tables = isinstance(value, Mapping) and isinstance(result.get(key), Mapping)
        result[key] = merged(result[key], value) if both_tables else value
    return result


def validated(model: type[Model], settings: Mapping[str, Any], source: str) -> Model:
    try:
        return model.model_validate(settings)
    except ValidationError as errors:
        error = errors.errors()[0]
        key = ".".join(map(str, error["loc"]))
        if error["type"] == "extra_forbidden":
            raise InputError(f"{source}: {unknown_name('key', key, _keys(model))}") from None
        message = error["msg"].removeprefix("Value error, ")
        raise InputError(f"{source}: {key} = {error['input']!r}: {message[0].lower()}{message[1:]}") from None


def _keys(model: type[BaseModel]) -> Iterator[str]:
    for name, field in model.model_fields.items():
        yield name
        if isinstance(field.default, BaseModel):
            yield from (f"{name}.{key}" for key in _keys(type(field.default)))
