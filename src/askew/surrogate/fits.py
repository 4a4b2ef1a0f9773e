"""The model of each outcome at any point of a study, and when its surrogate is tuned anew.

Tuning starts from the last fit that was stored with a plan. So it follows from the history alone,
and a fit that is made only to answer a question changes no later suggestion.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import NamedTuple

import numpy as np

from askew.gp.threads import one_blas_thread
from askew.surrogate import sources
from askew.surrogate.consensus import Consensus
from askew.surrogate.features import ColumnKinds
from askew.surrogate.gaussian_process import DefaultProcess, GaussianProcess
from askew.surrogate.kernel import Hyperparameters
from askew.surrogate.model import Model, tuned
from askew.surrogate.observations import Fit, Observations, Results, SourceResults
from askew.surrogate.setup import Setup
from askew.surrogate.slips import Slip
from askew.surrogate.summary import Summary
from askew.surrogate.surrogate import Surrogate
from askew.surrogate.targets import Targets

_ALWAYS_REFIT_UNTIL = 12
_LEAST_DOUBT, _CLOSE_BEHIND = 0.1, 0.1


class Fitted(NamedTuple):
    """What is known of the outcome `setup.name`. `model` is None while its results are all equal.

    `prior` is the surrogate before any tuning, and `earlier` what other sources say.
    """

    setup: Setup
    results: Results
    summary: Summary
    prior: Surrogate
    earlier: Consensus | None
    model: Model | None = None

    @property
    def surrogate(self) -> Surrogate | None:
        return self.model.surrogate if self.model else None

    @property
    def always_in_spec(self) -> bool:
        """Whether it has results, and every one meets the outcome's limits."""
        outcome, (lowest, highest) = self.setup.outcome, self.summary.span
        least, most = outcome.signed(outcome.limits)
        return bool(least <= lowest <= highest <= most)

    def meant(self, slip: Slip) -> list[float]:
        """The likeliest value in the user's sign, and the next if it is close behind.

        It goes by the design's other results, or else by the other designs.
        """
        weights = slip.weights
        if self.model is not None:
            slot = self.results.slots[self.results.runs[slip.position].design.identity]
            mean, std = self.model.from_others if slip.lone else self.model.measured
            misses = (self.model.warp(slip.meant) - mean[slot]) / (std[slot] + _LEAST_DOUBT)
            weights = weights / (3 + np.minimum(misses**2, 1e9)) ** 2
        order = np.argsort(-weights)[:2]
        likely = slip.meant[order[weights[order] >= _CLOSE_BEHIND * weights.max()]]
        return [float(f"{self.setup.sign * reward:.12g}") for reward in likely]

    def or_prior(self) -> Model | None:
        """While the results show no difference, the prior about them. None if there are none."""
        if self.model is not None or not self.summary.counts.any():
            return self.model
        return Model(Targets.of(self.summary, self.setup), self.prior)


class _Cached(NamedTuple):
    """It was tuned from the stored fit `start`, which gave `fit`."""

    fitted: Fitted
    start: Fit | None
    fit: Fit | None


class _Sources(NamedTuple):
    """Among several cheap ways, it also depends on so many of the study's `own` results."""

    results: list[SourceResults]
    own: int
    fit: Fit | None = None
    consensus: Consensus | None = None


def _stage(results: int) -> int:
    """Refits come each time that this rises: after every result at first, then ever more rarely."""
    if results <= _ALWAYS_REFIT_UNTIL:
        return results
    early = math.log(min(results, 100) / _ALWAYS_REFIT_UNTIL, 1.1)
    return _ALWAYS_REFIT_UNTIL + math.ceil(early + math.log(max(results, 100) / 100, 1.25))


class Surrogates:
    """Only a cache: a new one on the same observations gives the same models.

    A `credulous` one takes no result for a slip, and one that is not `leaning` heeds no source.
    """

    def __init__(
        self,
        setup: Setup,
        observations: Observations,
        prior: Surrogate | None = None,
        credulous: bool = False,
        leaning: bool = True,
    ) -> None:
        self._leaning = leaning
        self.setup, self.observations, self._credulous = setup, observations, credulous
        self.prior = prior or DefaultProcess(ColumnKinds.of(setup.space, setup.hidden))
        self.kinds = self.prior.kinds
        self._models: dict[str, dict[int, _Cached]] = {name: {} for name in observations.outcomes}
        self._earlier: dict[str, _Sources] = {}
        self._unstored: list[Fit] | None = None

    @property
    def results(self) -> Results:
        """The designs that have been tried."""
        return self.observations.tried

    @cached_property
    def alone(self) -> "Surrogates":
        """Without a cheap way's word, if the study has any."""
        ways = self.observations.ways
        return (
            Surrogates(self.setup, self.observations, self.prior, leaning=False) if ways else self
        )

    def each(self) -> dict[str, Fitted]:
        return {name: self.fitted(name) for name in self._models}

    def fitted(self, outcome: str | None = None, size: int | None = None) -> Fitted:
        """From an outcome's first `size` results. By default, from all of the first outcome's."""
        name = outcome or self.setup.name
        results, earlier = self.observations.of(name), self._consensus(name)
        size, fits = len(results) if size is None else size, self.observations.fits[name]
        last, cache = fits[-1] if fits else None, self._models[name]
        found = cache.get(size)
        if not (
            found
            and found.fitted.results is results
            and found.fitted.earlier is earlier
            and last in (found.start, found.fit)
        ):
            # A long run goes back to its checkpoint round after round.
            kept = {at: each for at, each in cache.items() if at == results.checkpoint}
            with one_blas_thread():
                found = self._build(self.setup.about(name), results, size, earlier)
            self._models[name] = kept | {size: found}
        self._use(found.fit, last)
        return found.fitted

    @contextmanager
    def recording(self) -> Iterator[list[Fit]]:
        """Collects the new fits that the block relies on, which are to be stored with its plan."""
        self._unstored = []
        try:
            yield self._unstored
        finally:
            self._unstored = None

    def _use(self, fit: Fit | None, stored: Fit | None) -> None:
        if self._unstored is not None and fit and fit != stored and fit not in self._unstored:
            self._unstored.append(fit)

    def _build(
        self, setup: Setup, results: Results, size: int, earlier: Consensus | None
    ) -> _Cached:
        prior, fits = self.prior, self.observations.fits[setup.name]
        if isinstance(prior, GaussianProcess):
            prior = prior.leaning_on(earlier)
        summary, last = (
            results.summary(setup.outcome, size, self._credulous),
            fits[-1] if fits else None,
        )
        fitted = Fitted(setup, results, summary, prior, earlier)
        if not summary.varies:
            return _Cached(fitted, last, last)
        targets, revision = Targets.of(summary, setup), self.observations.revision
        fit = last
        current = last if last and last.revision == revision else None
        surrogate = prior.restored(current.state) if current else prior
        if not current or _stage(current.results) != _stage(size):
            surrogate = tuned(surrogate, targets)
            fit = Fit(setup.name, size, revision, surrogate.state)
        return _Cached(fitted._replace(model=Model(targets, surrogate)), last, fit)

    def _consensus(self, name: str) -> Consensus | None:
        observations, outcome = self.observations, self.setup.outcomes[name]
        if not self._leaning or not (given := observations.sources(name)):
            return None
        bought, changes = (
            sum(len(s.rewards) for s in given if s.is_way),
            observations.earlier_changes,
        )
        stored = observations.earlier_fits.get(name)
        if stored and (stored.revision, _stage(stored.results)) != (changes, _stage(bought)):
            stored = None
        results, known = observations.of(name), self._earlier.get(name)
        own = len(results) if len(observations.ways) > 1 else 0
        # Another worker's fit may differ in its last digits, and it is the one stored.
        if (
            not known
            or known.results is not given
            or known.own != own
            or stored not in (None, known.fit)
        ):
            known = _Sources(given, own)
            with one_blas_thread():
                if scored := sources.scored(given, outcome.goal is not None):
                    state = stored.state if stored else sources.tuned_to(self.kinds, scored)
                    hyper = Hyperparameters(self.kinds, np.array(state["hyperparameters"]))
                    ties = sources.ties_of(scored, results.summary(outcome, own, False))
                    fit = stored or Fit(name, bought, changes, state, True)
                    known = _Sources(given, own, fit, Consensus(scored, hyper, ties))
            self._earlier[name] = known
        self._use(known.fit, stored)
        return known.consensus
