"""Each outcome's goal and limits, and how the designs measured so far stand against them."""

import copy
import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from scipy.special import ndtr, stdtr

from askew.acquisition.utility import Beliefs, Term
from askew.arrays import TIE, Bools, Floats
from askew.spaces.formula import Formula
from askew.spaces.space import Design, Space
from askew.surrogate.fits import Surrogates
from askew.surrogate.forecasts import FREEDOM
from askew.surrogate.outcome import Outcome
from askew.surrogate.setup import Setup
from askew.surrogate.warps import OutputWarp

CERTAIN = 1e-9
# What a draw loses for each unit by which it misses a limit.
_STEEPNESS = 20.0


class Known(NamedTuple):
    """An outcome that is a formula in the columns of the space, or simply one of them."""

    formula: Formula
    outcome: Outcome

    @property
    def columns(self) -> list[int]:
        return list(self.formula.columns)

    def at(self, points: Floats) -> Floats:
        """Where it has no value, as for a withdrawn label, it is as bad as anywhere."""
        values, sign = self.formula.at(points), self.outcome.sign
        if (lacking := np.isnan(values)).any():
            values[lacking] = sign * np.nanmin(sign * self.formula.spread)
        return values

    def admits(self, points: Floats) -> Bools:
        (least, most), values = self.outcome.limits, self.formula.at(points)
        slack = TIE * (np.abs(values) + 1e-4 * np.nanmax(np.abs(self.formula.spread)))
        admitted: Bools = (least - slack <= values) & (values <= most + slack)
        return admitted


def known_outcomes(setup: Setup) -> dict[str, Known]:
    formulas = formulas_of(setup.space, setup.outcomes)
    return {name: Known(formula, setup.outcomes[name]) for name, formula in formulas.items()}


def formulas_of(space: Space, outcomes: Mapping[str, Outcome]) -> dict[str, Formula]:
    """Of the outcomes that are known in advance."""
    names = [name for name in space.names if name in outcomes and len(outcomes) > 1]
    names += (name for name, outcome in outcomes.items() if outcome.formula)
    return {name: Formula.on(space, name, outcomes[name].formula) for name in names}


class Criterion:
    """An outcome's goal and limits on a warped scale, where more is better.

    Its `source` is a row of the beliefs, or the formula that gives it.
    """

    def __init__(
        self, outcome: Outcome, warp: OutputWarp, span: float = 1.0, source: int | Known = 0
    ) -> None:
        def warped(value: float) -> float:
            return float(warp(np.array(value))) if math.isfinite(value) else value

        self.outcome, self.warp, self.source = outcome, warp, source
        self.least, self.most = map(warped, outcome.signed(outcome.limits))
        self.target = None if outcome.near is None else warped(outcome.near)
        self.top = 0.0 if outcome.near is not None else warped(outcome.signed(outcome.possible)[1])
        self.weight = (outcome.weight or 1.0) * warp.unit / span

    def mean(self, means: Floats, points: Floats) -> Floats:
        if isinstance(self.source, Known):
            return self.warp(self.outcome.sign * self.source.at(points))
        return np.asarray(means[self.source])

    def drawn(self, draws: Beliefs) -> Floats:
        """Its values, with a row for each draw."""
        mean = self.mean(draws.means, draws.points)
        if isinstance(self.source, Known):
            return np.broadcast_to(mean, draws.stds[0].shape)
        return np.asarray(mean + draws.stds[self.source])

    def shortfall(self, values: Floats) -> Floats:
        return np.asarray(np.maximum(self.least - values, values - self.most).clip(0))

    def spread(self, rows: Floats) -> Floats:
        """Its row of the stds or the slacks. A known outcome has next to none."""
        if isinstance(self.source, Known):
            return np.full(rows.shape[1], CERTAIN)
        return np.asarray(np.maximum(rows[self.source], CERTAIN))

    def meets(self, means: Floats, points: Floats) -> Bools:
        values = self.mean(means, points)
        return (self.least <= values) & (values <= self.most)

    def utility(self, values: Floats) -> Floats:
        return values if self.target is None else -np.abs(values - self.target)

    def unlimited(self) -> "Criterion":
        """A goal whose utility is its value, however high, so that any spread is a gain."""
        plain = copy.copy(self)
        plain.target, plain.top = None, math.inf
        return plain

    def moments(self, mean: Floats, std: Floats) -> tuple[Floats, Floats]:
        """The mean and the variance of the utility."""
        if self.target is None:
            return np.minimum(mean, self.top), std**2
        offset = mean - self.target
        distance = _excess(offset, std) + _excess(-offset, std)
        return -distance, np.maximum(offset**2 + std**2 - distance**2, 0)

    def gains(self, mean: Floats, std: Floats, bars: Floats) -> Floats:
        """E[max(0, utility − bar)], with a row for each bar."""
        bars = np.minimum(bars, self.top)[:, None]
        if self.target is not None:
            offset = -np.abs(mean - self.target)
            sides = _excess(offset - bars, std) + _excess(offset + bars, std)
            return sides - 2 * _excess(offset, std)
        beyond = _excess(mean - self.top, std) if self.top < math.inf else 0.0
        return _excess(mean - bars, std) - beyond

    def log_within(self, mean: Floats, std: Floats) -> Floats:
        """The log of the chance of meeting the limits. Its heavy tails rule no design out."""
        nearer, farther = np.sort([mean - self.least, self.most - mean], axis=0) / std
        chance = stdtr(FREEDOM, nearer)
        if math.isfinite(self.most - self.least):
            chance -= stdtr(FREEDOM, -farther)
        return np.asarray(np.log(np.maximum(chance, 1e-300)))


class WithinLimits(Term):
    """The log of the chance that a measured outcome meets its limits."""

    def __init__(self, criterion: Criterion) -> None:
        self._criterion = criterion

    def worth(self, beliefs: Beliefs) -> Floats:
        each = self._criterion
        return each.log_within(each.mean(beliefs.means, beliefs.points), each.spread(beliefs.stds))

    def ceiling(self, beliefs: Beliefs, slacks: Floats) -> Floats:
        each = self._criterion
        mean = each.mean(beliefs.means, beliefs.points)
        inside = np.minimum(mean - each.least, each.most - mean) + each.spread(slacks)
        chance = np.where(inside < 0, stdtr(FREEDOM, inside / each.spread(beliefs.stds)), 1)
        return np.asarray(np.log(np.maximum(chance, 1e-300)))

    def loss(self, draws: Beliefs) -> Floats:
        return _STEEPNESS * self._criterion.shortfall(self._criterion.drawn(draws))


class Approach:
    """While nothing meets the limits, a batch gains by the run that comes nearest to them."""

    def __init__(self, shortfall: float) -> None:
        self._shortfall = shortfall

    def drawn(self, draws: Beliefs, rng: np.random.Generator) -> tuple[Floats, Floats]:
        count, size = draws.stds[0].shape
        return np.zeros((count, size)), np.full(count, -_STEEPNESS * self._shortfall)


class Admitted(Term):
    """Rules out the designs at which a known outcome misses its limits."""

    def __init__(self, known: Known) -> None:
        self._known = known

    def worth(self, beliefs: Beliefs) -> Floats:
        return np.where(self._known.admits(beliefs.points), 0, -math.inf)

    def ceiling(self, beliefs: Beliefs, slacks: Floats) -> Floats:
        return self.worth(beliefs)


class Novelty(Term):
    """With no goal, the aim is other designs that meet the limits, and not the same one again."""

    def worth(self, beliefs: Beliefs) -> Floats:
        return np.asarray(np.log(np.maximum(beliefs.stds[0], CERTAIN)))

    def ceiling(self, beliefs: Beliefs, slacks: Floats) -> Floats:
        return self.worth(beliefs)


def _excess(mean: Floats, std: Floats) -> Floats:
    """E[max(0, Y)] for a normal Y."""
    z = mean / std
    excess: Floats = mean * ndtr(z) + std * np.exp(-z * z / 2) / math.sqrt(2 * math.pi)
    return excess


class Measured:
    """`values` has each design's mean result of each outcome, as the user sees it, or NaN.

    A design is `suspect` if one of them is in doubt, and stands for the value probably meant.
    """

    def __init__(self, surrogates: Surrogates, designs: list[Design]) -> None:
        self.setup, self.designs = surrogates.setup, designs
        self.outcomes, self.known = self.setup.outcomes, known_outcomes(self.setup)
        self.values = {name: np.full(len(designs), np.nan) for name in self.outcomes}
        self.suspect = np.zeros(len(designs), bool)
        for name, known in self.known.items():
            self.values[name] = values = known.formula.of([design.params for design in designs])
            for row in np.flatnonzero(np.isnan(values)):
                values[row] = known.at(designs[row].point[None])[0]
        for name, each in surrogates.each().items():
            summary, slots = each.summary, each.results.slots_of(designs)
            means = np.where(summary.counts > 0, summary.means, np.nan)
            self.values[name][slots >= 0] = each.setup.sign * means[slots[slots >= 0]]
            self.suspect[slots >= 0] |= summary.doubted[slots[slots >= 0]]

    def shortfall(self, name: str) -> Floats:
        """How far outside the outcome's limits each design is: 0 within them, NaN if not known."""
        (least, most), values = self.outcomes[name].limits, self.values[name]
        return np.asarray(np.maximum(least - values, values - most).clip(0))

    def in_spec(self) -> Bools:
        limited = (name for name, outcome in self.outcomes.items() if outcome.is_limited)
        meets = [self.shortfall(name) == 0 for name in limited]
        return np.asarray(np.all([np.ones(len(self.designs), bool), *meets], axis=0))

    def span(self, name: str) -> float:
        """What a weight refers to: the outcome's bounds, or else the range of its values so far."""
        low, high = self.outcomes[name].possible
        if not math.isfinite(high - low):
            seen = self.known_values(name) if name in self.known else self.values[name]
            seen = seen[~np.isnan(seen)]
            low, high = (seen.min(), seen.max()) if len(seen) else (0, 0)
        return float(high - low) or 1.0

    def known_values(self, name: str) -> Floats:
        """Those of a pool's rows, or else a spread over the box."""
        return self.known[name].formula.spread

    def utilities(self, names: list[str]) -> Floats:
        """A column for each of these goals, where more is better and a span is 1."""
        columns = []
        for name in names:
            outcome, values = self.outcomes[name], self.values[name]
            gain = outcome.sign * values if outcome.near is None else -abs(values - outcome.near)
            columns.append(gain / self.span(name))
        return np.reshape(columns, (len(names), len(self.designs))).T
