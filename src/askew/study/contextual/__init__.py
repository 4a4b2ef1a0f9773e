"""Live decisions given a context, with logged probabilities and late rewards."""

from askew.study.contextual.bandit import ContextualBandit
from askew.study.contextual.diagnosis import BanditDiagnosis
from askew.study.contextual.estimators import Estimate, Evaluation
from askew.study.contextual.records import Counts, Decision

__all__ = ["BanditDiagnosis", "ContextualBandit", "Counts", "Decision", "Estimate", "Evaluation"]
