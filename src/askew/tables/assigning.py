"""Roles for a whole table: each column's own guess, questioned in the light of the others."""

from collections.abc import Mapping, Sequence

import numpy as np

from askew.arrays import Bools, Ints
from askew.tables import exports, headings, measured
from askew.tables.cells import combinations, folded
from askew.tables.headings import is_id_name, plain_words
from askew.tables.numbers import typed
from askew.tables.outcomes import NO_VALUE, Outcomes
from askew.tables.roles import (
    FEWEST_ROWS,
    Role,
    counts_rows,
    feature_kind,
    guess_roles,
    left_out,
    names_rows,
    numbers_of,
)
from askew.tables.smiles import look_like_smiles
from askew.tables.table import Table
from askew.wording import counted, quoted

# What people type in a cell whose run is still to be made.
_PLACEHOLDERS = NO_VALUE - {"none"} | {"no", "false", "todo", "to do", "planned"}
_FEWEST_RUNS = 3


def assign_roles(
    table: Table, given: Mapping[str, str], outcomes: Outcomes | None
) -> dict[str, Role]:
    """Roles for all columns. In `given`, the kind "feature" leaves only the kind to be found.

    A column with many blanks is still a feature here: `role_of_blanks` says what else it may be.
    """
    target = next((name for name in given if given[name] == "target"), "")
    found = guess_roles(table, (n for n in table.names if n not in given), target, outcomes)
    for name, kind in given.items():
        found[name] = Role(feature_kind(table, name) if kind == "feature" else kind)
    roles = {name: found[name] for name in table.names}
    if exports.parameters(table):
        return roles
    _set_names_aside(table, roles, given)
    waiting = np.ones(len(table), bool) if outcomes is None else outcomes.waiting
    if outcomes is not None:
        _question_placeholders(table, roles, given, ~waiting)
        _question_measurements(table, roles, given, target, outcomes)
    if not exports.is_export(table):
        _question_ids(table, roles, given)
        _question_records(table, roles, given, waiting)
    return roles


def role_of_blanks(table: Table, name: str, blank: Bools, outcomes: Outcomes | None) -> Role | None:
    """What a column is whose blanks no setting explains. None if it is a setting with gaps."""
    # One gap in a setting's usual values is a slip, even on the only row that is still to run.
    lone = blank.sum() == 1 and len(table) >= FEWEST_ROWS and table.is_numeric(name)
    if lone and measured.is_planned(table, name, "numeric"):
        return None
    if outcomes is not None and (read := ~np.isnan(outcomes.values)).any():
        waiting = outcomes.waiting & ~outcomes.running
        unmeasured = next((rows for rows in (waiting, outcomes.waiting) if rows.any()), ~read)
        if unmeasured.any() and blank[unmeasured].mean() >= 0.8 > blank[read].mean():
            why = "is filled in only on measured rows, so it looks like a second outcome"
            return left_out("second outcome", name, why)
    if 2 * blank.sum() > len(table):
        return left_out("mostly blank", name, "is mostly blank")
    return None


def _question_measurements(
    table: Table, roles: dict[str, Role], given: Mapping[str, str], target: str, outcomes: Outcomes
) -> None:
    kinds = {name: role.kind for name, role in roles.items() if role.is_feature}
    for name, doubt in measured.doubts(table, kinds, given, target, outcomes).items():
        roles[name] = Role("second outcome" if doubt.sure else kinds[name], doubt.warning, True)


def _set_names_aside(table: Table, roles: dict[str, Role], given: Mapping[str, str]) -> None:
    """Columns that only count the rows or name them, unless nothing else describes the rows."""
    guessed = [name for name, role in roles.items() if role.is_feature and name not in given]
    counters = [
        name for name in guessed if roles[name].kind == "numeric" and counts_rows(table, name)
    ]
    if len(counters) > 1:  # every column of a Latin hypercube holds each of 1 to n
        counters = [name for name in counters if not (np.diff(numbers_of(table, name)) < 0).any()]
    names = [n for n in guessed if roles[n].kind == "categorical" and names_rows(table, n)]
    for name in [n for n in names if look_like_smiles(table.columns[n].values)]:
        names.remove(name)
        advice = f"To compare them by structure, give `smiles={quoted(name)}`."
        roles[name] = Role(
            "categorical",
            f"The few molecules in column {quoted(name)} are taken as labels. {advice}",
        )
    if sum(role.is_feature for role in roles.values()) > len(counters) + len(names):
        for name in counters:
            roles[name] = left_out("row number", name, "only counts the rows")
        for name in names:
            roles[name] = Role("id")


def _designs(table: Table, roles: Mapping[str, Role], also: Sequence[str] = ()) -> Ints:
    """A number for each row, shared by rows that are equal in the features and in `also`."""
    names = [*(name for name, role in roles.items() if role.is_feature), *also]
    return combinations([table.columns[name].codes for name in names], len(table))


def _question_placeholders(
    table: Table, roles: dict[str, Role], given: Mapping[str, str], done: Bools
) -> None:
    """A formula shows 0, and a tick box FALSE, until its row has been run."""
    if min(done.sum(), (~done).sum()) < _FEWEST_RUNS:
        return
    for name in [name for name, role in roles.items() if role.is_feature and name not in given]:
        cells = table.columns[name]
        same = cells.codes == cells.codes[first := done.argmin()]
        if not same[~done].all() or same[done].mean() >= 0.5 or not cells.filled[~done].any():
            continue
        if folded(cell := cells[first]) not in _PLACEHOLDERS and 0 not in typed(cell)[:2]:
            continue
        why = f"has {quoted(cell)} on every unmeasured row, so it looks like a second outcome"
        others = _designs(table, {other: roles[other] for other in roles if other != name})
        # It may be the last level of a factor, if it alone tells these rows from measured ones.
        if np.isin(others[~done], others[done]).mean() > 0.5:
            remedy = (
                f"It was used. If it is not something that you choose, `ignore={quoted(name)}`."
            )
            roles[name] = Role(roles[name].kind, f"Column {quoted(name)} {why}. {remedy}")
        else:
            roles[name] = left_out("second outcome", name, why)


def _question_records(
    table: Table, roles: dict[str, Role], given: Mapping[str, str], waiting: Bools
) -> None:
    """'plate', 'top note' or 'harvest date' may be a factor, if candidates differ only there."""
    records = [
        name
        for name, role in roles.items()
        if (role.kind in ("notes", "date", "bookkeeping") or _is_doubtful_id(table, name, role))
        and not (name in given or role.warning)
        and 2 * table.columns[name].filled[waiting].sum() > waiting.sum()
    ]
    counters = [name for name in records if headings.REPLICATE.fullmatch(plain_words(name))]
    if len(counters) == len(records):
        return
    designs = _designs(table, roles, counters)
    for name in records:
        cells, kind = table.columns[name], roles[name].kind
        rows = waiting & cells.filled
        apart = combinations([designs[rows], cells.codes[rows]], rows.sum()).max() + 1
        if merged := apart - len(np.unique(designs[rows])):
            roles[name] = Role(
                kind,
                f"Column {quoted(name)} is not used ({kind}), which makes "
                f"{counted(merged, 'candidate')} the same as others. If it is something that you "
                "choose, name it with `numeric` or `categorical`. `ignore` silences this.",
            )


def _is_doubtful_id(table: Table, name: str, role: Role) -> bool:
    """Guessed from its cells alone, or named 'sample' or 'reaction' but with a label repeated."""
    cells = table.columns[name]
    repeated = cells.present.sum() < cells.filled.sum() and plain_words(name) != "well"
    return role.kind == "id" and (bool(repeated) or not is_id_name(name))


def _question_ids(table: Table, roles: dict[str, Role], given: Mapping[str, str]) -> None:
    """A column that alone tells rows apart may be a factor with a new level on each row."""
    ids = [name for name, role in roles.items() if role.kind == "id"]
    # A library often lists one structure under two catalogue numbers.
    library = any(role.kind == "smiles" for role in roles.values())
    if library or not ids or any(name in given or is_id_name(name) for name in ids):
        return
    if repeats := len(table) - 1 - int(_designs(table, roles).max()):
        name = quoted(ids[0])
        roles[ids[0]] = Role(
            "id",
            f"Column {name} was taken for an id, which makes {counted(repeats, 'row')} the same as "
            f"others. If it is something that you choose, give `categorical={name}`. "
            f"`id={name}` silences this.",
        )
