"""What a finished Optuna trial says about its design. Here, less is always better."""

import math
from collections import defaultdict, deque
from statistics import median

from optuna.trial import FrozenTrial, TrialState

_CURVES_KEPT = 50
# A value such as sys.float_info.max stands for infinity, and would overflow the model.
_AS_GOOD_AS_INFINITE = 1e300


class Outcomes:
    """`sign` is -1 for a study that maximises."""

    def __init__(self, sign: float) -> None:
        self.sign = sign
        self._lowest = math.inf
        # By step: the value reported then, and the final value, of the latest complete trials.
        self._curves: dict[int, deque[tuple[float, float]]] = defaultdict(deque)
        self._finals: deque[float] = deque(maxlen=_CURVES_KEPT)

    def note(self, trial: FrozenTrial) -> None:
        """Complete trials are the yardstick for pruned ones."""
        if trial.state != TrialState.COMPLETE or trial.value is None:
            return
        if not _is_usable(final := self.sign * trial.value):
            return
        self._lowest = min(self._lowest, final)
        self._finals.append(final)
        for step, value in trial.intermediate_values.items():
            if _is_usable(value):
                self._curves[step].append((self.sign * value, final))
                if len(self._curves[step]) > _CURVES_KEPT:
                    self._curves[step].popleft()

    def loss(self, trial: FrozenTrial) -> float | None:
        """None for a trial to steer away from: failed, infeasible, or without a finite value."""
        if trial.state == TrialState.FAIL or any(value > 0 for value in trial.constraints.values()):
            return None
        if trial.state == TrialState.PRUNED:
            loss = self._projected(trial)
        else:
            loss = math.nan if trial.value is None else self.sign * trial.value
        if loss <= -_AS_GOOD_AS_INFINITE:
            loss = self._lowest
        return loss if _is_usable(loss) else None

    def _projected(self, trial: FrozenTrial) -> float:
        """The last report, plus what complete trials typically went on to gain from that step.

        It was stopped for looking poor, so it never counts as better than their median.
        """
        if (step := trial.last_step) is None:
            return math.nan
        loss = self.sign * trial.intermediate_values[step]
        if not _is_usable(loss):
            return math.nan
        if curves := self._curves.get(step):
            loss += median(final - then for then, final in curves)
        return max(loss, median(self._finals)) if self._finals else loss


def _is_usable(value: float) -> bool:
    return abs(value) < _AS_GOOD_AS_INFINITE
