"""The settings that a written sheet carries to the next round.

They are JSON in a column of askew's own, on each row of the batch. So they are kept by any format,
by a spreadsheet program and by sorting, and a program that reads the table sees one more column.
"""

import hashlib
import json
import os
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from askew.errors import AskewError, SheetError
from askew.sheets.describing import descriptor_files
from askew.sheets.goals import Goals, parse_goal
from askew.sheets.loading import batches_of
from askew.spaces.space_file import is_space_file
from askew.tables import Table, read_table
from askew.tables.cells import folded
from askew.tables.reading import as_list, is_workbook, read_bytes
from askew.tables.roles import OWN_PREFIX

SETTINGS = f"{OWN_PREFIX}settings"
LAYOUT = ("worksheet", "header", "separator", "encoding")
_PER_OUTCOME = ("weight", "bounds", "noise")


def settings_cell(settings: Mapping[str, Any], sheet: Path) -> str:
    """In ASCII, which any encoding keeps. Files are named from the sheet's own folder."""

    def relative(path: Path) -> str:
        same_drive = path.resolve().drive == sheet.resolve().drive
        name = os.path.relpath(path.resolve(), sheet.resolve().parent) if same_drive else path
        return Path(name).as_posix()

    seen = [_proof(path) for path in _paths(settings) if not may_read(path, sheet, ())]
    settings = {**_with_files(settings, relative), **({"seen": seen} if seen else {})}
    return json.dumps(settings, default=lambda p: {"file": relative(p)})


def may_read(path: Path, sheet: Path, seen: Collection[str]) -> bool:
    """Whether a file is in the sheet's own folder, or is one whose content the sheet has `seen`."""
    folder, path = sheet.resolve().parent, path.resolve()
    if path.is_relative_to(folder):
        return not any(part.startswith(".") for part in path.relative_to(folder).parts)
    return bool(seen) and path.is_file() and _proof(path) in seen


def _proof(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _paths(settings: Mapping[str, Any]) -> list[Path]:
    named = [*as_list(settings.get("candidates")), *as_list(settings.get("related"))]
    return [*map(Path, named), *descriptor_files(settings.get("descriptors")).values()]


def _with_files(settings: Mapping[str, Any], moved: Callable[[Path], Any]) -> dict[str, Any]:
    """The files of `descriptors` are named within its texts."""
    files = descriptor_files(settings.get("descriptors"))
    texts = [f"{column}={moved(path)}" for column, path in files.items()]
    return {**settings, "descriptors": texts} if texts else dict(settings)


def recall(
    sheet: Path, given: Mapping[str, Any], constants: Collection[str] = (), any_file: bool = False
) -> dict[str, Any]:
    """What the sheet's last batch was suggested with, by name, less what `given` overrides.

    Another `policy` also overrides the names in `constants`.
    Anyone may have typed in a sheet, so take from this only the names that you expect. A file that
    it may not read is refused, unless the caller takes `any_file` and will not read it.
    """
    if (table := _with_settings(sheet, given)) is None:
        return {}
    cells = table.columns[name := table.column(SETTINGS)]
    rows = np.flatnonzero(cells.filled)
    row = rows[batches_of(table)[rows].argmax()]
    try:
        found = {key: _value(v, sheet) for key, v in json.loads(str(cells[row])).items()}
        found = _with_files(found, lambda path: os.path.normpath(sheet.parent / path))
    except (ValueError, AttributeError, TypeError, RecursionError):
        remedy = ", which is not as askew wrote it. Clear that column, or give `forget=True`."
        raise SheetError(table.complaint(name, np.array([row]), remedy)) from None
    found |= _layout(table, found)
    seen = as_list(found.pop("seen", None))
    for key in found.keys() - given.keys():
        for path in _paths({key: found[key]}):
            if not (may_read(path, sheet, seen) or any_file):
                raise SheetError(
                    f"{sheet.name} names {path}, outside its own folder. To have it read, give "
                    f"that file with `{key}`."
                )
    if given.get("policy", policy := found.get("policy")) != policy:
        found |= dict.fromkeys(constants)
    found = {key: value for key, value in found.items() if value is not None}
    return _with_goals({key: v for key, v in found.items() if key not in given}, found, given)


def _with_settings(sheet: Path, given: Mapping[str, Any]) -> Table | None:
    if is_space_file(sheet):
        return None
    # A search of the bytes saves reading a large file twice.
    data = read_bytes(sheet)
    marked = any(SETTINGS.encode(encoding) in data for encoding in ("ascii", "utf-16-le"))
    if not (marked or is_workbook(data)):
        return None
    layout: dict[str, Any] = {key: given.get(key) for key in LAYOUT}
    try:
        table = read_table(sheet, expect=SETTINGS, **layout)
    except AskewError:
        if marked:
            raise
        return None  # it may only need its target's name to be read
    name = table.find(SETTINGS)
    return table if name and table.columns[name].filled.any() else None


def _value(value: Any, sheet: Path, nested: bool = False) -> Any:
    if isinstance(value, list) and not nested:
        return [_value(each, sheet, nested=True) for each in value]
    if isinstance(value, dict) and isinstance(value.get("file"), str):
        return Path(os.path.normpath(sheet.parent / value["file"]))
    if not isinstance(value, str | int | float):
        raise ValueError(value)
    return value


def _layout(table: Table, found: Mapping[str, Any]) -> dict[str, Any]:
    """Where the table is now, as the file may have been saved in another way since."""
    source = table.source
    assert source is not None
    legacy = source.grid.encoding == "cp1252"
    return {
        "worksheet": source.worksheet if source.other_worksheets else None,
        "header": source.header + 1 if "header" in found else None,
        "separator": None,
        "encoding": found.get("encoding") if legacy else None,
    }


def _with_goals(
    kept: dict[str, Any], found: Mapping[str, Any], given: Mapping[str, Any]
) -> dict[str, Any]:
    """Goals are overridden an outcome at a time, so that one limit can be moved alone.

    A list that is returned for a name in `given` goes before the one that was given.
    """

    flipped = [f"min {name}" for name in as_list(given.get("target")) if given.get("minimize")]
    new = set().union(*map(_settled_by, as_list(given.get("goal")) + flipped))
    kept["goal"] = [text for text in as_list(found.get("goal")) if not _settled_by(text) & new]
    before, now = (as_list(each.get("target", found.get("target"))) for each in (found, given))
    if not set(map(folded, before)) & set(map(folded, now)):
        kept.pop("minimize", None)
    names = set(map(folded, Goals(now, goal=kept["goal"] + as_list(given.get("goal"))).names))
    dropped = set(map(folded, before)) - names
    for key in _PER_OUTCOME:
        owners = {folded(_owner(text)) for text in as_list(given.get(key))}
        texts = [text for text in as_list(found.get(key)) if folded(_owner(text)) not in owners]
        if len(before) == 1 and before != now:
            texts = [text if _owner(text) else f"{before[0]}={text}" for text in texts]
        kept[key] = [text for text in texts if folded(_owner(text)) not in dropped]
    kept["ignore"] = [name for name in as_list(kept.get("ignore")) if folded(name) not in names]
    return {key: value for key, value in kept.items() if value != []}


def _settled_by(goal: str) -> set[tuple[str, bool]]:
    """Its outcome, and whether it is about the limits or the aim. To be recorded settles both."""
    name, spec = parse_goal(goal)
    return {(folded(name), part.startswith("at_")) for part in spec or ("goal", "at_most")}


def _owner(text: str) -> str:
    return text.rpartition("=")[0].strip()
