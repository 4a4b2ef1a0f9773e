"""One outcome's results as arrays: one by one, and gathered by design."""

import math
from dataclasses import dataclass, fields
from typing import NamedTuple

import numpy as np

from askew.arrays import Bools, Floats, Ints
from askew.surrogate.outcome import Outcome, is_percentage
from askew.surrogate.slips import Slip, find_slips, penalties


class Readings(NamedTuple):
    """Rewards, with NaN for a failure. `designs` index a `Summary`.

    `noises` are their own standard errors, and `missed` is 1 if one fell outside the interval that
    was forecast for it and 0 if inside. Both are NaN where there was none.
    """

    trials: Ints
    designs: Ints
    values: Floats
    times: Floats
    noises: Floats
    missed: Floats
    confirmed: Bools

    @classmethod
    def plain(cls, designs: Ints, values: Floats) -> "Readings":
        order, unknown = np.arange(len(values)), np.full(len(values), np.nan)
        return cls(order, designs, values, order * 1.0, unknown, unknown, order < 0)

    def only(self, kept: Bools | Ints) -> "Readings":
        return Readings._make(part[kept] for part in self)

    def by_design(self, size: int = 0) -> tuple[Floats, Floats, Floats]:
        """Each design's count, mean, and sum of squares about that mean."""
        counts = np.bincount(self.designs, minlength=size).astype(float)
        # Measured from each design's first result, so that equal results average exactly.
        first = np.zeros(len(counts))
        first[self.designs[::-1]] = self.values[::-1]
        offsets = np.bincount(self.designs, self.values - first[self.designs], size)
        means = first + offsets / np.maximum(counts, 1)
        squares = np.bincount(self.designs, (self.values - means[self.designs]) ** 2, size)
        return counts, means, squares.astype(float)


@dataclass(frozen=True)
class Summary:
    """`size` results, with one entry for each distinct design in every array.

    A failure, or one of the `penalties` that stand for one, counts as a result at the worst mean. A
    slip is left out. If its design has no other result, that is `doubted`, and holds the value
    probably meant.

    `stated` counts the results that came with a standard error, and `errors` is the variance that
    they give the mean. `scatter` is the sum of squares of the others. `span` has the lowest and the
    highest result, and `record` how many had a forecast and how many of those missed it.
    """

    size: int
    points: Floats
    means: Floats
    counts: Floats
    failures: Ints
    scatter: Floats
    stated: Floats
    errors: Floats
    doubted: Bools
    slips: tuple[Slip, ...] = ()
    penalties: tuple[int, ...] = ()
    span: tuple[float, float] = (-math.inf, math.inf)
    record: tuple[int, int] = (0, 0)
    is_binary: bool = False

    @classmethod
    def of(cls, points: Floats, readings: Readings, outcome: Outcome, name: str = "") -> "Summary":
        every = readings.designs
        distinct = int(every.max(initial=-1)) + 1
        at = np.flatnonzero(~np.isnan(readings.values))
        read = readings.only(at)
        vouched = read.confirmed | (read.noises == 0) | (outcome.noise == 0)
        slips, kept = _slips(read, vouched, outcome, name), np.ones(len(at), bool)
        kept[[slip.position for slip in slips]] = False
        others, doubted = np.bincount(read.designs, kept, distinct), np.zeros(distinct, bool)
        for i, slip in enumerate(slips):
            design = read.designs[slip.position]
            slips[i] = slip._replace(position=int(at[slip.position]), lone=not others[design])
            if not others[design]:
                read.values[slip.position], read.missed[slip.position] = slip.likeliest, np.nan
                kept[slip.position] = doubted[design] = True
        read = read.only(kept) if slips else read
        penalised = penalties(read.values, vouched[kept])
        read = read.only(~penalised) if penalised.any() else read
        failures = np.bincount(every, minlength=distinct) - np.bincount(
            read.designs, minlength=distinct
        )
        failures -= np.bincount(every[at[~kept]], minlength=distinct)

        own = ~np.isnan(read.noises)
        counts, means, scatter = (read.only(~own) if own.any() else read).by_design(distinct)
        stated, errors = 1.0 * np.bincount(read.designs, own, distinct), np.zeros(distinct)
        if own.any():
            counts, (weighed, variances) = counts + stated, _weighed(read.only(own), distinct)
            share = stated / np.maximum(counts, 1)
            means, errors = (1 - share) * means + share * weighed, share**2 * variances
        if failures.any():
            means += (worth_of_failure(means[counts > 0]) - means) * failures / (counts + failures)
        return cls(
            len(every),
            points[:distinct],
            means,
            counts,
            failures,
            scatter,
            stated,
            errors,
            doubted,
            tuple(slips),
            tuple(at[kept][penalised].tolist()),
            (read.values.min(initial=math.inf), read.values.max(initial=-math.inf)),
            (int(np.sum(read.missed >= 0)), int(np.nansum(read.missed))),
            not own.any() and bool(((read.values == 0) | (read.values == outcome.sign)).all()),
        )

    @classmethod
    def plain(cls, points: Floats, means: Floats, counts: Floats, scatter: Floats) -> "Summary":
        """Of results among which there is no failure or slip."""
        none = np.zeros(len(means), int)
        size = int(counts.sum())
        return cls(size, points, means, counts, none, scatter, 0.0 * none, 0.0 * none, none > 0)

    @property
    def varies(self) -> bool:
        """Whether there is any difference to learn from."""
        return bool(len(self.means) and self.means.max() > self.means.min())

    def only(self, kept: Bools) -> "Summary":
        parts = (getattr(self, each.name) for each in fields(self))
        return Summary(*(p[kept] if isinstance(p, np.ndarray) else p for p in parts))  # type: ignore[arg-type]


def _slips(read: Readings, vouched: Bools, outcome: Outcome, name: str) -> list[Slip]:
    most = max(map(abs, outcome.possible))
    by_name = most == math.inf and is_percentage(name)
    return find_slips(read.values, read.designs, vouched, 100.0 if by_name else most, by_name)


def _weighed(readings: Readings, size: int) -> tuple[Floats, Floats]:
    """Each design's mean, weighing its results by their precision, and that mean's variance."""
    unit = readings.noises.max() or 1.0
    weights = 1 / np.maximum(readings.noises / unit, 1e-9) ** 2
    totals = np.bincount(readings.designs, weights, size)
    totals[totals == 0] = np.inf
    sums = np.bincount(readings.designs, weights * readings.values, size)
    return sums / totals, unit**2 / totals


def worth_of_failure(means: Floats) -> float:
    """What a failure is worth. Where all that worked did equally well, it must still be worse."""
    if not len(means):
        return 0.0
    lowest = float(means.min())
    return lowest if means.max() > lowest else lowest - (abs(lowest) or 1.0)
