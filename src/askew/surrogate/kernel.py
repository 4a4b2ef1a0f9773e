"""The kernel of a surrogate.

    k(x,z) = c + s·Matérn₃⸝₂(r) + a·Σ_j φ_j(x_j)ᵀφ_j(z_j) + Σ_b m_b·ψ_b(x)ᵀψ_b(z)

That is a constant, a joint effect, each column's own effect, and the effects of a molecule's
fragments. `features` says what r, φ and ψ are.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from askew.arrays import Floats, Ints
from askew.kernels import Kernel
from askew.surrogate.features import (
    DEGREES,
    Chemistry,
    ColumnKinds,
    Levels,
    polynomials,
    pull_through_polynomials,
)
from askew.surrogate.warping import warp_inputs, warp_slope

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
    """The second argument of the kernel, ready to be multiplied by any first."""

    points: Floats
    levels: Levels
    distance: Floats
    effects: Floats
    fragments: list[Floats]


class SurrogateKernel(Kernel):
    def __init__(self, hyper: Hyperparameters, chemistry: Sequence[Chemistry] = ()) -> None:
        self.hyper, self.kinds, self.chemistry = hyper, hyper.kinds, tuple(chemistry)
        self._place_columns = place_columns(self.kinds, self.chemistry)
        self._rates = 3 * hyper.rates[self._place_columns]
        self._own = hyper.own_per_column
        variances = [variance for part in self.chemistry for variance in part.variances]
        self._fragment_weights = hyper.fragment_weights / variances
        self._last: _Side | None = None

    def matrix(self, x: Floats, z: Floats) -> Floats:
        side = self._side(z)
        left, distance = self._distances(x, side)
        values: Floats = np.subtract(np.log(self.hyper.joint), distance)
        np.exp(values, out=values)
        distance += 1
        values *= distance
        values += np.matmul(left[:, len(self._rates) + 1 :], side.effects, out=distance)
        pairs = zip(self._fragment_weights, self._fragments(x), side.fragments, strict=True)
        for weight, ours, theirs in pairs:
            values += np.multiply(ours @ theirs.T, weight, out=distance, dtype=float)
        return values

    def diagonal(self, x: Floats) -> Floats:
        return self._diagonal(polynomials(self._warped(x)), self._fragments(x))

    def rough_sum(
        self, z: Floats, coefficients: Floats
    ) -> Callable[[Floats], tuple[Floats, Floats, Floats]]:
        """A function of x: Σ_j coefficients_j·k(x,z_j), how far out that may be, and k(x,x).

        The linear effects are summed over z beforehand, and the joint one in single precision.
        The bound on its rounding uses |dk/d(3r²)| ≤ joint/2.
        """
        side, numbers = self._side(z), len(self._rates)
        terms, effects = len(side.distance), side.effects @ coefficients
        pairs = zip(self._fragment_weights, side.fragments, strict=True)
        by_fragment = [weight * (coefficients @ theirs) for weight, theirs in pairs]
        far, weights = side.distance.T.astype(np.float32), coefficients.astype(np.float32)
        farthest = np.abs(side.distance).max(axis=1)
        rounding = self.hyper.joint * np.finfo(np.float32).eps / 2 * np.abs(coefficients).sum()

        def at(x: Floats) -> tuple[Floats, Floats, Floats]:
            left, fragments = self._left(x, side), self._fragments(x)
            near = left[:, :terms].T.astype(np.float32, order="C")
            total = self.hyper.joint * _matern_sums(far, near, weights)
            total += left[:, numbers + 1 :] @ effects
            for ours, theirs in zip(fragments, by_fragment, strict=True):
                total += np.einsum("ij,j->i", ours, theirs)
            roundings = (terms + 3) * (farthest @ np.abs(near)) / 2 + _TILE_RESULTS + 20
            return total, rounding * roundings, self._diagonal(left[:, terms:], fragments)

        return at

    def slope(self, x: Floats, z: Floats, weights: Floats) -> Floats:
        side, numbers = self._side(z), len(self.kinds.numeric)
        left, distance = self._distances(x, side)
        pull = np.exp(-distance) * weights * (-self.hyper.joint / 2)
        warped, rates = left[:, :numbers], self._rates[:numbers]
        slope = 2 * rates * warped * pull.sum(axis=1)[:, None] + pull @ side.distance[:numbers].T
        own = side.effects[len(side.effects) - DEGREES * numbers :]
        return self._through_warp(x, slope + pull_through_polynomials(warped, weights @ own.T))

    def diagonal_slope(self, x: Floats) -> Floats:
        warped = self._warped(x)
        return self._through_warp(
            x, pull_through_polynomials(warped, 2 * self._own * polynomials(warped))
        )

    def _diagonal(self, own: Floats, fragments: list[Floats]) -> Floats:
        squares: Floats = np.einsum("ij,ij->i", own, own)
        effects = self._own * (len(self.kinds.labelled) + squares)
        values: Floats = CONSTANT + self.hyper.joint + effects
        for weight, part in zip(self._fragment_weights, fragments, strict=True):
            values += weight * np.einsum("ij,ij->i", part, part).astype(float)
        return values

    def _left(self, x: Floats, side: _Side) -> Floats:
        """A row [place, |place|², 1, likeness, polynomials] for each point."""
        place = self._place(x)
        own = polynomials(place[:, : len(self.kinds.numeric)])
        length, ones = (place * place @ self._rates)[:, None], np.ones((len(x), 1))
        return np.concatenate([place, length, ones, side.levels.likeness(x), own], axis=1)

    def _distances(self, x: Floats, side: _Side) -> tuple[Floats, Floats]:
        """The left rows of x, and √3·r to the other side."""
        left = self._left(x, side)
        squared = left[:, : len(side.distance)] @ side.distance
        return left, np.sqrt(np.abs(squared, out=squared), out=squared)

    def _side(self, z: Floats) -> _Side:
        """Chunk after chunk is compared with the same points, so the last side is kept."""
        if (last := self._last) is not None and last.points is z:
            return last
        hyper, levels, place = self.hyper, Levels(self.kinds, z), self._place(z)
        indicators, ones = levels.indicators(z), np.ones((len(z), 1))
        # Every label starts out as a mismatch, which a match then takes back.
        length = place * place @ self._rates + 3 * hyper.rates[self.kinds.labelled].sum()
        matches = -3 * hyper.rates[levels.columns] * indicators
        distance = np.hstack([-2 * self._rates * place, ones, length[:, None], matches])
        own = self._own * polynomials(place[:, : len(self.kinds.numeric)])
        effects = np.hstack([CONSTANT * ones, self._own * indicators, own])
        side = _Side(z, levels, distance.T.copy(), effects.T.copy(), self._fragments(z))
        self._last = side
        return side

    def _warped(self, x: Floats) -> Floats:
        return warp_inputs(x[:, self.kinds.numeric], self.hyper.warps)

    def _through_warp(self, x: Floats, slope: Floats) -> Floats:
        numeric, full = self.kinds.numeric, np.zeros(x.shape)
        full[:, numeric] = slope * warp_slope(x[:, numeric], self.hyper.warps)
        return full

    def _place(self, x: Floats) -> Floats:
        if not self.chemistry:
            return self._warped(x)
        return np.hstack([self._warped(x), *(part.descriptors(x) for part in self.chemistry)])

    def _fragments(self, x: Floats) -> list[Floats]:
        return [block for part in self.chemistry for block in part.fragments(x)]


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


def place_columns(kinds: ColumnKinds, chemistry: Sequence[Chemistry]) -> Ints:
    """The column of the point that each coordinate of its place comes from."""
    described = [np.full(part.library.descriptors.shape[1], part.column) for part in chemistry]
    return np.concatenate([kinds.numeric, *described])


def chemistry_of(kinds: ColumnKinds, measured: Floats) -> list[Chemistry]:
    return [Chemistry(j, library, measured) for j, library in kinds.libraries.items()]
