"""Other factors for a campaign that has runs: renamed, added, widened or retired."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from askew.errors import SettingError
from askew.sheets.forms import FactorForm, ranges_of, shown
from askew.sheets.matching import assignment
from askew.sheets.record import PICK, marked
from askew.sheets.sheet_study import SheetStudy
from askew.sheets.spec import CampaignSpec
from askew.sheets.working_copy import WorkingCopy
from askew.spaces.factors import Choice
from askew.spaces.pool import Pool
from askew.spaces.ranges import Ranges, Setting
from askew.tables import Table
from askew.tables.amendments import Amendments
from askew.tables.candidates import IGNORED
from askew.tables.cells import trimmed
from askew.tables.replacement import comparable
from askew.tables.roles import OWN_PREFIX, is_own
from askew.tables.table import spelled_as
from askew.wording import listed, quoted

_MOST_NUMBERS, _MOST_LABELS = 12, 200


def factors_of(loaded: SheetStudy) -> Mapping[str, Setting]:
    """For a list of candidates, those that it spans. There are none if its rows cannot be made up,
    as with molecules, or with a price for each."""
    if loaded.spec.factors or not isinstance(pool := loaded.space, Pool):
        return loaded.spec.factors
    if "smiles" in pool.kinds.values() or pool.kinds.keys() & loaded.study.outcomes.keys():
        return {}
    factors = {}
    for name, kind in pool.kinds.items():
        cells = pool.frame[name]
        levels = cells.dropna().unique().tolist()
        if cells.hasnans or (kind != "numeric" and len(levels) > _MOST_LABELS):
            return {}
        entry = {"levels": levels, "numeric": False}
        if kind == "numeric":
            levels = sorted(map(trimmed, levels))
            entry = {"low": levels[0], "high": levels[-1], "log": name in pool.log}
        few = kind == "numeric" and len(levels) <= _MOST_NUMBERS
        factors[name] = Setting.of(levels if few else entry)
    return factors


def renamed_ranges(forms: list[FactorForm], rules: list[str], renamed: Mapping[str, str]) -> Ranges:
    """As `ranges_of`. Rules and conditions follow the old names, which `renamed` has by the new."""
    new = {old: name for name, old in renamed.items()}
    known = sorted({*new, *(trimmed(form.name) for form in forms)}, key=len, reverse=True)
    # Labels in quotation marks are matched so as to be passed over.
    names = re.compile(rf"""(?<!\w)(?:{"|".join(map(re.escape, known))}|"[^"]*"|'[^']*')(?!\w)""")

    def followed(text: str) -> str:
        return names.sub(lambda found: new.get(found[0], found[0]), text)

    for i, form in enumerate(forms := list(forms)):
        if isinstance(form.declared, dict) and (when := form.declared.get("when")):
            forms[i] = replace(form, declared=form.declared | {"when": followed(when)})
    return ranges_of(forms, map(followed, rules))


def with_factors(
    copy: WorkingCopy, ranges: Ranges, renamed: Mapping[str, str], so_far: Mapping[str, str]
) -> WorkingCopy:
    """The sheet gains a column for each new factor, with the cells of the one that it is `renamed`
    from, or its value `so_far`. A list of candidates becomes these ranges."""
    loaded, table, names = copy.load(), copy.table, ranges.settings.keys()
    before = factors_of(loaded)
    spec = _following(loaded.record, {old: new for new, old in renamed.items()}, before)
    runs = np.flatnonzero(loaded.begun).tolist()
    entries: dict[tuple[int, str], str] = {}
    for name in names:
        if name in renamed or name not in before:
            _check_name(name, renamed.get(name), before, loaded)
        if name in renamed and table.find(renamed[name]) != table.find(name):
            cells = table.columns[table.column(renamed[name])]
            entries |= {(row, name): shown(cells[row]) for row in range(len(table))}
        elif name not in renamed and name not in before:
            blank = [row for row in runs if not marked(table, name)[row]]
            if blank and not so_far.get(name, "").strip():
                raise SettingError(f"The runs so far have no {quoted(name)}. Fill in `so_far`.")
            entries |= {(row, name): so_far[name] for row in blank}
    kept = {spelled_as(name, before) for name in names}
    gone = dict.fromkeys(before.keys() - kept, IGNORED)
    replaced = kept | {spelled_as(name, spec.columns) for name in names}
    spec = replace(
        spec,
        columns={name: role for name, role in spec.columns.items() if name not in replaced} | gone,
        stated=(spec.stated - replaced) | gone.keys(),
        space="ranges",
        factors=ranges.settings,
        constraints=tuple(ranges.constraints),
    )
    copy = replace(copy, spec=spec).with_columns(names)
    if loaded.spec.space == "list":
        copy = _unlisted(copy, runs) if loaded.placement.source is loaded.table else copy
        copy = replace(copy, spec=replace(copy.spec, files=replace(spec.files, candidates=None)))
    entries = {(row, copy.table.column(name)): cell for (row, name), cell in entries.items()}
    return copy.with_entries(entries) if entries else copy


def changes_to(old: Mapping[str, Setting], ranges: Ranges, renamed: Mapping[str, str]) -> str:
    """In words, with each level quoted, so that two run together are seen to be one."""
    news = [f"Renamed {was} to {name}." for name, was in renamed.items()]
    for name, new in ranges.settings.items():
        if (was := old.get(renamed.get(name, name))) is None:
            news.append(f"Added {name}: {_span(new)}.")
        elif isinstance(was.factor, Choice) and isinstance(new.factor, Choice):
            before, after = was.factor.levels, new.factor.levels
            for verb, ours, others in (("Added", after, before), ("Retired", before, after)):
                if levels := [level for level in ours if level not in others]:
                    news.append(f"{verb} {listed(levels, most=30)} as {name}.")
        elif was.factor != new.factor:
            news.append(f"{name} is now {_span(new)}.")
    if gone := old.keys() - {renamed.get(name, name) for name in ranges.settings}:
        news.append(f"Removed {listed(sorted(gone), str)}.")
    return " ".join(news)


def _span(setting: Setting) -> str:
    if isinstance(factor := setting.factor, Choice):
        return listed(list(factor.levels), most=30)
    step = f" in steps of {shown(factor.step)}" if factor.step else ""
    return f"{shown(factor.low)} to {shown(factor.high)}{step}"


def _check_name(name: str, old: str | None, factors: Collection[str], loaded: SheetStudy) -> None:
    """A factor takes over no column that holds something else."""
    table, outcomes = loaded.table, loaded.study.outcomes
    if old in outcomes or spelled_as(name, outcomes) in outcomes:
        taken = old if old in outcomes else name
        raise SettingError(f"{quoted(taken)} is an outcome. Give the factor a name of its own.")
    if table.find(name) in loaded.result_columns:
        raise SettingError(f"{quoted(name)} holds results. Give the factor a name of its own.")
    if is_own(name):
        raise SettingError(f"Names that begin with {OWN_PREFIX} are askew's own. Choose another.")
    heading = table.find(name)
    is_no_factor = spelled_as(name, factors) not in factors
    if old and heading and is_no_factor and _differ(table, heading, old):
        raise SettingError(
            f"The sheet already has a column {quoted(heading)}, which would be overwritten. Give "
            f"{quoted(old)} another name."
        )


def _differ(table: Table, heading: str, source: str) -> bool:
    ours, theirs = (table.columns[table.column(n)].map(comparable) for n in (heading, source))
    return bool((ours.filled & (ours.array() != theirs.array())).any())


def _following(spec: CampaignSpec, new: Mapping[str, str], old: Collection[str]) -> CampaignSpec:
    """With the `new` name of a factor wherever else the spec has its old one."""

    def name(text: str) -> str:
        return new.get(spelled_as(text, old), text)

    pairs = ((text, assignment(text, old)) for text in spec.batch.fix)
    fix = tuple(f"{name(pair[0])}={pair[1]}" if pair else text for text, pair in pairs)
    descriptors = {name(label): path for label, path in spec.files.descriptors.items()}
    return replace(
        spec,
        columns={
            n: role._replace(note=name(role.note)) if role.kind == "follows" else role
            for n, role in spec.columns.items()
        },
        batch=replace(spec.batch, fix=fix, shared=tuple(map(name, spec.batch.shared))),
        files=replace(spec.files, descriptors=descriptors),
    )


def _unlisted(copy: WorkingCopy, runs: list[int]) -> WorkingCopy:
    """Among ranges every row is a run, unless it is released: it has a pick, and no batch."""
    table = copy.table
    rows = np.setdiff1d(np.flatnonzero(~marked(table, PICK)), runs).tolist()
    pick = table.find(PICK) or PICK
    cells: dict[tuple[int, str], Any] = {(row, pick): 0 for row in rows}
    return copy.amended(Amendments(cells=cells, columns=[pick]))
