"""Write reference.md from tests/public.txt, docstrings and the commands' help.

python docs/make_reference.py
"""

import inspect
import pkgutil
import re
import textwrap
from collections import defaultdict
from pathlib import Path

from typer.main import get_command

from askew.cli.app import app

PAGE = Path(__file__).with_name("reference.md")
PUBLIC = PAGE.parents[1] / "tests" / "public.txt"

COMMANDS = """\
# Reference

<!-- Written by docs/make_reference.py. Change that, or the docstrings, and run it. -->

Everything named here is public, and keeps working in later releases. Anything else is internal.

## Commands

`askew COMMAND --help` explains each flag, and the JSON. `askew --version` gives the version.

Data goes to stdout, and remarks to stderr. `--format json` and `--format csv` are for programs,
and only ever gain keys and columns, while tables and wording may change. The exit code is 1 for
bad input or nothing left to suggest, and 2 for bad usage."""

PYTHON = """\
## Python

`help()` explains each name, and [`tests/public.txt`](../tests/public.txt) has every signature.
Inherited members are omitted. Values are in your units and sign. See also the
[HTTP routes](contextual.md)."""


def code(names):
    return ", ".join(f"`{name}`" for name in names)


def bullet(text):
    return textwrap.fill(f"- {text}", 130, subsequent_indent="  ", break_on_hyphens=False)


def commands():
    yield COMMANDS
    summaries, takers = [], defaultdict(list)
    for name, command in get_command(app).commands.items():
        arguments = [p.metavar for p in command.params if p.param_type_name == "argument"]
        summaries.append(f"| `{' '.join(['askew', name, *arguments])}` | {command.short_help} |")
        for option in command.params:
            if option.param_type_name == "option":
                takers["`/`".join(option.opts)].append(name)
    yield "\n".join(["| Command | Job |", "|---|---|", *summaries])
    groups = defaultdict(list)
    for flag, names in takers.items():
        groups[", ".join(names)].append(flag)
    order = sorted(groups, key=lambda names: -names.count(","))
    rows = [f"| {names} | {code(groups[names])} |" for names in order]
    yield "\n".join(["| Commands | Their flags |", "|---|---|", *rows])


def public_names():
    """{module: {name: its members}}"""
    found = defaultdict(lambda: defaultdict(set))
    lines = re.findall(r"^(askew[\w.]+)(.*)", PUBLIC.read_text(encoding="utf-8"), re.M)
    members = [name + each for name, rest in lines for each in re.findall(r"\| (\.\w+)", rest)]
    for path in [*(name for name, _ in lines), *members]:
        owner, _, last = path.rpartition(".")
        if inspect.ismodule(pkgutil.resolve_name(owner)):
            found[owner].setdefault(last, set())
        else:
            module, _, name = owner.rpartition(".")
            found[module][name].add(last)
    return found


def summary(value):
    """The first sentence of the docstring."""
    return re.split(r"(?<=\.)\s", " ".join(inspect.getdoc(value).split()))[0]


def python():
    yield PYTHON
    for module, names in sorted(public_names().items()):
        yield f"### {module}"
        entries, plain = [], []
        for name, members in names.items():
            value = pkgutil.resolve_name(f"{module}.{name}")
            bases = [base.__name__ for base in getattr(value, "__mro__", ())[1:]]
            own = sorted(members.difference(*(names.get(base, ()) for base in bases)))
            if module == "askew.errors":
                entries.append(bullet(f"**`{name}`**: {summary(value)}"))
            elif own:
                entries.append(bullet(f"**`{name}`**: {code(own)}"))
            else:
                plain.append(f"**`{name}`**")
        yield "\n".join(entries + [bullet(", ".join(plain))] * bool(plain))


def reference():
    return "\n\n".join([*commands(), *python()]) + "\n"


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
