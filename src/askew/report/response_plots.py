"""Pictures of an outcome's progress, and of its response to the leading factors."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator, NullFormatter

from askew.arrays import Floats, Ints, evenly
from askew.report import style
from askew.report.style import label, labels
from askew.sheets import Response, Responses, Review, Sweep, region

_BLUE, _ORANGE, _GREY = style.COLOURS[0], style.COLOURS[1], "#8A8A8A"
_MOST_POINTS, _MOST_PANELS, _MOST_LEVELS = 600, 6, 24
_DOTS: dict[str, Any] = {"ms": 3, "color": _GREY, "alpha": 0.6}


def progress(responses: Responses) -> Figure | None:
    if (found := responses.progress()) is None:
        return None
    shown, rounds = evenly(np.arange(len(found.values)), _MOST_POINTS), len(found.best)
    with style.figure(7.4, 2.8) as figure:
        axes = figure.subplots()
        axes.plot(found.rounds[shown], found.values[shown], "o", **_DOTS, label="a result")
        steps = np.arange(1, rounds + 1)
        axes.plot(steps, found.best, drawstyle="steps-post", color=_BLUE, label="best so far")
        axes.set(xlabel="round" if rounds < len(found.values) else "run")
        axes.set(ylabel=label(responses.review.outcome))
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        figure.legend(loc="outside upper left", ncols=2)
    return figure


def effects(responses: Responses) -> Figure | None:
    """For each leading factor, the results, and the forecast at the best conditions."""
    if not (names := responses.factors[:_MOST_PANELS]):
        return None
    across, review = min(len(names), 2), responses.review
    shown, found = (
        evenly(np.arange(len(responses.values)), _MOST_POINTS),
        [*map(responses.to, names)],
    )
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


def heat_map(responses: Responses) -> Figure | None:
    """The forecast over the two factors that matter most."""
    names = [name for name in responses.review.diagnosis.relevance if name in responses.factors]
    if len(names) < 2:
        return None
    # Levels' names need the room that the upright axis has.
    sweeps = responses.to(*names[:2]).sweeps
    sweeps.sort(key=lambda sweep: len(sweep.settings) if sweep.scale == "levels" else 0)
    sweeps, forecast = responses.to(*(sweep.name for sweep in sweeps))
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
        figure.colorbar(mesh, label=f"forecast {label(responses.review.outcome)}")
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
        axes.plot(
            [left, right, right, left, left],
            [bottom, bottom, top, top, bottom],
            color=_ORANGE,
            lw=2.5,
        )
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
