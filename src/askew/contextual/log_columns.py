"""The columns of a log, read alike from a file and from a table in memory."""

import ast
import json
import os
import re
from typing import Any

import numpy as np
import pandas as pd

from askew.arrays import Floats, Ints
from askew.contextual.inputs import as_level, shown
from askew.errors import FieldError, SheetError, SpaceError, TrialError
from askew.spaces.frames import as_frame
from askew.tables import read_table
from askew.tables.cells import folded
from askew.tables.outcomes import NO_VALUE, questions_of_codes
from askew.tables.roles import feature_kind, is_date
from askew.wording import ask, listed

FILE_OPTIONS = ("worksheet", "header", "separator", "encoding", "decimal", "missing", "not_missing")
_TRUTHS = {"true": True, "false": False}
# A double cannot tell longer whole numbers apart.
_MOST_DIGITS = 15
_SMALLEST_PROBABILITY = 1e-15
_LONGEST_CELL = 1_000_000
_LIST = re.compile(r"""\[\s*([-\d'"].*)?\]""", re.DOTALL)


def open_log(given: Any, expect: list[str], options: dict[str, Any]) -> "LogColumns":
    if isinstance(given, str | os.PathLike):
        return _FileColumns(given, expect, {n: options[n] for n in FILE_OPTIONS if n in options})
    return LogColumns(given)


class LogColumns:
    """A table in memory. `unnamed` are the columns that have no header, such as a saved index."""

    def __init__(self, given: Any) -> None:
        try:
            self._frame = as_frame(given)
        except SpaceError as error:
            raise TrialError(str(error).replace("The candidates", "A log")) from None
        self.names, self.size = list(self._frame.columns), len(self._frame)
        self.warnings: list[str] = []
        self.unnamed = frozenset(name for name in self.names if name.startswith("Unnamed: "))

    def find(self, name: str) -> str | None:
        """The log's own spelling of a column's name, if it has that column."""
        if name in self.names:
            return name
        matches = [own for own in self.names if folded(own) == folded(name)]
        return matches[0] if len(matches) == 1 else None

    def where(self, row: int) -> str:
        return f"row {row} of the log"

    def cells(self, name: str) -> list[Any]:
        """None where a cell is blank."""
        return self._frame[name].astype(object).where(self._frame[name].notna(), None).tolist()

    def numbers(self, name: str) -> Floats:
        """NaN where a cell is blank."""
        cells = self._frame[name]
        values = pd.to_numeric(cells, errors="coerce").to_numpy(float, na_value=np.nan)
        if len(bad := np.flatnonzero(~np.isfinite(values) & cells.notna().to_numpy())):
            raise TrialError(
                f"Column {name!r} has {shown(cells.iloc[bad[0]])} on {self.where(bad[0])}. "
                "Put a finite number there."
            )
        return values

    def feature(self, name: str) -> list[Any]:
        """The values as a caller of `decide` would have sent them."""
        cells = self.cells(name)
        return as_levels(cells) if self._frame[name].dtype == "category" else cells

    def has_dates(self, name: str) -> bool:
        cells = self._frame[name].dropna()
        return len(cells) > 0 and all(map(is_date, cells))

    def optional(self, name: str) -> list[Any]:
        """Its cells, or none if the log lacks that column."""
        return [] if (found := self.find(name)) is None else self.cells(found)

    def column(self, name: str, option: str) -> str:
        if (found := self.find(name)) is None:
            raise TrialError(
                f"The log has no column {name!r}. "
                f"Give {option}= one of {listed(self.names, most=30)}."
            )
        return found

    def probabilities(self, name: str, rows: Ints) -> Floats:
        chances = self.numbers(name)[rows]
        if len(bad := np.flatnonzero(~((chances >= _SMALLEST_PROBABILITY) & (chances <= 1)))):
            value = "no value" if np.isnan(chances[bad[0]]) else f"{chances[bad[0]]:g}"
            raise TrialError(
                f"Column {name!r} has {value} on {self.where(rows[bad[0]])}. A probability must be "
                f"from {_SMALLEST_PROBABILITY:g} to 1: correct it, or leave the row out."
            )
        return chances


class _FileColumns(LogColumns):
    """A file, whose cells are text until a column's use says how to read them."""

    def __init__(self, path: Any, expect: list[str], options: dict[str, Any]) -> None:
        table = self._table = read_table(path, expect=expect, lists=True, **options)
        self.names, self.unnamed = table.names, table.unnamed
        self.warnings, self.size = table.warnings, len(table)

    def find(self, name: str) -> str | None:
        return self._table.find(name)

    def where(self, row: int) -> str:
        return self._table.where(row)

    def cells(self, name: str) -> list[Any]:
        return [cell or None for cell in self._table.labels(name)]

    def numbers(self, name: str) -> Floats:
        if (truths := self._truths(name)) is not None:
            return np.array(truths, float)
        codes = self._table.columns[name].where(lambda cell: folded(cell) in NO_VALUE)
        if len(rows := np.flatnonzero(codes)):
            code = self._table.labels(name)[rows[0]]
            remedy = f". If that means no value, give missing={code!r}."
            raise SheetError(self._table.complaint(name, rows, remedy))
        values = self._table.numbers(name)
        ask(questions_of_codes(self._table, name, values))
        return values

    def feature(self, name: str) -> list[Any]:
        if (truths := self._truths(name)) is not None:
            return truths
        ids = any(text.isdigit() and len(text) > _MOST_DIGITS for text in self._distinct(name))
        if ids or feature_kind(self._table, name) != "numeric":
            return self.cells(name)
        return list(self.numbers(name).tolist())

    def has_dates(self, name: str) -> bool:
        return len(texts := self._distinct(name)) > 0 and all(map(is_date, texts))

    def _distinct(self, name: str) -> Any:
        cells = self._table.columns[name].as_text()
        return cells.values[cells.present]

    def _truths(self, name: str) -> list[bool | None] | None:
        if all(text.lower() in _TRUTHS for text in self._distinct(name)):
            return [_TRUTHS.get(text.lower()) for text in self._table.labels(name)]
        return None


def as_levels(cells: list[Any]) -> list[str | None]:
    return [None if cell is None else as_level(cell) for cell in cells]


def holds_lists(cells: list[Any]) -> bool:
    """Whether a column has vectors or tags that were written as text."""
    return all(cell is None or (isinstance(cell, str) and _LIST.fullmatch(cell)) for cell in cells)


def structure(cell: Any, column: str) -> Any:
    """A dict or list, from JSON or from the text that pandas writes for one."""
    if not isinstance(cell, str):
        return cell
    for parse in (json.loads, ast.literal_eval):
        try:
            if len(cell) <= _LONGEST_CELL:
                return parse(cell)
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            continue
    raise FieldError(f"Column {column!r} has {shown(cell)}. Write it as JSON, or rename it.")
