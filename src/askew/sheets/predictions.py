"""Forecasts for a sheet's candidates, or for settings that the user names."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from askew import checks
from askew.arrays import Bools, Floats, Ints
from askew.errors import LimitError, SettingError, SheetError, WildReadingWarning, held_warnings
from askew.sheets.goals import typed_number, utility
from askew.sheets.matching import SheetMatcher, assignment
from askew.sheets.results import hidden_in
from askew.sheets.review import Checked
from askew.sheets.runs import Columns, Tabulated, by_rows, forecast_records, shown_forecasts
from askew.sheets.sheet_study import SheetStudy
from askew.spaces.box import Box
from askew.spaces.columns import Numeric
from askew.spaces.pool import Pool
from askew.spaces.space import Space
from askew.study.export import heading
from askew.surrogate.forecasts import Forecast
from askew.surrogate.outcome import Outcome
from askew.tables import csv_text, write_table
from askew.tables.reader import Names, as_list
from askew.wording import counted, listed, percent, quoted

_FROM_A_BOX = 2_000
_MOST_UNLISTED = 100_000


@dataclass(frozen=True)
class Predictions:
    """The most promising first. Each array has a place for each of the `designs`.

    `designs` has their settings, after the id if they have one. `rows` are theirs in the table of
    candidates, if it lists them. `forecasts` has three arrays for each outcome, and `readings` the
    mean of what was measured, or NaN. `chances` are of meeting every limit, if there is one, and
    `remarks` say where a forecast is least to be trusted. `total` counts the designs before the top
    was taken.
    """

    loaded: SheetStudy
    designs: pd.DataFrame
    rows: Ints | None
    forecasts: dict[str, Forecast]
    readings: dict[str, Floats]
    total: int
    warnings: list[str]
    chances: Floats | None
    remarks: list[str]

    @property
    def lines(self) -> list[int] | None:
        source = self.loaded.placement.source
        return None if source is None or self.rows is None else source.lines[self.rows].tolist()

    def forecasts_at(self, place: int) -> dict[str, Forecast]:
        """Those that one design has."""
        bands = {n: Forecast(*(float(p[place]) for p in f)) for n, f in self.forecasts.items()}
        return {name: band for name, band in bands.items() if not np.isnan(band.predicted)}

    def table(self, most: int) -> Tabulated:
        """The first few designs, with their forecasts and what was measured."""
        designs, lines = _with_nones(self.designs.head(most)), self.lines
        columns: Columns = [] if lines is None else [("line", lines[:most])]
        columns += [(name, designs[name].tolist()) for name in designs.columns]
        runs = [self.forecasts_at(place) for place in range(len(designs))]
        columns += shown_forecasts(self.loaded.study, runs, designs.columns.tolist())
        for name, means in self.readings.items():
            if any(cells := ["" if np.isnan(mean) else f"{mean:.6g}" for mean in means[:most]]):
                title = f"measured {name}" if len(self.readings) > 1 else "measured"
                columns.append((title, cells))
        if self.chances is not None:
            columns.append(("chance in spec", list(map(percent, self.chances[:most]))))
        if any(self.remarks[:most]):
            columns.append(("remark", self.remarks[:most]))
        return by_rows(columns)

    def to_dict(self) -> dict[str, Any]:
        records, study = [], self.loaded.study
        for i, params in enumerate(_with_nones(self.designs).to_dict("records")):
            bands = forecast_records(study, self.forecasts_at(i))
            read = {n: float(v[i]) for n, v in self.readings.items() if not np.isnan(v[i])}
            records.append(
                {"row": None if self.rows is None else int(self.rows[i])}
                | {"key": params.pop(study.space.id, None), "params": params}
                | bands[study.target]
                | {"outcomes": bands, "values": read, "remark": self.remarks[i]}
                | {"chance": None if self.chances is None else float(self.chances[i])}
            )
        warnings = self.loaded.warnings + self.warnings
        return {"predictions": records, "total": self.total, "warnings": warnings}

    def to_frame(self) -> pd.DataFrame:
        """After the settings, each outcome's mean reading, and then yield_predicted and so on."""
        frame, study = self.designs.copy(), self.loaded.study
        if (lines := self.lines) is not None:
            frame.insert(0, heading("line", study.space, *study.outcomes), lines)
        for name, band in self.forecasts.items():
            if name in self.readings:
                frame[name] = self.readings[name]
                for title, values in zip(self._headings(name), band, strict=True):
                    frame[title] = [float(f"{value:.6g}") for value in values]
            elif name not in frame:
                frame[name] = band.predicted
        if self.chances is not None:
            frame[self._chance_heading] = self.chances.round(3)
        return frame

    def to_csv(self) -> str:
        return csv_text(self.to_frame(), *self.loaded.table.dialect)

    def write(self, out: Path, force: bool = False) -> None:
        """An earlier file is replaced only if it has nothing else than other forecasts."""
        ours = {title for name in self.readings for title in self._headings(name)}
        ours.add(self._chance_heading)
        separator, decimal = self.loaded.table.dialect
        guard = None if force else ours.__contains__
        write_table(out, self.to_frame(), separator=separator, decimal=decimal, ours=guard)

    @property
    def _chance_heading(self) -> str:
        return heading("chance_in_spec", self.loaded.study.space, *self.loaded.study.outcomes)

    def _headings(self, name: str) -> list[str]:
        study = self.loaded.study
        return [
            heading(f"{name}_{part}", study.space, *study.outcomes) for part in Forecast._fields
        ]


def predict(loaded: SheetStudy, top: int | None = None, at: Names = None) -> Predictions:
    """For every candidate or the `top` few, among those with settings like "temp=80" in `at`.

    If no candidate has those settings, each is changed so that it does. "temp=60:80" is a range.
    """
    study, results = loaded.study, loaded.results
    top = None if top is None else checks.whole("`top`", top, least=1)
    if len(unread := [name for name in results if np.isnan(results[name]).all()]) == len(results):
        raise SheetError(
            f"{loaded.table.path.name} has no results in {listed(unread)}, so there is nothing to "
            "forecast from. Get the first runs with suggest."
        )
    notes = [f"{quoted(name)} has no results yet, and so no forecast." for name in unread]
    settings, ranges = _asked_for(SheetMatcher.of(study), as_list(at)) if at else ({}, {})
    hidden = hidden_in(study)
    if isinstance(space := study.space, Pool):
        designs, places = _in_pool(space, settings, hidden, notes, loaded.placement.ruled)
    else:
        assert isinstance(space, Box)
        designs, places = _in_box(space, settings, notes), None
    if ranges:
        designs, places = _within(ranges, designs, places, space, settings)
    # A box holds a value only where its factor applies, and the other designs were not asked about.
    given = designs.filter([name for name, value in settings.items() if value is not None])
    if (used := given.notna().all(axis=1)).any():
        designs = designs[used]
    forecasts = {}
    with held_warnings(ignore=WildReadingWarning) as messages:
        for name in study.outcomes:
            # A price belongs to its row, and is not known for one that was changed.
            stale = places is None and name in hidden and name not in settings
            if name in unread or stale:
                forecasts[name] = Forecast(*np.full((3, len(designs)), np.nan))
                continue
            found = study.predict(designs if places is None else None, outcome=name)
            bands = np.array([found.mean, found.low, found.high])
            forecasts[name] = Forecast(*(bands if places is None else bands[:, places]))
        notes += Checked(study, study.diagnose(), loaded).doubts
    at_places = slice(None) if places is None else places
    limited = any(outcome.is_limited for outcome in study.outcomes.values())
    chances = found.chance[at_places] if limited else None
    order = _ranking(study.outcomes, {name: f.predicted for name, f in forecasts.items()})[:top]
    readings, rows = {name: np.full(len(order), np.nan) for name in results}, None
    if places is not None:
        means = pd.DataFrame(results).groupby(loaded.pool_rows).mean().reindex(places[order])
        readings = {name: means[name].to_numpy() for name in results}
        if (source_rows := loaded.placement.source_rows) is not None:
            rows = source_rows[places[order]]
    return Predictions(
        loaded,
        designs.iloc[order].drop(columns=list(hidden)).reset_index(drop=True),
        rows,
        {name: Forecast(*(part[order] for part in band)) for name, band in forecasts.items()},
        readings,
        len(designs),
        notes + messages,
        None if chances is None or np.isnan(chances).any() else chances[order],
        [found.remarks[i] for i in (order if places is None else places[order])],
    )


def _with_nones(designs: pd.DataFrame) -> pd.DataFrame:
    return designs.astype(object).where(designs.notna(), None)


def _asked_for(
    matcher: SheetMatcher, texts: list[str]
) -> tuple[dict[str, Any], dict[str, tuple[float, float]]]:
    """The single settings, and the ranges."""
    ranges, single = {}, []
    for text in texts:
        name, value = assignment(text, matcher.names) or ("", "")
        if matcher.kinds.get(name) != "numeric" or ":" not in value:
            single.append(text)
            continue
        ends = (typed_number(f"In `at`, {quoted(name)}", end) for end in value.split(":", 1))
        low, high = sorted(ends)
        if name in ranges:
            raise SettingError(f"`at` gives {quoted(name)} twice. Keep one.")
        ranges[name] = low, high
    return matcher.typed(single, "at"), ranges


def _within(
    ranges: Mapping[str, tuple[float, float]],
    designs: pd.DataFrame,
    places: Ints | None,
    space: Space,
    settings: dict[str, Any],
) -> tuple[pd.DataFrame, Ints | None]:
    """A box's spread of designs is drawn anew, as few of them may lie in a narrow range."""
    if isinstance(space, Box):
        held, rng = space.holding(settings), np.random.default_rng(0)
        points = held.sample(_FROM_A_BOX, rng)
        for name, ends in ranges.items():
            column = space.columns[j := space.names.index(name)]
            assert isinstance(column, Numeric)
            low, high = column.scale(np.clip(ends, column.low, column.high))
            points[:, j] = low + (high - low) * (1.2 * rng.random(len(points)) - 0.1).clip(0, 1)
        found = held.designs_at(held.snap(points))
        designs = pd.DataFrame([design.params for design in found], columns=designs.columns)
        designs = designs.drop_duplicates()
    inside = [pd.to_numeric(designs[name]).between(*ends) for name, ends in ranges.items()]
    if not (kept := np.all(inside, axis=0)).any():
        raise SheetError(
            f"No design on offer lies within that range of {listed(list(ranges))}. Widen it, or "
            "give `at` one value."
        )
    return designs[kept], None if places is None else places[kept]


def _in_pool(
    pool: Pool,
    settings: dict[str, Any],
    hidden: Collection[str],
    notes: list[str],
    ruled: Box | None,
) -> tuple[pd.DataFrame, Ints | None]:
    """The designs, and their places in the pool unless they are not listed there."""
    matching = {name: (pool.frame[name] == value).to_numpy() for name, value in settings.items()}
    if len(places := np.flatnonzero(np.all([pool.offered, *matching.values()], axis=0))):
        return pool.frame.iloc[places], places
    if ruled is not None:
        # Changing the candidates would break the constraints.
        blanks = {name: None for name, value in settings.items() if value is None}
        given = {name: value for name, value in settings.items() if name not in blanks}
        return _in_box(ruled, given, notes).assign(**blanks).drop_duplicates(), None
    if (key := pool.id) in settings:
        pool.row_of(settings[key])
    changed = {name: value for name, value in settings.items() if name != key}
    rows = matching.get(key or "", pool.offered & _in_branch(pool, changed))
    designs = pool.frame.loc[rows, pool.names].assign(**changed)
    designs = designs.drop_duplicates([name for name in pool.names if name not in hidden])
    if len(designs) > _MOST_UNLISTED:
        raise LimitError(
            f"No candidate has those settings, and at most {_MOST_UNLISTED:,} can be changed to "
            f"have them, not {len(designs):,}. Give more settings with `at`."
        )
    notes.append("No candidate has those settings, so these are candidates changed to have them.")
    return designs, None


def _in_branch(pool: Pool, settings: dict[str, Any]) -> Bools:
    """The rows whose blanks would still be where they belong, given these settings."""
    rows = np.ones(len(pool), bool)
    for name, unused in pool.conditions.items():
        blank = pool.frame[name].isna().to_numpy()
        if unused.column in settings:
            rows &= blank == unused.holds(settings[unused.column])
        elif name in settings:
            rows &= blank == (settings[name] is None)
    return rows if (rows & pool.offered).any() else np.ones(len(pool), bool)


def _in_box(box: Box, settings: dict[str, Any], notes: list[str]) -> pd.DataFrame:
    if box.design(box.resting | settings).params.keys() <= settings.keys():
        return pd.DataFrame([box.design(settings).params], columns=box.names)
    held = box.holding(settings)
    points, _, whole = held.discretise(_FROM_A_BOX)
    if not whole:
        notes.append(
            f"The factors are ranges, so only {counted(len(points), 'design')} spread over them "
            f"were tried. Name {'more settings' if settings else 'settings of your own'} with `at`."
        )
    return pd.DataFrame([design.params for design in held.designs_at(points)], columns=box.names)


def _ranking(outcomes: Mapping[str, Outcome], predicted: Mapping[str, Floats]) -> Ints:
    """Those forecast to be in spec first, and then by the goals' weighted sum, as in `best`."""
    outcomes = {
        name: each for name, each in outcomes.items() if not np.isnan(predicted[name]).all()
    }
    score, miss = np.zeros((2, len(next(iter(predicted.values())))))
    for name, outcome in outcomes.items():
        values, (least, most) = predicted[name], outcome.limits
        spread = np.ptp(values) or 1.0
        span = spread if np.isinf(bounded := np.ptp(outcome.possible)) else bounded
        miss += np.maximum(least - values, values - most).clip(0) / span
        if outcome.is_goal:
            score += (outcome.weight or 1.0) * utility(outcome, values) / span
    return np.lexsort((-score, miss))
