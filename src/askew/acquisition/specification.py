"""Whether designs truly meet all of a study's limits, by the one belief in each outcome."""

import numpy as np
from scipy.special import betainc

from askew.acquisition.criteria import known_outcomes
from askew.arrays import Bools, Floats, Ints
from askew.surrogate.fits import Surrogates
from askew.surrogate.forecasts import Predictive


class Specification:
    """Outcomes are taken to be independent."""

    def __init__(self, surrogates: Surrogates) -> None:
        outcomes, self.hidden = surrogates.setup.outcomes, surrogates.setup.hidden
        limited = [name for name, outcome in outcomes.items() if outcome.is_limited]
        self._known = [each for n, each in known_outcomes(surrogates.setup).items() if n in limited]
        self.fitted = {
            n: surrogates.fitted(n) for n in surrogates.observations.outcomes if n in limited
        }
        self._limits = {n: outcomes[n].signed(outcomes[n].limits) for n in self.fitted}
        self.predictives = {n: Predictive.of(each) for n, each in self.fitted.items() if each.model}

    def chances(self, points: Floats, slots: dict[str, Ints] | None = None) -> Floats:
        """NaN while a limited outcome has no result. `slots` mark measured designs, by outcome."""
        chances = np.ones(len(points))
        for known in self._known:
            chances *= known.admits(points)
        for name, (least, most) in self._limits.items():
            if predictive := self.predictives.get(name):
                truth = predictive.truth(points, None if slots is None else slots[name])
                chances *= predictive.chance_within(truth, (least, most))
            else:
                chances *= self._unvaried(name, None if slots is None else slots[name] >= 0)
        return chances

    def means(self, points: Floats) -> Floats:
        """A row for each limited outcome that differs between designs, on any rising scale."""
        modelled = (each.model.surrogate.predict(points)[0] for each in self.predictives.values())
        return np.reshape(
            [*(each.at(points) for each in self._known), *modelled], (-1, len(points))
        )

    def _unvaried(self, name: str, measured: Bools | None = None) -> Floats | float:
        """With no model, by Jeffreys's posterior for a chance, or else the rule of succession."""
        each, (least, most) = self.fitted[name], self._limits[name]
        (lowest, highest), counts = each.summary.span, each.summary.counts
        if not counts.any():
            return np.nan
        if each.setup.outcome.binary:
            ones, ends = abs(lowest) * counts.sum(), np.clip(each.setup.outcome.limits, 0, 1)
            return float(np.diff(betainc(ones + 0.5, counts.sum() - ones + 0.5, ends))[0])
        met, designs = float(least <= lowest and highest <= most), np.count_nonzero(counts)
        untried = float((met * designs + 1) / (designs + 2))
        return untried if measured is None else np.where(measured, met, untried)

    def hold_throughout(self, points: Floats, count: int, rng: np.random.Generator) -> Bools:
        """In each of so many joint draws, whether all the points meet the modelled limits."""
        held, untried = np.ones(count, bool), np.full(len(points), -1)
        for name in self.fitted.keys() - self.predictives.keys():
            held[round(count * float(self._unvaried(name))) :] = False
        for name, predictive in self.predictives.items():
            (least, most), draws = self._limits[name], predictive.draws(points, untried, count, rng)
            held &= (least <= draws.min(axis=1)) & (draws.max(axis=1) <= most)
        return held
