"""Long offers, stored once each and in few bytes, with their order and their features.

An offer is written against a base: the bandit's listed actions, or else an earlier offer that it
resembles. Each entry becomes the step from the last entry's place in the base to its own, modulo
the base's length, or 0 if the base lacks it. The packed form is four raw deflate streams:

    the low byte of each step; the middle bytes; the high bytes
    the entries that the base lacks, as JSON: [labels, features or null]

K of N actions in the base's order then take little more than the log₂ C(N, K) bits that tell one
such offer from another. Shuffled, they take about K·log₂ N.
"""

import hashlib
import json
import zlib
from collections.abc import Collection, Mapping
from itertools import compress, repeat
from typing import NamedTuple

import numpy as np
import sqlalchemy as sa

from askew.contextual.action_set import ActionSet
from askew.contextual.decisions import Offer
from askew.contextual.inputs import Label
from askew.contextual.sql_tables import BANDIT, offers
from askew.storage.backend import to_json

# In bytes. A longer offer is tried against the latest such one, and may serve as the next base.
_SMALL = 600
_PLANES, _RAW = 3, -zlib.MAX_WBITS

_OWN, _DIGEST = offers.c.bandit_id == BANDIT, sa.bindparam("of", type_=sa.LargeBinary)
_same = offers.alias()
_BASE = sa.select(_same.c.base).where(_same.c.bandit_id == BANDIT, _same.c.digest == _DIGEST)
_USE = offers.update().where(_OWN, offers.c.digest.in_([_DIGEST, _BASE.scalar_subquery()]))
_READ = offers.select().where(_OWN, offers.c.digest.in_(sa.bindparam("digests", expanding=True)))
_ADD = offers.insert()


class DamagedOfferError(Exception):
    """A decision's offer is missing, or cannot be unpacked."""


class _Base(NamedTuple):
    offer: Offer
    places: Mapping[Label, int]


class OfferTable:
    """An offer's `last_used` is the number of the latest decision that needs it."""

    def __init__(self, bandit: int, actions: ActionSet) -> None:
        self._bandit = bandit
        self._listed = _Base(Offer(actions.labels), actions.positions)
        self._latest: tuple[bytes, Offer] | None = None

    def keep(self, connection: sa.Connection, offer: Offer, number: int) -> bytes:
        """Returns its digest. The caller holds the bandit's lock."""

        def use(digest: bytes) -> int:
            """How many rows it takes: none if it is not there, and two if it has a base."""
            values = {"bandit": self._bandit, "of": digest, "last_used": number}
            return connection.execute(_USE, values).rowcount

        pieces = _encoded(offer, self._listed)
        digest = hashlib.blake2b(b"".join(pieces), digest_size=16).digest()
        if use(digest):
            return digest
        packed, base = _deflated(pieces), None
        if len(packed) > _SMALL and self._latest:
            key, latest = self._latest
            places = dict(zip(latest.labels, range(len(latest.labels)), strict=True))
            change = _deflated(_encoded(offer, _Base(latest, places)))
            # Another process may have pruned it, and even have stored it anew against a base.
            if len(change) <= max(_SMALL, len(packed) // 8) and use(key) == 1:
                packed, base = change, key
        if len(packed) > _SMALL and base is None:
            self._latest = digest, offer
        row = {"digest": digest, "last_used": number, "base": base, "packed": packed}
        connection.execute(_ADD, row | {"bandit_id": self._bandit})
        return digest

    def read(self, connection: sa.Connection, digests: Collection[bytes]) -> dict[bytes, Offer]:
        if not digests:
            return {}
        rows = connection.execute(_READ, {"bandit": self._bandit, "digests": list(digests)}).all()
        if len(rows) < len(digests):
            raise DamagedOfferError("a decision's offer is missing")
        bases = self.read(connection, {row.base for row in rows if row.base})
        try:
            return {
                row.digest: _decoded(row.packed, bases.get(row.base, self._listed.offer))
                for row in rows
            }
        except (ValueError, LookupError) as error:
            raise DamagedOfferError(error) from None

    def delete_before(self, connection: sa.Connection, number: int) -> None:
        unused = offers.delete().where(_OWN, offers.c.last_used < number)
        connection.execute(unused, {"bandit": self._bandit})


def _encoded(offer: Offer, base: _Base) -> list[bytes]:
    labels, features = offer
    places = np.fromiter(map(base.places.get, labels, repeat(-1)), int, len(labels))
    if features or base.offer.features:
        theirs = base.offer.features
        for i, place in enumerate(places.tolist()):
            if (features[i] if features else None) != (theirs[place] if theirs else None):
                places[i] = -1
    found, steps = places >= 0, np.zeros(len(labels), "<u4")
    steps[found] = (np.diff(places[found], prepend=-1) - 1) % len(base.offer.labels) + 1
    lacking = [] if found.all() else (~found).tolist()
    others = [list(compress(labels, lacking)), features and list(compress(features, lacking))]
    planes = steps.view(np.uint8).reshape(-1, 4).T[:_PLANES]
    return [*map(np.ndarray.tobytes, planes), to_json(others).encode()]


def _deflated(pieces: list[bytes]) -> bytes:
    packers = [zlib.compressobj(4, wbits=_RAW, strategy=_strategy(p)) for p in pieces[:_PLANES]]
    packers.append(zlib.compressobj(4, wbits=_RAW))
    return b"".join(z.compress(piece) + z.flush() for z, piece in zip(packers, pieces, strict=True))


def _strategy(plane: bytes) -> int:
    """Steps may hold runs, but no phrases: a search for those would cost both time and bytes."""
    values = np.frombuffer(plane, np.uint8)
    runs = np.count_nonzero(values[1:] == values[:-1]) > 0.8 * len(values)
    return zlib.Z_RLE if runs else zlib.Z_HUFFMAN_ONLY


def _decoded(packed: bytes, base: Offer) -> Offer:
    pieces = []
    for _ in range(_PLANES + 1):
        pieces.append((unpacker := zlib.decompressobj(_RAW)).decompress(packed))
        packed = unpacker.unused_data
    steps = 256 ** np.arange(_PLANES) @ [np.frombuffer(p, np.uint8) for p in pieces[:_PLANES]]
    places = ((steps.cumsum() - 1) % len(base.labels)).tolist()
    others, their_features = json.loads(pieces[-1])
    labels, features = [base.labels[place] for place in places], None
    if their_features is not None:
        features = [base.features[place] if base.features else None for place in places]
    for n, i in enumerate(np.flatnonzero(steps == 0).tolist()):
        labels[i] = others[n]
        if features:
            features[i] = their_features[n]
    return Offer(labels, features)
