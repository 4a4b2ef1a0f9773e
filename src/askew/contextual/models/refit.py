"""Refits, and the bounded record of rewards that they work from.

A refit gives the reward model new scales and weights, new inducing points, and new variances.
"""

import math
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from askew.arrays import Floats, Ints
from askew.contextual.encoding import FeatureIndex, widened
from askew.contextual.models.ard_kernel import (
    ARDKernel,
    Metric,
    Relevance,
    Scaling,
    by_cell,
    fit_relevance,
    usual_log_weight,
)
from askew.contextual.models.reward_model import RESERVE, RewardModel, budget
from askew.contextual.models.sparse import Moments, SparsePosterior, choose_inducing, fit_prior

_FEWEST_TO_JUDGE = 20
_OUTLIER_RANGES = 10.0
# In standard deviations.
_FAR = 3.0
MOST_GROUPS = 10_000
_FEWEST_FOR_WEIGHTS = 8
_SAMPLE, _GROUP_ROWS = 1_000, 100
# A point that is already inducing keeps its place unless a new one is clearly more novel.
_NEWCOMER = 0.7
# Moments carry over well only to a similar kernel, so a log weight then moves at most this far.
_CARRIED_STEP = 1.0
# Where nothing is known, the mean is taken to be this many prior standard deviations too low.
_OPTIMISM = 0.15


@dataclass
class RewardStatistics:
    """Measured from `origin`, the first reward, so that an offset costs no digits."""

    origin: float = 0.0
    count: int = 0
    weight: float = 0.0
    mean: float = 0.0
    variance: float = 0.0
    low: float = 0.0
    high: float = 0.0
    capped: int = 0

    def add(self, reward: float) -> float:
        """Returns the value to learn from.

        A reward more than ten ranges outside the range so far is learned as if it were just that
        far out. A slip then does bounded harm, and a real jackpot is believed as it recurs.
        """
        if not self.count:
            self.origin = reward
        value, reach = reward - self.origin, _OUTLIER_RANGES * (self.high - self.low)
        if self.count >= _FEWEST_TO_JUDGE and reach:
            given, value = value, min(max(value, self.low - reach), self.high + reach)
            self.capped += given != value
        self.low, self.high = min(self.low, value), max(self.high, value)
        self.count += 1
        self.weight += 1
        offset = value - self.mean
        self.mean += offset / self.weight
        self.variance += (offset * (value - self.mean) - self.variance) / self.weight
        # Once nearly all weight is forgotten, rounding can take it below 0.
        self.variance = max(self.variance, 0.0)
        return value

    def discount(self, keep: float) -> None:
        self.weight *= keep


class BufferedRewards(NamedTuple):
    """`groups` has the code of the posterior that each belongs to."""

    rows: Floats
    rewards: Floats
    weights: Floats
    groups: Floats
    times: Floats


_FIELDS = len(BufferedRewards._fields) - 1


class RingBuffer:
    """The latest `capacity` observations. Rows grow longer as features appear."""

    def __init__(self, capacity: int, table: Floats | None = None, added: int = 0) -> None:
        self.capacity, self.added = capacity, added
        self._table = np.zeros((0, _FIELDS)) if table is None else table

    def state(self) -> list[Any]:
        """The constructor's arguments."""
        return [self.capacity, self._table[: self.added], self.added]

    def add(self, row: Floats, reward: float, group: float, time: int) -> None:
        self._put(self.added % self.capacity, row, reward, group, time)

    def _put(self, at: int, row: Floats, reward: float, group: float, time: int) -> None:
        self._table = widened(self._table, _FIELDS + len(row))
        if at == len(self._table):
            more = np.empty((min(at + 16, self.capacity - at), self._table.shape[1]))
            self._table = np.vstack([self._table, more])
        self._table[at, :_FIELDS] = reward, 1.0, group, time
        self._table[at, _FIELDS:] = row
        self.added += 1

    def discount(self, keep: float) -> None:
        self._table[: self.added, 1] *= keep

    def read(self, columns: int) -> BufferedRewards:
        """Newest first."""
        table = widened(self._table[: self.added], _FIELDS + columns)
        table = table[np.argsort(-table[:, 3])]
        return BufferedRewards(table[:, _FIELDS:], *table[:, :_FIELDS].T)


class ExtremesBuffer(RingBuffer):
    """The observations farthest from the mean, and among those the latest.

    A good policy seldom errs, so the few rewards that show where an action fails are old ones.
    """

    def offer(
        self, row: Floats, reward: float, group: float, time: int, statistics: RewardStatistics
    ) -> None:
        far = _FAR * math.sqrt(statistics.variance)
        if self.added < self.capacity:
            self.add(row, reward, group, time)
        elif abs(reward - statistics.mean) > far:
            rewards, weights, _, times = self._table[:, :_FIELDS].T
            interest = weights * np.minimum(np.abs(rewards - statistics.mean), far)
            self._put(int(np.lexsort((times, interest))[0]), row, reward, group, time)


def fit_kernel(
    recent: BufferedRewards,
    rare: BufferedRewards,
    indexes: tuple[FeatureIndex, FeatureIndex],
    old: Relevance,
    complete: bool,
) -> tuple[ARDKernel, Relevance]:
    """`indexes` are of the action's features and the context's. `rare` holds unusual rewards."""
    categorical = np.concatenate([index.categorical for index in indexes])
    sizes, split = np.concatenate([index.sizes for index in indexes]), indexes[0].width
    parts = slice(split), slice(split, None)
    scalings = [Scaling.fit(recent.rows[:, part][:, ~categorical[part]]) for part in parts]
    added = np.full(len(sizes) - len(old.log_weights), usual_log_weight(len(sizes)))
    relevance = Relevance(np.concatenate([old.log_weights, added]), old.log_ratios)
    rows, rewards, groups = _sample(recent, rare)
    if len(rewards) >= _FEWEST_FOR_WEIGHTS and len(categorical) and rewards.any():
        for part, scaling in zip(parts, scalings, strict=True):
            columns = np.arange(len(categorical))[part][~categorical[part]]
            rows[:, columns] = scaling(rows[:, columns])
        rows = np.nan_to_num(rows)
        pieces = [
            (rows[piece], rewards[piece])
            for members in _members(groups).values()
            for piece in np.array_split(members, math.ceil(len(members) / _GROUP_ROWS))
            if len(piece) > 1
        ]
        if any(values.any() for _, values in pieces):
            reach = math.inf if complete else _CARRIED_STEP
            relevance = fit_relevance(pieces, categorical, sizes, relevance, reach)
    weights = by_cell(np.exp(relevance.log_weights), sizes)
    metrics = (
        Metric(categorical[part], scaling, weights[part])
        for part, scaling in zip(parts, scalings, strict=True)
    )
    return ARDKernel(*metrics), relevance


def rebuild(
    old: RewardModel | None, kernel: ARDKernel, recent: BufferedRewards, complete: bool
) -> tuple[RewardModel, float]:
    """The model in the new kernel, and its noise variance.

    If `recent` is `complete`, it is built from those observations. Otherwise each posterior's
    moments are carried over to the new inducing points, so that older rewards still count.
    """
    members, columns = _members(recent.groups), recent.rows.shape[1]
    times = {code: int(recent.times[rows[0]]) for code, rows in members.items()}
    if old is not None:
        times |= {code: group.last_rewarded for code, group in old.groups.items()}
    codes = sorted(times, key=lambda code: -times[code])[:MOST_GROUPS]
    shared, built = bool(len(kernel.actions.weights)), []
    inducing = old.rows(columns) if old else np.zeros((0, columns))
    for code in codes:
        own = members.get(code, np.zeros(0, int))
        most = budget(len(codes), shared, len(own) / len(recent.rewards))
        group = old.groups.get(code) if old else None
        kept = inducing[group.slots if group else []]
        rows = np.vstack([kept, recent.rows[own[: most // 2 + 1]]])
        points = kernel.place(rows)
        gram = kernel(points, points)
        preference = np.where(np.arange(len(rows)) < len(kept), 1.0, _NEWCOMER)
        chosen, whitener = choose_inducing(gram, preference, most - int(most * RESERVE))
        if group and not complete:
            change = group.posterior.arrays()[0] @ gram[: len(kept), chosen] @ whitener.T
            moments = group.posterior.moments().moved(change)
        else:
            cross = kernel(kernel.place(recent.rows[own]), points.take(chosen))
            moments = Moments.of(cross @ whitener.T, recent.rewards[own], recent.weights[own])
        built.append((code, (rows[chosen], points.take(chosen)), most, whitener, moments))
    prior, noise = fit_prior([moments for *_, moments in built])
    prior = prior._replace(centre=prior.centre + _OPTIMISM * math.sqrt(noise * prior.signal))
    model = RewardModel(kernel, prior)
    for code, places, most, whitener, moments in built:
        model.add_group(
            code, SparsePosterior.solve(prior, whitener, moments), most, times[code], *places
        )
    return model, noise


def _sample(recent: BufferedRewards, rare: BufferedRewards) -> tuple[Floats, Floats, Floats]:
    """Rows, standardised rewards and groups, drawn in favour of rewards far from the mean.

    As in a case-control study, that shows which features matter even when clicks are rare.
    """
    older = rare.times < recent.times[-1]
    rows, rewards, weights, groups, _ = (
        np.concatenate([new, old[older]]) for new, old in zip(recent, rare, strict=True)
    )
    interest = np.minimum(np.abs(_standardised(rewards)), 30) + 0.1
    rng = np.random.default_rng(int(recent.times[0]))
    keys = rng.exponential(size=len(rows)) / interest / np.maximum(weights, 1e-30)
    remembered = np.count_nonzero(weights >= 0.05 * weights.max())
    drawn = rng.permutation(np.argsort(keys)[: min(_SAMPLE, remembered)])
    return rows[drawn], _standardised(np.clip(_standardised(rewards[drawn]), -5, 5)), groups[drawn]


def _standardised(values: Floats) -> Floats:
    spread = values.std() if np.ptp(values) else 0.0
    return (values - values.mean()) / spread if spread else np.zeros(len(values))


def _members(groups: Floats) -> dict[float, Ints]:
    """Each code's positions, in order."""
    order = np.argsort(groups, kind="stable")
    codes, starts = np.unique(groups[order], return_index=True)
    return dict(zip(codes.tolist(), np.split(order, starts[1:]), strict=True))
