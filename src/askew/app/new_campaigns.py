"""The ways to start a campaign: from a file, from a form of factors, or from an example."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from askew import Outcome, sheets
from askew.app.bundles import MOST_MEGABYTES, TOO_LARGE, files_in
from askew.app.campaign_file import CampaignFile, digest
from askew.app.workbench import SETTINGS_FILE, View, add_file, scratch, start
from askew.errors import AskewError, LimitError, SettingError, SheetError, StorageError
from askew.sheets import Batch, CampaignSpec, Entries, FactorForm, Goals, Ranges, WorkingCopy
from askew.simulate import coupling

_NEW = CampaignSpec(batch=Batch(n=8, plate=24))


def from_upload(folder: Path, name: str, content: bytes) -> CampaignFile:
    """The files that it remembers are asked for, and never looked for on this machine."""
    with scratch() as work:
        if CampaignFile.is_one(name, content):
            return CampaignFile(add_file(work, name, content)).copied_to(folder)
        others = files_in(name, content)
        path = add_file(work, name := next(iter(others)), others.pop(name))
        described = others.pop(SETTINGS_FILE, None)
        return _from_file(
            folder, path, path, lambda other, _: others.get(other.name), described=described
        )


def from_path(folder: Path, path: Path) -> CampaignFile:
    """With the files that it remembers. A file that was opened before leads to its campaign."""
    content = _content(path)
    if CampaignFile.is_one(path.name, content) and path.resolve().parent == folder.resolve():
        return CampaignFile(folder / path.name)
    if CampaignFile.is_one(path.name, content) or path.suffix.lower() == ".zip":
        return from_upload(folder, path.name, content)
    for file in CampaignFile.all_in(folder):
        with suppress(StorageError):
            if file.latest().state.origin == digest(content):
                return file
    with scratch() as work:
        return _from_file(
            folder,
            path,
            add_file(work, path.name, content),
            lambda other, unvouched: None if unvouched or not other.is_file() else _content(other),
            digest(content),
        )


def _content(path: Path) -> bytes:
    try:
        return sheets.read_bytes(path, MOST_MEGABYTES << 20)
    except LimitError:
        raise LimitError(f"{path.name} is too large. {TOO_LARGE}") from None


def _from_file(
    folder: Path,
    original: Path,
    path: Path,
    fetch: Callable[[Path, bool], bytes | None],
    origin: str = "",
    described: bytes | None = None,
) -> CampaignFile:
    """`described` is the TOML that goes with a sheet that has no rows yet."""
    notes, absent = [], []
    if sheets.is_description(path):
        spec = _declared(path, _NEW)
        if not spec.factors:
            raise SheetError(
                f"{original.name} has no [factors]. Start from the sheet of candidates."
            )
        path = _sheet_for(path.parent, "runs", spec)
    else:
        try:
            spec = sheets.recorded_spec(original) or _NEW
            if described and spec is _NEW:
                spec = _declared(add_file(path.parent, SETTINGS_FILE, described), CampaignSpec())
        except AskewError:
            spec, notes = _NEW, [f"The settings in {path.name} cannot be read, and were left out."]

    def brought(other: Path) -> Path:
        content = fetch(other, other in spec.unvouched)
        place = add_file(path.parent, other.name, content or b"")
        if content is None:
            absent.append(place)
        return place

    copy = WorkingCopy(path, replace(spec, files=spec.files.moved(brought)), notes)
    for place in absent:
        place.unlink()
    try:
        _ = copy.table
    except AskewError as error:
        # One that names an argument becomes a question on the campaign's page.
        if not error.arguments:
            raise
    return start(folder, copy, original.stem, origin=origin)


def _declared(toml: Path, usual: CampaignSpec) -> CampaignSpec:
    """All that a TOML file says, under what is `usual`."""
    sheet = toml.with_suffix(".xlsx")
    return WorkingCopy(sheet, usual.edited(candidates=toml)).self_contained().spec


def from_form(
    folder: Path, title: str, ranges: Ranges, outcomes: Mapping[str, Outcome]
) -> CampaignFile:
    if not outcomes:
        raise SettingError("Name at least one outcome: something that you measure in each run.")
    with scratch() as work:
        return start(folder, _on_factors(work, title, ranges, outcomes).checked(), title)


def _on_factors(
    work: Path, title: str, ranges: Ranges, outcomes: Mapping[str, Outcome]
) -> WorkingCopy:
    factors, rules = ranges.settings, tuple(ranges.constraints)
    spec = replace(
        _NEW, goals=Goals.of(outcomes), space="ranges", factors=factors, constraints=rules
    )
    return WorkingCopy(_sheet_for(work, title, spec), spec)


def _sheet_for(work: Path, title: str, spec: CampaignSpec) -> Path:
    """One with no runs yet."""
    names = list(dict.fromkeys([*spec.factors, *spec.goals.wanted]))
    sheets.write_table(path := add_file(work, f"{title}.xlsx", b""), pd.DataFrame(columns=names))
    return path


class Example(NamedTuple):
    """`truth` gives a run's results, without noise. With no `sheet`, it starts from factors."""

    title: str
    about: str
    outcomes: dict[str, Outcome]
    truth: Callable[[Mapping[str, Any]], dict[str, float]]
    sheet: Callable[[], pd.DataFrame] | None = None


def _reaction(run: Mapping[str, Any]) -> dict[str, float]:
    heat, dose = float(run["temp_C"]), float(run["Pd_pct"])
    made = coupling.true_yield(run["ligand"], run.get("base", "K3PO4"), run["solvent"], heat, dose)
    return {"yield": made, "impurity": coupling.true_impurity(heat, dose)}


_PERCENTAGE = Outcome("max", bounds=(0, 100))
EXAMPLES = {
    "screen": Example(
        "Coupling screen",
        "1,152 reactions, 24 of them run. Find the best yield.",
        {"yield": _PERCENTAGE},
        _reaction,
        coupling.plate,
    ),
    "trade-off": Example(
        "Yield against cost",
        "Two goals, and a limit on an impurity.",
        {"yield": _PERCENTAGE, "cost": Outcome("min"), "impurity": Outcome(at_most=2.5)},
        _reaction,
        coupling.catalysts,
    ),
    "ranges": Example(
        "From scratch", "Ranges of factors, and no results yet.", {"yield": _PERCENTAGE}, _reaction
    ),
}
_RANGES = [
    FactorForm("ligand", False, levels="; ".join(coupling.LIGANDS)),
    FactorForm("solvent", False, levels="; ".join(coupling.SOLVENTS)),
    FactorForm("temp_C", low="40", high="110", step="5"),
    FactorForm("Pd_pct", low="0.5", high="5", step="0.5"),
]


def from_example(folder: Path, key: str) -> CampaignFile:
    """With its next batch already suggested."""
    example = EXAMPLES[key]
    with scratch() as work:
        if example.sheet is None:
            factors = sheets.ranges_of(_RANGES, ["if solvent = THF then temp_C <= 65"])
            copy = _on_factors(work, example.title, factors, example.outcomes)
        else:
            sheets.write_table(path := work / f"{example.title}.xlsx", example.sheet())
            copy = WorkingCopy(path, replace(_NEW, goals=Goals.of(example.outcomes)))
        return start(folder, copy.with_next_batch(), f"{example.title} (simulated)", key)


def simulated(view: View, rows: Sequence[int]) -> Entries:
    """Results for those of an example's runs that its simulation covers."""
    loaded = view.loaded
    assert loaded is not None
    table, entries = loaded.table, {}
    for row in rows:
        with suppress(KeyError, ValueError):
            run = {name: cells[row] for name, cells in table.columns.items()}
            truth = EXAMPLES[view.state.example].truth(run)
            errors = np.random.default_rng(row).normal(1, 0.03, len(truth))
            for (name, value), error in zip(truth.items(), errors, strict=True):
                if name in loaded.results:
                    entries[row, name] = f"{min(value * error, 100):.3g}"
    return entries
