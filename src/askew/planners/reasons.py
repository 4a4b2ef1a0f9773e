"""Why a design was suggested, in a few words."""

import numpy as np

from askew.arrays import Floats
from askew.spaces.space import Design
from askew.surrogate.schedule import Surrogates
from askew.surrogate.surrogate import Surrogate
from askew.wording import figure

_MOST_NAMED = 2
_LONGEST_VALUE = 24
# On the warped scale, the results themselves differ by about this much.
_VAGUE = 1.0


def why_untried(ranking: Floats, mean: float, std: float) -> str:
    best, good = ranking[0], ranking[len(ranking) // 4]
    if std >= _VAGUE or mean < good:
        return "little is known here, so it could surprise"
    if mean >= best:
        return "predicted to beat the best so far"
    if std < _VAGUE / 2:
        return "predicted close to the best so far"
    return "predicted good, and could beat the best"


def why_repeated(leading: bool) -> str:
    return "repeats the best so far" if leading else "repeats a design that could be the best"


def like_run(surrogates: Surrogates, surrogate: Surrogate, design: Design) -> str:
    """A clause on the measured design that is nearest, and on the factors that set them apart."""
    summary, kinds, setup = surrogate.summary, surrogate.hyper.kinds, surrogates.setup
    gaps: Floats = np.square(summary.points - design.point)
    labels = [*kinds.labelled, *kinds.libraries]
    gaps[:, labels], gaps[:, kinds.hidden] = gaps[:, labels] > 0, 0
    gaps *= surrogate.hyper.rates
    distances = gaps.sum(axis=1)
    if kinds.libraries:
        kernel, points = surrogate.kernel, surrogate.posterior.points
        distances[:] = np.inf
        alike = kernel.matrix(design.point[None], points)[0]
        distances[surrogate.kept] = surrogate.prior_variances - 2 * alike
    slot = int(np.where((summary.counts > 0) & ~summary.capped, distances, np.inf).argmin())
    names = [setup.space.names[j] for j in np.argsort(-gaps[slot]) if gaps[slot, j] > 0]
    if not names or not summary.counts[slot]:
        return ""
    what = f"{setup.name} " * (len(setup.outcomes) > 1) + figure(setup.sign * summary.means[slot])
    theirs = surrogates.results.designs[slot].params
    changes = " and ".join(f"{name} {_shown(theirs[name])}" for name in names[:_MOST_NAMED])
    more = ", among other changes" * (len(names) > _MOST_NAMED)
    return f"; the nearest run gave {what}, with {changes}{more}"


def _shown(value: object) -> str:
    text = "unused" if value is None else f"{value:.4g}" if isinstance(value, float) else str(value)
    return text if len(text) <= _LONGEST_VALUE else f"{text[: _LONGEST_VALUE - 3]}..."
