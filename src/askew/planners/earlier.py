"""The runs that other sources decide: the first ones, and one that puts campaigns to the test."""

import math
from collections.abc import Callable, Mapping

import numpy as np
from scipy.special import log_ndtr

from askew.acquisition.aims import Aims
from askew.acquisition.batch import best_first
from askew.acquisition.candidates import Candidates, first_picks
from askew.acquisition.criteria import known_outcomes
from askew.acquisition.utility import Acquisition, Beliefs, Term
from askew.arrays import Floats
from askew.spaces.space import Design
from askew.surrogate.consensus import Consensus
from askew.surrogate.fits import Fitted, Surrogates
from askew.surrogate.outcome import Outcome
from askew.surrogate.setup import Setup
from askew.surrogate.sources import before_results, leaning_of, score_of

TEST = "tests the earlier results, which expect little here"

# Until the study's own results can guide it, one run in this many owes nothing to earlier ones.
_HEDGE = 4
_VARIETY = 0.5
# The test is due at the first of these many results if they disappoint, and else at the second,
# unless by then a reversal has all but been ruled out.
_EARLY_TEST, _LATE_TEST, _LAST_TEST = 2, 12, 30
_STILL_POSSIBLE = 0.02
# Quantiles of the campaigns' results, and twice of their forecasts.
_DISAPPOINTING, _POOR, _GOOD = 0.25, 0.3, 0.85


class Promise(Term):
    """The goals' scores in the earlier campaigns, and the log chance of meeting limits there.

    A run like one that is already planned has little left to teach, which the last term counts.
    With a `sign` of −1, this seeks what the campaigns think worst.
    """

    def __init__(self, setup: Setup, earlier: Mapping[str, Consensus], sign: float) -> None:
        self._sign, self._known = sign, list(known_outcomes(setup).values())
        self.columns = [j for known in self._known for j in known.columns]
        weights = [each.weight for each in setup.outcomes.values() if each.weight]
        self._heaviest = max(weights, default=None)
        self._wanted: list[tuple[Outcome, float, float, float]] = []
        for name, consensus in earlier.items():
            outcome = setup.outcomes[name]
            marks = *outcome.signed(outcome.limits), outcome.near or 0.0
            least, most, near = (score_of(consensus, m) if math.isfinite(m) else m for m in marks)
            if consensus.ways:
                # A limit that lies beyond all the cheap results is likely to be in other units.
                scores = np.concatenate([each.scores for each in consensus.sources])
                least = least if scores.min() <= least <= scores.max() else -math.inf
                most = most if scores.min() <= most <= scores.max() else math.inf
            self._wanted.append((outcome, least, most, near))

    def worth(self, beliefs: Beliefs) -> Floats:
        means, stds, points = beliefs
        worth, admitted = np.zeros(len(points)), np.ones(len(points), bool)
        for mean, (outcome, least, most, near) in zip(means, self._wanted, strict=True):
            if outcome.is_goal:
                gain = mean if outcome.near is None else -np.abs(mean - near)
                worth += self._weight(outcome.weight) * gain
            if outcome.is_limited:
                worth += log_ndtr(2 * (mean - least)) + log_ndtr(2 * (most - mean))
        for known in self._known:
            units = known.at(points) / (np.nanstd(known.formula.spread) or 1.0)
            outcome = known.outcome
            if outcome.goal:
                worth += self._weight(outcome.weight) * outcome.sign * units
            admitted &= known.admits(points)
        variety = np.log(np.maximum(stds, 1e-6)).mean(axis=0)
        return np.where(admitted, worth + _VARIETY * variety if self._sign > 0 else -worth, -np.inf)

    def _weight(self, weight: float | None) -> float:
        return weight / self._heaviest if weight and self._heaviest else 1.0


def _by_promise(setup: Setup, earlier: Mapping[str, Consensus], sign: float = 1.0) -> Acquisition:
    first, none = next(iter(earlier.values())), [0.0] * len(earlier)
    good = first.points[np.argsort(-sign * first.forecasts, kind="stable")[:5]]
    surrogates = [before_results(each) for each in earlier.values()]
    return Acquisition(surrogates, [Promise(setup, earlier, sign)], lambda: good, none, none)


def why_favoured(setup: Setup) -> str:
    return f"the {'cheaper' if setup.tariff.fidelities else 'earlier'} results favour it"


def any_in(aims: Aims) -> bool:
    return any(each.earlier for each in aims.fitted.values())


def favoured(
    surrogates: Surrogates, candidates: Candidates, count: int, sign: float = 1.0
) -> list[Design]:
    """The other sources' share of the next `count` runs. With a `sign` of −1, their worst."""
    earlier = {
        name: consensus
        for name, each in surrogates.each().items()
        if (each.setup.outcome.is_goal or each.setup.outcome.is_limited)
        and (consensus := each.earlier)
    }
    if not earlier:
        return []
    runs = len(candidates.results) + len(candidates.pending)
    share = count - ((runs + count) // _HEDGE - runs // _HEDGE)
    promise = _by_promise(surrogates.setup, earlier, sign).given(candidates.results.points)
    picks = best_first([candidates.untried(promise, count)])
    return list(first_picks(picks, share, surrogates.setup))


def favours(fitted: Fitted, design: Design) -> bool:
    """Whether the campaigns, leaned on as they stand, think it among the best of their designs."""
    if (consensus := fitted.earlier) is None:
        return False
    forecast = consensus.shares(design.point[None]).sum()
    agree = leaning_of(consensus, fitted.surrogate).chances[:, 2]
    return bool(agree.max() > 0.5 and forecast >= np.quantile(consensus.forecasts, _GOOD))


def trial_of(aims: Aims, candidates_left: Callable[[], Candidates]) -> Design | None:
    """The design that the earlier campaigns think worst, if it is time to run one like it.

    Runs that all follow their advice cannot show that it is backwards.
    """
    tests = (_trial_for(each, candidates_left) for each in aims.fitted.values())
    return next(filter(None, tests), None)


def _trial_for(fitted: Fitted, candidates_left: Callable[[], Candidates]) -> Design | None:
    setup, summary, surrogate = fitted.setup, fitted.summary, fitted.surrogate
    if (consensus := fitted.earlier) is None or consensus.ways or not setup.outcome.goal:
        return None
    if not _EARLY_TEST <= summary.size <= _LAST_TEST:
        return None
    low = np.mean([np.quantile(each.means, _DISAPPOINTING) for each in consensus.sources])
    open_question = leaning_of(consensus, surrogate).chances[:, 0].max() > _STILL_POSSIBLE
    if summary.span[1] > low and not (summary.size >= _LATE_TEST and open_question):
        return None

    def any_poor(points: Floats) -> bool:
        forecasts = consensus.shares(points).sum(axis=0)
        return bool(forecasts.min() <= np.quantile(consensus.forecasts, _POOR))

    candidates = candidates_left()
    if any_poor(np.vstack([summary.points, candidates.pending_points()])):
        return None
    gloom = _by_promise(setup, {setup.name: consensus}, sign=-1.0)
    worst = next(best_first([candidates.untried(gloom, 1)]), None)
    return worst if worst is not None and any_poor(worst.point[None]) else None
