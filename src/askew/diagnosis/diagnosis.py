"""How far a study's model can be trusted."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import Any

from askew.bounds.model_class import ModelClass
from askew.diagnosis import verdict as wording
from askew.diagnosis.advice import Advice
from askew.diagnosis.agreement import Agreement, FidelityAgreement
from askew.diagnosis.analysis import Analysis, Status
from askew.diagnosis.epsilon import EpsilonBound
from askew.diagnosis.findings import Finding
from askew.diagnosis.prospects import LikelyGain, Standing
from askew.diagnosis.skill import ErrorEstimate, Usefulness
from askew.diagnosis.snapshot import Snapshot
from askew.display import Displayed
from askew.spaces.fixed_values import FixedValues
from askew.surrogate.fits import Surrogates
from askew.wording import counted

_PLAIN = (
    *("status", "verdict", "results", "designs", "outliers", "skill", "ranking", "error"),
    *("coverage", "noise", "model_error", "epsilon_lower", "relevance", "chance_of_better"),
    *("usefulness", "model_class", "stop", "advice"),
)


class Diagnosis(Displayed):
    """The state of a study when `diagnose()` was called, in figures and in plain words.

    Sizes are in the user's units, and a figure that the results cannot support is None.

    Each design is forecast from all the others and, up to 200 designs, with hyperparameters that
    have not seen it either. The tests and the certificate use up to 300 designs, replicated ones
    first, and 6,000 results. Time is the order in which results were told.
    """

    def __init__(self, advice: Advice, shown: Sequence[Analysis]) -> None:
        self._advice, self._shown, self._analysis = advice, shown, shown[0]
        self._parts = [Diagnosis(advice, [each]) for each in shown] if len(shown) > 1 else []

    @property
    def outcomes(self) -> "dict[str, Diagnosis]":
        """One for each measured outcome, by name. This one's own figures are the first's."""
        return {each._analysis.snapshot.setup.name: each for each in self._parts or [self]}

    @property
    def verdict(self) -> str:
        """The `advice`, and then the `assessment`."""
        return " ".join([self.advice, *self.assessment])

    @property
    def advice(self) -> str:
        """What to do next. It is for the whole study."""
        return wording.advice(self._advice)

    @property
    def assessment(self) -> list[str]:
        """Sentences on whether the model is useful, how wrong it is, and its `status`."""
        return wording.assessment(self._analysis)

    @property
    def stop(self) -> bool:
        """Whether the advice is to stop, as another batch would gain little, or no design or
        money is left."""
        return self._advice.stop

    @property
    def details(self) -> dict[str, str]:
        """The figures in plain words, by topic."""
        return wording.details(self._analysis, self._advice)

    @property
    def model_class(self) -> str | None:
        """The class that was diagnosed, in words. None for the model that `auto` fits."""
        return wording.model_class(self._analysis)

    @property
    def status(self) -> Status:
        """Too few results, no signal, not refuted, misfit or drift."""
        return self._analysis.status

    @property
    def usefulness(self) -> Usefulness | None:
        """Whether the forecasts are worth following: useful, weak or useless.

        A useful model predicts half of the true differences between designs, or ranks them with a
        correlation of 0.7. A useless one has no signal.
        """
        return self._analysis.usefulness

    @property
    def error_estimate(self) -> ErrorEstimate | None:
        """How far a forecast is from the truth at a new design, with an interval.

        It is not ε, which is the largest error of the best function in a class.
        """
        return self._analysis.error_estimate

    @property
    def results(self) -> int:
        """The number of results that have a value."""
        return self._analysis.results

    @property
    def designs(self) -> int:
        """The number of distinct designs among them."""
        return self._analysis.designs

    @property
    def outliers(self) -> list[int]:
        """The ids of likely slips, and of results far from their own replicates. All the other
        parts leave them out."""
        return self._analysis.outliers

    @property
    def meant(self) -> dict[int, list[float]]:
        """For each likely slip, by trial id, the value that was probably meant, or the two."""
        slips = self._analysis.snapshot.slips
        return {id: slips[id] for id in self.outliers if slips.get(id)}

    @property
    def findings(self) -> list[Finding]:
        """The ways in which the results contradict the model."""
        return self._analysis.findings

    @property
    def skill(self) -> float | None:
        """1 for perfect forecasts of designs that were left out, and 0 for guessing the mean."""
        return None if (skill := self._analysis.skill) is None else skill.explained

    @property
    def ranking(self) -> float | None:
        """The rank correlation of those forecasts with the designs' mean results."""
        return None if (skill := self._analysis.skill) is None else skill.ranking

    @property
    def error(self) -> float | None:
        """The root mean square of their misses, noise included."""
        return None if (skill := self._analysis.skill) is None else skill.error

    @property
    def coverage(self) -> float | None:
        """The share of results inside their 90% intervals, or of designs in a class's bands."""
        return self._analysis.coverage

    @property
    def noise(self) -> float | None:
        """A result's standard deviation, as given or from replicates.

        A given noise that the replicates contradict is not used.
        """
        return self._analysis.noise

    @property
    def model_error(self) -> float | None:
        """The root mean square of what is neither smooth nor noise.

        It needs `noise`, and is shown to be real only if there is a finding.
        """
        return self._analysis.model_error

    @property
    def epsilon_lower(self) -> float | None:
        """A lower bound on the model's largest error. `certificate` says what it refers to."""
        return None if self.certificate is None else self.certificate.epsilon

    @property
    def certificate(self) -> EpsilonBound | None:
        """None without a bound on the noise, and under drift, when no design has one true value."""
        return self._analysis.certificate

    @property
    def relevance(self) -> dict[str, float]:
        """Each column's share of the effects, largest first. It is empty until there is signal."""
        return self._analysis.relevance

    @property
    def chance_of_better(self) -> float | None:
        """That some untried design is truly better than all that were measured, by the model."""
        return None if (found := self._advice.prospects) is None else found.chance

    @property
    def likely_gain(self) -> LikelyGain | None:
        """What another batch would add to the best so far, by the model."""
        return None if (found := self._advice.prospects) is None else found.gain

    @property
    def related(self) -> list[Agreement]:
        """How far each earlier campaign agrees with the results, and is leaned on."""
        return self._analysis.agreements

    @property
    def fidelities(self) -> list[FidelityAgreement]:
        """How far each cheap way agrees with the last one, and whether it is still bought."""
        return self._advice.standing.ways[self._analysis.snapshot.setup.name]

    def to_dict(self) -> dict[str, Any]:
        """Every part, as plain values that JSON can hold."""
        parts = {name: each.to_dict() for name, each in self.outcomes.items() if each is not self}
        findings = [asdict(each) | {"trials": list(each.trials)} for each in self.findings]
        return {name: getattr(self, name) for name in _PLAIN} | {
            "error_estimate": self.error_estimate and asdict(self.error_estimate),
            "likely_gain": self.likely_gain and asdict(self.likely_gain),
            "findings": findings,
            "meant": [self.meant.get(id, []) for id in self.outliers],
            "related": [asdict(each) for each in self.related],
            "fidelities": [asdict(each) for each in self.fidelities],
            "certificate": self.certificate and asdict(self.certificate),
            "details": self.details,
            **({"outcomes": parts} if self._parts else {}),
        }

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Diagnosis) and self.to_dict() == other.to_dict()

    def __str__(self) -> str:
        parts = [self.advice]
        for name, each in self.outcomes.items():
            lines = [" ".join(each.assessment), *(f"{k}: {t}" for k, t in each.details.items())]
            parts.append("\n".join([f"\n{name}", *lines] if self._parts else lines))
        return ("\n" if self._parts else " ").join(parts)

    def __repr__(self) -> str:
        return f"<Diagnosis of {counted(self.results, 'result')}: {self.status}>"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        """How a notebook shows it."""
        printer.text(str(self))


def diagnose(
    surrogates: Surrogates,
    names: Sequence[str],
    held: FixedValues | None = None,
    functions: ModelClass | None = None,
    policy: str | None = None,
) -> Diagnosis:
    """Of these outcomes' models, or else of the `functions` that this policy or the user fixed."""
    analyses = {
        name: Analysis(Snapshot.of(each, held, functions if name in names else None, policy))
        for name, each in surrogates.each().items()
    }
    advice = Advice(list(analyses.values()), Standing(surrogates, held))
    return Diagnosis(advice, [analyses[name] for name in names])


def retold(diagnosis: Diagnosis, change: Callable[[Snapshot], Snapshot]) -> Diagnosis:
    """With each snapshot changed, as by a sheet that knows its rows' lines and dates."""
    advice = diagnosis._advice
    analyses = {each: Analysis(change(each.snapshot)) for each in advice.analyses}
    shown = [analyses[each] for each in diagnosis._shown]
    return Diagnosis(Advice(list(analyses.values()), advice.standing), shown)


def analysis_of(diagnosis: Diagnosis) -> Analysis:
    """For askew's own reports, which also show what lies behind the figures."""
    return diagnosis._analysis
