"""Replacing a file: whole or not at all, and only if it is known to hold nothing new."""

import os
import re
import secrets
import shutil
import time
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from os import PathLike
from pathlib import Path
from typing import Any, NoReturn

import numpy as np

from askew.errors import AskewError, SheetError
from askew.tables.cells import Grid, is_error
from askew.tables.numbers import in_minutes, is_number, typed
from askew.tables.reader import read_bytes, read_grids

TABLE_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".parquet")
# In the metadata of each picture and page, so that an earlier one is known for askew's own.
SIGNATURE = "Made by askew"

_SAMPLE_ROWS, _SECONDS_TO_WRITE = 300, 24 * 3600
# By part of a workbook, what a person may have added there: words, shapes, colours and links.
_ADDITIONS = {
    "omments|drawings/drawing": rb"<(?:\w+:)?(?:t|text)(?: [^>]*)?>([^<]+)",
    "drawings/drawing": rb"<(?:\w+:)?(\w+Anchor)\b",
    "pivotTables/": rb"<(?:\w+:)?(pivotTableDefinition)\b",
    "styles": rb"<(?:\w+:)?(strike|fgColor [^/>]*[^/> ])",
    "worksheets/_rels": rb'Target="(\w+:[^"]*)"',
}


def check_writable(
    path: Path, inputs: Iterable[Path | None] = (), suffixes: Sequence[str] = TABLE_SUFFIXES
) -> None:
    """Refuse a bad destination before any work is done."""
    with _failure_reported(path):
        if path.exists() and any(read and read.exists() and path.samefile(read) for read in inputs):
            raise SheetError(f"{path} is a file being read, which is never changed. Name another.")
        if path.suffix.lower() not in suffixes:
            raise SheetError(f"Cannot write {path.name}. End its name with {', '.join(suffixes)}.")
        if not path.parent.is_dir():
            raise SheetError(
                f"Cannot write {path}: there is no folder {path.parent}. Make it first."
            )
        # Renaming a draft over it would succeed whatever its mode.
        if path.is_file() and not path.stat().st_mode & 0o222:
            raise SheetError(f"{path} is read-only, so it was left as it is. Choose another name.")


@contextmanager
def replacing(path: str | PathLike[str], private: bool = False) -> Iterator[Path]:
    """A draft to write, which takes the place of `path` only once it is whole and on disk.

    Only its owner can read a `private` one.
    """
    with _failure_reported(path):
        final = Path(os.path.realpath(path))
        draft = final.with_name(f".askew-{secrets.token_hex(6)}{final.suffix}")
        if final.exists() and not final.is_file():
            raise OSError(0, "it is not an ordinary file")
        _clear_old_drafts(final.parent)
        # What replaces a private file must not be readable meanwhile.
        draft.touch(0o600 if private or final.exists() else 0o666, exist_ok=False)
        try:
            yield draft
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            if final.exists() and not private:
                shutil.copymode(final, draft)
            draft.replace(final)
        finally:
            draft.unlink(missing_ok=True)


def _clear_old_drafts(folder: Path) -> None:
    """A write that was killed leaves its draft behind. A recent one may still be in use."""
    for draft in folder.glob(f".askew-{'[0-9a-f]' * 12}*"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _SECONDS_TO_WRITE:
                draft.unlink()


@contextmanager
def _failure_reported(path: str | PathLike[str]) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        remedy = "Choose another name or folder"
        if isinstance(error, PermissionError):
            remedy += ", or close it if a spreadsheet has it open"
        raise SheetError(f"Cannot write {path}: {error.strerror or error}. {remedy}.") from None


def check_signed(path: Path) -> None:
    """A picture or a page may replace only one that askew made."""
    if _holds_anything(path) and SIGNATURE.encode() not in read_bytes(path):
        _refuse(path, "was not made by askew, or has been edited")


def check_same_kind(path: Path, names: Sequence[str], labels: str) -> None:
    """A table of figures may replace only one with these columns, and nothing else in it.

    All of them hold numbers but the column of `labels`.
    """
    if not _holds_anything(path):
        return
    grid, *more = [*_read(path).values()] or [Grid([])]
    if not more and grid.row(0) == list(names) and not _additions(path):
        figures = [column for column in grid.columns if column[0] != labels]
        numbers = all(c == "" or is_number(c) for f in figures for c in set(f.array()[1:]))
        if numbers and np.any([column.filled for column in figures], axis=0).all():
            return
    _refuse(path, "is not an earlier output of this command, or has been edited")


def check_nothing_lost(
    path: Path, draft: Path, ours: Callable[[str], bool], encoding: str | None = None
) -> None:
    """All that is at `path` must stand in the draft too, but for the columns that are `ours`, and
    for rows whose `checksum` in one of them shows that they are still as askew added them."""
    if not _holds_anything(path):
        return
    old, new = _read(path, encoding), _read(draft, encoding)
    kept = (
        any(
            _within(grid, other, ours) for other in ([new[title]] if title in new else new.values())
        )
        for title, grid in old.items()
        if grid.columns
    )
    if not all(kept) or _additions(path) - _additions(draft):
        _refuse(path, "holds results or other work that the new file would lack")


def checksum(cells: Iterable[Any]) -> str:
    """Of a row's values. It starts with a letter, so that no spreadsheet takes it for a number."""
    texts = (str(comparable(cell)) for cell in cells if cell != "" and not is_error(cell))
    values = sorted(text for text in texts if not text.startswith("="))
    return f"k{zlib.crc32(repr(values).encode()):08x}"


def comparable(cell: Any) -> Any:
    """Equal for cells that differ only in how a number is spelled."""
    for number in (*typed(cell)[:2], in_minutes(cell)):
        if number is not None and not np.isnan(number):
            return float(f"{number:.13g}")
    return str(cell).removesuffix(" 00:00:00")


def _holds_anything(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


def _read(path: Path, encoding: str | None = None) -> dict[str, Grid]:
    try:
        return read_grids(path, encoding)
    except AskewError:
        _refuse(path, "cannot be read, so it may hold results")


def _refuse(path: Path, fault: str) -> NoReturn:
    raise SheetError(
        f"{path.name} {fault}. It was left as it is: choose another name, or replace it with "
        "`force=True`."
    ) from None


def _within(old: Grid, new: Grid, ours: Callable[[str], bool]) -> bool:
    after = _by_heading(new, ours)
    before = _by_heading(old, {name for name, _ in after if name}.__contains__)
    keys = [key for key in before if not ours(key[0]) and any(before[key] != "")]
    if any(key not in after for key in keys):
        return False
    rows, others = (
        list(zip(*(side[key] for key in keys), strict=True)) for side in (before, after)
    )
    own = [before[key] for key in before if ours(key[0])]
    checksums = Counter(cell for column in own for cell in column)
    # A formula that the new file has too was filled down, and not typed.
    formulas = _formulas(others)
    spare = list((Counter(others) - Counter(rows)).elements())
    for row in sorted((Counter(rows) - Counter(others)).elements(), key=lambda r: r.count("")):
        # A blank cell may have been filled in since.
        filled = [(j, cell) for j, cell in enumerate(row) if cell != ""]
        same = next((other for other in spare if all(other[j] == c for j, c in filled)), None)
        if filled and same is not None:
            spare.remove(same)
        elif filled:
            checksums[found := checksum(row)] -= 1
            if checksums[found] < 0 or _formulas([row]) - formulas:
                return False
    return True


def _formulas(rows: Iterable[Sequence[Any]]) -> set[str]:
    return {cell for row in rows for cell in row if type(cell) is str and cell.startswith("=")}


def _by_heading(grid: Grid, is_name: Callable[[str], bool]) -> dict[tuple[str, int], Any]:
    """Columns by their cell in the row with the most names, and how many before had the same."""
    top = [list(map(str, grid.row(i))) for i in range(min(len(grid.columns[0]), _SAMPLE_ROWS))]
    columns, seen = {}, Counter[str]()
    header = max(top, key=lambda row: sum(map(is_name, row)))
    for name, column in zip(header, grid.columns, strict=True):
        columns[name, seen[name]] = column.map(comparable).array()
        seen[name] += 1
    return columns


def _additions(path: Path) -> Counter[bytes | int]:
    """What a workbook holds beside its cells."""
    found: Counter[bytes | int] = Counter()
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            for part in archive.infolist():
                found.update([part.CRC] * ("/media/" in part.filename))
                for kind, pattern in _ADDITIONS.items():
                    if re.search(kind, part.filename):
                        found.update(re.findall(pattern, archive.read(part)))
    return found
