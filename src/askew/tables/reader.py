"""The one way in for a table in a file."""

import gzip
import io
import json
import math
import re
import zlib
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import replace
from decimal import Decimal
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import pandas as pd
from charset_normalizer import from_bytes

from askew import checks
from askew.errors import AskewError, LimitError, Remark, Remedy, SheetError
from askew.extras import require
from askew.tables import delimited
from askew.tables.cells import (
    MOST_BYTES,
    Cells,
    Grid,
    check_size,
    column_letters,
    folded,
    names_any,
)
from askew.tables.extent import TableExtent
from askew.tables.numbers import parse, typed, with_durations
from askew.tables.table import SourceFile, Table
from askew.wording import did_you_mean, listed, quoted

Names = str | Sequence[str] | None
T = TypeVar("T")

_DECIMALS = {None: None, "point": ".", ".": ".", "comma": ",", ",": ","}
_NOT_TABLES = {
    rb"SQLite format 3\0": "a database, not a sheet. If it is a study, open it as one, or export "
    "its trials",
    rb"%PDF-": "a PDF, not a sheet. Give the spreadsheet that it was made from, or copy its table "
    "into one",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM.{4}\0{4}|RIFF.{4}WEBP|.{4}ftyp(?:hei|avi)": (
        "an image, not a sheet. Type its table into a spreadsheet, and give that"
    ),
}
# A few accents cannot tell one legacy code page from another, so the rest need `encoding`.
ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_KEPT: ContextVar[dict[Any, Any]] = ContextVar("grids")


def read_table(
    path: str | PathLike[str],
    *,
    expect: Names = None,
    worksheet: str | None = None,
    header: int | None = None,
    separator: str | None = None,
    encoding: str | None = None,
    decimal: str | None = None,
    missing: Names = None,
    not_missing: Names = None,
    lists: bool = False,
) -> Table:
    """Read CSV, TSV, a text table, xlsx, xls, ods or Parquet, whatever the file is called.

    `expect` names columns that the header probably has, which helps to find it. Cells equal to a
    code in `missing` become blank, and those in `not_missing` are not taken for codes. The other
    options settle what is otherwise worked out from the file. `header` is a line, counted from 1.
    With `lists`, Parquet's lists and records become JSON.
    """
    path, wanted = Path(path), {folded(name) for name in as_list(expect)}
    mark = _DECIMALS[checks.one_of("`decimal`", decimal, _DECIMALS)]
    header = None if header is None else checks.whole("`header`", header, least=1)
    data, name = read_bytes(path), path.name
    warnings: list[str] = []
    grids = _grids(data, name, worksheet, encoding, separator, wanted, warnings, lists=lists)
    chosen = "" if "" in grids else _choose(grids, name, worksheet, wanted)
    grid, header = grids[chosen], 1 if _is_parquet(data) else header
    extent = TableExtent(grid, name, header, wanted)
    warnings += extent.warnings
    if declared := extent.declared_missing():
        warnings.append(
            f"{name} declares {listed(declared)} as missing: such cells count as blank."
        )
    positions, twins = _positions(extent)
    columns = {title: grid.columns[j].take(extent.rows) for title, j in positions.items()}
    lines, coded = extent.rows + 1, {}
    if codes := as_list(missing) + declared:
        for title, cells in columns.items():
            columns[title] = _blanked(cells, codes, mark)
            coded[title] = lines[cells.filled & ~columns[title].filled]
    columns = {title: with_durations(c, folded(title) in wanted) for title, c in columns.items()}
    rest = [title for title in grids if title != chosen]
    source = SourceFile(
        data, grid, chosen, rest, extent.header, extent.rows, extent.others, positions
    )
    real = frozenset(_numbers_in(as_list(not_missing)))
    table = Table(path, columns, lines, warnings, grid.separator, mark, source, twins, real, coded)
    return replace(table, questions=extent.questions)


@contextmanager
def reading_once() -> Iterator[None]:
    """Within this, a file that is read again, with the same content, is not split again."""
    token = _KEPT.set({})
    try:
        yield
    finally:
        _KEPT.reset(token)


def read_beside(
    path: str | PathLike[str],
    expect: Names,
    worksheet: str | None,
    argument: str,
    options: Mapping[str, Any],
) -> Table:
    """A table that goes with a sheet, which was read with `options`. It may be saved differently,
    so the sheet's layout applies only if it needs help. `argument` is what names its worksheet."""
    shared: dict[str, Any] = {k: options.get(k) for k in ("decimal", "missing", "not_missing")}
    try:
        table = read_table(path, expect=expect, worksheet=worksheet, **shared)
        return replace(table, questions=[])  # whose answers would apply to the sheet
    except SheetError as error:
        if "worksheet" in error.arguments:
            own = error.message.changed(
                lambda part: Remedy(argument) if part == Remedy("worksheet") else None
            )
            raise SheetError(own) from None
    return read_table(path, expect=expect, **{**options, "worksheet": worksheet})


def read_grids(path: Path, encoding: str | None = None) -> dict[str, Grid]:
    """Every cell of a file as it was typed, titles, comments and formulas too, by worksheet."""
    return _grids(read_bytes(path), path.name, None, encoding, None, (), [], formulas=True)


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def as_list(names: Names) -> list[str]:
    if names is None:
        return []
    several = isinstance(names, Iterable) and not isinstance(names, str)
    return list(map(str, names)) if several else [str(names)]


def read_bytes(path: Path, most: int = MOST_BYTES) -> bytes:
    """A file's content, unpacked if it is gzipped."""
    content = io.BytesIO()
    try:
        with path.open("rb") as file:
            size, packed = path.stat().st_size, file.peek(2).startswith(b"\x1f\x8b")
            source = gzip.GzipFile(fileobj=file) if packed else file
            while max(size, content.tell()) <= most:
                if not content.write(source.read(1 << 22)):
                    return content.getvalue()
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise SheetError(f"{path.name} is damaged ({error}). Copy it again.") from None
    except FileNotFoundError:
        near: list[str] = []
        with suppress(OSError):  # a network share that cannot be reached
            near = [other.name for other in path.parent.iterdir()]
        hint = did_you_mean(path.name, near) or " Check its name and folder."
        raise SheetError(f"There is no file {path}.{hint}") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise SheetError(f"Cannot read {path}: {cause}. Give a file that you can open.") from None
    raise LimitError(f"{path.name} is over the limit of {most >> 20:,} MB. Split it up.")


@contextmanager
def damage_reported(name: str) -> Iterator[None]:
    try:
        yield
    except (AskewError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in the Rust reader is not an Exception
        raise SheetError(
            f"{name} cannot be read ({error}). If it is damaged or has a password, open it and "
            "save a plain copy as xlsx or CSV."
        ) from None


def decode(data: bytes, name: str, encoding: str | None, warnings: list[str]) -> tuple[str, str]:
    """The text, and the encoding that it was in."""
    try:
        if encoding:
            return data.decode(encoding), encoding
        # Formulae and SMILES look like noise. With one letter to score, validity alone decides.
        found = from_bytes(
            data, 1, 1, threshold=math.inf, cp_isolation=ENCODINGS, preemptive_behaviour=False
        )[0]
    except (LookupError, ValueError):
        if not encoding and b"\0" in data:
            raise SheetError(
                f"{name} is not a table. Save it as CSV, xlsx, ods or Parquet."
            ) from None
        fault = f"{name} cannot be read as {encoding or 'text'}. Save it as CSV in UTF-8 or as xlsx"
        remedy = ", or give its ", Remedy("encoding"), ", such as utf-8 or cp1251."
        raise SheetError(Remark(fault, *remedy)) from None
    text = str(found)
    if found.encoding == "cp1252" and (first := re.search(r"[^\0-\x7f]", text)):
        excerpt = quoted(text[max(first.start() - 10, 0) : first.start() + 15])
        warnings.append(
            f"{name} is not UTF-8, and was read as cp1252. If {excerpt} looks wrong, give its "
            "`encoding`, such as cp1251 or cp932."
        )
    return text, found.encoding


def _grids(
    data: bytes,
    name: str,
    worksheet: str | None,
    encoding: str | None,
    separator: str | None,
    wanted: Collection[str],
    warnings: list[str],
    formulas: bool = False,
    lists: bool = False,
) -> dict[str, Grid]:
    """The grids by worksheet. A file of one table has it under ""."""
    if is_workbook(data):
        from askew.tables.workbooks import worksheets

        # Once all the worksheets have been read, none needs reading alone.
        only = None if (worksheets, data, name, None, formulas) in _KEPT.get({}) else worksheet
        with damage_reported(name):
            return _once(worksheets, data, name, only, formulas)
    if _is_parquet(data):
        return {"": _once(_parquet, data, name, lists)}
    for start, what in _NOT_TABLES.items():
        if re.match(start, data, re.DOTALL):
            raise SheetError(f"{name} is {what}.")
    text, encoding = decode(data, name, encoding, warnings)
    mark = delimited.separator_of(text, name, separator, wanted)
    grid = _once(delimited.split, text, name, mark, frozenset(wanted if mark == " " else ()))
    return {"": replace(grid, encoding=encoding)}


def _once(read: Callable[..., T], *arguments: Any) -> T:
    kept: dict[Any, T] = _KEPT.get({})
    if (key := (read, *arguments)) not in kept:
        kept[key] = read(*arguments)
    return kept[key]


def _is_parquet(data: bytes) -> bool:
    return data.startswith(b"PAR1") and b"\0" in data


def _parquet(data: bytes, name: str, lists: bool) -> Grid:
    """The names are line 1, as they would be in a spreadsheet."""
    reader = require("pyarrow.parquet", "parquet", "Reading Parquet")
    with damage_reported(name):
        file = reader.ParquetFile(io.BytesIO(data))
        check_size(name, file.metadata.num_rows, file.metadata.num_columns)
        table = file.read(use_threads=False)
        columns = []
        for title, column in zip(table.column_names, table.columns, strict=True):
            if column.type.num_fields and not lists:
                raise SheetError(
                    f"Column {title!r} of {name} holds lists or records. "
                    "Give each part a column of its own."
                )
            if column.type.num_fields:
                texts = (
                    "" if x is None else json.dumps(x, default=str) for x in column.to_pylist()
                )
                columns.append(Cells.of([title, *texts]))
                continue
            # Through text, so that a single-precision 0.1 does not become 0.10000000149.
            exact = column.cast("string").cast("double") if column.type == "float" else column
            codes, values = pd.factorize(exact.to_pandas(integer_object_nulls=True))
            cells = Cells.stored([title, "", *map(_plain, values.tolist())])
            columns.append(cells.take(np.r_[0, codes + 2]))  # a null's code is -1
        return Grid(columns)


def _plain(value: Any) -> Any:
    if isinstance(value, bytes):
        return value.decode(errors="backslashreplace")
    return float(value) if isinstance(value, Decimal) else value


def _choose(
    grids: dict[str, Grid], name: str, worksheet: str | None, wanted: Collection[str]
) -> str:
    """The worksheet that was asked for, or the only one that can be meant."""
    if not grids:
        raise SheetError(f"{name} is empty. It needs a header, and a row for each candidate.")
    if worksheet is not None:
        for title in grids:
            if folded(title) == folded(worksheet):
                return title
        fault = f"{name} has no worksheet {quoted(worksheet)} with anything in it. Give "
        raise SheetError(Remark(fault, Remedy("worksheet"), f" one of {listed(list(grids))}."))
    tests = (
        lambda title: not grids[title].hidden,
        lambda title: any(names_any(c.values[:100], wanted) for c in grids[title].columns),
        lambda title: sum(column.filled.sum() > 1 for column in grids[title].columns) > 1,
    )
    titles = list(grids)
    for test in tests:
        titles = list(filter(test, titles)) or titles
    if len(titles) > 1:
        fault = f"{name} has tables on the worksheets {listed(titles)}. Choose one with "
        raise SheetError(Remark(fault, Remedy("worksheet"), "."))
    return titles[0]


def _positions(extent: TableExtent) -> tuple[dict[str, int], dict[str, str]]:
    """Blank columns are dropped. One with no name, or with another's, is called by its letter."""
    positions, twins, counts = {}, {}, Counter(extent.names)
    for j, (title, column) in enumerate(zip(extent.names, extent.grid.columns, strict=True)):
        if title and counts[title] == 1:
            positions[title] = j
        elif title or (column.filled[extent.rows].any() and j not in extent.beside):
            positions[name := f"{title} (column {column_letters(j)})".lstrip()] = j
            if title:
                twins[name] = title
    return positions, twins


def _numbers_in(codes: list[str]) -> list[float]:
    return [number for code in codes if not np.isnan(number := typed(code.strip()).point)]


def _blanked(cells: Cells, codes: list[str], decimal: str | None) -> Cells:
    """A code that is a number matches by its value, however that is written."""
    found = set(map(str.strip, codes))
    if numbers := _numbers_in(codes):
        equal = np.isin(parse(cells, decimal, lambda: {"."}).values, numbers)
        found |= set(map(str, cells.values[equal]))
    return cells.map(lambda cell: "" if str(cell) in found else cell)
