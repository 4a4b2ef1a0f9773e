"""A table as it was read: named columns of cells, and the line of each row."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from askew.arrays import Floats, Ints
from askew.errors import Cell, Place, Remark, Remedy, SheetError
from askew.tables.cells import Cells, Duration, Grid, Objects, Percentage, folded, is_error
from askew.tables.numbers import Numbers, is_number, marks_shown, parse
from askew.wording import did_you_mean, listed, on_lines, quoted

# How tuning tools mark a parameter in a heading.
PARAMETER = re.compile(r"^(?:params[_.]|config[./])")
_SAMPLE, _MOST_CELLS_NAMED = 200, 10_000
# Such as the lot 007 and the position 2E4, which only look like numbers.
_CODE = re.compile(r"0\d|\d+E\d+$")


@dataclass(frozen=True, eq=False)
class SourceFile:
    """The file that a table was read from, and its place there. Rows and columns count from 0.

    `others` are the rows with something in them that is neither the header nor data.
    """

    data: bytes = field(repr=False)
    grid: Grid
    worksheet: str
    other_worksheets: list[str]
    header: int
    rows: Ints
    others: list[int]
    positions: dict[str, int]

    @property
    def last(self) -> int:
        return int(self.rows.max(initial=self.header))


@dataclass(eq=False)
class Table:
    """Rows count from 0, leaving out blank ones. `lines[row]` is what a spreadsheet shows.

    Methods take a column's name in any letter case. `warnings` and `questions` grow as columns are
    read. `twins` gives the heading that each of several columns had, before its letter was added.
    `not_missing` are numbers that only look like codes. `coded` has each column's lines that are
    blank because they held a code for no value.
    """

    path: Path
    columns: dict[str, Cells]
    lines: Ints
    warnings: list[str] = field(default_factory=list)
    separator: str | None = None
    decimal: str | None = None
    source: SourceFile | None = None
    twins: dict[str, str] = field(default_factory=dict)
    not_missing: frozenset[float] = frozenset()
    coded: dict[str, Ints] = field(default_factory=dict)
    questions: list[str] = field(default_factory=list)
    _parsed: dict[str, Numbers] = field(default_factory=dict, repr=False)

    def __len__(self) -> int:
        return len(self.lines)

    @property
    def names(self) -> list[str]:
        return list(self.columns)

    @cached_property
    def unnamed(self) -> frozenset[str]:
        """The columns that have no header, and are called '(column A)' and so on."""
        return frozenset(filter(re.compile(r"\(column [A-Z]+\)").fullmatch, self.columns))

    @cached_property
    def frame(self) -> pd.DataFrame:
        """Every cell as typed: trimmed text, "" if blank, or a workbook's own number or date."""
        return pd.DataFrame({n: cells.array() for n, cells in self.columns.items()}, dtype=object)

    def find(self, name: str) -> str | None:
        """The sheet's own spelling of a column's name, if it has that column."""
        if len(matches := self.spellings(name)) > 1 and matches[0] in self.twins:
            raise self.twin_fault(matches[0])
        if len(matches) > 1:
            raise SheetError(
                f"{quoted(name)} could be any of the columns {listed(matches)} of "
                f"{self.path.name}. Spell it exactly, or rename one of them."
            )
        return matches[0] if matches else None

    def twin_fault(self, name: str) -> SheetError:
        assert self.source is not None
        return SheetError(
            Remark(
                f"{self.path.name} has two columns named {quoted(self.twins[name])} on line "
                f"{self.source.header + 1}. Rename one of them, leave both out with ",
                Remedy("ignore", self.twins[name]),
                " or, if that line is not the header, give ",
                Remedy("header"),
                ".",
            )
        )

    def spellings(self, name: str) -> list[str]:
        """The closest headings to a name. At a pinch, "Temp (°C)" or params_temp_C is temp_C."""
        if name in self.columns:
            return [name]
        close = self._by_letters.get(_letters(name), [])
        return [other for other in close if folded(other) == folded(name)] or close

    def column(self, name: str) -> str:
        """Like `find`, for a column that must be there."""
        if (found := self.find(name)) is None:
            raise SheetError(self.no_column(name))
        return found

    def no_column(self, name: str) -> str:
        longer = [other for other in self.columns if folded(name) in folded(other)]
        hint = did_you_mean(name, self.columns)
        hint = hint or (f" Did you mean {quoted(longer[0])}?" if longer else "")
        if "," in name and all(self.find(part) for part in name.split(",")):
            hint = " To name several columns, give each one separately."
        return (
            f"{self.path.name} has no column {quoted(name)}.{hint} "
            f"Use one of its columns: {listed(self.names, most=30)}."
        )

    def where(self, rows: Any) -> str:
        """'line 7 of plate.csv', for one row or several."""
        return f"{on_lines(np.atleast_1d(self.lines[rows]))} of {self.path.name}"

    def place(self, rows: Any, name: str | None = None) -> Place:
        """'on line 7 of plate.csv', with the cells of that column as data."""
        named = np.atleast_1d(rows)[:_MOST_CELLS_NAMED].tolist()
        cells = [Cell(self.path.name, row, int(self.lines[row]), name) for row in named]
        return Place(f"on {self.where(rows)}", cells)

    def complaint(self, name: str, rows: Ints, *remedy: Any) -> Remark:
        """A sentence about these cells of a column, which the parts of `remedy` go on from."""
        cells = self.columns[name].take(rows).values
        found = listed(cells, lambda cell: "no value" if cell == "" else quoted(cell), most=5)
        place = self.place(rows, name)
        return Remark(
            f"Column {quoted(name)} has ", Place(f"{found} {place}", place.cells), *remedy
        )

    def labels(self, name: str) -> Objects:
        """A column as text, "" where it is blank."""
        return self.columns[self.column(name)].as_text().array()

    def numbers(self, name: str, strict: bool = True) -> Floats:
        """A column as numbers, NaN where it is blank. Other text is refused or, if not
        `strict`, is NaN too. A cell that could mean two numbers is always refused."""
        name = self.column(name)
        cells, parsed = self.columns[name], self.parsed(name)
        if parsed.doubt:
            rows = np.flatnonzero(cells.codes == parsed.doubt[0])
            raise SheetError(self.complaint(name, rows, ", ", parsed.doubt[1]))
        values: Floats = parsed.values.take(cells.codes)
        if strict and len(rows := np.flatnonzero(np.isnan(values) & cells.filled)):
            broken = any(map(is_error, cells.take(rows).values))
            remedy = (
                "Recalculate or repair the formula" if broken else "Type a plain, finite number"
            )
            raise SheetError(self.complaint(name, rows, f". {remedy} there."))
        note = f"In column {quoted(name)}, {parsed.note}"
        if parsed.note and note not in self.warnings:
            self.warnings.append(note)
        return values

    def merged_rows(self, name: str) -> Ints:
        """The rows whose cell in this column is one with a cell of the row above."""
        if self.source is None:
            return np.empty(0, int)
        merged, j = np.zeros(len(self), bool), self.source.positions.get(name)
        for top, bottom, _ in (span for span in self.source.grid.merged if span[2] == j):
            first, end = np.searchsorted(self.source.rows, [top, bottom + 1])
            merged[first + 1 : end] = True
        return np.flatnonzero(merged)

    def as_shown(self, name: str, number: float) -> float:
        """A new number for a column, as a percentage or a duration if the others are."""
        if any(isinstance(cell, Duration) for cell in self.columns[name].values[:_SAMPLE]):
            return Duration(number)
        return Percentage(number) if self.parsed(name).unit == "%" else number

    def native(self, name: str, numeric: bool = False) -> Objects:
        """A column for a workbook, where a number must be a number to be sorted or plotted.

        Unless it is known to be `numeric`, one long or code-like cell keeps it all as typed.
        """
        cells, parsed = self.columns[name], self.parsed(name)
        codes = (c for c in cells.values if type(c) is str and (len(c) > 15 or _CODE.match(c)))
        if (not numeric and any(codes)) or parsed.doubt or parsed.unit not in ("", "%"):
            return cells.array()
        form = Percentage if parsed.unit else float
        pairs = zip(cells.values, parsed.values, strict=True)
        return np.fromiter((c if np.isnan(n) else form(n) for c, n in pairs), object)[cells.codes]

    def is_numeric(self, name: str) -> bool:
        """Whether the column has numbers, and nothing else but blanks."""
        cells = self.columns[name := self.column(name)]
        if not cells.present.any() or not is_number(cells.values[cells.present.argmax()]):
            return False
        return not (np.isnan(self.parsed(name).values) & cells.present).any()

    def parsed(self, name: str) -> Numbers:
        if name not in self._parsed:
            self._parsed[name] = parse(self.columns[name], self.decimal, lambda: self.decimal_marks)
        return self._parsed[name]

    @cached_property
    def decimal_marks(self) -> set[str]:
        """The marks that the file's numbers show or, failing that, its separator suggests."""
        shown, commas = set(), False
        for cells in self.columns.values():
            if any(map(is_number, cells.values[:_SAMPLE])):
                shapes = cells.shapes.take(slice(_SAMPLE))
                if 2 * shapes.where(is_number).sum() >= len(shapes):
                    shown |= marks_shown(shapes.values)
                commas |= any(is_number(s) and "," in str(s) for s in shapes.values)
        return shown if shown or commas or self.separator == ";" else {"."}

    @property
    def dialect(self) -> tuple[str, str]:
        """The separator and decimal mark of a CSV that the same spreadsheet would open."""
        comma = self.decimal == "," or (self.decimal is None and self.decimal_marks == {","})
        return ";" if self.separator == ";" or comma else ",", "," if comma else "."

    @cached_property
    def _by_letters(self) -> dict[str, list[str]]:
        names: dict[str, list[str]] = {}
        for name in self.columns:
            names.setdefault(_letters(self.twins.get(name, name)), []).append(name)
        return names


def spelled_as(name: str, names: Iterable[str]) -> str:
    """The one of these that a name stands for, by the rule for headings, or else the name."""
    names = list(names)
    for key in (str, folded, _letters):
        if len(same := [other for other in names if key(other) == key(name)]) == 1:
            return same[0]
    return name


def _letters(name: str) -> str:
    bare = PARAMETER.sub("", folded(name)).removeprefix("metrics.")
    return re.sub(r"[\s_()\[\]°]", "", bare)


def tidy(values: Floats) -> Any:
    """Whole numbers as integers, so that 60 is not suggested as 60.0."""
    whole = (np.abs(values) < 1e15).all() and (values == np.round(values)).all()
    return values.astype(np.int64) if whole else values
