"""From a table of an earlier campaign's results to an event.

Labels match whatever their case and spacing. Unknown levels and numbers out of range teach the
model, and are never suggested. A blank result is skipped, as is a row with a blank factor, with a
warning. "failed" counts as the campaign's worst result. A factor that it lacks was held at some
value, for which the middle of the range stands, or a label unlike all the study's.

A campaign's own units count in three places only: `predict` answers in them until the study has a
result, the first picks read limits and `near` in them, and they decide how soon the campaign is put
to the test. So a reversed campaign on a scale well below the study's is found out later.
"""

import math
import os
import warnings
from typing import Any

import numpy as np
import pandas as pd

from askew.arrays import plain
from askew.errors import AskewWarning, LimitError, SettingError, SpaceError, TrialError
from askew.spaces.columns import Column, Numeric
from askew.spaces.frames import as_frame, cells_of
from askew.spaces.molecules import Molecular
from askew.study.events import EarlierCampaign, Event
from askew.study.ledger import Ledger
from askew.study.places import FAILED_RUN, place_earlier
from askew.study.settings import Settings, checked_name
from askew.surrogate.observations import without_copies
from askew.surrogate.setup import FIDELITY
from askew.tables.cells import folded
from askew.tables.outcomes import FAILED, NO_VALUE, RUNNING
from askew.wording import counted, did_you_mean, listed, quoted

MOST_CAMPAIGNS, MOST_RESULTS, MOST_CELLS = 20, 50_000, 5_000_000


def learn_from(ledger: Ledger, settings: Settings, table: Any, name: str | None) -> list[Event]:
    if not settings.planner.several:
        why = ", as no theorem would cover them" if settings.planner.proved else ""
        raise SettingError(
            f"The {settings.policy} policy cannot use earlier campaigns{why}. Leave out `policy`."
        )
    if (settings.policy_options or {}).get("surrogate"):
        raise SettingError(
            "Earlier campaigns are a prior for a Gaussian process. Give a kernel of your own, in "
            "place of the surrogate."
        )
    if isinstance(table, str | os.PathLike):
        raise SettingError(f"Give the earlier results as a table, not as the path {str(table)!r}.")
    label = "the earlier campaign" if checked_name(name) is None else quoted(name)
    frame = as_frame(table)
    # Messages name rows as the user's own frame does.
    frame.index = table.index if isinstance(table, pd.DataFrame) else frame.index
    factors = [column for column in ledger.space.columns if column.name not in ledger.hidden]
    outcomes = [outcome for outcome in ledger.measured if outcome in frame.columns]
    _check_columns(frame, factors, ledger.measured, label)
    factors = [column for column in factors if column.name in frame.columns]
    if (
        FIDELITY not in ledger.space.names
        and len(ways := frame.get(FIDELITY, pd.Series()).dropna().unique()) > 1
    ):
        raise TrialError(
            f"There are results by several fidelities in {label}: {listed(ways)}. Give the rows of "
            "each as a campaign of its own."
        )
    frame = frame[frame[outcomes].notna().any(axis=1)]
    if len(frame) > MOST_RESULTS or len(frame) * len(factors) > MOST_CELLS:
        raise LimitError(
            f"There are {len(frame):,} results of {len(factors):,} factors in {label}. The limits "
            f"are {MOST_RESULTS:,} results and {MOST_CELLS:,} cells: give a sample, with the best."
        )
    values = {outcome: _results(frame[outcome], label) for outcome in outcomes}
    columns = {
        column.name: (_numbers if isinstance(column, Numeric) else _labels)(
            frame[column.name], label
        )
        for column in factors
    }
    # Under a name that is in use, it replaces that campaign, whatever the others hold.
    rivals = [ledger.earlier[name]] if name in ledger.earlier else ledger.earlier.values()
    if any((columns, values) == (each.columns, each.values) for each in rivals):
        return []
    numbered = (f"campaign {number}" for number in range(1, MOST_CAMPAIGNS + 2))
    name = name or next(each for each in numbered if each not in ledger.earlier)
    if len({*ledger.earlier, name}) > MOST_CAMPAIGNS:
        raise LimitError(
            f"A study learns from at most {MOST_CAMPAIGNS} campaigns. Give the likeliest, or join "
            "those that share a scale into one table."
        )
    (points,) = place_earlier(ledger.space, [columns])
    _check_use(values, points, frame.index.to_numpy(), ledger.space.names, label)
    campaign = EarlierCampaign(name, columns, values)
    _warn_of_copies(ledger, campaign, label)
    return [campaign]


def _warn_of_copies(ledger: Ledger, campaign: EarlierCampaign, label: str) -> None:
    others = [each for each in ledger.earlier.values() if each.name != campaign.name]
    outcome = next(iter(campaign.values))
    given = ledger.placed([*others, campaign])[outcome]
    kept = without_copies(given, ledger.observations.results, outcome)
    if copies := len(given[-1].rewards) - len(kept[-1].rewards):
        warnings.warn(
            f"The study already has {counted(copies, 'result')} of {label}, which count once.",
            AskewWarning,
            stacklevel=7,
        )


def _check_columns(
    frame: pd.DataFrame, factors: list[Column], outcomes: list[str], label: str
) -> None:
    names = [column.name for column in factors]
    others = [name for name in frame.columns if name not in (*names, *outcomes)]
    missing = [column for column in factors if column.name not in frame.columns]
    for column in missing:
        hint = did_you_mean(column.name, others)
        if hint or len(missing) == len(factors) or isinstance(column, Molecular):
            raise SpaceError(
                f"There is no column {quoted(column.name)} in {label}.{hint} Name it as the study "
                f"does{', or drop it if it is something else' if hint else ''}."
            )
    if missing:
        warnings.warn(
            f"There is no column {listed([column.name for column in missing])} in {label}, so it "
            "is taken not to have been varied. If you know the value that it had, add that.",
            AskewWarning,
            stacklevel=7,
        )
    if not set(outcomes) & set(frame.columns):
        raise TrialError(
            f"There is no column of results in {label}.{did_you_mean(outcomes[0], others)} "
            f"Name it as the study does: {listed(outcomes)}."
        )


def _check_use(
    values: dict[str, list[Any]], points: Any, rows: Any, names: list[str], label: str
) -> None:
    unusable = np.isnan(points).any(axis=1)
    columns = [name for name, bad in zip(names, np.isnan(points).any(axis=0), strict=True) if bad]
    fault = f"a blank in {listed(columns)}, or a value that cannot be modelled"
    distinct = (
        {value for value, bad in zip(each, unusable, strict=True) if not bad} - {None}
        for each in values.values()
    )
    if all(len(each) < 2 for each in distinct):
        raise TrialError(
            f"There is nothing to learn from {label}, which has no two results that differ"
            f"{f' outside the rows with {fault}' if columns else ''}. Check it, or leave it out."
        )
    if unusable.any():
        warnings.warn(
            f"Skipping {counted(unusable.sum(), 'result')} of {label} with {fault}: "
            f"row {listed(rows[unusable], str)}.",
            AskewWarning,
            stacklevel=7,
        )


def _results(cells: "pd.Series[Any]", label: str) -> list[Any]:
    """Numbers, with None for a result that is not in."""
    words = cells.map(lambda cell: folded(cell) if isinstance(cell, str) else None)
    failed = words.isin(FAILED).tolist()
    remedy = "Give a finite number, 'failed' or a blank."
    numbers = _numbers(cells.astype(object).mask(words.isin(FAILED | RUNNING)), label, remedy)
    return [FAILED_RUN if flag else number for flag, number in zip(failed, numbers, strict=True)]


def _numbers(cells: "pd.Series[Any]", label: str, remedy: str = "Give a number.") -> list[Any]:
    numbers = pd.to_numeric(cells, errors="coerce").to_numpy(float, na_value=math.nan)
    for row, cell in cells[~np.isfinite(numbers) & cells.notna()].items():
        if not isinstance(cell, str) or folded(cell) not in (*NO_VALUE, ""):
            raise TrialError(
                f"Row {row} of {label} has {quoted(cell)} in column {cells.name!r}. {remedy}"
            )
    return [None if number != number else number for number in numbers.tolist()]


def _labels(cells: "pd.Series[Any]", label: str) -> list[Any]:
    labels = [plain(cell) for cell in cells_of(cells)]
    if not all(map(pd.api.types.is_hashable, labels)):
        raise SpaceError(f"Column {cells.name!r} of {label} holds lists. Give one label to a cell.")
    return labels
