"""Why a design was suggested, in a few words."""

import numpy as np

from askew.acquisition.aims import Aims
from askew.arrays import TIE, Floats
from askew.planners import earlier
from askew.spaces.space import Design
from askew.surrogate.fits import Fitted
from askew.wording import figure

_MOST_NAMED = 2
_LONGEST_VALUE = 24
# On the warped scale, the results themselves differ by about this much.
_VAGUE = 1.0
_BEAT = "beat the best so far"


def reasons_for(aims: Aims, designs: list[Design]) -> list[str]:
    """For designs that were chosen by their acquisition value."""
    points = np.array([design.point for design in designs])
    means, stds = np.stack([model.untried(points) for model in aims.models.values()], axis=1)
    if (repeated := (slots := aims.tried.slots_of(designs)) >= 0).any():
        means[:, repeated] = aims.beliefs().means[:, slots[repeated]]
    lead = aims.fitted[aims.lone_goal or next(iter(aims.models))]
    hypervolume = None if aims.lone_goal else aims.hypervolume
    aim, leads = "meet the limits", np.ones(len(designs), bool)
    if hypervolume:
        aim = "extend the front" if len(hypervolume.front.reference) > 1 else _BEAT
        leads = hypervolume.unbeaten(means, points)
    in_sight = bool(len(aims.ranking) if aims.lone_goal else hypervolume or aims.feasible.any())

    def why(i: int, meets: bool) -> str:
        if not in_sight:
            return "likeliest to meet the limits, which nothing does yet"
        if not meets:
            return f"could {_BEAT if aims.lone_goal else aim}, but may miss a limit"
        if not aims.lone_goal:
            return f"{'predicted to' if leads[i] else 'could'} {aim}"
        row = list(aims.models).index(aims.lone_goal)
        if repeated[i]:
            return why_repeated(means[row, i] >= aims.ranking[0] - TIE)
        if not aims.inside.any():
            return f"promising, though nothing is measured yet with {aims.fixed}"
        if earlier.favours(lead, designs[i]):
            return earlier.why_favoured(aims.setup)
        return why_untried(aims.ranking, means[row, i], stds[row, i])

    return [
        why(i, meets) + ("" if repeated[i] else _nearest_run(lead, designs[i]))
        for i, meets in enumerate(aims.meets(means, points))
    ]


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


def _nearest_run(fitted: Fitted, design: Design) -> str:
    """A clause on the measured design that is nearest, and on the factors that set them apart."""
    summary, surrogate, setup = fitted.summary, fitted.surrogate, fitted.setup
    if surrogate is None:
        return ""
    gaps = surrogate.kinds.gaps(summary.points, design.point) * surrogate.relevance
    distances = gaps.sum(axis=1)
    if surrogate.kinds.libraries:
        distances = surrogate.distances(design.point[None], summary.points)[0]
    slot = int(np.where((summary.counts > 0) & ~summary.doubted, distances, np.inf).argmin())
    names = [setup.space.names[j] for j in np.argsort(-gaps[slot]) if gaps[slot, j] > 0]
    if not names or not summary.counts[slot]:
        return ""
    what = figure(setup.sign * summary.means[slot])
    what = f"{setup.name} {what}" if len(setup.outcomes) > 1 else what
    theirs = fitted.results.designs[slot].params
    changes = " and ".join(f"{name} {_shown(theirs.get(name))}" for name in names[:_MOST_NAMED])
    more = ", among other changes" if len(names) > _MOST_NAMED else ""
    return f"; the nearest run gave {what}, with {changes}{more}"


def _shown(value: object) -> str:
    text = "unused" if value is None else f"{value:.4g}" if isinstance(value, float) else str(value)
    return text if len(text) <= _LONGEST_VALUE else f"{text[: _LONGEST_VALUE - 3]}..."
