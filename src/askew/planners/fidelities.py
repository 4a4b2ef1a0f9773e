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
from askew.acquisition.ways import Way
from askew.planners import earlier
from askew.planners.auto import RESULTS_TO_START, Auto, Choice, Draft
from askew.spaces.pool import Pool
from askew.spaces.space import Design

# The guard's share of the money grows towards this. It is half way there at the cost of so many
# runs.
_GUARD_SHARE, _GUARD_DELAY = 0.5, 12
# Before any model, the cheapest way gets about the price of a dear run, in so many runs.
_FEWEST_SCREENED, _MOST_SCREENED = 4, 12
# Then come a few dear runs. Before the first is back, a batch has at most so many.
_FIRST_DEAR, _MOST_BLIND = 3, 6


class Fidelities(Auto):
    def _picks(self, draft: Draft) -> Iterator[Choice]:
        held, ways = draft.request.way, draft.ways
        if held in ways:
            yield from self._tests(draft, ways[held])
            yield from self._screens(draft, ways[held])
            return
        if held is None:
            for way in ways.values():
                yield from self._tests(draft, way)
        bought = [way for way in ways.values() if way.is_bought]
        if held is None and bought and not self._is_guided(draft.aims):
            yield from self._opening(draft, min(bought, key=lambda way: way.share))
        else:
            yield from super()._picks(draft)

    def _valued(
        self, draft: Draft, acquisition: Acquisition, candidates: Candidates, *rivals: Source
    ) -> Iterator[Choice]:
        ways = {} if draft.request.way else draft.ways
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
        new = design.identity not in self.history.ways[way].tried.slots
        return new and draft.purse.affords(design, way)

    def _tests(self, draft: Draft, way: Way) -> Iterator[Choice]:
        """Cheap runs of designs that have a dear result, which show how far the two agree."""
        open_to = self._open_to(draft, way)
        allowed = self._candidates(draft.request, []).repeatable()
        for slot in way.owed(len(open_to.pending)):
            design = self.history.tried.designs[slot]
            if allowed[slot] and open_to.is_fresh(design) and draft.purse.affords(design, way.name):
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
        ample = len(candidates.results) >= _FEWEST_SCREENED or self._has_campaigns
        for choice in super()._favoured(candidates, draft.wanted if ample else 0):
            yield choice._replace(way=way.name)
        money = draft.purse.free / way.share
        for choice in self._spread(self._open_to(draft, way), count, False, money):
            yield choice._replace(way=way.name)

    def _opening(self, draft: Draft, way: Way) -> Iterator[Choice]:
        """A few cheap runs, and then a few dear ones. A large batch is filled with cheap ones."""
        enough = np.clip(round(1 / way.share), _FEWEST_SCREENED, _MOST_SCREENED)
        ready = len(self.history.ways[way.name].results) >= enough
        first = _FIRST_DEAR if earlier.any_in(draft.aims) else RESULTS_TO_START
        dear, cheap = super()._picks(draft), self._screens(draft, way)

        def fresh(picks: Iterator[Choice]) -> Choice | None:
            taken = {choice.design.identity for choice in draft.chosen}
            return next((each for each in picks if each.design.identity not in taken), None)

        while True:
            started = len(self.history.results) + len(self.history.pending) + _dear_in(draft)
            due = self.guard_is_due(draft) and not self._is_blind(draft)
            due |= ready and started < first
            # Designs that all look alike the dear way are no reason to stop screening.
            lone = ready and draft.request.count == 1 and started < RESULTS_TO_START
            choice = None if due or lone else fresh(cheap)
            if choice is None or not self._can_follow(draft, choice.design, way.name):
                choice = None if self._is_blind(draft) else fresh(dear)
            if choice is None:
                return
            yield choice

    def _is_blind(self, draft: Draft) -> bool:
        """Whether more dear runs would follow cheap results that might be the wrong way up."""
        unchecked = not self.history.results and earlier.any_in(draft.aims)
        return unchecked and not self._has_campaigns and _dear_in(draft) >= _MOST_BLIND

    def _why_short(self, draft: Draft) -> str:
        if draft.request.way or draft.purse.why_short or not self._is_blind(draft):
            return draft.purse.why_short
        return (
            f"Their results will show how the cheap ones bear on {self.setup.tariff.last}. For "
            "more at once, fix the fidelity."
        )

    def _favoured(self, candidates: Candidates, count: int) -> list[Choice]:
        """The highest cheap results may not be the best, so the lowest are run too."""
        chosen, runs = super()._favoured(candidates, count), len(candidates.results)
        turns = [i for i in range(len(chosen)) if (runs + len(self.history.pending) + i) % 3 == 1]
        if turns and not self._has_campaigns:
            lowest = earlier.favoured(self.surrogates, candidates, count, sign=-1.0)
            taken = {choice.design.identity for choice in chosen}
            others = (design for design in lowest if design.identity not in taken)
            for i, design in zip(turns, others, strict=False):
                chosen[i] = Choice(design, "tests the cheaper results, which may run the other way")
        return chosen

    @property
    def _has_campaigns(self) -> bool:
        return any(map(self.history.earlier, self.history.outcomes))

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
        for way in draft.ways.values():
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

    def guard_is_due(self, draft: Draft) -> bool:
        """It goes by the money spent, and so needs no memory of who chose the runs so far."""
        ways = [run.way for run in self.history.runs if run.cost != 0]
        spent = math.fsum(
            map(self.setup.tariff.share_of, chain(ways, (c.way for c in draft.chosen)))
        )
        return _guard_runs(spent + 1) > _guard_runs(spent)


def _dear_in(draft: Draft) -> int:
    return sum(choice.way is None for choice in draft.chosen)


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
        planner, draft = self._planner, self._draft
        aims = Aims(planner.surrogates.alone, draft.aims.fixed)
        return planner.untried(replace(draft, aims=aims)) if aims.guided else None
