"""From Excel and OpenDocument files to grids of what their users see.

Calamine reads the values. It gives 0.45 for 45%, 38 for 0038, and a blank for #DIV/0!, and it
fills a rectangle out to the last cell. So each worksheet is surveyed first.
"""

import datetime
import io
import re
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache, partial
from typing import Any

import pandas as pd
from lxml import etree
from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from askew.errors import LimitError
from askew.tables.cells import (
    MOST_BYTES,
    UNCOMPUTED,
    Cells,
    DefinedTable,
    Grid,
    Percentage,
    check_size,
    column_letters,
    folded,
    is_error,
)
from askew.tables.formulas import Area, without_rows
from askew.tables.xlsx import Element, Package, addressed, column_number

# In a number format: text, a padding character, a colour or a condition.
_LITERAL = re.compile(r'"([^"]*)"|\\(.)|[_*].|\[(?![hms]+\])[^\]]*\]', re.IGNORECASE)
_OFFICE, _TABLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{n}:1.0}}" for n in ("office", "table")
)
_SPECIAL_CELL = (b"<f ", b"<f>", b't="e"')
_ADDRESS = re.compile(rb'<c r="([A-Z]+)(\d+)"[^>/]*>')
_SPREADSHEET_PROGRAM = re.compile(rb"generator>[^<]*Office")
# Past this many places, a worksheet that is nearly all blank is refused and not laid out.
_MOST_PLACES, _MOST_PLACES_PER_CELL = 2_000_000, 50

Place = tuple[int, int]


@dataclass
class _Survey:
    """What a worksheet holds beside its stored values. Rows and columns count from 0."""

    shown: dict[Place, Any] = field(default_factory=dict)
    formulas: dict[Place, str] = field(default_factory=dict)
    merged: list[tuple[int, int, int]] = field(default_factory=list)
    tables: list[DefinedTable] = field(default_factory=list)
    knows_merged: bool = False  # Calamine gives merged cells for every format but ods
    awaits_calculation: bool = False
    count: int = 0
    lowest: Place = (0, 0)
    rightmost: Place = (0, 0)

    def meet(self, i: int, j: int, count: int = 1) -> None:
        self.count += count
        self.lowest = (i, j)
        if j > self.rightmost[1]:
            self.rightmost = (i, j)

    def check_size(self, name: str, title: str) -> None:
        rows, columns = self.lowest[0] + 1, self.rightmost[1] + 1
        if rows * columns > max(_MOST_PLACES, _MOST_PLACES_PER_CELL * self.count):
            far = dict.fromkeys(
                f"{column_letters(j)}{i + 1}" for i, j in (self.lowest, self.rightmost)
            )
            raise LimitError(
                f"Worksheet {title!r} of {name} reaches {' and '.join(far)}, and is nearly all "
                "blank. Delete the stray cell far from the table, even if it looks blank."
            )
        check_size(name, rows, columns)


def worksheets(
    data: bytes, name: str, only: str | None = None, formulas: bool = False
) -> dict[str, Grid]:
    """The grid of each worksheet that has anything in it. Given `only`, the others are left empty.

    With `formulas`, a formula stands in place of its value, without the rows that it refers to.
    """
    data, survey_of = _surveyed(data, name)
    book, grids = CalamineWorkbook.from_filelike(io.BytesIO(data)), {}
    for about in book.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        if only is not None and folded(about.name) != folded(only):
            grids[about.name] = Grid([])
            continue
        survey = survey_of(about.name)
        survey.check_size(name, about.name)
        sheet = book.get_sheet_by_name(about.name, load_merged_cells=not survey.knows_merged)
        if sheet.end is not None:
            check_size(name, sheet.end[0] + 1, sheet.end[1] + 1)
        if not survey.knows_merged:
            survey.merged += [(a[0], b[0], a[1]) for a, b in sheet.merged_cell_ranges]
        columns = _columns(sheet.to_python(skip_empty_area=False), survey, formulas)
        if any(column.filled.any() for column in columns):
            hidden = about.visible != SheetVisibleEnum.Visible
            grids[about.name] = Grid(
                columns,
                merged=survey.merged,
                hidden=hidden,
                has_formulas=bool(survey.formulas),
                tables=survey.tables,
            )
    return grids


def _columns(rows: list[list[Any]], survey: _Survey, formulas: bool) -> list[Cells]:
    height = max(len(rows), survey.lowest[0] + 1)
    columns = [[*column, *[""] * (height - len(rows))] for column in zip(*rows, strict=True)]
    columns += [[""] * height for _ in range(len(columns), survey.rightmost[1] + 1)]
    shown = survey.shown
    if formulas:
        shown |= {place: "=" + without_rows(text) for place, text in survey.formulas.items()}
    elif survey.awaits_calculation:
        # A library that cannot compute stores 0 for each formula, and asks for a recalculation.
        computed = {j for i, j in survey.formulas if columns[j][i] not in (0, "")}
        zeros = ((i, j) for i, j in survey.formulas if j not in computed and columns[j][i] == 0)
        shown |= dict.fromkeys(zeros, UNCOMPUTED)
    for (i, j), cell in shown.items():
        columns[j][i] = cell
    for top, bottom, j in survey.merged:
        for i in range(top + 1, min(bottom + 1, height) if j < len(columns) else 0):
            columns[j][i] = columns[j][top]
    return list(map(Cells.stored, columns))


@cache
def format_kind(code: str) -> str:
    """What a number format makes of a number: a percentage, duration, date or code, or nothing."""
    bare = _LITERAL.sub("", code).partition(";")[0].lower().replace("general", "")
    if "%" in bare:
        return "percentage"
    if re.search("[dy]|am/pm|a/p", bare):
        return "date"
    if re.search("[hs]|\\[m", bare):
        return "duration"
    return "code" if re.fullmatch("0[- 0]*0", bare) else ""


def _shown(number: float, code: str) -> Any:
    """The number as its format shows it, or None if that means what is stored."""
    kind = format_kind(code)
    if kind == "percentage":
        return Percentage(f"{number * 100:.15g}")
    if kind == "duration" and abs(number) < 10_000:  # a larger one is a date, shown by its time
        return datetime.timedelta(seconds=round(number * 86_400, 3))
    if kind == "code" and number >= 0 and number.is_integer():
        # Each zero of the format takes a digit, and the first takes those left over.
        pieces = re.findall(r'"[^"]*"|[\\_*].|\[[^\]]*\]|.', code.partition(";")[0])
        digits = f"{number:0{pieces.count('0')}.0f}"
        spare = len(digits) - pieces.count("0") + 1
        parts = iter([digits[:spare], *digits[spare:]])
        return "".join(next(parts) if p == "0" else _LITERAL.sub(r"\1\2", p) for p in pieces)
    return None


def _surveyed(data: bytes, name: str) -> tuple[bytes, Callable[[str], _Survey]]:
    """The file to give to Calamine, and a function from a worksheet's title to its survey."""
    if not data.startswith(b"PK"):
        return data, partial(_survey_xls, data)
    archive = zipfile.ZipFile(io.BytesIO(data))
    if sum(part.file_size for part in archive.infolist()) > MOST_BYTES:
        raise LimitError(f"{name} unpacks to over {MOST_BYTES >> 20:,} MB. Save it as CSV.")
    if "content.xml" in archive.namelist():
        surveys = dict(_survey_ods(archive, name))  # Calamine lays it all out as it opens it
        return data, lambda title: replace(surveys[title], knows_merged=True)
    if not (package := Package(data)).book.endswith(".xml"):
        return data, lambda _: _Survey()
    if package.protect_text():
        package.save(copy := io.BytesIO())
        data = copy.getvalue()
    return data, partial(_survey_xlsx, package)


def _survey_xlsx(package: Package, title: str) -> _Survey:
    survey = _Survey(awaits_calculation=package.is_set("fullCalcOnLoad"))
    if title not in package.sheets:
        return survey
    for table in map(package.parse, package.related(package.sheets[title], "/table").values()):
        _, top, left, bottom, right = Area.at("", table.get("ref", ""))
        totals = range(bottom + 1 - int(table.get("totalsRowCount", 0)), bottom + 1)
        if table.get("headerRowCount") != "0":
            survey.tables.append(DefinedTable(top, range(left, right + 1), totals))
    special = {
        s: code for s, code in package.formats.items() if format_kind(code) not in ("", "date")
    }
    content = package.read(package.sheets[title])
    if not special and not any(mark in content for mark in _SPECIAL_CELL):
        # Only its extent is needed, which the addresses give far sooner than the parser.
        for found in _ADDRESS.finditer(content):
            survey.meet(int(found[2]) - 1, column_number(found[1].decode()))
        if survey.count:
            return survey
    shared: dict[str | None, str] = {}
    for i, j, cell in addressed(package.rows(title)):
        if not len(cell):
            continue
        survey.meet(i, j)
        kind, code, first = cell.get("t", "n"), special.get(cell.get("s")), cell[0]
        if str(first.tag).endswith("}f"):
            # Only the first cell of a shared formula spells it out.
            shared[first.get("si")] = text = first.text or shared.get(first.get("si"), "")
            survey.formulas[i, j] = text
            stored = cell.findtext("{*}v")
            if kind != "inlineStr" and (stored is None or (not stored and kind != "str")):
                survey.shown[i, j] = UNCOMPUTED
        if (code or kind == "e") and (stored := cell.findtext("{*}v")):
            if kind == "e":
                survey.shown[i, j] = stored
            elif kind == "n" and (shown := _shown(float(stored), code or "")) is not None:
                survey.shown[i, j] = shown
    return survey


def _survey_xls(data: bytes, title: str) -> _Survey:
    import xlrd

    book = xlrd.open_workbook(
        file_contents=data,
        formatting_info=True,
        on_demand=True,
        ragged_rows=True,
        logfile=io.StringIO(),
    )
    codes = [book.format_map[xf.format_key].format_str or "" for xf in book.xf_list]
    survey = _Survey()
    for i, cells in enumerate(book.sheet_by_name(title).get_rows()):
        for j, cell in enumerate(cells):
            if cell.ctype not in (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK):
                survey.meet(i, j)
            if cell.ctype == xlrd.XL_CELL_ERROR:
                survey.shown[i, j] = xlrd.error_text_from_code.get(cell.value, "#ERROR!")
            number = cell.ctype in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE)
            if number and (shown := _shown(cell.value, codes[cell.xf_index])) is not None:
                survey.shown[i, j] = shown
    return survey


def _survey_ods(archive: zipfile.ZipFile, name: str) -> Iterator[tuple[str, _Survey]]:
    about = archive.read("meta.xml") if "meta.xml" in archive.namelist() else b""
    foreign = not _SPREADSHEET_PROGRAM.search(about)
    survey, top = _Survey(awaits_calculation=foreign), 0
    tags = [_TABLE + "table", _TABLE + "table-row"]
    for _, row in etree.iterparse(archive.open("content.xml"), tag=tags, resolve_entities=False):
        if row.tag == tags[0]:
            survey.check_size(name, title := row.get(_TABLE + "name", ""))
            yield title, survey
            survey, top = _Survey(awaits_calculation=foreign), 0
            continue
        # Equal neighbours are stored once, with a count.
        rows, left = range(top, top + int(row.get(_TABLE + "number-rows-repeated", 1))), 0
        for cell in row.iterchildren(_TABLE + "table-cell", _TABLE + "covered-table-cell"):
            columns = range(left, left + int(cell.get(_TABLE + "number-columns-repeated", 1)))
            _survey_ods_cell(survey, cell, rows, columns)
            left = columns.stop
        top = rows.stop
        row.clear()


def _survey_ods_cell(survey: _Survey, cell: Element, rows: range, columns: range) -> None:
    kind, formula = cell.get(_OFFICE + "value-type"), cell.get(_TABLE + "formula")
    if kind is None and formula is None:
        return
    survey.meet(rows[-1], columns[-1], max(len(rows), len(columns)))
    if (span := int(cell.get(_TABLE + "number-rows-spanned", 1))) > 1:
        survey.merged.append((rows[0], rows[0] + span - 1, columns[0]))
    text, value = cell.findtext("{*}p"), cell.get(_OFFICE + "value")
    shown: Any = None
    if any(key.endswith("value-type") and said == "error" for key, said in cell.items()):
        shown = text if is_error(text) else "#ERROR!"
    elif text is None and (kind is None or (kind == "float" and value is None)):
        shown = UNCOMPUTED if formula else None
    elif kind == "percentage" and value:
        shown = _shown(float(value), "0%")
    elif kind == "time":
        shown = pd.Timedelta(cell.get(_OFFICE + "time-value", "PT0S")).to_pytimedelta()
    elif kind == "float" and re.fullmatch(r"[^\d.,]*0\d[- \d]*", text or ""):
        shown = text
    # More than this is refused once the worksheet has been measured.
    if (shown is not None or formula) and len(rows) * len(columns) <= _MOST_PLACES:
        places = [(i, j) for i in rows for j in columns]
        survey.shown |= dict.fromkeys(places if shown is not None else (), shown)
        survey.formulas |= dict.fromkeys(places if formula else (), formula or "")
