"""A proved policy's `policy_options`: what was given, what has a default, and what is missing."""

import difflib
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from askew import checks
from askew.bounds.widths import WIDTHS, Constants
from askew.errors import SettingError
from askew.kernels import Kernel
from askew.kernels.spec import from_spec
from askew.policies.balancer import CANDIDATES
from askew.policies.ec_gp_ucb import ENLARGEMENTS
from askew.policies.planner import Setup
from askew.policies.proved.space_kernels import (
    NAMES,
    STATIONARY,
    adapted,
    named_kernel,
    structures,
    usual_lengthscale,
    with_structures,
)

_SHARED = ("kernel", "lengthscale", "norm_bound", "noise", "ridge", "delta")
OPTIONS = {
    "gp-ucb": _SHARED,
    "ec-gp-ucb": (*_SHARED, "epsilon", "enlargement"),
    "phased": (*_SHARED, "width", "first_episode", "discretisation"),
    "balancing": (
        *_SHARED,
        *("horizon", "reward_range", "candidates", "enlargement", "discretisation"),
    ),
}
# Free choices: the guarantees hold with any value. Stored studies rely on these staying the same.
_DEFAULTS = {
    "kernel": "matern52",
    "ridge": None,
    "delta": 0.05,
    "enlargement": "paper",
    "width": "split",
    "first_episode": 1,
    "horizon": 10_000,
    "candidates": "closed-form",
    "discretisation": 2_000,
}
# Claims about the problem. These values stand in until there are results to estimate them from.
_STAND_INS = {"norm_bound": 1.0, "noise": 0.1, "epsilon": 0.0, "reward_range": 1.0}
_CHECKS: dict[str, Callable[[str, Any], Any]] = {
    "norm_bound": checks.non_negative,
    "noise": checks.non_negative,
    "ridge": checks.positive,
    "delta": checks.probability,
    "epsilon": checks.non_negative,
    "reward_range": checks.positive,
    "enlargement": partial(checks.one_of, options=ENLARGEMENTS),
    "width": partial(checks.one_of, options=WIDTHS),
    "candidates": partial(checks.one_of, options=CANDIDATES),
    "first_episode": partial(checks.whole, least=1),
    "horizon": partial(checks.whole, least=1),
    "discretisation": partial(checks.whole, least=1),
}


class Terms(NamedTuple):
    """The model in force. `offset` is taken off each reward. Until `ready`, it is a stand-in."""

    kernel: Kernel
    constants: Constants
    epsilon: float
    reward_range: float
    offset: float
    ready: bool


class Options:
    """Index it by an option's name. `missing` lists the constants that have to be estimated."""

    def __init__(self, policy: str, setup: Setup) -> None:
        self.policy, self._space = policy, setup.space
        for name in setup.options:
            _refuse_unknown(name, policy)
        self.given = {
            name: _CHECKS[name](name, value) if name in _CHECKS else value
            for name, value in setup.options.items()
            if value is not None
        }
        if setup.noise is not None and self.given.setdefault("noise", setup.noise) != setup.noise:
            raise SettingError(
                f"noise is {setup.noise:g} for the study and {self.given['noise']:g} in "
                "policy_options. Give it once."
            )
        if isinstance(self["kernel"], dict):
            self.given["kernel"] = from_spec(self["kernel"])
        if not isinstance(self["kernel"], Kernel):
            checks.one_of("kernel, unless it is a Kernel,", self["kernel"], NAMES)
        scalable = isinstance(self["kernel"], str) and self["kernel"] in STATIONARY
        if "lengthscale" in self.given and not scalable:
            raise SettingError(
                f"lengthscale goes with the kernel names {', '.join(STATIONARY)}, not with "
                f"{self['kernel']!r}. Leave it out; a Kernel holds its own."
            )
        scalable &= len(structures(self._space)) < len(self._space.columns)
        claims = ["lengthscale"] * scalable + [n for n in _STAND_INS if n in OPTIONS[policy]]
        self.missing = tuple(name for name in claims if name not in self.given)

    def __getitem__(self, name: str) -> Any:
        return self.given[name] if name in self.given else _DEFAULTS[name]

    def kernel(self, lengthscale: Any = None) -> Kernel:
        """The kernel on the space's points, with this lengthscale if none was given."""
        if isinstance(self["kernel"], Kernel):
            return with_structures(adapted(self["kernel"], self._space), self._space)
        scale = self.given.get("lengthscale", lengthscale or usual_lengthscale(self._space))
        return with_structures(named_kernel(self["kernel"], scale, self._space), self._space)

    def terms(self, estimates: Mapping[str, float]) -> Terms:
        ready = bool(estimates) or not self.missing
        values = {**_STAND_INS, **estimates, **self.given}
        ridge = self["ridge"] if ready else self["ridge"] or _STAND_INS["noise"] ** 2
        return Terms(
            self.kernel(estimates.get("lengthscale")),
            Constants.of(values["norm_bound"], values["noise"], ridge, self["delta"]),
            values["epsilon"],
            values["reward_range"],
            estimates.get("offset", 0.0),
            ready,
        )


def _refuse_unknown(name: Any, policy: str) -> None:
    if name not in (known := OPTIONS[policy]):
        close = difflib.get_close_matches(str(name), known, n=1)
        hint = f"Did you mean {close[0]!r}? " if close else ""
        raise SettingError(
            f"The {policy} policy has no option {name!r}. {hint}Its options are {', '.join(known)}."
        )
