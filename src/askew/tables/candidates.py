"""From a table to typed features."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from os import PathLike
from typing import Any

import numpy as np
import pandas as pd

from askew.arrays import Bools, Floats, Ints
from askew.errors import SheetError
from askew.tables.assigning import assign_roles, role_of_blanks
from askew.tables.blanks import explain_blanks, stray_blanks
from askew.tables.exports import is_from_program, parameters, unpacked
from askew.tables.measured import is_planned
from askew.tables.numbers import is_number
from askew.tables.outcomes import Outcomes, read_outcomes, warn_of_codes
from askew.tables.reading import Names, as_list, read_table
from askew.tables.roles import Role, blanks
from askew.tables.slips import warn_of_near_labels
from askew.tables.table import Table, tidy
from askew.wording import listed, quoted, refuse

COLUMN_OPTIONS = ("id", "features", "ignore", "numeric", "categorical", "smiles", "log")
# Squares of anything larger overflow.
_LARGEST_SETTING = 1e150
_WHOLE = re.compile("0|[1-9][0-9]{0,14}")


@dataclass(frozen=True)
class Candidates:
    """`frame` has a row for each row of `table`: its features and, if there is one, its `id`.

    `roles` says how every column of the file was understood. A setting that is not used on a row is
    NaN or None there. Rows that are not `whole` were stopped, or ended before all their settings
    were recorded.
    """

    table: Table
    frame: pd.DataFrame
    roles: dict[str, Role]
    id: str | None
    log: list[str] | None
    whole: Bools

    @property
    def kinds(self) -> dict[str, str]:
        return {name: role.kind for name, role in self.roles.items() if role.is_feature}

    @property
    def numeric(self) -> list[str]:
        return self._of_kind("numeric")

    @property
    def categorical(self) -> list[str]:
        return self._of_kind("categorical")

    @property
    def smiles(self) -> list[str]:
        return self._of_kind("smiles")

    @property
    def caveats(self) -> list[str]:
        doubted = (role for role in self.roles.values() if role.caveat)
        return list(dict.fromkeys(str(role.warning) for role in doubted))

    @property
    def warnings(self) -> list[str]:
        return self.table.warnings

    def _of_kind(self, kind: str) -> list[str]:
        return [name for name, role in self.roles.items() if role.kind == kind]


def read_candidates(
    path: str | PathLike[str], *, target: str | None = None, failed: Names = None, **options: Any
) -> Candidates:
    """Read a file of candidates, leaving out its ids, dates and notes, and `target` if given.

    The options are those of `read_table` and of `find_candidates`.
    """
    columns = {key: options.pop(key) for key in COLUMN_OPTIONS if key in options}
    expect = as_list(target) or [name for names in columns.values() for name in as_list(names)]
    table = unpacked(read_table(path, expect=expect, **options))
    outcomes = (
        None if target is None else read_outcomes(table, target, failed, named(table, columns))
    )
    found = find_candidates(table, target, outcomes, **columns)
    return found if found.whole.all() else replace(found, frame=found.frame[found.whole])


def named(table: Table, columns: Mapping[str, Names]) -> set[str | None]:
    """The columns that these options give a role."""
    return {table.find(name) for names in columns.values() for name in as_list(names)}


def find_candidates(
    table: Table,
    target: Names = None,
    outcomes: Outcomes | None = None,
    *,
    id: str | None = None,
    features: Names = None,
    ignore: Names = None,
    numeric: Names = None,
    categorical: Names = None,
    smiles: Names = None,
    log: Names = None,
) -> Candidates:
    """`features` names all the features, or `ignore` some that are not. The rest fix kinds."""
    if not len(table):
        raise SheetError(
            f"{table.path.name} has a header but no rows. Add a row for each candidate, or give "
            "the candidates in another file with `candidates`."
        )
    logs = [table.column(name) for name in as_list(log) if name != "none" or table.find(name)]
    claims = {"target": target, "id": id, "ignored": ignore, "numeric": as_list(numeric) + logs}
    given = _given(table, {**claims, "categorical": categorical, "smiles": smiles}, features)
    roles = assign_roles(table, given, outcomes)
    if as_list(features):
        left = (name for name, role in roles.items() if name not in given and role.kind != "id")
        roles |= dict.fromkeys(left, Role("ignored"))
    strays, whole = _settle_blanks(table, roles, given, outcomes)
    kinds = {name: role.kind for name, role in roles.items() if role.is_feature}
    if not kinds:
        found = listed([f"{quoted(name)} ({role.kind})" for name, role in roles.items()], str)
        raise SheetError(
            f"{table.path.name} has no column that describes the candidates: it has {found}. "
            "Add one, or name one with `features`."
        )
    table.warnings.extend(dict.fromkeys(role.warning for role in roles.values() if role.warning))
    frame = _typed_features(table, kinds, strays, whole)
    for name in logs:
        if len(rows := np.flatnonzero(frame[name] <= 0)):
            remedy = ", which a log scale cannot hold. Take it out of `log`."
            raise SheetError(table.complaint(name, rows, remedy))
    for name, kind in kinds.items():
        if kind == "categorical":
            warn_of_near_labels(table, name)
    if (key := _id_column(table, roles, id)) is not None:
        frame.insert(0, key, _keys(table, key))
    return Candidates(table, frame, roles, key, None if log is None else logs, whole)


def _settle_blanks(
    table: Table, roles: dict[str, Role], given: Mapping[str, str], outcomes: Outcomes | None
) -> tuple[dict[str, Ints], Bools]:
    """For each setting with blanks, those that do not mean "not used here". And the rows to keep.

    A column whose blanks show it to be no setting gets another role.
    """
    kinds = {n: role.kind for n, role in roles.items() if role.kind in ("numeric", "categorical")}
    gaps = {n: blank for n, kind in kinds.items() if (blank := blanks(table, n, kind)).any()}
    live = np.ones(len(table), bool) if outcomes is None else ~outcomes.stopped
    whole = live.copy()
    if not gaps:
        return {}, whole
    settings = pd.DataFrame({name: _setting(table, name, kind) for name, kind in kinds.items()})
    read = live if outcomes is None else ~np.isnan(outcomes.values)
    if 1 < len(gaps) == sum(role.is_feature for role in roles.values()):
        whole &= read | ~np.all(list(gaps.values()), axis=0)
    # Blanks that fall only on rows without a result tell of the result, not of a condition.
    idle = [name for name in gaps if read.any() and not gaps[name][read].any()]
    conditions = explain_blanks(settings[whole])
    for name in sorted(gaps, key=lambda name: gaps[name].sum()):
        if (name in conditions and name not in idle) or not (blank := gaps[name] & whole).any():
            continue
        role = Role("empty") if name not in given and blank[whole].all() else None
        if name not in given and name not in parameters(table):
            role = role or role_of_blanks(table, name, blank, outcomes)
        if role:
            roles[name], settings = role, settings.drop(columns=name)
        elif name not in conditions and outcomes is not None:
            whole &= ~(blank & outcomes.cut_short)
        else:
            continue
        conditions = explain_blanks(settings[whole])
    warn_of_skipped(table, live & ~whole)
    strays = {name: np.empty(0, int) for name in gaps if name in settings}
    for name in strays:
        if name not in conditions and gaps[name][whole].any():
            left = np.flatnonzero(whole)[stray_blanks(settings[whole], name)]
            lone = len(left) == 1 and gaps[name][left[0]]
            strays[name] = left if lone else np.flatnonzero(gaps[name] & whole)
    if is_from_program(table):
        _accept_unset(table, roles, given, strays)
    return strays, whole


def _accept_unset(
    table: Table, roles: dict[str, Role], given: Mapping[str, str], strays: dict[str, Ints]
) -> None:
    """A program saves a value of None as a blank. Only a lone one may be a slip."""
    unset = [name for name, rows in strays.items() if len(rows) > 1]
    for name in unset:
        strays[name] = strays[name][:0]
        # A depth of None is not between 5 and 10.
        if name not in given and is_planned(table, name, roles[name].kind):
            roles[name] = Role("categorical")
    if unset:
        table.warnings.append(f"Blanks are read as None, or 'not set', in {listed(unset)}.")


def warn_of_skipped(table: Table, skipped: Bools) -> None:
    if len(rows := np.flatnonzero(skipped)):
        table.warnings.append(f"Skipped, with no result and not all settings: {table.where(rows)}.")


def _setting(table: Table, name: str, kind: str) -> "pd.Series[Any]":
    """Numbers or text, with NaN or None for a blank."""
    cells = table.columns[name]
    if kind == "numeric":
        return pd.Series(table.parsed(name).values[cells.codes])
    labels = table.labels(name)
    labels[~cells.filled] = None if kind == "categorical" else ""
    return pd.Series(labels, dtype=object, copy=False)


def _typed_features(
    table: Table, kinds: dict[str, str], strays: dict[str, Ints], whole: Bools
) -> pd.DataFrame:
    """Numbers for the numeric columns, and text for the rest. Every problem is raised at once."""
    unused = {name: blanks(table, name, kinds[name]) for name in strays}
    problems = []
    for name, rows in strays.items():
        unused[name][rows] = False
        problems += blank_settings(table, {name: kinds[name]}, ~whole | unused[name])
    columns = {}
    for name, kind in kinds.items():
        if kind == "numeric":
            wanted = whole & ~unused[name] if name in unused else whole
            labels = f" or, if these are labels, give `categorical={quoted(name)}`"
            columns[name] = tidy(checked_numbers(table, name, wanted, problems, labels))
        else:
            columns[name] = _setting(table, name, kind)
    refuse(problems)
    return pd.DataFrame(columns)


def blank_settings(table: Table, kinds: dict[str, str], excused: Bools) -> list[str]:
    """A complaint for each of these columns that has a blank on a row that is not `excused`."""
    problems = []
    for name, kind in kinds.items():
        rows = np.flatnonzero(~(table.columns[name].filled | excused))
        # A library's blank structures are skipped along with its unreadable ones.
        if kind != "smiles" and len(rows):
            remedy = (
                f", and no other column shows it to be unused there. Fill it in "
                f"({'0' if kind == 'numeric' else 'a label'} if none is used), delete the row, or "
                f"give `ignore={quoted(name)}`."
            )
            problems.append(table.complaint(name, rows, remedy))
    return problems


def checked_numbers(
    table: Table, name: str, wanted: Bools, problems: list[str], otherwise: str = ""
) -> Floats:
    """A column of settings, with NaN for other text. Faults on `wanted` rows go to `problems`."""
    cells = table.columns[name]
    try:
        values = table.numbers(name, strict=False)
    except SheetError as error:
        problems.append(str(error))
        return np.full(len(table), np.nan)
    if len(rows := np.flatnonzero(np.isnan(values) & cells.filled & wanted)):
        remedy = f". Type a number there{otherwise}."
        if any(map(is_number, cells.take(rows[:50]).values)):
            remedy = f", which does not fit `decimal`. Retype it with a {table.decimal!r}."
        problems.append(table.complaint(name, rows, remedy))
    if len(rows := np.flatnonzero((np.abs(values) > _LARGEST_SETTING) & wanted)):
        remedy = f", beyond the limit of {_LARGEST_SETTING:g}. Correct it, or change the unit."
        problems.append(table.complaint(name, rows, remedy))
    warn_of_codes(table, name, values)
    return values


def _given(table: Table, claims: dict[str, Names], features: Names) -> dict[str, str]:
    given: dict[str, str] = {}
    for kind, names in claims.items():
        for name in map(table.column, as_list(names)):
            if given.setdefault(name, kind) != kind:
                raise SheetError(
                    f"Column {quoted(name)} is given as both {given[name]} and {kind}. Choose one."
                )
    for name in map(table.column, as_list(features)):
        if given.setdefault(name, "feature") in ("target", "id", "ignored"):
            raise SheetError(
                f"Column {quoted(name)} is given as both {given[name]} and a feature. Choose one."
            )
    return given


def _id_column(table: Table, roles: dict[str, Role], asked: str | None) -> str | None:
    """The column that was asked for, or the first id that tells all the rows apart."""
    for name in [table.column(asked)] if asked else [n for n in roles if roles[n].kind == "id"]:
        cells = table.columns[name].as_text()
        if cells.present.sum() == len(cells):
            return name
        if asked:
            bad = np.flatnonzero(~cells.filled | pd.Series(cells.codes).duplicated().to_numpy())
            raise SheetError(table.complaint(name, bad, ". Give each row an id of its own."))
    return None


def _keys(table: Table, name: str) -> Any:
    """Ids are text, so that 007 stays 007, unless all are plain whole numbers."""
    cells = table.columns[name].as_text()
    if _WHOLE.fullmatch(cells[0]) and all(map(_WHOLE.fullmatch, cells.shapes.values)):
        return table.parsed(name).values.take(table.columns[name].codes).astype(np.int64)
    return pd.Series(cells.array(), dtype=object, copy=False)
