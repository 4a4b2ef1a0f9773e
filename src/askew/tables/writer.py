"""The one way out for a table: all of it or none, and text never becomes a formula."""

import csv
import datetime
import io
import re
from collections.abc import Callable, Iterable
from functools import partial
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from askew.errors import LimitError
from askew.extras import require
from askew.tables.cells import Cells, Duration, Percentage, column_letters
from askew.tables.numbers import TWO_WAYS
from askew.tables.replacement import check_nothing_lost, check_writable, replacing

_FORMULA = re.compile(r"'*\s*[-=+@]")
# Signed numbers, and the - and + of a factorial design, cannot run anything.
_HARMLESS = re.compile(r"[-+]+|[-+][\d.,]+(?:[eE][-+]?\d+)? ?%?")
_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_LIKE_AN_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")
_EXCEL_ROWS, _EXCEL_LETTERS = 1_048_575, 32_767


def write_table(
    path: str | PathLike[str],
    frame: pd.DataFrame,
    *,
    separator: str = ",",
    decimal: str = ".",
    ours: Callable[[str], bool] | None = None,
) -> None:
    """Write CSV, TSV, xlsx or Parquet, as the file's extension says. None and NaN are blank.

    With `ours`, which tells askew's own columns, no cell of any other column is ever lost.
    """
    check_writable(path := Path(path))
    with replacing(path) as draft:
        write_frame(draft, path.suffix.lower(), frame, separator, decimal)
        if ours is not None:
            check_nothing_lost(path, draft, ours)


def write_frame(
    draft: Path, suffix: str, frame: pd.DataFrame, separator: str, decimal: str
) -> None:
    if suffix == ".xlsx":
        _write_workbook(draft, frame)
    elif suffix == ".parquet":
        require("pyarrow", "parquet", "Writing Parquet")
        frame.apply(_of_one_type).to_parquet(draft, index=False)
    else:
        text = csv_text(frame, separator if suffix == ".csv" else "\t", decimal)
        draft.write_bytes(as_utf8(text))


def as_utf8(text: str) -> bytes:
    """Without the byte-order mark, Excel garbles everything but ASCII."""
    return text.encode("utf-8" if text.isascii() else "utf-8-sig")


def csv_text(frame: pd.DataFrame, separator: str = ",", decimal: str = ".") -> str:
    field = partial(csv_field, separator=separator, decimal=decimal)
    names: Any = [field(name) for name in frame.columns]
    columns = [_cells(column).map(field).array() for _, column in frame.items()]
    exposed = any(hides_formula("\n".join(c), separator) for c in (names, *columns))
    return csv_lines(chain([names], zip(*columns, strict=True)), separator, exposed)


def csv_lines(rows: Iterable[Iterable[str]], separator: str, quote_all: bool) -> str:
    text = io.StringIO()
    quoting: Any = csv.QUOTE_ALL if quote_all else csv.QUOTE_MINIMAL
    csv.writer(text, delimiter=separator, lineterminator="\n", quoting=quoting).writerows(rows)
    return text.getvalue()


def csv_field(cell: Any, separator: str, decimal: str) -> str:
    """Text that could start a formula gets a leading apostrophe, which `read_table` removes."""
    if isinstance(cell, float):
        text = str(cell).removesuffix(".0")
        padded = (separator == ";" or decimal == ",") and TWO_WAYS.fullmatch(text)
        return (text + ("0" if padded else "")).replace(".", decimal)
    text = str(cell)
    return f"'{text}" if _FORMULA.match(text) and not _HARMLESS.fullmatch(text) else text


def hides_formula(text: str, separator: str) -> bool:
    """Whether a spreadsheet that is set to another separator would find a formula in it."""
    others = ",;\t".replace(separator, "")
    return bool(re.search(rf"[{others}]\s*[-=+@]|\r", text))


def _cells(column: "pd.Series[Any]") -> Cells:
    cells = np.where(column.isna(), "", column.to_numpy(object))
    plain = (cell.item() if isinstance(cell, np.number | np.bool_) else cell for cell in cells)
    return Cells.of(str(c) if isinstance(c, bool | list | dict) else c for c in plain)


def _of_one_type(column: "pd.Series[Any]") -> "pd.Series[Any]":
    if column.dtype != object:
        return column
    column = column.where(column != "", None)
    mixed = pd.api.types.infer_dtype(column) in ("mixed", "mixed-integer")
    return column.map(str, na_action="ignore") if mixed else column


def _write_workbook(path: Path, frame: pd.DataFrame) -> None:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    if len(frame) > _EXCEL_ROWS:
        raise LimitError(f"A worksheet holds {_EXCEL_ROWS:,} rows. Write CSV or Parquet instead.")
    columns = [_cells(column).map(for_excel) for _, column in frame.items()]
    book = Workbook(write_only=True)
    sheet = book.create_sheet("askew")
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = f"A1:{column_letters(max(len(columns) - 1, 0))}{len(frame) + 1}"
    for j, (name, column) in enumerate(zip(frame.columns, columns, strict=True)):
        longest = max(len(str(cell)) for cell in (name, *column.values[:100]))
        sheet.column_dimensions[column_letters(j)].width = min(longest + 3, 40)

    def stored(value: Any) -> Any:
        if isinstance(value, Percentage):
            cell = WriteOnlyCell(sheet, value / 100)
            cell.number_format = "0.0#%"
        elif isinstance(value, Duration):
            return datetime.timedelta(minutes=value)
        elif isinstance(value, str) and value.startswith(("=", "#")):
            cell = WriteOnlyCell(sheet, value)
            cell.data_type = "s"
        else:
            return None if value == "" else value
        return cell

    sheet.append([stored(for_excel(str(name))) for name in frame.columns])
    for row in zip(*(column.array() for column in columns), strict=True):
        sheet.append(list(map(stored, row)))
    book.save(path)


def for_excel(cell: Any) -> Any:
    if cell is None or cell != cell:
        return ""
    # Excel keeps 15 digits, so a longer whole number is an id that only text can hold.
    if isinstance(cell, int | float) and abs(cell) < (1e15 if type(cell) is int else np.inf):
        return cell
    dated = isinstance(cell, datetime.date | datetime.time | datetime.timedelta)
    if dated and getattr(cell, "tzinfo", None) is None:
        return cell
    if len(text := str(cell)) > _EXCEL_LETTERS:
        raise LimitError(f"An Excel cell holds {_EXCEL_LETTERS:,} characters. Write CSV instead.")
    text = _LIKE_AN_ESCAPE.sub("_x005F_", text)
    return _NOT_XML.sub(lambda found: repr(found.group())[1:-1], text)
