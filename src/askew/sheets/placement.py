"""The space that a sheet's rows lie in: listed in the sheet, in a second table, or in TOML."""

import warnings
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from askew.arrays import Bools, Floats, Ints
from askew.errors import AskewWarning, SheetError
from askew.sheets.describing import set_apart
from askew.sheets.matching import Matcher, first_listed, kinds_of
from askew.spaces.box import Box, Choice, Real
from askew.spaces.columns import Categorical, Numeric
from askew.spaces.descriptors import Descriptors
from askew.spaces.pool import Pool
from askew.spaces.space import Space
from askew.spaces.space_file import read_space_file
from askew.study.reshaping import pool_of
from askew.tables import Outcomes, Table, read_outcomes
from askew.tables.candidates import (
    COLUMN_OPTIONS,
    Candidates,
    find_candidates,
    named,
    warn_of_skipped,
)
from askew.tables.cells import combinations, folded
from askew.tables.reading import as_list
from askew.tables.roles import is_own
from askew.tables.slips import Levels
from askew.wording import counted, listed, quoted, refuse


@dataclass(frozen=True)
class Placement:
    """`roles` says what each column of the sheet, and of a table of candidates, was taken for.

    `pool_rows[row]` is a sheet row's place in the pool, or -1 if it was skipped or there is no
    pool. `source` is the table that lists the candidates, and `source_rows[pool_row]` the row of
    it, or -1. In a box, `params` holds each sheet row's design, or nothing if it was skipped, and
    `narrowed` is the space to suggest from if `space` had to be wider to hold them. `caveats` name
    the columns that may have been measured, not chosen. `followers` only describe a label.
    `ruled` is the box that a pool lists, if it has constraints.
    """

    space: Space
    roles: dict[str, str]
    pool_rows: Ints
    source: Table | None = None
    source_rows: Ints | None = None
    params: list[dict[str, Any]] | None = None
    narrowed: Space | None = None
    caveats: Sequence[str] = ()
    followers: Mapping[str, Descriptors] = field(default_factory=dict)
    ruled: Box | None = None


def in_same_sheet(
    sheet: Table, targets: list[str], outcomes: Outcomes, columns: Mapping[str, Any], describe: bool
) -> Placement:
    """With `describe`, columns that only follow a label become its descriptors."""
    found, taken = (
        find_candidates(sheet, targets, outcomes, **columns),
        outcomes.done | outcomes.running,
    )
    found, followers = set_apart(found, named(sheet, columns)) if describe else (found, {})
    for name in found.numeric:
        values = found.frame[name].to_numpy(float)
        stray = _stray_value(values[~np.isnan(values)])
        if len(rows := np.flatnonzero((values == stray) & outcomes.done)):
            remedy = ", far from its other values. It was used: correct it if it is a slip."
            sheet.warnings.append(sheet.complaint(name, rows, remedy))
    pool, places, chosen = _pool(found.frame, found.kinds, found.id, found.log, found.whole, taken)
    places = _skip_molecules(pool, places, sheet, runs=taken)
    _tell_conditions(pool, sheet)
    return Placement(
        pool, _roles(found), places, sheet, chosen, caveats=found.caveats, followers=followers
    )


def in_second_table(
    sheet: Table,
    targets: list[str],
    outcomes: Outcomes,
    source: Table,
    columns: Mapping[str, Any],
    describe: bool,
    given: Sequence[str] = (),
) -> Placement:
    """Runs that the candidates do not list are kept in the pool, and never offered.

    The outcomes that the candidates have `given`, such as a price, need no column in the sheet.
    """
    path, measured = source.path, list(filter(None, map(source.find, targets)))
    known = None
    with suppress(SheetError):
        known = read_outcomes(source, (measured or targets)[0], ignore=named(source, columns))
    if known is not None and known.done.any():
        source.warnings.append(
            f"The results in {path.name} are not used, as it only lists the candidates. "
            f"Move them to {sheet.path.name}."
        )
    ignore = [name for name in as_list(columns.get("ignore")) if not _only_in(sheet, source, name)]
    columns = {**columns, "ignore": ignore}
    found = find_candidates(source, measured, known, **columns)
    # Held at one level now, a factor may well have varied in the earlier runs.
    held = [n for n, role in found.roles.items() if role.kind == "constant" and sheet.find(n)]
    if held := [n for n in held if set(sheet.labels(n)) - {source.labels(n)[0], ""}]:
        columns["features"] = [*found.kinds, *held]
        found = find_candidates(source, measured, known, **columns)
    found, followers = set_apart(found, named(source, columns)) if describe else (found, {})
    runs, whole = _runs_among(sheet, outcomes, found, given)
    frame = pd.concat([found.frame, runs], ignore_index=True) if len(runs) else found.frame
    if found.id and len(runs):
        keys = [*found.frame[found.id], *(f"{sheet.path.name}:{line}" for line in sheet.lines)]
        frame[found.id] = pd.Series(keys, dtype=object)
    whole = np.r_[found.whole, whole]
    pool, places, chosen = _pool(frame, found.kinds, found.id, found.log, whole, listed=len(source))
    _tell_conditions(pool, source)
    _skip_molecules(pool, places[: len(source)], source)
    pool_rows = _skip_molecules(pool, places[len(source) :], sheet, runs=True)
    roles = _with_unused(_roles(found), sheet, targets, path)
    return Placement(
        pool, roles, pool_rows, source, chosen, caveats=found.caveats, followers=followers
    )


def in_space_file(
    sheet: Table, targets: list[str], outcomes: Outcomes, path: Path, columns: Mapping[str, Any]
) -> Placement:
    if given := [key for key in COLUMN_OPTIONS if columns.get(key) and key != "ignore"]:
        raise SheetError(f"{path.name} declares the factors, so leave out `{given[0]}`.")
    file = read_space_file(path)
    sheet.warnings.extend(file.warnings)
    box, space = file.box, file.space()
    for target in (name for name in targets if folded(name) in map(folded, box.names)):
        raise SheetError(f"{quoted(target)} is a factor in {path.name}. Give another `target`.")
    levels = {
        c.name: [*c.levels, *file.retired[c.name]]
        for c in box.columns
        if isinstance(c, Categorical)
    }
    numeric = [column for column in box.columns if isinstance(column, Numeric)]
    kinds = kinds_of(box)
    designs = space.frame if isinstance(space, Pool) else pd.DataFrame(columns=box.names)
    runs, whole = _runs(sheet, outcomes, Matcher(designs, kinds, levels), path.name)
    problems = [p for n in levels for p in _check_levels(sheet, runs[n], levels[n], path.name)]
    refuse(problems + [p for c in numeric for p in _check_range(sheet, runs, c, path.name)])
    roles = _with_unused(kinds, sheet, targets, path, as_list(columns.get("ignore")))
    if isinstance(space, Pool):
        frame = pd.concat([space.frame, runs], ignore_index=True) if len(runs) else space.frame
        whole = np.r_[np.ones(len(space), bool), whole]
        pool, places, _ = _pool(frame, kinds, None, space.log, whole, listed=len(space))
        return Placement(pool, roles, places[len(space) :], ruled=box if box.constraints else None)
    params: Any = [
        run if kept else {} for run, kept in zip(runs.to_dict("records"), whole, strict=True)
    ]
    placement = Placement(box, roles, np.full(len(sheet), -1), params=params)
    runs = runs[whole]
    wider: dict[str, Any] = {n: Choice(levels[n], False) for n in levels if file.retired[n]}
    for c in numeric:
        if len(runs) and (np.abs(c.scale(runs[c.name].to_numpy(float)) - 0.5) > 1.5).any():
            ends = [c.low, c.high, *runs[c.name]]
            wider[c.name] = Real(min(ends), max(ends), c.log)
    if not wider:
        return placement
    return replace(placement, space=Box({**box.factors, **wider}), narrowed=box)


def _pool(
    frame: pd.DataFrame,
    kinds: dict[str, str],
    id: str | None,
    log: list[str] | None,
    whole: Bools,
    taken: Bools | None = None,
    listed: int | None = None,
) -> tuple[Pool, Ints, Ints]:
    """A pool of the frame's distinct designs, each row's place in it, and a row for each place.

    That row is its first, or its first that is `taken`, so that a result keeps its own id.
    Only the first `listed` rows are on offer, and those that are not `whole` have the place -1.
    """
    places, order = np.full(len(frame), -1), np.flatnonzero(whole)
    places[whole] = combinations((frame[name][whole] for name in kinds), len(order))
    if taken is not None:
        order = order[np.argsort(~taken[order], kind="stable")]
    chosen = order[np.unique(places[order], return_index=True)[1]]
    # The pool's own warnings count its rows. They are given again as lines of the file.
    with warnings.catch_warnings(action="ignore", category=AskewWarning):
        pool = pool_of(frame.iloc[chosen], id, kinds, log)
    if listed is not None:
        pool.offered = pool.offered & (chosen < listed)
        chosen = np.where(chosen < listed, chosen, -1)
    return pool, places, chosen


def _tell_conditions(pool: Pool, table: Table) -> None:
    if conditions := list(pool.conditions.items()):
        unused = listed(conditions, lambda each: f"{quoted(each[0])} where {each[1]}")
        table.warnings.append(f"Blanks are read as 'not used': {unused}.")


def _skip_molecules(pool: Pool, places: Ints, table: Table, runs: Bools | bool = False) -> Ints:
    """`places`, with -1 for an unreadable structure. `runs` may repeat one without remark."""
    if "smiles" not in pool.kinds.values():
        return places
    unreadable = np.isnan(pool.points[places, 0]) & (places >= 0)
    if len(rows := np.flatnonzero(unreadable)):
        table.warnings.append(
            f"Skipped {counted(len(rows), 'row')} with a blank or unreadable structure, and any "
            f"results there: {table.where(rows)}."
        )
    twins = (pd.Series(places).duplicated().to_numpy() | ~pool.offered[places]) & ~unreadable
    if len(rows := np.flatnonzero(twins & (places >= 0) & np.logical_not(runs))):
        table.warnings.append(
            f"A structure that is listed again counts as one candidate: {table.where(rows)}."
        )
    return np.where(unreadable, -1, places)


def _roles(found: Candidates) -> dict[str, str]:
    return {name: role.kind for name, role in found.roles.items()}


def _only_in(sheet: Table, source: Table, name: str) -> bool:
    return sheet.find(name) is not None and source.find(name) is None


def _with_unused(
    roles: dict[str, str], sheet: Table, targets: list[str], path: Path, ignore: Any = ()
) -> dict[str, str]:
    """Adds the sheet's columns that the candidates do not have."""
    known = {sheet.find(name) for name in roles}
    ignored = {sheet.column(name) for name in ignore}
    rest = [n for n in sheet.names if n not in known and not is_own(n)]
    if ignored & known:
        raise SheetError(
            f"To ignore {listed(sorted(ignored & known))}, take it out of {path.name}."
        )
    return {
        **roles,
        **dict.fromkeys(rest, f"not in {path.name}"),
        **dict.fromkeys(targets, "target"),
    }


def _runs(
    sheet: Table, outcomes: Outcomes, matcher: Matcher, source: str
) -> tuple[pd.DataFrame, Bools]:
    """The design of each row, and which rows count."""
    runs = matcher.runs(sheet, source, excused=outcomes.cut_short)[list(matcher.kinds)]
    needed = runs[matcher.needed]
    lacking = (needed.isna() | needed.eq("")).any(axis=1).to_numpy(bool) & outcomes.cut_short
    warn_of_skipped(sheet, lacking & ~outcomes.stopped)
    return runs, ~(lacking | outcomes.stopped)


def _runs_among(
    sheet: Table, outcomes: Outcomes, found: Candidates, given: Sequence[str]
) -> tuple[pd.DataFrame, Bools]:
    """The design of each row, checked against a table of candidates."""
    source, frame = found.table.path.name, found.frame
    labels = {n: frame[n].unique().tolist() for n in (*found.categorical, found.id) if n}
    absent = [name for name in given if not (sheet.find(name) or sheet.find(found.id or name))]
    kinds = {name: kind for name, kind in found.kinds.items() if name not in absent}
    runs, whole = _runs(sheet, outcomes, Matcher(frame, kinds, labels, found.id), source)
    problems = []
    if absent and len(runs):
        rows = first_listed(frame[list(kinds)], runs)
        runs = runs.assign(**{name: frame[name].to_numpy()[rows] for name in absent})
        if len(unlisted := np.flatnonzero(whole & (rows < 0))):
            problems.append(
                f"{source} does not list the run on {sheet.where(unlisted)}, so its "
                f"{listed(absent)} is not known. List it there, or add that column to the sheet."
            )
    for name in filter(sheet.find, found.numeric):
        _check_units(sheet, found.table, name)
        span = Numeric(name, frame[name].min(), frame[name].max(), name in (found.log or ()))
        problems += _check_range(sheet, runs, span, source)
    for name in filter(sheet.find, found.categorical):
        problems += _check_labels(sheet, runs[name], labels[name], source)
    refuse(problems)
    return runs, whole


def _check_levels(
    sheet: Table, labels: "pd.Series[Any]", known: list[Any], source: str
) -> list[str]:
    """A label that a file of factors does not declare is refused."""
    problems, near = [], Levels(map(str, known))
    for label in (label for label in labels.unique() if label not in (*known, "")):
        match = near.nearest(label)
        hint = f"Did you mean {quoted(match)}?" if match else f"Use one of {listed(known)}."
        remedy = (
            f", which is not a level in {source}. {hint} A level that is no longer on offer "
            "goes in that factor's `retired` list."
        )
        rows = np.flatnonzero(labels == label)
        problems.append(sheet.complaint(sheet.column(str(labels.name)), rows, remedy))
    return problems


def _check_labels(sheet: Table, labels: "pd.Series[Any]", known: Any, source: str) -> list[str]:
    """A respelling is refused. Any other label may be one that has since been withdrawn."""
    problems: list[str] = []
    if not len(unknown := labels[~labels.isin([*known, ""])].unique()):
        return problems
    near, column = Levels(known), sheet.column(str(labels.name))
    for label in unknown[:20]:
        match = near.nearest(label)
        remedy = f", which is not in {source}." + f" Did you mean {quoted(match)}?" * bool(match)
        if near.respelled(label):
            problems.append(sheet.complaint(column, np.flatnonzero(labels == label), remedy))
        else:
            remedy += " It counts as a label of its own, and is not offered."
            sheet.warnings.append(sheet.complaint(column, np.flatnonzero(labels == label), remedy))
    return problems


def _check_units(sheet: Table, source: Table, name: str) -> None:
    ours, theirs = sheet.parsed(sheet.column(name)).unit, source.parsed(name).unit
    if ours and theirs and ours != theirs:
        raise SheetError(
            f"Column {quoted(name)} is in {ours} in {sheet.path.name}, but in {theirs} in "
            f"{source.path.name}. Use one unit in both."
        )


def _check_range(sheet: Table, runs: pd.DataFrame, span: Numeric, source: str) -> list[str]:
    """Runs stray from the plan and ranges get narrowed, but one far from all the rest is a slip."""
    if not runs[span.name].notna().any():
        return []
    column, values = sheet.column(span.name), runs[span.name].to_numpy(float)
    values = np.where(np.isnan(values), span.low, values)
    if span.log and len(rows := np.flatnonzero(values <= 0)):
        remedy = ", which a log scale cannot hold. Correct it, or use a plain scale."
        return [sheet.complaint(column, rows, remedy)]
    x, ends = (
        np.log(v) if span.log else np.asarray(v, float) for v in (values, [span.low, span.high])
    )
    if ends[0] == ends[1] or not len(far := np.flatnonzero(_far(x, ends))):
        return []
    outside = f", far outside the range {span.low:g} to {span.high:g} in {source}."
    extremes = sorted({int(x.argmin()), int(x.argmax())})
    if alone := [i for i in extremes if _far(x[i], np.r_[ends, np.delete(x, i)])]:
        remedy = f"{outside} Correct it or, if it is right, widen the range."
        return [sheet.complaint(column, np.array(alone), remedy)]
    sheet.warnings.append(sheet.complaint(column, far, f"{outside} Those runs were used."))
    return []


def _far(x: Any, others: Floats) -> Any:
    width = others.max() - others.min()
    return (x < others.min() - width) | (x > others.max() + width)


def _stray_value(values: Floats) -> float | None:
    """A value that occurs once, far beyond the others on both a plain and a log scale."""
    levels, counts = np.unique(values, return_counts=True)
    if len(levels) < 3 or len(values) < 8:
        return None
    for end, near, rest in ((-1, -2, levels[:-1]), (0, 1, levels[1:])):
        if counts[end] > 1 or abs(levels[end] / 2 - levels[near] / 2) <= rest[-1] - rest[0]:
            continue
        if len(positive := rest[rest > 0]) > 1 and levels[end] > 0:
            leap = abs(np.log(levels[end]) - np.log(levels[near]))
            if leap <= 1.5 * np.diff(np.log(positive)).max():
                continue
        if levels[end] != 0:  # a control run
            return float(levels[end])
    return None
