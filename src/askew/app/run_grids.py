"""The runs of a sheet as the cells of `grid.js`: in a table, and on a plate."""

import json
from collections.abc import Mapping, Sequence
from string import ascii_uppercase
from typing import Any

import numpy as np

from askew import sheets
from askew.app.phrases import worded
from askew.app.workbench import View
from askew.sheets import shown
from askew.wording import forecast

FAILED, RELEASE, CONFIRM, REPEAT = "Failed", "Release", "Confirm", "Repeat"
_MEANINGS = {
    FAILED: "These settings gave no result",
    RELEASE: "Dropped or never run: it leaves the batch, and may be suggested again",
    CONFIRM: "This result is right",
    REPEAT: "Add another run with these settings",
}
_MOST_COLUMNS, _WIDEST, _MOST_BESIDE_REASONS = 40, 28, 8
# Okabe and Ito's palette, paled so that text stays legible on it.
_TINTS = ("#b3d5e8", "#f6d2b3", "#b3e2d5", "#f0d7e5", "#f8ebb0", "#d5ecf9", "#d9d9d9", "#d9d0f0")

Cell = dict[str, Any]


class RunCells:
    """`outliers` has what each may have meant, by row and column, which are also a field's key."""

    def __init__(self, view: View, outliers: Mapping[tuple[int, str], list[float]]) -> None:
        assert view.table is not None
        self.view, self.table, self.outliers = view, view.table, outliers
        self.places = {name: place for place, name in enumerate(self.table.names)}
        measured = view.loaded.result_columns if view.loaded else view.named("outcome")
        self.results = [name for name in measured if name in self.places]
        self.titles = {self.table.find(c.name) or c.name: c.name for c in view.columns}
        spelled = (c._replace(name=self.table.find(c.name) or c.name) for c in view.columns)
        own = [c for c in spelled if c.name in self.places and c.name not in self.results]
        self.settings = [c.name for c in own if c.role != "ignore"][:_MOST_COLUMNS]
        self.others = [c.name for c in own if c.role == "ignore"][:_MOST_COLUMNS]
        self.levels = {c.name: c.levels for c in own if c.levels and c.role == "categorical"}

    def text(self, row: int, name: str) -> str:
        return self.view.state.entries.get((row, name), shown(self.table.columns[name][row]))

    def asked(self, row: int) -> list[str]:
        """The columns of results that a row's batch is to fill in, or else those that count."""
        if (loaded := self.view.loaded) is None:
            return self.results
        ways = (row in self.view.marks and self.view.marks[row].ways) or [loaded.target]
        return [n for way in ways for n in loaded.ways[way].columns.values() if n in self.places]

    def as_table(self, rows: Sequence[int], batch: bool) -> dict[str, Any]:
        """A `batch` has its wells, forecasts and reasons. Other rows have all their columns."""
        marks, others = self.view.marks, [] if batch else self.others
        names = [*self.settings, *self.results, *others]
        letters = {n: max([len(n), *(len(self.text(row, n)) for row in rows)]) for n in names}
        widths = {n: f"{min(count, _WIDEST) + 2}ch" for n, count in letters.items()}
        widths |= dict.fromkeys(self.results, "")
        forecasts = [
            n for n in self.results if batch and any(n in marks[r].forecasts for r in rows)
        ]
        wells = batch and any(marks[row].well for row in rows)
        headings = ["Well" if wells else "Line", *(self.titles.get(n, n) for n in names)]
        by_ways = batch and bool(self.view.loaded and self.view.loaded.cheap)
        before = 1 + len(self.settings)
        headings[before:before] = ["Measure by"] * by_ways
        headings += [f"Forecast{f' {n}' if len(self.results) > 1 else ''} (90%)" for n in forecasts]
        # In a wide table, each reason gets a line of its own.
        beside = batch and len(headings) + len(forecasts) <= _MOST_BESIDE_REASONS
        headings += ["Why"] * beside + [""] * bool(self.view.loaded)
        lines = []
        for row in rows:
            place = (wells and marks[row].well) or f"line {self.table.lines[row]}"
            line: list[Cell] = [{"text": place if wells else place.split()[1], "look": "place"}]
            line += [self._field(row, n, place, batch) | {"width": widths[n]} for n in names]
            if by_ways:
                line.insert(before, {"text": " and ".join(marks[row].ways), "look": "way"})
            for name in forecasts:
                middle, band = forecast(*marks[row].forecasts.get(name, (None, None, None)))
                line.append({"text": middle, "under": band, "look": "forecast"})
            if beside:
                line.append({"text": marks[row].reason or "added by you", "look": "why"})
            elif batch:
                line[0]["why"] = marks[row].reason or "added by you"
            if self.view.loaded:
                line.append({"actions": self._actions(row, place), "look": "actions"})
            lines.append(line)
        lists = [{"id": f"levels-{self.places[n]}", "levels": v} for n, v in self.levels.items()]
        return _grid("runs", headings, lines) | {"lists": lists}

    def as_plate(self, rows: Sequence[int], name: str) -> dict[str, Any] | None:
        """Each well with its cell in that column, on the smallest plate that has them all."""
        runs = {well: row for row in rows for well in self.view.marks[row].well.split("; ") if well}
        sizes: list[Any] = [self.view.spec.batch.plate, *sheets.PLATE_COLUMNS]
        sizes = [size for size in sizes if size in sheets.PLATE_COLUMNS and size >= len(runs)]
        # A plate is filled row by row, which shows how wide it is.
        fits = (s for s in sizes if set(sheets.wells(len(runs), s)) == set(runs))
        holds = (s for s in sizes if set(sheets.wells(s, s)) >= set(runs))
        if not runs or (size := next(fits, None) or next(holds, None)) is None:
            return None
        width = sheets.PLATE_COLUMNS[size]
        tints = dict(zip(runs, self._tints(list(runs.values()), name), strict=True))
        lines = []
        for letter in ascii_uppercase[: size // width]:
            line: list[Cell] = [{"text": letter, "look": "place"}]
            for well in (f"{letter}{number}" for number in range(1, width + 1)):
                if (row := runs.get(well)) is None:
                    line.append({"text": "", "look": "well unused"})
                    continue
                cell = {"text": self.text(row, name), "look": ""}
                if name in self.results:
                    cell = self._field(row, name, f"well {well}", True) | {"under": ""}
                design = ", ".join(f"{n} {self.text(row, n)}" for n in self.settings)
                look = {"look": f"well {cell['look']}", "tint": tints[well]}
                line.append(cell | look | {"title": f"{well}: {design}"})
            lines.append(line)
        headings = [str(number or "") for number in range(width + 1)]
        return _grid("plate dense" if size > 96 else "plate", headings, lines)

    def _actions(self, row: int, place: str) -> list[Cell]:
        # One click must not take the place of a result.
        blank = not any(self.text(row, name) for name in self.asked(row))
        doubted = any((row, name) in self.outliers for name in self.results)
        offered = {FAILED: blank, RELEASE: blank and row in self.view.marks, CONFIRM: doubted}
        return [
            {"text": action, "row": row, "name": f"{action}: {place}", "title": meaning}
            for action, meaning in _MEANINGS.items()
            if offered.get(action, True)
        ]

    def _field(self, row: int, name: str, place: str, batch: bool) -> Cell:
        """A `batch` takes a result only in a column that it asked for."""
        unasked = batch and name in self.results and name not in self.asked(row)
        if unasked and (row, name) not in self.view.refused:
            return {"text": self.text(row, name), "look": "other-way"}
        cell = {"text": self.text(row, name), "name": f"{name}, {place}"}
        cell["key"] = f"{row}:{name}"
        cell["look"] = "result" if name in self.results else "setting"
        if name in self.levels:
            cell["list"] = f"levels-{self.places[name]}"
        if (row, name) in self.view.refused:
            cell["error"] = worded(self.view.refused[row, name])
        elif (row, name) in self.outliers:
            meant = " or ".join(map(shown, self.outliers[row, name]))
            cell |= {"look": "result outlier", "under": f"A slip{meant and f' for {meant}'}?"}
        return cell

    def _tints(self, rows: list[int], name: str) -> list[str]:
        """A colour for each label, or a shade for each rank among the numbers."""
        assert self.view.loaded is not None
        table = self.view.loaded.table
        if name not in self.results and not table.is_numeric(name):
            texts = [self.text(row, name) for row in rows]
            order = {label: i for i, label in enumerate(dict.fromkeys(texts))}
            return [_TINTS[order[label] % len(_TINTS)] for label in texts]
        values = table.numbers(name, strict=False)[rows]
        known = np.unique(values[~np.isnan(values)])
        shades = 0.06 + 0.4 * np.searchsorted(known, values) / max(len(known) - 1, 1)
        pairs = zip(values, shades, strict=True)
        return ["" if np.isnan(v) else f"rgba(11, 106, 162, {shade:.2f})" for v, shade in pairs]


def _grid(kind: str, headings: list[str], lines: list[list[Cell]]) -> dict[str, Any]:
    titles = [{"text": each} for each in headings]
    return {"kind": kind, "headings": titles, "rows": [*map(json.dumps, lines)]}
