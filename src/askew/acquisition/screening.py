"""What it is worth to measure a design a cheap way first.

A dear run gains G for a cost of 1. A cheap result, at a cost c, would turn that gain into G′, and
the dear run follows only if G′ passes some bar. The best bar gives a gain for the money of

    max E[G′; pass] / (c + P(pass))

which is a Gittins index. A way is worth using at a design if that is more than G. It is not where
the cheap result would leave the gain much as it is, or where the design is sure to pass.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from scipy.special import ndtri, softmax

from askew.acquisition.improvement import WIDTH, log_gain
from askew.acquisition.utility import Acquisition
from askew.arrays import Floats
from askew.surrogate.sources import resolved_by

_NODES, _REACH = 24, 2.0
# A cheap result never settles quite all.
_MOST_RESOLVED = 0.97
# The model may flatter a cheap way, so it must promise this many times the gain.
_PREMIUM = 1.15
# The index leaves out what a cheap result teaches of other designs, so its log counts this many
# times.
_TEACHING = 2.3
# In standard deviations, how far a usual pick's forecast is behind the best.
_USUAL_LEAD = -1.2


class Screening(NamedTuple):
    """`shares` has the cost of each way on offer, as a share of the last way's."""

    acquisition: Acquisition
    shares: Mapping[str, float]

    def bonus(self, points: Floats) -> Floats:
        """The log of what the best way multiplies each point's worth by."""
        return np.asarray(_TEACHING * self.advantages(points).max(axis=0, initial=0.0))

    def advantages(self, points: Floats) -> Floats:
        """The same for each way, in rows. It is negative where the dear run should come first."""
        surrogates, ways = self.acquisition.surrogates, list(self.shares)
        if not ways:
            return np.empty((0, len(points)))
        means, stds = np.stack([each.predict(points) for each in surrogates], axis=1)
        resolved = np.stack([resolved_by(each, ways, points) for each in surrogates], axis=1)
        (nodes, chances), found = _nodes(len(surrogates)), []
        everywhere = np.tile(points, (_NODES, 1))
        for share, part in zip(self.shares.values(), resolved, strict=True):
            part = np.minimum(part, _MOST_RESOLVED * stds**2)
            after = means[:, None] + WIDTH * nodes[:, :, None] * np.sqrt(part)[:, None]
            left = np.tile(stds**2 - part, _NODES)
            worths = self.acquisition.worth(after.reshape(len(means), -1), left, everywhere)
            found.append(_advantage(worths.reshape(_NODES, -1), chances, share))
        return np.array(found)


def pays(correlation: float, share: float) -> bool:
    """Whether a way that agrees so far with the dear one is worth its cost at a usual pick."""
    (nodes,), chances = _nodes(1)
    left = np.sqrt(np.full(_NODES, 1 - _MOST_RESOLVED * correlation**2))
    worths = log_gain((_USUAL_LEAD + correlation * nodes) / left, left, np.inf)
    return bool(_advantage(worths[:, None], chances, share)[0] > 0)


def _advantage(worths: Floats, chances: Floats, share: float) -> Floats:
    """From the log gains after each result that a cheap run might give, in rows."""
    worths = np.nan_to_num(worths, nan=-1e300, neginf=-1e300)
    gains = softmax(worths + np.log(chances)[:, None], axis=0)
    order = np.argsort(-worths, axis=0, kind="stable")
    kept, passed = np.take_along_axis(gains, order, 0).cumsum(axis=0), chances[order].cumsum(axis=0)
    return np.asarray(np.log((kept / (share + passed)).max(axis=0) / _PREMIUM))


def _nodes(outcomes: int) -> tuple[Floats, Floats]:
    """Standard normal results, in columns, and their weights.

    The first outcome's are spread more widely, as most of a gain lies in its tail.
    """
    rng, quantiles = np.random.default_rng(0), ndtri((np.arange(_NODES) + 0.5) / _NODES)
    nodes = [_REACH * quantiles, *(rng.permutation(quantiles) for _ in range(outcomes - 1))]
    return np.array(nodes), softmax(-(quantiles**2) * (_REACH**2 - 1) / 2)
