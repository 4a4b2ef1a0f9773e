"""Pictures and reports. Matplotlib is imported by the modules that draw, not by this package."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from askew.report.backtest import plot_backtest
    from askew.report.regret import plot_regret, plot_regret_against_epsilon

__all__ = ["plot_backtest", "plot_regret", "plot_regret_against_epsilon"]


def __getattr__(name: str) -> Any:
    if name in __all__:
        home = "backtest" if name == "plot_backtest" else "regret"
        return getattr(importlib.import_module(f"askew.report.{home}"), name)
    raise AttributeError(f"module 'askew.report' has no attribute {name!r}")
