"""A kernel given as a matrix."""

import numpy as np
from numpy.typing import ArrayLike

from askew import checks
from askew.arrays import Floats, Ints
from askew.errors import SettingError
from askew.kernels.base import Kernel

# Relative to the largest variance: what single precision, or a file of 7 digits, leaves behind.
_ROUNDING = 1e-6
# Relative to the largest eigenvalue: what double precision leaves behind.
_HARMLESS = 1e-13


class Precomputed(Kernel):
    """k(i, j) = gram[i, j]. Its points are row positions, such as `kernel.actions`."""

    def __init__(self, gram: ArrayLike) -> None:
        given = checks.points("gram", gram)
        if not given.size or given.shape[0] != given.shape[1]:
            raise SettingError(f"gram must be a square matrix, not one of shape {given.shape}.")
        slack, skew = _ROUNDING * np.abs(given).max(), np.abs(given - given.T)
        if skew.max() > slack:
            i, j = np.unravel_index(skew.argmax(), skew.shape)
            raise SettingError(
                f"gram must be symmetric, but [{i}, {j}] is {given[i, j]:g} and [{j}, {i}] is "
                f"{given[j, i]:g}. Average it with its transpose."
            )
        self.gram: Floats = (given + given.T) / 2
        spectrum = np.linalg.eigvalsh(self.gram)
        if spectrum[0] < -_ROUNDING * max(spectrum[-1], 0):
            raise SettingError(
                f"gram has the eigenvalue {spectrum[0]:.3g}, so it is not a covariance. "
                "Set its negative eigenvalues to zero, or add to its diagonal."
            )
        if spectrum[0] < -_HARMLESS * spectrum[-1]:
            self.gram = _made_semidefinite(self.gram)
        self.gram.flags.writeable = False

    @property
    def actions(self) -> Floats:
        """Every row position, as an (n, 1) array."""
        return np.arange(len(self.gram), dtype=float)[:, None]

    def check(self, x: Floats) -> None:
        if x.shape[1] != 1 or ((x != np.rint(x)) | (x < 0) | (x >= len(self.gram))).any():
            raise SettingError(
                "The points of a Precomputed kernel are one column of row positions, 0 to "
                f"{len(self.gram) - 1}. Use kernel.actions for all of them."
            )

    def matrix(self, x: Floats, z: Floats) -> Floats:
        values: Floats = self.gram[np.ix_(_rows(x), _rows(z))]
        return values

    def diagonal(self, x: Floats) -> Floats:
        return self.gram.diagonal()[_rows(x)]

    def __repr__(self) -> str:
        return f"Precomputed(<{len(self.gram)} by {len(self.gram)}>)"


def _made_semidefinite(gram: Floats) -> Floats:
    """With the same diagonal. Left as it is, it would stop a run once λ/n_a was small enough."""
    spectrum, basis = np.linalg.eigh(gram)
    root = basis * np.sqrt(np.maximum(spectrum, 0))
    lengths = np.maximum(np.linalg.norm(root, axis=1), np.finfo(float).tiny)
    root = root / lengths[:, None] * np.sqrt(np.maximum(gram.diagonal(), 0))[:, None]
    repaired: Floats = root @ root.T
    return repaired


def _rows(points: Floats) -> Ints:
    return points[:, 0].astype(int)
