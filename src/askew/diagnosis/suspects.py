"""Results that should be measured again. It reuses the surrogate, so it costs next to nothing.

Real outcomes have heavy tails, so a surprise alone is not enough: a suspect must also be off by
more than the designs usually differ from each other.
"""

import numpy as np

from askew.arrays import Floats, Ints
from askew.diagnosis.snapshot import Readings, Snapshot
from askew.surrogate.surrogate import Surrogate

_FEWEST_DESIGNS = 12
_FEWEST_REPEATS = 4
_MOST_EXAMINED = 50
_NEIGHBOURS = 4
# In standard deviations: of the forecast, of the noise, and of all the designs.
_SURPRISE, _DISAGREEMENT, _GROSS = 5.0, 8.0, 1.5
# Two rare results are alike if neither is this many times as far out as the other.
_ALIKE = 3.0


def suspects(snapshot: Snapshot) -> list[int]:
    """Trial ids, in order."""
    found, surrogate = snapshot.outliers, snapshot.surrogate
    if surrogate is not None:
        rest = snapshot.readings.only(~np.isin(snapshot.readings.trials, found))
        rest = rest._replace(values=(rest.values - surrogate.warp.middle) / surrogate.warp.unit)
        found = np.concatenate([found, _surprising(surrogate, rest), _disagreeing(surrogate, rest)])
    if snapshot.setup.aim == "total":
        found = found[~np.isin(found, _recurring(snapshot.readings, found))]
    return sorted(set(found.tolist()))


def _recurring(readings: Readings, trials: Ints) -> Ints:
    """Those of these trials that another result, at any design, matches in size and sign.

    In a sum of results, such a rare prize or loss is part of the mean.
    """
    if not len(trials):
        return trials
    offsets = readings.values - np.median(readings.values)
    found, ordered = np.isin(readings.trials, trials), np.sort(offsets)
    least, most = np.sort(np.outer((1 / _ALIKE, _ALIKE), offsets[found]), axis=0)
    alike = np.searchsorted(ordered, most, "right") - np.searchsorted(ordered, least)
    recurring: Ints = readings.trials[found][alike > 1]
    return recurring


def _surprising(surrogate: Surrogate, readings: Readings) -> Ints:
    """Lone results far from their forecast and from every neighbour, as a cliff's edge is not."""
    counts, means, _ = readings.by_design(len(surrogate.summary.means))
    read = np.flatnonzero((counts > 0) & (surrogate.summary.failures == 0))
    # Past the designs that the model keeps, forecasts are not at hand.
    read = np.intersect1d(read, surrogate.kept)
    if len(read) < _FEWEST_DESIGNS:
        return readings.trials[:0]
    misses = _misses(surrogate)[np.searchsorted(surrogate.kept, read)]
    misses /= max(float(np.quantile(misses, 0.8)) / 1.28, 0.7)
    worst = np.argsort(-misses, kind="stable")[:_MOST_EXAMINED]
    worst = worst[(misses[worst] > _SURPRISE) & (counts[read[worst]] == 1)]
    if not len(worst):
        return readings.trials[:0]
    points, values = surrogate.summary.points[read], means[read]
    distances = surrogate.kernel.diagonal(points) - 2 * surrogate.kernel.matrix(
        points[worst], points
    )
    distances[np.arange(len(worst)), worst] = np.inf
    near = values[np.argsort(distances, axis=1, kind="stable")[:, :_NEIGHBOURS]]
    beyond = np.maximum(values[worst] - near.max(axis=1), near.min(axis=1) - values[worst])
    gross = worst[beyond > _GROSS * values.std()]
    return readings.trials[np.isin(readings.designs, read[gross])]


def _misses(surrogate: Surrogate) -> Floats:
    """For the kept designs. A result that the model has discounted is judged as any other."""
    (mean, std), kept = surrogate.posterior.leave_one_out, surrogate.kept
    variance = np.maximum(std**2 - surrogate.fault_variances[kept], surrogate.residual)
    misses: Floats = np.abs(surrogate.targets.values[kept] - mean) / np.sqrt(variance)
    return misses


def _disagreeing(surrogate: Surrogate, readings: Readings) -> Ints:
    """The odd one out among replicates. Of a pair, it is the one further from the forecast."""
    counts, means, squares = readings.by_design(len(surrogate.summary.means))
    freedom = np.maximum(counts - 1, 0).sum() - 1
    if freedom < _FEWEST_REPEATS:
        return readings.trials[:0]
    size, offset = counts[readings.designs], readings.values - means[readings.designs]
    # What each result adds to the scatter, and its distance from the mean of its replicates.
    apart = offset * size / np.maximum(size - 1, 1)
    added = offset * apart
    noise = np.maximum(squares.sum() - added, 0) / freedom
    own = np.maximum(squares[readings.designs] - added, 0) / np.maximum(size - 2, 1)
    odd = (added > _DISAGREEMENT**2 * np.maximum(noise, own)) & (noise > 0)
    odd &= np.abs(apart) > _GROSS * means[counts > 0].std()
    if not odd.any():
        return readings.trials[:0]
    found = readings.only(odd)
    expected = surrogate.warp.inverse(surrogate.from_others.mean[found.designs])
    misses = np.abs(found.values - (expected - surrogate.warp.middle) / surrogate.warp.unit)
    order = np.argsort(-misses, kind="stable")
    return found.trials[order[np.unique(found.designs[order], return_index=True)[1]]]
