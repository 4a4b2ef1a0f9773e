"""Live decisions given a context, with logged probabilities and late rewards."""

from askew.contextual.bandit import ContextualBandit
from askew.contextual.bandit_diagnosis import BanditDiagnosis
from askew.contextual.decisions import Counts, Decision
from askew.contextual.evaluation import Estimate, Evaluation

__all__ = ["BanditDiagnosis", "ContextualBandit", "Counts", "Decision", "Estimate", "Evaluation"]
