"""Logs of decisions: read from a table or a file, and written from a bandit's own."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import compress
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from askew import checks
from askew.arrays import Floats, Ints
from askew.contextual import inputs
from askew.contextual.action_set import ActionSet
from askew.contextual.bandit_settings import POLICIES, BanditSettings
from askew.contextual.decision_store import Transaction
from askew.contextual.decisions import LARGEST_SLATE, DecisionRecord, Offer, Placement, Update
from askew.contextual.feed import Feed
from askew.contextual.inputs import Context, Label, as_level, shown
from askew.contextual.log_columns import (
    FILE_OPTIONS,
    LogColumns,
    as_levels,
    holds_lists,
    open_log,
    structure,
)
from askew.errors import FieldError, LimitError, SettingError, TrialError
from askew.tables.reader import as_list
from askew.wording import listed

MOST_ROWS = 2_000_000
_IDS_AT_ONCE = 1_000
_CHANCE = 1e-6
_ROLES = ("action", "reward", "probability")
_SLATE_OPTIONS = ("slate", "position", "position_probability")
_PROPENSITIES = ("propensity", "propensity_score")
# The columns that say what a row with no reward earns, and what is said of such rows.
_SILENCES = {
    "default_reward": "still wait for a reward, and count as the default, {:g}",
    "assumed_reward": "have no reward, and count as {:g}, since only successes seem to be reported",
}
_NOT_FEATURES = (*_ROLES, "id", "time", "timestamp", "available", *_SILENCES, *_PROPENSITIES)
# A bandit's own log has these columns. With other values, they are somebody's features.
_OWN_VALUES = {"state": ("pending", "rewarded", "expired"), "policy": POLICIES}
_COLUMNS = ["id", "time", "context", "available", *_ROLES, "state"]
_OPTIONS = (*_ROLES, "context", "categorical", *_SLATE_OPTIONS, *FILE_OPTIONS)


class Slates(NamedTuple):
    """For each row kept. A decision that was made alone has no position, and `columns` no feature.

    `position_probabilities` is None unless the log has them, and is to be evaluated.
    """

    columns: list[str]
    positions: list[int | None]
    position_probabilities: Floats | None


@dataclass
class Log:
    """The rows that have a reward. `offers` and `probabilities` are empty unless asked for."""

    rewards: Floats
    warnings: list[str]
    ids: list[str]
    slates: Slates | None
    contexts: list[Context] = field(default_factory=list)
    actions: list[Label] = field(default_factory=list)
    features: list[Context | None] = field(default_factory=list)
    offers: list[Offer] = field(default_factory=list)
    probabilities: list[float] = field(default_factory=list)

    @cached_property
    def fingerprint(self) -> str:
        digest = hashlib.sha256()
        for reward, context, action, features in self._rows():
            digest.update(repr((sorted(context.items()), action, features, reward)).encode())
        return digest.hexdigest()[:32]

    def updates(self) -> list[Update]:
        positions = self.slates.positions if self.slates else [None] * len(self.rewards)
        return [
            Update("logged", reward, self.fingerprint, context, action, features, None, position)
            for (reward, context, action, features), position in zip(
                self._rows(), positions, strict=True
            )
        ]

    def _rows(self) -> Iterable[tuple[float, Context, Label, Context | None]]:
        return zip(self.rewards.tolist(), self.contexts, self.actions, self.features, strict=True)

    def was_made_on(self, transaction: Transaction) -> bool:
        """Whether its first or last row is one of that store's decisions."""
        return bool(self.ids and self._decisions(transaction, (0, -1)))

    def counted_rows(self, transaction: Transaction, forgotten: int) -> set[int]:
        """Those that are the store's own decisions, and that its model learns from anyway."""
        rows = range(len(self.ids) if self.was_made_on(transaction) else 0)
        return {
            row
            for start in rows[::_IDS_AT_ONCE]
            for row, record in self._decisions(transaction, rows[start : start + _IDS_AT_ONCE])
            if transaction.counts_already(record, forgotten)
        }

    def _decisions(
        self, transaction: Transaction, rows: Sequence[int]
    ) -> list[tuple[int, DecisionRecord]]:
        found = transaction.find({self.ids[row] for row in rows})
        return [
            (row, record)
            for row in rows
            if (record := found.get(self.ids[row]))
            and (record.context, record.action) == (self.contexts[row], self.actions[row])
        ]


def read_log(given: Any, action_set: ActionSet, weighted: bool, options: dict[str, Any]) -> Log:
    """With `weighted`, the log must say how likely each of its actions was."""
    for name in options:
        checks.one_of("An option for a log", name, _OPTIONS)
    roles = {role: str(options.get(role, role)) for role in _ROLES}
    source = open_log(given, [roles["action"], roles["reward"]], options)
    if source.size > MOST_ROWS:
        raise LimitError(
            f"A log may have {MOST_ROWS:,} rows, not {source.size:,}. Give it in parts."
        )
    rewards = _rewards(source, roles["reward"])
    rows: Ints = np.flatnonzero(~np.isnan(rewards))
    if not len(rows):
        raise TrialError("The log has no row with a reward. Check the reward column.")
    if missing := len(rewards) - len(rows):
        source.warnings.append(
            f"{missing:,} of the log's {len(rewards):,} rows have no reward, and were left out. "
            "If a blank means 0, fill it in, or the result will be too high."
        )
    slates, rows = _read_slates(source, rows, weighted, options)
    ids = source.optional("id")
    log = Log(rewards[rows], source.warnings, [str(ids[r]) for r in rows] if ids else [], slates)
    if weighted:
        log.probabilities = _probabilities(source, roles["probability"], rows).tolist()
    actions = source.cells(source.column(roles["action"], "action"))
    offers = source.optional("available")
    taken = [*roles.values(), *(slates.columns if slates else ())]
    context_of = _context_reader(source, taken, rewards, options)
    label_of, offer_of = _label_reader(action_set), _offer_reader(action_set)
    lengths: dict[str, int] = {}
    for row, reward in zip(rows.tolist(), log.rewards.tolist(), strict=True):
        try:
            context, action = inputs.context(context_of(row)), label_of(actions[row])
            inputs.check_lengths(context, lengths)
            cell, features = offers[row] if offers else None, None
            if cell is not None:
                action, features = _among(offer_of(cell), action)
            if action_set.columns and features is None and action not in action_set.positions:
                raise FieldError(
                    f"Action {shown(action)} is not in the pool. Correct it, leave the row out, or "
                    "give its features in a column named available."
                )
            if abs(reward) > inputs.LARGEST_NUMBER:
                inputs.reward(reward)
            if weighted:
                log.offers.append(offer_of(cell))
        except FieldError as error:
            raise TrialError(f"On {source.where(row)}: {error}") from None
        log.contexts.append(context)
        log.actions.append(action)
        log.features.append(features)
    if not offers and (strangers := set(log.actions) - set(action_set.positions)):
        log.warnings.append(
            f"The log has {listed(sorted(strangers, key=str))}, which this bandit does not list. "
            "They count as new actions. If they are slips, correct them."
        )
    return log


def _rewards(source: LogColumns, name: str) -> Floats:
    """With silence filled in where it has a meaning. To keep the clicks alone would flatter."""
    rewards = source.numbers(source.column(name, "reward"))
    silences = {key: source.numbers(found) for key in _SILENCES if (found := source.find(key))}
    # Rewards that are all alike say nothing, unless the blanks beside them are failures.
    values = np.unique(rewards[~np.isnan(rewards)])
    if not silences and len(values) == 1 and values[0] > 0 and not _is_own(source, "state"):
        silences["assumed_reward"] = np.zeros(len(rewards))
    for key, defaults in silences.items():
        waiting = np.isnan(rewards) & ~np.isnan(defaults)
        if count := np.count_nonzero(waiting):
            remark = _SILENCES[key].format(defaults[waiting][0])
            source.warnings.append(
                f"{count:,} of the log's {len(rewards):,} rows {remark}. Leave out any that are "
                "too recent to have one."
            )
        rewards = np.where(waiting, defaults, rewards)
    return rewards


def _is_own(source: LogColumns, name: str) -> bool:
    """Whether it has this column of a bandit's own log."""
    cells = source.optional(name)
    return bool(cells) and all(cell in _OWN_VALUES[name] for cell in cells)


def _offer_reader(action_set: ActionSet) -> Callable[[Any], Offer]:
    """Rows that hold the same text, or the very same list, share one offer, which is read once."""
    known: dict[Any, Offer] = {}

    def read(cell: Any) -> Offer:
        key = cell if isinstance(cell, str) else id(cell)
        if key not in known:
            available = action_set.available(structure(cell, "available"))
            known[key] = Offer(available.labels, available.features)
        return known[key]

    return read


def _among(available: Offer, action: Label) -> tuple[Label, Context | None]:
    """The action as the row's offer spells it, and the features that came with it."""
    labels = available.labels
    if action in labels:
        position = labels.index(action)
    elif as_level(action) in (texts := list(map(as_level, labels))):
        position = texts.index(as_level(action))
    else:
        raise FieldError(
            f"Action {shown(action)} is not among those available, {shown(labels)}. Correct it."
        )
    return labels[position], available.features[position] if available.features else None


def _probabilities(source: LogColumns, name: str, rows: Any) -> Floats:
    if "balancing" in source.optional("policy"):
        raise TrialError(
            "This log comes from regret balancing, whose every choice has probability 1. It says "
            "nothing of other actions, so no estimate can be made. Use a log of the auto policy."
        )
    if (found := source.find(name)) is None:
        raise TrialError(
            f"The log has no column {name!r}, and no estimate can be made without the probability "
            "of each logged action. Name that column with probability=. A log that lacks it can "
            "still be used by warm_start."
        )
    chances = source.probabilities(found, rows)
    if (chances == 1).all():
        raise TrialError(
            "Every action in the log had probability 1, so it says nothing of the others and no "
            "estimate can be made. Log a policy that chooses at random."
        )
    return chances


def _context_reader(
    source: LogColumns, taken: Iterable[str], rewards: Floats, options: dict[str, Any]
) -> Callable[[int], Any]:
    roles = {source.find(name) for name in taken}
    if options.get("context") is not None:
        names = [source.column(name, "context") for name in as_list(options["context"])]
        if clash := roles.intersection(names):
            raise SettingError(
                f"context lists {listed(list(clash))}, which is not known before a decision. "
                "Leave it out."
            )
    elif nested := source.find("context"):
        if unused := _features(source, roles | {nested, source.find("parts")}):
            source.warnings.append(
                f"The features come from column {nested!r}, so {listed(unused)} went unused."
            )
        cells = source.cells(nested)
        return lambda row: structure(cells[row], nested)
    else:
        names = _features(source, roles)
    labelled = {source.column(name, "categorical") for name in as_list(options.get("categorical"))}
    columns = {
        name: as_levels(source.cells(name)) if name in labelled else source.feature(name)
        for name in names
    }
    if options.get("context") is None and (outcomes := _outcomes(columns, rewards)):
        source.warnings.append(
            f"The values in {listed(outcomes)} come only with a reward, so they were taken for "
            "outcomes, and left out. If they are known before a decision, list them in context=."
        )
        columns = {name: cells for name, cells in columns.items() if name not in outcomes}
    lists = {name for name in columns.keys() - labelled if holds_lists(columns[name])}
    return lambda row: {
        name: structure(cells[row], name) if name in lists else cells[row]
        for name, cells in columns.items()
    }


def _features(source: LogColumns, taken: set[str | None]) -> list[str]:
    """The columns that are features by default."""
    taken = taken | source.unnamed | {source.find(name) for name in _NOT_FEATURES}
    taken |= {source.find(name) for name in _OWN_VALUES if _is_own(source, name)}
    names = [name for name in source.names if name not in taken]
    if dates := list(filter(source.has_dates, names)):
        source.warnings.append(
            f"The dates in {listed(dates)} were left out. If they matter, make a feature of the "
            "hour or the weekday."
        )
    return [name for name in names if name not in dates]


def _outcomes(columns: dict[str, list[Any]], rewards: Floats) -> list[str]:
    """Those, such as revenue beside clicks, that are blank or 0 on every row that earned nothing.

    As features they would give the reward away. It takes more rows than chance could explain.
    """
    earned = np.abs(rewards) > 0
    if (rate := earned.mean()) >= 0.5:
        return []

    def filled(cell: Any) -> bool:
        return abs(cell) > 0 if isinstance(cell, int | float) else cell is not None

    return [
        name
        for name, cells in columns.items()
        if not any(map(filled, compress(cells, ~earned)))
        and rate ** sum(map(filled, cells)) < _CHANCE
    ]


def _label_reader(action_set: ActionSet) -> Callable[[Any], Label]:
    """A file cannot tell 14 from "14", and a table may not, so both match the bandit's label."""
    numeric = not any(isinstance(label, str) for label in action_set.labels)

    def read(cell: Any) -> Label:
        if cell is None:
            raise FieldError("The action is blank. Fill it in, or leave the row out.")
        if (known := action_set.listed_as(label := inputs.label(cell))) is not None:
            return known
        if numeric and np.isfinite(number := pd.to_numeric(label, errors="coerce")):
            label = inputs.label(number)
        return label if (known := action_set.listed_as(label)) is None else known

    remembered = lru_cache(maxsize=None, typed=True)(read)
    return lambda cell: remembered(cell) if type(cell) in (str, int, float) else read(cell)


def _read_slates(
    source: LogColumns, rows: Ints, weighted: bool, options: dict[str, Any]
) -> tuple[Slates | None, Ints]:
    """With `weighted`, only whole slates are kept, each one's rows together and in order."""
    if not (names := _slate_columns(source, options)):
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


def _slate_columns(source: LogColumns, options: dict[str, Any]) -> dict[str, str]:
    """By role. Beside features that have a column each, these may be features too, unless named."""
    named = {
        role: source.column(str(options[role]), role)
        for role in _SLATE_OPTIONS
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
    twice = np.flatnonzero((np.diff(slates[order]) == 0) & (np.diff(positions[order]) == 0))
    if len(twice):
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


def as_table(
    records: Iterable[DecisionRecord], settings: BanditSettings, feed: Feed
) -> pd.DataFrame:
    """The columns of slates, and of rewards' parts, are there only if a row has use for them."""
    rows, placements, parts = [], [], []
    offer, offered = None, None
    for record in records:
        # A long offer that recurs would otherwise take most of the memory.
        if record.offer is not offer:
            offer, offered = record.offer, record.offer and _offered(record.offer)
        asked = record.id, record.decided_at, inputs.as_sent(record.context), offered
        rows.append((*asked, record.action, record.reward, record.probability, record.state))
        placements.append(record.placement)
        parts.append(record.parts and dict(record.parts))
    numbers = dict.fromkeys(("time", "reward", "probability"), float)
    table = pd.DataFrame(rows, columns=_COLUMNS).astype(numbers).assign(policy=settings.policy)
    if any(placements):
        blank = (None,) * len(Placement._fields)
        placed = pd.DataFrame([p or blank for p in placements], columns=list(Placement._fields))
        table = table.join(placed.astype({"position": "Int64", "k": "Int64"}))
    if any(parts):
        table["parts"] = pd.Series(parts, dtype=object)
    if settings.default_reward is not None:
        table["default_reward"] = settings.default_reward
    elif feed.assuming:
        table["assumed_reward"] = 0.0
    return table.assign(time=pd.to_datetime(table["time"], unit="s", utc=True).dt.round("us"))


def _offered(offer: Offer) -> Any:
    if offer.features is None:
        return list(offer.labels)
    pairs = zip(offer.labels, offer.features, strict=True)
    return {label: values and inputs.as_sent(values) for label, values in pairs}
