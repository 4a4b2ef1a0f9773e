"""askew backtest: what each policy would have found on a table that is already measured."""

import math
from typing import TYPE_CHECKING, Annotated, Any

import typer

from askew.cli import comparisons, options, output
from askew.cli.options import Format
from askew.cli.output import table_lines

if TYPE_CHECKING:
    from askew.simulate.replay import Backtest


Policies = Annotated[
    list[str] | None,
    typer.Option(
        "--policy",
        help="auto, gp-ucb, ec-gp-ucb, phased, balancing or guarded, perhaps with options, as "
        "in gp-ucb:norm_bound=2. Repeat the flag to compare several.",
        metavar="NAME",
        show_default="auto",
    ),
]
Batch = Annotated[int, typer.Option("-n", "--batch", min=1, help="Runs a round.", metavar="N")]


@options.grouped
def backtest(
    context: typer.Context,
    sheet: options.Sheet,
    goals: options.GoalFlags,
    run: comparisons.RunFlags,
    flags: options.SheetFlags,
    policy: Policies = None,
    budget: Annotated[
        int | None, comparisons.count("Runs a campaign.", "50, or six rounds")
    ] = None,
    batch: Batch = 1,
    start: Annotated[int | None, comparisons.count("Random first runs.", "5, or one round")] = None,
    seeds: Annotated[int, comparisons.count("Campaigns for each policy.")] = 20,
) -> None:
    """Replay a fully measured table: what would each policy have found, against random search?

    CSV and JSON have each policy's best, gap and top_found, as means over seeds with a standard
    error (_se), and runs_to_match. To have a price known in advance, name it with --numeric.
    help(askew.simulate.backtest) has the rules of a replay.
    """
    from askew import report
    from askew.simulate import replay

    columns = ["policy", "seed", "runs", "best", "top_found"]
    run.check_files([sheet, flags.candidates], columns)
    loaded = comparisons.load(context, sheet)
    pool, values, messages = comparisons.measured(loaded)
    settings: dict[str, Any] = {"budget": budget, "batch": batch, "start": start, "seeds": seeds}
    settings |= {"executor": run.scheduler, "workers": run.workers}
    found = replay.backtest(pool, values, loaded.study.outcomes, policy or ["auto"], **settings)
    _print(found, run.format, messages)
    run.write_files(found.curves, lambda: report.plot_backtest(found, found.score))


def _print(found: "Backtest", format: Format, messages: list[str]) -> None:
    from askew.sheets import csv_text
    from askew.simulate.replay import RANDOM
    from askew.wording import counted

    frame = found.summary().reset_index()
    rows = comparisons.records(frame)
    verdicts = [found.verdict(policy) for policy in found.best if policy != RANDOM]
    if format is Format.csv:
        output.emit(csv_text(frame))
    elif format is Format.json:
        keys = ("goal", "score", "optimum", "designs", "top", "budget", "start", "batch")
        run = {key: getattr(found, key) for key in keys} | {"seeds": len(found.seeds)}
        output.print_json({**run, "results": rows, "verdicts": verdicts, "warnings": messages})
    else:
        best, top = f"best {found.score}", f"top {found.top:,} found"
        names = ["policy", best, "gap", top, "runs to match"]
        form = _form_for([row["best_se"] for row in rows])
        cells = [
            [
                row["policy"],
                _with_error(row["best"], row["best_se"], form),
                _with_error(row["gap"], row["gap_se"], ".2f"),
                _with_error(row["top_found"], row["top_found_se"], ".0%"),
                row["runs_to_match"] or "never",
            ]
            for row in rows
        ]
        output.say("")
        output.print_lines([*table_lines(names, cells), "", *verdicts])
        output.say(
            f"Means ± standard errors of {counted(len(found.seeds), 'campaign')} of "
            f"{found.budget:,} runs: {found.start:,} at random, then {found.batch:,} at a time. "
            f"The best that the {found.designs:,} designs allow is {found.optimum:.6g}. gap: the "
            "distance to that on the way, where random search is 1 and perfect is 0. runs to "
            "match: to do as well as random search did by the end."
        )


def _form_for(errors: list[float | None]) -> str:
    """One format for a column, which shows two digits of its largest error."""
    largest = max(filter(None, errors), default=0)
    return f".{max(0, 1 - math.floor(math.log10(largest)))}f" if 1e-6 < largest < 1e6 else ".5g"


def _with_error(value: float | None, error: float | None, form: str) -> str:
    return " ± ".join(f"{number:{form}}" for number in (value, error) if number is not None)
