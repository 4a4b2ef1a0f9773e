"""From what a user reports about a trial to events. Reporting the same thing again gives none."""

import math
from collections.abc import Mapping
from typing import Any

import pandas as pd

from askew import checks
from askew.errors import SettingError, TrialError
from askew.planners.planner import Proposal
from askew.spaces.space import Design, as_params
from askew.study.events import Event, TrialEvent
from askew.study.known import completed
from askew.study.ledger import Ledger, Trial
from askew.study.places import locate
from askew.surrogate.forecasts import Forecast
from askew.surrogate.setup import FIDELITY
from askew.wording import did_you_mean, listed

Params = Mapping[str, Any] | None
_LONGEST_ERROR = 2_000


def ask(ledger: Ledger, id: int, chosen: Proposal) -> Event:
    forecasts = dict(chosen.forecasts or {})
    if chosen.predicted is not None:
        band, name = Forecast(chosen.predicted, chosen.low, chosen.high), ledger.measured[0]
        possible = ledger.outcomes[name].bounds and ledger.outcomes[name].possible
        forecasts[name] = Forecast(*map(float, band.within(possible))) if possible else band
    asked = TrialEvent("ask", id, chosen.design, {}, forecasts, chosen.reason, chosen.tag)
    return asked._replace(way=chosen.way)


def way_named(ledger: Ledger, fidelity: Any) -> str | None:
    """None for the last, which is the default."""
    if fidelity is None:
        return None
    if not (names := list(ledger.tariff.fidelities)):
        raise SettingError(
            f"The study has no `fidelities`, so it has no {fidelity!r}. Leave it out."
        )
    if not isinstance(fidelity, str) or fidelity not in names:
        hint = did_you_mean(str(fidelity), names) or f" It has {listed(names)}."
        raise SettingError(f"The study has no fidelity {fidelity!r}.{hint}")
    return None if fidelity == names[-1] else fidelity


def tell(
    ledger: Ledger, trial: Trial | int, value: Any, params: Params, noise: Any, confirmed: bool
) -> list[Event]:
    """Of several outcomes, some may follow later."""
    current = find(ledger, trial)
    design, last = as_run(ledger, current.id, params), ledger.latest(current.id)
    run = ledger.runs[current.id]
    values, same = _values(ledger, design, value, run.way), design is run.design
    noises, before = _noises(ledger, values, noise), last.values
    if same and values.items() <= before.items() and noises.items() <= last.noises.items():
        return []
    agreed = all(values[name] == before[name] for name in values.keys() & before)
    if not (
        before
        and same
        and agreed
        and all(last.noises.get(n) == noises[n] for n in noises.keys() & before)
    ):
        _require_pending(current)
    vouched = list(dict.fromkeys([*last.confirmed, *(values if confirmed else ())]))
    told = TrialEvent("tell", current.id, design, {**before, **values}, confirmed=vouched)
    return [told._replace(noises={**last.noises, **noises})]


def add(
    ledger: Ledger,
    where: int | Mapping[str, Any],
    value: Any,
    noise: Any,
    confirmed: bool,
    forecasts: Mapping[str, Forecast],
    fidelity: Any,
) -> list[Event]:
    where = as_params(ledger.space, where)
    if ledger.tariff.fidelities and isinstance(where, Mapping) and FIDELITY in where:
        where = dict(where)
        if (named := where.pop(FIDELITY)) != (fidelity := fidelity or named):
            raise TrialError(f"The fidelity is given as {named!r} and as {fidelity!r}. Give one.")
    way = way_named(ledger, fidelity)
    design, key, planned = located(ledger, where), ledger.space.id, None
    values = {} if value is None else _values(ledger, design, value, way)
    if key is not None and isinstance(where, Mapping) and where.get(key, design.key) != design.key:
        planned = ledger.space.design({key: where[key]}).row
    added = TrialEvent("add", len(ledger.trials), design, values, forecasts, planned_row=planned)
    vouched = list(values) if confirmed else []
    return [added._replace(noises=_noises(ledger, values, noise), confirmed=vouched, way=way)]


def confirm(ledger: Ledger, trial: Trial | int) -> list[Event]:
    if (current := find(ledger, trial)).state != "complete":
        raise TrialError(f"Trial {current.id} is {current.state}, so it has no result to confirm.")
    if (last := ledger.latest(current.id)).values.keys() == set(last.confirmed):
        return []
    again = TrialEvent("correct", current.id, ledger.runs[current.id].design, last.values)
    return [again._replace(noises=last.noises, confirmed=list(last.values))]


def start(ledger: Ledger, where: int | Mapping[str, Any], fidelity: Any) -> list[Event]:
    """A pending trial for a run that no policy chose, and that is already under way."""
    design = located(ledger, as_params(ledger.space, where))
    return [TrialEvent("ask", len(ledger.trials), design, way=way_named(ledger, fidelity))]


def located(ledger: Ledger, where: int | Mapping[str, Any]) -> Design:
    return _priced(ledger, locate(ledger.spaces, completed(ledger.space, ledger.hidden, where)))


def _priced(ledger: Ledger, design: Design) -> Design:
    for name in ledger.known:
        if math.isnan(ledger.known_values(name, [design.params])[0]):
            raise TrialError(
                f"The formula of {name!r} has no finite value at {design.params}. Correct the run, "
                "or give the descriptors that it lacks."
            )
    return design


def fail(
    ledger: Ledger, trial: Trial | int, retry: bool, error: str, params: Params
) -> list[Event]:
    current, detail = find(ledger, trial), _failure(retry, error)
    design = as_run(ledger, current.id, params)
    same = design is ledger.runs[current.id].design and current.retry == retry
    if current.state == "failed" and same:
        return []
    if list(ledger.told(current.id)) == [ledger.tariff.outcome]:
        return [TrialEvent("correct", current.id, design, **detail)]
    _require_pending(current)
    return [TrialEvent("fail", current.id, design, **detail)]


def cancel(ledger: Ledger, trial: Trial | int) -> list[Event]:
    if (current := find(ledger, trial)).state == "cancelled":
        return []
    _require_pending(current)
    return [TrialEvent("cancel", current.id, ledger.runs[current.id].design)]


def correct(
    ledger: Ledger, trial: Trial | int, value: Any, params: Params, retry: bool, noise: Any
) -> list[Event]:
    current = find(ledger, trial)
    if current.state in ("pending", "cancelled"):
        remedy = "tell" if current.state == "pending" else "add"
        raise TrialError(
            f"Trial {current.id} is {current.state} and has no result to correct. Use {remedy}."
        )
    if retry and value is not None:
        raise TrialError("A run to be retried has no result. Give None as its value.")
    design, before = as_run(ledger, current.id, params), ledger.told(current.id)
    way = ledger.runs[current.id].way
    values = {} if value is None else _values(ledger, design, value, way, before)
    same = design is ledger.runs[current.id].design and current.retry == retry
    last = ledger.latest(current.id)
    noises = {n: s for n, s in last.noises.items() if n in values} | _noises(ledger, values, noise)
    if values == before and same and noises == last.noises:
        return []
    detail = {} if values else _failure(retry, current.error)
    vouched = [name for name in last.confirmed if values.get(name) == before[name]]
    changed = TrialEvent("correct", current.id, design, values, **detail)
    return [changed._replace(noises=noises, confirmed=vouched)]


def find(ledger: Ledger, trial: Trial | int) -> Trial:
    trials = ledger.trials
    if isinstance(trial, list):
        raise TrialError("Give one trial at a time, not a list: loop over the batch.")
    id = trial.id if isinstance(trial, Trial) else checks.whole("A trial id", trial)
    if id >= len(trials):
        known = f"The ids are 0 to {len(trials) - 1}" if trials else "There are none yet"
        raise TrialError(f"There is no trial {id}. {known}; use add for an outside result.")
    current = trials[id]
    # A pending design never changes, so other values mean another study's trial of that number.
    given = trial.params if isinstance(trial, Trial) and current.state == "pending" else {}
    if any(given[name] != value for name, value in current.params.items() if name in given):
        raise TrialError(
            f"This study's trial {id} is {current.params}, not {given}. Use add for a trial from "
            "another study, or params= for one that was run differently."
        )
    return current


def as_run(ledger: Ledger, id: int, params: Params) -> Design:
    """The trial's design with `params` laid over it: the same object if they change nothing."""
    recorded = ledger.runs[id].design
    if params is None:
        return recorded
    if not isinstance(params, Mapping):
        raise TrialError(f"params must be a dict of what was run differently, not {params!r}.")
    merged, key = {**recorded.params, **params}, ledger.space.id
    if key is not None and params.get(key, recorded.key) != recorded.key:
        # Another row was run, so its own values fill the gaps.
        merged = dict(params)
    elif key is not None and recorded.key is not None:
        merged[key] = recorded.key
    # A run that was done differently is another row, with its own price.
    rest = {name: merged[name] for name in merged if name in params or name not in ledger.hidden}
    row = completed(ledger.space, ledger.hidden, rest)
    design = _priced(ledger, locate(ledger.spaces, row if isinstance(row, int) else merged))
    same_row = key not in params or design.key == recorded.key
    return recorded if same_row and design.params == recorded.params else design


def _values(
    ledger: Ledger,
    design: Design,
    given: Any,
    way: str | None,
    before: Mapping[str, float] | None = None,
) -> dict[str, float]:
    """The measured outcomes by name, laid over those `before`. None and NaN mean not measured."""
    names = ledger.measured
    if type(given) is float or not hasattr(given, "items"):
        if len(names) > 1:
            raise TrialError(
                f"The study measures {listed(names)}, so give a dict of those that are in, "
                f"not {given!r}."
            )
        return {names[0]: _reading(ledger, names[0], given, way)}
    values = dict(before or {})
    for name, value in given.items():
        if name not in ledger.outcomes:
            hint = did_you_mean(str(name), ledger.outcomes) or f" It has {listed(names)}."
            raise TrialError(f"The study has no outcome {name!r}.{hint}")
        if pd.api.types.is_scalar(value) and pd.isna(value):
            values.pop(name, None)
        elif name not in ledger.known:
            values[name] = _reading(ledger, name, value, way)
        elif not math.isclose(
            _reading(ledger, name, value, way),
            known := ledger.known_values(name, [design.params])[0],
        ):
            source = "formula" if ledger.outcomes[name].formula else "column"
            raise TrialError(
                f"{name!r} is a {source} of the space, which gives it as {known:.12g}, not "
                f"{value!r}. Leave it out or, if it is measured, drop that {source}."
            )
    if not values:
        raise TrialError(f"No value is given for {listed(names)}. If the run failed, use fail.")
    return values


def _noises(ledger: Ledger, values: Mapping[str, float], given: Any) -> dict[str, float]:
    if given is None:
        return {}
    if not hasattr(given, "items") and len(values) > 1:
        raise TrialError(
            f"Give `noise` as a dict, to say which of {listed(list(values))} it is for."
        )
    noises = (
        dict(given.items()) if hasattr(given, "items") else dict.fromkeys(values or [""], given)
    )
    for name, noise in noises.items():
        if name not in values:
            raise TrialError("`noise` is given for a result that is not. Give both, or neither.")
        if ledger.outcomes[name].binary:
            raise TrialError(f"{name!r} is pass or fail, which has no `noise`. Leave it out.")
        noises[name] = checks.finite("`noise`", noise, TrialError) + 0.0
        if not 0 <= noises[name] <= 1e100:
            raise TrialError(f"`noise` is a standard error, so it cannot be {noise!r}.")
    return noises


def _reading(ledger: Ledger, name: str, value: Any, way: str | None) -> float:
    try:
        what = "A result" if len(ledger.outcomes) == 1 else f"A result for {name!r}"
        # Adding zero turns -0.0, which SQLite cannot hold, into 0.0.
        number = checks.finite(what, value, TrialError) + 0.0
    except TrialError as error:
        advice = " That is text: convert it with float()." if isinstance(value, str) else ""
        raise TrialError(f"{error}{advice} If the run failed, record it with fail.") from None
    if name == ledger.tariff.outcome and number <= 0:
        raise TrialError(
            f"The {name} of {number:.12g} is a cost, so it must be positive. Correct it."
        )
    dear = (trial for trial in ledger.trials if trial.fidelity == ledger.tariff.last)
    others = (trial.values[name] for trial in dear if name in trial.values)
    # A cheap way may have other units, to which the outcome's bounds do not apply.
    if fault := way is None and ledger.outcomes[name].impossible(number, others):
        raise TrialError(f"The {name} of {number:.12g} {fault}")
    return number


def _failure(retry: bool, error: str) -> dict[str, Any]:
    checks.one_of("retry", retry, (True, False))
    # A message may quote a file name that is not valid text.
    text = str(error)[:_LONGEST_ERROR].encode(errors="backslashreplace").decode()
    return {"retry": bool(retry), "error": text.replace("\0", "\\x00")}


def _require_pending(trial: Trial) -> None:
    if trial.state == "complete":
        told = (
            f"{name} = {value:.15g}" if len(trial.values) > 1 else f"{value:.15g}"
            for name, value in trial.values.items()
        )
        raise TrialError(
            f"Trial {trial.id} already has the result {', '.join(told)}. "
            "Use correct to replace it, or add to record a replicate."
        )
    if trial.state == "failed":
        raise TrialError(
            f"Trial {trial.id} is already recorded as {'a mishap' if trial.retry else 'failed'}. "
            "Use correct to change that, or add to record a new run."
        )
    if trial.state == "cancelled":
        raise TrialError(f"Trial {trial.id} is cancelled. Use add to record a new run.")
