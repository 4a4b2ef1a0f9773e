"""What a column is for, by its own name and cells: a feature, an id, a date, a note..."""

import datetime
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from askew.arrays import Bools
from askew.tables import exports, headings, measured
from askew.tables.cells import folded
from askew.tables.headings import is_id_name, plain_words
from askew.tables.numbers import is_number
from askew.tables.outcomes import FAILED, NO_VALUE, RUNNING, Outcomes
from askew.tables.smiles import are_molecules
from askew.tables.table import Table
from askew.wording import quoted

FEATURE_KINDS = ("numeric", "categorical", "smiles")
OWN_PREFIX = "askew_"

_ABSENT = {"", *NO_VALUE, *RUNNING}
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DATE = re.compile(
    r"(?:(?:19|20)\d\d([-/.])[01]?\d\1[0-3]?\d|[0-3]?\d([-/.])[0-3]?\d\2(?:19|20)\d\d"
    rf"|[0-3]?\d[- ]{_MONTH}[- ]\d{{2,4}}|{_MONTH} [0-3]?\d,? \d{{4}})(?:[ T,].*)?",
    re.IGNORECASE,
)
# An accountant's negative, or a bound: meant as a number, though it is not read as one.
_ODD_NUMBER = re.compile(r"\([\d.,]+\)|[\d.,]+-|[<>~≈≤≥] ?[\d.,]+")
_CODE = re.compile(r"0\d+")
_FIRST_PHASE = re.compile(r"sobol|lhs|init|initial(?: design|i[sz]ation)?", re.IGNORECASE)
_SAMPLE = 200
# With fewer rows, a factor can have a new level on every row by chance.
FEWEST_ROWS = 8


class Role(NamedTuple):
    """`kind` is one of `FEATURE_KINDS`, or else says why the column is not a feature.

    A `caveat` is a warning that a verdict on the model should carry too.
    """

    kind: str
    warning: str | None = None
    caveat: bool = False

    @property
    def is_feature(self) -> bool:
        return self.kind in FEATURE_KINDS


def guess_roles(
    table: Table, names: Iterable[str], target: str, outcomes: Outcomes | None
) -> dict[str, Role]:
    """For each of these columns, with no regard to the others' cells."""
    roles, parameters = {}, exports.parameters(table)
    export, saved = exports.is_export(table), exports.is_from_program(table)
    for name in names:
        if outcomes is not None and name == outcomes.state:
            role = Role("state")
        elif name in parameters:
            role = _of_parameter(table, name, outcomes)
        else:
            role = _by_name(table, name, target) or _by_cells(table, name)
        if export and (role.is_feature or role.warning):
            role = _in_export(name, role, parameters)
        if saved and role.kind == "numeric" and _has_word_levels(table, name):
            role = Role("categorical")
        roles[name] = role
    return roles


def blanks(table: Table, name: str, kind: str) -> Bools:
    """Among numbers, a dash or a word such as n/a or pending is a blank too."""
    cells = table.columns[name]
    if kind != "numeric":
        return ~cells.filled
    blank = np.isnan(table.parsed(name).values)
    blank[blank] = list(map(_is_absent, cells.values[blank]))
    return blank[cells.codes]


def _is_absent(cell: Any) -> bool:
    return type(cell) is str and cell.lower() in _ABSENT


def _is_word(cell: Any) -> bool:
    return str(cell).isalpha() and str(cell).lower() not in ("nan", "null", *FAILED)


def _of_parameter(table: Table, name: str, outcomes: Outcomes | None) -> Role:
    cells = table.columns[name]
    if cells.present.sum() < 2 and len(table) > 1:
        filled = cells.filled if outcomes is None else cells.filled[~np.isnan(outcomes.values)]
        if min(filled.sum(), (~filled).sum()) > 1:  # 'balanced' or None
            return Role("categorical")
        return Role("constant" if cells.filled.any() else "empty")
    kind = feature_kind(table, name)
    return Role("id" if kind == "categorical" and names_rows(table, name) else kind)


def _in_export(name: str, role: Role, parameters: list[str]) -> Role:
    if exports.is_record(name):
        return Role("bookkeeping")
    if parameters and name not in parameters:
        return Role("logged")
    return role


def _has_word_levels(table: Table, name: str) -> bool:
    """A depth of 'auto' or None is a level like 5 and 10. Among many values, None is a blank."""
    cells = table.columns[name]
    words = cells.shapes.where(_is_word)[cells.codes]
    unset = words.sum() > 1 and blanks(table, name, "numeric")[words].all()
    return bool(words.any()) and not (unset and not measured.is_planned(table, name, "numeric"))


def feature_kind(table: Table, name: str) -> str:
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


def _by_name(table: Table, name: str, target: str) -> Role | None:
    words = plain_words(name)
    if is_own(name):
        return Role("written by askew")
    if name in table.unnamed:
        numbers = numbers_of(table, name)[table.columns[name].filled]
        whole = (numbers % 1 == 0).all() and len(np.unique(numbers)) == len(numbers) > len(
            table
        ) / 2
        return Role("row number") if whole else left_out("no header", name, "has no header")
    if is_id_name(name):
        # NO is also a gas, ID an inner diameter, and a reaction or a sample can be a factor.
        cells = table.columns[name]
        if table.is_numeric(name) and not _is_whole(table, name):
            return None
        if 2 * len(cells.values) <= cells.filled.sum() and words != "well":
            return left_out("id", name, "is named like an id")
        return Role("id")
    own, outcome = set(words.split()), set(plain_words(target).split())
    extra = " ".join(sorted(own - outcome))
    derived = len(target) > 2 and outcome < own and headings.STATISTICS.fullmatch(extra)
    if derived and headings.is_forecast_name(name):
        return Role("forecast")
    if target and (derived or words in ("predicted", "prediction")):
        return left_out("second outcome", name, f"is named like a statistic of {quoted(target)}")
    if _tells_the_round(table, name):
        return Role("bookkeeping")
    if headings.SEED.fullmatch(words) and _is_whole(table, name):
        return left_out("bookkeeping", name, "looks like a random seed")
    patterns = {
        "notes": headings.NOTE_NAME,
        "date": headings.DATE_NAME,
        "bookkeeping": headings.BOOKKEEPING,
    }
    return next((Role(kind) for kind, p in patterns.items() if p.fullmatch(words)), None)


def _tells_the_round(table: Table, name: str) -> bool:
    """Rounds counted down the sheet, or an optimiser's phases, which start with a design."""
    cells = table.columns[name]
    if len(cells.values) > 1 and _FIRST_PHASE.fullmatch(str(cells[0])):
        return bool(np.count_nonzero(np.diff(cells.codes)) < len(cells.values))
    if not headings.COUNTER.fullmatch(plain_words(name)) or not cells.filled.any():
        return False
    numbers = numbers_of(table, name)[cells.filled]
    return bool(numbers[0] in (0, 1) and np.isin(np.diff(numbers), (0, 1)).all())


def _is_clock(table: Table, name: str) -> bool:
    """Seconds since 1970, or a date's digits run together: huge, close, and in order."""
    if not (table.parsed(name).values > 1e9).any() or not names_rows(table, name):
        return False
    numbers = numbers_of(table, name)[table.columns[name].filled]
    steps = np.diff(numbers)
    return bool(numbers.max() < 1.1 * numbers.min() and ((steps >= 0).all() or (steps <= 0).all()))


def _by_cells(table: Table, name: str) -> Role:
    cells = table.columns[name]
    filled = cells.filled
    if not (labels := int(cells.present.sum())):
        return Role("empty")
    first = np.flatnonzero(cells.present[: _SAMPLE + 1])[:_SAMPLE]
    sample = [] if table.is_numeric(name) else cells.values[first].tolist()
    if sample and sum(map(is_date, sample)) >= 0.8 * len(sample):
        return Role("date")
    if len(cells.values) == 1 and len(table) > 1:
        return Role("constant")
    kind = feature_kind(table, name)
    if kind == "numeric" and _is_clock(table, name):
        return Role("date")
    if kind == "numeric" and any(str(s).lower() in RUNNING for s in cells.shapes.values):
        return left_out("second outcome", name, "awaits results, so it looks like a second outcome")
    wordy = sum(str(cell).count(" ") for cell in sample) >= 3 * len(first)
    if kind == "categorical" and wordy and 2 * labels > filled.sum():
        return Role("notes")
    if kind == "numeric" and len(cells.values) < 5 and len(set(numbers_of(table, name))) == 1:
        return Role("constant" if len(table) > 1 else kind)
    if kind != "smiles" and headings.MAYBE_ID_NAME.fullmatch(plain_words(name)):
        if kind == "numeric" and not _is_whole(table, name):
            return Role(kind)
        # Repeated, as ligand_id is, it names the levels of a factor.
        return Role("id" if labels == filled.sum() > 2 else "categorical")
    return Role(kind)


def left_out(kind: str, name: str, why: str) -> Role:
    return Role(
        kind,
        f"Column {quoted(name)} {why}, and is not used. If it is something that you choose, fill "
        "it in on every row and name it with `numeric` or `categorical`. `ignore` silences this.",
    )


def is_own(name: str) -> bool:
    """Whether askew wrote this column."""
    return folded(name).startswith(OWN_PREFIX)


def is_date(cell: Any) -> bool:
    return isinstance(cell, datetime.date) or bool(_DATE.fullmatch(str(cell)))


@lru_cache(4096, typed=True)
def _is_meant_as_number(cell: Any) -> bool:
    return is_number(cell) or bool(_ODD_NUMBER.fullmatch(str(cell)[:40]))


def numbers_of(table: Table, name: str) -> Any:
    return table.parsed(name).values.take(table.columns[name].codes)


def _is_whole(table: Table, name: str) -> bool:
    numbers = table.parsed(name).values
    return bool(((numbers == np.rint(numbers)) | ~table.columns[name].present).all())


def counts_rows(table: Table, name: str) -> bool:
    """Whole numbers, each once, with a gap only where a few rows were deleted."""
    if not names_rows(table, name) or not _is_whole(table, name):
        return False
    numbers = numbers_of(table, name)[table.columns[name].filled]
    close = numbers.max() < numbers.min() + 1.2 * len(numbers)
    return bool(close and len(pd.unique(numbers)) == len(numbers))


def names_rows(table: Table, name: str) -> bool:
    cells = table.columns[name]
    filled, distinct = np.count_nonzero(cells.filled), np.count_nonzero(cells.present)
    return bool(filled >= FEWEST_ROWS and distinct >= 0.95 * filled)
