"""The tests of the hypothesis that results are a smooth function of the columns, plus noise.

A flexible kernel absorbs much of what it cannot express, by turning rougher. So each family's best
candidate is taken out of the results, the kernel is fitted again, and the family is judged under
that fit against the best that the kernel could do alone.

| Test | Looks for | Needs |
|---|---|---|
| Offsets | An effect of each design's own, by a likelihood ratio | Replicates, or a given noise |
| Step, ripple | A jump or a wave along one column, by a Bayes factor | 10 results, 8 values |
| Drift | A lasting shift, a passing one or a trend, in the same way | 10 results |

A step or a ripple across several columns shows only as offsets.
"""

import math
from typing import NamedTuple

import numpy as np

from askew.arrays import Floats
from askew.diagnosis.drift import shift_in_ranks, stands_out
from askew.diagnosis.patterns import Candidate, Departure, Family, Scan, Scanner, families
from askew.diagnosis.smooth import Smooth, SmoothFit
from askew.diagnosis.snapshot import Sample

FEWEST_DESIGNS = 10
# The log odds that each test must reach, set on simulated smooth functions so that all together
# raise two or three false alarms in a hundred.
_BARS = {"step": 1.6, "ripple": 2.5, "shift": 3.2, "offsets": 3.8}
_MOST_PATTERNS = 3
_HOPELESS = -12.0


class Misfit(NamedTuple):
    """`error` is the root mean square of what a smooth function misses. `noise` is the scatter
    of replicates once any drift is taken out. Both are None if noise cannot be told apart.
    `smooth_part` is the results less the patterns, and `offsets` the variance still left in them.
    """

    departures: list[Departure]
    error: float | None
    noise: float | None
    smooth_part: Floats
    offsets: float


class _Baseline(NamedTuple):
    """The fits, rough and smooth, that a pattern must beat. They are loose if offsets are shown."""

    fits: list[SmoothFit]
    offsets: float | None
    evidence: float


def look_for_misfit(sample: Sample) -> Misfit:
    smooth, values = Smooth(sample), sample.readings.values
    found: list[Departure] = []
    spatial, drifted = np.zeros(len(values)), False
    baseline = _baseline(smooth, values, [smooth.start] * 2)
    remaining = list(families(sample)) if len(values) >= FEWEST_DESIGNS else []
    while remaining and len(found) < _MOST_PATTERNS:
        tried = [(*_try(smooth, family, values, baseline), family) for family in remaining]
        if not (passed := [each for each in tried if _passes(sample, values, *each)]):
            break
        scan, fit, family = max(passed, key=lambda each: each[0].evidence)
        size = float(scan.sizes[0]) if len(scan.sizes) == 1 else math.hypot(*scan.sizes)
        found.append(Departure(family.candidates[scan.best], size))
        effect = family.effect(sample, scan)
        values, drifted = values - effect, drifted or family.in_time
        spatial += effect * (not family.in_time)
        remaining = [other for other in remaining if other is not family]
        baseline = _baseline(smooth, values, [fit.position] * 2)
    for family in remaining:
        if family.in_time and (shift := shift_in_ranks(sample.readings, family)):
            found.insert(0, shift)
    if baseline.offsets is None:
        return Misfit(found, None, None, values, 0.0)
    if baseline.evidence >= _BARS["offsets"]:
        found.append(Departure(Candidate("offsets"), math.sqrt(baseline.offsets)))
    noise, freedom = sample.noise.estimate, len(values) - len(sample.means)
    if drifted and freedom and sample.noise.given is None:
        noise = math.sqrt(sample.readings._replace(values=values).by_design()[2].sum() / freedom)
    # A smooth function follows most of a step. Only what it misses is the model's error.
    fit = max(baseline.fits, key=lambda each: each.score)
    shapes = np.bincount(sample.readings.designs, spatial) / sample.counts
    missed = (fit.noise / sample.counts + fit.offsets) * (fit.precision @ shapes)
    error = math.sqrt(baseline.offsets + np.mean(missed**2))
    return Misfit(found, error, noise, values, fit.offsets)


def _passes(sample: Sample, values: Floats, scan: Scan, fit: SmoothFit, family: Family) -> bool:
    if scan.evidence < _BARS[family.kind]:
        return False
    readings = sample.readings._replace(values=values)
    return not family.in_time or stands_out(readings, family.effect(sample, scan), fit)


def _baseline(smooth: Smooth, values: Floats, starts: list[Floats]) -> _Baseline:
    kinds = list(zip((True, False), starts, strict=True))
    if smooth.sample.noise.estimate is None:
        return _Baseline([smooth.fit(values, rough, False, at) for rough, at in kinds], None, 0.0)
    loose = [smooth.fit(values, rough, True, at) for rough, at in kinds]
    strict = [smooth.fit(values, fit.rough, False, fit.position) for fit in loose]
    best = max(loose, key=lambda fit: fit.score)
    evidence = best.score - max(fit.score for fit in strict)
    return _Baseline(loose if evidence >= _BARS["offsets"] else strict, best.offsets, evidence)


def _try(
    smooth: Smooth, family: Family, values: Floats, baseline: _Baseline
) -> tuple[Scan, SmoothFit]:
    """The family's best case, with its evidence measured against the baseline."""
    scanner, bar = Scanner(family, smooth.sample, values), max(f.score for f in baseline.fits)

    def judged(fit: SmoothFit) -> tuple[Scan, SmoothFit]:
        scan = scanner.scan(fit)
        return scan._replace(evidence=scan.evidence + fit.score - bar), fit

    def refitted(scan: Scan, fit: SmoothFit) -> tuple[Scan, SmoothFit]:
        cleaned = values - family.effect(smooth.sample, scan)
        position = smooth.fit(cleaned, fit.rough, fit.loose, fit.position).position
        return judged(smooth.at(values, fit.rough, fit.loose, position))

    cases = [judged(fit) for fit in baseline.fits]
    cases += [refitted(*case) for case in cases if case[0].evidence > _HOPELESS]
    best = max(cases, key=lambda case: case[0].evidence)
    if best[0].evidence <= 0:
        return best
    scan, fit = max(best, refitted(*best), key=lambda case: case[0].evidence)
    # The refit may have found better hyperparameters, which the baseline may use as well.
    missed = smooth.fit(values, fit.rough, fit.loose, fit.position).score - bar
    return scan._replace(evidence=scan.evidence - max(missed, 0.0)), fit
