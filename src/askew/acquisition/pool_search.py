"""The highest-scoring rows of a pool, found exactly without scoring most of them.

Every row gets a cheap ceiling on its score. The rows are then taken in waves, highest ceilings
first, through ever finer `sieves`. A row is dropped once its ceiling is below the scores in hand.
Threads only share out the chunks of one step, so their number changes nothing that is computed.
"""

import math
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cached_property
from typing import NamedTuple

import numpy as np

from askew.acquisition.utility import Acquisition
from askew.arrays import Bools, Floats, Ints
from askew.gp.threads import allowed_threads
from askew.progress import track
from askew.surrogate.sieves import Sieve, sieves_for

# A cell is a row by a result.
_CELLS_WORTH_THREADS = 10_000_000
_CELLS_WORTH_A_BAR = 400_000_000
_ROWS_PER_SLAB = 1 << 16
_ROWS_PER_CHUNK, _FEWEST_PER_CHUNK, _FEWEST_CHUNKS = 2_048, 256, 8
# A chunk of fewer spends most of its time in Python.
_FEWEST_CELLS = 1 << 17
_ROWS_WORTH_SIEVING = 2_048
_FIRST_WAVE = 64
# Scores that agree to this many decimals tie, so that rounding decides nothing.
DECIMALS = 7


class Shortlist(NamedTuple):
    rows: Ints
    scores: Floats

    def top(self, size: int, seed: int) -> "Shortlist":
        """The best, in order. Ties fall by a hash, since tables are often sorted by outcome."""
        rows, scores = self
        if len(scores) > size:
            close = scores >= np.partition(scores, -size)[-size]
            rows, scores = rows[close], scores[close]
        order = np.lexsort((scramble(rows, seed), -scores))[:size] if len(rows) > 1 else slice(None)
        return Shortlist(rows[order], scores[order])

    @classmethod
    def joined(cls, parts: "list[Shortlist]") -> "Shortlist":
        rows, scores = zip(*parts, strict=True)
        return cls(np.concatenate(rows), np.concatenate(scores))


def scramble(rows: Ints, seed: int) -> Ints:
    """A different order of the rows for each seed, which needs no list of all of them."""
    mixed: Ints = rows.astype(np.uint64) + np.uint64(seed * 0x9E3779B9 % 2**63)
    mixed *= np.uint64(0xBF58476D1CE4E5B9)
    mixed ^= mixed >> np.uint64(31)
    mixed *= np.uint64(0x94D049BB133111EB)
    return mixed


def shortlist(
    acquisition: Acquisition, points: Floats, rows: Ints, size: int, seed: int
) -> Shortlist:
    """The best `size` of `rows`, which index `points`."""
    search = PoolSearch(acquisition, size, seed)
    search.add(points, rows)
    return search.best


# It calls a function on slices of so many rows.
_Spread = Callable[[Callable[[slice], None], int], None]


class PoolSearch:
    """`best` holds the best `size` of all the rows that have been added."""

    def __init__(self, acquisition: Acquisition, size: int, seed: int) -> None:
        self._acquisition, self._size, self._seed = acquisition, size, seed
        self.best = Shortlist(np.empty(0, int), np.empty(0))

    def add(self, points: Floats, rows: Ints, first: int = 0) -> None:
        """`points` starts at the pool's row `first`."""
        results = sum(len(each.data.points) for each in self._acquisition.surrogates)
        cells, fewest = len(rows) * results, max(_FEWEST_PER_CHUNK, _FEWEST_CELLS // (results + 1))
        slabs = np.array_split(rows, max(1, len(rows) // _ROWS_PER_SLAB))
        with _threads(allowed_threads() if cells >= _CELLS_WORTH_THREADS else 1, fewest) as spread:
            for slab in track(slabs, "Scoring candidates", len(slabs), cells > _CELLS_WORTH_A_BAR):
                sieving = len(slab) >= _ROWS_WORTH_SIEVING + self._size - len(self.best.rows)
                search = self._sieve if sieving and self._stages else self._score
                search(_Rows(points, first, slab), spread)

    @cached_property
    def _stages(self) -> list[list[Sieve]]:
        return sieves_for(self._acquisition.surrogates)

    def _sieve(self, slab: "_Rows", spread: _Spread) -> None:
        bounds = np.empty((len(self._acquisition.surrogates), 3, len(slab.rows)))
        ceilings = self._ceilings(self._stages[0], slab, bounds, spread)
        left, count = np.arange(len(ceilings)), max(self._size, _FIRST_WAVE)
        while len(left := left[self._may_win(ceilings[left])]):
            order = np.argpartition(-ceilings[left], min(count, len(left)) - 1)
            wave, left, count = left[order[:count]], left[order[count:]], 4 * count
            some, known = slab.at(wave), bounds[..., wave]
            for stage in self._stages[1:] if len(self.best.rows) == self._size else ():
                # To set a sieve up costs as much as to score a row for every three of its results.
                if 3 * len(some.rows) > max(sieve.results for sieve in stage):
                    hopeful = self._may_win(self._ceilings(stage, some, known, spread))
                    some, known = some.at(hopeful), known[..., hopeful]
            self._score(some, spread)

    def _ceilings(
        self, stage: list[Sieve], some: "_Rows", bounds: Floats, spread: _Spread
    ) -> Floats:
        """It tightens `bounds` on the way."""
        ceilings = np.empty(len(some.rows))

        def work(part: slice) -> None:
            points, known = some.points(part), bounds[..., part]
            for sieve, own in zip(stage, known, strict=True):
                sieve.tighten(points, own)
            means, slacks, variances = known.transpose(1, 0, 2)
            ceilings[part] = self._acquisition.ceiling(means, slacks, variances, points)

        spread(work, len(ceilings))
        return ceilings

    def _may_win(self, ceilings: Floats) -> Bools:
        bar = self.best.scores[-1] if len(self.best.rows) == self._size else -math.inf
        return ceilings > bar - 10.0**-DECIMALS

    def _score(self, some: "_Rows", spread: _Spread) -> None:
        scores = np.empty(len(some.rows))

        def work(part: slice) -> None:
            scores[part] = self._acquisition.values(some.points(part)).round(DECIMALS)

        spread(work, len(scores))
        found = Shortlist(some.rows[scores > -math.inf], scores[scores > -math.inf])
        self.best = Shortlist.joined([self.best, found]).top(self._size, self._seed)


class _Rows(NamedTuple):
    """Some rows of a block of points, which starts at the pool's row `first`."""

    block: Floats
    first: int
    rows: Ints

    def at(self, which: Ints | Bools) -> "_Rows":
        return self._replace(rows=self.rows[which])

    def points(self, part: slice) -> Floats:
        return self.block[self.rows[part] - self.first]


@contextmanager
def _threads(count: int, fewest: int) -> Iterator[_Spread]:
    threads = ThreadPoolExecutor(count) if count > 1 else None

    def spread(work: Callable[[slice], None], rows: int) -> None:
        step = min(max(-(-rows // _FEWEST_CHUNKS), fewest), _ROWS_PER_CHUNK)
        parts = (slice(start, start + step) for start in range(0, rows, step))
        list(threads.map(work, parts) if threads else map(work, parts))

    try:
        yield spread
    finally:
        if threads:
            threads.shutdown(cancel_futures=True)
