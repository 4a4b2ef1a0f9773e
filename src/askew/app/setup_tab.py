"""How the sheet was understood, what is wanted, and what else the lab knows."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from nicegui import ui

from askew import sheets
from askew.app import questions, starting
from askew.app.fields import FactorFields, OutcomeFields, about_outcomes, remover
from askew.app.phrasing import FIELDS, ROLES, role_edit, worded
from askew.app.session import Session
from askew.app.widgets import Fault, box, card, drop_zone, folded, named, text
from askew.app.workbench import View, add_file, setting, with_settings
from askew.sheets import ColumnView, OutcomeForm, WorkingCopy

_MOST_COLUMNS = 200


class SetupTab:
    def __init__(self, session: Session, go_on: Callable[[], Any]) -> None:
        self.session, self.go_on = session, go_on
        self._form: tuple[FactorFields, Fault] | None = None
        session.section(lambda: (self.view.overview, self.view.remarks), self._overview)
        session.section(lambda: list(self.view.outcomes), self._goals)
        session.section(lambda: self.view.factors, self._factors)
        session.section(lambda: [column.name for column in self._listed], self._columns)
        session.section(self._knowledge_shape, self._knowledge)
        session.section(lambda: self.view.table and self.view.table.names, self._reading)

    @property
    def view(self) -> View:
        return self.session.view

    def _overview(self) -> None:
        if self.view.overview:
            with box("line"):
                text(" ".join(self.view.overview), "lead grow")
                ui.button("Go on to the runs", on_click=self.go_on)
        for remark in self.view.remarks:
            self.session.notice(remark)

    def _goals(self) -> None:
        if not self.view.outcomes:
            return
        with card("What do you want?"):
            for name in self.view.outcomes:
                with named(box("entry").props("role=group"), name):
                    self._goal(name)
            about_outcomes()
            line, fault = box("line"), Fault()
            with line:
                questions.new_outcome(self.session, "Another outcome", fault)

    def _goal(self, name: str) -> None:
        async def save() -> None:
            with fault.catching():
                outcome = fields.form.outcome()

                def edit(copy: WorkingCopy) -> WorkingCopy:
                    copy = copy.declaring_outcomes()
                    wanted = self.session.bench.view().outcomes | {name: outcome}
                    return with_settings(copy, sheets.with_outcomes(copy.settings, wanted))

                sent.append(OutcomeForm.of(outcome))
                await self.session.change(f"Changed what is wanted of {name}", edit, fault)

        def put(form: OutcomeForm) -> None:
            # What was typed here is on show already, and the next field may be half filled in.
            if form in sent:
                del sent[: sent.index(form) + 1]
            else:
                fields.show(form)

        sent: list[OutcomeForm] = []
        text(name, tag="h3")
        with box("line"):
            fields = OutcomeFields(OutcomeForm(), save)
        fault = Fault()
        self.session.follow(lambda: OutcomeForm.of(self.view.outcomes[name]), put)

    async def saved(self) -> bool:
        """Save any changes to the factors. False, with the fault on show, if that cannot be."""
        if self._form is None or not (fields := self._form[0]).is_changed:
            return True
        if (toml := fields.toml()) is None:
            return False
        renamed, so_far = fields.earlier_runs()
        edit = partial(starting.with_factors, factors=toml, renamed=renamed, so_far=so_far)
        await self.session.change("Changed the factors", edit, fault := self._form[1], tried=False)
        return not fault.is_showing

    def _factors(self) -> None:
        def mark() -> None:
            unsaved.visible = fields.is_changed

        self._form = None
        if self.view.factors is not None:
            about = "Results are kept if you rename a factor, narrow a range or drop a level."
            with card("What can you vary?", about):
                fields = FactorFields(*self.view.factors, lambda: bool(self.view.table))
                self._form = fields, Fault()
                with box("line"):
                    ui.button("Save the factors", on_click=self.saved)
                    unsaved = text("Not saved yet", "chip")
                mark()
                ui.timer(0.3, mark)

    @property
    def _listed(self) -> list[ColumnView]:
        """Factors have their own form."""
        factors = [form.name for form in self.view.factors[0]] if self.view.factors else []
        return [column for column in self.view.columns if column.name not in factors]

    def _columns(self) -> None:
        if not (columns := self._listed):
            return
        about = "A setting is something that you choose, and an outcome something that you measure."
        with card("How each column was understood", about):
            with box("grid-frame"), box(tag="table"):
                with box(tag="tr"):
                    for heading in ("Column", "It holds", "It is", "Understood as"):
                        text(heading, tag="th")
                for place in range(min(len(columns), _MOST_COLUMNS)):
                    self._column(place)
            if len(columns) > _MOST_COLUMNS:
                text(f"These are the first {_MOST_COLUMNS} of {len(columns):,}.", "quiet")

    def _column(self, place: int) -> None:
        async def save() -> None:
            what = f"Made {name}: {ROLES[role.value].lower()}"
            await self.session.change(what, role_edit(name, role.value), fault)
            if not role.is_deleted:
                put(self._listed[place])

        def put(column: ColumnView) -> None:
            role.value, sample.text = column.role or None, column.sample[:80]
            note.text = worded(column.note.replace("not a feature", "not used"))

        name = self._listed[place].name
        roles = {key: ROLES[key] for key in ("outcome", "ignore")} if self.view.factors else ROLES
        with box(tag="tr"):
            text(name, "name", "td")
            sample = text("", "quiet", "td")
            with box(tag="td"):
                role = named(ui.select(roles).classes("medium"), f"Role of {name}")
                role.on("update:model-value", save, args=[])
            with box(tag="td"):
                note, fault = text("", "quiet"), Fault()
        self.session.follow(lambda: self._listed[place], put)

    def _knowledge_shape(self) -> Any:
        settings = self.view.state.settings
        files = [settings.get(key) for key in ("related", "descriptors", "candidates")]
        return self.view.table is not None, files, self.view.named("categorical")

    def _knowledge(self) -> None:
        if self.view.table is None:
            return
        with box("columns"):
            about = "The same settings on another substrate, say. They count as far as they hold."
            with card(FIELDS["related"], about):
                self._files("related", "Add an earlier campaign")
            about = "A row of properties for each label, such as each ligand's cone angle."
            with card(FIELDS["descriptors"], about):
                self._descriptors()
            if self.view.factors is None:
                about = "If the runs that you could do are in another table than the results."
                with card(FIELDS["candidates"], about):
                    self._files("candidates", "Choose the candidates")

    def _descriptors(self) -> None:
        if labels := self.view.named("categorical"):
            column = ui.select(labels, value=labels[0], label="For the column")
            self._files("descriptors", "Add a table", lambda: f"{column.value}=")
        else:
            self._files("descriptors")
            text("These need a setting that is a label.", "quiet")

    def _files(self, key: str, label: str = "", prefix: Callable[[], str] = str) -> None:
        def add(name: str, content: bytes, lead: str, copy: WorkingCopy) -> WorkingCopy:
            path = add_file(copy.path.parent, name, content)
            if key == "candidates":
                return setting(candidates=path, candidates_worksheet=None)(copy)
            kept = [e for e in copy.settings.get(key, []) if not (lead and str(e).startswith(lead))]
            return setting(**{key: [*kept, f"{lead}{path}"]})(copy)

        def remove(place: int, copy: WorkingCopy) -> WorkingCopy:
            kept = [] if key == "candidates" else list(copy.settings.get(key, []))
            del kept[place : place + 1]
            also = {} if kept or key == "descriptors" else {f"{key}_worksheet": None}
            return setting(**{key: kept}, **also)(copy)

        async def take(name: str, content: bytes) -> None:
            await self.session.change(f"Added {name}", partial(add, name, content, prefix()), fault)

        given = self.view.state.settings.get(key) or []
        rows, fault = box("stack").style("gap: 0"), Fault()
        for place, entry in enumerate([given] if isinstance(given, str) else given):
            name = entry.replace("=", ": ", 1) if key == "descriptors" else Path(entry).name
            drop = partial(self.session.change, f"Removed {name}", partial(remove, place), fault)
            with rows, box("line"):
                text(name, "grow")
                remover(drop, f"Remove {name}")
        if label:
            drop_zone(label, fault, take)

    def _reading(self) -> None:
        async def save_order() -> None:
            await self.session.change("Set the order", setting(time=order.value), fault)

        if self.view.table is None:
            return
        with folded("How the file is read", "card"):
            line, fault = box("line top"), Fault()
            with line:
                for name in questions.READING:
                    questions.reading_field(self.session, name, fault)
                options = {"": "Automatic", "none": "No order"}
                options |= {c.name: f"By {c.name}" for c in self.view.columns[:_MOST_COLUMNS]}
                order = ui.select(options, label=FIELDS["time"]).classes("medium")
                order.on("update:model-value", save_order, args=[])
                self.session.follow(
                    lambda: self.view.state.settings.get("time", ""), order.set_value
                )
