"""Results for a stored study, from a sheet or as typed."""

from collections.abc import Sequence
from contextlib import suppress
from os import PathLike
from typing import Any

import numpy as np

from askew.arrays import Bools, Floats
from askew.errors import Remark, SettingError, SheetError, TrialError
from askew.sheets.batches import split_way
from askew.sheets.goals import typed_number
from askew.sheets.matching import assignment, headings
from askew.sheets.recorder import Recorder, Report, Rules, Tally
from askew.sheets.results import confirmed_rows, measured_by, standard_errors
from askew.sheets.ways import cheap_columns
from askew.study.export import OWN_COLUMNS, heading
from askew.study.study import Study
from askew.tables import Outcomes, Table, read_outcomes, read_table
from askew.tables.cells import folded, trimmed
from askew.tables.exports import unpacked
from askew.tables.outcomes import FAILED
from askew.tables.reader import Names, as_list
from askew.tables.roles import blanks, is_own
from askew.tables.table import spelled_as
from askew.wording import ask, listed, quoted


def tell(
    study: Study,
    sheet: str | PathLike[str],
    rules: Rules,
    target: Names = None,
    failed: Names = None,
    ignore: Names = None,
    noise: Names = None,
    **reading: Any,
) -> Tally:
    """Record a whole sheet of results, or none of it. `reading` is for `read_table`.

    `target` gives the heading of an outcome that the sheet calls otherwise: COL, or OUTCOME=COL.
    `noise` gives a column of standard errors in the same way.
    """
    measured = measured_by(study)
    renamed, errors = _by_outcome(target, measured), _by_outcome(noise, measured)
    table = unpacked(read_table(sheet, expect=[renamed.get(n, n) for n in measured], **reading))
    try:
        # Under one lock, so that two people with the same sheet count it once.
        with study.transaction():
            recorder = Recorder(study, rules, wary=True)
            reports, problems = _reports(table, recorder, renamed, failed, ignore, errors)
            ask(table.questions)
            tally = recorder.record(reports, problems)
    except SheetError as error:
        notes = "".join(f"\n{warning}" for warning in table.warnings)
        message = Remark(f"Nothing from {table.path.name} was recorded. ", error.message, notes)
        raise type(error).of(message, error.problems) from None
    tally.warnings = table.warnings
    return tally


def tell_one(
    study: Study,
    trial: int | None,
    value: Names,
    settings: Sequence[str],
    rules: Rules,
    noise: Names = None,
    confirmed: bool = False,
) -> Tally:
    """Record one run as typed, with settings like "temp=62".

    `value` is a number, failed or cancelled or, for several outcomes, texts like "yield=81".
    """
    texts = as_list(value)
    if len(texts) == 1 and folded(texts[0]) in ("cancelled", "canceled", "cancel"):
        if trial is None or settings:
            raise SettingError("To cancel a run, give its `trial` number, and no `settings`.")
        return _cancel(study, trial)
    values = _typed_values(texts, measured_by(study))
    if rules.retry and any(reading is not None for reading in values.values()):
        raise SettingError("`retry` goes with `value=failed`. Leave it out for a result.")
    with study.transaction():
        recorder = Recorder(study, rules, wary=False)
        way, settings = split_way(study, settings)
        params = recorder.matcher.typed(settings, "settings")
        given = _by_outcome(noise, list(values)).items()
        noises = {name: typed_number("`noise`", text) for name, text in given}
        return recorder.record([Report("", trial, params, values, noises, confirmed, way)])


def _by_outcome(texts: Names, measured: list[str]) -> dict[str, str]:
    return dict(assignment(text, measured) or (measured[0], text) for text in as_list(texts))


def _cancel(study: Study, id: int) -> Tally:
    if id >= len(trials := study.trials):
        raise TrialError(f"There is no trial {id}. status `pending` lists the open ones.")
    if trials[id].state not in ("pending", "cancelled"):
        raise TrialError(
            f"Trial {id} has been run, so it cannot be cancelled. To strike it out, give "
            "`value=failed` `retry` `correct`."
        )
    study.cancel(id)
    return Tally(cancelled=1, pending=sum(trial.state == "pending" for trial in study.trials))


def _typed_values(texts: list[str], measured: list[str]) -> dict[str, float | None]:
    values: dict[str, float | None] = {}
    for text in texts:
        name, cell = (pair := assignment(text, measured)) or (measured[0], text)
        failed = folded(cell) in FAILED
        if pair is None and not failed and (len(measured) > 1 or "=" in text):
            raise SettingError(
                f"`value={quoted(text)}` names no outcome that is measured. Write OUTCOME=NUMBER, "
                f"with one of {listed(measured)}."
            )
        if name in values:
            raise SettingError(f"`value` gives {quoted(name)} twice. Keep one.")
        values[name] = None if failed else typed_number("`value`", cell, ", failed or cancelled")
    return values


def _reports(
    table: Table,
    recorder: Recorder,
    renamed: dict[str, str],
    failed: Names,
    ignore: Names,
    errors: dict[str, str],
) -> tuple[list[Report], list[str]]:
    """The rows that have an outcome, and the problems with the sheet's cells."""
    study, matcher = recorder.study, recorder.matcher
    skipped = set(map(table.column, as_list(ignore)))
    titles = {name: heading(name, study.space) for name in recorder.measured}
    present = headings(table, titles.values(), skipped)
    results = {name: present[title] for name, title in titles.items() if title in present}
    results |= {name: table.column(title) for name, title in renamed.items()}
    # A cheap result stands in its way's own column, or in the outcome's beside its fidelity.
    cheap = {
        (way, name): title
        for way, each in cheap_columns(table, study.fidelities, recorder.measured).items()
        for name, title in each.items()
        if title in table.columns and title not in {*skipped, *results.values()}
    }
    if not results and not cheap:
        results = {name: table.column(title) for name, title in titles.items()}
    sources: dict[tuple[str | None, str], str] = {(None, n): t for n, t in results.items()}
    sources.update(cheap)  # type: ignore[arg-type]
    own = {name: heading(name, study.space, *study.outcomes) for name in OWN_COLUMNS}
    skipped |= {*sources.values(), *map(table.column, errors.values())}
    stated = {name: standard_errors(table, column) for name, column in errors.items()}
    confirmed = confirmed_rows(table)
    columns = headings(table, [own["trial"], *matcher.names], skipped)
    # An export of the study's own has the states as they were before its results were typed in.
    stale = [own["state"]] * (own["retry"] in table.columns)
    problems: list[str] = []
    used = [*skipped, *columns.values(), *stale]
    read = {key: _outcomes(table, title, failed, used, problems) for key, title in sources.items()}
    reported = np.any([rows for _, rows in read.values()], axis=0)
    if not reported.any() and not problems:
        table.warnings.append(
            f"{table.path.name} has no results in {listed(list(sources.values()))}. Was it saved "
            "after they were filled in?"
        )
    states = [outcomes.state for outcomes, _ in read.values()]
    known = set(
        map(folded, [*own.values(), *study.to_frame([]), *study.listing.columns, *used, *states])
    )
    if rest := [name for name in table.names if folded(name) not in known and not is_own(name)]:
        table.warnings.append(f"Not part of the study, and so not read: {listed(rest)}.")
    numbered = columns.pop(own["trial"], None)
    absent = [name for name in recorder.needed if name not in columns]
    if absent and numbered is None and matcher.id not in columns:
        either = "".join(f"a column {quoted(n)}, or " for n in (own["trial"], matcher.id) if n)
        raise SheetError(
            f"{table.path.name} does not say which run each row is. Give it {either}the missing "
            f"factors: {listed(absent)}."
        )

    runs = matcher.read(table, columns, reported, problems)
    numeric = {name: title for name, title in columns.items() if runs[name].dtype.kind == "f"}
    if numbered is not None:
        runs[own["trial"]] = _trial_numbers(table, numbered, reported, problems)
        numeric[own["trial"]] = numbered
    for name, title in numeric.items():
        reported = reported & (runs[name].notna().to_numpy() | blanks(table, title, "numeric"))
    reports, ways = [], _ways(table, own["fidelity"], study, reported, problems)
    for row, cells in zip(np.flatnonzero(reported), runs[reported].to_dict("records"), strict=True):
        params = {
            str(name): trimmed(cell) if name in numeric else cell
            for name, cell in cells.items()
            if cell != "" and cell == cell
        }
        by_way: dict[str | None, dict[str, float | None]] = {}
        for (way, name), (outcomes, rows) in read.items():
            if rows[row]:
                value = None if outcomes.failed[row] else float(outcomes.values[row])
                by_way.setdefault(way, {})[name] = value
        if (trial := params.pop(own["trial"], None)) is not None:
            params = {name: cell for name, cell in params.items() if cell is not None}
        where = f"Line {table.lines[row]}: "
        asked = recorder.trials[trial].fidelity if trial in range(len(recorder.trials)) else None
        if values := by_way.pop(None, None):
            noises = {
                n: float(each[row])
                for n, each in stated.items()
                if values.get(n) is not None and each[row] >= 0
            }
            # Beside a cheap way's own column, the outcome's holds what counts.
            way, number = ways[row], None if asked in by_way else trial
            if way in by_way or (cheap and way is None and number is None):
                way = recorder.last
            reports.append(Report(where, number, params, values, noises, bool(confirmed[row]), way))
        for way, values in by_way.items():
            number = trial if asked in (None, way) else None
            reports.append(Report(where, number, params, values, way=way))
    return reports, problems


def _ways(table: Table, name: str, study: Study, reported: Bools, problems: list[str]) -> Any:
    """The fidelity that each row names, or None."""
    if not (known := study.fidelities) or (column := table.find(name)) is None:
        return [None] * len(table)
    ways = table.columns[column].as_text().map(lambda text: spelled_as(text, known)).array()
    if len(rows := np.flatnonzero(reported & ~np.isin(ways, ["", *known]))):
        problems.append(table.complaint(column, rows, f". Use one of {listed(list(known))}."))
    return [way if way in known else None for way in ways]


def _outcomes(
    table: Table, name: str, failed: Names, ignore: list[str], problems: list[str]
) -> tuple[Outcomes, Bools]:
    """The outcomes, and which rows report anything."""
    try:
        outcomes = read_outcomes(table, name, failed, ignore)
    except SheetError as error:
        problems.append(error.message)
        # The rows are still examined, so that one round of edits settles everything.
        values, none = np.full(len(table), np.nan), np.zeros(len(table), bool)
        with suppress(SheetError):
            values = table.numbers(name, strict=False)
        return Outcomes(values, none, none, none, none), table.columns[name].filled
    return outcomes, outcomes.done


def _trial_numbers(table: Table, name: str, reported: Bools, problems: list[str]) -> Floats:
    numbers = table.numbers(name, strict=False)
    numbers = np.where((numbers >= 0) & (numbers % 1 == 0), numbers, np.nan)
    if len(rows := np.flatnonzero(np.isnan(numbers) & table.columns[name].filled & reported)):
        remedy = f". Type the number that ask gave, or give `ignore={quoted(name)}`."
        problems.append(table.complaint(name, rows, remedy))
    return numbers
