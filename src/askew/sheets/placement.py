"""The space that a sheet's rows lie in: listed in the sheet or in a second table, or ranges."""

import warnings
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, cast

import numpy as np
import pandas as pd

from askew.arrays import Bools, Floats, Ints
from askew.errors import AskewWarning, Remark, Remedy, SheetError
from askew.sheets.matching import SheetMatcher
from askew.sheets.record import marked
from askew.sheets.spec import CampaignSpec
from askew.sheets.ways import CHEAP
from askew.spaces.box import Box
from askew.spaces.columns import Numeric
from askew.spaces.factors import Choice, Real
from askew.spaces.matcher import first_listed
from askew.spaces.pool import Pool
from askew.spaces.ranges import Ranges, Setting
from askew.spaces.space import Space
from askew.study.space_changes import pool_of
from askew.tables import Outcomes, Table, read_outcomes
from askew.tables.candidates import CandidateTable, find_candidates, warn_of_skipped
from askew.tables.cells import Cells, combinations
from askew.tables.roles import Role, blanks, numbers_of
from askew.tables.slips import KnownLabels, stray_value
from askew.wording import ask, counted, listed, quoted, refuse

_A_SLIP = ", far from its other values. It was used: correct it if it is a slip."


@dataclass(frozen=True)
class RowPlaces:
    """`pool_rows[row]` is a sheet row's place in the pool, or -1 if it has none.

    `source` is the table that lists the candidates, and `source_rows[pool_row]` the row of it, or
    -1. In a box, `params` holds each sheet row's design, or nothing if it was skipped, and
    `narrowed` is the space to suggest from if `space` had to be wider to hold them. `ruled` is the
    box that a pool lists, if it has constraints or conditions.
    """

    space: Space
    pool_rows: Ints
    source: Table | None = None
    source_rows: Ints | None = None
    params: list[dict[str, Any]] | None = None
    narrowed: Space | None = None
    ruled: Box | None = None


def in_same_sheet(sheet: Table, outcomes: Outcomes, spec: CampaignSpec) -> RowPlaces:
    found, taken = _candidates(sheet, outcomes, spec), outcomes.done | outcomes.running
    for name in found.of_kind("numeric"):
        values = found.frame[name].to_numpy(float)
        stray = stray_value(values[~np.isnan(values)])
        if len(rows := np.flatnonzero((values == stray) & outcomes.done)):
            sheet.warnings.append(sheet.complaint(name, rows, _A_SLIP))
    pool, places, chosen = _pool(found.frame, found.kinds, found.id, found.log, found.whole, taken)
    places = _skip_molecules(pool, places, sheet, runs=taken)
    _tell_conditions(pool, sheet)
    return RowPlaces(pool, places, sheet, chosen)


def in_second_table(
    sheet: Table, outcomes: Outcomes, spec: CampaignSpec, source: Table
) -> RowPlaces:
    """Runs that the candidates do not list are kept in the pool, and never offered.

    Outcomes that are known in advance, such as a price, need no column in the sheet.
    """
    measured = [name for name, role in spec.columns.items() if role.kind == "outcome"]
    theirs = None
    with suppress(SheetError):
        lead = next(filter(None, map(source.find, measured)), measured[0])
        theirs = read_outcomes(replace(source, questions=[]), lead, ignore=spec.stated)
    cheap = (marked(source, name) for name, role in spec.columns.items() if role == CHEAP)
    if (theirs is not None and theirs.done.any()) or any(map(np.any, cheap)):
        source.warnings.append(
            f"The results in {source.path.name} are not used, as it only lists the candidates. "
            f"Move them to {sheet.path.name}."
        )
    found = _candidates(source, theirs, spec)
    runs, whole = _runs_among(sheet, outcomes, found, _known(spec))
    frame = pd.concat([found.frame, runs], ignore_index=True) if len(runs) else found.frame
    if found.id and len(runs):
        keys = [*found.frame[found.id], *(f"{sheet.path.name}:{line}" for line in sheet.lines)]
        frame[found.id] = pd.Series(keys, dtype=object)
    whole = np.r_[found.whole, whole]
    pool, places, chosen = _pool(frame, found.kinds, found.id, found.log, whole, listed=len(source))
    _tell_conditions(pool, source)
    _skip_molecules(pool, places[: len(source)], source)
    pool_rows = _skip_molecules(pool, places[len(source) :], sheet, runs=True)
    return RowPlaces(pool, pool_rows, source, chosen)


def in_ranges(sheet: Table, outcomes: Outcomes, spec: CampaignSpec) -> RowPlaces:
    """Runs count as they were done, on the grid or off it."""
    ranges = _holding_controls(Ranges(spec.factors, spec.constraints), sheet)
    box, space, kinds = ranges.box, ranges.space(), ranges.box.kinds
    source = spec.files.description.name if spec.files.description else "the campaign"
    levels: dict[str, list[Any]] = {}
    for name, each in ranges.settings.items():
        if isinstance(each.factor, Choice) and not each.factor.numeric:
            blank = [None] if each.is_optional and isinstance(space, Pool) else []
            levels[name] = [*each.factor.levels, *each.retired, *blank]
    designs = space.frame if isinstance(space, Pool) else pd.DataFrame(columns=box.names)
    optional = [name for name, each in ranges.settings.items() if each.is_optional]
    matcher = SheetMatcher(designs, kinds, levels).with_optional(optional)
    runs, whole = _runs(sheet, outcomes, matcher, source)
    numeric, problems = [c for c in box.columns if isinstance(c, Numeric)], []
    for name in levels if whole.any() else ():
        labels = runs[name].where(whole, "")
        if not ranges.settings[name].assumed:
            problems += _check_levels(sheet, labels, levels[name], source)
        elif new := _new_labels(sheet, labels, levels[name], source, problems):
            offered = [v for v in levels[name] if v not in (None, *ranges.settings[name].retired)]
            more = Remedy("levels", f"{name}={';'.join(map(str, [*offered, *new]))}")
            sheet.warnings.append(Remark(f"To have {listed(new)} suggested too, give ", more, "."))
            levels[name] += new
    for c in numeric:
        problems += _check_range(sheet, runs, c, source, ranges.settings[c.name].assumed)
    refuse(problems)
    if isinstance(space, Pool):
        frame = pd.concat([space.frame, runs], ignore_index=True) if len(runs) else space.frame
        whole = np.r_[np.ones(len(space), bool), whole]
        pool, places, chosen = _pool(frame, kinds, None, space.log, whole, listed=len(space))
        # A run off the grid may yet be the best, and can then be repeated.
        pool.offered[chosen < 0] = ranges.allows(pool.frame[chosen < 0])
        ruled = box if box.constraints or box.conditions else None
        return RowPlaces(pool, places[len(space) :], ruled=ruled)
    runs, wider = runs[whole], dict(box.factors)
    for name in (name for name in levels if levels[name] != [*cast(Choice, wider[name]).levels]):
        wider[name] = Choice(levels[name], False, when=wider[name].when)
    for c in numeric:
        if (np.abs(c.scale(values := runs[c.name].dropna().to_numpy(float)) - 0.5) > 1.5).any():
            ends = [c.low, c.high, *values]
            wider[c.name] = Real(min(ends), max(ends), c.log, when=wider[c.name].when)
    placement = RowPlaces(box, np.full(len(sheet), -1))
    if wider != box.factors:
        # A formula may have no value where the constraints do not hold.
        rules = box.constraints if any("formula" in w for w in spec.goals.wanted.values()) else ()
        placement = replace(placement, space=Box(wider, rules), narrowed=box)
    rows = np.flatnonzero(whole)
    params = _as_used(sheet, rows, runs, placement.space, outcomes.cut_short[rows])
    used = dict(zip(rows.tolist(), params, strict=True))
    return replace(placement, params=[used.get(row, {}) for row in range(len(sheet))])


def _as_used(
    sheet: Table, rows: Ints, runs: pd.DataFrame, box: Any, excused: Bools
) -> list[dict[str, Any]]:
    """Each run's params, without the settings that do not apply to it.

    One that is `excused`, as it was cut short, is skipped if it lacks one that does.
    """
    records: Any = runs.to_dict("records")
    if not box.conditions or not records:
        return list(records)
    given = [{n: v for n, v in run.items() if pd.notna(v) and v != ""} for run in records]
    used, problems = [box.design(box.resting | run).params for run in given], []
    skipped = np.zeros(len(rows), bool)
    for name in box.conditions.stated:
        has, needs = (np.array([name in run for run in each]) for each in (given, used))
        when, column = box.factors[name].when, sheet.column(name)
        skipped |= needs & ~has
        if len(lacking := rows[needs & ~has & ~excused]):
            remedy = f", though it applies when {when}. Fill it in, or change its `when`."
            problems.append(sheet.complaint(column, lacking, remedy))
        if len(spare := rows[has & ~needs]):
            remark = f", which is not used, as it applies only when {when}."
            sheet.warnings.append(sheet.complaint(column, spare, remark))
    refuse(problems)
    warn_of_skipped(sheet, np.isin(np.arange(len(sheet)), rows[skipped]))
    return [{} if skip else params for params, skip in zip(used, skipped, strict=True)]


def _holding_controls(ranges: Ranges, sheet: Table) -> Ranges:
    """A run with none of something keeps its place on a log scale, though none is suggested."""
    settings, rules = dict(ranges.settings), list(ranges.constraints)
    for name, each in ranges.settings.items():
        factor, heading = each.factor, sheet.find(name)
        if not heading or isinstance(factor, Choice) or not factor.log or factor.or_zero:
            continue
        if (numbers_of(sheet, heading) == 0).any():
            settings[name] = Setting.of(each.entry() | {"or_zero": True})
            rules.append(f"`{name}` >= {factor.low!r}")
    return Ranges(settings, rules)


def _known(spec: CampaignSpec) -> list[str]:
    """The outcomes that are known in advance."""
    return [name for name in spec.goals.wanted if spec.columns[name].is_feature]


def _candidates(table: Table, outcomes: Outcomes | None, spec: CampaignSpec) -> CandidateTable:
    roles = {name: role for name, role in spec.columns.items() if name in table.columns}
    if known := [name for name in _known(spec) if blanks(table, name, "numeric").any()]:
        table = _with_twins_values(table, roles, known)
    return find_candidates(table, roles, outcomes, spec.stated)


def _with_twins_values(table: Table, roles: Mapping[str, Role], known: list[str]) -> Table:
    """A blank in an outcome that is known in advance takes the value of a row like it."""
    others = [name for name, role in roles.items() if role.is_feature and name not in known]
    values = (
        numbers_of(table, n) if roles[n].kind == "numeric" else table.columns[n].codes
        for n in others
    )
    designs, columns, problems = combinations(values, len(table)), dict(table.columns), []
    for name in known:
        blank, codes = blanks(table, name, "numeric"), table.columns[name].codes
        twins = pd.Series(codes).where(~blank).groupby(designs)
        found = twins.transform("first").where(twins.transform("nunique") == 1).to_numpy()
        if len(rows := np.flatnonzero(blank & np.isnan(found))):
            remedy = ". It is known in advance, so give it a number there, or delete the row."
            problems.append(table.complaint(name, rows, remedy))
        else:
            columns[name] = Cells(np.where(blank, found, codes).astype(int), columns[name].values)
    refuse(problems)
    return replace(table, columns=columns)


def _pool(
    frame: pd.DataFrame,
    kinds: dict[str, str],
    id: str | None,
    log: list[str],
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


def _runs(
    sheet: Table, outcomes: Outcomes, matcher: SheetMatcher, source: str
) -> tuple[pd.DataFrame, Bools]:
    """The design of each row, and which rows count."""
    runs = matcher.runs(sheet, source, excused=outcomes.cut_short)[list(matcher.kinds)]
    ask(sheet.questions)
    needed = runs[matcher.needed]
    lacking = (needed.isna() | needed.eq("")).any(axis=1).to_numpy(bool) & outcomes.cut_short
    warn_of_skipped(sheet, lacking & ~outcomes.stopped)
    return runs, ~(lacking | outcomes.stopped)


def _runs_among(
    sheet: Table, outcomes: Outcomes, found: CandidateTable, given: Sequence[str]
) -> tuple[pd.DataFrame, Bools]:
    """The design of each row, checked against a table of candidates."""
    source, frame = found.table.path.name, found.frame
    labels = {n: frame[n].unique().tolist() for n in (*found.of_kind("categorical"), found.id) if n}
    absent = [name for name in given if not (sheet.find(name) or sheet.find(found.id or name))]
    kinds = {name: kind for name, kind in found.kinds.items() if name not in absent}
    runs, whole = _runs(sheet, outcomes, SheetMatcher(frame, kinds, labels, found.id), source)
    problems = []
    if absent and len(runs):
        rows = first_listed(frame[list(kinds)], runs)
        runs = runs.assign(**{name: frame[name].to_numpy()[rows] for name in absent})
        if len(unlisted := np.flatnonzero(whole & (rows < 0))):
            problems.append(
                f"{source} does not list the run on {sheet.where(unlisted)}, so its "
                f"{listed(absent)} is not known. List it there, or add that column to the sheet."
            )
    for name in filter(sheet.find, found.of_kind("numeric")):
        _check_units(sheet, found.table, name)
        low, high = frame[name].min(), frame[name].max()
        span = Numeric(name, low, high, name in found.log and low > 0)
        problems += _check_range(sheet, runs, span, source)
    for name in filter(sheet.find, found.of_kind("categorical")):
        _new_labels(sheet, runs[name], labels[name], source, problems)
    refuse(problems)
    return runs, whole


def _check_levels(
    sheet: Table, labels: "pd.Series[Any]", known: list[Any], source: str
) -> list[str]:
    """A label that a file of factors does not declare is refused."""
    problems, near = list[str](), KnownLabels(map(str, known))
    for label in (label for label in labels.dropna().unique() if label not in (*known, "")):
        match = near.nearest(label)
        hint = f"Did you mean {quoted(match)}?" if match else f"Use one of {listed(known)}."
        remedy = (
            f", which is not a level in {source}. {hint} A level that is no longer on offer "
            "goes in that factor's `retired` list."
        )
        rows = np.flatnonzero(labels == label)
        problems.append(sheet.complaint(sheet.column(str(labels.name)), rows, remedy))
    return problems


def _new_labels(
    sheet: Table, labels: "pd.Series[Any]", known: list[Any], source: str, problems: list[str]
) -> list[str]:
    """A respelling joins the `problems`. Any other label is used, and is not offered."""
    unknown: list[str] = labels[~labels.isin([*known, ""])].dropna().unique().tolist()
    if not unknown:
        return []
    near, column = KnownLabels(map(str, filter(None, known))), sheet.column(str(labels.name))
    for label in unknown[:20]:
        rows, remedy = np.flatnonzero(labels == label), f", which is not in {source}."
        if match := near.nearest(label):
            remedy += f" Did you mean {quoted(match)}?"
        if near.respelled(label):
            problems.append(sheet.complaint(column, rows, remedy))
        else:
            remedy += " It counts as a label of its own, and is not offered."
            sheet.warnings.append(sheet.complaint(column, rows, remedy))
    return unknown


def _check_units(sheet: Table, source: Table, name: str) -> None:
    ours, theirs = sheet.parsed(sheet.column(name)).unit, source.parsed(name).unit
    if ours and theirs and ours != theirs:
        raise SheetError(
            f"Column {quoted(name)} is in {ours} in {sheet.path.name}, but in {theirs} in "
            f"{source.path.name}. Use one unit in both."
        )


def _check_range(
    sheet: Table, runs: pd.DataFrame, span: Numeric, source: str, assumed: bool = False
) -> list[str]:
    """Runs stray from the plan and ranges get narrowed, but one far from all the rest is a slip.

    A range that was only `assumed` is no ground for refusing it.
    """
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
    if assumed:
        sheet.warnings.append(sheet.complaint(column, far, _A_SLIP))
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
