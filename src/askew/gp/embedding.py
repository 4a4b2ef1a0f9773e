"""Points as the coordinates in which the fitted kernel is made of matrix products.

A point has two sets of them. Distances are measured in `place`: bent numbers, an indicator for each
label, and a molecule's descriptors. Each column's own effect is linear in `shape`: three
polynomials of a number, or again the indicators. Molecules add their fragment counts.
"""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

import numpy as np

from askew.arrays import Floats, Ints

_DECAY = np.array([1.0, 0.5, 0.25])
# Legendre polynomials of unit variance on [−1, 1], with less weight on each higher degree.
_AMPLITUDES = np.sqrt(np.array([3, 5, 7]) * _DECAY / _DECAY.sum())
DEGREES = len(_DECAY)


class Structures(Protocol):
    """Features of molecules, looked up by the code that a point holds."""

    blocks: tuple[slice, slice, slice]
    counts: Ints
    descriptors: Floats


class Layout:
    """Which columns of a point are numbers, labels and molecules."""

    def __init__(
        self, size: int, labelled: Sequence[int], libraries: Mapping[int, Structures]
    ) -> None:
        self.size, self.libraries = size, dict(libraries)
        self.labelled = np.array([j for j in labelled if j not in libraries], int)
        self.numeric = np.array([j for j in range(size) if j not in labelled], int)
        self.blocks = sum(len(library.blocks) for library in libraries.values())


class Levels(NamedTuple):
    """The labels that occur in some points: each one's column and code."""

    columns: Ints
    codes: Floats

    @classmethod
    def among(cls, layout: Layout, points: Floats) -> "Levels":
        found = [np.unique(points[:, j]) for j in layout.labelled]
        columns = np.repeat(layout.labelled, [len(codes) for codes in found] or 0)
        return cls(columns, np.concatenate([np.empty(0), *found]))

    def indicators(self, points: Floats) -> Floats:
        matches: Floats = points[:, self.columns] == self.codes
        return matches


def bend(units: Floats, bends: Floats) -> Floats:
    """u = x/(x + e^(−b)(1 − x)) on [0, 1], which stretches one end. Straight outside it."""
    inside = units.clip(0, 1)
    return inside / (inside + np.exp(-bends) * (1 - inside)) + (units - inside)


def bend_slope(units: Floats, bends: Floats) -> Floats:
    """du/dx, inside [0, 1]."""
    inside, ratio = units.clip(0, 1), np.exp(-bends)
    return ratio / (inside + ratio * (1 - inside)) ** 2


def polynomials(bent: Floats) -> Floats:
    """(n, 3d): every column's linear term, then the quadratic ones, then the cubic ones."""
    t = 2 * bent.clip(0, 1) - 1
    square, (a, b, c) = t * t, _AMPLITUDES
    return np.concatenate([a * t, 1.5 * b * square - b / 2, (2.5 * c * square - 1.5 * c) * t], 1)


def pull_through_polynomials(bent: Floats, pull: Floats) -> Floats:
    """A gradient with respect to `polynomials(bent)`, as one with respect to `bent`."""
    t, d, (a, b, c) = 2 * bent.clip(0, 1) - 1, bent.shape[1], _AMPLITUDES
    linear, quadratic, cubic = pull[:, :d], pull[:, d : 2 * d], pull[:, 2 * d :]
    return 2 * a * linear + 6 * b * t * quadratic + (15 * c * t * t - 3 * c) * cubic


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
