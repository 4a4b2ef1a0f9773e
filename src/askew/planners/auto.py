"""The default policy: spread out, then run whatever the acquisition function values most."""

import math
from collections.abc import Iterator
from itertools import islice

import numpy as np

from askew.acquisition.batch import OwnReadings, best_first
from askew.acquisition.candidates import (
    Candidates,
    Level,
    RowCandidates,
    candidates_for,
    first_picks,
)
from askew.acquisition.functions import Acquisition, ExpectedImprovement, SingleGoal
from askew.acquisition.rivals import Rivals
from askew.acquisition.space_filling import spread_out
from askew.arrays import TIE, Bools, Floats
from askew.errors import ExhaustedError, SettingError, WildReadingWarning
from askew.gp.posterior import Belief
from askew.gp.threads import one_blas_thread
from askew.planners import earlier
from askew.planners.planner import Guarantee, Plan, Planner, Proposal, Request
from askew.planners.reasons import like_run, why_repeated, why_untried
from askew.planners.sharing import Valuation, with_shared_values
from askew.spaces.columns import Categorical
from askew.spaces.fixed_values import FixedValues
from askew.spaces.molecules import Molecular
from askew.spaces.space import Design
from askew.surrogate.forecasts import forecast_of
from askew.surrogate.history import History, Run, Setup
from askew.surrogate.results import Results, Summary
from askew.surrogate.schedule import Surrogates
from askew.surrogate.surrogate import Surrogate

RESULTS_TO_START = 5
LEVEL = 0.9
_RESULTS_PER_LEVEL = 3
_SPREAD = "spreads the first runs over the space"
_FIRST = "promising, though nothing is measured yet with"
NO_SIGNAL = "spreads out, as the results show no difference yet"

# A design, and the reason for it if that is not its acquisition value.
Choice = tuple[Design, str]


class Auto(Planner):
    """For finding the best design in few runs. Its claims are measured, not proved."""

    def __init__(self, setup: Setup, history: History, surrogates: Surrogates) -> None:
        super().__init__(setup, history, surrogates)
        if setup.options:
            raise SettingError(
                f"The auto policy takes no policy_options. Leave out "
                f"`{next(iter(setup.options))}`, or name a proved `policy`."
            )
        self._unmet_levels: dict[Surrogate, list[Level]] = {}

    def guarantee(self) -> Guarantee:
        return Guarantee(
            False,
            "No theorem covers the auto policy, which fits its model and warps the outcomes. "
            "Its claims are measured.",
        )

    def narrowed(self, request: Request) -> Request:
        if not request.shared or request.count == 1:
            return request
        with one_blas_thread():
            return with_shared_values(
                request,
                lambda part: self._candidates(part, []),
                self._valuation(self._candidates(request, []), request.count),
                lambda among: (design for design, _ in self._openers(among, request.count)),
            )

    def plan(self, request: Request) -> Plan:
        with one_blas_thread():
            summary, surrogate, _ = self.surrogates.fitted()
            count, candidates = request.count, self._candidates(request, [])
            own = OwnReadings(surrogate) if surrogate else None
            starting = not own or _too_few(summary)
            chosen: list[Choice] = []
            if test := earlier.trial_of(self.surrogates, candidates):
                chosen.append((test, earlier.TEST))
                candidates = self._candidates(request, chosen)
            if starting:
                chosen += self._favoured(candidates, count - len(chosen))
            elif own and len(chosen) < count:
                acquisition = self._acquisition(own.surrogate, candidates, count)
                if first := self._first_with_a_level(acquisition, candidates, summary.size):
                    chosen += first
                    candidates = self._candidates(request, chosen)
                    acquisition = self._acquisition(own.surrogate, candidates, count)
                valued = self._by_value(acquisition, own, candidates, count)
                picks = first_picks(valued, count - len(chosen), self.setup)
                chosen += ((design, "") for design in picks)
            if len(chosen) < count and (starting or self.setup.repeats):
                spread = self._spread(self._candidates(request, chosen), count, flat=not own)
                chosen += islice(spread, count - len(chosen))
            doubts = self._doubts(self.surrogates)
            proposals = self._proposals(chosen, own, candidates.rivals) if chosen else []
            return self._plan(proposals, count, doubts)

    def _plan(self, proposals: list[Proposal], wanted: int, doubts: list[Warning]) -> Plan:
        if not proposals:
            raise ExhaustedError(
                "Nothing is left to suggest: every candidate on offer is measured or pending. "
                "Add candidates, or allow repeats."
            )
        return Plan(proposals, warnings=(*doubts, *_shortfall(len(proposals), wanted)))

    def _tried(self) -> Results:
        return self.surrogates.results

    def _admits(self, points: Floats) -> Bools:
        return np.ones(len(points), bool)

    def _acquisition(self, surrogate: Surrogate, candidates: Candidates, count: int) -> SingleGoal:
        listed = isinstance(candidates, RowCandidates)
        bounded = self.setup.outcome.signed(self.setup.outcome.possible)[1] < math.inf
        pending, rivals = len(candidates.pending), candidates.rivals
        return ExpectedImprovement(surrogate, count, pending, listed, bounded, rivals)

    def _valuation(self, candidates: Candidates, count: int) -> Valuation | None:
        summary, surrogate, _ = self.surrogates.fitted()
        if surrogate is None or _too_few(summary):
            return None
        acquisition, own = self._acquisition(surrogate, candidates, count), OwnReadings(surrogate)
        return Valuation(acquisition, lambda among: among.repeats(acquisition, own))

    def _by_value(
        self, acquisition: SingleGoal, own: OwnReadings, candidates: Candidates, count: int
    ) -> Iterator[Design]:
        repeats = [candidates.repeats(acquisition, own)] if self.setup.repeats else []
        return best_first([candidates.untried(acquisition, count), *repeats])

    def _candidates(self, request: Request, chosen: list[Choice]) -> Candidates:
        pending = [run.design for run in self.history.pending.values()]
        pending += (design for design, _ in chosen)
        setup, tried = self.setup, self._tried()
        candidates = candidates_for(setup, tried, pending, request.available, request.box)
        if fixed := FixedValues.of(setup.space, request.fixed):
            candidates.rivals = Rivals(fixed, tried, setup.seed)
        return candidates

    def _favoured(self, candidates: Candidates, count: int) -> list[Choice]:
        designs = earlier.favoured(self.surrogates, candidates, count)
        return [(design, earlier.FAVOURED) for design in designs]

    def _openers(self, candidates: Candidates, count: int) -> Iterator[Choice]:
        """The designs that a batch could start with, while there is no surrogate to go by."""
        yield from self._favoured(candidates, 1)
        yield from self._spread(candidates, count, flat=False)

    def _first_with_a_level(
        self, acquisition: Acquisition, candidates: Candidates, results: int
    ) -> list[Choice]:
        """The model knows nothing of a label that was never run, so it may not write one off."""
        surrogate, columns = acquisition.surrogates[0], self.setup.space.columns
        summary = surrogate.summary
        # Earlier campaigns may know of it, and are given the benefit of the doubt for a while.
        results //= 2 if summary.earlier else 1
        if surrogate not in self._unmet_levels:
            self._unmet_levels = {
                surrogate: [
                    (j, code)
                    for j, column in enumerate(columns)
                    if isinstance(column, Categorical)
                    and not isinstance(column, Molecular)
                    and _RESULTS_PER_LEVEL * len(column.levels) <= results
                    for code in sorted({*range(len(column.levels))} - {*summary.points[:, j]})
                ]
            }
        since = candidates.results.designs + candidates.pending
        for j, code in self._unmet_levels[surrogate]:
            if any(design.point[j] == code for design in reversed(since)):
                continue
            if design := candidates.with_level(acquisition, (j, code)):
                name = columns[j].name
                return [(design, f"first run with {name} = {design.params[name]}")]
        return []

    def _spread(self, candidates: Candidates, count: int, flat: bool) -> Iterator[Choice]:
        rng, repeats = self.setup.rng(self.history.trials, 1), self.setup.repeats
        points, design_at = candidates.sample(max(1_000, 4 * count), rng)
        if not self._admits(points).any():
            return
        runs = [run.design for run in self.history.results[-2_000:]] + candidates.pending
        before = np.reshape([design.point for design in runs], (-1, points.shape[1]))
        reason, taken = NO_SIGNAL if flat and len(self.history.results) > 1 else _SPREAD, set()
        admitted = np.flatnonzero(self._admits(points))
        for position in spread_out(self.surrogates.kinds, points[admitted], before, rng, repeats):
            design = design_at(admitted[position])
            if repeats or (candidates.is_fresh(design) and design.identity not in taken):
                taken.add(design.identity)
                yield design, reason

    def _proposals(
        self, chosen: list[Choice], own: OwnReadings | None, rivals: Rivals | None
    ) -> list[Proposal]:
        if own is None:
            return [Proposal(design, reason) for design, reason in chosen]
        surrogate, slots = own.surrogate, self.surrogates.results.slots
        fresh = [design.point for design, _ in chosen if design.identity not in slots]
        untried = zip(*surrogate.untried(np.array(fresh)), strict=True) if fresh else iter(())
        beliefs, reasons = [], []
        ranking = rivals.ranked(surrogate)[1] if rivals else surrogate.ranking
        top = ranking[0] - TIE if rivals else own.belief.mean.max()
        first = f"{_FIRST} {rivals.fixed}" if rivals and not rivals.inside.any() else ""
        for design, reason in chosen:
            if (slot := slots.get(design.identity)) is None:
                mean, std = next(untried)
                favour = earlier.FAVOURED * earlier.favours(surrogate, design)
                reasons.append(
                    reason
                    or (first or favour or why_untried(ranking, mean, std))
                    + like_run(self.surrogates, surrogate, design)
                )
            else:
                mean, std = own.belief.mean[slot], own.belief.std[slot]
                reasons.append(reason or why_repeated(mean >= top))
            beliefs.append((mean, std))
        forecast = forecast_of(surrogate, Belief(*np.array(beliefs).T), LEVEL).signed(
            self.setup.sign
        )
        bands = zip(*(part.tolist() for part in forecast), strict=True)
        return [
            Proposal(design, reason, *band)
            for (design, _), reason, band in zip(chosen, reasons, bands, strict=True)
        ]

    def _doubts(self, surrogates: Surrogates) -> list[Warning]:
        surrogate, results = surrogates.fitted().surrogate, surrogates.history.results
        positions = surrogate.summary.capped_at[surrogate.doubted] if surrogate else ()
        return [outlier_warning(surrogates.setup, results[position]) for position in positions]


def outlier_warning(setup: Setup, run: Run) -> Warning:
    what = setup.name if len(setup.outcomes) > 1 else "result"
    return WildReadingWarning(
        f"The {what} of trial {run.id}, {setup.sign * (run.reward or 0):g}, is far beyond all "
        "others. Check it for a slip, and measure it again before relying on it."
    )


def _too_few(summary: Summary) -> bool:
    return summary.size < RESULTS_TO_START and not summary.earlier


def _shortfall(found: int, wanted: int) -> tuple[str, ...]:
    if found == wanted:
        return ()
    return (
        f"Only {found} of the {wanted} asked for are left: every other candidate on offer is "
        "measured or pending. Add candidates, or allow repeats.",
    )
