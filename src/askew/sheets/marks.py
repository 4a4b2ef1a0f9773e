"""From suggestions to a sheet that can be filled in and handed straight back."""

import math
from collections.abc import Hashable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from askew.sheets.batches import WELL
from askew.sheets.record import (
    BATCH,
    CHECK,
    EARLIER,
    PICK,
    SETTINGS,
    WAYS,
    batches_of,
    forecast_columns,
    forecasts_on,
    record_text,
    rows_to_record_on,
)
from askew.sheets.sheet_study import SheetStudy
from askew.study.ledger import Trial
from askew.surrogate.forecasts import Forecast
from askew.tables import Table
from askew.tables.amendments import Amendments, write_amended
from askew.tables.replacement import checksum
from askew.tables.roles import CONFIRMED, OWN_PREFIX, is_derived, is_own

REASON = f"{OWN_PREFIX}reason"
_NUMERIC = {"numeric": True, "outcome": True, "categorical": False, "smiles": False}


def planned_rows(
    loaded: SheetStudy, trials: list[Trial], wells: Sequence[str] = ()
) -> list[tuple[int | None, dict[str, Any]]]:
    """For each suggestion, the row of the sheet that it takes, and that row's cells.

    The row is None for a new one: a repeat, or a design from another file. Runs of one design by
    different ways share a row, and the very same cells.
    """
    table, ways, batch = loaded.table, loaded.ways, int(batches_of(loaded.table).max(initial=0)) + 1
    begun = {name: way.begun | way.outcomes.stopped for name, way in ways.items()}
    slots = _slots(loaded, trials)
    planned: list[tuple[int | None, dict[str, Any]]] = []
    for pick, trial in enumerate(trials, 1):
        way = trial.fidelity or loaded.target
        design = loaded.identity(trial.params if trial.row is None else trial.row)
        same = slots.setdefault(design, [])
        free = (s for s in same if way not in s.ways and (s.row is None or not begun[way][s.row]))
        if (slot := next(free, None)) is None:
            same.append(slot := _Slot(None, _new_row(loaded, trial, loaded.row_to_run(trial)), {}))
        elif not slot.cells and slot.row is not None:
            slot.cells.update({name: column[slot.row] for name, column in table.columns.items()})
        slot.ways[way] = wells[pick - 1] if wells else ""
        own: dict[str, Any] = {BATCH: batch, PICK: pick}
        if loaded.cheap:
            own[WAYS] = "; ".join(slot.ways)
        if wells:
            own[WELL] = "; ".join(slot.ways.values())
        for name, cell in _forecasts(loaded, trial).items():
            # A cheap run has no forecast, and leaves the dear one's as it is.
            own[name] = slot.cells.get(name, "") if way in loaded.cheap and cell == "" else cell
        own[REASON] = trial.reason
        if loaded.cheap:
            before = ((n, w.batches[slot.row]) for n, w in ways.items() if slot.row is not None)
            own[EARLIER] = "; ".join(f"{name} {number}" for name, number in before if number)
        slot.cells.update({table.find(name) or name: value for name, value in own.items()})
        slot.cells.update(dict.fromkeys(ways[way].columns.values(), ""))
        planned.append((slot.row, slot.cells))
    return planned


def distinct(planned: list[tuple[int | None, Any]]) -> list[tuple[int | None, Any]]:
    """Each of the planned rows once."""
    return list({id(cells): (row, cells) for row, cells in planned}.values())


class _Slot(NamedTuple):
    """A row that runs may take, with the well of each way that this batch has put there."""

    row: int | None
    cells: dict[str, Any]
    ways: dict[str, str]


def _slots(loaded: SheetStudy, trials: list[Trial]) -> dict[Hashable, list[_Slot]]:
    """By design: the rows that another way has measured, and then any that list a candidate."""
    begun, params = loaded.begun, loaded.placement.params
    usable = np.full(len(begun), loaded.placement.source is loaded.table)
    usable |= begun & bool(loaded.cheap)
    if params is None:
        usable &= np.isin(loaded.pool_rows, np.array([trial.row for trial in trials]))
    else:
        usable &= np.array(list(map(bool, params)), bool)
    slots: dict[Hashable, list[_Slot]] = {}
    for row in sorted(np.flatnonzero(usable).tolist(), key=(~begun).item):
        slots.setdefault(loaded.identity(loaded.where(row)), []).append(_Slot(row, {}, {}))
    return slots


def _new_row(loaded: SheetStudy, trial: Trial, listed: int | None) -> dict[str, Any]:
    table, source, roles = loaded.table, loaded.placement.source, loaded.spec.columns
    # A new run has the settings, but no earlier one's id, date or notes.
    chosen = [
        n for n, role in roles.items() if role.is_feature or role.kind in ("constant", "follows")
    ]
    cells: dict[str, Any] = {}
    if source is not None and listed is not None:
        names = [name for name in source.names if source is not table or name in chosen]
        cells = {name: source.columns[name][listed] for name in names}
    if source is not table:
        params = dict.fromkeys(loaded.spec.factors) | trial.params
        cells |= {name: _as_typed(table, name, value) for name, value in params.items()}
    for name in (n for n in chosen if source is None and n not in cells and n in table.columns):
        like = table.columns[name].filled
        if (label := roles[name].note) in trial.params and table.find(label):
            like = like & (table.labels(label) == trial.params[label])
        cells[name] = table.columns[name][np.flatnonzero(like)[0]] if like.any() else ""
    for name in (n for n in _formulas(loaded) if table.find(n)):
        cells[name] = trial.forecasts[name].predicted
    named = {table.find(name) or name: cell for name, cell in cells.items()}
    blank = dict.fromkeys(table.names if len(table) else (), "")
    return blank | named | dict.fromkeys(loaded.result_columns, "")


def _as_typed(table: Table, name: str, value: Any) -> Any:
    """A setting as its column holds it: a label such as 5 may be a number there."""
    if value is None or (heading := table.find(name)) is None:
        return "" if value is None else value
    if isinstance(value, str):
        return next((cell for cell in table.columns[heading].values if str(cell) == value), value)
    return value if isinstance(value, bool) else table.as_shown(heading, value)


def _forecasts(loaded: SheetStudy, trial: Trial) -> dict[str, Any]:
    cells, first = dict[str, Any](), loaded.first_forecast
    for name in dict.fromkeys([first, *loaded.results]):
        band = _rounded(trial.forecasts[name]) if name in trial.forecasts else ("", "", "")
        cells |= zip(forecast_columns(name, first), band, strict=True)
    for name in _formulas(loaded):
        cells[forecast_columns(name, first)[0]] = trial.forecasts[name].predicted
    return cells


def _formulas(loaded: SheetStudy) -> list[str]:
    return [name for name, outcome in loaded.study.outcomes.items() if outcome.formula]


class Mark(NamedTuple):
    """What askew wrote beside a run when it suggested it. `pick` is inf for a run added since.

    Of several `ways`, it has those that its batch asked for, and any still awaited from before.
    """

    batch: int
    pick: float
    well: str
    forecasts: dict[str, Forecast]
    reason: str
    ways: list[str]


def marks_on(loaded: SheetStudy) -> dict[int, Mark]:
    """By row, in the order of the batches and of their picks."""
    table, first = loaded.table, loaded.first_forecast

    def texts(name: str) -> Any:
        return table.labels(name) if table.find(name) else np.full(len(table), "")

    def numbers(name: str) -> Any:
        return table.numbers(name, False) if table.find(name) else np.full(len(table), np.nan)

    picks, wells, reasons = np.nan_to_num(numbers(PICK), nan=np.inf), texts(WELL), texts(REASON)
    batches, ways = batches_of(table), loaded.ways.items()
    forecasts = forecasts_on(table, first, loaded.results, np.flatnonzero(batches))

    def asked(row: int) -> list[str]:
        found = [n for n, w in ways if w.batches[row] == batches[row] or w.outcomes.running[row]]
        return (found or list(loaded.ways)) if loaded.cheap else []

    marks = {
        row: Mark(int(batches[row]), picks[row], wells[row], made, reasons[row], asked(row))
        for row, made in forecasts.items()
    }
    return dict(sorted(marks.items(), key=lambda item: item[1][:2]))


def _rounded(forecast: Forecast) -> Forecast:
    """To about a thousandth of the interval."""
    spread = (forecast.high or 0.0) - (forecast.low or 0.0)
    places = 3 - math.floor(math.log10(spread)) if 0 < spread < math.inf else 300
    return Forecast(*("" if part is None else round(part, places) for part in forecast))


def write_sheet(
    path: Path,
    loaded: SheetStudy,
    trials: list[Trial],
    force: bool,
    wells: Sequence[str],
    doubts: bool,
) -> list[str]:
    """The user's own file, with the suggested rows marked or added. Returns any warnings.

    If there are `doubts` of some results, it has a column in which to confirm them.
    """
    table, roles, results = loaded.table, loaded.spec.columns, loaded.result_columns
    planned = distinct(planned_rows(loaded, trials, wells))
    check, column = table.find(CHECK) or CHECK, table.find(SETTINGS) or SETTINGS
    confirmed = [table.find(CONFIRMED) or CONFIRMED] if doubts else []
    text = record_text(loaded.next_record, table, path)
    adds_rows = any(row is None for row, _ in planned)
    changes = Amendments(
        cells={(row, column): text for row in rows_to_record_on(table, loaded.outcomes.done)},
        columns=[
            *dict.fromkeys(n for _, cells in planned for n in cells),
            *confirmed,
            *([check] if adds_rows else []),
            column,
        ],
        numeric={name: _NUMERIC[r.kind] for name, r in roles.items() if r.kind in _NUMERIC},
    )
    # Features that were looked up by id get a column here, which the old rows must fill too.
    if looked_up := [name for name in loaded.space.names if table.find(name) is None]:
        changes.columns = [*changes.columns, *(looked_up if len(table) else ())]
        for known in np.flatnonzero(loaded.pool_rows >= 0).tolist():
            params = loaded.space.design(loaded.where(known)).params
            changes.cells |= {(known, name): params[name] for name in looked_up}
    for row, cells in planned:
        cells[column] = text
        if row is None:
            cells = {name: c for name, c in cells.items() if c != "" or name in results}
            changes.rows.append(
                {**cells, check: checksum(cells[n] for n in cells if not is_own(n))}
            )
        else:
            changes.cells |= {(row, name): cell for name, cell in cells.items() if is_own(name)}
    return write_amended(path, table, changes, None if force else is_derived)
