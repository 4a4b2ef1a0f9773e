"""The report of `askew check`: one HTML file that needs nothing else."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import jinja2
import numpy as np

from askew.report.pictures import OF_AN_OUTCOME, OF_THE_STUDY, pictures
from askew.sheets import (
    Checked,
    Review,
    check_signed,
    column_notes,
    never_tried,
    replacing,
    spending_in_words,
)
from askew.version import __version__
from askew.wording import counted, figure, listed, percent

_MOST_SUSPECTS = 50


def render(template: str, reword: Callable[[str], str] = str, **values: Any) -> str:
    """`reword` turns the arguments that messages name into the reader's own flags or fields."""
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("askew.report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {"counted": counted, "figure": figure, "percent": percent}
    templates.filters["reword"] = reword
    return templates.get_template(template).render(values)


def check_report(checked: Review, reword: Callable[[str], str] = str) -> str:
    """Of a sheet, or of a study alone."""
    loaded = checked.loaded if isinstance(checked, Checked) else None
    return render(
        "check.html",
        reword,
        checked=checked,
        loaded=loaded,
        source=loaded.table.path.name if loaded else checked.study.name or "Study",
        caveats=checked.narrowed + checked.caveats,
        column_notes=loaded and column_notes(loaded),
        models=[_model(part) for part in checked.parts.values()],
        plots={} if checked.plain else pictures(checked, OF_THE_STUDY),
        untried={name: listed(levels, str, 30) for name, levels in never_tried(checked).items()},
        spending=spending_in_words(checked.study),
        version=__version__,
    )


def write(checked: Review, path: Path, force: bool, reword: Callable[[str], str] = str) -> None:
    if not force:
        check_signed(path)
    html = check_report(checked, reword)
    with replacing(path) as draft:
        draft.write_bytes(html.encode(errors="replace"))


def _model(checked: Review) -> dict[str, Any]:
    """What the page says of one outcome."""
    found = checked.diagnosis
    # Each finding gets a paragraph of its own.
    headline, *rest = found.assessment[: -len(found.findings) or None]
    return {
        "name": checked.outcome,
        "found": found,
        "headline": headline,
        "rest": " ".join(rest),
        "suspects": _suspects(checked),
        "plots": pictures(checked, OF_AN_OUTCOME),
    }


def _suspects(checked: Review) -> list[dict[str, Any]]:
    trials, left_out, rows = checked.study.trials, checked.left_out, []
    meant = checked.diagnosis.meant
    for id in checked.diagnosis.outliers[:_MOST_SUSPECTS]:
        expected = ""
        if left_out is not None:
            place = np.flatnonzero(left_out.trials == id)[0]
            expected = f"{figure(left_out.low[place])} to {figure(left_out.high[place])}"
        rows.append(
            {
                "where": checked.where([id]),
                "value": f"{trials[id].values[checked.outcome]:.12g}",
                "expected": expected,
                "params": trials[id].params,
                "meant": " or ".join(f"{value:.12g}" for value in meant.get(id, ())),
            }
        )
    return rows
