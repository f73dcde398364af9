"""The `traffic-morl` command."""

import gc
import os
import sys
from io import TextIOWrapper
from typing import cast

import typer

from traffic_morl.cli.compare import compare
from traffic_morl.cli.front import front
from traffic_morl.cli.inspection import inspect
from traffic_morl.cli.listing import list_names
from traffic_morl.cli.run import evaluate, run
from traffic_morl.cli.validate import validate
from traffic_morl.errors import InputError, RunError

app = typer.Typer(
    help="Multi-objective reinforcement learning for traffic lights in SUMO.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(run)
app.command()(compare)
app.command()(evaluate)
app.command()(validate)
app.command()(front)
app.command()(inspect)
app.command("list")(list_names)


def main() -> None:
    # The matrices are tiny, so BLAS threads only fight the other workers.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Collecting garbage at the usual rate slows the imports and large episodes.
    gc.set_threshold(50_000)
    # A name from the user's files must not stop a command on a terminal that cannot show it.
    cast(TextIOWrapper, sys.stdout).reconfigure(errors="backslashreplace")
    sys.argv[1:] = sys.argv[1:] or ["--help"]
    try:
        sys.exit(app(prog_name="traffic-morl", standalone_mode=False))
    except typer.TyperException as error:
        _fail(error.format_message(), status=2)
    except InputError as error:
        _fail(str(error), status=2)
    except (RunError, OSError) as error:
        _fail(str(error), status=1)


def _fail(message: str, status: int) -> None:
    print("error:", *message.splitlines(), file=sys.stderr)
    sys.exit(status)
