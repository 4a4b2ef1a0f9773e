"""Decide given a context, and learn from the reward whenever it comes."""

import os
import warnings
from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from typing import TYPE_CHECKING, Any, Self, TypeVar

import numpy as np

from askew import checks
from askew.contextual import inputs
from askew.contextual.action_set import ActionSet, Available
from askew.contextual.bandit_diagnosis import BanditDiagnosis, diagnose
from askew.contextual.bandit_settings import USUAL_WINDOW, BanditSettings
from askew.contextual.decision_store import (
    Counts,
    Decision,
    DecisionRecord,
    DecisionStore,
    MemoryStore,
    RewardStatus,
    Update,
)
from askew.contextual.evaluation import Evaluation
from askew.contextual.inputs import Context, FieldLimitError, Label
from askew.contextual.replica import Replica
from askew.errors import AskewWarning, ExpiredError, FieldError, SettingError
from askew.planners.planner import Guarantee

if TYPE_CHECKING:
    import pandas as pd

LARGEST_BATCH = 1_000
MOST_SCORES = 200_000
_LONGEST_BACKLOG = 100
_ARGUMENTS = ("context", "available", "id")
_LONG_WAIT = (
    f"With default_reward, a decision is learned when its wait is over: here, {USUAL_WINDOW:,} "
    "decisions later. Set expire_after, or window, to the longest that a reward takes."
)
_OWN_LOG = (
    "The log holds this bandit's own decisions, whose rewards it learned as they came. They now "
    "count twice, unless forget() was called in between."
)

T = TypeVar("T")
Request = tuple[Context, Available, Any]


class ContextualBandit:
    """Chooses among `actions`, so as to earn the most reward.

    `actions` is a list of labels, a `Pool`, or a dict from each label to its features.

    `explore` is the least share of decisions made uniformly at random. With `half_life`, a reward
    counts for half after that many more. A decision expires once `window` later ones have been
    made, or after `expire_after` seconds; it then earns `default_reward`, or teaches nothing.
    With `default_reward`, the rewards that do come are also learned only once that wait is over.
    With `storage`, a SQLite path or a PostgreSQL URL, each call is on disk when it returns, and
    any number of processes may share the bandit. Threads always may.
    """

    def __init__(
        self,
        actions: Any,
        seed: int = 0,
        storage: str | os.PathLike[str] | None = None,
        name: str | None = None,
        *,
        policy: str = "auto",
        policy_options: Mapping[str, Any] | None = None,
        explore: float = 0.0,
        half_life: float | None = None,
        window: int = USUAL_WINDOW,
        expire_after: float | None = None,
        default_reward: float | None = None,
    ) -> None:
        options: Any = {} if policy_options is None else policy_options
        settings = BanditSettings(
            policy, options, explore, half_life, window, expire_after, default_reward, seed
        ).checked()
        action_set = ActionSet.of(actions)
        # The policy checks its own constants, and must do so before anything is stored.
        settings.new_policy(action_set.index)
        if settings.holds_rewards and expire_after is None and window == USUAL_WINDOW:
            warnings.warn(_LONG_WAIT, AskewWarning, stacklevel=2)
        if storage is None:
            self._start(MemoryStore(settings, action_set))
        else:
            from askew.contextual.sql_store import SQLStore

            self._start(SQLStore.create_or_join(storage, name, settings, action_set))

    @classmethod
    def open(cls, storage: str | os.PathLike[str], name: str | None = None) -> Self:
        """Carry on with a stored bandit. `name` is needed only if the store holds several."""
        from askew.contextual.sql_store import SQLStore

        bandit = cls.__new__(cls)
        bandit._start(SQLStore.open(storage, name))
        return bandit

    def _start(self, store: DecisionStore) -> None:
        self._store, self._settings, self._actions = store, store.settings, store.actions
        self._replica = Replica(store)

    def __repr__(self) -> str:
        return f"<ContextualBandit of {len(self.actions):,} actions; {self.counts}>"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def name(self) -> str | None:
        return self._store.name

    @property
    def actions(self) -> list[Label]:
        return list(self._actions.labels)

    @property
    def settings(self) -> dict[str, Any]:
        """The constructor's options, with their defaults filled in."""
        return self._settings._asdict() | {"policy_options": dict(self._settings.policy_options)}

    @property
    def counts(self) -> Counts:
        return self._store.read_counts()

    def decide(self, context: Any = None, available: Any = None, id: Any = None) -> Decision:
        """Draw an action. The same `id` with the same request returns the same decision.

        `available` lists the labels on offer, which may be new; or maps each to its features.
        """
        return _alone(self._decide, self._request(context, available, id))

    def decide_batch(self, requests: Iterable[Mapping[str, Any]]) -> list[Decision]:
        """Each request holds the arguments of `decide`. All are made, or none is."""
        checked, scores = [], 0
        for position, request in enumerate(_batch(requests)):
            with inputs.item(position):
                if not isinstance(request, Mapping) or set(request) - set(_ARGUMENTS):
                    raise FieldError("A request must be a dict of context, available and id.")
                checked.append(self._request(*map(request.get, _ARGUMENTS)))
            if (scores := scores + len(checked[-1][1].labels)) > MOST_SCORES:
                raise FieldLimitError(
                    f"A batch may offer at most {MOST_SCORES:,} actions in all. Send it in parts."
                )
        return self._decide(checked)

    def reward(self, id: Any, value: float) -> bool:
        """Record a decision's reward. Returns False if it had this one already."""
        id, value = _rewarded(id, value)
        outcome = _alone(self._reward, (id, value))
        if outcome == "expired":
            raise ExpiredError(
                f"Decision {inputs.shown(id)} has expired, so its reward was not recorded. Send "
                "rewards sooner, or give a new bandit a longer window or expire_after.",
                "id",
            )
        return outcome == "recorded"

    def reward_batch(self, rewards: Any) -> list[RewardStatus]:
        """From pairs of id and reward, or a dict. Each is "recorded", "repeat" or "expired"."""
        checked = []
        pairs = rewards.items() if isinstance(rewards, Mapping) else rewards
        for position, pair in enumerate(_batch(pairs)):
            with inputs.item(position):
                if not isinstance(pair, tuple | list) or len(pair) != 2:
                    raise FieldError("Give a pair of an id and a reward.")
                checked.append(_rewarded(*pair))
        return self._reward(checked)

    def probabilities(self, context: Any = None, available: Any = None) -> dict[Label, float]:
        """What `decide` would draw from. Nothing is recorded."""
        checked, offered, _ = self._request(context, available, None)
        with self._replica.using() as policy:
            chances = policy.probabilities(checked, offered.offer)[0]
        return dict(zip(offered.labels, chances.tolist(), strict=True))

    def forget(self, keep: float = 0.0) -> None:
        """Multiply the weight of all rewards so far by `keep`. The log is untouched."""
        if checks.non_negative("keep", keep) > 1:
            raise SettingError(f"keep is a share, from 0 to 1, not {keep!r}.")
        with self._store.write() as transaction:
            transaction.append([Update("forget", float(keep))])

    def prune(self, keep_last: int) -> int:
        """Delete all but the latest decisions and stored rewards, for good. The model is unchanged.

        A decision stays until `window` or `expire_after` has run out. Returns how many went.
        """
        return self._replica.prune(checks.whole("keep_last", keep_last, least=1))

    def warm_start(self, log: Any, **options: Any) -> int:
        """Learn from a table or file of past rewards. Returns how many rows were learned.

        `action` and `reward` name those columns, and `context` lists the features. The same log
        a second time is skipped.
        """
        from askew.contextual.logs import read_log

        if self._settings.policy == "balancing":
            raise SettingError(
                "Regret balancing may learn only from its own decisions. Use the auto policy to "
                "start from a log."
            )
        past = read_log(log, self._actions, False, options)
        for context in past.contexts:
            self._replica.check_lengths(context)
        for message in past.warnings:
            warnings.warn(message, AskewWarning, stacklevel=2)
        updates = past.updates()
        with self._store.write() as transaction:
            if transaction.has_log(past.fingerprint):
                return 0
            twice = past.was_made_on(transaction)
            transaction.add_log(past.fingerprint)
            transaction.append(updates)
        if twice:
            warnings.warn(_OWN_LOG, AskewWarning, stacklevel=2)
        self._replica.catch_up()
        return len(updates)

    def evaluate(
        self,
        log: Any,
        policy: Callable[[Context, list[Label]], Any] | Mapping[Label, float] | None = None,
        *,
        level: float = 0.95,
        reward_range: tuple[float, float] | None = None,
        **options: Any,
    ) -> Evaluation:
        """The mean reward that a policy would have earned on a log: by default, this bandit's now.

        `policy(context, available)` returns an action, or a dict of probabilities; or `policy` is
        such a dict. `action`, `reward`, `probability` and `context` name the log's columns.
        """
        from askew.contextual.evaluation import evaluate

        return evaluate(self._replica, log, policy, level, reward_range, options)

    def log(self, last: int | None = None) -> "pd.DataFrame":
        """A row for each decision that is kept, in a form that `evaluate` and `warm_start` read."""
        from askew.contextual.logs import as_table

        last = None if last is None else min(checks.whole("last", last, least=1), 2**62)
        return as_table(self._store.records(last), self._settings.policy)

    def diagnose(self) -> BanditDiagnosis:
        """How wrong the model is, and whether the world has changed. It prints as plain advice."""
        with self._replica.using() as policy:
            return diagnose(policy, self._settings, self.counts)

    def guarantee(self) -> Guarantee:
        """Whether a theorem covers the run so far and, if so, its bound on the regret."""
        with self._replica.using() as policy:
            counts = self.counts
            awaited = sum(record.state == "pending" for record in self._store.records(1))
            return policy.guarantee(counts.decisions - counts.rewarded - awaited)

    def close(self) -> None:
        """Save a snapshot of a stored bandit, so that it opens at once, and release connections."""
        self._replica.save()
        self._store.close()

    def _request(self, context: Any, available: Any, id: Any) -> Request:
        if id is not None and inputs.decision_id(id).startswith(inputs.OWN_ID_PREFIX):
            raise FieldError(
                f"Ids that start with {inputs.OWN_ID_PREFIX!r} are the bandit's own. Use another.",
                "id",
            )
        self._replica.check_lengths(checked := inputs.context(context))
        return checked, self._actions.available(available), id

    def _decide(self, requests: list[Request]) -> list[Decision]:
        drafts, everything = [], self._actions.labels
        with self._replica.using() as policy:
            for context, (labels, features, offer), id in requests:
                key = "" if id is None else inputs.decision_id(id)
                available = None if labels is everything else labels
                chances, tag = policy.probabilities(context, offer)
                drafts.append(DecisionRecord(key, context, available, features, chances, tag))
        with self._store.write() as transaction:
            records = transaction.decide(drafts)
        return [
            Decision(
                int(id) if isinstance(id, int | np.integer) else record.id,
                record.action,
                float(record.probabilities[record.choice]),
                dict(zip(offered.labels, record.probabilities.tolist(), strict=True)),
            )
            for record, (_, offered, id) in zip(records, requests, strict=True)
        ]

    def _reward(self, rewards: list[tuple[str, float]]) -> list[RewardStatus]:
        with self._store.write() as transaction:
            outcomes = transaction.reward(rewards)
            backlog = transaction.counts.learned - self._replica.learned
        # Otherwise the next decision learns them, and reads the store once for all.
        if backlog >= _LONGEST_BACKLOG:
            self._replica.catch_up()
        return outcomes


def _rewarded(id: Any, value: Any) -> tuple[str, float]:
    return inputs.decision_id(id.id if isinstance(id, Decision) else id), inputs.reward(value)


def _alone(run: Callable[[list[Any]], list[T]], request: Any) -> T:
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
