"""Batch selection. Each source offers its best design, allowing for those already taken."""

from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple, Protocol

import numpy as np

from askew.acquisition.aims import Aims
from askew.acquisition.box_search import maximise, survey
from askew.acquisition.pool_search import DECIMALS, Shortlist
from askew.acquisition.utility import Acquisition
from askew.arrays import Bools, Floats
from askew.spaces.box import Box
from askew.spaces.space import Design

# In a very large batch, the picks after these go by their scores as they then stand.
_MOST_CONDITIONED_PICKS = 500
_MOST_CONDITIONED_ROWS = 4_000
# In a box, each of the first picks has a search to itself. Later ones share one, in rounds.
_SEARCHED_ALONE = 8
_LONGEST_ROUND = 256
_MOST_REMEMBERED = 2_000


class Bid(NamedTuple):
    score: float
    position: int = 0


class Source(Protocol):
    def offer(self) -> Bid | None:
        """None once the source is used up."""

    def take(self, offer: Bid) -> Design: ...


def best_first(sources: list[Source]) -> Iterator[Design]:
    while offers := [(offer, s) for s in sources if (offer := s.offer()) is not None]:
        offer, source = max(offers, key=lambda pair: pair[0].score)
        yield source.take(offer)


class _Believer:
    """The worth of some points, if those that are taken come out just as expected."""

    def __init__(self, acquisition: Acquisition, points: Floats, most: int) -> None:
        self._acquisition, self._points, self._taken = acquisition, points, 0
        self._penalty = acquisition.penalty(points)
        beliefs, self._columns = zip(
            *(s.covariances(points) for s in acquisition.surrogates), strict=True
        )
        self._means, stds = np.stack(beliefs, axis=1)
        self._variances = stds**2
        # For each outcome, the covariance loses FᵀF, and F gains a row with each point taken.
        self._factors = np.empty((len(beliefs), most, len(points)))

    def scores(self) -> Floats:
        return self._acquisition.worth(self._means, self._variances, self._points) - self._penalty

    def take(self, i: int) -> None:
        acquisition = self._acquisition
        for k, surrogate in enumerate(acquisition.surrogates):
            factors = self._factors[k, : self._taken]
            column = self._columns[k](i) - factors[:, i] @ factors
            spread = max(column[i], 0) + surrogate.residual + acquisition.noises[k]
            self._factors[k, self._taken] = step = column / np.sqrt(spread)
            self._variances[k] -= step**2
        self._taken += 1
        self._acquisition = acquisition.expecting(self._means[:, [i]], self._points[[i]])


class FromShortlist:
    """Untried rows of a pool. Each one taken lowers the variance of those like it."""

    def __init__(
        self,
        acquisition: Acquisition,
        listed: Shortlist,
        design: Callable[[int], Design],
        points: Callable[[], Floats],
    ) -> None:
        self._acquisition, self._rows, self._scores = acquisition, listed.rows, listed.scores.copy()
        self._design, self._points = design, points
        self._unseen: list[int] = []
        self._taken = 0
        self._believer: _Believer | None = None

    def offer(self) -> Bid | None:
        if self._unseen and self._taken <= _MOST_CONDITIONED_PICKS:
            self._condition()
        if not len(self._scores) or self._scores[best := int(self._scores.argmax())] == -np.inf:
            return None
        return Bid(self._scores[best], best)

    def take(self, offer: Bid) -> Design:
        self._scores[offer.position] = -np.inf
        self._taken += 1
        if offer.position < _MOST_CONDITIONED_ROWS:
            self._unseen.append(offer.position)
        return self._design(int(self._rows[offer.position]))

    def _condition(self) -> None:
        size = min(len(self._rows), _MOST_CONDITIONED_ROWS)
        if self._believer is None:
            points = self._points()[:size]
            self._believer = _Believer(self._acquisition, points, _MOST_CONDITIONED_PICKS)
        while self._unseen:
            self._believer.take(self._unseen.pop(0))
        left = self._scores[:size] > -np.inf
        self._scores[:size][left] = self._believer.scores()[left].round(DECIMALS)


class FromBox:
    """Untried designs in a box. One within `resolution` of a measured one is left to a repeat.

    The more designs are taken, the less one more changes the landscape. So a round, which chooses
    from one survey of it, adds a third to their number.
    """

    def __init__(
        self,
        acquisition: Acquisition,
        box: Box,
        pending: Floats,
        taken: set[Hashable],
        rng: np.random.Generator,
        resolution: float,
    ) -> None:
        self._box, self._rng, self._taken, self._resolution = box, rng, taken, resolution
        self._good, self._first = acquisition.good(), acquisition.given(pending)
        self._acquisition, self._seen, self._remembered = self._first, 0, 0
        self._picks: list[Floats] = []
        self._round: _Round | None = None

    def offer(self) -> Bid | None:
        if self._round is None or (offer := self._round.offer()) is None:
            if (found := self._next_round()) is None or (offer := found.offer()) is None:
                return None
            self._round = found
        gaps = np.abs(self._good - self._round.designs[offer.position].point)
        return None if gaps.max(axis=1).min() < self._resolution else offer

    def take(self, offer: Bid) -> Design:
        assert self._round is not None
        design = self._round.take(offer)
        self._picks.append(design.point)
        self._taken.add(design.identity)
        return design

    def _next_round(self) -> "_Round | None":
        box, picks = self._box, np.reshape(self._picks, (-1, len(self._box.columns)))
        fresh, self._seen = picks[self._seen :], len(picks)
        self._remembered += len(fresh)
        if self._remembered > _MOST_REMEMBERED:
            # Starting over keeps the time linear. The picks that follow are near-replicates.
            self._acquisition, self._remembered = self._first, len(fresh)
        self._acquisition = acquisition = self._acquisition.given(fresh)
        if len(picks) >= _SEARCHED_ALONE:
            count = min(len(picks) // 3, _LONGEST_ROUND)
            near = np.vstack([self._good[:5], self._rng.permutation(picks)[:count]])
            if designs := survey(box, acquisition, self._rng, near, self._taken, count):
                return _Round(acquisition, designs, count)
        best = maximise(box, acquisition, self._rng, self._good, self._taken)
        return None if best is None else _Round(acquisition, [best], 1)


class _Round:
    """Up to `count` of these designs. Each one taken lowers the variance of those like it."""

    def __init__(self, acquisition: Acquisition, designs: list[Design], count: int) -> None:
        self.designs, self._count = designs, min(count, len(designs))
        self._believer = _Believer(acquisition, np.array([d.point for d in designs]), count)
        self._taken: list[int] = []

    def offer(self) -> Bid | None:
        if len(self._taken) == self._count:
            return None
        scores = self._believer.scores()
        left = np.delete(np.arange(len(scores)), self._taken)
        best = int(left[np.nan_to_num(scores[left], nan=-np.inf).argmax()])
        return Bid(float(scores[best]), best)

    def take(self, offer: Bid) -> Design:
        self._believer.take(offer.position)
        self._taken.append(offer.position)
        return self.designs[offer.position]


class FromMeasured:
    """Measured designs, to be run again. `waiting` counts the pending runs of each."""

    def __init__(
        self, acquisition: Acquisition, aims: Aims, allowed: Bools, waiting: Floats
    ) -> None:
        self._acquisition, self._aims = acquisition, aims
        self._allowed, self._waiting, self._penalty = allowed, waiting, aims.repeat_penalty()

    def offer(self) -> Bid | None:
        scores = self._acquisition.worth_again(self._aims.beliefs(self._waiting)) - self._penalty
        ranked = np.where(self._allowed, scores.round(DECIMALS), -np.inf)
        return Bid(scores[best], best) if ranked[best := int(ranked.argmax())] > -np.inf else None

    def take(self, offer: Bid) -> Design:
        self._waiting[offer.position] += 1
        return self._aims.tried.designs[offer.position]
