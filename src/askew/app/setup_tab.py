"""How the sheet was understood, what is wanted, and what else the lab knows."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from nicegui import ui

from askew.app import questions
from askew.app.bundles import sheet_in
from askew.app.fields import FactorFields, OutcomeFields, about_outcomes, remover
from askew.app.phrases import FIELDS, ROLES, role_edit, worded
from askew.app.returns import drop_sheet
from askew.app.session import Session
from askew.app.widgets import Fault, box, button, card, drop_zone, folded, named, on_entry, text
from askew.app.workbench import View, add_file, editing, setting
from askew.sheets import (
    CampaignSpec,
    ColumnView,
    OutcomeForm,
    WorkingCopy,
    outcome_of,
    shown,
    typed_number,
)

_MOST_COLUMNS = 200


class SetupTab:
    def __init__(self, session: Session, go_on: Callable[[], Any]) -> None:
        self.session, self.go_on = session, go_on
        self._form: tuple[FactorFields, Fault] | None = None
        session.section(lambda: (self.view.overview, self.view.remarks), self._overview)
        session.section(lambda: list(self.view.outcomes), self._goals)
        session.section(
            lambda: (self.view.factors, not self.view.factors and self.view.loaded is None),
            self._factors,
        )
        session.section(lambda: bool(self.view.outcomes) and self._costs, self._spending)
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
                wanted = fields.form.wanted()

                def edit(spec: CampaignSpec) -> CampaignSpec:
                    return replace(spec, goals=spec.goals.with_outcome(name, wanted))

                column = noise if isinstance(noise := wanted.get("noise"), str) else None
                sent.append(OutcomeForm.of(outcome_of(wanted), column))
                await self.session.change(f"Changed what is wanted of {name}", editing(edit), fault)

        def saved() -> OutcomeForm:
            column = self.view.spec.goals.error_columns.get(name)
            return OutcomeForm.of(self.view.outcomes[name], column)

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
        self.session.follow(saved, put)

    @property
    def _costs(self) -> list[str]:
        """What could be a run's cost, after a blank for nothing."""
        names = [*self.view.named("numeric", "outcome", "ignore"), self.view.spec.cost or ""]
        return list(dict.fromkeys(["", *names]))

    def _spending(self) -> None:
        async def save() -> None:
            with fault.catching():
                typed = (budget.value or "").strip()
                edit = setting(
                    fidelity=["none", *filter(str.strip, (ways.value or "").split(";"))],
                    cost=cost.value,
                    budget=typed_number("`budget`", typed) if typed else None,
                )
                await session.change("Changed the costs", edit, fault)

        if not self.view.outcomes:
            return
        session, about = (
            self.session,
            (
                "Optional. Name each way to measure by its column, with what a run costs. Only the "
                "outcome's own column counts, and it costs 1 unless you say."
            ),
        )
        with card("Cheap measurements, and a budget", about):
            with box("line"):
                ways = ui.input(
                    FIELDS["fidelities"], placeholder="such as docking = 0.1; assay = 1"
                )
                on_entry(ways.classes("wide"), save)
                columns = {name: name or "By its way alone" for name in self._costs}
                cost = on_entry(ui.select(columns, label=FIELDS["cost"]).classes("medium"), save)
                budget = on_entry(ui.input(FIELDS["budget"]).classes("number"), save)
            fault = Fault()
        session.follow(
            lambda: "; ".join(f"{n} = {shown(c)}" for n, c in self.view.spec.fidelities.items()),
            ways.set_value,
        )
        session.follow(lambda: self.view.spec.cost or "", cost.set_value)
        session.follow(lambda: shown(self.view.spec.budget), budget.set_value)

    async def saved(self) -> bool:
        """Save any changes to the factors. False, with the fault on show, if that cannot be."""
        if self._form is None or not (fields := self._form[0]).is_changed:
            return True
        if (ranges := fields.ranges()) is None:
            return False
        session, fault = self.session, self._form[1]
        with fault.catching():
            work = partial(session.bench.change_factors, ranges, *fields.earlier_runs())
            news = await session.activity.run("Saving", work)
            fields.forget()
            await session.refresh()
            if not fault.is_deleted:  # what was typed only spelled the same factors another way
                fields.reset()
            session.announce(f"Saved the factors. {news}")
            return True
        return False

    @property
    def has_draft(self) -> bool:
        return self._form is not None and self._form[0].is_changed

    def _factors(self) -> None:
        def mark() -> None:
            discard.visible = unsaved.visible = fields.is_changed
            self.session.activity.at_rest = "Not saved yet" if fields.is_changed else "Saved"

        def reset() -> None:
            fields.reset()
            fault.clear()

        self._form, view = None, self.view
        if view.factors is None:
            if view.loaded is not None:
                about = "To offer other candidates, add or delete their rows in the workbook."
                with card("What can you vary?", about):
                    drop_sheet(self.session, "Choose the changed workbook")
            return
        about = "Results are kept if you rename a factor, narrow a range or drop a level."
        if not view.spec.factors:
            about = (
                "New runs come from your list of candidates. Once you change anything here, any "
                f"combination of these may be suggested. {about}"
            )
        elif any(factor.assumed for factor in view.spec.factors.values()):
            about = f"New designs keep to these, which were taken from your runs. {about}"
        with card("What can you vary?", about):
            fields = FactorFields(
                *view.factors, self.session.file.path, lambda: bool(self.view.table)
            )
            self._form = fields, (fault := Fault())
            with box("line"):
                ui.button("Save the factors", on_click=self.saved)
                discard = button("Discard the changes", reset, "flat")
                unsaved = text("Not saved yet", "chip")
            mark()
            ui.timer(0.3, mark)

    @property
    def _listed(self) -> list[ColumnView]:
        """Factors have their own form, but a column with cells may yet be something else."""
        factors = () if self.view.table else self.view.spec.factors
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
            cheap = self.view.loaded and name in self.view.loaded.result_columns
            role.set_options(
                roles | ({"ignore": "Cheap result"} if cheap and column.role == "ignore" else {})
            )
            role.value, sample.text = column.role or None, column.sample[:80]
            note.text = worded(column.note.replace("not a feature", "not used"))

        name = self._listed[place].name
        roles = {key: ROLES[key] for key in ("outcome", "ignore")} if not self.view.table else ROLES
        with box(tag="tr"):
            text(name, "name", "td")
            sample = text("", "quiet", "td")
            with box(tag="td"):
                role = named(on_entry(ui.select(roles).classes("medium"), save), f"Role of {name}")
            with box(tag="td"):
                note, fault = text("", "quiet"), Fault()
        self.session.follow(lambda: self._listed[place], put)

    def _knowledge_shape(self) -> Any:
        files = [self._entries(key) for key in ("related", "descriptors", "candidates")]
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
            if all(setting.assumed for setting in self.view.spec.factors.values()):
                about = "If the runs that you could do are in another table than the results."
                with card(FIELDS["candidates"], about):
                    self._files("candidates", "Choose the candidates")

    def _descriptors(self) -> None:
        if labels := self.view.named("categorical"):
            column = ui.select(labels, value=labels[0], label="For the column")
            self._files("descriptors", "Add a table", lambda: str(column.value))
        else:
            self._files("descriptors")
            text("These need a setting that is a label.", "quiet")

    def _entries(self, key: str) -> list[str]:
        """The files of that kind, as the page names them."""
        files = self.view.spec.files
        if key == "descriptors":
            return [f"{label}: {path.name}" for label, path in files.descriptors.items()]
        paths = files.related if key == "related" else filter(None, [files.candidates])
        return [path.name for path in paths]

    def _files(self, key: str, label: str = "", column: Callable[[], str] = str) -> None:
        def add(name: str, content: bytes, of: str, copy: WorkingCopy) -> WorkingCopy:
            content, name = sheet_in(name, content)
            path, files = add_file(copy.path.parent, name, content), copy.spec.files
            if key == "candidates":
                return setting(candidates=path, candidates_worksheet=None)(copy)
            if key == "related":
                return setting(related=[*files.related, path])(copy)
            return setting(descriptors={**files.descriptors, of: path})(copy)

        def remove(place: int, copy: WorkingCopy) -> WorkingCopy:
            files = copy.spec.files
            if key == "descriptors":
                pairs = [pair for i, pair in enumerate(files.descriptors.items()) if i != place]
                return setting(descriptors=dict(pairs))(copy)
            if key == "related" and len(files.related) > 1:
                return setting(related=[p for i, p in enumerate(files.related) if i != place])(copy)
            return setting(**{key: None, f"{key}_worksheet": None})(copy)

        async def take(name: str, content: bytes) -> None:
            await self.session.change(f"Added {name}", partial(add, name, content, column()), fault)

        rows, fault = box("stack").style("gap: 0"), Fault()
        for place, name in enumerate(self._entries(key)):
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
                on_entry(order, save_order)
                self.session.follow(lambda: self.view.spec.time or "", order.set_value)
