"""The chance that some untried design is better than all so far, and a further batch's gain.

Untried designs rise and fall together, so the likeliest few hundred are drawn jointly with the
leading measured ones. The rest are left out, which can only lower the answer.
"""

import math
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from askew.arrays import Floats
from askew.diagnosis.snapshot import Snapshot
from askew.surrogate.model import Model

_BATCH = 8
_CHALLENGERS, _LEADERS, _DRAWS = 400, 20, 2_000
# Scoring a row costs the square of the number of designs. Past this much, rows are sampled.
_WORK, _FEWEST_SCORED, _MOST_SCORED = 2e10, 4_000, 200_000
# The size of the model's errors is itself uncertain, about as if it came from this many results.
_FREEDOM = 4
# In a box, some neighbour of the best is nearly always better by a hair.
_LEAST_GAIN_IN_A_BOX = 1e-3


@dataclass(frozen=True)
class LikelyGain:
    """How much the best true value improves over `runs` more, in the outcome's units.

    `expected` is the mean, by the model, and the gain is `at_most` this nine times in ten.
    """

    runs: int
    expected: float
    at_most: float


class Prospects(NamedTuple):
    chance: float
    gain: LikelyGain


def prospects(snapshot: Snapshot, model: Model) -> Prospects | None:
    """None if nothing is untried.

    Under fixed values with no result yet, the design with the best forecast is the one to beat.
    """
    rng, summary = np.random.default_rng(0), model.summary
    points = _untried(snapshot, model, rng)
    eligible = np.flatnonzero((summary.counts > 0) & ~summary.capped)
    if not len(points) or not len(eligible):
        return None
    eligible = eligible[snapshot.inside[eligible]]
    believed = model.measured
    leaders = eligible[np.argsort(-(believed.mean + believed.std)[eligible])[:_LEADERS]]
    mean, std = model.untried(points)
    bar = believed.mean[leaders].max() if len(leaders) else mean.max()
    challengers = points[np.argsort((bar - mean) / std, kind="stable")[:_CHALLENGERS]]

    points = np.vstack([summary.points[leaders], challengers])
    mean = model.surrogate.predict(points)[0]
    shared = model.surrogate.draw(points, _DRAWS, rng) - mean
    # As in the search, a point of a box is not credited with an effect of its own.
    in_box = not snapshot.setup.space.has_rows
    own = 0.0 if in_box else math.sqrt(model.residual)
    errors = shared + own * rng.normal(size=shared.shape)
    # A measured design follows the shared function only as far as its results leave room.
    count = len(leaders)
    variances = (model.targets.variances + model.fault_variances)[leaders]
    room = variances / (variances + model.residual)
    errors[:, :count] = room * shared[:, :count]
    errors[:, :count] += np.sqrt(room * model.residual) * rng.normal(size=(_DRAWS, count))
    mean[:count] = believed.mean[leaders]
    stretch = np.sqrt(_FREEDOM / rng.chisquare(_FREEDOM, (_DRAWS, 1)))
    values = model.warp.inverse(mean + stretch * errors).clip(*model.targets.bounds)
    gains = np.maximum(values[:, count:] - values[:, : max(count, 1)].max(axis=1)[:, None], 0)
    least = _LEAST_GAIN_IN_A_BOX * np.ptp(summary.means) if in_box else 0.0
    return Prospects(float(np.mean(gains.max(axis=1) > least)), _best_batch(gains))


def _best_batch(gains: Floats) -> LikelyGain:
    """Each design in turn is the one that adds most to the batch, on average over the draws."""
    batch, runs = np.zeros(len(gains)), min(_BATCH, gains.shape[1])
    for _ in range(runs):
        joined = np.maximum(gains, batch[:, None])
        batch = joined[:, joined.mean(axis=0).argmax()]
    return LikelyGain(runs, float(batch.mean()), float(np.quantile(batch, 0.9)))


def _untried(snapshot: Snapshot, model: Model, rng: np.random.Generator) -> Floats:
    """A space that cannot list its untried designs gives a sample of all of them."""
    space: Any = snapshot.setup.space
    most = int(np.clip(_WORK / len(model.kept) ** 2, _FEWEST_SCORED, _MOST_SCORED))
    if snapshot.untried is not None:
        rows = np.flatnonzero(snapshot.untried)
        scored = rows if len(rows) <= most else rng.choice(rows, most, replace=False)
        return np.asarray(space.points[scored])
    part = snapshot.held or space
    points = part.sample(most if space.has_rows else _FEWEST_SCORED, rng)
    run = set(map(bytes, model.summary.points.round(9)))
    return np.asarray(points[[bytes(point) not in run for point in points.round(9)]])
