"""Cells, rows and columns written into a user's workbook, which is otherwise left as it is.

A library that loads and saves a workbook drops its formulas' values, charts and more. So the XML
is changed in place.
"""

import datetime
import re
from collections.abc import Iterable, Mapping
from itertools import product
from typing import Any

from lxml import etree
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, to_excel

from askew.arrays import plain
from askew.errors import LimitError
from askew.tables.cells import Quantity, check_size, column_letters, is_error
from askew.tables.formulas import (
    LAST_COLUMN,
    LAST_ROW,
    Area,
    Formula,
    Names,
    copied,
    outdated,
    with_inserted,
)
from askew.tables.table import SourceFile
from askew.tables.workbooks import Place, format_kind
from askew.tables.writer import for_excel
from askew.tables.xlsx import Element, Package, addressed, column_number
from askew.wording import listed

_FORMULAS = tuple(f"{{*}}{tag}" for tag in ("f", "formula", "formula1", "formula2", "definedName"))
# A formula that shows nothing while a cell of this column is blank.
_AWAITING = re.compile(r'IF\((?:ISBLANK\(([A-Z]+)\d+\)|([A-Z]+)\d+ ?= ?""), ?"",')
_ROW_ANCHOR = re.compile(rb"(<(?:\w+:)?[rR]ow>)(\d+)")
_COLUMN_ANCHOR = re.compile(rb"(<(?:\w+:)?(?:col|Column)>)(\d+)")


class WorksheetEditor:
    """Rows and columns count from 0. `notes` gathers what the user should be told."""

    def __init__(self, source: SourceFile) -> None:
        self.package, self.source = Package(source.data), source
        self.part = self.package.sheets[source.worksheet]
        self.sheet = self.package.edit(self.part)
        self.notes: list[str] = []
        self._changed: list[Place] = []
        self._last = source.last
        self._data = next(self.sheet.iter("{*}sheetData"))
        self._runs = self.sheet.find("{*}cols")
        self._index()
        _spell_out_shared(self._cells)
        self._boolean = {j for (_, j), cell in self._cells.items() if cell.get("t") == "b"}
        used = (j for (i, j), cell in self._cells.items() if i >= source.header and _holds(cell))
        spans = map(self._area, self.sheet.iter("{*}mergeCell"))
        merged = (area.right for area in spans if area.bottom >= source.header)
        self._width = max([*used, *merged, *source.positions.values()]) + 1

    def add_columns(self, names: list[str]) -> dict[str, int]:
        """Inside the filter, so that sorting takes them, and to the right of all that is there.

        What stands beside a table that Excel defines moves over, so that they join the table.
        """
        start, header = self._width, self.source.header
        if start + len(names) > LAST_COLUMN + 1:
            raise LimitError(
                f"Worksheet {self.source.worksheet!r} has no room for more columns. Unmerge any "
                "cell that spans a whole row, or write CSV instead."
            )
        end = max(self.source.positions.values()) + 1
        if names and end < start and any(self._area(t).right + 1 == end for t in self._tables()):
            self._insert(start := end, len(names), across=True)
        places = {name: j for j, name in enumerate(names, start)}
        like = self._cells.get((header, max(self.source.positions.values())))
        for name, j in places.items():
            self._cell(header, j).set("s", "0" if like is None else like.get("s", "0"))
            self.set(header, j, name)
            self._size_column(j, len(name) + 4)
        self._width += len(names)
        frames = [self.sheet.find("{*}autoFilter")]
        for table in self._tables():
            area, columns = self._area(table), table.find("{*}tableColumns")
            # The columns of a query's table are listed again in the query.
            if area.right + 1 == start and columns is not None and not table.get("tableType"):
                first = max(int(column.get("id", 0)) for column in columns) + 1
                for number, name in enumerate(names, first):
                    _child(columns, "tableColumn", id=str(number), name=name)
                columns.set("count", str(len(columns)))
                frames += [table, table.find("{*}autoFilter")]
        for frame in frames:
            if names and frame is not None and (area := self._area(frame)).top == header:
                frame.set("ref", str(area._replace(right=max(area.right, start + len(names) - 1))))
        return places

    def set(self, i: int, j: int, value: Any) -> None:
        """Store a value so that, in the cell's own format, it is read back as given."""
        cell, value = self._cell(i, j), for_excel(plain(value))
        _clear(cell, keep_formula=False)
        self._changed.append((i, j))
        if value == "":
            return
        # Boolean cells are read as these words, which go back as they came.
        if isinstance(value, bool) or (value in ("TRUE", "FALSE") and j in self._boolean):
            cell.set("t", "b")
            _child(cell, "v").text = "1" if value in (True, "TRUE") else "0"
            return
        if isinstance(value, Quantity) and not cell.get("s"):
            # The column's other cells may each have been formatted, and this blank one not.
            others = (self._cells.get((k, j)) for k in self.source.rows.tolist())
            styles = (c.get("s", "0") for c in others if c is not None and _holds(c))
            cell.set("s", next(styles, "0"))
        kind = format_kind(self.package.formats.get(cell.get("s"), ""))
        if isinstance(value, datetime.date) and kind == "date":
            epoch = MAC_EPOCH if self.package.is_set("date1904") else WINDOWS_EPOCH
            value = to_excel(value, epoch)  # type: ignore[no-untyped-call]
        elif isinstance(value, int | float) and kind in ("percentage", "duration"):
            value = float(f"{value / (100 if kind == 'percentage' else 1440):.15g}")
        elif kind == "date":
            del cell.attrib["s"]
        if isinstance(value, int | float) and not isinstance(value, Quantity):
            _child(cell, "v").text = repr(value)
            return
        cell.set("t", "inlineStr")
        text = _child(_child(cell, "is"), "t")
        text.text = str(value)
        text.set("{http://www.w3.org/XML/1998/namespace}space", "preserve")

    def append(self, rows: list[Mapping[int, Any]]) -> None:
        """Under the last row, with its formats and formulas. What stood there moves down."""
        last = self._last
        if max([last, *self.source.others]) + len(rows) > LAST_ROW:
            raise LimitError(f"A worksheet holds {LAST_ROW:,} rows. Write CSV or Parquet instead.")
        if any(i > last for i in self.source.others):
            self._insert(last + 1, len(rows))
        data = self.source.rows.tolist()
        for j in range(self._width):
            above = [self._cells.get((i, j)) for i in data]
            for i, row in enumerate(rows, last + 1):
                if above and above[-1] is not None and above[-1].get("s"):
                    self._cell(i, j).set("s", above[-1].get("s", ""))
                if (value := row.get(j)) not in (None, "") and not is_error(value):
                    self.set(i, j, value)
            self._fill_down(j, above, dict(enumerate(rows, last + 1)))
        self._last += len(rows)
        for root in (self.sheet, *self._tables()):
            for frame in root.iter(
                "{*}table", "{*}autoFilter", "{*}dataValidation", "{*}conditionalFormatting"
            ):
                if frame.get(key := "sqref" if "sqref" in frame.attrib else "ref"):
                    frame.set(key, " ".join(map(self._stretched, frame.get(key, "").split())))

    def finish(self) -> None:
        """Bring the rest of the package into line with the changes."""
        self._data[:] = [self._rows[i] for i in sorted(self._rows)]
        for i, j in sorted(self._cells, reverse=True):
            self._rows[i].insert(0, self._cells[i, j])
        self._forget_outdated_values()
        for dimension in self.sheet.iterfind("{*}dimension"):
            bottom, right = (max(axis) for axis in zip(*self._cells, strict=True))
            dimension.set("ref", str(Area("", 0, 0, bottom, right)))
        self._name_the_filter()
        # The order of calculation is a cache, which Excel rebuilds if absent and rejects if wrong.
        for part in self.package.related(self.package.book, "/calcChain").values():
            self.package.remove(part)

    def _index(self) -> None:
        self._cells = {(i, j): cell for i, j, cell in addressed(self._data)}
        self._rows: dict[int, Element] = {}
        i = -1
        for row in self._data:
            self._rows[i := int(row.get("r") or i + 2) - 1] = row
            row.set("r", str(i + 1))
            row.attrib.pop("spans", "")
        for (i, j), cell in self._cells.items():
            cell.set("r", _address(i, j))

    def _cell(self, i: int, j: int) -> Element:
        """New rows and cells go last, until `finish` puts them in order."""
        if i not in self._rows:
            self._rows[i] = _child(self._data, "row", r=str(i + 1))
        if (i, j) not in self._cells:
            self._cells[i, j] = _child(self._rows[i], "c", r=_address(i, j))
            if style := self._inherited_style(i, j):
                self._cells[i, j].set("s", style)
        return self._cells[i, j]

    def _inherited_style(self, i: int, j: int) -> str | None:
        """A cell that is not stored is shown in its row's style, or else in its column's."""
        if self._rows[i].get("customFormat") in ("1", "true"):
            return self._rows[i].get("s")
        runs = () if self._runs is None else self._runs
        return next(
            (r.get("style") for r in runs if int(r.get("min", 0)) <= j + 1 <= int(r.get("max", 0))),
            None,
        )

    def _area(self, element: Element) -> Area:
        return Area.at(self.source.worksheet, element.get("ref", ""))

    def _tables(self) -> list[Element]:
        tables = map(self.package.edit, self.package.related(self.part, "/table").values())
        return [table for table in tables if self._area(table).top == self.source.header]

    def _stretched(self, address: str) -> str:
        area = Area.at("", address)
        last = self.source.last
        # With only headings so far, a table or a filter has one blank row.
        above = area.top < last or area.top == self.source.header < area.bottom
        reaches = above and last <= area.bottom < self._last
        return str(area._replace(bottom=self._last)) if reaches else address

    def _name_the_filter(self) -> None:
        """LibreOffice takes a filter's range from a hidden name, which must agree with it."""
        book = self.package.edit(self.package.book)
        titles = [sheet.get("name") for sheet in book.iter("{*}sheet")]
        wanted = "_xlnm._FilterDatabase", str(titles.index(self.source.worksheet))
        for frame in self.sheet.iterfind("{*}autoFilter"):
            for name in book.iter("{*}definedName"):
                if (name.get("name"), name.get("localSheetId")) == wanted:
                    address = re.sub(r"[A-Z]+|\d+", r"$\g<0>", frame.get("ref", ""))
                    name.text = f"{(name.text or '').rpartition('!')[0]}!{address}"

    def _size_column(self, j: int, width: int) -> None:
        """Take the column out of any run of columns, which may be hidden or narrow."""
        if (runs := self._runs) is None:
            self._runs = runs = _child(self.sheet, "cols")
            self._data.addprevious(runs)
        for run in list(runs):
            first, last = int(run.get("min", 0)), int(run.get("max", 0))
            if first <= j + 1 <= last:
                runs.remove(run)
                for low, high in ((first, j), (j + 2, last)):
                    if low <= high:
                        _child(runs, "col", **{**run.attrib, "min": str(low), "max": str(high)})
        _child(runs, "col", min=str(j + 1), max=str(j + 1), width=str(width), customWidth="1")
        runs[:] = sorted(runs, key=lambda run: int(run.get("min", 0)))

    def _fill_down(
        self, j: int, above: list[Element | None], new: Mapping[int, Mapping[int, Any]]
    ) -> None:
        """A column of formulas goes on. Where a blank is wanted, it must be one that shows one."""
        computed = [cell for cell in above if cell is not None and _formula(cell)]
        empty = {i: row.get(j) for i, row in new.items() if not _holds(self._cells.get((i, j)))}
        if not computed or not empty:
            return
        if blank := "" in empty.values():
            models = [c for c in computed if c.get("t") == "str" and c.findtext("{*}v") == ""]
            models = models or [c for c in computed[-1:] if self._awaits(c, new.values())]
        else:
            models = computed if len(computed) == len(above) else []
        for i in empty if models else ():
            down = i - Area.at("", models[-1].get("r", "")).top
            _child(cell := self._cell(i, j), "f").text = copied(_formula(models[-1]), down, 0)
            if blank:
                cell.set("t", "str")
                _child(cell, "v")
            else:
                self._changed.append((i, j))
        if not models and computed[-1] is above[-1]:
            self.notes.append(
                f"The new rows lack the formula of column {column_letters(j)}, which might show a "
                "value too soon. Fill it down as their results come in."
            )

    def _awaits(self, cell: Element, new: Iterable[Mapping[int, Any]]) -> bool:
        """Whether its formula waits for a reading that is typed in, and that the new rows lack."""
        if not (found := _AWAITING.match(_formula(cell).replace("$", ""))):
            return False
        j = column_number(letters := found[1] or found[2])
        i = Area.at("", cell.get("r", "")).top
        own_row = re.search(rf"\b{letters}{i + 1}\b", found[0])
        typed = (i, j) in self._cells and not _formula(self._cells[i, j])
        return bool(own_row and typed and all(row.get(j, "") == "" for row in new))

    def _insert(self, at: int, count: int, across: bool = False) -> None:
        """Move rows down, or columns `across`, with every reference to them."""
        package, title = self.package, self.source.worksheet

        def moved(text: str | None, home: str) -> str:
            return with_inserted(text or "", home, title, at, count, across)

        def lower(anchor: re.Match[bytes]) -> bytes:
            return anchor[1] + b"%d" % (int(anchor[2]) + count * (int(anchor[2]) >= at))

        if across:
            for (i, j), cell in self._cells.items():
                cell.set("r", _address(i, j + count * (j >= at)))
            for run, key in product(() if self._runs is None else self._runs, ("min", "max")):
                place = int(run.get(key, 0))
                run.set(key, str(min(place + count * (place > at), LAST_COLUMN + 1)))
        else:
            for i, row in self._rows.items():
                row.set("r", str(i + 1 + count * (i >= at)))
            for row in [row for i, row in self._rows.items() if i + count > LAST_ROW]:
                self._data.remove(row)
        self._index()
        homes = {part: name for name, part in package.sheets.items()} | {package.book: ""}
        homes |= {part: "" for part in package.parts if re.search(r"charts/chart\w*\.xml$", part)}
        for part, home in homes.items():
            cells = {(i, j): c for i, j, c in addressed(package.edit(part).iter("{*}row"))}
            if any(moved(text, home) != text for text in _shared_texts(cells).values()):
                _spell_out_shared(cells)
            for formula in package.edit(part).iter(*_FORMULAS):
                formula.text = moved(formula.text, home) or None
        for part in [self.part, *package.related(self.part).values()]:
            if re.search("drawing", part, re.IGNORECASE):
                anchor = _COLUMN_ANCHOR if across else _ROW_ANCHOR
                package.replace(part, anchor.sub(lower, package.read(part)))
            elif part.endswith(".xml"):
                for element in package.edit(part).iter(etree.Element):
                    for key in {"ref", "sqref"}.intersection(element.keys()):
                        element.set(key, moved(element.get(key), title))
                for element in package.edit(part).iter("{*}sqref"):
                    element.text = moved(element.text, title)

    def _forget_outdated_values(self) -> None:
        """A spreadsheet computes a formula that has no value, and trusts one that has."""
        package, own = self.package, self.source.worksheet.lower()
        parts = {title.lower(): part for title, part in package.sheets.items()}
        cells, formulas = {own: self._cells}, []
        for title, part in parts.items():
            if title != own and re.search(rb"<(?:\w+:)?f[ >]", package.read(part)):
                rows = package.edit(part).iter("{*}row")
                cells[title] = {(i, j): cell for i, j, cell in addressed(rows)}
            shared = _shared_texts(cells.get(title, {}))
            for (i, j), cell in cells.get(title, {}).items():
                if len(cell) and (found := cell.find("{*}f")) is not None:
                    array = None if (i, j) in shared else found.get("ref")
                    fills = _held(Area.at(title, array or _address(i, j)), cells[title])
                    formulas.append(Formula(shared.get((i, j), found.text or ""), fills))
        names = self._names(parts)
        stale = outdated(formulas, names, (Area(own, i, j, i, j) for i, j in self._changed))
        for _, (title, top, left, bottom, right) in stale:
            for place in product(range(top, bottom + 1), range(left, right + 1)):
                if place in cells[title]:
                    _clear(cells[title][place], keep_formula=True)
        if stale:
            self.notes.append(
                "Formulas that read new cells have no value until a spreadsheet program opens "
                f"and saves the new file: {self._named(stale)}."
            )
        first, last = min(self.source.rows, default=-1), self.source.last
        short = {
            formula
            for formula in (formulas if self._last > last > first else ())
            for area in names.inputs(formula)
            if area.sheet == own and area.top <= first and area.bottom == last
            if (formula.fills.sheet, formula.fills.top) != (own, last)
        }
        if short:
            self.notes.append(
                f"Formulas that stop at line {last + 1} leave out the new rows, unless you extend "
                f"them: {self._named(short)}."
            )

    def _names(self, parts: Mapping[str, str]) -> Names:
        defined: dict[str, str] = {}
        for name in self.package.edit(self.package.book).iter("{*}definedName"):
            key = name.get("name", "").lower()  # which each worksheet may define anew
            defined[key] = f"{defined.get(key, '')},{name.text or ''}"
        tables = {
            table.get("displayName", "").lower(): (
                Area.at(title, table.get("ref", "")),
                [column.get("name", "").lower() for column in table.iter("{*}tableColumn")],
            )
            for title, part in parts.items()
            for table in map(self.package.edit, self.package.related(part, "/table").values())
        }
        return Names(list(parts), defined, tables)

    def _named(self, formulas: Iterable[Formula]) -> str:
        titles = {title.lower(): title for title in self.package.sheets}
        areas = sorted(formula.fills for formula in formulas)
        return listed(areas, lambda a: f"{titles[a.sheet]}!{_address(a.top, a.left)}", most=5)


def _address(i: int, j: int) -> str:
    return f"{column_letters(j)}{i + 1}"


def _child(parent: Element, tag: str, **attributes: str) -> Element:
    return etree.SubElement(parent, etree.QName(etree.QName(parent).namespace, tag), attributes)


def _held(area: Area, cells: Mapping[Place, Element]) -> Area:
    """An array may claim whole columns. Only as far as its stored cells can it hold old values."""
    if (area.bottom - area.top + 1) * (area.right - area.left + 1) <= len(cells):
        return area
    rows = (i for i, j in cells if j == area.left and i <= area.bottom)
    columns = (j for i, j in cells if i == area.top and j <= area.right)
    bottom, right = max(rows, default=area.top), max(columns, default=area.left)
    check_size(f"The array at {area}", bottom - area.top + 1, right - area.left + 1)
    return area._replace(bottom=bottom, right=right)


def _holds(cell: Element | None) -> bool:
    return cell is not None and len(cell) > 0


def _formula(cell: Element) -> str:
    """The cell's formula, unless it is one for an array."""
    found = cell.find("{*}f")
    return "" if found is None or found.get("t", "normal") != "normal" else found.text or ""


def _clear(cell: Element, keep_formula: bool) -> None:
    cell[:] = cell.findall("{*}f") if keep_formula else []
    for key in ("t", "vm") if keep_formula else ("t", "vm", "cm"):
        cell.attrib.pop(key, "")


def _shared_texts(cells: Mapping[Place, Element]) -> dict[Place, str]:
    """Excel stores a filled-down formula once. This is how it reads in each of its cells."""
    found = ((place, cell[0]) for place, cell in cells.items() if len(cell))
    shared = {place: formula for place, formula in found if formula.get("t") == "shared"}
    firsts = {each.get("si"): (each.text, *place) for place, each in shared.items() if each.text}
    return {
        (i, j): formula.text or copied(text, i - top, j - left)
        for (i, j), formula in shared.items()
        for text, top, left in [firsts[formula.get("si")]]
    }


def _spell_out_shared(cells: Mapping[Place, Element]) -> None:
    """Give each cell its own formula, so that one can change or move without the others."""
    for place, text in _shared_texts(cells).items():
        (formula := cells[place][0]).text = text
        for key in ("t", "si", "ref"):
            formula.attrib.pop(key, "")
