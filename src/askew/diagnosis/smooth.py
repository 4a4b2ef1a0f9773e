"""The hypothesis on trial: a result is a smooth function of the columns, plus noise."""

import math
from typing import NamedTuple

import numpy as np

from askew.arrays import Floats
from askew.diagnosis.snapshot import Sample
from askew.errors import NumericalError
from askew.gp.likelihood import Likelihood, descend
from askew.surrogate.hyperparameters import prior_for
from askew.surrogate.kernel import Gram, Hyperparameters

# Centres and spreads of the log variances: joint effect, own effects, noise and offsets.
_VARIANCES = np.array([(0.0, 1.5), (0.0, 1.2), (-4.0, 4.0), (-3.0, 4.0)])
# A very smooth function may have lengthscales and a variance this many spreads above the usual.
_REACH = 3.0
_FARTHEST = 12.0
_STEPS = 25


class SmoothFit(NamedTuple):
    """`score` is the log posterior density. `noise` and `offsets` are variances."""

    rough: bool
    loose: bool
    position: Floats
    score: float
    noise: float
    offsets: float
    precision: Floats


class Smooth:
    """The surrogate's kernel, with the noise fitted to all results.

    Its Matérn part may give way to a squared exponential. That widens the class, and yet sharpens
    the tests: where the truth is very smooth, a step can no longer hide in the kernel's roughness.
    A `loose` fit also gives each design an offset of its own, which the hypothesis forbids.
    """

    def __init__(self, sample: Sample) -> None:
        self.sample, kinds, self._hyper = sample, sample.kinds, sample.process.hyper
        self._gram = Gram(self._hyper.kinds, sample.points)
        lengthscales = np.column_stack(prior_for(kinds))[: kinds.size]
        self._centre, self._spread = np.vstack([lengthscales, _VARIANCES]).T
        logs = np.r_[-np.log(self._hyper.rates) / 2, 0, 0, 0, 0]
        logs[-2:] = np.log(np.array([sample.noise.estimate or 0.2, 0.2]) ** 2 + 1e-6)
        self.start: Floats = (logs - self._centre) / self._spread

    def fit(self, values: Floats, rough: bool, loose: bool, start: Floats) -> SmoothFit:
        """The most probable hyperparameters, for these values of the sample's results."""
        data = self._gather(values)

        def cost(position: Floats) -> tuple[float, Floats]:
            found, gradient = self._evaluate(data, rough, loose, position)
            return -found.score, gradient

        best = descend(cost, start, _FARTHEST, wall=1, tolerance=0.2, steps=_STEPS)
        return self._evaluate(data, rough, loose, best)[0]

    def at(self, values: Floats, rough: bool, loose: bool, position: Floats) -> SmoothFit:
        return self._evaluate(self._gather(values), rough, loose, position)[0]

    def _gather(self, values: Floats) -> tuple[Floats, float]:
        _, means, squares = self.sample.readings._replace(values=values).by_design()
        return means, float(squares.sum())

    def _evaluate(
        self, data: tuple[Floats, float], rough: bool, loose: bool, position: Floats
    ) -> tuple[SmoothFit, Floats]:
        """The fit at this position, and the gradient of minus its score."""
        (means, scatter), sample, size = data, self.sample, len(self.sample.points)
        logs = self._centre + self._spread * position
        free, offsets = np.exp(logs[-2:]).tolist()
        given, offsets = sample.noise.given, offsets * loose
        free *= given is None
        noise = free + max(given or 0.0, sample.least_noise) ** 2

        # The warps stay as they were fitted, and one factor scales all the linear effects.
        vector, columns = self._hyper.vector.copy(), len(logs) - 4
        joint = columns + len(self._hyper.warps)
        vector[:columns], vector[joint] = logs[:-4], logs[-4]
        vector[joint + 1 :] += logs[-3]
        gram, gradient_for = self._gram.at(Hyperparameters(self._hyper.kinds, vector), rough)
        gram.flat[:: size + 1] += noise / sample.counts + offsets
        try:
            likelihood = Likelihood.of(gram, means)
        except NumericalError:
            return SmoothFit(rough, loose, position, -1e12, noise, offsets, np.eye(size)), position
        freedom, twice = len(sample.readings.values) - size, likelihood.slope()
        cost = likelihood.cost + (scatter / noise + freedom * math.log(noise)) / 2
        by_noise = twice.diagonal() @ (1 / sample.counts) + (freedom - scatter / noise) / noise
        by_kernel = gradient_for(twice)
        by_effects = by_kernel[joint], by_kernel[joint + 1 :].sum()
        gradient = np.r_[
            by_kernel[:columns], by_effects, free * by_noise / 2, offsets * twice.trace() / 2
        ]
        weights = np.ones(len(position))
        weights[-2:] = given is None, loose
        if not rough:
            weights[:-3][position[:-3] > 0] = _REACH**-2
        cost += weights @ position**2 / 2
        found = SmoothFit(
            rough, loose, position, -float(cost), noise, offsets, likelihood.precision
        )
        return found, gradient * self._spread + weights * position
