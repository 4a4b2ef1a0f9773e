"""From suggestions to a sheet that can be filled in and handed straight back."""

import json
import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from askew.errors import AskewError
from askew.sheets.batches import WELL
from askew.sheets.describing import DESCRIPTOR
from askew.sheets.goals import Goals
from askew.sheets.loading import BATCH, PICK, SheetStudy
from askew.sheets.remembering import SETTINGS, settings_cell
from askew.study.ledger import Trial
from askew.surrogate.forecasts import Forecast
from askew.tables.amending import Amendments, write_amended
from askew.tables.overwriting import checksum
from askew.tables.roles import FEATURE_KINDS, OWN_PREFIX, is_own

CHECK, REASON = f"{OWN_PREFIX}check", f"{OWN_PREFIX}reason"
_LONGEST_CELL = 32_000
_NUMERIC = {"numeric": True, "target": True, "categorical": False, "smiles": False}


def planned_rows(
    loaded: SheetStudy, trials: list[Trial], wells: Sequence[str] = ()
) -> list[tuple[int | None, dict[str, Any]]]:
    """For each suggestion, the blank row of the sheet that it takes, and its cells.

    The row is None for a new one: a repeat, or a design from another file.
    """
    table, source = loaded.table, loaded.placement.source
    free: dict[int | None, list[int]] = {}
    if source is table:
        wanted = np.isin(loaded.pool_rows, np.array([trial.row for trial in trials]))
        for blank in np.flatnonzero(wanted & ~loaded.outcomes.done & ~loaded.outcomes.running):
            free.setdefault(int(loaded.pool_rows[blank]), []).append(int(blank))
    batch = int(loaded.batches.max(initial=0)) + 1
    planned: list[tuple[int | None, dict[str, Any]]] = []
    for pick, trial in enumerate(trials, 1):
        if blanks := free.get(trial.row):
            row = blanks.pop(0)
            cells = {name: column[row] for name, column in table.columns.items()}
        else:
            row, cells = None, _new_row(loaded, trial, loaded.row_to_run(trial))
        own = {
            BATCH: batch,
            PICK: pick,
            **({WELL: wells[pick - 1]} if wells else {}),
            **_forecasts(loaded, trial),
            REASON: trial.reason,
        }
        cells |= {table.find(name) or name: value for name, value in own.items()}
        planned.append((row, cells | dict.fromkeys(loaded.results, "")))
    return planned


def _new_row(loaded: SheetStudy, trial: Trial, listed: int | None) -> dict[str, Any]:
    table, source, roles = loaded.table, loaded.placement.source, loaded.placement.roles
    cells: dict[str, Any] = {}
    if source is not None and listed is not None:
        # A repeat is a new run, so it does not inherit the first one's id, date or notes.
        kept = [
            n
            for n in source.names
            if source is not table or roles[n] in (*FEATURE_KINDS, "constant", DESCRIPTOR)
        ]
        cells = {name: source.columns[name][listed] for name in kept}
    if source is not table:
        for name, value in trial.params.items():
            cells[name] = value
            if roles[name] == "numeric" and (found := table.find(name)):
                cells[name] = table.as_shown(found, value)
    named = {table.find(name) or name: cell for name, cell in cells.items()}
    blank = dict.fromkeys(table.names if len(table) else (), "")
    return blank | named | dict.fromkeys(loaded.results, "")


def _forecasts(loaded: SheetStudy, trial: Trial) -> dict[str, Any]:
    """askew_low and so on for the first outcome, and askew_cost_low for each further one."""
    cells, first = dict[str, Any](), loaded.study.target
    for name in dict.fromkeys([first, *loaded.results]):
        band = _rounded(trial.forecasts[name]) if name in trial.forecasts else ("", "", "")
        cells |= zip(_forecast_columns(name, first), band, strict=True)
    return cells


def _forecast_columns(outcome: str, first: str) -> list[str]:
    prefix = OWN_PREFIX if outcome == first else f"{OWN_PREFIX}{outcome}_"
    return [prefix + part for part in Forecast._fields]


class Mark(NamedTuple):
    """What askew wrote beside a run when it suggested it. `pick` is inf for a run added since."""

    batch: int
    pick: float
    well: str
    forecasts: dict[str, Forecast]
    reason: str


def marks_on(loaded: SheetStudy) -> dict[int, Mark]:
    """By row, in the order of the batches and of their picks.

    The first outcome's columns do not name it, and it may have been another one then.
    """
    table, first = loaded.table, loaded.study.target

    def texts(name: str) -> Any:
        return table.labels(name) if table.find(name) else np.full(len(table), "")

    def numbers(name: str) -> Any:
        return table.numbers(name, False) if table.find(name) else np.full(len(table), np.nan)

    picks, wells, reasons = np.nan_to_num(numbers(PICK), nan=np.inf), texts(WELL), texts(REASON)
    bands = {n: list(map(numbers, _forecast_columns(n, ""))) for n in loaded.results}
    firsts, led_by = list(map(numbers, _forecast_columns(first, first))), cache(_first_outcome)
    remembered, marks = texts(SETTINGS), {}
    for row in np.flatnonzero(loaded.batches).tolist():
        led = led_by(remembered[row])
        found = bands | {(led and table.find(led)) or first: firsts}
        forecasts = {
            name: Forecast(*(float(part[row]) for part in found[name]))
            for name in found
            if not np.isnan([part[row] for part in found[name]]).any()
        }
        marks[row] = Mark(int(loaded.batches[row]), picks[row], wells[row], forecasts, reasons[row])
    return dict(sorted(marks.items(), key=lambda item: item[1][:2]))


def _first_outcome(settings: str) -> str | None:
    """By the settings that a row remembers."""
    with suppress(AskewError, ValueError, TypeError, AttributeError, RecursionError):
        found = json.loads(settings)
        return next(iter(Goals(found.get("target"), goal=found.get("goal")).outcomes()))
    return None


def _rounded(forecast: Forecast) -> Forecast:
    """To about a thousandth of the interval."""
    spread = (forecast.high or 0.0) - (forecast.low or 0.0)
    places = 3 - math.floor(math.log10(spread)) if 0 < spread < math.inf else 300
    return Forecast(*("" if part is None else round(part, places) for part in forecast))


def write_sheet(
    path: Path,
    loaded: SheetStudy,
    trials: list[Trial],
    force: bool = False,
    settings: Mapping[str, Any] | None = None,
    wells: Sequence[str] = (),
) -> list[str]:
    """The user's own file, with the suggested rows marked or added. Returns any warnings."""
    table, planned, roles = (
        loaded.table,
        planned_rows(loaded, trials, wells),
        loaded.placement.roles,
    )
    check, memory, notes = table.find(CHECK) or CHECK, {}, []
    if settings:
        if isinstance(loaded.candidates, Path):
            settings = {**settings, "candidates": loaded.candidates}
        if len(text := settings_cell(settings, path)) <= _LONGEST_CELL:
            memory = {table.find(SETTINGS) or SETTINGS: text}
        else:
            notes = [
                f"The settings are too long for a cell, so {path.name} does not remember them."
            ]
    changes = Amendments(
        columns=[*planned[0][1], *[check] * any(row is None for row, _ in planned), *memory],
        numeric={name: _NUMERIC[kind] for name, kind in roles.items() if kind in _NUMERIC},
    )
    # Features that were looked up by id get a column here, which the old rows must fill too.
    if looked_up := [name for name in loaded.space.names if table.find(name) is None]:
        for known in np.flatnonzero(loaded.pool_rows >= 0).tolist():
            params = loaded.space.design(loaded.where(known)).params
            changes.cells |= {(known, name): params[name] for name in looked_up}
    for row, cells in planned:
        cells |= memory
        if row is None:
            cells = {name: c for name, c in cells.items() if c != "" or name in loaded.results}
            changes.rows.append(
                {**cells, check: checksum(cells[n] for n in cells if not is_own(n))}
            )
        else:
            changes.cells |= {(row, name): cell for name, cell in cells.items() if is_own(name)}
    return notes + write_amended(path, table, changes, None if force else is_own)
