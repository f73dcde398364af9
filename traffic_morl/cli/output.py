"""What commands print: results on standard output, progress and notes on standard error."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rich.console import Console


@cache
def console(stderr: bool = False) -> "Console":
    """Made on first use, since importing rich would add a third to the time of `--help`."""
    from rich.console import Console

    # Markup is off because names come from users' files.
    return Console(markup=False, emoji=False, highlight=False, stderr=stderr)


def note(message: str) -> None:
    console(stderr=True).print(message, soft_wrap=True)


def print_json(document: dict[str, Any]) -> None:
    print(json.dumps(document, indent=2, allow_nan=False))


def print_table(header: Sequence[str], rows: Iterable[Sequence[str]], title: str | None = None) -> None:
    from rich import box
    from rich.table import Table

    table = Table(title=title, title_justify="left", box=box.SIMPLE_HEAD, pad_edge=False)
    for name in header:
        table.add_column(name, overflow="fold")
    for row in rows:
        table.add_row(*row)
    console().print(table)


@contextmanager
def progress_bar(description: str, total: int) -> Iterator[Callable[[], None]]:
    """Yields the function that advances the bar by one."""
    from rich.progress import MofNCompleteColumn, Progress

    columns, stderr = (*Progress.get_default_columns(), MofNCompleteColumn()), console(stderr=True)
    with Progress(*columns, console=stderr, transient=True, disable=not stderr.is_terminal) as progress:
        task = progress.add_task(description, total=total)
        yield lambda: progress.advance(task)
