"""From a user's table in memory to typed columns and their points."""

import math
import os
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from askew.arrays import Floats, Ints, to_python
from askew.errors import SpaceError
from askew.spaces.columns import RESTING, Categorical, Numeric
from askew.tables.blanks import Condition, explain_blanks, stray_blanks
from askew.tables.smiles import are_molecules


def as_frame(table: Any) -> pd.DataFrame:
    """A pandas or Polars frame, a dict of columns, a list of dicts or a 2-D array."""
    if isinstance(table, str | os.PathLike):
        raise SpaceError(f"{str(table)!r} is not a table. Read a file with askew.Pool.read(path).")
    if type(table).__module__.startswith("polars"):
        table = (table.to_frame() if hasattr(table, "to_frame") else table).lazy().collect()
        table = {name: table[name].to_numpy() for name in table.columns}
    try:
        frame = pd.DataFrame(table)
    except (TypeError, ValueError) as error:
        raise SpaceError(f"The candidates must be a DataFrame or a 2-D array: {error}") from None
    unnamed = not isinstance(table, pd.DataFrame | Mapping) and isinstance(
        frame.columns, pd.RangeIndex
    )
    frame = frame.set_axis([f"x{c}" if unnamed else str(c) for c in frame.columns], axis=1)
    if frame.columns.has_duplicates:
        twice = frame.columns[frame.columns.duplicated()][0]
        raise SpaceError(f"Two columns are named {twice!r}. Rename one of them.")
    return frame.reset_index(drop=True)


def infer_kind(values: "pd.Series[Any]") -> str:
    kind = pd.api.types.infer_dtype(values)
    if kind in ("integer", "floating", "mixed-integer-float", "decimal"):
        return "numeric"
    # A few numbers typed as text, among real ones.
    if kind in ("mixed", "mixed-integer") and all(map(_is_number, values.dropna())):
        return "numeric"
    molecules = kind == "string" and are_molecules(values.dropna().unique())
    return "smiles" if molecules else "categorical"


def _is_number(value: Any) -> bool:
    try:
        return not isinstance(value, bool) and math.isfinite(float(value))
    except (TypeError, ValueError):
        return False


def explained_blanks(
    frame: pd.DataFrame, kinds: Mapping[str, str], optional: Collection[str]
) -> dict[str, Condition]:
    """Where each column with blanks is not used. Only `optional` ones need no explanation."""
    settings = {name: kind for name, kind in kinds.items() if kind != "smiles"}
    if not (gappy := [name for name in settings if frame[name].hasnans]):
        return {}
    typed = pd.DataFrame(
        {
            name: _numbers(name, frame[name]) if kind == "numeric" else _labels(name, frame[name])
            for name, kind in settings.items()
        }
    )
    conditions = explain_blanks(typed)
    for name in gappy:
        if name not in conditions and name not in optional:
            column, hint = "column", " (with a label such as 'none' if nothing is used)"
            if kinds[name] == "numeric":
                column, hint = "the numeric column", ""
            raise SpaceError(
                f"Row {stray_blanks(typed, name)[0]} has no value in {column} {name!r}, and no "
                f"other column shows it to be unused there. Fill it in{hint}, leave the row out, "
                "or name the column in `optional`. If it holds your results, drop it from the "
                "pool, and record them with study.add(row, value)."
            )
    return conditions


def numeric_column(name: str, values: "pd.Series[Any]", log: bool | None) -> tuple[Numeric, Floats]:
    numbers = _numbers(name, values)
    if (blank := np.isnan(numbers)).all():
        return Numeric(name, 0.0, 1.0, optional=True), np.full(len(numbers), RESTING)
    if log and (least := np.nanmin(numbers)) < 0:
        raise SpaceError(
            f"Row {np.nanargmin(numbers)} has {least:g} in column {name!r}, which a log scale "
            "cannot hold. Take the column out of `log`."
        )
    column = replace(Numeric.spanning(name, numbers[~blank], log), optional=bool(blank.any()))
    if column.log and not column.low:
        knee = numbers[numbers > 0].min(initial=column.high) / 2
        column = replace(column, log=False, knee=float(knee))
    return column, np.where(blank, RESTING, column.scale(numbers))


def categorical_column(name: str, values: "pd.Series[Any]") -> tuple[Categorical, Floats]:
    """Blanks are one more level, None."""
    codes, found = _factorized(name, values)
    levels = (*found.tolist(), *[None] * values.hasnans)
    return Categorical(name, levels), codes.astype(float) % len(levels)


def cells_of(values: "pd.Series[Any]") -> np.ndarray[Any, Any]:
    """A copy, with None for a blank. Beside blanks pandas makes 16 into 16.0, which is undone."""
    cells = values.to_numpy(copy=True)
    if not values.hasnans:
        return cells
    filled = values.notna().to_numpy()
    given = to_python(values[filled].to_numpy())
    if all(type(cell) is float and cell.is_integer() and abs(cell) <= 2**53 for cell in given):
        given = map(int, given)
    cells = np.full(len(values), None, object)
    cells[filled] = np.fromiter(given, object)
    return cells


def is_blank(value: Any) -> bool:
    return pd.isna(value) is True


def _numbers(name: str, values: "pd.Series[Any]") -> Floats:
    """NaN for a blank."""
    numbers: Floats = pd.to_numeric(values, errors="coerce").to_numpy(float, na_value=np.nan)
    if len(bad := np.flatnonzero(~np.isfinite(numbers) & values.notna().to_numpy())):
        raise SpaceError(
            f"Row {bad[0]} has {str(values.iloc[bad[0]])!r} in the numeric column {name!r}. Fill "
            "in a finite number, leave the row out, or list the column as categorical."
        )
    return numbers


def _labels(name: str, values: "pd.Series[Any]") -> "pd.Series[Any]":
    """As objects, so that numbers which name things are not taken for quantities."""
    _factorized(name, values)
    return values.astype(object)


def _factorized(name: str, values: "pd.Series[Any]") -> tuple[Ints, Any]:
    try:
        return pd.factorize(values)
    except TypeError:
        raise SpaceError(
            f"Column {name!r} holds lists or dicts. Give each part a column of its own. A "
            "bandit takes vectors and tags from a dict: table.set_index(id).to_dict('index')."
        ) from None
