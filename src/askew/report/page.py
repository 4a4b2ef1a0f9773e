"""The report of `askew check`: one HTML file that needs nothing else."""

import math
from collections.abc import Callable
from typing import Any

import jinja2
import numpy as np

from askew.report import page_plots, response_plots
from askew.sheets import Checked, Responses, Review, column_notes, narrowed, never_tried
from askew.version import __version__
from askew.wording import counted, figure, listed, percent

_MOST_SUSPECTS = 50
_PLOTS = (page_plots.forecasts, page_plots.relevance, page_plots.over_time)
_RESPONSE_PLOTS = (response_plots.progress, response_plots.effects, response_plots.heat_map)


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
    front, window = page_plots.front(checked), response_plots.window(checked)
    return render(
        "check.html",
        reword,
        checked=checked,
        loaded=loaded,
        source=loaded.table.path.name if loaded else checked.study.name or "Study",
        caveats=[*filter(None, [narrowed(checked)]), *checked.caveats],
        column_notes=loaded and column_notes(loaded),
        models=[_model(part) for part in checked.parts.values()],
        front=front and page_plots.embedded(front),
        window=window and page_plots.embedded(window),
        untried={name: listed(levels, str, 30) for name, levels in never_tried(checked).items()},
        digits=_digits,
        version=__version__,
    )


def _model(checked: Review) -> dict[str, Any]:
    """What the page says of one outcome."""
    found, drawn = checked.diagnosis, {plot.__name__: plot(checked) for plot in _PLOTS}
    responses = Responses(checked)
    drawn |= {plot.__name__: plot(responses) for plot in _RESPONSE_PLOTS}
    # Each finding gets a paragraph of its own.
    headline, *rest = found.assessment[: -len(found.findings) or None]
    return {
        "name": checked.outcome,
        "found": found,
        "headline": headline,
        "rest": " ".join(rest),
        "suspects": _suspects(checked),
        "plots": {name: page_plots.embedded(each) for name, each in drawn.items() if each},
    }


def _digits(predicted: float, low: float, high: float) -> int:
    """Enough to tell the ends of an interval apart."""
    if not high > low:
        return 6
    return min(max(3, 2 + int(math.log10(1 + abs(predicted) / (high - low)))), 12)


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
