"""askew init, ask, tell and status, which work on a stored study."""

from contextlib import nullcontext
from dataclasses import asdict, fields
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import askew
from askew.cli import options, output, summary
from askew.cli.given import given_flags, spec_of
from askew.cli.options import Forget, Format, Names, option, switch
from askew.errors import SettingError
from askew.wording import counted

if TYPE_CHECKING:
    from askew.sheets import StudyStatus, Tally

_MOST_LISTED = 20
_WITH_UPDATE = {"store", "sheet", "name", "update", "forget", "target"}
_CHANGED_BY_UPDATE = {"descriptors", "related", "related_worksheet", "budget"}

Store = Annotated[
    str, typer.Argument(help="A file such as plate.db, or a PostgreSQL URL.", metavar="STUDY")
]
Name = Annotated[str | None, option("The study's name, in a store that holds several.", "TEXT")]
Budget = Annotated[float | None, option("First change the most to spend in all.", "NUMBER")]
Update = Annotated[
    bool, switch("Give an existing study the candidates or factors in SHEET.", "--update")
]
Runs = Annotated[
    Path | None, option("Also write the runs to a new sheet, to fill in for tell.", "FILE")
]
Results = Annotated[
    Path | None, option("A sheet of results. All of it is taken, or none.", "FILE", "--from")
]
Number = Annotated[int | None, option("The number that ask gave the run.", "NUMBER", min=0)]
Value = Annotated[
    Names,
    option(
        "A result, failed or cancelled. For several outcomes, repeat it: --value yield=81.",
        "[OUTCOME=]NUMBER",
    ),
]
Settings = Annotated[
    Names, option("How it was run, if not as planned or not asked for.", "COL=VALUE", "--set")
]
Correct = Annotated[bool, switch("Let a result replace a recorded one.", "--correct")]
Replicates = Annotated[
    bool, switch("Keep another result for a design beside the first.", "--replicates")
]
Retry = Annotated[
    bool, switch("The failures were mishaps, which say nothing of the design.", "--retry")
]
Confirm = Annotated[bool, switch("The result of --trial is right, and no slip.", "--confirm")]
Noise = Annotated[
    Names, option("This result's standard error or, with --from, their column.", "[OUTCOME=]SD")
]
Heading = Annotated[
    Names, option("The column of results, if it has another name.", "[OUTCOME=]COL")
]
Ignore = Annotated[Names, option("A column not to read.", "COL")]
Export = Annotated[Path | None, option("Also write the trials: CSV, xlsx or Parquet.", "FILE")]
Pending = Annotated[
    bool, switch("Only the runs that await a result, as ask gave them.", "--pending")
]


@options.grouped
def init(
    context: typer.Context,
    store: Store,
    sheet: options.Sheet,
    goals: options.GoalFlags,
    flags: options.CampaignFlags,
    chosen: options.PolicyFlags,
    name: Name = None,
    update: Update = False,
    aim: options.Aim = "best",
    repeats: options.Repeats = False,
    seed: options.Seed = 0,
    forget: Forget = False,
) -> None:
    """Start a stored study, with the candidates and any results that a sheet holds.

    It never overwrites a study. Columns that are not features, such as a shelf, are kept for ask
    --out. With --update, --related adds an earlier campaign.
    """
    from askew import sheets

    if update:
        reading = {field.name for field in fields(options.ReadFlags)}
        if given_flags(context).keys() - reading - _WITH_UPDATE - _CHANGED_BY_UPDATE:
            raise SettingError(
                "--update changes only the candidates, --descriptors, --related and --budget: the "
                "study keeps its settings. Leave out the flags that choose those."
            )
        study, spec = askew.Study.open(store, name), spec_of(context, sheet, forget=True)
        with study.transaction() if flags.related or flags.budget is not None else nullcontext():
            tables = spec.files.descriptors
            done = sheets.update(study, sheet, goals.target, tables, **spec.reading.options)
            learned, remarks = sheets.learn_from_sheets(study, spec.files, spec.reading)
            if flags.budget is not None:
                study.change_budget(flags.budget)
                learned.append(sheets.spending_in_words(study))
        output.warn(done.warnings + remarks)
        for line in learned + [c for c in done.changes if not learned or c != "Nothing changed."]:
            output.say(line, indent="  ")
        return
    with sheets.reading_once():
        loaded = sheets.load(sheet, spec_of(context, sheet, forget))
    summary.describe_sheet(loaded)
    study = sheets.init(loaded, store, name)
    output.say(f"Made the study {study.name!r}. Get its next runs with askew ask.")


@options.grouped
def ask(
    store: Store,
    batch: options.BatchFlags,
    n: options.Count = None,
    format: options.OutputFormat = Format.table,
    out: Runs = None,
    force: options.Force = False,
    name: Name = None,
    scheduler: options.Scheduler = None,
    budget: Budget = None,
) -> None:
    """Get the next runs of a stored study. They are pending until you tell their results.

    The sheet of --out has the id, the factors, and your other columns as they stood at the last
    init. One of yours that is named like one of askew's gets the prefix your_. Without --force, it
    replaces no file.

    JSON has warnings and suggestions, each with trial, row, key, params, predicted, low, high,
    reason, outcomes and any fidelity. If runs have a cost, it has budget, spent and left.
    """
    from askew import sheets

    study, wanted = askew.Study.open(store, name), asdict(batch) | {"n": n}
    if budget is not None:
        study.change_budget(budget)
    runs = sheets.ask(study, sheets.with_flags(sheets.Batch(), wanted), out, force, scheduler)
    if format is Format.table:
        output.print_runs(runs)
    else:
        output.print_data(runs, format)
    summary.say_spending(study)
    output.warn(runs.warnings)
    if out is not None:
        results = ", ".join(sheets.measured_by(study))
        results += " with each run's result, by whichever fidelity" if study.fidelities else ""
        output.say(f"Wrote {out}. Fill in {results}, then give it to askew tell --from.")


@options.grouped
def tell(
    store: Store,
    flags: options.ReadFlags,
    sheet: Results = None,
    trial: Number = None,
    value: Value = None,
    settings: Settings = None,
    correct: Correct = False,
    replicates: Replicates = False,
    retry: Retry = False,
    confirm: Confirm = False,
    noise: Noise = None,
    target: Heading = None,
    failed: options.Failed = None,
    ignore: Ignore = None,
    name: Name = None,
) -> None:
    """Record results in a stored study. Telling the same thing twice is harmless.

    A row of --from finds its trial by the first of these that it has: a number in the trial column
    (give --ignore trial if that is your own), the pool's id, or a value for every factor. A blank
    result is skipped, and strikes nothing out. Further outcomes are added to a recorded result, but
    another value is refused without --correct or --replicates. A mark in a column askew_confirmed
    confirms its row.

    A row that matches nothing, and has no trial number, is a result from elsewhere. Settings that
    differ from the plan are recorded as run, and reported. An unknown label, a number far out of
    range, or another trial's id or settings is refused.

    A result from elsewhere is by the last fidelity, unless a column fidelity or --set
    fidelity=NAME names another, or it stands in that way's own column, as for askew suggest.
    """
    from askew import sheets

    rules = sheets.Rules(correct, replicates, retry)
    if confirm and trial is not None and not (sheet or value or settings or noise):
        askew.Study.open(store, name).confirm(trial)
        output.say(f"Trial {trial} is confirmed.")
        return
    if sheet is None and value and (trial is not None or settings):
        study = askew.Study.open(store, name)
        tally = sheets.tell_one(study, trial, value, settings or [], rules, noise, confirm)
    elif sheet is not None and trial is None and not (value or settings or confirm):
        study = askew.Study.open(store, name)
        tally = sheets.tell(study, sheet, rules, target, failed, ignore, noise, **asdict(flags))
    else:
        raise SettingError(
            "Give either --from FILE, or --value with --trial NUMBER (with --set COL=VALUE for "
            "each column, if the run has no number), or --confirm with --trial NUMBER."
        )
    if tally.cancelled:
        output.say(f"Trial {trial} is cancelled.")
    else:
        _print_tally(tally)


def status(
    store: Store,
    format: options.OutputFormat = Format.table,
    out: Export = None,
    force: options.Force = False,
    pending: Pending = False,
    fix: options.Fix = None,
    sure: options.Sure = 0.9,
    window: options.Window = False,
    name: Name = None,
) -> None:
    """Show a stored study's progress and best design, or export its trials. It changes nothing.

    JSON has name, target, goal, policy, counts by state, trials, guarantee (null under auto), and
    the diagnosis, best, front and no_best of askew check. top_reading and outliers are trials. With
    --pending, it has only trials.
    """
    from askew import sheets

    found = sheets.status(askew.Study.open(store, name), pending, fix, sure, window)
    if out is not None:
        found.write(out, force)
    waiting = [trial for trial in found.trials if trial.state == "pending"]
    if format is not Format.table:
        output.print_data(found, format)
    elif not pending:
        _print_status(found)
        if waiting:
            more = f" (the first {_MOST_LISTED}; --pending lists all)"
            output.print_lines(["", f"Pending{more if len(waiting) > _MOST_LISTED else ''}:"])
            output.print_runs(sheets.Runs(found.study, waiting[:_MOST_LISTED], []))
    elif waiting:
        output.print_runs(sheets.Runs(found.study, waiting, []))
    else:
        output.say("No run is pending.")


def _print_tally(tally: "Tally") -> None:
    counts = {
        "failed": tally.failed,
        "corrected": tally.corrected,
        "already recorded": tally.repeated,
    }
    found = [counted(tally.new, "new result")]
    found += [f"{count:,} {what}" for what, count in counts.items() if count]
    output.say(f"{', '.join(found)}. {tally.pending:,} still pending.")
    if deviations := tally.deviations:
        output.say(f"{counted(len(deviations), 'run')} differed from the plan. Recorded as run:")
    for deviation in deviations[:_MOST_LISTED]:
        output.say(f"  {deviation}", indent="    ")
    output.warn(tally.warnings)


def _print_status(found: "StudyStatus") -> None:
    study = found.study
    title = f"Study {study.name!r}: {found.review.wanted}, by {study.policy}."
    output.print_lines(map(output.printable, [title, *found.tallies, ""]))
    summary.print_review(found.review, found.window)
