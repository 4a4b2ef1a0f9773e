"""A study's results, gathered by design."""

import math
from array import array
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

import numpy as np

from askew.arrays import Bools, Floats, Ints
from askew.spaces.space import Design
from askew.surrogate.consensus import Consensus
from askew.surrogate.history import History, Run
from askew.surrogate.outliers import cap_outliers, penalties

_GROWTH_BETWEEN_CHECKPOINTS = 1.25
_DESIGNS_PER_ITEM_OF_NEWS = 10


@dataclass(frozen=True)
class Summary:
    """The first `size` results, with one entry for each distinct design in every array.

    A failure, or a penalty that stands for one, counts as a result at the worst mean. An outlier
    is left out if its design has others, and is otherwise capped. `outliers` holds the
    positions of both kinds among the results. `span` has the lowest and the highest result.
    `earlier` is what other campaigns say.
    """

    size: int
    points: Floats
    means: Floats
    counts: Floats
    failures: Ints
    scatter: Floats
    outliers: Ints
    capped_at: Ints
    span: tuple[float, float] = (-math.inf, math.inf)
    earlier: Consensus | None = None

    @property
    def capped(self) -> Bools:
        return self.capped_at >= 0

    @property
    def varies(self) -> bool:
        """Whether there is any difference to learn from."""
        return bool(len(self.means) and self.means.max() > self.means.min())


class Results:
    """Catches up with the history at a constant cost per result.

    In a long run most results are repeats that hardly move the model. `checkpoint` is the number of
    results at the last one that did. `first_runs` has each design's first result, and
    `latest_design_at` the position of the last of those.
    """

    def __init__(self, history: History, width: int) -> None:
        self.revision, self._history, self._width = history.revision, history, width
        self.slots: dict[Hashable, int] = {}
        self.designs: list[Design] = []
        self.runnable: list[bool] = []
        self.checkpoint = 0
        self.first_runs: list[Run] = []
        self.latest_design_at = 0
        self._points, self._rewards, self._which = array("d"), array("d"), array("q")
        self._rows = array("q")
        self._plays: list[int] = []
        self._failures: dict[int, int] = {}
        self._news, self._lowest, self._highest = 0, math.inf, -math.inf

    def __len__(self) -> int:
        return len(self._rewards)

    @property
    def rows(self) -> Ints:
        """Each design's row in the pool, or -1."""
        return np.array(self._rows)

    @property
    def points(self) -> Floats:
        return np.array(self._points).reshape(-1, self._width)

    def readings(self, size: int) -> tuple[Floats, Ints]:
        """The first `size` rewards as they were told, with NaN for a failure, and their slots."""
        return np.array(self._rewards[:size]), np.array(self._which[:size])

    def slots_of(self, designs: Sequence[Design]) -> Ints:
        """-1 for a design with no result."""
        return np.array([self.slots.get(design.identity, -1) for design in designs], int)

    def catch_up(self) -> None:
        for run in self._history.results[len(self) :]:
            self._take(run)

    def _take(self, run: Run) -> None:
        design, reward = run.design, math.nan if run.reward is None else run.reward
        slot = self.slots.setdefault(design.identity, len(self.slots))
        if slot == len(self.designs):
            self.designs.append(design)
            self.first_runs.append(run)
            self.latest_design_at = len(self)
            self._points.extend(design.point.tolist())
            self._rows.append(design.identity if isinstance(design.identity, int) else -1)
            self._plays.append(0)
        self._rewards.append(reward)
        self._which.append(slot)
        self._plays[slot] = plays = self._plays[slot] + 1
        self._news += plays & (plays - 1) == 0
        if run.reward is None:
            self._failures[slot] = failures = self._failures.get(slot, 0) + 1
            surprising = failures & (failures - 1) == 0
        else:
            surprising = not self._lowest <= reward <= self._highest
        if (
            surprising
            or self._news > len(self.designs) // _DESIGNS_PER_ITEM_OF_NEWS
            or len(self) >= _GROWTH_BETWEEN_CHECKPOINTS * self.checkpoint
        ):
            self._lowest, self._highest = min(self._lowest, reward), max(self._highest, reward)
            self.checkpoint, self._news = len(self), 0

    def summary(self, size: int) -> Summary:
        rewards, every = self.readings(size)
        distinct = int(every.max(initial=-1)) + 1
        points = self.points[:distinct]
        read = np.flatnonzero(~np.isnan(rewards))
        values, outliers = cap_outliers(rewards[read], every[read])
        flagged, genuine = read[outliers], ~penalties(values)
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
        return Summary(size, points, means, counts, failures, scatter, flagged, capped_at, span)


def worth_of_failure(means: Floats) -> float:
    """What a failure is worth. Where all that worked did equally well, it must still be worse."""
    if not len(means):
        return 0.0
    lowest = float(means.min())
    return lowest if means.max() > lowest else lowest - (abs(lowest) or 1.0)
