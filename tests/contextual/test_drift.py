"""The diagnosis, and forgetting."""

import re

import numpy as np
import pytest

from askew import ContextualBandit, Pool
from tests.contextual.worlds import liking, play, policy_of, share


def paying(best, offset=0.0, seed=0):
    noise = np.random.default_rng(seed)
    return lambda _, action: offset + (action == best) + 0.5 * noise.normal()


def test_a_change_of_best_action_is_flagged_and_forgetting_brings_the_other_back():
    bandit = ContextualBandit(["a", "b", "c"])
    play(bandit, 500, reward=paying("a"))
    assert bandit.diagnose().status == "not refuted"
    play(bandit, 80, 1, reward=paying("b", seed=1))
    found = bandit.diagnose()
    assert (found.status, 500 < found.drift_at <= 580) == ("drift", True)
    assert "Drift: " in found.verdict and found.to_dict()["drift_at"] == found.drift_at
    assert "below" in str(found) and "forget()" in str(found)
    bandit.forget()
    decisions, _ = play(bandit, 200, 2, reward=paying("b", seed=2))
    assert share(decisions[100:], "b") > 0.85
    assert bandit.diagnose().status != "drift"


def test_a_day_that_reads_ten_higher_is_flagged():
    bandit = ContextualBandit(["a", "b", "c"])
    play(bandit, 500, reward=paying("a"))
    play(bandit, 100, 1, reward=paying("a", offset=10))
    assert bandit.diagnose().status == "drift"
    assert "above" in str(bandit.diagnose())


def test_a_half_life_follows_a_change_sooner():
    def after_change(**options):
        bandit = ContextualBandit(["a", "b", "c"], **options)
        play(bandit, 1000, reward=paying("a"))
        return share(play(bandit, 400, 1, reward=paying("b", seed=1))[0], "b")

    assert after_change(half_life=80) > max(0.6, after_change() + 0.1)


@pytest.mark.parametrize("kind", ["noisy", "noiseless", "clicks", "heavy tails"])
def test_a_steady_world_raises_no_alarm(kind):
    rng, bandit = np.random.default_rng(5), ContextualBandit(["a", "b", "c"])
    reward = {
        "noisy": lambda c, a: liking(c, a) + rng.normal(),
        "noiseless": liking,
        "clicks": lambda c, a: float(rng.random() < 0.01 + 0.02 * liking(c, a)),
        "heavy tails": lambda c, a: liking(c, a) + rng.lognormal(0, 1.5),
    }[kind]
    for look in range(8):
        play(bandit, 150, look, reward=reward)
        assert bandit.diagnose().status not in ("drift", "misfit")


def test_the_error_is_in_the_units_of_the_reward():
    bandit, noise = ContextualBandit(["a", "b"]), np.random.default_rng(0)
    play(bandit, 800, reward=lambda _, action: 5000 + 40 * (action == "a") + 20 * noise.normal())
    found = bandit.diagnose()
    assert (found.error, found.coverage) == pytest.approx((20, 0.9), rel=0.1)
    assert found.mean_reward == pytest.approx(5040, abs=5)
    assert found.bias < 5


def test_a_model_that_cannot_fit_is_called_wrong_by_no_more_than_it_is():
    options = {"horizon": 1000, "reward_range": 1, "features": 2, "noise": 0.01}
    bandit = ContextualBandit(["a", "b", "c"], policy="balancing", policy_options=options)
    play(bandit, 600, reward=lambda context, _: 0.7 + context["age"] / 500)
    found = bandit.diagnose()
    assert found.status == "misfit"
    assert 0.3 < found.bias <= found.error
    assert "wrong by at least" in str(found)


def test_the_verdict_says_first_whether_the_context_is_of_use():
    informed, misled = ContextualBandit(["a", "b", "c"]), ContextualBandit(["a", "b", "c"])
    play(informed, 500)
    play(misled, 500, reward=paying("a"))
    found = informed.diagnose()
    # The favourite always pays 1, and about a third of other visitors share it.
    gain = re.match(r"The model is useful: .* adds ([\d.]+) to", found.verdict)[1]
    assert found.usefulness == "useful" and 0.35 < float(gain) < 0.75
    found = misled.diagnose()
    assert (found.status, found.to_dict()["usefulness"]) == ("not refuted", "useless")
    assert found.verdict.startswith("The model is of little use") and "Carry on" not in str(found)


def test_no_data_and_flat_data_claim_nothing():
    bandit = ContextualBandit(["a", "b"])
    assert bandit.diagnose().status == "too few results"
    decisions, _ = play(bandit, 200, reward=lambda *_: 0.0)
    assert bandit.diagnose().status == "no signal"
    assert 0.3 < share(decisions, "a") < 0.7


def test_a_feature_sent_in_two_ways_is_pointed_out():
    bandit = ContextualBandit(["a", "b"])
    for context in ({"Age": 31, "zip": 8001, "city": "x"}, {"age": 31, "zip": "8001", "city": "y"}):
        bandit.reward(bandit.decide(context).id, 1)
    assert "'age', 'zip' came both" in str(bandit.diagnose())


def test_a_feature_that_only_the_warm_start_had_is_pointed_out():
    bandit = ContextualBandit(["a", "b", "c"])
    row = {"age": 31, "revenue": 2, "action": "a", "reward": 1}
    bandit.warm_start([row] * 59 + [row | {"coupon": "seldom sent"}])
    assert "Absent features" not in bandit.diagnose().details
    play(bandit, 50)
    assert bandit.diagnose().details["Absent features"].startswith("'revenue' came")


def test_forgetting_all_but_a_trace_leaves_a_model_that_can_learn():
    """These rewards round the variance below 0."""
    bandit = ContextualBandit(["a"])
    for reward in (1, 5, 2):
        bandit.reward(bandit.decide().id, reward)
    bandit.forget(1e-300)
    bandit.reward(bandit.decide().id, 0.1)
    assert bandit.diagnose().rewards == 4


@pytest.mark.parametrize("actions", [["a", "b"], Pool({"size": [1, 2, 4]})])
def test_the_gain_from_context_is_that_of_forecasts_made_one_at_a_time(actions):
    bandit = ContextualBandit(actions)
    decisions, _ = play(bandit, 60, reward=lambda c, a: float((a in ("a", 0)) == (c["age"] > 50)))
    policy = policy_of(bandit)
    recent = policy._recent.read(policy.action_index.width + policy.index.width)
    together = policy.model.context_gains(recent, np.arange(60), np.arange(60)[::-1]).sum()
    contexts = bandit.log()["context"]

    def forecast(i, j):
        return policy.means(contexts[i], bandit._actions.single(decisions[j].action, None))[0]

    alone = sum(forecast(i, i) - forecast(i, 59 - i) for i in range(60))
    assert abs(alone) > 0.01 and together == pytest.approx(alone, abs=1e-3)
