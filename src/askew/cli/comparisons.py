"""What `simulate` and `backtest` share: some flags, the measured table, and their files."""

from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from askew.cli import output, summary
from askew.cli.given import given_flags
from askew.cli.options import GoalFlags, SheetFlags

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

    from askew import Pool
    from askew.sheets import SheetStudy


def count(help: str, default: str | bool = True) -> Any:
    return typer.Option(min=1, help=help, metavar="N", show_default=default)


Plot = Annotated[
    Path | None, typer.Option(help="Draw the curves: .png, .svg or .pdf.", metavar="FILE")
]
Out = Annotated[Path | None, typer.Option(help="Write every seed's curve.", metavar="FILE")]
Workers = Annotated[int | None, count("Processes.", "one for each core")]


def check_files(
    inputs: list[Path | None], plot: Path | None, out: Path | None, columns: list[str], force: bool
) -> None:
    """Before the work, so that none of it is lost. `columns` are those that `out` will have."""
    from askew import sheets

    if out is not None:
        sheets.check_writable(out, inputs)
        if not force:
            sheets.check_same_kind(out, columns, labels="policy")
    if plot is not None:
        from askew.report.style import checked_format

        sheets.check_writable(plot, inputs, [f".{checked_format(plot)}"])
        if not force:
            sheets.check_signed(plot)


def load(context: typer.Context, sheet: Path, but: str = "") -> "SheetStudy":
    """A measured table as a list, by those flags of the command that are about its columns."""
    from askew import sheets

    own = {field.name for group in (GoalFlags, SheetFlags) for field in fields(group)} - {but}
    flags = {name: value for name, value in given_flags(context).items() if name in own}
    return sheets.load(sheet, sheets.CampaignSpec().edited(**flags, space="list"))


def measured(loaded: "SheetStudy") -> tuple["Pool", list[list[Any]], list[str]]:
    """The pool, the results of each row on offer (None for a failure), and the warnings shown."""
    summary.describe_sheet(loaded, tips=False)
    pool, readings = loaded.readings()
    blank = int(pool.offered.sum()) - sum(map(bool, readings))
    output.warn(messages := [f"Leaving out {blank:,} design(s) with no result."] * bool(blank))
    return pool, readings, loaded.warnings + messages


def records(frame: "pd.DataFrame") -> list[dict[Any, Any]]:
    """The rows, with None for a blank."""
    return frame.astype(object).where(frame.notna(), None).to_dict("records")


def save(figure: "Figure", path: Path) -> None:
    from askew.sheets import SIGNATURE, replacing

    with replacing(path) as draft:
        figure.savefig(draft, format=path.suffix[1:], metadata={"Creator": SIGNATURE})
