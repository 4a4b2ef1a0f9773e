"""The diagnosis of a class that was fixed beforehand: a proved policy's, or the user's own.

Nothing of it is fitted here. Its forecasts are those of its own posterior, and the results refute
it if no function in it comes as near to them as the noise, and any ε that it allows, would explain.
"""

import math
from typing import NamedTuple

import numpy as np
from scipy.linalg import eigh
from scipy.special import fdtri

from askew.arrays import Floats, Ints, evenly
from askew.bounds.certificate import MOST_ACTIONS
from askew.bounds.widths import Constants
from askew.diagnosis.epsilon import EpsilonBound, Members, bound_epsilon
from askew.diagnosis.findings import Finding
from askew.diagnosis.skill import LeftOut
from askew.diagnosis.snapshot import FixedClass, Sample, Snapshot
from askew.gp.posterior import Belief, Posterior, gram_of
from askew.policies.gp_ucb import Optimism
from askew.surrogate.summary import Readings
from askew.wording import figure

_WORST_EXAMINED = 50
# Far below 5%, as the means of designs that a policy chose scatter more than chance says.
_LEVEL = 1e-4
_RIDGES = np.geomspace(1e-14, 1e6, 400)


class Refutation(NamedTuple):
    """`finding` is None if the results do not contradict the class."""

    bound: EpsilonBound | None
    finding: Finding | None


class ClassFit:
    """The class's posterior, from the trusted results. Sizes are in the user's units."""

    def __init__(
        self, fixed: FixedClass, snapshot: Snapshot, trusted: Readings, sample: Sample
    ) -> None:
        self._fixed, self._snapshot, self._sample = fixed, snapshot, sample
        functions = self._functions = fixed.functions
        self._counts, means, _ = trusted.by_design(len(fixed.points))
        self._means = means - functions.centre
        self._defined = np.flatnonzero(~np.isnan(fixed.points).any(axis=1))
        self._read = self._defined[self._counts[self._defined] > 0]
        self._kept = kept = evenly(self._read, MOST_ACTIONS)
        noise, ridge = functions.noise, functions.ridge if fixed.policy else None
        if noise is None:
            noise = sample.unit * (sample.noise.estimate or math.sqrt(sample.process.residual))
        self._constants = Constants.of(functions.norm_bound, noise, ridge, functions.delta)
        known = fixed.points[kept], self._means[kept], self._counts[kept]
        self._posterior = Posterior(functions.kernel, self._constants.ridge, *known)
        self._from_all = self._predict()
        self._from_others = self._leave_out()

    def left_out(self) -> LeftOut:
        """With the class's band for a new result in place of a 90% interval."""
        readings, sign = self._snapshot.readings, self._snapshot.setup.sign
        mean, std = (part[readings.designs] for part in self._from_others)
        middle, reach = sign * (mean + self._functions.centre), self._reach(std, 1.0)
        return LeftOut(
            readings.trials, sign * readings.values, middle, middle - reach, middle + reach
        )

    def coverage(self) -> float:
        """The share of designs whose mean lies in the band that all the results now give it."""
        mean, std = (part[self._read] for part in self._from_all)
        reach = self._reach(std, self._counts[self._read])
        return float(np.mean(np.abs(self._means[self._read] - mean) <= reach))

    def test(self) -> Refutation:
        sample, functions = self._sample, self._functions
        allowed, designs = functions.epsilon or 0.0, np.intersect1d(sample.designs, self._read)
        bound = self._bound(designs)
        beyond = f", which is more than the {allowed:g} that it allows for" if allowed else ""
        if bound is not None and bound.epsilon > allowed + sample.least_noise * sample.unit:
            text = (
                f"Every function in the class is off by {figure(bound.epsilon, 2)} or more at some "
                f"design{beyond}."
            )
            return Refutation(
                bound, Finding("class", text, bound.epsilon, trials=tuple(bound.trials))
            )
        if not (distance := self._distance(designs, allowed)):
            return Refutation(bound, None)
        text = (
            f"The nearest function in the class misses the designs by about "
            f"{figure(distance, 2)}, noise aside{beyond}."
        )
        return Refutation(bound, Finding("class", text, distance))

    def _predict(self) -> Belief:
        """A design that the kernel does not know keeps the prior."""
        mean, std = np.zeros(len(self._means)), np.ones(len(self._means))
        points = self._fixed.points[self._defined]
        mean[self._defined], std[self._defined] = self._posterior.predict(points)
        return Belief(mean, std)

    def _leave_out(self) -> Belief:
        (mean, std), kept = (part.copy() for part in self._from_all), self._kept
        mean[kept], spread = self._posterior.leave_one_out
        std[kept] = np.sqrt(np.maximum(spread**2 - self._constants.ridge / self._counts[kept], 0))
        return Belief(mean, std)

    def _reach(self, std: Floats, counts: Floats | float) -> Floats:
        """The half-width of (EC-)GP-UCB's band, plus that of the noise in a mean of `counts`."""
        constants, epsilon = self._constants, self._functions.epsilon or 0.0
        gain, rounds = self._posterior.information_gain, self._posterior.counts.sum()
        beta, _ = Optimism(constants, epsilon).multipliers(gain, rounds)
        noise = constants.noise * np.sqrt(2 * math.log(2 / constants.delta) / counts)
        reach: Floats = beta * std + epsilon + noise
        return reach

    def _bound(self, designs: Ints) -> EpsilonBound | None:
        """The certificate holds for every subset at once, so the worst misses may be added."""
        read, functions = self._read, self._functions
        misses = np.abs(self._means - self._from_all.mean)[read] * np.sqrt(self._counts[read])
        designs = np.union1d(designs, read[np.argsort(-misses, kind="stable")[:_WORST_EXAMINED]])
        gram = gram_of(functions.kernel, self._fixed.points[designs])
        members = Members(repr(functions.kernel), gram, functions.norm_bound, functions.centre)
        means, counts = self._means[designs] + functions.centre, self._counts[designs]
        return bound_epsilon(self._snapshot, self._sample, members, designs, means, counts)

    def _distance(self, designs: Ints, allowed: float) -> float:
        """The root mean square miss of the best function, if an F test shows it, and else 0.

        Where the certificate needs one large error, this adds up many small ones. Least squares
        within the ball is ridge regression, at the ridge that gives the norm bound.
        """
        known, counts, size = self._sample.noise, self._counts[designs], len(designs)
        if known.estimate is None or not size:
            return 0.0
        noise = max(known.estimate, self._sample.least_noise) * self._sample.unit
        roots = np.sqrt(counts)
        gram = gram_of(self._functions.kernel, self._fixed.points[designs])
        spectrum, vectors = eigh(gram * roots * roots[:, None])
        spectrum, squares = np.maximum(spectrum, 0), ((roots * self._means[designs]) @ vectors) ** 2
        ridges = _RIDGES[:, None] * (spectrum.max() or 1.0)
        norms = (spectrum / (spectrum + ridges) ** 2) @ squares
        # The last ridge that leaves the ball, which can only understate the miss.
        ridge = ridges[max(int(np.sum(norms > self._functions.norm_bound**2)) - 1, 0)]
        missed = float((ridge / (spectrum + ridge)) ** 2 @ squares)
        freedom = known.freedom if known.given is None else 1e9
        chance = noise * math.sqrt(size * fdtri(size, freedom, 1 - _LEVEL))
        if math.sqrt(missed) <= chance + allowed * math.sqrt(counts.sum()):
            return 0.0
        return math.sqrt((missed - size * noise**2) / counts.sum())
