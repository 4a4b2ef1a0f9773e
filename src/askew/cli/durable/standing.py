"""askew status: where a stored study stands, and its trials as a table."""

import shutil
import textwrap
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, get_args

import typer

from askew.cli import options, output
from askew.cli.console import printable, shown
from askew.cli.durable import common
from askew.cli.options import Format
from askew.cli.runs import forecast

if TYPE_CHECKING:
    from askew.study.study import Study
    from askew.study.trial import Trial

_MOST_PENDING = 20

Out = Annotated[
    Path | None, typer.Option(help="Also write the trials: CSV, xlsx or Parquet.", metavar="FILE")
]
Pending = Annotated[
    bool, typer.Option("--pending", help="Only the runs that await a result, as ask gave them.")
]


def status(
    store: common.Store,
    format: options.OutputFormat = Format.table,
    out: Out = None,
    pending: Pending = False,
    name: common.Name = None,
) -> None:
    """Show a stored study's progress and best design, or export its trials. It changes nothing."""
    from askew.sheets import csv_text, write_table
    from askew.study import export
    from askew.study.sheets.worksheets import check_replaceable, worksheet
    from askew.study.study import journal_of

    study = common.open_study(store, name)
    trials = [trial for trial in study.trials if trial.state == "pending" or not pending]
    tabulate = worksheet if pending else export.frame
    table = journal_of(study).read(lambda ledger: tabulate(ledger, study.target, trials))
    if out is not None:
        if pending:
            common.check_new_sheet(out)
        elif out.is_file():
            check_replaceable(out, journal_of(study))
        write_table(out, table)
    if format is Format.csv:
        output.emit(csv_text(table))
    elif format is Format.json:
        summary = {} if pending else _summary(study, trials)
        common.print_document({**summary, "trials": list(map(common.trial_record, trials))})
    elif not pending:
        _print_summary(study, trials)
    elif trials:
        common.print_runs(study, trials)
    else:
        output.say("No run is pending.")


def _counts(trials: list["Trial"]) -> dict[str, int]:
    from askew.study.trial import State

    counts = Counter(trial.state for trial in trials)
    return {state: counts[state] for state in get_args(State)}


def _summary(study: "Study", trials: list["Trial"]) -> dict[str, Any]:
    summary = {key: getattr(study, key) for key in ("name", "target", "goal", "policy")}
    summary |= {"counts": (counts := _counts(trials)), "best": None, "top_reading": None}
    if counts["complete"]:
        best = study.best()
        keys = ("row", "key", "params", "predicted", "low", "high")
        summary["best"] = {key: getattr(best, key) for key in keys}
        summary["top_reading"] = common.trial_record(best.top_reading)
    diagnosis = study.diagnose()
    summary |= {"verdict": diagnosis.verdict, "outliers": list(map(int, diagnosis.outliers))}
    return summary | {"guarantee": None if study.policy == "auto" else str(study.guarantee())}


def _print_summary(study: "Study", trials: list["Trial"]) -> None:
    counts = _counts(trials)
    states = "".join(f", {count:,} {state}" for state, count in counts.items() if count)
    lines = [
        f"Study {study.name!r}: {study.goal}imise {study.target}, by {study.policy}.",
        f"{len(trials):,} trial(s){states}.",
    ]
    if counts["complete"]:
        best, id = study.best(), getattr(study.space, "id", None)
        predicted, interval = forecast(best.predicted, best.low, best.high)
        top = best.top_reading
        lines += [
            f"Recommended: {_design(best, id)}. Predicted {predicted} (90%: {interval}).",
            f"Top reading: {top.value:.12g} in trial {top.id}, at {_design(top, id)}.",
            "",
            *str(study.diagnose()).splitlines(),
        ]
    if study.policy != "auto":
        lines += ["", f"Guarantee: {study.guarantee()}"]
    width = shutil.get_terminal_size().columns
    output.print_lines(
        textwrap.fill(printable(line), width, subsequent_indent="  ") for line in lines
    )
    if waiting := [trial for trial in trials if trial.state == "pending"]:
        more = f" (the first {_MOST_PENDING}; --pending lists all)" * (len(waiting) > _MOST_PENDING)
        output.print_lines(["", f"Pending{more}:"])
        common.print_runs(study, waiting[:_MOST_PENDING])


def _design(found: Any, id: str | None) -> str:
    key = {} if found.key is None else {id: found.key}
    return ", ".join(f"{name} {shown(value)}" for name, value in (key | found.params).items())
