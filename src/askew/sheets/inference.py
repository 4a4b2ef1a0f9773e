"""A first spec from a table: guessed once, or asked where a guess would change the advice."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

import numpy as np
import pandas as pd

from askew.errors import Remark, Remedy, SheetError
from askew.sheets.descriptors import followers_in
from askew.sheets.goals import Goals
from askew.sheets.log_ranges import doses_in, mixtures_in, total_of
from askew.sheets.record import CHECK, PICK, marked
from askew.sheets.results import SheetResults
from askew.sheets.spec import CampaignSpec
from askew.spaces.box import MOST_FACTORS
from askew.spaces.columns import Numeric
from askew.tables import Table, exports
from askew.tables.candidates import ColumnOptions, check_rows
from askew.tables.cells import combinations
from askew.tables.headings import sounds_better
from askew.tables.inference import guess_roles
from askew.tables.measured import restated_numbers
from askew.tables.outcomes import Outcomes, read_outcomes
from askew.tables.roles import Role, is_own, kinds_in, numbers_of
from askew.wording import listed, quoted

# With no more of its rows still blank, a table is as likely a log as a list.
_FEW_BLANKS, _FEWEST_RUNS_OF_A_LOG = 0.2, 8


class FirstReading(NamedTuple):
    """`roles` go by the headings of the table that lists the candidates."""

    roles: dict[str, Role]
    space: Literal["list", "ranges"]
    constraints: tuple[str, ...] = ()
    fix: tuple[str, ...] = ()


def first_reading(
    spec: CampaignSpec,
    results: SheetResults,
    listing: Table,
    given: Mapping[str, Role],
    plans: bool,
) -> FirstReading:
    """Unless it `plans` runs, a command need not know a list from a log."""
    sheet = results.table
    if spec.factors:
        # The factors are declared, so only ids, dates and the like are left to be found.
        found = guess_roles(_scratch(sheet), given, None) if len(sheet) else {}
        kept = {name: role for name, role in found.items() if role.kind in ("id", "date", "unused")}
        return FirstReading(kept, "ranges")
    roles = guess_roles(check_rows(listing), given, _outcomes_in(listing, results, given))
    roles = spec.roles_asked.limiting(roles, given)
    if listing is sheet:
        space = spec.space or _space_of(spec, results, kinds_in(roles), plans)
    else:
        space, roles = "list", roles | _held_for_now(listing, sheet, roles)
    guessed = [name for name in roles if name not in given]
    following = followers_in(listing, kinds_in(roles), guessed, is_log=space == "ranges")
    roles |= {name: Role("follows", label) for name, label in following.items()}
    return _as_log(results, roles, guessed) if space == "ranges" else FirstReading(roles, space)


def question_directions(sheet: Table, goals: Goals, gone: Sequence[str] = ()) -> None:
    """Earlier outcomes whose columns are `gone` may only have been renamed."""
    for name in goals.undirected:
        if gone:
            why = f"It takes the place of {quoted(gone[0])}, which is gone"
        elif (sound := sounds_better(name)) < 0:
            why = "It is named like a loss"
        elif not sound and exports.is_export(sheet):
            why = "The tool that saved it does not say"
        else:
            continue
        lower, higher = Remedy("minimize", True), Remedy("maximize", True)
        if len(goals.targets) > 1:
            lower, higher = (Remedy("goal", f"{verb}: {name}") for verb in ("min", "max"))
        question = f"Is a lower or a higher {quoted(name)} better? {why}. For lower, give "
        sheet.questions.append(Remark(question, lower, ". For higher, give ", higher, "."))


def looks_logarithmic(listing: Table, name: str, results: SheetResults, is_log: bool) -> bool:
    """A run with none of something, as a control has, does not decide the scale."""
    values, unrun = numbers_of(listing, name), results.overall.waiting
    if listing is results.table and (is_log or unrun.any()):
        values = values[(values != 0) | unrun]
    values = values[np.isfinite(values)]
    return len(values) > 0 and Numeric.spanning(name, values).log


def warn_of_new_settings(
    listing: Table, results: SheetResults, roles: Mapping[str, Role], stated: Collection[str]
) -> None:
    """Columns with no role yet, or that had one value or none, which now look like settings."""
    values_at_first = {Role("constant"): 1, Role("unused", "empty"): 0}
    changed = [
        name
        for name, cells in listing.columns.items()
        if not is_own(name) and name not in stated
        if name not in roles or cells.present.sum() > values_at_first.get(roles[name], math.inf)
    ]
    if not changed:
        return
    given = {name: role for name, role in roles.items() if name not in changed}
    found = guess_roles(_scratch(listing), given, _outcomes_in(listing, results, given))
    for name in (name for name in changed if found[name].is_feature):
        news = "now varies" if name in roles else "is new"
        listing.warnings.append(
            Remark(
                f"Column {quoted(name)} {news}, and is not used. If it is a setting, give ",
                Remedy(found[name].kind, name),
                ". If not, give ",
                Remedy("ignore", name),
                ".",
            )
        )


def _outcomes_in(
    listing: Table, results: SheetResults, given: Mapping[str, Role]
) -> Outcomes | None:
    if listing is results.table:
        return results.outcomes
    try:
        lead = next(name for name, role in given.items() if role.kind == "outcome")
        return read_outcomes(_scratch(listing), lead, ignore=given)
    except (StopIteration, SheetError):
        return None


def _held_for_now(listing: Table, sheet: Table, roles: Mapping[str, Role]) -> dict[str, Role]:
    """A factor at one level among the candidates may well have varied in the earlier runs."""
    held = [name for name, role in roles.items() if role.kind == "constant" and sheet.find(name)]
    varied = tuple(n for n in held if set(sheet.labels(n)) - {listing.labels(n)[0], ""})
    return ColumnOptions(features=varied).roles(listing)


def _space_of(
    spec: CampaignSpec, results: SheetResults, kinds: Mapping[str, str], plans: bool
) -> Literal["list", "ranges"]:
    """Whether the sheet lists candidates, or is a log of runs."""
    sheet, outcomes = results.table, results.overall
    # Only a row that askew added has a checksum, so any other mark is on a listed candidate.
    began_as_list = (marked(sheet, PICK) & ~marked(sheet, CHECK)).any()
    repeats_rows = spec.batch.repeats or spec.policy.policy != "auto"
    if began_as_list or repeats_rows or "smiles" in kinds.values() or len(kinds) > MOST_FACTORS:
        return "list"
    blank = outcomes.unrun & ~marked(sheet, PICK)
    screened = [name for name, way in results.cheap.items() if way.outcomes.done.all()]
    if screened and results.outcomes.unrun.any() and not (spec.asked.range or spec.asked.levels):
        reading = f"Every row has a result by {screened[0]}, so only these rows are offered. "
        offer = Remedy("space", "ranges")
        sheet.warnings.append(Remark(reading, "For new designs too, give ", offer, "."))
        return "list"
    if not blank.any() or exports.is_export(sheet):
        return "ranges"
    at_the_end = blank[blank.argmax() :].all() and blank.mean() < 0.5
    if blank.mean() > _FEW_BLANKS and not at_the_end:
        return "list"
    # A code for no value is what a run gave, and no candidate.
    coded = np.isin(sheet.lines, sheet.coded.get(next(iter(results.readings)), []))
    if spec.asked.range or spec.asked.levels or coded[blank].all():
        return "ranges"
    codes = [sheet.columns[name].codes for name in kinds]
    combined = math.prod(len(sheet.columns[name].values) for name in kinds)
    is_grid = combinations(codes, len(sheet)).max() + 1 == combined
    if plans and not is_grid and outcomes.done.sum() >= _FEWEST_RUNS_OF_A_LOG:
        sheet.questions.append(
            Remark(
                "There is no result ",
                sheet.place(np.flatnonzero(blank)),
                ". If the sheet lists candidates, and only those are left, give ",
                Remedy("space", "list"),
                ". If it is a log, with those runs under way, give ",
                Remedy("space", "ranges"),
                " for new designs.",
            )
        )
    return "list"


def _as_log(results: SheetResults, roles: dict[str, Role], guessed: list[str]) -> FirstReading:
    """New runs need values that go together, so what the other settings fix is not chosen."""
    sheet = results.table
    numeric = [name for name, role in roles.items() if role.kind == "numeric"]
    numbers = pd.DataFrame({n: numbers_of(sheet, n) for n in numeric}, range(len(sheet)))
    numbers = numbers[~results.outcomes.cut_short]
    mixtures = mixtures_in(numbers)
    for names, total in mixtures:
        if len(off := numbers.index[(numbers[names].sum(axis=1) / total - 1).abs() > 0.03]):
            fault = f"Unlike the other runs, {listed(names, str)} do not add up to {total:g} "
            sheet.warnings.append(Remark(fault, sheet.place(off.to_numpy()), ". Check for a slip."))
    parts = [name for names, _ in mixtures for name in names]
    restated = restated_numbers(numbers, [n for n in numeric if n in guessed and n not in parts])
    roles |= dict.fromkeys(restated, Role("unused", "it follows from other settings"))
    # New runs copy a constant setting, but no constant result or record.
    settings = sheet.names[: sheet.names.index(next(iter(results.readings)))]
    if exports.is_export(sheet):
        settings = exports.parameters(sheet)
    others = (name for name in guessed if roles[name].kind == "constant" and name not in settings)
    roles |= dict.fromkeys(others, Role("unused", "constant"))
    budget = exports.budget(sheet)
    fix = (f"{budget}={numbers[budget].max():.12g}",) if budget and budget in numeric else ()
    labels = {
        n: sheet.labels(n)[numbers.index] for n, r in roles.items() if r.kind == "categorical"
    }
    rules = doses_in(numbers.drop(columns=restated).assign(**labels), labels)
    return FirstReading(roles, "ranges", (*map(total_of, mixtures), *rules), fix)


def _scratch(table: Table) -> Table:
    """The same cells, for a reading whose warnings and questions are not wanted."""
    return replace(table, warnings=[], questions=[])
