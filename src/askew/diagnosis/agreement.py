"""How far each earlier campaign agrees with the study's own results."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from askew.diagnosis.snapshot import Snapshot
from askew.surrogate.sources import leaning_of, ranks
from askew.wording import counted, quoted

Standing = Literal["untested", "unclear", "agrees", "unrelated", "reversed"]

_FEWEST_DESIGNS = 5
# Agreement is what was expected, so it takes more to be called shown.
_LIKELY, _SURE = 0.7, 0.9
# A rank correlation speaks for itself at this many standard errors.
_CLEAR = 2.0
_SENTENCES = {
    "untested": "is used, but too few new results differ to test it yet",
    "unclear": "is neither confirmed nor refuted yet",
    "agrees": "agrees with the new results",
    "unrelated": "says nothing useful of the new results, and is all but ignored",
    "reversed": "disagrees with the new results: it points the wrong way",
}


@dataclass(frozen=True)
class Agreement:
    """`weight` is how far the campaign is leaned on: 1 fully, 0 not at all, and −1 in reverse.

    `correlation` is the rank correlation of its forecasts with the new results. Runs that follow
    its advice differ little in those forecasts, which keeps that low even where it is right.

    `standing` is agrees, unrelated, reversed or unclear, and untested below five designs. The
    weight of a campaign that agrees can fall, once the study's own results say more.
    """

    name: str
    results: int
    standing: Standing
    weight: float
    correlation: float | None

    def __str__(self) -> str:
        ranked = "" if self.correlation is None else f", rank correlation {self.correlation:z.2f}"
        return (
            f"{quoted(self.name)} ({counted(self.results, 'result')}) "
            f"{_SENTENCES[self.standing]} (weight {self.weight:z.2f}{ranked})."
        )


def agreements(snapshot: Snapshot) -> list[Agreement]:
    summary = snapshot.summary
    if (consensus := snapshot.fitted.earlier) is None:
        return []
    tested = summary.varies and len(summary.means) >= _FEWEST_DESIGNS
    forecasts, found = consensus.shares(summary.points), []
    for campaign, chances, forecast in zip(
        consensus.sources,
        leaning_of(consensus, snapshot.fitted.surrogate).chances.tolist(),
        forecasts,
        strict=True,
    ):
        correlation = None
        if tested and np.ptp(forecast) > 1e-9:
            correlation = float(np.corrcoef(ranks(forecast), ranks(summary.means))[0, 1])
        standing = _standing(chances, correlation or 0.0, len(forecast)) if tested else "untested"
        weight = chances[2] - chances[0]
        found.append(Agreement(campaign.name, campaign.results, standing, weight, correlation))
    return found


def _standing(chances: list[float], correlation: float, designs: int) -> Standing:
    """A campaign may rank the results well, and yet add nothing to what the others say."""
    (backwards, unrelated, agrees), errors = chances, correlation * (designs - 1) ** 0.5
    if errors > _CLEAR or (agrees > _SURE and errors > 0):
        return "agrees"
    if errors < -_CLEAR or (backwards > _LIKELY and errors < 0):
        return "reversed"
    return "unrelated" if unrelated > _LIKELY else "unclear"
