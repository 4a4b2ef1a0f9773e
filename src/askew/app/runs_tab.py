"""The next batch, and the results as they come in."""

import json
import math
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from nicegui import events, ui

from askew import sheets
from askew.app import new_campaigns
from askew.app.phrases import FIELDS, worded
from askew.app.returns import drop_sheet
from askew.app.run_grids import CONFIRM, FAILED, RELEASE, RunCells
from askew.app.session import Session
from askew.app.widgets import (
    SMALL,
    CellGrid,
    Fault,
    box,
    button,
    card,
    folded,
    named,
    on_entry,
    set_props,
    text,
)
from askew.app.workbench import View, setting
from askew.errors import AskewError, SettingError, SheetError
from askew.sheets import Entries, WorkingCopy
from askew.wording import counted, listed

_RESULTS, _SHEET = "results", "sheet"
_PAGE_OF_BATCH, _PAGE_OF_SHEET = 384, 50
_PLATES = {0: "No plate", **{size: f"{size} wells" for size in sheets.PLATE_COLUMNS}}


class RunsTab:
    def __init__(self, session: Session, turn_to: Callable[[str], Any]) -> None:
        self.session, self.turn_to, self._last_batch = session, turn_to, -1
        self._has_batches = True
        self._found: tuple[Any, Any] = None, None
        session.section(self._standing_shape, self._standing)
        self.panels = box("stack")
        with self.panels, card() as self.runs:
            with box("line"):
                self.which = named(ui.select({}, on_change=self._start_over), "Runs to show")
                self.which.classes("medium")
                self.count = text("", "quiet grow")
                with box():
                    session.section(self._still_waiting, self._other_batches)
                self.search = ui.input(placeholder="Find", on_change=self._start_over)
                named(self.search.classes("medium").props("debounce=300"), "Find")
                self.simulate = button("Simulate the results", self._simulate)
            self.fault, self.grid = Fault(), self._grid("Runs")
            self.pages = ui.pagination(1, 1, on_change=self._show_runs).props("max-pages=9")
            text(
                "Type or paste results from a spreadsheet: they are saved at once. If a run "
                "differed from its plan, change its settings. Release one that was dropped, or "
                "type cancelled if it should never be suggested again.",
                "quiet",
            )
        with self.panels:
            session.section(lambda: (self.view.warnings, self.view.state.notes), self._notes)
        with self.panels, box("line top").style("gap: 1rem; align-items: stretch") as self.next:
            with card() as self.plate_card:
                with box("line"):
                    text("Plate map", "grow", "h2")
                    self.on_plate = named(ui.select([], on_change=self._show_runs), "On the plate")
                    self.on_plate.classes("medium")
                self.plate_fault, self.plate = Fault(), self._grid("Plate map")
            with box("stack").style("flex: 1 1 26rem"):
                session.section(self._plan_shape, self._plan)
                about = (
                    "The filled-in workbook, or a sheet of earlier runs. It is merged with these."
                )
                with card("Runs from a spreadsheet", about):
                    drop_sheet(session, "Choose a sheet of runs")
                session.section(self._plan_shape, self._own_run)
        # First, as the sections ask which batch is on show.
        session.watchers.insert(0, self._show)

    @property
    def view(self) -> View:
        return self.session.view

    def _grid(self, name: str) -> CellGrid:
        async def entered(event: events.GenericEventArguments) -> None:
            sent, session = event.args, self.session
            pairs = ((key.partition(":"), typed) for key, typed in sent["entries"])
            entries = {(int(row), name): typed for (row, _, name), typed in pairs}
            seen, clashing = sent["revision"], None
            with fault().catching():
                try:
                    if sent.get("late"):
                        clashing = session.bench.enter_late(entries, seen)
                    else:
                        session.bench.enter(entries, session.file.since(seen)[0].state.origin)
                except AskewError as error:
                    raise SheetError(f"{self._unsaved(entries)} {error}") from None
                await session.refresh()
                if clashing:
                    raise SheetError(
                        f"{self._unsaved(clashing)} The sheet has changed since that was typed."
                    )
            answer = f"new CustomEvent('askew-answered', {{detail: {json.dumps(sent['id'])}}})"
            grid.client.run_javascript(f"dispatchEvent({answer})")

        def fault() -> Fault:
            return self.fault if grid is self.grid else self.plate_fault

        def overflowed(event: events.GenericEventArguments) -> None:
            size = " by ".join(map(counted, event.args, ("row", "column")))
            message = (
                f"Nothing was pasted: {size} do not fit from that cell. Copy the results alone, "
                "without headings, and paste into the first run's cell."
            )
            ui.notify(message, color="negative", timeout=10_000)

        grid = CellGrid(name)
        grid.on("undo", lambda: self.session.undo(fault()))
        return grid.on("enter", entered).on("overflow", overflowed).on("act", self._act)

    def _unsaved(self, entries: Entries) -> str:
        cells = [
            f"{typed or 'blank'} ({name}, {self.view.place(row)})"
            for (row, name), typed in entries.items()
        ]
        return f"Not saved: {listed(cells, str, 30)}."

    async def _enter(self, entries: Entries) -> None:
        with self.fault.catching():
            self.session.bench.enter(entries, self.view.state.origin)
            await self.session.refresh()

    async def _act(self, event: events.GenericEventArguments) -> None:
        (action, row), cells = event.args, RunCells(self.view, {})
        change, place = self.session.change, self.view.place(row)
        if action == FAILED:
            await self._enter({(row, cells.asked(row)[0]): "failed"})
        elif action == CONFIRM:
            await change(f"Confirmed {place}", lambda copy: copy.with_confirmed(row), self.fault)
        elif action == RELEASE:
            await change(f"Released {place}", lambda copy: copy.with_released(row), self.fault)
        else:
            chosen, results = [*self.view.settings, *self.view.named("outcome")], cells.results
            repeat = partial(WorkingCopy.with_repeat, row=row, settings=chosen, results=results)
            await change("Added a repeat", repeat, self.fault)
            if self.view.marks:
                self.which.value = self._last_batch

    async def _simulate(self) -> None:
        await self._enter(new_campaigns.simulated(self.view, self._waiting(self._rows())))

    def _waiting(self, rows: Any) -> list[int]:
        running = None if self.view.loaded is None else self.view.loaded.running
        return [] if running is None else [row for row in rows if running[row]]

    def _still_waiting(self) -> Counter[int]:
        """By batch, but for the one on show."""
        marks = self.view.marks
        batches = (marks[row].batch for row in self._waiting(marks))
        return Counter(batch for batch in batches if batch != self.which.value)

    def _other_batches(self) -> None:
        with box("line"):
            for batch, runs in self._still_waiting().items():
                words = f"Batch {batch} still waits for {counted(runs, 'result')}"
                button(words, partial(self.which.set_value, batch), f"{SMALL} color=negative")

    def _show(self) -> None:
        view = self.view
        batches = sorted({mark.batch for mark in view.marks.values()}, reverse=True)
        options: dict[Any, str] = {batch: f"Batch {batch}" for batch in batches}
        if view.loaded is not None and any(
            w.outcomes.done.any() for w in view.loaded.ways.values()
        ):
            options[_RESULTS] = "All results"
        options[_SHEET] = "The whole sheet"
        last, chosen = max(batches, default=0), self.which.value
        if view.loaded is not None and last != self._last_batch:
            self._last_batch, chosen = last, None
        chosen = chosen if chosen in options else next(iter(options))
        if (options, chosen) != (self.which.options, self.which.value):
            self.which.set_options(options, value=chosen)
        if self._has_batches != bool(batches):
            self._has_batches = bool(batches)
            # Until there is a batch, asking for one is the next step: it goes above the results.
            self.next.move(target_index=-1 if batches else 0)
        self._show_runs()

    def _start_over(self) -> None:
        self.pages.value = 1
        self.session.show()

    def _rows(self) -> list[int]:
        view, which = self.view, self.which.value
        assert view.table is not None
        if which not in (_RESULTS, _SHEET):
            return [row for row, mark in view.marks.items() if mark.batch == which]
        kept = np.ones(len(view.table), bool)
        if which == _RESULTS and view.loaded is not None:
            kept = ~view.loaded.outcomes.waiting | view.loaded.begun
            # A result that was just cleared or mistyped must stay within reach.
            kept[[row for row, _ in view.state.entries]] = True
        if words := (self.search.value or "").casefold().split():
            if self._found[0] != (key := (words, view.state.files)):
                self._found = key, sheets.rows_with(view.table, words)
            kept &= self._found[1]
        return list(np.flatnonzero(kept).tolist())

    def _show_runs(self) -> None:
        view, findings = self.view, self.session.findings
        self.runs.visible, self.plate_card.visible = bool(view.table), False
        if not view.table:
            return
        batch, rows = self.which.value not in (_RESULTS, _SHEET), self._rows()
        size = _PAGE_OF_BATCH if batch else _PAGE_OF_SHEET
        set_props(self.pages, max=max(math.ceil(len(rows) / size), 1))
        self.pages.visible, self.search.visible = len(rows) > size, not batch
        first = (min(self.pages.value or 1, self.pages.max) - 1) * size
        cells = RunCells(view, findings.outliers if findings else {})
        on_page = rows[first : first + size]
        set_props(self.grid, revision=view.revision.number, **cells.as_table(on_page, batch))
        waiting = len(self._waiting(rows))
        self.count.text = counted(len(rows), "run" if batch else "row")
        self.count.text += f", {waiting:,} waiting for results" if waiting else ""
        if elsewhere := {row for row, _ in view.refused} - set(on_page):
            self.count.text += f". Not understood, elsewhere: {view.table.where(sorted(elsewhere))}"
        self.simulate.visible = bool(view.state.example and waiting)
        if batch and (names := [*cells.settings, *cells.results]):
            names.sort(key=view.named("id").__contains__)
            if names != self.on_plate.options:
                self.on_plate.set_options(names, value=names[0])
            if plate := cells.as_plate(rows, self.on_plate.value):
                self.plate_card.visible = True
                set_props(self.plate, revision=view.revision.number, **plate)

    def _standing_shape(self) -> Any:
        session = self.session
        return session.findings, session.review_fault, self.view.loaded is None, self.view.warnings

    def _standing(self) -> None:
        """It keeps its place while empty, or the first result would move the cells under it."""
        if self.view.loaded is None:
            return
        lead, rest, tone = "No results yet", "The first batch spreads out over the settings.", ""
        if self.view.loaded.cheap:
            lead, rest = f"No results by {self.view.loaded.target} yet", "Only those can be best."
        if fault := self.session.review_fault:
            lead, rest, tone = "The results cannot be judged", worded(fault), "bad"
        elif (found := self.session.findings) is None:
            lead, rest = "Best so far", "Checking the model…"
        elif found.results:
            best = [f"{n} {'about ' if ends else ''}{v}" for n, (v, ends) in found.expected.items()]
            lead = f"Best so far{found.scope}: {', '.join(best)}"
            lead = lead if best else "No design is within the limits yet"
            rest, tone = f"{found.advice} {found.verdicts[0].headline}", found.tone
        with box(f"card {tone}"), box("line"):
            with box("grow"):
                text(lead, "lead")
                text(rest, "quiet")
            if self.view.warnings:
                label = f"{counted(len(self.view.warnings), 'warning')} about the sheet"
                button(label, lambda: self.turn_to("setup"), "flat color=negative")
            button("See the findings", lambda: self.turn_to("findings"), "flat")

    def _notes(self) -> None:
        for note in dict.fromkeys([*self.view.warnings, *self.view.state.notes]):
            self.session.notice(note)

    def _plan_shape(self) -> Any:
        columns = [(c.name, c.role, c.levels) for c in self.view.columns]
        return self.view.loaded is not None, list(self.view.spec.fidelities), columns

    def _plan(self) -> None:
        def saved(key: str, default: Any) -> Callable[[], Any]:
            return lambda: getattr(self.view.spec.batch, key) or default

        async def save(**changes: Any) -> None:
            what = f"Set {FIELDS[next(iter(changes))]}"
            await session.change(what, setting(**changes), fault)

        async def save_size() -> None:
            with fault.catching():
                typed = (count.value or "").strip()
                if not typed.isdecimal() or not (n := int(typed[:9])):
                    raise SettingError("`n` must be a whole number, from 1 up.")
                sizes = (size for size in sheets.PLATE_COLUMNS if size >= max(n, plate.value))
                plate.value = plate.value and next(sizes, 0)
                await save(n=n, plate=plate.value or None)

        async def suggest() -> None:
            if not go.enabled:
                return
            go.disable()
            await session.settled()
            if not fault.is_showing:
                await session.do("Choosing the runs", session.bench.suggest, result)
            go.enable()
            if not (fault.is_showing or result.is_showing):
                go.client.run_javascript("window.scrollTo(0, 0)")

        if self.view.loaded is None:
            return
        session, names = self.session, self.view.named("numeric", "categorical")
        with card("The next batch", "Runs that still wait for results are taken into account."):
            with box("line"):
                count = on_entry(ui.input(FIELDS["n"]).classes("number"), save_size)
                plate = ui.select(_PLATES, label=FIELDS["plate"]).classes("number")
                on_entry(plate, save_size)
                shared = ui.select(names, label=FIELDS["shared"], multiple=True).classes("wide")
                on_entry(shared, lambda: save(shared=shared.value))
            line, fault = box("line"), Fault()
            with line:
                self._fixed(names, fault)
            spending, result = text("", "quiet"), Fault(session.offer)
            with box("line"):
                go = ui.button("Suggest the next batch", on_click=suggest)
                repeats = ui.checkbox(FIELDS["repeats"]).props("dense")
                on_entry(repeats, lambda: save(repeats=repeats.value or None))
                learn = ui.checkbox(FIELDS["aim"]).props("dense")
                on_entry(learn, lambda: save(aim="learn" if learn.value else None))
        session.follow(lambda: self.view.spec.batch.size, lambda n: count.set_value(str(n)))
        session.follow(lambda: self.view.spending, spending.set_text)
        session.follow(saved("plate", 0), plate.set_value)
        session.follow(saved("shared", ()), lambda names: shared.set_value(list(names)))
        session.follow(saved("repeats", False), repeats.set_value)
        session.follow(lambda: self.view.spec.batch.aim == "learn", learn.set_value)

    def _own_run(self) -> None:
        async def add() -> None:
            cells = {name: (field.value or "").strip() for name, field in fields.items()}
            edit = partial(WorkingCopy.with_run, cells=cells, results=results)
            await self.session.change("Added a run", edit, fault)
            if not fault.is_showing:
                self.which.value = self._last_batch if self.view.marks else _RESULTS
                ui.notify("Added the run")
                for name in results:
                    fields[name].value = ""

        if (loaded := self.view.loaded) is None:
            return
        results, fields = loaded.result_columns, {}
        known = [name for name in self.view.named("outcome") if name not in results]
        with folded("Add a run of your own", "card"):
            text("An earlier run with its result, or one that you mean to do.", "quiet")
            with box("line"):
                levels = {column.name: column.levels for column in self.view.columns}
                for name in [*self.view.settings, *known, *results]:
                    fields[name] = ui.input(name, autocomplete=levels.get(name)).classes("number")
                button("Add the run", add)
            fault = Fault()

    def _fixed(self, names: list[str], fault: Fault) -> None:
        """A factor and its value for today, and those that are fixed already."""

        def fixed() -> list[str]:
            return [each for each in self.view.spec.batch.fix if each != "none"]

        async def save(kept: list[str]) -> None:
            await self.session.change("Changed what is fixed", setting(fix=kept), fault)

        async def add() -> None:
            fault.clear()
            if column.value and (typed := (value.value or "").strip()):
                others = [each for each in fixed() if not each.startswith(f"{column.value}=")]
                await save([*others, f"{column.value}={typed}"])
                if not fault.is_showing:
                    column.value, value.value = None, ""

        def offer_levels() -> None:
            fault.clear()
            levels = [c.levels for c in self.view.columns if c.name == column.value]
            levels += [ways] if ways and column.value == "fidelity" else []
            value.visible = bool(levels)
            value.set_autocomplete(levels[0] if levels else [])

        def put(texts: list[str]) -> None:
            with chips.clear():
                for each in texts:
                    words, rest = each.replace("=", " = ", 1), [t for t in texts if t != each]
                    chip = button(words, partial(save, rest), "outline rounded icon-right=close")
                    named(chip, f"Release {words}")

        if ways := list(self.view.spec.fidelities):
            names = [*names, "fidelity"]
        column = ui.select(names, label=FIELDS["fix"], on_change=offer_levels, clearable=True)
        column.classes("medium")
        value = on_entry(ui.input("At").classes("number"), add)
        chips = box("line")
        offer_levels()
        self.session.follow(fixed, put)
