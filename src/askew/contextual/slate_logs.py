"""The slates in a log: which rows belong together, and in which positions."""

from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from askew.arrays import Floats, Ints
from askew.contextual.decisions import LARGEST_SLATE, Placement
from askew.contextual.log_columns import LogColumns
from askew.errors import SettingError, TrialError

SLATE_OPTIONS = ("slate", "position", "position_probability")


class Slates(NamedTuple):
    """For each row kept. A decision that was made alone has no position, and `columns` no feature.

    `position_probabilities` is None unless the log has them, and is to be evaluated.
    """

    columns: list[str]
    positions: list[int | None]
    position_probabilities: Floats | None


def read_slates(
    source: LogColumns, rows: Ints, weighted: bool, options: dict[str, Any]
) -> tuple[Slates | None, Ints]:
    """With `weighted`, only whole slates are kept, each one's rows together and in order."""
    if not (names := _columns(source, options)):
        return None, rows
    numbers = source.numbers(names["position"])
    alone = np.isnan(numbers)
    if "slate" in names:
        slates = pd.factorize(np.array(source.cells(names["slate"]), object))[0]
        alone = slates < 0
    # Other people's positions may count from 1. A bandit's own log has k, and may start mid-slate.
    first = 0 if "k" in names else min(numbers[~alone].min(initial=1), 1) == 1
    positions = np.where(alone, 0, numbers - first)
    if len(bad := np.flatnonzero(~np.isin(positions, np.arange(LARGEST_SLATE)))):
        raise TrialError(
            f"On {source.where(bad[0])}, column {names['position']!r} must have a whole number, "
            f"counting from 0 or from 1, for one of at most {LARGEST_SLATE} positions. Correct it."
        )
    chances = None
    if weighted:
        if "slate" not in names:
            raise SettingError(
                "To evaluate slates, name the column of their ids with slate=. Without one, leave "
                "position= out: each row is then a decision, with its position as a feature."
            )
        sizes = source.numbers(names["k"]) if "k" in names else np.full(len(alone), np.nan)
        slates = pd.factorize(np.where(alone, -1 - np.arange(len(alone)), slates))[0]
        rows = _whole_slates(source, rows, slates, positions, sizes)
        if name := names.get("position_probability"):
            chances, placed = np.full(len(rows), np.nan), ~alone[rows]
            chances[placed] = source.probabilities(name, rows[placed])
    kept = zip(positions[rows].astype(int).tolist(), alone[rows].tolist(), strict=True)
    return Slates(list(names.values()), [None if none else j for j, none in kept], chances), rows


def _columns(source: LogColumns, options: dict[str, Any]) -> dict[str, str]:
    """By role. Beside features that have a column each, these may be features too, unless named."""
    named = {
        role: source.column(str(options[role]), role)
        for role in SLATE_OPTIONS
        if options.get(role) is not None
    }
    usual = {role: found for role in Placement._fields if (found := source.find(role))}
    if not named and not {"slate", "position"} <= usual.keys():
        return {}
    if not named and len(usual) < len(Placement._fields) and not source.find("context"):
        source.warnings.append(
            "Each row was taken for a decision of its own. If they form slates, give slate='slate'."
        )
        return {}
    if "position_probability" not in usual:
        usual.pop("k", None)
    if "position" not in (names := usual | named):
        source.column("position", "position")
    return names


def _whole_slates(
    source: LogColumns, rewarded: Ints, slates: Ints, positions: Floats, sizes: Floats
) -> Ints:
    order = np.lexsort((positions, slates))
    if len(
        twice := np.flatnonzero((np.diff(slates[order]) == 0) & (np.diff(positions[order]) == 0))
    ):
        raise TrialError(
            f"The slate on {source.where(order[twice[0] + 1])} has two items in one position. Give "
            "each slate an id of its own, and each of its items one row."
        )
    needed = np.zeros(slates.max() + 1)
    np.fmax.at(needed, slates, np.fmax(sizes, positions + 1))
    found = np.bincount(slates[rewarded], minlength=len(needed))
    whole = found == needed
    if not whole.any():
        raise TrialError(
            "No slate in the log has a reward for each of its items. If a blank means 0, fill it "
            "in, or give the bandit a default_reward."
        )
    if partial := np.count_nonzero(found[~whole]):
        source.warnings.append(f"{partial:,} slate(s) lack an item or a reward, and were left out.")
    kept: Ints = order[whole[slates[order]]]
    return kept
