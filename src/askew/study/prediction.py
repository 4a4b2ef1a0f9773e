"""Forecasts of a new reading, in the user's units."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from askew.arrays import Floats
from askew.errors import SettingError, SpaceError, TrialError
from askew.gp.posterior import Belief
from askew.gp.threads import one_blas_thread
from askew.policies.auto import Auto
from askew.spaces.frames import as_frame
from askew.spaces.pool import Pool
from askew.spaces.shards import ShardedPool
from askew.spaces.space import Design, Space


@dataclass(frozen=True)
class Prediction:
    """`mean` is the centre of the forecast: a reading is as likely to fall below it as above.

    A row that cannot be modelled, such as an unreadable molecule, has NaN in all three.
    """

    mean: Floats
    low: Floats
    high: Floats


def predict(auto: Auto, points: Any, level: float) -> Prediction:
    space, evidence = auto.setup.space, auto.modeller.evidence
    if points is not None:
        designs = _designs(space, points)
        x = np.reshape([design.point for design in designs], (-1, len(space.columns)))
        slots = np.array([evidence.slots.get(design.identity, -1) for design in designs], int)
    elif isinstance(space, Pool):
        x, slots, rows = space.points, np.full(len(space), -1), evidence.rows
        slots[rows[rows >= 0]] = np.flatnonzero(rows >= 0)
        slots = slots[space.first_listings]
    else:
        raise SettingError("This space has no rows to predict. Give `points`: a list of dicts.")
    with one_blas_thread():
        summary, model, _ = auto.modeller.fitted()
        if model is None:
            return _without_a_model(auto.setup.sign * summary.means[summary.counts > 0], len(x))
        mean, std = np.full((2, len(x)), np.nan)
        usable = ~np.isnan(x[:, 0])
        mean[usable], std[usable] = model.untried(x if usable.all() else x[usable])
        measured = slots >= 0
        mean[measured], std[measured] = (part[slots[measured]] for part in model.if_repeated)
        return Prediction(*model.forecast(Belief(mean, std), level).signed(auto.setup.sign))


def _designs(space: Space, points: Any) -> list[Design]:
    if isinstance(points, Mapping) and not any(np.ndim(value) for value in points.values()):
        points = [points]
    elif isinstance(points, Mapping) or hasattr(points, "columns"):
        frame = as_frame(points)
        wanted = [*space.names, getattr(space, "id", None)]
        points = frame[[name for name in frame.columns if name in wanted]].to_dict("records")
    elif np.ndim(points) == 0:
        points = [points]
    elif np.ndim(points) == 2:
        if np.shape(points)[1] != len(space.names):
            raise SpaceError(f"Each point needs one value for each of {space.names}.")
        points = [dict(zip(space.names, values, strict=True)) for values in points]
    if isinstance(space, ShardedPool):
        return space.designs(points)
    return [space.design(where) for where in points]


def _without_a_model(values: Floats, size: int) -> Prediction:
    """Results that are all equal give no scale. The band is then a token one, of their own size."""
    if not len(values):
        raise TrialError("There is nothing to predict from yet. Tell the study a result first.")
    centre = np.full(size, values[0])
    half = abs(values[0]) or 1.0
    return Prediction(centre, centre - half, centre + half)
