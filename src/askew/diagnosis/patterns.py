"""Shapes that a smooth function lacks: steps and ripples along a column, and shifts in time.

A family lists candidates, each with one or two terms and a prior weight. With the sizes of the
terms integrated out, the weighted mean of the candidates' likelihood ratios is a Bayes factor for
the family, in which the price of having looked in many places is already paid.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from askew.arrays import Floats, Ints, evenly
from askew.diagnosis.smooth import SmoothFit
from askew.diagnosis.snapshot import Sample

Kind = Literal["step", "ripple", "shift", "trend", "offsets", "class"]

# With fewer values than this, a column cannot show a jump apart from a steep rise.
_FEWEST_VALUES = 8
_FEWEST_A_SIDE = 3
_MOST_COLUMNS = 20
_MOST_STEPS = 300
_MOST_PERIOD_ENDS = 24
# Cycles across a column's range. Slower waves are ordinary curvature.
_SLOWEST, _FASTEST, _CYCLE_STEP = 3.5, 50.0, 0.2


class Candidate(NamedTuple):
    """`at` is a threshold or a number of cycles. A shift lasts from time `at` to `until`."""

    kind: Kind
    column: int = -1
    at: float = -math.inf
    until: float = math.inf


class Departure(NamedTuple):
    """`size` is a jump, an amplitude, or the offsets' standard deviation, in a sample's units."""

    candidate: Candidate
    size: float


class Scan(NamedTuple):
    """The family's log Bayes factor, and its likeliest member with that one's fitted sizes."""

    evidence: float
    best: int
    sizes: Floats


@dataclass(frozen=True)
class Family:
    """`terms` is (terms, candidates, designs), or in time (1, candidates, results)."""

    kind: Kind
    candidates: list[Candidate]
    weights: Floats
    terms: Floats

    @property
    def in_time(self) -> bool:
        return self.kind == "shift"

    def effect(self, sample: Sample, scan: Scan) -> Floats:
        """What the best candidate adds to each result."""
        added: Floats = scan.sizes @ self.terms[:, scan.best]
        return added if self.in_time else added[sample.readings.designs]


class Scanner:
    """Scans one family on fixed values, under one fit after another."""

    def __init__(self, family: Family, sample: Sample, values: Floats) -> None:
        self.family, designs = family, sample.readings.designs
        self._means = np.bincount(designs, values) / sample.counts
        self._terms, self._within_square, self._within_cross = family.terms, 0.0, 0.0
        if family.in_time:
            # Replicates made at different times show a shift whatever the model.
            sums = np.array([np.bincount(designs, term) for term in family.terms[0]])
            self._terms = (sums / sample.counts)[None]
            within = family.terms[0] - self._terms[0][:, designs]
            self._within_square, self._within_cross = (within**2).sum(axis=1), within @ values

    def scan(self, fit: SmoothFit) -> Scan:
        solved = self._terms @ fit.precision
        information = np.einsum("aci,bci->cab", solved, self._terms)
        scores = (solved @ self._means).T
        information[:, 0, 0] += self._within_square / fit.noise
        scores[:, 0] += self._within_cross / fit.noise
        # A pattern is expected to be a few times the scatter, or as large as the outcomes' spread.
        small = 9 * (fit.noise + fit.offsets)
        variances = np.array([small, max(1.0, 4 * small)])[:, None, None, None]
        identity = np.eye(len(self._terms))
        inflation = identity + variances * information
        sizes = np.linalg.solve(inflation, variances * scores[..., None])[..., 0]
        logs = ((sizes * scores).sum(axis=-1) - np.linalg.slogdet(inflation)[1]) / 2
        logs += np.log(self.family.weights / self.family.weights.sum() / 2)
        size, best = np.unravel_index(logs.argmax(), logs.shape)
        evidence = logs.max() + math.log(np.exp(logs - logs.max()).sum())
        return Scan(float(evidence), int(best), sizes[size, best])


def families(sample: Sample) -> Iterator[Family]:
    numeric, points = sample.kinds.numeric, sample.points
    columns = [j for j in numeric.tolist() if len(np.unique(points[:, j])) >= _FEWEST_VALUES]
    columns = sorted(columns, key=lambda j: -sample.process.relevance[j])[:_MOST_COLUMNS]
    for family in (_steps(points, columns), _ripples(points, columns), _shifts(sample)):
        if family.candidates:
            yield family


def _cuts(values: Floats, most: int) -> Floats:
    """Midpoints between distinct values, with a few of the values to each side."""
    distinct, counts = np.unique(values, return_counts=True)
    below = np.cumsum(counts)[:-1]
    gaps: Ints = np.flatnonzero(np.minimum(below, len(values) - below) >= _FEWEST_A_SIDE)
    gaps = evenly(gaps, most)
    cuts: Floats = (distinct[gaps] + distinct[gaps + 1]) / 2
    return cuts


def _steps(points: Floats, columns: list[int]) -> Family:
    found = [Candidate("step", j, at) for j in columns for at in _cuts(points[:, j], _MOST_STEPS)]
    terms = np.array([[points[:, each.column] > each.at for each in found]]) - 0.5
    return Family("step", found, np.ones(len(found)), terms)


def _ripples(points: Floats, columns: list[int]) -> Family:
    fastest = {j: min(len(np.unique(points[:, j])) / 2, _FASTEST) for j in columns}
    found = [
        Candidate("ripple", j, cycles)
        for j in columns
        for cycles in np.arange(_SLOWEST, fastest[j], _CYCLE_STEP).tolist()
    ]
    cycles = np.array([each.at for each in found])
    angles = 2 * math.pi * cycles[:, None] * points[:, [each.column for each in found]].T
    return Family("ripple", found, 1 / cycles, np.array([np.sin(angles), np.cos(angles)]))


def _shifts(sample: Sample) -> Family:
    """A lasting shift, one that ends again, and a steady trend. They weigh 2:1:1."""
    times = sample.readings.times
    if not len(cuts := _cuts(times, _MOST_STEPS)) or _follows_the_outcome(sample):
        return Family("shift", [], np.zeros(0), np.zeros(0))
    ends = _cuts(times, _MOST_PERIOD_ENDS)
    lasting = [Candidate("shift", at=at) for at in cuts]
    passing = [Candidate("shift", at=a, until=b) for a in ends for b in ends if a < b]
    terms = np.array(
        [(times > each.at) & (times < each.until) for each in lasting + passing], float
    )
    weights = [2 / len(lasting)] * len(lasting) + [1 / max(len(passing), 1)] * len(passing)
    found = lasting + passing
    if len(cuts) > 1:
        terms = np.vstack([terms, (times - times.min()) / np.ptp(times)])
        found, weights = [*found, Candidate("trend")], [*weights, 1.0]
    return Family("shift", found, np.array(weights), (terms - terms.mean(axis=1)[:, None])[None])


def _follows_the_outcome(sample: Sample) -> bool:
    """Results that were loaded from a table sorted by outcome are not in the order of time."""
    readings = sample.readings
    if len(np.unique(readings.times)) < len(readings.times):
        return False
    by_design = np.argsort(np.bincount(readings.designs, readings.times) / sample.counts)
    for values in (readings.values[np.argsort(readings.times)], sample.means[by_design]):
        rises = np.sign(np.diff(values))
        if len(rises) >= _FEWEST_VALUES and abs(rises.sum()) >= 0.8 * np.abs(rises).sum():
            return True
    return False
