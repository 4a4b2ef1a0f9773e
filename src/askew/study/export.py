"""A study's trials as a table."""

from collections.abc import Sequence

import pandas as pd

from askew.spaces.space import Space
from askew.study.ledger import Ledger, Trial
from askew.surrogate.forecasts import Forecast

OWN_COLUMNS = (
    "trial",
    "row",
    "fidelity",
    "state",
    "predicted",
    "low",
    "high",
    "reason",
    "retry",
    "error",
)


def heading(name: str, space: Space, *outcomes: str) -> str:
    """The heading of one of askew's own columns, which gives way to the user's."""
    theirs = {name.casefold() for name in (*space.names, space.id or "", *outcomes)}
    while name.casefold() in theirs:
        name = f"askew_{name}"
    return name


def frame(ledger: Ledger, trials: Sequence[Trial] | None = None) -> pd.DataFrame:
    """The forecast of a further outcome, such as cost, is in `cost_predicted` and so on."""
    trials, columns = ledger.trials if trials is None else trials, {}

    def own(name: str, dtype: str, attribute: str = "") -> None:
        values = [getattr(trial, attribute or name) for trial in trials]
        columns[heading(name, ledger.space, *ledger.outcomes)] = pd.Series(values, dtype=dtype)

    own("trial", "int64", "id")
    if ledger.space.has_rows:
        own("row", "Int64")
    if (id := ledger.space.id) is not None:
        keys = [trial.key for trial in trials]
        # Beside a blank, pandas would turn whole numbers into floats.
        columns[id] = pd.Series(keys, dtype=object if None in keys else None)
    for name in ledger.space.names:
        columns[name] = pd.Series(
            [ledger.runs[trial.id].design.params.get(name) for trial in trials]
        )
    for name in (name for name in ledger.known if name not in columns):
        columns[name] = pd.Series(
            [trial.forecasts[name].predicted for trial in trials], dtype=float
        )
    if ledger.tariff.fidelities:
        own("fidelity", "str")
    for name in ledger.measured:
        values = [trial.values.get(name) for trial in trials]
        columns[heading(name, ledger.space)] = pd.Series(values, dtype=float)
    own("state", "str")
    for name in ("predicted", "low", "high"):
        own(name, "float64")
    for name in (name for name in ledger.measured if name != ledger.target):
        bands = [trial.forecasts.get(name, (None,) * 3) for trial in trials]
        for j, part in enumerate(Forecast._fields):
            title = heading(f"{name}_{part}", ledger.space, *ledger.outcomes)
            columns[title] = pd.Series([band[j] for band in bands], dtype=float)
    own("reason", "str")
    own("retry", "bool")
    own("error", "str")
    return pd.DataFrame(columns)
