"""Batch selection. Each source offers its best design, allowing for those already taken."""

from collections.abc import Callable, Hashable, Iterator
from functools import cache
from typing import NamedTuple, Protocol

import numpy as np

from askew.acquisition.aims import Aims
from askew.acquisition.box_search import best_designs, survey
from askew.acquisition.picks import Believer, Picks, picks_among
from askew.acquisition.pool_search import DECIMALS, Shortlist
from askew.acquisition.utility import Acquisition
from askew.arrays import Bools, Floats
from askew.spaces.box import Box
from askew.spaces.space import Design

# In a very large batch, the picks after these go by their scores as they then stand.
_MOST_JOINT_PICKS, _MOST_JOINT_ROWS = 500, 1_200
# In a box, each of the first picks has a search to itself. Later ones share one, in rounds.
_SEARCHED_ALONE = 8
_LONGEST_ROUND = 256
_RIVALS = 48
_MOST_REMEMBERED = 500


class Bid(NamedTuple):
    score: float
    position: int = 0


class Source(Protocol):
    def offer(self) -> Bid | None:
        """None once the source is used up."""

    def take(self, offer: Bid) -> Design | None:
        """None if it turns out to be used up after all."""


def best_first(sources: list[Source]) -> Iterator[Design]:
    while offers := [(offer, s) for s in sources if (offer := s.offer()) is not None]:
        offer, source = max(offers, key=lambda pair: pair[0].score)
        if (design := source.take(offer)) is None:
            sources = [other for other in sources if other is not source]
        else:
            yield design


class FromShortlist:
    """Untried rows of a pool. Each one taken leaves less for those like it to gain."""

    def __init__(
        self,
        acquisition: Acquisition,
        listed: Shortlist,
        design: Callable[[int], Design],
        points: Callable[[], Floats],
        pending: Floats,
        rng: np.random.Generator,
    ) -> None:
        self._rows, self._scores, self._design = listed.rows, listed.scores.copy(), design
        self._size, self._taken = min(len(listed.rows), _MOST_JOINT_ROWS), 0
        self._unseen: list[int] = []
        self._stale = len(pending) > 0
        if acquisition.bonus and self._size and not self._stale:
            finalists = points()[: self._size]
            scores = acquisition.values(finalists) + acquisition.bonus(finalists)
            self._scores[: self._size] = scores.round(DECIMALS)
        self._picks = cache(
            lambda: picks_among(
                acquisition,
                points()[: self._size],
                pending[-_MOST_REMEMBERED:],
                _MOST_JOINT_PICKS,
                rng,
            )
        )

    def offer(self) -> Bid | None:
        if self._stale and self._taken <= _MOST_JOINT_PICKS and self._size > 1:
            while self._unseen:
                self._picks().take(self._unseen.pop(0))
            scores, self._stale = self._scores[: self._size], False
            scores[scores > -np.inf] = self._picks().scores()[scores > -np.inf].round(DECIMALS)
        # The rows that were not compared wait until those that were have been taken.
        for scores in (self._scores[: self._size], self._scores):
            if len(scores) and scores[best := int(scores.argmax())] > -np.inf:
                return Bid(scores[best], best)
        return None

    def take(self, offer: Bid) -> Design:
        self._scores[offer.position] = -np.inf
        self._taken += 1
        if offer.position < self._size:
            self._unseen.append(offer.position)
            self._stale = True
        return self._design(int(self._rows[offer.position]))


class FromBox:
    """Untried designs in a box. One within `resolution` of a measured one is left to a repeat.

    Each round surveys the box as if the picks so far had come out as expected, and then chooses
    among what it found. The more are taken, the less one more changes the landscape, so a round
    adds a third to their number.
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
        self._acquisition, self._good, self._pending = acquisition, acquisition.good(), pending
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
        box, rng, acquisition = self._box, self._rng, self._acquisition
        picks = np.reshape(self._picks, (-1, len(box.columns)))
        # Forgetting keeps the time linear. The picks that follow are near-replicates.
        others = np.vstack([self._pending, picks])[-_MOST_REMEMBERED:]
        surface, count, designs = acquisition.given(others), 1, []
        if len(picks) >= _SEARCHED_ALONE:
            count = min(len(picks) // 3, _LONGEST_ROUND)
            near = np.vstack([self._good[:5], rng.permutation(picks)[:count]])
            designs = survey(box, surface, rng, near, self._taken, count)
        if not designs:
            rivals = _RIVALS if acquisition.bonus or (len(others) and acquisition.gain) else 1
            designs = best_designs(box, surface, rng, self._good, self._taken, rivals)
        if not designs:
            return None
        points = np.array([design.point for design in designs])
        if len(designs) == 1 and not len(others):
            return _Round(Believer(acquisition, points, 1), designs, 1)
        return _Round(picks_among(acquisition, points, others, count, rng), designs, count)


class _Round:
    """Up to `count` of these designs."""

    def __init__(self, picks: Picks, designs: list[Design], count: int) -> None:
        self._picks, self.designs, self._count = picks, designs, min(count, len(designs))
        self._taken: list[int] = []

    def offer(self) -> Bid | None:
        if len(self._taken) == self._count:
            return None
        scores = self._picks.scores()
        left = np.delete(np.arange(len(scores)), self._taken)
        best = int(left[np.nan_to_num(scores[left], nan=-np.inf).argmax()])
        return Bid(float(scores[best]), best)

    def take(self, offer: Bid) -> Design:
        self._picks.take(offer.position)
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
