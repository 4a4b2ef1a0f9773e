"""What the results say, as plain text and pictures that a page can show without further work."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from askew import sheets
from askew.app.phrases import worded
from askew.app.workbench import Download, View
from askew.errors import SheetError
from askew.report import page, page_plots, response_plots
from askew.sheets import Checked, Responses
from askew.wording import forecast, percent

_MOST_FORECASTS = 5


class VerdictView(NamedTuple):
    """On one outcome's model. `tone` is good, doubtful, bad or early.

    `related` has a sentence on each earlier campaign, and whether that misleads.
    """

    outcome: str
    tone: str
    headline: str
    advice: str
    details: dict[str, str]
    related: list[tuple[str, bool]]


class Picture(NamedTuple):
    title: str
    caption: str
    address: str


@dataclass(eq=False)
class Findings:
    """`expected` has the best design's forecast and interval for each outcome.

    `room` has the figures behind the `advice`. `outliers` are by the sheet's row and column.
    """

    checked: Checked
    results: int
    verdicts: list[VerdictView]
    caveats: list[str]
    advice: str
    room: str
    outliers: dict[tuple[int, str], list[float]]
    about_best: str
    best: dict[str, Any] = field(default_factory=dict)
    expected: dict[str, tuple[str, str]] = field(default_factory=dict)
    about_front: str = ""
    front: tuple[list[str], list[list[Any]]] | None = None

    @property
    def scope(self) -> str:
        """Such as " with solvent = THF", if only some designs are judged."""
        fixed = self.checked.fixed.items()
        return (
            " with " + " and ".join(f"{n} = {sheets.shown(v)}" for n, v in fixed) if fixed else ""
        )

    @property
    def tone(self) -> str:
        """The worst of the verdicts'."""
        return min((v.tone for v in self.verdicts), key=["bad", "doubtful", "early", "good"].index)


def findings_of(view: View) -> Findings:
    if (loaded := view.loaded) is None:
        raise SheetError("There is no report until the sheet is understood. See the set-up.")
    checked = sheets.check(loaded)
    parts = checked.diagnosis.outcomes
    if not (results := max(part.results for part in parts.values())):
        return Findings(checked, 0, [], [], "", "", {}, "")
    found = Findings(
        checked,
        results,
        list(map(_verdict, checked.parts.values())),
        [*filter(None, [sheets.narrowed(checked)]), *checked.caveats],
        checked.diagnosis.advice,
        checked.room,
        {
            (loaded.trial_rows[id], name): part.meant.get(id, [])
            for name, part in parts.items()
            for id in part.outliers
        },
        checked.no_best or "",
    )
    if (best := checked.best) is not None:
        found.best = checked.design_of(best)
        found.expected = {
            name: (text[0], text[1] if band.low != band.high else "")
            for name, band in best.forecasts.items()
            if name not in best.params and (text := forecast(*band))[0]
        }
        where = checked.where(checked.trials_of(best))
        gave = ", ".join(f"{name} {value:.4g}" for name, value in best.values.items())
        gave += f" on average over {best.readings} runs" if best.readings > 1 else ""
        found.about_best = f"{checked.unsure} It gave {gave}, on {where}. {checked.note}".strip()
    if len(checked.front) > 1:
        found.about_front, found.front = checked.front_in_words, checked.front_table()
    return found


def _verdict(part: Checked) -> VerdictView:
    diagnosis = part.diagnosis
    headline, *rest = diagnosis.assessment
    tones = {"too few results": "early", "misfit": "bad", "drift": "bad"}
    tone = tones.get(diagnosis.status, "good" if diagnosis.usefulness == "useful" else "doubtful")
    related = [(str(each), each.standing == "reversed") for each in diagnosis.related]
    details = diagnosis.details if diagnosis.results else {}
    return VerdictView(part.outcome, tone, headline, " ".join(rest), details, related)


def pictures_of(findings: Findings) -> list[Picture]:
    checked = findings.checked
    drawn = [("The trade-offs", "Each point is a design that was run.", page_plots.front(checked))]
    if checked.window:
        picture = response_plots.window(checked)
        drawn.append(("A window that stays in spec", checked.window_in_words, picture))
    for name, part in checked.parts.items():
        responses, band = Responses(part), "the forecast and its 90% interval for a result"
        drawn += [
            (
                f"Progress in {name}",
                "Every result, and the best so far. Outliers are left out.",
                response_plots.progress(responses),
            ),
            (
                f"What matters for {name}",
                "How far the forecast moves when one setting is changed.",
                page_plots.relevance(part),
            ),
            (
                f"How {name} responds",
                f"Blue: {band}, with the other settings as in the best design. Grey: your results.",
                response_plots.effects(responses),
            ),
            (
                f"A map of {name}",
                "The star is the best design, and dots are runs. Far from them, this is a guess.",
                response_plots.heat_map(responses),
            ),
            (
                f"Forecasts of {name} against results",
                "Each forecast was made without its own design. Nine in ten should be inside.",
                page_plots.forecasts(part),
            ),
        ]
    return [Picture(title, about, page_plots.embedded(f)) for title, about, f in drawn if f]


def report_of(view: View) -> Download:
    if not (found := findings_of(view)).results:
        raise SheetError("There is no report until there are results.")
    html = page.check_report(found.checked, worded)
    return html.encode(errors="replace"), f"{view.state.sheet.rpartition('.')[0]} report.html"


def what_if(view: View, at: dict[str, str]) -> tuple[list[str], list[list[Any]], list[str]]:
    """Headings, a row for each of the most promising designs with these settings, and remarks."""
    assert view.loaded is not None
    found = sheets.predict(view.loaded, _MOST_FORECASTS, [f"{n}={v}" for n, v in at.items()])
    names = [name for name in found.forecasts if name not in found.designs]
    rows = []
    for place, design in enumerate(found.designs.itertuples(index=False)):
        bands = found.forecasts_at(place)
        texts = [forecast(*bands[name]) if name in bands else ("", "") for name in names]
        rows.append([*design, *(a if b in ("", f"{a} to {a}") else f"{a} ({b})" for a, b in texts)])
    headings = [*map(str, found.designs), *(f"{name}, forecast" for name in names)]
    more = {"Remark": found.remarks} if any(found.remarks) else {}
    if found.chances is not None:
        more = {"Chance in spec": list(map(percent, found.chances))} | more
    rows = [[*row, *(cells[i] for cells in more.values())] for i, row in enumerate(rows)]
    return [*headings, *more], rows, found.warnings
