"""Policies that choose among actions given a context, and their models of the rewards.

Only `learn`, `revise` and `forget` change what a policy says, so equal updates give equal policies.
`restore` carries on from the `state` of one with the same settings. A policy's `lengths` are those
of the vectors in its contexts, by which later ones are checked.
"""

from typing import Any, TypeAlias

# What a policy attaches to a decision, and gets back with its reward. Plain JSON.
Tag: TypeAlias = list[float] | None
# Plain JSON, in which an array of floats may stand anywhere.
State: TypeAlias = dict[str, Any]
