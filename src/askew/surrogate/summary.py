"""One outcome's results as arrays: one by one, and gathered by design."""

import math
from dataclasses import dataclass, fields
from typing import NamedTuple

import numpy as np

from askew.arrays import Bools, Floats, Ints
from askew.surrogate.outliers import cap_outliers, penalties


class Readings(NamedTuple):
    """Rewards, with NaN for a failure. `designs` index a `Summary`."""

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


@dataclass(frozen=True)
class Summary:
    """`size` results, with one entry for each distinct design in every array.

    A failure, or a penalty that stands for one, counts as a result at the worst mean. An outlier
    is left out if its design has others, and is otherwise capped. `outliers` holds the
    positions of both kinds among the results. `span` has the lowest and the highest result.
    """

    size: int
    points: Floats
    means: Floats
    counts: Floats
    failures: Ints
    scatter: Floats
    capped_at: Ints
    outliers: tuple[int, ...] = ()
    span: tuple[float, float] = (-math.inf, math.inf)

    @classmethod
    def of(cls, points: Floats, readings: Readings) -> "Summary":
        rewards, every = readings.values, readings.designs
        distinct = int(every.max(initial=-1)) + 1
        read = np.flatnonzero(~np.isnan(rewards))
        values, outliers = cap_outliers(rewards[read], every[read])
        flagged, genuine = tuple(read[outliers].tolist()), ~penalties(values)
        read, values, outliers = read[genuine], values[genuine], outliers[genuine]
        which = every[read]
        failures = np.bincount(every, minlength=distinct) - np.bincount(which, minlength=distinct)
        capped_at = np.full(distinct, -1)
        if outliers.any():
            alone = outliers & (np.bincount(which, ~outliers)[which] == 0)
            capped_at[which[alone]] = read[alone]
            values, which = values[~outliers | alone], which[~outliers | alone]
        counts = np.bincount(which, minlength=distinct).astype(float)
        # Measured from each design's first result, so that equal results average exactly.
        first = np.zeros(distinct)
        first[which[::-1]] = values[::-1]
        means = first + np.bincount(which, values - first[which], distinct) / np.maximum(counts, 1)
        scatter = np.bincount(which, (values - means[which]) ** 2, distinct).astype(float)
        if failures.any():
            means += (worth_of_failure(means[counts > 0]) - means) * failures / (counts + failures)
        span = values.min(initial=math.inf), values.max(initial=-math.inf)
        return cls(
            len(rewards),
            points[:distinct],
            means,
            counts,
            failures,
            scatter,
            capped_at,
            flagged,
            span,
        )

    @classmethod
    def plain(cls, points: Floats, means: Floats, counts: Floats, scatter: Floats) -> "Summary":
        """Of results among which there is no failure or outlier."""
        none = np.zeros(len(means), int)
        return cls(int(counts.sum()), points, means, counts, none, scatter, none - 1)

    @property
    def capped(self) -> Bools:
        return self.capped_at >= 0

    @property
    def varies(self) -> bool:
        """Whether there is any difference to learn from."""
        return bool(len(self.means) and self.means.max() > self.means.min())

    def only(self, kept: Bools) -> "Summary":
        parts = (getattr(self, each.name) for each in fields(self))
        return Summary(*(p[kept] if isinstance(p, np.ndarray) else p for p in parts))  # type: ignore[arg-type]


def worth_of_failure(means: Floats) -> float:
    """What a failure is worth. Where all that worked did equally well, it must still be worse."""
    if not len(means):
        return 0.0
    lowest = float(means.min())
    return lowest if means.max() > lowest else lowest - (abs(lowest) or 1.0)
