"""The library's messages name its arguments. Here they become the page's fields and buttons."""

import ast
import re
from typing import NamedTuple

from askew import sheets
from askew.app.workbench import Edit, editing, setting
from askew.errors import Remark, Remedy, respell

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
    "scale": "Scale",
    "formula": "Formula, if not measured",
    "when": "Only when",
    "aim": "Learn, rather than seek the best",
    "binary": "Pass or fail",
    "sure": "How sure to be in spec",
    "low": "From",
    "high": "To",
    "step": "In steps of",
    "log": "Log scale",
    "so_far": "In the runs so far",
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
    "range": "From and To",
    "levels": "Levels",
    "not_missing": "True values",
    "space": "New designs",
    "fidelities": "Ways to measure",
    "cost": "Cost of a run",
    "budget": "Budget",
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
    "not_missing": "{} is a true value",
    "minimize": "Lower is better",
    "maximize": "Higher is better",
    "goal": "{}",
    "space": "{}",
    "range": "Vary {}",
    "levels": "Offer {}",
}
_GIVE = re.compile(r"\b([Gg])ive (?:its |the right )?(?=“)")
_SPACES = {"list": "Keep to the listed rows", "ranges": "Make up new designs"}


class Button(NamedTuple):
    label: str
    edit: Edit


def worded(message: str) -> str:
    text = respell(message, lambda name, value: f"“{_label(name, value and _plain(value))}”")
    # A flag is given, and a field or a button is used.
    text = _GIVE.sub(lambda verb: "Use " if verb[1] == "G" else "use ", text)
    return text.replace("” “", "” and “")


def buttons(message: str) -> list[Button]:
    """One for each remedy of the message that has a value."""
    offered = (
        r for r in Remark(message).remedies if r.value is not None and r.argument in _BUTTONS
    )
    return [Button(_label(each.argument, str(each.value)), _edit(each)) for each in offered]


def role_edit(name: str, role: str) -> Edit:
    return editing(lambda spec: sheets.with_role(spec, name, role))


def _label(name: str, value: str | None) -> str:
    if value is None or name not in _BUTTONS:
        return FIELDS.get(name, name.replace("_", " "))
    column, _, rest = value.rpartition("=")
    if name in ("bounds", "range"):
        value = f"{column} from {' to '.join(rest.split(':'))}"
    elif name in ("fix", "levels"):
        value = f"{column} at {rest}" if name == "fix" else rest.replace(";", ", ")
    elif name == "goal":
        value = value.replace("min:", "Lower", 1).replace("max:", "Higher", 1)
    return _BUTTONS[name].format(_SPACES.get(value, value) if name == "space" else value)


def _plain(value: str) -> str:
    try:
        return str(ast.literal_eval(value)) if value[:1] in "'\"" else value
    except (SyntaxError, ValueError):
        return value


def _edit(remedy: Remedy) -> Edit:
    name, value = remedy
    if name in ROLES:
        return role_edit(value, name)
    if name == "fix":
        return editing(lambda spec: spec.edited(fix=[*spec.batch.fix, value]))
    return setting(**{name: value})
