"""Bounds on a posterior at many points, each tighter and dearer than the one before.

With n results, a point's exact variance costs n². But the variance given only the first m results
is no smaller, and costs m². Its mean costs n, and a third of that in single precision.
"""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import Protocol

import numpy as np

from askew.arrays import Floats, chunks
from askew.gp.posterior import Posterior
from askew.surrogate.gaussian_process import GaussianProcess
from askew.surrogate.kernel import SurrogateKernel
from askew.surrogate.surrogate import Surrogate

# Each sieve takes this many times the results of the one before, and the first at least this few.
_GROWTH, _FEWEST_RESULTS = 4, 16
# A triangular product is done in bands of this many rows, which leaves out most of its zeros.
_BAND = 256
# Far more than double precision can be out by, on the warped scale.
_ROUNDING = 1e-8


class Sieve(Protocol):
    """Bounds are three rows: a mean, how far the true one may be from it, and a most variance."""

    @property
    def results(self) -> int:
        """How many of them the variance is given."""

    def tighten(self, points: Floats, bounds: Floats) -> None: ...


class RoughMean:
    results = 0

    def __init__(self, kernel: SurrogateKernel, posterior: Posterior) -> None:
        self._rough = kernel.rough_sum(posterior.points, posterior.coefficients)

    def tighten(self, points: Floats, bounds: Floats) -> None:
        bounds[:] = self._rough(points)
        bounds[1:] += _ROUNDING


class FirstResults:
    """The variance given the first `results`, and the exact mean too if `with_mean`."""

    def __init__(self, posterior: Posterior, results: int, with_mean: bool) -> None:
        self._posterior, self.results, self._with_mean = posterior, results, with_mean
        self._known = posterior.points if with_mean else posterior.points[:results]

    @cached_property
    def _whitening(self) -> Floats:
        """SciPy's triangular solve holds the GIL. A product with the inverse does not."""
        return self._posterior.inverse_factor(self.results)

    def tighten(self, points: Floats, bounds: Floats) -> None:
        posterior, whitening = self._posterior, self._whitening
        for part in chunks(len(points), len(self._known)):
            cross = posterior.kernel.matrix(chunk := points[part], self._known)
            if self._with_mean:
                bounds[0, part], bounds[1, part] = posterior.mean_from(chunk, cross), _ROUNDING
            bounds[2, part] = posterior.kernel.diagonal(chunk) * (1 + _ROUNDING)
            for start in range(0, self.results, _BAND):
                stop = min(start + _BAND, self.results)
                basis = cross[:, :stop] @ whitening[start:stop, :stop].T
                bounds[2, part] -= np.einsum("ij,ij->i", basis, basis)


def sieves_for(surrogates: Sequence[Surrogate]) -> list[list[Sieve]]:
    """For each stage, a sieve for each surrogate. There are none where no stage would pay."""
    posteriors = [each.posterior for each in surrogates if isinstance(each, GaussianProcess)]
    if len(posteriors) < len(surrogates):
        return []

    def given(stage: int, with_mean: bool) -> list[Sieve]:
        share = _GROWTH**-stage
        return [FirstResults(p, math.ceil(share * len(p.points)), with_mean) for p in posteriors]

    most = max(len(posterior.points) for posterior in posteriors)
    depth = int(math.log(max(most / _FEWEST_RESULTS, 1), _GROWTH))
    late = [given(stage, with_mean=True) for stage in (1, 0) if depth > 1 - stage]
    rough: list[Sieve] = [
        RoughMean(p.kernel, p) for p in posteriors if isinstance(p.kernel, SurrogateKernel)
    ]
    if len(rough) < len(posteriors):
        # With earlier campaigns, a few columns of the kernel cost nearly as much as all of them.
        return late if depth > 1 else []
    return [rough, *(given(stage, with_mean=False) for stage in range(depth, 1, -1)), *late]
