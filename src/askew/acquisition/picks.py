"""What some points are still worth, as one after another of them joins a batch."""

from typing import Protocol

import numpy as np

from askew.acquisition.utility import Acquisition, Beliefs
from askew.arrays import Floats

DRAWS = 256
# A gain bends over this much of a draw's spread, so that none is ever quite 0.
_SOFTNESS = 0.05
# The likeliest point must gain in this share of the draws, or they could tell no two points apart.
_LEAST_GAINING = 0.1


class Picks(Protocol):
    def scores(self) -> Floats: ...

    def take(self, i: int) -> None: ...


def picks_among(
    acquisition: Acquisition, points: Floats, pending: Floats, most: int, rng: np.random.Generator
) -> Picks:
    """For taking up to `most` of the points, beside those that are `pending`."""
    if acquisition.gain is None:
        return Believer(acquisition.given(pending), points, most)
    return JointDraws(acquisition, points, pending, rng)


class JointDraws:
    """For a batch that is as good as its best run.

    Every outcome is drawn at all the points together, many times over. In each draw, a point gains
    what it adds to the best of those taken. Its score is its worth alone, which is exact, times the
    share of its gain that is left, which comes from the draws.
    """

    def __init__(
        self, acquisition: Acquisition, points: Floats, pending: Floats, rng: np.random.Generator
    ) -> None:
        assert acquisition.gain is not None
        every, size = np.vstack([points, pending]), len(points)
        # Each outcome has a stream of its own, so that a further one changes no other's draws.
        seed, beliefs, errors = int(rng.integers(1 << 62)), [], []
        for j, surrogate in enumerate(acquisition.surrogates):
            own = np.random.default_rng([seed, j])
            beliefs.append(belief := surrogate.predict(every))
            half = surrogate.draw(every, DRAWS // 2, own) - belief[0]
            half += np.sqrt(acquisition.residuals[j]) * own.standard_normal(half.shape)
            errors.append(np.vstack([half, -half]))
        means, stds = np.stack(beliefs, axis=1)
        alone = acquisition.worth(means, stds**2, every) - acquisition.handicap(every)
        drawn = Beliefs(means, np.array(errors), every)
        gains, bars = acquisition.drawn(drawn, np.random.default_rng(seed))
        gains = gains - bars[:, None]
        self._softness = _SOFTNESS * float(gains.std(axis=0).mean()) + 1e-12
        bar = min(0.0, float(np.quantile(gains[:, :size], 1 - _LEAST_GAINING, axis=0).max()))
        self._gains, self._bars = (
            gains[:, :size].astype(np.float32),
            np.full((DRAWS, acquisition.keep), bar),
        )
        self._alone = alone[:size] - self._log_gain()
        for column in gains[:, size:].T:
            self._raise_bars(column)

    def scores(self) -> Floats:
        return np.asarray(self._alone + self._log_gain())

    def take(self, i: int) -> None:
        self._raise_bars(self._gains[:, i])

    def _raise_bars(self, gains: Floats) -> None:
        rows, lowest = np.arange(DRAWS), self._bars.argmin(axis=1)
        self._bars[rows, lowest] = np.maximum(self._bars[rows, lowest], gains)

    def _log_gain(self) -> Floats:
        lead = self._gains - self._bars.min(axis=1, keepdims=True).astype(np.float32)
        soft = np.float32(self._softness**2) / (
            np.sqrt(lead * lead + np.float32(self._softness**2)) + np.abs(lead)
        )
        return np.asarray(np.log((np.maximum(lead, 0) + soft / 2).mean(axis=0, dtype=float)))


class Believer:
    """For runs that each count by themselves. Those taken come out just as expected."""

    def __init__(self, acquisition: Acquisition, points: Floats, most: int) -> None:
        self._acquisition, self._points, self._taken = acquisition, points, 0
        self._penalty = acquisition.handicap(points)
        found = (surrogate.covariances(points) for surrogate in acquisition.surrogates)
        beliefs, self._columns = zip(*found, strict=True)
        self._means, stds = np.stack(beliefs, axis=1)
        self._variances = stds**2
        # For each outcome, the covariance loses FᵀF, and F gains a row with each point taken.
        self._factors = np.empty((len(beliefs), most, len(points)))

    def scores(self) -> Floats:
        return self._acquisition.worth(self._means, self._variances, self._points) - self._penalty

    def take(self, i: int) -> None:
        acquisition = self._acquisition
        for k, surrogate in enumerate(acquisition.surrogates):
            factors = self._factors[k, : self._taken]
            column = self._columns[k](i) - factors[:, i] @ factors
            spread = max(column[i], 0) + surrogate.residual + acquisition.noises[k]
            self._factors[k, self._taken] = step = column / np.sqrt(spread)
            self._variances[k] -= step**2
        self._taken += 1
