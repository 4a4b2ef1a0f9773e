"""The work behind a diagnosis. Each part is done on first use."""

from collections.abc import Callable
from functools import cached_property, wraps
from typing import Literal, TypeVar

import numpy as np

from askew.diagnosis.agreement import Agreement, agreements
from askew.diagnosis.effects import relevance
from askew.diagnosis.epsilon import EpsilonBound, bound_for_surrogate
from askew.diagnosis.findings import Finding, describe
from askew.diagnosis.fixed_class import ClassFit, Refutation
from askew.diagnosis.misfit import FEWEST_DESIGNS, Misfit, look_for_misfit
from askew.diagnosis.skill import (
    ErrorEstimate,
    LeftOut,
    Skill,
    Usefulness,
    at_untried,
    leave_one_out,
    measure_skill,
)
from askew.diagnosis.snapshot import Sample, Snapshot
from askew.diagnosis.suspects import suspects
from askew.gp.threads import one_blas_thread
from askew.surrogate.summary import Readings

T = TypeVar("T")
Status = Literal["too few results", "no signal", "not refuted", "misfit", "drift"]

_FEWEST_FOR_SKILL, _ROUGH = 5, 3


def _when_wanted(work: Callable[["Analysis"], T]) -> cached_property[T]:
    @wraps(work)
    def run(self: "Analysis") -> T:
        with one_blas_thread():
            return work(self)

    return cached_property(run)


class Analysis:
    """The model on trial is the snapshot's fixed class if it has one, and else its surrogate."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self.results = len(snapshot.readings.values)
        self.designs = int(np.count_nonzero(snapshot.summary.counts))

    @property
    def status(self) -> Status:
        if self.findings:
            return "drift" if self.drifts else "misfit"
        flat = self.sample is None and self.designs >= 3
        # A few arms that were each played often need no model to tell them apart.
        well_replicated = self.results >= 3 * FEWEST_DESIGNS and self.designs > 1
        if self.designs < FEWEST_DESIGNS and not flat and not well_replicated:
            return "too few results"
        if self.sample is not None and self.designs < FEWEST_DESIGNS:
            return "not refuted" if self.sample.designs_differ else "no signal"
        return "not refuted" if self.skill and self.skill.has_signal else "no signal"

    @property
    def usefulness(self) -> Usefulness | None:
        if self.status == "no signal":
            return "useless"
        return self.skill.usefulness if self.skill and self.designs >= FEWEST_DESIGNS else None

    @_when_wanted
    def outliers(self) -> list[int]:
        return suspects(self.snapshot)

    @cached_property
    def trusted(self) -> Readings:
        readings = self.snapshot.readings
        # The tests take all results to be equally noisy, so one that is said not to be is left out.
        rough = readings.noises > _ROUGH * (self.snapshot.setup.noise or np.inf)
        return readings.only(~np.isin(readings.trials, self.outliers) & ~rough)

    @_when_wanted
    def sample(self) -> Sample | None:
        """None while the trusted results show no difference between designs."""
        counts, means, _ = self.trusted.by_design()
        means = means[counts > 0]
        if len(means) < 2 or np.ptp(means) <= 1e-12 * np.abs(means).max():
            return None
        return Sample(self.snapshot, self.trusted)

    @_when_wanted
    def misfit(self) -> Misfit | None:
        return None if self.sample is None else look_for_misfit(self.sample)

    @property
    def drifts(self) -> bool:
        return any(finding.in_time for finding in self._patterns)

    @property
    def findings(self) -> list[Finding]:
        """A step or a ripple may lie within a fixed class, so it only explains a refutation."""
        if self.snapshot.fixed is None:
            return self._patterns
        if self._refutation.finding is None:
            return [finding for finding in self._patterns if finding.in_time]
        return [self._refutation.finding, *self._patterns]

    @_when_wanted
    def certificate(self) -> EpsilonBound | None:
        if self.snapshot.fixed is not None:
            return self._refutation.bound
        if self.sample is None or self.misfit is None or self.drifts or self.snapshot.is_binary:
            return None
        return bound_for_surrogate(self.snapshot, self.sample, self.misfit)

    @property
    def left_out(self) -> LeftOut | None:
        """For every result, suspects included."""
        return self._forecasts if self.designs >= _FEWEST_FOR_SKILL else None

    @property
    def skill(self) -> Skill | None:
        return self._scores if self.designs >= _FEWEST_FOR_SKILL else None

    @_when_wanted
    def error_estimate(self) -> ErrorEstimate | None:
        """It needs only two designs, as its interval says how little it knows."""
        if self._scores is None or self.sample is None or self.snapshot.is_binary:
            return None
        if self._class_fit is not None:
            return self._scores.estimate
        return at_untried(self._scores.estimate, self.snapshot, self.sample)

    @_when_wanted
    def coverage(self) -> float | None:
        if self._class_fit is not None:
            return self._class_fit.coverage()
        return None if self.skill is None or self.snapshot.is_binary else self.skill.coverage

    @property
    def noise(self) -> float | None:
        if self.sample is None or self.misfit is None or self.misfit.noise is None:
            return None
        return self.misfit.noise * self.sample.unit

    @property
    def model_error(self) -> float | None:
        if self.sample is None or self.misfit is None or self.misfit.error is None:
            return None
        return self.misfit.error * self.sample.unit

    @_when_wanted
    def relevance(self) -> dict[str, float]:
        if self.sample is None or self.designs < FEWEST_DESIGNS:
            return {}
        skill = self._score(self._surrogate_forecasts)
        return relevance(self.snapshot, self.sample) if skill and skill.has_signal else {}

    @_when_wanted
    def agreements(self) -> list[Agreement]:
        return agreements(self.snapshot.fitted)

    @_when_wanted
    def _patterns(self) -> list[Finding]:
        if self.sample is None or self.misfit is None:
            return []
        return [describe(each, self.snapshot, self.sample) for each in self.misfit.departures]

    @_when_wanted
    def _class_fit(self) -> ClassFit | None:
        if self.snapshot.fixed is None or self.sample is None:
            return None
        return ClassFit(self.snapshot.fixed, self.snapshot, self.trusted, self.sample)

    @_when_wanted
    def _refutation(self) -> Refutation:
        """Under drift, no design has one true value for a class to miss."""
        if self._class_fit is None or self.drifts:
            return Refutation(None, None)
        return self._class_fit.test()

    @_when_wanted
    def _surrogate_forecasts(self) -> LeftOut | None:
        snapshot = self.snapshot
        if snapshot.model is None or self.sample is None:
            return None
        return leave_one_out(snapshot.fitted, snapshot.readings)

    @_when_wanted
    def _forecasts(self) -> LeftOut | None:
        return self._surrogate_forecasts if self._class_fit is None else self._class_fit.left_out()

    @_when_wanted
    def _scores(self) -> Skill | None:
        return self._score(self._forecasts)

    def _score(self, forecasts: LeftOut | None) -> Skill | None:
        if forecasts is None or self.sample is None:
            return None
        kept = np.isin(forecasts.trials, self.trusted.trials)
        trusted = LeftOut(*(part[kept] for part in forecasts))  # type: ignore[arg-type]
        return measure_skill(trusted, self.trusted.designs, self.sample, self.snapshot.is_binary)
