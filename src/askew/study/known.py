"""Outcomes that are known in advance: columns of the space, such as a price, and formulas."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from askew.errors import SettingError, SpaceError
from askew.spaces.box import Box
from askew.spaces.columns import Numeric
from askew.spaces.formula import Formula
from askew.spaces.matcher import row_at
from askew.spaces.pool import Pool
from askew.spaces.space import Space
from askew.surrogate.outcome import Outcome
from askew.surrogate.setup import FIDELITY, Tariff


def hidden_columns(space: Space, outcomes: Mapping[str, Outcome]) -> tuple[str, ...]:
    """Of the outcomes that are columns, those that are no features.

    A box's factors stay features, and so do columns that the rest of a pool's row leaves open, as
    they are settings: a temperature that is to be kept low still changes the yield.
    """
    known = tuple(name for name in space.names if name in outcomes and len(outcomes) > 1)
    formulas = [name for name, outcome in outcomes.items() if outcome.formula]
    for name in (name for name in formulas if name in (*space.names, space.id)):
        raise SettingError(f"{name!r} is both a column and a formula. Rename one, or drop one.")
    if formulas and len(known) + len(formulas) == len(outcomes):
        raise SettingError(
            "Every outcome is known in advance, so there is nothing to measure. Add one that has "
            "no `formula`."
        )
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
        return known if space.has_rows and rest else ()
    points = pd.DataFrame(space.points)
    # Now and then, one compound is on sale at two prices.
    most = 1.25 * len(points[rest].drop_duplicates())
    sizes = (len(points[[*rest, space.names.index(name)]].drop_duplicates()) for name in known)
    return tuple(name for name, size in zip(known, sizes, strict=True) if size <= most)


def check_tariff(tariff: Tariff, space: Space, formulas: Mapping[str, Formula]) -> None:
    if tariff.fidelities and FIDELITY in (*space.names, space.id):
        raise SettingError(f"With `fidelities`, no column can be named {FIDELITY!r}. Rename it.")
    if (formula := formulas.get(tariff.outcome or "")) and (
        least := np.nanmin(formula.spread)
    ) <= 0:
        raise SettingError(
            f"The cost {tariff.outcome!r} must be positive, but it is {least:.6g} for some design. "
            "Correct it, or add what any run costs."
        )


def within_limits(box: Box, outcomes: Mapping[str, Outcome]) -> Box:
    """A limit on a formula is a constraint, which the search follows and rounding keeps."""
    for name, outcome in outcomes.items():
        ends = ((">=", outcome.at_least), ("<=", outcome.at_most)) if outcome.formula else ()
        try:
            box = box.meeting(
                [f"{outcome.formula} {s} {end:.15g}" for s, end in ends if end is not None]
            )
        except SpaceError as error:
            raise SpaceError(f"The limits on {name!r} are out of reach. {error}") from None
    return box


def completed(space: Space, hidden: tuple[str, ...], where: Any) -> Any:
    """Params with the hidden columns filled in, from the first row that has the others."""
    if not (isinstance(where, Mapping) and isinstance(space, Pool)) or space.id in where:
        return where
    if not (absent := [name for name in hidden if name not in where]):
        return where
    point = space.encode({**where, **{name: space.frame[name].iloc[0] for name in absent}})
    given = [j for j, name in enumerate(space.names) if name not in absent]
    return where if (row := row_at(space.points, point, given)) is None else row
