"""The first page, with the past campaigns, and the form for a new one."""

from collections.abc import Awaitable, Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from nicegui import ui

from askew import Outcome
from askew.app import new_campaigns
from askew.app.bundles import MOST_MEGABYTES
from askew.app.campaign_file import REMOVED, CampaignFile, Revision
from askew.app.fields import FactorFields, OutcomeFields, about_outcomes, remover
from askew.app.widgets import (
    Activity,
    Fault,
    box,
    button,
    card,
    drop_zone,
    folded,
    named,
    text,
    top_bar,
)
from askew.errors import SettingError, StorageError
from askew.sheets import FactorForm, OutcomeForm

_FACTORS = ("Temperature from 20 to 100", "One of four solvents", "Fractions that add up to 1")


def add_routes(folder: Path) -> None:
    ui.page("/")(lambda: _home(folder))
    ui.page("/new", title="A new campaign · askew")(lambda: _new_campaign(folder))


def _opener() -> Callable[[Callable[[], CampaignFile]], Awaitable[None]]:
    """Puts up the bar. Returns a coroutine function that makes a campaign and goes to it."""
    with top_bar():
        box("grow")
        activity = Activity()

    async def go(make: Callable[[], CampaignFile]) -> None:
        if not activity.is_busy:
            ui.navigate.to(f"/campaign/{(await activity.run('Starting', make)).name}")

    return go


def _home(folder: Path) -> None:
    go = _opener()

    async def open_file(name: str, content: bytes) -> None:
        await go(partial(new_campaigns.from_upload, folder, name, content))

    async def open_example(key: str) -> None:
        with fault.catching():
            await go(partial(new_campaigns.from_example, folder, key))

    with box("narrow page stack"):
        with box().style("margin: 1.5rem 0 .5rem"):
            text("Which experiments next?", tag="h1")
            text(
                "askew learns from the results that you have, suggests the next batch, and says "
                "how far it can be trusted. Everything stays on this computer.",
                "quiet",
            ).style("font-size: 1rem")
        starts, fault = box("columns"), Fault()
        with starts:
            about = "A row for each run or candidate, and a column of results."
            with card("From your sheet", about):
                drop_zone("Choose a workbook or CSV", fault, open_file).classes("large")
                text(f"Up to {MOST_MEGABYTES} MB. Your file is never changed.", "quiet")
            with card("From factors and ranges", "No sheet yet? Say what you can vary."):
                for factor in _FACTORS:
                    text(factor, "chip")
                box("grow")
                button("Describe the factors", lambda: ui.navigate.to("/new"))
            with card("From an example", "With simulated results, to try it all out."):
                for key, example in new_campaigns.EXAMPLES.items():
                    with button("", partial(open_example, key)).classes("choice"):
                        text(example.title, tag="div")
                        text(example.about, "quiet", "div")
        with card("Your campaigns", f"Saved as you work, in {folder}"):
            _campaigns(folder)


def _campaigns(folder: Path) -> None:
    def act(change: Callable[[], object]) -> None:
        with fault.catching():
            change()
        show()

    def ask_name(file: CampaignFile, title: str, row: ui.element) -> None:
        with row.clear():
            field = ui.input("Its name", value=title).classes("wide")
            field.props("autofocus maxlength=80")
            save = partial(act, lambda: file.rename(field.value or ""))
            field.on("keydown.enter", save, args=[])
            ui.button("Save", on_click=save)

    def remove(file: CampaignFile, title: str, row: ui.element) -> None:
        with fault.catching():
            away = file.moved_to(folder / REMOVED)
            with row.clear():
                put_back(away, title, f"Removed {title}.")

    def put_back(file: CampaignFile, title: str, words: str) -> None:
        text(words, "quiet")
        back = partial(act, partial(file.moved_to, folder))
        named(button("Put back", back, "flat dense"), f"Put back {title}")

    def show() -> None:
        with listing.clear():
            if not (found := _listed(folder)):
                text("None yet. Start one above.")
            for latest, file in found:
                with box("line") as row:
                    ui.link(title := latest.state.title, f"/campaign/{file.name}").classes("lead")
                    text(f"{latest.what} · {when(latest)}", "quiet grow")
                    rename = partial(ask_name, file, title, row)
                    named(button("Rename", rename, "flat dense"), f"Rename {title}")
                    remover(partial(remove, file, title, row), f"Remove {title} from the list")
            if removed := _listed(folder / REMOVED):
                with folded("Removed campaigns"):
                    for latest, file in removed:
                        with box("line"):
                            put_back(file, title := latest.state.title, f"{title} · {when(latest)}")

    fault, listing = Fault(), box("stack").style("gap: .5rem")
    show()


def _listed(folder: Path) -> list[tuple[Revision, CampaignFile]]:
    """The latest first. One that cannot be opened says why."""
    found = []
    for file in CampaignFile.all_in(folder):
        try:
            found.append((file.latest(), file))
        except StorageError as error:
            Fault().say(error)
    return sorted(found, key=lambda pair: -pair[0].saved)


def when(revision: Revision) -> str:
    return f"{datetime.fromtimestamp(revision.saved):%d %b %Y, %H:%M}".removeprefix("0")


def _new_campaign(folder: Path) -> None:
    go, rows = _opener(), list[tuple[ui.input, OutcomeForm, Fault]]()

    def add_outcome(focus: bool = True) -> None:
        def remove() -> None:
            rows[:] = [each for each in rows if each[0] is not name]
            row.delete()

        with outcomes, box("entry").props("role=group") as row:
            with box("line"):
                name = ui.input("Outcome", placeholder="yield").classes("medium")
                name.props.set_bool("autofocus", focus)
                remover(remove, "Remove this outcome")
            with box("line"):
                form = OutcomeFields(OutcomeForm()).form
            rows.append((name, form, Fault()))

    async def start() -> None:
        ranges, wanted, sound = factors.ranges(), dict[str, Outcome](), 0
        for field, form, own in rows:
            with own.catching():
                if not (name := " ".join((field.value or "").split())) or name in wanted:
                    raise SettingError("Give this outcome a name of its own.")
                wanted[name], sound = form.outcome(), sound + 1
        with fault.catching():
            if ranges is None or sound < len(rows):
                raise SettingError("Something above needs mending. It is marked in red.")
            name = (title.value or "").strip() or "Campaign"
            await go(partial(new_campaigns.from_form, folder, name, ranges, wanted))
            factors.forget()

    with box("narrow page stack"):
        text("A new campaign", tag="h1")
        title = ui.input("Its name", placeholder="Campaign").props("bg-color=white maxlength=80")
        with card("What can you vary?", "A range with no step can take any value in it."):
            factors = FactorFields([FactorForm(), FactorForm(is_range=False)], [], folder / "new")
        with card("What do you measure?"):
            outcomes = box("stack")
            add_outcome(focus=False)
            about_outcomes()
            with box("line"):
                button("Add an outcome", lambda: add_outcome())
        fault = Fault()
        with box("line"):
            ui.button("Start the campaign", on_click=start)
