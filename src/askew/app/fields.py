"""The fields for outcomes and for factors, which a new campaign and a running one share."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, NamedTuple

from nicegui import ui

from askew import sheets
from askew.app.phrases import FIELDS
from askew.app.widgets import Fault, box, button, named, on_entry, text
from askew.errors import AskewError
from askew.sheets import FactorForm, OutcomeForm, Ranges

_AIMS = {"max": "As high as possible", "min": "As low as possible", "near": "Hit a value"}
_AIMS[""] = "Limits only"
_SCALES = {"auto": "Automatic", "linear": "Plain", "log": "Log", "binary": "Pass or fail"}
_RULES = "One on each line, such as:\na + b + c = 1\nif solvent = THF then temp <= 60"


def _fill(field: Any, form: object, key: str) -> Any:
    """The field starts as the form has it, and keeps the form up to date."""
    field.value = getattr(form, key)
    return field.on_value_change(lambda e: setattr(form, key, "" if e.value is None else e.value))


class OutcomeFields:
    """`entered` is called whenever a field is left with a new value."""

    def __init__(self, form: OutcomeForm, entered: Callable[[], Any] = lambda: None) -> None:
        self.form, self._fields = form, dict[str, Any]()
        field: ui.select | ui.input
        for key in vars(form):
            if key == "aim":
                field = ui.select(_AIMS, label=FIELDS["goal"]).classes("medium")
            elif key == "scale":
                field = ui.select(_SCALES, label=FIELDS[key]).classes("number")
            else:
                field = ui.input(FIELDS[key]).classes("wide" if key == "formula" else "number")
            self._fields[key] = _fill(on_entry(field, entered), form, key)
        self._fields["aim"].on_value_change(self._show_what_applies)
        self._show_what_applies()

    def show(self, form: OutcomeForm) -> None:
        for key, field in self._fields.items():
            field.value = getattr(form, key)

    def _show_what_applies(self) -> None:
        self._fields["near"].visible = self.form.aim == "near"
        self._fields["weight"].visible = self.form.aim != ""


class _FactorRow(NamedTuple):
    """`name` is the one that it was saved under, and `so_far` what a new factor was in old runs."""

    factor: FactorForm
    fault: Fault
    name: str
    so_far: ui.input


class FactorFields:
    """A row for each factor, and the rules among them.

    Until they are saved, edits are kept in a hidden file beside `home`, and return with the page.
    """

    def __init__(
        self,
        factors: Sequence[FactorForm],
        rules: Sequence[str],
        home: Path,
        has_runs: Callable[[], bool] = bool,
    ) -> None:
        self._rows: list[_FactorRow] = []
        self._saved, self._has_runs = (list(factors), list(rules)), has_runs
        self._draft, self._kept = home.with_name(f".{home.stem}.draft"), ""
        self._list = box("stack")
        with box("line"):
            button("Add a factor", lambda: self._add(FactorForm(), focus=True))
        self._rules = ui.textarea("Rules (optional)", placeholder=_RULES).props("rows=3")
        self._fault = Fault()
        self.reset()
        with suppress(OSError, ValueError, TypeError):
            saved, rows, text = json.loads(self._draft.read_bytes())
            if saved == repr(self._saved):
                self._show([(FactorForm(**form), *rest) for form, *rest in rows], text)
        self._kept = self._as_text()
        ui.timer(0.2, self._keep)

    @property
    def is_changed(self) -> bool:
        return self._typed() != ([f for f in self._saved[0] if not f.is_blank], self._saved[1])

    def reset(self) -> None:
        factors, rules = self._saved
        self._show([(replace(factor), factor.name, "") for factor in factors], "\n".join(rules))
        self._fault.clear()

    def forget(self) -> None:
        """The edits have been saved."""
        self._kept = self._as_text()
        with suppress(OSError):
            self._draft.unlink()

    def _show(self, rows: Sequence[Any], rules: str) -> None:
        self._rows, self._rules.value = [], rules
        self._list.clear()
        for row in rows:
            self._add(*row)

    def _as_text(self) -> str:
        rows = [(asdict(row.factor), row.name, row.so_far.value) for row in self._rows]
        return json.dumps([repr(self._saved), rows, self._rules.value])

    def _keep(self) -> None:
        if (text := self._as_text()) != self._kept:
            self._kept = text
            with suppress(AskewError), sheets.replacing(self._draft, private=True) as draft:
                draft.write_text(text, "ascii")

    def earlier_runs(self) -> tuple[dict[str, str], dict[str, str]]:
        """By factor: the old names of those that are renamed, and what new ones were so far."""
        rows = {
            " ".join(row.factor.name.split()): row for row in self._rows if not row.factor.is_blank
        }
        renamed = {new: row.name for new, row in rows.items() if row.name not in ("", new)}
        return renamed, {new: row.so_far.value for new, row in rows.items() if row.so_far.value}

    def ranges(self) -> Ranges | None:
        """None, with each fault shown where it is, if they do not yet declare a space."""
        self._fault.clear()
        sound = True
        for factor, fault, *_ in self._rows:
            fault.clear()
            try:
                if not factor.is_blank:
                    factor.entry()
            except AskewError as error:
                fault.say(error)
                sound = False
        if sound:
            with self._fault.catching():
                return sheets.renamed_ranges(*self._typed(), self.earlier_runs()[0])
        return None

    def _typed(self) -> tuple[list[FactorForm], list[str]]:
        factors = [row.factor for row in self._rows if not row.factor.is_blank]
        return factors, list(filter(None, map(str.strip, (self._rules.value or "").splitlines())))

    def _add(self, factor: FactorForm, was: str = "", value: str = "", focus: bool = False) -> None:
        def show_kind() -> None:
            for field in ranges:
                field.visible = factor.is_range
            levels.visible = not factor.is_range

        def remove() -> None:
            self._rows = [each for each in self._rows if each[0] is not factor]
            row.delete()

        with self._list, box("entry").props("role=group") as row:
            with box("line"):
                name = _fill(ui.input("Factor").classes("medium"), factor, "name")
                name.props.set_bool("autofocus", focus)
                kind = ui.select({True: "A range", False: "A list"}, label="Kind").classes("number")
                _fill(kind, factor, "is_range").on_value_change(show_kind)
                ranges = []
                for key in ("low", "high", "step"):
                    number = ui.input(FIELDS[key]).classes("number").style("width: 6.4rem")
                    ranges.append(_fill(number, factor, key))
                ranges.append(_fill(ui.checkbox(FIELDS["log"]).props("dense"), factor, "log"))
                ranges.append(_fill(ui.checkbox("Or none").props("dense"), factor, "or_zero"))
                levels = ui.input("Levels", placeholder="DMF; EtOH; 1,4-dioxane").classes("wide")
                _fill(levels, factor, "levels")
                when = ui.input(FIELDS["when"], placeholder="always").classes("medium")
                when.props["title"] = "Such as: base = KOH"
                _fill(when, factor, "when")
                so_far = ui.input(FIELDS["so_far"], value=value).classes("medium")
                so_far.visible = not was and self._has_runs()
                remover(remove, "Remove this factor")
            self._rows.append(_FactorRow(factor, Fault(), was, so_far))
        show_kind()


def remover(remove: Callable[[], Any], name: str) -> None:
    cross = ui.button(icon="close", on_click=remove).props("flat round dense color=grey-8")
    named(cross.style("margin-left: auto"), name)


def about_outcomes() -> None:
    text(
        "Only the aim is needed. “At least” and “At most” are your specification. What is "
        "possible, such as 0 to 100 for a yield, keeps forecasts sensible.",
        "quiet",
    )
