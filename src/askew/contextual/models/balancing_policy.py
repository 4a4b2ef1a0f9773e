"""Regret bound balancing over EC-GP-UCB learners, for contexts that were not listed in advance.

Bogunovic & Krause (2021), with a fixed kernel k = φᵀφ of r random Fourier features. It approximates
a squared exponential, and has k(x,x) = 1 and rank at most r exactly, so the theorem applies to it
as it stands, with γ̄ = (r/2)·ln(1 + T/(rλ)).
"""

import hashlib
import math
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import numpy as np
from scipy.special import ndtri

from askew import checks
from askew.arrays import Floats, argmax
from askew.bounds.regret_bounds import rank_bound
from askew.bounds.widths import Constants, enlargement
from askew.contextual.encoding import EncodedActions, FeatureIndex, sketch
from askew.contextual.inputs import Context, length_of
from askew.contextual.models import State, Tag
from askew.contextual.models.monitor import Monitor
from askew.errors import SettingError
from askew.planners.planner import Guarantee
from askew.policies.balancing import Balancer

MOST_RANK = 1_024
_REQUIRED = ("horizon", "reward_range")
_OPTIONAL = ("features", "lengthscale", "norm_bound", "noise", "ridge", "delta", "candidates")
# Plain labels are this far apart, so that they share next to nothing.
_LABEL_DISTANCE = 4.0


def resolve_options(given: Mapping[str, Any]) -> dict[str, Any]:
    """Every constant, checked and with its default filled in, as plain JSON."""
    for name in given:
        checks.one_of("An option of the balancing policy", name, _REQUIRED + _OPTIONAL)
    if missing := [name for name in _REQUIRED if name not in given]:
        raise SettingError(
            f"The balancing policy needs {' and '.join(missing)} in policy_options, "
            'such as {"horizon": 100000, "reward_range": 1.0}.'
        )
    span = checks.positive("reward_range", given["reward_range"])
    rank = checks.whole("features", given.get("features", 128), least=2)
    if rank % 2 or rank > MOST_RANK:
        raise SettingError(f"features must be even and at most {MOST_RANK:,}, not {rank}.")
    constants = Constants.of(
        given.get("norm_bound", span),
        given.get("noise", span / 2),
        given.get("ridge"),
        given.get("delta", 0.05),
    )
    scales = given.get("lengthscale", 1.0)
    return vars(constants) | {
        "horizon": checks.whole("horizon", given["horizon"], least=1),
        "reward_range": span,
        "features": rank,
        "lengthscale": {str(k): checks.positive("lengthscale", v) for k, v in scales.items()}
        if isinstance(scales, Mapping)
        else checks.positive("lengthscale", scales),
        "candidates": given.get("candidates", "closed-form"),
    }


class BalancingPolicy:
    """Each learner is ridge regression on φ, which is the exact posterior under that kernel."""

    def __init__(self, action_index: FeatureIndex, options: Mapping[str, Any], seed: int) -> None:
        self.action_index, self.seed = action_index, seed
        self.rank, self.lengthscale = options["features"], options["lengthscale"]
        self.constants = Constants(*(options[n] for n in ("norm_bound", "noise", "ridge", "delta")))
        horizon = options["horizon"]
        gain = rank_bound(self.rank, self.constants.ridge, horizon)
        self.master = Balancer(
            self.constants, gain, horizon, options["reward_range"], options["candidates"]
        )
        size = len(self.master.epsilons)
        self.means, self.gains = np.zeros((size, self.rank)), np.zeros(size)
        self.covariances = np.tile(np.eye(self.rank), (size, 1, 1))
        self.monitor = Monitor()
        self.voided: str | None = None
        self.lengths: dict[str, int] = {}

    def features(self, context: Context, offer: EncodedActions) -> Floats:
        """φ for each action. A label that differs adds 1/ℓ² to the squared distance."""
        angles = np.zeros((len(offer.codes), self.rank // 2))
        for name in sorted(context):
            value = context[name]
            angles += self._angles(name, sketch(value) if isinstance(value, list | dict) else value)
        cells = np.split(offer.rows, self.action_index.sizes.cumsum(), axis=1)
        for (name, kind, _), column in zip(self.action_index.features, cells, strict=False):
            for angle, row, first in zip(angles, column, column[:, 0].tolist(), strict=True):
                if first == first:
                    known = {"label": repr(first), "number": first}.get(kind, row)
                    angle += self._angles(name, known, "action")
        if not len(self.action_index):
            for angle, code in zip(angles, offer.codes.tolist(), strict=True):
                angle += _normals(f"{self.seed} {code}", len(angle)) * (_LABEL_DISTANCE / 2**0.5)
        waves: Floats = np.hstack([np.cos(angles), np.sin(angles)])
        return waves / math.sqrt(self.rank // 2)

    def probabilities(self, context: Context, offer: EncodedActions) -> tuple[Floats, Tag]:
        learner, features = self.master.choose(), self.features(context, offer)
        variances = np.einsum("ij,ij->i", features @ self.covariances[learner], features)
        epsilon, plays = self.master.epsilons[learner], self.master.plays
        beta = self.constants.beta(float(self.gains[learner]), self.master.learner_delta)
        beta += enlargement(epsilon, plays[learner], self.constants.ridge)
        widths = beta * np.sqrt(np.maximum(variances, 0))
        scores = features @ self.means[learner] + widths
        # Any rule for ties keeps the proof. This one does not always favour the first action.
        start = sum(plays) % len(scores)
        best = (argmax(np.roll(scores, -start)) + start) % len(scores)
        chances = np.zeros(len(scores))
        chances[best] = 1
        return chances, [learner, 2 * float(widths[best]) + 2 * epsilon, sum(plays)]

    def learn(self, context: Context, action: EncodedActions, reward: float, tag: Tag) -> None:
        assert tag is not None
        self.lengths |= {name: length_of(v) for name, v in context.items() if isinstance(v, dict)}
        learner, gap_bound, round_decided = int(tag[0]), tag[1], tag[2]
        if round_decided != sum(self.master.plays):
            self.voided = self.voided or "a reward came after a later decision had been made"
        features, ridge = self.features(context, action)[0], self.constants.ridge
        gain = self.covariances[learner] @ features
        variance = max(float(gain @ features), 0.0)
        error = reward - float(features @ self.means[learner])
        self.means[learner] += gain * (error / (variance + ridge))
        self.covariances[learner] -= np.outer(gain, gain / (variance + ridge))
        self.gains[learner] += math.log1p(variance / ridge) / 2
        self.master.record(learner, reward, gap_bound)
        self.monitor.count += 1
        spread = self.constants.noise**2 * (1 + variance / ridge)
        self.monitor.record(float(action.codes[0]), reward, error, spread)

    def forget(self, keep: float) -> None:
        """Dropped learners come back, since the rewards that ruled them out count for less."""
        self.voided = self.voided or "old rewards were forgotten"
        identity = np.eye(self.rank)
        for learner, covariance in enumerate(self.covariances):
            # The precision P becomes keep·P + (1 − keep)·I, and P·mean is multiplied by keep.
            mixed = keep * identity + (1 - keep) * covariance
            self.means[learner] = keep * np.linalg.solve(mixed, self.means[learner])
            solved = np.linalg.solve(mixed, covariance)
            self.covariances[learner] = (solved + solved.T) / 2
            self.gains[learner] = -np.linalg.slogdet(self.covariances[learner])[1] / 2
        self.master.restore(self.master.state() | {"active": range(len(self.means))})

    def guarantee(self, unanswered: int) -> Guarantee:
        """`unanswered` counts the decisions before the latest that have had no reward."""
        rounds, master = sum(self.master.plays), self.master
        reason = self.voided
        if unanswered:
            reason = reason or f"{unanswered:,} earlier decision(s) have had no reward"
        if rounds > master.horizon:
            reason = reason or f"the run has passed its horizon of {master.horizon:,} rounds"
        if reason:
            return Guarantee(False, f"The guarantee of regret balancing is void: {reason}.")
        epsilon = master.epsilons[-1]
        bound = master.regret_bound(epsilon)
        return Guarantee(
            True,
            f"With probability {1 - self.constants.delta:g}, the regret of these {rounds:,} rounds "
            f"is at most {bound:.4g} if the model is wrong by at most {epsilon:.3g}; it grows with "
            "a larger error. This assumes the stated constants, and contexts and offers drawn "
            "independently from one distribution.",
            bound,
            float(self.gains.max()),
        )

    def state(self) -> State:
        return {
            "learners": [self.means, self.gains, self.covariances],
            "master": self.master.state(),
            "monitor": self.monitor.state(),
            "voided": self.voided,
            "lengths": self.lengths,
        }

    def restore(self, state: State) -> None:
        self.means, self.gains, self.covariances = state["learners"]
        self.master.restore(state["master"])
        self.monitor.restore(state["monitor"])
        self.voided, self.lengths = state["voided"], state["lengths"]

    def _angles(self, name: str, value: float | str | Floats, side: str = "context") -> Floats:
        scales = self.lengthscale
        scale = scales.get(name, 1.0) if isinstance(scales, Mapping) else scales
        if isinstance(value, np.ndarray):
            normals = _normals(f"{self.seed} {side}\0{name}\0list", len(value) * self.rank // 2)
            return normals.reshape(-1, len(value)) @ (value / max(scale, 1e-180))
        label, size = (value, 0.5**0.5) if isinstance(value, str) else (None, value)
        # Capped, so that no choice of units can overflow.
        size = min(max(size / scale, -1e200), 1e200)
        return _normals(f"{self.seed} {side}\0{name}\0{label!r}", self.rank // 2) * size


@lru_cache(maxsize=1 << 12)
def _normals(key: str, count: int) -> Floats:
    """Standard normal draws that depend on the key alone, whatever the version of NumPy."""
    words = np.frombuffer(hashlib.shake_128(key.encode()).digest(4 * count), "<u4")
    draws: Floats = ndtri((words + 0.5) / 2**32)
    return draws
