"""Pools too large for one machine, on a Dask cluster. Dask is imported only for a client."""

from askew.spaces.shards import ShardedPool

__all__ = ["ShardedPool"]
