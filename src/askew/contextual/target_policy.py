"""The policy that is to be evaluated, in any form that a user may give it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any, TypeAlias

import numpy as np

from askew import checks
from askew.contextual import inputs
from askew.contextual.decisions import Offer
from askew.contextual.inputs import Context, Label, as_sent, shown
from askew.contextual.replica import Replica
from askew.contextual.slates import chances_after
from askew.errors import SettingError

# Only the actions that have some probability.
Chances: TypeAlias = dict[Label, float]

_MOST_REMEMBERED = 200_000
_MOST_FORECASTS = 16
_RANKINGS = (list, tuple, np.ndarray)


class TargetPolicy:
    """`policy` is None for the bandit's own; a ranking or a dict; or a function that gives one."""

    def __init__(self, policy: Any, replica: Replica) -> None:
        if not (policy is None or callable(policy) or isinstance(policy, (Mapping, *_RANKINGS))):
            raise SettingError(
                "policy must be a function of a context and the available actions, a ranked list, "
                "or a dict of probabilities. To judge another bandit, call its own evaluate."
            )
        if isinstance(policy, _RANKINGS):
            policy = _distinct([inputs.label(label, "policy") for label in policy])
        self._policy, self._replica, self._is_function = policy, replica, callable(policy)
        self._rng = np.random.default_rng(0)
        self._known: dict[Any, Chances] = {}
        self._remembered = 0
        self._offer: Offer | None = None
        self._prepared: Any = None
        if policy is None:
            replica.catch_up()

    def never_offered(self, offers: Iterable[Offer]) -> list[Label]:
        """The labels of a fixed ranking that are in none of these."""
        if not isinstance(self._policy, list):
            return []
        absent = set(self._policy)
        for offer in {id(offer): offer for offer in offers}.values():
            absent.difference_update(offer.labels if absent else ())
        return [label for label in self._policy if label in absent]

    def slate(self, context: Context, offer: Offer, k: int) -> list[Chances]:
        """Its probabilities at each position, down one slate that it draws itself.

        On average over such draws, they are the probabilities of each action at each position.
        """
        slate = [self.after(context, offer, ())]
        above: tuple[Label, ...] = ()
        for _ in range(1, k):
            above += (*_drawn(slate[-1], [self._rng.random()]),)
            slate.append(self.after(context, offer, above))
        return slate

    def after(self, context: Context, offer: Offer, above: tuple[Label, ...]) -> Chances:
        """Once the actions `above` are taken. The log keeps each offer alive, so its id is safe."""
        if self._is_function:
            left = [a for a in offer.labels if a not in above] if above else list(offer.labels)
            return self._read(self._policy(as_sent(context), left), offer, above)
        # Contexts made of labels recur, and are scored once.
        key = id(offer), above, self._policy is None and repr(context)
        if (found := self._known.get(key)) is None:
            if self._remembered > _MOST_REMEMBERED:
                self._known, self._remembered = {}, 0
            own = self._policy is None
            found = (
                self._own(context, offer, above) if own else self._read(self._policy, offer, above)
            )
            self._known[key] = found
            self._remembered += len(found) + len(context)
        return found

    def _own(self, context: Context, offer: Offer, above: tuple[Label, ...]) -> Chances:
        if offer is not self._offer:
            self._offer, self._prepared = offer, self._replica.actions.offer(*offer)
        taken = list(map(offer.labels.index, above))
        with self._replica.using(catch_up=False) as policy:
            chances = chances_after(policy, context, self._prepared, taken).tolist()
        return {label: p for label, p in zip(offer.labels, chances, strict=True) if p}

    def _read(self, answer: Any, offer: Offer, above: tuple[Label, ...]) -> Chances:
        """What it gives to the actions `above` is shared out among the rest."""
        if offer is not self._offer:
            self._offer, self._prepared = offer, set(offer.labels)
        if isinstance(answer, _RANKINGS):
            # A fixed ranking cannot know each offer. A function does, so its slips are refused.
            if self._is_function:
                answer = _distinct([self._checked(a, offer) for a in answer])
            left = (a for a in answer if a in self._prepared and a not in above)
            chances = dict.fromkeys(islice(left, 1), 1.0)
        elif isinstance(answer, Mapping):
            chances = {self._checked(a, offer): float(p) for a, p in answer.items() if _some(a, p)}
            if abs((total := sum(chances.values())) - 1) > 1e-6:
                raise SettingError(f"The policy's probabilities add up to {total:g}, not to 1.")
        else:
            chances = {self._checked(answer, offer): 1.0}
        if above:
            total = sum(p for a, p in chances.items() if a not in above)
            chances = {a: p / total for a, p in chances.items() if a not in above}
        if not chances:
            raise SettingError(
                f"The policy has no action for position {len(above)}, after {shown(list(above))}. "
                "It must choose among those that are left, or rank enough to fill the slate."
            )
        return chances

    def _checked(self, label: Any, offer: Offer) -> Label:
        if not isinstance(label, (str, int, float, np.generic)) or label not in self._prepared:
            raise SettingError(
                f"The policy chose {shown(label)}, which is not available. It must return one of "
                f"{shown(offer.labels)}, a ranked list of them, or a dict of their probabilities."
            )
        return label  # type: ignore[return-value]


def _distinct(labels: list[Label]) -> list[Label]:
    if len(set(labels)) < len(labels):
        raise SettingError(
            f"The policy's ranking {shown(labels)} lists an action twice. List each once, best "
            "first. Give probabilities as a dict."
        )
    return labels


def _some(label: Any, chance: Any) -> bool:
    if type(chance) is float and 0 <= chance <= 1:
        return chance > 0
    return checks.non_negative(f"The policy's probability for {shown(label)}", chance) > 0


def thinned(chances: Chances, rng: np.random.Generator) -> Chances:
    """Probabilities over few actions, which are these on average. A likely one keeps its place."""
    if len(chances) <= _MOST_FORECASTS:
        return chances
    steps = (np.arange(_MOST_FORECASTS) + rng.random()) / _MOST_FORECASTS
    return {label: n / _MOST_FORECASTS for label, n in Counter(_drawn(chances, steps)).items()}


def _drawn(chances: Chances, uniforms: Any) -> Iterable[Label]:
    totals, labels = np.cumsum(list(chances.values())), list(chances)
    return (labels[i] for i in totals[:-1].searchsorted(totals[-1] * np.asarray(uniforms), "right"))
