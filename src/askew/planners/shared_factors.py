"""One value of some factors for a whole batch, such as a plate's temperature.

Each value that is tried is given the batch that it allows, pick by pick, and is worth the sum of
those picks' acquisition values. All are measured against the same result to beat. A value that
cannot fill the batch loses to one that can.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
from scipy.special import logsumexp

from askew.acquisition.aims import Aims
from askew.acquisition.batch import Bid, FromShortlist, Source, best_first
from askew.acquisition.candidates import JOINT, SHORTLIST, BoxCandidates, Candidates, RowCandidates
from askew.acquisition.pool_search import Shortlist
from askew.acquisition.utility import Acquisition
from askew.arrays import Floats, Ints
from askew.planners.planner import Request
from askew.spaces.fixed_values import positions_of
from askew.spaces.sampling import distinct
from askew.spaces.space import Design

_MOST_COMPARED = 10
_MOST_PICKS_VALUED = 96
# In a box: the best designs with nothing shared, and the points that stand in for each part.
_PEAKS = 3
_SCATTERED, _NEARBY, _JITTER = 256, 256, 0.1
# The best value of a range then moves by these shares of it, for as long as that pays.
_STEPS = (1 / 12, 1 / 24, 1 / 48)


class Valuation(NamedTuple):
    acquisition: Acquisition
    aims: Aims


def with_shared_values(
    request: Request,
    candidates_for: Callable[[Request], Candidates],
    valuation: Valuation | None,
    spread: Callable[[Candidates], Iterator[Design]],
) -> Request:
    """The request, with only the designs on offer that have the best values of `shared`.

    With no `valuation` yet, those are the values of the design that spreads the runs best.
    """
    kind = _InRows if candidates_for(request).box is None else _InBox
    choice = kind(request, candidates_for)
    return choice.by_spread(spread) if valuation is None else choice.by_worth(valuation)


class _Scored:
    """A source that notes the score of each design taken from it."""

    def __init__(self, source: Source, scores: list[float]) -> None:
        self.offer, self._take, self._scores = source.offer, source.take, scores

    def take(self, offer: Bid) -> Design | None:
        self._scores.append(offer.score)
        return self._take(offer)


class _SharedValues(ABC):
    def __init__(self, request: Request, candidates_for: Callable[[Request], Candidates]) -> None:
        self.request, self.candidates_for = request, candidates_for
        self.whole = candidates_for(request)
        self.setup, self.picks = self.whole.setup, min(request.count, _MOST_PICKS_VALUED)
        self.positions = positions_of(self.setup.space, request.shared, "shared")

    @abstractmethod
    def by_spread(self, spread: Callable[[Candidates], Iterator[Design]]) -> Request: ...

    @abstractmethod
    def by_worth(self, valuation: Valuation) -> Request: ...

    def _worth(self, valuation: Valuation, candidates: Candidates, untried: Source) -> float:
        sources = [untried, candidates.repeats(*valuation)] if self.setup.repeats else [untried]
        scores: list[float] = []
        for _ in islice(best_first([_Scored(source, scores) for source in sources]), self.picks):
            pass
        return self._total(np.array(scores))

    def _total(self, scores: Floats) -> float:
        """Expected improvements come as logarithms. A long run's bounds are on a plain scale."""
        if not len(scores):
            return -np.inf
        return float(scores.mean() if self.setup.aim == "total" else logsumexp(scores))


class _InRows(_SharedValues):
    whole: RowCandidates

    def __init__(self, request: Request, candidates_for: Callable[[Request], Candidates]) -> None:
        super().__init__(request, candidates_for)
        pool, available = self.whole.pool, request.available
        self.rows = np.arange(len(pool)) if available is None else available
        self.cells = pool.cells(self.positions)[self.rows]
        # A number that is not used rests at a point where a real one could be too.
        cells = np.column_stack([self.cells, *(pool.blanks(n)[self.rows] for n in request.shared)])
        self.groups: Ints = np.unique(cells, axis=0, return_inverse=True)[1].ravel()
        room = np.bincount(self.groups, self.whole.is_free(self.rows), minlength=1)
        if self.setup.repeats:
            again = self.whole.results.rows[self.whole.repeatable()]
            room += np.bincount(self.groups, np.isin(self.rows, again), minlength=1)
            room = request.count * (room > 0)
        self.roomy = np.flatnonzero(room >= min(request.count, room.max()))

    def by_spread(self, spread: Callable[[Candidates], Iterator[Design]]) -> Request:
        first = next(spread(self.candidates_for(self._among(self.roomy))), None)
        return self._among(self.roomy[:1] if first is None else self.groups[self.rows == first.row])

    def by_worth(self, valuation: Valuation) -> Request:
        requests = [self._among(group) for group in self._promising(valuation.acquisition)]
        if len(requests) == 1:
            return requests[0]

        def worth(request: Request) -> float:
            candidates = self.candidates_for(request)
            untried = candidates.untried(valuation.acquisition, self.picks)
            return self._worth(valuation, candidates, untried)

        return max(requests, key=worth)

    def _promising(self, acquisition: Acquisition) -> Ints:
        """Of many values, those whose best rows score most, each taken by itself."""
        if len(self.roomy) <= _MOST_COMPARED:
            return self.roomy
        candidates = self.candidates_for(self._among(self.roomy))
        assert isinstance(candidates, RowCandidates)
        acquisition = acquisition.given(candidates.pending_points())
        rows, scores = candidates.best_free(acquisition, SHORTLIST + 20 * self.picks)
        order = np.argsort(self.rows)
        groups = self.groups[order[np.searchsorted(self.rows, rows, sorter=order)]]
        found = np.unique(groups)
        totals = np.array([self._total(scores[groups == g][: self.picks]) for g in found])
        leaders = found[np.argsort(-totals, kind="stable")][:_MOST_COMPARED]
        # The best of the measured designs may be worth more, run again.
        if self.setup.repeats:
            best = acquisition.good()[:_MOST_COMPARED, self.positions]
            again = [self.groups[(self.cells == values).all(axis=1)][:1] for values in best]
            leaders = np.union1d(leaders, np.intersect1d(np.concatenate(again), self.roomy))
        return leaders if len(leaders) else self.roomy[:1]

    def _among(self, groups: Any) -> Request:
        return replace(self.request, available=self.rows[np.isin(self.groups, groups)])


class _InBox(_SharedValues):
    """Values are read off runnable designs, so each is rounded, and leaves the rules a way."""

    whole: BoxCandidates

    def by_spread(self, spread: Callable[[Candidates], Iterator[Design]]) -> Request:
        best = self.request
        for values in self._values_of(islice(spread(self.whole), 4 * _MOST_COMPARED)):
            part = self._holding(values)
            if best is self.request or self._room(part) > self._room(best):
                best = part
            if self._room(best) == self.request.count:
                break
        return best

    def by_worth(self, valuation: Valuation) -> Request:
        box, acquisition = self.whole.box, valuation.acquisition
        peaks = list(islice(best_first([self.whole.untried(acquisition, _PEAKS)]), _PEAKS))
        centres = np.vstack([*(peak.point for peak in peaks), acquisition.good()[:_PEAKS]])
        tried: dict[tuple[Any, ...], tuple[int, float]] = {}

        def best_with(designs: Any) -> tuple[Any, ...]:
            fresh = (values for values in self._values_of(designs) if values not in tried)
            for values in islice(fresh, _PEAKS + _MOST_COMPARED):
                candidates = self.candidates_for(part := self._holding(values))
                untried = self._shortlist(candidates, acquisition, centres)
                tried[values] = self._room(part), self._worth(valuation, candidates, untried)
            return max(tried, key=tried.__getitem__)

        others = box.sample(8 * _MOST_COMPARED, self._rng())
        best = best_with([*peaks, *box.designs_at(others)])
        ranges = [j for j in self.positions if not box.axes.labelled[j]]
        for step in _STEPS if ranges else ():
            part = self._holding(best).box
            assert part is not None
            moves = step * np.eye(len(box.columns))[ranges]
            here = part.design_at(centres[0]).point
            best = best_with(box.designs_at(np.vstack([here + moves, here - moves])))
        return self._holding(best)

    def _shortlist(self, candidates: Candidates, worth: Acquisition, centres: Floats) -> Source:
        """A search for each pick would cost too much, so every value gets the same draws."""
        box, rng = candidates.box, self._rng()
        assert box is not None
        if (points := box.listing(_SCATTERED + _NEARBY)) is None:
            near = centres[rng.integers(len(centres), size=_NEARBY)]
            near = near + _JITTER * rng.normal(size=near.shape) * ~box.axes.labelled
            nearby = box.snap(np.vstack([centres, near]), digits=False)
            points = distinct(np.vstack([nearby, box.draw(_SCATTERED, rng)]))
        taken = {
            bytes(d.point.round(9)) for d in (*candidates.results.designs, *candidates.pending)
        }
        free = points[[bytes(point) not in taken for point in points.round(9)]]
        listed = Shortlist(np.arange(len(free)), worth.values(free) if len(free) else np.empty(0))
        listed, pending = listed.top(JOINT, 0), candidates.pending_points()
        return FromShortlist(
            worth, listed, lambda i: Design(i, {}, free[i]), lambda: free[listed.rows], pending, rng
        )

    def _room(self, part: Request) -> int:
        box, count = part.box, part.count
        assert box is not None
        if self.setup.repeats:
            return count
        used = {d.identity: d for d in (*self.whole.results.designs, *self.whole.pending)}
        # Rules can leave a continuous factor a single value.
        size = len(box.sample(count + len(used), self._rng())) if box.region else box.size
        return count if size is None else min(size - box.allows([*used.values()]).sum(), count)

    def _values_of(self, designs: Any) -> Iterator[tuple[Any, ...]]:
        shared = self.request.shared
        every = (self.whole.box.resting | design.params for design in designs)
        return iter(dict.fromkeys(tuple(params[name] for name in shared) for params in every))

    def _holding(self, values: tuple[Any, ...]) -> Request:
        held = dict(zip(self.request.shared, values, strict=True))
        return replace(self.request, box=self.whole.box.holding(held))

    def _rng(self) -> np.random.Generator:
        return self.setup.rng(len(self.whole.results), len(self.whole.pending), 4)
