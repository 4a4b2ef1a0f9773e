"""The monotone map from a user's outcomes to the scale on which they are modelled."""

from dataclasses import dataclass

import numpy as np
from scipy.special import ndtri

from askew.arrays import Floats


@dataclass(frozen=True)
class Warp:
    """Piecewise linear through (`raw`, `warped`), and straight beyond the ends."""

    raw: Floats
    warped: Floats

    def __call__(self, values: Floats) -> Floats:
        return _extend(values, self.raw, self.warped)

    def inverse(self, values: Floats) -> Floats:
        return _extend(values, self.warped, self.raw)


def _extend(values: Floats, knots: Floats, images: Floats) -> Floats:
    slope = (images[-1] - images[0]) / (knots[-1] - knots[0])
    beyond = values - np.clip(values, knots[0], knots[-1])
    return np.asarray(np.interp(values, knots, images) + slope * beyond)


def squash_bad_half(values: Floats) -> Warp:
    """Keep the good half's spacing, and give the bad half that of a normal sample."""
    raw, which, counts = np.unique(values, return_inverse=True, return_counts=True)
    if len(raw) < 2:
        return Warp(raw[0] + np.array([0, abs(raw[0]) or 1.0]), np.array([0.0, 1.0]))
    centred = (raw - np.median(values)) / np.abs(raw - np.median(values)).max()
    above = centred[which][centred[which] > 0]
    spread = np.sqrt(np.mean(above**2)) if len(above) else 1.0
    scores = ndtri((np.cumsum(counts) - counts / 2) / len(values))
    warped = np.where(centred < 0, np.minimum(scores, 0), centred / spread)
    warped = (warped - warped[which].mean()) / warped[which].std()
    return Warp(raw, warped)
