"""What keeps a sheet from being understood, as a question with its answers to hand."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from nicegui import ui

from askew.app.bundles import files_in, sheet_in
from askew.app.phrases import FIELDS, buttons, role_edit
from askew.app.returns import drop_sheet
from askew.app.session import Session
from askew.app.widgets import Fault, box, button, card, drop_zone, on_entry, table, text
from askew.app.workbench import Edit, editing, setting
from askew.errors import AskewError, QuestionError
from askew.sheets import WorkingCopy, with_flags

READING = ("header", "separator", "decimal", "encoding", "missing", "failed")
_MOST_BUTTONS, _MOST_PROBLEMS = 12, 20
_CHOICES: dict[str, dict[str, str]] = {
    "decimal": {"point": "Point", "comma": "Comma"},
    "separator": {",": "Comma", ";": "Semicolon", "tab": "Tab", "space": "Space"},
    "encoding": {
        "utf-8": "Unicode",
        "cp1252": "Western European",
        "cp1250": "Central European",
        "cp1251": "Cyrillic",
        "cp932": "Japanese",
        "gb18030": "Chinese",
        "cp949": "Korean",
    },
}
_QUESTIONS = {
    "worksheet": "Which worksheet has the runs?",
    "related_worksheet": "Which worksheet has the earlier campaign?",
    "candidates_worksheet": "Which worksheet has the candidates?",
    "decimal": "Which is the decimal mark?",
    "header": "Where is the table?",
    "failed": "What do these cells mean?",
}


def add_to(session: Session, show_sheet: Callable[[], Any]) -> None:
    def shape() -> Any:
        view = session.view
        return view.loaded is None and (str(view.problem), view.missing, view.likely_outcomes)

    def build() -> None:
        if (view := session.view).problem:
            _about_problem(session, view.problem, show_sheet)
        elif view.missing:
            _about_files(session)
        elif view.loaded is None:
            _about_outcome(session)

    session.section(shape, build)


def _about_outcome(session: Session) -> None:
    about = "You can add more outcomes, and say what you want of each, in the set-up."
    with card("Which column holds your results?", about, "question"):
        line, fault = box("line"), Fault()
        with line:
            for name in session.view.likely_outcomes[:_MOST_BUTTONS]:
                choose = partial(session.change, f"Chose {name}", role_edit(name, "outcome"), fault)
                button(name, choose)
            new_outcome(session, "Or name a new one", fault)


def new_outcome(session: Session, label: str, fault: Fault) -> None:
    """A field that makes a column an outcome, and adds it to the sheet if need be."""

    def edit(name: str, copy: WorkingCopy) -> WorkingCopy:
        listed = [column.name for column in session.view.columns]
        copy = copy if name in listed else copy.with_columns([name])
        return role_edit(copy.table.find(name) or name, "outcome")(copy)

    async def add() -> None:
        if name := " ".join((field.value or "").split()):
            await session.change(f"Added the outcome {name}", partial(edit, name), fault)

    field = ui.input(label).classes("medium").props("maxlength=80")
    field.on("keydown.enter", add, args=[])
    button("Add", add, "flat")


def _about_files(session: Session) -> None:
    def edit(name: str, dropped: str, content: bytes, copy: WorkingCopy) -> WorkingCopy:
        content = files_in(dropped, content).get(name) or sheet_in(dropped, content)[0]
        (copy.path.parent / name).write_bytes(content)
        return copy

    async def take(name: str, fault: Fault, dropped: str, content: bytes) -> None:
        await session.change(f"Added {name}", partial(edit, name, dropped, content), fault)

    about = "Add them to carry on as before, or remove them in the set-up."
    with card("This sheet was used with other files. Where are they?", about, "question"):
        for name in session.view.missing:
            text(name, tag="h3")
            fault = Fault()
            drop_zone("Choose that file", fault, partial(take, name, fault))


def _about_problem(session: Session, error: AskewError, show_sheet: Callable[[], Any]) -> None:
    view, asked = session.view, error.arguments
    title = next((_QUESTIONS[name] for name in _QUESTIONS if name in asked), None)
    if isinstance(error, QuestionError):
        # Its buttons are all the answers.
        title, asked = "The advice depends on your answer", ()
    with card(title or "Something needs mending first", look="question"):
        for problem in error.problems[:_MOST_PROBLEMS]:
            session.notice(problem, "tip" if title else "error")
        fault = Fault()

        def answer(label: str, edit: Edit) -> None:
            button(label, partial(session.change, f"Chose {label}", edit, fault))

        for argument, corners in view.corners.items():
            for worksheet, lines in corners.items():
                if argument != "header":
                    value = [worksheet] if argument == "related_worksheet" else worksheet
                    with box("line"):
                        answer(worksheet, setting(**{argument: value}))
                if argument != "header" or view.spec.reading.worksheet in (worksheet, None):
                    table([], ([f"Line {i}", *line] for i, line in enumerate(lines, 1)))
        with box("line"):
            for name in (name for name in READING if name in asked):
                if name != "decimal" or not buttons(error.message):
                    reading_field(session, name, fault)
            if view.table is not None:
                button("Edit the sheet's cells", show_sheet, "flat")
        if view.table is None or not title:
            text("Or mend the file in your spreadsheet, and bring it back.", "quiet")
            drop_sheet(session, "Choose the mended file")


def reading_field(session: Session, name: str, fault: Fault) -> None:
    """The field for one of the `READING` options."""

    async def save() -> None:
        value = field.value
        if name == "header" and value:
            if not value.strip().isdecimal():
                fault.say("Type the line's number, such as 3.")
                return
            value = int(value.strip()[:9])
        # The field has all its codes, so it replaces them where a flag would add to them.
        given = {name: value or None}
        edit = editing(lambda spec: replace(spec, reading=with_flags(spec.reading, given)))
        await session.change(f"Set {FIELDS[name]}", edit, fault)

    field: Any
    if name in _CHOICES:
        field = ui.select({"": "Automatic", **_CHOICES[name]}, label=FIELDS[name])
    elif name == "header":
        field = ui.input(FIELDS[name], placeholder="Automatic")
    else:
        field = ui.input_chips(FIELDS[name], new_value_mode="add-unique")
        field.props("placeholder='Type, then Enter'")
    on_entry(field.classes("medium"), save)
    none: Any = [] if name in ("missing", "failed") else ""

    def put(value: Any) -> None:
        if name in _CHOICES and value not in field.options:
            field.set_options({**field.options, value: value})
        field.value = list(value) if isinstance(none, list) else str(value)

    session.follow(lambda: getattr(session.view.spec.reading, name) or none, put)
