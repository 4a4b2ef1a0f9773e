"""Drift, where noise is heavy-tailed or differs between designs.

The Bayes factor for a shift assumes normal noise of one size. A few rare prizes that fall close
together then look like a shift, and those that do not can drown a real one. `stands_out` guards
against the first, and `shift_in_ranks` against the second.
"""

import math

import numpy as np
from scipy.linalg import eigh

from askew.arrays import Floats, Ints
from askew.diagnosis.patterns import Departure, Family
from askew.diagnosis.smooth import SmoothFit
from askew.surrogate.summary import Readings

# In standard errors.
_ROBUST_BAR, _RANK_BAR = 3.5, 4.0
# A policy leaves a design after low results, which looks like a fall. Over k designs of n results
# each, that adds up to some √(k/n) standard errors, so n must be this many times k.
_READINGS_PER_DESIGN = 10
_HALVINGS = 40


def stands_out(readings: Readings, effect: Floats, fit: SmoothFit) -> bool:
    """Whether an `effect` on each result is clear by the largest of three standard errors.

    They come from the fit, from each design's own scatter, and from the residuals where the effect
    lies (a sandwich estimate). Each has a part between designs and a part within them.
    """
    designs, rest = readings.designs, readings._replace(values=readings.values - effect)
    counts, means, squares = rest.by_design()
    shifted = np.bincount(designs, effect) / counts
    spectrum, vectors = eigh(fit.precision)
    root = (vectors * np.sqrt(np.maximum(spectrum, 0))) @ vectors.T
    within = (effect - shifted[designs]) / math.sqrt(fit.noise)
    weights = np.r_[root @ shifted, within]
    residuals = np.r_[root @ means, (rest.values - means[designs]) / math.sqrt(fit.noise)]
    excess = np.where(counts > 1, squares / np.maximum(counts - 1, 1) - fit.noise, 0)
    by_fit = weights @ weights
    by_design = by_fit + within**2 @ excess[designs] / fit.noise
    by_design += (fit.precision @ shifted) ** 2 @ (excess / counts)
    variance = max(by_fit, by_design, weights**2 @ residuals**2)
    return bool(weights @ (weights + residuals) >= _ROBUST_BAR * math.sqrt(variance))


def shift_in_ranks(readings: Readings, family: Family) -> Departure | None:
    """Wilcoxon's test within each of the most played designs, which needs no model of the noise.

    The size is the one that leaves no trace in the ranks, after Hodges and Lehmann.
    """
    counts = np.bincount(readings.designs)
    most = np.argsort(-counts, kind="stable")
    most = most[counts[most] >= _READINGS_PER_DESIGN * np.arange(2, len(most) + 2)]
    if not len(most):
        return None
    # Shuffled, so that equal results are not ranked in the order of time.
    used = np.random.default_rng(0).permutation(np.flatnonzero(np.isin(readings.designs, most)))
    designs, values, terms = readings.designs[used], readings.values[used], family.terms[0][:, used]
    for design in most:
        terms[:, designs == design] -= terms[:, designs == design].mean(axis=1, keepdims=True)
    errors = np.sqrt(np.einsum("ij,ij->i", terms, terms) / 12 + 1e-9)
    scores = np.abs(terms @ _ranks_within(designs, values)) / errors
    best = int(np.argmax(scores**2 / 2 + np.log(family.weights)))
    if scores[best] < _RANK_BAR:
        return None
    size, step = 0.0, float(np.ptp(values))
    for _ in range(_HALVINGS):
        size += step * np.sign(terms[best] @ _ranks_within(designs, values - size * terms[best]))
        step /= 2
    return Departure(family.candidates[best], float(size))


def _ranks_within(designs: Ints, values: Floats) -> Floats:
    """Each value's place among those of its design, between 0 and 1."""
    counts, places = np.bincount(designs), np.empty(len(values))
    places[np.lexsort((values, designs))] = np.arange(len(values)) + 0.5
    ranks: Floats = (places - (np.cumsum(counts) - counts)[designs]) / counts[designs]
    return ranks
