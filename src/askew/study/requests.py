"""From the arguments of `ask` to a plan that keeps to them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from askew import checks
from askew.errors import BudgetError, ExhaustedError, SettingError, SpaceError
from askew.planners.planner import Plan, Planner, Request
from askew.spaces.box import Box
from askew.spaces.fixed_values import FixedValues, positions_of
from askew.spaces.space import Names, RowSpace, Space, as_names
from askew.study.entries import way_named
from askew.study.known import within_limits
from askew.study.ledger import Ledger
from askew.surrogate.setup import FIDELITY
from askew.wording import listed


def checked_fixed(ledger: Ledger, values: Mapping[str, Any] | None) -> FixedValues | None:
    """Some design on offer must have these values. A fidelity among them concerns only `ask`."""
    if (
        fixed := FixedValues.of(ledger.space, _factors_in(ledger, values))
    ) and not fixed.is_on_offer:
        raise SpaceError(
            f"No candidate on offer has {fixed}. Check `fixed`, or add rows that have it. For a "
            "number that differs from day to day, give the factors as ranges."
        )
    return fixed


def _factors_in(ledger: Ledger, values: Any) -> Any:
    if not ledger.tariff.fidelities or not isinstance(values, Mapping):
        return values
    way_named(ledger, values.get(FIDELITY))
    return {name: value for name, value in values.items() if name != FIDELITY}


def request_for(
    ledger: Ledger,
    count: int,
    available: Iterable[int] | None,
    fixed: Mapping[str, Any] | None,
    shared: Names,
) -> Request:
    space, way = ledger.space, None
    if ledger.tariff.fidelities and isinstance(fixed, Mapping) and FIDELITY in fixed:
        way = way_named(ledger, fixed[FIDELITY]) or ledger.tariff.last
    rows, held = _rows(space, available), checked_fixed(ledger, fixed)
    if not isinstance(shared, Iterable | None) or isinstance(shared, Mapping):
        raise SettingError(
            f"`shared` must be a list of factors, not {shared!r}. Values of your own go in `fixed`."
        )
    names = tuple(name for name in dict.fromkeys(as_names(shared)) if name not in (held or ()))
    positions_of(space, names, "shared")
    if held is None:
        return Request(count, rows, shared=names, way=way)
    if held.box is None:
        rows = held.rows if rows is None else np.intersect1d(rows, held.rows)
    return Request(count, rows, held, names, held.box, way)


def plan_for(planner: Planner, request: Request) -> Plan:
    """A user's planner may never have heard of fixed and shared values, so each plan is checked."""
    fixed = FixedValues.of(planner.setup.space, request.fixed)
    if isinstance(space := planner.setup.space, Box):
        part = within_limits(request.box or space, planner.setup.outcomes)
        request = request if part is space else replace(request, box=part)
    try:
        plan = planner.plan(planner.narrowed(request))
    except ExhaustedError as error:
        if fixed is None or isinstance(error, BudgetError):
            raise
        raise ExhaustedError(f"Only designs with {fixed} are on offer. {error}") from None
    designs, policy = [proposal.design for proposal in plan.proposals], planner.setup.policy
    if fixed is not None and not fixed.holds(designs).all():
        raise SettingError(
            f"The {policy} policy does not keep to `fixed`. Leave it out, or use auto."
        )
    if any(
        len({d.params[name] for d in designs if name in d.params}) > 1 for name in request.shared
    ):
        raise SettingError(
            f"The {policy} policy cannot choose a `shared` value. Give one in `fixed`, or use auto."
        )
    if len(designs) == request.count or not (fixed or request.shared):
        return plan
    why = f"Only designs with {fixed} are on offer."
    if request.shared:
        why = f"No one value of {listed(request.shared, str)} has room for more."
    return plan._replace(warnings=(*plan.warnings, why))


def _rows(space: Space, available: Iterable[int] | None) -> Any:
    if available is None:
        return None
    if not isinstance(available, Iterable):
        raise SettingError(
            f"available must be a list of row positions, not {available!r}. "
            "For several trials, use ask_batch(n)."
        )
    if not isinstance(space, RowSpace):
        raise SettingError("`available` lists rows of a pool. Leave it out for a box.")
    return checks.indices("available", available, len(space))
