"""Which design is best so far."""

from dataclasses import dataclass
from typing import Any

from askew.errors import TrialError
from askew.policies.auto import Auto
from askew.study.prediction import predict
from askew.study.trial import Trial


@dataclass(frozen=True)
class Recommendation:
    params: dict[str, Any]
    row: int | None
    key: Any
    predicted: float
    low: float
    high: float
    top_reading: Trial


def recommend(auto: Auto, trials: list[Trial], level: float) -> Recommendation:
    runs = [run for run in auto.history.results if run.reward is not None]
    if not runs:
        raise TrialError("There are no results yet. Tell one first.")
    forecast = predict(auto, [run.design.params for run in runs], level)
    i = int((auto.setup.sign * forecast.mean).argmax())
    design, top = runs[i].design, trials[max(runs, key=lambda run: run.reward or 0.0).id]
    band = float(forecast.mean[i]), float(forecast.low[i]), float(forecast.high[i])
    return Recommendation(design.params, design.row, design.key, *band, top)
