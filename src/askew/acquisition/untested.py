"""Where a label has never been run, although the model may have written it off there.

The model takes labels to share much of their response, so a catalyst that did badly cold is
forecast to do badly hot. But each may have an optimum of its own. So the best design is given
each other label in turn, with one number moved along its range. Such a design is untested if no run
with that label comes near it.
"""

from typing import NamedTuple

import numpy as np

from askew.arrays import Floats
from askew.spaces.box import Box
from askew.spaces.columns import Categorical, Numeric
from askew.spaces.space import Space
from askew.surrogate.features import ColumnKinds
from askew.surrogate.model import Model
from askew.wording import figure

# In squared lengthscales: too far to say anything of each other, and as good as the same.
_FAR, _SAME = 0.5, 0.1
# However smooth the fit, the number that matters most has a lengthscale of at most this.
_LONGEST = 0.4
_STOPS, _MOST_NUMBERS, _MOST_LEVELS = np.linspace(0.1, 0.9, 5), 3, 30


class Gap(NamedTuple):
    """The candidate at a `position`, whose label is in this `column`."""

    position: int
    column: int


def applies_to(kinds: ColumnKinds) -> bool:
    """It takes a label and a number to move. A library's molecules are not tested one by one."""
    return bool(len(kinds.labelled) and len(kinds.numeric) and not kinds.libraries)


class Untested:
    """`anchor` is the best design's point, and `runs` are those of all that have been run."""

    def __init__(self, model: Model, space: Space, anchor: Floats, runs: Floats) -> None:
        self._space, self._anchor, self._runs = space, anchor, runs
        self._kinds, numeric = model.surrogate.kinds, model.surrogate.kinds.numeric
        scales = np.sqrt(model.surrogate.relevance[numeric])
        self._scales = scales * max(1 / _LONGEST / scales.max(initial=1e-9), 1)

    def lines(self, box: Box) -> Floats:
        """The designs to look at in a box. A pool offers its own."""
        numbers = self._kinds.numeric[np.argsort(-self._scales)[:_MOST_NUMBERS]]
        moved = np.tile(self._anchor, (1 + len(numbers) * len(_STOPS), 1))
        moved[np.arange(1, len(moved)), np.repeat(numbers, len(_STOPS))] = np.tile(
            _STOPS, len(numbers)
        )
        lines = [moved[:0]]
        for j in self._kinds.labelled:
            column = box.columns[j]
            for code in range(len(column.levels)) if isinstance(column, Categorical) else ():
                if code != self._anchor[j] and len(lines) <= _MOST_LEVELS:
                    lines.append(np.where(np.arange(moved.shape[1]) == j, code, moved))
        return box.snap(np.vstack(lines)) if len(lines) > 1 else lines[0]

    def widest(self, points: Floats) -> Gap | None:
        """The one among these that is furthest from any run with its label, if that is far."""
        labelled, numeric = self._kinds.labelled, self._kinds.numeric
        if not applies_to(self._kinds):
            return None
        other = points[:, labelled] != self._anchor[labelled]
        moves = np.square((points - self._anchor)[:, numeric] * self._scales)
        at = np.flatnonzero(
            (other.sum(axis=1) == 1) & (moves.sum(axis=1) - moves.max(axis=1) < _SAME)
        )
        columns, gaps = labelled[other[at].argmax(axis=1)], np.empty(len(at))
        for i, (point, j) in enumerate(zip(points[at], columns, strict=True)):
            own = self._runs[self._runs[:, j] == point[j]]
            gaps[i] = (
                np.square((own - point)[:, numeric] * self._scales).sum(axis=1).min(initial=1e9)
            )
        if not len(at) or gaps.max() < _FAR:
            return None
        return Gap(int(at[gaps.argmax()]), int(columns[gaps.argmax()]))

    def run(self, point: Floats) -> None:
        self._runs = np.vstack([self._runs, point])

    def words(self, point: Floats, j: int) -> str:
        """Such as "catalyst C has not been run near heat 100"."""
        label, numeric = self._space.columns[j], self._kinds.numeric
        assert isinstance(label, Categorical)
        lead = f"{label.name} {label.levels[int(point[j])]} has not been run"
        if not len(own := self._runs[self._runs[:, j] == point[j]]):
            return lead
        gaps = np.square((own - point)[:, numeric] * self._scales)
        k = numeric[gaps[gaps.sum(axis=1).argmin()].argmax()]
        number = self._space.columns[k]
        assert isinstance(number, Numeric)
        value = figure(float(number.unscale(point[k])), 2)
        alone = np.abs(own[:, k] - point[k]).min() > 0.1
        return f"{lead} near {number.name} {value}{'' if alone else ' under good conditions'}"
