"""A workbook that comes back, or a sheet of other runs: what differs, and what was taken in."""

from functools import partial
from typing import Any

from nicegui import ui

from askew.app.bundles import sheet_in
from askew.app.session import Session
from askew.app.widgets import SMALL, Fault, box, button, drop_zone, named, text
from askew.sheets import Choice, Conflict

_MOST_ASKED = 40


def drop_sheet(session: Session, label: str) -> None:
    async def take(
        name: str, content: bytes, choices: dict[int, Choice] | None = None, prune: bool = False
    ) -> None:
        def work() -> Any:
            return session.bench.take_in(*sheet_in(name, content), choices or {}, asked, prune)

        doubt.clear()
        with fault.catching():
            found = await session.activity.run("Reading the sheet", work)
            if found.conflicts:
                ask(name, content, found.conflicts)
                return
            await session.refresh()
            with session.announce(found.news):
                if found.spare:
                    again = partial(take, name, content, prune=True)
                    button("Leave those candidates out", again, SMALL)

    def ask(name: str, content: bytes, conflicts: list[Conflict]) -> None:
        async def go_on(rest: Choice | None = None) -> None:
            chosen = {row: field.value for row, field in fields.items() if field.value}
            choices: Any = {each.row: chosen.get(each.row, rest) for each in conflicts}
            if all(choices.values()):
                await take(name, content, choices)
            else:
                fault.say("Choose for each run, or take one side for the rest.")

        asked[:], fields = conflicts, {}
        with doubt:
            text(f"{name} differs from what is here. Which is right?", "lead")
            for row, cells in conflicts[:_MOST_ASKED]:
                place = session.view.whereabouts(row)
                ours, theirs = (", ".join(f"{n} {c[i]}" for n, c in cells.items()) for i in (0, 1))
                options = {"ours": f"Here: {ours}", "theirs": f"In the file: {theirs}"}
                with box("entry"):
                    text(place, tag="h3")
                    fields[row] = ui.radio(options | {"both": "Two runs: keep both"})
                    named(fields[row].props("inline dense"), place)
            if len(conflicts) > _MOST_ASKED:
                text(f"And {len(conflicts) - _MOST_ASKED:,} more.")
            with box("line"):
                ui.button("Take it in", on_click=lambda: go_on())
                button("The rest as here", lambda: go_on("ours"))
                button("The rest as in the file", lambda: go_on("theirs"))
                button("Cancel", doubt.clear, "flat")
        scroll = f"getHtmlElement({doubt.id}).scrollIntoView({{block: 'center'}})"
        doubt.client.run_javascript(scroll)

    async def dropped(name: str, content: bytes) -> None:
        asked.clear()
        await take(name, content)

    asked: list[Conflict] = []
    doubt, fault = box("notice stack").props("role=alert"), Fault()
    drop_zone(label, fault, dropped)
