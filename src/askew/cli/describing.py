"""How a sheet was understood."""

from typing import TYPE_CHECKING

from askew.cli.console import shown
from askew.cli.output import say

if TYPE_CHECKING:
    from askew.study.sheets.loading import SheetStudy


def describe_sheet(loaded: "SheetStudy") -> None:
    """Say on stderr how many results were found, and what each column was taken for."""
    outcomes, source = loaded.outcomes, loaded.placement.source
    counts = {
        "result(s)": int(outcomes.done.sum() - outcomes.failed.sum()),
        "failed": int(outcomes.failed.sum()),
        "in progress": int(outcomes.running.sum()),
    }
    found = [f"{count:,} {what}" for what, count in counts.items() if count or "(" in what]
    if source is loaded.table and (designs := int(loaded.pool_rows.max()) + 1) < len(source):
        found.insert(0, f"{designs:,} distinct design(s)")
    if len(loaded.table):
        say(f"{loaded.table.path.name}: {len(loaded.table):,} row(s), {', '.join(found)}.")
    else:
        say(f"{loaded.table.path.name}: no results yet.")
    if source is not None and source is not loaded.table:
        say(f"{source.path.name}: {len(source):,} candidate(s). Lines are those of this file.")
    described = column_notes(loaded)
    margin = min(max(map(len, described)), 28)
    for name, note in described.items():
        say(f"  {shown(name).ljust(margin)}  {note}", indent=" " * (margin + 4))


def column_notes(loaded: "SheetStudy") -> dict[str, str]:
    """For each column, a few words on how it was understood."""
    from askew.sheets.roles import OWN_PREFIX
    from askew.spaces.columns import Categorical, Numeric

    columns = {column.name: column for column in loaded.space.columns}
    notes = {}
    for name, kind in loaded.placement.roles.items():
        if kind == "target":
            notes[name] = f"target, to {loaded.study.goal}imise"
        elif kind == "smiles":
            notes[name] = "molecules (SMILES)"
        elif isinstance(column := columns.get(name), Numeric):
            notes[name] = f"number, {column.low:g} to {column.high:g}" + ", log scale" * column.log
        elif isinstance(column, Categorical):
            notes[name] = f"category, {len(column.levels):,} level(s)"
            if len(labels := ", ".join(map(shown, column.levels[:20]))) <= 40:
                notes[name] += f": {labels}"
        elif not name.lower().startswith(OWN_PREFIX):
            notes[name] = f"not a feature ({kind})"
    return notes
