"""Simulations and backtests: each policy's mean over seeds, with a band for its error."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from askew.arrays import Floats
from askew.errors import SettingError
from askew.report import style
from askew.report.style import label
from askew.simulate.replay import RANDOM, Backtest
from askew.simulate.runner import Band, Simulation, band, standard_error


def plot_regret(simulation: Simulation, level: float = 0.95) -> Figure:
    """Regret against rounds."""
    with style.figure() as figure:
        draw_regret(axes := figure.subplots(), simulation, level)
        style.legend_below(figure, axes, columns=2)
    return figure


def plot_regret_against_epsilon(simulations: Sequence[Simulation], level: float = 0.95) -> Figure:
    """Final regret against ε, from simulations of the same policies and horizon."""
    with style.figure() as figure:
        draw_regret_against_epsilon(axes := figure.subplots(), simulations, level)
        style.legend_below(figure, axes, columns=2)
    return figure


def draw_regret(axes: Axes, simulation: Simulation, level: float = 0.95) -> None:
    for policy in simulation.regret:
        _draw(axes, simulation.rounds.astype(float), simulation.band(policy, level), policy)
    _label(axes, simulation, level, "rounds", "regret")


def draw_regret_against_epsilon(
    axes: Axes, simulations: Sequence[Simulation], level: float = 0.95
) -> None:
    if len({(tuple(each.regret), int(each.rounds[-1])) for each in simulations}) != 1:
        raise SettingError("Give one or more simulations, with the same policies and horizon.")
    ordered = sorted(simulations, key=lambda each: each.problem.epsilon)
    first, epsilons = ordered[0], np.array([each.problem.epsilon for each in ordered])
    for policy in first.regret:
        finals = [band(each.regret[policy][:, -1], level) for each in ordered]
        _draw(axes, epsilons, Band(*np.array(finals).T), policy, marker="o")
    _label(axes, first, level, "ε", f"regret after {first.rounds[-1]:,} rounds")


def _draw(axes: Axes, x: Floats, values: Band, label: str, **look: Any) -> None:
    # Curves often coincide, so each has its own dashes too.
    look.setdefault("linestyle", ("-", "--", "-.", ":")[len(axes.lines) % 4])
    (line,) = axes.plot(x, values.mean, label=label, markersize=4, **look)
    shade = line.get_color()
    axes.fill_between(x, values.low, values.high, color=shade, alpha=style.BAND_OPACITY, lw=0)


def _label(axes: Axes, simulation: Simulation, level: float, x: str, y: str) -> None:
    seeds = len(simulation.seeds)
    runs = f"mean of {seeds} seeds, with {level:.0%} bands" if seeds > 1 else "one seed"
    axes.set(xlabel=x, ylabel=y, title=f"{simulation.problem.name}: {runs}")
    axes.set_ylim(bottom=0)


def plot_backtest(backtest: Backtest, target: str = "result") -> Figure:
    """The best found so far, and the share of the top designs found, against the runs made."""
    with style.figure(10, 4.2) as figure:
        best, found = figure.subplots(1, 2)
        _draw_campaigns(best, backtest, backtest.best)
        _draw_campaigns(found, backtest, backtest.top_found)
        ends, optimum = [backtest.start, backtest.budget], [backtest.optimum] * 2
        best.plot(ends, optimum, ":", color="black", linewidth=1, label="best in the table")
        best.set(title=f"Best {label(target)} so far")
        best.legend(loc="best")
        top = f"best {backtest.top:,} designs" if backtest.top > 1 else "best design"
        found.set(title=f"Share of the {top} found", ylim=(0, None))
        found.yaxis.set_major_formatter(PercentFormatter(1))
        figure.supxlabel(f"runs (mean of {len(backtest.seeds)} seeds ± standard error)", size=10)
    return figure


def _draw_campaigns(axes: Axes, backtest: Backtest, curves: dict[str, Floats]) -> None:
    runs = np.arange(backtest.start, backtest.budget + 1)
    for place, (policy, values) in enumerate(curves.items()):
        mean, error = values.mean(axis=0)[runs - 1], standard_error(values)[runs - 1]
        colour, dashes = ("#777777", "--") if policy == RANDOM else (style.COLOURS[place % 6], "-")
        spread = Band(mean, mean - error, mean + error)
        _draw(axes, runs.astype(float), spread, label(policy), color=colour, linestyle=dashes)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
