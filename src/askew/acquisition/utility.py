"""What a design is worth running: a sum of terms in the beliefs of each outcome's surrogate."""

import copy
import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol, Self

import numpy as np

from askew.arrays import Floats
from askew.surrogate.model import Model
from askew.surrogate.surrogate import Data, Surface, Surrogate

_STEP = 1e-6
_MOST_PENDING = 500
# A design loses this much where failure is certain, and a sixteenth of it at even odds.
_FAILURE_PENALTY = 24.0


class Beliefs(NamedTuple):
    """In the true values at some points, on the warped scale, with a row for each surrogate."""

    means: Floats
    stds: Floats
    points: Floats


class Term(ABC):
    """`columns` are those of a point on which it depends directly.

    `known_points` are any that it compares a point with.
    """

    columns: Sequence[int] = ()
    known_points: Sequence[Floats] = ()

    @abstractmethod
    def worth(self, beliefs: Beliefs) -> Floats: ...

    def worth_again(self, beliefs: Beliefs) -> Floats:
        """Of designs that have been measured."""
        return self.worth(beliefs)

    def ceiling(self, beliefs: Beliefs, slacks: Floats) -> Floats:
        """At least the worth, for any means within `slacks` of these and any lower stds."""
        return np.full(len(beliefs.points), math.inf)

    def expecting(self, means: Floats, points: Floats) -> Self:
        """As it would be if these points were found to have these values."""
        return self

    def loss(self, draws: Beliefs) -> Floats | float:
        """What it takes off each draw's gain. The stds of `draws` are the errors drawn."""
        return 0.0


class Gain(Protocol):
    """What a batch is to make the most of, when only its best run counts."""

    def drawn(self, draws: Beliefs, rng: np.random.Generator) -> tuple[Floats, Floats]:
        """Each point's utility in each draw, and each draw's best so far."""


class FailureRisk(NamedTuple):
    """A penalty on the `share` of runs that failed, interpolated as an outcome is.

    A failure may already count as the worst result. But the cliff that this puts in the data
    shortens the lengthscales, and the uncertainty between failures would then draw runs back to
    them.
    """

    share: Surface
    points: Floats

    @classmethod
    def of(cls, model: Model, unseen: Floats) -> "FailureRisk | None":
        """`unseen` are the points of any failures that the model was not shown."""
        summary, kept, surrogate = model.summary, model.kept, model.surrogate
        if not (summary.failures.any() or len(unseen)):
            return None
        failed = summary.failures[kept] / (summary.failures + summary.counts)[kept]
        data = surrogate.data._replace(values=failed)
        if len(unseen):
            data = data.joined(Data(unseen, np.ones(len(unseen)), np.zeros(len(unseen))))
        return cls(surrogate.interpolate(data), data.points)

    def values(self, points: Floats) -> Floats:
        return np.asarray(_FAILURE_PENALTY * np.maximum(self.share.values(points), 0) ** 4)

    def values_and_slopes(self, points: Floats) -> tuple[Floats, Floats]:
        share, slopes = self.share.values_and_slopes(points)
        risk = np.maximum(share, 0)
        return _FAILURE_PENALTY * risk**4, 4 * _FAILURE_PENALTY * risk[:, None] ** 3 * slopes


class Acquisition:
    """The sum of the `terms`, less any `risk`.

    For each surrogate, `residuals` has the variance that an untried design has of its own, and
    `noises` that of one result. `good` gives the best points so far, best first. With a `gain`,
    only the best `keep` runs of a batch count. A `bonus` is too slow to search by, so it is added
    only to the finalists.
    """

    bonus: Callable[[Floats], Floats] | None = None

    def __init__(
        self,
        surrogates: Sequence[Surrogate],
        terms: Sequence[Term],
        good: Callable[[], Floats],
        residuals: Sequence[float],
        noises: Sequence[float],
        risk: FailureRisk | None = None,
        gain: Gain | None = None,
        keep: int = 1,
    ) -> None:
        self.gain, self.keep = gain, keep
        self.surrogates, self.terms, self.good, self.risk = surrogates, terms, good, risk
        self.residuals, self.noises = np.array(residuals)[:, None], noises

    def for_workers(self) -> Self:
        """To score rows, it needs nothing of the study."""
        light = copy.copy(self)
        del light.good
        light.bonus = None
        return light

    @property
    def known_points(self) -> Floats:
        """All that it compares a new point with."""
        failed = [self.risk.points] if self.risk else []
        others = (points for term in self.terms for points in term.known_points)
        return np.vstack([*(each.known_points for each in self.surrogates), *failed, *others])

    def with_term(self, term: Term) -> Self:
        twin = copy.copy(self)
        twin.terms = [*self.terms, term]
        return twin

    def with_bonus(self, bonus: Callable[[Floats], Floats]) -> Self:
        twin = copy.copy(self)
        twin.bonus = bonus
        return twin

    def worth(self, means: Floats, variances: Floats, points: Floats) -> Floats:
        """Before the risk, from the surrogates' beliefs at designs with no result."""
        beliefs = self._untried(means, variances, points)
        return _sum([term.worth(beliefs) for term in self.terms])

    def worth_again(self, beliefs: Beliefs) -> Floats:
        return _sum([term.worth_again(beliefs) for term in self.terms])

    def ceiling(self, means: Floats, slacks: Floats, variances: Floats, points: Floats) -> Floats:
        beliefs = self._untried(means, variances, points)
        return _sum([term.ceiling(beliefs, slacks) for term in self.terms])

    def penalty(self, points: Floats) -> Floats | float:
        return self.risk.values(points) if self.risk else 0.0

    def handicap(self, finalists: Floats) -> Floats | float:
        return self.penalty(finalists) - (self.bonus(finalists) if self.bonus else 0.0)

    def values(self, points: Floats) -> Floats:
        means, stds = np.stack([each.predict(points) for each in self.surrogates], axis=1)
        return self.worth(means, stds**2, points) - self.penalty(points)

    def values_and_slopes(self, points: Floats) -> tuple[Floats, Floats]:
        """The beliefs' own slopes, times the worth's differences in each mean and ln std."""
        found = [each.predict_with_slopes(points) for each in self.surrogates]
        means, stds = np.stack([belief for belief, _ in found], axis=1)
        count, stds = len(found), np.maximum(stds, 1e-12)
        direct = sorted({j for term in self.terms for j in term.columns})
        # One call takes every nudge: none, each mean, each std, and each direct column.
        nudges = _STEP * np.eye(1 + 2 * count + len(direct))[1:, :, None]
        moved = np.repeat(points[None], len(nudges) + 1, axis=0)
        moved[:, :, direct] += nudges[2 * count :].transpose(1, 2, 0)
        worths = self.worth(
            (means[:, None] + nudges[:count] * stds[:, None]).reshape(count, -1),
            (stds[:, None] ** 2 * np.exp(2 * nudges[count : 2 * count])).reshape(count, -1),
            moved.reshape(-1, points.shape[1]),
        ).reshape(len(moved), -1)
        rates, rise = (worths[1:] - worths[0]) / _STEP, np.zeros(points.shape)
        rise[:, direct] = rates[2 * count :].T
        for j, (_, slope) in enumerate(found):
            rise += (rates[j] * slope.mean.T + rates[count + j] * slope.std.T).T / stds[j, :, None]
        penalty, steepness = self.risk.values_and_slopes(points) if self.risk else (0.0, 0.0)
        return worths[0] - penalty, rise - steepness

    def expecting(self, means: Floats, points: Floats) -> Self:
        twin = copy.copy(self)
        twin.terms = [term.expecting(means, points) for term in self.terms]
        return twin

    def drawn(self, draws: Beliefs, rng: np.random.Generator) -> tuple[Floats, Floats]:
        assert self.gain is not None
        utilities, bars = self.gain.drawn(draws, rng)
        return utilities - sum(term.loss(draws) for term in self.terms), bars

    def given(self, pending: Floats) -> Self:
        """As it would be if these points were run, and came out just as expected."""
        if not len(pending := pending[-_MOST_PENDING:]):
            return self
        pairs = zip(self.surrogates, self.noises, strict=True)
        surrogates = [believing(each, pending, noise) for each, noise in pairs]
        after = self.expecting(
            np.array([s.data.values[-len(pending) :] for s in surrogates]), pending
        )
        after.surrogates = surrogates
        return after

    def _untried(self, means: Floats, variances: Floats, points: Floats) -> Beliefs:
        return Beliefs(means, np.sqrt(np.maximum(variances, 0) + self.residuals), points)


def believing(surrogate: Surrogate, pending: Floats, noise: float) -> Surrogate:
    """As it would be if these points gave just the results that it expects."""
    if not len(pending := pending[-_MOST_PENDING:]):
        return surrogate
    expected = Data(pending, surrogate.predict(pending)[0], np.full(len(pending), noise))
    return surrogate.condition(surrogate.data.joined(expected))


def _sum(terms: list[Floats]) -> Floats:
    return sum(terms[1:], terms[0])
