"""An upper confidence bound on each measured design's mean, kept current at little cost."""

import math

import numpy as np
from scipy.special import ndtri

from askew.arrays import Floats
from askew.surrogate.averages import Averages
from askew.surrogate.features import ColumnKinds
from askew.surrogate.forecasts import Forecast

# The square of the band on a design's ordinary mean is this multiple of a logarithm.
_BAND = 2.2
# The band on a design's rate of jumps, in standard errors.
_JUMP_BAND = 1.5
# Finding a better design that pays the same prize is valued as this many prizes, at most.
_MOST_PRIZES = 500
_MOST_COMPARED = 200
# Whatever is inferred, a bound stays within this many widths of the design's plain average.
_TETHER = 2.0


class Standings:
    """`averages` at one moment, and the results since, each of which moves one design's bound.

    `horizon` is the number of rounds over which what is learned now can pay back. `points` has
    each design's point.
    """

    def __init__(
        self, averages: Averages, horizon: int, kinds: ColumnKinds, points: Floats
    ) -> None:
        self.averages, self._horizon = averages, horizon
        self.counts, self.size = averages.counts.copy(), int(averages.counts.sum())
        self.ordinary, self._weights = averages.ordinary.mean.copy(), averages.weights.copy()
        self._jumps = averages.gains.mean - averages.losses.mean
        self._bonus = self._band(self.counts) * averages.ordinary.std
        self._bonus += self._hope_of_jumps(kinds, points)
        # This is what makes the guarantee independent of every model.
        scale = averages.plain_std.max() + np.ptp(averages.plain)
        width = _TETHER * scale * np.sqrt(math.log1p(self.size) / self.counts)
        self._lowest, self._highest = averages.plain - width, averages.plain + width
        self.bounds = (self.ordinary + self._jumps + self._bonus).clip(self._lowest, self._highest)
        self.suspects = self._suspects()

    def _band(self, counts: Floats | int) -> Floats:
        """As in MOSS (Audibert & Bubeck, 2009), it closes once a design has had its even share."""
        share = self._horizon / len(self.averages.counts)
        return np.asarray(np.sqrt(_BAND * np.log1p(share / counts)))

    def _hope_of_jumps(self, kinds: ColumnKinds, points: Floats) -> Floats:
        gains, losses = self.averages.gains, self.averages.losses
        hope = _JUMP_BAND * gains.spread * gains.mean
        hope -= np.expm1(-_JUMP_BAND * losses.spread) * losses.mean
        if not gains.total_rate:
            return hope
        # A design that has paid no prize is worth as much as makes one more run of it break even.
        odds = self._chances_of_paying(kinds, points) * min(
            4 * gains.total_rate * self._horizon, _MOST_PRIZES
        )
        return hope + gains.total_rate * gains.total_size * odds / (1 + odds)

    def _chances_of_paying(self, kinds: ColumnKinds, points: Floats) -> Floats:
        """That a design which has paid no prize is one that does.

        Runs without a prize count against it, and so do those of designs that lie much nearer to
        it than any that has paid.
        """
        gains = self.averages.gains
        paid, expected = gains.seen > 0, gains.total_rate * self.counts
        share = paid.sum() / (1 + np.where(paid, 1, -np.expm1(-expected)).sum())
        most_run = np.argsort(-self.counts, kind="stable")
        payers, silent = (most_run[side[most_run]][:_MOST_COMPARED] for side in (paid, ~paid))
        reach = kinds.distances(points, points[payers]).min(axis=1, keepdims=True) / 2
        near = kinds.distances(points, points[silent]) < reach
        chances = share * np.exp(-np.maximum(near @ expected[silent], expected))
        return np.asarray(~paid * chances / (chances + 1 - share))

    def _suspects(self) -> list[int]:
        """Designs that might lead if their doubted gains were real, and recurred."""
        averages = self.averages
        gains = averages.doubted_gains
        if averages.span:
            gains = np.minimum(gains, 3 * averages.span * math.sqrt(self.size))
        means = averages.mean.clip(self._lowest, self._highest)
        might_lead = means + 3 * gains / self.counts > means.max()
        slots: list[int] = np.flatnonzero(might_lead & (gains > 0)).tolist()
        return slots

    def record(self, slot: int, reward: float | None) -> None:
        averages = self.averages
        value = ((averages.failure if reward is None else reward) - averages.scale.origin) / (
            averages.scale.unit
        )
        self.size += 1
        if slot == len(self.counts):
            self._admit(value)
        else:
            self.counts[slot] += 1
            weight = self._weights[slot]
            self._weights[slot] = weight + 1
            self._bonus[slot] *= math.sqrt(weight / (weight + 1))
            # A jump waits for the next averages, to be weighed with the others.
            if (
                slot >= len(averages.counts)
                or averages.counts[slot] < 3
                or abs(value - averages.medians[slot]) <= averages.fences[slot]
            ):
                self.ordinary[slot] += (value - self.ordinary[slot]) / (weight + 1)
        self.bounds[slot] = self.bound(slot, 0)

    def _admit(self, value: float) -> None:
        bonus = self._band(1) * self.averages.shared_noise
        self.counts, self._weights = np.append(self.counts, 1), np.append(self._weights, 1)
        self.ordinary, self.bounds = np.append(self.ordinary, value), np.append(self.bounds, value)
        self._jumps, self._bonus = np.append(self._jumps, 0), np.append(self._bonus, bonus)
        self._lowest = np.append(self._lowest, -np.inf)
        self._highest = np.append(self._highest, np.inf)

    def bound(self, slot: int, waiting: int) -> float:
        """Runs that are `waiting` count as results that agree with those so far."""
        weight = self._weights[slot]
        bonus = self._bonus[slot] * math.sqrt(weight / (weight + waiting))
        bound = self.ordinary[slot] + self._jumps[slot] + bonus
        return float(min(max(bound, self._lowest[slot]), self._highest[slot]))

    def leads(self, slot: int) -> bool:
        return bool((self.ordinary + self._jumps).argmax() == slot)

    def forecast(self, slot: int, level: float) -> Forecast:
        """For a new result, in the outcome's units. It reaches a jump that is likely enough."""
        averages, known = self.averages, slot < len(self.averages.counts)
        noise = averages.noise[slot] if known else averages.shared_noise
        half = ndtri(0.5 + level / 2) * noise * math.sqrt(1 + 1 / self._weights[slot])
        below, above = (
            half + side.sizes[slot] if known and side.rates[slot] > (1 - level) / 2 else half
            for side in (averages.losses, averages.gains)
        )
        (origin, unit), middle = averages.scale, self.ordinary[slot]
        return Forecast(*(float(origin + unit * (middle + off)) for off in (0, -below, above)))
