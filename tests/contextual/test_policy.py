"""What the default policy learns, and that its probabilities are true."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import askew
from askew import ContextualBandit
from askew.contextual.models import auto_policy, label_model
from askew.contextual.replica import pack
from tests.contextual.worlds import liking, play, policy_of, share, visitor


def test_it_learns_a_reward_that_is_not_linear():
    _, rewards = play(ContextualBandit(["a", "b", "c"]), 600)
    assert rewards[300:].mean() > 0.95


def test_units_of_rewards_and_features_change_nothing():
    def in_seconds(rng):
        context = visitor(rng)
        return context | {"age": context["age"] * 2**25}

    def in_odd_units(context, action):
        return 2**-20 + 2**-40 * liking(context | {"age": context["age"] / 2**25}, action)

    plain, _ = play(ContextualBandit(["a", "b", "c"]), 150)
    odd, _ = play(ContextualBandit(["a", "b", "c"]), 150, reward=in_odd_units, context=in_seconds)
    assert [d.action for d in plain] == [d.action for d in odd]


def test_actions_are_drawn_with_the_probabilities_that_are_logged():
    bandit, context = ContextualBandit(["a", "b", "c"], explore=0.1), {"age": 36, "country": "DE"}
    play(bandit, 12)
    stated = bandit.probabilities(context)
    decisions = [bandit.decide(context) for _ in range(3000)]
    assert all(d.probabilities == stated and d.probability == stated[d.action] for d in decisions)
    assert min(stated.values()) >= 0.1 / 3
    for action, chance in stated.items():
        assert abs(share(decisions, action) - chance) < 4 * (chance * (1 - chance) / 3000) ** 0.5


def test_irrelevant_features_and_ids_are_seen_through():
    def cluttered(rng):
        noise = {f"n{j}": float(rng.standard_cauchy()) for j in range(10)}
        return visitor(rng) | noise | {"user": str(rng.integers(10**9))}

    bandit = ContextualBandit(["a", "b", "c"])
    assert play(bandit, 900, context=cluttered)[1][600:].mean() > 0.9
    assert set(list(bandit.diagnose().relevance)[:2]) == {"age", "country"}


def test_a_feature_that_appears_later_is_used():
    bandit = ContextualBandit(["a", "b", "c"])
    play(bandit, 200, reward=lambda *_: 0.0, context=lambda rng: {"hour": rng.random()})
    assert play(bandit, 600)[1][400:].mean() > 0.9


@pytest.mark.parametrize("size", [30, 200])
def test_actions_with_features_share_what_is_learned(size):
    prices = np.linspace(0, 1, size)
    pool = askew.Pool(pd.DataFrame({"sku": [f"s{i}" for i in range(size)], "price": prices}), "sku")

    def fit(context, action):
        return -abs(prices[int(action[1:])] - context["budget"])

    bandit = ContextualBandit(pool)
    _, rewards = play(bandit, 200, reward=fit, context=lambda rng: {"budget": rng.random()})
    assert rewards[100:].mean() > -0.06
    unseen = {"cheap": {"price": 0.11}, "dear": {"price": 0.88}}
    assert bandit.probabilities({"budget": 0.1}, unseen)["cheap"] > 0.9
    assert bandit.probabilities({"budget": 0.9}, unseen)["dear"] > 0.9


def test_actions_with_equal_features_are_told_apart():
    pool = askew.Pool(pd.DataFrame({"size": [1.0, 1.0, 2.0]}))
    decisions, _ = play(ContextualBandit(pool), 150, reward=lambda _, action: float(action == 1))
    assert share(decisions[75:], 1) > 0.9


def test_the_best_of_many_plain_actions_is_found():
    noise = np.random.default_rng(1)
    decisions, _ = play(
        ContextualBandit(range(120)), 700, reward=lambda _, a: (a == 117) + 0.1 * noise.normal()
    )
    assert share(decisions[600:], 117) > 0.8


def test_one_wild_reward_is_flagged_and_survived():
    bandit = ContextualBandit(["a", "b", "c"])
    play(bandit, 300)
    bandit.reward(bandit.decide({"age": 40, "country": "CH"}).id, -1e50)
    assert play(bandit, 400, seed=1)[1].mean() > 0.85
    assert "ten ranges" in str(bandit.diagnose())
    assert bandit.log()["reward"].min() == -1e50


def test_only_the_actions_on_offer_are_chosen_and_a_new_one_is_tried():
    bandit = ContextualBandit(["a", "b", "c"])
    play(bandit, 200)

    def new_is_best(context, action):
        return 2.0 if action == "d" else liking(context, action)

    decisions, _ = play(bandit, 200, reward=new_is_best, available=["b", "c", "d"])
    assert all(list(d.probabilities) == ["b", "c", "d"] for d in decisions)
    assert share(decisions, "a") == 0
    assert share(decisions[100:], "d") > 0.8


@pytest.mark.parametrize("history", [0, 50])
def test_ties_are_shared_out(history):
    bandit = ContextualBandit(["a", "b", "c"])
    play(bandit, history)
    decisions = [bandit.decide({}, available=["x", "y"]) for _ in range(200)]
    assert decisions[0].probabilities == pytest.approx({"x": 0.5, "y": 0.5})
    assert 0.35 < share(decisions, "x") < 0.65


@pytest.mark.parametrize("seed", range(3))
def test_three_clicks_in_a_thousand_views_lock_nothing_in(seed):
    views = iter(range(1000))
    decisions, _ = play(
        ContextualBandit(["a", "b", "c"], seed=seed),
        1000,
        seed,
        reward=lambda *_: float(next(views) in (3, 250, 700)),
    )
    assert min(share(decisions, action) for action in "abc") > 0.05
    assert min(min(d.probabilities.values()) for d in decisions) > 0


def test_a_long_run_stays_in_bounds_and_keeps_what_it_learned(monkeypatch):
    """With every budget scaled down, so that the run passes each of them many times."""
    monkeypatch.setattr(label_model, "MOST_POINTS", 96)
    monkeypatch.setattr(auto_policy, "_RECENT", 128)
    monkeypatch.setattr(auto_policy, "_RARE", 16)
    monkeypatch.setattr(auto_policy, "_LONGEST_GAP", 400)
    bandit, noise = ContextualBandit(["a", "b", "c"], window=50), np.random.default_rng(1)

    def noisy(context, action):
        return liking(context, action) + noise.normal()

    def size():
        return len(pack(policy_of(bandit).state())[1])

    play(bandit, 2100, reward=noisy)
    early = size()
    assert play(bandit, 2100, 1, reward=noisy)[1].mean() > 0.85
    assert size() < 1.1 * early
    assert len(bandit.log()) == 50


def test_retired_actions_make_way_for_busy_ones(monkeypatch):
    monkeypatch.setattr(label_model, "MOST_POINTS", 256)
    monkeypatch.setattr(auto_policy, "_RECENT", 256)
    bandit = ContextualBandit(["a", "b", "c"])
    for retired in range(300):
        play(bandit, 1, retired, available=[retired])
    assert play(bandit, 700)[1][400:].mean() > 0.9


def test_a_model_broken_by_rounding_is_built_again():
    bandit = ContextualBandit(["a", "b", "c"])
    play(bandit, 200)
    for group in policy_of(bandit).model.groups.values():
        group.posterior._covariance *= -1
    bandit.forget(0.9)
    assert play(bandit, 50, seed=1)[1].mean() > 0.9
    assert "built again" in str(bandit.diagnose())


NUMBERS = st.floats(-1e100, 1e100) | st.sampled_from([0, 1, 5e-324, 1e-170, 1e100, -1e100])
CONTEXTS = st.dictionaries(st.sampled_from("uvw"), NUMBERS | st.sampled_from(["p", "", None, True]))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("actions", [["a", "b"], askew.Pool({"size": [1.0, 2.0]})])
@settings(max_examples=15)
@given(st.lists(st.tuples(CONTEXTS, NUMBERS), min_size=10, max_size=30), st.floats(0, 1))
def test_any_accepted_input_leaves_it_working(actions, rounds, keep):
    bandit = ContextualBandit(actions)
    for lap in range(2):
        for context, reward in rounds:
            decision = bandit.decide(context)
            assert sum(decision.probabilities.values()) == pytest.approx(1)
            assert min(decision.probabilities.values()) > 0
            bandit.reward(decision.id, reward)
        bandit.forget(keep if lap == 0 else 1)
    assert bandit.diagnose().verdict
