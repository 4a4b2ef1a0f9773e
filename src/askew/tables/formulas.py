"""The cells that a spreadsheet's formula refers to. Formulas are never evaluated."""

import re
from bisect import bisect_left, insort
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from askew.tables.cells import column_letters
from askew.tables.xlsx import column_number

LAST_ROW, LAST_COLUMN = 1_048_575, 16_383

# T0 and YLD1 are names, since rows start at 1 and columns end at XFD.
_COLUMN, _ROW = r"\$?(?:[A-W]?[A-Z]{1,2}|X[A-E][A-Z]|XF[A-D])", r"\$?[1-9]\d*"
_CELL = _COLUMN + _ROW
_TOKEN = re.compile(
    r""""(?:[^"]|"")*"|(?<![\w.$])"""
    rf"(?:(?!{_CELL}:)(?P<sheet>'(?:[^']|'')+'|[\w.\[\]]+(?::[\w.]+)?)!)?"
    rf"(?:(?P<area>{_CELL}(?::{_CELL})?|{_COLUMN}:{_COLUMN}|{_ROW}:{_ROW})(?![\w.(\[!])"
    r"|(?P<name>[^\W\d][\w.]*)(?P<selector>\[(?:'.|[^'\[\]]|\[(?:'.|[^'\]])*\])*\])?)"
)
_COORDINATE = re.compile(r"(\$?)(?:([A-Z]+)|(\d+))")


class Area(NamedTuple):
    """A rectangle with both its ends, counted from 0. `sheet` is in lower case."""

    sheet: str
    top: int
    left: int
    bottom: int
    right: int

    @classmethod
    def at(cls, sheet: str, address: str) -> "Area":
        rows = [int(row) - 1 for row in re.findall(r"\d+", address)] or [0, LAST_ROW]
        columns = list(map(column_number, re.findall("[A-Z]+", address))) or [0, LAST_COLUMN]
        return cls(sheet.lower(), min(rows), min(columns), max(rows), max(columns))

    def __str__(self) -> str:
        left, right = column_letters(self.left), column_letters(self.right)
        return f"{left}{self.top + 1}:{right}{self.bottom + 1}"


class Formula(NamedTuple):
    """`fills` is the formula's own cell, or all those of an array."""

    text: str
    fills: Area


@dataclass(frozen=True)
class Names:
    """A workbook's worksheets, defined names and tables with their columns, in lower case."""

    sheets: Sequence[str]
    defined: Mapping[str, str]
    tables: Mapping[str, tuple[Area, Sequence[str]]]

    def inputs(self, formula: Formula, within: tuple[str, ...] = ()) -> Iterator[Area]:
        """Areas that cover every cell that the formula may read."""
        areas = list(self._named(formula, within))
        # These find their cells only when they are run: OFFSET on its reference's worksheet.
        calls = {(found["name"] or "").lower() for found in _TOKEN.finditer(formula.text)}
        if "indirect" in calls:
            return (Area.at(each, "") for each in self.sheets)
        return (Area.at(area.sheet, "") if "offset" in calls else area for area in areas)

    def _named(self, formula: Formula, within: tuple[str, ...]) -> Iterator[Area]:
        # Within a table, as among its totals, [yield] needs no table's name before it.
        if "[" in _TOKEN.sub("", formula.text):
            own, i, j = formula.fills[:3]
            for table, ((home, top, left, bottom, right), _) in self.tables.items():
                if home == own and top <= i <= bottom and left <= j <= right:
                    yield self._selected(table, formula.text.lower(), i)
        for found in _TOKEN.finditer(formula.text):
            name, sheet = (found["name"] or "").lower(), _sheet(found, formula.fills.sheet)
            if found["area"]:
                sheets = self.sheets if ":" in sheet else [sheet]
                yield from (Area.at(each, found["area"]) for each in sheets)
            elif name in self.tables:
                yield self._selected(name, (found["selector"] or "").lower(), formula.fills.top)
            elif name in self.defined and name not in within:
                yield from self.inputs(formula._replace(text=self.defined[name]), (*within, name))

    def _selected(self, table: str, selector: str, row: int) -> Area:
        """The part of a table that Runs[[#This Row],[area]] or the like stands for."""
        area, names = self.tables[table]
        selector = re.sub("'(.)", r"\1", selector)
        if named := [area.left + j for j, name in enumerate(names) if f"[{name}]" in selector]:
            area = area._replace(left=min(named), right=max(named))
        return area._replace(top=row, bottom=row) if "#this row" in selector else area


def outdated(formulas: Sequence[Formula], names: Names, changed: Iterable[Area]) -> set[Formula]:
    """The formulas that read a changed cell, directly or through other formulas."""
    rows: dict[str, dict[int, list[int]]] = {}

    def mark(area: Area) -> None:
        for j in range(area.left, area.right + 1):
            for i in range(area.top, area.bottom + 1):
                insort(rows.setdefault(area.sheet, {}).setdefault(j, []), i)

    def is_marked(area: Area) -> bool:
        return any(
            bisect_left(marked, area.top) < bisect_left(marked, area.bottom + 1)
            for j, marked in rows.get(area.sheet, {}).items()
            if area.left <= j <= area.right
        )

    for area in changed:
        mark(area)
    waiting = {formula: set(names.inputs(formula)) for formula in formulas}
    count = None
    while count != (count := len(waiting)):
        # Sweeps take turns down and up, so that a chain in either direction takes one.
        waiting = dict(reversed(waiting.items()))
        for formula in list(waiting):
            if any(map(is_marked, waiting[formula])):
                mark(formula.fills)
                del waiting[formula]
    return set(formulas) - waiting.keys()


def with_inserted(
    formula: str, home: str, sheet: str, at: int, count: int, across: bool = False
) -> str:
    """A formula of the worksheet `home`, once `count` rows go in before row `at` of `sheet`, or
    so many columns `across`."""

    def move(place: int, is_column: bool, anchored: bool) -> int:
        shift = count if is_column == across and place >= at else 0
        return min(place + shift, LAST_COLUMN if is_column else LAST_ROW)

    return _moved(formula, move, lambda found: _sheet(found, home.lower()) == sheet.lower())


def copied(formula: str, down: int, across: int) -> str:
    """The formula as it reads when it is copied so many rows down and columns across."""

    def move(place: int, is_column: bool, anchored: bool) -> int:
        return place if anchored else place + (across if is_column else down)

    return _moved(formula, move)


def without_rows(formula: str) -> str:
    """What stays the same when a formula is filled down, or rows are inserted above it."""
    return _moved(formula, lambda place, is_column, _: place if is_column else 0)


def _moved(
    formula: str,
    move: Callable[[int, bool, bool], int],
    applies: Callable[[re.Match[str]], bool] = bool,
) -> str:
    """With each row and column of the references where `move` puts it, or #REF! off the sheet."""

    def coordinate(found: re.Match[str]) -> str:
        anchor, letters, digits = found.groups()
        place = column_number(letters) if letters else int(digits) - 1
        place = move(place, bool(letters), bool(anchor))
        if not 0 <= place <= (LAST_COLUMN if letters else LAST_ROW):
            return "#"
        return anchor + (column_letters(place) if letters else str(place + 1))

    def reference(found: re.Match[str]) -> str:
        if not found["area"] or not applies(found):
            return found[0]
        area = _COORDINATE.sub(coordinate, found["area"])
        return found[0].removesuffix(found["area"]) + ("#REF!" if "#" in area else area)

    return _TOKEN.sub(reference, formula)


def _sheet(found: re.Match[str], home: str) -> str:
    title = found["sheet"] or home
    return (title[1:-1].replace("''", "'") if found["sheet"] and title[0] == "'" else title).lower()
