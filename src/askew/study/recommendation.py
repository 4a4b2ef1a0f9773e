"""Which design is best so far, and which lie on the front."""

import math
from dataclasses import dataclass, field, replace
from itertools import compress
from typing import Any

import moocore
import numpy as np

from askew import wording
from askew.acquisition.criteria import Measured
from askew.acquisition.specification import Specification
from askew.arrays import Bools, Floats
from askew.display import Displayed
from askew.errors import Place, Remark, TrialError
from askew.gp.threads import one_blas_thread
from askew.spaces.fixed_values import FixedValues
from askew.study.ledger import Ledger, Trial
from askew.surrogate.averages import Averages
from askew.surrogate.fits import Surrogates
from askew.surrogate.forecasts import Forecast, Predictive, flat_forecast
from askew.surrogate.observations import Run


@dataclass(frozen=True)
class Recommendation(Displayed):
    """A measured design that may still be run, and whose results meet the limits.

    `low` and `high` bound its true value, allowing for luck in its results. `top_reading` is the
    trial with the best single result, which may be another design, and `top_note` has any remark
    on it. Those are for the first outcome. `values` has the mean result of each by
    name, and `forecasts` its true value. `chance` is that the true values meet every limit.

    It has a result for every goal and limit, and none that is in doubt. `readings` counts its
    results. Among several goals, each is divided by its range: its bounds if it has both, and
    otherwise that of its results so far. If no design is as sure as was asked, `note` begins with
    a `warning` of that.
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
    top_note: str = ""
    warning: str = ""
    _binary: frozenset[str] = field(default=frozenset(), repr=False)

    def estimated(self, name: str) -> str:
        """What an outcome's estimate is of. For passes and fails, that is a chance."""
        return f"chance of {name} = 1" if name in self._binary else f"true {name}"

    def __str__(self) -> str:
        design = _settings(self.params)
        name, top = "" if self.key is None else f"{self.key}, with ", self.top_reading
        readings, note = wording.counted(self.readings, "result"), self.note[len(self.warning) :]
        expected = ", its ".join(
            f"{self.estimated(outcome)}: {_worded(each)}"
            for outcome, each in self.forecasts.items()
        )
        # Among several outcomes, it may be one of many on the front.
        lead = "Best so far: " if len(self.forecasts) == 1 else ""
        parts = [f"{lead}{name}{design}. Its {expected}, from {readings}.", note]
        if lead and not self._binary:
            parts += [f"The top result is {top.value:.8g}, in trial {top.id}.", self.top_note]
        return " ".join(filter(None, map(str.strip, [self.warning, *parts])))

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        """How a notebook shows it."""
        printer.text(str(self))


def _settings(params: dict[str, Any]) -> str:
    return ", ".join(
        f"{name} = {value:.12g}" if isinstance(value, float) else f"{name} = {value}"
        for name, value in params.items()
    )


def _worded(forecast: Forecast) -> str:
    if forecast.low == forecast.high:
        return f"{forecast.predicted:.8g}"
    return "{} ({})".format(*wording.forecast(*forecast))


class Judge:
    """A study's measured designs. `eligible` ones may be named. If none is, `why_none` says why.

    If none is `sure` to meet the limits, `unsure` says so.
    """

    def __init__(
        self,
        ledger: Ledger,
        surrogates: Surrogates,
        level: float,
        fixed: FixedValues | None,
        sure: float,
    ) -> None:
        self.ledger, self.all, self.level, self.fixed = ledger, surrogates.each(), level, fixed
        told = [run for run in self._among(ledger.observations.results) if run.rewards]
        self._firsts = list({run.design.identity: run for run in told[::-1]}.values())
        self._firsts.sort(key=lambda run: run.id)
        self.measured = Measured(surrogates, [run.design for run in self._firsts])
        self.goals = [name for name, outcome in ledger.outcomes.items() if outcome.is_goal]
        self.limited = [name for name, outcome in ledger.outcomes.items() if outcome.is_limited]
        self.specification = Specification(surrogates)
        self._predictives = {n: Predictive.of(each) for n, each in self.all.items() if each.model}
        self._predictives |= self.specification.predictives
        self._averages: dict[str, Averages | None] = {}
        self.eligible, self.why_none = self._eligible()
        self._in_spec, self._chances, self.unsure = self.eligible, self._chances_within(), ""
        if (certain := self.eligible & (self._chances >= sure)).any():
            self.eligible = certain
        elif not self.why_none:
            lead = f"No design is {100 * sure:g}% sure to meet the limits yet. "
            lead += "To settle it, repeat the run "
            self.unsure = Remark(lead, self._place(self._likeliest), ", which is the likeliest.")

    def best(self) -> Recommendation:
        if self.why_none:
            raise TrialError(Remark("No design is best yet, as ", self.why_none))
        outcomes, note = self.ledger.outcomes, ""
        if self.unsure or not self.goals:
            return self._recommend(self._likeliest, warning=self.unsure)
        weights = [outcomes[name].weight or 1.0 for name in self.goals]
        scores: Any = self.measured.utilities(self.goals) @ weights
        (name, *others), each = self.goals, self.all.get(self.goals[0])
        if others and not any(outcome.weight for outcome in outcomes.values()):
            note = "The goals count equally here: give them weights, or choose from the front."
        elif not others and each and outcomes[name].goal:
            scores = each.summary.counts
            if predictive := self._predictives.get(name):
                averages = self._long_run(name)
                scores = predictive.merits if averages is None else averages.mean - averages.std
            scores = scores[each.results.slots_of(self.measured.designs)]
        best, rival = (
            int(np.where(among, scores, -np.inf).argmax())
            for among in (self.eligible, self._in_spec)
        )
        found = self._recommend(best, note)
        if best != rival and not others:
            found = replace(found, note=f"{found.note} {self._passed_over(rival, found)}".strip())
        return found

    def _passed_over(self, place: int, best: Recommendation) -> str:
        """Of a design whose results meet the limits, perhaps by luck, if it is clearly better."""
        outcome = self.ledger.outcomes[name := self.goals[0]]
        value, band = self.measured.values[name][place], best.forecasts[name].signed(outcome.sign)
        if not outcome.goal or outcome.sign * value <= band.high:
            return ""
        return (
            f"A better {name} of {value:.4g} came from "
            f"{_settings(self.measured.designs[place].params)}, which is not yet sure to be "
            "in spec. Repeat that run to settle it."
        )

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

    @property
    def _likeliest(self) -> int:
        return int(np.where(self.eligible, self._chances, -1).argmax())

    def _chances_within(self) -> Floats:
        designs, fitted = self.measured.designs, self.specification.fitted
        points = np.reshape([d.point for d in designs], (-1, len(self.ledger.space.columns)))
        slots = {name: each.results.slots_of(designs) for name, each in fitted.items()}
        return self.specification.chances(points, slots)

    def _place(self, place: int) -> Place:
        trial = self._firsts[place].id
        return Place(f"in trial {trial}", trial=trial)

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
            by = f" by {last}" if (last := self.ledger.tariff.last) else ""
            return none, f"there are no results{by}. Tell the study one."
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
        nearest = f"The nearest has {', '.join(faults)}, "
        return Remark(nearest, self._place(place), ". Any further suggestions head for the limits.")

    def _long_run(self, name: str) -> Averages | None:
        """In a sum of many results, a rare large one is part of the mean."""
        if name not in self._averages:
            setup, results, model = (
                self.all[name].setup,
                self.all[name].results,
                self.all[name].model,
            )
            assert model is not None
            long = setup.aim == "total" and len(results) >= 2 * len(results.designs)
            with one_blas_thread():
                found = Averages(results, len(results), setup.noise, model) if long else None
            self._averages[name] = found
        return self._averages[name]

    def _true_value(self, name: str, slot: int) -> Forecast:
        each = self.all[name]
        if (predictive := self._predictives.get(name)) is None:
            band = flat_forecast(each, self.level, noisy=False)
        elif averages := self._long_run(name):
            band = averages.forecast(slot, self.level).within(predictive.targets.bounds)
        else:
            belief = predictive.truth(each.summary.points[[slot]], np.array([slot]))
            band = predictive.of_truth(belief, self.level)
        return band.signed(each.setup.sign).each()[0]

    def _recommend(self, place: int, note: str = "", warning: str = "") -> Recommendation:
        design, ledger = self.measured.designs[place], self.ledger
        means = {name: float(values[place]) for name, values in self.measured.values.items()}
        values = {name: mean for name, mean in means.items() if not math.isnan(mean)}
        forecasts, readings = {}, 0
        for name, value in values.items():
            forecasts[name] = Forecast(value, value, value)
            if each := self.all.get(name):
                slot = each.results.slots[design.identity]
                readings = max(readings, int(each.summary.counts[slot]))
                if each.setup.noise != 0:
                    forecasts[name] = self._true_value(name, slot)
        lead = next(
            name
            for name in (*self.goals, *self.limited, *values)
            if name in self.all and name in values
        )
        chance, remarks = (
            float(self._chances[place]),
            self._remarks(lead, forecasts[lead], readings),
        )
        limited = [self.all[name] for name in self.limited if name in self.all]
        if limited and all(each.model or each.setup.outcome.binary for each in limited):
            remarks.append(
                f"The chance that it truly meets the limits is {wording.percent(chance)}."
            )
        params = {name: value for name, value in design.params.items() if name not in ledger.hidden}
        band = forecasts.get(ledger.target, Forecast(math.nan, math.nan, math.nan))
        top, top_note = self._top_reading(lead)
        return Recommendation(
            params,
            design.row,
            design.key,
            *band,
            readings=readings,
            top_reading=top,
            note=" ".join([warning, *remarks, note]).strip(),
            values=values,
            forecasts=forecasts,
            chance=chance,
            top_note=top_note,
            warning=warning,
            _binary=frozenset(filter(self._is_binary, self.all)),
        )

    def _is_binary(self, name: str) -> bool:
        each = self.all[name]
        return bool(each.setup.outcome.binary or (each.model and each.model.targets.is_binary))

    def _top_reading(self, name: str) -> tuple[Trial, str]:
        """A likely slip is passed over."""
        each, near = self.all[name], self.ledger.outcomes[name].near
        slips = {each.results.runs[slip.position].id for slip in each.summary.slips}
        results = [run for run in self._among(each.results.runs) if name in run.rewards]
        rewards = np.array([run.rewards[name] for run in results])
        merits = rewards if near is None else -np.abs(rewards - near)
        top = results[np.lexsort((-merits, np.array([run.id in slips for run in results])))[0]]
        allowed = self.ledger.space.allows([top.design])[0]
        remark = "" if allowed else "That design is out of range now, and may no longer be run."
        return self.ledger.trials[top.id], remark

    def _remarks(self, name: str, forecast: Forecast, readings: int) -> list[str]:
        setup, summary, model = self.all[name].setup, self.all[name].summary, self.all[name].model
        if model is None:
            if summary.scatter.any() or setup.outcome.binary or setup.noise == 0:
                return ["The results show no difference yet."]
            return ["The results show no difference yet, so the interval is a placeholder."]
        remarks, alone = [], len(self.ledger.outcomes) == 1 and setup.outcome.goal
        means = summary.means
        if self.fixed:
            means = means[self.fixed.holds(self.all[name].results.designs)]
        if alone and forecast.signed(setup.sign).low <= np.median(means):
            remarks.append("The interval is too wide to set it apart from a typical run so far.")
        if not model.targets.noise_is_known:
            remarks.append("Repeat it to confirm: with no replicates, it may owe much to luck.")
        elif readings == 1 and not model.targets.is_exact:
            remarks.append("Repeat it to confirm.")
        return remarks
