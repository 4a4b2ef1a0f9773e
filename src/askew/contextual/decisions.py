"""A decision as it is asked for, as it is answered and as it is kept, and what is learned of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from askew.arrays import Floats
from askew.contextual.inputs import Context, Label
from askew.contextual.models import Tag

RewardStatus = Literal["recorded", "repeat", "expired"]
UpdateKind = Literal["reward", "revised", "logged", "forget", "retest"]

LARGEST_SLATE = 100
# An offer of up to this many labels, and their probabilities, cost too little to be worth packing.
SHORT_OFFER = 20
# The part of a reward that was sent without a name.
UNNAMED = ""


@dataclass(frozen=True, slots=True)
class Decision:
    """`action` was drawn with `probability`, from `probabilities` over the available actions.

    `probabilities` is empty if it was left out. In a slate, `position` counts from 0, and the
    probabilities are those given the items before it. An `id` of the bandit's making is partly
    random, so comparisons leave ids out.
    """

    id: str | int = field(compare=False)
    action: Label
    probability: float
    probabilities: dict[Label, float] = field(repr=False)
    position: int | None = None


@dataclass(slots=True)
class Counts:
    """`learned` counts the steps of learning: rewards, revisions, silences, rows of logs, etc."""

    decisions: int = 0
    rewarded: int = 0
    expired: int = 0
    learned: int = 0

    @property
    def pending(self) -> int:
        return self.decisions - self.rewarded - self.expired


class Offer(NamedTuple):
    """`features` has, for each label, what the caller sent with it; or is None if nothing was."""

    labels: Sequence[Label]
    features: list[Context | None] | None = None


class Draft(NamedTuple):
    """A request for a decision, or for a slate of `k`. `offer` is None if all actions are on it.

    `first` is the policy's answer for the whole offer, and `after(choices)` its probabilities once
    those places of the offer are taken. `in_full` asks for every action's probability.
    """

    id: str | None
    context: Context
    offer: Offer | None
    in_full: bool
    first: tuple[Floats, Tag]
    k: int | None = None
    after: Callable[[list[int]], Floats] | None = None

    def ids(self) -> list[str]:
        """Those of its decisions, if the caller gave one."""
        if self.id is None:
            return []
        return [self.id] if self.k is None else [item_id(self.id, j) for j in range(self.k)]


def item_id(slate: str, position: int) -> str:
    return f"{slate}:{position}"


class Reward(NamedTuple):
    id: str
    value: float
    part: str = UNNAMED


class Placement(NamedTuple):
    """Where a decision stands in a slate of `k`.

    With μ_i the probabilities at position i, `position_probability` is μ_j(a)·Π_{i<j}(1 − μ_i(a))
    for the action a at position j. Dividing by it corrects for how often a lands there, as dividing
    by the marginal probability would, and it needs no sum over the slates that were not drawn.
    """

    slate: str
    position: int
    k: int
    position_probability: float


@dataclass(slots=True)
class DecisionRecord:
    """`choice` is the action's place in the offer, and `features` are those sent with it.

    `probabilities` are kept only where they are short, or a retry could ask for them. `parts` is
    None until a part of the reward has a name. `update` numbers the one that first taught it.
    """

    id: str
    number: int
    decided_at: float
    context: Context
    offer: Offer | None
    choice: int
    action: Label
    features: Context | None
    probability: float
    probabilities: Floats | None
    tag: Tag
    placement: Placement | None = None
    state: Literal["pending", "rewarded", "expired"] = "pending"
    reward: float | None = None
    parts: dict[str, float] | None = None
    update: int | None = None

    def received(self) -> dict[str, float]:
        """The parts of the reward so far."""
        if self.state != "rewarded" or self.reward is None:
            return {}
        return self.parts or {UNNAMED: self.reward}

    def as_update(self) -> "Update":
        """With no reward, it teaches 0."""
        taken = self.context, self.action, self.features, self.tag
        position = self.placement.position if self.placement else None
        return Update("reward", self.reward or 0.0, self.id, *taken, position)


class Update(NamedTuple):
    """One step of learning. The model is the result of all of them, in order.

    `source` is the id of a rewarded decision, or the fingerprint of a log. For "revised", `value`
    replaces the `earlier` total of the reward that update number `revises` taught. For "forget",
    it is the share of weight to keep. "retest" drops the record of forecasts, and leaves the model.
    """

    kind: UpdateKind
    value: float
    source: str | None = None
    context: Context | None = None
    action: Label | None = None
    features: Context | None = None
    tag: Tag = None
    position: int | None = None
    earlier: float | None = None
    revises: int | None = None
