"""The kernel of a surrogate.

    k(x,z) = c + s·Matérn₃⸝₂(r) + a·Σ_j φ_j(x_j)ᵀφ_j(z_j) + Σ_b m_b·ψ_b(x)ᵀψ_b(z)

That is a constant, a joint effect, each column's own effect, and the effects of a molecule's
fragments. `features` says what r, φ and ψ are.
"""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from askew.arrays import Floats
from askew.gp.likelihood import pull_on
from askew.kernels import Kernel
from askew.surrogate.features import (
    DEGREES,
    Chemistry,
    ColumnKinds,
    KernelInputs,
    Levels,
    chemistry_of,
    polynomials,
    pull_through_polynomials,
)
from askew.surrogate.warps import warp_inputs, warp_slope

# The unknown mean is as uncertain as one target.
CONSTANT = 1.0
# A rough sum works on tiles of this many results by this many points. Larger ones leave the cache,
# and with smaller ones the threads wait for the GIL between steps.
_TILE_RESULTS, _TILE_POINTS = 128, 2_048


class Hyperparameters:
    """A flat vector, as it is fitted and stored, read as the quantities of the formula."""

    def __init__(self, kinds: ColumnKinds, vector: Floats) -> None:
        self.kinds, self.vector = kinds, vector
        d, warped = kinds.size, kinds.size + len(kinds.numeric)
        self.rates = np.exp(-2 * vector[:d])
        self.warps = vector[d:warped]
        variances = np.exp(vector[warped:])
        self.joint, self.own, self.residual = variances[:3].tolist()
        self.fragment_weights = variances[3:]
        self.own_per_column = self.own / max(len(kinds.numeric) + len(kinds.labelled), 1)


class _Side(NamedTuple):
    """The second argument of the kernel, ready to be multiplied by the `_rows` of any first.

    The start of a row times `distance` is 3r², and its end times `effects` is c + a·Σφᵀφ.
    """

    features: KernelInputs
    distance: Floats
    effects: Floats


def _rows(hyper: Hyperparameters, features: KernelInputs) -> Floats:
    """[place, 3·|place|², 1, likeness, polynomials] for each point."""
    place = warped = warp_inputs(features.units, hyper.warps)
    if features.described:
        place = np.concatenate([warped, *features.described], axis=1)
    length = (place * place @ (3 * hyper.rates[features.columns]))[:, None]
    parts = [place, length, features.ones, features.likeness, polynomials(warped)]
    return np.concatenate(parts, axis=1)


def _side(hyper: Hyperparameters, features: KernelInputs, rows: Floats) -> _Side:
    places, rates, own = len(features.columns), 3 * hyper.rates, hyper.own_per_column
    # Every label starts out as a mismatch, which a match then takes back.
    length = rows[:, places, None] + rates[hyper.kinds.labelled].sum()
    matches = -rates[features.levels.columns] * features.indicators
    distance = [-2 * rates[features.columns] * rows[:, :places], features.ones, length, matches]
    curves = rows[:, places + 2 + matches.shape[1] :]
    effects = [CONSTANT * features.ones, own * features.indicators, own * curves]
    return _Side(features, np.concatenate(distance, axis=1).T, np.concatenate(effects, axis=1).T)


def _joint_effect(
    hyper: Hyperparameters, rows: Floats, side: _Side, rough: bool = True
) -> tuple[Floats, Floats]:
    """s·Matérn(r), and −2 times its slope in 3r². Unless `rough`, a squared exponential."""
    squared = rows[:, : len(side.distance)] @ side.distance
    np.abs(squared, out=squared)
    if not rough:
        values = hyper.joint * np.exp(-squared / 6)
        return values, values / 3
    distance = np.sqrt(squared, out=squared)
    decay = np.subtract(math.log(hyper.joint), distance)
    np.exp(decay, out=decay)
    distance += 1
    distance *= decay
    return distance, decay


def _own_effects(rows: Floats, side: _Side, out: Floats | None = None) -> Floats:
    return np.matmul(rows[:, rows.shape[1] - len(side.effects) :], side.effects, out=out)


def _fragment_scales(chemistry: Sequence[Chemistry]) -> Floats:
    return np.array([1 / variance for part in chemistry for variance in part.variances])


class SurrogateKernel(Kernel):
    def __init__(self, hyper: Hyperparameters, chemistry: Sequence[Chemistry] = ()) -> None:
        self.hyper, self.kinds, self.chemistry = hyper, hyper.kinds, tuple(chemistry)
        self._fragment_weights = hyper.fragment_weights * _fragment_scales(chemistry)
        self._last: _Side | None = None

    def matrix(self, x: Floats, z: Floats) -> Floats:
        side = self._side(z)
        features, rows = self._against(x, side)
        values, spare = _joint_effect(self.hyper, rows, side)
        values += _own_effects(rows, side, out=spare)
        blocks = self._fragment_weights, features.fragments, side.features.fragments
        for weight, ours, theirs in zip(*blocks, strict=True):
            values += np.multiply(ours @ theirs.T, weight, out=spare, dtype=float)
        return values

    def diagonal(self, x: Floats) -> Floats:
        fragments = [block for part in self.chemistry for block in part.fragments(x)]
        return self._diagonal(polynomials(self._warped(x)), fragments)

    def rough_sum(
        self, z: Floats, coefficients: Floats
    ) -> Callable[[Floats], tuple[Floats, Floats, Floats]]:
        """A function of x: Σ_j coefficients_j·k(x,z_j), how far out that may be, and k(x,x).

        The linear effects are summed over z beforehand, and the joint one in single precision.
        The bound on its rounding uses |dk/d(3r²)| ≤ joint/2.
        """
        side = self._side(z)
        terms, effects = len(side.distance), side.effects @ coefficients
        pairs = zip(self._fragment_weights, side.features.fragments, strict=True)
        by_fragment = [weight * (coefficients @ theirs) for weight, theirs in pairs]
        far, weights = side.distance.T.astype(np.float32), coefficients.astype(np.float32)
        farthest = np.abs(side.distance).max(axis=1)
        rounding = self.hyper.joint * np.finfo(np.float32).eps / 2 * np.abs(coefficients).sum()

        def at(x: Floats) -> tuple[Floats, Floats, Floats]:
            features, rows = self._against(x, side)
            near = rows[:, :terms].T.astype(np.float32, order="C")
            total = self.hyper.joint * _matern_sums(far, near, weights)
            total += rows[:, len(features.columns) + 1 :] @ effects
            for ours, theirs in zip(features.fragments, by_fragment, strict=True):
                total += np.einsum("ij,j->i", ours, theirs)
            roundings = (terms + 3) * (farthest @ np.abs(near)) / 2 + _TILE_RESULTS + 20
            return total, rounding * roundings, self._diagonal(rows[:, terms:], features.fragments)

        return at

    def slope(self, x: Floats, z: Floats, weights: Floats) -> Floats:
        side, numbers = self._side(z), len(self.kinds.numeric)
        _, rows = self._against(x, side)
        pull = _joint_effect(self.hyper, rows, side)[1] * (weights / -2)
        warped, rates = rows[:, :numbers], 3 * self.hyper.rates[self.kinds.numeric]
        slope = 2 * rates * warped * pull.sum(axis=1)[:, None] + pull @ side.distance[:numbers].T
        own = side.effects[len(side.effects) - DEGREES * numbers :]
        return self._through_warp(x, slope + pull_through_polynomials(warped, weights @ own.T))

    def diagonal_slope(self, x: Floats) -> Floats:
        warped = self._warped(x)
        pull = 2 * self.hyper.own_per_column * polynomials(warped)
        return self._through_warp(x, pull_through_polynomials(warped, pull))

    def _diagonal(self, curves: Floats, fragments: list[Floats]) -> Floats:
        squares: Floats = np.einsum("ij,ij->i", curves, curves)
        effects = self.hyper.own_per_column * (len(self.kinds.labelled) + squares)
        values: Floats = CONSTANT + self.hyper.joint + effects
        for weight, part in zip(self._fragment_weights, fragments, strict=True):
            values += weight * np.einsum("ij,ij->i", part, part).astype(float)
        return values

    def _against(self, x: Floats, side: _Side) -> tuple[KernelInputs, Floats]:
        features = KernelInputs(x, self.kinds, self.chemistry, side.features.levels)
        return features, _rows(self.hyper, features)

    def _side(self, z: Floats) -> _Side:
        """Chunk after chunk is compared with the same points, so the last side is kept."""
        if (side := self._last) is None or side.features.points is not z:
            features = KernelInputs(z, self.kinds, self.chemistry, Levels(self.kinds, z))
            self._last = side = _side(self.hyper, features, _rows(self.hyper, features))
        return side

    def _warped(self, x: Floats) -> Floats:
        return warp_inputs(x[:, self.kinds.numeric], self.hyper.warps)

    def _through_warp(self, x: Floats, slope: Floats) -> Floats:
        numeric, full = self.kinds.numeric, np.zeros(x.shape)
        full[:, numeric] = slope * warp_slope(x[:, numeric], self.hyper.warps)
        return full


class Gram:
    """The kernel on all pairs of the same points, for one set of hyperparameters after another."""

    def __init__(self, kinds: ColumnKinds, points: Floats) -> None:
        chemistry = chemistry_of(kinds, points)
        self._features = features = KernelInputs(points, kinds, chemistry, Levels(kinds, points))
        self._columns = np.concatenate([features.columns, features.levels.columns])
        grams = [(block @ block.T).astype(float).ravel() for block in features.fragments]
        scales = _fragment_scales(chemistry)[:, None]
        self._fragments = np.reshape(grams, (len(grams), len(points) ** 2)) * scales

    def at(
        self, hyper: Hyperparameters, rough: bool = True
    ) -> tuple[Floats, Callable[[Floats], Floats]]:
        """K, and a function of symmetric W: the gradient of ΣW∘K/2 in `hyper.vector`.

        The residual is no part of K, so its entry is 0.
        """
        features, numbers = self._features, len(hyper.warps)
        side = _side(hyper, features, rows := _rows(hyper, features))
        joint, decay = _joint_effect(hyper, rows, side, rough)
        gram = joint + _own_effects(rows, side)
        if len(self._fragments):
            gram += (hyper.fragment_weights @ self._fragments).reshape(gram.shape)

        def gradient(weights: Floats) -> Floats:
            pull, places = weights * decay, len(features.columns)
            by_place = pull_on(place := rows[:, :places], pull)
            spans = (place * by_place).sum(axis=0)
            if len(features.levels.columns):
                marks = features.indicators
                unlike = pull.sum(axis=1) @ marks - (features.likeness * (pull @ marks)).sum(axis=0)
                spans = np.concatenate([spans, unlike / 2])
            by_scale = 3 * hyper.rates * np.bincount(self._columns, spans, len(hyper.rates))
            by_shape = weights @ side.effects[1:].T
            warped, curves = (
                place[:, :numbers],
                by_shape[:, by_shape.shape[1] - DEGREES * numbers :],
            )
            by_warped = pull_through_polynomials(warped, curves)
            by_warped -= 3 * hyper.rates[hyper.kinds.numeric] * by_place[:, :numbers]
            inside = warped.clip(0, 1)
            return np.concatenate(
                [
                    by_scale,
                    (by_warped * inside * (1 - inside)).sum(axis=0),
                    [np.vdot(weights, joint) / 2, np.vdot(rows[:, places + 2 :], by_shape) / 2, 0],
                    hyper.fragment_weights * (self._fragments @ weights.ravel()) / 2,
                ]
            )

        return gram, gradient


def _matern_sums(far: Floats, near: Floats, weights: Floats) -> Floats:
    """Σ_j weights_j·(1 + d_ij)·exp(−d_ij), where d² = far·near. Tiles add up in full precision."""
    sums = np.zeros(near.shape[1])
    for first in range(0, len(sums), _TILE_POINTS):
        points = slice(first, first + _TILE_POINTS)
        tiles = np.empty((2, min(len(far), _TILE_RESULTS), len(sums[points])), far.dtype)
        for start in range(0, len(far), _TILE_RESULTS):
            results = slice(start, start + _TILE_RESULTS)
            distance, growth = tiles[:, : len(far[results])]
            np.matmul(far[results], near[:, points], out=distance)
            np.sqrt(np.abs(distance, out=distance), out=distance)
            with np.errstate(over="ignore"):
                np.exp(distance, out=growth)
            distance += 1
            distance /= growth
            sums[points] += weights[results] @ distance
    return sums
