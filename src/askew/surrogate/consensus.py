"""What other sources, taken together, say of the results that count.

A source is an earlier campaign, or a cheap way to measure. Sources s and t have the covariance
B_st·k(x,z), and the study's own results have b_s·k(x,z) with source s. Given all the sources'
scores, the study then has the mean Σ_s c_s(x) and the covariance e(x,z). The mean is linear in the
scores, so c_s is exactly what source s contributes: leaving it out treats that source as flat. Each
has a second c_s, for its results read upside down. These follow all the first ones.

A cheap way measures the very designs that the study might run, so it also tells of what is peculiar
to each. Where it has a result, that corrects c_s, and leaves only a share t(x)² of e.
"""

import copy
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import expit

from askew.arrays import Bools, Floats, Ints, chunks
from askew.gp.posterior import Posterior, gram_of
from askew.surrogate.features import chemistry_of
from askew.surrogate.kernel import Hyperparameters, SurrogateKernel

# On top of the fitted residual, for scores of variance 1.
NOISE = 0.1
# The share of a design's own effect that one result leaves unknown.
_UNRESOLVED = 0.02
# e is conditioned on only this many results, which can only overstate it.
_MOST_FOR_COVARIANCE = 250
# A source that cannot predict its own results may be sparse, and not worthless.
_LEAST_CREDENCE = 0.3


class Scored(NamedTuple):
    """A source's designs, with their mean results, of which more is better, and their scores.

    They are in order of their `keys`. Only those that are `modelled` inform other designs.
    """

    name: str
    results: int
    is_way: bool
    modelled: Ints
    keys: Ints
    points: Floats
    means: Floats
    scores: Floats
    reversed_scores: Floats
    counts: Floats

    def find(self, keys: Ints) -> tuple[Bools, Ints]:
        """Which of these designs it has, and where."""
        places = np.searchsorted(self.keys, keys).clip(max=len(self.keys) - 1)
        return self.keys[places] == keys, places


class Ties(NamedTuple):
    """The correlations B `between` the sources, and b of each `with_study`."""

    between: Floats
    with_study: Floats


class Contributions(NamedTuple):
    """Points, each with c_s(x), t(x) and v(x), where e(x,z) = t(x)·k(x,z)·t(z) − v(x)ᵀv(z)."""

    points: Floats
    contributions: Floats
    left: Floats
    basis: Floats


def keys_of(points: Floats) -> Ints:
    """A hash of each point."""
    bits = np.ascontiguousarray(points + 0.0, float).view(np.uint64)
    mixed = (bits ^ bits >> np.uint64(31)) + np.arange(1, bits.shape[1] + 1, dtype=np.uint64)
    mixed *= np.uint64(0xBF58476D1CE4E5B9)
    mixed ^= mixed >> np.uint64(29)
    keys: Ints = (mixed * np.arange(1, 2 * bits.shape[1], 2, dtype=np.uint64)).sum(axis=1)
    return keys


class Consensus:
    """`credence` says how far each source's results predict each other, from 0.3 to 1.

    `forecasts` is the mean at each of the `points`, which are all the modelled designs. `ways` has
    the positions of the cheap ways among the `sources`.
    """

    def __init__(self, sources: Sequence[Scored], hyper: Hyperparameters, ties: Ties) -> None:
        self.sources, self.ties = sources, ties
        self.ways = [s for s, each in enumerate(sources) if each.is_way]
        which = np.repeat(np.arange(len(sources)), [len(each.modelled) for each in sources])
        # Shuffled, so that the first few stand for all.
        which = which[order := np.random.default_rng(0).permutation(len(which))]
        self.points, scores, backwards, counts = (
            np.concatenate([getattr(each, part)[each.modelled] for each in sources])[order]
            for part in ("points", "scores", "reversed_scores", "counts")
        )
        self.residual, precisions = hyper.residual, 1 / (hyper.residual + NOISE / counts)
        self._own_effect = hyper.residual if self.ways else 0.0

        self.kernel = SurrogateKernel(hyper, chemistry_of(hyper.kinds, self.points))
        # A kernel remembers its last second argument, so this one is kept for the `points`.
        self._to_points = copy.copy(self.kernel)
        plain = gram_of(self._to_points, self.points)
        gram = ties.between[which][:, which] * plain
        pooled = Posterior(self.kernel, 1.0, self.points, scores, precisions, gram)
        own, self._loadings = which[:, None] == np.arange(len(sources)), ties.with_study[which]
        solved = pooled.solve(np.hstack([scores[:, None] * own, backwards[:, None] * own]))
        self._coefficients = self._loadings[:, None] * solved
        self._way_loadings = ties.between[which][:, self.ways]
        both = solved.reshape(len(which), 2, -1).sum(axis=2)
        self._way_coefficients = both[:, :, None] * self._way_loadings[:, None]
        self.forecasts: Floats = plain @ (self._loadings * pooled.coefficients)
        few = slice(_MOST_FOR_COVARIANCE)
        self._few = Posterior(
            self.kernel, 1.0, self.points[few], scores[few], precisions[few], gram[few, few]
        )
        left_out = pooled.leave_one_out.mean
        self.credence = np.array([_credence(scores[rows], left_out[rows]) for rows in own.T])

    def way_named(self, name: str) -> int | None:
        return next((s for s in self.ways if self.sources[s].name == name), None)

    def view(self, x: Floats) -> Contributions:
        few, terms = len(self._few.points), self._coefficients.shape[1]
        contributions, basis = np.empty((len(x), terms)), np.empty((len(x), few))
        left = np.ones(len(x))
        for part in chunks(len(x), len(self.points)):
            cross = self._to_points.matrix(x[part], self.points)
            contributions[part] = cross @ self._coefficients
            basis[part] = self._few.whiten(self._loadings[:few] * cross[:, :few])
            if self.ways:
                self._correct(x[part], cross, contributions[part], left[part])
        basis *= left[:, None]
        return Contributions(x, contributions, left, basis)

    def shares(self, x: Floats) -> Floats:
        """What each source contributes to the mean, taken as it is. A row for each source."""
        return self.view(x).contributions.T[: len(self.sources)]

    def covariance(self, x: Contributions, z: Contributions) -> Floats:
        values = self.kernel.matrix(x.points, z.points)
        if self.ways:
            values += self._own_effect * (keys_of(x.points)[:, None] == keys_of(z.points))
            values *= np.outer(x.left, z.left)
        values -= x.basis @ z.basis.T
        return values

    def variance(self, x: Contributions) -> Floats:
        explained: Floats = np.einsum("ij,ij->i", x.basis, x.basis)
        return x.left**2 * (self.kernel.diagonal(x.points) + self._own_effect) - explained

    def resolved(self, x: Floats) -> Floats:
        """How much of e(x,x) a result at x would take away, with a row for each cheap way."""
        few, has = len(self._few.points), self._results_at(x)[0]
        cross = self.kernel.matrix(x, self._few.points)
        prior = self.kernel.diagonal(x) + self._own_effect
        ours, found = self._few.whiten(self._loadings[:few] * cross), []
        for w, tie in enumerate(self.ties.with_study[self.ways]):
            theirs = self._few.whiten(self._way_loadings[:few, w] * cross)
            shared = tie * prior - np.einsum("ij,ij->i", ours, theirs)
            alone = shared**2 / (prior - np.einsum("ij,ij->i", theirs, theirs) + _UNRESOLVED)
            # Less, in proportion, whatever the other ways have told of the design already.
            more = self._gains(has)[1] - self._gains(has | (np.arange(len(self.ways)) == w))[1]
            found.append(alone * np.clip(more / max(tie**2, 1e-9), 0, 1))
        return np.array(found)

    def slope(self, x: Floats, by_contributions: Floats, by_basis: Floats | None = None) -> Floats:
        """The gradient of Σ_s by_contributions_s·c_s(x) + by_basisᵀv(x), with a row for each x."""
        weights = by_contributions @ self._coefficients.T
        if by_basis is not None:
            few = by_basis.shape[1]
            weights[:, :few] += self._loadings[:few] * self._few.weights_from(by_basis)
        return self._to_points.slope(x, self.points, weights)

    def _correct(self, x: Floats, cross: Floats, contributions: Floats, left: Floats) -> None:
        """In place, by how far each design's own cheap results lie from their forecasts."""
        has, scores = self._results_at(x)
        if not len(rows := np.flatnonzero(has.any(axis=1))):
            return
        gains, unknown = self._gains(has[rows])
        misses = scores[rows] - np.tensordot(cross[rows], self._way_coefficients, 1)
        columns = np.add.outer([0, len(self.sources)], self.ways)
        contributions[rows[:, None, None], columns] += gains[:, None] * misses
        left[rows] = np.sqrt(unknown)

    def _results_at(self, x: Floats) -> tuple[Bools, Floats]:
        """By point and way, whether there is one. And by point, direction and way, its score."""
        keys = keys_of(x)
        has, scores = (
            np.empty((len(x), len(self.ways)), bool),
            np.empty((len(x), 2, len(self.ways))),
        )
        for w, way in enumerate(self.sources[s] for s in self.ways):
            has[:, w], places = way.find(keys)
            scores[:, 0, w], scores[:, 1, w] = way.scores[places], way.reversed_scores[places]
        return has, scores

    def _gains(self, has: Bools) -> tuple[Floats, Floats]:
        """The weight of each result that a design `has`, and the share of e that they leave."""
        between = self.ties.between[self.ways][:, self.ways] * has[:, None] * has[:, :, None]
        ties = self.ties.with_study[self.ways] * has
        noise = _UNRESOLVED * np.eye(len(self.ways))
        gains = np.linalg.solve(between + noise, ties[:, :, None])[:, :, 0]
        return gains, np.maximum(1 - (gains * ties).sum(axis=1), 0)


def _credence(scores: Floats, left_out: Floats) -> float:
    """From the correlation of the two, in standard errors."""
    scores, left_out = scores - scores.mean(), left_out - left_out.mean()
    size = np.linalg.norm(scores) * np.linalg.norm(left_out)
    evidence = scores @ left_out / max(size, 1e-12) * np.sqrt(len(scores))
    return max(float(expit(1.5 * (evidence - 0.5))), _LEAST_CREDENCE)
