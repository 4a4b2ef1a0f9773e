"""One outcome's results in earlier campaigns: their scores, and the model fitted to them."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import ndtri

from askew.arrays import Floats, evenly
from askew.surrogate.consensus import NOISE, Consensus, Scored
from askew.surrogate.features import ColumnKinds
from askew.surrogate.gaussian_process import DefaultProcess
from askew.surrogate.hyperparameters import fit
from askew.surrogate.observations import EarlierResults
from askew.surrogate.outcome import Outcome
from askew.surrogate.summary import Readings, Summary
from askew.surrogate.surrogate import Data, Surrogate
from askew.surrogate.transfer import TransferKernel
from askew.surrogate.warps import OutputWarp

# Over all campaigns. Past this, each keeps its best designs and an even spread of the others.
MOST_MODELLED = 2_000
_MOST_FITTED, _FEWEST_FITTED = 450, 60
_FIT_NOISE = 0.02


def scored(campaigns: Sequence[EarlierResults], compress: bool) -> list[Scored]:
    """Those that show any difference between designs. `compress` is for a maximum or a minimum."""
    summaries = {each.name: _summary(each) for each in campaigns}
    summaries = {name: summary for name, summary in summaries.items() if summary.varies}
    most, found = _share(MOST_MODELLED, [len(s.means) for s in summaries.values()]), []
    for name, summary in summaries.items():
        means, counts = summary.means, summary.counts + summary.failures
        kept = np.argsort(-means, kind="stable")
        best = most // 8
        kept = np.sort(np.r_[kept[:best], evenly(kept[best:], most - best)])
        parts = summary.points, means, _scores(means, compress), _scores(-means, compress), counts
        found.append(Scored(name, summary.size, *(part[kept] for part in parts)))
    return found


def tuned_to(kinds: ColumnKinds, campaigns: Sequence[Scored]) -> dict[str, Any]:
    """The mean of each campaign's own fit, which a reversed one does not disturb."""
    most = max(_share(_MOST_FITTED, [len(each.means) for each in campaigns]), _FEWEST_FITTED)
    vectors, sizes = [], []
    for each in campaigns:
        kept = evenly(np.arange(len(each.means)), min(most, _MOST_FITTED // 2))
        noise = _FIT_NOISE / each.counts[kept]
        vectors.append(fit(kinds, each.points[kept], each.scores[kept], noise).vector)
        sizes.append(len(kept))
    return {"version": 1, "hyperparameters": np.average(vectors, axis=0, weights=sizes).tolist()}


def before_results(consensus: Consensus) -> Surrogate:
    """A surrogate of the scores that a new campaign will have.

    It is given one result, as every surrogate has some, but with so much noise as to say nothing.
    """
    prior = DefaultProcess(consensus.kernel.kinds).leaning_on(consensus)
    return prior.fitted(Data(consensus.points[:1], np.zeros(1), np.full(1, 1e9)))


def chances_of(consensus: Consensus, surrogate: Surrogate | None) -> Floats:
    """A row for each campaign: that it is reversed, that it adds nothing, and that it agrees."""
    kernel = getattr(surrogate or before_results(consensus), "kernel", None)
    assert isinstance(kernel, TransferKernel)
    return kernel.leaning.chances


def score_of(consensus: Consensus, result: float) -> float:
    """Where a result would have stood in the earlier campaigns, on average."""
    ordered = ((np.sort(each.means), np.sort(each.scores)) for each in consensus.campaigns)
    found = []
    for means, scores in ordered:
        beyond = result - np.clip(result, means[0], means[-1])
        found.append(np.interp(result, means, scores) + beyond * np.ptp(scores) / np.ptp(means))
    return float(np.mean(found))


def in_their_units(consensus: Consensus, points: Floats, level: float) -> Floats:
    """Rows of a median and an interval, which covers those on each campaign's scale."""
    mean, std = before_results(consensus).untried(points)
    half = ndtri(0.5 + level / 2) * np.sqrt(std**2 + consensus.residual + NOISE)
    scores = mean + np.outer((0, -1, 1), half)
    middle, low, high = np.stack(
        [np.interp(scores, np.sort(c.scores), np.sort(c.means)) for c in consensus.campaigns], 1
    )
    return np.array([np.median(middle, axis=0), low.min(axis=0), high.max(axis=0)])


def ranks(values: Floats) -> Floats:
    """Between 0 and 1, with equal values at the middle of their places."""
    ordered = np.sort(values)
    places = np.searchsorted(ordered, values) + np.searchsorted(ordered, values, "right")
    return places / (2 * len(values))


def _summary(campaign: EarlierResults) -> Summary:
    """Replicates, failures and slips are treated as the study's own are."""
    which, _ = pd.factorize(np.array(list(map(bytes, campaign.points)), object))
    points = campaign.points[np.unique(which, return_index=True)[1]]
    return Summary.of(points, Readings.plain(which, campaign.rewards), Outcome("max"))


def _scores(means: Floats, compress: bool) -> Floats:
    """Ranks carry over between campaigns best, but alone they make much of trifling differences."""
    scores = ndtri(ranks(means)) + OutputWarp.of(means, compress)(means)
    standard: Floats = (scores - scores.mean()) / scores.std()
    return standard


def _share(total: int, sizes: list[int]) -> int:
    """The most that each may have, if the small ones leave what they do not need to the others."""
    for left, size in zip(range(len(sizes), 0, -1), sorted(sizes), strict=True):
        if size * left > total:
            return total // left
        total -= size
    return max(sizes, default=0)
