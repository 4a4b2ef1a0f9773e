"""What the default policy asks of a model of the rewards."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from askew.arrays import Floats, Ints
from askew.contextual.encoding import EncodedActions
from askew.contextual.inputs import Context
from askew.contextual.models import State
from askew.contextual.models.refit import BufferedRewards

At = TypeVar("At")


class Screening(NamedTuple):
    """What is cheap to know of every action on offer."""

    means: Floats
    rough_variances: Callable[[], Floats]


class RewardModel(ABC, Generic[At]):
    """Rewards are measured from an origin that the caller fixes, and variances in noise units."""

    # How many actions it can give an exact variance in the time of a decision.
    shortlist: int

    @property
    @abstractmethod
    def prior(self) -> Any:
        """It has `own`, the variance of an action's level, and `signal`, that of the kernel."""

    @property
    @abstractmethod
    def actions_seen(self) -> int: ...

    @abstractmethod
    def locate(self, context: Context, row: Floats) -> At:
        """The work that depends on the context alone. It holds until the model next learns."""

    @abstractmethod
    def screen(self, at: At, offer: EncodedActions) -> Screening: ...

    @abstractmethod
    def variances(self, at: At, offer: EncodedActions) -> Floats: ...

    @abstractmethod
    def context_gains(self, recent: BufferedRewards, ours: Ints, theirs: Ints) -> Floats:
        """What `ours` lose by taking the actions of `theirs`, if each pair is summed both ways."""

    @abstractmethod
    def observe(
        self, at: At, action: EncodedActions, reward: float, weight: float, time: int
    ) -> tuple[float, float]:
        """Learn a reward. Returns the forecast's error and variance."""

    @abstractmethod
    def revise(
        self, at: At, action: EncodedActions, earlier: float, reward: float, weight: float
    ) -> None:
        """As if an earlier observation had had this reward."""

    @abstractmethod
    def discount(self, keep: float) -> None: ...

    @abstractmethod
    def state(self) -> State: ...
