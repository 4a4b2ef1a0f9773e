"""The part of a space in which some columns have given values, such as today's substrate."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, cast

import numpy as np

from askew.arrays import Bools, Floats, Ints, plain
from askew.errors import SettingError, SpaceError
from askew.spaces.box import Box
from askew.spaces.columns import Numeric, hint
from askew.spaces.space import Design, RowSpace, Space

_SAME = 1e-12


class FixedValues(Mapping[str, Any]):
    """The values by column name. `box` is the part of a box that has them."""

    def __init__(self, space: Space, values: Mapping[str, Any]) -> None:
        self.space, self._values = space, {name: plain(value) for name, value in values.items()}
        self._positions = positions_of(space, list(values), "fixed")
        self.box = space.holding(self._values) if isinstance(space, Box) else None
        columns = [space.columns[j] for j in self._positions]
        self._codes = np.array([column.encode(self[column.name]) for column in columns])
        # A number that is not used rests at a point where a real one could be too.
        self._optional = [c.name for c in columns if isinstance(c, Numeric) and c.optional]

    @classmethod
    def of(cls, space: Space, values: Mapping[str, Any] | None) -> "FixedValues | None":
        """None if nothing is fixed."""
        if values is not None and not isinstance(values, Mapping):
            raise SettingError(f"`fixed` must be a dict of values by column name, not {values!r}.")
        if not values:
            return None
        return values if isinstance(values, cls) and values.space is space else cls(space, values)

    def __getitem__(self, name: str) -> Any:
        return self._values[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __str__(self) -> str:
        return " and ".join(f"{name} = {_shown(value)}" for name, value in self.items())

    def holds(self, designs: Sequence[Design]) -> Bools:
        """Whether each design has these values, or has no use for the factors."""
        points = np.reshape([design.point for design in designs], (-1, len(self.space.columns)))
        idle = self.space.idle(points)[:, self._positions]
        held = self._matches(np.where(idle, self._codes, points[:, self._positions]))
        for name in self._optional:
            blanks = np.array([design.params[name] is None for design in designs], bool)
            held &= blanks == (self[name] is None)
        return held

    @cached_property
    def rows(self) -> Ints:
        """The rows of a pool that have these values, whether or not they are on offer."""
        held = self._matches(self._pool.cells(self._positions))
        for name in self._optional:
            held &= self._pool.blanks(name) == (self[name] is None)
        return np.flatnonzero(held)

    def sample(self, count: int, rng: np.random.Generator) -> Floats:
        """The points of up to `count` designs on offer that have these values."""
        return self.box.sample(count, rng) if self.box else self._pool.sample(count, rng, self.rows)

    @property
    def is_on_offer(self) -> bool:
        return self.box is not None or len(self._pool.on_offer(self.rows)) > 0

    @property
    def _pool(self) -> RowSpace:
        return cast(RowSpace, self.space)

    def _matches(self, cells: Floats) -> Bools:
        return np.asarray((np.abs(cells - self._codes) <= _SAME).all(axis=1))


def positions_of(space: Space, names: Sequence[Any], argument: str) -> list[int]:
    for name in names:
        if name not in space.names:
            remedy = hint(name, space.names)
            raise SpaceError(f"`{argument}` names {name!r}, which is not a factor.{remedy}")
    return [space.names.index(name) for name in names]


def _shown(value: Any) -> str:
    return f"{value:.12g}" if isinstance(value, float) else str(value)
