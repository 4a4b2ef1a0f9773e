"""Options that several commands share.

A command declares a whole group as one parameter, and `given.spec_of` reads what was given:

    @grouped
    def check(sheet: Sheet, goals: GoalFlags, flags: SheetFlags, force: Force = False): ...
"""

import functools
import inspect
from collections.abc import Callable
from dataclasses import dataclass, is_dataclass
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer


class Format(StrEnum):
    table = "table"
    csv = "csv"
    json = "json"


def option(help: str, metavar: str, *names: str, **more: Any) -> Any:
    return typer.Option(*names, help=help, metavar=metavar, **more)


def switch(help: str, *names: str) -> Any:
    """Given its names, Typer adds no --no-force."""
    return typer.Option(*names, help=help)


_column = functools.partial(option, metavar="COL")
_constant = functools.partial(option, metavar="NUMBER")

Scheduler = Annotated[
    str | None, option("Do the work on a Dask cluster, such as tcp://127.0.0.1:8786.", "ADDRESS")
]
Sheet = Annotated[
    Path,
    typer.Argument(
        help="A row for each run or candidate (CSV, Excel, ods, Parquet), or a TOML of factors.",
        metavar="SHEET",
    ),
]
Minimize = Annotated[
    bool, switch("Lower is better, for every --target.", "--minimize", "--minimise")
]
Maximize = Annotated[
    bool, switch("Higher is better, whatever the name says.", "--maximize", "--maximise")
]
_USUAL_COUNT = "8 from a sheet, 1 from a study, or a full --plate"
Count = Annotated[
    int | None,
    option("How many runs to suggest.", "N", "-n", "--count", min=1, show_default=_USUAL_COUNT),
]
Seed = Annotated[int, option("The same seed gives the same answer.", "N", min=0)]
Force = Annotated[bool, switch("Replace an output file, whatever it holds.", "--force")]
Forget = Annotated[bool, switch("Read the sheet afresh, without what it remembers.", "--forget")]
Repeats = Annotated[bool, switch("Let measured rows be suggested again.", "--repeats")]
OutputFormat = Annotated[Format, typer.Option("--format", help="What to print on stdout.")]
Names = list[str] | None
Fix = Annotated[
    Names,
    option(
        "Today's value of a factor, to which the best so far then refers, or fidelity=NAME.",
        "COL=VALUE",
    ),
]
Budget = Annotated[
    float | None,
    option(
        "The most to spend in all, with --fidelity or --cost. With --aim total, how many runs "
        "there will be.",
        "NUMBER",
    ),
]
Aim = Annotated[
    str, option("Find the best design, make the total large, or learn most.", "best|total|learn")
]
Window = Annotated[
    bool, switch("Also give ranges round the best design that stay in spec.", "--window")
]
Sure = Annotated[
    float, option("The least chance of meeting the limits for the best design.", "CHANCE")
]
Failed = Annotated[Names, option("A result that means 'failed'.", "TEXT")]


@dataclass(frozen=True)
class BatchFlags:
    """Fields of a spec's `Batch`."""

    fix: Fix = None
    shared: Annotated[Names, _column("A factor with one value for the whole batch.")] = None
    plate: Annotated[int | None, option("Give each run a well.", "24|96|384")] = None


@dataclass(frozen=True)
class GoalFlags:
    """What is wanted of the outcomes."""

    target: Annotated[
        Names, _column("A column of results, blank where not yet measured. Repeat it for several.")
    ] = None
    minimize: Minimize = False
    maximize: Maximize = False
    goal: Annotated[
        Names,
        option(
            "Such as 'min cost', 'impurity <= 2', '40 <= viscosity <= 60' or 'pH near 7'. Repeat "
            "the flag for each.",
            "TEXT",
        ),
    ] = None
    weight: Annotated[Names, option("For one winner among several goals.", "COL=NUMBER")] = None
    bounds: Annotated[
        Names, option("What a result can be: yield=0:100, or cost=0:", "COL=LOW:HIGH")
    ] = None
    noise: Annotated[
        Names,
        option(
            "A result's standard deviation (0 if computed), or the column with each one's own.",
            "[COL=]SD",
        ),
    ] = None
    scale: Annotated[
        Names, option("log, binary (pass or fail), linear, or auto to infer it.", "[COL=]NAME")
    ] = None
    formula: Annotated[
        Names, option("An outcome that follows from the settings: 'cost=2*a + b'.", "NAME=TEXT")
    ] = None


@dataclass(frozen=True)
class ReadFlags:
    """The options of `read_table`."""

    worksheet: Annotated[str | None, option("The worksheet to read.", "NAME")] = None
    header: Annotated[int | None, option("The line that names the columns.", "LINE")] = None
    separator: Annotated[str | None, option("One character, tab or space.", "CHAR")] = None
    decimal: Annotated[str | None, option("The decimal mark.", "point|comma")] = None
    encoding: Annotated[str | None, option("Such as utf-8 or cp1252.", "NAME")] = None
    missing: Annotated[Names, option("A code that stands for a blank cell.", "TEXT")] = None
    not_missing: Annotated[Names, option("A true value that looks like a code.", "NUMBER")] = None


@dataclass(frozen=True)
class SheetFlags(ReadFlags):
    """What a table's columns are, and the files that go with it."""

    failed: Failed = None
    candidates: Annotated[
        Path | None, option("Choose from this table or TOML file, not from SHEET.", "FILE")
    ] = None
    candidates_worksheet: Annotated[
        str | None, option("The worksheet of --candidates.", "NAME")
    ] = None
    descriptors: Annotated[
        Names, option("A table with a row of properties for each label.", "COL=FILE")
    ] = None
    features: Annotated[Names, _column("Use only these. Repeat the flag for each.")] = None
    ignore: Annotated[Names, _column("Not a feature. Repeat the flag for each.")] = None
    id: Annotated[str | None, _column("The column that names each row.")] = None
    numeric: Annotated[Names, _column("A feature that is a quantity.")] = None
    categorical: Annotated[Names, _column("A feature that is a label.")] = None
    smiles: Annotated[Names, _column("A feature that is a molecule.")] = None
    log: Annotated[Names, _column("On a log scale. Inferred by default; 'none' for none.")] = None


@dataclass(frozen=True)
class CampaignFlags(SheetFlags):
    """Those for a campaign that is under way, unlike one that is replayed."""

    related: Annotated[
        list[Path] | None,
        option("An earlier campaign's results, to lean on as far as they hold. Repeat it.", "FILE"),
    ] = None
    related_worksheet: Annotated[
        Names, option("The worksheet of --related. Repeat it for several.", "NAME")
    ] = None
    range: Annotated[
        Names, option("What a number may be in new designs: temp=20:120:5.", "COL=LOW:HIGH[:STEP]")
    ] = None
    levels: Annotated[
        Names, option("What a factor may be in new designs: solvent=THF,DMF.", "COL=A,B")
    ] = None
    space: Annotated[
        str | None, option("Choose among the sheet's rows, or make up new designs.", "list|ranges")
    ] = None
    fidelity: Annotated[
        Names,
        option(
            "A way to measure, by its column, and what a run costs: docking=0.1. Repeat it. The "
            "target costs 1 unless it is named too.",
            "NAME=COST",
        ),
    ] = None
    cost: Annotated[str | None, _column("The column or outcome that is a run's cost.")] = None
    budget: Budget = None


@dataclass(frozen=True)
class PolicyFlags:
    """A policy, and its `policy_options`."""

    policy: Annotated[
        str,
        option(
            "auto, or a proved one, which takes the constants below: gp-ucb, ec-gp-ucb, phased, "
            "balancing or guarded.",
            "NAME",
        ),
    ] = "auto"
    norm_bound: Annotated[float | None, _constant("B, the bound on the model's norm.")] = None
    ridge: Annotated[float | None, _constant("λ, the regulariser.")] = None
    delta: Annotated[float | None, _constant("δ, the chance that the bound fails.")] = None
    epsilon: Annotated[float | None, _constant("ε, the model's error (ec-gp-ucb).")] = None
    enlargement: Annotated[str | None, option("paper or lebesgue.", "NAME")] = None
    width: Annotated[str | None, option("split, fixed or self-normalised (phased).", "NAME")] = None
    first_episode: Annotated[int | None, _constant("The runs in episode 1 (phased).")] = None
    horizon: Annotated[int | None, _constant("The number of runs in all (balancing).")] = None
    reward_range: Annotated[float | None, _constant("The range of results (balancing).")] = None
    share: Annotated[float | None, _constant("The referee's share of runs (guarded).")] = None
    kernel: Annotated[
        str | None, option("se, matern12, matern32, matern52, linear or ntk.", "NAME")
    ] = None
    lengthscale: Annotated[float | None, _constant("As a share of each feature's range.")] = None


def grouped(command: Callable[..., None]) -> Callable[..., None]:
    """Show Typer each field of a dataclass parameter as an option of its own."""
    own = inspect.signature(command).parameters
    groups: dict[str, Any] = {n: p.annotation for n, p in own.items() if is_dataclass(p.annotation)}
    members = {name: inspect.signature(group).parameters for name, group in groups.items()}

    @functools.wraps(command)
    def run(**values: Any) -> None:
        for name, group in groups.items():
            values[name] = group(**{member: values.pop(member) for member in members[name]})
        command(**values)

    flat = [parameter for name, parameter in own.items() if name not in groups]
    flat += [parameter for fields in members.values() for parameter in fields.values()]
    flat.sort(key=lambda parameter: parameter.name not in members.get("goals", ()))
    signature = inspect.Signature([p.replace(kind=p.KEYWORD_ONLY) for p in flat])
    run.__dict__["__signature__"] = signature
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in flat}
    return run
