"""Off-policy evaluation of slates, in a world small enough to sum over."""

from functools import cache
from itertools import permutations

import numpy as np
import pandas as pd
import pytest

import askew
from askew import ContextualBandit

APPEAL, SEEN = {"a": 0.8, "b": 0.6, "c": 0.4, "d": 0.3}, [1.0, 0.6, 0.4]
ESTIMATORS = ("ips", "self_normalised", "doubly_robust")
MIXED = {"a": 0.1, "b": 0.2, "c": 0.3, "d": 0.4}


def means(slate, interactions):
    """a takes most of the attention of the items below it, or of all the others."""
    reach = {
        "none": lambda j: [],
        "above": lambda j: slate[:j],
        "any": lambda j: slate[:j] + slate[j + 1 :],
    }
    return [
        APPEAL[item] * SEEN[j] * (0.2 if "a" in reach[interactions](j) else 1)
        for j, item in enumerate(slate)
    ]


def truth(policy, interactions):
    if isinstance(policy, list):
        return sum(means(policy[:3], interactions))
    total = 0.0
    for slate in permutations(APPEAL, 3):
        odds = [policy[a] / (1 - sum(map(policy.get, slate[:j]))) for j, a in enumerate(slate)]
        total += np.prod(odds) * sum(means(slate, interactions))
    return total


@cache
def logged(slates=1500):
    bandit = ContextualBandit(list(APPEAL), explore=0.7)
    bandit.warm_start(
        [{"action": a, "reward": p + n / 9} for n in range(4) for a, p in APPEAL.items()]
    )
    for _ in range(slates):
        bandit.decide_slate()
    return bandit.log()


def rewarded(interactions):
    slates = logged()["action"].to_numpy().reshape(-1, 3).tolist()
    return logged().assign(reward=np.ravel([means(slate, interactions) for slate in slates]))


@pytest.fixture
def bandit():
    return ContextualBandit(list(APPEAL))


@pytest.mark.parametrize("policy", [list("bca"), MIXED], ids=["ranking", "random"])
@pytest.mark.parametrize("interactions", ["none", "above", "any"])
def test_estimates_find_a_known_value_under_their_assumption(bandit, policy, interactions):
    found = bandit.evaluate(rewarded(interactions), policy, interactions=interactions, level=0.99)
    value = truth(policy, interactions)
    assert found.rows == 1500 and "of a slate" in str(found) and found.assumption in str(found)
    assert all(getattr(found, n).low < value < getattr(found, n).high for n in ESTIMATORS)
    assert found.self_normalised.value == pytest.approx(value, rel=0.03)


@pytest.mark.parametrize(("world", "assumed"), [("above", "none"), ("any", "above")])
def test_a_wrong_assumption_gives_a_wrong_value(bandit, world, assumed):
    found = bandit.evaluate(rewarded(world), list("bdc"), interactions=assumed)
    assert found.self_normalised.high < truth(list("bdc"), world)


def test_weights_match_their_definitions(bandit):
    log = pd.DataFrame(
        {
            "page": list("xxyy"),
            "rank": [1, 2, 2, 1],
            "action": list("abbc"),
            "reward": [1, 2, 4, 8],
            "probability": [0.5, 0.25, 0.5, 0.1],
            "marginal": [0.5, 0.2, 0.4, 0.1],
        }
    )
    columns = {"slate": "page", "position": "rank", "position_probability": "marginal"}
    expected = {"above": 1 * 2 + 2 * 8, "any": (1 + 2) * 8, "none": 1 * 2 + 2 * 5 + 4 * 2.5}
    for interactions, total in expected.items():
        found = bandit.evaluate(log, ["a", "b"], interactions=interactions, **columns)
        assert (found.ips.value, found.logged.value) == pytest.approx((total / 2, 7.5))


def test_every_form_of_a_policy_agrees_and_a_log_survives_csv(bandit, tmp_path):
    log = rewarded("none")[:300]
    log.to_csv(tmp_path / "log.csv")
    expected = bandit.evaluate(log, list("bca"))
    for given, policy in [
        (tmp_path / "log.csv", list("bca")),
        (log.sort_values("position", ascending=False, kind="stable"), list("bca")),
        (log, lambda context, left: min(left, key="bcad".index)),
        (log, lambda context, left: sorted(left, key="bcad".index)),
    ]:
        found = bandit.evaluate(given, policy)
        assert found.doubly_robust == pytest.approx(expected.doubly_robust)
        assert found.warnings == expected.warnings
    bandit.warm_start(log)
    assert bandit.evaluate(log).ips == pytest.approx(bandit.evaluate(log, bandit.probabilities).ips)


def test_only_whole_slates_count_and_a_lone_decision_is_one():
    bandit = ContextualBandit(list(APPEAL), explore=1)
    for n in range(5):
        slate = bandit.decide_slate(k=2)
        bandit.reward_batch([(item, n) for item in slate[: 1 if n == 2 else 2]])
        bandit.reward(bandit.decide(), 10)
    found = bandit.evaluate(bandit.log()[1:-2])
    assert (found.rows, found.logged.value) == (6, (2 + 6 + 40) / 6)
    assert "3 slate(s) lack" in str(found)


@pytest.mark.parametrize(
    ("spoil", "options", "message"),
    [
        (lambda log: log.assign(slate="x"), {}, "two items in one position"),
        (lambda log: log.assign(position=0.5), {}, "whole number"),
        (lambda log: log.query("position < 2"), {}, "No slate"),
        (lambda log: log[:3], {}, "one reward or slate"),
        (lambda log: log.drop(columns="slate"), {"position": "position"}, "slate="),
        (
            lambda log: log.drop(columns="position_probability"),
            {"interactions": "none"},
            "Name that",
        ),
        (lambda log: log, {"interactions": "below"}, "must be one of"),
        (lambda log: log, {"policy": ["a", "b"]}, "no action for position 2"),
        (lambda log: log, {"policy": lambda *_: "a"}, "no action for position 1"),
        (lambda log: log, {"policy": ["a", "a", "b"]}, "twice"),
    ],
)
def test_slates_that_cannot_give_an_estimate_say_so(bandit, spoil, options, message):
    with pytest.raises(askew.AskewError, match=message):
        bandit.evaluate(spoil(rewarded("none")[:30]), **{"policy": MIXED} | options)


def test_columns_of_those_names_among_features_stay_features(bandit):
    log = pd.DataFrame({"slate": list("xxy"), "position": [1, 2, 1], "action": list("aba")})
    found = bandit.evaluate(log.assign(reward=[1, 0, 1], probability=0.5), ["z", "a"])
    assert found.rows == 3 and "give slate=" in str(found) and "ranks 'z'" in str(found)
