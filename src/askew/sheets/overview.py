"""How a sheet was understood: in a few lines, or in full as a TOML file to edit."""

from pathlib import Path

import numpy as np

from askew.errors import SheetError
from askew.sheets.descriptors import note_on
from askew.sheets.goals import in_words
from askew.sheets.sheet_study import SheetStudy
from askew.sheets.spec_formats import to_toml
from askew.sheets.ways import spending_in_words
from askew.spaces.columns import Categorical, Column, Numeric
from askew.spaces.factors import Choice
from askew.spaces.ranges import Setting
from askew.tables.replacement import replacing
from askew.wording import counted, listed

_LONGEST_LIST = 40


def overview(loaded: SheetStudy) -> list[str]:
    """A sentence on what each file holds."""
    table, outcomes, source = loaded.table, loaded.outcomes, loaded.placement.source
    found = [counted(len(table), "row")]
    designs, rows = _designs(loaded)
    if designs < rows:
        found.append(counted(designs, "distinct design"))
    count = counted((outcomes.done & ~outcomes.failed).sum(), "result")
    found.append(f"{count} by {loaded.target}" if loaded.cheap else count)
    lacking = np.isnan(list(loaded.results.values())).any(axis=0) & ~np.isnan(outcomes.values)
    others = {
        "failed": outcomes.failed.sum(),
        "in progress": outcomes.running.sum(),
        "still lacking an outcome": lacking.sum(),
        "stopped or excluded": outcomes.stopped.sum(),
    }
    found += _counts(others)
    lines = [f"{table.path.name}: {', '.join(found) if len(table) else 'no results yet'}."]
    for name, way in loaded.cheap.items() if len(table) else ():
        runs = way.outcomes
        rest = _counts({"failed": runs.failed.sum(), "in progress": runs.running.sum()})
        count = counted((runs.done & ~runs.failed).sum(), "result")
        lines.append(f"By {name}: {', '.join([count, *rest])}.")
    if loaded.begun.any() and (money := spending_in_words(loaded.study)):
        lines.append(money)
    if source is not None and source is not table:
        size = counted(len(source), "candidate")
        lines.append(f"{source.path.name}: {size}, listed by their lines there.")
    return lines + loaded.related


def _counts(counts: dict[str, int]) -> list[str]:
    return [f"{count:,} {what}" for what, count in counts.items() if count]


def assumptions(loaded: SheetStudy) -> list[str]:
    """What new designs are made from, beyond each column's own note."""
    spec, lines = loaded.spec, []
    if spec.constraints:
        lines.append(f"Every new design keeps to: {'; '.join(spec.constraints)}.")
    if any(setting.assumed for setting in spec.factors.values()):
        lines.append(
            "The sheet is a log of runs, so new designs keep to the ranges and levels shown. "
            "`range` and `levels` change them."
        )
    return lines


def column_notes(loaded: SheetStudy) -> dict[str, str]:
    """For each column, a few words on how it was understood."""
    space, spec, outcomes = loaded.space, loaded.spec, loaded.study.outcomes
    columns, notes = {column.name: column for column in space.columns}, {}
    described = {name for table in space.descriptors.values() for name in table.from_sheet}
    cheap = {c: (way, n) for way, each in loaded.cheap.items() for n, c in each.columns.items()}
    for name, role in spec.columns.items():
        if name in cheap:
            way, of = cheap[name]
            share = spec.fidelities[way] / spec.fidelities[loaded.target]
            notes[name] = f"a cheap measure of {of}, at {100 * share:.3g}% of the cost"
        elif (outcome := outcomes.get(name)) is not None:
            notes[name] = f"{'target, to' if outcome.goal else 'outcome,'} {in_words(outcome)}"
            if outcome.bounds:
                notes[name] += ", bounds {:g} to {:g}".format(*outcome.possible)
            if outcome.binary or outcome.log:
                notes[name] += ", pass or fail" if outcome.binary else ", log scale"
            if name not in loaded.results:
                notes[name] += f"; = {outcome.formula}" if outcome.formula else "; known in advance"
            if name == spec.cost:
                notes[name] += "; the cost of a run"
        elif role.kind == "smiles":
            notes[name] = "molecules (SMILES)"
        elif name in columns:
            setting = spec.factors.get(name)
            notes[name] = _of_setting(setting) if setting else _of_column(columns[name])
            if descriptors := space.descriptors.get(name):
                notes[name] += note_on(descriptors)
        elif role.kind == "follows" and name not in described:
            notes[name] = f"not a feature (it follows {role.note})"
        elif name not in described:
            notes[name] = f"not a feature ({role.note or role.kind})"
    return notes


def description(loaded: SheetStudy, home: Path) -> str:
    """For a file at `home`."""
    name = loaded.table.path.name
    title = f"What askew understood of {name}. Edit this file, and give it as the candidates."
    return to_toml(loaded.spec, home, title)


def write_description(loaded: SheetStudy, out: Path, force: bool = False) -> None:
    content = description(loaded, out).encode(errors="replace")
    if not force and out.is_file() and out.read_bytes() not in (b"", content):
        raise SheetError(
            f"{out.name} differs from the new description, so it may hold your edits. It was left "
            "as it is: choose another name, or replace it with `force=True`."
        )
    with replacing(out) as draft:
        draft.write_bytes(content)


def _designs(loaded: SheetStudy) -> tuple[int, int]:
    """How many distinct designs the sheet has, and on how many rows."""
    placement, space = loaded.placement, loaded.space
    if placement.params is not None:
        runs = [tuple(params.items()) for params in placement.params if params]
        return len(set(runs)), len(runs)
    rows = loaded.pool_rows[loaded.pool_rows >= 0]
    if placement.source is loaded.table:
        return int(space.offered.sum()), len(rows)  # type: ignore[attr-defined]
    return len(np.unique(rows)), len(rows)


def _of_column(column: Column) -> str:
    if isinstance(column, Categorical):
        return _of_levels(column.levels)
    assert isinstance(column, Numeric)
    scale = ", log scale" if column.log or column.knee else ""
    return f"number, {column.low:g} to {column.high:g}{scale}"


def _of_setting(setting: Setting) -> str:
    if not isinstance(factor := setting.factor, Choice):
        note = f"number, {factor.low:.12g} to {factor.high:.12g}"
        note += f" in steps of {factor.step:.12g}" if factor.step else ""
        note += ", log scale" if factor.log else ""
        note += ", or 0" if factor.or_zero else ""
    elif factor.numeric:
        note = f"number, one of {listed(factor.levels, str)}"
    else:
        note = _of_levels(factor.levels)
    note += ", or blank" if setting.or_blank else ""
    note += f"; only when {setting.when}" if setting.when else ""
    return note + (f"; retired: {listed(setting.retired, str, 3)}" if setting.retired else "")


def _of_levels(levels: tuple[object, ...]) -> str:
    note, labels = f"category, {counted(len(levels), 'level')}", ", ".join(map(str, levels[:20]))
    return f"{note}: {labels}" if len(labels) <= _LONGEST_LIST else note
