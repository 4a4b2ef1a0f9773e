"""Bayesian optimisation and kernel bandits that keep working when the model is wrong."""

import importlib
from typing import TYPE_CHECKING, Any

from askew.errors import AskewError, AskewWarning

if TYPE_CHECKING:
    from askew.spaces.box import Box, Choice, Constraint, Integer, Real
    from askew.spaces.pool import Pool
    from askew.study.contextual import ContextualBandit
    from askew.study.study import Study
    from askew.study.trial import Trial

__version__ = "0.1.0"
__all__ = [
    "AskewError",
    "AskewWarning",
    "Box",
    "Choice",
    "Constraint",
    "ContextualBandit",
    "Integer",
    "Pool",
    "Real",
    "Study",
    "Trial",
]

# Loaded on first use, so that the command line can answer --help without NumPy or pandas.
_HOMES = {
    "Box": "askew.spaces.box",
    "Choice": "askew.spaces.box",
    "Constraint": "askew.spaces.box",
    "Integer": "askew.spaces.box",
    "Real": "askew.spaces.box",
    "ContextualBandit": "askew.study.contextual",
    "Pool": "askew.spaces.pool",
    "Study": "askew.study.study",
    "Trial": "askew.study.trial",
}
_SUBPACKAGES = ("bounds", "kernels", "policies", "report", "simulate")


def __getattr__(name: str) -> Any:
    if name in _SUBPACKAGES:
        return importlib.import_module(f"askew.{name}")
    if name in _HOMES:
        return getattr(importlib.import_module(_HOMES[name]), name)
    raise AttributeError(f"module 'askew' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted([*__all__, *_SUBPACKAGES])
