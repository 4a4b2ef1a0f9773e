"""The bodies of requests and responses, from which the OpenAPI document is made."""

from typing import Annotated, Any, Literal

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    ValidatorFunctionWrapHandler,
    WithJsonSchema,
    WrapValidator,
)

from askew.contextual.action_set import MOST_OFFERED
from askew.contextual.bandit_diagnosis import Status as DiagnosisStatus
from askew.contextual.bandit_diagnosis import Usefulness
from askew.contextual.decisions import LARGEST_BATCH, LARGEST_SLATE
from askew.contextual.inputs import (
    LARGEST_NUMBER,
    LONGEST_ID,
    LONGEST_TEXT,
    LONGEST_VECTOR,
    MOST_FEATURES,
    MOST_TAGS,
)


def _either(expected: str) -> WrapValidator:
    """One message for a union, in place of one for each of its members."""

    def validate(value: Any, handler: ValidatorFunctionWrapHandler) -> Any:
        try:
            return handler(value)
        except ValueError:
            raise ValueError(f"must be {expected}") from None

    return WrapValidator(validate)


_TEXT = f"text of at most {LONGEST_TEXT:,} characters"
_NUMBER = f"a number at most {LARGEST_NUMBER:g} in size"
_SEVERAL: dict[str, Any] = {
    "anyOf": [
        {
            "title": "Vector",
            "type": "array",
            "items": {"type": "number"},
            "maxItems": LONGEST_VECTOR,
        },
        {"title": "Tags", "type": "array", "items": {"type": "string"}, "maxItems": MOST_TAGS},
        {
            "title": "A vector as little-endian single-precision numbers",
            "type": "object",
            "properties": {"float32": {"type": "string", "contentEncoding": "base64"}},
            "required": ["float32"],
        },
    ]
}

Text = Annotated[str, Field(max_length=LONGEST_TEXT)]
Number = Annotated[float, Field(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER)]
Label = Annotated[Text | int | float, _either(f"a number, or {_TEXT}")]
Id = Annotated[
    Annotated[str, Field(min_length=1, max_length=LONGEST_ID)] | int,
    _either(f"a whole number, or text of 1 to {LONGEST_ID} characters"),
]
# The bandit checks what is inside, since its messages say more.
Several = Annotated[list[Any] | dict[Literal["float32"], str], WithJsonSchema(_SEVERAL)]
Value = Annotated[
    Text | bool | Number | Several | None,
    _either(f"{_NUMBER}, {_TEXT}, a boolean, a list of numbers or of text, or null"),
]
Features = Annotated[dict[str, Value], Field(max_length=MOST_FEATURES)]


class _Request(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Action(_Request):
    """An action with its features, for a bandit that was made from a table of them."""

    action: Label
    features: Features


def _long_offer(value: Any, handler: ValidatorFunctionWrapHandler) -> Any:
    """Thousands of plain labels skip the unions. The bandit checks each label anyway."""
    if type(value) is list and 0 < len(value) <= MOST_OFFERED and {*map(type, value)} <= {str, int}:
        return value
    return handler(value)


Offered = Annotated[Label | Action, _either('a label, or {"action": label, "features": {...}}')]
Offer = Annotated[
    list[Offered], Field(min_length=1, max_length=MOST_OFFERED), WrapValidator(_long_offer)
]


class DecideRequest(_Request):
    context: Features = Field({}, examples=[{"age": 31, "country": "CH"}])
    available: Offer | None = Field(
        None, description="The actions on offer, which may be new. By default, all."
    )
    id: Id | None = Field(None, description="Your own id for the decision makes retries safe.")
    probabilities: bool = Field(True, description="If false, the answer's list of them is empty.")


class SlateRequest(DecideRequest):
    k: int = Field(3, ge=1, le=LARGEST_SLATE, description="How many actions to draw.")


class DecideBatch(_Request):
    requests: list[DecideRequest] = Field(max_length=LARGEST_BATCH, fail_fast=True)


class RewardRequest(_Request):
    id: Id
    reward: Annotated[Number | bool, _either(_NUMBER)]
    part: Id | None = Field(
        None, description="Names a part of the reward. Parts add up, and each counts once."
    )


class RewardBatch(_Request):
    rewards: list[RewardRequest] = Field(max_length=LARGEST_BATCH, fail_fast=True)


class ForgetRequest(_Request):
    keep: float = Field(ge=0, le=1, description="The weight left to every reward so far.")


class Chance(BaseModel):
    action: str | int | float
    probability: float


class Decision(Chance):
    id: str | int
    probabilities: list[Chance]


class Decisions(BaseModel):
    decisions: list[Decision]


class SlateItem(Decision):
    """Its probabilities are those given the items before it."""

    position: int


class Slate(BaseModel):
    decisions: list[SlateItem]


class Receipt(BaseModel):
    id: str | int
    outcome: Literal["recorded", "repeat", "expired"]


class Receipts(BaseModel):
    rewards: list[Receipt]


class Diagnosis(BaseModel):
    status: DiagnosisStatus
    verdict: str
    details: dict[str, str]
    rewards: int
    mean_reward: float | None
    error: float | None
    bias: float | None
    skill: float | None
    coverage: float | None
    drift_at: int | None
    relevance: dict[str, float]
    usefulness: Usefulness | None = None


class Guarantee(BaseModel):
    holds: bool
    statement: str
    regret_bound: float | None
    information_gain: float | None


class Status(BaseModel):
    name: str | None
    actions: int
    settings: dict[str, Any]
    decisions: int
    rewarded: int
    expired: int
    pending: int
    learned: int
    diagnosis: Diagnosis
    guarantee: Guarantee


class Health(BaseModel):
    status: Literal["ok"] = "ok"


class Problem(BaseModel):
    """`field` is the path to the value at fault, such as `requests[2].context.age`."""

    error: str
    field: str | None
