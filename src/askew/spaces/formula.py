"""A number that follows from a design's settings, in any kind of space."""

from collections.abc import Mapping

import numpy as np

from askew.arrays import Floats
from askew.errors import SpaceError
from askew.spaces.box import Box
from askew.spaces.columns import Numeric
from askew.spaces.constraint_text import parse_formula
from askew.spaces.expressions import (
    Descriptor,
    Designs,
    Sum,
    Values,
    factors_in,
    from_params,
    from_rows,
    leaves,
    terms,
)
from askew.spaces.factors import Choice, Factor, Real
from askew.spaces.pool import Pool
from askew.spaces.space import RowSpace, Space
from askew.wording import listed, quoted

_SPREAD = 1_024


class Formula:
    """With no `text`, it is the column of that `name`. A setting that is not used counts as 0.

    `spread` has values that stand for all that it takes in the space.
    """

    def __init__(self, space: Space, name: str, text: str | None = None) -> None:
        self.name, self.text = name, text
        self._sum: Sum = (
            ((name, 1),) if text is None else parse_formula(text, name, _factors(space))
        )
        names = factors_in(self._sum)
        self.columns = {j: c for j, c in enumerate(space.columns) if c.name in names}
        # It goes to the workers that score shards, so it keeps a space only if it must.
        optional = any(getattr(column, "optional", False) for column in self.columns.values())
        self._space = space if optional or isinstance(space, Box) else None
        if text is None:
            ((j, column),) = self.columns.items()
            assert isinstance(column, Numeric)
            self.spread = column.unscale(space.spread_of(j))
        else:
            self.spread = self._checked(space)

    @classmethod
    def on(cls, space: Space, name: str, text: str | None) -> "Formula":
        """Read and checked once for each space. A copy of a space may have other prices."""
        owner, made = vars(space).get("_formulas", (None, {}))
        made = made if owner is space else {}
        vars(space)["_formulas"] = space, made
        if (name, text) not in made:
            made[name, text] = cls(space, name, text)
        formula: Formula = made[name, text]
        return formula

    def at(self, points: Floats) -> Floats:
        return self._total(self._read(points), len(points))

    def of(self, designs: Designs) -> Floats:
        """From params, and free of floating-point dust. NaN where it has no value."""
        values = self._total(from_params(self.columns.values(), designs), len(designs))
        return values if self.text is None else np.array([float(f"{v:.13g}") for v in values])

    def _read(self, points: Floats) -> Values:
        rows = points.copy()
        for j, column in self.columns.items():
            if isinstance(column, Numeric):
                rows[:, j] = column.unscale(points[:, j])
        return from_rows(
            self.columns, rows, None if self._space is None else self._space.idle(points)
        )

    def _total(self, values: Values, count: int) -> Floats:
        with np.errstate(all="ignore"):
            total = sum(terms(self._sum, values), np.zeros(count))
        return np.where(np.abs(total) < 1e150, total, np.nan)

    def _checked(self, space: Space) -> Floats:
        rng = np.random.default_rng(0)
        if isinstance(space, Box):
            # A ratio or a logarithm fails on a face, where no random design lies.
            inner = space.draw(_SPREAD, rng)
            faces = np.where(space.axes.labelled, inner, 3 * inner - 1)[: _SPREAD // 4]
            points = np.vstack([inner, space.snap(faces, digits=False)])
        elif isinstance(space, Pool):
            points = space.points[space.offered]
        else:
            assert isinstance(space, RowSpace)
            points = space.sample(_SPREAD, rng)
        values = self._read(points)
        for leaf in (leaf for leaf in leaves(self._sum) if isinstance(leaf, Descriptor)):
            labels = list(dict.fromkeys(values[leaf.label]))
            if lacking := [v for v, x in zip(labels, leaf.of(labels), strict=True) if np.isnan(x)]:
                raise SpaceError(
                    f"The formula of {quoted(self.name)} needs a number for the {leaf.name} of "
                    f"{listed(lacking)}. Add it to the descriptors of {quoted(leaf.label)}."
                )
        if len(rows := np.flatnonzero(np.isnan(total := self._total(values, len(points))))):
            cells = {name: cells[rows[0]] for name, cells in values.items()}
            where = (
                f"{n} = {v:.6g}" if isinstance(v, float) else f"{n} = {v}" for n, v in cells.items()
            )
            raise SpaceError(
                f"The formula of {quoted(self.name)} has no finite value at {', '.join(where)}. "
                "Change it, or keep such designs out of the space."
            )
        return np.sort(total)[:: 1 + len(total) // 5_000]


def _factors(space: Space) -> Mapping[str, Factor]:
    if isinstance(space, Box):
        return space.factors
    # The parser needs no more of a pool's column than its kind and its descriptors.
    return {
        c.name: Choice(["label"], descriptors=space.descriptors.get(c.name))
        if not isinstance(c, Numeric)
        else Real(0, 1)
        for c in space.columns
    }
