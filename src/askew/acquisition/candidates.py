"""The designs that may be suggested now, in a pool, in shards or in a box."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator
from functools import cached_property
from itertools import compress, islice
from typing import TypeVar

import numpy as np

from askew.acquisition.aims import Aims
from askew.acquisition.batch import Bid, FromBox, FromMeasured, FromShortlist, Source
from askew.acquisition.pool_search import Shortlist, shortlist
from askew.acquisition.shard_search import Query, best_in_shards
from askew.acquisition.untested import Untested, applies_to
from askew.acquisition.utility import Acquisition
from askew.arrays import Bools, Floats, Ints
from askew.progress import track
from askew.spaces.box import Box
from askew.spaces.pool import Pool
from askew.spaces.shards import ShardedPool
from askew.spaces.space import Design, Level
from askew.surrogate.observations import Results
from askew.surrogate.setup import Setup

SHORTLIST, JOINT = 2_000, 220
_SHORTLIST_PER_PICK = 4
# The gain that a test of a label is taken to promise, where the results have a spread of 1.
_WORTH_OF_A_TEST = 0.03
_MOST_LOOKED_AT = 20_000
_FEWEST_WATCHED_IN_BOX, _FEWEST_WATCHED = 24, 200

T = TypeVar("T")
# The design at any of some rows, and all their points.
Rows = tuple[Callable[[int], Design], Callable[[], Floats]]
Sample = tuple[Floats, Callable[[int], Design]]


class Candidates(ABC):
    """One request's view of a space. `available` limits it to these rows of a pool."""

    size: float
    # The part of a box that is on offer. None for rows.
    box: Box | None = None

    def __init__(
        self, setup: Setup, results: Results, pending: list[Design], available: Ints | None
    ) -> None:
        self.setup, self.results, self.pending, self.available = setup, results, pending, available

    @abstractmethod
    def untried(self, acquisition: Acquisition, count: int) -> Source:
        """Designs that are neither measured nor pending, from which to take up to `count`."""

    @abstractmethod
    def with_level(self, acquisition: Acquisition, level: Level) -> Design | None:
        """The best untried design that has this level."""

    @abstractmethod
    def sample(self, count: int, rng: np.random.Generator) -> Sample:
        """About `count` designs at random: their points, and each by position.

        They are untried, unless repeats make up the number.
        """

    @abstractmethod
    def repeatable(self) -> Bools:
        """Which of the measured designs are still on offer."""

    def waiting(self) -> Floats:
        """How many runs of each measured design are pending."""
        slots = self.results.slots_of(self.pending)
        return np.bincount(slots[slots >= 0], minlength=len(self.results.designs)).astype(float)

    def repeats(self, acquisition: Acquisition, aims: Aims) -> Source:
        return FromMeasured(acquisition, aims, self.repeatable(), self.waiting())

    def is_unmeasured(self, design: Design) -> bool:
        return design.identity not in self.results.slots

    def is_fresh(self, design: Design) -> bool:
        return self.is_unmeasured(design) and design.identity not in self._pending

    @cached_property
    def _pending(self) -> set[Hashable]:
        return {design.identity for design in self.pending}

    def pending_points(self) -> Floats:
        points = [design.point for design in self.pending]
        return np.reshape(points, (-1, len(self.setup.space.columns)))


class FromUntested:
    """Tests of labels that the model may have written off, once little else is worth a run."""

    def __init__(self, aims: Aims, acquisition: Acquisition, candidates: Candidates) -> None:
        self._aims, self._acquisition, self._candidates = aims, acquisition, candidates
        self.reasons: dict[Hashable, str] = {}

    def offer(self) -> Bid | None:
        """It bids before it looks, since it is seldom taken up."""
        return Bid(math.log(_WORTH_OF_A_TEST), 0)

    def take(self, offer: Bid) -> Design | None:
        if self._found is None:
            return None
        untested, points, design_at = self._found
        while gap := untested.widest(points):
            reason = untested.words(points[gap.position], gap.column)
            untested.run(points[gap.position])
            if self._candidates.is_fresh(design := design_at(gap.position)):
                self.reasons[design.identity] = reason
                return design
        return None

    @cached_property
    def _found(self) -> tuple[Untested, Floats, Callable[[int], Design]] | None:
        aims, candidates, box = self._aims, self._candidates, self._candidates.box
        model = next((aims.models[name] for name in aims.goals if name in aims.models), None)
        if model is None or not applies_to(model.surrogate.kinds) or not aims.feasible.any():
            return None
        runs = np.vstack([aims.tried.points, candidates.pending_points()])
        untested = Untested(model, aims.setup.space, self._acquisition.good()[0], runs)
        if box is None:
            points, design_at = candidates.sample(_MOST_LOOKED_AT, aims.setup.rng(len(runs), 6))
        else:
            points, design_at = (lines := untested.lines(box)), lambda i: box.design_at(lines[i])
        kept = np.flatnonzero(aims.may_meet(points))
        return untested, points[kept], lambda i: design_at(int(kept[i]))


def first_picks(picks: Iterator[T], count: int, setup: Setup) -> Iterator[T]:
    """With a progress bar, where finding them takes seconds."""
    fewest = _FEWEST_WATCHED if setup.space.has_rows else _FEWEST_WATCHED_IN_BOX
    return track(islice(picks, count), "Choosing", count, count >= fewest)


def candidates_for(
    setup: Setup,
    results: Results,
    pending: list[Design],
    available: Ints | None = None,
    box: Box | None = None,
) -> Candidates:
    if isinstance(setup.space, Box):
        return BoxCandidates(setup, results, pending, box or setup.space)
    kind = PoolCandidates if isinstance(setup.space, Pool) else ShardCandidates
    return kind(setup, results, pending, available)


class RowCandidates(Candidates):
    """A pool's rows, in memory or in shards. A row is free if it is on offer and untried."""

    pool: Pool | ShardedPool

    def untried(self, acquisition: Acquisition, count: int) -> Source:
        pending = self.pending_points()
        size = (JOINT if acquisition.gain else SHORTLIST) + _SHORTLIST_PER_PICK * count
        if count == 1 and not (acquisition.bonus or (len(pending) and acquisition.gain)):
            size = 1
        if not len(pending):
            return self.among(acquisition, self.best_free(acquisition, size))
        return self.among(acquisition, self.best_free(acquisition.given(pending), size), pending)

    def among(
        self, acquisition: Acquisition, listed: Shortlist, pending: Floats | None = None
    ) -> Source:
        design, points = self._rows(listed.rows)
        pending = self.pending_points()[:0] if pending is None else pending
        rng = self.setup.rng(len(self.results), len(self.pending), 5)
        return FromShortlist(acquisition, listed, design, points, pending, rng)

    def with_level(self, acquisition: Acquisition, level: Level) -> Design | None:
        found = self.best_free(acquisition, 1, level)
        return self.pool.design(int(found.rows[0])) if len(found.rows) else None

    def repeatable(self) -> Bools:
        rows = self.results.rows
        return (rows >= 0) & self._is_offered(rows)

    def _tried(self) -> Ints:
        pending = [design.identity for design in self.pending if isinstance(design.identity, int)]
        rows = self.results.rows
        return np.concatenate([rows[rows >= 0], np.array(pending, int)])

    @abstractmethod
    def _rows(self, rows: Ints) -> Rows: ...

    @abstractmethod
    def is_free(self, rows: Ints) -> Bools: ...

    @abstractmethod
    def best_free(
        self, acquisition: Acquisition, size: int, level: Level | None = None
    ) -> Shortlist: ...

    @abstractmethod
    def best_of_all(self, acquisition: Acquisition, size: int) -> Shortlist:
        """Whether or not they are tried, or available now."""

    @abstractmethod
    def _is_offered(self, rows: Ints) -> Bools: ...


class PoolCandidates(RowCandidates):
    pool: Pool

    def __init__(
        self, setup: Setup, results: Results, pending: list[Design], available: Ints | None
    ) -> None:
        super().__init__(setup, results, pending, available)
        assert isinstance(setup.space, Pool)
        self.pool, self._offered, self.size = setup.space, setup.space.offered, len(setup.space)
        if available is not None:
            self._offered = np.zeros(len(self.pool), bool)
            self._offered[available] = self.pool.offered[available]
        self._free = self._offered.copy()
        self._free[self._tried()] = False

    def sample(self, count: int, rng: np.random.Generator) -> Sample:
        enough = not self.setup.repeats or self._free.sum() >= count
        rows = np.flatnonzero(self._free if enough else self._offered)
        rows = rng.choice(rows, min(count, len(rows)), replace=False)
        return self.pool.points[rows], lambda i: self.pool.design(int(rows[i]))

    def _rows(self, rows: Ints) -> Rows:
        return self.pool.design, lambda: self.pool.points[rows]

    def is_free(self, rows: Ints) -> Bools:
        return self._free[rows]

    def best_free(
        self, acquisition: Acquisition, size: int, level: Level | None = None
    ) -> Shortlist:
        points = self.pool.points
        free = self._free if level is None else self._free & (points[:, level[0]] == level[1])
        return shortlist(acquisition, points, np.flatnonzero(free), size, self.setup.seed)

    def best_of_all(self, acquisition: Acquisition, size: int) -> Shortlist:
        rows = np.flatnonzero(self.pool.offered)
        return shortlist(acquisition, self.pool.points, rows, size, self.setup.seed)

    def _is_offered(self, rows: Ints) -> Bools:
        return self._offered[rows]


class ShardCandidates(RowCandidates):
    """It lists the few rows that are left out, where a pool in memory has masks over all rows."""

    pool: ShardedPool

    def __init__(
        self, setup: Setup, results: Results, pending: list[Design], available: Ints | None
    ) -> None:
        super().__init__(setup, results, pending, available)
        assert isinstance(setup.space, ShardedPool)
        self.pool, self.size = setup.space, len(setup.space)
        self._taken = np.union1d(self.pool._skipped, self._tried())

    def sample(self, count: int, rng: np.random.Generator) -> Sample:
        available, without = self.available, self._taken
        if available is None:
            free = len(self.pool) - len(without)
        else:
            free = len(np.setdiff1d(available, without))
        if self.setup.repeats and free < count:
            without = self.pool._skipped
        if available is None:
            rows = self.pool._draw(count, rng, without)
        else:
            rows = np.setdiff1d(available, without)
            rows = rng.choice(rows, min(count, len(rows)), replace=False)
        points, design = self.pool._take(rows)
        return points, lambda i: design(int(rows[i]))

    def _is_offered(self, rows: Ints) -> Bools:
        available = self.available
        return np.ones(len(rows), bool) if available is None else np.isin(rows, available)

    def is_free(self, rows: Ints) -> Bools:
        return self._is_offered(rows) & ~np.isin(rows, self._taken)

    def _rows(self, rows: Ints) -> Rows:
        if len(rows) == 1:
            # A long run offers the same row round after round, and the pool remembers a design.
            only = self.pool.design(int(rows[0]))
            return lambda _: only, lambda: only.point[None]
        points, design = self.pool._take(rows)
        return design, lambda: points

    def best_free(
        self, acquisition: Acquisition, size: int, level: Level | None = None
    ) -> Shortlist:
        query = Query.of(acquisition, self.pool._libraries, size, self.setup.seed, level)
        return best_in_shards(self.pool, query, self.available, self._taken)

    def best_of_all(self, acquisition: Acquisition, size: int) -> Shortlist:
        query = Query.of(acquisition, self.pool._libraries, size, self.setup.seed, None)
        return best_in_shards(self.pool, query, None, self.pool._skipped)


class BoxCandidates(Candidates):
    box: Box

    def __init__(self, setup: Setup, results: Results, pending: list[Design], box: Box) -> None:
        super().__init__(setup, results, pending, None)
        self.box, self._rng = box, setup.rng(len(results), len(pending))
        self.size = self.box.size or np.inf

    def untried(self, acquisition: Acquisition, count: int) -> Source:
        taken = {*self.results.slots, *self._pending}
        return FromBox(acquisition, self.box, self.pending_points(), taken, self._rng, 0.0)

    def with_level(self, acquisition: Acquisition, level: Level) -> Design | None:
        (column, code), points = level, self.box.draw(SHORTLIST, self._rng)
        points = points[points[:, column] == code]
        ranked = self.box.designs_at(points[np.argsort(-acquisition.values(points))])
        usable = (d for d in islice(ranked, 8) if d.point[column] == code and self.is_fresh(d))
        return next(usable, None)

    def sample(self, count: int, rng: np.random.Generator) -> Sample:
        used = len(self.results.slots) + len(self.pending)
        every = self.box.listing(2 * (count + used))
        points = self.box.draw(count, rng) if every is None else rng.permutation(every)
        return points, lambda i: self.box.design_at(points[i])

    def repeatable(self) -> Bools:
        """A result may have come from off the grid, or from a box that has since been changed."""
        designs, known = self.results.designs, self.results.runnable
        if self.box is not self.setup.space:
            inside = self.box.allows(designs)
            inside[inside] = self._runnable(list(compress(designs, inside)))
            return inside
        known += self._runnable(designs[len(known) :])
        return np.array(known, bool)

    def _runnable(self, designs: list[Design]) -> list[bool]:
        nearest = self.box.designs_at(np.array([d.point for d in designs])) if designs else ()
        return [a.identity == b.identity for a, b in zip(designs, nearest, strict=True)]
