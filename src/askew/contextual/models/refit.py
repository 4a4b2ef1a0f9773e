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
from askew.contextual.models.sparse import choose_inducing

_FEWEST_TO_JUDGE = 20
_OUTLIER_RANGES = 10.0
# In standard deviations.
_FAR = 3.0
MOST_ACTIONS_KEPT = 10_000
_FEWEST_FOR_WEIGHTS = 8
_SAMPLE, _GROUP_ROWS = 1_000, 100
# A point that is already inducing keeps its place unless a new one is clearly more novel.
_NEWCOMER = 0.7
# Moments carry over well only to a similar kernel, so a log weight then moves at most this far.
_CARRIED_STEP = 1.0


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

    def add(self, reward: float, weight: float = 1.0) -> float:
        """Returns the value to learn from.

        A reward more than ten ranges outside the range so far is learned as if it were just that
        far out. A slip then does bounded harm, and a real jackpot is believed as it recurs.
        """
        if not self.count:
            self.origin = reward
        value = self._admit(reward)
        self.count += 1
        self.weight += weight
        offset, share = value - self.mean, weight / self.weight
        self.mean += offset * share
        self.variance += (offset * (value - self.mean) - self.variance) * share
        # Once nearly all weight is forgotten, rounding can take it below 0.
        self.variance = max(self.variance, 0.0)
        return value

    def revise(self, earlier: float, reward: float, weight: float) -> float:
        """Put a reward in place of an `earlier` value. Returns the value to learn from."""
        value, share = self._admit(reward), weight / max(self.weight, weight, 1e-300)
        shift = share * (value - earlier)
        self.variance = max(self.variance + shift * (value + earlier - 2 * self.mean - shift), 0.0)
        self.mean += shift
        return value

    def discount(self, keep: float) -> None:
        self.weight *= keep

    def _admit(self, reward: float) -> float:
        value, reach = reward - self.origin, _OUTLIER_RANGES * (self.high - self.low)
        if self.count >= _FEWEST_TO_JUDGE and reach:
            given, value = value, min(max(value, self.low - reach), self.high + reach)
            self.capped += given != value
        self.low, self.high = min(self.low, value), max(self.high, value)
        return value


class BufferedRewards(NamedTuple):
    """`groups` has the code of the posterior that each belongs to."""

    rows: Floats
    rewards: Floats
    weights: Floats
    groups: Floats
    times: Floats


class Observation(NamedTuple):
    """One of the `BufferedRewards`."""

    row: Floats
    reward: float
    weight: float
    group: float
    time: int


_FIELDS = len(Observation._fields) - 1


class RingBuffer:
    """The latest `capacity` observations. Rows grow longer as features appear."""

    def __init__(self, capacity: int, table: Floats | None = None, added: int = 0) -> None:
        self.capacity, self.added = capacity, added
        self._table = np.zeros((0, _FIELDS)) if table is None else table

    def state(self) -> list[Any]:
        """The constructor's arguments."""
        return [self.capacity, self._table[: self.added], self.added]

    def add(self, observation: Observation) -> None:
        self._put(self.added % self.capacity, observation)

    def find(self, row: Floats, reward: float, group: float) -> Observation | None:
        """Of those with this row, the one whose reward is nearest, and of equals the latest."""
        self._table = widened(self._table, _FIELDS + len(row))
        alike = self._table[: self.added]
        alike = alike[alike[:, 2] == group]
        rows = alike[:, _FIELDS:]
        alike = alike[((rows == row) | (np.isnan(rows) & np.isnan(row))).all(axis=1)]
        if not len(alike):
            return None
        nearest = np.lexsort((-alike[:, 3], np.abs(alike[:, 0] - reward)))[0]
        reward, weight, _, time = alike[nearest, :_FIELDS].tolist()
        return Observation(row, reward, weight, group, int(time))

    def revise(self, time: int, reward: float) -> bool:
        """Returns whether it holds the observation of that time."""
        found = np.flatnonzero(self._table[: self.added, 3] == time)
        self._table[found, 0] = reward
        return bool(len(found))

    def _put(self, at: int, observation: Observation) -> None:
        self._table = widened(self._table, _FIELDS + len(observation.row))
        if at == len(self._table):
            more = np.empty((min(at + 16, self.capacity - at), self._table.shape[1]))
            self._table = np.vstack([self._table, more])
        self._table[at, :_FIELDS] = observation[1:]
        self._table[at, _FIELDS:] = observation.row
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

    def offer(self, observation: Observation, statistics: RewardStatistics) -> None:
        far = _FAR * math.sqrt(statistics.variance)
        if self.added < self.capacity:
            self.add(observation)
        elif abs(observation.reward - statistics.mean) > far:
            rewards, weights, _, times = self._table[:, :_FIELDS].T
            interest = weights * np.minimum(np.abs(rewards - statistics.mean), far)
            self._put(int(np.lexsort((times, interest))[0]), observation)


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
            for members in members_of(groups).values()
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


def next_inducing(gram: Floats, kept: int, most: int) -> tuple[Ints, Floats, Floats]:
    """Choose among candidates, of which the first `kept` are inducing points already.

    Returns the choice, its L⁻¹, and the kernel between the old points and the new.
    """
    preference = np.where(np.arange(len(gram)) < kept, 1.0, _NEWCOMER)
    chosen, whitener = choose_inducing(gram, preference, most)
    return chosen, whitener, gram[:kept, chosen]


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


def members_of(groups: Floats) -> dict[float, Ints]:
    """Each code's positions, in order."""
    order = np.argsort(groups, kind="stable")
    codes, starts = np.unique(groups[order], return_index=True)
    return dict(zip(codes.tolist(), np.split(order, starts[1:]), strict=True))
