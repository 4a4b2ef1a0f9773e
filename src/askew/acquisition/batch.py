"""Batch selection. Each source offers its best design, allowing for those already taken."""

from collections.abc import Callable, Hashable, Iterator
from functools import cached_property
from typing import NamedTuple, Protocol

import numpy as np

from askew.acquisition.box_search import maximise, survey
from askew.acquisition.functions import Acquisition, SingleGoal
from askew.acquisition.pool_search import DECIMALS, Shortlist
from askew.arrays import Bools, Floats
from askew.gp.posterior import Belief
from askew.gp.tracker import Tracker
from askew.spaces.box import Box
from askew.spaces.space import Design
from askew.surrogate.surrogate import Surrogate, combine

# In a very large batch, the picks after these go by their scores as they then stand.
_MOST_CONDITIONED_PICKS = 500
_MOST_CONDITIONED_ROWS = 4_000
# In a box, each of the first picks has a search to itself. Later ones share one, in rounds.
_SEARCHED_ALONE = 8
_LONGEST_ROUND = 256
_MOST_REMEMBERED = 2_000


class Offer(NamedTuple):
    score: float
    position: int = 0


class Source(Protocol):
    def offer(self) -> Offer | None:
        """None once the source is used up."""

    def take(self, offer: Offer) -> Design: ...


def best_first(sources: list[Source]) -> Iterator[Design]:
    while offers := [(offer, s) for s in sources if (offer := s.offer()) is not None]:
        offer, source = max(offers, key=lambda pair: pair[0].score)
        yield source.take(offer)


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
        self._trackers: list[Tracker] = []

    def offer(self) -> Offer | None:
        if self._unseen and self._taken <= _MOST_CONDITIONED_PICKS:
            self._condition()
        if not len(self._scores) or self._scores[best := int(self._scores.argmax())] == -np.inf:
            return None
        return Offer(self._scores[best], best)

    def take(self, offer: Offer) -> Design:
        self._scores[offer.position] = -np.inf
        self._taken += 1
        if offer.position < _MOST_CONDITIONED_ROWS:
            self._unseen.append(offer.position)
        return self._design(int(self._rows[offer.position]))

    def _condition(self) -> None:
        acquisition, size = self._acquisition, min(len(self._rows), _MOST_CONDITIONED_ROWS)
        if not self._trackers:
            self._listed, none = self._points()[:size], np.zeros(size)
            self._penalty = acquisition.risk.penalty(self._listed)
            for known in acquisition.posteriors:
                counts, sums = np.r_[none, known.counts], np.r_[none, known.counts * known.means]
                actions = np.vstack([self._listed, known.points])
                self._trackers.append(Tracker(known.kernel, known.ridge, actions, counts, sums))
        for tracker, surrogate in zip(self._trackers, acquisition.surrogates, strict=True):
            for index in self._unseen:
                tracker.update(index, float(tracker.mean[index]), surrogate.fresh_precision)
        means = np.array([tracker.mean[:size] for tracker in self._trackers])
        variances = np.array([tracker.variance[:size] for tracker in self._trackers])
        taken, self._unseen = self._unseen, []
        self._acquisition = acquisition.expecting(means[:, taken], self._listed[taken])
        scores = self._acquisition.worth(means, variances, self._listed) - self._penalty
        left = self._scores[:size] > -np.inf
        self._scores[:size][left] = scores[left].round(DECIMALS)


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
        self._good, self._first = acquisition.good, acquisition.given(pending)
        self._acquisition, self._seen, self._remembered = self._first, 0, 0
        self._picks: list[Floats] = []
        self._round: _Round | None = None

    def offer(self) -> Offer | None:
        if self._round is None or (offer := self._round.offer()) is None:
            if (found := self._next_round()) is None or (offer := found.offer()) is None:
                return None
            self._round = found
        gaps = np.abs(self._good - self._round.designs[offer.position].point)
        return None if gaps.max(axis=1).min() < self._resolution else offer

    def take(self, offer: Offer) -> Design:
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
        self._acquisition, self.designs = acquisition, designs
        self._points = points = np.array([design.point for design in designs])
        self._count = min(count, len(designs))
        self._taken: list[int] = []
        self._penalty, posteriors = acquisition.risk.penalty(points), acquisition.posteriors
        self._means, stds = np.stack(
            [posterior.predict(points) for posterior in posteriors], axis=1
        )
        self._variances = stds**2
        # For each outcome, the covariance is K − FᵀF, and F gains a row with each design taken.
        self._factors = [
            np.vstack(
                [p.whiten(p.kernel.matrix(points, p.points)).T, np.zeros((count, len(points)))]
            )
            for p in posteriors
        ]

    def offer(self) -> Offer | None:
        if len(self._taken) == self._count:
            return None
        scores = self._acquisition.worth(self._means, self._variances, self._points) - self._penalty
        left = np.delete(np.arange(len(scores)), self._taken)
        best = int(left[np.nan_to_num(scores[left], nan=-np.inf).argmax()])
        return Offer(float(scores[best]), best)

    def take(self, offer: Offer) -> Design:
        acquisition, i = self._acquisition, offer.position
        point = self._points[i : i + 1]
        for k, posterior in enumerate(acquisition.posteriors):
            rows = len(posterior.points) + len(self._taken)
            factors = self._factors[k][:rows]
            column = posterior.kernel.matrix(point, self._points)[0] - factors[:, i] @ factors
            noise = posterior.ridge / acquisition.surrogates[k].fresh_precision
            self._factors[k][rows] = step = column / np.sqrt(max(column[i], 0) + noise)
            self._variances[k] = np.maximum(self._variances[k] - step**2, 0)
        self._taken.append(i)
        self._acquisition = acquisition.expecting(self._means[:, [i]], point)
        return self.designs[i]


class OwnReadings:
    """Each measured design's own results, weighed with what the others predict of it."""

    def __init__(self, surrogate: Surrogate) -> None:
        self.surrogate = surrogate
        self.counts: Floats = surrogate.summary.counts + surrogate.summary.failures

    @cached_property
    def belief(self) -> Belief:
        return self.after(0.0)

    def after(self, waiting: Floats | float) -> Belief:
        """Runs that are `waiting` count as results that agree with those so far."""
        surrogate, targets = self.surrogate, self.surrogate.targets
        variances = targets.variance_at(surrogate.summary.means, self.counts + waiting)
        return combine(surrogate.from_others, targets.values, variances + surrogate.fault_variances)


class FromMeasured:
    """Measured designs, to be run again. `waiting` counts the pending runs of each."""

    def __init__(
        self,
        acquisition: SingleGoal,
        own: OwnReadings,
        designs: list[Design],
        allowed: Bools,
        waiting: Floats,
    ) -> None:
        self._acquisition, self._own, self._designs = acquisition, own, designs
        self._allowed, self._waiting = allowed, waiting

    def offer(self) -> Offer | None:
        mean, std = self._own.after(self._waiting) if self._waiting.any() else self._own.belief
        scores = self._acquisition.repeat(mean, std, self._own.counts + self._waiting)
        best = int(np.where(self._allowed, scores.round(DECIMALS), -np.inf).argmax())
        return Offer(scores[best], best) if self._allowed[best] else None

    def take(self, offer: Offer) -> Design:
        self._waiting[offer.position] += 1
        return self._designs[offer.position]
