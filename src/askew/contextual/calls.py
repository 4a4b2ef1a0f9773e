"""What a bandit's callers ask, checked against its limits, and the answers that they get."""

from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from typing import Any, NamedTuple, TypeVar

import numpy as np

from askew.contextual import inputs
from askew.contextual.action_set import ActionSet, Available
from askew.contextual.decision_store import Drawn
from askew.contextual.decisions import LARGEST_SLATE, Decision, Reward, item_id
from askew.contextual.inputs import Context, FieldLimitError
from askew.errors import FieldError

LARGEST_BATCH = 1_000
MOST_SCORES = 200_000
_ARGUMENTS = ("context", "available", "id", "probabilities")

T = TypeVar("T")


class Asked(NamedTuple):
    context: Context
    available: Available
    id: Any
    in_full: bool


def request(actions: ActionSet, context: Any, available: Any, id: Any, probabilities: Any) -> Asked:
    if id is not None and inputs.decision_id(id).startswith(inputs.OWN_ID_PREFIX):
        raise FieldError(
            f"Ids that start with {inputs.OWN_ID_PREFIX!r} are the bandit's own. Use another.",
            "id",
        )
    if not isinstance(probabilities, bool | np.bool_):
        raise FieldError(
            f"probabilities must be True or False, not {inputs.shown(probabilities)}.",
            "probabilities",
        )
    return Asked(inputs.context(context), actions.available(available), id, bool(probabilities))


def requests(items: Any, check: Callable[..., Asked]) -> list[Asked]:
    checked, scores = [], 0
    for position, item in enumerate(_batch(items)):
        with inputs.item(position):
            if not isinstance(item, Mapping) or set(item) - set(_ARGUMENTS):
                raise FieldError(f"A request must be a dict of {', '.join(_ARGUMENTS)}.")
            checked.append(check(**item))
        if (scores := scores + len(checked[-1].available.labels)) > MOST_SCORES:
            raise FieldLimitError(
                f"A batch may offer at most {MOST_SCORES:,} actions in all. Send it in parts."
            )
    return checked


def rewards(items: Any, check: Callable[..., Reward]) -> list[Reward]:
    checked = []
    pairs = items.items() if isinstance(items, Mapping) else items
    for position, pair in enumerate(_batch(pairs)):
        with inputs.item(position):
            if isinstance(pair, Mapping) and set(pair) - {"part"} == {"id", "reward"}:
                pair = pair["id"], pair["reward"], pair.get("part")
            if not isinstance(pair, tuple | list) or len(pair) not in (2, 3):
                raise FieldError("Give a pair of an id and a reward, and after them any part.")
            checked.append(check(*pair))
    return checked


def slate_size(k: Any, asked: Asked) -> int:
    offered = len(asked.available.labels)
    if isinstance(k, bool) or not isinstance(k, int | np.integer) or k < 1:
        raise FieldError(
            f"k must be a whole number, 1 or more, not {inputs.shown(k)}. To say what is on offer, "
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
    if asked.id is not None:
        last = item_id(inputs.decision_id(asked.id), int(k) - 1)
        if len(last) > inputs.LONGEST_ID:
            raise FieldLimitError(
                f"An item's id, such as {inputs.shown(last)}, may have {inputs.LONGEST_ID} "
                "characters. Shorten the slate's.",
                "id",
            )
    return int(k)


def answers(drawn: Drawn, asked: Asked) -> list[Decision]:
    made: list[Decision] = []
    for record, chances in drawn:
        listed = {}
        if asked.in_full and chances is not None:
            listed = dict(zip(asked.available.labels, chances.tolist(), strict=True))
            for earlier in made:
                del listed[earlier.action]
        position = record.placement.position if record.placement else None
        numbered = position is None and isinstance(asked.id, int | np.integer)
        id = int(asked.id) if numbered else record.id
        made.append(Decision(id, record.action, record.probability, listed, position))
    return made


def alone(run: Callable[[list[Any]], list[T]], request: Any) -> T:
    """A batch of one, whose errors name no item."""
    try:
        return run([request])[0]
    except FieldError as error:
        error.field = error.field[1:]
        raise


def _batch(items: Any) -> list[Any]:
    if isinstance(items, str | Mapping) or not isinstance(items, Iterable):
        raise FieldError(f"A batch must be a list, not {inputs.shown(items)}.")
    if len(listed := list(islice(items, LARGEST_BATCH + 1))) > LARGEST_BATCH:
        raise FieldLimitError(f"A batch holds at most {LARGEST_BATCH:,} items. Send it in parts.")
    return listed
