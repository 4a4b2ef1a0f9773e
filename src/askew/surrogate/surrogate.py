"""What askew needs of a model of one outcome. `GaussianProcess` is the usual one."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, Protocol, Self

import numpy as np

from askew.arrays import Floats
from askew.gp.posterior import Belief
from askew.surrogate.features import ColumnKinds

_FOLDS, _DRAWS, _STEP = 10, 256, 1e-4


class Data(NamedTuple):
    """Distinct designs, with each one's mean result and the variance of its noise."""

    points: Floats
    values: Floats
    variances: Floats

    def joined(self, more: "Data") -> "Data":
        return Data(*map(np.concatenate, zip(self, more, strict=True)))


class Surface(Protocol):
    """A function on a space's points, with its (n, d) gradient."""

    def values(self, points: Floats) -> Floats: ...

    def values_and_slopes(self, points: Floats) -> tuple[Floats, Floats]: ...


class Surrogate(ABC):
    """Subclass this to give `auto` a model of your own, as `policy_options={"surrogate": Mine()}`.

    Supply `fit`, `predict` and `draw`. The other methods are worked out from those, and may be
    replaced by faster ones. askew fits only copies, so the same data must give the same model.

    A point has a number in [0, 1] for each column in `kinds.numeric`, and a label's code for each
    in `kinds.labelled`. Values have a mean near 0 and a variance near 1, and more is better.

    `residual` is the variance of each design's own effect, which the model cannot express.
    `noise_allowed` is how much more variance each result could have, for all that the fit can tell.
    `state` is plain JSON: whatever `tune` last returned, which is stored with the study.
    """

    residual = 0.01
    noise_allowed = 0.0
    state: Mapping[str, Any] = {}
    kinds: ColumnKinds
    data: Data

    @abstractmethod
    def fit(self, data: Data) -> None:
        """Learn from just these results, under `self.state`."""

    @abstractmethod
    def predict(self, points: Floats) -> tuple[Floats, Floats]:
        """The mean and the standard deviation at each point, without noise or residual."""

    @abstractmethod
    def draw(self, points: Floats, count: int, rng: np.random.Generator) -> Floats:
        """`count` plausible functions, as rows, each at all the points jointly."""

    def tune(self, data: Data) -> Mapping[str, Any]:
        """A new `state`, such as hyperparameters, perhaps starting from the old. It is asked for
        after each of the first results, and then ever more rarely."""
        return {}

    def leave_one_out(self) -> tuple[Floats, Floats]:
        """`predict` at each of the data's points, from the others. By default, in ten folds."""
        size = len(self.data.values)
        mean, std, folds = np.zeros(size), np.ones(size), np.arange(size) % _FOLDS
        for held in (folds == fold for fold in range(min(size, _FOLDS) if size > 1 else 0)):
            others = self.condition(Data(*(part[~held] for part in self.data)))
            mean[held], std[held] = others.predict(self.data.points[held])
        return mean, std

    def condition(self, data: Data) -> Self:
        """A copy with the same prior, fitted to these results in place of its own."""
        return self.fitted(data)

    def predict_with_slopes(self, points: Floats) -> tuple[Belief, Belief]:
        """`predict`, and the (n, d) gradients of the mean and the standard deviation."""
        belief, slopes = np.array(self.predict(points)), np.zeros((2, *points.shape))
        for j in self.kinds.numeric:
            moved = points + _STEP * (np.arange(points.shape[1]) == j)
            slopes[:, :, j] = (self.predict(moved) - belief) / _STEP
        return Belief(*belief), Belief(*slopes)

    def covariances(self, points: Floats) -> tuple[Belief, Callable[[int], Floats]]:
        """`predict`, and a function that gives the covariance of one of the points with all."""
        belief, draws = Belief(*self.predict(points)), self.draw(points, _DRAWS, _rng())
        errors = draws - draws.mean(axis=0)
        errors *= belief.std / np.maximum(np.linalg.norm(errors, axis=0), 1e-12)
        return belief, lambda i: errors[:, i] @ errors

    def interpolate(self, data: Data) -> Surface:
        """Another quantity, taken to vary over the space as the outcome does."""
        return self.condition(data).mean

    def distances(self, first: Floats, second: Floats) -> Floats:
        """How unlike the model takes each pair of points to be. Only their order matters."""
        return self.kinds.distances(first, second)

    @property
    def mean(self) -> Surface:
        return _Mean(self)

    @property
    def relevance(self) -> Floats:
        """A weight for each column's squared distance."""
        return np.ones(self.kinds.size)

    @property
    def known_points(self) -> Floats:
        """All that it compares a new point with."""
        return self.data.points

    def untried(self, points: Floats) -> Belief:
        """The true value of designs that have no result of their own."""
        mean, std = self.predict(points)
        return Belief(mean, np.sqrt(std**2 + self.residual))

    def restored(self, state: Mapping[str, Any]) -> Self:
        """A copy with this state."""
        twin = self._copy()
        twin.state = state
        return twin

    def fitted(self, data: Data) -> Self:
        """A copy that is fitted to these results."""
        twin = self._copy()
        twin.data = data
        twin.fit(data)
        return twin

    def _copy(self) -> Self:
        """Deep, as `fit` may change an estimator that the constructor made."""
        shared = (getattr(self, name, None) for name in ("kinds", "data"))
        return copy.deepcopy(self, {id(each): each for each in shared})


class _Mean:
    def __init__(self, surrogate: Surrogate) -> None:
        self._surrogate = surrogate

    def values(self, points: Floats) -> Floats:
        return self._surrogate.predict(points)[0]

    def values_and_slopes(self, points: Floats) -> tuple[Floats, Floats]:
        belief, slopes = self._surrogate.predict_with_slopes(points)
        return belief.mean, slopes.mean


def _rng() -> np.random.Generator:
    return np.random.default_rng(0)
