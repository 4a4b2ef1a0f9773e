"""Scoring one part of a pool in shards, perhaps in another process."""

import io
import pickle
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, cast

import numpy as np

from askew.arrays import Floats, Ints
from askew.gp.posterior import Posterior
from askew.gp.threads import one_blas_thread
from askew.policies.auto.scores import Score
from askew.policies.auto.shortlist import Shortlist, shortlist
from askew.spaces.molecules import Excerpt, Library
from askew.spaces.shards.features import Packed
from askew.spaces.shards.files import Part
from askew.spaces.shards.reader import Reader

NOTHING = Shortlist(np.empty(0, int), np.empty(0))


@dataclass(frozen=True)
class Query:
    """`model` is a pickled posterior and score, with a gap where each library of molecules was.

    A worker fills the gap with the measured molecules and those of the block that it is scoring.
    """

    model: bytes
    measured: dict[int, Excerpt]
    size: int
    seed: int
    level: tuple[int, int] | None

    @classmethod
    def of(
        cls, posterior: Posterior, score: Score, libraries: dict[int, Library], *rest: Any
    ) -> "Query":
        columns = {id(library): j for j, library in libraries.items()}

        class Packer(pickle.Pickler):
            def persistent_id(self, value: Any) -> int | None:
                return columns.get(id(value))

        Packer(packed := io.BytesIO(), pickle.HIGHEST_PROTOCOL).dump((posterior, score))
        measured = {j: library.excerpt(posterior.points[:, j]) for j, library in libraries.items()}
        return cls(packed.getvalue(), measured, *rest)

    def opened(self, library: Callable[[int], Any]) -> tuple[Posterior, Score]:
        class Opener(pickle.Unpickler):
            def persistent_load(self, column: int) -> Any:
                return library(column)

        return cast(tuple[Posterior, Score], Opener(io.BytesIO(self.model)).load())


class _FromRow:
    """A block's points, looked up by their rows in the whole pool."""

    def __init__(self, points: Floats, first: int) -> None:
        self._points, self._first = points, first

    def __getitem__(self, rows: Ints) -> Floats:
        return self._points[rows - self._first]


def best_in_part(
    reader: Reader,
    query: Query,
    part: Part,
    among: Ints | None,
    without: Ints,
    packed: Packed | None,
) -> Shortlist:
    libraries = {j: Library() for j in query.measured}
    posterior, score = query.opened(libraries.__getitem__)
    best = NOTHING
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
            shifted = cast(Floats, _FromRow(points, first))
            found = shortlist(posterior, score, shifted, rows[free], query.size, query.seed)
            best = Shortlist.joined([best, found]).top(query.size, query.seed)
    return best
