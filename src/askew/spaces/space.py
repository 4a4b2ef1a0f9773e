"""What every space has in common, and what those with rows add to it."""

import numbers
import warnings
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from types import MappingProxyType
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from askew.arrays import Bools, Floats, Ints, plain
from askew.errors import AskewWarning, SpaceError
from askew.spaces.columns import Categorical, Column, Numeric
from askew.spaces.descriptors import Descriptors

MOST_COLUMNS = 2_048

Names = str | Sequence[str] | None
Where = int | Mapping[str, Any]
# A column's position, and the code of one of its labels.
Level = tuple[int, float]


class Design(NamedTuple):
    """One thing that can be run. Results with the same `identity` are replicates."""

    identity: Hashable
    params: dict[str, Any]
    point: Floats
    row: int | None = None
    key: Any = None


class Space(ABC):
    """Named columns. A point has one number for each: scaled to [0, 1], or a level's code."""

    columns: tuple[Column, ...]
    id: str | None = None
    has_rows = False
    descriptors: Mapping[str, Descriptors] = MappingProxyType({})

    @property
    def names(self) -> list[str]:
        return [column.name for column in self.columns]

    @property
    def categorical_positions(self) -> list[int]:
        return [j for j, column in enumerate(self.columns) if isinstance(column, Categorical)]

    @cached_property
    def kinds(self) -> dict[str, str]:
        """Each column's: numeric, categorical or smiles."""
        return {
            c.name: "numeric" if isinstance(c, Numeric) else "categorical" for c in self.columns
        }

    @property
    def levels(self) -> list[Level]:
        """Every label of every column, molecules aside."""
        labels = ((j, c) for j, c in enumerate(self.columns) if type(c) is Categorical)
        return [(j, code) for j, column in labels for code in range(len(column.levels))]

    @abstractmethod
    def design(self, where: Where) -> Design:
        """The design with these params or, in a pool, at this row."""

    @abstractmethod
    def allows(self, designs: Sequence[Design]) -> Bools:
        """Whether each could be run now. One that was run a little off the grid could."""

    def designs_of(self, wheres: Iterable[Where]) -> list[Design]:
        return list(map(self.design, wheres))

    def prefetch(self, designs: Iterable[Where]) -> None:  # noqa: B027 - most need no notice
        """Say which designs are about to be wanted, for a pool in which finding each is slow."""

    def recall_stray(self, params: Mapping[str, Any]) -> None:  # noqa: B027
        """Say that a stored history has already found this design to be in no row."""

    def idle(self, points: Floats) -> Bools:
        """Which entries of the points are of factors that have no effect there."""
        return np.zeros(points.shape, bool)

    def spread_of(self, position: int) -> Floats:
        """Coordinates that stand for all that a column of numbers has."""
        return np.linspace(0, 1, 101)

    def encode(self, params: Mapping[str, Any]) -> Floats:
        """The point for one value of each column. Every problem is reported at once."""
        point, names = np.empty(len(self.columns)), self.names
        problems = [
            f"There is no column {name!r}. The columns are {', '.join(map(repr, names))}."
            for name in params
            if name not in names
        ]
        for j, column in enumerate(self.columns):
            if column.name not in params:
                problems.append(f"Column {column.name!r} has no value. Give one.")
                continue
            try:
                point[j] = column.encode(params[column.name])
            except SpaceError as error:
                problems.append(str(error))
        if problems:
            raise SpaceError(" ".join(problems))
        return point


class RowSpace(Space):
    """Listed candidates, in memory or in shards. `id` is the column that names them, if any."""

    has_rows = True

    @abstractmethod
    def __len__(self) -> int: ...

    @property
    def log(self) -> list[str]:
        """The columns on a log scale."""
        return [c.name for c in self.columns if isinstance(c, Numeric) and (c.log or c.knee)]

    def row_of(self, key: Any) -> int:
        """The position of the row with this id."""
        if not isinstance(key, Hashable) or (row := self._row_with_id(key)) is None:
            raise SpaceError(f"No row has {key!r} in the id column {self.id!r}. Check the id.")
        return row

    def design(self, where: Where) -> Design:
        """The row that is named or described or, if there is none, a design outside the pool."""
        design = self._as_given(where)
        row = self._row_at(design.point) if design.row is None else None
        return design if row is None else self._listed(row)

    def allows(self, designs: Sequence[Design]) -> Bools:
        return np.ones(len(designs), bool)

    @abstractmethod
    def cells(self, positions: list[int]) -> Floats:
        """These columns of the points of all the rows."""

    def blanks(self, name: str) -> Bools:
        """The rows that do not use this column."""
        return np.zeros(len(self), bool)

    @abstractmethod
    def on_offer(self, rows: Ints) -> Ints: ...

    @abstractmethod
    def sample(self, count: int, rng: np.random.Generator, among: Ints | None = None) -> Floats:
        """The points of up to `count` rows on offer, drawn at random from all or from `among`."""

    @abstractmethod
    def _listed(self, row: int) -> Design:
        """The design at a row that exists."""

    @abstractmethod
    def _row_with_id(self, key: Hashable) -> int | None: ...

    @abstractmethod
    def _row_at(self, point: Floats) -> int | None:
        """The first row at this point."""

    def _named_row(self, where: Any) -> int | None:
        """The row that is given by its position or its id."""
        if isinstance(where, Mapping):
            return self.row_of(where[self.id]) if self.id is not None and self.id in where else None
        if isinstance(where, bool) or not isinstance(where, int | numbers.Integral):
            hint = ""
            if isinstance(where, str):
                hint = f" Name its column, as in {{{self.id or self.names[0]!r}: {where!r}}}."
            raise SpaceError(f"Give a row position or a dict of params, not {where!r}.{hint}")
        if not 0 <= (row := int(where)) < len(self):
            raise SpaceError(f"There is no row {row}. The rows are 0 to {len(self) - 1}.")
        return row

    def _as_given(self, where: Where) -> Design:
        """The row that is named if the params agree with it, or else a design with no row."""
        listed = None if (row := self._named_row(where)) is None else self._listed(row)
        given = where if isinstance(where, Mapping) else {}
        values = {name: plain(value) for name, value in given.items() if name != self.id}
        if listed is not None and not values:
            return listed
        values = self._completed((listed.params if listed else {}) | values)
        if listed is not None and values == listed.params:
            return listed
        point = self.encode(values)
        return Design(point.tobytes(), values, point)

    def _completed(self, params: dict[str, Any]) -> dict[str, Any]:
        """The params as a row would give them."""
        return params

    def _kinds_in_words(self) -> str:
        return ", ".join(f"{name}: {kind}" for name, kind in self.kinds.items())

    def _report_skipped(
        self, unreadable: Ints, repeated: Ints, where: Callable[[int], str] | None = None
    ) -> None:
        """Such rows keep their positions, so that ids and predictions stay aligned."""
        if len(unreadable) == len(self):
            raise SpaceError("No row has a readable structure. Is that column really SMILES?")
        for rows, fault in ((unreadable, "an unreadable"), (repeated, "an earlier row's")):
            if count := len(rows):
                shown = ", ".join(map(str, rows[:10])) + (", ..." if count > 10 else "")
                first = f" {where(int(rows[0]))} is the first." if where else ""
                message = f"Skipping {count:,} row(s) with {fault} structure: row {shown}.{first}"
                warnings.warn(message, AskewWarning, stacklevel=3)


def stated_kinds(columns: Collection[str], **given: Names) -> dict[str, str]:
    """For each column that a pool's arguments name, the kind that the argument gives it."""
    stated: dict[str, str] = {}
    for argument, names in given.items():
        kind = {"log": "numeric", "descriptors": "categorical"}.get(argument, argument)
        for name in as_names(names):
            if name not in columns:
                raise SpaceError(
                    f"`{argument}` names {name!r}, which is not a column. "
                    f"The columns are {', '.join(map(repr, columns))}."
                )
            if stated.setdefault(name, kind) != kind:
                first = "the id" if stated[name] == "id" else stated[name]
                raise SpaceError(f"Column {name!r} is both {first} and {kind}. Choose one.")
    return stated


def as_params(space: Space, where: Any) -> Any:
    """One row of a pandas frame as a dict, as its numbers would pass for row positions."""
    if not isinstance(where, pd.Series) or not set(space.names) <= set(where.index):
        return where
    wanted = [*space.names, space.id]
    return {name: value for name, value in where.items() if name in wanted}


def as_names(names: Names) -> list[str]:
    return [] if names is None else [names] if isinstance(names, str) else list(map(str, names))
