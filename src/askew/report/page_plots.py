"""The pictures in the report of `askew check`."""

import base64
import io
import math
import warnings
from collections.abc import Callable
from itertools import combinations, product
from typing import Any

import matplotlib as mpl
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from askew import Outcome
from askew.arrays import Floats, evenly
from askew.report import style
from askew.report.style import label
from askew.sheets import Review

_BLUE, _ORANGE, _GREEN, _GREY = *style.COLOURS[:3], "#8A8A8A"
_MOST_PAIRS = 16
_MOST_POINTS, _MOST_BARS = 600, 12


def embedded(figure: Figure) -> str:
    """As an image's address. In an image a browser runs nothing, and text keeps its own fonts."""
    buffer = io.BytesIO()
    with (
        mpl.rc_context({"svg.fonttype": "none", "svg.hashsalt": "askew", "text.parse_math": False}),
        warnings.catch_warnings(),
    ):
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        figure.savefig(buffer, format="svg", metadata=dict.fromkeys(("Date", "Creator")))
    return f"data:image/svg+xml;base64,{base64.b64encode(buffer.getvalue()).decode()}"


def front(review: Review) -> Figure | None:
    """The measured designs for each pair of goals, and for the first goal against each limit."""
    outcomes, (values, within) = review.study.outcomes, review.standing
    goals = [name for name, outcome in outcomes.items() if outcome.is_goal]
    limits = [
        name for name, outcome in outcomes.items() if outcome.is_limited and name not in goals
    ]
    pairs = [*combinations(goals or limits, 2), *product(goals[:1], limits)][:_MOST_PAIRS]
    if not pairs or not len(within):
        return None
    leading = [found.values for found in review.front if goals]
    rows = evenly(np.arange(len(within)), 4 * _MOST_POINTS)
    limited_values = [values[name] for name, each in outcomes.items() if each.is_limited]
    unknown = np.isnan([np.zeros(len(within)), *limited_values]).any(axis=0)
    groups: dict[str, tuple[Any, dict[str, Any]]] = {
        "not in spec": (~within & ~unknown, {"marker": "x", "color": _GREY}),
        "spec not yet measured": (unknown, {"marker": "o", "color": _GREY, "mfc": "none"}),
        "in spec" if limited_values else "measured": (within, {"marker": "o", "color": _BLUE}),
    }
    across = min(len(pairs), 2)
    down = math.ceil(len(pairs) / across)
    with style.figure(7.4, 4.4 if len(pairs) == 1 else 0.4 + 3.1 * down) as figure:
        for place, (up, along) in enumerate(pairs, 1):
            axes, x, y = figure.add_subplot(down, across, place), values[along], values[up]
            for name, (members, look) in groups.items():
                if len(shown := rows[members[rows]]):
                    axes.plot(x[shown], y[shown], linestyle="", ms=4.5, label=name, **look)
            if leading:
                x, y = np.array(sorted((each[along], each[up]) for each in leading)).T
                name = "on the front" if len(goals) > 1 else "best"
                axes.plot(x, y, "D", ms=6, color=_ORANGE, label=name)
                if goals == [up, along] and outcomes[up].goal and outcomes[along].goal:
                    steps = "steps-post" if outcomes[along].sign < 0 else "steps-pre"
                    axes.plot(x, y, drawstyle=steps, color=_ORANGE, linewidth=1)
            _draw_limits(axes.axvline, outcomes[along])
            _draw_limits(axes.axhline, outcomes[up])
            axes.set(xlabel=_aimed(along, outcomes[along]), ylabel=_aimed(up, outcomes[up]))
        keys = {line.get_label(): line for axes in figure.axes for line in axes.lines}
        keys = {name: line for name, line in keys.items() if not str(name).startswith("_")}
        figure.legend(keys.values(), list(map(str, keys)), loc="outside upper left", ncols=5)
    return figure


def _draw_limits(line: Callable[..., object], outcome: Outcome) -> None:
    for limit in filter(math.isfinite, outcome.limits):
        line(limit, color="black", linestyle="--", linewidth=1, label="limit")
    if outcome.near is not None:
        line(outcome.near, color=_GREEN, linestyle=":", linewidth=1.5, label="value to hit")


def _aimed(name: str, outcome: Outcome) -> str:
    return f"{label(name, 24)} ({outcome})"


def forecasts(review: Review) -> Figure | None:
    """Each result against its forecast from the other designs."""
    if (left_out := review.left_out) is None:
        return None
    suspect = np.isin(left_out.trials, review.diagnosis.outliers)
    shown = evenly(np.flatnonzero(~suspect), _MOST_POINTS)
    _, values, predicted, low, high = (part[shown] for part in left_out)
    inside = (low <= values) & (values <= high)
    with style.figure(7.4, 4.2) as figure:
        axes = figure.subplots()
        ends = np.array([min(values.min(), predicted.min()), max(values.max(), predicted.max())])
        axes.plot(ends, ends, color="black", linewidth=0.8, label="a perfect forecast")
        axes.vlines(predicted, low, high, color=_BLUE, alpha=min(0.25, 25 / len(shown)))
        axes.plot(predicted[inside], values[inside], "o", ms=4, label="inside its 90% interval")
        axes.plot(predicted[~inside], values[~inside], "D", ms=4, label="outside it")
        _mark_suspects(axes, left_out.predicted[suspect], left_out.values[suspect])
        axes.set(
            xlabel=f"forecast {label(review.outcome)}",
            ylabel=f"measured {label(review.outcome)}",
        )
        figure.legend(loc="outside upper left", ncols=4)
    return figure


def _mark_suspects(axes: Axes, x: Floats, y: Floats) -> None:
    """One that is off the scale sits on the edge, or it would flatten all the rest."""
    if len(x):
        low, high = axes.set_ylim(axes.get_ylim())
        axes.plot(x, y.clip(low, high), "kX", ms=9, clip_on=False, label="suspect")


def over_time(review: Review) -> Figure | None:
    """How far each result was from its forecast, in the order run."""
    times = review.times
    if (left_out := review.left_out) is None or not np.ptp(times):
        return None
    order = np.argsort(times, kind="stable")
    trials, misses = left_out.trials[order], (left_out.values - left_out.predicted)[order]
    shown = evenly(np.flatnonzero(~np.isin(trials, review.diagnosis.outliers)), _MOST_POINTS)
    with style.figure(7.4, 2.8) as figure:
        axes = figure.subplots()
        axes.axhline(0, color="black", linewidth=0.8)
        axes.plot(shown + 1, misses[shown], "o", ms=4)
        for finding in (
            finding for finding in review.diagnosis.findings if finding.kind == "shift"
        ):
            first, last = (int(np.flatnonzero(trials == id)[0]) for id in finding.trials)
            axes.axvspan(first + 0.5, last + 1.5, color=_ORANGE, alpha=0.12, linewidth=0)
        axes.set(xlabel="results, in the order run", ylabel="measured − forecast")
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    return figure


def relevance(review: Review) -> Figure | None:
    if len(shares := list(review.diagnosis.relevance.items())[:_MOST_BARS]) < 2:
        return None
    with style.figure(7.4, 0.6 + 0.3 * len(shares)) as figure:
        axes = figure.subplots()
        axes.barh(range(len(shares)), [share for _, share in shares], height=0.65)
        axes.set_yticks(range(len(shares)), style.labels((name for name, _ in shares), 30))
        axes.invert_yaxis()
        if len(shares) < (count := len(review.diagnosis.relevance)):
            axes.set_title(f"The leading {len(shares)} of {count} settings")
        axes.grid(False, axis="y")
        axes.xaxis.set_major_formatter(PercentFormatter(1, 0))
        axes.set(xlabel=f"share of the effects on {label(review.outcome)}")
    return figure
