"""Checked features as rows of numbers, and tables of actions that a context can be matched against.

A number or a label takes one cell of a row. A vector or a list of tags takes a sketch: a run of
cells, of bounded length, that keeps distances roughly as they were.
"""

import hashlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, Literal, NamedTuple, Self

import numpy as np

from askew.arrays import Bools, Floats, Ints
from askew.contextual.inputs import (
    MOST_FEATURES,
    MOST_LISTS,
    Context,
    Label,
    Value,
    as_level,
    length_of,
    unpacked,
)

# The label is a feature too, so that actions with equal features can be told apart.
IDENTITY = "(label)"
_VECTOR_CELLS, _TAG_CELLS = 128, 64


@lru_cache(maxsize=1 << 14)
def code_of(label: str) -> float:
    """A label as a 48-bit number above 0, so that no list of levels has to be kept."""
    return int.from_bytes(hashlib.blake2b(label.encode(), digest_size=6).digest()) + 1.0


def _action_code(label: Label) -> float:
    whole = isinstance(label, float) and label.is_integer()
    return code_of(repr(int(label) if whole else label))


@lru_cache(maxsize=1 << 14)
def _signs(key: str, count: int) -> Floats:
    """Random ±1s that depend on the key alone."""
    digest = hashlib.shake_128(key.encode()).digest(count // 8)
    return 2.0 * np.unpackbits(np.frombuffer(digest, np.uint8)) - 1


def sketch(value: Any) -> Floats:
    """Squared distances keep their mean: between vectors, or the count of tags that differ."""
    if isinstance(value, list):
        total = sum((_signs(tag, _TAG_CELLS) for tag in value), np.zeros(_TAG_CELLS))
        return np.asarray(total / _TAG_CELLS**0.5)
    numbers = unpacked(value)
    if len(numbers) <= _VECTOR_CELLS:
        return numbers.astype(float)
    padded = np.zeros(len(numbers) + -len(numbers) % _VECTOR_CELLS)
    padded[: len(numbers)] = numbers
    padded *= _signs("", len(padded))
    return np.asarray(padded.reshape(-1, _VECTOR_CELLS).sum(axis=0))


class Feature(NamedTuple):
    """`length` is a vector's."""

    name: str
    kind: Literal["number", "label", "tags", "vector"]
    length: int = 0

    @classmethod
    def of(cls, name: str, value: Value) -> Self:
        if isinstance(value, list | dict):
            return cls(name, "tags" if isinstance(value, list) else "vector", length_of(value))
        return cls(name, "label" if isinstance(value, str) else "number")

    @property
    def cells(self) -> int:
        return {"tags": _TAG_CELLS, "vector": min(self.length, _VECTOR_CELLS)}.get(self.kind, 1)


class FeatureIndex:
    """Where each feature lies in a row. A name used for values of two kinds is two features."""

    def __init__(self, features: Iterable[Feature] = ()) -> None:
        self.features: list[Feature] = []
        self.width = 0
        self._numbers: dict[str, int] = {}
        self._labels: dict[str, int] = {}
        self._sketches: dict[Feature, slice] = {}
        for feature in features:
            self._add(feature)

    def __len__(self) -> int:
        return len(self.features)

    @property
    def sizes(self) -> Ints:
        """Each feature's count of cells."""
        return np.array([feature.cells for feature in self.features], int)

    @property
    def categorical(self) -> Bools:
        """For each cell."""
        return np.repeat(np.array([f.kind == "label" for f in self.features], bool), self.sizes)

    def extend(self, values: Context) -> bool:
        """Give new features their cells. Returns whether all of them found room."""
        fitted, known = True, {feature[:2] for feature in self.features}
        for name in sorted(values):
            feature = Feature.of(name, values[name])
            if feature[:2] in known or values[name] == []:
                continue
            is_list = feature.kind in ("tags", "vector")
            if len(self) >= MOST_FEATURES or (is_list and len(self._sketches) >= MOST_LISTS):
                fitted = False
            else:
                self._add(feature)
        return fitted

    def row(self, values: Context) -> tuple[Floats, bool]:
        """The row, with NaN for what is missing, and whether every feature has its cells."""
        row: list[Any] = [np.nan] * self.width
        numbers, labels, complete = self._numbers, self._labels, True
        for name, value in values.items():
            try:
                if isinstance(value, str):
                    row[labels[name]] = code_of(value)
                elif not isinstance(value, list | dict):
                    row[numbers[name]] = value
                elif value:
                    row[self._sketches[Feature.of(name, value)]] = sketch(value).tolist()
            except KeyError:
                complete = False
        return np.array(row), complete

    def _add(self, feature: Feature) -> None:
        if feature.kind in ("tags", "vector"):
            self._sketches[feature] = slice(self.width, self.width + feature.cells)
        else:
            (self._labels if feature.kind == "label" else self._numbers)[feature.name] = self.width
        self.features.append(feature)
        self.width += feature.cells


def widened(rows: Floats, columns: int) -> Floats:
    """Rows from before some features appeared, with those marked as missing."""
    if rows.shape[1] == columns:
        return rows
    return np.hstack([rows, np.full((len(rows), columns - rows.shape[1]), np.nan)])


class ActionTable:
    """`columns` has each feature's value, or None, for each label. Plain labels have no columns."""

    def __init__(
        self, index: FeatureIndex, labels: Sequence[Label], columns: Mapping[str, Sequence[Any]]
    ) -> None:
        self.labels, self.columns = labels, columns
        self.codes = np.array(list(map(_action_code, labels)))
        cells = [_cells(feature, columns[feature.name]) for feature in index.features[:-1]]
        self.rows = np.column_stack([*cells, self.codes]) if cells else np.zeros((len(labels), 0))
        self._vectors: dict[str, tuple[Floats, Floats]] = {}
        self._tagged: dict[str, tuple[dict[str, Ints], Floats]] = {}

    def column(self, name: str) -> Sequence[Any]:
        return self.labels if name == IDENTITY else self.columns[name]

    def match(self, name: str, value: Value, positions: Ints) -> Floats:
        """How well these actions' feature agrees with a value: their dot products, and cosines.

        Tags count as vectors of 0 and 1, so the product is the overlap. A label is a single tag.
        """
        if isinstance(value, dict):
            (matrix, norms), ours = self._as_vectors(name, length_of(value)), unpacked(value)
            products, norm = products_at(matrix, positions, ours), float(ours @ ours) ** 0.5
        else:
            (holders, norms), tags = self._as_tags(name), tags_of(value)
            counts = np.zeros(len(self.codes))
            for tag in tags:
                if tag in holders:
                    counts[holders[tag]] += 1
            products, norm = counts[positions], len(tags) ** 0.5
        return np.column_stack([products, products / np.maximum(norms[positions] * norm, 1e-300)])

    def _as_vectors(self, name: str, length: int) -> tuple[Floats, Floats]:
        if name not in self._vectors:
            matrix: Any = np.zeros((len(self.codes), length), np.float32)
            for row, value in zip(matrix, self.columns[name], strict=True):
                row[:] = 0 if value is None else unpacked(value)
            squares = np.einsum("ij,ij->i", matrix, matrix)
            self._vectors[name] = matrix, np.sqrt(squares, dtype=float)
        return self._vectors[name]

    def _as_tags(self, name: str) -> tuple[dict[str, Ints], Floats]:
        """The actions that hold each tag, and each action's norm."""
        if name not in self._tagged:
            lists = list(map(tags_of, self.column(name)))
            holders: dict[str, list[int]] = {}
            for position, tags in enumerate(lists):
                for tag in tags:
                    holders.setdefault(tag, []).append(position)
            norms = np.sqrt(list(map(len, lists)))
            self._tagged[name] = {tag: np.array(found) for tag, found in holders.items()}, norms
        return self._tagged[name]


def products_at(matrix: Floats, positions: Ints, vector: Floats) -> Floats:
    """matrix[positions] @ vector, without a large copy."""
    if 3 * len(positions) > len(matrix):
        return np.asarray((matrix @ vector).take(positions), float)
    step = max(1, 2**16 // max(len(vector), 1))
    parts = (positions[start : start + step] for start in range(0, len(positions), step))
    return np.asarray(np.concatenate([matrix.take(part, 0) @ vector for part in parts]), float)


def tags_of(value: Any) -> list[str]:
    return value if isinstance(value, list) else [] if value is None else [as_level(value)]


def _cells(feature: Feature, values: Sequence[Any]) -> Floats:
    if feature.kind == "number":
        return np.array(values, float)
    if feature.kind == "label":
        return np.array([np.nan if value is None else code_of(value) for value in values])
    missing = np.full(feature.cells, np.nan)
    return np.array([sketch(value) if value else missing for value in values])


class EncodedActions:
    """Actions as a policy sees them, by their positions in the bandit's own table.

    Positions past its end are in `sent`, which has the actions that only this request describes.
    """

    def __init__(
        self, table: ActionTable, positions: Ints, sent: ActionTable | None = None
    ) -> None:
        self.table, self.positions, self.sent = table, positions, sent
        self.codes: Floats = self.gather(lambda table, positions: table.codes[positions])

    @property
    def rows(self) -> Floats:
        return np.asarray(self.gather(lambda table, positions: table.rows[positions]))

    def match(self, name: str, value: Value) -> Floats:
        return np.asarray(self.gather(lambda table, positions: table.match(name, value, positions)))

    def tags(self, name: str) -> list[str]:
        """Those of the first action."""
        table, position = self.table, self.positions[0]
        if self.sent is not None and position >= len(table.codes):
            table, position = self.sent, position - len(table.codes)
        return tags_of(table.column(name)[position])

    def take(self, which: Any) -> Self:
        return type(self)(self.table, self.positions[which], self.sent)

    def gather(self, compute: Callable[[ActionTable, Ints], Any]) -> Any:
        """An array with an entry for each action, from what `compute` gives for each table."""
        if self.sent is None:
            return compute(self.table, self.positions)
        listed = len(self.table.codes)
        if not (is_sent := self.positions >= listed).any():
            return compute(self.table, self.positions)
        theirs = compute(self.sent, self.positions[is_sent] - listed)
        values = np.empty((len(is_sent), *theirs.shape[1:]), theirs.dtype)
        values[is_sent] = theirs
        if not is_sent.all():
            values[~is_sent] = compute(self.table, self.positions[~is_sent])
        return values
