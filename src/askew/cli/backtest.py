"""askew backtest: what each policy would have found on a table that is already measured."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from askew.cli import options, output
from askew.cli.describing import describe_sheet
from askew.cli.options import Format
from askew.cli.tables import table_lines
from askew.errors import SheetError

if TYPE_CHECKING:
    from askew.simulate.standings import Backtest
    from askew.study.sheets.loading import SheetStudy


def _count(help: str, default: str | bool = True) -> Any:
    return typer.Option(min=1, help=help, metavar="N", show_default=default)


Policies = Annotated[
    list[str] | None,
    typer.Option(
        "--policy",
        help="auto, gp-ucb, ec-gp-ucb, phased or balancing, perhaps with options, as in "
        "gp-ucb:norm_bound=2. Repeat the flag to compare several.",
        metavar="NAME",
        show_default="auto",
    ),
]
Batch = Annotated[int, typer.Option("-n", "--batch", min=1, help="Runs a round.", metavar="N")]
Plot = Annotated[
    Path | None, typer.Option(help="Draw the curves: .png, .svg or .pdf.", metavar="FILE")
]
Out = Annotated[Path | None, typer.Option(help="Write every campaign's curve.", metavar="FILE")]


@options.grouped
def backtest(
    sheet: options.Sheet,
    target: options.Target,
    flags: options.SheetFlags,
    minimize: options.Minimize = False,
    policy: Policies = None,
    budget: Annotated[int | None, _count("Runs a campaign.", "50, or six rounds")] = None,
    batch: Batch = 1,
    start: Annotated[int | None, _count("Random runs at first.", "5, or one round")] = None,
    seeds: Annotated[int, _count("Campaigns for each policy.")] = 20,
    noise: options.Noise = None,
    plot: Plot = None,
    out: Out = None,
    format: options.OutputFormat = Format.table,
    workers: Annotated[int | None, _count("Processes.", "one for each core")] = None,
    scheduler: options.Scheduler = None,
) -> None:
    """Replay a fully measured table: what would each policy have found, against random search?"""
    from askew.cli.simulate import check_files
    from askew.integrations.dask import executor as dask_executor
    from askew.sheets import replacing, write_table
    from askew.simulate import replay
    from askew.spaces.pool import Pool

    check_files(sheet, plot, out)
    loaded = flags.load(sheet, target, minimize)
    describe_sheet(loaded)
    if not isinstance(pool := loaded.space, Pool):
        raise SheetError("A backtest replays the rows of a measured table. Give one, and no TOML.")
    values, messages = _readings(loaded, len(pool)), loaded.warnings
    if blank := sum(not each for each, used in zip(values, pool.offered, strict=True) if used):
        messages.append(f"Leaving out {blank:,} design(s) with no result.")
    for message in messages:
        output.say(f"Warning: {message}", indent="  ")
    settings: dict[str, Any] = {"budget": budget, "batch": batch, "start": start, "seeds": seeds}
    with dask_executor(scheduler) as executor:
        settings |= {"noise": noise, "executor": executor, "workers": workers}
        found = replay.backtest(pool, values, loaded.study.goal, policy or ["auto"], **settings)
    _print(found, loaded.target, format, messages)
    if out is not None:
        write_table(out, found.curves())
    if plot is not None:
        from askew.report.backtest import plot_backtest

        with replacing(plot) as draft:
            plot_backtest(found, loaded.target).savefig(draft)


def _readings(loaded: "SheetStudy", size: int) -> list[list[float | None]]:
    values: list[list[float | None]] = [[] for _ in range(size)]
    for row in loaded.trial_rows.values():
        if loaded.outcomes.done[row]:
            values[loaded.pool_rows[row]].append(loaded.result(row))
    return values


def _print(found: "Backtest", target: str, format: Format, messages: list[str]) -> None:
    from askew.sheets import csv_text
    from askew.simulate.standings import RANDOM

    frame = found.summary().reset_index()
    rows = frame.astype(object).where(frame.notna(), None).to_dict("records")
    verdicts = [found.verdict(policy) for policy in found.best if policy != RANDOM]
    if format is Format.csv:
        output.emit(csv_text(frame))
    elif format is Format.json:
        keys = ("goal", "optimum", "designs", "top", "budget", "start", "batch")
        run = {key: getattr(found, key) for key in keys} | {"seeds": len(found.seeds)}
        output.print_json({**run, "results": rows, "verdicts": verdicts, "warnings": messages})
    else:
        names = ["policy", f"best {target}", "gap", f"top {found.top:,} found", "runs to match"]
        cells = [
            [
                row["policy"],
                _with_error(row["best"], row["best_se"]),
                _with_error(row["gap"], row["gap_se"], ".2f"),
                _with_error(row["top_found"], row["top_found_se"], ".0%"),
                row["runs_to_match"] or "never",
            ]
            for row in rows
        ]
        output.say("")
        output.print_lines([*table_lines(names, cells), "", *verdicts])
        output.say(
            f"Means ± standard errors of {len(found.seeds):,} campaign(s) of {found.budget:,} "
            f"runs: {found.start:,} at random, then {found.batch:,} at a time. The best of the "
            f"{found.designs:,} designs has {found.optimum:.6g}. gap: the distance to that on the "
            "way, where random search is 1 and perfect is 0. runs to match: to do as well as "
            "random search did by the end."
        )


def _with_error(value: float | None, error: float | None, form: str = "") -> str:
    if value is None:
        return ""
    shown = f"{value:{form or '.5g'}}"
    return shown if error is None else f"{shown} ± {error:{form or '.2g'}}"
