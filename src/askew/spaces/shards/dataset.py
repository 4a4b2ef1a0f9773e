"""The shards as one table, and passes over it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, TypeVar

import numpy as np

from askew.arrays import Ints
from askew.spaces.shards import files
from askew.spaces.shards.files import Part, Shard
from askew.spaces.shards.reader import Reader
from askew.spaces.shards.workers import Workers

T = TypeVar("T")


class Dataset:
    """Features are kept in `cache`. Without one, Dask holds them, or else a temporary folder."""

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
        if names and folder is None and workers.client is None:
            folder = workers.scratch

        def packed(i: int) -> Any:
            return workers.features(work[i][0], names, featurise) if names and not folder else None

        reader = replace(self.reader, folder=folder)
        return workers.map(task, (reader, *shared), work, description, packed)
