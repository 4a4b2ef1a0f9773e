"""The built-in problems, by name."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from askew import checks
from askew.simulate import generated, instances
from askew.simulate.problems import Problem

_FIXED: dict[str, Callable[[], Problem]] = {
    "ordinary": instances.ordinary,
    "well-specified": instances.well_specified,
    "narrow-peak": instances.narrow_peak,
    "false-peak": instances.false_peak,
    "hidden-action": instances.hidden_action,
    "many-axes": instances.many_axes,
    "forced-rounds": instances.forced_rounds,
    "random-offers": instances.random_offers,
    "wrong-slope": instances.wrong_slope,
}
_GENERATED: dict[str, Callable[..., Problem]] = {
    **{name: partial(generated.misspecified, name) for name in generated.DEVIATIONS},
    "contextual": generated.contextual,
}
PROBLEMS: dict[str, str] = {name: build.__doc__ or "" for name, build in _FIXED.items()} | {
    "spike": "A random smooth function, with one near-best action raised by ε.",
    "ripple": "A random smooth function, plus a fine cosine of height ε.",
    "step": "A random smooth function, plus ε on one side of a point and −ε on the other.",
    "wrong-kernel": "A random smooth function, plus rough detail of height ε.",
    "contextual": "A random rippled function of context and arm; each round brings one context.",
}
"""Each name, with what the problem shows."""


def problem(
    name: str,
    *,
    epsilon: float | None = None,
    norm_bound: float | None = None,
    noise: float | None = None,
    ridge: float | None = None,
    delta: float = 0.05,
    seed: int = 0,
) -> Problem:
    """A built-in problem, with any constants that are given in place of its own.

    In a generated problem, `epsilon` and `norm_bound` also shape the truth, and `seed` draws it.
    In a fixed one, they only change what the policies are told.
    """
    checks.one_of("The problem", name, PROBLEMS)
    constants = {"epsilon": epsilon, "norm_bound": norm_bound, "noise": noise, "ridge": ridge}
    given: dict[str, Any] = {key: value for key, value in constants.items() if value is not None}
    if name in _GENERATED:
        return replace(_GENERATED[name](seed=seed, **given), delta=delta)
    return replace(_FIXED[name](), name=name, delta=delta, **given)
