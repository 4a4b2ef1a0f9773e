"""A list of candidates that is too long to load, and the plain data that a store keeps of it."""

import re
import warnings
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from askew.arrays import Floats, Ints, plain
from askew.errors import AskewWarning, LimitError, SpaceError
from askew.spaces.columns import Categorical, Column, Numeric
from askew.spaces.molecules import Library, Molecular
from askew.spaces.pool import MOST_CELLS
from askew.spaces.shards import files
from askew.spaces.shards.files import Shard
from askew.spaces.shards.reader import Reader
from askew.spaces.shards.survey import Survey, kinds_of, survey
from askew.spaces.shards.workers import Dataset, Workers
from askew.spaces.space import Design, Names, RowSpace, Where, as_names

MOST_ROWS = 10_000_000_000
_MOST_CELLS_SAMPLED, _MOST_MOLECULES_SAMPLED = 10_000_000, 20_000


class ShardedPool(RowSpace):
    """Candidates in Parquet files, which are read a block at a time and never loaded whole.

    `paths` is a pattern, a folder or a list of files. Rows are numbered through the files in
    order. The columns are read as in a `Pool`, less those in `ignore`.

    `client` is a Dask client or a scheduler's address. With none, the work is done in this
    process. `cache` is a folder, seen by every worker, that keeps molecules' features between runs.

    A list keeps its own order, and other files go by name, with part-2 before part-10. Making the
    pool reads every row, to find ranges and levels and to check the cells: a null, an infinity or a
    repeated id is refused, as are over 2,048 columns, or 100,000 labels in one. Only the columns
    inside the files count, not folders such as solvent=DMF. Mount an object store as a folder.

    Without `cache`, molecules' features last as long as the pool, in the workers or in a temporary
    folder. Cached files are named by the shard's contents and RDKit's version, so pools can share a
    folder, and a damaged file is computed again.

    A task takes whole row groups, about 500,000 rows or 16,384 molecules. A call waits while a
    cluster has no workers. Finding repeats takes 24 bytes a row of the caller's temporary folder,
    for ids and again for molecules. The positions of skipped molecules are stored with a study, so
    clean a library that has 10⁷ repeats first.

    In a study, `predict` needs given points, and `add` by id or params takes a pass, unless you
    `prefetch` them. A store keeps the cache's path and not the client, so set `study.space.client`
    after `Study.open`. If the shards move, make the pool from the new place, and pass the same
    `storage` to `Study`.
    """

    def __init__(
        self,
        paths: files.Paths,
        id: str | None = None,
        numeric: Names = None,
        categorical: Names = None,
        smiles: Names = None,
        log: Names = None,
        *,
        ignore: Names = None,
        client: Any = None,
        cache: str | PathLike[str] | None = None,
    ) -> None:
        workers, jobs = Workers(client), [(path,) for path in files.find(paths)]
        shards, schemas = _with_rows(list(workers.map(files.inspect, (), jobs, "Opening shards")))
        given = {"id": id, "numeric": numeric, "categorical": categorical, "smiles": smiles}
        kinds = kinds_of(shards, schemas, given | {"log": log, "ignore": ignore})
        folder = None if cache is None else str(Path(cache).expanduser().absolute())
        data = Dataset(shards, Reader(id, kinds), folder, workers)
        self._start(data, survey(data, None if log is None else as_names(log)))
        self._report_skipped(self._survey.unreadable, self._survey.repeats[:, 0], data.where)
        self._warn_of_folder_keys()

    def _start(self, data: Dataset, found: Survey) -> None:
        self._data, self._survey = data, found
        data.reader = replace(data.reader, columns=found.columns)
        self.id, self.kinds = data.reader.id, dict(data.reader.kinds)
        self._libraries = {j: Library() for j in data.reader.smiles}
        self.columns = tuple(
            found.columns.get(name) or Molecular(name, (), library=self._libraries[j])
            for j, name in enumerate(self.kinds)
        )
        self._skipped: Ints = np.union1d(found.unreadable, found.repeats[:, 0])
        self._designs: dict[int, Design] = {}
        self._rows_by_key: dict[Any, int | None] = {}
        self._rows_by_point: dict[bytes, int | None] = {}

    def __len__(self) -> int:
        return len(self._data)

    def __repr__(self) -> str:
        size = f"{len(self):,} rows in {len(self._data.shards):,} file(s)"
        return f"<ShardedPool of {size}; {self._kinds_in_words()}>"

    @property
    def client(self) -> Any:
        """Where the work is done. It may be set at any time, and changes no result."""
        return self._data.workers.client

    @client.setter
    def client(self, client: Any) -> None:
        self._data.workers = Workers(client)

    @cached_property
    def _has_whole_ids(self) -> bool:
        ids = files.take(self._data.parts[0], [str(self.id)], np.zeros(1, int))
        return bool(files.arrow().types.is_integer(ids[0].type))

    def prefetch(self, designs: Iterable[Where]) -> None:
        """Find many rows or dicts of params in one pass, so that adding their results is quick."""
        if not isinstance(designs, Iterable) or isinstance(designs, str | Mapping):
            raise SpaceError(f"Give a list of row positions or dicts of params, not {designs!r}.")
        self.designs_of(designs)

    def designs_of(self, designs: Iterable[Where]) -> list[Design]:
        wheres = list(designs)
        if (id := self.id) is not None:
            self._find_ids([w[id] for w in wheres if isinstance(w, Mapping) and id in w])
        self._load([self._named_row(where) for where in wheres])
        points = [design.point for design in map(self._as_given, wheres) if design.row is None]
        self._find_points(points)
        self._load([self._row_at(point) for point in points])
        return [self.design(where) for where in wheres]

    def cells(self, positions: list[int]) -> Floats:
        """The shards are read once for them."""
        if molecules := [self.names[j] for j in positions if j in self._libraries]:
            raise SpaceError(
                f"{molecules[0]!r} is a column of molecules in shards, which cannot be fixed or "
                "shared. List it as categorical, or give the rows as `available`."
            )
        if len(self) * len(positions) > MOST_CELLS:
            raise LimitError(
                f"To fix or share a column, askew holds it in memory, up to {MOST_CELLS:,} cells "
                f"in all, and the shards have {len(self):,} rows. Open only those that you need."
            )
        data, names = self._data, [self.names[j] for j in positions]
        reader = replace(data.reader, kinds={name: self.kinds[name] for name in names})
        jobs = [(part,) for part in data.parts]
        return np.vstack(
            list(data.workers.map(Reader.points_in, (reader,), jobs, "Reading columns"))
        )

    def on_offer(self, rows: Ints) -> Ints:
        return np.setdiff1d(rows, self._skipped)

    def sample(self, count: int, rng: np.random.Generator, among: Ints | None = None) -> Floats:
        most = (
            _MOST_MOLECULES_SAMPLED if self._libraries else _MOST_CELLS_SAMPLED // len(self.kinds)
        )
        if among is None:
            return self._take(self._draw(min(count, most), rng, self._skipped))[0]
        rows = self.on_offer(among)
        return self._take(rng.choice(rows, min(count, most, len(rows)), replace=False))[0]

    def _draw(self, count: int, rng: np.random.Generator, without: Ints) -> Ints:
        """Rows outside the sorted `without`: the same as if they were drawn from a list."""
        left = len(self) - len(without)
        ranks = rng.choice(left, min(count, left), replace=False)
        return ranks + np.searchsorted(without - np.arange(len(without)), ranks, "right")

    def _take(self, rows: Ints) -> tuple[Floats, Callable[[int], Design]]:
        """The points of distinct rows, and the design at any of those rows."""
        order, points = np.argsort(rows), np.empty((len(rows), len(self.columns)))
        jobs, tables, ends = self._data.shares(rows[order]), [], [0]
        for table, found, molecules in self._data.map(
            Reader.take, "Fetching rows", jobs, featurise=False
        ):
            for j, features in molecules.items():
                found[:, j] = self._libraries[j].admit(features)
            points[order[ends[-1] : ends[-1] + len(found)]] = found
            tables.append(table)
            ends.append(ends[-1] + len(found))
        ranked = rows[order]

        def design(row: int) -> Design:
            rank = int(np.searchsorted(ranked, row))
            table = int(np.searchsorted(ends, rank, "right")) - 1
            (cells,) = tables[table].slice(rank - ends[table], 1).to_pylist()
            return self._remember(row, cells, points[order[rank]].copy())

        return points, design

    def _remember(self, row: int, cells: dict[str, Any], point: Floats) -> Design:
        if np.isnan(point).any() or self._is_unreadable(row):
            raise SpaceError(f"{self._data.where(row)} has an unreadable structure. Use another.")
        repeats, key = self._survey.repeats, None if self.id is None else cells[self.id]
        place = int(np.searchsorted(repeats[:, 0], row))
        identity = int(repeats[place, 1]) if row in repeats[place : place + 1, 0] else row
        if key is not None:
            self._rows_by_key[key] = row
        if self._libraries:
            self._rows_by_point[point.tobytes()] = identity
        params = {name: cells[name] for name in self.kinds}
        return self._designs.setdefault(row, Design(identity, params, point, row, key))

    def _is_unreadable(self, row: int) -> bool:
        """A remark such as 'NO DATA' has features, and only the survey knows it for what it is."""
        place = int(np.searchsorted(self._survey.unreadable, row))
        return row in self._survey.unreadable[place : place + 1]

    def recall_stray(self, params: Mapping[str, Any]) -> None:
        self._rows_by_point |= {self.encode(params).tobytes(): None}

    def _listed(self, row: int) -> Design:
        self._load([row])
        return self._designs[row]

    def _row_with_id(self, key: Hashable) -> int | None:
        self._find_ids([key])
        return self._rows_by_key.get(key)

    def _row_at(self, point: Floats) -> int | None:
        self._find_points([point])
        return self._rows_by_point[point.tobytes()]

    def _load(self, rows: Iterable[int | None]) -> None:
        if new := [row for row in set(rows) if row is not None and row not in self._designs]:
            _, design = self._take(np.array(new))
            for row in new:
                design(row)

    def _find_ids(self, keys: Sequence[Any]) -> None:
        new = [plain(k) for k in keys if isinstance(k, Hashable) and k not in self._rows_by_key]
        if not new or self.id is None:
            return
        rows: dict[Any, int | None] = dict.fromkeys(new)
        shared, jobs = (Reader(self.id, {}), new), [(part,) for part in self._data.parts]
        for found in self._data.workers.map(Reader.rows_with_ids, shared, jobs, "Looking up ids"):
            rows |= found
        self._rows_by_key |= rows

    def _find_points(self, points: Sequence[Floats]) -> None:
        if not (new := {p.tobytes(): p for p in points if p.tobytes() not in self._rows_by_point}):
            return
        wanted = np.array(list(new.values()))
        codes = {j: library.by_identity(wanted[:, j]) for j, library in self._libraries.items()}
        rows: dict[int, int] = {}
        for found in self._data.map(Reader.rows_at, "Looking up designs", shared=(wanted, codes)):
            rows = found | rows
        rows = {i: row for i, row in rows.items() if not self._is_unreadable(row)}
        self._rows_by_point |= {point: rows.get(i) for i, point in enumerate(new)}

    def _warn_of_folder_keys(self) -> None:
        folders = {folder for shard in self._data.shards for folder in Path(shard.path).parts[:-1]}
        keys = [match[1] for folder in folders if (match := re.fullmatch(r"(\w+)=.+", folder))]
        for name in sorted({key for key in keys if keys.count(key) > 1} - {*self.kinds}):
            message = f"{name!r} is only in the names of folders, and is not used as a feature."
            warnings.warn(message, AskewWarning, stacklevel=3)


def _with_rows(found: list[tuple[files.Shard, Any]]) -> tuple[list[files.Shard], list[Any]]:
    """Dask and Spark write a sound file with no rows wherever a filter leaves none."""
    sizes = [sum(shard.groups) for shard, _ in found]
    if not any(sizes):
        raise SpaceError(f"The shards have no rows ({found[0][0].path} is the first). Add some.")
    if sum(sizes) > MOST_ROWS:
        raise LimitError(
            f"The shards have {sum(sizes):,} rows, and the limit is {MOST_ROWS:,}. Use fewer."
        )
    if empty := sizes.count(0):
        message = f"Skipping {empty:,} shard(s) with no rows: {found[sizes.index(0)][0].path}."
        warnings.warn(message, AskewWarning, stacklevel=3)
    kept = [pair for pair, size in zip(found, sizes, strict=True) if size]
    return [shard for shard, _ in kept], [form for _, form in kept]


def to_record(pool: ShardedPool, encode: Callable[[Any, str], Any]) -> dict[str, Any]:
    """`encode` writes a column's label as JSON."""
    columns: list[dict[str, Any]] = [] if pool.id is None else [{"name": pool.id, "kind": "id"}]
    for name, kind in pool.kinds.items():
        columns.append({"name": name, "kind": kind})
        if isinstance(column := pool._survey.columns.get(name), Numeric):
            columns[-1] |= {"low": column.low, "high": column.high, "log": column.log}
        elif column is not None:
            columns[-1] |= {"levels": [encode(level, name) for level in column.levels]}
    return {
        "rows": len(pool),
        "shards": [shard._asdict() | {"groups": list(shard.groups)} for shard in pool._data.shards],
        "columns": columns,
        "unreadable": pool._survey.unreadable.tolist(),
        "repeats": pool._survey.repeats.tolist(),
        "cache": pool._data.cache,
    }


def from_record(record: Mapping[str, Any], decode: Callable[[Any], Any]) -> ShardedPool:
    """It checks that the shards are as they were, and reads none of their rows."""
    shards = [Shard(**found | {"groups": tuple(found["groups"])}) for found in record["shards"]]
    for shard in shards:
        shard.check()
    kinds = {column["name"]: column["kind"] for column in record["columns"]}
    id = next((name for name, kind in kinds.items() if kind == "id"), None)
    kinds.pop(id, None)
    columns: dict[str, Column] = {}
    for column in record["columns"]:
        if kinds.get(name := column["name"]) == "numeric":
            columns[name] = Numeric(name, column["low"], column["high"], column["log"])
        elif "levels" in column:
            columns[name] = Categorical(name, tuple(map(decode, column["levels"])))
    repeats = np.array(record["repeats"], int).reshape(-1, 2)
    pool = ShardedPool.__new__(ShardedPool)
    pool._start(
        Dataset(shards, Reader(id, kinds), record["cache"], Workers(None)),
        Survey(columns, np.array(record["unreadable"], int), repeats),
    )
    return pool


def same_rows(first: Mapping[str, Any], second: Mapping[str, Any]) -> bool:
    """Whether two records are of one pool, wherever its files and features are kept."""
    ours, theirs = (
        ([shard["sha256"] for shard in record.get("shards", [])], record.get("columns"))
        for record in (first, second)
    )
    return ours == theirs
