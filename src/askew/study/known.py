"""Outcomes that are columns of the space, such as a price, and so are known in advance."""

from collections.abc import Mapping
from typing import Any

import pandas as pd

from askew.errors import SettingError
from askew.spaces.columns import Numeric
from askew.spaces.matcher import row_at
from askew.spaces.pool import Pool
from askew.spaces.space import Space
from askew.surrogate.outcome import Outcome


def known_columns(
    space: Space, outcomes: Mapping[str, Outcome]
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Their names, and those of them that are no features.

    A box's factors stay features, and so do columns that the rest of a pool's row leaves open, as
    they are settings: a temperature that is to be kept low still changes the yield.
    """
    known = tuple(name for name in space.names if name in outcomes and len(outcomes) > 1)
    if len(known) == len(outcomes):
        raise SettingError(
            "Every outcome is a column of the space, so there is nothing to measure. Drop the "
            "columns of results from the space."
        )
    for column in (column for column in space.columns if column.name in known):
        if not isinstance(column, Numeric):
            raise SettingError(
                f"The outcome {column.name!r} is a column of labels. Give it numbers."
            )
        if outcomes[column.name].is_limited and not space.has_rows:
            raise SettingError(
                f"{column.name!r} is a factor of the box. Narrow its range in place of a limit."
            )
    rest = [j for j, name in enumerate(space.names) if name not in known]
    if not isinstance(space, Pool) or not known or not rest:
        return known, known if space.has_rows and rest else ()
    points = pd.DataFrame(space.points)
    # Now and then, one compound is on sale at two prices.
    most = 1.25 * len(points[rest].drop_duplicates())
    sizes = (len(points[[*rest, space.names.index(name)]].drop_duplicates()) for name in known)
    return known, tuple(name for name, size in zip(known, sizes, strict=True) if size <= most)


def completed(space: Space, hidden: tuple[str, ...], where: Any) -> Any:
    """Params with the hidden columns filled in, from the first row that has the others."""
    if not (isinstance(where, Mapping) and isinstance(space, Pool)) or space.id in where:
        return where
    if not (absent := [name for name in hidden if name not in where]):
        return where
    point = space.encode({**where, **{name: space.frame[name].iloc[0] for name in absent}})
    given = [j for j, name in enumerate(space.names) if name not in absent]
    return where if (row := row_at(space.points, point, given)) is None else row
