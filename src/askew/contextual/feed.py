"""How rewards have been arriving, and so what silence means where the caller has not said.

A feed of successes alone has positive rewards, and decisions that stay silent long after the others
were answered. A feed that is only late has no such decisions. A wrong guess is not final, since a
reward replaces the 0 that was assumed.

The wait is the count of decisions within which 95% of rewards come. Silence is taken for 0 once
there are five rewards, 98% of them positive, and decisions older than the wait stay silent. If the
rewards vary, most of those must be silent, and the run must be three waits long. That ends if over
5% of the rewards are 0 or less, or if the silent decisions prove to have been only late.
"""

import math
from bisect import bisect_left
from dataclasses import dataclass, field
from itertools import accumulate

_FEWEST_REWARDS, _FEWEST_SILENCES = 5, 10
# The share of the rewards that come within the wait, and about how many delays are remembered.
_IN_TIME, _MEMORY = 0.95, 2_000
# A gap of this many usual ones is an outage. By chance it comes once in e^20.
_OUTAGE = 20
_CHANCE = 1e-3


@dataclass
class Feed:
    """Plain JSON. Times are counts of decisions, and only a reward's first part is noted.

    Rewards for decisions before `since` are not noted. Of the `rewards` that are, `first` and
    `newest` number the outermost decisions, and `failures` are those of 0 or less. `delays[b]`
    counts those that took up to 2^(b/2).

    `assuming` has held since decision `began`. Meanwhile decisions are learned in order, `wait`
    after they were made, and `taught` is the next. `assumed` counts the zeros that still stand.
    It is `alone` until a log or a call to forget has shaped the model too.
    """

    since: int = 0
    first: int = 0
    newest: int = 0
    rewards: int = 0
    failures: int = 0
    value: float = 0.0
    varied: bool = False
    delays: list[float] = field(default_factory=list)
    assuming: bool = False
    began: int = 0
    taught: int = 0
    assumed: int = 0
    alone: bool = True

    @property
    def wait(self) -> int:
        totals = list(accumulate(self.delays)) or [0.0]
        return math.ceil(2 ** (bisect_left(totals, _IN_TIME * totals[-1]) / 2))

    @property
    def settling(self) -> bool:
        """Whether the silences being learned are those whose successes were learned before."""
        return self.assuming and self.taught < self.began

    def note(self, number: int, value: float, decisions: int) -> None:
        """Decision `number` has its first reward."""
        if number < self.since:
            return
        if not self.assuming and self.rewards >= _OUTAGE and self._follows_outage(number):
            self.since, self.rewards, self.failures = number, 0, 0
        if not self.rewards:
            self.first, self.newest, self.value = number, number, value
        self.first, self.newest = min(self.first, number), max(self.newest, number)
        self.rewards += 1
        self.failures += value <= 0
        self.varied |= value != self.value
        bucket = math.ceil(2 * math.log2(decisions - number))
        self.delays += [0.0] * (bucket + 1 - len(self.delays))
        self.delays[bucket] += 1
        if self.rewards % _MEMORY == 0:
            self.delays = [count / 2 for count in self.delays]

    @property
    def reports_failures(self) -> bool:
        """A stray one does not count, and it takes more to end the assumption than to bar it."""
        return self.failures > (0.05 if self.assuming else 0.02) * self.rewards

    def overdue(self, decisions: int) -> int:
        """At least this many decisions have had no reward, though their wait is over."""
        return decisions - self.first - self.wait - self.rewards if self.rewards else 0

    def looks_silent(self, decisions: int) -> bool:
        """Whether the counts show that only successes are reported."""
        if self.rewards < _FEWEST_REWARDS or self.reports_failures:
            return False
        span, wait, overdue = decisions - self.first, self.wait, self.overdue(decisions)
        if not self.varied:
            # Rewards that are all alike teach nothing, so a wrong guess loses nothing.
            return overdue >= _FEWEST_SILENCES
        # If rewards were still coming at every age, at most 2·wait/span of them would be so quick.
        stopped = span >= 3 * wait and (2 * wait / span) ** self.rewards < _CHANCE
        return stopped and overdue - self.rewards >= _FEWEST_SILENCES

    def _follows_outage(self, number: int) -> bool:
        gap, usual = number - self.newest, (self.newest - self.first + 1) / self.rewards
        return gap > _OUTAGE * usual + self.wait
