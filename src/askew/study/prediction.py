"""Forecasts of a new result, in the user's units."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from askew.acquisition.specification import Specification
from askew.arrays import Floats, Ints
from askew.errors import SettingError, SpaceError
from askew.gp.threads import one_blas_thread
from askew.spaces.columns import Numeric
from askew.spaces.frames import as_frame
from askew.spaces.pool import Pool
from askew.spaces.space import Design, Space, as_params
from askew.study.known import completed
from askew.study.ledger import Ledger
from askew.surrogate.fits import Surrogates
from askew.surrogate.forecasts import forecast_at

# As a share of a range: so little beyond the runs is no extrapolation.
_JUST = 0.02


@dataclass(frozen=True)
class Prediction:
    """`mean` is the centre of the forecast: a result is as likely to fall below it as above.

    `low` and `high` bound a new result, or a binary outcome's chance. A row that cannot be
    modelled, such as an unreadable molecule, has NaN in all three.
    """

    mean: Floats
    low: Floats
    high: Floats
    _asked: "_Asked" = field(repr=False, compare=False)

    @cached_property
    def chance(self) -> Floats:
        """That each design's true values meet every limit, of all the outcomes."""
        with one_blas_thread():
            return self._asked.specification.chances(self._asked.points, self._asked.slots)

    @cached_property
    def remarks(self) -> list[str]:
        """For each design, whether it cannot be run, or lies outside what was measured. Or ""."""
        space, points, designs, measured, *_ = self._asked
        found: list[list[str]] = [[] for _ in points]
        for i in np.flatnonzero(~space.allows(designs)) if designs and not space.has_rows else ():
            found[i].append("breaks a constraint or a range")
        idle, unused = space.idle(points), space.idle(measured)
        for j, column in enumerate(space.columns):
            ours, seen = points[:, j], measured[~unused[:, j], j]
            if isinstance(column, Numeric):
                low, high = seen.min(initial=np.inf) - _JUST, seen.max(initial=-np.inf) + _JUST
                sides = {"below all": ours < low, "above all": ours > high}
            else:
                sides = {"in none": ~np.isin(ours, seen) & (space.kinds[column.name] != "smiles")}
            for words, outside in sides.items():
                for i in np.flatnonzero(outside & ~idle[:, j]):
                    found[i].append(f"{column.name} is {words} of the runs so far")
        return ["; ".join(parts) for parts in found]


class _Asked(NamedTuple):
    """A pool's own rows need no `designs`. `measured` has the points that have a result."""

    space: Space
    points: Floats
    designs: list[Design]
    measured: Floats
    specification: Specification
    slots: dict[str, Ints]


def predict(
    ledger: Ledger, surrogates: Surrogates, name: str, points: Any, level: float
) -> Prediction:
    space, designs = ledger.space, list[Design]()
    if points is not None:
        designs = _designs(ledger, points)
        x = np.reshape([design.point for design in designs], (-1, len(space.columns)))
    elif isinstance(space, Pool):
        x = space.points
    elif space.has_rows:
        raise SettingError("Shards are too large to predict whole. Give `points`.")
    else:
        raise SettingError("This space has no rows to predict. Give `points`: a list of dicts.")

    def slots_in(outcome: str) -> Ints:
        results = ledger.observations.of(outcome)
        if points is not None or not isinstance(space, Pool):
            return results.slots_of(designs)
        slots, rows = np.full(len(space), -1), results.rows
        slots[rows[rows >= 0]] = np.flatnonzero(rows >= 0)
        return slots[space.first_listings]

    limits = Specification(surrogates)
    slots = {outcome: slots_in(outcome) for outcome in limits.fitted}
    asked = _Asked(space, x, designs, surrogates.results.points, limits, slots)
    if name in ledger.known:
        every = space.frame if points is None else [d.params for d in designs]  # type: ignore[attr-defined]
        mean, low, high = np.array([ledger.known_values(name, every)] * 3, float)
        return Prediction(mean, low, high, asked)
    with one_blas_thread():
        return Prediction(*forecast_at(surrogates.fitted(name), x, slots_in(name), level), asked)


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
