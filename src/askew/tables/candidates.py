"""From a table, and the roles of its columns, to typed features."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, fields, replace
from os import PathLike
from typing import Any

import numpy as np
import pandas as pd

from askew.arrays import Bools, Floats, Ints
from askew.errors import Remark, Remedy, SheetError
from askew.tables.blanks import explain_blanks, stray_blanks
from askew.tables.cells import folded
from askew.tables.exports import is_from_program, unpacked
from askew.tables.inference import MEASURED, guess_roles
from askew.tables.numbers import is_number
from askew.tables.outcomes import Outcomes, questions_of_codes, read_outcomes
from askew.tables.reader import Names, as_list, read_table
from askew.tables.roles import (
    LOG_SCALE,
    Role,
    blanks,
    feature_kind,
    is_own,
    kinds_in,
    numbers_of,
    setting_of,
)
from askew.tables.slips import warn_of_near_labels
from askew.tables.table import Table, tidy
from askew.wording import ask, listed, quoted, refuse

IGNORED = Role("unused", "ignored")
# Squares of anything larger overflow.
_LARGEST_SETTING = 1e150
_WHOLE = re.compile("0|[1-9][0-9]{0,14}")


@dataclass(frozen=True)
class ColumnOptions:
    """What a user says of the columns, as typed.

    `features` names all the features, and `log` all those on a log scale, or is "none".
    """

    id: tuple[str, ...] = ()
    features: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    numeric: tuple[str, ...] = ()
    categorical: tuple[str, ...] = ()
    smiles: tuple[str, ...] = ()
    log: tuple[str, ...] = ()

    @classmethod
    def of(cls, options: Mapping[str, Any]) -> "ColumnOptions":
        return cls(*(tuple(as_list(options.get(field.name))) for field in fields(cls)))

    @property
    def names(self) -> list[str]:
        return [name for names in vars(self).values() for name in names]

    def without(self, names: Iterable[str]) -> "ColumnOptions":
        gone = set(map(folded, names))
        kept = (tuple(n for n in each if folded(n) not in gone) for each in vars(self).values())
        return ColumnOptions(*kept)

    def then(self, later: "ColumnOptions") -> "ColumnOptions":
        pairs = zip(vars(self.without(later.names)).values(), vars(later).values(), strict=True)
        return ColumnOptions(*(old + new for old, new in pairs))

    def roles(self, table: Table, outcomes: Collection[str] = ()) -> dict[str, Role]:
        """By the table's own names. The `outcomes` can have no other role."""
        logs = [table.column(name) for name in self.log if name != "none" or table.find(name)]
        twins = [each for name in self.ignore for each in table.spellings(name) or [name]]
        claims = {
            Role("outcome"): outcomes,
            Role("id"): self.id,
            IGNORED: twins,
            Role("numeric"): [*self.numeric, *logs],
            Role("categorical"): self.categorical,
            Role("smiles"): self.smiles,
        }
        roles: dict[str, Role] = {}
        for role, names in claims.items():
            for name in map(table.column, names):
                if roles.setdefault(name, role) != role:
                    raise _both(name, roles[name], role.note or role.kind)
        for name in map(table.column, self.features):
            if not roles.setdefault(name, Role(feature_kind(table, name))).is_feature:
                raise _both(name, roles[name], "a feature")
        return roles | dict.fromkeys(logs, LOG_SCALE)

    def limiting(self, roles: Mapping[str, Role], given: Collection[str]) -> dict[str, Role]:
        """With no other feature than those that are `given`, if `features` names any."""
        others = (n for n, role in roles.items() if role.is_feature or role.kind == "follows")
        left = [name for name in others if self.features and name not in given]
        return {**roles, **dict.fromkeys(left, IGNORED)}


def _both(name: str, first: Role, second: str) -> SheetError:
    one = "target" if first.kind == "outcome" else first.note or first.kind
    return SheetError(f"Column {quoted(name)} is given as both {one} and {second}. Choose one.")


@dataclass(frozen=True)
class CandidateTable:
    """`frame` has a row for each row of `table`: its features and, if there is one, its `id`.

    A setting that is not used on a row is NaN or None there. Rows that are not `whole` were
    stopped, or ended before all their settings were recorded.
    """

    table: Table
    frame: pd.DataFrame
    roles: Mapping[str, Role]
    id: str | None
    whole: Bools

    @property
    def kinds(self) -> dict[str, str]:
        return kinds_in(self.roles)

    @property
    def log(self) -> list[str]:
        return [name for name, role in self.roles.items() if role == LOG_SCALE]

    @property
    def warnings(self) -> list[str]:
        return self.table.warnings

    def of_kind(self, kind: str) -> list[str]:
        return [name for name, role in self.roles.items() if role.kind == kind]


def read_candidates(
    path: str | PathLike[str], *, target: str | None = None, failed: Names = None, **options: Any
) -> CandidateTable:
    """Read a file of candidates, leaving out its ids, dates and notes, and `target` if given.

    The options are those of `read_table` and the fields of `ColumnOptions`.
    """
    said = ColumnOptions.of(options)
    reading = {key: value for key, value in options.items() if key not in vars(said)}
    table = unpacked(read_table(path, expect=as_list(target) or said.names, **reading))
    given = said.roles(check_rows(table), as_list(target))
    outcomes = None if target is None else read_outcomes(table, target, failed, given)
    roles = said.limiting(guess_roles(table, given, outcomes), given)
    for name, role in roles.items():
        if role.note.startswith((MEASURED, "mostly blank")):
            table.warnings.append(
                f"Column {quoted(name)} is not used ({role.note}). If it is something that you "
                "choose, name it with `numeric` or `categorical`. `ignore` silences this."
            )
    found = find_candidates(table, roles, outcomes, given)
    return found if found.whole.all() else replace(found, frame=found.frame[found.whole])


def check_rows(table: Table) -> Table:
    if not len(table):
        fault = (
            f"{table.path.name} has a header but no rows. Add a row for each candidate, or give "
            "the candidates in another file with "
        )
        raise SheetError(Remark(fault, Remedy("candidates"), "."))
    return table


def find_candidates(
    table: Table, roles: Mapping[str, Role], outcomes: Outcomes | None, stated: Collection[str]
) -> CandidateTable:
    """The table's questions are raised first. An id that the user `stated` must name every row."""
    kinds = kinds_in(roles)
    for name in (name for name, kind in kinds.items() if kind == "numeric"):
        table.questions += questions_of_codes(table, name, numbers_of(table, name))
    ask(table.questions)
    for name in (name for name in kinds if name in table.twins):
        raise table.twin_fault(name)
    if not kinds:
        found = [f"{quoted(n)} ({r.note or r.kind})" for n, r in roles.items() if not is_own(n)]
        raise SheetError(
            f"{table.path.name} has no column that describes the candidates: it has "
            f"{listed(found, str)}. Add one, or name one with `features`."
        )
    strays, whole = _stray_blanks(table, kinds, outcomes)
    frame = _typed_features(table, kinds, strays, whole)
    for name, role in roles.items():
        if role == LOG_SCALE and len(rows := np.flatnonzero(frame[name] < 0)):
            remedy = ", which a log scale cannot hold. Correct it, or take it out of `log`."
            raise SheetError(table.complaint(name, rows, remedy))
        if role.kind == "categorical":
            warn_of_near_labels(table, name)
    if (key := _id_column(table, roles, stated)) is not None:
        frame.insert(0, key, _keys(table, key))
    return CandidateTable(table, frame, roles, key, whole)


def _stray_blanks(
    table: Table, kinds: Mapping[str, str], outcomes: Outcomes | None
) -> tuple[dict[str, Ints], Bools]:
    """Each setting's blanks that do not mean "not used here", and the rows to keep."""
    settings = {name: kind for name, kind in kinds.items() if kind != "smiles"}
    gaps = {n: blank for n, kind in settings.items() if (blank := blanks(table, n, kind)).any()}
    live = np.ones(len(table), bool) if outcomes is None else ~outcomes.stopped
    whole = live.copy()
    if not gaps:
        return {}, whole
    frame = pd.DataFrame({name: setting_of(table, name, kind) for name, kind in settings.items()})
    if 1 < len(gaps) == len(kinds):
        read = live if outcomes is None else ~np.isnan(outcomes.values)
        whole &= read | ~np.all(list(gaps.values()), axis=0)
    conditions = explain_blanks(frame[whole])
    for name in sorted(gaps, key=lambda name: gaps[name].sum()):
        unfinished = gaps[name] & whole & (outcomes is not None and outcomes.cut_short)
        if name not in conditions and unfinished.any():
            whole &= ~unfinished
            conditions = explain_blanks(frame[whole])
    warn_of_skipped(table, live & ~whole)
    strays = {name: np.empty(0, int) for name in gaps}
    for name in (name for name in gaps if name not in conditions and gaps[name][whole].any()):
        left = np.flatnonzero(whole)[stray_blanks(frame[whole], name)]
        lone = len(left) == 1 and gaps[name][left[0]]
        strays[name] = left if lone else np.flatnonzero(gaps[name] & whole)
    # A program saves a value of None as a blank. Only a lone one may be a slip.
    if unset := [name for name in strays if len(strays[name]) > 1 and is_from_program(table)]:
        strays |= {name: np.empty(0, int) for name in unset}
        table.warnings.append(f"Blanks are read as None, or 'not set', in {listed(unset)}.")
    return strays, whole


def warn_of_skipped(table: Table, skipped: Bools) -> None:
    if len(rows := np.flatnonzero(skipped)):
        table.warnings.append(f"Skipped, with no result and not all settings: {table.where(rows)}.")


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
            labels = Remark(" or, if these are labels, give ", Remedy("categorical", name))
            columns[name] = tidy(checked_numbers(table, name, wanted, problems, labels))
        else:
            columns[name] = setting_of(table, name, kind)
    refuse(problems)
    return pd.DataFrame(columns)


def blank_settings(table: Table, kinds: Mapping[str, str], excused: Bools) -> list[str]:
    """A complaint for each of these columns that has a blank on a row that is not `excused`."""
    problems: list[str] = []
    for name, kind in kinds.items():
        rows = np.flatnonzero(~(table.columns[name].filled | excused))
        # A library's blank structures are skipped along with its unreadable ones.
        if kind != "smiles" and len(rows):
            remedy = (
                f", and no other column shows it to be unused there. Fill it in "
                f"({'0' if kind == 'numeric' else 'a label'} if none is used), delete the row, or "
                "give "
            )
            problems.append(table.complaint(name, rows, remedy, Remedy("ignore", name), "."))
    return problems


def checked_numbers(
    table: Table, name: str, wanted: Bools, problems: list[str], otherwise: str = ""
) -> Floats:
    """A column of settings, with NaN for other text. Faults on `wanted` rows go to `problems`."""
    cells = table.columns[name]
    try:
        values = table.numbers(name, strict=False)
    except SheetError as error:
        problems.append(error.message)
        return np.full(len(table), np.nan)
    if len(rows := np.flatnonzero(np.isnan(values) & cells.filled & wanted)):
        remedy: str = Remark(". Type a number there", otherwise, ".")
        if any(map(is_number, cells.take(rows[:50]).values)):
            retype = f". Retype it with a {table.decimal!r}."
            remedy = Remark(", which does not fit ", Remedy("decimal"), retype)
        problems.append(table.complaint(name, rows, remedy))
    if len(rows := np.flatnonzero((np.abs(values) > _LARGEST_SETTING) & wanted)):
        remedy = f", beyond the limit of {_LARGEST_SETTING:g}. Correct it, or change the unit."
        problems.append(table.complaint(name, rows, remedy))
    table.questions += questions_of_codes(table, name, values)
    return values


def _id_column(table: Table, roles: Mapping[str, Role], stated: Collection[str]) -> str | None:
    """The column that was asked for, or the first id that tells all the rows apart."""
    ids = [name for name, role in roles.items() if role.kind == "id" and name in table.columns]
    for name in sorted(ids, key=lambda name: name not in stated):
        cells = table.columns[name].as_text()
        if cells.present.sum() == len(cells):
            return name
        if name in stated:
            bad = np.flatnonzero(~cells.filled | pd.Series(cells.codes).duplicated().to_numpy())
            raise SheetError(table.complaint(name, bad, ". Give each row an id of its own."))
    return None


def _keys(table: Table, name: str) -> Any:
    """Ids are text, so that 007 stays 007, unless all are plain whole numbers."""
    cells = table.columns[name].as_text()
    if _WHOLE.fullmatch(cells[0]) and all(map(_WHOLE.fullmatch, cells.shapes.values)):
        return table.parsed(name).values.take(table.columns[name].codes).astype(np.int64)
    return pd.Series(cells.array(), dtype=object, copy=False)
