"""What to do next: one decision for the whole study, from which every view takes its words."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal

from askew.diagnosis.analysis import Analysis
from askew.diagnosis.misfit import FEWEST_DESIGNS
from askew.diagnosis.prospects import Outlook, Prospects, Standing
from askew.gp.threads import one_blas_thread

Action = Literal[
    "check",
    "spent",
    "owed",
    "exhausted",
    "early",
    "unmet",
    "met",
    "unreliable",
    "untested",
    "stop",
    "carry on",
    "learn",
    "wait",
    "repeat",
    "unsure",
]

# A gain under this share of the results' range is not worth a batch.
_LITTLE_GAIN = 0.02


class Advice:
    """`analyses` has one for each measured outcome."""

    def __init__(self, analyses: Sequence[Analysis], standing: Standing) -> None:
        self.analyses, self.standing = analyses, standing
        self.goals = [each for each in analyses if each.snapshot.setup.outcome.is_goal]

    @cached_property
    def action(self) -> Action:
        """The first that applies."""
        standing = self.standing
        if any(each.snapshot.summary.doubted.any() for each in self.analyses):
            return "check"
        if standing.is_spent:
            return "owed" if standing.awaited else "spent"
        if not len(self._outlook.untried):
            if standing.awaited or standing.setup.repeats:
                return "wait" if standing.awaited and not standing.setup.repeats else "repeat"
            return "unsure" if standing.is_unsure else "exhausted"
        if standing.setup.aim == "learn":
            return "learn"
        if standing.limited and standing.inside.any() and not standing.in_spec.any():
            return "unmet"
        if not standing.goals and standing.in_spec.any():
            return "met"
        if any(each.status == "too few results" for each in self.goals or self.analyses):
            return "early"
        if any(each.status != "not refuted" or each.usefulness == "weak" for each in self.goals):
            return "unreliable"
        if any(each.findings or each.usefulness == "weak" for each in self._binding):
            return "unreliable"
        if self.prospects is None or standing.setup.aim != "best" or not standing.in_spec.any():
            return "carry on"
        if self.prospects.share >= _LITTLE_GAIN:
            return "carry on"
        return "untested" if self.untested else "unsure" if standing.is_unsure else "stop"

    @cached_property
    def untested(self) -> str:
        return self._outlook.untested()

    @property
    def stop(self) -> bool:
        return self.action in ("stop", "exhausted", "spent")

    @cached_property
    def prospects(self) -> Prospects | None:
        standing = self.standing
        if not standing.goals or (standing.inside.any() and not standing.in_spec.any()):
            return None
        if any(each.sample is None or each.designs < FEWEST_DESIGNS for each in self.goals):
            return None
        if any(not each.summary.counts.any() for each in standing.fitted.values()):
            return None
        with one_blas_thread():
            return self._outlook.prospects() if len(self._outlook.untried) else None

    @property
    def _binding(self) -> list[Analysis]:
        """Of the limits that some design has missed, whose models decide what is left to gain."""
        missed = self.standing.measured.shortfall
        return [each for each in self.analyses if (missed(each.snapshot.setup.name) > 0).any()]

    @cached_property
    def _outlook(self) -> Outlook:
        return Outlook(self.standing, self.analyses[0].snapshot)
