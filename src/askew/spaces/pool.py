"""A finite list of candidates."""

import warnings
from collections.abc import Hashable, Mapping, Sequence
from functools import cached_property
from os import PathLike
from typing import Any

import numpy as np
import pandas as pd

from askew.arrays import TIE, Bools, Floats, Ints, plain, to_python
from askew.errors import AskewWarning, LimitError, SpaceError
from askew.spaces import frames
from askew.spaces.columns import RESTING, Categorical, Column, Numeric
from askew.spaces.descriptors import Descriptors
from askew.spaces.matcher import row_at
from askew.spaces.molecules import Molecular, molecule_column
from askew.spaces.space import MOST_COLUMNS, Design, Names, RowSpace, as_names, stated_kinds
from askew.wording import listed

MOST_CELLS = 200_000_000


class Pool(RowSpace):
    """Candidates, one to a row of a DataFrame or a 2-D array.

    Every column but `id` is a feature. Kinds that are not given are inferred, and so are the
    columns on a log scale unless `log` is given. Rows with equal features stay separate candidates.
    A blank means "not used here" if another column explains it: `conditions` says which.
    In the `optional` columns it means that anyway.

    `descriptors` gives, for a column of labels, a table or a file with a row for each label, or
    the names of columns of `frame` that follow the label. Those are then no features themselves.

    `id` names a column of unique names, which come back as `trial.key`. Text is taken for `smiles`
    if it has 50 or more distinct labels, most of them structures. A positive column is put on a log
    scale if it spans a factor of 50, and is far more evenly spread in logarithms. `kinds` and `log`
    say what was inferred. A column that is named in `log` may also hold zeros.
    A setting that is not used is None in `trial.params`. To the model, such
    a number rests in the middle of its range, and such a label is one more level.
    """

    # In a study, the columns whose cells have changed since their rows were first listed.
    revised: tuple[str, ...] = ()

    def __init__(
        self,
        frame: Any,
        id: str | None = None,
        numeric: Names = None,
        categorical: Names = None,
        smiles: Names = None,
        log: Names = None,
        *,
        descriptors: Mapping[str, Any] | None = None,
        optional: Names = None,
    ) -> None:
        self.frame, self.id = frames.as_frame(frame), id
        unset = stated_kinds(self.frame.columns.tolist(), optional=optional)
        tables = self._set_apart({} if descriptors is None else descriptors)
        log = None if log is None else as_names(log)
        given = {"numeric": numeric, "categorical": categorical, "smiles": smiles, "log": log}
        stated = stated_kinds(self.frame.columns.tolist(), id=id, **given, descriptors=list(tables))
        features = [name for name in self.frame.columns if name != id]
        _check_shape(len(self), len(features))
        self.kinds = {n: stated.get(n) or frames.infer_kind(self.frame[n]) for n in features}
        self.conditions = frames.explained_blanks(self.frame, self.kinds, unset)
        if blank := [n for n in features if self.kinds[n] == "numeric" and self.blanks(n).all()]:
            raise SpaceError(f"Column {blank[0]!r} is blank on every row. Leave it out.")
        self._build(log, {})
        self.descriptors = {
            column.name: Descriptors.of(tables[column.name], column.levels, column.name)
            for column in self.columns
            if column.name in tables and isinstance(column, Categorical)
        }
        if self.conditions:
            unused = listed(list(self.conditions.items()), lambda c: f"{c[0]!r} where {c[1]}")
            message = f"Blanks are read as 'not used': {unused}. If one holds results, drop it."
            warnings.warn(message, AskewWarning, stacklevel=2)
        if self._first_listing is not None:
            unreadable = np.isnan(self.points[:, 0])
            repeated = ~self.offered & ~unreadable
            self._report_skipped(np.flatnonzero(unreadable), np.flatnonzero(repeated))

    @classmethod
    def rebuilt(
        cls,
        frame: pd.DataFrame,
        id: str | None,
        kinds: Mapping[str, str],
        log: list[str],
        readings: Mapping[str, Any],
    ) -> "Pool":
        """From rows that were checked and reported when they came in, as a study's were.

        `readings` are those of the pool that had these rows, or the first of them.
        """
        pool = cls.__new__(cls)
        pool.frame, pool.id = frame, id
        pool.kinds = {name: kinds[name] for name in frame.columns if name != id}
        _check_shape(len(pool), len(pool.kinds))
        pool.conditions = frames.explained_blanks(frame, pool.kinds, optional=pool.kinds)
        pool._build(log, readings)
        return pool

    def _set_apart(self, descriptors: Mapping[str, Any]) -> dict[str, Any]:
        """A table for each label. Columns of the frame that are named as its descriptors leave."""
        if not isinstance(descriptors, Mapping):
            raise SpaceError("`descriptors` must be a dict by column name: {'ligand': table}.")
        tables, whole = dict(descriptors), self.frame
        for label, names in descriptors.items():
            if isinstance(names, list | tuple) and all(isinstance(name, str) for name in names):
                stated_kinds(whole.columns.tolist(), descriptors=[label, *names])
                tables[label] = whole[[label, *names]].drop_duplicates().reset_index(drop=True)
                self.frame = self.frame.drop(columns=list(names), errors="ignore")
        return tables

    def _build(self, log: list[str] | None, readings: Mapping[str, Any]) -> None:
        self.points: Floats = np.empty((len(self), len(self.kinds)))
        columns: list[Column] = []
        for j, (name, kind) in enumerate(self.kinds.items()):
            column: Column
            if kind == "numeric":
                on_log = None if log is None else name in log
                column, self.points[:, j] = frames.numeric_column(name, self.frame[name], on_log)
            elif kind == "categorical":
                column, self.points[:, j] = frames.categorical_column(name, self.frame[name])
            else:
                column, self.points[:, j] = molecule_column(
                    name, self.frame[name], readings.get(name)
                )
            columns.append(column)
        self.columns = tuple(columns)
        self._values = {name: frames.cells_of(self.frame[name]) for name in self.kinds}
        self._keys = None if self.id is None else self._checked_keys(self.id)
        self.offered: Bools = np.ones(len(self), bool)
        self._first_listing: Ints | None = None
        if "smiles" in self.kinds.values():
            self._skip_unusable_molecules()

    @classmethod
    def read(cls, path: str | PathLike[str], **options: Any) -> "Pool":
        """Candidates from a CSV, Excel, OpenDocument or Parquet file, less its ids and notes."""
        from askew.tables import read_candidates

        descriptors = options.pop("descriptors", None)
        found = read_candidates(path, **options)
        for warning in found.warnings:
            warnings.warn(warning, AskewWarning, stacklevel=2)
        numeric, smiles = found.of_kind("numeric"), found.of_kind("smiles")
        log = None if options.get("log") is None else found.log
        if descriptors:
            # What has descriptors is a label, and what describes it has left the frame.
            named = {*descriptors, *(n for v in descriptors.values() if type(v) is list for n in v)}
            numeric, smiles = ([n for n in names if n not in named] for names in (numeric, smiles))
            log = log and [name for name in log if name not in named]
        kinds = numeric, found.of_kind("categorical"), smiles, log
        return cls(found.frame, found.id, *kinds, descriptors=descriptors, optional=[*found.kinds])

    def __len__(self) -> int:
        return len(self.frame)

    def __repr__(self) -> str:
        return f"<Pool of {len(self):,} rows; {self._kinds_in_words()}>"

    @property
    def first_listings(self) -> Ints:
        """Each row's own position or, if it repeats an earlier row's molecule, that row's."""
        return np.arange(len(self)) if self._first_listing is None else self._first_listing

    def allows(self, designs: Sequence[Design]) -> Bools:
        """A row must be on offer. Any other design must lie within the rows that are."""
        rows = np.array([d.identity if isinstance(d.identity, int) else -1 for d in designs], int)
        allowed: Bools = self.offered[rows]
        if len(strays := np.flatnonzero(rows < 0)):
            allowed[strays], points = True, np.array([designs[i].point for i in strays.tolist()])
            for column, theirs, ours in zip(self.columns, points.T, self.points.T, strict=True):
                if isinstance(column, Numeric):
                    low, high = ours[self.offered].min(), ours[self.offered].max()
                    allowed[strays] &= (low - TIE <= theirs) & (theirs <= high + TIE)
                elif self.kinds[column.name] == "categorical":
                    allowed[strays] &= np.isin(theirs, ours[self.offered])
        return allowed

    def cells(self, positions: list[int]) -> Floats:
        return self.points[:, positions]

    def blanks(self, name: str) -> Bools:
        return self.frame[name].isna().to_numpy()

    def idle(self, points: Floats) -> Bools:
        """A number that is not used rests where a real one could be, so its row is looked up."""
        idle = super().idle(points)
        for j, column in enumerate(self.columns):
            if isinstance(column, Numeric) and column.optional:
                blank = set(map(bytes, self.points[self.blanks(column.name)]))
                rows = np.flatnonzero(points[:, j] == RESTING)
                idle[rows, j] = [bytes(point) in blank for point in points[rows]]
        return idle

    def on_offer(self, rows: Ints) -> Ints:
        return rows[self.offered[rows]]

    def sample(self, count: int, rng: np.random.Generator, among: Ints | None = None) -> Floats:
        rows = self.on_offer(np.arange(len(self)) if among is None else among)
        return np.asarray(self.points[rng.permutation(rows)[:count]])

    def spread_of(self, position: int) -> Floats:
        return self.points[:: 1 + len(self) // 5_000, position]

    @property
    def readings(self) -> dict[str, Any]:
        """How each column of molecules was read, in plain JSON, for `rebuilt`."""
        return {c.name: c.reading for c in self.columns if isinstance(c, Molecular)}

    def _completed(self, params: dict[str, Any]) -> dict[str, Any]:
        """A setting may be blank or left out where it is not used, and is then None."""
        params = {name: None if frames.is_blank(v) else v for name, v in params.items()}
        for name, condition in self.conditions.items():
            if params.setdefault(name, None) is None:
                switch = params.get(condition.column)
                if not condition.holds(switch):
                    raise SpaceError(
                        f"Column {name!r} has no value. It is unused where {condition}, but here "
                        f"that is {switch!r}. Give it a value."
                    )
        return params

    def _listed(self, row: int) -> Design:
        if self.points[row, 0] != self.points[row, 0]:
            raise SpaceError(f"Row {row} has an unreadable structure. Correct its SMILES first.")
        params = {name: plain(values[row]) for name, values in self._values.items()}
        key = None if self._keys is None else plain(self._keys[row])
        identity = row if self._first_listing is None else int(self._first_listing[row])
        return Design(identity, params, self.points[row], row, key)

    def _row_with_id(self, key: Hashable) -> int | None:
        return self._rows_by_key.get(key)

    @cached_property
    def _rows_by_key(self) -> dict[Any, int]:
        keys = [] if self._keys is None else to_python(self._keys)
        return {key: row for row, key in enumerate(keys)}

    def _row_at(self, point: Floats) -> int | None:
        return row_at(self.points, point)

    def _checked_keys(self, name: str) -> np.ndarray[Any, Any]:
        keys = self.frame[name]
        if len(bad := np.flatnonzero(keys.isna() | keys.duplicated())):
            key = plain(keys.iloc[bad[0]])
            fault = "no value" if pd.isna(key) else f"{key!r}, as an earlier row does,"
            raise SpaceError(
                f"Row {bad[0]} has {fault} in the id column {name!r}. Give each row its own id."
            )
        return keys.to_numpy(copy=True)

    def _skip_unusable_molecules(self) -> None:
        unreadable = np.isnan(self.points).any(axis=1)
        self.points[unreadable] = np.nan
        _, first, which = np.unique(
            np.nan_to_num(self.points, nan=-1), axis=0, return_index=True, return_inverse=True
        )
        self._first_listing = first[which.ravel()]
        self.offered = ~unreadable & (self._first_listing == np.arange(len(self)))


def _check_shape(rows: int, columns: int) -> None:
    if not rows or not columns:
        raise SpaceError(f"The pool has no {'feature columns' if rows else 'rows'}. Add some.")
    if columns > MOST_COLUMNS or rows * columns > MOST_CELLS:
        raise LimitError(
            f"The pool has {rows:,} rows and {columns:,} columns. The limits in memory are "
            f"{MOST_COLUMNS:,} columns and {MOST_CELLS:,} cells: drop columns, or keep the "
            "rows in Parquet shards and score them with askew.integrations.dask."
        )
