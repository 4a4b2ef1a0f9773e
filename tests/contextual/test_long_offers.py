"""Offers of thousands of actions: what is kept of them, and in how many bytes."""

import math
import random

import pytest
import sqlalchemy as sa
from hypothesis import given
from hypothesis import strategies as st

import askew
from askew import ContextualBandit
from askew.contextual import sql_offers, sql_tables
from askew.contextual.decisions import Offer
from askew.errors import ConflictError
from askew.storage.database import Database
from tests.contextual.worlds import edit

ITEMS = [f"item-{n}" for n in range(4000)]


@st.composite
def offers(draw):
    labels = draw(st.lists(st.sampled_from([*"abcdé", 1, 2.5, "1"]), min_size=1, unique=True))
    values = st.sampled_from([None, {}, {"price": 1.5}, {"price": 2.0, "kind": "水"}])
    sized = st.lists(values, min_size=len(labels), max_size=len(labels))
    return Offer(labels, draw(st.none() | sized))


@given(offers(), offers())
def test_any_offer_comes_back_from_any_base(offer, base):
    places = {label: place for place, label in enumerate(base.labels)}
    packed = sql_offers._deflated(sql_offers._encoded(offer, sql_offers._Base(base, places)))
    assert sql_offers._decoded(packed, base) == offer


def sizes(storage):
    with Database(storage).read() as connection:
        return list(map(len, connection.scalars(sa.select(sql_tables.offers.c.packed))))


def test_offers_take_little_more_than_their_information(storage):
    rng, bandit = random.Random(0), ContextualBandit(ITEMS, storage=storage)
    subset = [ITEMS[n] for n in sorted(rng.sample(range(4000), 2000))]
    new = [f"{rng.getrandbits(64):x}" for _ in range(2000)]
    sent = [subset, subset, rng.sample(ITEMS, 2000), new, [*new[:900], "fresh", *new[905:]]]
    for offer in sent:
        bandit.decide_slate({}, 2, offer, probabilities=False)
    assert ContextualBandit.open(storage).log()["available"].tolist()[::2] == sent
    changed, in_order, shuffled, _ = sorted(sizes(storage))
    assert changed < 150
    assert in_order < 1.25 * math.log2(math.comb(4000, 2000)) / 8
    assert shuffled < 1.15 * math.log2(math.perm(4000, 2000)) / 8


def test_pruning_keeps_the_offers_that_are_still_needed(storage):
    rng = random.Random(0)
    bandit, other = (ContextualBandit(ITEMS, storage=storage, window=1) for _ in range(2))
    stale, base = rng.sample(ITEMS, 900), rng.sample(ITEMS, 900)
    for offer in (stale, base, base[1:], None, None):
        bandit.decide({}, offer)
    other.decide({}, base[1:])
    other.prune(keep_last=1)
    assert other.log()["available"].tolist() == [base[1:]] and len(sizes(storage)) == 2
    other.decide()
    other.prune(keep_last=1)
    assert sizes(storage) == []
    bandit.decide({}, base[2:])
    assert other.log(1)["available"].tolist() == [base[2:]]


def test_probabilities_can_be_left_out_and_a_retry_still_agrees(anywhere):
    bandit, twin = ContextualBandit(ITEMS, storage=anywhere), ContextualBandit(ITEMS)
    brief = bandit.decide({}, ITEMS[:50], "brief", probabilities=False)
    full = twin.decide({}, ITEMS[:50], "brief")
    assert (brief.action, brief.probability, brief.probabilities) == (full.action, 0.02, {})
    kept = bandit.decide({}, ITEMS[:50], "full")
    bandit.reward_batch({"brief": 1, "full": 0})
    assert bandit.decide({}, ITEMS[:50], "full") == kept and len(kept.probabilities) == 50
    again = {"available": ITEMS[:50], "id": "brief"}
    assert bandit.decide_batch([again | {"probabilities": False}]) == [brief]
    with pytest.raises(ConflictError, match="not kept"):
        bandit.decide(**again)
    with pytest.raises(ConflictError, match="other actions"):
        bandit.decide({}, ITEMS[49::-1], "full")


@pytest.mark.parametrize(
    "script", ["DELETE FROM askew_offers", "UPDATE askew_offers SET packed = x'00'"]
)
def test_a_lost_offer_is_reported(tmp_path, script):
    bandit = ContextualBandit(ITEMS, storage=tmp_path / "ads.db")
    bandit.decide({}, ITEMS[:50])
    edit(tmp_path / "ads.db", script)
    with pytest.raises(askew.AskewError, match="damaged"):
        bandit.log()
