"""A bandit's actions, and the ones on offer in one decision."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import islice, repeat
from typing import Any, NamedTuple

import numpy as np

from askew.contextual import inputs
from askew.contextual.encoding import IDENTITY, ActionTable, EncodedActions, Feature, FeatureIndex
from askew.contextual.inputs import (
    MOST_FEATURES,
    MOST_LISTS,
    Context,
    FieldLimitError,
    Label,
    Value,
    as_level,
    shown,
)
from askew.errors import FieldError, LimitError, SettingError

MOST_ACTIONS = 100_000
MOST_OFFERED = 10_000
_MOST_CELLS, _MOST_IN_VECTORS = 10_000_000, 50_000_000
_KINDS = {"number": "a number", "label": "a label", "tags": "a list of tags", "vector": "a vector"}


class Available(NamedTuple):
    """`features` has, for each label, what the caller sent with it; or is None if nothing was."""

    labels: Sequence[Label]
    features: list[Context | None] | None
    offer: EncodedActions


class ActionSet:
    """`columns` maps a feature's name to its value for each label. It is empty for plain labels."""

    def __init__(self, labels: list[Label], columns: dict[str, list[Any]]) -> None:
        self.labels, self.columns = labels, columns
        self.positions = _positions(labels, "actions")
        self._features = {name: _feature_of(name, values) for name, values in columns.items()}
        identity = [Feature(IDENTITY, "label")] if columns else []
        self.index = FeatureIndex([*self._features.values(), *identity])
        self._table = ActionTable(self.index, labels, columns)
        offer = EncodedActions(self._table, np.arange(len(labels)))
        self._everything = Available(labels, None, offer)
        # A listed label of these types needs no further check. But True would pass for 1.
        self._types, self._label_set = set(map(type, labels)), set(labels)

    @classmethod
    def of(cls, actions: Any) -> "ActionSet":
        """From a list of labels, a dict from each label to its features, or a pool.

        A pool's labels are its ids, or else its row positions.
        """
        columns: dict[str, list[Any]] = {}
        if type(actions).__name__ == "DataFrame":
            raise SettingError(
                "actions is a table. Wrap it as askew.Pool(table, id=...) or, if it holds vectors "
                "or tags, give table.set_index(...).to_dict('index')."
            )
        if hasattr(actions, "kinds"):
            _check_size(len(actions), len(actions.kinds))
            columns = {name: _column(actions, name) for name in actions.kinds}
            actions = actions.frame[actions.id] if actions.id else range(len(actions))
        labels = [inputs.label(x, "actions") for x in _listed(actions, "actions", MOST_ACTIONS)]
        return cls(labels, _columns(actions) if isinstance(actions, Mapping) else columns)

    def available(self, given: Any) -> Available:
        """From None (all), a list of labels, or a dict from each label to its features or None."""
        if given is None:
            if len(self.labels) > MOST_OFFERED:
                raise FieldLimitError(_too_many("available", MOST_OFFERED), "available")
            return self._everything
        labels, features = _listed(given, "available", MOST_OFFERED), None
        distinct = set(labels) if self._types.issuperset(map(type, labels)) else set()
        if len(distinct) < len(labels) or not distinct <= self._label_set:
            labels = self._checked_labels(labels)
        if isinstance(given, Mapping) and any(values is not None for values in given.values()):
            features = [self._checked(labels[i], sent, i) for i, sent in enumerate(given.values())]
        return Available(labels, features, self.offer(labels, features))

    def listed_as(self, label: Label) -> Label | None:
        """The bandit's label that is this one, or is written as it is: 14 for "14" or for 14.0."""
        position = self.positions.get(label)
        return self._by_text.get(as_level(label)) if position is None else self.labels[position]

    @cached_property
    def _by_text(self) -> dict[str, Label]:
        return {as_level(label): label for label in self.labels}

    def offer(
        self, labels: Sequence[Label], features: list[Context | None] | None
    ) -> EncodedActions:
        """From labels and features that were checked before."""
        positions = np.fromiter(map(self.positions.get, labels, repeat(-1)), int, len(labels))
        described = positions < 0
        if features:
            described |= np.array(list(map(bool, features)))
        if not np.count_nonzero(described):
            return EncodedActions(self._table, positions)
        places = np.flatnonzero(described).tolist()
        columns: dict[str, list[Any]] = {name: [] for name in self.columns}
        for i, position in zip(places, positions[places].tolist(), strict=True):
            values = features[i] if features else None
            if self.columns and values is None:
                raise FieldError(
                    f"Action {shown(labels[i])} is not in the pool. Check the label, or give its "
                    f"features with it: {', '.join(map(shown, self.columns))}.",
                    "available",
                    i,
                )
            for name, column in columns.items():
                listed = self.columns[name][position] if position >= 0 else None
                column.append((values or {}).get(name, listed))
        positions[places] = len(self.labels) + np.arange(len(places))
        sent = ActionTable(self.index, [labels[i] for i in places], columns)
        return EncodedActions(self._table, positions, sent)

    def single(self, label: Label, features: Context | None) -> EncodedActions:
        if features is None and (position := self.positions.get(label)) is not None:
            return EncodedActions(self._table, np.array([position]))
        return self.offer([label], [features])

    def _checked_labels(self, listed: list[Any]) -> list[Label]:
        labels = [inputs.label(label, "available", i) for i, label in enumerate(listed)]
        for label, position in _positions(labels, "available").items():
            if label not in self.positions and (twin := self.listed_as(label)) is not None:
                raise FieldError(
                    f"Action {shown(label)} is listed as {shown(twin)}, and text never matches a "
                    f"number. Send {shown(twin)}.",
                    "available",
                    position,
                )
        return labels

    def _checked(self, label: Label, given: Any, position: int) -> Context | None:
        if given is None:
            return None
        field: tuple[str | int, ...] = "available", position
        if not self.columns:
            raise FieldError(
                f"Action {shown(label)} comes with features, but this bandit's actions are plain "
                "labels. Leave them out, or make the bandit from a Pool or a dict of features.",
                *field,
            )
        field = *field, "features"
        values = dict(inputs.context(given, *field))
        for name, value in values.items():
            if name not in self._features:
                raise FieldError(
                    f"Feature {shown(name)} of {shown(label)} is not one of the pool's: "
                    f"{', '.join(map(shown, self.columns))}.",
                    *field,
                    name,
                )
            values[name] = _conformed(self._features[name], value, label, *field)
        return values


def _feature_of(name: str, values: list[Any]) -> Feature:
    """By the first value that says what kind it is."""
    return Feature.of(name, next((v for v in values if v is not None and v != []), []))


def _conformed(feature: Feature, value: Value, label: Label, *field: str | int) -> Value:
    if feature.kind == "label" and isinstance(value, float):
        return as_level(value)
    if (found := Feature.of(feature.name, value)) == feature:
        return value
    wanted, given = (
        _KINDS[f.kind] + (f" of {f.length:,} numbers" if f.length else "") for f in (feature, found)
    )
    raise FieldError(
        f"Feature {shown(feature.name)} of {shown(label)} must be {wanted}, as for the other "
        f"actions, not {given if found.length else shown(value)}.",
        *field,
        feature.name,
    )


def _columns(actions: Mapping[Any, Any]) -> dict[str, list[Any]]:
    rows = []
    for position, (label, given) in enumerate(actions.items()):
        try:
            rows.append(inputs.context(given, "Its entry"))
        except FieldError as error:
            raise type(error)(f"Action {shown(label)}: {error}", "actions", position) from None
    names = list(dict.fromkeys(name for row in rows for name in row))
    _check_size(len(rows), len(names))
    columns: dict[str, list[Any]] = {name: [row.get(name) for row in rows] for name in names}
    features = [_feature_of(name, values) for name, values in columns.items()]
    lists = sum(feature.kind in ("tags", "vector") for feature in features)
    numbers = len(rows) * sum(feature.length for feature in features)
    if lists > MOST_LISTS or numbers > _MOST_IN_VECTORS:
        raise LimitError(
            f"The actions have {lists} vectors and lists of tags, with {numbers:,} numbers in all. "
            f"The limits are {MOST_LISTS} and {_MOST_IN_VECTORS:,}. Start from fewer, and send "
            "others with `available`."
        )
    for feature, values in zip(features, columns.values(), strict=True):
        for i, label in enumerate(actions):
            if values[i] is not None:
                values[i] = _conformed(feature, values[i], label, "actions", i)
    return columns


def _column(pool: Any, name: str) -> list[Any]:
    if pool.kinds[name] == "smiles":
        raise SettingError(
            f"A bandit cannot use the molecules in column {name!r}. List the column as "
            "categorical, or replace it with numeric descriptors."
        )
    values = pool.frame[name].tolist()
    if pool.kinds[name] == "numeric":
        return [inputs.reward(float(value), name) for value in values]
    return [inputs.text(f"A label in column {name!r}", as_level(value)) for value in values]


def _check_size(rows: int, columns: int) -> None:
    if rows > MOST_ACTIONS or columns >= MOST_FEATURES or rows * columns > _MOST_CELLS:
        raise LimitError(
            f"The pool has {rows:,} actions and {columns:,} features. The limits for a bandit are "
            f"{MOST_ACTIONS:,} actions, {MOST_FEATURES - 1:,} features and "
            f"{_MOST_CELLS:,} cells. Start from fewer, and send others with `available`."
        )


def _listed(given: Any, field: str, most: int) -> list[Any]:
    if isinstance(given, str | bytes) or not isinstance(given, Iterable):
        raise FieldError(f"{field} must be a list of labels, not {shown(given)}.", field)
    # A set's order differs between processes.
    ordered = sorted(given, key=repr) if isinstance(given, set | frozenset) else given
    if isinstance(given, np.ndarray) and given.ndim == 1:
        ordered = given[: most + 1].tolist()
    listed = list(islice(ordered, most + 1))
    if not listed:
        raise FieldError(f"{field} is empty. Give at least one action.", field)
    if len(listed) > most:
        raise FieldLimitError(_too_many(field, most), field)
    return listed


def _too_many(field: str, most: int) -> str:
    return f"{field} may hold at most {most:,} actions. Give a shortlist as `available`."


def _positions(labels: Sequence[Label], field: str) -> dict[Label, int]:
    positions: dict[Label, int] = {}
    for position, label in enumerate(labels):
        if positions.setdefault(label, position) != position:
            raise FieldError(f"{field} lists {shown(label)} twice. List it once.", field, position)
    return positions
