"""The plots of a review. Each is None until there are the results that it needs."""

import math
from collections.abc import Callable
from itertools import combinations, product
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator, NullFormatter, PercentFormatter

from askew import Outcome
from askew.arrays import Floats, Ints, evenly
from askew.report import style
from askew.report.style import label, labels
from askew.sheets import Response, Responses, Review, Sweep, region

_BLUE, _ORANGE, _GREEN, _GREY = *style.COLOURS[:3], "#8A8A8A"
_MOST_POINTS, _MOST_PAIRS, _MOST_BARS, _MOST_PANELS, _MOST_LEVELS = 600, 16, 12, 6, 24
_DOTS: dict[str, Any] = {"ms": 3, "color": _GREY, "alpha": 0.6}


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
        name = label(review.outcome)
        axes.set(xlabel=f"forecast {name}", ylabel=f"measured {name}")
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
        for finding in (each for each in review.diagnosis.findings if each.kind == "shift"):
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
        axes.set_yticks(range(len(shares)), labels((name for name, _ in shares), 30))
        axes.invert_yaxis()
        if len(shares) < (count := len(review.diagnosis.relevance)):
            axes.set_title(f"The leading {len(shares)} of {count} settings")
        axes.grid(False, axis="y")
        axes.xaxis.set_major_formatter(PercentFormatter(1, 0))
        axes.set(xlabel=f"share of the effects on {label(review.outcome)}")
    return figure


def progress(review: Review) -> Figure | None:
    if (found := Responses(review).progress()) is None:
        return None
    shown, rounds = evenly(np.arange(len(found.values)), _MOST_POINTS), len(found.best)
    with style.figure(7.4, 2.8) as figure:
        axes = figure.subplots()
        axes.plot(found.rounds[shown], found.values[shown], "o", **_DOTS, label="a result")
        steps = np.arange(1, rounds + 1)
        axes.plot(steps, found.best, drawstyle="steps-post", color=_BLUE, label="best so far")
        axes.set(xlabel="round" if rounds < len(found.values) else "run")
        axes.set(ylabel=label(review.outcome))
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        figure.legend(loc="outside upper left", ncols=2)
    return figure


def effects(review: Review) -> Figure | None:
    """For each leading factor, the results, and the forecast at the best conditions."""
    responses = Responses(review)
    if not (names := responses.factors[:_MOST_PANELS]):
        return None
    across, found = min(len(names), 2), list(map(responses.to, names))
    shown = evenly(np.arange(len(responses.values)), _MOST_POINTS)
    tall = [_height(response.sweeps[0], 2.8) for response in found]
    heights = [max(tall[i : i + across]) for i in range(0, len(tall), across)]
    with style.figure(7.4, sum(heights)) as figure:
        grid = figure.add_gridspec(len(heights), across, height_ratios=heights)
        if len(names) < len(responses.factors):
            figure.suptitle(
                f"The leading {len(names)} of {len(responses.factors)} settings", size=10
            )
        for place, (name, response) in enumerate(zip(names, found, strict=True)):
            axes = figure.add_subplot(grid[place])
            if response.sweeps[0].scale == "levels":
                _draw_levels(axes, response, responses.values, shown)
                axes.set(xlabel=label(review.outcome))
            else:
                _draw_curve(axes, response, responses.values, shown)
                axes.set(ylabel=label(review.outcome, 30))
            for finding in review.diagnosis.findings:
                if finding.column == name and finding.at is not None:
                    axes.axvline(finding.at, color=_ORANGE, linestyle="--", linewidth=1.2)
            axes.set_title(_title(response.sweeps[0], 34))
    return figure


def heat_map(review: Review) -> Figure | None:
    """The forecast over the two factors that matter most."""
    responses = Responses(review)
    names = [name for name in review.diagnosis.relevance if name in responses.factors]
    if not (pair := next((p for p in combinations(names, 2) if responses.top_using(*p)), None)):
        return None
    sweeps, forecast = responses.to(*pair)
    # Levels' names need the room that the upright axis has.
    first, second = (len(sweep.settings) if sweep.scale == "levels" else 0 for sweep in sweeps)
    if first > second:
        sweeps, forecast = responses.to(*reversed(pair))
    with style.figure(7.4, _height(sweeps[1], 4.4)) as figure:
        axes = figure.subplots()
        across = _lay_out(axes.xaxis, sweeps[0], forecast.predicted.mean(axis=1))
        up = _lay_out(axes.yaxis, sweeps[1], forecast.predicted.mean(axis=0))
        heights = forecast.predicted[np.ix_(across[0], up[0])].T
        mesh = axes.pcolormesh(across[1], up[1], heights, shading="nearest", rasterized=True)
        (*xs, x), (*ys, y) = across[2], up[2]
        shown = evenly(np.arange(len(xs)), _MOST_POINTS)
        axes.plot(np.take(xs, shown), np.take(ys, shown), "o", ms=4, mfc="white", mec="black")
        axes.plot(x, y, "*", ms=15, mfc=_ORANGE, mec="white")
        axes.set(xlabel=_title(sweeps[0]), ylabel=_title(sweeps[1]))
        axes.grid(False)
        if sweeps[0].scale == "levels":
            figure.autofmt_xdate(rotation=30)
        figure.colorbar(mesh, label=f"forecast {label(review.outcome)}")
    return figure


def window(review: Review) -> Figure | None:
    """Where designs are likely to be in spec, and the window within that."""
    if (found := region(review)) is None:
        return None
    (across, up), ((left, right), (bottom, top)) = found.sweeps, found.ends
    with style.figure(7.4, 4.4) as figure:
        axes = figure.subplots()
        x, y = found.places.T
        cells = axes.scatter(x, y, c=found.chances, s=210, marker="s", vmin=0, vmax=1)
        _scale(axes.xaxis, across)
        _scale(axes.yaxis, up)
        corners = [left, right, right, left, left], [bottom, bottom, top, top, bottom]
        axes.plot(*corners, color=_ORANGE, lw=2.5)
        axes.plot(across.best, up.best, "*", ms=15, mfc=_ORANGE, mec="white")
        axes.set(xlabel=_title(across), ylabel=_title(up))
        axes.grid(False)
        figure.colorbar(cells, label="chance of being in spec")
    return figure


def _lay_out(axis: Axis, sweep: Sweep, means: Floats) -> tuple[Ints, Floats, Floats]:
    """The settings to show, their places on the axis, and those of the results and the best."""
    if sweep.scale != "levels":
        _scale(axis, sweep)
        places = np.array([*sweep.seen, sweep.best], float)
        return np.arange(len(sweep.settings)), np.array(sweep.settings), places
    kept, tried = _both_ends(means), set(sweep.seen)
    heights = {sweep.settings[j]: float(height) for height, j in enumerate(kept)}
    named = zip(labels(heights, 22), heights, strict=True)
    names = [name if level in tried else f"{name} (untried)" for name, level in named]
    axis.set_ticks(range(len(kept)), names, size=9 if len(kept) <= 12 else 8)
    places = np.array([heights.get(level, np.nan) for level in (*sweep.seen, sweep.best)])
    return kept, np.arange(len(kept), dtype=float), places


def _title(sweep: Sweep, longest: int = 40) -> str:
    if sweep.scale != "levels" or len(sweep.settings) <= _MOST_LEVELS:
        return label(sweep.name, longest)
    ends = f"the {_MOST_LEVELS // 2} highest and lowest of {len(sweep.settings):,}"
    return f"{label(sweep.name, longest)}\n({ends})"


def _height(sweep: Sweep, least: float) -> float:
    """In inches, so that no level's name runs into the next."""
    if sweep.scale != "levels":
        return least
    lines = max(name.count("\n") + 1 for name in labels(sweep.settings[:200], 22))
    return max(least, 1 + (0.04 + 0.14 * lines) * min(len(sweep.settings), _MOST_LEVELS))


def _both_ends(means: Floats) -> Ints:
    """From the lowest to the highest. Of many levels, those in the middle are left out."""
    order = np.argsort(means, kind="stable")
    return np.delete(order, slice(_MOST_LEVELS // 2, -_MOST_LEVELS // 2))


def _scale(axis: Axis, sweep: Sweep) -> None:
    if sweep.scale == "log":
        axis.axes.set(**{f"{axis.axis_name}scale": "log"})  # type: ignore[attr-defined]
        # The usual labels are formulas, which the style has turned off.
        axis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:g}"))
        axis.set_minor_formatter(NullFormatter())
        if (high := sweep.settings[-1]) < 30 * (low := sweep.settings[0]):
            axis.set_ticks([float(f"{at:.2g}") for at in np.geomspace(low, high, 4)])


def _draw_curve(axes: Axes, response: Response, values: Floats, shown: Ints) -> None:
    (sweep,), (middle, low, high) = response
    _, settings, places = _lay_out(axes.xaxis, sweep, middle)
    axes.plot(places[shown], values[shown], "o", **_DOTS)
    axes.fill_between(settings, low, high, color=_BLUE, alpha=style.BAND_OPACITY, linewidth=0)
    axes.plot(settings, middle, color=_BLUE)


def _draw_levels(axes: Axes, response: Response, values: Floats, shown: Ints) -> None:
    (sweep,), (middle, low, high) = response
    kept, heights, places = _lay_out(axes.yaxis, sweep, middle)
    axes.plot(values[shown], places[shown], "o", **_DOTS)
    axes.hlines(heights, low[kept], high[kept], _BLUE, linewidth=7, alpha=style.BAND_OPACITY)
    axes.plot(middle[kept], heights, "D", ms=6, color=_BLUE)
    axes.set_ylim(-0.5, len(kept) - 0.5)
