"""A copy of a user's file with cells, rows and columns added to its table.

In the file's own format all else is kept. In another, the table is copied and the rest is named.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from askew.errors import SheetError
from askew.tables.delimited import typed_records
from askew.tables.reader import ENCODINGS, damage_reported
from askew.tables.replacement import TABLE_SUFFIXES, check_nothing_lost, check_writable, replacing
from askew.tables.table import SourceFile, Table
from askew.tables.writer import as_utf8, csv_field, csv_lines, hides_formula, write_frame
from askew.wording import listed, on_lines

SHEET_SUFFIXES = (*TABLE_SUFFIXES, ".xlsm")

_SEPARATORS = {".csv": (",", ";"), ".tsv": ("\t",), ".txt": ("\t",)}
_MAY_START_A_FORMULA = re.compile(r'(?:^|[,;\t"])\s*[-=+@]')


@dataclass
class Amendments:
    """`cells` are set by row of the table and column. `rows` go at its end, `columns` at its right.

    A new row takes the formula of a column that it does not name. Where it has "", it takes only
    a formula that is seen to show a blank. `numeric` says which columns are known to be numbers,
    or known not to be, for a copy from text to a format that has types.
    """

    cells: dict[tuple[int, str], Any] = field(default_factory=dict)
    rows: list[Mapping[str, Any]] = field(default_factory=list)
    columns: Sequence[str] = ()
    numeric: Mapping[str, bool] = field(default_factory=dict)


def write_amended(
    path: Path,
    table: Table,
    amendments: Amendments,
    ours: Callable[[str], bool] | None = None,
) -> list[str]:
    """Returns warnings of what was not kept. With `ours`, as in `write_table`."""
    check_writable(path, suffixes=SHEET_SUFFIXES)
    suffix, source, encoding = path.suffix.lower(), table.source, None
    with replacing(path) as draft:
        if source is None or suffix not in own_suffixes(source):
            if suffix not in TABLE_SUFFIXES:
                raise SheetError(f"{table.path.name} has no macros. Name {path.name} with .xlsx.")
            write_frame(draft, suffix, _frame(table, amendments, suffix), *table.dialect)
            notes = _left_behind(table, path.name)
        elif source.grid.separator is None:
            notes = _write_workbook(draft, table, source, amendments)
        else:
            notes = _write_text(draft, _amended_text(table, source, amendments), source, path.name)
            encoding = None if notes or source.grid.encoding in ENCODINGS else source.grid.encoding
        if ours is not None:
            check_nothing_lost(path, draft, ours, encoding)
    return notes


def own_suffixes(source: SourceFile) -> list[str]:
    """The extensions under which the file can be copied whole."""
    grid = source.grid
    if grid.widths is not None:
        # R leaves the column of row names out of the header.
        whole = grid.widths[source.header] > max(source.positions.values())
        return [
            suffix for suffix, marks in _SEPARATORS.items() if whole and grid.separator in marks
        ]
    from askew.tables.xlsx import suffix_of

    return suffix_of(source.data)


def _new_columns(table: Table, source: SourceFile, amendments: Amendments) -> list[str]:
    names = dict.fromkeys([*amendments.columns, *table.names])
    return [name for name in names if name not in source.positions]


def _write_workbook(draft: Path, table: Table, source: SourceFile, new: Amendments) -> list[str]:
    from askew.tables.xlsx_editor import WorksheetEditor

    with damage_reported(table.path.name):
        editor = WorksheetEditor(source)
        places = source.positions | editor.add_columns(_new_columns(table, source, new))
        for (row, name), cell in new.cells.items():
            editor.set(int(source.rows[row]), places[name], cell)
        if new.rows:
            editor.append([{places[name]: cell for name, cell in row.items()} for row in new.rows])
        editor.finish()
    editor.package.save(draft)
    return editor.notes


def _amended_text(table: Table, source: SourceFile, amendments: Amendments) -> str:
    separator, decimal = source.grid.separator or ",", table.dialect[1]
    declaration, records = typed_records(source.data.decode(source.grid.encoding), separator)
    start, added = max(source.positions.values()) + 1, _new_columns(table, source, amendments)
    places = source.positions | {name: j for j, name in enumerate(added, start)}
    width = start + len(added)
    ending = next((m[0] for text, _ in records if (m := re.search(r"\r\n?$|\n$", text))), "\n")

    def line(typed: str, fields: list[str], cells: Mapping[str, Any], width: int) -> str:
        """As it was typed, as far as the fields that stay."""
        typed, new = typed.rstrip("\r\n"), [*fields[:width], *[""] * (width - len(fields))]
        risky = bool(_MAY_START_A_FORMULA.search(typed))
        if not cells and not risky and 0 < len(fields) <= width:
            return typed + separator * (width - len(fields))
        new = [f if f.startswith("'") else csv_field(f, separator, decimal) for f in new]
        for name, cell in cells.items():
            new[places[name]] = csv_field(cell, separator, decimal)
        exposed = hides_formula("\n".join(new), separator)
        if fields and new[: len(fields)] == fields and not exposed:
            more = new[len(fields) :]
            return typed + (csv_lines([["", *more]], separator, False)[:-1] if more else "")
        return csv_lines([new], separator, exposed)[:-1]

    changes: dict[int, dict[str, Any]] = {row: {} for row in source.rows.tolist()}
    changes[source.header] = {name: name for name in added}
    for (row, name), cell in amendments.cells.items():
        changes[int(source.rows[row])][name] = cell
    lines = [
        line(typed, fields, changes.get(i, {}), width if i in changes else len(fields))
        if fields
        else ""
        for i, (typed, fields) in enumerate(records)
    ]
    lines[source.last + 1 : source.last + 1] = [line("", [], row, width) for row in amendments.rows]
    return declaration + ending.join(lines) + ending


def _write_text(draft: Path, text: str, source: SourceFile, name: str) -> list[str]:
    """In the file's own encoding, so that the same arguments read it."""
    encoding = source.grid.encoding
    if source.data.decode(encoding).startswith("\ufeff"):
        text = "\ufeff" + text
    try:
        plain = encoding == "utf_8" and source.data.isascii()
        draft.write_bytes(as_utf8(text) if plain else text.encode(encoding))
    except UnicodeError:
        draft.write_bytes(as_utf8(text))
        return [f"{name} is in UTF-8, as {encoding} lacks some of its letters. Give no `encoding`."]
    return []


def _frame(table: Table, amendments: Amendments, suffix: str) -> pd.DataFrame:
    # The columns of a table with no rows say little, so the new ones lead.
    names = dict.fromkeys([*(table.names if len(table) else ()), *amendments.columns, *table.names])
    columns = {name: np.full(len(table) + len(amendments.rows), "", object) for name in names}
    for name, cells in table.columns.items():
        numeric = amendments.numeric.get(name)
        typed = suffix in _SEPARATORS or numeric is False
        columns[name][: len(table)] = cells.array() if typed else table.native(name, bool(numeric))
    for (i, name), cell in amendments.cells.items():
        columns[name][i] = cell
    for i, row in enumerate(amendments.rows, len(table)):
        for name, cell in row.items():
            # A cell that repeats one above is stored as that one is.
            above = table.columns.get(name)
            same = np.flatnonzero((above.values == cell)[above.codes] if above else [])
            columns[name][i] = columns[name][same[0]] if len(same) else cell
    return pd.DataFrame(columns, dtype=object)


def _left_behind(table: Table, name: str) -> list[str]:
    if (source := table.source) is None:
        return []
    lost = {
        on_lines([i + 1 for i in source.others]): source.others,
        f"the worksheets {listed(source.other_worksheets)}": source.other_worksheets,
        "the formulas": source.grid.has_formulas,
        "any formatting, comments and charts": source.worksheet,
    }
    if not (parts := [what for what, there in lost.items() if there]):
        return []
    own = own_suffixes(source)
    remedy = f"end its name with {own[0]}" if own else "save the sheet as xlsx or CSV first"
    return [
        f"{name} has only the table's values. From {table.path.name} it lacks {'; '.join(parts)}. "
        f"To keep all of it, {remedy}."
    ]
