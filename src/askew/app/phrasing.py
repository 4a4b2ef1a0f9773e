"""The library's messages name its arguments. Here they become the page's fields and buttons."""

import ast
import re
from dataclasses import replace
from typing import NamedTuple

from askew import sheets
from askew.app.workbench import Edit, setting, with_settings
from askew.errors import respell
from askew.sheets import WorkingCopy

ROLES = {
    "numeric": "Setting: a number",
    "categorical": "Setting: a label",
    "smiles": "Setting: a molecule",
    "outcome": "Outcome",
    "id": "Id",
    "ignore": "Ignored",
}
FIELDS = {
    **ROLES,
    "target": ROLES["outcome"],
    "features": ROLES["numeric"],
    "goal": "Aim",
    "near": "Value to hit",
    "at_least": "At least",
    "at_most": "At most",
    "lowest": "Lowest possible",
    "highest": "Highest possible",
    "bounds": "Lowest and highest possible",
    "weight": "Weight",
    "noise": "Noise (s.d.)",
    "low": "From",
    "high": "To",
    "step": "In steps of",
    "log": "Log scale",
    "retired": "Levels",
    "n": "Runs",
    "plate": "Plate",
    "fix": "Fixed today",
    "fixed": "Fixed today",
    "shared": "Same for the whole batch",
    "repeats": "Allow repeats",
    "at": "What if",
    "candidates": "List of candidates",
    "related": "Earlier campaigns",
    "descriptors": "Descriptor tables",
    "worksheet": "Worksheet",
    "related_worksheet": "Worksheet",
    "candidates_worksheet": "Worksheet",
    "header": "Line of headings",
    "separator": "Separator",
    "decimal": "Decimal mark",
    "encoding": "Text encoding",
    "missing": "Codes for no value",
    "failed": "Words for a failed run",
    "time": "Order of the runs",
    "out": "Suggest",
}
_BUTTONS = {
    "ignore": "Ignore {}",
    "numeric": "Use {} as a number",
    "categorical": "Use {} as a label",
    "smiles": "Use {} as a molecule",
    "id": "Use {} as the id",
    "missing": "Read {} as no value",
    "header": "Take the headings from line {}",
    "decimal": "Decimal {}",
    "fix": "Fix {}",
    "bounds": "Bound {}",
    "time": "The rows are in no order",
}


class Remedy(NamedTuple):
    label: str
    edit: Edit


def worded(message: str) -> str:
    text = respell(message, lambda name, value: f"“{_label(name, value)}”")
    # A flag is given, and a field or a button is used.
    text = re.sub(r"\b([Gg])ive (?:its |the right )?(?=“)", _use, text)
    return text.replace("” “", "” and “")


def remedies(message: str) -> list[Remedy]:
    """A button for each value that the message offers."""
    offered: dict[tuple[str, str], None] = {}

    def note(name: str, value: str | None) -> None:
        if value is not None and name in _BUTTONS:
            offered[name, value] = None

    respell(message, note)
    return [Remedy(_label(name, value), _edit(name, _plain(value))) for name, value in offered]


def role_edit(name: str, role: str) -> Edit:
    def edit(copy: WorkingCopy) -> WorkingCopy:
        copy = copy.declaring_outcomes()
        return with_settings(copy, sheets.with_role(copy.settings, copy.outcomes, name, role))

    return edit


def _use(verb: re.Match[str]) -> str:
    return "Use " if verb[1] == "G" else "use "


def _label(name: str, value: str | None) -> str:
    if value is None or name not in _BUTTONS:
        return FIELDS.get(name, name.replace("_", " "))
    text = _plain(value)
    if name in ("bounds", "fix"):
        column, _, rest = text.rpartition("=")
        ends = " to ".join(rest.split(":"))
        text = f"{column} from {ends}" if name == "bounds" else f"{column} at {rest}"
    return _BUTTONS[name].format(text)


def _plain(value: str) -> str:
    try:
        return str(ast.literal_eval(value)) if value[:1] in "'\"" else value
    except (SyntaxError, ValueError):
        return value


def _edit(name: str, value: str) -> Edit:
    if name in ROLES:
        return role_edit(value, name)
    if name in ("missing", "fix", "bounds"):
        return lambda copy: replace(
            copy, settings={**copy.settings, name: [*copy.settings.get(name, ()), value]}
        )
    return setting(**{name: int(value) if name == "header" else value})
