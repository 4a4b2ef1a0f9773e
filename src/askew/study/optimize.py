"""Running a Python function as the objective."""

import math
import warnings
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Protocol

import numpy as np

from askew import checks
from askew.errors import AskewWarning, BudgetError, ExhaustedError, SettingError, TrialError
from askew.progress import track
from askew.study.ledger import Trial
from askew.surrogate.setup import FIDELITY
from askew.wording import listed

Objective = Callable[[dict[str, Any]], Any]
Catch = type[Exception] | tuple[type[Exception], ...]


class Campaign(Protocol):
    @property
    def cost(self) -> str | None: ...
    def ask(self) -> Trial: ...
    def tell(self, trial: Trial, value: Any, *, confirmed: bool) -> Trial: ...
    def fail(self, trial: Trial, *, error: str) -> Trial: ...
    def cancel(self, trial: Trial) -> Trial: ...


def optimize(
    study: Campaign, names: list[str], fn: Objective, n: int, catch: Catch, progress: bool
) -> list[Trial]:
    n = checks.whole("n", n)
    if not callable(fn):
        raise SettingError(f"The objective must be a function of a dict of params, not {fn!r}.")
    kinds = catch if isinstance(catch, tuple) else (catch,)
    if not all(isinstance(kind, type) and issubclass(kind, Exception) for kind in kinds):
        raise SettingError(f"catch must be an exception class or a tuple of them, not {catch!r}.")
    trials: list[Trial] = []
    failures = 0
    for _ in track(range(n), "Optimising", n, progress):
        try:
            trial = study.ask()
        except BudgetError:
            break
        except ExhaustedError as error:
            _warn(f"Stopped after {len(trials):,} of {n:,} trials. {error}")
            break
        trials.append(trial := _evaluate(study, names, fn, trial, catch))
        failures += trial.state == "failed"
        if trial.state == "failed" and failures == 1:
            _warn(f"Trial {trial.id} failed, and the study goes on: {trial.error}")
    if failures > 1:
        _warn(f"{failures:,} of {len(trials):,} trials failed. Each one's `error` gives the cause.")
    return trials


def _evaluate(
    study: Campaign, names: list[str], fn: Objective, trial: Trial, catch: Catch
) -> Trial:
    try:
        try:
            returned = fn(trial.params | ({FIDELITY: trial.fidelity} if trial.fidelity else {}))
        except catch as error:
            return study.fail(trial, error=f"{type(error).__name__}: {error}")
        if value := _result(returned, names):
            # No hand typed it, so it is no slip.
            trial = study.tell(trial, value, confirmed=True)
            if list(value) != [study.cost] or names == [study.cost]:
                return trial
    except BaseException:
        # Neither Ctrl-C nor a fault in the code says anything about the design.
        with suppress(TrialError):
            study.cancel(trial)
        raise
    return study.fail(trial, error=f"The objective returned {returned}.")


def _result(returned: Any, names: list[str]) -> dict[str, float]:
    """The finite values by name, from a dict, or from a number for each outcome in order."""
    if hasattr(returned, "keys") and (len(names) > 1 or names[0] in returned):
        pairs = dict(returned).items()
    elif len(names) == 1 or returned is None:
        pairs = {names[0]: returned}.items()
    elif np.shape(returned) == (len(names),):
        pairs = dict(zip(names, returned, strict=True)).items()
    else:
        raise TrialError(
            f"The objective returned {returned!r}. Return a dict with {listed(names)}."
        )
    return {name: value for name, given in pairs if math.isfinite(value := _number(given))}


def _number(returned: Any) -> float:
    if returned is None:
        return math.nan
    if not isinstance(returned, str | bytes):
        with suppress(TypeError, ValueError, OverflowError):
            return float(returned.item() if hasattr(returned, "item") else returned)
    raise TrialError(
        f"The objective returned {returned!r}. Return one number, or None if the run failed."
    )


def _warn(message: str) -> None:
    warnings.warn(message, AskewWarning, stacklevel=4)
