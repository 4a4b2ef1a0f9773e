"""Vectors and lists of tags, in contexts and in actions' features."""

import base64

import numpy as np
import pandas as pd
import pytest

import askew
from askew import ContextualBandit
from askew.contextual import Counts
from askew.errors import ConflictError
from tests.contextual.worlds import play

ITEMS = {
    "a": {"look": [1.0, 0.0, 0.5], "genres": ["jazz", "folk"], "price": 3},
    "b": {"look": np.array([0, 1, 2]), "genres": [], "price": 4},
    "c": {"look": None, "genres": {"rock"}},
}
BALANCING = {"policy": "balancing", "policy_options": {"horizon": 100, "reward_range": 1}}


def listener(rng):
    return {"taste": rng.normal(size=3), "likes": list(rng.choice(["jazz", "rock", "pop"], 2))}


def likes_a(context, action):
    return float((action == "a") == (context["taste"][0] > 0))


@pytest.mark.parametrize(
    "taste",
    [
        (0.5, 2, -1.0),
        np.array([0.5, 2, -1], np.float16),
        np.array([[0.5, 2, -1]]),
        pd.Series([0.5, 2, -1]),
        [np.float32(0.5), np.int64(2), -1],
        {"float32": base64.b64encode(np.array([0.5, 2, -1], "<f4").tobytes()).decode()},
    ],
)
def test_every_spelling_of_a_request_is_the_same_request(taste):
    bandit, plain = ContextualBandit(ITEMS), {"taste": [0.5, 2.0, -1.0], "likes": ["jazz", "pop"]}
    first = bandit.decide({"taste": taste, "likes": np.array(["pop", "jazz", "pop"])}, id=1)
    assert bandit.decide(plain, id=1) == first
    assert bandit.log()["context"].tolist() == [plain]
    with pytest.raises(ConflictError):
        bandit.decide(plain | {"taste": [0.5, 2, -1.001]}, id=1)


@pytest.mark.parametrize("options", [{}, BALANCING])
def test_a_stored_bandit_carries_on_as_one_in_memory_does(options, tmp_path):
    offer = {"a": None, "b": {"genres": ["pop"]}, "new": {"look": [3, 2, 1]}}
    kept, stored = ContextualBandit(ITEMS, **options), tmp_path / "music.db"
    for lap in range(2):
        with ContextualBandit(ITEMS, storage=stored, **options) as bandit:
            ours, _ = play(bandit, 20, lap, likes_a, listener, available=offer)
        assert ours == play(kept, 20, lap, likes_a, listener, available=offer)[0]
    with ContextualBandit.open(stored) as bandit:
        assert bandit.log()["available"][0] == offer
        with pytest.raises(askew.AskewError, match="4 numbers, but until now it had 3"):
            bandit.decide({"taste": [1, 2, 3, 4]})


@pytest.mark.parametrize("form", ["csv", "parquet"])
@pytest.mark.parametrize("nested", [True, False])
def test_a_saved_log_teaches_what_the_run_did(nested, form, tmp_path):
    bandit, fresh = ContextualBandit(ITEMS), ContextualBandit(ITEMS)
    play(bandit, 40, 0, likes_a, listener)
    log = bandit.log()
    if not nested:
        log = log.join(pd.DataFrame(log.pop("context").tolist()))
    getattr(log, f"to_{form}")(tmp_path / f"log.{form}", index=False)
    assert fresh.warm_start(tmp_path / f"log.{form}") == 40
    context = listener(np.random.default_rng(1))
    assert fresh.probabilities(context) == bandit.probabilities(context)
    found = fresh.evaluate(log, lambda context, _: "a" if context["taste"][0] > 0 else "b")
    assert found.self_normalised.value == pytest.approx(1)
    assert fresh.evaluate(log).rows == 40


@pytest.mark.parametrize(
    ("context", "available", "message"),
    [
        ({"taste": [1, 2]}, None, "2 numbers, but until now it had 3"),
        ({"v": [1, "x"]}, None, "'x' at position 1. A list must be all"),
        ({"v": ["x", None]}, None, "None at position 1"),
        ({"v": [[1, 2], [3, 4]]}, None, "at position 0"),
        ({"v": np.ones((2, 2))}, None, r"shape \(2, 2\)"),
        ({"v": np.array([1j])}, None, "complex"),
        ({"v": [0, float("nan")]}, None, "nan at position 1"),
        ({"v": [0, 10**400]}, None, "inf at position 1"),
        ({"v": [1e16]}, None, "at most 1e"),
        ({"v": {1, 2}}, None, "set of numbers"),
        ({"v": np.zeros(4097)}, None, "limit is 4,096"),
        ({"v": list(map(str, range(1001)))}, None, "limit is 1,000"),
        ({"v": ["\0"]}, None, "NUL"),
        ({"v": {"float32": "not base64"}}, None, "in base64"),
        ({str(j): ["x"] for j in range(9)}, None, "limit is 8"),
        ({}, {"a": {"look": [1, 2]}}, "vector of 3 numbers, .* not a vector of 2"),
        ({}, {"a": {"genres": "jazz"}}, "must be a list of tags"),
        ({}, {"a": {"price": [1]}}, "must be a number"),
    ],
)
def test_a_bad_list_is_explained_and_changes_nothing(context, available, message):
    bandit = ContextualBandit(ITEMS)
    bandit.decide({"taste": [1, 2, 3]})
    with pytest.raises(askew.AskewError, match=message):
        bandit.decide(context, available)
    assert bandit.counts == Counts(decisions=1)


def test_lengths_must_agree_among_actions_and_within_a_log():
    with pytest.raises(askew.AskewError, match="'look' of 'd' must be a vector of 3"):
        ContextualBandit(ITEMS | {"d": {"look": [1]}})
    rows = [{"taste": taste, "action": "a", "reward": 1} for taste in ([1, 2], [1, 2, 3])]
    with pytest.raises(askew.AskewError, match=r"row 1 .* until now it had 2"):
        ContextualBandit(ITEMS).warm_start(rows)


def test_only_an_accepted_decision_fixes_a_length_and_it_outlasts_a_restart(tmp_path):
    with ContextualBandit(list("abc"), storage=tmp_path / "ads.db") as bandit:
        bandit.probabilities({"z": [1]})
        with pytest.raises(askew.AskewError, match="k is 9"):
            bandit.decide_slate({"z": [1, 2]}, k=9)
        with pytest.raises(askew.AskewError, match="5 numbers, but until now it had 4"):
            bandit.decide_batch([{"context": {"z": [1] * n}} for n in (4, 5)])
        bandit.decide({"z": [1, 2, 3]})
    with pytest.raises(askew.AskewError, match="2 numbers, but until now it had 3"):
        ContextualBandit.open(tmp_path / "ads.db").decide({"z": [1, 2]})


def embedded(rng):
    vector = rng.normal(size=64)
    return vector / np.linalg.norm(vector)


def tagged(rng):
    return [f"tag {i}" for i in rng.choice(30, 4, replace=False)]


@pytest.mark.parametrize(
    ("draw", "liking"), [(embedded, np.dot), (tagged, lambda a, b: len(set(a) & set(b)))]
)
def test_lists_that_match_are_found_among_items_never_seen_before(draw, liking):
    """No item is offered twice, so nothing but the match can tell which one to choose."""
    rng, gaps = np.random.default_rng(0), []
    bandit = ContextualBandit({"never offered": {"about": draw(rng)}})
    for view in range(300):
        taste, items = draw(rng), {f"{view}.{i}": {"about": draw(rng)} for i in range(8)}
        worth = {label: liking(taste, item["about"]) for label, item in items.items()}
        decision = bandit.decide({"taste": taste}, available=items)
        bandit.reward(decision.id, worth[decision.action] + rng.normal(scale=0.05))
        best = max(worth.values())
        gaps.append([best - worth[decision.action], best - np.mean(list(worth.values()))])
    ours, blind = np.mean(gaps[150:], axis=0)
    assert ours < 0.2 * blind
