"""askew suggest, check, predict and describe, for which a sheet is the whole record."""

import sys
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from askew.cli import options, output, summary
from askew.cli.flags import flagged
from askew.cli.given import spec_of
from askew.cli.options import Forget, Format, option

if TYPE_CHECKING:
    from askew.sheets import SheetStudy

_MOST_ON_SCREEN, _MOST_DOWN_A_PIPE = 20, 2_000
# Forecasts and verdicts come from auto's model, whichever policy chose the runs.
_READ_ONLY: dict[str, Any] = {"plans": False, "policy": "auto", "policy_options": {}}


class CheckFormat(StrEnum):
    table = "table"
    json = "json"


Out = Annotated[
    Path | None,
    option(
        "Also write a copy of the sheet with these runs marked, to fill in and hand back.", "FILE"
    ),
]
Html = Annotated[Path | None, option("Also write a report with plots, as one HTML file.", "FILE")]
Time = Annotated[
    str | None,
    option(
        "The column of days or batches in which to look for drift, or 'none'.",
        "COL",
        show_default="a date, askew_batch, or the order of the rows",
    ),
]
Top = Annotated[int | None, option("Only the most promising few.", "N", min=1)]
At = Annotated[
    options.Names,
    option(
        "Only at this setting, listed or not, or in a range: temp=60:80. Repeat it.", "COL=VALUE"
    ),
]
Description = Annotated[Path | None, option("The TOML file to write.", "FILE")]
Forecasts = Annotated[Path | None, option("Also write them: CSV, xlsx or Parquet.", "FILE")]


@options.grouped
def suggest(
    context: typer.Context,
    sheet: options.Sheet,
    goals: options.GoalFlags,
    flags: options.CampaignFlags,
    chosen: options.PolicyFlags,
    batch: options.BatchFlags,
    n: options.Count = None,
    format: options.OutputFormat = Format.table,
    out: Out = None,
    force: options.Force = False,
    repeats: options.Repeats = False,
    aim: options.Aim = "best",
    seed: options.Seed = 0,
    forget: Forget = False,
) -> None:
    """Suggest the next runs, from a log of runs or a list of candidates.

    The copy that --out writes (csv, tsv, txt, xlsx or Parquet) gains askew_batch, askew_pick, the
    forecast and the reason. New designs and repeats go under the last row. Its column
    askew_settings remembers how each column was read, and every flag but --out, --force and
    --format, for suggest, check, predict, describe and init. Flags about a column add to that.
    --goal, --weight, --bounds, --noise and --scale then replace only the same thing of the
    same outcome, another --policy drops the old one's constants, and 'none' undoes --fix,
    --shared, --fidelity or --cost.

    With --fidelity, each way to measure has its own column of results: NAME or, for several
    outcomes, OUTCOME_NAME. askew_fidelity says which to fill in. A row that is suggested again by
    another way keeps its earlier batches in askew_earlier. Every run in the sheet counts as spent.

    A sheet stores no state, so phased, balancing and guarded ask for each askew_batch again, and
    count the rows that match as their own. Hand the sheet back with its rows in the same order.

    JSON has suggestions, warnings and, under a proved policy, guarantee. A suggestion has row,
    params, predicted, low, high, reason, outcomes (the same forecast for each, by name) and, with
    --plate, well. row counts the candidates' non-blank rows from 0, and is null for new designs.
    Forecasts are null until there is a model. CSV has the rows as --out would write them. With
    --fidelity, a suggestion has fidelity. With that or --cost, JSON has budget, spent and left.
    """
    from askew import sheets

    loaded = _loaded(context, sheet, forget, out, sheets.SHEET_SUFFIXES)
    found = sheets.suggest(loaded)
    if out is not None:
        found.write(out, force)
    if format is Format.table:
        output.say("")
        output.print_runs(found)
    else:
        output.print_data(found, format)
    summary.say_spending(found.study)
    output.warn(message for message in found.warnings if message not in str(found.guarantee or ""))
    if found.guarantee is not None:
        output.say(f"Guarantee: {found.guarantee}", indent="  ")
    if out is not None:
        output.say(
            f"Wrote {out}. Fill in {found.to_fill}, then give it to askew suggest. It needs no "
            "flags."
        )


@options.grouped
def check(
    context: typer.Context,
    sheet: options.Sheet,
    goals: options.GoalFlags,
    flags: options.CampaignFlags,
    format: Annotated[CheckFormat, typer.Option(help="What to print.")] = CheckFormat.table,
    html: Html = None,
    force: options.Force = False,
    time: Time = None,
    fix: options.Fix = None,
    sure: options.Sure = 0.9,
    window: options.Window = False,
    forget: Forget = False,
) -> None:
    """Say whether the model can be trusted, which results are suspect, and which row is best.

    Drift is sought in --time, or else a date column, askew_batch, or the order of the rows if the
    sheet looks like a log.

    JSON has the attributes of askew.Diagnosis for the first measured outcome, and those of each in
    outcomes. It adds rows, best, front, no_best (why best is null), top_reading, fixed, warnings,
    and caveats on the verdict. It names rows where a study names trials:
    row counts data rows from 0, and line is what a spreadsheet shows.
    """
    from askew import sheets

    loaded = _loaded(context, sheet, forget, html, (".html", ".htm"), **_READ_ONLY)
    if html is not None and not force:
        sheets.check_signed(html)
    checked = sheets.check(loaded)
    if format is CheckFormat.json:
        output.print_json(checked.to_dict() | (checked.window_record if window else {}))
    else:
        output.say("")
        summary.print_review(checked, window)
    if html is not None:
        from askew.report import page

        page.write(checked, html, force, flagged)
        output.say(f"Wrote {html}. Open it in a browser.")


@options.grouped
def predict(
    context: typer.Context,
    sheet: options.Sheet,
    goals: options.GoalFlags,
    flags: options.CampaignFlags,
    top: Top = None,
    at: At = None,
    format: options.OutputFormat = Format.table,
    out: Forecasts = None,
    force: options.Force = False,
    seed: options.Seed = 0,
    forget: Forget = False,
) -> None:
    """Forecast every outcome for all candidates, the top few, or settings that you name.

    Those forecast to meet the limits come first, in order of the goals. If no candidate has the
    --at settings, up to 100,000 are changed to have them, whatever the constraints. Up to 2,000
    designs stand in for ranges with too many. Without --top, a terminal shows 20 and a pipe 2,000.

    CSV and --out have the settings, each outcome's mean result, and columns such as
    yield_predicted, yield_low and yield_high. JSON has total, warnings and predictions, which are
    like suggestions, with key, the mean results in values, the chance of meeting every limit, and a
    remark if the design breaks a constraint or lies outside what was measured.
    """
    from askew import sheets

    loaded = _loaded(context, sheet, forget, out, sheets.TABLE_SUFFIXES, **_READ_ONLY)
    found = sheets.predict(loaded, top, at)
    if out is not None:
        found.write(out, force)
    if format is Format.table:
        brief = top is None and (sys.stdout.isatty() or out is not None)
        most, every = _MOST_ON_SCREEN if brief else _MOST_DOWN_A_PIPE, len(found.designs)
        output.say("")
        output.print_lines(output.table_lines(*found.table(most)))
        if most < every:
            output.say(f"The top {most:,} of {every:,}. --format csv and --out give all.")
    else:
        output.print_data(found, format)
    output.warn(found.warnings)
    if out is not None:
        output.say(f"Wrote {out}.")


@options.grouped
def describe(
    context: typer.Context,
    sheet: options.Sheet,
    goals: options.GoalFlags,
    flags: options.CampaignFlags,
    out: Description = None,
    force: options.Force = False,
    forget: Forget = False,
) -> None:
    """Write all that was understood of a sheet as a TOML file, to edit and give to --candidates.

    It has each factor's range or levels, the constraints, the outcomes, what every other column is,
    and the flags that the sheet remembers. Without --out, it is printed.
    """
    from askew import sheets

    loaded = _loaded(context, sheet, forget, out, (".toml",))
    if out is None:
        output.emit(sheets.description(loaded, Path("campaign.toml")))
    else:
        sheets.write_description(loaded, out, force)
        output.say(f"Wrote {out}. Edit it, then give it to askew suggest {sheet} --candidates.")


def _loaded(
    context: typer.Context,
    sheet: Path,
    forget: bool,
    out: Path | None,
    suffixes: Sequence[str],
    **settings: Any,
) -> "SheetStudy":
    """The sheet's study, once it is known that `out` can be written and is none of its files."""
    from askew import sheets

    if out is not None:
        sheets.check_writable(out, [sheet], suffixes)
    with sheets.reading_once():
        loaded = sheets.load(sheet, spec_of(context, sheet, forget), **settings)
    if out is not None:
        sheets.check_writable(out, loaded.spec.files.paths, suffixes)
    summary.describe_sheet(loaded)
    return loaded
