"""What runs cost, what is left of a budget, and the term that weighs a design by its price."""

import math
from functools import cached_property
from statistics import fmean

import numpy as np

from askew.acquisition.candidates import candidates_for
from askew.acquisition.criteria import Known, known_outcomes
from askew.acquisition.utility import Beliefs, Term
from askew.arrays import TIE, Floats
from askew.spaces.space import Design
from askew.surrogate.fits import Surrogates
from askew.surrogate.forecasts import Predictive

# No design counts as cheaper than this share of a usual one, or it would win whatever it promised.
_CHEAPEST = 0.05
# What a design loses by costing more than is left.
_OUT_OF_REACH = 100.0
# For each unit of money that a batch spends on cheap runs.
_KEPT_PER_SCREEN = 2.0
# The most runs in a batch, while nothing is known of their cost.
_MOST_UNPRICED = 5
_SAMPLE = 2_000
# A forecast cost fits the budget if the top of this interval does: four times in five, it will.
_LEVEL = 0.6


def left_of(budget: float, spent: float) -> float:
    """Without the dust that adding up fractions leaves."""
    return round(budget - spent, 9 - math.floor(math.log10(budget))) + 0.0


class Price:
    """Of a run at each point, measured the last way. A cost that is measured is forecast.

    `usual` is 0 while no cost has been measured.
    """

    def __init__(self, surrogates: Surrogates) -> None:
        setup, tariff = surrogates.setup, surrogates.setup.tariff
        self._known: Known | None = None
        self._forecast: Predictive | None = None
        self.columns: list[int] = []
        self.shares = {way: tariff.share_of(way) for way in (None, *tariff.cheap)}
        if tariff.outcome is None:
            self.usual = tariff.flat()
        elif known := known_outcomes(setup).get(tariff.outcome):
            self._known, self.columns = known, known.columns
            self.usual = float(np.nanmedian(known.formula.spread))
        else:
            self._learn(surrogates, tariff.outcome)

    def _learn(self, surrogates: Surrogates, outcome: str) -> None:
        """What a way has really cost outranks what was declared of it."""
        paid: dict[str | None, list[float]] = {}
        for run in surrogates.observations.runs:
            if run.cost:
                paid.setdefault(run.way, []).append(run.cost)
        means = {way: fmean(costs) for way, costs in paid.items()}
        implied = [mean / self.shares[way] for way, mean in means.items()]
        self.usual = means.get(None) or min(implied, default=0.0)
        self.shares |= {way: mean / self.usual for way, mean in means.items()}
        if (fitted := surrogates.fitted(outcome)).model:
            self._forecast, self._sign = Predictive.of(fitted), fitted.setup.sign
            self._least, self.columns = min(paid[None]), list(surrogates.kinds.numeric)

    @property
    def varies(self) -> bool:
        return bool(self._known or self._forecast)

    def at(self, points: Floats) -> tuple[Floats, Floats]:
        """The likely price, and the most that it is likely to be."""
        if (forecast := self._forecast) is not None:
            band = forecast.of_result(forecast.truth(points), _LEVEL).signed(self._sign)
            return np.maximum(band.predicted, self._least / 2), np.maximum(band.high, self._least)
        prices = self._known.at(points) if self._known else np.full(len(points), self.usual)
        return prices, prices

    def relative(self, prices: Floats) -> Floats:
        """As multiples of a usual price."""
        if not self.varies:
            return np.ones(len(prices))
        return np.asarray(np.maximum(prices / self.usual, _CHEAPEST))

    @property
    def known_points(self) -> list[Floats]:
        return [self._forecast.model.surrogate.known_points] if self._forecast else []


class Purse:
    """The money of a study, as one plan spends it. A pending run counts as spent.

    With `follow_up`, money is kept back for the dear runs that the plan's cheap ones may call for.
    """

    def __init__(self, surrogates: Surrogates, follow_up: bool = False) -> None:
        self._surrogates, self._setup, self._follow_up = surrogates, surrogates.setup, follow_up
        self.budget = (self._setup.tariff.is_given and surrogates.observations.budget) or math.inf
        self._planned = self._screens = self._kept = 0.0
        self._runs, self._refused = 0, False

    def __str__(self) -> str:
        if (left := left_of(self.budget, self.spent)) < 0:
            return f"{self.spent:.6g} is spent, which is past the budget of {self.budget:.6g}"
        return f"Of the budget of {self.budget:.6g}, {left:.6g} is left"

    @property
    def why_short(self) -> str:
        """If it has had to refuse a run."""
        if not self._refused:
            return ""
        if not self.price.usual:
            return (
                "More could pass the budget, as no run's cost is known yet. Ask again when one is."
            )
        if self._kept:
            return f"{self}, which is kept to follow up the cheap ones."
        run = f"{self._setup.tariff.last or ''} run".strip()
        return f"{self}, which pays for no further {run}. To go on, change the budget."

    @cached_property
    def price(self) -> Price:
        return Price(self._surrogates)

    @property
    def spent(self) -> float:
        return self._before + self._planned

    @property
    def free(self) -> float:
        """What may still be spent, with a little over for rounding."""
        return self.budget * (1 + TIE) - self.spent - self._kept

    def has_some(self, way: str | None = None) -> bool:
        """Whether the cheapest run of this way could be paid for."""
        if self.budget == math.inf:
            return True
        enough = self._cheapest * self.price.shares[way] <= self.free
        enough &= bool(self.price.usual) or self._runs < _MOST_UNPRICED
        self._refused |= not enough
        return enough

    def affords(self, design: Design, way: str | None) -> bool:
        return self._bill(design, way) is not None

    def pay(self, design: Design, way: str | None) -> bool:
        """If there is enough."""
        if (bill := self._bill(design, way)) is None:
            self._refused = True
            return False
        self._planned, self._screens, self._kept = bill
        self._runs += 1
        return True

    def _bill(self, design: Design, way: str | None) -> tuple[float, float, float] | None:
        """What would then be planned, planned for cheap runs, and kept back."""
        if not self._setup.tariff.is_given:
            return 0.0, 0.0, 0.0
        (likely,), (most,) = self.price.at(design.point[None])
        share, screens, kept = self.price.shares[way], self._screens, self._kept
        if way and self._follow_up:
            screens += share * likely
            kept = max(kept, most, _KEPT_PER_SCREEN * screens)
        fits = share * most + kept - self._kept <= self.free
        return (self._planned + share * likely, screens, kept) if fits else None

    @cached_property
    def _before(self) -> float:
        runs = self._surrogates.observations.runs
        costs = [run.cost or 0.0 for run in runs]
        if unknown := [run for run in runs if run.cost is None]:
            likely = self.price.at(np.array([run.design.point for run in unknown]))[0]
            costs += list(likely * [self.price.shares[run.way] for run in unknown])
        return math.fsum(costs)

    @cached_property
    def _cheapest(self) -> float:
        """Of the designs that could be run, or of a sample of them."""
        if not self.price.varies:
            return self.price.usual
        history = self._surrogates.observations
        candidates = candidates_for(
            self._setup, history.tried, [r.design for r in history.pending.values()]
        )
        points = candidates.sample(_SAMPLE, self._setup.rng(9))[0]
        return float(self.price.at(points)[1].min()) if len(points) else 0.0


class PerCost(Term):
    """It makes a gain into a gain for the money, and rules out what cannot be paid for.

    Money that is left at the end is worth nothing, so price counts ever less as a budget runs down
    (Lee et al., 2020).
    """

    def __init__(self, purse: Purse, share: float = 1.0) -> None:
        self._price, self.columns = purse.price, purse.price.columns
        self.known_points = purse.price.known_points
        self._most = purse.free / share
        self._power = max(1 - purse.spent / purse.budget, 0)

    def worth(self, beliefs: Beliefs) -> Floats:
        likely, most = self._price.at(beliefs.points)
        dearness = np.log(self._price.relative(likely))
        return np.asarray(
            -self._power * dearness - (most > self._most) * (_OUT_OF_REACH + dearness)
        )

    def ceiling(self, beliefs: Beliefs, slacks: Floats) -> Floats:
        return self.worth(beliefs)
