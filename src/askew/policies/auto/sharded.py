"""The candidates of a pool in shards: each part gives its best rows, and those are merged.

A row's score depends on no other row, and ties fall by its position in the whole pool. So the
picks are those of a pool in memory, whichever process scores which part.
"""

import numpy as np

from askew.arrays import Bools, Ints
from askew.gp.posterior import Posterior
from askew.policies.auto.candidates import Fetched, Level, RowCandidates, Sample
from askew.policies.auto.evidence import Evidence
from askew.policies.auto.model import Model
from askew.policies.auto.scores import Score
from askew.policies.auto.shard_scoring import NOTHING, Query, best_in_part
from askew.policies.auto.shortlist import Shortlist
from askew.policies.planner import Setup
from askew.spaces.shards import ShardedPool
from askew.spaces.space import Design


class ShardCandidates(RowCandidates):
    """It lists the few rows that are left out, where a pool in memory has masks over all rows."""

    pool: ShardedPool

    def __init__(
        self,
        setup: Setup,
        evidence: Evidence,
        busy: list[Design],
        available: Ints | None,
        ranked: dict[Model, Shortlist],
    ) -> None:
        super().__init__(setup, evidence, busy, ranked)
        assert isinstance(setup.space, ShardedPool)
        self.pool, self._available = setup.space, available
        self._taken = np.union1d(self.pool._skipped, self._tried())

    def sample(self, count: int, rng: np.random.Generator) -> Sample:
        available, without = self._available, self._taken
        if available is None:
            free = len(self.pool) - len(without)
        else:
            free = len(np.setdiff1d(available, without))
        if self.setup.repeats and free < count:
            without = self.pool._skipped
        if available is None:
            rows = self.pool._draw(count, rng, without)
        else:
            rows = np.setdiff1d(available, without)
            rows = rng.choice(rows, min(count, len(rows)), replace=False)
        points, design = self.pool._take(rows)
        return points, lambda i: design(int(rows[i]))

    def _is_offered(self, rows: Ints) -> Bools:
        available = self._available
        return np.ones(len(rows), bool) if available is None else np.isin(rows, available)

    def _is_free(self, rows: Ints) -> Bools:
        return self._is_offered(rows) & ~np.isin(rows, self._taken)

    def _best_free(
        self, posterior: Posterior, score: Score, size: int, level: Level | None = None
    ) -> Shortlist:
        query = Query.of(posterior, score, self.pool._libraries, size, self.setup.seed, level)
        return self._best(query, self._available, self._taken)

    def _best_of_all(self, posterior: Posterior, score: Score, size: int) -> Shortlist:
        query = Query.of(posterior, score, self.pool._libraries, size, self.setup.seed, None)
        return self._best(query, None, self.pool._skipped)

    def _best(self, query: Query, among: Ints | None, without: Ints) -> Shortlist:
        data, best = self.pool._data, NOTHING
        shares = [(part, None) for part in data.parts] if among is None else data.shares(among)
        jobs = [(part, rows, part.share_of(without)) for part, rows in shares]
        for found in data.map(best_in_part, "Scoring candidates", jobs, (query,)):
            best = Shortlist.joined([best, found]).top(query.size, query.seed)
        return best

    def _fetched(self, rows: Ints) -> Fetched:
        if len(rows) == 1:
            # A long run offers the same row round after round, and the pool remembers a design.
            only = self.pool.design(int(rows[0]))
            return lambda _: only, lambda: only.point[None]
        points, design = self.pool._take(rows)
        return design, lambda: points
