"""The spec that a written sheet carries to the next round.

It is JSON in a column of askew's own. So it is kept by any format, by a spreadsheet program and by
sorting, and a program that reads the table sees one more column. It stands on many rows, so that
clearing or deleting some loses nothing.
"""

import base64
import json
import re
import zlib
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from askew.arrays import Bools, Ints, evenly
from askew.errors import AskewError, LimitError, Remedy, SheetError
from askew.sheets.spec import CampaignSpec, Reading, is_description
from askew.sheets.spec_formats import from_document, to_document
from askew.surrogate.forecasts import Forecast
from askew.tables import Table, read_table
from askew.tables.reader import is_workbook, read_bytes
from askew.tables.roles import OWN_PREFIX

BATCH, PICK, CHECK, SETTINGS = (OWN_PREFIX + n for n in ("batch", "pick", "check", "settings"))
# With several ways to measure, a row's marks are those of the last batch that asked for it. These
# say by which ways it did, as "docking; assay", and which batches did before, as "docking 2".
WAYS, EARLIER = OWN_PREFIX + "fidelity", OWN_PREFIX + "earlier"
_LONGEST_CELL, _LONGEST_UNPACKED, _SPARE_COPIES = 32_000, 1 << 24, 20
_PACKED = "zlib:"


def recorded_spec(sheet: Path, reading: Reading | None = None) -> CampaignSpec | None:
    """The latest spec that was written into this sheet. `reading` helps to find its table."""
    if (table := _with_record(sheet, reading or Reading())) is None:
        return None
    row = _latest_row(table, name := table.column(SETTINGS))
    try:
        spec = from_document(_document(table.columns[name][row]), sheet)
    except AskewError as error:
        fault = f", which is not as askew wrote it. {error} Clear that column, or give "
        raise SheetError(
            table.complaint(name, np.array([row]), fault, Remedy("forget", True), ".")
        ) from None
    # The file may have been saved in another way since.
    source, old = table.source, spec.reading
    assert source is not None
    now = replace(
        old.anywhere(),
        worksheet=source.worksheet if source.other_worksheets else None,
        header=old.header and source.header + 1,
        encoding=old.encoding if source.grid.encoding == "cp1252" else None,
    )
    return replace(spec, reading=now)


def record_text(spec: CampaignSpec, table: Table, home: Path) -> str:
    """For a copy of the table at `home`. It is in ASCII, which any encoding keeps."""
    text = json.dumps(to_document(spec, home) | {"revision": revision_of(table) + 1})
    if len(text) > _LONGEST_CELL:
        text = _PACKED + base64.b64encode(zlib.compress(text.encode(), 9)).decode()
    if len(text) > _LONGEST_CELL:
        raise LimitError(
            f"The campaign's description is too long for a cell of {home.name}. Write it to a "
            "TOML file with describe, and give that as `candidates`."
        )
    return text


def rows_to_record_on(table: Table, preferred: Bools) -> list[int]:
    """All that have an older record, and some of those that are least likely to be deleted."""
    name = table.find(SETTINGS)
    older = np.flatnonzero(table.columns[name].filled) if name else np.empty(0, int)
    spare = np.flatnonzero(preferred) if preferred.any() else np.arange(len(table))
    wanted = _SPARE_COPIES if len(older) < _SPARE_COPIES else 0
    return sorted({*older.tolist(), *evenly(spare, wanted).tolist()})


def revision_of(table: Table) -> int:
    """How many times a spec has been written into it, or 0 by release 2."""
    name = table.find(SETTINGS)
    return max(_revisions(table.columns[name].values if name else ()), default=0)


def batches_of(table: Table) -> Ints:
    """The batch in which askew suggested each row, or 0."""
    if (name := table.find(BATCH)) is None:
        return np.zeros(len(table), int)
    numbers = np.nan_to_num(table.numbers(name))
    if len(rows := np.flatnonzero((numbers < 0) | (numbers > 1e9) | (numbers % 1 != 0))):
        raise SheetError(table.complaint(name, rows, ". Restore the batch's number, or clear it."))
    return numbers.astype(int)


def batches_by(table: Table, way: str, is_last: bool) -> Ints:
    """The batch that asked for each row to be measured this way, or 0."""

    def number(column: str, pattern: str) -> Ints:
        if (name := table.find(column)) is None:
            return np.zeros(len(table), int)
        cells, entry = table.columns[name], rf"(?i)(?:^|;)\s*{re.escape(way)}{pattern}\s*(?:;|$)"
        found = (re.search(entry, str(cell)) for cell in cells.values)
        return np.array([int(each[1] or 1) if each else 0 for each in found], int)[cells.codes]

    latest, named = batches_of(table), number(WAYS, "()") > 0
    named |= is_last & ~marked(table, WAYS)
    return np.where(named & (latest > 0), latest, number(EARLIER, r" (\d{1,9})"))


def marked(table: Table, column: str) -> Bools:
    """Which rows have anything in this column of askew's, if there is one."""
    name = table.find(column)
    return table.columns[name].filled if name else np.zeros(len(table), bool)


def _with_record(sheet: Path, reading: Reading) -> Table | None:
    if is_description(sheet):
        return None
    # A search of the bytes saves reading a large file twice.
    data = read_bytes(sheet)
    named = any(SETTINGS.encode(encoding) in data for encoding in ("ascii", "utf-16-le"))
    if not (named or is_workbook(data) or data.startswith(b"PAR1")):
        return None
    try:
        table = read_table(sheet, expect=SETTINGS, **replace(reading, missing=()).options)
    except AskewError:
        if named:
            raise
        return None  # it may only need its target's name to be read
    return table if marked(table, SETTINGS).any() else None


def _latest_row(table: Table, name: str) -> int:
    cells = table.columns[name]
    revisions = np.array(_revisions(cells.values))[cells.codes]
    if revisions.any():
        return int(revisions.argmax())
    # Release 2 left each batch its own record. One whose rows were all released was the last,
    # unless a number is missing among those that are left.
    rows, batches = np.flatnonzero(cells.filled), batches_of(table)
    numbered = cells.codes[batches > 0]
    released = rows[~np.isin(cells.codes[rows], numbered) & marked(table, PICK)[rows]]
    if len(released) and len(np.unique(batches[batches > 0])) == batches.max():
        return int(released[-1])
    return int(rows[batches[rows].argmax()])


def _revisions(cells: Iterable[Any]) -> list[int]:
    found = (_document(cell) for cell in cells)
    numbers = (each.get("revision") if isinstance(each, dict) else None for each in found)
    return [n if type(n) is int and 0 < n < 10**9 else 0 for n in numbers]


def _document(cell: Any) -> Any:
    """The cell's JSON or, if it is not that, the cell."""
    with suppress(ValueError, RecursionError, zlib.error):
        if not (text := str(cell)).startswith(_PACKED):
            return json.loads(text)
        packed = base64.b64decode(text.removeprefix(_PACKED))
        return json.loads(zlib.decompressobj().decompress(packed, _LONGEST_UNPACKED))
    return cell


def forecast_columns(outcome: str, first: str) -> list[str]:
    """askew_low and so on for the `first` outcome, and askew_cost_low for each further one."""
    prefix = OWN_PREFIX if outcome == first else f"{OWN_PREFIX}{outcome}_"
    return [prefix + part for part in Forecast._fields]


def forecasts_on(
    table: Table, first: str, outcomes: Iterable[str], rows: Ints
) -> dict[int, dict[str, Forecast]]:
    """Those that were written beside these rows when they were suggested."""
    found: dict[int, dict[str, Forecast]] = {row: {} for row in rows.tolist()}
    for name in dict.fromkeys([first, *outcomes]):
        if all(map(table.find, columns := forecast_columns(name, first))):
            bands = np.column_stack([table.numbers(column, False)[rows] for column in columns])
            for row, band in zip(rows.tolist(), bands, strict=True):
                if not np.isnan(band).any():
                    found[row][name] = Forecast(*band.tolist())
    return found
