"""Feeds that report only successes, or everything late, with no option set."""

from collections import defaultdict

import numpy as np
import pytest

from askew import AskewWarning, ContextualBandit
from askew.errors import UnknownDecisionError
from tests.contextual.worlds import share

RATES = {"a": 0.05, "b": 0.3, "c": 0.05}


def click(rng, decision):
    return 1 if rng.random() < RATES[decision.action] else None


def purchase(rng, decision):
    return click(rng, decision) and rng.lognormal(3, 0.7)


def rating(rng, decision):
    return 1 + int(rng.binomial(4, 0.65 if decision.action == "b" else 0.5))


def play(bandits, rounds, reward=click, delay=lambda rng: 0, seed=0):
    """The bandits take turns. A reward of None is not reported."""
    rng, due, decisions = np.random.default_rng(seed), defaultdict(list), []
    for now in range(rounds):
        decisions.append(made := bandits[now % len(bandits)].decide())
        if (value := reward(rng, made)) is not None:
            due[now + delay(rng)].append((made.id, value))
        for sent in due.pop(now, ()):
            bandits[-1].reward(*sent)
    return decisions


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("reward", [click, purchase])
@pytest.mark.parametrize("actions", [list(RATES), {a: {"size": ord(a)} for a in RATES}])
def test_only_successes_are_reported(actions, reward, seed):
    bandit = ContextualBandit(actions, seed)
    assert share(play([bandit], 2_000, reward, seed=seed), "b") > 0.8


def test_rare_clicks():
    def rare(rng, decision):
        return click(rng, decision) if rng.random() < 0.07 else None

    assert share(play([ContextualBandit(list(RATES))], 5_000, rare)[-2_000:], "b") > 0.8


def test_slates():
    bandit, rng, tops = ContextualBandit(range(8)), np.random.default_rng(0), []
    for _ in range(700):
        slate = bandit.decide_slate(k=3)
        tops.append(slate[0])
        for item in slate:
            if rng.random() < (0.3 if item.action == 5 else 0.05) * 0.6**item.position:
                bandit.reward(item.id, 1)
    assert share(tops[-300:], 5) > 0.8
    log = bandit.log()
    found = bandit.evaluate(log, [5, 0, 1])
    assert found.logged.value == pytest.approx(log["reward"].sum() / 700)


def test_replicas_and_a_reopened_bandit_decide_as_one_in_memory(storage):
    alone = ContextualBandit(list(RATES))
    replicas = [ContextualBandit(list(RATES), storage=storage) for _ in range(2)]
    for seed in range(2):
        options = {"delay": lambda rng: int(rng.exponential(5)), "seed": seed}
        assert (made := play(replicas, 150, **options)) == play([alone], 150, **options)
        replicas[0].close()
        replicas[0] = ContextualBandit.open(storage)
    assert share(made, "b") > 0.8
    assert replicas[0].diagnose() == alone.diagnose()


def test_the_diagnosis_and_an_evaluation_say_what_was_assumed(tmp_path):
    bandit = ContextualBandit(list(RATES), explore=0.2)
    play([bandit], 3_000, delay=lambda rng: int(rng.exponential(200)))
    log, found = bandit.log(), bandit.diagnose()
    assert found.status == "not refuted" and "learned as 0" in found.details["Silence"]
    assert found.mean_reward == pytest.approx(0.8 * 0.3 + 0.2 * 0.4 / 3, abs=0.04)
    log[:2_000].to_csv(tmp_path / "log.csv")
    for rows in (log[:2_000], tmp_path / "log.csv"):
        estimate = bandit.evaluate(rows, ["b"])
        assert estimate.doubly_robust.low < 0.3 < estimate.doubly_robust.high < 0.35
        assert "count as 0, since only successes" in estimate.warnings[0]


def test_a_late_reward_replaces_the_zero_that_was_assumed(anywhere):
    bandit = ContextualBandit(list(RATES), storage=anywhere)
    play([bandit], 150)
    late = bandit.decide_batch([{"available": ["c"]}] * 5)
    bandit.decide_batch([{"available": ["b"]}] * 5)
    learned = bandit.diagnose().rewards
    assert bandit.probabilities()["b"] > 0.8
    assert bandit.reward_batch({made.id: 10 for made in late}) == ["recorded"] * 5
    assert bandit.probabilities()["c"] > 0.8
    assert bandit.diagnose().rewards == learned


@pytest.mark.parametrize("reward", [rating, lambda *given: click(*given) or 0])
@pytest.mark.parametrize(
    "delay",
    [lambda rng: 30, lambda rng: 1_000, lambda rng: int(rng.exponential(300))],
    ids=["30", "1000", "about 300"],
)
def test_a_feed_that_is_only_late_is_learned_as_it_comes(reward, delay):
    unsaid, said = (ContextualBandit(list(RATES), expire_after=wait) for wait in (None, 1e9))
    assert play([unsaid], 1_300, reward, delay) == play([said], 1_300, reward, delay)
    assert "assumed_reward" not in unsaid.log()


def test_a_wrong_guess_is_taken_back(anywhere):
    bandit = ContextualBandit(list(RATES), storage=anywhere)
    play([bandit], 350, rating, lambda rng: 170 * (rng.random() < 0.75))
    found = bandit.diagnose()
    assert found.rewards == bandit.counts.rewarded and "Silence" not in found.details
    assert bandit.counts.learned > found.rewards + 100


def test_a_wrong_guess_costs_no_warm_start():
    bandit = ContextualBandit(list(RATES))
    with pytest.warns(AskewWarning, match="new actions"):
        bandit.warm_start([{"action": "d", "reward": 9}] * 20)
    play([bandit], 290, rating, lambda rng: 170 * (rng.random() < 0.75))
    assert "Silence now teaches nothing" in bandit.diagnose().details["Silence"]
    assert bandit.probabilities(available=["b", "d"])["d"] > 0.9


def test_reported_zeros_end_the_assumption_and_no_reward_is_lost():
    bandit = ContextualBandit(list(RATES))
    play([bandit], 300, delay=lambda rng: int(rng.integers(20)))
    assert "assumed_reward" in bandit.log()
    silent = bandit.log().query("state == 'pending'")["id"]
    bandit.reward_batch(dict.fromkeys(silent, 0))
    assert "assumed_reward" not in bandit.log()
    found = bandit.diagnose()
    assert found.rewards == 300 and "Silence" not in found.details


def test_an_outage_is_not_taken_for_failures():
    bandit = ContextualBandit(list(RATES))
    for reward, rounds in ((rating, 100), (lambda *_: None, 500), (rating, 100)):
        play([bandit], rounds, reward)
    assert bandit.diagnose().rewards == 200


def test_a_window_shorter_than_the_backlog_loses_no_click():
    bandit = ContextualBandit(list(RATES), window=4)
    assert share(play([bandit], 600, delay=lambda rng: 3)[300:], "b") > 0.8


def test_a_caller_who_says_that_silence_teaches_nothing_is_obeyed():
    bandit = ContextualBandit(list(RATES), expire_after=3_600)
    play([bandit], 400)
    assert bandit.diagnose().rewards == bandit.counts.rewarded
    assert "assumed_reward" not in bandit.log()


def test_silence_beside_reported_failures_is_pointed_out_and_not_guessed_at():
    bandit = ContextualBandit(list(RATES))
    play([bandit], 400, lambda rng, _: rng.choice([-1, 1]) if rng.random() < 0.2 else None)
    found = bandit.diagnose()
    assert found.rewards == bandit.counts.rewarded
    assert "set default_reward" in found.details["Lost rewards"]


def test_a_reward_for_another_bandit_credits_nothing(anywhere):
    earlier, later = (ContextualBandit(["a"], 0, anywhere, anywhere and name) for name in "xy")
    made = [earlier.decide(), *earlier.decide_slate(k=1)]
    later.decide_batch([{}, {}])
    for decision in made:
        with pytest.raises(UnknownDecisionError):
            later.reward(decision.id, 1)
