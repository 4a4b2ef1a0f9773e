"""The search of a pool in shards: each part gives its best rows, perhaps in another process.

A row's score depends on no other row, and ties fall by its position in the whole pool. So the
picks are those of a pool in memory, whichever process scores which part.
"""

import io
import pickle
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, cast

import numpy as np

from askew.acquisition.pool_search import PoolSearch, Shortlist
from askew.acquisition.utility import Acquisition
from askew.arrays import Ints
from askew.gp.threads import one_blas_thread
from askew.spaces.molecules import Excerpt, Library
from askew.spaces.shards import ShardedPool
from askew.spaces.shards.files import Part
from askew.spaces.shards.reader import Packed, Reader
from askew.spaces.space import Level

NOTHING = Shortlist(np.empty(0, int), np.empty(0))


@dataclass(frozen=True)
class Query:
    """`acquisition` is pickled, with a gap where each library of molecules was.

    A worker fills the gap with the measured molecules and those of the block that it is scoring.
    """

    acquisition: bytes
    measured: dict[int, Excerpt]
    size: int
    seed: int
    level: Level | None

    @classmethod
    def of(cls, acquisition: Acquisition, libraries: dict[int, Library], *rest: Any) -> "Query":
        columns = {id(library): j for j, library in libraries.items()}

        class Packer(pickle.Pickler):
            def persistent_id(self, value: Any) -> int | None:
                return columns.get(id(value))

        Packer(packed := io.BytesIO(), pickle.HIGHEST_PROTOCOL).dump(acquisition.for_workers())
        points = acquisition.known_points
        measured = {j: library.excerpt(points[:, j]) for j, library in libraries.items()}
        return cls(packed.getvalue(), measured, *rest)

    def opened(self, library: Callable[[int], Any]) -> Acquisition:
        class Opener(pickle.Unpickler):
            def persistent_load(self, column: int) -> Any:
                return library(column)

        return cast(Acquisition, Opener(io.BytesIO(self.acquisition)).load())


def best_in_part(
    reader: Reader,
    query: Query,
    part: Part,
    among: Ints | None,
    without: Ints,
    packed: Packed | None,
) -> Shortlist:
    libraries = {j: Library() for j in query.measured}
    search = PoolSearch(query.opened(libraries.__getitem__), query.size, query.seed)
    with one_blas_thread():
        for first, (_, points, molecules) in reader.blocks(part, packed, among):
            for j, features in molecules.items():
                points[:, j] = libraries[j].stock(query.measured[j], features)
            rows = np.arange(first, first + len(points))
            free = ~np.isin(rows, without)
            if among is not None:
                free &= np.isin(rows, among)
            if query.level is not None:
                free &= points[:, query.level[0]] == query.level[1]
            search.add(points, rows[free], first)
    return search.best


def best_in_shards(pool: ShardedPool, query: Query, among: Ints | None, without: Ints) -> Shortlist:
    data, best = pool._data, NOTHING
    shares = [(part, None) for part in data.parts] if among is None else data.shares(among)
    jobs = [(part, rows, part.share_of(without)) for part, rows in shares]
    for found in data.map(best_in_part, "Scoring candidates", jobs, (query,)):
        best = Shortlist.joined([best, found]).top(query.size, query.seed)
    return best
