"""A study's results at one moment, and the sample of them that the tests look at.

The sample's surrogate has no output warp, which helps a search but would itself look like misfit.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from scipy.special import chdtrc, chdtri

from askew.acquisition.rivals import Rivals
from askew.arrays import Bools, Floats, Ints, evenly
from askew.bounds.model_class import ModelClass
from askew.spaces.fixed_values import FixedValues
from askew.spaces.pool import Pool
from askew.spaces.space import Design
from askew.surrogate.features import ColumnKinds
from askew.surrogate.history import Setup
from askew.surrogate.results import Summary
from askew.surrogate.schedule import Surrogates, refit
from askew.surrogate.surrogate import Surrogate, Targets
from askew.surrogate.warping import OutputWarp

_MOST_LISTED = 8
MOST_DESIGNS = 300
_MOST_READINGS = 6_000
# Errors under this share of the outcomes' spread are not looked for.
_FINEST = 0.005
_CONTRADICTED = 0.001


class Readings(NamedTuple):
    """The results that have a value, of which more is better. `designs` index a `Summary`."""

    trials: Ints
    designs: Ints
    values: Floats
    times: Floats

    def only(self, kept: Bools | Ints) -> "Readings":
        return Readings(self.trials[kept], self.designs[kept], self.values[kept], self.times[kept])

    def by_design(self, size: int = 0) -> tuple[Floats, Floats, Floats]:
        """Each design's count, mean, and sum of squares about that mean."""
        counts = np.bincount(self.designs, minlength=size).astype(float)
        means = np.bincount(self.designs, self.values, size) / np.maximum(counts, 1)
        squares = np.bincount(self.designs, (self.values - means[self.designs]) ** 2, size)
        return counts, means, squares.astype(float)


def name_trials(trials: Sequence[int]) -> str:
    more = f" and {len(trials) - _MOST_LISTED:,} more" * (len(trials) > _MOST_LISTED)
    return f"trial{'s' * (len(trials) > 1)} {', '.join(map(str, trials[:_MOST_LISTED]))}{more}"


class FixedClass(NamedTuple):
    """A class to diagnose in place of the surrogate. `policy` is None if the user named it.

    `points` has what its kernel sees of each design, or NaN where it is not defined.
    """

    functions: ModelClass
    policy: str | None
    points: Floats


@dataclass(frozen=True)
class Snapshot:
    """`untried` marks a pool's rows that are on offer and have no result.

    `where` names some trials as the user knows them, and `when` names the time of one.
    `caveat` is said of any drift, if the times are a guess. If some columns are fixed, `rivals`
    says which designs have their values, and only such rows are `untried`.
    """

    setup: Setup
    kinds: ColumnKinds
    summary: Summary
    surrogate: Surrogate | None
    readings: Readings
    outliers: Ints
    untried: Bools | None
    fixed: FixedClass | None = None
    where: Callable[[Sequence[int]], str] = name_trials
    when: Callable[[int], str] | None = None
    caveat: str = ""
    rivals: Rivals | None = None

    @classmethod
    def of(cls, surrogates: Surrogates, held: FixedValues | None = None) -> "Snapshot":
        summary, surrogate, _ = surrogates.fitted()
        by_design, results, space = (
            surrogates.results,
            surrogates.history.results,
            surrogates.setup.space,
        )
        read = [run for run in results if run.reward is not None]
        readings = Readings(
            np.array([run.id for run in read], int),
            np.array([by_design.slots[run.design.identity] for run in read], int),
            np.array([run.reward for run in read], float),
            np.arange(len(read), dtype=float),
        )
        outliers = np.array([results[position].id for position in summary.outliers], int)
        untried = None
        if isinstance(space, Pool):
            untried, rows = space.offered.copy(), by_design.rows
            untried[rows[rows >= 0]] = False
            if held is not None:
                untried &= np.isin(np.arange(len(space)), held.rows)
        setup, kinds = surrogates.setup, surrogates.kinds
        rivals = None if held is None else Rivals(held, by_design, setup.seed)
        return cls(setup, kinds, summary, surrogate, readings, outliers, untried, rivals=rivals)

    def about(
        self, functions: ModelClass, policy: str | None, designs: Sequence[Design]
    ) -> "Snapshot":
        """The same results, to be set against this class. `designs` are those of the summary."""
        unknown = np.full(1 if functions.by_row else self.kinds.size, np.nan)
        seen = [unknown if point is None else point for point in map(functions.point_of, designs)]
        fixed = FixedClass(functions, policy, np.reshape(seen, (-1, len(unknown))))
        # A policy's noise counts as known only if it was given, and not if it was estimated.
        given = self.setup.options.get("noise") if self.setup.noise is None else self.setup.noise
        return replace(self, setup=replace(self.setup, noise=given), fixed=fixed)


class Noise(NamedTuple):
    """What is known of the noise, in a sample's units. `freedom` counts repeated results.

    `given` is None if the replicates contradict it. `rounding` is the least that it can be.
    """

    given: float | None
    measured: float | None
    freedom: int
    rounding: float

    @property
    def estimate(self) -> float | None:
        return self.measured if self.given is None else self.given

    def at_most(self, delta: float) -> float | None:
        """True with probability 1 − δ, for normal noise of one size."""
        if self.given is not None or self.measured is None or self.freedom < 2:
            return self.given
        scale = math.sqrt(self.freedom / chdtri(self.freedom, 1 - delta))
        return max(self.measured, self.rounding) * scale


class Sample:
    """Up to `MOST_DESIGNS` designs, chosen without regard to outcome, and their results.

    Values are scaled so that the designs' means have variance 1. `unit` is that 1 in user's units.
    """

    def __init__(self, snapshot: Snapshot, trusted: Readings) -> None:
        self.kinds, size = snapshot.kinds, len(snapshot.summary.means)
        counts = np.bincount(trusted.designs, minlength=size)
        means = np.bincount(trusted.designs, trusted.values, size)[counts > 0] / counts[counts > 0]
        self.warp = OutputWarp.of(means, compress=False)
        self.unit = self.warp.unit
        trusted = trusted._replace(values=self.warp(trusted.values))
        self._trusted = trusted
        self.noise = _noise(trusted, snapshot.setup.noise, self.unit)
        self.least_noise = max(self.noise.rounding, _FINEST)
        self.designs = _choose(counts)
        kept = trusted.only(np.isin(trusted.designs, self.designs))
        kept = kept._replace(designs=np.searchsorted(self.designs, kept.designs))
        self.readings = kept.only(_thinned(kept.designs, _MOST_READINGS // len(self.designs)))
        self.points: Floats = snapshot.summary.points[self.designs]
        self.counts, self.means, _ = self.readings.by_design()
        self.surrogate = self.fit(self.readings.values)

    def fit(self, values: Floats, offsets: float = 0.0) -> Surrogate:
        """To these values of the results, given the variance of the designs' own offsets."""
        _, means, squares = self.readings._replace(values=values).by_design()
        none, uncapped = np.zeros(len(means), int), np.full(len(means), -1)
        summary = Summary(
            len(values), self.points, means, self.counts, none, squares, uncapped[:0], uncapped
        )
        targets = Targets(summary, self.noise.estimate, repeats=False, compress=False)
        targets.variances = targets.variances + offsets / targets.warp.unit**2
        return Surrogate(targets, refit(self.kinds, targets, none > 0), none > 0)

    @property
    def designs_differ(self) -> bool:
        """Whether their means are further apart than the noise would put them."""
        if not (noise := self.noise.estimate):
            return True
        offsets = self.means - self.counts @ self.means / self.counts.sum()
        return bool(chdtrc(len(offsets) - 1, self.counts @ offsets**2 / noise**2) < 0.05)

    def trials_of(self, designs: Ints) -> list[int]:
        """The first trial of each of these designs of the summary."""
        read, first = np.unique(self._trusted.designs, return_index=True)
        return sorted(self._trusted.trials[first[np.isin(read, designs)]].tolist())


def _noise(readings: Readings, given: float | None, unit: float) -> Noise:
    counts, _, squares = readings.by_design()
    freedom = int(np.maximum(counts - 1, 0).sum())
    measured = math.sqrt(squares.sum() / freedom) if freedom else None
    gaps = np.diff(np.unique(readings.values))
    rounding = float(gaps.min()) / math.sqrt(12) if len(gaps) else 0.0
    if given is not None:
        given /= unit
        least = max(given, rounding, 1e-9)
        if freedom and chdtrc(freedom, squares.sum() / least**2) < _CONTRADICTED:
            given = None
    return Noise(given, measured, freedom, rounding)


def _choose(counts: Ints) -> Ints:
    """Replicated designs say most about the model's error, so they get up to half the places."""
    lone, repeated = np.flatnonzero(counts == 1), np.flatnonzero(counts > 1)
    first = evenly(repeated, max(MOST_DESIGNS // 2, MOST_DESIGNS - len(lone)))
    return np.sort(np.r_[first, evenly(lone, MOST_DESIGNS - len(first))])


def _thinned(designs: Ints, most: int) -> Ints:
    """Positions of at most `most` results of each design, from all through the run."""
    order = np.argsort(designs, kind="stable")
    groups = np.split(order, np.cumsum(np.bincount(designs))[:-1])
    return np.sort(np.concatenate([evenly(group, most) for group in groups]))
