"""One tab's hold on a campaign, and the sections of a page that follow it."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any

from nicegui import ui

from askew.app.campaign_file import CampaignFile
from askew.app.findings import Findings, findings_of
from askew.app.phrases import buttons, worded
from askew.app.widgets import SMALL, Activity, Fault, box, button, named, text
from askew.app.workbench import Edit, View, Workbench
from askew.errors import AskewError


class Session:
    """The file is the only state that tabs share. Each watches it, and shows what it holds.

    `findings` lag behind `view`, until `reviewed` is that view.
    """

    view: View
    news: ui.element

    def __init__(self, file: CampaignFile, activity: Activity) -> None:
        self.file, self.bench, self.activity = file, Workbench(file), activity
        self.findings: Findings | None = None
        self.reviewed: View | None = None
        self.review_fault = ""
        self.watchers: list[Callable[[], Any]] = []
        self._followers: list[Callable[[], Any]] = []
        self._lock = asyncio.Lock()

    async def refresh(self) -> None:
        async with self._lock:
            if not hasattr(self, "view") or self.view.revision.number != self.file.latest().number:
                self.view = await self.activity.run("Reading the sheet", self.bench.view)
                self.show()

    async def review(self) -> None:
        if self.reviewed is (view := self.view):
            return
        self.review_fault, findings = "", None
        try:
            if view.loaded is not None:
                findings = await self.activity.run("Checking the model", partial(findings_of, view))
        except AskewError as error:
            self.review_fault = str(error)
        self.findings, self.reviewed = findings, view
        self.show()

    async def undo(self, fault: Fault) -> None:
        def work() -> None:
            if (latest := self.file.latest()).before is not None:
                self.file.undo()
                undone.append(latest.what)

        undone: list[str] = []
        await self.do("Undoing", work, fault)
        for what in undone:
            self.news.clear()
            ui.notify(f"Took back: {what}")

    def announce(self, news: str) -> ui.element:
        """At the top of the page, until it is closed. Returns a place for buttons."""
        with self.news.clear():
            self.news.client.run_javascript("window.scrollTo(0, 0)")
            with box("line") as line:
                text(news, "grow")
                close = ui.button(icon="close", on_click=self.news.clear)
                named(close.props("flat round dense size=sm").style("order: 1"), "Close")
        return line

    def show(self) -> None:
        for watcher in self.watchers if self.activity.is_on_show else ():
            watcher()

    async def do(self, label: str, work: Callable[[], Any], fault: Fault) -> None:
        with fault.catching():
            await self.activity.run(label, work)
            await self.refresh()

    async def settled(self) -> None:
        """Wait for the changes that were asked for before. The worker takes them in order."""
        await self.activity.run("Saving", lambda: None)

    async def change(self, what: str, edit: Edit, fault: Fault) -> None:
        await self.do("Saving", partial(self.bench.change, what, edit), fault)

    def section(self, shape: Callable[[], Any], build: Callable[[], Any]) -> None:
        """It is built again only when its `shape` changes, so as to keep the focus and what is
        half typed. Within it, `follow` keeps single fields up to date."""
        frame, followers, last = box("stack"), list[Callable[[], Any]](), [object()]

        def show() -> None:
            if (now := shape()) != last[0]:
                last[0], self._followers = now, followers
                followers.clear()
                with frame.clear():
                    build()
            for follower in followers:
                follower()

        self.watchers.append(show)

    def follow(self, saved: Callable[[], Any], put: Callable[[Any], Any]) -> None:
        """Call `put` now, and whenever what is `saved` changes."""
        last = [object()]

        def show() -> None:
            if (now := saved()) != last[0]:
                last[0] = now
                put(now)

        self._followers.append(show)
        show()

    def notice(self, message: str, look: str = "") -> None:
        """With a button for each remedy that it offers."""
        with box(f"notice {look}"):
            text(worded(self.view.with_wells(message)))
            self.offer(message)

    def offer(self, message: str) -> None:
        """A button for each of its remedies."""
        if offered := buttons(message):
            line, fault = box("line"), Fault()
            with line:
                for label, edit in offered:
                    button(label, partial(self.change, label, edit, fault), SMALL)
