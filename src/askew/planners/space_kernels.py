"""Kernels on a space's points, in which numbers run from 0 to 1 and a label is a code.

A label adds 1/ℓ² to a stationary kernel's squared distance where it differs, and is one indicator
for each level under the others. The names "linear" and "ntk" add a constant feature, and divide by
1 + the number of columns, so that k(x,x) ≤ 1. Molecules multiply the kernel by the Tanimoto
similarity of their Morgan counts. `Precomputed` has a row for each row of the pool, ignores the
features, and combines only with another.
"""

import copy
import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from askew.arrays import Floats, chunks
from askew.errors import LimitError, SettingError
from askew.kernels import NTK, Kernel, Linear, Matern, Precomputed, SquaredExponential, Tanimoto
from askew.kernels.covariance import Product, Scaled, Sum
from askew.kernels.stationary import Stationary
from askew.spaces.columns import Categorical
from askew.spaces.molecules import Molecular
from askew.spaces.space import RowSpace, Space

STATIONARY: dict[str, Callable[..., Kernel]] = {
    "se": SquaredExponential,
    "matern12": partial(Matern, 0.5),
    "matern32": partial(Matern, 1.5),
    "matern52": partial(Matern, 2.5),
}
NAMES = (*STATIONARY, "linear", "ntk")
MOST_LEVELS = 2_048


def usual_lengthscale(space: Space) -> float:
    """Distances in the unit cube grow like the root of its dimension, so this does too."""
    return round(0.3 * math.sqrt(len(space.columns)), 2)


def kernel_on(space: Space, kernel: Kernel | str, lengthscale: Any) -> Kernel:
    """A user's kernel, or one by name, on the space's points. A name has k(x,x) ≤ 1 everywhere."""
    if isinstance(kernel, Kernel):
        kernel = _adapted(kernel, space)
    elif kernel in STATIONARY:
        kernel = STATIONARY[kernel](lengthscale, space.categorical_positions)
    else:
        inner = Linear() if kernel == "linear" else NTK()
        kernel = OnFeatures(inner, space, constant=True) * (1 / (1 + len(space.columns)))
    if structures(space) and not works_by_row(kernel, space):
        return WithStructures(kernel, structures(space))
    return kernel


def _adapted(kernel: Kernel, space: Space) -> Kernel:
    """The user's kernel, changed only so that it does not take labels' codes for numbers."""
    if not space.categorical_positions:
        return kernel
    if isinstance(kernel, Sum | Product):
        return replace(
            kernel, left=_adapted(kernel.left, space), right=_adapted(kernel.right, space)
        )
    if isinstance(kernel, Scaled):
        return replace(kernel, kernel=_adapted(kernel.kernel, space))
    if isinstance(kernel, Stationary):
        labelled = copy.copy(kernel)
        labelled.categorical = tuple(sorted({*kernel.categorical, *space.categorical_positions}))
        return labelled
    return OnFeatures(kernel, space) if isinstance(kernel, Linear | NTK | Tanimoto) else kernel


def structures(space: Space) -> dict[int, Molecular]:
    return {j: column for j, column in enumerate(space.columns) if isinstance(column, Molecular)}


def works_by_row(kernel: Kernel, space: Space) -> bool:
    """Whether the kernel is a matrix on the rows. One that does not fit the space is refused."""
    if isinstance(kernel, Scaled):
        return works_by_row(kernel.kernel, space)
    if isinstance(kernel, Sum | Product):
        if (by_row := works_by_row(kernel.left, space)) != works_by_row(kernel.right, space):
            raise SettingError(
                "A Precomputed kernel sees row positions, so in a study it cannot be combined "
                "with a kernel on features. Combine the two matrices into one Precomputed kernel."
            )
        return by_row
    if not isinstance(kernel, Precomputed):
        return False
    rows = len(kernel.gram)
    if not (isinstance(space, RowSpace) and len(space) == rows):
        raise SettingError(
            f"The Precomputed kernel has {rows:,} rows, so it needs a pool of {rows:,} rows, "
            "in the same order."
        )
    return True


class OnFeatures(Kernel):
    """`kernel` on the numbers, with each label as one indicator, and perhaps a constant 1."""

    def __init__(self, kernel: Kernel, space: Space, constant: bool = False) -> None:
        self.kernel, self._constant = kernel, constant
        self._levels = [
            len(c.levels) if isinstance(c, Categorical) and not isinstance(c, Molecular) else 0
            for c in space.columns
        ]
        if sum(self._levels) > MOST_LEVELS:
            raise LimitError(
                f"The labels have {sum(self._levels):,} levels in all, and {kernel!r} takes at "
                f"most {MOST_LEVELS:,}. Use a Matérn kernel, or leave out the columns of ids."
            )

    def __repr__(self) -> str:
        return f"{self.kernel!r} on numbers and indicators"

    def matrix(self, x: Floats, z: Floats) -> Floats:
        return self.kernel.matrix(self.features(x), self.features(z))

    def diagonal(self, x: Floats) -> Floats:
        return self.kernel.diagonal(self.features(x))

    def features(self, x: Floats) -> Floats:
        parts = [
            np.rint(x[:, j, None]) == np.arange(levels) if levels else x[:, j, None]
            for j, levels in enumerate(self._levels)
        ]
        return np.hstack([*parts, np.ones((len(x), int(self._constant)))])


class WithStructures(Kernel):
    """`kernel` on the other columns, times the Tanimoto similarity of each column of molecules."""

    def __init__(self, kernel: Kernel, columns: dict[int, Molecular]) -> None:
        self.kernel, self._columns = kernel, columns

    def __repr__(self) -> str:
        return f"{self.kernel!r} times Tanimoto on structures"

    def check(self, x: Floats) -> None:
        self.kernel.check(self._rest(x))

    def matrix(self, x: Floats, z: Floats) -> Floats:
        values = self.kernel.matrix(self._rest(x), self._rest(z))
        for j in self._columns:
            right = self._fingerprints(z, j)
            for part in chunks(len(x), right.shape[1]):
                values[part] *= Tanimoto().matrix(self._fingerprints(x[part], j), right)
        return values

    def diagonal(self, x: Floats) -> Floats:
        return self.kernel.diagonal(self._rest(x))

    def _rest(self, x: Floats) -> Floats:
        rest = x.copy()
        rest[:, list(self._columns)] = 0
        return rest

    def _fingerprints(self, x: Floats, column: int) -> Floats:
        """The library's first block is the Morgan fingerprint."""
        library = self._columns[column].library
        return library.counts[x[:, column].astype(int), library.blocks[0]].astype(float)
