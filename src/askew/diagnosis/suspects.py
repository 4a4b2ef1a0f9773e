"""Results that should be checked: likely slips, and the odd one out among replicates."""

import numpy as np

from askew.arrays import Ints
from askew.diagnosis.snapshot import Snapshot
from askew.surrogate.model import Model
from askew.surrogate.summary import Readings

_FEWEST_REPEATS = 4
# In standard deviations: of the noise, and of all the designs.
_DISAGREEMENT, _GROSS = 8.0, 1.5
# Two rare results are alike if neither is this many times as far out as the other.
_ALIKE = 3.0


def suspects(snapshot: Snapshot) -> list[int]:
    """Trial ids, in order."""
    found, model, readings = np.array(list(snapshot.slips), int), snapshot.model, snapshot.readings
    if model is not None and not snapshot.is_binary and not model.targets.is_exact:
        rest = readings.only(~np.isin(readings.trials, found) & np.isnan(readings.noises))
        linked = (model.warp.link(rest.values) - model.warp.middle) / model.warp.step
        odd = _disagreeing(model, rest._replace(values=linked))
        found = np.r_[found, np.setdiff1d(odd, readings.trials[readings.confirmed])]
    if snapshot.setup.aim == "total":
        found = found[~np.isin(found, _recurring(readings, found))]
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
    expected = model.warp.to_linked(model.from_others.mean[found.designs])
    misses = np.abs(found.values - (expected - model.warp.middle) / model.warp.step)
    order = np.argsort(-misses, kind="stable")
    return found.trials[order[np.unique(found.designs[order], return_index=True)[1]]]
