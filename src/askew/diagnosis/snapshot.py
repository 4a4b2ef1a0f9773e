"""A study's results at one moment, and the sample of them that the tests look at.

The sample's Gaussian process has no output warp, which helps a search but would itself look like
misfit.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from scipy.special import chdtrc, chdtri

from askew.arrays import Bools, Floats, Ints, evenly
from askew.bounds.model_class import ModelClass
from askew.spaces.fixed_values import FixedValues
from askew.spaces.pool import Pool
from askew.surrogate.fits import Fitted
from askew.surrogate.gaussian_process import DefaultProcess
from askew.surrogate.model import Model, tuned
from askew.surrogate.setup import Setup
from askew.surrogate.summary import Readings, Summary
from askew.surrogate.targets import Targets
from askew.surrogate.warps import Log, OutputWarp
from askew.wording import listed

_MOST_LISTED = 8
MOST_DESIGNS = 300
_MOST_READINGS = 6_000
# Errors under this share of the outcomes' spread are not looked for.
_FINEST = 0.005
_CONTRADICTED = 0.001


def name_trials(trials: Sequence[int]) -> str:
    return f"{'trials' if len(trials) > 1 else 'trial'} {listed(trials, str, _MOST_LISTED)}"


class FixedClass(NamedTuple):
    """A class to diagnose in place of the surrogate. `policy` is None if the user named it.

    `points` has what its kernel sees of each design, or NaN where it is not defined.
    """

    functions: ModelClass
    policy: str | None
    points: Floats


@dataclass(frozen=True)
class Snapshot:
    """`readings` are the results that have a value. `untried` marks a pool's rows that are on offer
    and have no result. `slips` has the values probably meant, by trial, and none for a lone
    penalty.

    `where` names some trials as the user knows them, and `when` names the time of one.
    `caveat` is said of any drift, if the times are a guess. If some columns are `held` at fixed
    values, `inside` says which designs have those, and only such rows are `untried`.
    """

    fitted: Fitted
    setup: Setup
    readings: Readings
    slips: dict[int, list[float]]
    untried: Bools | None
    held: FixedValues | None
    inside: Bools
    fixed: FixedClass | None = None
    where: Callable[[Sequence[int]], str] = name_trials
    when: Callable[[int], str] | None = None
    caveat: str = ""

    @classmethod
    def of(
        cls,
        fitted: Fitted,
        held: FixedValues | None,
        functions: ModelClass | None,
        policy: str | None,
    ) -> "Snapshot":
        """With `functions`, the results are to be set against that class."""
        setup, results, space = fitted.setup, fitted.results, fitted.setup.space
        every = results.readings()
        penalties = list(fitted.summary.penalties)
        if len(penalties) > 1:
            every.values[penalties] = np.nan
        readings = every.only(~np.isnan(every.values))
        readings = readings._replace(times=every.times[: len(readings.times)])
        if setup.noise is None and (stated := readings.noises >= 0).sum() > len(stated) / 2:
            setup = setup.with_noise(float(np.median(readings.noises[stated])))
        untried, fixed = None, None
        if isinstance(space, Pool):
            untried, rows = space.offered.copy(), results.rows
            untried[rows[rows >= 0]] = False
            if held is not None:
                untried &= np.isin(np.arange(len(space)), held.rows)
        if functions is not None:
            unknown = np.full(1 if functions.by_row else len(space.columns), np.nan)
            seen = [unknown if p is None else p for p in map(functions.point_of, results.designs)]
            fixed = FixedClass(functions, policy, np.reshape(seen, (-1, len(unknown))))
            # A policy's noise counts as known only if it was given, and not if it was estimated.
            if setup.noise is None:
                setup = setup.with_noise(setup.options.get("noise"))
        inside = held.holds(results.designs) if held else np.ones(len(results.designs), bool)
        slips = {int(every.trials[s.position]): fitted.meant(s) for s in fitted.summary.slips}
        if len(penalties) == 1:
            slips[int(every.trials[penalties[0]])] = []
        return cls(fitted, setup, readings, slips, untried, held, inside, fixed)

    @property
    def summary(self) -> Summary:
        return self.fitted.summary

    def sample_untried(self, most: int, rng: np.random.Generator) -> Floats:
        """The points of up to `most`. A space that cannot list them samples all designs."""
        space: Any = self.setup.space
        if self.untried is None:
            return np.asarray((self.held or space).sample(most, rng))
        rows = np.flatnonzero(self.untried)
        return np.asarray(
            space.points[rows if len(rows) <= most else rng.choice(rows, most, False)]
        )

    @property
    def is_binary(self) -> bool:
        return self.model is not None and self.model.targets.is_binary

    @property
    def model(self) -> Model | None:
        return self.fitted.model


class NoiseEstimate(NamedTuple):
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

    Values are scaled so that the designs' means have variance 1. `unit` is that 1 in user's units,
    at a typical result if the outcome goes `by_ratios`.
    """

    def __init__(self, snapshot: Snapshot, trusted: Readings) -> None:
        self.kinds, size = snapshot.fitted.prior.kinds, len(snapshot.summary.means)
        counts = np.bincount(trusted.designs, minlength=size)
        means = np.bincount(trusted.designs, trusted.values, size)[counts > 0] / counts[counts > 0]
        link = snapshot.model.warp.link if snapshot.model and not snapshot.fixed else None
        self.by_ratios = isinstance(link, Log)
        self.warp = OutputWarp.of(means, False, link if self.by_ratios else None)
        self.unit, self.sign = self.warp.unit, snapshot.setup.sign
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
        self.process, self.process_warp = self.fit(self.readings.values)

    def fit(self, values: Floats, offsets: float = 0.0) -> tuple[DefaultProcess, OutputWarp]:
        """To these values of the results, given the variance of the designs' own offsets."""
        _, means, squares = self.readings._replace(values=values).by_design()
        summary = Summary.plain(self.points, means, self.counts, squares)
        targets = Targets(summary, self.noise.estimate, repeats=False, compress=False)
        targets.variances = targets.variances + offsets / targets.warp.unit**2
        prior = tuned(DefaultProcess(self.kinds), targets)
        # The tests weigh the residual themselves, starting from its most probable size.
        state = {key: part for key, part in prior.state.items() if key != "residuals"}
        process = Model(targets, prior.restored(state)).surrogate
        assert isinstance(process, DefaultProcess)
        return process, targets.warp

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


def _noise(readings: Readings, given: float | None, unit: float) -> NoiseEstimate:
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
    return NoiseEstimate(given, measured, freedom, rounding)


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
