"""Forecasts of a new reading, in the user's units."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.special import ndtri

from askew.arrays import Floats
from askew.policies.auto import Auto


@dataclass(frozen=True)
class Prediction:
    mean: Floats
    low: Floats
    high: Floats


def predict(auto: Auto, points: Any, level: float) -> Prediction:
    space = auto.setup.space
    x = space.points if points is None else np.array([space.design(p).point for p in points])
    posterior, warp = auto.fitted()
    mean, std = posterior.predict(x)
    half = ndtri(0.5 + level / 2) * np.sqrt(std**2 + posterior.ridge)
    mid, *ends = (auto.setup.sign * warp.inverse(mean + k * half) for k in (0, -1, 1))
    return Prediction(mid, np.minimum(*ends), np.maximum(*ends))
