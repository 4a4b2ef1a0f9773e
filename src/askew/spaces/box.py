"""A space given by ranges and levels, with linear constraints and rules."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict
from functools import cached_property
from types import MappingProxyType
from typing import Any, Self

import numpy as np

from askew import checks
from askew.arrays import TIE, Bools, Floats
from askew.errors import LimitError, SpaceError
from askew.spaces import feasibility, integer_program, rounding, sampling
from askew.spaces.axes import Axes, ListedAxis, OrZeroAxis, as_given, axis_of, column_of
from askew.spaces.columns import Categorical
from askew.spaces.constraint_text import unknown_factor
from askew.spaces.constraints import Constraint, Rule, ingredients, names_in
from askew.spaces.factors import (
    Choice,
    Factor,
    Integer,
    factor_from_spec,
    factor_spec,
    is_bench,
    is_within,
)
from askew.spaces.region import Region
from askew.spaces.sampling import Discretisation
from askew.spaces.space import Design, Space
from askew.wording import listed

MOST_FACTORS = 500
_MOST_SOLVED = 16
_PROBES = 4_096
# The share of a range by which rounding its ends to a bench's digits can shorten it.
_HAIR = 0.025
# The latest parts from `holding` are kept, as a large mixture takes seconds to lay out.
_MOST_PARTS = 16


class Box(Space):
    """Every combination of the factors' values that meets the constraints.

    A constraint is a `Constraint`, or text such as "a + 2*b <= 1", "count(a, b, c) <= 2" or "if
    solvent = THF then temp <= 60". Suggestions are rounded, and meet the constraints as rounded.
    Results are taken as they were run, on the grid or off it.

    A point has one number for each factor: its place in the range from 0 to 1, or a label's index.
    """

    region: Region | None
    _parts: dict[tuple[tuple[str, float], ...], Self]

    def __init__(
        self,
        factors: Mapping[str, Factor],
        constraints: Iterable[str | Constraint | Rule] | str | Constraint | None = None,
    ) -> None:
        self._factors = _checked_factors(factors)
        self.columns = tuple(column_of(name, factor) for name, factor in self._factors.items())
        self.constraints = feasibility.checked_constraints(constraints, self._factors)
        self._lay_out({})

    def holding(self, values: Mapping[str, Any]) -> Self:
        """The part of the box in which these factors have these values, with the same points.

        A number may lie between the steps of its range, as today's humidity will.
        """
        if not isinstance(values, Mapping):
            raise SpaceError(f"Give the values to hold as a dict by factor name, not {values!r}.")
        held = self._held | {name: self._holdable(name, v) for name, v in values.items()}
        if (box := self._parts.get(key := tuple(held.items()))) is None:
            box = object.__new__(type(self))
            box._factors, box.columns = self._factors, self.columns
            box.constraints = self.constraints
            box._lay_out(held)
            self._parts = dict([*self._parts.items(), (key, box)][-_MOST_PARTS:])
        return box

    @property
    def held(self) -> dict[str, Any]:
        """The values that `holding` has set."""
        return {name: as_given(self._factors[name], value) for name, value in self._held.items()}

    @property
    def factors(self) -> Mapping[str, Factor]:
        return MappingProxyType(self._factors)

    def __repr__(self) -> str:
        rules = f", constraints={list(map(str, self.constraints))}" if self.constraints else ""
        return f"Box({self._factors}{rules})" + (f".holding({self.held})" if self._held else "")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Box) and self.to_spec() == other.to_spec()

    def __hash__(self) -> int:
        return hash((tuple(self._factors.items()), self.constraints))

    def to_spec(self) -> dict[str, Any]:
        """Plain JSON, from which `from_spec` builds the same box."""
        return {
            "factors": [{"name": name, **factor_spec(f)} for name, f in self._factors.items()],
            "constraints": [
                {"rule": c.text} if isinstance(c, Rule) else asdict(c) for c in self.constraints
            ],
            **({"held": self.held} if self._held else {}),
        }

    @classmethod
    def from_spec(cls, spec: Mapping[str, Any]) -> "Box":
        try:
            factors = {factor["name"]: factor_from_spec(factor) for factor in spec["factors"]}
            constraints = [
                c["rule"] if "rule" in c else Constraint(**c) for c in spec["constraints"]
            ]
        except (KeyError, TypeError) as error:
            raise SpaceError(
                f"This does not describe a box ({error!r}). Pass what Box.to_spec returned."
            ) from None
        box = cls(factors, constraints)
        return box.holding(spec["held"]) if "held" in spec else box

    @cached_property
    def size(self) -> int | None:
        """The number of designs, or None if a factor is continuous.

        For a huge box with intricate constraints, this is an upper bound.
        """
        return (
            None if self.axes.continuous.any() else sampling.count_designs(self.axes, self.region)
        )

    def design(self, where: int | Mapping[str, Any]) -> Design:
        if not isinstance(where, Mapping):
            raise SpaceError(f"A box has no rows. Give a dict of params, not {where!r}.")
        point = self.encode(where)
        values = [
            code if isinstance(column, Categorical) else float(where[column.name])
            for column, code in zip(self.columns, point, strict=True)
        ]
        return next(self._designs(np.array([values], float)))

    def allows(self, designs: Sequence[Design]) -> Bools:
        points = np.reshape([design.point for design in designs], (-1, len(self.columns)))
        by_hand = [is_bench(f) and name not in self._held for name, f in self._factors.items()]
        slack = np.where(by_hand, _HAIR, TIE)
        inside = (self.axes.bottom - slack <= points) & (points <= self.axes.top + slack)
        gapped = {n: f for n, f in self._factors.items() if not isinstance(f, Choice) and f.or_zero}
        meets = [
            all(c.is_met(design.params) for c in self.constraints)
            and all(
                is_within(f, design.params[n], (0.1 if is_bench(f) else TIE) * f.low)
                for n, f in gapped.items()
            )
            for design in designs
        ]
        allowed: Bools = inside.all(axis=1) & np.array(meets, bool)
        return allowed

    def design_at(self, point: Floats) -> Design:
        """The runnable design nearest to a point."""
        return next(self.designs_at(np.asarray(point, float)[None]))

    def designs_at(self, points: Floats, digits: bool = True) -> Iterator[Design]:
        """`design_at` for each row, worked out a few at a time as they are wanted."""
        points = checks.points("points", points)
        if points.shape[1] != len(self.columns):
            raise SpaceError(
                f"A point in this box has {len(self.columns)} numbers, not {points.shape[1]}."
            )
        start = 0
        while start < len(points):
            part, start = points[start : 2 * start + 1], 2 * start + 1
            yield from self._designs(self._runnable(self.axes.values(part), digits))

    def snap(self, points: Floats, digits: bool = True, held: Bools | None = None) -> Floats:
        """Feasible points near these, leaving out any for which none is found quickly.

        Without `digits`, continuous factors are not rounded. Entries marked `held` do not move.
        """
        return self._settled(self.axes.values(points), digits, held)

    @property
    def has_rules(self) -> bool:
        """Whether the box falls into cells, between which no gradient leads."""
        return self.region is not None and self.region.logic is not None

    def across(self, point: Floats, most: int, rng: np.random.Generator) -> Floats:
        """Up to twice `most` feasible points in the cells next to this one's."""
        if self.region is None or not self.has_rules:
            return np.empty((0, len(self.columns)))
        values = rounding.crossings(self.region, self.axes.values(point), most, rng)
        return self.axes.points(values[self.region.holds(values)])

    def sample(self, n: int, rng: np.random.Generator | int | None = None) -> Floats:
        """The points of `n` distinct runnable designs, or of all there are if that is fewer.

        They fill the space, and so does any first few of them.
        """
        n, rng = checks.whole("n", n), np.random.default_rng(rng)
        if (every := self.listing(4 * n)) is not None:
            return sampling.thin(self.axes, rng.permutation(every), n)
        wanted = n if self.region is None else 4 * n
        found: Floats = np.empty((0, len(self.columns)))
        for _ in range(8):
            fresh = self._drawn(sampling.sobol(wanted, len(self.columns), rng), rng, digits=True)
            found = sampling.distinct(np.vstack([found, fresh]))
            if len(found) >= n:
                break
        return found[:n] if self.region is None else sampling.thin(self.axes, found, n)

    def draw(self, n: int, rng: np.random.Generator) -> Floats:
        """Up to `n` random feasible points: quicker than `sample`, unrounded, perhaps repeated."""
        return self._drawn(rng.random((n, len(self.columns))), rng, digits=False)

    def listing(self, most: int = sampling.MOST_LISTED) -> Floats | None:
        """The point of every design, or None if there are more than `most` (or 200,000)."""
        if self.size is None or self.size > min(most, sampling.MOST_LISTED):
            return None
        return self._listing

    def discretise(self, most: int = 2_000) -> Discretisation:
        """At most this many points to stand in for the box, the same ones every time."""
        if checks.whole("most", most, least=1) > sampling.MOST_LISTED:
            raise LimitError(f"A box is cut into at most {sampling.MOST_LISTED:,} points.")
        if (every := self.listing(most)) is not None:
            return Discretisation(every, 0.0, True)
        if self.region is None and (grid := sampling.grid(self.axes, most)):
            return grid
        rng = np.random.default_rng(0)
        return sampling.scattered(self.axes, self.sample(most, rng), self.draw(_PROBES, rng))

    @cached_property
    def _listing(self) -> Floats | None:
        if (values := sampling.list_designs(self.axes, self.region)) is None:
            return None
        points = self.axes.points(values)
        points.flags.writeable = False
        return points

    def _designs(self, rows: Floats) -> Iterator[Design]:
        for row in rows.tolist():
            given = tuple(map(as_given, self._factors.values(), row))
            values = [
                c if flag else v for c, v, flag in zip(row, given, self.axes.labelled, strict=True)
            ]
            point = self.axes.points(np.array(values, float))
            yield Design(given, dict(zip(self._factors, given, strict=True)), point)

    def _settled(self, values: Floats, digits: bool, held: Bools | None = None) -> Floats:
        if self.region is None:
            return self.axes.points(self.axes.nearest(values, digits))
        cells = self.region.whole(len(values))
        if held is not None:
            cells = cells.holding(self.axes.nearest(values, digits=False), held)
        values = rounding.settle(self.region, values, digits, cells)
        return self.axes.points(values[self.region.holds(values)])

    def _runnable(self, targets: Floats, digits: bool = True) -> Floats:
        if self.region is None:
            return self.axes.nearest(targets, digits)
        values = rounding.settle(self.region, targets, digits)
        for row in np.flatnonzero(~self.region.holds(values)):
            if (found := integer_program.solve(self.region, targets[row])) is None:
                found, columns = values[row], self.region.constrained
                found[columns] = self._witness[columns]
            values[row] = rounding.settle(self.region, found[None], digits)[0]
        return values

    def _drawn(self, shares: Floats, rng: np.random.Generator, digits: bool) -> Floats:
        values = self.axes.spread(shares)
        if self.region is None:
            return self.axes.points(self.axes.nearest(values) if digits else values)
        # Draws that already hold are uniform over the region, as are those that replace the rest.
        region = self.region
        if len(outside := np.flatnonzero(~region.meets(values, region.always))):
            columns = region.involved
            values[np.ix_(outside, columns)] = region.draw(len(outside), rng)[:, columns]
        values = region.scatter(values, rng)
        points = self._settled(values, digits)
        if (short := min(len(values), _MOST_SOLVED) - len(points)) > 0:
            return np.vstack([points, self.axes.points(self._runnable(values[:short]))])
        return points

    def _holdable(self, name: str, value: Any) -> float:
        """The value as a number, or a label's code."""
        if (factor := self._factors.get(name)) is None:
            raise SpaceError(f"To be held at {value!r}, {unknown_factor(name, self.names)}")
        if isinstance(factor, Choice):
            code = Categorical(name, factor.levels).encode(value)
            return float(factor.levels[int(code)]) if factor.numeric else code
        number = checks.finite(f"Factor {name!r}", value, SpaceError)
        whole = isinstance(factor, Integer)
        if not is_within(factor, number) or (whole and not number.is_integer()):
            raise SpaceError(
                f"Factor {name!r} cannot be held at {number:g}. Give a "
                f"{'whole ' if whole else ''}number "
                f"from {factor.low:g} to {factor.high:g}"
                f"{', or 0' if factor.or_zero else ''}, or widen "
                "its range."
            )
        return number

    def _lay_out(self, held: dict[str, float]) -> None:
        self._held, self.region, self._parts = held, None, {}
        choices = ((n, f) for n, f in self._factors.items() if isinstance(f, Choice))
        self.descriptors = {name: each.descriptors for name, each in choices if each.descriptors}
        self.axes = self._axes(*np.zeros((2, len(self.columns))))
        if not self.constraints and not any(isinstance(a, OrZeroAxis) for a in self.axes.each):
            return
        # The polytope comes first, as its size decides how many digits the factors need.
        widths, most = np.zeros_like(self.axes.high), self.axes.high
        middle = (self.axes.low + self.axes.high) / 2
        if linear := [c for c in self.constraints if isinstance(c, Constraint)]:
            rough = Region(linear, self.columns, self.axes)
            if not len(corners := rough.corners):
                raise self._impossible(linear, self._has_room)
            widths, middle = rounding.widths_to_resolve(rough), corners.mean(axis=0)
            reach = np.where(rough.matrix.any(axis=0), corners.max(axis=0), most)
            most = np.where(reach > 1e-8 * most, reach, most)
        self.axes = self._axes(widths, most * np.isin(self.names, [*ingredients(self.constraints)]))
        self.region = region = Region(self.constraints, self.columns, self.axes)
        quick = rounding.settle(region, middle[None], digits=False)
        if not region.holds(quick)[0]:
            if (found := integer_program.solve(region)) is None:
                raise self._impossible(self.constraints, self._has_design)
            quick = found[None]
        self._witness = quick[0]

    def _axes(self, widths: Floats, most: Floats) -> Axes:
        each = [
            ListedAxis([self._held[name]]) if name in self._held else axis_of(factor, *sizes)
            for (name, factor), *sizes in zip(
                self._factors.items(), widths.tolist(), most.tolist(), strict=True
            )
        ]
        return Axes(each, self.columns)

    def _has_room(self, constraints: Sequence[Constraint | Rule]) -> bool:
        anywhere = np.zeros(len(self.columns))
        return Region(constraints, self.columns, self.axes).extreme(anywhere) is not None

    def _has_design(self, constraints: Sequence[Constraint | Rule]) -> bool:
        return integer_program.solve(Region(constraints, self.columns, self.axes)) is not None

    def _impossible(
        self,
        constraints: Sequence[Constraint | Rule],
        possible: Callable[[Sequence[Constraint | Rule]], bool],
    ) -> SpaceError:
        needed = feasibility.conflict(constraints, possible)
        named, texts = names_in(needed), " and ".join(f"'{constraint}'" for constraint in needed)
        ranges = listed(
            [self._range_in_words(name) for name in self.names if name in named], str, 6
        )
        stepped = any(
            name in named and name not in self._held and not flag
            for name, flag in zip(
                self.names, self.axes.continuous | self.axes.labelled, strict=True
            )
        )
        if self.region is None or not stepped:
            return SpaceError(
                f"No design meets {texts} with {ranges}. Loosen a constraint or a range."
            )
        return SpaceError(
            f"No design was found that meets {texts} on the factors' steps and levels, with "
            f"{ranges}. Loosen a constraint or a range, or use finer steps."
        )

    def _range_in_words(self, name: str) -> str:
        factor = self._factors[name]
        if name in self._held:
            return f"{name} held at {self.held[name]}"
        if isinstance(factor, Choice):
            return f"{name} in ({listed(factor.levels, str)})"
        return f"{name} from {factor.low:g} to {factor.high:g}{' or 0' if factor.or_zero else ''}"


def _checked_factors(factors: Any) -> dict[str, Factor]:
    if not isinstance(factors, Mapping) or not factors:
        raise SpaceError("A box needs a dict of factors, such as {'x': askew.Real(0, 1)}.")
    if len(factors) > MOST_FACTORS:
        raise LimitError(f"The box has {len(factors):,} factors. The limit is {MOST_FACTORS:,}.")
    for name, factor in factors.items():
        if not isinstance(name, str) or not name.strip():
            raise SpaceError(f"A factor's name must be text, not {name!r}. Rename it.")
        if not isinstance(factor, Factor):
            raise SpaceError(
                f"Factor {name!r} is {factor!r}. Make it an askew.Real(low, high), an "
                "askew.Integer(low, high) or an askew.Choice(levels)."
            )
    return dict(factors)
