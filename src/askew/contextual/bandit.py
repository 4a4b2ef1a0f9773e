"""Decide given a context, and learn from the reward whenever it comes."""

import os
import warnings
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Self, TypeVar

import pandas as pd

from askew import checks
from askew.contextual import inputs
from askew.contextual.action_set import ActionSet
from askew.contextual.bandit_diagnosis import BanditDiagnosis, diagnose
from askew.contextual.bandit_settings import USUAL_WINDOW, BanditSettings
from askew.contextual.decision_store import DecisionStore, MemoryStore
from askew.contextual.decisions import (
    MOST_SCORES,
    UNNAMED,
    Counts,
    Decision,
    Request,
    Reward,
    RewardStatus,
    Update,
    batch,
)
from askew.contextual.evaluation import Evaluation, evaluate
from askew.contextual.inputs import FieldLimitError, Label
from askew.contextual.logs import as_table, read_log
from askew.contextual.models.balancing_policy import BalancingPolicy
from askew.contextual.replica import Replica
from askew.errors import AskewWarning, ExpiredError, FieldError, SettingError
from askew.planners.planner import Guarantee

T = TypeVar("T")

_ARGUMENTS = ("context", "available", "id", "probabilities")
_LONGEST_BACKLOG = 100
_LONG_WAIT = (
    f"With default_reward, a decision is learned when its wait is over: here, {USUAL_WINDOW:,} "
    "decisions later. Set expire_after, or window, to the longest that a reward takes."
)
_OWN_ROWS = (
    "{:,} rows of the log are this bandit's own decisions. They were skipped, so that they do not "
    "count twice. Send new rewards for them with reward(), or call forget() to learn them anew."
)


class ContextualBandit:
    """Chooses among `actions`, so as to earn the most reward.

    `actions` is a list of labels, a `Pool`, or a dict from each label to its features.

    `explore` is the least share of decisions made uniformly at random. With `half_life`, a reward
    counts for half after that many more. A decision expires once `window` later ones have been
    made, or after `expire_after` seconds; it then earns `default_reward`, or teaches nothing.
    With `default_reward`, the rewards that do come are also learned only once that wait is over.
    With neither that nor `expire_after`, silence is learned as 0 while only successes seem to be
    reported, and a late reward corrects it.

    With `storage`, a SQLite path or a PostgreSQL URL, each call is on disk when it returns, and
    any number of processes may share the bandit. Threads always may. A stored bandit of that `name`
    is joined, if its actions and options are the same.

    `policy="balancing"` takes these `policy_options`:

        horizon            T. Required
        reward_range       Δ, the length of an interval that holds every mean reward. Required
        features           r random Fourier features, even and at most 1,024. 128 by default
        lengthscale        in each feature's own units: a number, or a dict by name. 1 by default
        norm_bound, noise  B and the sub-Gaussian scale s; Δ and Δ/2 by default. The prior mean is
                           0, so an offset counts against B
        ridge, delta       λ and δ; s²/B² and 0.05 by default
        candidates         "closed-form", or "running" to balance the widths actually used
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
        return self._store.progress()[0]

    def decide(
        self,
        context: Any = None,
        available: Any = None,
        id: Any = None,
        *,
        probabilities: bool = True,
    ) -> Decision:
        """Draw an action. The same `id` with the same request returns the same decision.

        `available` lists the labels on offer, which may be new; or maps each to its features.
        `probabilities=False` leaves out those of the other actions, which evaluation never needs.
        """
        request = Request(self._actions, context, available, id, probabilities)
        return _alone(self._decide, request)[0][0]

    def decide_slate(
        self,
        context: Any = None,
        k: int = 3,
        available: Any = None,
        id: Any = None,
        *,
        probabilities: bool = True,
    ) -> list[Decision]:
        """Draw `k` different actions, best place first. The other arguments are `decide`'s.

        Each is drawn as `decide` would draw from those that are left, and is rewarded by its own
        id: "view-1:0", "view-1:1" and so on, if `id` is "view-1". Each counts as a decision.
        """
        request = Request(self._actions, context, available, id, probabilities)
        self._refuse_under_balancing("slates", "k")
        request.make_slate(k)
        # Later positions depend on the draws before them, so the policy is held throughout.
        with self._replica.using(catch_up=False):
            return _alone(self._decide, request)[0]

    def decide_batch(self, requests: Iterable[Mapping[str, Any]]) -> list[Decision]:
        """Each request holds the arguments of `decide`. All are made, or none is."""
        checked, scores = [], 0
        for request in batch(requests, self._request):
            checked.append(request)
            if (scores := scores + len(request.labels)) > MOST_SCORES:
                raise FieldLimitError(
                    f"A batch may offer at most {MOST_SCORES:,} actions in all. Send it in parts."
                )
        return [made for (made,) in self._decide(checked)]

    def reward(self, id: Any, value: float, part: str | int | None = None) -> bool:
        """Record a decision's reward. Returns False if it had this one already.

        More is better, in any units. One over ten ranges outside all before it is learned as if
        only that far out, and the diagnosis reports it.

        To add to a reward, name each `part`: "purchase", say, or an order's id. The reward is the
        sum of the parts, with the unnamed one, and each counts once however often it is sent.
        """
        reward = self._checked_reward((id, value, part))
        (outcome,) = _alone(self._reward, reward)
        if outcome == "expired":
            raise ExpiredError(
                f"Decision {inputs.shown(reward[0])} has expired, so its reward was not recorded. "
                "Send rewards sooner, or give a new bandit a longer window or expire_after.",
                "id",
            )
        return outcome == "recorded"

    def reward_batch(self, rewards: Any) -> list[RewardStatus]:
        """From a dict by id, or from tuples or dicts of id, reward and perhaps part.

        Each is "recorded", "repeat" or "expired". Any other fault refuses the whole batch.
        """
        items = rewards.items() if isinstance(rewards, Mapping) else rewards
        return self._reward(list(batch(items, self._checked_reward)))

    def probabilities(self, context: Any = None, available: Any = None) -> dict[Label, float]:
        """What `decide` would draw from. Nothing is recorded."""
        request = Request(self._actions, context, available)
        _alone(self._replica.lengths_in, request.context)
        with self._replica.using() as policy:
            chances = policy.probabilities(request.context, request.encoded)[0]
        return dict(zip(request.labels, chances.tolist(), strict=True))

    def forget(self, keep: float = 0.0) -> None:
        """Multiply the weight of all rewards so far by `keep`. The log is untouched."""
        if checks.non_negative("keep", keep) > 1:
            raise SettingError(f"keep is a share, from 0 to 1, not {keep!r}.")
        with self._store.write() as transaction:
            transaction.append([Update("forget", float(keep))])
            transaction.feed.alone = False

    def prune(self, keep_last: int) -> int:
        """Delete all but the latest decisions and stored rewards, for good. The model is unchanged.

        A decision stays until `window` or `expire_after` has run out. Returns how many went.
        A reward stays until a sound snapshot holds it. The snapshot is then its only record: if
        that is damaged, the model is rebuilt from the rewards kept, with a warning. A pruned id of
        your own counts as new. The space is reused, and VACUUM returns it to the disk.
        """
        return self._replica.prune(checks.whole("keep_last", keep_last, least=1))

    def warm_start(self, log: Any, **options: Any) -> int:
        """Learn from a table or file of past rewards. Returns how many rows were learned.

        `action`, `reward` and `position` name those columns. `context` lists the features: by
        default, the dicts in a column named context; or else all other columns but dates, id, time,
        timestamp, propensity and propensity_score. `categorical` lists numbers that are labels; in
        a file, those with a leading zero or over 15 digits already are. `missing`, `worksheet`,
        `header`, `separator`, `decimal` and `encoding` say how to read a file. The same log a
        second time is skipped, and so are the bandit's own decisions, unless it has forgotten them.
        Rows that two different logs share count twice.
        """
        if self._settings.policy == "balancing":
            raise SettingError(
                "Regret balancing may learn only from its own decisions. Use the auto policy to "
                "start from a log."
            )
        past = read_log(log, self._actions, False, options)
        self._replica.lengths_in(past.contexts)
        for message in past.warnings:
            warnings.warn(message, AskewWarning, stacklevel=2)
        updates, forgotten = past.updates(), self._replica.last_reset()
        with self._store.write() as transaction:
            if transaction.has_log(past.fingerprint):
                return 0
            counted = past.counted_rows(transaction, forgotten)
            if updates := [update for row, update in enumerate(updates) if row not in counted]:
                transaction.append(updates)
                transaction.feed.alone = False
                transaction.add_log(past.fingerprint)
        if counted:
            warnings.warn(_OWN_ROWS.format(len(counted)), AskewWarning, stacklevel=2)
        self._replica.catch_up()
        return len(updates)

    def evaluate(
        self,
        log: Any,
        policy: Callable[[Any, list[Label]], Any]
        | Mapping[Label, float]
        | list[Label]
        | None = None,
        *,
        level: float = 0.95,
        reward_range: tuple[float, float] | None = None,
        interactions: str = "above",
        **options: Any,
    ) -> Evaluation:
        """The mean reward that a policy would have earned on a log: by default, this bandit's now.

        `policy(context, available)` returns an action, a ranked list, or a dict of probabilities;
        or `policy` is such a list or dict. For a slate, it is asked at each position about the
        actions that are left. `interactions` says which other items of a slate may change an item's
        reward: "none", those "above" it, or "any". The more may, the wider the intervals.

        `reward_range` holds every possible reward, if the log may not show them all. `options` are
        those of `warm_start`, and name the columns `probability`, `slate` and
        `position_probability` too. A log is refused if it has no probabilities, only probabilities
        of 1, or no action that the policy would take.
        """
        return evaluate(self._replica, log, policy, level, reward_range, interactions, options)

    def log(self, last: int | None = None) -> pd.DataFrame:
        """A row for each decision that is kept, in a form that `evaluate` and `warm_start` read.

        The columns are id, time, context, available, action, reward, probability, state and policy.
        Slates add slate, position, k and position_probability, and named parts add parts. With a
        `default_reward`, a column of that name says what the pending rows earn if nothing comes.
        While only successes seem to be reported, assumed_reward says so of the silent rows.
        """
        last = None if last is None else min(checks.whole("last", last, least=1), 2**62)
        return as_table(self._store.records(last), self._settings, self._store.progress()[1])

    def diagnose(self) -> BanditDiagnosis:
        """How wrong the model is, and whether the world has changed. It prints as plain advice."""
        with self._replica.using() as policy:
            counts, feed = self._store.progress()
            return diagnose(policy, self._settings, counts, feed, self._replica.positions)

    def guarantee(self) -> Guarantee:
        """Whether a theorem covers the run so far and, if so, its bound on the regret."""
        with self._replica.using() as policy:
            if not isinstance(policy, BalancingPolicy):
                return Guarantee(
                    False,
                    "No theorem covers the auto policy, because it fits its kernel to the rewards. "
                    'For a bound on the regret, use policy="balancing".',
                )
            counts = self.counts
            awaited = sum(record.state == "pending" for record in self._store.records(1))
            return policy.guarantee(counts.decisions - counts.rewarded - awaited)

    def check_storage(self) -> None:
        """Try a write that changes nothing. If it fails, as on a full disk, raise the cause."""
        self._store.probe()

    def close(self) -> None:
        """Save a snapshot of a stored bandit, so that it opens at once, and release connections."""
        self._replica.save()
        self._store.close()

    def _request(self, item: Any) -> Request:
        if not isinstance(item, Mapping) or set(item) - set(_ARGUMENTS):
            raise FieldError(f"A request must be a dict of {', '.join(_ARGUMENTS)}.")
        return Request(self._actions, **item)

    def _decide(self, requests: list[Request]) -> list[list[Decision]]:
        lengths = self._replica.lengths_in([request.context for request in requests])
        with self._replica.using() as policy:
            scored = [policy.probabilities(each.context, each.encoded) for each in requests]
        with self._store.write() as transaction:
            drawn = transaction.decide(requests, scored, policy)
        self._replica.note_lengths(lengths)
        return list(map(Request.answers, requests, drawn))

    def _checked_reward(self, item: Any) -> Reward:
        if isinstance(item, Mapping) and set(item) - {"part"} == {"id", "reward"}:
            item = item["id"], item["reward"], item.get("part")
        if not isinstance(item, tuple | list) or len(item) not in (2, 3):
            raise FieldError("Give a pair of an id and a reward, and after them any part.")
        id, value, part = (*item, None)[:3]
        id = inputs.decision_id(id.id if isinstance(id, Decision) else id)
        if part is None:
            return id, inputs.reward(value), UNNAMED
        self._refuse_under_balancing("rewards in parts", "part")
        return id, inputs.reward(value), inputs.decision_id(part, "part")

    def _refuse_under_balancing(self, what: str, field: str) -> None:
        if self._settings.policy == "balancing":
            raise FieldError(
                f"Regret balancing needs one whole reward before its next decision, so it takes no "
                f"{what}. Use the auto policy.",
                field,
            )

    def _reward(self, rewards: list[Reward]) -> list[RewardStatus]:
        with self._store.write() as transaction:
            outcomes = transaction.reward(rewards)
            backlog = transaction.counts.learned - self._replica.learned
        # Otherwise the next decision learns them, and reads the store once for all.
        if backlog >= _LONGEST_BACKLOG:
            self._replica.catch_up()
        return outcomes


def _alone(run: Callable[[list[Any]], T], item: Any) -> T:
    """Run a batch of one, whose errors name no item."""
    try:
        return run([item])
    except FieldError as error:
        error.field = error.field[1:]
        raise
