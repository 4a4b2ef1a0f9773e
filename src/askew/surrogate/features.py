"""Points as the coordinates in which the fitted kernel is made of matrix products.

A point has two sets of them. Distances are measured in `place`: warped numbers, an indicator for
each label, and a molecule's descriptors. Each column's own effect is linear in `shape`: three
polynomials of a number, or again the indicators. Molecules add their fragment counts.
"""

import copy
import math
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Protocol

import numpy as np

from askew.arrays import Floats, Ints
from askew.spaces.columns import Categorical
from askew.spaces.fingerprints import likeness
from askew.spaces.molecules import Molecular
from askew.spaces.space import Space

_DECAY = np.array([1.0, 0.5, 0.25])
# Legendre polynomials of unit variance on [−1, 1], with less weight on each higher degree.
_AMPLITUDES = np.sqrt(np.array([3, 5, 7]) * _DECAY / _DECAY.sum())
DEGREES = len(_DECAY)
# The shares of a label's likeness that its descriptors may explain, and their prior chances.
TRUSTS, TRUST_PRIOR = (0.0, 0.45, 0.9), (0.5, 0.25, 0.25)


class Structures(Protocol):
    """Features of molecules, looked up by the code that a point holds."""

    @property
    def blocks(self) -> tuple[slice, ...]: ...

    @property
    def counts(self) -> Ints: ...

    @property
    def descriptors(self) -> Floats: ...


class ColumnKinds:
    """Which columns of a point are numbers, labels and molecules.

    `likeness` has a correlation matrix for each column whose labels are not all equally different.
    Those from descriptors are `described`, and are mixed into it, each by its `trust`.
    The kernel does not see the `hidden` columns.
    """

    def __init__(
        self,
        size: int,
        labelled: Sequence[int],
        libraries: Mapping[int, Structures],
        likeness: Mapping[int, Floats] | None = None,
        hidden: Sequence[int] = (),
        described: Mapping[int, Floats] | None = None,
    ) -> None:
        self.size, self.libraries, self.likeness = size, dict(libraries), dict(likeness or {})
        self.labelled = np.array([j for j in labelled if j not in libraries], int)
        self.numeric = np.array([j for j in range(size) if j not in (*labelled, *hidden)], int)
        self.hidden = hidden
        self.blocks = sum(len(library.blocks) for library in libraries.values())
        self._plain, self.described = self.likeness, dict(described or {})
        self._mix([float(np.dot(TRUSTS, TRUST_PRIOR))] * len(self.described))

    @classmethod
    def of(cls, space: Space, hidden: Sequence[str] = ()) -> "ColumnKinds":
        columns = list(enumerate(space.columns))
        libraries = {j: c.library for j, c in columns if isinstance(c, Molecular)}
        labels = {j: c for j, c in columns if type(c) is Categorical}
        alike = {j: m for j, c in labels.items() if (m := likeness(c.levels)) is not None}
        described = {
            j: matrix
            for j, column in labels.items()
            if (table := space.descriptors.get(column.name))
            and (matrix := table.likeness(column.levels)) is not None
        }
        unseen = [space.names.index(name) for name in hidden]
        return cls(len(columns), space.categorical_positions, libraries, alike, unseen, described)

    def gaps(self, points: Floats, point: Floats) -> Floats:
        """Each column's squared distance. Two labels are as far apart as the ends of a number."""
        gaps: Floats = np.square(points - point)
        labels = [*self.labelled, *self.libraries]
        gaps[:, labels], gaps[:, self.hidden] = gaps[:, labels] > 0, 0
        return gaps

    def distances(self, first: Floats, second: Floats) -> Floats:
        """Between all pairs, as `gaps` measures them."""
        from scipy.spatial.distance import cdist

        squares = cdist(first[:, self.numeric], second[:, self.numeric], "sqeuclidean")
        for j in (*self.labelled, *self.libraries):
            squares += first[:, j, None] != second[:, j]
        return np.asarray(np.sqrt(squares))

    def trusting(self, trust: Sequence[float]) -> "ColumnKinds":
        kinds = copy.copy(self)
        kinds._mix(trust)
        return kinds

    def _mix(self, trust: Sequence[float]) -> None:
        self.trust, self.likeness = list(trust), dict(self._plain)
        for (j, matrix), share in zip(self.described.items(), trust, strict=True):
            self.likeness[j] = (1 - share) * self._plain.get(
                j, np.eye(len(matrix))
            ) + share * matrix


class Levels:
    """The labels that occur in some points, each with its column and code."""

    def __init__(self, kinds: ColumnKinds, points: Floats) -> None:
        found = [np.unique(points[:, j]) for j in kinds.labelled]
        self.columns = np.repeat(kinds.labelled, [len(codes) for codes in found] or 0)
        self.codes = np.concatenate([np.empty(0), *found])
        self._alike: list[tuple[int, slice, Floats]] = []
        for j, matrix in kinds.likeness.items():
            # A level that has been withdrawn from a box lies past the matrix, and is like no other.
            known = np.flatnonzero((self.columns == j) & (self.codes < len(matrix)))
            if len(known):
                table = np.vstack([matrix, np.zeros(len(matrix))])[:, self.codes[known].astype(int)]
                self._alike.append((j, slice(known[0], known[-1] + 1), table))

    def indicators(self, points: Floats) -> Floats:
        matches: Floats = (points[:, self.columns] == self.codes).astype(float)
        return matches

    def likeness(self, points: Floats) -> Floats:
        """How like each of these levels a point's label is. Times `indicators`, it pairs points."""
        values = self.indicators(points)
        for j, part, table in self._alike:
            values[:, part] = table.take(points[:, j].astype(int), axis=0, mode="clip")
        return values


def polynomials(warped: Floats) -> Floats:
    """(n, 3d): every column's linear term, then the quadratic ones, then the cubic ones."""
    t = 2 * warped.clip(0, 1) - 1
    square, (a, b, c) = t * t, _AMPLITUDES
    return np.concatenate([a * t, 1.5 * b * square - b / 2, (2.5 * c * square - 1.5 * c) * t], 1)


def pull_through_polynomials(warped: Floats, pull: Floats) -> Floats:
    """A gradient with respect to `polynomials(warped)`, as one with respect to `warped`."""
    t, d, (a, b, c) = 2 * warped.clip(0, 1) - 1, warped.shape[1], _AMPLITUDES
    linear, quadratic, cubic = pull[:, :d], pull[:, d : 2 * d], pull[:, 2 * d :]
    pulled: Floats = 2 * a * linear + 6 * b * t * quadratic + (15 * c * t * t - 3 * c) * cubic
    return pulled


class Chemistry:
    """One column of molecules, centred and scaled on those that have been measured."""

    def __init__(self, column: int, library: Structures, measured: Floats) -> None:
        self.column, self.library = column, library
        codes = measured[:, column].astype(int)
        described = library.descriptors[codes]
        self._middle = described.mean(axis=0)
        # Most descriptors are counts, so a spread under a quarter means that they hardly vary.
        self._spread = np.maximum(described.std(axis=0), 0.25) * math.sqrt(described.shape[1])
        # A whole-number centre keeps the products of counts exact.
        self._centre = np.rint(library.counts[codes].mean(axis=0)).astype(np.float32)
        self.variances = [
            float(np.square(part).sum(dtype=float) / len(codes)) + 1
            for part in self.fragments(measured)
        ]

    def descriptors(self, points: Floats) -> Floats:
        described = self.library.descriptors[points[:, self.column].astype(int)]
        scaled: Floats = (described - self._middle) / self._spread
        return scaled

    def fragments(self, points: Floats) -> list[Floats]:
        centred = self.library.counts[points[:, self.column].astype(int)] - self._centre
        return [centred[:, block] for block in self.library.blocks]


def chemistry_of(kinds: ColumnKinds, measured: Floats) -> list[Chemistry]:
    return [Chemistry(j, library, measured) for j, library in kinds.libraries.items()]


class KernelInputs:
    """All that the kernel sees of some points, before any hyperparameter, against some `levels`."""

    def __init__(
        self, points: Floats, kinds: ColumnKinds, chemistry: Sequence[Chemistry], levels: Levels
    ) -> None:
        self.points, self.levels = points, levels
        self.units, self.likeness = points[:, kinds.numeric], levels.likeness(points)
        self.described = [part.descriptors(points) for part in chemistry]
        self.fragments = [block for part in chemistry for block in part.fragments(points)]
        self.ones = np.ones((len(points), 1))
        # The column of a point that each coordinate of its place comes from.
        pairs = zip(chemistry, self.described, strict=True)
        sources = [np.full(values.shape[1], part.column) for part, values in pairs]
        self.columns = np.concatenate([kinds.numeric, *sources])

    @cached_property
    def indicators(self) -> Floats:
        return self.levels.indicators(self.points)
