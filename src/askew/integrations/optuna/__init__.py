"""askew as a sampler for Optuna."""

from askew.extras import require

require("optuna", "optuna", "AskewSampler")

from askew.integrations.optuna.sampler import AskewSampler  # noqa: E402

__all__ = ["AskewSampler"]
