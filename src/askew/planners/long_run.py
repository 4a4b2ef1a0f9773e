"""The default policy under `aim="total"`, which makes the sum of the results large.

The surrogate says which new design to try, and each design's own results which to repeat. A
vanishing share of the rounds are checks, which heed neither.

Round t on a pool of n designs follows the first rule that applies. F(t) counts the checks due.

| Rule | When | What is run |
|---|---|---|
| Cover | F(t) passes a whole number | The untried design in the largest gap |
| Revisit | The least-run design has under F(t)/n runs, and `noise` is not 0 | That design |
| Retest | Every 16th round, if a doubted prize could put its design in the lead | That design |
| Follow up | A new design is far above its neighbours; at most F(t)/2 times | One beside it |
| Quota | Too few designs are tried, by a count that grows like ln t | The best untried one |
| Otherwise | | The design with the highest upper bound |

While all results are equal, every round is a check. A continuous box has no revisits.

Let the pool be finite and wholly on offer, and let the policy plan every run. Let each design's
results be i.i.d. with finite variance, and none fail. Then R_T/T → 0 almost surely.

Whatever is inferred, design i's bound is clipped to m_i ± 2s·√(ln(1 + t)/N_i). Here m_i is the
plain average of its N_i results, and s is the range of the m_i plus the largest standard deviation
of a design's results, all as of a round after 0.96t. So:

1. At most n rounds run an untried design, and at most F(T) + n = O(√T) are revisits.
2. Covering tries every design, and revisits then keep each N_i above F(t)/n − 2, of order √t.
3. By the strong law, each m_i tends to its true mean and s stays bounded. So the clip closes, and
   each bound tends to its true mean.
4. From some round on, therefore, only a best design has the highest bound. Only a best design is
   retested, since two results divided by N_i tend to 0. All other rounds number O(√T).

Under `noise=0` a design's results must be constant. Its bound is that result, and covering is
enough.
"""

import math
from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

import numpy as np

from askew.acquisition.aims import Aims
from askew.acquisition.batch import FromBox, Source
from askew.acquisition.candidates import (
    SHORTLIST,
    Candidates,
    RowCandidates,
    candidates_for,
    first_picks,
)
from askew.acquisition.improvement import tilted
from askew.acquisition.pool_search import Shortlist
from askew.acquisition.utility import Acquisition, Beliefs, FailureRisk, Term
from askew.arrays import Bools, Floats
from askew.gp.threads import one_blas_thread
from askew.planners import exploration
from askew.planners.auto import NO_SIGNAL, RESULTS_TO_START, Auto, Choice, slip_warning
from askew.planners.planner import Guarantee, Plan, Proposal, Request
from askew.planners.reasons import why_repeated, why_untried
from askew.planners.standings import Standings
from askew.spaces.space import Design
from askew.surrogate.averages import ALLOWANCE, Averages
from askew.surrogate.fits import Surrogates
from askew.surrogate.forecasts import LEVEL, Forecast, Predictive
from askew.surrogate.model import Model
from askew.surrogate.observations import Observations
from askew.surrogate.setup import Setup

# The band on an untried design. With a budget, it narrows over this many last rounds.
BAND = 2.3
_NARROWING = 2_000
# Averages are worked out afresh each time that the results have grown by about one part in 2⁵.
_EPOCH_BITS = 5
_ROUNDS_PER_RETEST = 16
_FOLLOW_UPS_PER_CHECK = 0.5
_MOST_FOLLOW_UPS_IN_A_BATCH = 8

_COVER = "covers the space, whatever the model says"
_REVISIT = "checks a design that has had few runs"
_RETEST = "tests whether a rare large result comes again"
_FOLLOW_UP = "follows up a surprisingly good result"


class UpperConfidenceBound(Term):
    def __init__(self, band: float) -> None:
        self._band = band

    def worth(self, beliefs: Beliefs) -> Floats:
        return np.asarray(beliefs.means[0] + self._band * tilted(beliefs.means[0], beliefs.stds[0]))

    def worth_again(self, beliefs: Beliefs) -> Floats:
        return np.asarray(beliefs.means[0] + self._band * beliefs.stds[0])

    def ceiling(self, beliefs: Beliefs, slacks: Floats) -> Floats:
        return self.worth(beliefs._replace(means=beliefs.means + slacks))


class Untried:
    """One surrogate's view of the untried designs, for the many rounds that share it.

    `ceiling`, in the outcome's units, is the most that any is worth. Most rounds need no more.
    """

    def __init__(self, model: Model, acquisition: Acquisition) -> None:
        self.model, self.acquisition, self.ceiling, self.designs = model, acquisition, math.inf, 0
        self._ranked: Shortlist | None = None
        self.predictive = Predictive(model)

    def catch_up(self, everything: Candidates) -> None:
        """`everything` has all rows on offer, and nothing pending."""
        self.designs = len(everything.results.designs)
        if isinstance(everything, RowCandidates) and self._ranked is None:
            self._ranked = everything.best_of_all(self.acquisition, SHORTLIST)
        offer = self.source(everything, 1).offer()
        self.ceiling = -math.inf if offer is None else self.worth(offer.score)

    def worth(self, score: float) -> float:
        return float(self.model.warp.inverse(np.array([score]))[0])

    def source(self, candidates: Candidates, count: int) -> Source:
        acquisition, results = self.acquisition, candidates.results
        summary = self.model.summary
        if candidates.box is not None:
            unseen = np.vstack([results.points[len(summary.means) :], candidates.pending_points()])
            taken = {*results.slots, *(design.identity for design in candidates.pending)}
            rng = candidates.setup.rng(summary.size, len(unseen))
            # Without this, a long run would measure ever more designs that hardly differ.
            resolution = 0.1 * summary.size**-0.25
            return FromBox(acquisition, candidates.box, unseen, taken, rng, resolution)
        assert isinstance(candidates, RowCandidates) and self._ranked is not None
        if count == 1 and not candidates.pending:
            rows, scores = self._ranked
            first = np.flatnonzero(candidates.is_free(rows))[:1]
            if len(first) or len(rows) < SHORTLIST:
                return candidates.among(acquisition, Shortlist(rows[first], scores[first]))
        return candidates.untried(acquisition, count)


class Round:
    """The designs that are pending or chosen, and how they leave the measured ones standing."""

    def __init__(self, standings: Standings, allowed: Bools, slots: dict[Hashable, int]) -> None:
        self._standings, self._slots = standings, slots
        self.bounds = np.where(allowed, standings.bounds, -np.inf)
        self.counts = np.where(allowed, standings.counts, np.inf)
        self.fresh: list[Design] = []
        self._waiting: Counter[int] = Counter()

    def add(self, design: Design) -> None:
        if (slot := self._slots.get(design.identity)) is None:
            self.fresh.append(design)
        elif self.counts[slot] < np.inf:
            self._waiting[slot] += 1
            self.counts[slot] += 1
            self.bounds[slot] = self._standings.bound(slot, self._waiting[slot])


class LongRun(Auto):
    """Most rounds are repeats that hardly move the surrogate, so many share one."""

    def __init__(self, setup: Setup, history: Observations, surrogates: Surrogates) -> None:
        super().__init__(setup, history, surrogates)
        size = candidates_for(setup, surrogates.results, []).size
        rounds = None if setup.budget is None else int(setup.budget)
        self._schedule = exploration.Schedule(size, len(setup.space.columns), rounds)
        self._epoch: tuple[object, ...] = ()
        self._standings: Standings
        self._untried: Untried | None = None
        self._repeatable = np.zeros(0, bool)

    def guarantee(self) -> Guarantee:
        if not self.setup.repeats or self._schedule.size == math.inf:
            return super().guarantee()
        return Guarantee(
            False,
            "No theorem bounds the regret of the auto policy at a given round. It is proved only "
            "that regret per round tends to 0, however wrong the model is, if every design stays "
            "on offer, each run is planned by the policy and gives a result, and each design's "
            "results are independent draws from one distribution of finite variance "
            "(and all equal, if noise is 0).",
        )

    def plan(self, request: Request) -> Plan:
        results = self.surrogates.results
        if not self.setup.repeats or len(results) < RESULTS_TO_START:
            return super().plan(request)
        self._catch_up()
        chosen = list(first_picks(self._choices(request), request.count, self.setup))
        if len(chosen) < request.count:
            spread = self._spread(self._candidates(request, chosen), request.count, flat=False)
            chosen += islice(spread, request.count - len(chosen))
        doubts, note = self._new_doubts()
        return self._plan(self._with_forecasts(chosen), request.count, doubts)._replace(note=note)

    def _acquisition(self, aims: Aims, candidates: Candidates, count: int) -> Acquisition:
        return self._bound(aims.models[self.setup.name])

    def _bound(self, model: Model) -> Acquisition:
        def good() -> Floats:
            return model.summary.points[np.argsort(-model.measured.mean, kind="stable")]

        left = (self.setup.budget or 0) - model.summary.size
        share = min(math.log1p(left) / math.log1p(_NARROWING), 1) if left > 0 else 1
        terms, risk = [UpperConfidenceBound(BAND * share)], FailureRisk.of(model, np.empty(0))
        residual = model.residual + ALLOWANCE
        return Acquisition([model.surrogate], terms, good, [residual], [model.fresh_variance], risk)

    def _catch_up(self) -> None:
        results = self.surrogates.results
        model = self.surrogates.fitted(size=results.checkpoint).model
        dropped = max(len(results).bit_length() - 1 - _EPOCH_BITS, 0)
        size = max(len(results) >> dropped << dropped, results.checkpoint)
        if (epoch := (results, size, model)) != self._epoch:
            if results not in self._epoch:
                self._repeatable = np.zeros(0, bool)
            with one_blas_thread():
                averages = Averages(results, size, self.setup.noise, model)
            horizon, points = self._schedule.horizon(size), results.points[: len(averages.counts)]
            self._standings = Standings(averages, horizon, self.surrogates.kinds, points)
            if model not in self._epoch or model is None:
                self._untried = Untried(model, self._bound(model)) if model else None
            self._epoch = epoch
        for run in self.history.results[self._standings.size :]:
            self._standings.record(results.slots[run.design.identity], run.reward)
        if len(self._repeatable) != len(results.designs):
            self._repeatable = candidates_for(self.setup, results, []).repeatable()
        if self._untried and self._untried.designs != len(results.designs):
            with one_blas_thread():
                self._untried.catch_up(candidates_for(self.setup, results, []))

    def _choices(self, request: Request) -> Iterator[Choice]:
        results, allowed = self.surrogates.results, self._repeatable
        if request.available is not None or request.box is not None:
            allowed = self._candidates(request, []).repeatable()
        batch = Round(self._standings, allowed, results.slots)
        for run in self.history.pending.values():
            batch.add(run.design)
        first = len(results) + len(self.history.pending) + 1
        rounds = range(first, first + request.count)
        for part in (self._checks, self._follow_ups, self._by_bound):
            for choice in part(request, batch, rounds):
                yield choice
                batch.add(choice[0])

    def _fresh(self, request: Request, batch: Round) -> Candidates:
        """The untried designs. Pending repeats hardly change what those are worth."""
        setup = replace(self.setup, repeats=False)
        results, pending = self.surrogates.results, list(batch.fresh)
        return candidates_for(setup, results, pending, request.available, request.box)

    def _checks(self, request: Request, batch: Round, rounds: range) -> Iterator[Choice]:
        """While all results are equal, every round is one."""
        designs, standings = self.surrogates.results.designs, self._standings
        flat, exact, unexplored = not standings.averages.varies, self.setup.noise == 0, True
        for round in rounds:
            due = self._schedule.checks(round)
            if unexplored and (flat or int(due) > int(self._schedule.checks(round - 1))):
                rng, candidates = self.setup.rng(round, 2), self._fresh(request, batch)
                if design := exploration.emptiest(self.surrogates.kinds, candidates, rng):
                    yield Choice(design, NO_SIGNAL if flat else _COVER)
                    continue
                unexplored = False
            least = int(batch.counts.argmin())
            # Designs fall due one after another, and not all at once.
            behind = batch.counts[least] + least / len(designs) < due / self._schedule.size
            if (flat and batch.counts[least] < np.inf) or (behind and not exact):
                yield Choice(designs[least], NO_SIGNAL if flat else _REVISIT)
            elif standings.suspects and round % _ROUNDS_PER_RETEST == 0:
                slot = min(standings.suspects, key=batch.counts.__getitem__)
                if batch.counts[slot] < np.inf:
                    yield Choice(designs[slot], _RETEST)

    def _follow_ups(self, request: Request, batch: Round, rounds: range) -> Iterator[Choice]:
        """Only a new design's result can bring a surprise, so most rounds look for none."""
        results, kinds, standings = self.surrogates.results, self.surrogates.kinds, self._standings
        if len(results) - results.latest_design_at > len(rounds):
            return
        runs = [*results.first_runs, *self.history.pending.values()]
        made = sum("follow_up" in (run.tag or ()) for run in runs)
        room = int(_FOLLOW_UPS_PER_CHECK * self._schedule.checks(rounds[0])) - made
        if room <= 0:
            return
        noise = standings.averages.shared_noise
        peaks = exploration.surprises(kinds, results.points, standings.ordinary, noise)
        rng = self.setup.rng(rounds[0], 3)
        for _ in range(min(room, _MOST_FOLLOW_UPS_IN_A_BATCH) if peaks else 0):
            if not (design := exploration.beside(kinds, self._fresh(request, batch), peaks, rng)):
                return
            yield Choice(design, _FOLLOW_UP)

    def _by_bound(self, request: Request, batch: Round, rounds: range) -> Iterator[Choice]:
        designs, untried = self.surrogates.results.designs, self._untried
        owed, source = self._schedule.designs(rounds[-1]), None
        ceiling = untried.ceiling if untried else -math.inf
        if request.box is not None:
            # The ceiling is at one design of the whole box, and says nothing of a part of it.
            ceiling = math.inf
        if untried and ceiling > -math.inf:
            yield from self._unmet_level(untried, request, batch)
        while True:
            slot = int(batch.bounds.argmax())
            bar = float(self._standings.averages.scale.inverse(batch.bounds[slot]))
            if len(designs) + len(batch.fresh) < owed:
                bar = -math.inf
            if untried and ceiling > bar:
                with one_blas_thread():
                    source = source or untried.source(self._fresh(request, batch), len(rounds))
                    offer = source.offer()
                ceiling = untried.worth(offer.score) if offer else -math.inf
                if offer and ceiling > bar and (design := source.take(offer)):
                    yield Choice(design)
                    continue
            if batch.bounds[slot] == -np.inf:
                return
            yield Choice(designs[slot])

    def _unmet_level(self, untried: Untried, request: Request, batch: Round) -> list[Choice]:
        results = untried.model.summary.size // (2 if self.history.earlier(self.setup.name) else 1)
        if not self._levels_due(results):
            return []
        with one_blas_thread():
            return self._first_with_a_level(
                untried.acquisition, self._fresh(request, batch), results
            )

    def _with_forecasts(self, chosen: list[Choice]) -> list[Proposal]:
        slots, standings, proposals = self.surrogates.results.slots, self._standings, []
        fresh = self._of_untried([design for design, *_ in chosen if design.identity not in slots])
        low, high = self.setup.outcome.possible
        for design, reason, _ in chosen:
            if (slot := slots.get(design.identity)) is None:
                forecast, why = next(fresh, (None, NO_SIGNAL))
            else:
                forecast, why = standings.forecast(slot, LEVEL), why_repeated(standings.leads(slot))
            band: list[Any] = [None] * 3
            if forecast and standings.averages.varies:
                band = [min(max(end, low), high) for end in forecast.signed(self.setup.sign)]
            tag = {"follow_up": True} if reason == _FOLLOW_UP else None
            proposals.append(Proposal(design, reason or why, *band)._replace(tag=tag))
        return proposals

    def _of_untried(self, designs: list[Design]) -> Iterator[tuple[Forecast, str]]:
        if self._untried:
            model = self._untried.model
            with one_blas_thread():
                belief = model.untried(np.array([design.point for design in designs]))
                predictive = self._untried.predictive
                forecasts = predictive.of_result(predictive.calibrated(belief), LEVEL).each()
            for forecast, mean, std in zip(forecasts, *belief, strict=True):
                yield forecast, why_untried(model.ranking, mean, std)

    def _new_doubts(self) -> tuple[list[Warning], dict[str, list[int]] | None]:
        """Each is reported once, so the plan notes which trials it has warned of."""
        positions = self._standings.averages.doubted.tolist()
        if self._untried:
            positions += [slip.position for slip in self._untried.model.summary.slips if slip.lone]
        if not positions:
            return [], None
        warned = {id for note in self.history.notes for id in note.get("warned", ())}
        runs = [self.history.results[position] for position in sorted(set(positions))]
        runs = [run for run in runs if run.rewards and not run.confirmed and run.id not in warned]
        note = {"warned": [run.id for run in runs]} if runs else None
        return [slip_warning(self.setup, run) for run in runs], note
