"""Problems whose truth is known, and the regret of policies on them."""

from askew.simulate.catalogue import PROBLEMS, problem
from askew.simulate.generated import contextual, misspecified
from askew.simulate.problems import Problem
from askew.simulate.replay import backtest
from askew.simulate.results import Simulation
from askew.simulate.runner import simulate
from askew.simulate.standings import Backtest
from askew.simulate.tables import from_table

__all__ = [
    "PROBLEMS",
    "Backtest",
    "Problem",
    "Simulation",
    "backtest",
    "contextual",
    "from_table",
    "misspecified",
    "problem",
    "simulate",
]
