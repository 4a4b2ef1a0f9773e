"""What is known of a column's labels, such as ligands' computed properties, and how alike they are.

Descriptors add no columns to a space. They give the label's own column a correlation matrix.
"""

import math
import warnings
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from typing import Any

import numpy as np
import pandas as pd

from askew.arrays import Floats, Ints, plain
from askew.errors import AskewWarning, LimitError, SpaceError
from askew.spaces.frames import as_frame, is_blank
from askew.tables.reader import read_table
from askew.tables.smiles import look_like_smiles
from askew.wording import listed, quoted

MOST_LABELS, MOST_DESCRIPTORS, MOST_VALUES = 2_000, 5_000, 2_000_000
FEWEST_LABELS = 3
# A descriptor that correlates this well with an earlier one would only count it twice.
_REDUNDANT = 0.95
_FARTHEST = 3.0
_LISTS = ("labels", "names", "from_sheet")
_MISSING = ("NA", "N/A", "n/a", "#N/A", "NaN", "nan")

Cell = float | str | None


@dataclass(frozen=True, repr=False)
class Descriptors:
    """A row of `values` for each label. It may have labels that the space does not, or not yet.

    `from_sheet` names those that were columns of the sheet of candidates.
    """

    labels: tuple[str, ...]
    names: tuple[str, ...]
    values: tuple[tuple[Cell, ...], ...]
    from_sheet: tuple[str, ...] = ()

    def __repr__(self) -> str:
        return f"<{len(self.names):,} descriptors of {len(self.labels):,} labels>"

    @classmethod
    def of(cls, table: Any, levels: Sequence[Hashable], name: str | None = None) -> "Descriptors":
        """From a file, a table with the labels in a column or its index, or a dict by label.

        A dict has a number, a list of numbers or a dict of named values for each label.
        """
        if isinstance(table, cls):
            return table
        what = "The descriptors" if name is None else f"The descriptors of {name!r}"
        frame = _as_table(table, levels, name, what)
        if (
            len(levels) > MOST_LABELS
            or frame.shape[1] > MOST_DESCRIPTORS
            or frame.size > MOST_VALUES
        ):
            raise LimitError(
                f"{what} are too many. The limits are {MOST_LABELS:,} labels in the space, "
                f"{MOST_DESCRIPTORS:,} descriptors and {MOST_VALUES:,} values. Keep fewer or, "
                "for a library in which each label has one row, make them columns of the pool."
            )
        labels = frame.pop(_label_column(frame, levels, name, what))
        frame = frame[[not is_blank(label) and label != "" for label in labels]]
        texts = list(map(_text, labels[frame.index]))
        columns = {n: cells for n in frame if (cells := _cells(frame[n], texts, what))}
        if not columns:
            raise SpaceError(f"{what} have no column of numbers beside the labels. Add one.")
        rows: dict[str, tuple[Cell, ...]] = {}
        for label, row in zip(texts, zip(*columns.values(), strict=True), strict=True):
            if rows.setdefault(label, row) != row:
                raise SpaceError(f"{what} have two different rows for {quoted(label)}. Keep one.")
        rows = {label: row for label, row in rows.items() if set(row) != {None}}
        found = cls(tuple(rows), tuple(map(str, columns)), tuple(rows.values()))
        for gap in found._gaps(levels):
            warnings.warn(f"{what} {gap}", AskewWarning, stacklevel=3)
        return found

    def to_spec(self) -> dict[str, Any]:
        lists = {key: list(getattr(self, key)) for key in _LISTS}
        return lists | {"values": list(map(list, self.values))}

    @classmethod
    def from_spec(cls, spec: Mapping[str, Any]) -> "Descriptors":
        values = tuple(map(tuple, spec["values"]))
        return cls(values=values, **{key: tuple(spec[key]) for key in _LISTS})

    def of_each(self, levels: Sequence[Hashable]) -> list[dict[str, Cell]]:
        """Each level's descriptors by name. One with no row has None for all."""
        rows = [*self.values, (None,) * len(self.names)]
        found = _rows_of(levels, self.labels).tolist()
        return [dict(zip(self.names, rows[row], strict=True)) for row in found]

    def likeness(self, levels: Sequence[Hashable]) -> Floats | None:
        """A correlation matrix, or None if they tell nothing. A level with no row is like no other.

        It is centred, so that two labels are on average as far apart as they are without it. It
        then says only which are nearer, and leaves the fitted lengthscale its meaning.
        """
        from scipy.spatial.distance import pdist, squareform

        rows = _rows_of(levels, self.labels)
        known = np.flatnonzero(rows >= 0)
        if (size := len(known)) < FEWEST_LABELS:
            return None
        if not (places := _standardised([self.values[row] for row in rows[known]])).size:
            return None
        squares = pdist(places, "sqeuclidean")
        alike = np.exp(-squareform(squares / squares.mean()))
        alike += alike.mean() - alike.mean(axis=0) - alike.mean(axis=1)[:, None]
        lengths = np.sqrt(alike.diagonal())
        matrix = np.eye(len(levels))
        matrix[np.ix_(known, known)] = (1 + (size - 1) * alike / np.outer(lengths, lengths)) / size
        return matrix

    def _gaps(self, levels: Sequence[Hashable]) -> list[str]:
        rows, gaps = _rows_of(levels, self.labels), []
        pairs = list(zip(levels, rows.tolist(), strict=True))
        if absent := [level for level, row in pairs if row < 0 and level is not None]:
            gaps.append(f"have no row for {listed(absent)}, so each is taken as like no other.")
        if partial := [level for level, row in pairs if row >= 0 and None in self.values[row]]:
            gaps.append(f"have blanks for {listed(partial)}, which are taken as average.")
        if (rows >= 0).sum() < FEWEST_LABELS:
            gaps.append(f"are not used by the model until {FEWEST_LABELS} labels have them.")
        return gaps


def _as_table(table: Any, levels: Sequence[Hashable], name: str | None, what: str) -> pd.DataFrame:
    if isinstance(table, str | PathLike):
        file = read_table(table, expect=name, missing=_MISSING)
        frame = pd.DataFrame({n: file.labels(n) for n in file.names}, dtype=object)
        # Labels such as 007 are matched as they were typed.
        for each in frame.columns.drop(_label_column(frame, levels, name, what)):
            numbers = file.numbers(each, strict=False)
            frame[each] = frame[each].where(np.isnan(numbers), numbers)
        for warning in file.warnings:
            warnings.warn(warning, AskewWarning, stacklevel=4)
        return frame
    if isinstance(table, Mapping) and any(level in table for level in levels):
        table = pd.DataFrame.from_dict(dict(table), orient="index")
    if isinstance(table, pd.Series):
        table = table.to_frame()
    if isinstance(table, pd.DataFrame) and not table.index.equals(pd.RangeIndex(len(table))):
        index = table.index.to_frame(index=False).add_prefix("index ")
        kept = (_rows_of(levels, list(map(_text, table.index))) >= 0).any() and name not in table
        table = pd.concat([index] * int(kept) + [table.reset_index(drop=True)], axis=1)
    return as_frame(table)


def _label_column(
    frame: pd.DataFrame, levels: Sequence[Hashable], name: str | None, what: str
) -> str:
    """The one of that name or, failing that, the first that has most of the levels."""
    names = frame.columns.tolist()
    names = [each for each in names if name and each.casefold() == name.casefold()] or names
    found = [(_rows_of(levels, list(map(_text, frame[n]))) >= 0).sum() for n in names]
    if not any(found):
        raise SpaceError(
            f"{what} have none of the labels {listed(levels, most=5)}. Give them a row for each "
            "label, with the labels in a column, spelled as in the space."
        )
    return str(names[int(np.argmax(found))])


def _cells(column: "pd.Series[Any]", labels: list[str], what: str) -> list[Cell]:
    """Numbers, or text that sorts the labels into classes. Other text, such as names, gives []."""
    cells = [None if is_blank(cell) or cell == "" else plain(cell) for cell in column]
    numbers = pd.to_numeric(pd.Series(cells, dtype=object), errors="coerce").astype(float).tolist()
    filled = [i for i, cell in enumerate(cells) if cell is not None]
    odd = [i for i in filled if not math.isfinite(numbers[i])]
    if 2 * len(odd) > len(filled):
        classes = [None if cell is None else _text(cell) for cell in cells]
        return list(classes) if len({*classes} - {None}) < len({labels[i] for i in filled}) else []
    if odd:
        raise SpaceError(
            f"{what} have {quoted(cells[odd[0]])} for {quoted(labels[odd[0]])} in column "
            f"{column.name!r}. Put a number there, or leave it blank."
        )
    return [None if math.isnan(number) else number for number in numbers] if filled else []


def _text(label: Any) -> str:
    whole = isinstance(label := plain(label), float) and label.is_integer()
    return str(int(label) if whole else label).strip()


def _rows_of(levels: Sequence[Hashable], labels: Sequence[str]) -> Ints:
    """Each level's place among the labels, or -1. Letter case counts only where it has to."""
    texts, rows = list(map(_text, levels)), {label: row for row, label in enumerate(labels)}
    loose: dict[str, int] = {}
    if not {*texts} <= rows.keys() and not look_like_smiles(texts):
        loose = {label.casefold(): rows[label] for label in sorted(rows.keys() - texts)}
    return np.array([rows.get(text, loose.get(text.casefold(), -1)) for text in texts], int)


def _standardised(rows: list[tuple[Cell, ...]]) -> Floats:
    """Columns of equal weight, less the constant and the redundant. A blank is the average."""
    parts = []
    for cells in zip(*rows, strict=True):
        if any(isinstance(cell, str) for cell in cells):
            parts.append(pd.get_dummies(pd.Series(cells)).to_numpy(float))
        elif any(cell is not None for cell in cells):
            parts.append(np.array(cells, float)[:, None])
    values = np.hstack([np.empty((len(rows), 0)), *parts])
    values /= np.nanmax(np.abs(values), axis=0, initial=1e-300)
    values = np.nan_to_num(values - np.nanmean(values, axis=0))
    spreads = values.std(axis=0)
    values = values[:, spreads > 1e-12] / spreads[spreads > 1e-12]
    kept = np.ones(values.shape[1], bool)
    for j in range(len(kept)):
        if kept[j]:
            kept[j + 1 :] &= np.abs(values[:, j] @ values[:, j + 1 :]) < _REDUNDANT * len(values)
    return np.asarray(values[:, kept].clip(-_FARTHEST, _FARTHEST))
