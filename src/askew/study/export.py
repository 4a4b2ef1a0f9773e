"""A study's trials as a table."""

from os import PathLike

import pandas as pd

from askew.spaces.pool import Pool
from askew.study.entries import id_column
from askew.study.ledger import Ledger


def heading(name: str, ledger: Ledger, target: str) -> str:
    """The heading of one of askew's own columns, which gives way to the user's."""
    theirs = {
        column.casefold() for column in (*ledger.space.names, id_column(ledger) or "", target)
    }
    while name.casefold() in theirs:
        name = f"askew_{name}"
    return name


def outcome_heading(ledger: Ledger, target: str) -> str:
    return heading(target, ledger, "")


def frame(ledger: Ledger, target: str) -> pd.DataFrame:
    trials, columns = ledger.trials, {}

    def own(name: str, dtype: str, attribute: str = "") -> None:
        values = [getattr(trial, attribute or name) for trial in trials]
        columns[heading(name, ledger, target)] = pd.Series(values, dtype=dtype)

    own("trial", "int64", "id")
    if isinstance(ledger.space, Pool):
        own("row", "Int64")
    if (id := id_column(ledger)) is not None:
        keys = [trial.key for trial in trials]
        # Beside a blank, pandas would turn whole numbers into floats.
        columns[id] = pd.Series(keys, dtype=object if None in keys else None)
    for name in ledger.space.names:
        columns[name] = pd.Series([run.design.params[name] for run in ledger.runs])
    columns[outcome_heading(ledger, target)] = pd.Series([t.value for t in trials], dtype=float)
    own("state", "str")
    for name in ("predicted", "low", "high"):
        own(name, "float64")
    own("reason", "str")
    own("retry", "bool")
    own("error", "str")
    return pd.DataFrame(columns)


def write(table: pd.DataFrame, path: str | PathLike[str]) -> None:
    from askew.sheets import write_table

    write_table(table, path)
