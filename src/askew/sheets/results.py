"""A sheet's columns of outcomes: which are measured, and what they say of each run."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from askew.arrays import Bools, Floats
from askew.errors import Remark, Remedy, SheetError
from askew.sheets.spec import is_description
from askew.sheets.ways import Way, any_way
from askew.study.known import hidden_columns
from askew.study.study import Study
from askew.surrogate.outcome import Outcome, is_percentage
from askew.tables import Outcomes, Table, read_outcomes
from askew.tables.cells import Cells, folded
from askew.tables.headings import is_id_name, plain_words, sounds_measured
from askew.tables.numbers import is_number
from askew.tables.reader import Names
from askew.tables.roles import CONFIRMED, is_own
from askew.tables.smiles import are_molecules
from askew.wording import did_you_mean, listed, quoted, refuse

_PRICE = re.compile(r"\b(?:cost|price)")
_YES = {"yes", "y", "true", "1", "1.0", "x", "ok", "confirmed", "✓", "✔"}
_NO = {"no", "n", "false", "0", "0.0", "-"}
_SAMPLE = 200


def measured_by(study: Study) -> list[str]:
    """The outcomes that are told, unlike those that are formulas or columns of the space."""
    wanted, columns = study.outcomes, study.space.names
    return [n for n in wanted if len(wanted) == 1 or not (n in columns or wanted[n].formula)]


def hidden_in(study: Study) -> tuple[str, ...]:
    """The outcomes, such as a price, that are columns of the space but not a trial's params."""
    return hidden_columns(study.space, study.outcomes) if len(study.outcomes) > 1 else ()


def known_in_advance(
    table: Table, names: Collection[str], candidates: bool = False, targets: Sequence[str] = ()
) -> list[str]:
    """The outcomes that have numbers on the rows which have not been run, as a price has.

    In a table that only lists `candidates`, no row has been run.
    """
    numbered = {name: np.zeros(len(table), bool) for name in names}
    for name in filter(table.find, names):
        with suppress(SheetError):
            numbered[name] = ~np.isnan(table.numbers(name, strict=False))
    unrun = ~min(numbered.values(), key=np.sum)
    if len(names) < 2 or not unrun.any():
        return []
    filled = [name for name in names if numbered[name][unrun].mean() >= 0.9]
    if not candidates and len(targets) == 1:
        # The one column that was named as the results holds them, though later assays are not in.
        filled = [n for n in filled if n != targets[0] or _PRICE.search(plain_words(n))]
    if candidates or unrun.mean() >= 0.5:
        return filled
    # Among rows that were nearly all run, a yield is only in before the last few assays.
    return [n for n in filled if _PRICE.search(plain_words(n)) or sounds_measured(n) <= 0]


class SheetResults(NamedTuple):
    """`readings` has each measured outcome on each row, or NaN, and `outcomes` how each run ended.

    `table` has a column for each, blank if the sheet lacked it. These are the results that count,
    and the `cheap` ways have their own.
    """

    table: Table
    readings: dict[str, Floats]
    outcomes: Outcomes
    cheap: dict[str, Way]

    @property
    def overall(self) -> Outcomes:
        return any_way(self.outcomes, self.cheap.values())


def read_results(
    table: Table,
    names: list[str],
    failed: Names,
    ignore: Collection[str],
    lists_candidates: bool,
    ways: Mapping[str, dict[str, str]],
) -> SheetResults:
    """The columns to `ignore` hold no states. `ways` has each cheap one's columns, by outcome."""
    every = [*names, *(column for columns in ways.values() for column in columns.values())]
    others = [name for name in table.names if name not in every and not is_own(name)]
    for name in (name for name in every if name not in table.columns):
        if not is_description(table.path):
            _check_unstarted(table, name, lists_candidates, others if ways else None)
        blank = Cells(np.zeros(len(table), np.int32), np.array([""], object))
        table = replace(table, columns={**table.columns, name: blank})

    def way(columns: dict[str, str], stateless: Collection[str]) -> Way:
        read = {c: read_outcomes(table, c, failed, stateless) for c in columns.values()}
        outcomes = combined(table, read)
        values = {n: np.where(outcomes.failed, np.nan, read[c].values) for n, c in columns.items()}
        return Way(columns, values, outcomes, np.zeros(len(table), int))

    dear = way({name: name for name in names}, {*ignore, *every})
    cheap = {name: way(columns, table.names) for name, columns in ways.items()}
    # A column of states speaks of the dear run, unless it excludes the whole row.
    for each in cheap.values() if dear.outcomes.state else ():
        each.outcomes.values[dear.outcomes.stopped] = np.nan
    return SheetResults(table, dear.readings, dear.outcomes, cheap)


def _check_unstarted(
    table: Table, target: str, lists_candidates: bool, spare: list[str] | None
) -> None:
    """A column of results may be lacking only if no other could be meant for it: in a bare library
    of molecules or, where there are several ways, if no `spare` column is named like it."""
    if not lists_candidates and spare is None:
        raise SheetError(table.no_column(target))
    others = [cells for name, cells in table.columns.items() if not is_id_name(name)]
    numbers = (is_number(cell) for cells in others for cell in cells.values[:_SAMPLE])
    if spare is None:
        meant = any(numbers) or not any(are_molecules(cells.values) for cells in others)
    else:
        meant = bool(did_you_mean(target, spare)) or any(folded(target) in folded(n) for n in spare)
    if meant:
        raise SheetError(f"{table.no_column(target)} If there are no results yet, add it, blank.")
    table.warnings.append(f"{table.path.name} has no column {quoted(target)}, so no results yet.")


def as_result(cells: Mapping[str, float | None], lead: str) -> dict[str, float] | None:
    """A run's readings, or None if it failed. In `cells`, None is the word 'failed'.

    The run failed if its `lead` outcome did, or if nothing was read. Otherwise only an assay did.
    """
    readings = {name: value for name, value in cells.items() if value is not None}
    return None if not readings or cells.get(lead, 0.0) is None else readings


def combined(table: Table, columns: Mapping[str, Outcomes]) -> Outcomes:
    """How each run ended, as `as_result` has it. A run is done once any of its outcomes is in.

    The `values` are the first column's, with its median where only others are in.
    """
    (lead, first), *others = columns.items()
    if not others:
        return first
    every = columns.values()
    read = np.any([~np.isnan(each.values) for each in every], axis=0)
    failed = first.failed | (np.any([each.failed for each in every], axis=0) & ~read)
    for name, each in columns.items():
        if len(rows := np.flatnonzero(each.failed & read & (failed == (name == lead)))):
            remedy = (
                ", so the run counts as failed, and its other results are not used."
                if name == lead
                else f". The other results there are used. If the whole run failed, say so in "
                f"{quoted(lead)}."
            )
            table.warnings.append(table.complaint(name, rows, remedy))
    present = ~np.isnan(first.values)
    values = np.where(
        present, first.values, np.median(first.values[present]) if present.any() else 0
    )
    undone = ~(read | failed)
    stopped = np.any([each.stopped for each in every], axis=0) & undone
    running = np.any([each.running for each in every], axis=0) & undone & ~stopped
    begun = np.any([each.running & ~each.queued for each in every], axis=0)
    caveats = tuple(caveat for each in every for caveat in each.caveats)
    values = np.where(read & ~failed, values, np.nan)
    return Outcomes(values, failed, running, stopped, running & ~begun, first.state, caveats)


def check_bounds(
    table: Table, outcomes: Mapping[str, Outcome], results: Mapping[str, Floats]
) -> None:
    problems = []
    for name, values in results.items():
        low, high = outcomes[name].possible
        inside = values[(low <= values) & (values <= high)]
        ends = [inside.min(), inside.max()] if len(inside) else []
        faults: dict[str, list[int]] = {}
        for row in np.flatnonzero((values < low) | (values > high)).tolist():
            if fault := outcomes[name].impossible(values[row], ends):
                faults.setdefault(fault, []).append(row)
        problems += [table.complaint(name, np.array(faults[f]), f", which {f}") for f in faults]
    refuse(problems)


def check_costs(table: Table, columns: Iterable[str]) -> None:
    for name in filter(None, map(table.find, columns)):
        if len(rows := np.flatnonzero(table.numbers(name, strict=False) <= 0)):
            raise SheetError(table.complaint(name, rows, ". A cost must be above 0. Correct it."))


def confirmed_rows(table: Table) -> Bools:
    """Those with a yes in the column for it."""
    if (name := table.find(CONFIRMED)) is None:
        return np.zeros(len(table), bool)
    cells = table.columns[name]
    yes, no = (cells.where(lambda cell, w=words: folded(str(cell)) in w) for words in (_YES, _NO))  # type: ignore[misc]
    if len(rows := np.flatnonzero(cells.filled & ~yes & ~no)):
        remedy = ". Type yes if that row's results are right, or leave it blank."
        raise SheetError(table.complaint(name, rows, remedy))
    return yes


def standard_errors(table: Table, column: str) -> Floats:
    """NaN where the cell is blank."""
    errors = table.numbers(column := table.column(column))
    if len(rows := np.flatnonzero(errors < 0)):
        raise SheetError(table.complaint(column, rows, ". A standard error cannot be negative."))
    return errors


def offer_of_bounds(table: Table, results: Iterable[tuple[str, Floats]]) -> str | None:
    """For those of these columns that hold percentages, though their names do not say so."""
    names = []
    for name, values in results:
        if not len(values := values[~np.isnan(values)]) or values.min() < 0 or values.max() > 105:
            continue
        if table.parsed(name).unit == "%" and not is_percentage(name):
            names.append(name)
    if not names:
        return None
    looks = "looks like a percentage" if len(names) == 1 else "look like percentages"
    offers = (Remark(" ", Remedy("bounds", f"{name}=0:100")) for name in names)
    lead = f"{listed(names)} {looks}. To keep the forecasts between 0 and 100, give"
    return Remark(lead, *offers, ".")
