"""The ways to start a campaign: from a file, from a form of factors, or from an example."""

import io
import zipfile
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from askew import Outcome, sheets
from askew.app.campaign_file import CampaignFile, digest
from askew.app.workbench import View, add_file, scratch, setting, start
from askew.errors import AskewError, LimitError, SettingError, StorageError
from askew.sheets import Entries, FactorForm, WorkingCopy
from askew.sheets.remembering import may_read
from askew.simulate import coupling

MOST_MEGABYTES = 50
TOO_LARGE = (
    f"The app takes files of up to {MOST_MEGABYTES} MB. Save the table alone, without pictures or "
    "other worksheets, or use the command line."
)
_FIRST_BATCH = {"n": 8, "plate": 24}


def from_upload(folder: Path, name: str, content: bytes) -> CampaignFile:
    """The files that it remembers are asked for, and never looked for on this machine."""
    others = _unzipped(name, content) if name.lower().endswith(".zip") else {}
    if others:
        content = others.pop(name := next(iter(others)))
    with scratch() as work:
        path = add_file(work, name, content)
        return _from_file(folder, path, path, lambda other: others.get(other.name))


def _unzipped(name: str, content: bytes) -> dict[str, bytes]:
    """The files of a download, whose first is the sheet."""
    with sheets.damage_reported(name), zipfile.ZipFile(io.BytesIO(content)) as archive:
        members = [member for member in archive.infolist() if not member.is_dir()]
        if sum(member.file_size for member in members) > MOST_MEGABYTES << 20:
            raise LimitError(f"{name} is too large once unpacked. {TOO_LARGE}")
        return {Path(member.filename).name: archive.read(member) for member in members}


def from_path(folder: Path, path: Path) -> CampaignFile:
    """With the files that it remembers. A file that was opened before leads to its campaign."""
    content = _content(path)

    def is_beside(other: Path) -> bool:
        return may_read(other, path, ())

    for file in CampaignFile.all_in(folder):
        with suppress(StorageError):
            if file.latest().state.origin == digest(content):
                return file
    with scratch() as work:
        return _from_file(
            folder,
            path,
            add_file(work, path.name, content),
            lambda other: _content(other) if other.is_file() and is_beside(other) else None,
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
    fetch: Callable[[Path], bytes | None],
    origin: str = "",
) -> CampaignFile:
    if sheets.is_space_file(path):
        copy = _on_factors(path.parent, "runs", path.read_bytes(), {})
        return start(folder, copy, original.stem, origin=origin)
    notes, absent = [], []
    try:
        settings = sheets.recall(original, {}, any_file=True)
    except AskewError:
        settings, notes = {}, [f"The settings in {path.name} cannot be read, and were left out."]

    def brought(other: Path) -> Path:
        place = add_file(path.parent, other.name, (content := fetch(other)) or b"")
        absent.extend([place] * (content is None))
        return place

    copy = WorkingCopy(path, sheets.relocated(settings, brought) or _FIRST_BATCH, notes)
    for place in absent:
        place.unlink()
    try:
        _ = copy.table
    except AskewError as error:
        # One that names an argument becomes a question on the campaign's page.
        if not error.arguments:
            raise
    return start(folder, copy, original.stem, origin=origin)


def from_form(
    folder: Path, title: str, factors: bytes, outcomes: Mapping[str, Outcome]
) -> CampaignFile:
    if not outcomes:
        raise SettingError("Name at least one outcome: something that you measure in each run.")
    with scratch() as work:
        (copy := _on_factors(work, title, factors, outcomes)).check()
        return start(folder, copy, title)


def _on_factors(
    work: Path, title: str, factors: bytes, outcomes: Mapping[str, Outcome]
) -> WorkingCopy:
    """A sheet with no runs yet."""
    path, file = add_file(work, f"{title}.xlsx", b""), add_file(work, "factors.toml", factors)
    settings = sheets.with_outcomes({**_FIRST_BATCH, "candidates": file}, outcomes)
    names = [*(f.name for f in sheets.read_factors(file)[0]), *WorkingCopy(path, settings).outcomes]
    sheets.write_table(path, pd.DataFrame(columns=list(dict.fromkeys(names))))
    return WorkingCopy(path, settings)


def with_factors(
    copy: WorkingCopy,
    factors: bytes,
    renamed: Mapping[str, str] | None = None,
    so_far: Mapping[str, str] | None = None,
) -> WorkingCopy:
    """The sheet gains a column for each new factor, with the cells of the one that it is `renamed`
    from, or its value `so_far`."""
    file, table = copy.factors_file, copy.table
    assert file is not None
    cells = {new: [value] * len(table) for new, value in (so_far or {}).items()}
    for new, old in (renamed or {}).items():
        cells[new] = list(map(sheets.shown, table.columns[table.column(old)].array()))
    copy = copy.declaring_outcomes()
    file.write_bytes(factors)
    names = [factor.name for factor in sheets.read_factors(file)[0]]
    left = [old for old in (renamed or {}).values() if old not in names]
    ignored = [name for name in [*copy.settings.get("ignore", ()), *left] if name not in names]
    copy = setting(ignore=ignored)(copy.with_columns(names))
    entries = {
        (row, copy.table.column(name)): cell
        for name, column in cells.items()
        for row, cell in enumerate(column)
    }
    return copy.with_entries(entries) if entries else copy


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
            factors = sheets.factors_toml(_RANGES, ["if solvent = THF then temp_C <= 65"])
            copy = _on_factors(work, example.title, factors, example.outcomes)
        else:
            sheets.write_table(path := work / f"{example.title}.xlsx", example.sheet())
            copy = WorkingCopy(path, sheets.with_outcomes(_FIRST_BATCH, example.outcomes))
        return start(folder, copy.with_next_batch(), f"{example.title} (simulated)", key)


def simulated(view: View, rows: Sequence[int]) -> Entries:
    """Results for those of an example's runs that its simulation covers."""
    loaded = view.loaded
    assert loaded is not None
    table, entries = loaded.table, {}
    for row in rows:
        with suppress(KeyError, ValueError):
            truth = EXAMPLES[view.state.example].truth(
                {n: c[row] for n, c in table.columns.items()}
            )
            errors = np.random.default_rng(row).normal(1, 0.03, len(truth))
            for (name, value), error in zip(truth.items(), errors, strict=True):
                if name in loaded.results:
                    entries[row, name] = f"{min(value * error, 100):.3g}"
    return entries
