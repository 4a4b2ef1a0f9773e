"""Forecasts of a new result, in the user's units."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from askew.arrays import Floats
from askew.errors import SettingError, SpaceError
from askew.gp.threads import one_blas_thread
from askew.spaces.frames import as_frame
from askew.spaces.pool import Pool
from askew.spaces.space import Design, as_params
from askew.study.known import completed
from askew.study.ledger import Ledger
from askew.surrogate.fits import Surrogates
from askew.surrogate.forecasts import forecast_at


@dataclass(frozen=True)
class Prediction:
    """`mean` is the centre of the forecast: a result is as likely to fall below it as above.

    A row that cannot be modelled, such as an unreadable molecule, has NaN in all three.
    """

    mean: Floats
    low: Floats
    high: Floats


def predict(
    ledger: Ledger, surrogates: Surrogates, name: str, points: Any, level: float
) -> Prediction:
    space, results = ledger.space, ledger.observations.of(None if name in ledger.known else name)
    if points is not None:
        designs = _designs(ledger, points)
        x = np.reshape([design.point for design in designs], (-1, len(space.columns)))
        slots = results.slots_of(designs)
    elif isinstance(space, Pool):
        x, slots, rows = space.points, np.full(len(space), -1), results.rows
        slots[rows[rows >= 0]] = np.flatnonzero(rows >= 0)
        slots = slots[space.first_listings]
    elif space.has_rows:
        raise SettingError("Shards are too large to predict whole. Give `points`.")
    else:
        raise SettingError("This space has no rows to predict. Give `points`: a list of dicts.")
    if name in ledger.known:
        every = space.frame if points is None else [d.params for d in designs]  # type: ignore[attr-defined]
        given = ledger.known_values(name, every)
        return Prediction(*np.array([given] * 3, float))
    with one_blas_thread():
        return Prediction(*forecast_at(surrogates.fitted(name), x, slots, level))


def _designs(ledger: Ledger, points: Any) -> list[Design]:
    space = ledger.space
    points = as_params(space, points)
    if isinstance(points, Mapping) and not any(np.ndim(value) for value in points.values()):
        points = [points]
    elif isinstance(points, Mapping) or hasattr(points, "columns"):
        frame = as_frame(points)
        wanted = [*space.names, space.id]
        points = frame[[name for name in frame.columns if name in wanted]].to_dict("records")
    elif np.ndim(points) == 0:
        points = [points]
    elif np.ndim(points) == 2:
        if np.shape(points)[1] != len(space.names):
            raise SpaceError(f"Each point needs one value for each of {space.names}.")
        points = [dict(zip(space.names, values, strict=True)) for values in points]
    return space.designs_of([completed(space, ledger.hidden, where) for where in points])
