"""Numbers as people type them: 0,5 and 1,234.5 and 45% and 60 °C."""

import datetime
import math
import re
import sys
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from askew.arrays import Floats
from askew.errors import Remark, Remedy
from askew.tables.cells import Cells, Duration, Objects
from askew.wording import quoted

UNIT = (
    r"(?:mol|wt|vol|at|v/v|w/w)? ?%|[°o] ?[CF]|°|deg ?[CF]?|pp[mb]|rpm|eq(?:uiv)?\.?|min|sec|hrs?"
    r"|hours?|days?|m?bar|atm|psi|[kMG]?(?:Pa|Hz)|k(?:cal|J)|m[VAWsS]|[mμunkc]?(?:mol|[gLlMm])"
    r"|[hsKVWCS]"
)
_UNITS = rf"(?:{UNIT})(?:/(?:{UNIT}))?"
_NUMBER = re.compile(
    rf"(?P<before>[$€£¥]?) ?(?P<sign>[-+]?) ?(?P<digits>[.,]?\d[\d.,' ]{{0,400}}?)"
    rf"(?P<power>[eE][-+]?\d{{1,4}})?(?P<gap> ?)(?P<unit>{_UNITS}|[€£])?",
    re.ASCII,
)
_FORMS = {
    ".": re.compile(r"\d+\.?\d*|\.\d+|[1-9]\d{0,2}([,' ])(?:\d{2,3}\1)*\d{3}(?:\.\d*)?"),
    ",": re.compile(r"\d+(?:,\d+)?|,\d+|[1-9]\d{0,2}([.' ])(?:\d{3}\1)*\d{3}(?:,\d+)?"),
}
_TO_PYTHON = {".": str.maketrans("", "", ",' "), ",": str.maketrans(",", ".", ".' ")}
# Python reads such a number far sooner than `typed` does.
_PLAIN = {".": re.compile(r"[-+.0-9eE]*"), ",": re.compile(r"[-+,0-9eE]*")}
# Where points may group thousands, 1.125 can be 1125.
TWO_WAYS = re.compile(r"[-+]?[1-9]\d{0,2}\.\d{3}")
_CLOCK = re.compile(r"(\d{1,5}):([0-5]\d)(?::([0-5]\d(?:[.,]\d+)?))?")
_RATIO = re.compile(r"[1-9]\d*:[1-9]\d*")
_EARLIEST_MINUTE, _DAY = 5 * 60, 24 * 60
_LOOKALIKES = str.maketrans("−–’", "--'")
_MARK_NAMES = {".": "point", ",": "comma"}


class Typed(NamedTuple):
    """What a cell means with a decimal point, and with a decimal comma. NaN is 'no number'."""

    point: float = np.nan
    comma: float = np.nan
    unit: str = ""

    @property
    def is_number(self) -> bool:
        return self.point == self.point or self.comma == self.comma


class Numbers(NamedTuple):
    """One number for each distinct cell, NaN if it has none.

    `doubt` is the position of a cell that could mean two things, with the reason and the remedy.
    `note` is an assumption that the user should hear of.
    """

    values: Floats
    unit: str = ""
    doubt: tuple[int, str] | None = None
    note: str | None = None


def typed(cell: Any) -> Typed:
    if isinstance(cell, int | float):
        number = float(cell) if abs(cell) <= sys.float_info.max else np.nan
        return Typed(number, number, getattr(cell, "unit", ""))
    return _typed_text(cell) if isinstance(cell, str) else Typed()


@lru_cache(4096)
def _typed_text(cell: str) -> Typed:
    if not cell.isascii():
        # NFKC would turn 10² into 102, and ① into 1.
        if any(unicodedata.category(letter) == "No" for letter in cell):
            return Typed()
        cell = unicodedata.normalize("NFKC", cell).translate(_LOOKALIKES)
    found = _NUMBER.fullmatch(cell)
    # Compounds and wells are called 3g and 1C.
    if not found or (not found["gap"] and re.fullmatch("[A-Za-z]", found["unit"] or "")):
        return Typed()

    def value(mark: str) -> float:
        if not _FORMS[mark].fullmatch(found["digits"]):
            return np.nan
        digits = found["digits"].translate(_TO_PYTHON[mark])
        number = float(found["sign"] + digits + (found["power"] or ""))
        return number if math.isfinite(number) else np.nan

    return Typed(value("."), value(","), found["before"] + (found["unit"] or "").replace(" ", ""))


def is_number(cell: Any) -> bool:
    return typed(cell).is_number


def with_durations(cells: Cells, wanted: bool) -> Cells:
    """A column of times such as 1:20, as minutes. Ratios stay as they are. So do times of day,
    which seldom repeat and keep to waking hours, unless the column is `wanted`."""
    if all(in_minutes(cell) is None for cell in cells.values[:20]):
        return cells
    times = {cell: m for cell in cells.values if (m := in_minutes(cell)) is not None}
    others = [cell for cell in cells.values if cell not in times and cell != ""]
    if len(others) > len(times) or any(is_number(c) or ":" in str(c) for c in others):
        return cells
    ratios = all(type(cell) is str and _RATIO.fullmatch(cell) for cell in times)
    daytime = all(_EARLIEST_MINUTE <= minutes < _DAY for minutes in times.values())
    if ratios or (daytime and 2 * len(times) > cells.filled.sum() and not wanted):
        return cells
    return cells.map(lambda cell: Duration(times[cell]) if cell in times else cell)


def in_minutes(cell: Any) -> float | None:
    if isinstance(cell, datetime.timedelta):
        return cell.total_seconds() / 60
    if isinstance(cell, str | datetime.time) and (found := _CLOCK.fullmatch(str(cell))):
        hours, minutes, seconds = (float(part.replace(",", ".")) for part in found.groups("0"))
        return 60 * hours + minutes + seconds / 60
    return None


def marks_shown(shapes: Objects) -> set[str]:
    """The decimal marks that these cells prove: 0,5 proves a comma, and 1,500 proves nothing."""
    read = [reading for reading in map(typed, shapes) if reading.is_number]
    return {"." if r.comma != r.comma else "," for r in read if np.isnan(r.point + r.comma)}


def parse(column: Cells, decimal: str | None, elsewhere: Callable[[], set[str]]) -> Numbers:
    """Read a column's distinct cells. `elsewhere` gives the marks that the whole file uses."""
    cells, shapes = column.values, column.shapes
    point = _converted(column, ".")
    if decimal != "," and all(map(_is_beyond_doubt, shapes.values)):
        return Numbers(point)
    comma = _converted(column, ",")
    by_mark = {".": point, ",": comma}
    doubt = note = None
    values = by_mark[decimal] if decimal else np.where(np.isnan(point), comma, point)
    if not decimal and len(two_ways := np.flatnonzero(np.abs(point - comma) > 0)):
        first = int(two_ways[0])
        small, large = sorted((point[first], comma[first]), key=abs)
        if len(marks := marks_shown(shapes.values) or elsewhere()) == 1:
            values[two_ways] = by_mark[min(marks)][two_ways]
            if values[first] == large:
                note = (
                    f"{quoted(cells[first])} was read as {large:g}, as other numbers have a "
                    f"decimal {_MARK_NAMES[min(marks)]}. If it means {small:g}, retype it."
                )
        else:
            answers = Remedy("decimal", "point"), " or ", Remedy("decimal", "comma"), "."
            doubt = first, Remark(f"which could mean {small:g} or {large:g}. Give ", *answers)
    note = note or (None if decimal else _odd_one(column, point, comma, elsewhere))
    if timed := next((cell for cell in shapes.values if isinstance(cell, Duration) and cell), None):
        note = f"durations are in minutes: {timed} is {timed:g}."
    units = np.array([typed(shape).unit for shape in shapes.values], object)[shapes.codes]
    units[np.isnan(point) & np.isnan(comma)] = ""
    unit = next(filter(None, units), "")
    return Numbers(values, unit, doubt or _unit_doubt(values, units, unit), note)


def _is_beyond_doubt(shape: Any) -> bool:
    """A blank, or a number such as 12.5 that has no unit and only one reading."""
    plain = _PLAIN["."].fullmatch(str(shape)) and not TWO_WAYS.fullmatch(str(shape))
    return shape == "" or bool(plain and not math.isnan(typed(shape).point))


def _converted(column: Cells, mark: str) -> Floats:
    """The number of each distinct cell, with this decimal mark."""
    cells, shapes, side = column.values, column.shapes, ".,".index(mark)
    valid = shapes.where(lambda shape: not np.isnan(typed(shape)[side]))
    plain = valid & shapes.where(lambda shape: _PLAIN[mark].fullmatch(str(shape)))
    numbers = np.full(len(cells), np.nan)
    numbers[plain] = (
        cells[plain] if mark == "." else [float(str(c).replace(",", ".")) for c in cells[plain]]
    )
    numbers[valid & ~plain] = [typed(cell)[side] for cell in cells[valid & ~plain]]
    return np.where(np.isinf(numbers), np.nan, numbers)


def _odd_one(
    column: Cells, point: Floats, comma: Floats, elsewhere: Callable[[], set[str]]
) -> str | None:
    """Two readings typed into one cell can pass for one number: 45,47 or 100 200."""
    cells, shapes = column.values, column.shapes
    with_comma = np.flatnonzero(np.isnan(point) & ~np.isnan(comma))
    if len(with_comma) and "." in elsewhere() | marks_shown(shapes.take(slice(1000)).values):
        cell, number = cells[with_comma[0]], comma[with_comma[0]]
        return f"{quoted(cell)} was read as {number:g}, though other numbers have a decimal point."
    split = shapes.where(lambda shape: re.fullmatch(r"\d{3} \d{3}", str(shape)))
    if len(at := np.flatnonzero(split & (point >= 1e5))):
        return f"{quoted(cells[at[0]])} was read as one number, {point[at[0]]:g}."
    return None


def _unit_doubt(values: Floats, units: Objects, unit: str) -> tuple[int, str] | None:
    if len(others := np.flatnonzero((units != unit) & (units != ""))):
        return int(others[0]), f"but other cells are in {unit}. Use one unit in the column."
    if unit == "%":
        bare = np.flatnonzero((units == "") & (np.abs(values) > 0))
        if len(bare) and np.abs(values[bare]).max() <= 1 < np.abs(values[units == "%"]).max():
            return int(bare[0]), "among percentages. Is it a fraction? Write it with a % sign."
    return None
