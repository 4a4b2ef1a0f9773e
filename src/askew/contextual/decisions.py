"""A decision as it is asked for, as it is answered and as it is kept, and what is learned of it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, Literal, NamedTuple, TypeVar

import numpy as np

from askew.arrays import Floats
from askew.contextual import inputs
from askew.contextual.action_set import ActionSet
from askew.contextual.inputs import OWN_ID_PREFIX, Context, FieldLimitError, Label, shown
from askew.contextual.models import Tag
from askew.errors import FieldError

RewardStatus = Literal["recorded", "repeat", "expired"]
# A decision's id, a value, and the name of that part of its reward.
Reward = tuple[str, float, str]
UpdateKind = Literal["reward", "revised", "logged", "forget", "retest"]

T = TypeVar("T")

LARGEST_SLATE, LARGEST_BATCH = 100, 1_000
# How many actions one call may have scored.
MOST_SCORES = 200_000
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


class Request:
    """The checked arguments of `decide`, or with `k` those of `decide_slate`.

    `offer` is None if all actions are on it. `in_full` asks for every action's probability.
    """

    def __init__(
        self,
        actions: ActionSet,
        context: Any = None,
        available: Any = None,
        id: Any = None,
        probabilities: Any = True,
    ) -> None:
        self.id = None if id is None else inputs.decision_id(id)
        if self.id and self.id.startswith(OWN_ID_PREFIX):
            raise FieldError(
                f"Ids that start with {OWN_ID_PREFIX!r} are the bandit's own. Use another.", "id"
            )
        if not isinstance(probabilities, bool | np.bool_):
            raise FieldError(
                f"probabilities must be True or False, not {shown(probabilities)}.", "probabilities"
            )
        self.context, self.in_full = inputs.context(context), bool(probabilities)
        self.labels, self.features, self.encoded = actions.available(available)
        self.offer = None if available is None else Offer(self.labels, self.features)
        self.k: int | None = None
        self._numbered = isinstance(id, int | np.integer)

    def make_slate(self, k: Any) -> None:
        offered = len(self.labels)
        if isinstance(k, bool) or not isinstance(k, int | np.integer) or k < 1:
            raise FieldError(
                f"k must be a whole number, 1 or more, not {shown(k)}. To say what is on offer, "
                "give available=.",
                "k",
            )
        if k > LARGEST_SLATE or k * offered > MOST_SCORES:
            raise FieldLimitError(
                f"k may be at most {LARGEST_SLATE}, and k times the actions on offer at most "
                f"{MOST_SCORES:,}. Ask for a shorter slate, or give a shortlist as `available`.",
                "k",
            )
        if k > offered:
            raise FieldError(f"k is {k}, but only {offered} action(s) are on offer. Lower it.", "k")
        self.k = int(k)
        if self.id and len(last := self.ids()[-1]) > inputs.LONGEST_ID:
            raise FieldLimitError(
                f"An item's id, such as {shown(last)}, may have {inputs.LONGEST_ID} characters. "
                "Shorten the slate's.",
                "id",
            )

    def ids(self) -> list[str]:
        """Those of its decisions, if the caller gave one."""
        if self.id is None:
            return []
        return [self.id] if self.k is None else [item_id(self.id, j) for j in range(self.k)]

    def answers(self, drawn: "Drawn") -> list[Decision]:
        made: list[Decision] = []
        for record, chances in drawn:
            listed = {}
            if self.in_full and chances is not None:
                listed = dict(zip(self.labels, chances.tolist(), strict=True))
                for earlier in made:
                    del listed[earlier.action]
            id = int(record.id) if self._numbered and self.k is None else record.id
            made.append(Decision(id, record.action, record.probability, listed, record.position))
        return made


def batch(items: Any, check: Callable[[Any], T]) -> Iterator[T]:
    """Each item, checked. An error says which is at fault."""
    if isinstance(items, str | Mapping) or not isinstance(items, Iterable):
        raise FieldError(f"A batch must be a list, not {shown(items)}.")
    if len(listed := list(islice(items, LARGEST_BATCH + 1))) > LARGEST_BATCH:
        raise FieldLimitError(f"A batch holds at most {LARGEST_BATCH:,} items. Send it in parts.")
    for position, item in enumerate(listed):
        with inputs.within(position, prefix=f"Item {position}: "):
            checked = check(item)
        yield checked


def item_id(slate: str, position: int) -> str:
    return f"{slate}:{position}"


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

    @property
    def position(self) -> int | None:
        return self.placement.position if self.placement else None

    def received(self) -> dict[str, float]:
        """The parts of the reward so far."""
        if self.state != "rewarded" or self.reward is None:
            return {}
        return self.parts or {UNNAMED: self.reward}

    def as_update(self) -> "Update":
        """With no reward, it teaches 0."""
        taken = self.context, self.action, self.features, self.tag
        return Update("reward", self.reward or 0.0, self.id, *taken, self.position)


# The decisions that answer a request, each with the probabilities that it was drawn from.
Drawn = list[tuple[DecisionRecord, Floats | None]]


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
