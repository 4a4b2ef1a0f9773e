"""From Excel, OpenDocument and Parquet files to grids."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from itertools import zip_longest
from typing import Any

import numpy as np
import pandas as pd

from askew.errors import AskewError, LimitError, SheetError
from askew.extras import require
from askew.sheets.cells import MOST_BYTES, Cells, Grid, check_size, trimmed

WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
PARQUET_MARK = b"PAR1"

_ADDRESS = re.compile(rb'<(?:\w+:)?c [^>]*?\br="([A-Z]+)(\d+)"[^>]*(?<!/)>')
_ERROR_OR_UNCOMPUTED = re.compile(rb't="e"|</f>(?:<v ?/>|<v></v>)?</c>')
_PERCENT_STYLE = re.compile(rb'<xf [^>]*numFmtId="(?:9|10)"|formatCode="[^"]*%')
_ODS_SPECIAL = re.compile(rb'<table:table-cell [^>]*value-type="(?:percentage|error)"[^>]*>')
_LITERAL = re.compile(r'"[^"]*"|\\.')


@contextmanager
def _damage_reported(name: str) -> Iterator[None]:
    try:
        yield
    except (AskewError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in the Rust reader is not an Exception
        raise SheetError(
            f"{name} cannot be read ({error}). If it is damaged or has a password, open it and "
            "save a plain copy as xlsx or CSV."
        ) from None


def worksheets(data: bytes, name: str) -> tuple[dict[str, Grid], set[str]]:
    """The grid of each worksheet that has anything in it, and the names of the hidden ones."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    with _damage_reported(name):
        reread = data.startswith(b"PK") and _inspect(data, name)
        if b"opendocument.spreadsheet" in data[:100]:
            data = _with_shown_values(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        grids, hidden = {}, set()
        for about in book.sheets_metadata:
            if about.typ != SheetTypeEnum.WorkSheet:
                continue
            sheet = book.get_sheet_by_name(about.name)
            if sheet.end is not None:
                check_size(name, sheet.end[0] + 1, sheet.end[1] + 1)
            rows: list[list[Any]] = sheet.to_python(skip_empty_area=False)
            if reread:
                _show_as_excel_does(rows, data, about.name)
            for (top, left), (bottom, _) in getattr(sheet, "merged_cell_ranges", None) or ():
                for row in rows[top + 1 : bottom + 1]:
                    row[left : left + 1] = rows[top][left : left + 1]
            columns = [_cells(column) for column in zip_longest(*rows, fillvalue="")]
            if any(column.filled.any() for column in columns):
                grids[about.name] = Grid(columns)
            if about.visible != SheetVisibleEnum.Visible:
                hidden.add(about.name)
        return grids, hidden


def _inspect(data: bytes, name: str) -> bool:
    """Refuse what would not fit in memory, and say whether any cell needs a second look."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MOST_BYTES:
            raise LimitError(f"{name} unpacks to over {MOST_BYTES >> 20:,} MB. Save it as CSV.")
        reread = False
        for part in archive.namelist():
            if part == "xl/styles.xml":
                reread |= bool(_PERCENT_STYLE.search(archive.read(part)))
            elif re.fullmatch(r"xl/worksheets/[^/]+\.xml", part):
                content = archive.read(part)
                rows, letters = 0, {b"A"}
                for found in _ADDRESS.finditer(content):
                    letters.add(found[1])
                    rows = max(rows, int(found[2]))
                last = max(letters, key=lambda column: (len(column), column))
                check_size(name, rows, sum((c - 64) * 26**i for i, c in enumerate(last[::-1])))
                reread |= bool(_ERROR_OR_UNCOMPUTED.search(content))
        return reread


def _show_as_excel_does(rows: list[list[Any]], data: bytes, title: str) -> None:
    """The fast reader gives 0.45 for 45%, and a blank for #DIV/0! or a formula never computed."""
    from openpyxl import load_workbook

    with warnings.catch_warnings(action="ignore"):
        stored, typed = (
            load_workbook(io.BytesIO(data), read_only=True, data_only=only)[title]
            for only in (True, False)
        )
        for sheet in (stored, typed):
            sheet.reset_dimensions()
        for i, (cells, sources) in enumerate(zip(stored.rows, typed.rows, strict=True)):
            for j, (cell, source) in enumerate(zip(cells, sources, strict=True)):
                if cell.data_type == "e":
                    shown = cell.value
                elif cell.data_type != "n":
                    continue
                elif cell.value is None and source.data_type == "f":
                    shown = "#UNCOMPUTED!"
                elif isinstance(cell.value, int | float) and "%" in _LITERAL.sub(
                    "", cell.number_format
                ):
                    shown = Percentage(f"{cell.value * 100:.15g}")
                else:
                    continue
                rows.extend([] for _ in range(i + 1 - len(rows)))
                rows[i].extend([""] * (j + 1 - len(rows[i])))
                rows[i][j] = shown


def _with_shown_values(data: bytes) -> bytes:
    """An ods file whose percentages and errors are text, for the same reason."""

    def as_text(found: re.Match[bytes]) -> bytes:
        tag, value = found[0], re.search(rb'office:value="([^"]*)"', found[0])
        shown = b"#ERROR!"
        if value and b'"error"' not in tag:
            # A fourth decimal keeps 1.125 from being taken for a thousand and more.
            shown = re.sub(rb"\.\d{3}$", rb"\g<0>0", b"%.15g" % (float(value[1]) * 100)) + b"%"
        bare = re.sub(rb' office:(?:value|string-value|value-type)="[^"]*"', b"", tag)
        text = b'table-cell office:value-type="string" office:string-value="%s"' % shown
        return bare.replace(b"table-cell", text, 1)

    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(copy, "w") as new:
        content, changed = _ODS_SPECIAL.subn(as_text, old.read("content.xml"))
        if not changed:
            return data
        for part in old.namelist():
            new.writestr(part, content if part == "content.xml" else old.read(part))
    return copy.getvalue()


class Percentage(float):
    """A number that the workbook shows with a percent sign: 45.0 for 45%."""

    def __eq__(self, other: object) -> bool:
        return type(other) is Percentage and float(self) == float(other)

    def __hash__(self) -> int:
        return hash((float(self), "%"))

    def __str__(self) -> str:
        return f"{float(self):.15g}%"


def _cells(column: Any) -> Cells:
    # True equals 1, so it must become text before equal cells are merged.
    return Cells.of(str(c).upper() if type(c) is bool else c for c in column).map(trimmed)


def parquet(data: bytes, name: str) -> Grid:
    """The names are line 1, as they would be in a spreadsheet."""
    reader = require("pyarrow.parquet", "parquet", "Reading Parquet")
    with _damage_reported(name):
        file = reader.ParquetFile(io.BytesIO(data))
        check_size(name, file.metadata.num_rows, file.metadata.num_columns)
        table = file.read(use_threads=False)
        columns = []
        for title, column in zip(table.column_names, table.columns, strict=True):
            if column.type.num_fields:
                raise SheetError(
                    f"Column {title!r} of {name} holds lists or records. "
                    "Give each part a column of its own."
                )
            # Through text, so that a single-precision 0.1 does not become 0.10000000149.
            exact = column.cast("string").cast("double") if column.type == "float" else column
            codes, values = pd.factorize(exact.to_pandas(integer_object_nulls=True))
            cells = _cells(["", title, *map(_plain, values.tolist())])
            rows = np.concatenate([[1], np.where(codes < 0, 0, codes + 2)])
            columns.append(Cells(cells.codes[rows], cells.values))
        return Grid(columns)


def _plain(value: Any) -> Any:
    if isinstance(value, bytes):
        return value.decode(errors="backslashreplace")
    return float(value) if isinstance(value, Decimal) else value
