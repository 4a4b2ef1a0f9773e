"""The posterior on a fixed set of actions, kept current one observation at a time.

Seeing (a, y) is a rank-one step on the posterior covariance C:

    g = C[:,a];  q = g[a] + λ;  μ += g·(y − μ[a])/q;  C −= g gᵀ/q

C is never built. It is K − FᵀF, where F has a row for each distinct action at the last fresh solve
and a row for each step since. The columns of played actions are cached, and catch up with F a block
at a time. A fresh solve every so often bounds both the size of F and the rounding error.
"""

import math
from collections.abc import Iterator

import numpy as np
from scipy.linalg import blas

from askew.arrays import Floats, Ints, chunks
from askew.gp.posterior import Posterior
from askew.kernels import Kernel

_BLOCK = 48
_FEWEST_STEPS_BETWEEN_SOLVES = 512
_STEPS_PER_DISTINCT_ACTION = 4
# Past this many numbers in F, nothing is cached and each round makes one chunked pass instead.
_MOST_CACHED_CELLS = 40_000_000


class Tracker:
    """`mean`, `variance` and `information_gain` are always those of the exact posterior.

    `counts` and `sums`, one for each action, give it observations to start from.
    """

    _factors: Floats
    _rows: int
    _applied: int

    def __init__(
        self,
        kernel: Kernel,
        ridge: float,
        actions: Floats,
        counts: Floats | None = None,
        sums: Floats | None = None,
    ) -> None:
        self.kernel, self.ridge, self.actions = kernel, ridge, actions
        self.counts = np.zeros(len(actions)) if counts is None else counts.astype(float)
        self.sums = np.zeros(len(actions)) if sums is None else sums.astype(float)
        self.rounds = float(self.counts.sum())
        self._slots = {int(a): slot for slot, a in enumerate(np.flatnonzero(self.counts))}
        self._solve_afresh()

    @property
    def std(self) -> Floats:
        return np.sqrt(np.maximum(self.variance, 0))

    @property
    def played(self) -> Ints:
        """The distinct actions observed so far."""
        return np.fromiter(self._slots, int, len(self._slots))

    def posterior(self) -> Posterior:
        """A fresh solve of everything seen so far, for questions about other points."""
        played = self.played
        counts = self.counts[played]
        means = self.sums[played] / counts
        return Posterior(self.kernel, self.ridge, self.actions[played], means, counts)

    def update(self, action: int, reward: float, count: float = 1.0) -> None:
        """Observe `reward` as the mean of `count` results of one action."""
        if self._cached and self._rows == len(self._factors):
            self._solve_afresh()
        column = self._column(action)
        noise = self.ridge / count
        spread = max(float(column[action]), 0.0) + noise
        step = column * spread**-0.5
        self.mean += step * ((reward - self.mean[action]) * spread**-0.5)
        self.variance -= step * step
        self.information_gain += 0.5 * math.log(spread / noise)
        self.counts[action] += count
        self.sums[action] += count * reward
        self.rounds += count
        self._slots.setdefault(action, len(self._slots))
        if self._cached:
            self._factors[self._rows] = step
            self._rows += 1
            if self._rows - self._applied >= _BLOCK:
                self._catch_up()

    def lebesgue(self) -> Floats:
        """Λ(x) = Σ_a |w_a(x)|, the most that errors of size 1 in the data can move μ(x)."""
        total = np.empty(len(self.actions))
        for part, scale, columns in self._weights():
            total[part] = scale @ np.abs(columns)
        return total

    def noise_gain(self) -> Floats:
        """v(x) = √(Σ_a w_a(x)²/n_a), the standard deviation of μ(x) under unit noise."""
        total, counts = np.empty(len(self.actions)), self.counts[self.played]
        for part, scale, columns in self._weights():
            total[part] = (scale**2 / counts) @ columns**2
        return np.sqrt(total)

    def _weights(self) -> Iterator[tuple[slice, Floats, Floats]]:
        """Parts of the actions, each with w_a(x) = scale[a]·columns[a, x]."""
        if self._cached:
            self._catch_up()
            yield slice(None), self.counts[self.played] / self.ridge, self._played_columns
            return
        posterior, ones = self.posterior(), np.ones(len(self._slots))
        for part in chunks(len(self.actions), len(ones)):
            yield part, ones, posterior.weights(self.actions[part]).T

    @property
    def _played_columns(self) -> Floats:
        return self._columns[: len(self._slots)]

    def _column(self, action: int) -> Floats:
        """C[:, action] as it is now."""
        point = self.actions[action : action + 1]
        if not self._cached:
            return self.posterior().covariance(self.actions, point)
        slot = self._slots.get(action)
        if slot is None:
            # From the factors, not from the cached weights, which would be unstable.
            slot, settled = len(self._slots), self._factors[: self._applied]
            prior = self.kernel.matrix(point, self.actions)[0]
            self._columns[slot] = prior - settled[:, action] @ settled
        recent = self._factors[self._applied : self._rows]
        column: Floats = self._columns[slot] - recent[:, action] @ recent
        return column

    def _catch_up(self) -> None:
        if self._rows > self._applied:
            recent = self._factors[self._applied : self._rows]
            at_played = recent[:, self.played]
            blas.dgemm(-1.0, recent.T, at_played, 1.0, self._played_columns.T, overwrite_c=True)
            self._applied = self._rows

    def _solve_afresh(self) -> None:
        posterior, size, distinct = self.posterior(), len(self.actions), len(self._slots)
        wanted = max(_FEWEST_STEPS_BETWEEN_SOLVES, _STEPS_PER_DISTINCT_ACTION * distinct)
        steps = min(wanted, _MOST_CACHED_CELLS // size - distinct)
        self._cached = steps >= _BLOCK
        self._rows = self._applied = distinct
        self.information_gain = posterior.information_gain
        # Rows that are never written are never given memory.
        capacity = distinct + steps if self._cached else 0
        self._factors, self._columns = np.empty((capacity, size)), np.empty((capacity, size))
        if not self._cached:
            self.mean, std = posterior.predict(self.actions)
            self.variance = std**2
            return
        self.mean, self.variance = np.empty(size), self.kernel.diagonal(self.actions)
        noise = (self.ridge / posterior.counts)[:, None]
        for part in chunks(size, distinct):
            cross = self.kernel.matrix(chunk := self.actions[part], posterior.points)
            self.mean[part] = posterior.mean_from(chunk, cross)
            basis = posterior.whiten(cross)
            self._factors[:distinct, part] = basis.T
            self.variance[part] -= np.einsum("ij,ij->i", basis, basis)
            # C[x,a] = λ·w_a(x)/n_a, which avoids the cancellation in K − FᵀF.
            self._columns[:distinct, part] = noise * posterior.weights_from(basis).T
