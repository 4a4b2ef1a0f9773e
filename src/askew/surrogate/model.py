"""What is believed of one outcome, after some results.

On the warped scale, a result is f(x) + r + noise. f is the surrogate. r belongs to the one design
and stands for all that the surrogate cannot express: it is the model's error, and its size is
fitted. Replicates reduce the noise but never r, so a design's own results overrule the model.
"""

import math
from collections.abc import Hashable
from functools import cached_property

import numpy as np
from scipy.special import log_ndtr, softmax

from askew.arrays import Floats, Ints
from askew.gp.posterior import Belief
from askew.spaces.space import Design
from askew.surrogate.surrogate import Data, Surrogate
from askew.surrogate.targets import Targets

MOST_DESIGNS, MOST_DESIGNS_TUNED = 2_500, 300
# Any lone result in the worst three tenths is given about this chance of being a spoiled run.
_FAULT_ODDS = 0.075
_FAULT_SHARE = 0.3
# The extra variance that sets a result aside, on a scale where all results have variance 1.
_SET_ASIDE = 30.0
_FEWEST_WORKED, _BEST_FAILURE = 5, 0.75
_NODES, _WEIGHTS = np.polynomial.hermite_e.hermegauss(24)


class Model:
    """A surrogate, fitted to the `kept` targets.

    `values` and `variances` are what each design's results say of its true value. The surrogate
    is given those, with `fault_variances` more for the results that may be spoiled runs.
    """

    def __init__(self, targets: Targets, prior: Surrogate, kept: Ints | None = None) -> None:
        self.targets, self.summary, self.warp = targets, targets.summary, targets.warp
        self.kept = targets.subset(MOST_DESIGNS, 0.5) if kept is None else kept
        self.values = targets.values.copy()
        self.variances = targets.variances + _SET_ASIDE * self.summary.doubted
        self.fault_variances = np.zeros(len(self.values))
        self._points = self.summary.points[self.kept]
        self.surrogate = prior.fitted(self._data())
        self.residual = self.surrogate.residual
        if targets.is_binary:
            self._propagate()
        else:
            self._impute_failures()
            self._discount_faults()
        self._untried: dict[Hashable, Floats] = {}

    def _data(self) -> Data:
        variances = self.variances + self.fault_variances
        return Data(self._points, self.values[self.kept], variances[self.kept])

    def _impute_failures(self) -> None:
        """A failure stands for what the runs that worked predict there, but well short of the best.
        As the worst result it would drag down its neighbours, so it is that only among failures."""
        failed = self.summary.counts[self.kept] == 0
        if self.targets.failures_count or not failed.any() or (~failed).sum() < _FEWEST_WORKED:
            return
        data = self._data()
        worked = self.surrogate.condition(data._replace(variances=data.variances + 1e6 * failed))
        mean = worked.predict(data.points[failed])[0]
        most = np.quantile(data.values[~failed], _BEST_FAILURE)
        others = self.surrogate.condition(data._replace(values=1.0 * failed)).leave_one_out()[0]
        deep, worst = np.clip(2 * others[failed] - 1, 0, 1), data.values[failed]
        self.values[self.kept[failed]] = deep * worst + (1 - deep) * np.clip(mean, worst, most)
        self.surrogate = self.surrogate.condition(self._data())

    def _discount_faults(self) -> None:
        """A fault is a bad result where the others predict a good one. It is discounted by the odds
        that it is one, and a second pass lets its neighbours be judged without it."""
        kept, summary, values = self.kept, self.summary, self.values[self.kept]
        if self.targets.is_exact:
            return
        lone = (summary.counts == 1) & (summary.failures == 0)
        poor = lone[kept] & (values <= np.sort(values)[int(_FAULT_SHARE * len(values))])
        for _ in range(2 if len(kept) < 300 else 1):
            mean, std = self.surrogate.leave_one_out()
            variance = std**2 + self.residual + self.variances[kept]
            surprise = np.minimum((values - mean) ** 2 / variance / 2, 50)
            odds = _FAULT_ODDS * np.exp(surprise) * np.sqrt(2 * math.pi * variance)
            before = self.fault_variances[kept]
            after = np.minimum(variance * odds, _SET_ASIDE) * (poor & (values < mean))
            if (np.abs(after - before) < 0.2 * (variance + before)).all():
                return
            self.fault_variances[kept] = after
            self.surrogate = self.surrogate.condition(self._data())

    def _propagate(self) -> None:
        """Expectation propagation (Minka, 2001). A design's passes and fails are replaced by the
        normal result that would move what the others predict to the same mean and variance."""
        kept, passes = self.kept, self.targets.passes[self.kept, None]
        fails = (self.summary.counts + self.summary.failures)[kept, None] - passes
        for _ in range(8):
            mean, std = self.surrogate.leave_one_out()
            others = Belief(mean, np.sqrt(std**2 + self.residual))
            value, variance = self.values[kept, None], self.variances[kept, None]
            now = combine(others, value[:, 0], variance[:, 0])
            at = now.mean[:, None] + now.std[:, None] * _NODES
            probits = self.warp.to_linked(at)
            fit = passes * log_ndtr(probits) + fails * log_ndtr(-probits)
            weights = softmax(np.log(_WEIGHTS) + fit + (at - value) ** 2 / variance / 2, axis=1)
            centre = (weights * at).sum(axis=1)
            spread = np.maximum((weights * (at - centre[:, None]) ** 2).sum(axis=1), now.std**2 / 9)
            precision = np.maximum(1 / spread - others.std**-2, 1e-3)
            pull = precision * centre + (centre - mean) / others.std**2
            # Each takes half a step, as all move at once.
            self.variances[kept] = 2 / (precision + 1 / variance[:, 0])
            self.values[kept] = (pull + (value / variance)[:, 0]) / 2 * self.variances[kept]
            self.surrogate = self.surrogate.condition(self._data())

    @cached_property
    def fresh_variance(self) -> float:
        """That of the noise in one result of a good new design."""
        typical = self.warp.link.inverse(np.array(self.warp.middle))
        return float(self.targets.noise_at(typical) / self.warp.step) ** 2

    def untried(self, points: Floats) -> Belief:
        """The true value f + r of designs that have no result of their own."""
        return self.surrogate.untried(points)

    def untried_designs(self, designs: list[Design]) -> Belief:
        """`untried`, for designs that a long run asks about round after round."""
        for design in designs:
            if design.identity not in self._untried:
                self._untried[design.identity] = np.ravel(self.untried(design.point[None]))
        return Belief(*np.array([self._untried[design.identity] for design in designs]).T)

    @cached_property
    def from_others(self) -> Belief:
        """The true value of each measured design, as all the other designs predict it."""
        kept, size = self.kept, len(self.values)
        mean, std = np.empty(size), np.empty(size)
        left_out = np.setdiff1d(np.arange(size), kept) if len(kept) < size else kept[:0]
        if len(left_out):
            mean[left_out], std[left_out] = self.untried(self.summary.points[left_out])
        mean[kept], spread = self.surrogate.leave_one_out()
        std[kept] = np.sqrt(spread**2 + self.residual)
        return Belief(mean, std)

    @cached_property
    def measured(self) -> Belief:
        """The true value of each measured design, from all the results."""
        return self.measured_after(0.0)

    def measured_after(self, waiting: Floats | float) -> Belief:
        """`measured`, if each design's `waiting` runs agreed with those so far."""
        variances = self.variances
        if np.any(waiting):
            before, after = self.targets.variances, self.targets.variances_after(waiting)
            variances = variances * np.divide(after, before, np.ones(len(after)), where=before > 0)
        return combine(self.from_others, self.values, variances + self.fault_variances)

    @cached_property
    def ranking(self) -> Floats:
        """The believed values of the measured designs, best first, less any in doubt."""
        return -np.sort(-self.measured.mean[~self.summary.doubted])


def tuned(prior: Surrogate, targets: Targets) -> Surrogate:
    """Faults are judged by the state before, or they would be fitted as a rougher function."""
    before = Model(targets, prior, targets.subset(MOST_DESIGNS_TUNED, 0.25))
    return prior.restored(prior.tune(before.surrogate.data))


def combine(prior: Belief, values: Floats, variances: Floats | float) -> Belief:
    """A normal belief after a result of each value with this variance, which may be 0."""
    gain = prior.std**2 / (prior.std**2 + variances)
    return Belief(prior.mean + gain * (values - prior.mean), np.sqrt(gain * variances))
