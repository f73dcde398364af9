"""The `traffic-morl` command."""

import os
import sys

import typer

from traffic_morl.errors import InputError, RunError

app = typer.Typer(
    help="Multi-objective reinforcement learning for traffic lights in SUMO.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def main() -> None:
    # The matrices are tiny, so BLAS threads only fight the other workers.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        status = app(standalone_mode=False)
    except (InputError, RunError) as error:
        print("error:", *str(error).split(), file=sys.stderr)
        status = 2 if isinstance(error, InputError) else 1
    sys.exit(status)
