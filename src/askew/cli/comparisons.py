"""What `simulate` and `backtest` share: some flags, the measured table, and their files."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from askew.cli import options, output, summary
from askew.cli.given import given_flags
from askew.cli.options import Format, GoalFlags, SheetFlags

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

    from askew import Pool
    from askew.sheets import SheetStudy


def count(help: str, default: str | bool = True) -> Any:
    return typer.Option(min=1, help=help, metavar="N", show_default=default)


@dataclass(frozen=True)
class RunFlags:
    """Where the results go, and where the work is done."""

    plot: Annotated[
        Path | None, typer.Option(help="Draw the curves: .png, .svg or .pdf.", metavar="FILE")
    ] = None
    out: Annotated[Path | None, typer.Option(help="Write every seed's curve.", metavar="FILE")] = (
        None
    )
    force: options.Force = False
    format: options.OutputFormat = Format.table
    workers: Annotated[int | None, count("Processes.", "one for each core")] = None
    scheduler: options.Scheduler = None

    def check_files(self, inputs: list[Path | None], columns: list[str]) -> None:
        """Before the work, so that none of it is lost. `columns` are those that `out` will have."""
        from askew import sheets

        if self.out is not None:
            sheets.check_writable(self.out, inputs)
            if not self.force:
                sheets.check_same_kind(self.out, columns, labels="policy")
        if self.plot is not None:
            from askew.report.style import checked_format

            sheets.check_writable(self.plot, inputs, [f".{checked_format(self.plot)}"])
            if not self.force:
                sheets.check_signed(self.plot)

    def write_files(
        self, curves: Callable[[], "pd.DataFrame"], draw: Callable[[], "Figure"]
    ) -> None:
        from askew.sheets import SIGNATURE, replacing, write_table

        if self.out is not None:
            write_table(self.out, curves())
        if self.plot is not None:
            with replacing(self.plot) as draft:
                draw().savefig(draft, format=self.plot.suffix[1:], metadata={"Creator": SIGNATURE})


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
    output.warn(messages := [f"Leaving out {blank:,} design(s) with no result."] if blank else [])
    return pool, readings, loaded.warnings + messages


def records(frame: "pd.DataFrame") -> list[dict[Any, Any]]:
    """The rows, with None for a blank."""
    return frame.astype(object).where(frame.notna(), None).to_dict("records")
