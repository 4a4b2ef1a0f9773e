"""One outcome's results from other sources: their scores, and the model fitted to them.

A source is an earlier campaign, or a cheap way to measure. A campaign is a way that can no longer
be bought, and that was not run beside the study's own.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import ndtri

from askew.arrays import Floats, Ints, evenly, ranks
from askew.surrogate.consensus import NOISE, Consensus, Scored, Ties, keys_of
from askew.surrogate.features import ColumnKinds
from askew.surrogate.gaussian_process import DefaultProcess
from askew.surrogate.hyperparameters import fit
from askew.surrogate.observations import SourceResults
from askew.surrogate.outcome import Outcome
from askew.surrogate.summary import Readings, Summary
from askew.surrogate.surrogate import Data, Surrogate
from askew.surrogate.transfer import Leaning, TransferKernel
from askew.surrogate.warps import OutputWarp

# Over all sources. Past this, each keeps its best designs and an even spread of the others. Cheap
# ways need fewer, as each of their results counts for its own design anyway.
MOST_MODELLED, _MOST_MODELLED_OF_WAYS = 2_000, 600
_MOST_FITTED, _FEWEST_FITTED = 450, 60
_FIT_NOISE = 0.02
# The correlation of two sources, until so many designs that both have measured say otherwise.
_CORRELATION, _PRIOR_PAIRS = 0.7, 2
# Designs that were measured the same ways count as no more than so many, or EM would crawl.
_MOST_ALIKE, _EM_STEPS = 400, 200


def scored(sources: Sequence[SourceResults], compress: bool) -> list[Scored]:
    """Those that show any difference between designs. `compress` is for a maximum or a minimum."""
    summaries = [(each, summary) for each in sources if (summary := _summary(each)).varies]
    total = _MOST_MODELLED_OF_WAYS if all(each.is_way for each in sources) else MOST_MODELLED
    most, found = _share(total, [len(summary.means) for _, summary in summaries]), []
    for each, summary in summaries:
        means, counts = summary.means, summary.counts + summary.failures
        kept, best = np.argsort(-means, kind="stable"), most // 8
        kept = np.sort(np.r_[kept[:best], evenly(kept[best:], most - best)])
        order = np.argsort(keys := keys_of(summary.points))
        parts = summary.points, means, _scores(means, compress), _scores(-means, compress), counts
        places, rows = np.argsort(order)[kept], (part[order] for part in parts)
        found.append(Scored(each.name, summary.size, each.is_way, places, keys[order], *rows))
    return found


def tuned_to(kinds: ColumnKinds, sources: Sequence[Scored]) -> dict[str, Any]:
    """The mean of each source's own fit, which a reversed one does not disturb."""
    most = max(_share(_MOST_FITTED, [len(each.modelled) for each in sources]), _FEWEST_FITTED)
    vectors, sizes = [], []
    for each in sources:
        kept = evenly(each.modelled, min(most, _MOST_FITTED // 2))
        noise = _FIT_NOISE / each.counts[kept]
        vectors.append(fit(kinds, each.points[kept], each.scores[kept], noise).vector)
        sizes.append(len(kept))
    return {"version": 1, "hyperparameters": np.average(vectors, axis=0, weights=sizes).tolist()}


def ties_of(sources: Sequence[Scored], own: Summary) -> Ties:
    """With cheap ways, those of the blend of them that best predicts the study's `own` results.

    How far that is leaned on is for `transfer` to weigh.
    """
    between = np.where(np.eye(len(sources)), 1.0, _CORRELATION)
    with_study = np.full(len(sources), _CORRELATION)
    if not (ways := [s for s, each in enumerate(sources) if each.is_way]):
        return Ties(between, with_study)
    among: Floats = np.ones((1, 1))
    ties: Floats = np.ones(1)
    if len(ways) > 1:
        columns = [(sources[s].keys, sources[s].scores) for s in ways]
        scores = _scores(own.means, True) if own.varies else own.means[:0]
        found = _correlations([*columns, (keys_of(own.points)[: len(scores)], scores)])
        among, ties = found[:-1, :-1], found[-1, :-1]
        ties = (
            ties
            * np.sign(ties[np.abs(ties).argmax()])
            / np.sqrt(ties @ np.linalg.solve(among, ties))
        )
    with_study[ways] = ties
    between[ways], between[:, ways] = _CORRELATION * ties[:, None], _CORRELATION * ties
    between[np.ix_(ways, ways)] = among
    return Ties(between, with_study)


def _correlations(columns: Sequence[tuple[Ints, Floats]]) -> Floats:
    """Of scores by design, by EM (Dempster, Laird and Rubin, 1977).

    A design gets a dearer run only if it passes the cheaper ones, so among those that have both,
    even a worthless way seems to agree. The likelihood of all the results is not so misled.
    """
    designs, size = np.unique(np.concatenate([keys for keys, _ in columns])), len(columns) + 1
    table = np.full((len(designs), size), np.nan)
    table[:, 0] = 1  # so that the second moments hold the means too
    for j, (keys, scores) in enumerate(columns, 1):
        table[np.searchsorted(designs, keys), j] = scores
    seen, which = np.unique(~np.isnan(table), axis=0, return_inverse=True)
    parts = [np.nan_to_num(table[which.ravel() == i]) for i in range(len(seen))]
    observed = np.array([part.T @ part / len(part) for part in parts])
    counts = np.minimum([len(part) for part in parts], _MOST_ALIKE)
    prior = np.where(np.eye(size), 1.0, _CORRELATION)
    prior[0, 1:] = prior[1:, 0] = 0
    moments, both = prior, seen[:, None] & seen[:, :, None]
    for _ in range(_EM_STEPS):
        slopes = moments * seen[:, None] @ np.linalg.inv(np.where(both, moments, np.eye(size)))
        expected = moments + slopes @ (observed - moments) @ slopes.transpose(0, 2, 1)
        moments = np.tensordot(counts, expected, 1) + _PRIOR_PAIRS * prior
        moments /= counts.sum() + _PRIOR_PAIRS
    covariance = moments[1:, 1:] - np.outer(moments[0, 1:], moments[0, 1:])
    return np.asarray(covariance / np.sqrt(np.outer(covariance.diagonal(), covariance.diagonal())))


def before_results(consensus: Consensus) -> Surrogate:
    """A surrogate of the scores that a new campaign will have.

    It is given one result, as every surrogate has some, but with so much noise as to say nothing.
    """
    prior = DefaultProcess(consensus.kernel.kinds).leaning_on(consensus)
    return prior.fitted(Data(consensus.points[:1], np.zeros(1), np.full(1, 1e9)))


def leaning_of(consensus: Consensus, surrogate: Surrogate | None) -> Leaning:
    kernel = getattr(surrogate or before_results(consensus), "kernel", None)
    assert isinstance(kernel, TransferKernel)
    return kernel.leaning


def leaned_on(consensus: Consensus | None, surrogate: Surrogate | None, way: str) -> float:
    """The correlation that the model takes a cheap way to have with the last one."""
    if consensus is None or (s := consensus.way_named(way)) is None:
        return 0.0
    leaning = leaning_of(consensus, surrogate)
    tie = consensus.ties.with_study[s] * leaning.net_weights[s]
    return float(np.clip(tie / np.sqrt(leaning.leftover + leaning.own), -1, 1))


def resolved_by(surrogate: Surrogate, ways: Sequence[str], points: Floats) -> Floats:
    """The variance that a result at each point would take away, with a row for each cheap way."""
    found, kernel = np.zeros((len(ways), len(points))), getattr(surrogate, "kernel", None)
    if isinstance(kernel, TransferKernel) and (consensus := kernel.consensus).ways:
        for s, resolved in zip(consensus.ways, consensus.resolved(points), strict=True):
            if (name := consensus.sources[s].name) in ways:
                found[ways.index(name)] = kernel.leaning.net_weights[s] ** 2 * resolved
    return found


def score_of(consensus: Consensus, result: float) -> float:
    """Where a result would have stood in the earlier campaigns, on average."""
    ordered = ((np.sort(each.means), np.sort(each.scores)) for each in consensus.sources)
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
        [np.interp(scores, np.sort(c.scores), np.sort(c.means)) for c in consensus.sources], 1
    )
    return np.array([np.median(middle, axis=0), low.min(axis=0), high.max(axis=0)])


def _summary(source: SourceResults) -> Summary:
    """Replicates and failures are treated as the study's own are, and so are a campaign's slips.

    A cheap result that stands far out is for a dear run to check.
    """
    which, _ = pd.factorize(keys_of(source.points))
    points = source.points[np.unique(which, return_index=True)[1]]
    readings = Readings.plain(which, source.rewards)
    confirmed = readings.confirmed | source.is_way
    return Summary.of(points, readings._replace(confirmed=confirmed), Outcome("max"))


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
