"""Which design is best so far, and which lie on the front."""

import math
from dataclasses import dataclass, field
from itertools import compress
from typing import Any

import moocore
import numpy as np
from scipy.special import ndtr, ndtri

from askew import wording
from askew.acquisition.criteria import Measured
from askew.arrays import Bools
from askew.errors import Place, Remark, TrialError
from askew.gp.threads import one_blas_thread
from askew.spaces.fixed_values import FixedValues
from askew.study.ledger import Ledger, Trial
from askew.surrogate.averages import Averages
from askew.surrogate.fits import Surrogates
from askew.surrogate.forecasts import Forecast, flat_forecast
from askew.surrogate.observations import Run
from askew.surrogate.true_values import TrueValues


@dataclass(frozen=True)
class Recommendation:
    """A measured design that may still be run, and whose results meet the limits.

    `low` and `high` bound its true value if the fitted model holds, allowing for luck in its
    results. `top_reading` is the trial with the best single result, which may be another design,
    or a suspect one. Those are for the first outcome. `values` has the mean result of each by
    name, and `forecasts` its true value. `chance` is that the true values meet every limit.

    It has a result for every goal and limit, and no unconfirmed outlier. `readings` counts its
    results. Among several goals, each is divided by its range: its bounds if it has both, and
    otherwise that of its results so far.
    """

    params: dict[str, Any]
    row: int | None
    key: Any
    predicted: float
    low: float
    high: float
    readings: int
    top_reading: Trial
    note: str
    values: dict[str, float] = field(default_factory=dict)
    forecasts: dict[str, Forecast] = field(default_factory=dict)
    chance: float = 1.0

    def __str__(self) -> str:
        design = ", ".join(
            f"{name} = {value:.12g}" if isinstance(value, float) else f"{name} = {value}"
            for name, value in self.params.items()
        )
        name, top = "" if self.key is None else f"{self.key}, with ", self.top_reading
        readings = wording.counted(self.readings, "result")
        if len(self.forecasts) > 1:
            expected = ", ".join(f"{name} {_worded(each)}" for name, each in self.forecasts.items())
            return f"{name}{design}. Expect {expected}, from {readings}. {self.note}".strip()
        first = Forecast(self.predicted, self.low, self.high)
        return (
            f"Best so far: {name}{design}. Expect {_worded(first)}, "
            f"from {readings}. The top result is {top.value:.8g}, in trial {top.id}. {self.note}"
        ).strip()

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        """How a notebook shows it."""
        printer.text(str(self))


def _worded(forecast: Forecast) -> str:
    if forecast.low == forecast.high:
        return f"{forecast.predicted:.8g}"
    return "{} ({})".format(*wording.forecast(*forecast))


class Judge:
    """A study's measured designs. `eligible` ones may be named. If none is, `why_none` says why."""

    def __init__(
        self, ledger: Ledger, surrogates: Surrogates, level: float, fixed: FixedValues | None = None
    ) -> None:
        self.ledger, self.all, self.level, self.fixed = ledger, surrogates.each(), level, fixed
        told = [run for run in self._among(ledger.observations.results) if run.rewards]
        designs: dict[Any, Any] = {}
        for run in told:
            designs.setdefault(run.design.identity, run.design)
        self.measured = Measured(surrogates, list(designs.values()))
        self.goals = [name for name, outcome in ledger.outcomes.items() if outcome.is_goal]
        self.limited = [name for name, outcome in ledger.outcomes.items() if outcome.is_limited]
        self.eligible, self.why_none = self._eligible()
        self._truths: dict[str, TrueValues | Averages] = {}

    def best(self) -> Recommendation:
        if self.why_none:
            raise TrialError(Remark("No design is best yet, as ", self.why_none))
        outcomes, note = self.ledger.outcomes, ""
        if not self.goals:
            places = np.flatnonzero(self.eligible).tolist()
            return max(map(self._recommend, places), key=lambda found: found.chance)
        weights = [outcomes[name].weight or 1.0 for name in self.goals]
        scores: Any = self.measured.utilities(self.goals) @ weights
        (name, *others), each = self.goals, self.all.get(self.goals[0])
        if others and not any(outcome.weight for outcome in outcomes.values()):
            note = "The goals count equally here: give them weights, or choose from the front."
        elif not others and each and outcomes[name].goal:
            # A standard error is taken off, so a confirmed design beats a lucky lone result.
            slots, truth = each.results.slots_of(self.measured.designs), self._truth(name)
            scores = (truth.mean - truth.std if truth else each.summary.counts)[slots]
        return self._recommend(int(np.where(self.eligible, scores, -np.inf).argmax()), note)

    def front(self) -> list[Recommendation]:
        """By mean results, best in the first goal first. With no goal, all within the limits."""
        places = np.flatnonzero(self.eligible)
        if len(places) and len(self.goals) == 1:
            return [self.best()]
        if len(places) and self.goals:
            utilities = self.measured.utilities(self.goals)[places]
            kept = moocore.is_nondominated(utilities, maximise=True, keep_weakly=True)
            places = places[kept][np.argsort(-utilities[kept, 0], kind="stable")]
        return list(map(self._recommend, places.tolist()))

    def _among(self, runs: list[Run]) -> list[Run]:
        """Those that have the fixed values."""
        if self.fixed is None:
            return runs
        return list(compress(runs, self.fixed.holds([run.design for run in runs])))

    def _eligible(self) -> tuple[Bools, str]:
        measured, none = self.measured, np.zeros(len(self.measured.designs), bool)
        if not measured.designs and self.fixed:
            return none, f"nothing has been measured with {self.fixed}. Run the suggestions for it."
        if not measured.designs:
            return none, "there are no results. Tell the study one."
        wanted = list(dict.fromkeys([*self.goals, *self.limited]))
        if not (whole := ~np.isnan([measured.values[name] for name in wanted]).any(axis=0)).any():
            return none, f"none has results for all of {wording.listed(wanted)}. Tell the rest."
        if not (allowed := whole & self.ledger.space.allows(measured.designs)).any():
            return none, "all that were measured lie outside the space as it is now. Run others."
        if not (eligible := allowed & measured.in_spec()).any():
            return none, Remark("nothing meets the limits. ", self._nearest_miss(allowed))
        trusted = eligible & ~measured.suspect
        return trusted if trusted.any() else eligible, ""

    def _nearest_miss(self, among: Bools) -> str:
        measured, outcomes = self.measured, self.ledger.outcomes
        misses = {name: measured.shortfall(name) / measured.span(name) for name in self.limited}
        place = int(np.where(among, sum(misses.values()), np.inf).argmin())
        faults = [
            f"{name} {measured.values[name][place]:.6g} (wanted: {outcomes[name]})"
            for name in self.limited
            if misses[name][place]
        ]
        identity = measured.designs[place].identity
        runs = (run for run in self.ledger.observations.results if run.rewards)
        trial = next(run.id for run in runs if run.design.identity == identity)
        where = Place(f"in trial {trial}", trial=trial)
        nearest = f"The nearest has {', '.join(faults)}, "
        return Remark(nearest, where, ". The suggestions head for the limits.")

    def _truth(self, name: str) -> TrueValues | Averages | None:
        """None while the outcome's results show no difference."""
        each = self.all[name]
        if name not in self._truths and (model := each.model):
            setup, results = each.setup, each.results
            with one_blas_thread():
                if setup.aim == "total" and len(results) >= 2 * len(results.designs):
                    # In a sum, a rare large result is part of the mean.
                    self._truths[name] = Averages(results, len(results), setup.noise, model)
                else:
                    self._truths[name] = TrueValues(model, each)
        return self._truths.get(name)

    def _recommend(self, place: int, note: str = "") -> Recommendation:
        design, ledger = self.measured.designs[place], self.ledger
        means = {name: float(values[place]) for name, values in self.measured.values.items()}
        values = {name: mean for name, mean in means.items() if not math.isnan(mean)}
        forecasts, readings = {}, 0
        for name, value in values.items():
            forecasts[name] = Forecast(value, value, value)
            if each := self.all.get(name):
                slot, summary = each.results.slots[design.identity], each.summary
                truth, readings = self._truth(name), max(readings, int(summary.counts[slot]))
                band = (
                    truth.forecast(slot, self.level)
                    if truth
                    else flat_forecast(summary, self.level, False)
                )
                forecasts[name] = (
                    band.signed(each.setup.sign).within(each.setup.outcome.possible).each()[0]
                )
        chance = math.prod(self._chance(name, forecasts[name]) for name in self.limited)
        lead = next(
            name
            for name in (*self.goals, *self.limited, *values)
            if name in self.all and name in values
        )
        top, remarks = self._top_reading(lead)
        remarks += self._remarks(lead, forecasts[lead], readings)
        if any(name in self.all for name in self.limited):
            remarks.append(
                f"The chance that it truly meets the limits is {wording.percent(chance)}."
            )
        params = {name: value for name, value in design.params.items() if name not in ledger.hidden}
        band = forecasts.get(ledger.target, Forecast(math.nan, math.nan, math.nan))
        note = " ".join([*remarks, note]).strip()
        return Recommendation(
            params, design.row, design.key, *band, readings, top, note, values, forecasts, chance
        )

    def _chance(self, name: str, forecast: Forecast) -> float:
        """That the true value meets the limits, as if each side of its interval were normal."""
        (least, most), (middle, low, high) = self.ledger.outcomes[name].limits, forecast
        sides = (middle - least, middle - low), (most - middle, high - middle)
        reach = ndtri(0.5 + self.level / 2)
        chances = [ndtr(reach * room / half) if half > 0 else room >= 0 for room, half in sides]
        return 1.0 if name not in self.all else max(float(sum(map(float, chances))) - 1, 0.0)

    def _top_reading(self, name: str) -> tuple[Trial, list[str]]:
        each, near = self.all[name], self.ledger.outcomes[name].near
        results, remarks = self._among(each.results.runs), []
        rewards = np.array([run.rewards.get(name, math.nan) for run in results])
        top = int(np.nanargmax(rewards if near is None else -np.abs(rewards - near)))
        if len(self.ledger.outcomes) == 1:
            outliers = (each.results.runs[at] for at in each.summary.outliers)
            if any(run is results[top] for run in outliers):
                remarks.append("That result is far beyond all others: measure it again.")
            if not self.ledger.space.allows([results[top].design])[0]:
                remarks.append("That design is out of range now, and may no longer be run.")
        return self.ledger.trials[results[top].id], remarks

    def _remarks(self, name: str, forecast: Forecast, readings: int) -> list[str]:
        setup, summary, model = self.all[name].setup, self.all[name].summary, self.all[name].model
        if model is None:
            placeholder = "Nothing shows their spread, so the interval is a placeholder."
            return [
                "The results show no difference yet.",
                *[placeholder] * (not summary.scatter.any()),
            ]
        remarks, alone = [], len(self.ledger.outcomes) == 1 and setup.outcome.goal
        means = summary.means
        if self.fixed:
            means = means[self.fixed.holds(self.all[name].results.designs)]
        if alone and forecast.signed(setup.sign).low <= np.median(means):
            remarks.append("The interval is too wide to set it apart from a typical design.")
        if not model.targets.noise_is_known:
            remarks.append("Repeat it to confirm: with no replicates, it may owe much to luck.")
        elif readings == 1 and model.targets.noise:
            remarks.append("Repeat it to confirm.")
        return remarks
