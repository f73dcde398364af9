"""How results reach the disk: versioned, whole or not at all, and never over earlier results."""

import csv
import io
import json
import re
import time
from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import Any

from traffic_morl.errors import InputError

FORMAT_VERSION = 1
REQUEST, TRIALS, FAILURES = "request.json", "trials", "failures.json"  # in a folder of many trials


def new_folder(out: Path | None, label: str) -> Path:
    """Create `out`, which must be new or empty, or else a fresh folder under `runs/`."""
    if out is None:
        label = re.sub(r"\W+", "-", label)[-80:].strip("-")
        stem = f"{label}-{time.strftime('%Y%m%d-%H%M%S')}"
        names = (Path("runs", stem if n == 1 else f"{stem}-{n}") for n in count(1))
        out = next(name for name in names if not name.exists())
    try:
        out.mkdir(parents=True, exist_ok=True)
        if any(out.iterdir()):
            raise InputError(f"{out} already holds files; choose another --out")
    except OSError as error:
        raise InputError(f"cannot use {out} as a folder for results: {error.strerror}") from error
    return out


def write_atomically(path: Path, content: bytes) -> None:
    partial = path.with_name(f"{path.name}.partial")
    partial.write_bytes(content)
    partial.replace(path)


def write_json(path: Path, document: Mapping[str, Any], indent: int | None = 1) -> None:
    text = json.dumps({"format_version": FORMAT_VERSION, **document}, indent=indent, allow_nan=False)
    write_atomically(path, text.encode())


def read_json(path: Path) -> dict[str, Any]:
    try:
        document = json.loads(path.read_bytes())
        version = document.pop("format_version")
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise InputError(f"{path} is damaged or was not written by traffic-morl") from error
    if version != FORMAT_VERSION:
        raise InputError(f"{path} has format {version}, which needs a newer traffic-morl")
    return document


def write_csv(path: Path, rows: Sequence[Mapping[str, Any]]) -> None:
    text = io.StringIO()
    writer = csv.DictWriter(text, list(dict.fromkeys(key for row in rows for key in row)))
    writer.writeheader()
    writer.writerows({key: _not_a_formula(value) for key, value in row.items()} for row in rows)
    write_atomically(path, text.getvalue().encode())


def _not_a_formula(value: Any) -> Any:
    runs_in_a_spreadsheet = isinstance(value, str) and value.startswith(("=", "+", "-", "@", "\t", "\r"))
    return f"'{value}" if runs_in_a_spreadsheet else value
