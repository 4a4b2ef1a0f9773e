"""The default policy for several outcomes, or for one with limits or a value to hit."""

from dataclasses import replace
from functools import partial
from itertools import islice

import numpy as np

from askew.acquisition.batch import Offer, best_first
from askew.acquisition.candidates import Candidates, RowCandidates, first_picks
from askew.acquisition.criteria import Measured, known_outcomes
from askew.acquisition.functions import FailureRisk
from askew.acquisition.trade_offs import TradeOff
from askew.arrays import Bools, Floats
from askew.gp.posterior import Belief, Posterior
from askew.gp.threads import one_blas_thread
from askew.planners.auto import LEVEL, RESULTS_TO_START, Auto, Choice
from askew.planners.planner import Plan, Proposal, Request
from askew.planners.reasons import like_run
from askew.planners.sharing import Valuation
from askew.spaces.pool import Pool
from askew.spaces.space import Design
from askew.surrogate.forecasts import forecast_at
from askew.surrogate.history import History, Setup
from askew.surrogate.results import Results
from askew.surrogate.schedule import Surrogates
from askew.surrogate.surrogate import MOST_DESIGNS, Surrogate, combine


class SeveralOutcomes(Auto):
    def __init__(self, setup: Setup, history: History, surrogates: Surrogates) -> None:
        super().__init__(setup, history, surrogates)
        # A design is tried once any of its outcomes is in. Nothing is fitted to these results.
        self._runs, self._known = Surrogates(setup, history), known_outcomes(setup).values()

    def narrowed(self, request: Request) -> Request:
        space = self.setup.space
        if isinstance(space, Pool) and not (admitted := self._admits(space.points)).all():
            rows = np.flatnonzero(admitted)
            among = rows if request.available is None else np.intersect1d(rows, request.available)
            request = replace(request, available=among)
        return super().narrowed(request)

    def plan(self, request: Request) -> Plan:
        count = request.count
        with one_blas_thread():
            modelled, chosen, acquisition = self._modelled(), list[Choice](), None
            if modelled:
                candidates = self._candidates(request, [])
                beliefs = self._beliefs(modelled)
                acquisition = self._trade_off(modelled, beliefs, candidates, count)
                if chosen := self._first_with_a_level(acquisition, candidates, len(self._tried())):
                    candidates = self._candidates(request, chosen)
                sources = [candidates.untried(acquisition, count)]
                if self.setup.repeats:
                    sources.append(_Repeats(acquisition, beliefs, candidates))
                valued = first_picks(best_first(sources), count - len(chosen), self.setup)
                chosen += ((design, "") for design in valued)
            else:
                chosen = self._favoured(self._candidates(request, []), count)
            if len(chosen) < count and (not modelled or self.setup.repeats):
                spread = self._spread(self._candidates(request, chosen), count, not self._varies())
                chosen += islice(spread, count - len(chosen))
            doubts = [
                doubt for each in self.surrogates.all.values() for doubt in self._doubts(each)
            ]
            return self._plan(self._forecast(chosen, acquisition) if chosen else [], count, doubts)

    def _valuation(self, candidates: Candidates, count: int) -> Valuation | None:
        if not (modelled := self._modelled()):
            return None
        beliefs = self._beliefs(modelled)
        acquisition = self._trade_off(modelled, beliefs, candidates, count)
        return Valuation(acquisition, partial(_Repeats, acquisition, beliefs))

    def _tried(self) -> Results:
        return self._runs.results

    def _admits(self, points: Floats) -> Bools:
        meets = [known.admits(points) for known in self._known]
        return np.asarray(np.all([np.ones(len(points), bool), *meets], axis=0))

    def _wanted(self) -> dict[str, Surrogates]:
        every = self.surrogates.all.items()
        return {n: s for n, s in every if s.setup.outcome.is_goal or s.setup.outcome.is_limited}

    def _varies(self) -> bool:
        return any(each.fitted().surrogate for each in self._wanted().values())

    def _modelled(self) -> dict[str, Surrogate]:
        """Nothing, until there is something to learn from."""
        if len(self.history.results) < RESULTS_TO_START or not self._varies():
            return {}
        return {name: found for name, each in self._wanted().items() if (found := each.or_prior())}

    def _beliefs(self, modelled: dict[str, Surrogate]) -> Belief:
        """In the true values of the designs tried, with a row for each outcome."""
        designs = self._tried().designs
        beliefs = np.empty((2, len(modelled), len(designs)))
        for j, (name, surrogate) in enumerate(modelled.items()):
            slots = self.surrogates.all[name].results.slots_of(designs)
            beliefs[:, j] = np.array(surrogate.measured)[:, slots]
            if len(missing := np.flatnonzero(slots < 0)):
                points = np.array([designs[i].point for i in missing])
                beliefs[:, j, missing] = surrogate.untried(points)
        return Belief(*beliefs)

    def _trade_off(
        self, modelled: dict[str, Surrogate], beliefs: Belief, candidates: Candidates, count: int
    ) -> TradeOff:
        measured, first = (
            Measured(self.surrogates, self._tried().designs),
            next(iter(modelled.values())),
        )
        listed = isinstance(candidates, RowCandidates)
        risk = self._risk(first)
        return TradeOff(modelled, measured, beliefs, risk, count, listed, candidates.rivals)

    def _risk(self, surrogate: Surrogate) -> FailureRisk:
        runs = self.history.results[-MOST_DESIGNS:]
        failed = np.array([run.reward is None for run in runs], float)
        if not failed.any():
            return FailureRisk(surrogate.posterior, failed)
        points = np.array([run.design.point for run in runs])
        shares = Posterior.from_rounds(surrogate.kernel, surrogate.residual, points, failed)
        return FailureRisk(shares, shares.means)

    def _forecast(self, chosen: list[Choice], acquisition: TradeOff | None) -> list[Proposal]:
        designs = [design for design, _ in chosen]
        points, forecasts = np.array([design.point for design in designs]), {}
        for name, each in self.surrogates.all.items():
            if surrogate := each.fitted().surrogate:
                slots = each.results.slots_of(designs)
                forecasts[name] = forecast_at(each, surrogate, points, slots, LEVEL).each()
        reasons = self._reasons(acquisition, points) if acquisition else [""] * len(chosen)
        for each in list(self._wanted().values())[:1]:
            if acquisition and (surrogate := each.fitted().surrogate):
                pairs = zip(reasons, designs, strict=True)
                reasons = [text + like_run(each, surrogate, design) for text, design in pairs]
        return [
            Proposal(
                design, reason or reasons[i], forecasts={n: f[i] for n, f in forecasts.items()}
            )
            for i, (design, reason) in enumerate(chosen)
        ]

    def _reasons(self, acquisition: TradeOff, points: Floats) -> list[str]:
        if acquisition.front is None and not acquisition.feasible.any():
            return ["likeliest to meet the limits, which nothing does yet"] * len(points)
        means = np.array([posterior.predict(points).mean for posterior in acquisition.posteriors])
        aim = "beat the best so far"
        if acquisition.front is None:
            aim = "meet the limits"
        elif len(acquisition.front.reference) > 1:
            aim = "extend the front"
        return [
            f"could {aim}, but may miss a limit"
            if not meets
            else f"{'predicted to' if leads else 'could'} {aim}"
            for meets, leads in zip(*acquisition.outlook(means, points), strict=True)
        ]


class _Repeats:
    """Measured designs, to be run again. A pending run counts as a result that agrees."""

    def __init__(self, acquisition: TradeOff, beliefs: Belief, candidates: Candidates) -> None:
        self._acquisition, self._beliefs = acquisition, beliefs
        self._designs, self._allowed = candidates.results.designs, candidates.repeatable()
        self._waiting = candidates.waiting()
        noises = [[each.targets.noise / each.warp.unit] for each in acquisition.surrogates]
        self._noise = np.square(noises) + 1e-12

    def offer(self) -> Offer | None:
        (mean, std), acquisition = self._beliefs, self._acquisition
        std = combine(Belief(mean, std), mean, self._noise / np.maximum(self._waiting, 1e-9)).std
        scores = acquisition.of(mean, std, acquisition.points) - acquisition.risk.penalty(
            acquisition.points
        )
        best = int((scores := np.where(self._allowed, scores, -np.inf)).argmax())
        return Offer(scores[best], best) if scores[best] > -np.inf else None

    def take(self, offer: Offer) -> Design:
        self._waiting[offer.position] += 1
        return self._designs[offer.position]
