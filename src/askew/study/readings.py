"""Results as people type them, in a sheet or on the command line, in the study's own terms."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from askew.arrays import Bools, Floats
from askew.errors import SettingError, SheetError
from askew.sheets import Table, read_outcomes
from askew.sheets.candidates import typed_features
from askew.sheets.cells import folded
from askew.sheets.numbers import typed
from askew.sheets.reading import Names
from askew.sheets.slips import warn_of_near_labels
from askew.sheets.wording import listed, quoted
from askew.spaces.columns import Categorical, Numeric
from askew.spaces.pool import Pool
from askew.study.entries import id_column
from askew.study.export import OWN_COLUMNS, heading, outcome_heading
from askew.study.ledger import Ledger
from askew.study.reshaping import pool_of


class Reading(NamedTuple):
    """One reported run. A `value` of None is a failure, and NaN a cell that could not be read.

    `params` holds what was filled in, the pool's id included. `where` starts a message.
    """

    where: str
    trial: int | None
    params: dict[str, Any]
    value: float | None


class Vocabulary:
    """From text to the labels and ids of a study, which may be numbers, dates or truth values."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._spellings: dict[str, dict[str, Any]] = {}
        self.numeric = {c.name for c in ledger.space.columns if isinstance(c, Numeric)}
        self.names = [name for name in (id_column(ledger), *ledger.space.names) if name is not None]

    def label(self, name: str, text: str) -> Any:
        """Text that spells no label is returned as it is, for the space to refuse."""
        if name not in self._spellings:
            self._spellings[name] = _spellings(self._labels(name))
        return self._spellings[name].get(text, text)

    def _labels(self, name: str) -> Iterable[Any]:
        space = self._ledger.space
        if isinstance(space, Pool) and name == space.id:
            return space.frame[name].to_numpy().tolist()
        if isinstance(space, Pool) and space.kinds[name] == "smiles":
            return ()
        position = space.names.index(name)
        forms = (earlier.columns[position] for earlier in reversed(self._ledger.spaces))
        return dict.fromkeys(v for c in forms if isinstance(c, Categorical) for v in c.levels)


def _spellings(labels: Iterable[Any]) -> dict[str, Any]:
    """Each label as written, and as a spreadsheet rewrites it where that leaves no doubt."""
    labels = list(labels)
    exact = {str(label).strip(): label for label in labels}
    rewritten = [(text, label) for label in labels for text in _rewritings(label)]
    counts = Counter(text for text, _ in rewritten)
    return {text: label for text, label in rewritten if counts[text] == 1} | exact


def _rewritings(label: Any) -> list[str]:
    text = str(label)
    if label is None:
        return [""]
    if text in ("True", "False"):
        return [text.upper(), text.lower()]
    if isinstance(label, float):
        return [text.removesuffix(".0") if label.is_integer() else text.replace(".", ",")]
    if text.endswith(" 00:00:00"):
        return [text.removesuffix(" 00:00:00")]
    return [text.lstrip("0") or "0"] if text[:1] == "0" and text.isdigit() else []


def tidy(number: float) -> float:
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def typed_params(ledger: Ledger, settings: Iterable[str]) -> dict[str, Any]:
    """Params from texts such as "temperature=62"."""
    vocabulary, params = Vocabulary(ledger), {}
    by_fold = {folded(name): name for name in vocabulary.names}
    for setting in settings:
        # Both a column's name and a SMILES may hold an equals sign.
        cuts = ((setting[:i], setting[i + 1 :]) for i, c in enumerate(setting) if c == "=")
        given, text = next((cut for cut in cuts if folded(cut[0]) in by_fold), (None, ""))
        if given is None:
            raise SettingError(
                f"--set {quoted(setting)} names no column. Write --set COL=VALUE, with one of "
                f"{listed(vocabulary.names, most=30)}."
            )
        name = given if given in vocabulary.names else by_fold[folded(given)]
        if name in params:
            raise SettingError(f"--set gives {quoted(name)} twice. Keep one.")
        if name in vocabulary.numeric:
            params[name] = tidy(typed_number(f"--set {name}", text))
        else:
            params[name] = vocabulary.label(name, text.strip())
    return params


def typed_number(flag: str, text: str, otherwise: str = "") -> float:
    read = typed(text.strip())
    if math.isnan(read.point) and math.isnan(read.comma):
        raise SettingError(f"{flag} must be a finite number{otherwise}, not {quoted(text)}.")
    if "," in text and abs(read.point - read.comma) > 0:
        raise SettingError(
            f"{flag} {text} could mean {read.comma:g} or {read.point:g}. Type it with no comma."
        )
    return read.comma if math.isnan(read.point) else read.point


def listed_pool(table: Table, ledger: Ledger) -> Pool:
    """A new list of candidates, read as the study's own pool was, whatever else the table holds."""
    old, vocabulary = ledger.space, Vocabulary(ledger)
    if not isinstance(old, Pool):
        raise SheetError("The study runs on ranges, not on a list. Give a TOML file of factors.")
    frame = typed_features(table, old.kinds)
    for name in (name for name, kind in old.kinds.items() if kind == "categorical"):
        warn_of_near_labels(table, table.column(name))
        frame[name] = pd.Series([vocabulary.label(name, t) for t in frame[name]], dtype=object)
    known = np.zeros(len(frame), bool)
    if old.id is not None:
        texts, whole = table.labels(old.id), old.frame[old.id].dtype.kind in "iu"
        keys = [vocabulary.label(old.id, text) for text in texts]
        keys = [int(k) if whole and isinstance(k, str) and k.isdecimal() else k for k in keys]
        frame[old.id] = pd.Series(keys, dtype=object).infer_objects()
        if len(rows := np.flatnonzero(frame[old.id].duplicated() | (texts == ""))):
            remedy = ". Give each row an id of its own."
            raise SheetError(table.complaint(table.column(old.id), rows, remedy))
        known = frame[old.id].isin(old.frame[old.id]).to_numpy()
    # In a sheet, equal rows are replicates of one candidate.
    order = np.argsort(~known, kind="stable")
    replicates = frame.iloc[order].duplicated(list(old.kinds)).sort_index().to_numpy()
    return pool_of(frame[known | ~replicates], old.id, old.kinds, [])


def readings_in(
    table: Table,
    ledger: Ledger,
    target: str,
    column: str | None = None,
    failed: Names = None,
    ignore: Collection[str] = (),
) -> tuple[list[Reading], list[str]]:
    """The rows that have an outcome in `column`, and the problems with the sheet's cells."""
    outcome = table.column(column or outcome_heading(ledger, target))
    vocabulary, skipped = Vocabulary(ledger), {table.column(name) for name in ignore} | {outcome}
    number = heading("trial", ledger, target)
    found = {
        name: title
        for name in (number, *vocabulary.names)
        if (title := table.find(name)) is not None and title not in skipped
    }
    _check_columns(table, ledger, number, found)
    own = {folded(heading(name, ledger, target)) for name in OWN_COLUMNS}
    used = skipped | set(found.values())
    if rest := [name for name in table.names if name not in used and folded(name) not in own]:
        table.warnings.append(f"Not part of the study, and so not read: {listed(rest)}.")

    problems: list[str] = []
    values, is_failed, reported = _outcomes(table, outcome, failed, problems)
    rows, cells = np.flatnonzero(reported), {}
    unreadable = np.zeros(len(table), bool)
    for name, title in found.items():
        if name == number or name in vocabulary.numeric:
            numbers = _numbers(table, title, reported, name == number, problems)
            unreadable |= np.isnan(numbers) & table.columns[title].filled
            cells[name] = ["" if math.isnan(x) else tidy(x) for x in numbers[rows].tolist()]
        else:
            cells[name] = [vocabulary.label(name, text) for text in table.labels(title)[rows]]

    readings = []
    for i, row in enumerate(rows):
        params = {name: column[i] for name, column in cells.items() if column[i] != ""}
        if not unreadable[row]:
            value = None if is_failed[row] else float(values[row])
            trial = params.pop(number, None)
            readings.append(Reading(f"Line {table.lines[row]}: ", trial, params, value))
    return readings, problems


def _check_columns(table: Table, ledger: Ledger, number: str, found: Mapping[str, str]) -> None:
    key, absent = id_column(ledger), [name for name in ledger.space.names if name not in found]
    if absent and number not in found and key not in found:
        either = "".join(f"a column {quoted(name)}, or " for name in (number, key) if name)
        raise SheetError(
            f"{table.path.name} does not say which run each row is. Give it {either}the missing "
            f"factors: {listed(absent)}."
        )


def _outcomes(
    table: Table, name: str, failed: Names, problems: list[str]
) -> tuple[Floats, Bools, Bools]:
    """Values, failures, and which rows report anything."""
    try:
        outcomes = read_outcomes(table, name, failed)
        return outcomes.values, outcomes.failed, outcomes.done
    except SheetError as error:
        problems.append(str(error))
    # The rows are still examined, so that one round of edits settles everything.
    values: Floats = np.full(len(table), np.nan)
    with suppress(SheetError):
        values = table.numbers(name, strict=False)
    return values, np.zeros(len(table), bool), table.columns[name].filled


def _numbers(table: Table, name: str, reported: Bools, whole: bool, problems: list[str]) -> Floats:
    try:
        numbers = table.numbers(name, strict=False)
    except SheetError as error:
        problems.append(str(error))
        return np.full(len(table), np.nan)
    remedy = ". Type a plain number there."
    if whole:
        numbers = np.where((numbers >= 0) & (numbers == np.round(numbers)), numbers, np.nan)
        remedy = f". Type the number that ask gave, or give --ignore {quoted(name)}."
    if len(rows := np.flatnonzero(np.isnan(numbers) & table.columns[name].filled & reported)):
        problems.append(table.complaint(name, rows, remedy))
    return numbers
