"""Markdown tables, and the docs page that holds them."""

import io
import re
from contextlib import redirect_stdout
from pathlib import Path

PAGE = Path(__file__).parent.parent / "docs" / "benchmarks.md"


def print_row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_header(*cells):
    print()
    print_row(*cells)
    print("|---" * len(cells) + "|")


def rewrite(name, print_tables):
    """Puts what `print_tables` prints between the page's marks for `name`."""
    with redirect_stdout(io.StringIO()) as printed:
        print_tables()
    print(printed.getvalue(), flush=True)
    marked = re.compile(f"(<!-- {name} -->\n).*?(<!-- end -->)", re.DOTALL)
    text = marked.sub(lambda marks: f"{marks[1]}{printed.getvalue()}\n{marks[2]}", PAGE.read_text("utf-8"))
    PAGE.write_text(text, "utf-8")
