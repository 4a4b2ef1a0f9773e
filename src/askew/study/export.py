"""A study's trials as a table."""

import math
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import pandas as pd

from askew.errors import AskewError, SheetError
from askew.spaces.pool import Pool
from askew.spaces.shards import ShardedPool
from askew.study.entries import id_column
from askew.study.journal import Journal
from askew.study.ledger import Ledger
from askew.study.trial import Trial

OWN_COLUMNS = ("trial", "row", "state", "predicted", "low", "high", "reason", "retry", "error")


def heading(name: str, ledger: Ledger, target: str) -> str:
    """The heading of one of askew's own columns, which gives way to the user's."""
    theirs = {name.casefold() for name in (*ledger.space.names, id_column(ledger) or "", target)}
    while name.casefold() in theirs:
        name = f"askew_{name}"
    return name


def outcome_heading(ledger: Ledger, target: str) -> str:
    return heading(target, ledger, "")


def frame(ledger: Ledger, target: str, trials: Sequence[Trial] | None = None) -> pd.DataFrame:
    trials, columns = ledger.trials if trials is None else trials, {}

    def own(name: str, dtype: str, attribute: str = "") -> None:
        values = [getattr(trial, attribute or name) for trial in trials]
        columns[heading(name, ledger, target)] = pd.Series(values, dtype=dtype)

    own("trial", "int64", "id")
    if isinstance(ledger.space, Pool | ShardedPool):
        own("row", "Int64")
    if (id := id_column(ledger)) is not None:
        keys = [trial.key for trial in trials]
        # Beside a blank, pandas would turn whole numbers into floats.
        columns[id] = pd.Series(keys, dtype=object if None in keys else None)
    for name in ledger.space.names:
        columns[name] = pd.Series([ledger.runs[trial.id].design.params[name] for trial in trials])
    columns[outcome_heading(ledger, target)] = pd.Series([t.value for t in trials], dtype=float)
    own("state", "str")
    for name in ("predicted", "low", "high"):
        own(name, "float64")
    own("reason", "str")
    own("retry", "bool")
    own("error", "str")
    return pd.DataFrame(columns)


def worksheet(ledger: Ledger, target: str, trials: Sequence[Trial]) -> pd.DataFrame:
    """Runs to do, with a blank column for their results."""
    unwanted = [heading(name, ledger, target) for name in ("row", "state", "retry", "error")]
    runs = frame(ledger, target, trials).drop(columns=unwanted, errors="ignore")
    for name in (heading(name, ledger, target) for name in ("predicted", "low", "high")):
        runs[name] = runs[name].map(lambda number: float(f"{number:.6g}"))
    return runs


def check_replaceable(path: Path, journal: Journal) -> None:
    """An export may replace only an earlier one, and only if the study has seen all its results."""
    from askew.sheets import read_table

    target, ledger = journal.settings.target, journal.read(lambda ledger: ledger)
    seen = {(e.trial, f"{e.value:.12g}") for e in journal.events if e.value is not None}
    outcome = outcome_heading(ledger, target)
    with suppress(AskewError):
        table = read_table(path, expect=outcome)
        if table.names == list(frame(ledger, target, [])):
            ids, values = table.numbers(heading("trial", ledger, target)), table.numbers(outcome)
            pairs = zip(ids, values, strict=True)
            if all(math.isnan(value) or (id, f"{value:.12g}") in seen for id, value in pairs):
                return
    raise SheetError(
        f"{path} exists, and may hold results that the study lacks. Name a new file, or delete it."
    )
