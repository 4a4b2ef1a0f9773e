"""A stored campaign at work: unpacked into a scratch folder, looked at, changed and stored again.

All but `enter` may take long, and belongs in the background.
"""

import io
import re
import tempfile
import zipfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from askew import Outcome, sheets
from askew.app.campaign_file import CampaignFile, Revision, State, digest
from askew.errors import AskewError, Place, QuestionError, Remark, SheetError
from askew.sheets import (
    CampaignSpec,
    Choice,
    ColumnView,
    Conflict,
    Entries,
    FactorForm,
    Mark,
    Merge,
    SheetStudy,
    Table,
    WorkingCopy,
)
from askew.wording import counted

Edit = Callable[[WorkingCopy], WorkingCopy]
Download = tuple[bytes, str]

_CORNER = 8
SETTINGS_FILE = "askew-settings.toml"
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
    spending: str = ""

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

    def whereabouts(self, row: int) -> str:
        batch = f"batch {self.marks[row].batch}, " if row in self.marks else ""
        return batch + self.place(row)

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


class Taken(NamedTuple):
    """The `news` of what was taken in, unless there are `conflicts` to settle first."""

    news: str = ""
    spare: int = 0
    conflicts: Sequence[Conflict] = ()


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

    def enter_late(self, entries: Entries, seen: int) -> Entries:
        """What was typed at revision `seen`, and may not have arrived. It overwrites nothing that
        has changed since, and returns the entries that would have."""
        states = [revision.state for revision in self.file.since(seen)]
        fresh, clashing = dict[tuple[int, str], str](), dict[tuple[int, str], str]()
        for at, typed in entries.items():
            if typed not in (held := [state.entries.get(at) for state in states])[1:]:
                same = states[0].files == states[-1].files and held[0] == held[-1]
                (fresh if same else clashing)[at] = typed
        if fresh:
            self.enter(fresh, states[0].origin)
        return clashing

    def change(self, what: str, edit: Edit) -> None:
        """A change that would stop a working campaign is refused."""
        with self._current(view := self.view()) as copy:
            after = edit(copy)
            if view.loaded is not None and after.spec.goals.wanted:
                try:
                    after = after.checked()
                except AskewError as error:
                    asked = isinstance(error, QuestionError) or _ASKED_LATER & {*error.arguments}
                    if not asked:
                        raise
            self._store(what, view, after)

    def change_factors(
        self, ranges: sheets.Ranges, renamed: Mapping[str, str], so_far: Mapping[str, str]
    ) -> str:
        """Returns what was changed, in words."""
        if (loaded := self.view().loaded) is None:
            spec = {"factors": ranges.settings, "constraints": tuple(ranges.constraints)}
            if renamed or so_far:
                raise SheetError("Mend the sheet before you rename or add a factor.")
            self.change("Changed the factors", editing(lambda old: replace(old, **spec)))  # type: ignore[arg-type]
            return ""
        edit = partial(sheets.with_factors, ranges=ranges, renamed=renamed, so_far=so_far)
        self.change("Changed the factors", edit)
        return sheets.changes_to(sheets.factors_of(loaded), ranges, renamed)

    def suggest(self) -> None:
        if (view := self.view()).refused:
            raise SheetError("Some entries were not understood. Mend or clear those first.")
        with self._current(view) as copy:
            after = copy.with_next_batch()
            self._store("Suggested a batch", view, after, notes=list(after.notes))

    def take_in(
        self,
        content: bytes,
        name: str,
        choices: Mapping[int, Choice] | None = None,
        asked: Sequence[Conflict] = (),
        prune: bool = False,
    ) -> Taken:
        """Merge a sheet with this one. The `choices` settle the conflicts that were `asked` about.

        A mended file simply replaces one that could not be loaded, and was never worked on here.
        """
        with self._current(view := self.view()) as copy:
            (folder := copy.path.parent / "new").mkdir()
            path, state = add_file(folder, name, content), view.state
            parts: dict[str, Any] = {"origin": digest(content)}
            untouched = state.files[state.sheet] == state.origin and not state.entries
            if view.table is None or not view.spec.goals.wanted or (view.problem and untouched):
                after, taken = copy.succeeded_by(path), Taken(f"Took in {path.name}.")
                _, parts["entries"] = after.table, {}
            else:
                merge = Merge(copy, path)
                if prune:  # it follows a merge, which settled them
                    choices = {each.row: "ours" for each in merge.conflicts}
                elif any(each not in asked for each in merge.conflicts):
                    return Taken(conflicts=merge.conflicts)
                merged = merge.merged(choices or {}, prune)
                after, taken = merged.copy, Taken(merged.news, merged.spare)
                parts = parts | {"rows": merged.rows.tolist()} if merged.moved else {}
            if after.path.parent == folder:
                copy.path.unlink()
                path = add_file(copy.path.parent, after.path.name, after.path.read_bytes())
                after = replace(after, path=path, spec=_beside(path, after.spec))
            self._store(f"Took in {plain_name(name)}", view, after, **parts)
        return taken

    def workbook(self, with_files: bool) -> Download:
        with self._current(self.view()) as copy:
            copy = copy.with_record()
            if not with_files:
                return copy.path.read_bytes(), copy.path.name
            files = _packed(copy)[1]
            if not len(copy.table):  # which has no cell for its record
                home = copy.path.with_name(SETTINGS_FILE)
                files[SETTINGS_FILE] = sheets.description(copy.load(), home).encode()
            with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
                for name, content in files.items():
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

    def _store(
        self, what: str, view: View, copy: WorkingCopy, rows: Sequence[int] = (), **parts: Any
    ) -> None:
        """`rows` says where each row has gone, if they have moved."""
        settings, contents = _packed(copy)
        files, folded = {name: digest(each) for name, each in contents.items()}, view.accepted

        def edit(state: State) -> State:
            if (state.files, state.settings) != (view.state.files, view.state.settings):
                raise SheetError("The campaign was changed in another tab meanwhile. Try again.")
            since = {at: text for at, text in state.entries.items() if folded.get(at) != text}
            if rows:
                since = {
                    (rows[row], heading): text
                    for (row, name), text in since.items()
                    if rows[row] >= 0 and (heading := copy.table.find(name))
                    # One that was refused gives way to a value from the other sheet.
                    if view.state.entries.get((row, name)) != text
                    or copy.table.columns[heading][rows[row]] == ""
                }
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
        likely = sheets.likely_outcomes(copy.table)
        view.likely_outcomes = [name for name in likely if name not in spec.factors]
        return
    view.outcomes = spec.goals.outcomes() if spec.goals.wanted else {}
    loaded, view.refused = sheets.load_with(copy, view.state.entries, sound)
    view.loaded, view.spec, view.outcomes = loaded, loaded.spec, loaded.study.outcomes
    factors = sheets.factors_of(loaded)
    view.factors = sheets.forms_of(loaded.spec, factors) if factors else None
    view.overview, view.marks = sheets.overview(loaded), sheets.marks_on(loaded)
    view.spending = sheets.spending_in_words(loaded.study)
    view.remarks = [*loaded.warnings, *filter(None, [loaded.tip])]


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
