"""The exact posterior, from observations with their repeats aggregated.

With U the distinct points, n_a their counts and ȳ_a their mean rewards:

    w(x)  = (K_UU + λ·diag(1/n_a))⁻¹ k_U(x)
    μ(x)  = w(x)ᵀ ȳ
    σ²(x) = k(x,x) − k_U(x)ᵀ w(x)

A kernel's prior mean, if it has one, is taken off ȳ and added to μ.
The cost depends on the number of distinct points, never on the number of rounds.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy.linalg import blas, eigh, lapack

from askew.arrays import Floats, chunks
from askew.errors import NumericalError
from askew.kernels import Kernel


class Belief(NamedTuple):
    """The mean and standard deviation of f at some points. Noise is not included."""

    mean: Floats
    std: Floats


def cholesky(matrix: Floats) -> Floats:
    """The lower factor of a symmetric matrix, which is overwritten."""
    factor: Floats
    factor, failed = lapack.dpotrf(matrix.T, lower=True, overwrite_a=True)
    if failed or not np.isfinite(factor.diagonal()).all():
        raise NumericalError(
            "The kernel matrix plus the ridge is not positive definite in floating point. "
            "Use a larger ridge (1e-6 or more), and check that the kernel is a valid covariance."
        )
    return factor


def root_of(covariance: Floats) -> Floats:
    """R with RᵀR the covariance, which may be singular. It is overwritten."""
    covariance.flat[:: len(covariance) + 1] += 1e-9 * (1 + covariance.diagonal().max(initial=0))
    factor, failed = lapack.dpotrf(covariance)
    if not failed:
        return np.asarray(factor)
    spectrum, vectors = eigh(covariance, driver="evd", check_finite=False)
    root: Floats = (vectors * np.sqrt(np.maximum(spectrum, 0))) @ vectors.T
    return root


def gram_of(kernel: Kernel, points: Floats) -> Floats:
    """K_UU, built in chunks so that a kernel's working arrays stay small."""
    gram = np.empty((len(points), len(points)))
    for part in chunks(len(points), len(points)):
        gram[part] = kernel.matrix(points[part], points)
    return gram


class Posterior:
    """The posterior given mean rewards `means` at distinct `points`.

    A count may be fractional: the noise variance of a mean is ridge/count. This class answers for
    any point; `Tracker` keeps its answers current on a fixed set of actions, round by round.
    `gram` saves building K_UU again, where the same points are solved under several counts.
    """

    def __init__(
        self,
        kernel: Kernel,
        ridge: float,
        points: Floats,
        means: Floats,
        counts: Floats,
        gram: Floats | None = None,
    ) -> None:
        self.kernel, self.ridge = kernel, ridge
        self.points, self.means, self.counts = points, means, counts
        gram = gram_of(kernel, points) if gram is None else gram.copy()
        gram.flat[:: len(points) + 1] += ridge / counts
        self._factor = cholesky(gram) if len(points) else gram
        self.coefficients = self.solve(means - kernel.prior_mean(points))

    @classmethod
    def from_rounds(cls, kernel: Kernel, ridge: float, x: Floats, y: Floats) -> "Posterior":
        """Aggregate one row per round, in which a point may appear many times."""
        points, which, counts = np.unique(x, axis=0, return_inverse=True, return_counts=True)
        sums = np.bincount(which.ravel(), y, minlength=len(points))
        return cls(kernel, ridge, points, sums / counts, counts.astype(float))

    @cached_property
    def information_gain(self) -> float:
        """I = ½ ln det(I + N^½ K_UU N^½ / λ)."""
        return float(np.log(self._factor.diagonal() * np.sqrt(self.counts / self.ridge)).sum())

    def solve(self, right: Floats) -> Floats:
        """(K_UU + λ·diag(1/n_a))⁻¹ right."""
        if not right.size:
            return np.zeros(right.shape)
        solution: Floats = lapack.dpotrs(self._factor, right, lower=True)[0]
        return solution

    def whiten(self, cross: Floats) -> Floats:
        """Rows k_U(x) become rows v(x) with k(x,z) − v(x)ᵀv(z) the covariance. Overwrites."""
        if not cross.size:
            return cross
        columns: Floats = blas.dtrsm(1.0, self._factor, cross.T, lower=True, overwrite_b=True)
        return columns.T

    def inverse_factor(self, count: int | None = None) -> Floats:
        """The matrix that takes k_U(x) to v(x), or the same for only the first `count` points."""
        inverse: Floats = lapack.dtrtri(self._factor[:count, :count], lower=True)[0]
        return inverse

    def weights_from(self, basis: Floats) -> Floats:
        """Rows v(x) from `whiten` become rows w(x). Overwrites."""
        if not basis.size:
            return basis
        columns: Floats = blas.dtrsm(
            1.0, self._factor, basis.T, lower=True, trans_a=True, overwrite_b=True
        )
        return columns.T

    def mean_from(self, x: Floats, cross: Floats) -> Floats:
        """μ(x), given the rows k_U(x)."""
        return cross @ self.coefficients + self.kernel.prior_mean(x)

    def predict(self, x: Floats) -> Belief:
        mean, variance = np.empty(len(x)), np.empty(len(x))
        for part in chunks(len(x), len(self.points)):
            cross = self.kernel.matrix(chunk := x[part], self.points)
            mean[part] = self.mean_from(chunk, cross)
            basis = self.whiten(cross)
            variance[part] = self.kernel.diagonal(chunk) - np.einsum("ij,ij->i", basis, basis)
        return Belief(mean, np.sqrt(np.maximum(variance, 0)))

    def predict_with_slopes(self, x: Floats) -> tuple[Belief, Belief]:
        """The belief at a few points, and the (n, d) gradients of its mean and its std."""
        cross = self.kernel.matrix(x, self.points)
        weights = self.solve(cross.T).T
        variance = self.kernel.diagonal(x) - np.einsum("ij,ij->i", cross, weights)
        std = np.sqrt(np.maximum(variance, 0))
        mean_slope = self.kernel.slope(x, self.points, self.coefficients[None])
        mean_slope += self.kernel.prior_mean_slope(x)
        variance_slope = self.kernel.diagonal_slope(x) - 2 * self.kernel.slope(
            x, self.points, weights
        )
        std_slope = variance_slope / (2 * np.maximum(std, 1e-12))[:, None]
        return Belief(self.mean_from(x, cross), std), Belief(mean_slope, std_slope)

    def weights(self, x: Floats) -> Floats:
        """w(x), one row for each point. For many points, call it chunk by chunk."""
        return self.solve(self.kernel.matrix(x, self.points).T).T

    def covariance(self, x: Floats, point: Floats) -> Floats:
        """The covariance of f(x_i) with f at one point, given as a (1, d) array."""
        weights = self.weights(point)[0]
        column = self.kernel.matrix(x, point)[:, 0]
        for part in chunks(len(x), len(self.points)):
            column[part] -= self.kernel.matrix(x[part], self.points) @ weights
        return column

    @cached_property
    def leave_one_out(self) -> Belief:
        """What the other points predict for each mean reward, its noise included."""
        inverse_factor = self.inverse_factor()
        precision = np.einsum("ij,ij->j", inverse_factor, inverse_factor)
        return Belief(self.means - self.coefficients / precision, precision**-0.5)
