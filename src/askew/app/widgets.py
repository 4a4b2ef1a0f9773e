"""The parts that the pages are made of. Users' text only ever becomes an element's text."""

from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from nicegui import app, events, ui
from nicegui.elements.mixins.text_element import TextElement

from askew.app.background import Job
from askew.app.bundles import MOST_MEGABYTES, TOO_LARGE
from askew.app.phrases import worded
from askew.errors import AskewError
from askew.sheets import shown

T = TypeVar("T")

SMALL = "outline dense padding='0 sm'"
ICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" '
    'rx="7" fill="#0b6aa2"/><path d="M4 25C9 25 8 7 12 7s5 18 16 18" fill="none" stroke="#fff" '
    'stroke-width="3" stroke-linecap="round"/></svg>'
)
_DROP_ZONE = """
<div class="drop-zone">
  <q-btn outline no-caps color="primary" label="LABEL" @click="props.pickFiles" />
  <q-uploader-add-trigger style="display: none" />
  <span>{{ props.isUploading ? props.uploadProgressLabel : "or drop it here" }}</span>
</div>"""

# NiceGUI shows its popup while the server is away, when nothing that is typed could be stored.
_OFFLINE = """<script>addEventListener("DOMContentLoaded", () => {
  const [popup, page] = ["popup", "app"].map((id) => document.getElementById(id));
  new MutationObserver(() => {
    if (popup.ariaHidden === "false") document.activeElement.blur();
    page.inert = popup.ariaHidden === "false";
  }).observe(popup, { attributes: true });
});</script>"""


def set_style() -> None:
    ui.add_head_html(_OFFLINE, shared=True)
    ui.add_css(Path(__file__).with_name("app.css"), shared=True)
    app.colors(primary="#0b6aa2", negative="#b3261e")
    ui.button.default_props("no-caps unelevated")
    for field in (ui.input, ui.select, ui.textarea, ui.input_chips):
        field.default_props("outlined dense stack-label hide-bottom-space")
    ui.select.default_props("options-dense")


def box(classes: str = "", tag: str = "div") -> ui.element:
    return ui.element(tag).classes(classes)


def text(words: str, classes: str = "", tag: str = "p") -> TextElement:
    return TextElement(tag=tag, text=words).classes(classes)


def named(element: T, name: str) -> T:
    """For a screen reader. A string of props would be parsed, and a name may hold anything."""
    assert isinstance(element, ui.element)
    element.props["aria-label"] = name
    return element


def button(label: str, on_click: Callable[..., Any], look: str = "outline") -> ui.button:
    return ui.button(label, on_click=on_click).props(look)


def on_entry(field: T, handler: Callable[..., Any]) -> T:
    """Call the handler when the user has given the field a value, and not when the page has."""
    assert isinstance(field, ui.element)
    field.on("change" if isinstance(field, ui.input) else "update:model-value", handler, args=[])
    return field


def set_props(element: ui.element, **props: Any) -> None:
    """Only if they differ, as every update has the browser draw the whole page again."""
    if any(element.props.get(key) != value for key, value in props.items()):
        element.props.update(props)


@contextmanager
def card(title: str = "", about: str = "", look: str = "") -> Iterator[ui.element]:
    with box(f"card {look}", "section") as element:
        if title:
            with box():
                text(title, tag="h2")
                text(about, "quiet")
        yield element


@contextmanager
def folded(title: str, classes: str = "") -> Iterator[None]:
    with box(classes, "details"):
        text(title, tag="summary")
        with box("stack"):
            yield


def table(headings: Sequence[Any], rows: Iterable[Sequence[Any]]) -> None:
    with box("grid-frame"), box(tag="table"):
        with box(tag="tr"):
            for heading in headings:
                text(shown(heading), tag="th")
        for row in rows:
            with box(tag="tr"):
                for cell in row:
                    text(shown(cell), tag="td")


class Fault(ui.element):
    """A place for an error, beside what can cause it. `offer` adds buttons for its remedies."""

    def __init__(self, offer: Callable[[str], Any] | None = None) -> None:
        super().__init__("div")
        self._offer = offer
        self.classes("notice error").props("role=alert")

    @property
    def is_showing(self) -> bool:
        return bool(self.default_slot.children)

    def say(self, message: object) -> None:
        if not self.is_deleted:
            with self.clear():
                text(worded(str(message)))
                if self._offer is not None and isinstance(message, AskewError):
                    self._offer(message.message)

    @contextmanager
    def catching(self) -> Iterator[None]:
        if self.is_showing:
            self.clear()
        try:
            yield
        except AskewError as error:
            self.say(error)


def drop_zone(label: str, fault: Fault, take: Callable[[str, bytes], Awaitable[Any]]) -> ui.upload:
    """`label` goes into a template, so it must never be a user's text."""

    async def arrived(event: events.UploadEventArguments) -> None:
        upload.reset()
        with fault.catching():
            await take(event.file.name, await event.file.read())

    def failed() -> None:
        upload.reset()
        fault.say("The file did not arrive. If a spreadsheet has it open, save it and try again.")

    upload = ui.upload(auto_upload=True, max_file_size=MOST_MEGABYTES << 20, on_upload=arrived)
    upload.on_rejected(lambda: fault.say(f"That file is too large. {TOO_LARGE}"))
    upload.on("failed", failed, args=[])
    upload.add_slot("header", _DROP_ZONE.replace("LABEL", label))
    return named(upload.classes("drop"), label)


class Activity:
    """What is under way for this page, in its bar."""

    def __init__(self, at_rest: str = "") -> None:
        self._jobs: list[Job] = []
        self.at_rest = at_rest
        with box("status").props("role=status"):
            self._label = text(at_rest, "doing", "span")
            text("Not saved yet", "behind", "span")
            text("Not connected", "away", "span")
        self._stop = ui.button("Stop", on_click=self._stop_all).props("flat dense")
        self._bar = named(ui.linear_progress(show_value=False, size="3px"), "Progress")
        self._show()
        ui.timer(0.3, self._show)

    @property
    def is_busy(self) -> bool:
        return bool(self._jobs)

    @property
    def is_on_show(self) -> bool:
        """Work goes on to its end after its tab is closed."""
        return not self._label.is_deleted

    async def run(self, label: str, work: Callable[[], T]) -> T:
        self._jobs.append(job := Job(f"{label}…"))
        self._show()
        try:
            return await job.run(work)
        finally:
            self._jobs.remove(job)
            self._show()

    def _stop_all(self) -> None:
        for job in self._jobs:
            job.stopped = True

    def _show(self) -> None:
        if not self.is_on_show:
            return
        job = self._jobs[0] if self._jobs else Job(self.at_rest)
        self._label.text = job.label
        self._stop.visible = job.share is not None
        self._bar.visible, self._bar.value = bool(self._jobs), job.share or 0
        set_props(self._bar, indeterminate=job.share is None)


@contextmanager
def top_bar() -> Iterator[None]:
    with box("bar", "header"), box("line"):
        named(ui.link("askew", "/").classes(replace="brand"), "askew: all campaigns")
        yield


class CellGrid(ui.element, component="grid.js"):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.props.update(name=name, kind="", revision=0, headings=[], rows=[], lists=[])
