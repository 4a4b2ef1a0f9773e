"""How far the model can be trusted."""

from dataclasses import dataclass

import numpy as np

from askew.policies.auto import Auto


@dataclass(frozen=True)
class Diagnosis:
    verdict: str
    coverage: float | None
    outliers: list[int]
    epsilon_lower: float | None = None


def diagnose(auto: Auto) -> Diagnosis:
    runs = [run for run in auto.history.results if run.reward is not None]
    if len(runs) < 5:
        return Diagnosis("too few results", None, [])
    posterior, _ = auto.fitted()
    mean, std = posterior.leave_one_out()
    coverage = float(np.mean(np.abs(posterior.means - mean) < 1.645 * std))
    y = np.array([run.reward for run in runs])
    low, high = np.quantile(y, [0.1, 0.9])
    wild = (y > high + 4 * (high - low)) | (y < low - 4 * (high - low))
    verdict = "not refuted" if coverage > 0.75 else "misfit"
    return Diagnosis(verdict, coverage, [runs[i].id for i in np.flatnonzero(wild)])
