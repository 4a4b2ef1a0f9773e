"""Suggested runs and forecasts, as a person reads them."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from askew.cli.output import print_lines
from askew.cli.tables import table_lines

if TYPE_CHECKING:
    from askew.study.study import Study
    from askew.study.trial import Trial


def print_runs(
    study: "Study", trials: Sequence["Trial"], leading: Sequence[tuple[str, Sequence[Any]]]
) -> None:
    """Each run's design, forecast and reason, after the columns that say which run it is."""
    columns = [*leading, *((n, [trial.params[n] for trial in trials]) for n in study.space.names)]
    if any(trial.predicted is not None for trial in trials):
        forecasts = [forecast(trial.predicted, trial.low, trial.high) for trial in trials]
        # A proved policy gives its own confidence band, not an interval for a reading.
        interval = "90% interval" if study.policy == "auto" else "band"
        columns += zip(("predicted", interval), zip(*forecasts, strict=True), strict=True)
    columns.append(("reason", [trial.reason for trial in trials]))
    names, cells = zip(*columns, strict=True)
    print_lines(table_lines(names, list(zip(*cells, strict=True)), captioned=True))


def forecast(predicted: float | None, low: float | None, high: float | None) -> tuple[str, str]:
    """A prediction and its interval, to the digits that the interval's width can support."""
    if predicted is None or low is None or high is None:
        return "", ""
    size = max(abs(predicted), abs(low), abs(high))
    if not 0 < (spread := high - low) < math.inf:
        return f"{predicted:g}", f"{low:g} to {high:g}"
    places = 2 - math.floor(math.log10(spread * 3))
    if 1e-3 <= size < 1e7:
        form = f"z.{max(places, 0)}f"
    else:
        form = f".{min(max(math.floor(math.log10(size)) + places, 1), 15)}e"
    return f"{predicted:{form}}", f"{low:{form}} to {high:{form}}"
