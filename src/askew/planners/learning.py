"""The default policy under `aim="learn"`, which runs what teaches most.

This is uncertainty sampling, with the uncertainty summed over the space: each pick is the design
whose result would take most off the variance of all the forecasts. Were it taken at the design
alone, as in the paper, most runs would go to corners. With limits, a forecast counts by how much
doubt there is of whether its design meets them.
"""

from collections.abc import Iterator

import numpy as np

from askew.acquisition.aims import Aims
from askew.acquisition.batch import Source
from askew.acquisition.candidates import Candidates
from askew.acquisition.criteria import Novelty
from askew.acquisition.utility import Acquisition, believing
from askew.arrays import Floats
from askew.planners.auto import RESULTS_TO_START, Auto, Choice, Draft
from askew.surrogate.forecasts import Predictive
from askew.surrogate.model import Model

_SAMPLE, _COMPARED = 4_000, 600
# Even under limits, every forecast counts for this much, as the model may be wrong of any.
_LEAST_WEIGHT = 0.001


class Learning(Auto):
    def _is_guided(self, aims: Aims) -> bool:
        return bool(self._models) and len(aims.tried) >= RESULTS_TO_START

    @property
    def _models(self) -> dict[str, Model]:
        return {name: each.model for name, each in self.surrogates.each().items() if each.model}

    def _acquisition(self, aims: Aims, candidates: Candidates, count: int) -> Acquisition:
        """For an untried level, or a shared value: the uncertainty at each design alone."""
        models = self._models.values()
        surrogates, noises = [m.surrogate for m in models], [m.fresh_variance for m in models]
        points = aims.tried.points
        return Acquisition(surrogates, [Novelty()], lambda: points, [0.0] * len(models), noises)

    def _valued(
        self, draft: Draft, acquisition: Acquisition, candidates: Candidates, *rivals: Source
    ) -> Iterator[Choice]:
        count, price = draft.request.count, draft.purse.price
        rng, taken = self.setup.rng(self.history.trials, 7), set()
        points, design_at = candidates.sample(max(_SAMPLE, 4 * count), rng)
        admitted = np.flatnonzero(self._admits(points))
        if not len(admitted):
            return
        weights, limited = self._weights(points[admitted])
        # A few are drawn by weight, and each counts for its weight over its chance of that.
        clocks = rng.exponential(size=len(weights)) / weights
        order = np.argsort(clocks, kind="stable")
        rows, pending = admitted[order[: max(_COMPARED, 2 * count)]], candidates.pending_points()
        weights = weights[order[: len(rows)]]
        if len(rows) < len(order):
            weights = weights / -np.expm1(-weights * clocks[order[len(rows)]])
        parts = [_Covariance(model, pending, points[rows]) for model in self._models.values()]
        reason = "teaches most of " + ("where the limits are met" if limited else "the rest")
        left, prices = np.ones(len(rows), bool), price.relative(price.at(points[rows])[0])
        while left.any():
            gains = np.sum([part.gains(weights) for part in parts], axis=0) / prices
            left[best := int(np.where(left, gains, -1).argmax())] = False
            design = design_at(int(rows[best]))
            if design.identity not in taken and (self.setup.repeats or candidates.is_fresh(design)):
                taken.add(design.identity)
                for part in parts:
                    part.take(best)
                yield Choice(design, reason)

    def _weights(self, points: Floats) -> tuple[Floats, bool]:
        chances, limited = np.ones(len(points)), False
        for name in (name for name in self._models if self.setup.outcomes[name].is_limited):
            outcome, predictive = (
                self.setup.outcomes[name],
                Predictive.of(self.surrogates.fitted(name)),
            )
            chances *= predictive.chance_within(
                predictive.truth(points), outcome.signed(outcome.limits)
            )
            limited = True
        doubts = chances * (1 - chances)
        return _LEAST_WEIGHT + doubts / (doubts.max() or 1.0), limited


class _Covariance:
    """Of one outcome's true values at some points, as one after another of them is run."""

    def __init__(self, model: Model, pending: Floats, points: Floats) -> None:
        column = believing(model.surrogate, pending, model.fresh_variance).covariances(points)[1]
        self._matrix = np.array([column(i) for i in range(len(points))])
        self._noise = model.residual + model.fresh_variance

    def gains(self, weights: Floats) -> Floats:
        spreads = np.maximum(self._matrix.diagonal(), 0) + self._noise
        return np.asarray(np.square(self._matrix) @ weights / spreads)

    def take(self, i: int) -> None:
        column = self._matrix[i].copy()
        self._matrix -= np.outer(column, column / (max(column[i], 0) + self._noise))
