"""A diagnosis that speaks of a sheet's lines, and knows when its rows were run."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from askew.arrays import Floats, Ints
from askew.errors import SheetError
from askew.sheets import Table
from askew.study.diagnosis.diagnosis import Diagnosis
from askew.study.from_sheet import BATCH, SheetStudy


def diagnose_sheet(loaded: SheetStudy, time: str | None = None) -> Diagnosis:
    """`time` names a column of days or batches. By default it is a date, or askew's own batch."""
    snapshot, table = loaded.study.diagnose()._snapshot, loaded.table
    rows = np.array([loaded.trial_rows[id] for id in snapshot.readings.trials.tolist()], int)

    def where(trials: Sequence[int]) -> str:
        return table.where(np.sort([loaded.trial_rows[id] for id in trials]))

    if (name := _time_column(loaded, rows, time)) is None:
        times, when = rows * float(_in_order_of_time(loaded, rows)), None
    else:
        labels = table.labels(name)
        times = loaded.batches[rows] if name == table.find(BATCH) else _times(table, name, rows)

        def when(trial: int) -> str:
            return f"{name} {labels[loaded.trial_rows[trial]] or '(blank)'}"

    readings = snapshot.readings._replace(times=np.asarray(times, float))
    return Diagnosis(replace(snapshot, readings=readings, where=where, when=when))


def _time_column(loaded: SheetStudy, rows: Ints, time: str | None) -> str | None:
    table = loaded.table
    if time is not None:
        if (name := table.column(time)) == loaded.target:
            raise SheetError(f"--time names the target, {name!r}. Name a column of days or batches.")
        blank = rows[~table.columns[name].filled[rows]]
        if len(blank) and name != table.find(BATCH):
            raise SheetError(table.complaint(name, blank, ". Fill it in, or leave out --time."))
        return name
    for name, role in loaded.placement.roles.items():
        if role == "date" and name in table.columns and table.columns[name].filled[rows].all():
            return name
    return table.find(BATCH) if loaded.batches[rows].any() else None


def _in_order_of_time(loaded: SheetStudy, rows: Ints) -> bool:
    """A log of runs is. A list of candidates, filled in here and there or sorted, is not."""
    if len(rows) < 2 or not loaded.outcomes.done[: rows.max()].mean() > 0.9:
        return False
    columns = (loaded.table.find(name) for name in loaded.space.names)
    for codes in (loaded.table.columns[name].codes[rows] for name in columns if name):
        # In a sorted column, each value fills one unbroken stretch of rows.
        if 1 < np.count_nonzero(np.diff(codes)) + 1 == len(set(codes)) <= len(rows) / 2:
            return False
    return True


def _times(table: Table, name: str, rows: Ints) -> Floats:
    """Numbers and year-first dates have their own order. Other labels count as they first appear."""
    if table.is_numeric(name):
        return table.numbers(name)[rows]
    labels = pd.Series(table.labels(name)[rows])
    dates = pd.to_datetime(labels, format="ISO8601", errors="coerce", utc=True)
    order = pd.factorize(labels)[0] if dates.isna().any() else pd.factorize(dates, sort=True)[0]
    return order.astype(float)
