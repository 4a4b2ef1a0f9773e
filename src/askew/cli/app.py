"""The `askew` program. Commands import the numerics when they run, so that --help is instant."""

import atexit
import errno
import gc
import inspect
import io
import sys
import warnings
from typing import Annotated

import typer

from askew import __version__
from askew.cli import browser
from askew.cli.backtest import backtest
from askew.cli.flags import flagged, learn_flags
from askew.cli.output import remark
from askew.cli.serve import serve
from askew.cli.sheet_commands import check, describe, predict, suggest
from askew.cli.simulate import simulate
from askew.cli.study_commands import ask, init, status, tell
from askew.errors import AskewError, AskewWarning

app = typer.Typer(
    help="Choose the next experiments, even when the model is wrong.",
    no_args_is_help=True,
    add_completion=False,
    # Typer's Rich panels show a type beside each switch, as if it took a value.
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)

_ON_SHEETS = (browser.app, suggest, check, predict, describe, backtest)
for command in (*_ON_SHEETS, simulate, init, ask, tell, status, serve):
    job, _, details = (inspect.getdoc(command) or "").partition("\n\n")
    app.command(help=job, short_help=job, epilog=details)(command)
    learn_flags(command)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"askew {__version__}")
        raise typer.Exit


@app.callback()
def _own_options(
    version: Annotated[
        bool, typer.Option("--version", help="Show the version.", callback=_show_version)
    ] = False,
) -> None:
    pass


def main() -> None:
    """Run a command. The library's warnings and errors reach the user as plain sentences."""
    # Collecting garbage, as the libraries load and at exit, is a quarter of a short command.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    warnings.simplefilter("default", AskewWarning)
    warnings.showwarning = lambda message, *_, **__: remark(flagged(f"Warning: {message}"))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # cp1252, for one, has no ε
    try:
        try:
            app()
        finally:
            sys.stdout.flush()
    except AskewError as error:
        remark(flagged(f"Error: {error}"))
        sys.exit(1)
    except OSError as error:
        # What is still buffered would fail again at exit.
        sys.stdout = io.StringIO()
        if not isinstance(error, BrokenPipeError):
            remedy = " Free some space, or send the output elsewhere."
            remark(f"Error: {error}.{remedy if error.errno == errno.ENOSPC else ''}")
        sys.exit(1)
