"""What the results say, as plain text and pictures that a page can show without further work."""

from typing import Any, NamedTuple

from askew import sheets
from askew.app.phrases import worded
from askew.app.workbench import Download, View
from askew.errors import SheetError
from askew.report import page
from askew.report.pictures import OF_AN_OUTCOME, OF_THE_STUDY, Picture, pictures
from askew.sheets import Checked

_MOST_FORECASTS = 5
_WORST_FIRST = ("bad", "doubtful", "early", "good")


class VerdictView(NamedTuple):
    """On one outcome's model. `tone` is good, doubtful, bad or early.

    `related` has a sentence on each earlier campaign and cheap way, and whether that misleads.
    """

    outcome: str
    tone: str
    headline: str
    advice: str
    details: dict[str, str]
    related: list[tuple[str, bool]]


class Findings:
    """A review, all worked out in the background.

    `expected` has the best design's estimate and interval for each outcome, and `estimated` what
    each is of. `room` has the figures behind the `advice`. `outliers` are by the sheet's row and
    column. `scope` is such as " with solvent = THF", if only some designs are judged.
    """

    def __init__(self, checked: Checked) -> None:
        parts, best = checked.diagnosis.outcomes, checked.best
        self.checked, self.advice, self.room = checked, checked.diagnosis.advice, checked.room
        self.results = max(part.results for part in parts.values())
        self.verdicts = list(map(_verdict, checked.parts.values()))
        self.tone = min((each.tone for each in self.verdicts), key=_WORST_FIRST.index)
        self.caveats = checked.narrowed + checked.caveats
        self.outliers = {
            (checked.loaded.trial_rows[id], name): part.meant.get(id, [])
            for name, part in parts.items()
            for id in part.outliers
        }
        fixed = " and ".join(f"{n} = {sheets.shown(v)}" for n, v in checked.fixed.items())
        self.scope = fixed and f" with {fixed}"
        self.best = checked.design_of(best) if best else {}
        self.expected = {n: pair for n, pair in checked.expected.items() if n not in self.best}
        self.estimated = {name: best.estimated(name) for name in self.expected} if best else {}
        self.about_best = checked.no_best or ""
        if best is not None:
            gave = checked.results_of(best)
            self.about_best = f"{checked.unsure} It gave {gave}. {checked.note}".strip()
        self.about_front = checked.front_in_words
        self.front = checked.front_table() if len(checked.front) > 1 else None


def findings_of(view: View) -> Findings:
    if view.loaded is None:
        raise SheetError("There is no report until the sheet is understood. See the set-up.")
    return Findings(sheets.check(view.loaded))


def _verdict(part: Checked) -> VerdictView:
    diagnosis = part.diagnosis
    headline, *rest = diagnosis.assessment
    tones = {"too few results": "early", "misfit": "bad", "drift": "bad"}
    tone = tones.get(diagnosis.status, "good" if diagnosis.usefulness == "useful" else "doubtful")
    related = [(str(each), each.standing == "reversed") for each in diagnosis.related]
    related += [(str(each), False) for each in diagnosis.fidelities]
    details = diagnosis.details if diagnosis.results else {}
    return VerdictView(part.outcome, tone, headline, " ".join(rest), details, related)


def pictures_of(checked: Checked) -> list[Picture]:
    whole = pictures(checked, OF_THE_STUDY)
    if "window" in whole:
        whole["window"] = whole["window"]._replace(caption=checked.window_in_words)
    every = [whole, *(pictures(part, OF_AN_OUTCOME) for part in checked.parts.values())]
    return [picture for each in every for picture in each.values()]


def report_of(view: View) -> Download:
    if not (found := findings_of(view)).results:
        raise SheetError("There is no report until there are results.")
    html = page.check_report(found.checked, worded)
    return html.encode(errors="replace"), f"{view.state.sheet.rpartition('.')[0]} report.html"


def what_if(view: View, at: dict[str, str]) -> tuple[list[str], list[list[Any]], list[str]]:
    """Headings, a row for each of the most promising designs with these settings, and remarks."""
    assert view.loaded is not None
    found = sheets.predict(view.loaded, _MOST_FORECASTS, [f"{n}={v}" for n, v in at.items()])
    return *found.table(_MOST_FORECASTS), found.warnings
