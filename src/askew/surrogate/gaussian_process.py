"""The Gaussian process surrogates: the default, and one on a kernel that the user chose."""

import copy
from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np

from askew.arrays import Floats, chunks
from askew.gp.likelihood import Likelihood, descend
from askew.gp.posterior import Belief, Posterior, gram_of, root_of
from askew.kernels import Kernel
from askew.surrogate import hyperparameters
from askew.surrogate.consensus import Consensus
from askew.surrogate.features import ColumnKinds, chemistry_of
from askew.surrogate.hyperparameters import LEAST_RESIDUAL, prior_for
from askew.surrogate.kernel import CONSTANT, Hyperparameters, SurrogateKernel
from askew.surrogate.surrogate import Data, Surface, Surrogate
from askew.surrogate.transfer import leaning_on

# Raise this when stored hyperparameters change their meaning. Older ones are then tuned anew.
_VERSION = 1


class GaussianProcess(Surrogate):
    """With other sources in `earlier`, its prior leans on them as far as the data bear them out."""

    earlier: Consensus | None = None
    kernel: Kernel
    posterior: Posterior
    _gram: Floats | None = None

    def __init__(self, kinds: ColumnKinds) -> None:
        self.kinds = kinds

    def __getstate__(self) -> dict[str, Any]:
        """A copy or a worker has no use for the Gram matrix, which is large."""
        return vars(self) | {"_gram": None}

    @abstractmethod
    def own_kernel(self, points: Floats) -> Kernel:
        """For the results at these points. It also sets the `residual`."""

    def leaning_on(self, earlier: Consensus | None) -> Self:
        twin = self._copy()
        twin.earlier = earlier
        return twin

    def fit(self, data: Data) -> None:
        self.kernel = self.own_kernel(data.points)
        if self.earlier is not None:
            noise = data.variances + self.residual
            self.kernel = leaning_on(self.earlier, self.kernel, data.points, data.values, noise)
        self._gram = gram_of(self.kernel, data.points)
        self.posterior = self._solve(data)

    def condition(self, data: Data) -> Self:
        twin = self._copy()
        twin.data, twin.posterior = data, self._solve(data)
        twin._gram = self._gram if data.points is self.data.points else None
        return twin

    def predict(self, points: Floats) -> Belief:
        return self.posterior.predict(points)

    def predict_with_slopes(self, points: Floats) -> tuple[Belief, Belief]:
        return self.posterior.predict_with_slopes(points)

    def draw(self, points: Floats, count: int, rng: np.random.Generator) -> Floats:
        mean, basis = self._whitened(points)
        root = root_of(gram_of(self.kernel, points) - basis @ basis.T)
        return mean + rng.standard_normal((count, len(points))) @ root

    def covariances(self, points: Floats) -> tuple[Belief, Callable[[int], Floats]]:
        (mean, basis), kernel = self._whitened(points), self.kernel
        variance = kernel.diagonal(points) - np.einsum("ij,ij->i", basis, basis)

        def column(i: int) -> Floats:
            return np.asarray(kernel.matrix(points[i : i + 1], points)[0] - basis @ basis[i])

        return Belief(mean, np.sqrt(np.maximum(variance, 0))), column

    def leave_one_out(self) -> Belief:
        mean, spread = self.posterior.leave_one_out
        return Belief(mean, np.sqrt(np.maximum(spread**2 - 1 / self.posterior.counts, 0)))

    def interpolate(self, data: Data) -> Surface:
        same = data.variances is self.data.variances
        coefficients = (self.posterior if same else self._solve(data)).solve(data.values)
        return _KernelSum(self.kernel, data.points, coefficients)

    def distances(self, first: Floats, second: Floats) -> Floats:
        own = self.kernel.diagonal(first)[:, None] + self.kernel.diagonal(second)
        return own - 2 * self.kernel.matrix(first, second)

    @property
    def mean(self) -> Surface:
        if self.earlier is not None:
            return super().mean
        return _KernelSum(self.kernel, self.posterior.points, self.posterior.coefficients)

    @property
    def known_points(self) -> Floats:
        return np.vstack([self.data.points, *([self.earlier.points] if self.earlier else [])])

    def _whitened(self, points: Floats) -> tuple[Floats, Floats]:
        """The mean, and rows v(x) with k(x,z) − v(x)ᵀv(z) the covariance."""
        posterior = self.posterior
        mean, basis = np.empty(len(points)), np.empty((len(points), len(posterior.points)))
        for part in chunks(*basis.shape):
            cross = self.kernel.matrix(chunk := points[part], posterior.points)
            mean[part] = posterior.mean_from(chunk, cross)
            basis[part] = posterior.whiten(cross)
        return mean, basis

    def _solve(self, data: Data) -> Posterior:
        gram = self._gram if data.points is self.data.points else None
        precisions = 1 / (data.variances + self.residual)
        return Posterior(self.kernel, 1.0, data.points, data.values, precisions, gram)

    def _copy(self) -> Self:
        return copy.copy(self)


class _KernelSum(NamedTuple):
    kernel: Kernel
    points: Floats
    coefficients: Floats

    def values(self, points: Floats) -> Floats:
        sums = np.empty(len(points))
        for part in chunks(len(points), len(self.points)):
            sums[part] = self.kernel.matrix(points[part], self.points) @ self.coefficients
        return sums

    def values_and_slopes(self, points: Floats) -> tuple[Floats, Floats]:
        return self.values(points), self.kernel.slope(points, self.points, self.coefficients[None])


class DefaultProcess(GaussianProcess):
    """On the `SurrogateKernel`, with its most probable hyperparameters."""

    @cached_property
    def hyper(self) -> Hyperparameters:
        if not self._is_tuned:
            return Hyperparameters(self.kinds, prior_for(self.kinds).centre)
        kinds = self.kinds.trusting(self.state["trust"]) if "trust" in self.state else self.kinds
        return Hyperparameters(kinds, np.array(self.state["hyperparameters"]))

    @property
    def relevance(self) -> Floats:
        return self.hyper.rates

    def restored(self, state: Mapping[str, Any]) -> Self:
        vars(twin := super().restored(state)).pop("hyper", None)
        return twin

    def own_kernel(self, points: Floats) -> Kernel:
        usual, most = self.state.get("residuals", [self.hyper.residual] * 2)
        self.residual, self.noise_allowed = usual + LEAST_RESIDUAL, most - usual
        return SurrogateKernel(self.hyper, chemistry_of(self.kinds, points))

    def tune(self, data: Data) -> Mapping[str, Any]:
        start = self.hyper.vector if self._is_tuned else None
        hyper = hyperparameters.fit(self.hyper.kinds, *data, start)
        hyper = hyperparameters.with_trust(hyper, *data)
        trust = {"trust": hyper.kinds.trust} if self.kinds.described else {}
        fit = {"hyperparameters": hyper.vector.tolist()}
        if not np.median(data.variances):  # the fit has been told of no noise
            fit["residuals"] = list(hyperparameters.residuals_allowed(hyper, *data))
        return {"version": _VERSION, **fit, **trust}

    @property
    def _is_tuned(self) -> bool:
        return bool(self.state.get("version") == _VERSION)


class KernelProcess(GaussianProcess):
    """On the likeliest of some `kernels`, with a constant. Its size and residual are fitted."""

    # The logs of those two variances are normal, with this centre and spread.
    _PRIOR = np.array([0.0, -4.0]), np.array([2.0, 2.5])

    def __init__(self, kinds: ColumnKinds, kernels: Sequence[Kernel]) -> None:
        super().__init__(kinds)
        self._kernels = kernels

    def own_kernel(self, points: Floats) -> Kernel:
        size, residual = self.state.get("variances", np.exp(self._PRIOR[0]).tolist())
        self.residual = residual + LEAST_RESIDUAL
        chosen = self._kernels[self.state.get("kernel", len(self._kernels) // 2)]
        return _Shifted(chosen, size / (float(chosen.diagonal(points).mean()) or 1.0))

    def tune(self, data: Data) -> Mapping[str, Any]:
        costs, variances = zip(*(self._fit(each, data) for each in self._kernels), strict=True)
        best = int(np.argmin(costs))
        return {"kernel": best, "variances": variances[best].tolist()}

    def _fit(self, kernel: Kernel, data: Data) -> tuple[float, Floats]:
        gram, (centre, spread) = gram_of(kernel, data.points), self._PRIOR
        gram /= gram.diagonal().mean() or 1.0

        def cost(position: Floats) -> tuple[float, Floats]:
            size, residual = np.exp(centre + spread * position)
            own = np.diag(data.variances + residual + LEAST_RESIDUAL)
            found = Likelihood.of(size * gram + CONSTANT + own, data.values)
            weights = found.slope() / 2
            gradient = np.array([size * np.vdot(weights, gram), residual * weights.trace()])
            return found.cost + float(position @ position) / 2, gradient * spread + position

        best = descend(cost, np.zeros(2), reach=3, wall=50, tolerance=0.05, steps=30)
        return cost(best)[0], np.exp(centre + spread * best)


class _Shifted(Kernel):
    """size·k + a constant, for the unknown mean."""

    def __init__(self, kernel: Kernel, size: float) -> None:
        self._kernel, self._size = kernel, size

    def matrix(self, x: Floats, z: Floats) -> Floats:
        return self._size * self._kernel.matrix(x, z) + CONSTANT

    def diagonal(self, x: Floats) -> Floats:
        return self._size * self._kernel.diagonal(x) + CONSTANT

    def slope(self, x: Floats, z: Floats, weights: Floats) -> Floats:
        return self._size * self._kernel.slope(x, z, weights)

    def diagonal_slope(self, x: Floats) -> Floats:
        return self._size * self._kernel.diagonal_slope(x)
