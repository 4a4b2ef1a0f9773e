"""The kernel on raw rows: a scaling that needs no units, and a fitted weight for each column (ARD).

The squared distance is Σ_j w_j·(x_j − z_j)² over numbers, plus w_j for each category that differs.
The weights maximise the marginal likelihood of small groups of rows. Groups are treated as
independent, so that a fit costs the same however long the run has been.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.spatial.distance import cdist

from askew.arrays import Bools, Floats, Ints, chunks
from askew.contextual.encoding import FeatureIndex
from askew.gp.likelihood import Likelihood, pull_on
from askew.kernels import Matern

_QUANTILES = (np.arange(17) + 0.5) / 17
_STEP_WIDTH = 0.15
# Ranks spread evenly over ±√3 have unit variance.
_RANK_GAIN = 3**0.5 / len(_QUANTILES)
# A rare exception is not blown up to make its column's variance 1.
_SMALLEST_SPREAD = 0.3
KERNEL = Matern(nu=2.5)
_STEPS = 12
# Two typical rows are then about one lengthscale apart, whatever the number of columns.
_USUAL_TOTAL = 0.7
# The priors' spreads, in logarithms.
_RISE_SPREAD, _FALL_SPREAD, _WEIGHT_SPREAD, _RATIO_SPREAD = 0.5, 1.5, 0.6, 2.0
_WEIGHT_LIMITS, _RATIO_LIMITS = (-16, 6), (-7, 3)


class Scaling(NamedTuple):
    """Each number becomes the mean of two views of it, scaled to unit variance.

    One is asinh((x − median)/width): linear in the bulk and logarithmic in the tails. The other is
    a smoothed rank, which resolves the places where values crowd. A missing number is the median.
    """

    centre: Floats
    width: Floats
    gain: Floats
    steps: Floats
    final_gain: Floats

    @classmethod
    def fit(cls, numbers: Floats) -> "Scaling":
        ranked, present = np.sort(numbers, axis=0), (~np.isnan(numbers)).sum(axis=0)

        def quantiles(shares: Floats) -> Floats:
            rows = (shares[:, None] * np.maximum(present - 1, 0)).round().astype(int)
            return np.nan_to_num(np.take_along_axis(ranked, rows, axis=0))

        low, centre, high = quantiles(np.array([0.1, 0.5, 0.9]))
        offsets = np.nan_to_num(numbers - centre)
        # A column that is nearly always one value is measured by its exceptions.
        usual = np.abs(offsets).sum(axis=0) / np.maximum((offsets != 0).sum(axis=0), 1)
        width = np.where(high > low, (high - low) / 2, usual)
        width = np.where(width > 0, np.maximum(width, 1e-150), 1.0)
        gain = _inverse_spread(np.arcsinh(offsets / width))
        steps = np.arcsinh((quantiles(_QUANTILES) - centre) / width) * gain
        draft = cls(centre, width, gain, steps[:, None], np.ones(len(gain)))
        return draft._replace(
            final_gain=_inverse_spread(draft(numbers[:: len(numbers) // 512 + 1]))
        )

    def __call__(self, numbers: Floats) -> Floats:
        scaled: Floats = np.arcsinh((numbers - self.centre) / self.width)
        scaled *= self.gain
        scaled[np.isnan(scaled)] = 0
        for part in chunks(len(scaled), self.steps.size):
            block = scaled[part]
            block += np.add.reduce(np.tanh((block - self.steps) / _STEP_WIDTH)) * _RANK_GAIN
        scaled *= self.final_gain
        return scaled


def _inverse_spread(values: Floats) -> Floats:
    spread: Floats = np.maximum(values.std(axis=0), _SMALLEST_SPREAD)
    return 1 / spread


class Metric:
    """Weighted squared differences of numbers, plus a column's weight where labels differ."""

    def __init__(self, categorical: Bools, scaling: Scaling, weights: Floats) -> None:
        self.scaling, self.weights = scaling, weights
        self._numeric, self._labelled = np.flatnonzero(~categorical), np.flatnonzero(categorical)
        self._rates, self._costs = np.sqrt(weights[~categorical]), weights[categorical]
        self._total_cost = float(self._costs.sum())

    def place(self, rows: Floats) -> Floats:
        """Raw rows as points: weighted numbers, their squared length, then the labels' codes.

        Columns that appeared after the fit are left out.
        """
        count = len(self._numeric)
        points = np.zeros((len(rows), len(self.weights) + 1))
        if count:
            numbers = self.scaling(rows.take(self._numeric, axis=1))
            numbers *= self._rates
            points[:, :count], points[:, count] = numbers, np.add.reduce(numbers * numbers, axis=1)
        if len(self._labelled):
            points[:, count + 1 :] = np.fmax(rows.take(self._labelled, axis=1), 0)
        return points

    def kernel(self, x: Floats, z: Floats) -> Floats:
        return KERNEL._profile(self.squared_distances(x, z))

    def squared_distances(self, x: Floats, z: Floats) -> Floats:
        count = len(self._numeric)
        if count:
            left = x[:, : count + 1] * -2
            left[:, count] = 1
            squared: Floats = left @ z[:, : count + 1].T
            squared += x[:, count, None]
            np.abs(squared, out=squared)
        else:
            squared = np.zeros((len(x), len(z)))
        if self._total_cost and squared.size:
            ours, theirs = x[:, count + 1 :], z[:, count + 1 :]
            if len(x) == 1:
                squared += (ours != theirs) @ self._costs
            else:
                squared += self._total_cost * cdist(ours, theirs, "hamming", w=self._costs)
        return squared


class Points(NamedTuple):
    """Placed actions and contexts."""

    actions: Floats
    contexts: Floats

    def take(self, which: slice | Ints) -> "Points":
        return Points(self.actions[which], self.contexts[which])


class ARDKernel(NamedTuple):
    """A joint row is an action's features, if it has any, and then the context's.

    The kernel is the product of one for each. To first order that is the kernel of their summed
    distances, under which the weights are fitted.
    """

    actions: Metric
    contexts: Metric

    def place(self, rows: Floats) -> Points:
        split = len(self.actions.weights)
        return Points(self.actions.place(rows[:, :split]), self.contexts.place(rows[:, split:]))

    def __call__(self, x: Points, z: Points) -> Floats:
        return self.contexts.kernel(x.contexts, z.contexts) * self.actions.kernel(
            x.actions, z.actions
        )

    def state(self) -> list[Any]:
        return [[list(metric.scaling), metric.weights] for metric in self]

    @classmethod
    def restored(cls, state: list[Any], indexes: Sequence[FeatureIndex]) -> "ARDKernel":
        metrics = (
            Metric(index.categorical[: len(weights)], Scaling(*scaling), weights)
            for index, (scaling, weights) in zip(indexes, state, strict=True)
        )
        return cls(*metrics)


class Relevance(NamedTuple):
    """The logarithms of the weights, and of the signal and constant variances over the noise."""

    log_weights: Floats
    log_ratios: Floats


def usual_log_weight(columns: int) -> float:
    return float(np.log(_USUAL_TOTAL / max(columns, 1)))


def by_cell(weights: Floats, sizes: Ints) -> Floats:
    """The cells of a sketch share their feature's weight."""
    return np.repeat(weights / sizes, sizes)


class _RowGroup:
    """Rows laid out so that distances and their gradients are matrix products."""

    def __init__(self, points: Floats, rewards: Floats, categorical: Bools) -> None:
        self.rewards, self.categorical = rewards, categorical
        self.numbers = points[:, ~categorical]
        codes = points[:, categorical]
        ranked = np.sort(codes, axis=0)
        # Only a level that occurs twice can match, so ids and the like cost nothing.
        second = ranked[1:] == ranked[:-1]
        second[1:] &= ~second[:-1].copy()
        rows, self.columns = np.nonzero(second)
        self.levels = (codes[:, self.columns] == ranked[rows, self.columns]).astype(float)

    def squared_distances(self, weights: Floats) -> Floats:
        labelled = weights[self.categorical]
        scaled = np.hstack(
            [
                self.numbers * np.sqrt(2 * weights[~self.categorical]),
                self.levels * np.sqrt(labelled[self.columns]),
            ]
        )
        own = self.numbers**2 @ weights[~self.categorical] + labelled.sum() / 2
        squared: Floats = own[:, None] + own - scaled @ scaled.T
        np.fill_diagonal(squared, 0)
        return np.abs(squared, out=squared)

    def pull_back(self, slopes: Floats) -> Floats:
        """From the gradient in each squared distance to the gradient in each weight."""
        np.fill_diagonal(slopes, 0)
        gradient, x = np.empty(len(self.categorical)), self.numbers
        gradient[~self.categorical] = 2 * np.einsum("ij,ij->j", x, pull_on(x, slopes))
        matches = np.einsum("ij,ij->j", self.levels, slopes @ self.levels)
        matched = np.bincount(self.columns, matches, int(self.categorical.sum()))
        gradient[self.categorical] = slopes.sum() - matched
        return gradient


def fit_relevance(
    samples: Sequence[tuple[Floats, Floats]],
    categorical: Bools,
    sizes: Ints,
    start: Relevance,
    reach: float,
) -> Relevance:
    """Improve on `start` for a few steps, moving no log weight by more than `reach`.

    Each sample is some points and their centred rewards. `sizes` counts each feature's cells.
    """
    groups = [_RowGroup(points, rewards, categorical) for points, rewards in samples]
    limits = np.clip(start.log_weights[:, None] + [-reach, reach], *_WEIGHT_LIMITS)
    found = minimize(
        _cost,
        np.concatenate(start),
        args=(groups, sizes),
        jac=True,
        method="L-BFGS-B",
        bounds=[*limits, _RATIO_LIMITS, _RATIO_LIMITS],
        options={"maxfun": _STEPS, "maxiter": _STEPS, "ftol": 1e-4},
    )
    return Relevance(found.x[:-2], found.x[-2:])


def _cost(logs: Floats, groups: Sequence[_RowGroup], sizes: Ints) -> tuple[float, Floats]:
    """Minus twice the log posterior, with the noise variance maximised out, and its gradient."""
    values = np.exp(logs)
    weights, (signal, constant) = by_cell(values[:-2], sizes), values[-2:]
    solved = []
    for group in groups:
        squared = group.squared_distances(weights)
        slope, kernel = KERNEL._profile_slope(squared), KERNEL._profile(squared)
        covariance = signal * kernel + constant
        covariance.flat[:: len(kernel) + 1] += 1
        solved.append((group, kernel, slope, Likelihood.of(covariance, group.rewards)))
    misfit, log_det = np.sum([(part.misfit, part.log_det) for *_, part in solved], axis=0)
    count, gradient = sum(len(group.rewards) for group in groups), np.zeros(len(logs))
    in_cells = np.zeros(len(weights))
    for group, kernel, slope, likelihood in solved:
        in_covariance = likelihood.slope(count / misfit)
        gradient[-2:] += np.vdot(in_covariance, kernel), in_covariance.sum()
        in_cells += signal * group.pull_back(in_covariance * slope)
    gradient[:-2] = np.add.reduceat(in_cells, sizes.cumsum() - sizes) / sizes
    penalty, pull = _penalty(logs)
    return count * np.log(misfit) + log_det + penalty, gradient * values + pull


def _penalty(logs: Floats) -> tuple[float, Floats]:
    """Minus twice the log prior, and its gradient.

    The weights' total may fall freely but hardly rise: a very short lengthscale can pass noise off
    as signal, and then nothing generalises. Single weights have exponential tails, so that a few
    columns can stand out from many.
    """
    log_weights, ratios = logs[:-2], logs[-2:] / _RATIO_SPREAD
    weights = np.exp(log_weights)
    level = float(np.log(weights.sum() / _USUAL_TOTAL))
    spread = _RISE_SPREAD if level > 0 else _FALL_SPREAD
    offsets = (log_weights - log_weights.mean()) / _WEIGHT_SPREAD
    roots = np.sqrt(1 + offsets**2)
    pull = offsets / roots / _WEIGHT_SPREAD
    pull += level / spread**2 * weights / weights.sum() - pull.mean()
    penalty = (level / spread) ** 2 + 2 * (roots - 1).sum() + ratios @ ratios
    return float(penalty), 2 * np.r_[pull, ratios / _RATIO_SPREAD]
