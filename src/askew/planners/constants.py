"""A proved policy's `policy_options`: what was given, what has a default, and what is missing."""

import difflib
import math
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from askew import checks
from askew.arrays import Floats
from askew.bounds.certificate import certify
from askew.bounds.model_class import ModelClass
from askew.bounds.widths import ENLARGEMENTS, WIDTHS, Constants
from askew.errors import SettingError
from askew.gp.posterior import Posterior
from askew.kernels import Kernel
from askew.kernels.spec import from_spec
from askew.planners.space_kernels import (
    NAMES,
    STATIONARY,
    adapted,
    named_kernel,
    structures,
    usual_lengthscale,
    with_structures,
    works_by_row,
)
from askew.policies.balancing import CANDIDATES
from askew.policies.guarded import checked_share
from askew.surrogate.setup import Setup

_SHARED = ("kernel", "lengthscale", "norm_bound", "noise", "ridge", "delta")
OPTIONS = {
    "gp-ucb": _SHARED,
    "ec-gp-ucb": (*_SHARED, "epsilon", "enlargement"),
    "phased": (*_SHARED, "width", "first_episode", "discretisation"),
    "balancing": (
        *_SHARED,
        *("horizon", "reward_range", "candidates", "enlargement", "discretisation"),
    ),
    "guarded": (*_SHARED, "width", "first_episode", "discretisation", "share"),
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
    "share": 0.01,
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
    "share": checked_share,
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

    def model_class(self, terms: Terms) -> ModelClass:
        constants = terms.constants
        return ModelClass(
            terms.kernel,
            constants.norm_bound,
            constants.noise,
            constants.ridge,
            constants.delta,
            terms.epsilon if self.policy in ("gp-ucb", "ec-gp-ucb") else None,
            terms.offset,
            works_by_row(terms.kernel, self._space),
        )


def named_class(
    setup: Setup, kernel: Kernel | str, norm_bound: float, lengthscale: Any = None
) -> ModelClass:
    """The class that `policy_options` with these values would mean. It is centred on 0."""
    given = {"kernel": kernel, "norm_bound": checks.non_negative("norm_bound", norm_bound)}
    options = Options("phased", replace(setup, options=given | {"lengthscale": lengthscale}))
    found = options.model_class(options.terms({"offset": 0.0}))
    found.kernel.check(np.zeros((1, 1 if found.by_row else len(setup.space.columns))))
    return found._replace(noise=setup.noise)


def _refuse_unknown(name: Any, policy: str) -> None:
    if name not in (known := OPTIONS[policy]):
        close = difflib.get_close_matches(str(name), known, n=1)
        hint = f"Did you mean {close[0]!r}? " if close else ""
        raise SettingError(
            f"The {policy} policy has no option {name!r}. {hint}Its options are {', '.join(known)}."
        )


_MOST_DESIGNS = 200
_FEWEST_REPLICATES = 4
_STRETCHES = 2.0 ** np.arange(-3, 3)
_RIDGES = 10.0 ** np.arange(-5, 1.5, 0.5)
# The spread of the log-normal prior on the noise-to-signal variance ratio, about its median.
_RIDGE_MEDIAN, _RIDGE_SPREAD = 0.02, 3.0


@dataclass(slots=True)
class DesignTotals:
    """The results at one point. `scatter` is their sum of squares about the mean."""

    point: Floats
    count: int = 0
    mean: float = 0.0
    scatter: float = 0.0

    def add(self, reward: float) -> None:
        self.count += 1
        step = reward - self.mean
        self.mean += step / self.count
        self.scatter += step * (reward - self.mean)


Tally = dict[Hashable, DesignTotals]


def arrays(readings: list[DesignTotals], columns: int) -> tuple[Floats, Floats, Floats]:
    """The points, their mean rewards and their counts."""
    points = np.array([r.point for r in readings]).reshape(-1, columns)
    return points, np.array([r.mean for r in readings]), np.array([1.0 * r.count for r in readings])


def estimate(options: Options, tally: Tally, lengthscale: float) -> dict[str, float]:
    """A value for each missing constant; or nothing, while all results are the same.

    The lengthscale and the signal's size A are the most probable on a grid about `lengthscale`.
    B is the larger of 2A and the norm of the posterior mean; s comes from replicates if there are
    enough, else from the fit; ε is the certificate with radii of one standard error.
    """
    every = list(tally.values())
    # Evenly spaced by rank, so that the best and the worst are among them.
    every.sort(key=lambda r: r.mean)
    ranks = np.linspace(0, len(every) - 1, min(len(every), _MOST_DESIGNS)).round().astype(int)
    readings = [every[rank] for rank in ranks]
    points, means, counts = arrays(readings, len(every[0].point))
    scatter, rounds = sum(r.scatter for r in readings), counts.sum()
    if not (np.ptp(means) or scatter):
        return {}
    # A stated norm bound is a claim about the rewards as they are, so those are not centred.
    offset = float(means.mean()) if "norm_bound" in options.missing else 0.0
    means = means - offset

    fits = []
    for stretch in _STRETCHES if "lengthscale" in options.missing else [1.0]:
        kernel = options.kernel(stretch * lengthscale)
        for ridge in _RIDGES:
            fit = Posterior(kernel, ridge, points, means, counts)
            variance = (means @ fit.coefficients + scatter / ridge) / rounds
            cost = rounds / 2 * math.log(variance * ridge) + fit.information_gain
            cost += (
                math.log(stretch) ** 2 + (math.log(ridge / _RIDGE_MEDIAN) / _RIDGE_SPREAD) ** 2
            ) / 2
            fits.append((cost, stretch, variance, fit.ridge))
    _, stretch, variance, ridge = min(fits)

    kernel = options.kernel(stretch * lengthscale)
    gram = kernel.matrix(points, points)
    coefficients = Posterior(kernel, ridge, points, means, counts).coefficients
    spare = rounds - len(points)
    found = {
        "lengthscale": stretch * lengthscale,
        "norm_bound": math.sqrt(max(4 * variance, coefficients @ gram @ coefficients)),
        "noise": math.sqrt(scatter / spare if spare >= _FEWEST_REPLICATES else variance * ridge),
    } | options.given
    found["reward_range"] = np.ptp(means) or math.sqrt(scatter / spare)
    if "epsilon" in options.missing:
        radii = found["noise"] / np.sqrt(counts)
        found["epsilon"] = certify(gram, means, radii, found["norm_bound"], 1e-4).epsilon
    return {name: float(found[name]) for name in options.missing} | {"offset": offset}
