"""A first guess at each column's role: by its own name and cells, and then beside the others.

Where two readings would give different advice, the doubt joins the table's `questions`.
"""

import re
from collections.abc import Iterable, Mapping

import numpy as np
import pandas as pd

from askew.arrays import Ints
from askew.errors import Remark, Remedy
from askew.tables import exports, headings
from askew.tables.blanks import explain_blanks
from askew.tables.cells import combinations, folded
from askew.tables.headings import plain_words
from askew.tables.measured import Verdict, is_planned, measurements
from askew.tables.numbers import typed
from askew.tables.outcomes import FAILED, NO_VALUE, RUNNING, Outcomes
from askew.tables.roles import (
    Role,
    blanks,
    feature_kind,
    is_date,
    is_own,
    kinds_in,
    numbers_of,
    setting_of,
)
from askew.tables.smiles import look_like_smiles
from askew.tables.table import Table
from askew.wording import quoted

MEASURED = "measured"
_BOOKKEEPING, _NOTES = Role("unused", "bookkeeping"), Role("unused", "notes")
# What people type in a cell whose run is still to be made.
_PLACEHOLDERS = NO_VALUE - {"none"} | {"no", "false", "todo", "to do", "planned"}
_FIRST_PHASE = re.compile(r"sobol|lhs|init|initial(?: design|i[sz]ation)?")
_PHASE = re.compile(
    rf"{_FIRST_PHASE.pattern}|rand(?:om)?|bo|gp(?:ei)?|ei|ucb|tpe|bayes\w*|manual|screening"
    r"|optimi[sz]ation|training|test|validation|control|factorial|axial|cent(?:er|re)"
)
# How a program's lists and records begin, unlike a SMILES.
_OPENINGS = ("[(", "[[", "['", '["', "[{", "{'", '{"')
_SAMPLE = 200
# With fewer rows than these, a factor can have a new level on every row.
_FEWEST_ROWS, _FEWEST_ROWS_FOR_ANY_NAMES = 8, 30


def guess_roles(
    table: Table, given: Mapping[str, Role], outcomes: Outcomes | None
) -> dict[str, Role]:
    """A role for every column but askew's own. Numbers are left on a plain scale."""
    target = next((name for name, role in given.items() if role.kind == "outcome"), "")
    parameters, saved = exports.parameters(table), exports.is_from_program(table)
    records = set(exports.metadata(table))
    if exports.is_export(table):
        records.update(filter(exports.is_record, table.names))
    roles = {}
    for name in (name for name in table.names if not is_own(name)):
        if name in given:
            role = given[name]
        elif outcomes is not None and name == outcomes.state:
            role = Role("state")
        elif name in parameters and name not in records:
            role = _of_parameter(table, name)
        else:
            role = _by_name(table, name, target) or _by_cells(table, name)
            if role.is_feature and name != exports.budget(table):
                logged = Role("unused", "logged") if parameters else role
                role = _BOOKKEEPING if name in records else logged
        if saved and name not in given and role.kind == "numeric" and _has_word_levels(table, name):
            role = Role("categorical")
        roles[name] = role
    sheet = _Sheet(table, roles, given, outcomes)
    if not parameters:
        sheet.set_names_aside()
        sheet.set_measurements_aside(target)
    sheet.judge_blanks(parameters)
    if not exports.is_export(table):
        sheet.set_restatements_aside()
        sheet.question_records()
    return roles


class _Sheet:
    """Each method revises the `roles` that were not `given`."""

    def __init__(
        self,
        table: Table,
        roles: dict[str, Role],
        given: Mapping[str, Role],
        outcomes: Outcomes | None,
    ) -> None:
        self.table, self.roles, self.given, self.outcomes = table, roles, given, outcomes
        self.unrun = np.ones(len(table), bool) if outcomes is None else outcomes.unrun

    @property
    def kinds(self) -> dict[str, str]:
        return kinds_in(self.roles)

    def set_names_aside(self) -> None:
        """Columns that only count the rows or name them, unless nothing else describes the rows."""
        table, names = self.table, []
        numbers = [name for name in self._guessed("numeric") if headings.sounds_measured(name) >= 0]
        counters = [name for name in numbers if _is_serial(table, name)]
        if len(counters) > 1:  # every column of a Latin hypercube holds each of 1 to n
            counters = [n for n in counters if not (np.diff(numbers_of(table, n)) < 0).any()]
        counters += [n for n in numbers if _counts_in_blocks(table, n) and self._is_spare(n)]
        for name in (name for name in self._guessed("categorical") if _names_rows(table, name)):
            if look_like_smiles(table.columns[name].values):
                few = f"The few molecules in column {quoted(name)} are taken as labels. To compare "
                remedy = Remedy("smiles", name)
                table.warnings.append(Remark(few, "them by structure, give ", remedy, "."))
            elif _is_serial(table, name) or (
                (len(table) >= _FEWEST_ROWS_FOR_ANY_NAMES or name == table.names[0])
                and self._is_spare(name)
            ):
                names.append(name)
        if len(self.kinds) > len(counters) + len(names):
            self.roles |= dict.fromkeys(counters, Role("unused", "row number"))
            self.roles |= dict.fromkeys(names, Role("id"))
            for name in filter(self._drives_target, counters):
                self._ask(name, "counts the rows, but the results rise or fall with it")

    def set_measurements_aside(self, target: str) -> None:
        """What is filled in before a run is no result of it. Only a log needs other evidence."""
        if self.outcomes is None or not target:
            return
        table, kinds, found = self.table, self.kinds, {}
        if self.unrun.mean() <= 0.5:
            found = measurements(table, kinds, self.given, target, self.outcomes.values)
        for name in self._guessed("numeric", "categorical"):
            telling = self.unrun.mean() > 0.2 or self.unrun.sum() > 2
            if name in found and telling and not blanks(table, name, kinds[name])[self.unrun].any():
                # A number that is new on each row may only be in sooner than the target.
                doubt = found.pop(name)._replace(sure=False)
                found |= {} if is_planned(table, name, kinds[name]) else {name: doubt}
            if verdict := self._by_unrun_rows(name) or found.get(name):
                self._judge(name, verdict)

    def judge_blanks(self, parameters: list[str]) -> None:
        """Blanks that no other setting explains."""
        table, guessed = self.table, self._guessed("numeric", "categorical")
        live = np.ones(len(table), bool) if self.outcomes is None else ~self.outcomes.cut_short
        gaps = {n: blanks(table, n, self.roles[n].kind)[live] for n in guessed}
        for name in (n for n in guessed if not live.all() and not gaps[n].any()):
            if len(set(table.columns[name].codes[live])) == 1 < live.sum():
                self.roles[name] = Role("constant")
        if not (gaps := {name: blank for name, blank in gaps.items() if blank.any()}):
            return
        explained, saved = explain_blanks(self._settings()[live]), exports.is_from_program(table)
        for name, blank in gaps.items():
            if name in explained and ((~blank).sum() > 1 or name in parameters):
                continue
            if blank.all() or (blank.mean() > 0.5 and name not in parameters):
                self.roles[name] = Role("unused", "mostly blank")
            elif blank.sum() > 1 and saved and is_planned(table, name, self.roles[name].kind):
                # A program saves None as a blank, and a depth of None is not between 5 and 10.
                self.roles[name] = Role("categorical")

    def set_restatements_aside(self) -> None:
        """A label that names a combination of other settings, as a recipe's name does."""
        table = self.table
        for name in self._guessed("categorical"):
            codes = table.columns[name].codes
            first, levels = np.unique(codes, return_index=True, return_inverse=True)[1:]
            if not 4 <= len(first) <= len(table) - 2:
                continue
            others = {n: table.columns[n].codes for n in self.kinds if n != name}
            parts = [n for n, cells in others.items() if (cells == cells[first][levels]).all()]
            if len(parts) < 2:
                continue
            # A ligand's descriptors also go with it, but they are many, or new for each ligand.
            crossed = all(len(table.columns[n].values) <= 0.6 * len(first) for n in parts)
            whole = len(parts) < len(first) == self._designs(parts).max() + 1
            named = headings.RECIPE.fullmatch(plain_words(name))
            if named or (whole and (crossed or len(parts) == len(others))):
                self.roles[name] = Role("unused", "it restates the settings")

    def question_records(self) -> None:
        """'plate', 'top note' or 'sample' may be a factor, if it alone tells many rows apart."""
        table, roles = self.table, self.roles
        counters = [name for name in roles if headings.REPLICATE.fullmatch(plain_words(name))]
        for name, role in roles.items():
            cells, words = table.columns[name], plain_words(name)
            record = role.kind in ("id", "date") or role in (_NOTES, _BOOKKEEPING)
            if not record or name in self.given or not self.kinds or table.is_numeric(name):
                continue
            # In a log, rows that differ only in their records are replicates.
            repeated = role.kind == "id" and 2 * len(cells.values) <= len(table)
            named = _names_rows(table, name, 1) and headings.ID.fullmatch(words)
            rows = cells.filled & (self.unrun | repeated)
            if named or words == "well" or "smiles" in self.kinds.values() or rows.sum() < 4:
                continue
            designs = self._designs([*self.kinds, *counters])[rows]
            apart = combinations([designs, cells.codes[rows]], len(designs)).max() + 1
            if len(np.unique(designs)) <= 0.5 * apart and not headings.COUNTER.fullmatch(words):
                self._ask(name, "looks like a record of the runs, but alone tells many apart")

    def _by_unrun_rows(self, name: str) -> Verdict | None:
        """A result is blank there, or a formula shows 0, or a tick box FALSE."""
        assert self.outcomes is not None
        table, kind, read = self.table, self.roles[name].kind, ~np.isnan(self.outcomes.values)
        others = ~read & ~self.outcomes.cut_short
        unrun = next(
            (rows for rows in (self.unrun, others & self.outcomes.waiting) if rows.any()), others
        )
        if not (read.any() and unrun.any()):
            return None
        cells, blank = table.columns[name], blanks(table, name, kind)
        if blank[unrun].mean() >= 0.8 > blank[read].mean():
            # One gap is a slip in a setting, and so are those that the settings explain.
            lone = blank.sum() == 1 and is_planned(table, name, kind) and read.sum() >= _FEWEST_ROWS
            unused = blank[read].any() and name in explain_blanks(self._settings())
            return None if lone or unused else Verdict(True, "is filled in only after a run")
        same = cells.codes == cells.codes[unrun.argmax()]
        cell = cells[unrun.argmax()]
        if min(read.sum(), unrun.sum()) < 3 or not same[unrun].all() or same[read].mean() >= 0.5:
            return None
        if folded(cell) not in _PLACEHOLDERS and 0 not in typed(cell)[:2]:
            return None
        # It may be the last level of a factor, if it alone tells these rows from measured ones.
        designs = self._designs(set(self.kinds) - {name})
        sure = np.isin(designs[unrun], designs[read]).mean() <= 0.5
        return Verdict(bool(sure), f"has {quoted(cell)} on every unmeasured row")

    def _drives_target(self, name: str) -> bool:
        if self.outcomes is None or headings.COUNTER.fullmatch(plain_words(name)):
            return False
        pairs = pd.DataFrame({0: numbers_of(self.table, name), 1: self.outcomes.values}).dropna()
        ranks = pairs.corr("spearman").to_numpy()[0, 1]
        # A table that is sorted by its results gives exactly 1.
        return len(pairs) >= _FEWEST_ROWS and bool(0.8 < abs(ranks) < 0.999)

    def _is_spare(self, name: str) -> bool:
        """Whether the other settings tell most rows apart without it."""
        return bool(self._designs(set(self.kinds) - {name}).max() >= 0.5 * len(self.table))

    def _settings(self) -> pd.DataFrame:
        kinds = {name: kind for name, kind in self.kinds.items() if kind != "smiles"}
        return pd.DataFrame({name: setting_of(self.table, name, kinds[name]) for name in kinds})

    def _judge(self, name: str, verdict: Verdict) -> None:
        self.roles[name] = Role("unused", f"{MEASURED}: it {verdict.why}")
        if not verdict.sure:
            self._ask(name, f"may have been measured: it {verdict.why}")

    def _ask(self, name: str, doubt: str) -> None:
        self.table.questions.append(
            Remark(
                f"Column {quoted(name)} {doubt}. If it is a setting that you choose, give ",
                Remedy(feature_kind(self.table, name), name),
                ". If not, give ",
                Remedy("ignore", self.table.twins.get(name, name)),
                ".",
            )
        )

    def _guessed(self, *kinds: str) -> list[str]:
        return [n for n, role in self.roles.items() if role.kind in kinds and n not in self.given]

    def _designs(self, names: Iterable[str]) -> Ints:
        """A number for each row, shared by rows that are equal in these columns."""
        return combinations([self.table.columns[name].codes for name in names], len(self.table))


def _of_parameter(table: Table, name: str) -> Role:
    cells = table.columns[name]
    if cells.present.sum() < 2 and len(table) > 1:
        if min(cells.filled.sum(), (~cells.filled).sum()) > 1:  # 'balanced' or None
            return Role("categorical")
        return Role("constant") if cells.filled.any() else Role("unused", "empty")
    kind = feature_kind(table, name)
    return Role("id" if kind == "categorical" and _names_rows(table, name) else kind)


def _by_name(table: Table, name: str, target: str) -> Role | None:
    words, cells = plain_words(name), table.columns[name]
    if name in table.unnamed:
        return Role("unused", "row number" if _is_serial(table, name, 1) else "no header")
    if headings.ID.fullmatch(words):
        # NO is also a gas, and ID an inner diameter.
        return Role("id") if _is_whole(table, name) or not table.is_numeric(name) else None
    own, outcome = set(words.split()), set(plain_words(target).split())
    extra = " ".join(sorted(own - outcome))
    derived = len(target) > 2 and outcome < own and headings.STATISTICS.fullmatch(extra)
    forecast = target and headings.FORECAST.search(words)
    if forecast and (derived or not is_planned(table, name, feature_kind(table, name))):
        return Role("unused", "forecast")
    if derived:
        return Role("unused", f"{MEASURED}: it is a statistic of {quoted(target)}")
    if _tells_the_round(table, name):
        return _BOOKKEEPING
    if headings.BOOKKEEPING.fullmatch(words):
        return _BOOKKEEPING if _is_whole(table, name) or not table.is_numeric(name) else None
    if headings.DATE.fullmatch(words) and cells.filled.any():
        return Role("date")
    return _NOTES if headings.NOTE.fullmatch(words) else None


def _tells_the_round(table: Table, name: str) -> bool:
    """Blocks or days that are counted, or an optimiser's phases, which start with a design."""
    cells = table.columns[name]
    labels = [folded(cell) for cell in cells.values[:_SAMPLE] if cell != ""]
    if len(labels) > 1 and all(map(_PHASE.fullmatch, labels)):
        return True
    if len(labels) > 1 and _FIRST_PHASE.fullmatch(labels[0]):
        return bool(np.count_nonzero(np.diff(cells.codes)) < len(cells.values))
    if not labels or not headings.COUNTER.fullmatch(plain_words(name)):
        return False
    if not table.is_numeric(name):
        return True
    levels = np.unique(numbers_of(table, name)[cells.filled])
    return bool((np.diff(levels) == 1).all() and levels[0] <= 10) or levels.tolist() == [-1, 1]


def _by_cells(table: Table, name: str) -> Role:
    cells = table.columns[name]
    if not (labels := int(cells.present.sum())):
        return Role("unused", "empty")
    first = np.flatnonzero(cells.present[: _SAMPLE + 1])[:_SAMPLE]
    sample = [] if table.is_numeric(name) else cells.values[first].tolist()
    if sample and sum(map(is_date, sample)) >= 0.8 * len(sample):
        return Role("date")
    kind, few = feature_kind(table, name), len(cells.values) < 5 and len(table) > 1
    if few and setting_of(table, name, kind).nunique(dropna=False) == 1:
        return Role("constant")
    if kind == "numeric" and _is_clock(table, name):
        return Role("date")
    if kind == "numeric" and any(str(s).lower() in RUNNING for s in cells.shapes.values):
        return Role("unused", f"{MEASURED}: it awaits results")
    wordy = sum(str(cell).count(" ") for cell in sample) >= 3 * len(first)
    packed = bool(sample) and all(len(str(c)) > 40 and str(c)[:2] in _OPENINGS for c in sample)
    if kind == "categorical" and (packed or (wordy and 2 * labels > cells.filled.sum())):
        return _NOTES
    if kind != "smiles" and headings.MAYBE_ID.fullmatch(plain_words(name)):
        if kind == "numeric" and not _is_whole(table, name):
            return Role(kind)
        # Repeated, as ligand_id is, it names the levels of a factor.
        return Role("id" if labels == cells.filled.sum() > 2 else "categorical")
    return Role(kind)


def _has_word_levels(table: Table, name: str) -> bool:
    """A depth of 'auto' or None is a level like 5 and 10. Among many values, None is a blank."""
    cells = table.columns[name]
    words = cells.shapes.where(
        lambda cell: str(cell).isalpha() and str(cell).lower() not in ("nan", "null", *FAILED)
    )[cells.codes]
    unset = words.sum() > 1 and blanks(table, name, "numeric")[words].all()
    return bool(words.any()) and not (unset and not is_planned(table, name, "numeric"))


def _is_clock(table: Table, name: str) -> bool:
    """Seconds since 1970, or a date's digits run together: huge, close, and in order."""
    if not (table.parsed(name).values > 1e9).any() or not _names_rows(table, name):
        return False
    numbers = numbers_of(table, name)[table.columns[name].filled]
    steps = np.diff(numbers)
    return bool(numbers.max() < 1.1 * numbers.min() and ((steps >= 0).all() or (steps <= 0).all()))


def _is_whole(table: Table, name: str) -> bool:
    numbers = table.parsed(name).values
    return bool(((numbers == np.rint(numbers)) | ~table.columns[name].present).all())


def _is_serial(table: Table, name: str, fewest: int = _FEWEST_ROWS) -> bool:
    """Such as 1, 2, 3 or V-1, V-2, V-3 in any order, with gaps only where a few were deleted."""
    cells = table.columns[name]
    if not _names_rows(table, name, fewest):
        return False
    if table.is_numeric(name):
        numbers = table.parsed(name).values[cells.present]
        return _is_whole(table, name) and bool(np.ptp(numbers) < 1.2 * len(numbers))
    labels = [str(cell) for cell in cells.values[:_SAMPLE] if cell != ""]
    if len(labels) < 2 or len({re.sub(r"\d+", "0", label) for label in labels}) > 1:
        return False
    first, *more = zip(*(map(float, re.findall(r"\d+", label)) for label in labels), strict=True)
    return bool(more) or max(first) - min(first) < 1.2 * cells.present.sum()


def _counts_in_blocks(table: Table, name: str) -> bool:
    """Two stretches of rows or more, each of which has 1, 2, 3 and so on in some order."""
    numbers, start = numbers_of(table, name)[:_SAMPLE].tolist(), 0
    for end in range(1, len(numbers) + 1):
        if end == len(numbers) or numbers[end] in numbers[start:end]:
            if end - start < 5 or set(numbers[start:end]) != set(range(1, end - start + 1)):
                return False
            if (start := end) == len(numbers):
                return len(set(numbers)) < len(numbers)
    return False


def _names_rows(table: Table, name: str, fewest: int = _FEWEST_ROWS) -> bool:
    cells = table.columns[name]
    filled, distinct = np.count_nonzero(cells.filled), np.count_nonzero(cells.present)
    return bool(filled >= fewest and distinct >= 0.95 * filled)
