"""Designs that cover the space, for when the results have nothing to say yet."""

from collections.abc import Iterator

import numpy as np

from askew.arrays import Floats, argmax
from askew.surrogate.features import ColumnKinds, chemistry_of
from askew.surrogate.hyperparameters import prior_for
from askew.surrogate.kernel import Hyperparameters, SurrogateKernel

_REFERENCES = 200
_MOST_REMEMBERED = 2_000


def spread_out(
    kinds: ColumnKinds,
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
    vector = prior_for(kinds).centre
    # At the prior's own lengthscales, matching the broad shape would do, and runs would clump.
    vector[kinds.numeric] -= np.log(2)
    # Every level gets its turn, however like another it looks.
    kinds = ColumnKinds(
        kinds.size, [*kinds.labelled, *kinds.libraries], kinds.libraries, None, kinds.hidden
    )
    kernel = SurrogateKernel(Hyperparameters(kinds, vector), chemistry_of(kinds, references))
    sizes = np.sqrt(kernel.diagonal(candidates))

    def likeness(points: Floats) -> Floats:
        return kernel.matrix(candidates, points) / np.sqrt(kernel.diagonal(points)) / sizes[:, None]

    typical, earlier = likeness(references).mean(axis=1), likeness(before[-_MOST_REMEMBERED:])
    runs, crowding, nearest = earlier.shape[1], earlier.sum(axis=1), earlier.max(axis=1, initial=0)
    unused, repulsion = np.ones(len(candidates), bool), 2 * len(kinds.numeric) / kinds.size
    while unused.any() or repeats:
        # The last term stops runs from bunching up to offset a lopsided history.
        merit = typical * runs - crowding - repulsion * nearest**4
        merit = merit if runs else rng.random(len(candidates))
        yield (pick := argmax(np.where(unused | ~unused.any(), merit, -np.inf)))
        unused[pick], runs, latest = False, runs + 1, likeness(candidates[pick : pick + 1])[:, 0]
        crowding, nearest = crowding + latest, np.maximum(nearest, latest)
