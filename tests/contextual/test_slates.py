"""Slates: their draws, their retries, and learning past the effect of position."""

from collections import Counter
from itertools import permutations

import numpy as np
import pytest

import askew
from askew import ContextualBandit
from askew.contextual import Counts
from askew.errors import ConflictError, UnknownDecisionError

LABELS = list("abcd")


def taught(**options):
    bandit = ContextualBandit(LABELS, explore=0.5, **options)
    bandit.warm_start(
        [{"action": a, "reward": 4 - i + n % 2} for n in range(6) for i, a in enumerate(LABELS)]
    )
    return bandit


def test_each_item_is_drawn_as_decide_would_draw_from_those_left(anywhere):
    bandit = taught(storage=anywhere)
    slate, left = bandit.decide_slate({"age": 3}, k=4), list(LABELS)
    for position, item in enumerate(slate):
        assert item.id.startswith(f"askew-{position}-") and item.position == position
        assert item.probabilities == pytest.approx(bandit.probabilities({"age": 3}, left))
        assert item.probability == item.probabilities[item.action]
        left.remove(item.action)
    log = bandit.log()
    assert log["probability"].tolist() == [item.probability for item in slate]
    assert log[["slate", "position", "k"]].values.tolist() == [
        [slate[0].id, j, 4] for j in range(4)
    ]


def test_slates_come_as_often_as_their_probabilities_say():
    bandit, draws = taught(), 2500
    seen = Counter(tuple(d.action for d in bandit.decide_slate(k=2)) for _ in range(draws))
    for first, second in permutations(LABELS, 2):
        rest = [label for label in LABELS if label != first]
        expected = draws * bandit.probabilities()[first] * bandit.probabilities({}, rest)[second]
        assert abs(seen[first, second] - expected) < 4 * expected**0.5
    # Weighted by it, each action stands at each position once a slate.
    log = bandit.log()
    weights = (1 / log["position_probability"]).groupby([log["position"], log["action"]]).sum()
    assert (weights / draws).tolist() == pytest.approx([1] * 8, abs=0.2)


def test_a_slate_is_safe_to_retry(anywhere):
    bandit = ContextualBandit(range(40), storage=anywhere)
    slate = bandit.decide_slate({"n": 1}, 3, range(30), id=7)
    assert [item.id for item in slate] == ["7:0", "7:1", "7:2"]
    assert bandit.reward_batch([(item, item.position) for item in slate]) == ["recorded"] * 3
    bandit.decide(id="alone")
    bandit.decide(id="taken:1")
    if anywhere:
        bandit = ContextualBandit.open(anywhere)
    assert bandit.decide_slate({"n": 1}, 3, range(30), id="7") == slate
    for other in (
        lambda: bandit.decide_slate({"n": 2}, 3, range(30), id=7),
        lambda: bandit.decide_slate({"n": 1}, 2, range(30), id=7),
        lambda: bandit.decide_slate({"n": 1}, 4, range(30), id=7),
        lambda: bandit.decide_slate({"n": 1}, 3, range(31), id=7),
        lambda: bandit.decide({"n": 1}, range(30), id=7),
        lambda: bandit.decide({"n": 1}, range(30), id="7:0"),
        lambda: bandit.decide_slate(id="alone"),
        lambda: bandit.decide_slate(id="taken"),
    ):
        with pytest.raises(ConflictError):
            other()
    with pytest.raises(UnknownDecisionError, match="such as '7:0'"):
        bandit.reward(7, 1)
    assert bandit.counts == Counts(decisions=5, rewarded=3, learned=3)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"k": 0}, "1 or more"),
        ({"k": True}, "whole number"),
        ({"k": ["a", "b"]}, "give available="),
        ({"k": 5}, "only 4"),
        ({"k": 101, "available": range(200)}, "at most 100"),
        ({"k": 30, "available": range(10_000)}, "200,000"),
        ({"id": "x" * 199}, "Shorten"),
        ({"probabilities": "no"}, "True or False"),
    ],
)
def test_a_bad_slate_is_explained_and_changes_nothing(options, message):
    bandit = ContextualBandit(LABELS)
    with pytest.raises(askew.AskewError, match=message):
        bandit.decide_slate(**options)
    assert bandit.counts == Counts()


def test_regret_balancing_takes_no_slates_and_no_parts():
    options = {"horizon": 99, "reward_range": 1}
    bandit = ContextualBandit(LABELS, policy="balancing", policy_options=options)
    for call in (bandit.decide_slate, lambda: bandit.reward(bandit.decide(), 1, "sale")):
        with pytest.raises(askew.AskewError, match="Use the auto policy"):
            call()


def show(bandit, slates, appeal, seen, seed=0):
    rng, shown = np.random.default_rng(seed), []
    for _ in range(slates):
        shown.append(slate := bandit.decide_slate(k=len(seen)))
        means = [appeal[item.action] * seen[item.position] for item in slate]
        bandit.reward_batch(
            [(d, m * rng.uniform(0.7, 1.3)) for d, m in zip(slate, means, strict=True)]
        )
    return [[item.action for item in slate] for slate in shown]


def test_the_best_item_climbs_from_a_position_that_is_seldom_seen():
    appeal, seen = {"a": 5, "b": 7, "c": 10}, [1, 0.5, 0.2]
    rng = np.random.default_rng(0)
    orders = [rng.permutation(3) if n % 5 == 0 else range(3) for n in range(150)]
    past = [
        {"action": "abc"[i], "rank": j + 1, "reward": appeal["abc"[i]] * seen[j]}
        for order in orders
        for j, i in enumerate(order)
    ]
    blind, aware = ContextualBandit(list(appeal)), ContextualBandit(list(appeal))
    blind.warm_start(past, context=[])
    aware.warm_start(past, position="rank")
    assert blind.probabilities()["a"] > 0.9
    assert show(aware, 100, appeal, seen)[-20:].count(["c", "b", "a"]) >= 17
    assert aware._replica.positions.effects() == pytest.approx(seen, rel=0.25)
    assert "of what it would in the first" in aware.diagnose().details["Positions"]


def test_rewards_below_zero_are_learned_as_they_come():
    bandit = ContextualBandit(list("abc"))
    assert show(bandit, 60, {"a": -5, "b": -1, "c": 3}, [1, 1])[-10:].count(["c", "b"]) >= 8
    assert "no allowance" in bandit.diagnose().details["Positions"]


@pytest.mark.parametrize("snapshot", [True, False])
def test_reopening_changes_no_slate(storage, snapshot):
    unbroken, world = ContextualBandit(LABELS), (dict(zip(LABELS, range(4), strict=True)), [1, 0.4])
    ContextualBandit(LABELS, storage=storage)
    for stretch in range(2):
        stored = ContextualBandit.open(storage)
        assert show(stored, 8, *world, stretch) == show(unbroken, 8, *world, stretch)
        assert stored.probabilities() == unbroken.probabilities()
        if snapshot:
            stored.close()
