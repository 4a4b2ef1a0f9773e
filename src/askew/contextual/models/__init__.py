"""Policies that choose among actions given a context, and state each action's probability."""

from abc import ABC, abstractmethod
from typing import Any, TypeAlias

from askew.arrays import Floats
from askew.contextual.encoding import EncodedActions
from askew.contextual.inputs import Context
from askew.contextual.models.monitor import Monitor
from askew.planners.planner import Guarantee

# What a policy attaches to a decision, and gets back with its reward. Plain JSON.
Tag: TypeAlias = list[float] | None
# Plain JSON, in which an array of floats may stand anywhere.
State: TypeAlias = dict[str, Any]


class ContextualPolicy(ABC):
    """Only `learn` and `forget` change what it says, so equal updates give equal policies."""

    monitor: Monitor
    # The length of each vector in contexts, for checking those that follow.
    lengths: dict[str, int]

    @abstractmethod
    def probabilities(self, context: Context, offer: EncodedActions) -> tuple[Floats, Tag]:
        """The chance of each offered action."""

    @abstractmethod
    def learn(self, context: Context, action: EncodedActions, reward: float, tag: Tag) -> None:
        """`action` holds the one that was taken."""

    @abstractmethod
    def forget(self, keep: float) -> None:
        """Multiply the weight of every reward so far by `keep`, which is above 0."""

    @abstractmethod
    def guarantee(self, unanswered: int) -> Guarantee:
        """`unanswered` counts the decisions before the latest that have had no reward."""

    @abstractmethod
    def state(self) -> State: ...

    @abstractmethod
    def restore(self, state: State) -> None:
        """Carry on from the `state` of a policy with the same settings."""
