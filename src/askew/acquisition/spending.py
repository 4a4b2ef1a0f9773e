"""What runs cost, what is left of a budget, and the term that weighs a design by its price."""

import math
from functools import cached_property

import numpy as np

from askew.acquisition.criteria import Known, known_outcomes
from askew.acquisition.utility import Beliefs, Term
from askew.arrays import TIE, Floats
from askew.spaces.space import Design
from askew.surrogate.fits import Surrogates
from askew.surrogate.forecasts import LEVEL, Predictive

# No design counts as cheaper than this share of a usual one, or it would win whatever it promised.
_CHEAPEST = 0.05
# What a design loses by costing more than is left.
_OUT_OF_REACH = 100.0


def left_of(budget: float, spent: float) -> float:
    """Without the dust that adding up fractions leaves."""
    return round(budget - spent, 9 - math.floor(math.log10(budget))) + 0.0


class Price:
    """Of a run at each point, measured the last way. A cost that is measured is forecast."""

    def __init__(self, surrogates: Surrogates) -> None:
        setup, runs = surrogates.setup, surrogates.observations.runs
        self._known: Known | None = None
        self._forecast: Predictive | None = None
        self.columns: list[int] = []
        if setup.tariff.outcome is None:
            self.usual = self.least = setup.tariff.flat()
        elif known := known_outcomes(setup).get(setup.tariff.outcome):
            self._known, self.columns = known, known.columns
            spread = known.formula.spread
            self.usual = float(np.nanmedian(spread))
            self.least = float(np.nanmin(spread)) if setup.space.has_rows else 0.0
        else:
            paid = [run.cost / setup.tariff.share_of(run.way) for run in runs if run.cost]
            self.usual, self.least = (float(np.mean(paid)), min(paid)) if paid else (0.0, 0.0)
            if (fitted := surrogates.fitted(setup.tariff.outcome)).model:
                self._forecast, self._sign = Predictive.of(fitted), fitted.setup.sign
                self.columns = list(surrogates.kinds.numeric)

    @property
    def varies(self) -> bool:
        return bool(self._known or self._forecast)

    def at(self, points: Floats) -> tuple[Floats, Floats]:
        """The likely price, and the most that it is likely to be."""
        if (forecast := self._forecast) is not None:
            band = forecast.of_result(forecast.truth(points), LEVEL).signed(self._sign)
            return np.maximum(band.predicted, self.least / 2), np.maximum(band.high, self.least)
        prices = self._known.at(points) if self._known else np.full(len(points), self.usual)
        return prices, prices

    def relative(self, points: Floats) -> Floats:
        """The likely price, as a multiple of a usual one."""
        if not self.varies:
            return np.ones(len(points))
        return np.asarray(np.maximum(self.at(points)[0] / self.usual, _CHEAPEST))

    @property
    def known_points(self) -> list[Floats]:
        return [self._forecast.model.surrogate.known_points] if self._forecast else []


class Purse:
    """The money of a study, as one plan spends it. A pending run counts as spent.

    It `ran_short` if it has had to refuse a run.
    """

    def __init__(self, surrogates: Surrogates) -> None:
        self._surrogates, self._setup = surrogates, surrogates.setup
        self.budget = (self._setup.tariff.is_given and surrogates.observations.budget) or math.inf
        self._planned, self.ran_short = 0.0, False

    def __str__(self) -> str:
        if (left := left_of(self.budget, self.spent)) < 0:
            return f"{self.spent:.6g} is spent, which is past the budget of {self.budget:.6g}"
        return f"Of the budget of {self.budget:.6g}, {left:.6g} is left"

    @cached_property
    def price(self) -> Price:
        return Price(self._surrogates)

    @cached_property
    def _before(self) -> float:
        runs = self._surrogates.observations.runs
        unknown = (self.cost_of(run.design, run.way)[0] for run in runs if run.cost is None)
        return math.fsum([*unknown, *(run.cost or 0.0 for run in runs)])

    @property
    def spent(self) -> float:
        return self._before + self._planned

    @property
    def left(self) -> float:
        return self.budget - self.spent

    def has_some(self, way: str | None = None) -> bool:
        """Whether the cheapest run of this way could be paid for."""
        if self.budget == math.inf:
            return True
        least = self.price.least * self._setup.tariff.share_of(way)
        enough = self.covers(least) and self.left > TIE * self.budget
        self.ran_short |= not enough
        return enough

    def cost_of(self, design: Design, way: str | None) -> tuple[float, float]:
        """Likely, and at most."""
        likely, most = self.price.at(design.point[None])
        share = self._setup.tariff.share_of(way)
        return share * float(likely[0]), share * float(most[0])

    def covers(self, amount: float) -> bool:
        return bool(amount <= self.left + TIE * self.budget)

    def pay(self, design: Design, way: str | None) -> bool:
        """If there is enough."""
        if not self._setup.tariff.is_given:
            return True
        likely, most = self.cost_of(design, way)
        if enough := self.covers(most):
            self._planned += likely
        self.ran_short |= not enough
        return enough


class PerCost(Term):
    """It makes a gain into a gain for the money, and rules out what cannot be paid for.

    Money that is left at the end is worth nothing, so price counts ever less as a budget runs down
    (Lee et al., 2020).
    """

    def __init__(self, purse: Purse, share: float = 1.0) -> None:
        self._price, self.columns = purse.price, purse.price.columns
        self.known_points = purse.price.known_points
        self._most = (purse.left + TIE * purse.budget) / share
        self._power = max(purse.left / purse.budget, 0) if purse.budget < math.inf else 1.0

    def worth(self, beliefs: Beliefs) -> Floats:
        most = self._price.at(beliefs.points)[1]
        dearness = np.log(self._price.relative(beliefs.points))
        return np.asarray(
            -self._power * dearness - (most > self._most) * (_OUT_OF_REACH + dearness)
        )

    def ceiling(self, beliefs: Beliefs, slacks: Floats) -> Floats:
        return self.worth(beliefs)
