"""The candidates of a pool in shards: each part gives its best rows, and those are merged.

A row's score depends on no other row, and ties fall by its position in the whole pool. So the
picks are those of a pool in memory, whichever process scores which part.
"""

import io
import pickle
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, cast

import numpy as np

from askew.arrays import Bools, Floats, Ints
from askew.gp.posterior import Posterior
from askew.gp.threads import one_blas_thread
from askew.policies.auto import candidates
from askew.policies.auto.candidates import Candidates, Sample
from askew.policies.auto.evidence import Evidence
from askew.policies.auto.model import Model
from askew.policies.auto.scores import Score
from askew.policies.auto.shortlist import Shortlist, shortlist
from askew.policies.auto.sources import Listed, Source
from askew.policies.planner import Setup
from askew.spaces.molecules import Excerpt, Library
from askew.spaces.shards import ShardedPool
from askew.spaces.shards.features import Packed
from askew.spaces.shards.files import Part
from askew.spaces.shards.reader import Reader
from askew.spaces.space import Design

_NOTHING = Shortlist(np.empty(0, int), np.empty(0))


class ShardCandidates(Candidates):
    """`PoolCandidates`, with lists of the few rows left out in place of masks over all rows."""

    listed = True

    def __init__(
        self,
        setup: Setup,
        evidence: Evidence,
        busy: list[Design],
        available: Ints | None,
        ranked: dict[Model, Shortlist],
    ) -> None:
        super().__init__(setup, evidence, busy)
        assert isinstance(setup.space, ShardedPool)
        self.pool, self._available, self._ranked = setup.space, available, ranked
        pending = [design.identity for design in busy if isinstance(design.identity, int)]
        self._measured, self._skipped = evidence.rows, self.pool._skipped
        taken = np.r_[self._measured[self._measured >= 0], np.array(pending, int)]
        self._taken = np.union1d(self._skipped, taken)

    @property
    def size(self) -> float:
        return len(self.pool)

    def untried(self, model: Model, score: Score, count: int) -> Source:
        posterior, listed = model.given(self._busy_points()), None
        if self.setup.aim == "total" and count == 1 and not self.busy:
            listed = self._remembered(model, score)
        if listed is None:
            size = candidates._SHORTLIST + candidates._SHORTLIST_PER_PICK * count
            listed = self._best(
                posterior, score, 1 if count == 1 else size, self._available, self._taken
            )
        if len(listed.rows) == 1:
            # A long run offers the same row round after round, and the pool remembers a design.
            only = self.pool.design(int(listed.rows[0]))
            return Listed(model, posterior, score, listed, lambda _: only, lambda: only.point[None])
        points, design = self.pool._take(listed.rows)
        return Listed(model, posterior, score, listed, design, lambda: points)

    def _remembered(self, model: Model, score: Score) -> Shortlist | None:
        """None if no remembered row is free, but others might be."""
        size = candidates._SHORTLIST
        if model not in self._ranked:
            self._ranked.clear()
            self._ranked[model] = self._best(model.posterior, score, size, None, self._skipped)
        rows, scores = self._ranked[model]
        first = np.flatnonzero(self._among_available(rows) & ~np.isin(rows, self._taken))[:1]
        return Shortlist(rows[first], scores[first]) if len(first) or len(rows) < size else None

    def with_level(self, model: Model, score: Score, column: int, code: int) -> Design | None:
        found = self._best(model.posterior, score, 1, self._available, self._taken, (column, code))
        return self.pool.design(int(found.rows[0])) if len(found.rows) else None

    def sample(self, count: int, rng: np.random.Generator) -> Sample:
        for without in (self._taken, self._skipped):
            if self._available is None:
                rows = self.pool._draw(count, rng, without)
            else:
                rows = np.setdiff1d(self._available, without)
                rows = rng.choice(rows, min(count, len(rows)), replace=False)
            if len(rows):
                break
        points, design = self.pool._take(rows)
        return points, lambda i: design(int(rows[i]))

    def repeatable(self) -> Bools:
        return (self._measured >= 0) & self._among_available(self._measured)

    def _among_available(self, rows: Ints) -> Bools:
        available = self._available
        return np.ones(len(rows), bool) if available is None else np.isin(rows, available)

    def _best(
        self,
        posterior: Posterior,
        score: Score,
        size: int,
        among: Ints | None,
        without: Ints,
        level: tuple[int, int] | None = None,
    ) -> Shortlist:
        data, seed = self.pool._data, self.setup.seed
        shares = [(part, None) for part in data.parts] if among is None else data.shares(among)
        jobs = [(part, rows, part.share_of(without)) for part, rows in shares]
        query = _Query.of(posterior, score, self.pool._libraries, size, seed, level)
        best = _NOTHING
        for found in data.map(_best_in_part, "Scoring candidates", jobs, (query,)):
            best = Shortlist.joined([best, found]).top(size, seed)
        return best


@dataclass(frozen=True)
class _Query:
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
    ) -> "_Query":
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


def _best_in_part(
    reader: Reader,
    query: _Query,
    part: Part,
    among: Ints | None,
    without: Ints,
    packed: Packed | None,
) -> Shortlist:
    libraries = {j: Library() for j in query.measured}
    posterior, score = query.opened(libraries.__getitem__)
    best = _NOTHING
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
