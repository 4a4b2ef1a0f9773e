"""The default policy: spread out, then run whatever the acquisition function values most."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import islice
from typing import NamedTuple

import numpy as np

from askew.acquisition.aims import Aims
from askew.acquisition.batch import Source, best_first
from askew.acquisition.candidates import Candidates, FromUntested, candidates_for, first_picks
from askew.acquisition.criteria import Known, known_outcomes
from askew.acquisition.space_filling import spread_out
from askew.acquisition.spending import PerCost, Price, Purse
from askew.acquisition.utility import Acquisition
from askew.acquisition.ways import Way, ways_of
from askew.arrays import Bools, Floats
from askew.errors import BudgetError, ExhaustedError, WildReadingWarning
from askew.gp.threads import one_blas_thread
from askew.planners import earlier
from askew.planners.planner import Guarantee, Plan, Planner, Proposal, Request
from askew.planners.reasons import reasons_for
from askew.planners.shared_factors import Valuation, with_shared_values
from askew.spaces.columns import Categorical
from askew.spaces.fixed_values import FixedValues
from askew.spaces.pool import Pool
from askew.spaces.space import Design, Level
from askew.surrogate.fits import Fitted, Surrogates
from askew.surrogate.forecasts import LEVEL, forecast_at
from askew.surrogate.observations import Run
from askew.surrogate.setup import Setup
from askew.surrogate.slips import Slip
from askew.wording import suspicion

RESULTS_TO_START = 5
_RESULTS_PER_LEVEL = 3
_SPREAD = "spreads the first runs over the space"
_CHECK = "repeats a result that may be a slip"
_HEDGE = "follows up a result that may be a slip, in case it is right"
NO_SIGNAL = "spreads out, as the results show no difference yet"

# Near the end of a budget, a batch gives up after so many picks that it cannot pay for.
_MOST_PASSED_OVER = 20


class Choice(NamedTuple):
    """It has a `reason` if that is not its acquisition value, and a `way` if that is cheap."""

    design: Design
    reason: str = ""
    way: str | None = None


@dataclass(frozen=True)
class Draft:
    """A plan in the making."""

    request: Request
    aims: Aims
    purse: Purse
    chosen: list[Choice] = field(default_factory=list)

    @property
    def wanted(self) -> int:
        return self.request.count - len(self.chosen)

    @cached_property
    def ways(self) -> dict[str, Way]:
        return ways_of(self.aims.surrogates, self.purse.price)


class Auto(Planner):
    """For finding the best design in few runs. Its claims are measured, not proved."""

    def guarantee(self) -> Guarantee:
        return Guarantee(
            False,
            "No theorem covers the auto policy, which fits its model and warps the outcomes. "
            "Its claims are measured.",
        )

    def narrowed(self, request: Request) -> Request:
        space = self.setup.space
        if isinstance(space, Pool) and any(each.outcome.is_limited for each in self._known):
            rows = np.flatnonzero(self._admits(space.points))
            among = rows if request.available is None else np.intersect1d(rows, request.available)
            request = replace(request, available=among)
        if not request.shared or request.count == 1:
            return request
        with one_blas_thread():
            aims, valuation = self._aims(request), None
            if self._is_guided(aims):
                draft = Draft(request, aims, Purse(self.surrogates))
                valuation = Valuation(self._worth(draft, self._left(draft)), aims)
            return with_shared_values(
                request,
                lambda part: self._candidates(part, []),
                valuation,
                lambda among: (each.design for each in self._openers(among, request.count)),
            )

    def plan(self, request: Request) -> Plan:
        with one_blas_thread():
            draft = Draft(request, self._aims(request), Purse(self.surrogates, not request.way))
            for choice in first_picks(self._paid_for(draft), request.count, self.setup):
                draft.chosen.append(choice)
            proposals = self._proposals(draft.chosen, draft.aims)
            if not draft.wanted or not (why := self._why_short(draft)):
                return self._plan(proposals, request.count, self._doubts())
            if not proposals:
                raise BudgetError(why)
            short = f"Only {len(proposals)} of the {request.count} asked for are suggested. {why}"
            return Plan(proposals, warnings=(*self._doubts(), short))

    def _why_short(self, draft: Draft) -> str:
        """Unless it is that no design is left."""
        return draft.purse.why_short

    def untried(self, draft: Draft) -> Source:
        """The designs with no result, by their acquisition value."""
        candidates = self._left(draft)
        return candidates.untried(self._worth(draft, candidates), draft.request.count)

    def _paid_for(self, draft: Draft) -> Iterator[Choice]:
        picks, purse, passed_over, stale = self._picks(draft), draft.purse, 0, False
        held = draft.request.way if draft.request.way in self.history.ways else None
        while passed_over < _MOST_PASSED_OVER and purse.has_some(held):
            if (choice := next(picks, None)) is None:
                return
            if purse.pay(choice.design, choice.way):
                yield choice
                stale = True
            elif stale:
                # The search began when there was more money.
                picks, stale = self._picks(draft), False
            else:
                passed_over += 1

    def _picks(self, draft: Draft) -> Iterator[Choice]:
        """Each is in `draft.chosen`, if it is taken, before the next is sought."""
        aims, count, left = draft.aims, draft.request.count, partial(self._left, draft)
        yield from self._repeats_of_slips(left, count)
        if test := earlier.trial_of(aims, left):
            yield Choice(test, earlier.TEST)
        if not (guided := self._is_guided(aims)):
            yield from self._favoured(left(), draft.wanted)
        else:
            acquisition = self._worth(draft, candidates := left())
            # Other sources may know of a label, and get the benefit of the doubt for a while.
            results = len(aims.tried) // (2 if earlier.any_in(aims) else 1)
            if first := self._first_with_a_level(acquisition, candidates, results):
                yield from first
                acquisition = self._worth(draft, candidates := left())
            yield from self._valued(draft, acquisition, candidates)
        if not guided or self.setup.repeats:
            yield from self._spread(left(), count, not aims.guided, draft.purse.free)

    def _valued(
        self, draft: Draft, acquisition: Acquisition, candidates: Candidates, *rivals: Source
    ) -> Iterator[Choice]:
        repeats = [candidates.repeats(acquisition, draft.aims)] if self.setup.repeats else []
        gaps, seen = FromUntested(draft.aims, acquisition, candidates), set()
        untried = candidates.untried(acquisition, draft.request.count)
        for design in best_first([untried, *repeats, gaps, *rivals]):
            # Two sources may offer the same untried design.
            if design.identity not in seen or not candidates.is_unmeasured(design):
                seen.add(design.identity)
                yield Choice(design, gaps.reasons.get(design.identity, ""))

    def _plan(self, proposals: list[Proposal], wanted: int, doubts: list[Warning]) -> Plan:
        if not proposals:
            raise ExhaustedError(
                "Nothing is left to suggest: every candidate on offer is measured or pending. "
                "Add candidates, or allow repeats."
            )
        return Plan(proposals, warnings=(*doubts, *_shortfall(len(proposals), wanted)))

    @cached_property
    def _known(self) -> list[Known]:
        return list(known_outcomes(self.setup).values())

    def _admits(self, points: Floats) -> Bools:
        meets = (known.admits(points) for known in self._known)
        return np.asarray(np.all([np.ones(len(points), bool), *meets], axis=0))

    def _aims(self, request: Request) -> Aims:
        return Aims(self.surrogates, FixedValues.of(self.setup.space, request.fixed))

    def _is_guided(self, aims: Aims) -> bool:
        return aims.guided and (len(aims.tried) >= RESULTS_TO_START or earlier.any_in(aims))

    def _acquisition(self, aims: Aims, candidates: Candidates, count: int) -> Acquisition:
        return aims.acquisition(count + len(candidates.pending), listed=candidates.box is None)

    def _worth(self, draft: Draft, candidates: Candidates, share: float = 1.0) -> Acquisition:
        """For the money, where designs differ in price. The run pays this `share` of that."""
        acquisition = self._acquisition(draft.aims, candidates, draft.request.count)
        priced = draft.purse.price.varies
        return acquisition.with_term(PerCost(draft.purse, share)) if priced else acquisition

    def _left(self, draft: Draft) -> Candidates:
        return self._candidates(draft.request, draft.chosen)

    def _candidates(self, request: Request, chosen: list[Choice]) -> Candidates:
        goals = (name for name, outcome in self.history.outcomes.items() if outcome.is_goal)
        pending = [run.design for run in self.history.under_way(set(goals), not request.way)]
        pending += (choice.design for choice in chosen)
        tried = self.history.tried
        return candidates_for(self.setup, tried, pending, request.available, request.box)

    def _repeats_of_slips(self, left: Callable[[], Candidates], count: int) -> list[Choice]:
        """A repeat of each result in doubt. In case one is right, a share of the batch as large as
        that chance is chosen as if all were."""
        if not (doubts := self._in_doubt()):
            return []
        candidates, tried = left(), self.history.tried
        due = candidates.repeatable() & (candidates.waiting() == 0)
        slots = dict.fromkeys(tried.slots[run.design.identity] for _, run, _ in doubts)
        chosen = [Choice(tried.designs[slot], _CHECK) for slot in slots if due[slot]][:count]
        hedges = round((count - len(chosen)) * max(1 - slip.chance for _, _, slip in doubts))
        if chosen and hedges:
            aims = Aims(Surrogates(self.setup, self.history, self.surrogates.prior, credulous=True))
            source = candidates.untried(self._acquisition(aims, candidates, hedges), hedges)
            chosen += (Choice(design, _HEDGE) for design in islice(best_first([source]), hedges))
        return chosen

    def _in_doubt(self) -> list[tuple[Fitted, Run, Slip]]:
        every = self.surrogates.each().values()
        slips = ((each, slip) for each in every for slip in each.summary.slips if slip.lone)
        return [(each, each.results.runs[slip.position], slip) for each, slip in slips]

    def _favoured(self, candidates: Candidates, count: int) -> list[Choice]:
        designs = earlier.favoured(self.surrogates, candidates, count)
        return [Choice(design, earlier.why_favoured(self.setup)) for design in designs]

    def _openers(self, candidates: Candidates, count: int) -> Iterator[Choice]:
        """The designs that a batch could start with, while there is no surrogate to go by."""
        yield from self._favoured(candidates, 1)
        yield from self._spread(candidates, count, flat=False)

    def _levels_due(self, results: int) -> list[Level]:
        """The model knows nothing of a label that was never run, so it may not write one off."""
        columns = self.setup.space.columns
        return sorted(
            (j, code)
            for j, code in self.history.tried.unmet
            if isinstance(column := columns[j], Categorical)
            and _RESULTS_PER_LEVEL * len(column.levels) <= results
        )

    def _first_with_a_level(
        self, acquisition: Acquisition, candidates: Candidates, results: int
    ) -> list[Choice]:
        for j, code in self._levels_due(results):
            if any(design.point[j] == code for design in candidates.pending):
                continue
            if design := candidates.with_level(acquisition, (j, code)):
                name = self.setup.space.names[j]
                return [Choice(design, f"first run with {name} = {design.params[name]}")]
        return []

    def _spread(
        self, candidates: Candidates, count: int, flat: bool, money: float = np.inf
    ) -> Iterator[Choice]:
        rng, repeats = self.setup.rng(self.history.trials, 1), self.setup.repeats
        points, design_at = candidates.sample(max(1_000, 4 * count), rng)
        if not self._admits(points).any():
            return
        runs = [run.design for run in self.history.results[-2_000:]] + candidates.pending
        before = np.reshape([design.point for design in runs], (-1, points.shape[1]))
        reason, taken = NO_SIGNAL if flat and len(self.history.results) > 1 else _SPREAD, set()
        admitted = np.flatnonzero(self._admits(points))
        if (price := Price(self.surrogates)).varies:
            # A run that only looks about may as well be one of the cheaper half.
            likely, most = price.at(points[admitted])
            for wanted, fewest in ((likely <= price.usual, 4 * count), (True, 1)):
                if (kept := wanted & (most <= money)).sum() >= fewest:
                    admitted = admitted[kept]
                    break
        for position in spread_out(self.surrogates.kinds, points[admitted], before, rng, repeats):
            design = design_at(admitted[position])
            if repeats or (candidates.is_fresh(design) and design.identity not in taken):
                taken.add(design.identity)
                yield Choice(design, reason)

    def _proposals(self, chosen: list[Choice], aims: Aims) -> list[Proposal]:
        if not (designs := [choice.design for choice in chosen]):
            return []
        points = np.array([design.point for design in designs])
        forecasts = {
            name: forecast_at(each, points, each.results.slots_of(designs), LEVEL).each()
            for name, each in self.surrogates.each().items()
            if each.model
        }
        valued = [choice.design for choice in chosen if not choice.reason]
        reasons = iter(reasons_for(aims, valued) if valued else ())
        # A cheap way may have other units, so only the last way's results are forecast.
        return [
            Proposal(design, why or next(reasons), way=way)._replace(
                forecasts={} if way else {name: each[i] for name, each in forecasts.items()}
            )
            for i, (design, why, way) in enumerate(chosen)
        ]

    def _doubts(self) -> list[Warning]:
        return [slip_warning(f.setup, run, f.meant(slip)) for f, run, slip in self._in_doubt()]


def slip_warning(setup: Setup, run: Run, meant: Sequence[float] = ()) -> Warning:
    what = setup.name if len(setup.outcomes) > 1 else "result"
    why = suspicion(meant) if meant else "is far beyond all others"
    return WildReadingWarning(
        f"The {what} of trial {run.id}, {setup.sign * run.rewards[setup.name]:.12g}, {why}. "
        "Correct it or, if it is right, confirm it. It is left out unless it repeats."
    )


def _shortfall(found: int, wanted: int) -> tuple[str, ...]:
    if found == wanted:
        return ()
    return (
        f"Only {found} of the {wanted} asked for are left: every other candidate on offer is "
        "measured or pending. Add candidates, or allow repeats.",
    )
