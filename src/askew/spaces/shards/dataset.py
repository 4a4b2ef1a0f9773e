"""The shards as one table, and passes over it. One pass finds any number of ids or designs."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

import numpy as np
import pandas as pd

from askew.arrays import Floats, Ints
from askew.spaces.shards import files
from askew.spaces.shards.files import Part, Shard
from askew.spaces.shards.reader import Packed, Reader
from askew.spaces.shards.workers import Workers

T = TypeVar("T")
_SAME = 1e-14

Codes = Mapping[int, Mapping[str | None, int]]


class Dataset:
    """Features are kept in `cache`. Without one, Dask holds them, or else the user's cache."""

    def __init__(
        self, shards: Sequence[Shard], reader: Reader, cache: str | None, workers: Workers
    ) -> None:
        self.shards, self.reader, self.cache, self.workers = list(shards), reader, cache, workers
        self.parts = files.cut(shards, bool(reader.smiles))
        self._ends = np.array([part.end for part in self.parts])

    def __len__(self) -> int:
        return self.parts[-1].end

    def where(self, row: int) -> str:
        return self.parts[int(np.searchsorted(self._ends, row, "right"))].where(row)

    def shares(self, rows: Ints) -> list[tuple[Part, Ints]]:
        """The sorted `rows`, part by part."""
        parts = (self.parts[i] for i in np.unique(np.searchsorted(self._ends, rows, "right")))
        return [(part, part.share_of(rows)) for part in parts]

    def map(
        self,
        task: Callable[..., T],
        description: str,
        jobs: Sequence[tuple[Any, ...]] | None = None,
        shared: tuple[Any, ...] = (),
        featurise: bool = True,
    ) -> Iterator[T]:
        """task(reader, *shared, *job, packed features) for each job, which starts with its part.

        Without `featurise`, a task is given only features that are there already.
        """
        work = [(part,) for part in self.parts] if jobs is None else jobs
        workers, folder, names = self.workers, self.cache, list(self.reader.smiles.values())
        local = workers.client is None
        if behind := bool(names) and local and folder is None:
            folder = workers.scratch

        def packed(i: int) -> Any:
            return workers.features(work[i][0], names, featurise) if names and not folder else None

        reader = replace(self.reader, folder=folder, behind=behind, local=local)
        return workers.map(task, (reader, *shared), work, description, packed)

    def rows_with_ids(self, keys: Sequence[Any]) -> dict[Any, int]:
        jobs = [(part,) for part in self.parts]
        found = self.workers.map(_with_ids, (self.reader.id, keys), jobs, "Looking up ids")
        return {key: row for rows in found for key, row in rows.items()}

    def cells(self, names: list[str]) -> Floats:
        """These columns of every row's point. They hold no molecules."""
        reader = replace(self.reader, kinds={name: self.reader.kinds[name] for name in names})
        jobs = [(part,) for part in self.parts]
        return np.vstack(list(self.workers.map(_cells, (reader,), jobs, "Reading columns")))

    def rows_at_points(self, points: Floats, codes: Codes) -> dict[int, int]:
        """The first row at each of the points that has one. `codes` spells out their molecules."""
        rows: dict[int, int] = {}
        for found in self.map(_at_points, "Looking up designs", shared=(points, codes)):
            rows = found | rows
        return rows


def _with_ids(name: str, keys: Sequence[Any], part: Part) -> dict[Any, int]:
    rows: dict[Any, int] = {}
    for first, table in files.blocks(part, [name]):
        found = np.flatnonzero(table[name].to_pandas().isin(keys))
        rows |= dict(
            zip(table[name].take(found).to_pylist(), (first + found).tolist(), strict=True)
        )
    return rows


def _cells(reader: Reader, part: Part) -> Floats:
    return np.vstack([block.points for _, block in reader.blocks(part, None)])


def _at_points(
    reader: Reader, wanted: Floats, codes: Codes, part: Part, packed: Packed | None
) -> dict[int, int]:
    found: dict[int, int] = {}
    targets = pd.DataFrame(wanted).assign(point=range(len(wanted)))
    for first, (_, points, molecules) in reader.blocks(part, packed):
        for j, listed in molecules.items():
            points[:, j] = [codes[j].get(canonical, np.nan) for canonical in listed.canonical]
        rows = np.arange(len(points))
        for j, values in enumerate(map(np.unique, wanted.T)):
            # A value within rounding of a wanted one becomes it, so that the join can be exact.
            above = np.searchsorted(values, points[rows, j] - _SAME).clip(max=len(values) - 1)
            close = np.abs(values[above] - points[rows, j]) <= _SAME
            rows = rows[close]
            points[rows, j] = values[above[close]]
        near = pd.DataFrame(points[rows]).assign(row=first + rows)
        firsts = targets.merge(near).groupby("point")["row"].min()
        found = dict(zip(firsts.index.tolist(), firsts.tolist(), strict=True)) | found
    return found
