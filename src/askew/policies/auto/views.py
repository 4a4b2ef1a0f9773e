"""Which kind of `Candidates` serves which kind of space."""

from askew.arrays import Ints
from askew.policies.auto.candidates import BoxCandidates, Candidates, PoolCandidates
from askew.policies.auto.evidence import Evidence
from askew.policies.auto.model import Model
from askew.policies.auto.sharded import ShardCandidates
from askew.policies.auto.shortlist import Shortlist
from askew.policies.planner import Setup
from askew.spaces.pool import Pool
from askew.spaces.shards import ShardedPool
from askew.spaces.space import Design


def candidates_for(
    setup: Setup,
    evidence: Evidence,
    busy: list[Design],
    available: Ints | None,
    ranked: dict[Model, Shortlist],
) -> Candidates:
    if isinstance(setup.space, Pool):
        return PoolCandidates(setup, evidence, busy, available, ranked)
    if isinstance(setup.space, ShardedPool):
        return ShardCandidates(setup, evidence, busy, available, ranked)
    return BoxCandidates(setup, evidence, busy, setup.rng(len(evidence), len(busy)))
