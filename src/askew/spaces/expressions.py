"""Arithmetic on a design's factors, as a tree that is worked out for many designs at once."""

import functools
import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

import numpy as np
import pandas as pd

from askew.arrays import Bools, Floats
from askew.spaces.columns import Categorical, Column
from askew.spaces.descriptors import Descriptors

FUNCTIONS: dict[str, Callable[..., Any]] = {
    "log": np.log,
    "ln": np.log,
    "log10": np.log10,
    "exp": np.exp,
    "sqrt": np.sqrt,
    "abs": np.abs,
    "min": lambda *parts: functools.reduce(np.minimum, parts),
    "max": lambda *parts: functools.reduce(np.maximum, parts),
}
_OPERATIONS: dict[str, Any] = {**FUNCTIONS, "*": np.multiply, "/": np.divide, "^": np.power}

# By factor, an array of numbers or of labels. Where it is not used, it is 0 or None.
Values = Mapping[str, Any]
Designs = Sequence[Mapping[str, Any]] | pd.DataFrame


@dataclass(frozen=True)
class Descriptor:
    """A number that belongs to a label, such as ligand.price."""

    label: str
    name: str
    table: Descriptors = field(compare=False)

    def of(self, labels: Sequence[Hashable]) -> Floats:
        """NaN for a label that has none."""
        levels = list(set(labels))
        cells = (row[self.name] for row in self.table.of_each(levels))
        numbers = {
            level: cell if isinstance(cell, int | float) else 0.0 if level is None else math.nan
            for level, cell in zip(levels, cells, strict=True)
        }
        return np.fromiter(map(numbers.__getitem__, labels), float, len(labels))


@dataclass(frozen=True)
class Operation:
    """A product, a ratio, a power or a function."""

    name: str
    parts: tuple["Sum", ...]

    @functools.cached_property
    def depth(self) -> int:
        inner = (a.depth for part in self.parts for a, _ in part if isinstance(a, Operation))
        return 1 + max(inner, default=0)

    def at(self, values: Values) -> Any:
        with np.errstate(all="ignore"):
            return _OPERATIONS[self.name](*(sum(terms(part, values)) for part in self.parts))


# Each term with its exact coefficient. A text is a factor's name, and None the constant.
Sum = tuple[tuple[str | Descriptor | Operation | None, Fraction | float], ...]


def terms(expression: Sum, values: Values) -> Iterator[Any]:
    for atom, coefficient in expression:
        if isinstance(atom, Descriptor):
            yield float(coefficient) * atom.of(values[atom.label])
        elif isinstance(atom, Operation):
            yield float(coefficient) * atom.at(values)
        else:
            yield float(coefficient) * (1.0 if atom is None else values[atom])


def leaves(expression: Sum) -> Iterator[str | Descriptor]:
    for atom, _ in expression:
        if isinstance(atom, Operation):
            yield from (leaf for part in atom.parts for leaf in leaves(part))
        elif atom is not None:
            yield atom


def size_of(expression: Sum) -> int:
    """How many terms it takes to work it out."""
    inner = (part for atom, _ in expression if isinstance(atom, Operation) for part in atom.parts)
    return len(expression) + sum(map(size_of, inner))


def factors_in(expression: Sum) -> set[str]:
    return {leaf if isinstance(leaf, str) else leaf.label for leaf in leaves(expression)}


def from_rows(columns: Mapping[int, Column], rows: Floats, idle: Bools | None = None) -> Values:
    """These columns of rows that are in the user's units, with a label's code in its place."""
    values: dict[str, Any] = {}
    for j, column in columns.items():
        cells = rows[:, j]
        if isinstance(column, Categorical):
            # A withdrawn level lies past the others, and equals none of them.
            labels = np.fromiter((*column.levels, math.nan, None), object)
            codes = np.fmin(cells, len(column.levels)).astype(int)
            values[column.name] = labels[codes if idle is None else np.where(idle[:, j], -1, codes)]
        else:
            values[column.name] = cells if idle is None else np.where(idle[:, j], 0.0, cells)
    return values


def from_params(columns: Iterable[Column], designs: Designs) -> Values:
    values = {}
    for column in columns:
        name = column.name
        cells = (
            designs[name] if isinstance(designs, pd.DataFrame) else [d.get(name) for d in designs]
        )
        if isinstance(column, Categorical):
            values[name] = np.fromiter((v if v == v else None for v in cells), object)
        else:
            values[name] = np.nan_to_num(np.array(cells, float))
    return values
