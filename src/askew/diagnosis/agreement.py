"""How far each other source agrees with the results that count."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

import numpy as np

from askew.acquisition.ways import Way, merits_of
from askew.arrays import Floats, rank_correlation
from askew.surrogate.consensus import keys_of
from askew.surrogate.fits import Fitted
from askew.surrogate.sources import leaned_on, leaning_of
from askew.wording import counted, quoted

Standing = Literal["untested", "unclear", "agrees", "unrelated", "reversed"]

_FEWEST_DESIGNS = 5
# Agreement is what was expected, so it takes more to be called shown.
_LIKELY, _SURE = 0.7, 0.9
# A rank correlation speaks for itself at this many standard errors.
_CLEAR = 2.0
# A cheap way has missed the best design if it puts it outside this share of its own best.
_TOP = 0.25
_SENTENCES = {
    "untested": "is used, but too few {0} differ to test it yet",
    "unclear": "is neither confirmed nor refuted yet",
    "agrees": "agrees with the {0}",
    "unrelated": "says nothing useful of the {0}, and is all but ignored",
    "reversed": "disagrees with the {0}: it points the wrong way",
}
_OF_WAYS = _SENTENCES | {
    "untested": "cannot be tested yet, as too few of its designs have {0} that differ",
    "reversed": "runs opposite to the {0}, and is read backwards",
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
        return self._sentence(_SENTENCES[self.standing].format("new results"))

    def _sentence(self, says: str, more: str = "") -> str:
        ranked = "" if self.correlation is None else f", rank correlation {self.correlation:z.2f}"
        return (
            f"{quoted(self.name)} ({counted(self.results, 'result')}) "
            f"{says} (weight {self.weight:z.2f}{ranked}{more})."
        )


@dataclass(frozen=True)
class FidelityAgreement(Agreement):
    """The same of a cheap way, `against` the last. Its `correlation` is at the `pairs` of designs
    that were measured both ways, and `among_best` at the better half of those.

    `rank_of_best` is where it puts the best design, among the `designs` that it has measured. It is
    `bought` while it is worth its price, or too little tested to tell.
    """

    against: str
    pairs: int
    among_best: float | None
    rank_of_best: int | None
    designs: int
    bought: bool

    def __str__(self) -> str:
        more = "" if self.correlation is None else f" at {self.pairs} designs"
        if self.among_best is not None:
            more += f", and {self.among_best:z.2f} among the better half"
        parts = [self._sentence(_OF_WAYS[self.standing].format(f"{self.against} results"), more)]
        if not self.designs:
            parts = [f"{quoted(self.name)} has no results that differ yet."]
        if self.rank_of_best and self.rank_of_best > max(_TOP * self.designs, _FEWEST_DESIGNS):
            parts.append(f"It ranks the best design only {self.rank_of_best} of {self.designs:,}.")
        if self.standing != "untested" or not self.bought:
            worth = "is bought where it pays" if self.bought else "is not worth its price for now"
            parts.append(f"It {worth}.")
        return " ".join(parts)


def agreements(fitted: Fitted) -> list[Agreement]:
    """Of the earlier campaigns."""
    if (consensus := fitted.earlier) is None:
        return []
    summary, found = fitted.summary, []
    chances = leaning_of(consensus, fitted.surrogate).chances.tolist()
    shares = consensus.shares(summary.points)
    for source, odds, forecast in zip(consensus.sources, chances, shares, strict=True):
        if not source.is_way:
            standing, correlation = _judged(odds, forecast, summary.means)
            weight = odds[2] - odds[0]
            found.append(Agreement(source.name, source.results, standing, weight, correlation))
    return found


def way_agreements(fitted: Fitted, ways: Mapping[str, Way]) -> list[FidelityAgreement]:
    return [_of_way(fitted, way) for way in ways.values()]


def _of_way(fitted: Fitted, way: Way) -> FidelityAgreement:
    consensus, summary, last = fitted.earlier, fitted.summary, fitted.setup.tariff.last or ""
    bought = way.is_bought
    if consensus is None or (s := consensus.way_named(way.name)) is None:
        return FidelityAgreement(way.name, 0, "untested", 0.0, None, last, 0, None, None, 0, bought)
    source, weight = consensus.sources[s], leaned_on(consensus, fitted.surrogate, way.name)
    has, places = source.find(keys_of(summary.points))
    has &= ~summary.doubted
    cheap, dear = source.means[places[has]], summary.means[has]
    odds = leaning_of(consensus, fitted.surrogate).chances[s].tolist()
    standing, correlation = _judged(odds, cheap, dear)
    # Beside a better way, it may seem to agree only as the designs had to pass both.
    if (tie := abs(consensus.ties.with_study[s])) < _LIKELY and standing != "untested":
        standing = "unrelated" if tie < 1 - _LIKELY else "unclear"
    better, rank = np.argsort(merits_of(fitted)[has])[len(dear) // 2 :], None
    among_best = _correlation(cheap[better], dear[better])
    if (
        fitted.setup.outcome.goal
        and len(dear)
        and dear.max() >= summary.means[~summary.doubted].max()
    ):
        rank = 1 + int(np.sum(np.sign(weight) * (source.means - cheap[dear.argmax()]) > 0))
    told = source.name, source.results, standing, weight, correlation
    return FidelityAgreement(*told, last, len(dear), among_best, rank, len(source.means), bought)


def _correlation(theirs: Floats, ours: Floats) -> float | None:
    """None unless enough designs differ on both sides."""
    if len(ours) < _FEWEST_DESIGNS or not np.ptp(ours):
        return None
    return rank_correlation(theirs, ours) if np.ptp(theirs) > 1e-9 * np.abs(theirs).max() else None


def _judged(odds: list[float], theirs: Floats, ours: Floats) -> tuple[Standing, float | None]:
    """A source may rank the results well, and yet add nothing to what the others say."""
    if len(ours) < _FEWEST_DESIGNS or not np.ptp(ours):
        return "untested", None
    correlation = _correlation(theirs, ours)
    (backwards, unrelated, agrees), errors = odds, (correlation or 0) * (len(ours) - 1) ** 0.5
    if errors > _CLEAR or (agrees > _SURE and errors > 0):
        return "agrees", correlation
    if errors < -_CLEAR or (backwards > _LIKELY and errors < 0):
        return "reversed", correlation
    return "unrelated" if unrelated > _LIKELY else "unclear", correlation
