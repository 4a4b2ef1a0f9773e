"""The default policy where a design can be measured in several ways.

It leans on the cheap results, and screens a design first where that gives more gain for the money.
A cheap way can be right of most designs and wrong of the very best, and no result that followed its
advice would show that. So a growing share of the money goes to a guard, which is the usual search
on the dear results alone.
"""

import math
from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import chain, compress

import numpy as np

from askew.acquisition.aims import Aims
from askew.acquisition.batch import Bid, FromShortlist, Source, best_first
from askew.acquisition.candidates import JOINT, Candidates, candidates_for
from askew.acquisition.pool_search import Shortlist
from askew.acquisition.screening import Screening
from askew.acquisition.utility import Acquisition
from askew.acquisition.ways import Way, ways_of
from askew.planners.auto import Auto, Choice, Draft
from askew.spaces.pool import Pool
from askew.spaces.space import Design

# The guard's share of the money grows towards this. It is half way there at the cost of so many
# runs.
_GUARD_SHARE, _GUARD_DELAY = 0.5, 12
# Before any model, the cheapest way gets about the price of a dear run, in so many runs.
_FEWEST_SCREENED, _MOST_SCREENED = 4, 12
_FIRST_DEAR = 3


class Fidelities(Auto):
    def _picks(self, draft: Draft) -> Iterator[Choice]:
        held, ways = draft.request.way, ways_of(self.surrogates)
        if held in ways:
            yield from self._tests(draft, ways[held])
            yield from self._screens(draft, ways[held])
            return
        if held is None:
            for way in ways.values():
                yield from self._tests(draft, way)
        if held is None and not self._is_guided(draft.aims):
            yield from self._opening(draft, min(ways.values(), key=lambda way: way.share))
        else:
            yield from super()._picks(draft)

    def _valued(
        self, draft: Draft, acquisition: Acquisition, candidates: Candidates, *rivals: Source
    ) -> Iterator[Choice]:
        ways = {} if draft.request.way else ways_of(self.surrogates)
        shares = {name: way.share for name, way in ways.items() if way.pays}
        screening = Screening(acquisition, shares)
        acquisition, guard = acquisition.with_bonus(screening.bonus), _Guard(self, draft)
        screened = self._screened(draft, acquisition, candidates)
        for design, reason, _ in super()._valued(draft, acquisition, candidates, *screened, guard):
            if design.identity in guard.picks:
                yield Choice(
                    design, f"chosen by {self.setup.tariff.last} alone, in case the rest mislead"
                )
            elif reason or not candidates.is_unmeasured(design):
                yield Choice(design, reason)
            else:
                advantages = dict(
                    zip(shares, screening.advantages(design.point[None])[:, 0], strict=True)
                )
                useful = (
                    n for n in shares if advantages[n] > 0 and self._can_follow(draft, design, n)
                )
                way = max(useful, key=advantages.__getitem__, default=None)
                yield Choice(design, self._why_screened if way else "", way)

    @property
    def _why_screened(self) -> str:
        return f"could be good, and this will show whether it is worth {self.setup.tariff.last}"

    def _can_follow(self, draft: Draft, design: Design, way: str) -> bool:
        """Whether a cheap run would be new, and would leave enough for the dear one."""
        purse, new = draft.purse, design.identity not in self.history.ways[way].tried.slots
        return new and purse.covers(purse.cost_of(design, way)[1] + purse.cost_of(design, None)[1])

    def _tests(self, draft: Draft, way: Way) -> Iterator[Choice]:
        """Cheap runs of designs that have a dear result, which show how far the two agree."""
        open_to = self._open_to(draft, way)
        allowed = self._candidates(draft.request, []).repeatable()
        for slot in way.owed(len(open_to.pending)):
            design = self.history.tried.designs[slot]
            paid = draft.request.way or self._can_follow(draft, design, way.name)
            if allowed[slot] and paid and open_to.is_fresh(design):
                reason = f"tests how far it agrees with {self.setup.tariff.last}"
                yield Choice(design, reason, way.name)

    def _screens(self, draft: Draft, way: Way) -> Iterator[Choice]:
        """The most promising designs that lack this way's result."""
        candidates, count = self._open_to(draft, way), draft.request.count
        if self._is_guided(draft.aims):
            acquisition = self._worth(draft, candidates, way.share)
            for design in best_first([candidates.untried(acquisition, count)]):
                yield Choice(design, self._why_screened, way.name)
            return
        ample = len(candidates.results) >= _FEWEST_SCREENED
        for choice in self._favoured(candidates, draft.wanted if ample else 0):
            yield choice._replace(way=way.name)
        for choice in self._spread(self._open_to(draft, way), count, flat=False):
            yield choice._replace(way=way.name)

    def _opening(self, draft: Draft, way: Way) -> Iterator[Choice]:
        """A few cheap runs, and then a few dear ones. A large batch is filled with cheap ones."""
        enough = np.clip(round(1 / way.share), _FEWEST_SCREENED, _MOST_SCREENED)
        ready = len(self.history.ways[way.name].results) >= enough
        dear, cheap = super()._picks(draft), self._screens(draft, way)
        while True:
            started = len(self.history.results) + len(self.history.pending)
            started += sum(choice.way is None for choice in draft.chosen)
            due = self.guard_is_due(draft) or (ready and started < _FIRST_DEAR)
            lone = ready and draft.request.count == 1
            choice = None if due or lone else next(cheap, None)
            if choice is None or not self._can_follow(draft, choice.design, way.name):
                choice = next(dear, None)
            if choice is None:
                return
            yield choice

    def _open_to(self, draft: Draft, way: Way) -> Candidates:
        """The designs on offer, of which those that this way has measured count as tried."""
        history, request = self.history.ways[way.name], draft.request
        pending = [run.design for run in history.pending.values()]
        pending += (choice.design for choice in draft.chosen if choice.way == way.name)
        return candidates_for(self.setup, history.tried, pending, request.available, request.box)

    def _screened(
        self, draft: Draft, acquisition: Acquisition, candidates: Candidates
    ) -> list[Source]:
        """The designs with a cheap result, which a search of a box or of shards would not know."""
        if isinstance(self.setup.space, Pool):
            return []
        found: dict[Hashable, Design] = {}
        for way in ways_of(self.surrogates).values():
            open_to = self._open_to(draft, way)
            offered = compress(open_to.results.designs, open_to.repeatable())
            found |= {each.identity: each for each in offered if candidates.is_fresh(each)}
        if not (designs := list(found.values())):
            return []
        points = np.array([design.point for design in designs])
        listed = Shortlist(np.arange(len(designs)), acquisition.values(points))
        listed = listed.top(JOINT + draft.wanted, self.setup.seed)
        pending, rng = candidates.pending_points(), self.setup.rng(self.history.trials, 8)
        return [
            FromShortlist(
                acquisition, listed, designs.__getitem__, lambda: points[listed.rows], pending, rng
            )
        ]

    @cached_property
    def guard(self) -> Auto:
        return Auto(self.setup, self.history, self.surrogates.alone)

    def guard_is_due(self, draft: Draft) -> bool:
        """It goes by the money spent, and so needs no memory of who chose the runs so far."""
        ways = [run.way for run in self.history.runs if run.cost != 0]
        spent = math.fsum(
            map(self.setup.tariff.share_of, chain(ways, (c.way for c in draft.chosen)))
        )
        return _guard_runs(spent + 1) > _guard_runs(spent)


def _guard_runs(spent: float) -> int:
    return math.floor(round(_GUARD_SHARE * spent**2 / (spent + _GUARD_DELAY), 9))


class _Guard:
    """The search on the dear results alone, as a rival source of designs."""

    def __init__(self, planner: Fidelities, draft: Draft) -> None:
        self._planner, self._draft = planner, draft
        self.picks: set[Hashable] = set()

    def offer(self) -> Bid | None:
        """It outbids all others when its turn is due."""
        if not self._planner.guard_is_due(self._draft):
            return None
        bid = self._source and self._source.offer()
        return bid._replace(score=math.inf) if bid else None

    def take(self, offer: Bid) -> Design | None:
        if self._source and (design := self._source.take(offer)):
            self.picks.add(design.identity)
            return design
        return None

    @cached_property
    def _source(self) -> Source | None:
        guard, draft = self._planner.guard, self._draft
        aims = Aims(guard.surrogates, draft.aims.fixed)
        return guard.untried(replace(draft, aims=aims)) if aims.guided else None
