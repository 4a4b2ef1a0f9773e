"""One process's copy of a bandit's policy, kept up with the store by updates and snapshots."""

import math
import threading
import warnings
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np

from askew.contextual.bandit_settings import ContextualPolicy
from askew.contextual.decision_store import DecisionStore, PrunedError
from askew.contextual.decisions import Update
from askew.contextual.inputs import Context, check_lengths, length_of
from askew.contextual.models import State
from askew.contextual.models.auto_policy import AutoPolicy
from askew.contextual.models.mixed import ActionSums, MixedPosterior, Variances
from askew.contextual.models.sparse import SparsePosterior, SparsePrior
from askew.contextual.slates import PositionEffects
from askew.errors import AskewWarning
from askew.gp.threads import one_blas_thread

SNAPSHOT_EVERY = 2_000
_AT_ONCE = 1_000
_RECENT_DECISIONS = 100
_FORGETS_KEPT = 1_000
_DOUBLE = np.dtype("<f8")


class Replica:
    """Every replica learns the same updates in one order.

    It saves a snapshot every 2,000 updates, and on closing. One that is damaged, or from another
    version of the model, is passed over, and the model is rebuilt from the updates.
    """

    def __init__(self, store: DecisionStore) -> None:
        self.store, self.settings, self.actions = store, store.settings, store.actions
        self.learned = self._saved = 0
        # The number of each of the latest calls to forget, and the share that it kept.
        self._forgets: list[tuple[int, float]] = []
        self._lock = threading.RLock()
        # More threads would round this model differently from the other replicas'.
        with one_blas_thread():
            self.policy, self.positions = self._new_policy(), PositionEffects()
            self._jump()

    @contextmanager
    def using(self, catch_up: bool = True) -> Iterator[ContextualPolicy]:
        """The policy, for this thread alone."""
        with self._lock, one_blas_thread():
            yield self._caught_up() if catch_up else self.policy

    def catch_up(self) -> None:
        with self.using():
            pass

    def lengths_in(self, contexts: Sequence[Context]) -> dict[str, int]:
        """Of the vectors, by name. One that differs from the earlier ones of its name is refused.

        An error's field starts with its item. Nothing is noted until `note_lengths`.
        """
        names = {name for each in contexts for name, v in each.items() if isinstance(v, dict)}
        if not names:
            return {}
        with self.using(catch_up=not self.policy.lengths.keys() >= names) as policy:
            lengths = dict(policy.lengths)
        if not lengths.keys() >= names:
            # Another process, or this one before a restart, may await the first reward for one.
            for record in self.store.records(_RECENT_DECISIONS):
                if record.state == "pending":
                    sizes = {name: length_of(value) for name, value in record.context.items()}
                    lengths = {name: size for name, size in sizes.items() if size} | lengths
        for item, context in enumerate(contexts):
            check_lengths(context, lengths, item, "context")
        return lengths

    def note_lengths(self, lengths: dict[str, int]) -> None:
        if lengths:
            with self._lock:
                self.policy.lengths = lengths | self.policy.lengths

    def last_reset(self) -> int:
        """The number of the latest update that dropped all rewards, or 0."""
        with self.using():
            return max((at for at, keep in self._forgets if not keep), default=0)

    def save(self) -> None:
        with self.using():
            self._save()

    def prune(self, keep_last: int) -> int:
        """An update may go only if a sound snapshot holds it."""
        self.save()
        snapshot = self._snapshot(0)
        return self.store.prune(keep_last, snapshot[0] if snapshot else 0)

    def _caught_up(self) -> ContextualPolicy:
        while updates := self._next_updates():
            if len(updates) == _AT_ONCE and self._jump():
                continue
            for update in updates:
                self._learn(update)
                self.learned += 1
            if self.learned - self._saved >= SNAPSHOT_EVERY:
                self._save()
            if len(updates) < _AT_ONCE:
                break
        return self.policy

    def _next_updates(self) -> Sequence[Update]:
        while True:
            try:
                return self.store.updates(self.learned, _AT_ONCE)
            except PrunedError as gap:
                if not self._jump():
                    warnings.warn(
                        f"The snapshot of {self.store.name!r} cannot be used, so the model lacks "
                        f"{gap.first_kept - self.learned:,} pruned rewards. It carries on "
                        "from the rest. To have them back, restore a backup.",
                        AskewWarning,
                        stacklevel=2,
                    )
                    self.learned = gap.first_kept

    def _jump(self) -> bool:
        """Skip to a snapshot, if there is one further on."""
        if snapshot := self._snapshot(self.learned):
            policy = self._new_policy()
            try:
                policy.restore(state := _upgraded(snapshot[1]))
                positions = PositionEffects(**state["positions"])
            except (LookupError, TypeError, ValueError):
                return False
            self.positions, self._forgets = positions, state["forgets"]
            self.policy, self.learned, self._saved = policy, snapshot[0], snapshot[0]
            return True
        return False

    def _snapshot(self, after: int) -> tuple[int, State] | None:
        if (packed := self.store.load_snapshot(after)) and (state := unpack(*packed[1:])):
            return packed[0], state
        return None

    def _save(self) -> None:
        if self.learned > self._saved and self.store.name is not None:
            own = {"positions": vars(self.positions), "forgets": self._forgets}
            self.store.save_snapshot((self.learned, *pack(self.policy.state() | own)))
        self._saved = self.learned

    def _new_policy(self) -> ContextualPolicy:
        return self.settings.new_policy(self.actions.index)

    def _learn(self, update: Update) -> None:
        if update.kind == "forget":
            self._forget(update.value)
            return
        if update.kind == "retest":
            self.policy.monitor.restart()
            return
        policy, context, effect = self.policy, update.context, 1.0
        assert context is not None and update.action is not None
        action = self.actions.single(update.action, update.features)
        if update.position is not None:
            effect = self.positions.effects(update.position + 1)[-1]
        if update.kind == "revised":
            assert isinstance(policy, AutoPolicy) and update.earlier is not None
            if left := self._weight_left(update.revises):
                earlier, now = update.earlier / effect, update.value / effect
                policy.revise(context, action, earlier, now, left * effect)
                if update.position is not None:
                    self.positions.record(update.position, left * (update.value - update.earlier))
            return
        if update.position is None:
            policy.learn(context, action, update.value, update.tag)
        else:
            assert isinstance(policy, AutoPolicy)
            forecast = float(policy.means(context, action)[0])
            self.positions.record(update.position, update.value, forecast)
            policy.learn(context, action, update.value / effect, update.tag, effect)
        if half_life := self.settings.half_life:
            # Forgetting costs as much as many updates, so it comes in steps.
            step = max(8, int(half_life / 8))
            if policy.monitor.count % step == 0:
                policy.forget(0.5 ** (step / half_life))

    def _forget(self, keep: float) -> None:
        if not keep:
            self.policy, self.positions = self._new_policy(), PositionEffects()
        self.policy.forget(keep or 1.0)
        self.policy.monitor.acknowledge()
        self._forgets = [*self._forgets[-_FORGETS_KEPT:], (self.learned, keep)]

    def _weight_left(self, number: int | None) -> float:
        """What forgetting has left of an earlier update. The first release kept no numbers."""
        if number is None:
            return 1.0
        faded: float = 0.5 ** ((self.learned - number) / (self.settings.half_life or math.inf))
        return faded * math.prod(keep for at, keep in self._forgets if at > number)


def _upgraded(state: State) -> State:
    """Release 1's snapshots lack some parts. With `matches` of None, the model is fitted anew."""
    state = {"positions": {}, "forgets": [], "lengths": {}, "matches": None, **state}
    for column in state.get("columns", ()):
        if isinstance(column[1], bool):
            column[1:] = ["label" if column[1] else "number"]
    if (model := state.get("model")) and "groups" in model and "weights" not in model:
        # The count of points will do for a label's weight, until the next refit.
        model["weights"] = [len(group[1]) for group in model["groups"]]
        if len(model["groups"]) == 1:
            model |= {"full": True, "posterior": _with_effects(model)}
    return state


def _with_effects(model: State) -> list[Any]:
    """A pool's model was one sparse posterior, with no effects of the actions' own."""
    sparse = SparsePosterior(SparsePrior(*model["prior"]), *model["groups"][0][4:])
    sums = ActionSums.of(np.zeros(0), np.zeros((0, sparse.size + 1)), np.zeros(0))
    start = Variances(signal=sparse.prior.signal)
    posterior = MixedPosterior(sparse.arrays()[0], 0, sparse.moments(), sums, start)
    posterior.solve()
    return posterior.state()


def pack(value: Any) -> tuple[dict[str, Any], bytes]:
    """JSON that holds arrays, as plain JSON and one run of little-endian doubles.

    Each array is replaced by {"$array": [position of its first number, shape]}.
    """
    parts: list[bytes] = []
    used = 0

    def strip(part: Any) -> Any:
        nonlocal used
        if isinstance(part, np.ndarray):
            parts.append(part.astype(_DOUBLE, copy=False).tobytes())
            used += part.size
            return {"$array": [used - part.size, list(part.shape)]}
        if isinstance(part, dict):
            return {name: strip(inner) for name, inner in part.items()}
        if isinstance(part, list | tuple):
            return [strip(inner) for inner in part]
        return part.item() if isinstance(part, np.generic) else part

    stripped = strip(value)
    data = b"".join(parts)
    return {"crc32": zlib.crc32(data), "value": stripped}, data


def unpack(packed: Any, data: bytes) -> Any:
    """None if the two parts do not belong together."""

    def fill(part: Any) -> Any:
        if isinstance(part, list):
            return [fill(inner) for inner in part]
        if not isinstance(part, dict):
            return part
        if "$array" not in part:
            return {name: fill(inner) for name, inner in part.items()}
        first, shape = part["$array"]
        return numbers[first : first + math.prod(shape)].reshape(shape).astype(float)

    try:
        numbers = np.frombuffer(data, _DOUBLE)
        return fill(packed["value"]) if zlib.crc32(data) == packed["crc32"] else None
    except (LookupError, TypeError, ValueError):
        return None
