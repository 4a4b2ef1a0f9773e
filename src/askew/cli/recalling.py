"""Flags that a sheet written by suggest --out gives to the next command."""

import functools
import inspect
import shlex
from collections.abc import Callable, Mapping
from dataclasses import fields
from enum import Enum
from pathlib import Path
from typing import Annotated, Any, get_args, get_origin

import typer

from askew.cli import output
from askew.cli.options import PolicyFlags
from askew.errors import SheetError
from askew.wording import quoted

Command = Callable[..., None]
Forget = Annotated[
    bool, typer.Option("--forget", help="Do not use the flags that the sheet remembers.")
]
# All other flags of suggest are remembered, and no flag of another command is. So a sheet never
# says what to write, or over what.
_ONCE = {"sheet", "out", "force", "format", "forget", "context"}


def recalling(writer: Command | None = None) -> Callable[[Command], Command]:
    """Fill in the flags that a command shares with the `writer`, which by default is itself.

    `context.obj` then has those in force, for the next sheet.
    """

    def decorate(command: Command) -> Command:
        own = inspect.signature(command).parameters
        names = inspect.signature(writer or command).parameters.keys() - _ONCE
        shared = {name: own[name].annotation for name in own if name in names}

        @functools.wraps(command)
        def run(context: typer.Context, forget: bool, **values: Any) -> None:
            from askew.sheets import reading_once

            sources = {name: context.get_parameter_source(name) for name in shared}
            given = {n: values[n] for n, s in sources.items() if s and s.name == "COMMANDLINE"}
            with reading_once():
                if not (forget or values.get("update")):
                    given = _with_recalled(context, values["sheet"], given, shared)
                context.obj = given
                command(**values | given, **{"context": context} if "context" in own else {})

        keyword = functools.partial(inspect.Parameter, kind=inspect.Parameter.KEYWORD_ONLY)
        parameters = dict(own) | {
            "context": keyword("context", annotation=typer.Context),
            "forget": keyword("forget", annotation=Forget, default=False),
        }
        run.__dict__["__signature__"] = inspect.Signature(list(parameters.values()))
        run.__annotations__ = {name: each.annotation for name, each in parameters.items()}
        return run

    return decorate


def _with_recalled(
    context: typer.Context, sheet: Path, given: Mapping[str, Any], shared: Mapping[str, Any]
) -> dict[str, Any]:
    from askew.sheets import recall

    found = recall(sheet, given, [field.name for field in fields(PolicyFlags)])
    found = {name: value for name, value in found.items() if name in shared}
    merged, words = dict(given), []
    for option in (option for option in context.command.params if option.name in found):
        name, flag = str(option.name), option.opts[0]
        if (value := _cast(found[name], get_args(shared[name])[0])) is None:
            raise SheetError(
                f"{sheet.name} remembers {flag} as {quoted(found[name])}, which it cannot be. "
                "Give that flag yourself, or `forget=True`."
            )
        for each in value if isinstance(value, list) else [value]:
            words += [flag] * each if isinstance(each, bool) else [flag, str(each)]
        merged[name] = value + given[name] if name in given else value
    if words:
        output.say(f"{sheet.name} remembers: {shlex.join(words)}", indent="  ")
    return merged


def _cast(value: Any, kind: Any) -> Any:
    """The value as the flag's type has it, or None if it is of another."""
    if get_origin(kind) is list:
        items = [_cast(each, *get_args(kind)) for each in value] if type(value) is list else [None]
        return None if None in items else items
    if options := get_args(kind):
        return next((cast for each in options if (cast := _cast(value, each)) is not None), None)
    if issubclass(kind, Enum):
        return next((member for member in kind if member.value == value), None)
    if kind is float and type(value) is int:
        return float(value)
    return value if isinstance(value, kind) else None
