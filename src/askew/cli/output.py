"""Data to stdout and remarks to stderr, with tables drawn to fit the terminal."""

import io
import json
import os
import re
import shutil
import sys
import textwrap
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from rich.box import Box
from rich.cells import cell_len
from rich.console import Console
from rich.table import Table
from rich.text import Text

from askew.cli.flags import flagged
from askew.cli.options import Format

if TYPE_CHECKING:
    from askew.sheets import Predictions, Runs, StudyStatus

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_RULED_HEAD = Box("    \n    \n -  \n" + "    \n" * 5, ascii=True)
_GAP = 2
_NEVER_FOLDED = 12
_UNBOUNDED = 1 << 20

Rows = Sequence[Sequence[Any]]


def printable(text: str) -> str:
    """Users' text with its control characters spelled out, so that it cannot drive a terminal."""
    return _CONTROL.sub(lambda found: repr(found.group())[1:-1], text)


def shown(cell: Any) -> str:
    text = f"{cell:.12g}" if type(cell) is float else "" if cell is None else str(cell)
    return printable(text).replace("\n", "\\n").replace("\t", "\\t")


def terminal_width() -> int:
    return max(shutil.get_terminal_size().columns, 40)


def emit(text: str) -> None:
    """Data for another program: UTF-8, whatever the locale."""
    if sys.stdout.isatty():
        text = printable(text)
    sys.stdout.flush()
    sys.stdout.buffer.write(text.encode(errors="backslashreplace"))
    sys.stdout.buffer.flush()


def print_json(document: dict[str, Any]) -> None:
    """Labels that JSON lacks, such as dates, are printed as text, and NaN as null."""
    document = json.loads(json.dumps(document, default=str), parse_constant=lambda _: None)
    for key in document.keys() & {"warnings", "caveats"}:
        document[key] = list(map(flagged, document[key]))
    for part in (document, *document.get("outcomes", {}).values()):
        if "verdict" in part:
            part["verdict"] = flagged(part["verdict"])
    emit(json.dumps(document, indent=2) + "\n")


def print_data(found: "Runs | Predictions | StudyStatus", format: Format) -> None:
    if format is Format.json:
        print_json(found.to_dict())
    else:
        emit(found.to_csv())


def print_lines(lines: Iterable[str]) -> None:
    print("\n".join(lines), flush=True)


def remark(text: str) -> None:
    print(printable(text), file=sys.stderr)


def say(text: str, indent: str = "") -> None:
    """A remark on stderr, wrapped between words if a person is reading."""
    width = terminal_width() if sys.stderr.isatty() else sys.maxsize
    wrapped = textwrap.wrap(text, width, subsequent_indent=indent, break_on_hyphens=False)
    remark("\n".join(wrapped))


def warn(messages: Iterable[str]) -> None:
    for message in messages:
        say(flagged(f"Warning: {message}"), indent="  ")


def hanging(lead: str, text: str, width: int) -> list[str]:
    indent = " " * min(len(lead), width // 2)
    options: dict[str, Any] = {"initial_indent": lead, "subsequent_indent": indent}
    return textwrap.wrap(text, width, break_on_hyphens=False, **options) or [lead.rstrip()]


def table_lines(names: Sequence[str], rows: Rows) -> list[str]:
    """Nothing is cut off: long texts fold, and rows too wide for that are listed downwards."""
    table = Table(box=_RULED_HEAD, show_edge=False, pad_edge=False)
    least = -1
    for name, *cells in (columns := _columns(names, rows)):
        figures = not any(cell.strip("0123456789.-+e to()") for cell in cells)
        longest = max(map(cell_len, cells), default=0)
        whole = figures and longest > _NEVER_FOLDED
        size = max(longest, cell_len(name))
        least += 1 + (size if whole else min(size, _NEVER_FOLDED))
        table.add_column(
            Text(name), justify="right" if figures else "left", overflow="fold", no_wrap=whole
        )
    if least <= _table_width():
        table.padding = (0, _GAP - 1 if _fits(columns) else 0, 0, 0)
        return _drawn(table, rows)
    table = Table.grid(padding=(0, _GAP))
    for _ in ("name", "value"):
        table.add_column(overflow="fold")
    pairs = [pair for row in rows for pair in (*zip(names, row, strict=True), ("", ""))]
    return _drawn(table, pairs[:-1])


def print_runs(runs: "Runs") -> None:
    """Each has its reason beside it or, if that does not fit, in a note below."""
    (names, rows), reasons = runs.table(), [trial.reason for trial in runs.trials]
    beside = [[*row, reason] for row, reason in zip(rows, reasons, strict=True)]
    if _fits(_columns([*names, "reason"], beside)):
        print_lines(table_lines([*names, "reason"], beside))
        return
    keys = {reason: f"[{i}]" for i, reason in enumerate(dict.fromkeys(reasons), 1)}
    lines = table_lines([*names, "why"], [[*row, keys[reason]] for *row, reason in beside])
    notes = (hanging(f"{key} ", shown(reason), _table_width()) for reason, key in keys.items())
    print_lines([*lines, "", *(line for note in notes for line in note)])


def _table_width() -> int:
    """Down a pipe, each row stays whole on one line, unless COLUMNS asks otherwise."""
    return terminal_width() if sys.stdout.isatty() or "COLUMNS" in os.environ else _UNBOUNDED


def _columns(names: Sequence[str], rows: Rows) -> list[list[str]]:
    return [list(map(shown, column)) for column in zip(names, *rows, strict=True)]


def _fits(columns: list[list[str]]) -> bool:
    return sum(_GAP + max(map(cell_len, column)) for column in columns) - _GAP <= _table_width()


def _drawn(table: Table, rows: Rows) -> list[str]:
    for row in rows:
        table.add_row(*(Text(shown(cell)) for cell in row))  # as Text, a cell is never markup
    page = io.StringIO()
    Console(file=page, width=_table_width(), color_system=None, legacy_windows=False).print(table)
    return [line.rstrip() for line in page.getvalue().splitlines()]
