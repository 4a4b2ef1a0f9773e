"""askew suggest, check and predict, for which a sheet is the whole record."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from askew.cli import options, output, summary
from askew.cli.flags import flagged
from askew.cli.options import Format
from askew.cli.recalling import recalling

if TYPE_CHECKING:
    from askew.sheets import Predictions

_MOST_ON_SCREEN, _MOST_DOWN_A_PIPE = 20, 2_000


class CheckFormat(StrEnum):
    table = "table"
    json = "json"


Out = Annotated[
    Path | None,
    typer.Option(
        help="Also write a copy of the sheet with these runs marked, to fill in and hand back.",
        metavar="FILE",
    ),
]
Html = Annotated[
    Path | None,
    typer.Option(help="Also write a report with plots, as one HTML file.", metavar="FILE"),
]
Time = Annotated[
    str | None,
    typer.Option(
        help="The column of days or batches in which to look for drift, or 'none'.",
        metavar="COL",
        show_default="a date, askew_batch, or the order of the rows",
    ),
]
Top = Annotated[int | None, typer.Option(min=1, help="Only the most promising few.", metavar="N")]
At = Annotated[
    options.Names,
    typer.Option(help="Only at this setting, listed or not. Repeat it.", metavar="COL=VALUE"),
]
Forecasts = Annotated[
    Path | None, typer.Option(help="Also write them: CSV, xlsx or Parquet.", metavar="FILE")
]


@recalling()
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
    seed: options.Seed = 0,
) -> None:
    """Suggest the next runs, from a sheet with some of its results filled in.

    The copy that --out writes (csv, tsv, txt, xlsx or Parquet) gains askew_batch, askew_pick, the
    forecast and the reason. Repeats, and designs from another file, go under the last row. Its
    column askew_settings remembers every flag but --out, --force and --format, for suggest, check,
    predict and init. --goal, --weight, --bounds and --noise then replace only the same thing of the
    same outcome, another --policy drops the old one's constants, and '--fix none' and '--shared
    none' undo theirs.

    A sheet stores no state, so phased, balancing and guarded ask for each askew_batch again, and
    count the rows that match as their own. Hand the sheet back with its rows in the same order.

    JSON has suggestions, warnings and, under a proved policy, guarantee. A suggestion has row,
    params, predicted, low, high, reason, outcomes (the same forecast for each, by name) and, with
    --plate, well. row counts the candidates' non-blank data rows from 0, and is null for TOML.
    Forecasts are null until there is a model. CSV has the rows as --out would write them.
    """
    from askew import sheets

    if out is not None:
        sheets.check_writable(out, flags.inputs(sheet), sheets.SHEET_SUFFIXES)
    settings = {**chosen.settings(), "repeats": repeats or None, "seed": seed}
    summary.describe_sheet(loaded := flags.load(sheet, goals, **settings))
    found = sheets.suggest(loaded, n or batch.plate or sheets.USUAL_BATCH, batch.options())
    if out is not None:
        found.write(out, force, context.obj)
    if format is Format.json:
        output.print_json(found.to_dict())
    elif format is Format.csv:
        output.emit(found.to_csv())
    else:
        output.say("")
        output.print_runs(loaded.study, found.trials, found.names)
    output.warn(message for message in found.warnings if message not in str(found.guarantee or ""))
    if found.guarantee is not None:
        output.say(f"Guarantee: {found.guarantee}", indent="  ")
    if out is not None:
        output.say(
            f"Wrote {out}. Fill in {', '.join(loaded.results)} on the rows of its last "
            "askew_batch, then give it to askew suggest. It remembers these flags."
        )


@recalling(suggest)
@options.grouped
def check(
    sheet: options.Sheet,
    goals: options.GoalFlags,
    flags: options.CampaignFlags,
    format: Annotated[CheckFormat, typer.Option(help="What to print.")] = CheckFormat.table,
    html: Html = None,
    force: options.Force = False,
    time: Time = None,
    fix: options.Fix = None,
) -> None:
    """Say whether the model can be trusted, which results are suspect, and which row is best.

    Drift is sought in --time, or else a date column, askew_batch, or the order of the rows if the
    sheet looks like a log.

    JSON has the attributes of askew.Diagnosis for the first measured outcome, and those of each in
    outcomes. It adds rows, best, front, no_best (why best is null), top_reading, fixed, warnings,
    and caveats about columns that may be measurements. It names rows where a study names trials:
    row counts data rows from 0, and line is what a spreadsheet shows.
    """
    from askew import sheets

    if html is not None:
        sheets.check_writable(html, flags.inputs(sheet), (".html", ".htm"))
        if not force:
            sheets.check_signed(html)
    summary.describe_sheet(loaded := flags.load(sheet, goals))
    checked = sheets.check(loaded, time, fix)
    if format is CheckFormat.json:
        output.print_json(checked.to_dict())
    else:
        output.say("")
        summary.print_review(checked)
    if html is not None:
        from askew.report.page import check_report

        page = check_report(checked, flagged)
        with sheets.replacing(html) as draft:
            draft.write_text(page, encoding="utf-8", errors="replace")
        output.say(f"Wrote {html}. Open it in a browser.")


@recalling(suggest)
@options.grouped
def predict(
    sheet: options.Sheet,
    goals: options.GoalFlags,
    flags: options.CampaignFlags,
    top: Top = None,
    at: At = None,
    format: options.OutputFormat = Format.table,
    out: Forecasts = None,
    force: options.Force = False,
    seed: options.Seed = 0,
) -> None:
    """Forecast every outcome for all candidates, the top few, or settings that you name.

    Those forecast to meet the limits come first, in order of the goals. If no candidate has the
    --at settings, up to 100,000 are changed to have them, whatever the constraints. Up to 2,000
    designs stand in for a TOML file's ranges. Without --top, a terminal shows 20 and a pipe 2,000.

    CSV and --out have the settings, each outcome's mean result, and columns such as
    yield_predicted, yield_low and yield_high. JSON has total, warnings and predictions, which are
    like suggestions, with key and the mean results in values.
    """
    from askew import sheets

    if out is not None:
        sheets.check_writable(out, flags.inputs(sheet))
    summary.describe_sheet(loaded := flags.load(sheet, goals, seed=seed))
    found = sheets.predict(loaded, top, at)
    if out is not None:
        found.write(out, force)
    if format is Format.json:
        output.print_json(found.to_dict())
    elif format is Format.csv:
        output.emit(found.to_csv())
    else:
        brief = top is None and (sys.stdout.isatty() or out is not None)
        _print_predictions(found, _MOST_ON_SCREEN if brief else _MOST_DOWN_A_PIPE)
    output.warn(found.warnings)
    if out is not None:
        output.say(f"Wrote {out}.")


def _print_predictions(found: "Predictions", most: int) -> None:
    designs, lines = found.designs.head(most), found.lines
    columns: list[Any] = [] if lines is None else [("line", lines[:most])]
    columns += designs.astype(object).where(designs.notna(), None).to_dict("list").items()
    runs = [found.forecasts_at(place) for place in range(len(designs))]
    columns += output.forecast_columns(
        found.loaded.study, runs, designs.columns.tolist(), "90% interval"
    )
    for name, readings in found.readings.items():
        if any(cells := ["" if mean != mean else f"{mean:.6g}" for mean in readings[:most]]):
            columns.append(("measured" + f" {name}" * (len(found.readings) > 1), cells))
    names, cells = map(list, zip(*columns, strict=True))
    output.say("")
    output.print_lines(output.table_lines(names, list(zip(*cells, strict=True))))
    if len(designs) < len(found.designs):
        output.say(f"The top {most:,} of {len(found.designs):,}. --format csv and --out give all.")
