"""How well the model that makes the user's forecasts predicts each design from all the others."""

import math
from typing import NamedTuple

import numpy as np

from askew.arrays import Floats, Ints
from askew.gp.posterior import Belief
from askew.policies.auto.model import Model
from askew.study.diagnosis.snapshot import Readings

LEVEL = 0.9
_USEFUL = 0.1


class LeftOut(NamedTuple):
    """Each trial's reading, and its forecast and 90% interval from the other designs alone."""

    trials: Ints
    values: Floats
    predicted: Floats
    low: Floats
    high: Floats


class Skill(NamedTuple):
    explained: float
    ranking: float
    error: float
    coverage: float
    has_signal: bool


def leave_one_out(model: Model, readings: Readings, sign: float) -> LeftOut:
    belief = Belief(*(part[readings.designs] for part in model.from_others))
    forecast = model.forecast(belief, LEVEL).signed(sign)
    return LeftOut(readings.trials, sign * readings.values, *forecast)


def measure_skill(left_out: LeftOut, readings: Readings, unit: float) -> Skill:
    """Each design counts once, or a design that was run all day would decide everything."""
    _, first, which, counts = np.unique(
        readings.designs, return_index=True, return_inverse=True, return_counts=True
    )
    weights, size = 1 / counts[which] / len(counts), len(counts)
    values, predicted = left_out.values / unit, left_out.predicted / unit
    error = float(weights @ (values - predicted) ** 2)
    means = np.bincount(which, values) / counts
    others = (means.sum() - means) / (size - 1)
    explained = 1 - error / float(weights @ (values - others[which]) ** 2)
    ranking = _rank_correlation(means, predicted[first])
    inside = (left_out.low <= left_out.values) & (left_out.values <= left_out.high)
    # The model squashes bad outcomes, so it may order designs well and still miss their size.
    has_signal = explained > _USEFUL or ranking * math.sqrt(size - 1) > 2
    coverage = min(float(weights @ inside), 1.0)
    return Skill(explained, ranking, unit * math.sqrt(error), coverage, has_signal)


def _rank_correlation(a: Floats, b: Floats) -> float:
    x, y = _centred_ranks(a), _centred_ranks(b)
    return float(x @ y) / (math.sqrt((x @ x) * (y @ y)) or 1.0)


def _centred_ranks(values: Floats) -> Floats:
    ordered = np.sort(values)
    ranks: Floats = np.searchsorted(ordered, values) + np.searchsorted(ordered, values, "right")
    return ranks - ranks.mean()
