"""Which columns matter, and what a surrogate forecasts as they are varied."""

from typing import Any

import numpy as np

from askew.arrays import Floats, evenly
from askew.diagnosis.snapshot import Sample, Snapshot
from askew.spaces.box import Box
from askew.spaces.columns import Categorical
from askew.surrogate.fits import Fitted
from askew.surrogate.forecasts import LEVEL, Forecast, Predictive

_MOST_COLUMNS = 50
_PAIRS = 1_000
_MOST_LEVELS = 200
_GRID = 25


def relevance(snapshot: Snapshot, sample: Sample) -> dict[str, float]:
    """Shares of how far the forecast moves when one column takes another design's value.

    Interactions count for each column in them. Of very many columns, the likeliest are examined.
    One that never varied has no share.
    """
    points, rng = sample.points, np.random.default_rng(0)
    ours, theirs = rng.integers(len(points), size=(2, _PAIRS))
    before, moves = _forecast(sample, points)[ours], np.zeros(sample.kinds.size)
    for j in np.argsort(-sample.process.relevance, kind="stable")[:_MOST_COLUMNS]:
        changed = points[ours]
        changed[:, j] = points[theirs, j]
        moves[j] = np.mean((_forecast(sample, changed) - before) ** 2)
    shares, names = moves / (moves.sum() or 1.0), snapshot.setup.space.names
    order = (
        j
        for j in np.argsort(-shares, kind="stable")
        if j not in sample.kinds.hidden and np.ptp(points[:, j])
    )
    return {names[j]: float(shares[j]) for j in order}


def varied(
    fitted: Fitted, anchor: Floats, positions: list[int]
) -> tuple[list[list[Any]], Forecast]:
    """These columns' settings, and the forecasts on their grid. The rest are as in `anchor`."""
    settings, codes, setup, predictive = [], [], fitted.setup, Predictive.of(fitted)
    for column in (setup.space.columns[j] for j in positions):
        if isinstance(column, Categorical):
            codes.append(evenly(np.arange(len(column.levels)), _MOST_LEVELS).astype(float))
            settings.append([column.levels[int(code)] for code in codes[-1]])
        else:
            codes.append(np.linspace(0, 1, _GRID))
            settings.append(column.unscale(codes[-1]).tolist())
    grid = np.stack(np.meshgrid(*codes, indexing="ij"), axis=-1)
    points = np.tile(anchor, (grid.size // len(positions), 1))
    points[:, positions] = grid.reshape(len(points), -1)
    if isinstance(setup.space, Box):
        points = setup.space.rested(points)
    forecast = predictive.of_result(predictive.truth(points), LEVEL).signed(setup.sign)
    return settings, Forecast(*(part.reshape(grid.shape[:-1]) for part in forecast))


def _forecast(sample: Sample, points: Floats) -> Floats:
    posterior = sample.process.posterior
    means = posterior.kernel.matrix(points, posterior.points) @ posterior.coefficients
    return sample.process_warp.inverse(means)
