"""Whether to trust the model, the best designs, whether to stop, the plots, and what-ifs."""

from collections.abc import Callable
from functools import partial
from typing import Any

from nicegui import ui

from askew.app import findings
from askew.app.findings import Findings
from askew.app.phrases import FIELDS, worded
from askew.app.session import Session
from askew.app.widgets import Fault, box, card, folded, on_entry, table, text
from askew.app.workbench import setting
from askew.sheets import shown

_MOST_ON_FRONT, _MOST_FIELDS = 50, 30


class FindingsTab:
    def __init__(self, session: Session, go_on: Callable[[], Any]) -> None:
        self.session, self.go_on = session, go_on
        self._drawn: Findings | None = None
        session.section(lambda: (session.findings, session.review_fault), self._summary)
        session.section(lambda: self._has_results and session.view.settings, self._what_if)
        self.fault, self.pictures = Fault(), box("pictures")

    @property
    def _has_results(self) -> bool:
        return self.session.findings is not None and self.session.findings.results > 0

    async def draw(self) -> None:
        """Pictures take longest, so they wait until someone looks."""
        if (found := self.session.findings) is self._drawn:
            return
        self._drawn, pictures = found, []
        self.pictures.style("opacity: .4")
        with self.fault.catching():
            if found is not None and found.results:
                draw = partial(findings.pictures_of, found.checked)
                pictures = await self.session.activity.run("Drawing", draw)
        with self.pictures.clear().style(remove="opacity: .4"):
            for title, caption, address in pictures:
                with card(title, caption):
                    box(tag="img").props.update(src=address, alt=title)

    def _summary(self) -> None:
        session, found = self.session, self.session.findings
        if session.review_fault:
            session.notice(session.review_fault, "error")
        elif found is None or not found.results:
            with card("Nothing to show yet"):
                text("Once results are in, this says which design is best, and whether to stop.")
                if session.view.loaded is not None and session.view.loaded.cheap:
                    text(f"Only those by {session.view.loaded.target} count.")
                if session.view.loaded is not None:
                    step = "Enter the results" if session.view.marks else "Plan the first batch"
                    with box("line"):
                        ui.button(step, on_click=self.go_on)
        else:
            for caveat in dict.fromkeys([*session.view.warnings, *found.caveats]):
                session.notice(caveat)
            with box("columns"):
                self._best(found)
                _trust(found)
                with card("Can I stop?"):
                    text(found.advice, "lead")
                    text(worded(found.room), "quiet")
                    text(session.view.spending)
            if found.front is not None:
                with card(f"The best trade-offs{found.scope}", found.about_front):
                    table(found.front[0], found.front[1][:_MOST_ON_FRONT])
                    if len(found.front[1]) > _MOST_ON_FRONT:
                        text(f"These are the first {_MOST_ON_FRONT}. The report has all.", "quiet")
            with folded("The figures behind this", "card"):
                for verdict in found.verdicts:
                    for topic, words in verdict.details.items():
                        with box():
                            text(f"{topic}: {verdict.outcome}", tag="h3")
                            text(worded(words))

    def _best(self, found: Findings) -> None:
        async def save() -> None:
            await self.session.change("Set how sure to be", setting(sure=sure.value), fault)

        with card(f"Best so far{found.scope}"):
            with box("line top").style("column-gap: 1.8rem"):
                for name, (middle, band) in found.expected.items():
                    with box():
                        text(middle, "figure")
                        likely = f"its {found.estimated[name]} is likely {band}"
                        text(likely if band else name, "quiet")
            with box("line").style("gap: .35rem"):
                for name, value in found.best.items():
                    text(f"{name}: {shown(value)}", "chip", "span")
            text(worded(found.about_best), "quiet" if found.best else "")
            if any(outcome.is_limited for outcome in self.session.view.outcomes.values()):
                now = self.session.view.spec.batch.sure
                chances = {each: f"{each:.0%}" for each in sorted({0.5, 0.8, 0.9, 0.99, now})}
                sure = ui.select(chances, label=FIELDS["sure"], value=now).classes("medium")
                on_entry(sure, save)
                fault = Fault()

    def _what_if(self) -> None:
        async def forecast() -> None:
            at = {name: typed for name, f in fields.items() if (typed := (f.value or "").strip())}
            answer.clear()
            with fault.catching():
                headings, rows, remarks = await self.session.activity.run(
                    "Forecasting", lambda: findings.what_if(self.session.bench.view(), at)
                )
                with answer.clear():
                    table(headings, rows)
                    for remark in remarks:
                        text(worded(remark), "quiet")

        if not self._has_results:
            return
        view, fields = self.session.view, dict[str, ui.input | ui.select]()
        about = "Forecasts, with 90% intervals for a new result. askew fills in any blanks."
        about += " A number may be a range, such as 60:80."
        with card("What if?", about):
            with box("line"):
                for column in [c for c in view.columns if c.name in view.settings][:_MOST_FIELDS]:
                    if column.role == "categorical":
                        field = ui.select(column.levels, label=column.name, clearable=True)
                        fields[column.name] = field.classes("number").style("width: 10rem")
                    else:
                        fields[column.name] = ui.input(column.name).classes("number")
                        fields[column.name].on("keydown.enter", forecast, args=[])
                ui.button("Forecast", on_click=forecast)
            fault, answer = Fault(), box("stack")
        self.session.follow(lambda: self.session.view.revision.number, lambda _: answer.clear())


def _trust(found: Findings) -> None:
    with card("Can I trust the model?", look=found.tone):
        for verdict in found.verdicts:
            lead = f"For {verdict.outcome}: " if len(found.verdicts) > 1 else ""
            text(lead + verdict.headline, "lead")
            text(worded(verdict.advice), "quiet")
            for sentence, misleads in verdict.related:
                text(sentence, "notice" if misleads else "")
