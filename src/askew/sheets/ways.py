"""Cheap ways to measure. Each has columns of its own, so one row may hold a run of every way."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from askew import checks
from askew.arrays import Bools, Floats, Ints
from askew.errors import Remark, Remedy, SettingError, SheetError
from askew.study.ledger import Trial
from askew.study.study import Study
from askew.tables import Outcomes, Table
from askew.tables.cells import folded
from askew.tables.roles import Role, is_own
from askew.tables.table import spelled_as
from askew.wording import listed, quoted

CHEAP = Role("unused", "cheap result")
_MOST_LABELS = 20


class Way(NamedTuple):
    """By outcome, its `columns` and their `readings`. `batches` has the one that asked for each
    row to be measured this way, or 0."""

    columns: dict[str, str]
    readings: dict[str, Floats]
    outcomes: Outcomes
    batches: Ints

    @property
    def begun(self) -> Bools:
        return self.outcomes.done | self.outcomes.running


def in_order(given: Mapping[str, float], measured: Sequence[str], table: Table) -> dict[str, float]:
    """As a `Study` takes them. The last is named for the first outcome, and by default costs 1."""
    costs = {
        spelled_as(n, measured): checks.positive(f"The cost of {n!r}", given[n]) for n in given
    }
    dear = costs.pop(last := measured[0], 1.0)
    if given and not costs:
        raise SettingError(f"`fidelities` has only the target, {quoted(last)}. Add a cheaper way.")
    _refuse_labels(table, [name for name in costs if not table.find(name)], last)
    for name, cost in costs.items():
        if name in measured:
            raise SettingError(
                f"In `fidelities`, the way that counts goes by the first outcome, {quoted(last)}, "
                f"and not by {quoted(name)}."
            )
        if is_own(name) or ";" in name:
            raise SettingError(f"A cheap way cannot be named {quoted(name)}. Give it another name.")
        if cost >= dear:
            fault = (
                f"{quoted(name)} costs {cost:g}, so it is no cheaper than {quoted(last)}, at "
                f"{dear:g}. The way that counts goes by its column: give its cost as "
            )
            raise SettingError(Remark(fault, Remedy("fidelities", f"{last}=COST"), "."))
    return costs and costs | {last: dear}


def _refuse_labels(table: Table, names: list[str], last: str) -> None:
    for column, cells in table.columns.items() if names else ():
        few = len(cells.values) <= _MOST_LABELS and not is_own(column)
        if few and set(map(folded, names)) <= set(map(folded, map(str, cells.values))):
            raise SheetError(
                f"Column {quoted(column)} has {listed(names)} among its labels, but each way to "
                f"measure needs its own column of results. Keep those that count in {quoted(last)}"
                f", move each cheap way's to a column of its name, and delete {quoted(column)}. "
                "Then name those columns in `fidelities`."
            )


def columns_of_way(table: Table, way: str, measured: Sequence[str]) -> dict[str, str]:
    """By outcome, whether or not the table has them: yield_quick or, for the first, just quick."""
    columns = {name: table.find(f"{name}_{way}") or f"{name}_{way}" for name in measured}
    if columns[measured[0]] not in table.columns and (table.find(way) or len(measured) == 1):
        columns[measured[0]] = table.find(way) or way
    return columns


def cheap_columns(
    table: Table, fidelities: Collection[str], measured: Sequence[str]
) -> dict[str, dict[str, str]]:
    return {way: columns_of_way(table, way, measured) for way in list(fidelities)[:-1]}


def any_way(dear: Outcomes, cheap: Collection[Way]) -> Outcomes:
    """How far each row has got, by whichever way has got furthest."""
    if not cheap:
        return dear
    values, failed, running, stopped = dear[:4]
    for each in (way.outcomes for way in cheap):
        values, failed = np.where(np.isnan(values), each.values, values), failed | each.failed
        running, stopped = running | each.running, stopped | each.stopped
    undone = np.isnan(values) & ~failed
    failed, running = failed & np.isnan(values), running & undone
    return Outcomes(values, failed, running, stopped & undone & ~running, dear.queued, dear.state)


def dear_trials(study: Study) -> list[Trial]:
    """Those whose results count."""
    last = [None, *study.fidelities][-1]
    return [trial for trial in study.trials if trial.fidelity == last]


def way_named(study: Study, text: str) -> str:
    return checks.one_of(
        "The fidelity", spelled_as(text.strip(), study.fidelities), study.fidelities
    )


def spending(study: Study) -> dict[str, float | None]:
    """For JSON. It is empty unless runs have a cost."""
    if not (study.fidelities or study.cost):
        return {}
    return {"budget": study.budget, "spent": float(f"{study.spent:.12g}"), "left": study.left}


def spending_in_words(study: Study) -> str:
    if not (money := spending(study)):
        return ""
    spent, left = f"{money['spent']:.6g} is spent, runs in progress included", money["left"]
    if left is None:
        return f"{spent}."
    rest = f"so {left:.6g} is left of" if left >= 0 else "which is past"
    return f"{spent}, {rest} the budget of {money['budget']:.6g}."
