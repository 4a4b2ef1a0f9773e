"""Columns of cells. Each distinct cell is kept, and later examined, only once."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from askew.arrays import Bools, Ints
from askew.errors import LimitError

Objects = NDArray[np.object_]

MOST_BYTES = 2**31
MOST_CELLS = 100_000_000
MOST_COLUMNS = 4_096
UNCOMPUTED = "#UNCOMPUTED!"

_SPACE = "".join(filter(str.isspace, map(chr, range(0x3001)))) + "\u200b\u200e\u200f\u2060\ufeff\0"
_NO_BREAK = str.maketrans("\xa0\u202f", "  ")
# The apostrophe that keeps a spreadsheet from running text as a formula.
_GUARDED = re.compile(r"'+\s*[-=+@]")
_ONES = bytes.maketrans(b"23456789", b"1" * 8)


class Quantity(float):
    """A number that its cell shows in a unit."""

    unit = ""

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and float.__eq__(self, other)

    def __hash__(self) -> int:
        return hash((float(self), self.unit))


class Percentage(Quantity):
    """45.0 for 45%."""

    unit = "%"

    def __str__(self) -> str:
        return f"{float(self):.15g}%"


class Duration(Quantity):
    """80.0 for 1:20:00."""

    unit = "min"

    def __str__(self) -> str:
        minutes, seconds = divmod(round(abs(self) * 60, 6), 60)
        clock = f"{minutes // 60:.0f}:{minutes % 60:02.0f}:{seconds:09.6f}"
        return ("-" if self < 0 else "") + clock.rstrip("0").removesuffix(".")


@dataclass(frozen=True, eq=False)
class Cells:
    """Row i holds `values[codes[i]]`: trimmed text ("" if blank), or a stored number or date."""

    codes: Ints
    values: Objects

    @classmethod
    def of(cls, cells: Iterable[Any]) -> "Cells":
        codes, values = pd.factorize(cells := objects(cells))
        if (codes < 0).any():  # keeping NaN as a value is slow, so it is done only if need be
            codes, values = pd.factorize(cells, use_na_sentinel=False)
        return cls(codes.astype(np.int32), values)

    @classmethod
    def stored(cls, cells: Iterable[Any]) -> "Cells":
        """From cells that have types. True equals 1 and NaN nothing, so both become text."""
        typed = cls.of(str(c).upper() if type(c) is bool else c for c in cells)
        return typed.map(lambda cell: trimmed(cell) if cell == cell else "NaN")

    def __len__(self) -> int:
        return len(self.codes)

    def __getitem__(self, row: int | np.integer[Any]) -> Any:
        return self.values[self.codes[row]]

    @cached_property
    def present(self) -> Bools:
        """For each of `values`, whether it is not blank."""
        return np.asarray(self.values != "")

    @cached_property
    def filled(self) -> Bools:
        return self.present.take(self.codes)

    @cached_property
    def shapes(self) -> "Cells":
        """The `_shape` of each of `values`. A million numbers have only a few."""
        # One call for all the texts is far quicker, if none of them has a NUL.
        shapes = _shape("\0".join(self.values.tolist())).split("\0") if self._is_text else []
        return Cells.of(shapes if len(shapes) == len(self.values) else map(_shape, self.values))

    @cached_property
    def _is_text(self) -> bool:
        return pd.api.types.infer_dtype(self.values, skipna=False) == "string"

    def array(self) -> Objects:
        return self.values.take(self.codes)

    def where(self, test: Callable[[Any], Any]) -> Bools:
        """For each row, whether its cell passes `test`."""
        passed = np.fromiter(map(bool, map(test, self.values)), bool, len(self.values))
        return passed.take(self.codes)

    def matching(self, pattern: re.Pattern[str], initials: str) -> Bools:
        """For each row, whether its cell matches. Only those with one of `initials` are tried.

        The pattern must take any digit for any other.
        """
        found = np.isin(self.values.astype("U1"), list(initials))
        tried = Cells(self.codes[:0], self.values.take(np.flatnonzero(found)))
        found[found] = tried.shapes.where(lambda shape: pattern.match(str(shape)[:200]))
        return found.take(self.codes)

    def as_text(self) -> "Cells":
        return self if self._is_text else self.map(str)

    def map(self, change: Callable[[Any], Any]) -> "Cells":
        changed = Cells.of(map(change, self.values))
        return Cells(changed.codes[self.codes], changed.values)

    def take(self, rows: Ints | Bools | slice) -> "Cells":
        """These rows, with only their own values, in order of appearance."""
        codes, kept = pd.factorize(self.codes[rows])
        return Cells(codes.astype(np.int32), self.values.take(kept))


class DefinedTable(NamedTuple):
    """The row of its headings, its columns, and the rows of its totals."""

    header: int
    columns: range
    totals: range


@dataclass(frozen=True)
class Grid:
    """Every cell of a file, before its header is found. Row i is line i + 1.

    A text file also has a `separator`, and `widths`: the number of fields on each line. A
    worksheet has `merged`: the first row, last row and column of each merged cell. Its
    `tables` are those that Excel defines.
    """

    columns: Sequence[Cells]
    separator: str | None = None
    widths: Ints | None = None
    encoding: str = "utf_8"
    merged: Sequence[tuple[int, int, int]] = ()
    hidden: bool = False
    has_formulas: bool = False
    tables: Sequence[DefinedTable] = ()

    def row(self, index: int | np.integer[Any]) -> list[Any]:
        return [column[index] for column in self.columns]


def objects(cells: Iterable[Any]) -> Objects:
    return cells if isinstance(cells, np.ndarray) else np.fromiter(cells, object)


def _shape(cell: Any) -> Any:
    """With a 1 for each digit but a leading 0. It is the same kind of number, or the same word."""
    if type(cell) is not str:
        return 1 if type(cell) in (int, float) and abs(cell) < 1e308 else cell
    data = cell.encode(errors="surrogatepass").translate(_ONES).replace(b"00", b"01")
    return data.replace(b"10", b"11").decode(errors="surrogatepass")


def trimmed(cell: Any) -> Any:
    """A cell without the differences that nobody can see."""
    if type(cell) is not str:
        return int(cell) if type(cell) is float and cell.is_integer() and abs(cell) < 1e15 else cell
    text = cell.strip(_SPACE)
    return text if text.isascii() else unicodedata.normalize("NFC", text).translate(_NO_BREAK)


def unguarded(text: str) -> str:
    """A trimmed field of a text file, as it was before `write_table` made it safe."""
    text = str(trimmed(text))
    return text[1:] if text[:1] == "'" and _GUARDED.match(text) else text


def folded(name: Any) -> str:
    """A header as it is compared: letter case and runs of spaces do not count."""
    return " ".join(unicodedata.normalize("NFKC", str(name)).casefold().split())


def names_any(row: Collection[Any], names: Collection[str]) -> bool:
    """Whether a row, perhaps marked as a comment, has one of these folded names in a cell."""
    # The row as a whole is ruled out far sooner than each cell of a wide one.
    whole = unicodedata.normalize("NFKC", " ".join(map(str, row))).casefold()
    return any(name.partition(" ")[0] in whole for name in names) and any(
        folded(str(cell).lstrip("#")) in names for cell in row
    )


def combinations(columns: Iterable[Any], length: int) -> Ints:
    """A number for each row, in order of appearance, shared by rows equal in all these columns."""
    numbers = np.zeros(length, np.int64)
    for column in columns:
        codes, levels = pd.factorize(column, use_na_sentinel=False)
        numbers = pd.factorize(numbers * len(levels) + codes)[0]
    return numbers


def column_letters(index: int) -> str:
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(65 + index % 26)


def is_error(cell: Any) -> bool:
    """Such as #DIV/0!, which a formula shows in place of a value."""
    return type(cell) is str and bool(re.fullmatch(r"#[A-Z/0]+[!?]", cell))


def check_size(name: str, rows: int, columns: int) -> None:
    if columns > MOST_COLUMNS or rows * columns > MOST_CELLS:
        raise LimitError(
            f"{name} reaches {rows:,} rows and {columns:,} columns. The limits are "
            f"{MOST_COLUMNS:,} columns and {MOST_CELLS:,} cells: delete what is not needed, "
            "including any stray cell far from the table."
        )
