"""The default policy. It fits and warps, so its claims are measured, not proved."""

from askew.policies.auto.planner import Auto

__all__ = ["Auto"]
