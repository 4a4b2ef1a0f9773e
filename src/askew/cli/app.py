"""The `askew` program. Commands import the numerics when they run, so that --help is instant."""

import importlib
import importlib.util
import sys
import warnings

import typer

from askew.cli.console import remark
from askew.errors import AskewError, AskewWarning

app = typer.Typer(
    help="Choose the next experiments, even when the model is wrong.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

for _module, _names in {
    "suggest": ["suggest"],
    "check": ["check"],
    "backtest": ["backtest"],
    "simulate": ["simulate"],
    "durable": ["init", "ask", "tell", "status"],
    "serve": ["serve"],
}.items():
    if importlib.util.find_spec(f"askew.cli.{_module}"):
        for _name in _names:
            app.command()(getattr(importlib.import_module(f"askew.cli.{_module}"), _name))


@app.callback()
def _group() -> None:
    pass


def main() -> None:
    """Run a command. The library's warnings and errors reach the user as plain sentences."""
    warnings.simplefilter("default", AskewWarning)
    warnings.showwarning = lambda message, *_, **__: remark(f"Warning: {message}")
    try:
        app()
    except AskewError as error:
        remark(f"Error: {error}")
        sys.exit(1)
