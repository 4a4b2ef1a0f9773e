"""Designs in a space that may have changed since they were run, or was never theirs."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from askew.arrays import Floats
from askew.errors import SpaceError
from askew.spaces.box import Box
from askew.spaces.columns import RESTING, Categorical, Column, Numeric
from askew.spaces.matcher import Spellings
from askew.spaces.molecules import Molecular
from askew.spaces.space import Design, Space

FAILED_RUN = "failed"
# Levels that only earlier campaigns have take codes from here on, clear of any withdrawn ones.
_FOREIGN = 1 << 24
# A number this many ranges away is as unlike the space's as any.
_FARTHEST = 10.0


def locate(spaces: Sequence[Space], where: int | Mapping[str, Any]) -> Design:
    """A user's design in the last of `spaces`. One that an earlier space allowed is accepted too.

    Results go on arriving for a level after it has run out of stock.
    """
    try:
        return spaces[-1].design(where)
    except SpaceError:
        for earlier in reversed(spaces[:-1]):
            with suppress(SpaceError):
                return place(spaces, None, earlier.design(where).params)
        raise


def place(spaces: Sequence[Space], row: int | None, params: dict[str, Any]) -> Design:
    """A recorded design in the last of `spaces`, however far outside it now lies."""
    try:
        return spaces[-1].design(params if row is None else row)
    except SpaceError:
        if row is not None:
            raise
    space = spaces[-1]
    values, rest = tuple(map(params.get, space.names)), getattr(space, "rest", None)
    point = [
        _outside(spaces, j, values[j]) if name in params or rest is None else rest[j]
        for j, name in enumerate(space.names)
    ]
    return Design(values, params, np.array(point))


def place_earlier(space: Space, tables: Sequence[Mapping[str, list[Any]]]) -> list[Floats]:
    """The points of other campaigns' rows, with NaN for a cell that cannot be modelled.

    A column that one lacks was held at some value, unlike any that the others name.
    """
    ends = np.cumsum([len(next(iter(table.values()))) for table in tables])
    points = np.empty((ends[-1], len(space.columns)))
    for j, column in enumerate(space.columns):
        has = np.repeat([column.name in table for table in tables], np.diff(ends, prepend=0))
        points[:, j] = _FOREIGN - 1 if isinstance(column, Categorical) else RESTING
        cells = [cell for table in tables for cell in table.get(column.name, ())]
        points[has, j] = _codes(column, cells) if cells else ()
    return np.split(space.rested(points) if isinstance(space, Box) else points, ends[:-1])


def _codes(column: Column, cells: list[Any]) -> Floats:
    if isinstance(column, Molecular):
        return column.library.enter([c.strip() if isinstance(c, str) else "" for c in cells])
    if isinstance(column, Numeric):
        numbers = np.array(cells, float)
        with np.errstate(all="ignore"):
            units = column.scale(numbers)
        units = np.where(np.isfinite(units), units, np.nan).clip(-_FARTHEST, _FARTHEST)
        return np.where(np.isnan(numbers) & column.optional, RESTING, units)
    codes: dict[Any, float] = {level: code for code, level in enumerate(column.levels)}
    codes.setdefault(None, np.nan)
    spellings = Spellings(column.levels)
    for cell in (cell for cell in cells if cell not in codes):
        codes[cell] = codes.setdefault(spellings.loosely(cell), _FOREIGN + len(codes))
    return np.array([codes[cell] for cell in cells], float)


def _outside(spaces: Sequence[Space], position: int, value: Any) -> float:
    column = spaces[-1].columns[position]
    if isinstance(column, Numeric) and value is not None:
        if column.log and value <= 0:
            raise SpaceError(
                f"A trial has {value:g} in column {column.name!r}, which a log scale cannot hold. "
                "Keep that column on a plain scale."
            )
        return float(column.scale(float(value)))
    with suppress(SpaceError):
        return column.encode(value)
    # Withdrawn levels take the codes after the current ones.
    forms = [space.columns[position] for space in (spaces[-1], *spaces)]
    levels = (level for form in forms if isinstance(form, Categorical) for level in form.levels)
    return Categorical(column.name, tuple(dict.fromkeys(levels))).encode(value)
