"""Pictures and reports. Matplotlib is imported by the modules that draw, not by this package."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from askew.report.regret import plot_regret, plot_regret_against_epsilon

__all__ = ["plot_regret", "plot_regret_against_epsilon"]


def __getattr__(name: str) -> Any:
    if name in __all__:
        return getattr(importlib.import_module("askew.report.regret"), name)
    raise AttributeError(f"module 'askew.report' has no attribute {name!r}")
