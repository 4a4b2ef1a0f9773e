"""What a column can be to a campaign, and what type its cells are of."""

import datetime
import re
from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

import numpy as np
import pandas as pd

from askew.arrays import Bools, Floats
from askew.tables.cells import folded
from askew.tables.numbers import is_number
from askew.tables.outcomes import NO_VALUE, RUNNING
from askew.tables.smiles import are_molecules
from askew.tables.table import Table

FeatureKind = Literal["numeric", "categorical", "smiles"]
Kind = FeatureKind | Literal["outcome", "id", "state", "date", "constant", "follows", "unused"]

FEATURE_KINDS = ("numeric", "categorical", "smiles")
KINDS = (*FEATURE_KINDS, "outcome", "id", "state", "date", "constant", "follows", "unused")
OWN_PREFIX = "askew_"
# The user marks here the rows whose results are right.
CONFIRMED = f"{OWN_PREFIX}confirmed"

_ABSENT = {"", *NO_VALUE, *RUNNING}
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DATE = re.compile(
    r"(?:(?:19|20)\d\d([-/.])[01]?\d\1[0-3]?\d|[0-3]?\d([-/.])[0-3]?\d\2(?:19|20)\d\d"
    rf"|[0-3]?\d[- ]{_MONTH}[- ]\d{{2,4}}|{_MONTH} [0-3]?\d,? \d{{4}})(?:[ T,_].*)?",
    re.IGNORECASE,
)
# An accountant's negative, or a bound: meant as a number, though it is not read as one.
_ODD_NUMBER = re.compile(r"\([\d.,]+\)|[\d.,]+-|[<>~≈≤≥] ?[\d.,]+")
_CODE = re.compile(r"0\d+")
_SAMPLE = 200


class Role(NamedTuple):
    """`note` is "log" for a number on that scale, the label that a column `follows`, or why one is
    `unused`. New runs take a `constant`'s value, and a follower's from their label."""

    kind: Kind
    note: str = ""

    @property
    def is_feature(self) -> bool:
        return self.kind in FEATURE_KINDS

    def __str__(self) -> str:
        return f"{self.kind}: {self.note}" if self.note else self.kind


LOG_SCALE = Role("numeric", "log")


def kinds_in(roles: Mapping[str, Role]) -> dict[str, str]:
    """The kind of each feature."""
    return {name: role.kind for name, role in roles.items() if role.is_feature}


def feature_kind(table: Table, name: str) -> FeatureKind:
    """A column of mostly numbers is numeric, so that a slip in it is refused and not absorbed."""
    cells = table.columns[name]
    present = cells.present
    if len(cells.values) <= _SAMPLE:
        present = present & ~np.fromiter(map(_is_absent, cells.values), bool)
    labels = np.flatnonzero(present)
    sample = labels[:: max(1, len(labels) // _SAMPLE)]
    if any(is_number(cells.values[i]) for i in sample):
        if cells.shapes.where(lambda s: type(s) is str and _CODE.fullmatch(s))[sample].any():
            return "categorical"
        numeric = cells.shapes.where(_is_meant_as_number)
        if len(labels) <= _SAMPLE or 4 * numeric[sample].sum() >= len(sample):
            by_value = numeric[present].mean() >= 0.5
            most = by_value or numeric[cells.codes][cells.filled].mean() >= 0.5
            return "numeric" if most else "categorical"
    return "smiles" if are_molecules(cells.values.take(labels)) else "categorical"


def blanks(table: Table, name: str, kind: str) -> Bools:
    """Among numbers, a dash or a word such as n/a or pending is a blank too."""
    cells = table.columns[name]
    if kind != "numeric":
        return ~cells.filled
    blank = np.isnan(table.parsed(name).values)
    blank[blank] = list(map(_is_absent, cells.values[blank]))
    return blank[cells.codes]


def numbers_of(table: Table, name: str) -> Floats:
    """NaN for a cell that has none. Unlike `Table.numbers`, this refuses nothing."""
    return table.parsed(name).values.take(table.columns[name].codes)


def setting_of(table: Table, name: str, kind: str) -> "pd.Series[Any]":
    """Numbers or text, with NaN or None for a blank."""
    if kind == "numeric":
        return pd.Series(numbers_of(table, name))
    labels = table.labels(name)
    labels[~table.columns[name].filled] = None if kind == "categorical" else ""
    return pd.Series(labels, dtype=object, copy=False)


def is_own(name: str) -> bool:
    """Whether askew wrote this column."""
    return folded(name).startswith(OWN_PREFIX)


def is_derived(name: str) -> bool:
    """Whether askew wrote this column, and could write it again."""
    return is_own(name) and folded(name) != CONFIRMED


def is_date(cell: Any) -> bool:
    return isinstance(cell, datetime.date) or bool(_DATE.fullmatch(str(cell)))


def _is_absent(cell: Any) -> bool:
    return type(cell) is str and cell.lower() in _ABSENT


def _is_meant_as_number(cell: Any) -> bool:
    return is_number(cell) or bool(_ODD_NUMBER.fullmatch(str(cell)[:40]))
