"""Planners by name."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from askew.errors import SettingError
from askew.planners.auto import Auto
from askew.planners.balancing_planner import BalancingPlanner
from askew.planners.bare import BarePlanner
from askew.planners.fidelities import Fidelities
from askew.planners.guarded_planner import GuardedPlanner
from askew.planners.learning import Learning
from askew.planners.long_run import LongRun
from askew.planners.own_models import SURROGATES, chosen_surrogate
from askew.planners.phased_planner import PhasedPlanner
from askew.planners.planner import Plan, Planner, Request
from askew.planners.ucb_planner import BoxUCBPlanner, UCBPlanner
from askew.surrogate.fits import Surrogates
from askew.surrogate.observations import Observations
from askew.surrogate.setup import Setup
from askew.surrogate.surrogate import Surrogate


class Entry(NamedTuple):
    """`repeats` is the default of the study's setting, and `proved` says that it has a theorem.

    `several` says that it takes more than one outcome to maximise or minimise. `prior` gives the
    surrogate that its options name, if they may.
    """

    build: Callable[[Setup, Observations, Surrogates], Planner]
    repeats: bool = False
    proved: bool = False
    several: bool = False
    prior: Callable[[Setup], Surrogate | None] = lambda _: None


AIMS = {"best": Auto, "total": LongRun, "learn": Learning}


def _auto(setup: Setup, history: Observations, surrogates: Surrogates) -> Planner:
    return (Fidelities if setup.tariff.fidelities else AIMS[setup.aim])(setup, history, surrogates)


def _ucb(setup: Setup, history: Observations, surrogates: Surrogates) -> Planner:
    kind = UCBPlanner if setup.space.has_rows else BoxUCBPlanner
    return kind(setup, history, surrogates)


def _guarded(setup: Setup, history: Observations, surrogates: Surrogates) -> Planner:
    leader = _auto(replace(setup, options={}), history, surrogates)
    return GuardedPlanner(setup, history, surrogates, leader)


_BUILT_IN = {
    "auto": Entry(_auto, several=True, prior=chosen_surrogate),
    "gp-ucb": Entry(_ucb, True, True),
    "ec-gp-ucb": Entry(_ucb, True, True),
    "phased": Entry(PhasedPlanner, True, True),
    "balancing": Entry(BalancingPlanner, True, True),
    "guarded": Entry(_guarded, True, True),
}
PLANNERS = dict(_BUILT_IN)


def register(name: str, policy: Any) -> None:
    """Let studies, stored ones included, name a `Planner` subclass, a bare policy or a `Surrogate`.

    A store keeps only the name. Without this, or the policy passed to `Study` again, a reopened
    study can be read and told results, but not asked.
    """
    if not isinstance(name, str) or name in _BUILT_IN:
        raise SettingError(f"{name!r} cannot name a policy of your own. Choose another name.")
    if isinstance(policy, Surrogate):
        SURROGATES[name] = policy
    else:
        PLANNERS[name] = _entry_for(policy)


def resolve(policy: Any) -> tuple[str, Entry]:
    """The name under which a policy is stored, and how to build its planner."""
    if not isinstance(policy, str):
        return getattr(policy, "__name__", type(policy).__name__), _entry_for(policy)
    return policy, PLANNERS.get(policy, ABSENT)


def _entry_for(policy: Any) -> Entry:
    if isinstance(policy, type) and issubclass(policy, Planner):
        return Entry(policy, several=True)
    bare = all(callable(getattr(policy, name, None)) for name in ("select", "update"))
    if isinstance(policy, type) or not bare:
        raise SettingError(
            "policy must be a name, a subclass of askew.planners.Planner, or an object with select "
            f"and update, not {policy!r}."
        )
    return Entry(partial(BarePlanner, policy=policy), repeats=True)


class _Absent(Planner):
    """Without its own planner, a stored study can still be read and told results."""

    def plan(self, request: Request) -> Plan:
        raise SettingError(
            f"This study is planned by {self.setup.policy!r}, which is not one of askew's. "
            f"Call askew.planners.register({self.setup.policy!r}, ...) before you open it."
        )


ABSENT = Entry(_Absent, several=True)
