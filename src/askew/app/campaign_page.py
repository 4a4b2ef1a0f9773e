"""A campaign's page: its bar, and the three tabs under it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from nicegui import ui

from askew.app import questions
from askew.app.campaign_file import CampaignFile, Revision
from askew.app.findings import report_of
from askew.app.findings_tab import FindingsTab
from askew.app.home_page import when
from askew.app.runs_tab import RunsTab
from askew.app.session import Session
from askew.app.setup_tab import SetupTab
from askew.app.widgets import (
    Activity,
    Fault,
    box,
    button,
    named,
    on_entry,
    set_props,
    text,
    top_bar,
)
from askew.app.workbench import Download
from askew.errors import AskewError, SheetError, StorageError

_TABS = {"setup": "Set-up", "runs": "Runs", "findings": "Findings"}
_MOST_REVISIONS = 40
_SECONDS_BETWEEN_LOOKS = 0.4


def add_routes(folder: Path) -> None:
    @ui.page("/campaign/{name}")
    def campaign(name: str, tab: str = "") -> None:
        try:
            found = [file for file in CampaignFile.all_in(folder) if file.name == name]
            if not found:
                raise StorageError(
                    f"There is no such campaign in {folder}. It may have been moved."
                )
            CampaignPage(found[0], found[0].latest(), tab)
        except StorageError as error:
            with top_bar():
                pass
            with box("narrow page stack"):
                Fault().say(error)
                ui.link("See all campaigns", "/")


def _menu(label: str) -> ui.dropdown_button:
    return ui.dropdown_button(label, auto_close=True).props(f"no-caps toggle-aria-label={label}")


class CampaignPage:
    fault: Fault

    def __init__(self, file: CampaignFile, latest: Revision, tab: str) -> None:
        self.file, self._first_tab = file, tab if tab in _TABS else None
        self._saved_title = latest.state.title
        ui.page_title(f"{latest.state.title} · askew")
        with top_bar():
            self.title = named(ui.input(value=latest.state.title), "The campaign's name")
            self.title.props("borderless maxlength=80", remove="outlined").classes("title grow")
            on_entry(self.title, self._rename)
            with ui.tabs(on_change=self._turn) as self.tabs:
                for key, label in _TABS.items():
                    ui.tab(key, label)
            self.tabs.props("no-caps active-color=primary")
            box("grow")
            self.session = Session(file, Activity("Saved"))
            self.undo = button("Undo", lambda: self.session.undo(self.fault), "flat dense")
            with _menu("History").props("flat dense") as menu:
                self.history = ui.list().props("dense")
            menu.on("before-show", self._list_history)
            with _menu("Download").props("outline"):
                self.downloads = ui.list()
        with box("page stack"):
            self.fault, self._file_fault = Fault(), Fault()
            self.session.news = box("notice tip").props("role=status")
            questions.add_to(self.session, lambda: self.tabs.set_value("runs"))
            # Only the open tab is drawn, which keeps typing quick.
            with ui.tab_panels(self.tabs, animated=False, keep_alive=False):
                with ui.tab_panel("setup"), box("stack"):
                    self.setup = SetupTab(self.session, lambda: self.tabs.set_value("runs"))
                with ui.tab_panel("runs"), box("stack"):
                    RunsTab(self.session, self.tabs.set_value)
                with ui.tab_panel("findings"), box("stack"):
                    self.findings = FindingsTab(self.session, lambda: self.tabs.set_value("runs"))
        self.session.watchers.append(self._show)
        ui.timer(_SECONDS_BETWEEN_LOOKS, self._keep_up)

    async def _keep_up(self) -> None:
        """The cheapest first, as each step may be overtaken by a newer change."""
        try:
            await self.session.refresh()
            await self.session.review()
            if self.tabs.value == "findings":
                await self.findings.draw()
        except AskewError as error:
            self._file_fault.say(error)
        else:
            if self._file_fault.is_showing:
                self._file_fault.clear()

    def _show(self) -> None:
        view = self.session.view
        self.undo.enabled = view.revision.before is not None
        set_props(self.undo, title=f"Take back: {view.revision.what}")
        if self._saved_title != view.state.title:
            self.title.value = self._saved_title = view.state.title
            ui.page_title(f"{view.state.title} · askew")
        if self.tabs.value is None:
            begun = view.loaded is not None and (view.loaded.batches.any() or view.spec.factors)
            first = self._first_tab or ("runs" if begun else "setup")
            self.tabs.value = "setup" if self.setup.has_draft else first
        bench = self.session.bench
        offers: dict[str, Callable[[], Download]] = {}
        if len(view.state.files) > 1 or (view.loaded and not view.table):
            offers["Workbook with its other files (zip)"] = partial(bench.workbook, True)
        alone = "Workbook alone, to fill in and bring back" if offers else "Workbook"
        offers[alone] = partial(bench.workbook, False)
        offers["Report"] = lambda: report_of(bench.view())
        offers["Study, for Python"] = bench.stored_study
        offers["Campaign, with its history"] = lambda: (self.file.whole(), self.file.path.name)
        if len(offers) != len(self.downloads.default_slot.children):
            with self.downloads.clear():
                for label, make in offers.items():
                    ui.item(label, on_click=partial(self._download, make)).props("role=menuitem")

    async def _turn(self) -> None:
        if self.tabs.value != "setup" and not await self.setup.saved():
            self.tabs.value = "setup"
            return
        if self.tabs.value is not None:
            ui.navigate.history.replace(f"?tab={self.tabs.value}")
            ui.run_javascript("window.scrollTo(0, 0)")

    async def _download(self, make: Callable[[], Download]) -> None:
        with self.fault.catching():
            ui.download.content(*await self.session.activity.run("Preparing the file", make))
            if self.session.view.refused:
                raise SheetError("That file lacks the entries that are marked in red.")

    async def _rename(self) -> None:
        with self.fault.catching():
            self.file.rename(self.title.value or "")

    def _list_history(self) -> None:
        with self.fault.catching(), self.history.clear():
            ui.item_label("Go back to how it was after:").props("header")
            for revision in self.file.revisions(_MOST_REVISIONS):
                restore = partial(self.file.restore, revision)
                go_back = partial(self.session.do, "Going back", restore, self.fault)
                with ui.item(on_click=go_back).props("role=menuitem"), box("line"):
                    text(when(revision), "quiet")
                    text(revision.what)
