"""Runs to do, with their forecasts: as JSON, as a table to read, and as a sheet to fill in."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import pandas as pd

from askew.sheets.batches import WELL, BatchLayout
from askew.sheets.descriptors import with_followers
from askew.sheets.results import measured_by
from askew.sheets.ways import spending
from askew.study.export import heading
from askew.study.ledger import Trial
from askew.study.study import Study
from askew.surrogate.forecasts import Forecast
from askew.tables import csv_text
from askew.tables.cells import folded
from askew.wording import forecast

Columns = list[tuple[str, Sequence[Any]]]
# The headings, and then the rows.
Tabulated = tuple[list[str], list[list[Any]]]


@dataclass(frozen=True)
class Runs:
    """Pending trials, which go by their numbers. `warnings` arose as they were chosen."""

    study: Study
    trials: list[Trial]
    warnings: list[str]
    layout: BatchLayout = field(default_factory=BatchLayout, kw_only=True)

    def table(self) -> Tabulated:
        """Which run each is, its design and its forecasts."""
        study, trials = self.study, self.trials
        used = [name for name in study.space.names if any(name in t.params for t in trials)]
        designs: Columns = [(name, [t.params.get(name) for t in trials]) for name in used]
        ways: Columns = [("fidelity", [t.fidelity for t in trials])] if study.fidelities else []
        forecasts = shown_forecasts(study, [t.forecasts for t in trials], used)
        return by_rows(self._names() + designs + ways + forecasts)

    def to_dict(self) -> dict[str, Any]:
        records = [
            place
            | {"params": with_followers(self.study.space, trial.params)}
            | ({"fidelity": trial.fidelity} if trial.fidelity else {})
            | {key: getattr(trial, key) for key in ("predicted", "low", "high", "reason")}
            | {"outcomes": forecast_records(self.study, trial.forecasts)}
            for place, trial in zip(self._places(), self.trials, strict=True)
        ]
        for _, wells in self._wells():
            records = [{"well": w} | record for w, record in zip(wells, records, strict=True)]
        return {"suggestions": records, "warnings": self.warnings} | spending(self.study)

    def to_csv(self) -> str:
        return csv_text(self.to_frame())

    def to_frame(self) -> pd.DataFrame:
        """With a blank column for the results, and then the user's other columns."""
        study, trials, space = self.study, self.trials, self.study.space
        wanted, results = study.outcomes, [heading(name, space) for name in measured_by(study)]
        unwanted = [heading(n, space, *wanted) for n in ("row", "state", "retry", "error")]
        runs = study.to_frame(trials).drop(columns=unwanted, errors="ignore")
        after = list(runs).index(results[-1]) + 1
        for name in runs.iloc[:, after:].select_dtypes(float):
            runs[name] = runs[name].map(lambda number: float(f"{number:.6g}"))
        for name, cells in reversed(study.listing.columns.items()):
            theirs = ["" if t.row is None or t.row >= len(cells) else cells[t.row] for t in trials]
            while folded(name) in map(folded, runs):
                name = f"your_{name}"
            runs.insert(after, name, pd.Series(theirs, dtype=object))
        for _, wells in self._wells():
            runs.insert(1, WELL, list(wells))
        return runs

    def _places(self) -> list[dict[str, Any]]:
        """What says which run each is, in JSON."""
        return [{"trial": t.id, "row": t.row, "key": t.key} for t in self.trials]

    def _names(self) -> Columns:
        """What says which run each is, in a table."""
        id = self.study.space.id
        keys: Columns = [] if id is None else [(id, [t.key for t in self.trials])]
        return [("trial", [t.id for t in self.trials]), *self._wells(), *keys]

    def _wells(self) -> Columns:
        return [("well", self.layout.wells[: len(self.trials)])] if self.layout.wells else []


def by_rows(columns: Columns) -> Tabulated:
    rows = zip(*(cells for _, cells in columns), strict=True)
    return [name for name, _ in columns], list(map(list, rows))


def forecast_records(study: Study, forecasts: Mapping[str, Forecast]) -> dict[str, dict[str, Any]]:
    """Every outcome's forecast for JSON, with None where there is none yet."""
    none = Forecast(None, None, None)
    return {name: forecasts.get(name, none)._asdict() for name in study.outcomes}


def shown_forecasts(
    study: Study, runs: Sequence[Mapping[str, Forecast]], listed: Collection[str]
) -> Columns:
    """From each run's forecasts by name. An outcome that is already `listed` is left out."""
    columns: Columns = []
    outcomes, settings = study.outcomes, study.space.names
    for name in (name for name in outcomes if any(name in run for run in runs)):
        pairs = [forecast(*run.get(name, (None, None, None))) for run in runs]
        if len(outcomes) == 1:
            # A proved policy gives its own confidence band, not an interval for a result.
            headings = "predicted", "band" if study.proved else "90% interval"
            columns += zip(headings, zip(*pairs, strict=True), strict=True)
        elif name not in settings and not outcomes[name].formula:
            columns.append((f"{name} (90%)", [mean and f"{mean} ({ends})" for mean, ends in pairs]))
        elif name not in listed:
            columns.append((name, [run[name].predicted for run in runs]))
    return columns
