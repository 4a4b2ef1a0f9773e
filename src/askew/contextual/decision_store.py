"""What a bandit keeps, and the rules for it: draws, retries, repeated rewards and expiry.

A store holds the decisions, and the numbered updates from which every replica builds its model.
"""

import hashlib
import math
import re
import secrets
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from itertools import islice
from typing import Any, Self

from askew.arrays import Floats
from askew.contextual.action_set import ActionSet
from askew.contextual.bandit_settings import BanditSettings, ContextualPolicy
from askew.contextual.decisions import (
    SHORT_OFFER,
    UNNAMED,
    Counts,
    DecisionRecord,
    Drawn,
    Placement,
    Request,
    Reward,
    RewardStatus,
    Update,
    item_id,
)
from askew.contextual.feed import Feed
from askew.contextual.inputs import LARGEST_NUMBER, OWN_ID_PREFIX, FieldLimitError, shown
from askew.contextual.models import Tag
from askew.contextual.slates import chances_after
from askew.errors import ConflictError, UnknownDecisionError

# A count of updates, and a policy's state once it had learned them: as JSON, and its arrays.
PackedPolicy = tuple[int, Any, bytes]

MOST_PARTS = 100
# More than a batch can add, so that expiry always keeps up.
_MOST_SWEPT = 2_000
# A backlog of silences is learned over many calls, so that none of them is slow.
_CATCH_UP = 100
_CHECKED, _NEARLY_ALL = 50, 47
_OWN_ID = re.compile(f"{OWN_ID_PREFIX}(0|[1-9][0-9]*)(-[0-9a-f]+)?")


class PrunedError(Exception):
    """The updates that were asked for are gone. Those from `first_kept` on remain."""

    def __init__(self, first_kept: int) -> None:
        self.first_kept = first_kept


class Transaction(ABC):
    """A store while one writer has it. Changes to `counts`, `swept` and `feed` are kept too.

    No decision numbered below `swept` is still pending. `decide` and `reward` raise before they
    change anything, and an error's field starts with its item.
    """

    settings: BanditSettings
    counts: Counts
    swept: int
    feed: Feed

    def decide(
        self,
        requests: Sequence[Request],
        scored: Sequence[tuple[Floats, Tag]],
        policy: ContextualPolicy,
    ) -> list[Drawn]:
        """Draw for each request whose id has no decision yet, from the probabilities `scored`.

        `policy` is asked only about a slate's later positions, for which the caller must hold it.
        """
        known = self.find({id for request in requests for id in _claimed(request)}, offers=True)
        answers = []
        new: list[DecisionRecord] = []
        for item, request in enumerate(requests):
            if not (drawn := known and _repeated(request, known, item)):
                drawn = self._draw(request, *scored[item], policy, self.counts.decisions + len(new))
                new += [record for record, _ in drawn]
                known |= {record.id: record for record, _ in drawn}
            answers.append(drawn)
        self.counts.decisions += len(new)
        self.add(new)
        self._learn_silences(len(new))
        self._sweep(time.time())
        return answers

    def reward(self, rewards: Sequence[Reward]) -> list[RewardStatus]:
        known, now = self.find({id for id, _, _ in rewards}), time.time()
        outcomes: list[RewardStatus] = []
        accepted: dict[str, dict[str, float]] = {}
        for item, (id, value, part) in enumerate(rewards):
            if (record := known.get(id)) is None:
                if not self._is_past(id):
                    raise UnknownDecisionError(self._unknown(id), item, "id")
                outcomes.append("expired")
            elif part in (parts := accepted.get(id) or record.received()):
                if parts[part] != value:
                    raise ConflictError(_differs(id, part, parts[part], value), item, "reward")
                outcomes.append("repeat")
            elif record.number < self.swept or self._is_overdue(record, now):
                outcomes.append("expired")
            else:
                accepted[id] = parts = parts | {part: value}
                if len(parts) > MOST_PARTS or abs(sum(parts.values())) > LARGEST_NUMBER:
                    raise FieldLimitError(
                        f"A reward may have {MOST_PARTS} parts, and a total of {LARGEST_NUMBER:g} "
                        f"in size. That of {shown(id)} would pass this: send fewer parts.",
                        item,
                        "part",
                    )
                outcomes.append("recorded")
        updates: list[Update] = []
        for id, parts in accepted.items():
            record, earlier = known[id], known[id].reward
            # An exact sum is the same in any order.
            record.state, record.reward = "rewarded", math.fsum(parts.values())
            record.parts = None if parts.keys() == {UNNAMED} else parts
            self.counts.rewarded += earlier is None
            if earlier is None and self.settings.infers_silence:
                self.feed.note(record.number, record.reward, self.counts.decisions)
            if self._is_held(record):
                continue
            if earlier is None and record.update is not None:
                earlier = 0.0
                self.feed.assumed -= 1
            if earlier is None:
                record.update = self.counts.learned + len(updates)
                updates.append(record.as_update())
            elif record.reward != earlier:
                update = record.as_update()._replace(kind="revised")
                updates.append(update._replace(earlier=earlier, revises=record.update))
        self.settle([known[id] for id in accepted])
        self.append(updates)
        self._judge_feed()
        return outcomes

    def counts_already(self, record: DecisionRecord, forgotten: int) -> bool:
        """Whether the model holds its reward, or soon will. Updates before `forgotten` are void."""
        if record.update is not None:
            return record.update >= forgotten
        waiting = record.number >= self.swept and self._is_held(record)
        # Earlier releases did not always note which update taught a decision.
        return waiting or (record.reward is not None and not forgotten)

    def _is_held(self, record: DecisionRecord) -> bool:
        """Whether its reward is to be learned later, in turn with the silences around it."""
        waits = self.feed.assuming and record.number >= self.feed.taught and record.update is None
        return waits or self.settings.holds_rewards

    def _judge_feed(self) -> None:
        """Start or stop taking silence for 0."""
        feed, now = self.feed, self.counts.decisions
        if feed.looks_silent(now) == feed.assuming:
            return
        if not feed.assuming:
            feed.assuming, feed.began = True, now
            feed.taught = max(feed.taught, feed.first, self.swept)
        elif feed.reports_failures or self._was_only_late():
            if not feed.reports_failures and feed.alone and not self.swept:
                self._unlearn()
            feed.assuming = False
            self.append([Update("retest", 0.0)])
            self._teach(feed.taught, now)

    def _was_only_late(self) -> bool:
        """Whether the latest decisions whose wait is over have nearly all had varied rewards."""
        first = self.counts.decisions - min(self.feed.wait + _CHECKED, self.settings.window)
        if not self.feed.varied or first < self.feed.first:
            return False
        answered = sum(record.reward is not None for record in self.numbered(first, _CHECKED))
        return answered >= _NEARLY_ALL

    def _unlearn(self) -> None:
        """Wrong zeros would mislead until their rewards came. All else can be taught again."""
        for start in range(0, self.counts.decisions, _MOST_SWEPT):
            for record in (records := self.numbered(start, _MOST_SWEPT)):
                record.update = None
            self.settle(records)
        self.append([Update("forget", 0.0)])
        self.feed.taught = self.feed.assumed = 0

    def _learn_silences(self, made: int) -> None:
        """Teach the decisions whose wait is over, and any that are about to expire."""
        feed, now = self.feed, self.counts.decisions
        if not feed.assuming:
            return
        end = min(now - feed.wait, feed.taught + made + _CATCH_UP)
        end = max(end, now - self.settings.window, feed.taught)
        self._teach(feed.taught, end)
        if feed.taught < feed.began <= end:
            # Until here, successes were learned apart from their silences, which looks like drift.
            self.append([Update("retest", 0.0)])
        feed.taught = end

    def _teach(self, first: int, end: int) -> None:
        """Those of these decisions that have taught nothing: silent ones only while `assuming`."""
        for start in range(first, end, _MOST_SWEPT):
            records = [
                record
                for record in self.numbered(start, min(_MOST_SWEPT, end - start))
                if record.update is None and (self.feed.assuming or record.reward is not None)
            ]
            self.feed.assumed += sum(record.reward is None for record in records)
            self._append_lessons(records)

    def _append_lessons(self, records: Sequence[DecisionRecord]) -> None:
        for number, record in enumerate(records, self.counts.learned):
            record.update = number
        self.settle(records)
        self.append([record.as_update() for record in records])

    def _draw(
        self, request: Request, chances: Floats, tag: Tag, policy: ContextualPolicy, first: int
    ) -> Drawn:
        labels, features, now = request.labels, request.features, time.time()
        ids = request.ids() or [_new_id(first + j) for j in range(request.k or 1)]
        keep = request.in_full and (request.id is not None or len(labels) <= SHORT_OFFER)
        drawn: Drawn = []
        passed_over: Any = 1.0
        for position, id in enumerate(ids):
            if position:
                passed_over = passed_over * (1 - chances)
                taken = [record.choice for record, _ in drawn]
                chances = chances_after(policy, request.context, request.encoded, taken)
            totals = chances.cumsum()
            choice = int(totals.searchsorted(self._uniform(first + position) * totals[-1], "right"))
            record = DecisionRecord(
                id,
                first + position,
                now,
                request.context,
                request.offer,
                choice,
                labels[choice],
                features[choice] if features else None,
                float(chances[choice]),
                chances if keep else None,
                tag,
            )
            if request.k is not None:
                here = float((passed_over * chances)[choice])
                record.placement = Placement(request.id or ids[0], position, request.k, here)
            drawn.append((record, chances))
        return drawn

    def _sweep(self, now: float) -> None:
        """Expire the decisions that are overdue, oldest first, in ever larger steps."""
        step, default = 1, self.settings.default_reward
        if self.settings.expire_after is None:
            step = min(self.counts.decisions - self.settings.window - self.swept, _MOST_SWEPT)
        while 0 < step <= _MOST_SWEPT:
            records = self.numbered(self.swept, step)
            due = next((i for i, r in enumerate(records) if not self._is_overdue(r, now)), None)
            expired = [record for record in records[:due] if record.state == "pending"]
            for record in expired:
                record.state, record.reward = "expired", default
            self.counts.expired += len(expired)
            if default is None:
                self.settle(expired)
            else:
                self._append_lessons(records[:due] if self.settings.holds_rewards else expired)
            self.swept += len(records[:due])
            if len(records[:due]) < step or self.settings.expire_after is None:
                return
            step *= 4

    def _is_overdue(self, record: DecisionRecord, now: float) -> bool:
        wait = self.settings.expire_after
        late = wait is not None and now - record.decided_at > wait
        return late or self.counts.decisions - record.number > self.settings.window

    def _uniform(self, number: int) -> float:
        """By a hash of the seed and the decision's number, so no generator has to be stored."""
        digest = hashlib.blake2b(b"%d %d" % (self.settings.seed, number), digest_size=8)
        return (int.from_bytes(digest.digest()) >> 11) / 2**53

    def _unknown(self, id: str) -> str:
        if self.find([first := item_id(id, 0)]):
            return f"{shown(id)} is a slate. Reward each item by its own id, such as {first!r}."
        return (
            f"There is no decision {shown(id)}. Check the id. It may have been pruned or, in "
            f"memory, be from before a restart or older than the latest {self.settings.window:,}."
        )

    def _is_past(self, id: str) -> bool:
        """Whether this could be an id of the bandit's own making that is no longer kept."""
        found = _OWN_ID.fullmatch(id)
        return found is not None and int(found[1]) < self.swept

    @abstractmethod
    def find(self, ids: Collection[str], offers: bool = False) -> dict[str, DecisionRecord]:
        """Without `offers`, a record's offer and probabilities may be left unread."""

    @abstractmethod
    def numbered(self, first: int, count: int) -> Sequence[DecisionRecord]:
        """Their offers and probabilities may be left unread."""

    @abstractmethod
    def add(self, records: Sequence[DecisionRecord]) -> None: ...

    @abstractmethod
    def settle(self, records: Sequence[DecisionRecord]) -> None:
        """Keep the new state and reward of these records."""

    @abstractmethod
    def append(self, updates: Sequence[Update]) -> None: ...

    @abstractmethod
    def has_log(self, fingerprint: str) -> bool: ...

    @abstractmethod
    def add_log(self, fingerprint: str) -> None: ...


def _new_id(number: int) -> str:
    """Numbers recur in another bandit, and after a restart in memory or a restored backup."""
    return f"{OWN_ID_PREFIX}{number}-{secrets.token_hex(4)}"


def _claimed(request: Request) -> list[str]:
    """Its own ids, and those that would show its id to be in use by the other kind of request."""
    return [] if request.id is None else [request.id, item_id(request.id, 0), *request.ids()]


def _repeated(request: Request, known: dict[str, DecisionRecord], item: int) -> Drawn:
    """The decisions that were made for this very request, if its id has been used."""
    ids = request.ids()
    records = [
        record
        for id in _claimed(request)
        if (record := known.get(id))
        and (id in ids or request.id == (record.placement.slate if record.placement else id))
    ]
    if not records:
        return []
    asked = request.context, request.offer, request.k and (request.id, request.k)
    if not all(id in known for id in ids) or any(_asked_for(r) != asked for r in records):
        raise ConflictError(
            f"Decision {shown(request.id)} was made for another context, other actions or another "
            "size of slate. Repeat that request exactly, or use a new id.",
            item,
            "id",
        )
    if request.in_full and records[0].probabilities is None:
        raise ConflictError(
            f"Decision {shown(request.id)} was made without its probabilities, so they were not "
            "kept. Leave them out again, or use a new id.",
            item,
            "probabilities",
        )
    return [(known[id], known[id].probabilities) for id in ids]


def _asked_for(record: DecisionRecord) -> tuple[object, ...]:
    slate = record.placement and (record.placement.slate, record.placement.k)
    return record.context, record.offer, slate


def _differs(id: str, part: str, earlier: float, value: float) -> str:
    named = f" for the part {shown(part)}" if part else ""
    return (
        f"Decision {shown(id)} already has the reward {earlier!r}{named}, not {value!r}. To add to "
        "a reward, give each further part a name of its own, such as part='purchase'."
    )


class DecisionStore(ABC):
    """`name` is None in memory."""

    settings: BanditSettings
    actions: ActionSet
    name: str | None = None

    @abstractmethod
    def write(self) -> AbstractContextManager[Transaction]: ...

    @abstractmethod
    def progress(self) -> tuple[Counts, Feed]: ...

    @abstractmethod
    def records(self, last: int | None) -> Iterator[DecisionRecord]: ...

    @abstractmethod
    def updates(self, first: int, most: int) -> Sequence[Update]:
        """Those numbered from `first`. Earlier ones will not be asked for again."""

    @abstractmethod
    def prune(self, keep_last: int, in_snapshot: int) -> int:
        """Delete older decisions that are settled, and older updates below `in_snapshot`."""

    def load_snapshot(self, after: int) -> PackedPolicy | None:
        return None

    def save_snapshot(self, snapshot: PackedPolicy) -> None:  # noqa: B027 - optional
        """Only saves time: the updates alone give the same policy, unless they are pruned."""

    def probe(self) -> None:  # noqa: B027 - optional
        """Raise a `StorageError` unless a write succeeds."""

    def close(self) -> None:  # noqa: B027 - optional
        """Release any connections."""


class MemoryStore(DecisionStore, Transaction):
    """It keeps the latest `window` decisions, and each update until it has been learned."""

    def __init__(self, settings: BanditSettings, actions: ActionSet) -> None:
        self.settings, self.actions = settings, actions
        self.counts, self.swept, self.feed, self._dropped = Counts(), 0, Feed(), 0
        self._by_number: dict[int, DecisionRecord] = {}
        self._by_id: dict[str, DecisionRecord] = {}
        self._unlearned: list[Update] = []
        self._logs: set[str] = set()
        self._lock = threading.Lock()

    @contextmanager
    def write(self) -> Iterator[Self]:
        with self._lock:
            yield self
            self._drop_all_but(self.settings.window)

    def progress(self) -> tuple[Counts, Feed]:
        with self._lock:
            return replace(self.counts), replace(self.feed, delays=list(self.feed.delays))

    def records(self, last: int | None) -> Iterator[DecisionRecord]:
        with self._lock:
            return reversed(list(islice(reversed(self._by_number.values()), last)))

    def updates(self, first: int, most: int) -> Sequence[Update]:
        with self._lock:
            del self._unlearned[: first - (self.counts.learned - len(self._unlearned))]
            return self._unlearned[:most]

    def prune(self, keep_last: int, in_snapshot: int) -> int:
        with self._lock:
            return self._drop_all_but(keep_last)

    def find(self, ids: Collection[str], offers: bool = False) -> dict[str, DecisionRecord]:
        return {id: self._by_id[id] for id in ids if id in self._by_id}

    def numbered(self, first: int, count: int) -> Sequence[DecisionRecord]:
        return [self._by_number[n] for n in range(first, min(first + count, self.counts.decisions))]

    def add(self, records: Sequence[DecisionRecord]) -> None:
        for record in records:
            self._by_id[record.id] = self._by_number[record.number] = record

    def settle(self, records: Sequence[DecisionRecord]) -> None:
        """They are the very objects that are kept."""

    def append(self, updates: Sequence[Update]) -> None:
        self._unlearned += updates
        self.counts.learned += len(updates)

    def has_log(self, fingerprint: str) -> bool:
        return fingerprint in self._logs

    def add_log(self, fingerprint: str) -> None:
        self._logs.add(fingerprint)

    def _drop_all_but(self, last: int) -> int:
        before = self._dropped
        while self._dropped < min(self.swept, self.counts.decisions - last):
            del self._by_id[self._by_number.pop(self._dropped).id]
            self._dropped += 1
        return self._dropped - before
