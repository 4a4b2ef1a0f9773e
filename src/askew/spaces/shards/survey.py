"""The first pass: each column's kind and its range or levels, and the rows not to offer."""

import math
import tempfile
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from askew.arrays import Floats, Ints
from askew.errors import LimitError, SheetError, SpaceError
from askew.spaces import frames
from askew.spaces.columns import Categorical, Column, Numeric, evener_in_logs, spans_decades
from askew.spaces.shards import files
from askew.spaces.shards.files import Part, Shard, arrow
from askew.spaces.shards.reader import Packed, Reader, labels, numbers
from askew.spaces.shards.workers import Dataset
from askew.spaces.space import MOST_COLUMNS, Names, stated_kinds
from askew.tables.smiles import is_remark

MOST_LEVELS = 100_000
_ROWS_TO_JUDGE_A_SCALE = 100_000
_SCALES_AT_A_TIME = 64
_ROWS_TO_TELL_SMILES = 100_000
_NO_BLANKS = (
    " In shards, a setting that is not used needs a value too: give all such rows the same."
)
_NUMBERS = {"whole numbers", "fractions"}
_ENTRY = np.dtype([("low", "u8"), ("high", "u8"), ("row", "i8")])
_ROWS_PER_BUCKET = 1 << 21
_HASH_KEYS = {"low": "askew first half", "high": "askew other half"}

Entries = np.ndarray[Any, Any]


class Survey(NamedTuple):
    """`repeats` pairs each row that repeats a structure with the row that first listed it."""

    columns: dict[str, Column]
    unreadable: Ints
    repeats: Ints


class _Seen:
    """What some rows hold."""

    def __init__(self) -> None:
        self.ranges: dict[str, tuple[float, float]] = {}
        self.levels: dict[str, dict[Any, None]] = {}
        self.unreadable: list[Ints] = [np.empty(0, int)]
        self.ids: list[Entries] = []
        self.structures: list[Entries] = []

    def widen(self, name: str, low: float, high: float) -> None:
        least, most = self.ranges.get(name, (math.inf, -math.inf))
        self.ranges[name] = min(least, low), max(most, high)

    def meet(self, name: str, levels: Collection[Any]) -> None:
        self.levels.setdefault(name, {}).update(dict.fromkeys(levels))
        if len(self.levels[name]) > MOST_LEVELS:
            raise LimitError(
                f"Column {name!r} has over {MOST_LEVELS:,} labels, which is the limit. If it names "
                "the rows or holds molecules, give it as `id` or `smiles`. If not, `ignore` it."
            )


def survey(data: Dataset, logs: list[str] | None) -> Survey:
    """With `logs=None`, log scales are chosen just as for a pool in memory."""
    whole = _Seen()
    with tempfile.TemporaryDirectory(prefix="askew-") as folder:
        ids, structures = (_Repeats(Path(folder), name, len(data)) for name in ("id", "structure"))
        for seen in data.map(_look_at, "Reading shards", shared=(logs or [],)):
            for name, (low, high) in seen.ranges.items():
                whole.widen(name, low, high)
            for name, levels in seen.levels.items():
                whole.meet(name, levels)
            whole.unreadable += seen.unreadable
            for repeats, found in ((ids, seen.ids), (structures, seen.structures)):
                for entries in found:
                    repeats.add(entries)
        if len(twice := ids.found()):
            later, earlier = map(data.where, twice[0].tolist())
            raise SpaceError(
                f"{later} has the same {data.reader.id!r} as r{earlier[1:]} ({len(twice):,} row(s) "
                "repeat an id). Give each row its own id."
            )
        repeated = structures.found()
    logs = _log_scales(data, whole.ranges) if logs is None else logs
    columns: dict[str, Column] = {n: Numeric(n, *r, n in logs) for n, r in whole.ranges.items()}
    columns |= {name: Categorical(name, tuple(levels)) for name, levels in whole.levels.items()}
    return Survey(columns, np.concatenate(whole.unreadable), repeated)


def _look_at(reader: Reader, logs: list[str], part: Part, packed: Packed | None) -> _Seen:
    seen = _Seen()
    for first, (table, _, molecules) in reader.blocks(part, packed, ids=True):
        rows = np.arange(first, first + len(table))
        cells: dict[str, Any] = {}
        for name, kind in reader.kinds.items():
            if kind == "numeric":
                cells[name] = values = _numbers(part, first, table[name], name, name in logs) + 0.0
                seen.widen(name, float(values.min()), float(values.max()))
            elif kind == "categorical":
                _require_filled(part, first, table[name], f"column {name!r}", _NO_BLANKS)
                levels, which = labels(table[name])
                seen.meet(name, levels)
                if molecules:
                    cells[name] = np.array(list(map(_spelling, levels)), object)[which]
        if reader.id is not None:
            _require_filled(part, first, table[reader.id], f"the id column {reader.id!r}")
            seen.ids.append(_hashed(rows, _ids(table[reader.id])))
        if molecules:
            readable = np.ones(len(rows), bool)
            for j, name in reader.smiles.items():
                cells[name] = molecules[j].identities.astype(object)
                readable &= molecules[j].identities != b""
                readable &= [not is_remark(str(cell)) for cell in table[name].to_pylist()]
            seen.unreadable.append(rows[~readable])
            seen.structures.append(_hashed(rows[readable], pd.DataFrame(cells)[readable]))
    return seen


def _spelling(label: Any) -> str:
    """One shard may hold 2 where another holds 2.0."""
    return repr(int(label) if isinstance(label, float) and label.is_integer() else label)


def _ids(cells: Any) -> pd.DataFrame:
    """Hashes depend on a number's width, which may differ between shards."""
    whole = arrow().types.is_integer(cells.type)
    return pd.DataFrame({"id": cells.to_numpy().astype(np.int64 if whole else object)})


def _numbers(part: Part, first: int, cells: Any, name: str, log: bool) -> Floats:
    values = numbers(cells)
    if len(bad := np.flatnonzero(~np.isfinite(values))):
        cell = cells[int(bad[0])].as_py()
        raise SpaceError(
            f"{part.where(first + bad[0])} has {'no value' if pd.isna(cell) else repr(str(cell))} "
            f"in the numeric column {name!r}. Fill in a finite number, leave the row out, or "
            f"`ignore` the column.{_NO_BLANKS * pd.isna(cell)}"
        )
    if log and values.min() <= 0:
        raise SpaceError(
            f"{part.where(first + int(values.argmin()))} has {values.min():g} in column {name!r}, "
            "which a log scale cannot hold. Take the column out of `log`."
        )
    return values


def _require_filled(part: Part, first: int, cells: Any, column: str, hint: str = "") -> None:
    if len(blank := np.flatnonzero(cells.is_null(nan_is_null=True).to_numpy())):
        raise SpaceError(
            f"{part.where(first + blank[0])} has no value in {column}. Fill it in, or leave the "
            f"row out.{hint}"
        )


def _log_scales(data: Dataset, ranges: dict[str, tuple[float, float]]) -> list[str]:
    wide = [name for name, ends in ranges.items() if spans_decades(*ends)]
    rows, logs = np.arange(0, len(data), max(1, len(data) // _ROWS_TO_JUDGE_A_SCALE)), []
    for start in range(0, len(wide), _SCALES_AT_A_TIME):
        names, jobs = wide[start : start + _SCALES_AT_A_TIME], data.shares(rows)
        found = data.workers.map(_numbers_at, (names,), jobs, "Choosing scales")
        samples = zip(names, np.hstack(list(found)), strict=True)
        logs += [name for name, sample in samples if evener_in_logs(sample)]
    return logs


def _numbers_at(names: list[str], part: Part, rows: Ints) -> Floats:
    table = files.take(part, names, rows)
    return np.array([numbers(table[name]) for name in names])


def kinds_of(
    shards: Sequence[Shard], schemas: Sequence[Any], given: Mapping[str, Names]
) -> dict[str, str]:
    """The kind of each feature. `given` maps each of the pool's arguments to the names in it."""
    stated = stated_kinds(dict.fromkeys(n for schema in schemas for n in schema.names), **given)
    held = [_contents(shard, schema, stated) for shard, schema in zip(shards, schemas, strict=True)]
    for shard, contents in zip(shards[1:], held[1:], strict=True):
        _require_alike(shards[0], held[0], shard, contents, stated)
    names = [name for name in held[0] if stated.get(name) != "id"]
    if not names:
        raise SpaceError("The shards have no feature columns. Add some.")
    if len(names) > MOST_COLUMNS:
        raise LimitError(
            f"The shards have {len(names):,} columns, and the limit is {MOST_COLUMNS:,}. "
            "Leave some out with `ignore`."
        )
    return {name: stated.get(name) or _inferred(shards, name, held[0][name]) for name in names}


def _contents(shard: Shard, schema: Any, stated: Mapping[str, str]) -> dict[str, str]:
    """What each column holds, in words. A pandas index is no feature, unless it is named as one."""
    index = (schema.pandas_metadata or {}).get("index_columns", [])
    types, contents = arrow().types, {}
    for field in schema:
        if stated.get(field.name, "ignore" if field.name in index else "") == "ignore":
            continue
        form = field.type.value_type if types.is_dictionary(field.type) else field.type
        if field.name in contents:
            raise SpaceError(f"{shard.path} has two columns named {field.name!r}. Rename one.")
        if types.is_nested(form) or isinstance(form, arrow().BaseExtensionType):
            raise SpaceError(
                f"Column {field.name!r} of {shard.path} holds {form}. Give each part a column of "
                "its own, or leave it out with `ignore`."
            )
        if types.is_null(form):
            raise SpaceError(
                f"Column {field.name!r} of {shard.path} has no values. Fill it in, or leave it "
                "out with `ignore`."
            )
        if types.is_integer(form):
            contents[field.name] = "whole numbers"
        elif types.is_floating(form) or types.is_decimal(form):
            contents[field.name] = "fractions"
        else:
            contents[field.name] = "text" if "string" in str(form) else str(form)
    return contents


def _require_alike(
    first: Shard,
    expected: Mapping[str, str],
    shard: Shard,
    found: Mapping[str, str],
    stated: Mapping[str, str],
) -> None:
    for name in {**expected, **found}:
        if name not in found or name not in expected:
            has, lacks = (first, shard) if name in expected else (shard, first)
            raise SpaceError(
                f"{has.path} has a column {name!r}, but {lacks.path} does not. Give every shard "
                "the same columns, or leave that one out with `ignore`."
            )
        pair = {expected[name], found[name]}
        if len(pair) > 1 and (pair != _NUMBERS or stated.get(name) == "id"):
            raise SpaceError(
                f"Column {name!r} holds {expected[name]} in {first.path}, but {found[name]} in "
                f"{shard.path}. Write it with one type in every shard."
            )


def _inferred(shards: Sequence[Shard], name: str, contents: str) -> str:
    if contents != "text":
        return "numeric" if contents in _NUMBERS else "categorical"
    head: list[Any] = []
    parts = files.cut(shards, molecules=False)
    for _, table in (block for part in parts for block in files.blocks(part, [name])):
        head += table[name].to_pylist()
        if len(head) >= _ROWS_TO_TELL_SMILES:
            break
    return frames.infer_kind(pd.Series(head))


def _hashed(rows: Ints, cells: pd.DataFrame) -> Entries:
    entries = np.empty(len(rows), _ENTRY)
    entries["row"] = rows
    for half, key in _HASH_KEYS.items():
        entries[half] = pd.util.hash_pandas_object(cells, False, hash_key=key, categorize=False)
    return entries


class _Repeats:
    """Which rows repeat an earlier one, found by 128-bit hashes in a bounded amount of memory.

    Equal hashes go to the same file in `folder`, and each file is small enough to sort.
    """

    def __init__(self, folder: Path, name: str, rows: int) -> None:
        self._buckets = [folder / f"{name}-{i}" for i in range(-(-rows // _ROWS_PER_BUCKET))]

    def add(self, entries: Entries) -> None:
        buckets = (entries["low"] % np.uint64(len(self._buckets))).astype(np.uint16)
        ends = np.cumsum(np.bincount(buckets, minlength=len(self._buckets)))
        shares = np.split(entries[np.argsort(buckets, kind="stable")], ends[:-1])
        for path, share in zip(self._buckets, shares, strict=True):
            try:
                with path.open("ab") as file:
                    file.write(share.tobytes())
            except OSError as error:
                raise SheetError(
                    f"Cannot write to {path.parent} ({error.strerror}). Looking for repeats takes "
                    f"{_ENTRY.itemsize} bytes a row there: free some space, or set TMPDIR."
                ) from None

    def found(self) -> Ints:
        """(n, 2): each repeating row, in order, beside the first row that is like it."""
        pairs = [np.empty((0, 2), int)]
        for path in filter(Path.exists, self._buckets):
            entries = np.fromfile(path, _ENTRY)
            low = np.sort(entries["low"])
            shared = pd.DataFrame(entries[np.isin(entries["low"], low[1:][low[1:] == low[:-1]])])
            shared["first"] = shared.groupby(list(_HASH_KEYS))["row"].transform("min")
            pairs.append(shared.loc[shared["row"] != shared["first"], ["row", "first"]].to_numpy())
        every = np.concatenate(pairs)
        return every[np.argsort(every[:, 0])]
