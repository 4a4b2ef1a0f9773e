"""A study's pictures, its report, and how a notebook shows it. The app has the same pictures."""

from collections import Counter
from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure

from askew import Diagnosis, Recommendation, Study, Trial, checks
from askew.errors import SettingError, TrialError
from askew.report import page
from askew.report.pictures import OF_AN_OUTCOME, OF_THE_STUDY
from askew.sheets import Review, shown, spending_in_words
from askew.wording import counted, forecast, listed, percent

_MOST_ROWS, _LATEST = 30, 5
_SIGNAL = "results in which some setting is seen to matter"
_NEEDED_FOR = {
    "progress": "two results of an outcome that is maximised or minimised",
    "forecasts": "more results",
    "responses": _SIGNAL,
    "front": "results for two goals, or for a goal and a limit",
    "map": f"two factors, and {_SIGNAL}",
}


def plot(study: Study, kind: str, outcome: str | None) -> Figure:
    needs = _NEEDED_FOR[checks.one_of("The kind of plot", kind, _NEEDED_FOR)]
    review = _reviewed(study)
    if outcome is not None:
        review = review.parts[checks.one_of("`outcome`", outcome, review.parts)]
    if (figure := (OF_THE_STUDY | OF_AN_OUTCOME)[kind].draw(review)) is None:
        raise TrialError(f"The {kind} plot needs {needs}. `diagnose` says what the results show.")
    return figure


def write_report(study: Study, path: str | PathLike[str], force: bool) -> None:
    if (path := Path(path)).suffix.lower() not in (".html", ".htm"):
        raise SettingError(f"A report's name must end in .html, not {path.name!r}.")
    page.write(_reviewed(study), path, force)


def _reviewed(study: Study) -> Review:
    if not any(trial.values for trial in study.trials):
        raise TrialError("The study has no results to show yet. Tell it some first.")
    return Review(study, study.diagnose())


def html_of(value: Any) -> str | None:
    """Blocks of a heading, paragraphs and a table. None leaves a notebook to show the text."""
    if isinstance(value, Study):
        blocks = _study(value)
    elif isinstance(value, Diagnosis):
        blocks = _diagnosis(value)
    elif isinstance(value, Recommendation):
        blocks = [_best(value)]
    elif value and all(isinstance(each, Recommendation) for each in value):
        blocks = [_designs(f"The front: {counted(len(value), 'design')}", value)]
    elif value and all(isinstance(each, Trial) for each in value):
        blocks = [_trials(value)]
    else:
        return None
    return page.render("display.html", blocks=blocks)


def _block(title: str, texts: Sequence[str] = (), rows: Sequence[dict[str, Any]] = ()) -> Any:
    headings = list(dict.fromkeys(name for row in rows for name in row))
    cells = [[shown(row.get(name)) for name in headings] for row in rows]
    return {"title": title, "texts": [*filter(None, texts)], "headings": headings, "rows": cells}


def _study(study: Study) -> list[Any]:
    """Without the diagnosis, which takes too long to be made for every display."""
    wanted = "; ".join(f"{name}: {outcome}" for name, outcome in study.outcomes.items())
    about = f"{wanted}. It varies {listed(study.space.names, str)}, by the policy {study.policy}."
    blocks = [_block(" ".join(["Study", study.name or ""]), [about, spending_in_words(study)])]
    if not (trials := study.trials):
        return [*blocks, _block("", ["No trials yet. Start with ask() or optimize()."])]
    try:
        blocks.append(_best(study.best()))
    except TrialError as error:
        blocks.append(_block("", [str(error)]))
    return [*blocks, _trials(trials)]


def _best(best: Recommendation) -> Any:
    return _designs("Best so far", [best], best.note)


def _designs(title: str, designs: Sequence[Recommendation], note: str = "") -> Any:
    rows, doubted = [], any(each.chance < 1 for each in designs)
    for each in designs[:_MOST_ROWS]:
        row = ({} if each.key is None else {"id": each.key}) | _rounded(each.params)
        for name, band in each.forecasts.items():
            middle, ends = forecast(*band)
            if name not in each.params and middle:
                row[name] = middle if band.low == band.high else f"{middle} ({ends})"
        rows.append(row | ({"chance in spec": percent(each.chance)} if doubted else {}))
    more = f"These are the first {_MOST_ROWS}." if len(designs) > _MOST_ROWS else ""
    return _block(
        title, [f"Estimates of the true values or chances, with intervals. {note}", more], rows
    )


def _trials(trials: Sequence[Trial]) -> Any:
    states = ", ".join(f"{n:,} {state}" for state, n in Counter(t.state for t in trials).items())
    rows = [
        {"trial": t.id, **_rounded(t.params), **({"fidelity": t.fidelity} if t.fidelity else {})}
        | {**_rounded(t.values), "status": t.error or t.state}
        for t in trials[-_LATEST:]
    ]
    more = (
        f"These are the last {_LATEST}. to_frame() has them all." if len(trials) > _LATEST else ""
    )
    return _block(f"{counted(len(trials), 'trial')}: {states}", [more], rows)


def _rounded(values: dict[str, Any]) -> dict[str, Any]:
    return {name: f"{v:.6g}" if isinstance(v, float) else v for name, v in values.items()}


def _diagnosis(diagnosis: Diagnosis) -> list[Any]:
    blocks = [_block(diagnosis.advice)]
    for name, each in diagnosis.outcomes.items():
        texts = [" ".join(each.assessment), *(f"The earlier campaign {e}" for e in each.related)]
        texts += [] if each.results else [f"The cheap way {way}" for way in each.fidelities]
        details = each.details if each.results else {}
        blocks.append(_block(f"The model of {name}: {each.status}", texts) | {"details": details})
    return blocks
