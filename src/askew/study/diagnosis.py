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
    summary, model, _ = auto.modeller.fitted()
    outliers = [auto.history.results[position].id for position in summary.wild]
    if model is None or summary.size < 5:
        return Diagnosis("too few results", None, outliers)
    mean, std = model.posterior.leave_one_out
    coverage = float(np.mean(np.abs(model.posterior.means - mean) < 1.645 * std))
    return Diagnosis("not refuted" if coverage > 0.75 else "misfit", coverage, outliers)
