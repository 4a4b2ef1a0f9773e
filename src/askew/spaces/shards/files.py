"""Finding the shards, cutting them into parts, and reading those a block at a time."""

import glob
import hashlib
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from askew import extras
from askew.arrays import Ints
from askew.errors import AskewError, SettingError, SheetError

Paths = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]

_ENDINGS = (".parquet", ".parq", ".pq")
_BLOCK_ROWS, _BLOCK_CELLS = 1 << 17, 1 << 21
_PART_ROWS = 1 << 19
_PART_MOLECULES = 1 << 14


class Shard(NamedTuple):
    """One file as it was when the pool was made. `groups` has the rows in each row group."""

    path: str
    size: int
    modified: int
    sha256: str
    groups: tuple[int, ...]

    def check(self) -> None:
        """The bytes are compared only if the date has changed, as it does in a copy."""
        with _blaming(self.path):
            now = Path(self.path).stat()
            if now.st_size != self.size or (
                now.st_mtime_ns != self.modified
                and _digest(self.path, now.st_mtime_ns) != self.sha256
            ):
                raise SheetError(
                    f"The shard {self.path} has changed since the pool was made, so its rows may "
                    "have moved. Put the old file back, or start a new study and add the results."
                )


class Part(NamedTuple):
    """One task's rows: `start` to `stop` of a shard. The first is row `first` of the pool."""

    shard: Shard
    start: int
    stop: int
    first: int

    @property
    def end(self) -> int:
        return self.first + self.stop - self.start

    def share_of(self, rows: Ints) -> Ints:
        """Those of the sorted `rows` that lie in this part."""
        return rows[slice(*np.searchsorted(rows, (self.first, self.end)))]

    def where(self, row: int) -> str:
        return f"Row {row - self.first + self.start:,} of {self.shard.path}"


def arrow(module: str = "") -> Any:
    return extras.require(f"pyarrow.{module}".rstrip("."), "parquet", "A pool in Parquet shards")


def find(paths: Paths) -> list[str]:
    """A list keeps its order. A pattern or a folder gives part-2 before part-10."""
    given: list[Any] = [paths] if isinstance(paths, str | os.PathLike) else _as_list(paths)
    found = [path for each in given for path in _matches(os.fspath(each))]
    seen: set[Path] = set()
    for path in found:
        if (real := Path(path).resolve()) in seen:
            raise SettingError(f"The shard {path} is listed twice. List each file once.")
        seen.add(real)
    return found


def _as_list(paths: Any) -> list[Any]:
    listed = list(paths) if isinstance(paths, Iterable) and not hasattr(paths, "columns") else []
    if not listed or not all(isinstance(path, str | os.PathLike) for path in listed):
        raise SettingError(
            "Give the shards as a pattern such as 'library/*.parquet', a folder, or a list of "
            "files. For a table in memory, use askew.Pool."
        )
    return listed


def _matches(pattern: str) -> list[str]:
    if "://" in pattern:
        raise SettingError(
            "Shards are read from files, not from URLs. Copy or mount them at a path that is the "
            "same on every worker."
        )
    path = Path(pattern).expanduser().absolute()
    if path.is_dir():
        # Writers keep their own notes and unfinished files under names such as _temporary.
        names = [
            str(file)
            for file in path.rglob("*")
            if file.suffix.lower() in _ENDINGS
            and not any(name[0] in "._" for name in file.relative_to(path).parts)
        ]
    elif path.exists():
        return [str(path)]
    else:
        matches = glob.glob(str(Path(pattern).expanduser()), recursive=True)  # noqa: PTH207
        names = [str(Path(name).absolute()) for name in matches if Path(name).name[:1] != "_"]
    if not (names := [name for name in names if not Path(name).is_dir()]):
        raise SheetError(f"There is no Parquet file at {path}. Check the path.")
    return sorted(names, key=lambda name: (re.sub(r"\d+", lambda n: n[0].zfill(30), name), name))


def inspect(path: str) -> tuple[Shard, Any]:
    """The shard and its Arrow schema."""
    with _blaming(path):
        if not (found := Path(path).stat()).st_size:
            raise SheetError(f"The shard {path} is empty. Write it again, or leave it out.")
        with arrow("parquet").ParquetFile(path) as file:
            footer, schema = file.metadata, file.schema_arrow
        groups = tuple(footer.row_group(i).num_rows for i in range(footer.num_row_groups))
        return Shard(path, found.st_size, found.st_mtime_ns, _sha256(path), groups), schema


def cut(shards: Sequence[Shard], molecules: bool) -> list[Part]:
    """A row group can be read only from its start, so only slow rows are worth splitting one."""
    parts, first = [], 0
    for shard in shards:
        rows, edges = sum(shard.groups), [0]
        if molecules:
            edges = np.linspace(0, rows, -(-rows // _PART_MOLECULES) + 1).astype(int).tolist()
        else:
            for edge in np.cumsum(shard.groups).tolist():
                if edge - edges[-1] >= _PART_ROWS or edges[-1] < edge == rows:
                    edges.append(edge)
        parts += [Part(shard, a, b, first + a) for a, b in pairwise(edges)]
        first += rows
    return parts


def blocks(part: Part, names: Sequence[str], rows: Ints | None = None) -> Iterator[tuple[int, Any]]:
    """Each block's first row in the pool, and its table. Blocks with none of `rows` are skipped."""
    part.shard.check()
    size, offset = min(_BLOCK_ROWS, _BLOCK_CELLS // len(names)), part.first - part.start
    edges = (offset + np.cumsum((0, *part.shard.groups))).tolist()

    def wanted(low: int, high: int) -> bool:
        low, high = max(low, part.first), min(high, part.end)
        return low < high and (rows is None or bool(np.ptp(np.searchsorted(rows, (low, high)))))

    options = {"buffer_size": 1 << 16, "pre_buffer": False, "page_checksum_verification": True}
    with (
        _blaming(part.shard.path),
        arrow("parquet").ParquetFile(part.shard.path, **options) as file,
    ):
        for run in _runs([g for g in range(len(edges) - 1) if wanted(edges[g], edges[g + 1])]):
            low = edges[run[0]]
            for batch in file.iter_batches(size, run, list(names), use_threads=False):
                if wanted(low, high := low + len(batch)):
                    first = max(low, part.first)
                    yield first, _plain(batch.slice(first - low, min(high, part.end) - first))
                if not wanted(low := high, edges[run[-1] + 1]):
                    break


def take(part: Part, names: Sequence[str], rows: Ints | None = None) -> Any:
    """The table of these sorted rows, or of the whole part."""
    return arrow().concat_tables(
        table
        if rows is None
        else table.take(rows[(rows >= first) & (rows < first + len(table))] - first)
        for first, table in blocks(part, names, rows)
    )


def _runs(groups: list[int]) -> list[list[int]]:
    """Neighbouring row groups are read together, so that small ones still fill a block."""
    runs = np.split(groups, np.flatnonzero(np.diff(groups) > 1) + 1)
    return [run.tolist() for run in runs if len(run)]


def _plain(batch: Any) -> Any:
    """Without the encodings that differ from one writer to the next."""
    pa, columns = arrow(), []
    for column in batch.columns:
        column = column.dictionary_decode() if pa.types.is_dictionary(column.type) else column
        columns.append(column.cast(pa.string()) if pa.types.is_string_view(column.type) else column)
    return pa.table(columns, batch.schema.names)


def _sha256(path: str) -> str:
    with Path(path).open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@lru_cache(maxsize=1 << 16)
def _digest(path: str, modified: int) -> str:
    return _sha256(path)


@contextmanager
def _blaming(path: str) -> Iterator[None]:
    try:
        yield
    except (AskewError, MemoryError):
        raise
    except FileNotFoundError:
        raise SheetError(
            f"The shard {path} is missing. Put it back: every worker must find it at that path."
        ) from None
    except PermissionError:
        raise SheetError(f"The shard {path} may not be read. Check its permissions.") from None
    except (OSError, arrow().ArrowException) as error:
        raise SheetError(
            f"The shard {path} is cut off, damaged or not Parquet ({str(error).strip()}). "
            "Copy or write it again."
        ) from None
