"""Designs that cover the space, for when the results have nothing to say yet."""

from collections.abc import Iterator

import numpy as np

from askew.arrays import Floats, argmax
from askew.gp.blend import Blend, Hyperparameters, chemistry_of
from askew.gp.embedding import Layout
from askew.gp.fitting import prior_for

_REFERENCES = 200
_MOST_REMEMBERED = 2_000


def spread_out(
    layout: Layout,
    candidates: Floats,
    before: Floats,
    rng: np.random.Generator,
    repeats: bool,
) -> Iterator[int]:
    """Positions in `candidates`, each chosen so that all the runs together resemble the space.

    This is kernel herding under the prior. It balances the levels of every column, and unlike
    picking the farthest point, it does not spend the first runs in the corners. `before` holds the
    runs already made. With `repeats`, it starts again once every candidate has had a turn.
    """
    references = candidates[rng.permutation(len(candidates))[:_REFERENCES]]
    kernel = Blend(
        Hyperparameters(layout, prior_for(layout).centre), chemistry_of(layout, references)
    )
    sizes = np.sqrt(kernel.diagonal(candidates))

    def likeness(points: Floats) -> Floats:
        return kernel.matrix(candidates, points) @ kernel.diagonal(points) ** -0.5 / sizes

    before = before[-_MOST_REMEMBERED:]
    typical, runs = likeness(references) / len(references), len(before)
    crowding = likeness(before) if runs else np.zeros(len(candidates))
    unused = np.ones(len(candidates), bool)
    while unused.any() or repeats:
        merit = typical * runs - crowding if runs else rng.random(len(candidates))
        yield (pick := argmax(np.where(unused | ~unused.any(), merit, -np.inf)))
        unused[pick], runs = False, runs + 1
        crowding += likeness(candidates[pick : pick + 1])
