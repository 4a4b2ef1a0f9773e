"""Forecasts against rewards. Each forecast was made before its reward was seen."""

import math
from typing import Any, NamedTuple

import numpy as np

from askew.arrays import Floats

WINDOW = 2_000
# Errors of one sign mean drift. Short spans catch a jump, and long ones a small change.
_SPANS = (50, 500, 5_000)
_ALARM = 4.5
_SETTLED = 100
_Z90 = 1.645


class ForecastErrors(NamedTuple):
    """Over the latest forecasts. `bias` is the part of `error` that is surely not chance.

    `lean` is how far the rewards ran above their forecasts, on average.
    """

    forecasts: int
    mean: float
    spread: float
    error: float
    skill: float
    coverage: float
    bias: float
    lean: float


class Monitor:
    """`drift_at` is the count of rewards when the latest change was noticed."""

    def __init__(self) -> None:
        self.count = 0
        self.restart()

    def restart(self) -> None:
        """Drop the forecasts so far."""
        self.forecasts = 0
        self.drift_at: int | None = None
        self.drift_size = 0.0
        self._last_alarm = 0
        self._table = np.zeros((WINDOW, 4))
        self._sums = [[0.0] * 5 for _ in _SPANS]
        self._usual = 0.0

    def record(self, action: float, reward: float, error: float, variance: float) -> bool:
        """Note one forecast. Returns whether it sets off a new alarm."""
        self._table[self.forecasts % WINDOW] = action, reward, error, variance
        self.forecasts += 1
        self._usual += (error * error - self._usual) / min(self.forecasts, _SPANS[-1])
        size = 0.0
        for span, sums in zip(_SPANS, self._sums, strict=True):
            size = self._watch(span, sums, reward, error) or size
        if not size or self.forecasts <= _SETTLED:
            return False
        fresh = not self.drifting
        self._last_alarm = self.count
        if fresh:
            self.drift_at, self.drift_size = self.count, size
        return fresh

    def _watch(self, span: int, sums: list[float], reward: float, error: float) -> float:
        """The change in mean error over this span, if it is significant.

        A policy picks its own best forecasts, so its errors lean low at all times, and its rewards
        rise as it learns. It takes both, moving together, to mean that the world has changed.
        """
        errors, squares, rewards, usual_error, usual_reward = sums
        decay, rate = 1 - 1 / span, 1 / min(self.forecasts, 4 * span)
        usual_error += rate * (error - usual_error)
        usual_reward += rate * (reward - usual_reward)
        errors = decay * errors + error - usual_error
        rewards = decay * rewards + reward - usual_reward
        squares = decay * decay * squares + (error - usual_error) ** 2
        # The larger of two variances, so that neither a wild reward nor a dry spell sets it off.
        bar = _ALARM**2 * max(squares, self._usual * min(span, self.forecasts) / 2)
        moved = errors * errors > bar and errors * rewards > bar / 2
        alarm = moved and (errors < 0 or errors + usual_error * span > errors / 2)
        sums[:] = 0.0 if alarm else errors, squares, rewards, usual_error, usual_reward
        return errors / span if alarm else 0.0

    @property
    def drifting(self) -> bool:
        return self.drift_at is not None and self.count - self._last_alarm < WINDOW

    def acknowledge(self) -> None:
        self.drift_at = None

    def fit(self) -> ForecastErrors | None:
        """The earlier half of a short run is left out: it shows the model as it no longer is."""
        count = min(WINDOW, (self.forecasts + 1) // 2)
        if count < 2:
            return None
        actions, rewards, errors, variances = self._table[
            np.arange(self.forecasts - count, self.forecasts) % WINDOW
        ].T
        square, spread = float(np.mean(errors**2)), float(rewards.var()) if np.ptp(rewards) else 0.0
        return ForecastErrors(
            count,
            float(rewards.mean()),
            math.sqrt(spread),
            math.sqrt(square),
            max(0.0, 1 - square / spread) if spread else 0.0,
            float(np.mean(errors**2 <= _Z90**2 * variances)),
            _bias(actions, rewards - errors, errors / math.sqrt(square or 1)) * math.sqrt(square),
            float(errors.mean()),
        )

    def state(self) -> dict[str, Any]:
        return vars(self) | {"_table": self._table[: self.forecasts]}

    def restore(self, state: dict[str, Any]) -> None:
        table = self._table
        table[: len(state["_table"])] = state["_table"]
        vars(self).update({name: state[name] for name in vars(self)}, _table=table)


def _bias(actions: Floats, forecasts: Floats, errors: Floats) -> float:
    """The root mean square of the mean error in each cell of action and forecast quartile.

    Products of different errors in a cell estimate its squared mean, whatever the noise. Three
    standard errors are taken off, so that chance alone seldom leaves anything.
    """
    quartiles = np.searchsorted(np.quantile(forecasts, [0.25, 0.5, 0.75]), forecasts)
    cells = np.unique(4 * actions + quartiles, return_inverse=True)[1]
    counts, sums, squares = (np.bincount(cells, errors**power) for power in (0, 1, 2))
    usable = counts >= 20
    counts, sums, squares = counts[usable], sums[usable], squares[usable]
    total = ((sums**2 - squares) / (counts - 1)).sum()
    chance = math.sqrt(2 * (np.maximum(squares / counts, 1) ** 2).sum())
    return math.sqrt(max(0.0, total - 3 * chance) / len(errors))
