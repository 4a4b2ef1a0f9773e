"""Results that should be measured again. It reuses the surrogate, so it costs next to nothing.

Real outcomes have heavy tails, so a surprise alone is not enough: a suspect must also be off by
more than the designs usually differ from each other.
"""

import numpy as np

from askew.arrays import Floats, Ints
from askew.diagnosis.snapshot import Snapshot
from askew.surrogate.model import Model
from askew.surrogate.summary import Readings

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
    found, model = snapshot.outliers, snapshot.model
    if model is not None:
        rest = snapshot.readings.only(~np.isin(snapshot.readings.trials, found))
        rest = rest._replace(values=(rest.values - model.warp.middle) / model.warp.unit)
        found = np.concatenate([found, _surprising(model, rest), _disagreeing(model, rest)])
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


def _surprising(model: Model, readings: Readings) -> Ints:
    """Lone results far from their forecast and from every neighbour, as a cliff's edge is not."""
    counts, means, _ = readings.by_design(len(model.summary.means))
    read = np.flatnonzero((counts > 0) & (model.summary.failures == 0))
    # Past the designs that the model keeps, forecasts are not at hand.
    read = np.intersect1d(read, model.kept)
    if len(read) < _FEWEST_DESIGNS:
        return readings.trials[:0]
    misses = _misses(model)[np.searchsorted(model.kept, read)]
    misses /= max(float(np.quantile(misses, 0.8)) / 1.28, 0.7)
    worst = np.argsort(-misses, kind="stable")[:_MOST_EXAMINED]
    worst = worst[(misses[worst] > _SURPRISE) & (counts[read[worst]] == 1)]
    if not len(worst):
        return readings.trials[:0]
    points, values = model.summary.points[read], means[read]
    distances = model.surrogate.distances(points[worst], points)
    distances[np.arange(len(worst)), worst] = np.inf
    near = values[np.argsort(distances, axis=1, kind="stable")[:, :_NEIGHBOURS]]
    beyond = np.maximum(values[worst] - near.max(axis=1), near.min(axis=1) - values[worst])
    gross = worst[beyond > _GROSS * values.std()]
    return readings.trials[np.isin(readings.designs, read[gross])]


def _misses(model: Model) -> Floats:
    """For the kept designs. A result that the model has discounted is judged as any other."""
    (mean, std), kept = model.from_others, model.kept
    misses: Floats = (
        np.abs(model.targets.values - mean) / np.sqrt(std**2 + model.targets.variances)
    )[kept]
    return misses


def _disagreeing(model: Model, readings: Readings) -> Ints:
    """The odd one out among replicates. Of a pair, it is the one further from the forecast."""
    counts, means, squares = readings.by_design(len(model.summary.means))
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
    expected = model.warp.inverse(model.from_others.mean[found.designs])
    misses = np.abs(found.values - (expected - model.warp.middle) / model.warp.unit)
    order = np.argsort(-misses, kind="stable")
    return found.trials[order[np.unique(found.designs[order], return_index=True)[1]]]
