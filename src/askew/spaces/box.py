"""A space given by ranges and levels, with constraints, rules and conditions."""

import copy
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict
from functools import cached_property, partial
from itertools import compress
from types import MappingProxyType
from typing import Any, Self

import numpy as np

from askew import checks
from askew.arrays import TIE, Bools, Floats
from askew.errors import LimitError, SpaceError
from askew.spaces import integer_program, rounding, sampling
from askew.spaces.axes import Axes, ListedAxis, OrZeroAxis, as_given, axis_of, column_of
from askew.spaces.columns import RESTING, Categorical
from askew.spaces.conditions import Conditions
from askew.spaces.constraint_text import read_constraints, unknown_factor
from askew.spaces.constraints import Constraint, Rule, ingredients, is_curved, names_in, was_met
from askew.spaces.curves import Curves
from askew.spaces.expressions import from_params
from askew.spaces.factors import (
    Choice,
    Factor,
    Integer,
    factor_from_spec,
    factor_spec,
    is_bench,
    is_within,
)
from askew.spaces.frames import is_blank
from askew.spaces.region import Region
from askew.spaces.space import Design, Space
from askew.wording import listed

MOST_FACTORS = 500
_MOST_SOLVED = 16
_PROBES = 4_096
# The share of a range by which rounding its ends to a bench's digits can shorten it.
_HAIR = 0.025
# The latest parts from `holding` are kept, as a large mixture takes seconds to lay out.
_MOST_PARTS = 16
# How many more digits a thin curved region may ask for.
_MOST_REFINEMENTS = 4
_GLANCE = 32

Constraints = Sequence[Constraint | Rule]


class Box(Space):
    """Every combination of the factors' values that meets the constraints.

    A constraint is a `Constraint`, or text such as "a + 2*b <= 1", "power * time <= 500",
    "count(a, b, c) <= 2" or "if solvent = THF then temp <= 60". Suggestions are rounded, and meet
    the constraints as rounded. Results are taken as they were run, on the grid or off it.

    A sum, or a ratio of sums whose divisor is never negative, is linear and is solved exactly. A
    design breaks a constraint that has no value there, as with a division by zero. A constraint in
    which no factor applies is passed over. A value that is `fixed` or `shared` is for the runs in
    which its factor applies.

    A point has one number for each factor: its place in the range from 0 to 1, or a label's index.
    One that does not apply rests in the middle, or at its first label, so that designs which differ
    only there are one design, and one model serves every branch.
    """

    region: Region | None
    curves: Curves | None
    # False where programs run the designs, and want them unrounded.
    rounds = True
    _parts: dict[Any, Self]

    def __init__(
        self,
        factors: Mapping[str, Factor],
        constraints: Iterable[str | Constraint | Rule] | str | Constraint | None = None,
    ) -> None:
        self._factors = _checked_factors(factors)
        self.columns = tuple(column_of(name, factor) for name, factor in self._factors.items())
        self.constraints = read_constraints(constraints, self._factors)
        self.conditions = Conditions(self._factors, self.columns)
        self._lay_out({})

    def holding(self, values: Mapping[str, Any]) -> Self:
        """The part of the box in which these factors have these values, with the same points.

        A number may lie between the steps of its range, as today's humidity will.
        """
        if not isinstance(values, Mapping):
            raise SpaceError(f"Give the values to hold as a dict by factor name, not {values!r}.")
        held = self._held | {name: self._holdable(name, v) for name, v in values.items()}
        return self._part(held, self.constraints)

    def meeting(self, constraints: Sequence[str]) -> Self:
        """The part of the box that meets these constraints too, with the same points."""
        more = read_constraints(constraints, self._factors)
        return self._part(self._held, (*self.constraints, *more)) if more else self

    def _part(self, held: dict[str, float], constraints: tuple[Constraint | Rule, ...]) -> Self:
        if (box := self._parts.get(key := (tuple(held.items()), constraints))) is None:
            box = copy.copy(self)
            for cached in ("size", "_listing"):
                vars(box).pop(cached, None)
            box.constraints = constraints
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
        factors = ", ".join(
            f"{name!r}: {repr(f)[:-1]}" + (f", when={str(f.when)!r})" if f.when else ")")
            for name, f in self._factors.items()
        )
        return f"Box({{{factors}}}{rules})" + (f".holding({self.held})" if self._held else "")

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

        For a huge box with intricate constraints or conditions, this is an upper bound.
        """
        if self.axes.continuous.any():
            return None
        size = sampling.count_designs(self.axes, self.region)
        if (self.curves or self.conditions) and size <= sampling.MOST_LISTED:
            return size if self._listing is None else len(self._listing)
        return size

    def design(self, where: int | Mapping[str, Any]) -> Design:
        if not isinstance(where, Mapping):
            raise SpaceError(f"A box has no rows. Give a dict of params, not {where!r}.")
        blank = [name for name in self.conditions.stated if self._lacks(where, name)]
        where = {**where, **{name: self.resting[name] for name in blank}}
        point = self.encode(where)
        values = [
            code if isinstance(column, Categorical) else float(where[column.name])
            for column, code in zip(self.columns, point, strict=True)
        ]
        design = next(self._designs(np.array([values], float)))
        for name in (name for name in blank if name in design.params):
            raise SpaceError(
                f"Factor {name!r} has no value, though it applies when {self._factors[name].when}. "
                "Give one."
            )
        return design

    def _lacks(self, params: Mapping[str, Any], name: str) -> bool:
        levels = getattr(self._factors[name], "levels", ())
        return name not in params or (
            is_blank(params[name]) and not (params[name] is None and None in levels)
        )

    @cached_property
    def resting(self) -> dict[str, Any]:
        """A value for each factor, to stand in where it has none."""
        middle = self.axes.nearest(self.axes.values(self.rest[None]), digits=False)[0]
        return self._params(middle.tolist())

    @property
    def rest(self) -> Floats:
        """Each factor's coordinate where it does not apply."""
        return np.where(self.axes.labelled, 0.0, RESTING)

    def idle(self, points: Floats) -> Bools:
        if not self.conditions:
            return super().idle(points)
        values = self.axes.nearest(self.axes.values(points), self.rounds)
        # A withdrawn level lies past the others.
        gone = self.axes.labelled & (points > self._last_levels)
        return self.conditions.idle(np.where(gone, points, values))

    def rested(self, points: Floats) -> Floats:
        """The points of the designs that would really be run."""
        return np.where(self.idle(points), self.rest, points) if self.conditions else points

    def allows(self, designs: Sequence[Design]) -> Bools:
        points = np.reshape([design.point for design in designs], (-1, len(self.columns)))
        by_hand = [is_bench(f) and name not in self._held for name, f in self._factors.items()]
        slack = np.where(by_hand, _HAIR, TIE)
        inside = (self.axes.bottom - slack <= points) & (points <= self.axes.top + slack)
        if self.conditions:
            # A run from before a condition was changed may lack a factor that now applies.
            given = [[name in design.params for name in self.names] for design in designs]
            inside = inside & np.reshape(given, points.shape).astype(bool) | self.idle(points)
        allowed: Bools = inside.all(axis=1)
        rules, runs = self._in_force(self.constraints), [design.params for design in designs]
        named = names_in(rules)
        values = from_params([column for column in self.columns if column.name in named], runs)
        for rule in rules:
            allowed &= was_met(rule, values)
        for name, f in self._factors.items():
            if not isinstance(f, Choice) and f.or_zero:
                dust = (0.1 if is_bench(f) else TIE) * f.low
                allowed &= np.array([is_within(f, run.get(name, 0), dust) for run in runs], bool)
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
            yield from self._designs(self._runnable(self.axes.values(part), digits and self.rounds))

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
        return self._points(values)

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

    def discretise(self, most: int = 2_000) -> sampling.Discretisation:
        """At most this many points to stand in for the box, the same ones every time."""
        if checks.whole("most", most, least=1) > sampling.MOST_LISTED:
            raise LimitError(f"A box is cut into at most {sampling.MOST_LISTED:,} points.")
        if (every := self.listing(most)) is not None:
            return sampling.Discretisation(every, 0.0, True)
        if self.region is None and not self.conditions and (grid := sampling.grid(self.axes, most)):
            return grid
        rng = np.random.default_rng(0)
        return sampling.scattered(self.axes, self.sample(most, rng), self.draw(_PROBES, rng))

    @cached_property
    def _listing(self) -> Floats | None:
        if (values := sampling.list_designs(self.axes, self.region)) is None:
            return None
        points = (
            self._points(values) if self.curves or self.conditions else self.axes.points(values)
        )
        points = sampling.distinct(points) if self.conditions else points
        points.flags.writeable = False
        return points

    def _params(self, row: list[float]) -> dict[str, Any]:
        return dict(zip(self._factors, map(as_given, self._factors.values(), row), strict=True))

    def _designs(self, rows: Floats) -> Iterator[Design]:
        for row in rows.tolist():
            params = self._params(row)
            cells = zip(row, params.values(), self.axes.labelled, strict=True)
            values = np.array([code if is_label else v for code, v, is_label in cells], float)
            point = self.axes.points(values)
            if self.conditions:
                idle = self.conditions.idle(values[None])[0]
                params = dict(compress(params.items(), ~idle))
                point = np.where(idle, self.rest, point)
            yield Design(tuple(map(params.get, self._factors)), params, point)

    def _points(self, values: Floats) -> Floats:
        """The points of those rows that meet the constraints."""
        if judge := self.curves or self.region:
            values = values[judge.holds(values)]
        return self.rested(self.axes.points(values))

    def _settled(self, values: Floats, digits: bool, held: Bools | None = None) -> Floats:
        if self.region is None:
            return self._points(self.axes.nearest(values, digits))
        cells = self.region.whole(len(values))
        if held is not None:
            cells = cells.holding(self.axes.nearest(values, digits=False), held)
        settle = self.curves.settle if self.curves else partial(rounding.settle, self.region)
        return self._points(settle(values, digits, cells))

    def _runnable(self, targets: Floats, digits: bool = True) -> Floats:
        """For each row, allowed values near it that meet the constraints, whatever it takes."""
        if self.region is None:
            return self.axes.nearest(targets, digits)
        if self.curves:
            return self.curves.nearest(targets, digits)
        values = rounding.settle(self.region, targets, digits)
        for row in np.flatnonzero(~self.region.holds(values)):
            if (found := integer_program.solve(self.region, targets[row])) is None:
                found, columns = values[row], self.region.constrained
                found[columns] = self._witness[columns]
            values[row] = rounding.settle(self.region, found[None], digits)[0]
        return values

    def _drawn(self, shares: Floats, rng: np.random.Generator, digits: bool) -> Floats:
        if self.region is None:
            values = self.axes.spread(shares)
            return self._points(self.axes.nearest(values) if digits else values)
        values = self.region.spread(shares, rng)
        if self.curves:
            self.curves.redraw(values, rng)
        points = self._settled(values, digits)
        if (short := min(len(values), _MOST_SOLVED) - len(points)) > 0:
            solved = self.axes.points(self._runnable(values[:short]))
            return np.vstack([points, self.rested(solved)])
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
                f"{'whole number' if whole else 'number'} {_in_words(factor)}, or widen its range."
            )
        return number

    def _lay_out(self, held: dict[str, float]) -> None:
        self._held, self.region, self.curves, self._parts = held, None, None, {}
        self._forms = {each: self.conditions.in_force(each) for each in self.constraints}
        self._last_levels = np.array([len(getattr(c, "levels", ())) - 1 for c in self.columns])
        choices = ((n, f) for n, f in self._factors.items() if isinstance(f, Choice))
        self.descriptors = {name: each.descriptors for name, each in choices if each.descriptors}
        self.axes = self._axes(*np.zeros((2, len(self.columns))))
        if not self.constraints and not any(isinstance(a, OrZeroAxis) for a in self.axes.each):
            return
        # The polytope comes first, as its size decides how many digits the factors need.
        widths, most = np.zeros_like(self.axes.high), self.axes.high
        middle = (self.axes.low + self.axes.high) / 2
        rules = self._in_force(self.constraints)
        if linear := [c for c in rules if isinstance(c, Constraint)]:
            rough = Region(linear, self.columns, self.axes)
            if not len(corners := rough.corners):
                raise self._impossible(_conflict(self.constraints, self._has_room))
            widths, middle = rounding.widths_to_resolve(rough), corners.mean(axis=0)
            reach = np.where(rough.matrix.any(axis=0), corners.max(axis=0), most)
            most = np.where(reach > 1e-8 * most, reach, most)
        most = most * np.isin(self.names, [*ingredients(rules)])
        self.axes = self._axes(widths, most)
        self.region = region = self._region(self.constraints)
        quick = rounding.settle(region, middle[None], digits=False)
        if not region.holds(quick)[0]:
            if (found := integer_program.solve(region)) is None:
                raise self._impossible(_conflict(self.constraints, self._has_design))
            quick = found[None]
        self._witness = quick[0]
        self.curves = self._curves(self.constraints, region)
        if self.curves:
            self._resolve(self.curves, widths, most)

    def _resolve(self, curves: Curves, widths: Floats, most: Floats) -> None:
        """Give the factors enough digits for most of a small or thin region to survive rounding."""
        if not len(cloud := curves.cloud):
            # A glance finds the suspects, and only they get a full search.
            suspects = _conflict(self.constraints, self._has_curved_design)
            alone = self._curves(suspects, self._region(suspects))
            guilty = alone and (len(suspects) == len(self.constraints) or not len(alone.cloud))
            raise self._impossible(suspects if guilty else self.constraints)
        ranges, reach = self.axes.high - self.axes.low, np.ptp(cloud, axis=0)
        involved = np.isin(np.arange(len(ranges)), curves.columns) & self.axes.continuous
        widths = np.where(widths > 0, widths, ranges)
        widths = np.where(involved & (reach < widths / 2), np.maximum(reach, 1e-6 * ranges), widths)
        for _ in range(_MOST_REFINEMENTS + 1):
            self.axes = self._axes(np.where(widths < ranges, widths, 0), most)
            self.region = self._region(self.constraints)
            curves.refine(self.region)
            if curves.share_rounded >= 0.9:
                return
            widths = np.where(involved, widths / 10, widths)
        if not curves.share_rounded:
            raise self._impossible(self.constraints)

    def _in_force(self, constraints: Constraints) -> list[Constraint | Rule]:
        return [form for each in constraints for form in self._forms[each]]

    def _region(self, constraints: Constraints) -> Region:
        flat = [each for each in self._in_force(constraints) if not is_curved(each)]
        return Region(flat, self.columns, self.axes)

    def _curves(self, constraints: Constraints, region: Region) -> Curves | None:
        rules = [c for c in self._in_force(constraints) if isinstance(c, Rule) and is_curved(c)]
        return Curves(rules, region, self.columns, self.conditions) if rules else None

    def _axes(self, widths: Floats, most: Floats) -> Axes:
        each = [
            ListedAxis([self._held[name]]) if name in self._held else axis_of(factor, *sizes)
            for (name, factor), *sizes in zip(
                self._factors.items(), widths.tolist(), most.tolist(), strict=True
            )
        ]
        return Axes(each, self.columns)

    def _has_room(self, constraints: Constraints) -> bool:
        anywhere = np.zeros(len(self.columns))
        linear = [each for each in self._in_force(constraints) if isinstance(each, Constraint)]
        return not linear or Region(linear, self.columns, self.axes).extreme(anywhere) is not None

    def _has_design(self, constraints: Constraints) -> bool:
        return integer_program.solve(self._region(constraints)) is not None

    def _has_curved_design(self, constraints: Constraints) -> bool:
        curves = self._curves(constraints, self._region(constraints))
        return curves is None or len(curves.search(_GLANCE, np.random.default_rng(0))) > 0

    def _impossible(self, needed: Constraints) -> SpaceError:
        texts, named = " and ".join(f"'{each}'" for each in needed), names_in(needed)
        ranges = [
            f"{n} held at {self.held[n]}" if n in self._held else f"{n} {_in_words(factor)}"
            for n, factor in self._factors.items()
            if n in named
        ]
        within = f" with {listed(ranges, str, 6)}" if ranges else ""
        stepped = set(compress(self.names, ~self.axes.continuous & ~self.axes.labelled))
        if self.region is not None and named & (stepped - self._held.keys()):
            return SpaceError(
                f"No design was found that meets {texts} on the factors' steps and levels,"
                f"{within}. Loosen a constraint or a range, or use finer steps."
            )
        # A search can show that a curved region has a design, but never that it has none.
        meets = "was found that meets" if any(map(is_curved, needed)) else "meets"
        return SpaceError(f"No design {meets} {texts}{within}. Loosen a constraint or a range.")


def _in_words(factor: Factor) -> str:
    if isinstance(factor, Choice):
        return f"in ({listed(factor.levels, str)})"
    return f"from {factor.low:g} to {factor.high:g}{' or 0' if factor.or_zero else ''}"


def _conflict(constraints: Constraints, possible: Callable[[Constraints], bool]) -> Constraints:
    """Some of these that cannot hold together, none of which can be spared."""
    needed, size = list(constraints), len(constraints)
    while size > 1:
        size, start = (size + 1) // 2, 0
        while start < len(needed):
            rest = needed[:start] + needed[start + size :]
            if rest and not possible(rest):
                needed = rest
            else:
                start += size
    return needed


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
