"""askew simulate: the regret of policies on a problem whose truth is known."""

from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from askew.cli import comparisons, options, output
from askew.cli.options import Format
from askew.cli.output import table_lines
from askew.errors import SettingError, SheetError
from askew.wording import counted

if TYPE_CHECKING:
    import pandas as pd

    from askew.sheets import SheetStudy
    from askew.simulate import Problem, Simulation


def _constant(help: str, metavar: str = "NUMBER") -> Any:
    panel = "Constants, in place of the problem's own"
    return typer.Option(help=help, metavar=metavar, rich_help_panel=panel, show_default=False)


@dataclass(frozen=True)
class ConstantFlags:
    noise: Annotated[float | None, _constant("s, the standard deviation of a reward.")] = None
    norm_bound: Annotated[float | None, _constant("B, the bound on the model's norm.")] = None
    ridge: Annotated[float | None, _constant("λ, the regulariser.")] = None
    delta: Annotated[float | None, _constant("δ, the chance that a bound fails.")] = None
    kernel: Annotated[str | None, _constant("For a table: se, matern52, linear...", "NAME")] = None
    lengthscale: Annotated[float | None, _constant("For a table: a share of each range.")] = None


Name = Annotated[
    str | None,
    typer.Argument(
        help="A built-in problem or, with --target, a measured table. Leave it out for a list.",
        metavar="[PROBLEM]",
        show_default=False,
    ),
]
Policies = Annotated[
    list[str] | None,
    typer.Option(
        "--policy",
        help="gp-ucb, ec-gp-ucb, phased, balancing, guarded, linear, rips, auto or random, perhaps "
        "with options, as in phased:width=fixed. Repeat the flag to compare several.",
        metavar="NAME",
        show_default=False,
    ),
]
Epsilons = Annotated[
    list[float] | None, _constant("ε, the model's error. Repeat it for regret against ε.")
]


@options.grouped
def simulate(
    context: typer.Context,
    name: Name = None,
    *,
    policy: Policies = None,
    horizon: Annotated[int, comparisons.count("Rounds in each run.")] = 2_000,
    seeds: Annotated[int, comparisons.count("Runs of each policy.")] = 10,
    problem_seed: Annotated[
        int, typer.Option(min=0, help="Draws a generated problem.", metavar="N")
    ] = 0,
    target: Annotated[
        str | None, typer.Option(help="A table's column of results.", metavar="COL")
    ] = None,
    minimize: options.Minimize = False,
    maximize: options.Maximize = False,
    epsilon: Epsilons = None,
    noise_distribution: Annotated[
        str | None, _constant("From scipy.stats, as in laplace or t:df=3. Scaled to s.", "NAME")
    ] = None,
    run: comparisons.RunFlags,
    constants: ConstantFlags,
    flags: options.SheetFlags,
) -> None:
    """Compare the regret of policies on a built-in problem, or on any measured table.

    On a fixed problem, --epsilon, --norm-bound and --ridge change only what the policies are told,
    and --noise changes the noise too. A table, of up to 100,000 rows, is taken for the truth, with
    noise added. Constants that you leave out are fitted to the whole of it, which no real run could
    do: backtest replays a table without that knowledge.

    CSV and JSON add the min and max of the regret over seeds.
    """
    from askew import report
    from askew import simulate as library

    if name is None:
        output.print_lines(f"{key:<15} {about}" for key, about in library.PROBLEMS.items())
        return
    columns = ["epsilon", "policy", "seed", "rounds", "regret"]
    run.check_files([Path(name), flags.candidates], columns)
    given = {key: value for key, value in asdict(constants).items() if value is not None}
    epsilons = sorted(set(epsilon)) if epsilon else [None]
    if target is None:
        of_tables = {**asdict(flags), "minimize": minimize, "maximize": maximize}
        used = [flag for flag, value in of_tables.items() if value]
        _refuse_table_flags(name, [*used, *given])
        problems = [library.problem(name, epsilon=e, seed=problem_seed, **given) for e in epsilons]
    else:
        loaded = comparisons.load(context, Path(name), but="noise")
        table = _table(loaded, {**given, "epsilon": epsilons[0]})
        problems = [table if e is None else replace(table, epsilon=e) for e in epsilons]
    if noise_distribution is not None:
        problems = [replace(each, noise_distribution=noise_distribution) for each in problems]
    output.say(_description(problems))
    where: dict[str, Any] = {"executor": run.scheduler, "workers": run.workers}
    found = [library.simulate(p, policy, horizon, seeds, **where) for p in problems]
    _print(found, run.format)

    def draw() -> Any:
        if len(found) > 1:
            return report.plot_regret_against_epsilon(found)
        return report.plot_regret(found[0])

    run.write_files(lambda: _stacked(found, [each.curves() for each in found]), draw)


def _refuse_table_flags(name: str, flags: list[str]) -> None:
    from askew.simulate import PROBLEMS

    if name not in PROBLEMS and (Path(name).suffix or Path(name).exists()):
        raise SettingError(f"To simulate on {name}, name its column of results with --target.")
    shared = ("noise", "norm_bound", "ridge", "delta")
    if stray := [flag.replace("_", "-") for flag in flags if flag not in shared]:
        raise SettingError(f"--{stray[0]} is for a table, given with --target. Leave it out.")


def _table(loaded: "SheetStudy", constants: dict[str, Any]) -> "Problem":
    """The designs that have a result, each with the mean of its replicates."""
    import numpy as np

    from askew import Pool
    from askew.simulate import from_table

    path = loaded.table.path
    whole, readings, _ = comparisons.measured(loaded)
    results = ([value for value in each if value is not None] for each in readings)
    means = {row: np.mean(each) for row, each in enumerate(results) if each}
    if len(means) < 2:
        raise SheetError(
            f"{path.name} has fewer than two designs with a result in {loaded.target!r}. "
            "A simulation needs a measured table."
        )
    if failed := sum(map(bool, readings)) - len(means):
        output.warn([f"Leaving out {failed:,} design(s) that only failed."])
    kinds = {
        kind: [column for column in whole.kinds if whole.kinds[column] == kind]
        for kind in ("numeric", "categorical", "smiles")
    }
    pool = Pool(
        whole.frame.iloc[list(means)],
        whole.id,
        log=whole.log,
        descriptors=whole.descriptors,
        **kinds,
    )
    return from_table(pool, list(means.values()), loaded.study.goal, name=path.name, **constants)


def _description(problems: list["Problem"]) -> str:
    from askew.bounds.widths import Constants

    first = problems[0]
    ridge = Constants.of(first.norm_bound, first.noise, first.ridge, first.delta).ridge
    epsilons = ", ".join(f"{each.epsilon:.4g}" for each in problems)
    fitted = (
        " Constants not given were fitted to the whole table." if first.pool is not None else ""
    )
    actions = f"{len(first.actions):,} actions"
    if first.domain is not None:
        actions = f"a box with a maximum of {first.domain.maximum:.6g}, and a grid of {actions}"
    return (
        f"{first.name}: {actions}; {first.kernel!r}; "
        f"B = {first.norm_bound:.4g}, s = {first.noise:.4g}, λ = {ridge:.4g}, δ = {first.delta:g}, "
        f"ε = {epsilons}.{fitted}"
    )


def _stacked(found: list["Simulation"], frames: list["pd.DataFrame"]) -> "pd.DataFrame":
    import pandas as pd

    for simulation, frame in zip(found, frames, strict=True):
        frame.insert(0, "epsilon", simulation.problem.epsilon)
    return pd.concat(frames, ignore_index=True)


def _print(found: list["Simulation"], format: Format) -> None:
    from askew.sheets import csv_text

    frame = _stacked(found, [each.summary().reset_index() for each in found])
    rows = comparisons.records(frame)
    first = found[0]
    if format is Format.json:
        run = {"problem": first.problem.name, "horizon": int(first.rounds[-1])}
        output.print_json({**run, "seeds": len(first.seeds), "results": rows})
    elif format is Format.csv:
        output.emit(csv_text(frame))
    else:
        names = ["ε", "policy", "regret", "95% interval", "late", "bound"]
        cells = [
            [
                f"{row['epsilon']:g}",
                row["policy"],
                _figure(row["regret"]),
                "" if row["high"] is None else f"{_figure(row['low'])} to {_figure(row['high'])}",
                f"{row['late']:.3g}",
                _figure(row["bound"]),
            ]
            for row in rows
        ]
        start = int(len(found) == 1)
        output.print_lines(table_lines(names[start:], [row[start:] for row in cells]))
        output.say(
            f"Means of {counted(len(first.seeds), 'run')} of {first.rounds[-1]:,} rounds. "
            "late: regret a round in the second half. bound: the policy's own, if the truth is "
            "within ε."
        )


def _figure(value: float | None) -> str:
    return "" if value is None else f"{value:.0f}" if 100 <= value < 1e9 else f"{value:.3g}"
