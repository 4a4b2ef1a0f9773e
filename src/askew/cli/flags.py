"""The library's messages name its arguments. Here they become the flags of the same names."""

import inspect
from collections.abc import Callable

from askew.errors import respell

_FLAGS = {"n": "-n", "settings": "--set", "fixed": "--fix", "fidelities": "--fidelity"}
_NOT_FLAGS = ("sheet", "store", "context")


def flag_for(name: str) -> str:
    return _FLAGS.get(name, f"--{name.replace('_', '-')}")


def learn_flags(command: Callable[..., None]) -> None:
    for name in inspect.signature(command).parameters:
        if name not in _NOT_FLAGS:
            _FLAGS[name] = flag_for(name)


def flagged(message: str) -> str:
    """`decimal=comma` becomes --decimal comma. An argument with no flag stays."""
    return respell(message, _spell)


def _spell(name: str, value: str | None) -> str | None:
    flag = _FLAGS.get(name)
    if flag is None or value in (None, "True"):
        return flag
    return f"{flag}{'=' if str(value).startswith('-') else ' '}{value}"
