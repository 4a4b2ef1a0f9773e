"""askew ask: the next runs of a stored study."""

import warnings
from pathlib import Path
from typing import Annotated

import typer

from askew.cli import options, output
from askew.cli.durable import common
from askew.cli.options import Format
from askew.errors import AskewError, AskewWarning, SettingError, SheetError

Out = Annotated[
    Path | None,
    typer.Option(help="Also write the runs to a new sheet, to fill in for tell.", metavar="FILE"),
]


def ask(
    store: common.Store,
    n: options.Count = 1,
    format: options.OutputFormat = Format.table,
    out: Out = None,
    name: common.Name = None,
    scheduler: options.Scheduler = None,
) -> None:
    """Get the next runs of a stored study. They are pending until you tell their results."""
    from askew.sheets import csv_text, write_table
    from askew.spaces.shards import ShardedPool
    from askew.study import export

    if out is not None:
        common.check_new_sheet(out)
    study = common.open_study(store, name)
    if scheduler is not None:
        if not isinstance(pool := study.space, ShardedPool):
            raise SettingError("--scheduler is for a study on Parquet shards. Leave it out.")
        pool.client = scheduler
    with warnings.catch_warnings(record=True, action="always", category=AskewWarning) as caught:
        trials = study.ask_batch(n)
    messages = [str(w.message) for w in caught or () if issubclass(w.category, AskewWarning)]
    runs = study._journal.read(lambda ledger: export.worksheet(ledger, study.target, trials))
    if out is not None:
        try:
            write_table(out, runs)
        except AskewError as error:
            raise SheetError(
                f"{error} The runs are recorded: askew status --pending --out FILE writes them."
            ) from None
    if format is Format.json:
        records = [common.trial_record(trial) for trial in trials]
        common.print_document({"suggestions": records, "warnings": messages})
    elif format is Format.csv:
        output.emit(csv_text(runs))
    else:
        common.print_runs(study, trials)
    common.warn(messages)
    if out is not None:
        output.say(f"Wrote {out}. Fill in {study.target}, then give it to askew tell --from.")
