"""Bayesian optimisation and kernel bandits that keep working when the model is wrong."""

import importlib
from typing import TYPE_CHECKING, Any

from askew.errors import AskewError, AskewWarning
from askew.version import __version__ as __version__

if TYPE_CHECKING:
    from askew.contextual import (
        BanditDiagnosis,
        ContextualBandit,
        Decision,
        Evaluation,
    )
    from askew.diagnosis import Diagnosis
    from askew.planners.planner import Guarantee
    from askew.sheets.plates import wells
    from askew.spaces.box import Box
    from askew.spaces.constraints import Constraint
    from askew.spaces.factors import Choice, Integer, Real
    from askew.spaces.pool import Pool
    from askew.study.ledger import Trial
    from askew.study.prediction import Prediction
    from askew.study.recommendation import Recommendation
    from askew.study.study import Study
    from askew.surrogate.forecasts import Forecast
    from askew.surrogate.outcome import Outcome
    from askew.surrogate.surrogate import Surrogate

__all__ = [
    "AskewError",
    "AskewWarning",
    "BanditDiagnosis",
    "Box",
    "Choice",
    "Constraint",
    "ContextualBandit",
    "Decision",
    "Diagnosis",
    "Evaluation",
    "Forecast",
    "Guarantee",
    "Integer",
    "Outcome",
    "Pool",
    "Prediction",
    "Real",
    "Recommendation",
    "Study",
    "Surrogate",
    "Trial",
    "wells",
]

# Loaded on first use, so that the command line can answer --help without NumPy or pandas.
_NAMES_BY_MODULE = {
    "planners.planner": ["Guarantee"],
    "spaces.box": ["Box"],
    "spaces.constraints": ["Constraint"],
    "spaces.factors": ["Choice", "Integer", "Real"],
    "spaces.pool": ["Pool"],
    "contextual": ["BanditDiagnosis", "ContextualBandit", "Decision", "Evaluation"],
    "diagnosis": ["Diagnosis"],
    "study.prediction": ["Prediction"],
    "study.recommendation": ["Recommendation"],
    "surrogate.forecasts": ["Forecast"],
    "surrogate.outcome": ["Outcome"],
    "surrogate.surrogate": ["Surrogate"],
    "study.study": ["Study"],
    "study.ledger": ["Trial"],
    "sheets.plates": ["wells"],
}
_SUBPACKAGES = ("bounds", "kernels", "planners", "policies", "report", "simulate")


def __getattr__(name: str) -> Any:
    for module, names in _NAMES_BY_MODULE.items():
        if name in names:
            return getattr(importlib.import_module(f"askew.{module}"), name)
    if name in _SUBPACKAGES:
        return importlib.import_module(f"askew.{name}")
    raise AttributeError(f"module 'askew' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted([*__all__, *_SUBPACKAGES])
