"""A proved policy's `policy_options`: what was given, what has a default, and what is missing."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import partial
from typing import Any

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
    kernel_on,
    structures,
    usual_lengthscale,
    works_by_row,
)
from askew.policies.balancing import CANDIDATES
from askew.policies.guarded import checked_share
from askew.surrogate.setup import Setup
from askew.wording import did_you_mean

_SHARED = ("kernel", "lengthscale", "norm_bound", "noise", "ridge", "delta")
_PHASED = (*_SHARED, "width", "first_episode", "discretisation")
_BALANCING = ("horizon", "reward_range", "candidates", "enlargement", "discretisation")
OPTIONS = {
    "gp-ucb": _SHARED,
    "ec-gp-ucb": (*_SHARED, "epsilon", "enlargement"),
    "phased": _PHASED,
    "balancing": (*_SHARED, *_BALANCING),
    "guarded": (*_PHASED, "share"),
}
# Claims about the problem, whose defaults only stand in until they can be estimated. The other
# options are free choices: the guarantees hold with any value.
_CLAIMS = ("norm_bound", "noise", "epsilon", "reward_range")
# Each option's default and its check. Stored studies rely on the defaults staying the same.
_RULES: dict[str, tuple[Any, Callable[[str, Any], Any]]] = {
    "norm_bound": (1.0, checks.non_negative),
    "noise": (0.1, checks.non_negative),
    "epsilon": (0.0, checks.non_negative),
    "reward_range": (1.0, checks.positive),
    "ridge": (None, checks.positive),
    "delta": (0.05, checks.probability),
    "enlargement": ("paper", partial(checks.one_of, options=ENLARGEMENTS)),
    "width": ("split", partial(checks.one_of, options=WIDTHS)),
    "candidates": ("closed-form", partial(checks.one_of, options=CANDIDATES)),
    "first_episode": (1, partial(checks.whole, least=1)),
    "horizon": (10_000, partial(checks.whole, least=1)),
    "discretisation": (2_000, partial(checks.whole, least=1)),
    "share": (0.01, checked_share),
}


class Options:
    """Index it by an option's name. `missing` lists the constants that have to be estimated.

    Its user sets their `estimates`, along with an "offset" to be taken off each reward.
    """

    def __init__(self, policy: str, setup: Setup) -> None:
        self.policy, self.space = policy, setup.space
        refuse_unknown(setup.options, policy, OPTIONS[policy])
        self.estimates: Mapping[str, float] = {}
        self.given: dict[str, Any] = {"kernel": "matern52"} | {
            name: _RULES[name][1](name, value) if name in _RULES else value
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
        claims = [name for name in _CLAIMS if name in OPTIONS[policy]]
        if scalable and len(structures(self.space)) < len(self.space.columns):
            claims.insert(0, "lengthscale")
        self.missing = tuple(name for name in claims if name not in self.given)

    def __getitem__(self, name: str) -> Any:
        return self.given[name] if name in self.given else self.estimates.get(name, _RULES[name][0])

    @property
    def ready(self) -> bool:
        """Whether no constant is a stand-in."""
        return bool(self.estimates) or not self.missing

    def kernel(self, lengthscale: Any = None) -> Kernel:
        """The kernel on the space's points, with this lengthscale if none was given."""
        scale = self.given.get("lengthscale", lengthscale or usual_lengthscale(self.space))
        return kernel_on(self.space, self["kernel"], scale)

    def constants(self) -> Constants:
        ridge = self["ridge"] if self.ready else self["ridge"] or _RULES["noise"][0] ** 2
        return Constants.of(self["norm_bound"], self["noise"], ridge, self["delta"])

    def model_class(self) -> ModelClass:
        kernel = self.kernel(self.estimates.get("lengthscale"))
        return ModelClass(
            kernel,
            **asdict(self.constants()),
            epsilon=self["epsilon"] if self.policy in ("gp-ucb", "ec-gp-ucb") else None,
            centre=self.estimates.get("offset", 0.0),
            by_row=works_by_row(kernel, self.space),
        )


def named_class(setup: Setup, kernel: Kernel | str, norm_bound: float) -> ModelClass:
    """The class that `policy_options` with these values would mean. It is centred on 0."""
    given = {"kernel": kernel, "norm_bound": checks.non_negative("norm_bound", norm_bound)}
    found = Options("phased", replace(setup, options=given)).model_class()
    found.kernel.check(np.zeros((1, 1 if found.by_row else len(setup.space.columns))))
    return found._replace(noise=setup.noise)


def refuse_unknown(options: Mapping[str, Any], policy: str, known: Sequence[str]) -> None:
    if unknown := [name for name in options if name not in known]:
        hint = did_you_mean(str(unknown[0]), known)
        listed = f"Its options are {', '.join(known)}" if known else "It takes none"
        raise SettingError(f"The {policy} policy has no option {unknown[0]!r}.{hint} {listed}.")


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


def arrays(readings: Collection[DesignTotals], columns: int) -> tuple[Floats, Floats, Floats]:
    """The points, their mean rewards and their counts."""
    points = np.array([r.point for r in readings]).reshape(-1, columns)
    return points, np.array([r.mean for r in readings]), np.array([1.0 * r.count for r in readings])


def estimate(options: Options, designs: Collection[DesignTotals]) -> dict[str, float]:
    """A value for each missing constant; or nothing, while all results are the same.

    The lengthscale and the signal's size A are the most probable on a grid about the usual one.
    B is the larger of 2A and the norm of the posterior mean; s comes from replicates if there are
    enough, else from the fit; ε is the certificate with radii of one standard error.
    """
    lengthscale, every = usual_lengthscale(options.space), sorted(designs, key=lambda r: r.mean)
    # Evenly spaced by rank, so that the best and the worst are among them.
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
