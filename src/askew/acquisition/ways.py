"""How each cheap way to measure stands against the last one, and whether it is worth its price."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from askew.acquisition.screening import pays
from askew.acquisition.spending import Price
from askew.arrays import Bools, Floats, Ints
from askew.surrogate.fits import Fitted, Surrogates
from askew.surrogate.sources import leaned_on

# A way is tried beside the dear one for about half the price of a dear run, at so many designs.
_FEWEST_PAIRS, _MOST_PAIRS = 3, 8


@dataclass
class Way:
    """`share` is its cost, as a share of the last way's."""

    name: str
    share: float
    _surrogates: Surrogates

    @cached_property
    def pays(self) -> bool:
        """Whether it is worth its price, for some goal or limit."""
        return any(
            pays(abs(leaned_on(f.earlier, f.surrogate, self.name)), self.share)
            for f in self._wanted
        )

    @property
    def is_bought(self) -> bool:
        """It is not given up on after few tests, nor while the dear results are all alike."""
        results = self._surrogates.observations.ways[self.name].results
        works = len(results) < _FEWEST_PAIRS or any(run.rewards for run in results)
        untested = self._paired.sum() < self._pairs_wanted
        return bool(self.pays or untested or (works and not self._wanted[0].model))

    def owed(self, pending: int) -> Ints:
        """The designs with a dear result that should have this way's too, as slots, best first.

        While it is leaned on, the best design always should: that is where agreement matters.
        """
        tried, lead = self._surrogates.results, self._wanted[0]
        order = tried.slots_of(lead.results.designs)[np.argsort(-merits_of(lead), kind="stable")]
        lacking = order[~self._paired[order]]
        best = int(len(lacking) > 0 and lacking[0] == order[0] and self.pays)
        return np.asarray(lacking[: max(self._pairs_wanted - self._paired.sum() - pending, best)])

    @property
    def _pairs_wanted(self) -> int:
        return int(np.clip(round(0.5 / self.share), _FEWEST_PAIRS, _MOST_PAIRS))

    @cached_property
    def _paired(self) -> Bools:
        cheap = self._surrogates.observations.ways[self.name].tried
        return cheap.slots_of(self._surrogates.results.designs) >= 0

    @cached_property
    def _wanted(self) -> list[Fitted]:
        """The goals, and then the limits that some result has missed."""
        every = self._surrogates.each().values()
        goals = [each for each in every if each.setup.outcome.is_goal]
        return [
            *goals,
            *(each for each in every if each.setup.outcome.is_limited and not each.always_in_spec),
        ] or list(every)


def merits_of(fitted: Fitted) -> Floats:
    """Of each measured design, by its results alone."""
    near, means = fitted.setup.outcome.near, fitted.summary.means
    return means if near is None else -np.abs(means - near)


def ways_of(surrogates: Surrogates, price: Price) -> dict[str, Way]:
    ways = surrogates.observations.ways
    return {name: Way(name, price.shares[name], surrogates) for name in ways}
