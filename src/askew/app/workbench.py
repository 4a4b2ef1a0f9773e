"""A stored campaign at work: unpacked into a scratch folder, looked at, changed and stored again.

All but `enter` may take long, and belongs in the background.
"""

import io
import re
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal, NamedTuple

from askew import Outcome, sheets
from askew.app.campaign_file import CampaignFile, Revision, State, digest
from askew.errors import AskewError, Place, QuestionError, Remark, SheetError
from askew.sheets import (
    CampaignSpec,
    ColumnView,
    Entries,
    FactorForm,
    Mark,
    SheetStudy,
    Table,
    WorkingCopy,
)
from askew.wording import counted

Edit = Callable[[WorkingCopy], WorkingCopy]
Download = tuple[bytes, str]
Taking = Literal["safely", "merging", "whole"]

_CORNER, _MOST_CHANGES = 8, 8
# A file that needs one of these is taken in, and the page then asks about it.
_ASKED_LATER = {"related_worksheet", "candidates_worksheet"}


@dataclass
class View:
    """A revision, as far as it can be understood. `problem` says why there is no `loaded` study.

    `table` is without the state's entries, of which the `refused` are not in the study either.
    `corners` has the first cells of each worksheet, by the argument that would choose among them.
    """

    revision: Revision
    spec: CampaignSpec
    table: Table | None = None
    loaded: SheetStudy | None = None
    problem: AskewError | None = None
    missing: list[str] = field(default_factory=list)
    corners: dict[str, dict[str, list[list[str]]]] = field(default_factory=dict)
    refused: dict[tuple[int, str], str] = field(default_factory=dict)
    outcomes: dict[str, Outcome] = field(default_factory=dict)
    likely_outcomes: list[str] = field(default_factory=list)
    columns: list[ColumnView] = field(default_factory=list)
    factors: tuple[list[FactorForm], list[str]] | None = None
    marks: dict[int, Mark] = field(default_factory=dict)
    overview: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)

    @property
    def state(self) -> State:
        return self.revision.state

    @property
    def accepted(self) -> dict[tuple[int, str], str]:
        return {at: text for at, text in self.state.entries.items() if at not in self.refused}

    @property
    def warnings(self) -> list[str]:
        return self.loaded.warnings if self.loaded else []

    def place(self, row: int) -> str:
        assert self.table is not None
        line = f"line {self.table.lines[row]}" if row < len(self.table) else "a new line"
        return (row in self.marks and self.marks[row].well) or line

    def with_wells(self, message: str) -> str:
        """A batch shows its runs by well, and the library's messages name their lines."""

        def with_well(part: Any) -> str | None:
            if not isinstance(part, Place) or len(part.cells) != 1 or self.loaded is None:
                return None
            mark, ours = self.marks.get(part.cells[0].row), self.loaded.table.path.name
            if mark is None or not mark.well or part.cells[0].file != ours:
                return None
            return f"{part} (batch {mark.batch}, well {mark.well})"

        return Remark(message).changed(with_well)

    def named(self, *roles: str) -> list[str]:
        return [column.name for column in self.columns if column.role in roles]

    @property
    def settings(self) -> list[str]:
        """The columns that are chosen for each run."""
        return self.named("numeric", "categorical", "smiles")


class Losses(NamedTuple):
    """What another version of the sheet changes, in words, and the `blanks` that can be kept."""

    changes: list[str]
    blanks: Entries


class Workbench:
    def __init__(self, file: CampaignFile) -> None:
        self.file = file
        self._view: View | None = None

    def view(self) -> View:
        revision = self.file.latest()
        if self._view is None or self._view.revision.number != revision.number:
            sound = {} if self._view is None else self._view.accepted
            with self._unpacked(revision.state) as copy:
                view = View(revision, copy.spec)
                try:
                    _look(copy, view, sound)
                except AskewError as error:
                    view.problem = error
                    view.corners = _corners(copy, error)
                if view.table is not None:
                    view.columns = sheets.columns_of(view.table, view.loaded, view.spec)
            self._view = view
        return self._view

    def enter(self, entries: Entries, origin: str) -> None:
        """Save what was typed at once, before anything is made of it."""

        def edit(state: State) -> State:
            if state.origin != origin:
                raise SheetError("The sheet was replaced in another tab. Enter this again.")
            return replace(state, entries={**state.entries, **entries})

        what = f"Entered {counted(len(entries), 'cell')}"
        if len(entries) == 1 and self._view is not None and self._view.table is not None:
            (((row, name), typed),) = entries.items()
            what = f"Entered {name}, {self._view.place(row)}: {typed[:20] or 'blank'}"
        self.file.change(what, edit)

    def change(self, what: str, edit: Edit, tried: bool = True) -> None:
        """Unless `tried` is off, a change that would stop a working campaign is refused."""
        with self._current(view := self.view()) as copy:
            after = edit(copy)
            if tried and view.loaded is not None and after.spec.goals.wanted:
                try:
                    after = after.checked()
                except AskewError as error:
                    asked = isinstance(error, QuestionError) or _ASKED_LATER & {*error.arguments}
                    if not asked:
                        raise
            self._store(what, view, after)

    def suggest(self) -> None:
        if (view := self.view()).refused:
            raise SheetError("Some entries were not understood. Mend or clear those first.")
        with self._current(view) as copy:
            after = copy.with_next_batch()
            self._store("Suggested a batch", view, after, notes=list(after.notes))

    def replace_sheet(self, name: str, content: bytes, how: Taking = "safely") -> Losses | None:
        """`safely` changes nothing if something could be lost, and says what.

        `merging` keeps the cells that are blank there, on rows that are otherwise the same.
        """
        with self._current(view := self.view()) as copy:
            path = copy.path.parent / "new" / plain_name(name)
            path.parent.mkdir()
            path.write_bytes(content)
            spec = _beside(copy.path, copy.succeeded_by(path))
            kept: Entries = {}
            if view.table is not None:
                new = WorkingCopy(path, spec)
                losses = _losses(copy, new)
                if how == "safely" and (view.refused or not copy.is_within(path)):
                    return losses
                kept = losses.blanks if how == "merging" else {}
            copy.path.unlink()
            after = WorkingCopy(add_file(copy.path.parent, name, content), spec)
            self._store(f"Took in {path.name}", view, after, entries=kept, origin=digest(content))
        return None

    def workbook(self, with_files: bool) -> Download:
        with self._current(self.view()) as copy:
            copy = copy.with_record()
            if not with_files:
                return copy.path.read_bytes(), copy.path.name
            with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
                for name, content in _packed(copy)[1].items():
                    archive.writestr(name, content)
            return buffer.getvalue(), f"{copy.path.stem}.zip"

    def stored_study(self) -> Download:
        with self._current(self.view()) as copy:
            path = add_file(copy.path.parent, f"{copy.path.stem}.db", b"")
            path.unlink()
            sheets.init(copy.load(), path).close()
            return path.read_bytes(), path.name

    @contextmanager
    def _unpacked(self, state: State) -> Iterator[WorkingCopy]:
        with scratch() as folder:
            for name, key in state.files.items():
                (folder / plain_name(name)).write_bytes(self.file.content(key))
            path = folder / plain_name(state.sheet)
            copy = WorkingCopy(path, _beside(path, sheets.from_document(state.settings, path)))
            # A file that cannot be read is met again, and reported, as the sheet is loaded.
            with suppress(AskewError):
                copy = copy.self_contained()
            yield replace(copy, spec=_beside(path, copy.spec))

    @contextmanager
    def _current(self, view: View) -> Iterator[WorkingCopy]:
        with self._unpacked(view.state) as copy:
            if view.accepted and view.loaded is not None:
                # Results must not change how the sheet is read.
                copy = replace(copy, spec=_beside(copy.path, view.loaded.record))
            yield copy.with_entries(view.accepted) if view.accepted else copy

    def _store(self, what: str, view: View, copy: WorkingCopy, **parts: Any) -> None:
        settings, contents = _packed(copy)
        files, folded = {name: digest(each) for name, each in contents.items()}, view.accepted

        def edit(state: State) -> State:
            if (state.files, state.settings) != (view.state.files, view.state.settings):
                raise SheetError("The campaign was changed in another tab meanwhile. Try again.")
            since = {at: text for at, text in state.entries.items() if folded.get(at) != text}
            notes = list(dict.fromkeys([*state.notes, *copy.notes]))
            new = {"sheet": copy.path.name, "files": files, "settings": settings}
            return replace(state, **{**new, "entries": since, "notes": notes, **parts})

        self.file.change(what, edit, contents.values())


def _look(copy: WorkingCopy, view: View, sound: Entries) -> None:
    view.table, spec = copy.table, copy.spec
    view.missing = [path.name for path in spec.files.paths if not path.is_file()]
    if view.missing:
        return
    view.factors = sheets.forms_of(spec) if spec.factors else None
    if not spec.goals.wanted and spec.files.description is None:
        view.likely_outcomes = [
            n for n in sheets.likely_outcomes(copy.table) if n not in spec.factors
        ]
        return
    view.outcomes = spec.goals.outcomes() if spec.goals.wanted else {}
    loaded, view.refused = sheets.load_with(copy, view.state.entries, sound)
    view.loaded, view.spec, view.outcomes = loaded, loaded.spec, loaded.study.outcomes
    view.factors = sheets.forms_of(loaded.spec) if loaded.spec.factors else None
    view.overview, view.marks = sheets.overview(loaded), sheets.marks_on(loaded)
    view.remarks = [*loaded.warnings, *filter(None, [loaded.tip])]


def _losses(old: WorkingCopy, new: WorkingCopy) -> Losses:
    changes = old.changes_in(new)
    unsafe = {each.row for each in changes if each.theirs}
    blanks = {
        (each.row, name): each.ours
        for each in changes
        if each.row not in unsafe and each.row < len(new.table)
        if (name := new.table.find(each.column))
    }
    words = [
        f"{column} on line {old.table.lines[row]}: {ours} here, {theirs or 'blank'} there"
        for row, column, ours, theirs in changes[:_MOST_CHANGES]
    ]
    more = len(changes) - len(words)
    return Losses(words + [f"and {more:,} more, by their order in the sheet"] * bool(more), blanks)


def _corners(copy: WorkingCopy, error: AskewError) -> dict[str, dict[str, list[list[str]]]]:
    related, candidates = [*copy.spec.files.related], copy.spec.files.candidates
    asked = {"worksheet": [copy.path], "header": [copy.path], "related_worksheet": related}
    asked["candidates_worksheet"] = [candidates] if candidates else []
    corners: dict[str, dict[str, list[list[str]]]] = {}
    for argument in asked.keys() & error.arguments:
        for path in asked[argument]:
            with suppress(AskewError):
                corners[argument] = corners.get(argument, {}) | sheets.first_lines(path, _CORNER)
    return corners


def start(
    folder: Path, copy: WorkingCopy, title: str, example: str = "", origin: str = ""
) -> CampaignFile:
    """A new campaign in the folder, from a copy that lies beside the files that it names."""
    settings, contents = _packed(copy)
    files = {name: digest(content) for name, content in contents.items()}
    name, notes = copy.path.name, list(copy.notes)
    state = State(title, name, origin or files[name], files, settings, {}, notes, example)
    return CampaignFile.create(folder, state, contents.values())


def _packed(copy: WorkingCopy) -> tuple[dict[str, Any], dict[str, bytes]]:
    """The spec, with bare names for files, and what those files and the sheet hold."""
    paths = [path for path in (copy.path, *copy.spec.files.paths) if path.is_file()]
    return sheets.to_document(copy.spec), {path.name: path.read_bytes() for path in paths}


def _beside(sheet: Path, spec: CampaignSpec) -> CampaignSpec:
    """Anyone may have typed in a sheet's record, so its files never lead out of its folder."""
    files = spec.files.moved(lambda path: sheet.parent / plain_name(path.name))
    return replace(spec, files=files, unvouched=frozenset())


def plain_name(name: str) -> str:
    """One that every file system takes."""
    stem, dot, suffix = re.sub(r'[\0-\x1f<>:"/\\|?*]', "_", name).strip(" .").rpartition(".")
    return (stem[:60] + dot + suffix[:60]) or "sheet"


def add_file(folder: Path, name: str, content: bytes) -> Path:
    """Under a name whose stem is its own, as a sheet may yet change its format."""
    path = first = folder / plain_name(name)
    taken = {other.stem.casefold() for other in folder.iterdir()}
    for count in range(2, len(taken) + 3):
        if path.stem.casefold() in taken:
            path = first.with_stem(f"{first.stem[:50]} ({count})")
    path.write_bytes(content)
    return path


def setting(**flags: Any) -> Edit:
    """An edit of the spec by these flags. None, or a field left empty, clears one."""
    given = {name: None if value == "" else value for name, value in flags.items()}
    return editing(lambda spec: spec.edited(**given))


def editing(change: Callable[[CampaignSpec], CampaignSpec]) -> Edit:
    return lambda copy: replace(copy, spec=change(copy.spec))


@contextmanager
def scratch() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="askew-") as folder:
        yield Path(folder).resolve()
