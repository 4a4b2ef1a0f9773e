"""Late, lost and repeated rewards, and refusals. One contract, wherever the bandit lives."""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd
import pytest

import askew
from askew import ContextualBandit
from askew.contextual import Counts
from askew.errors import ConflictError, ExpiredError, UnknownDecisionError
from tests.contextual.worlds import play


def test_rewards_are_matched_by_id_and_a_repeat_counts_once(anywhere):
    bandit = ContextualBandit(["a", "b"], storage=anywhere, window=3)
    first, second, third = (bandit.decide({"n": n}) for n in (1, 2, 3))
    assert bandit.reward(third.id, 3)
    if anywhere:
        bandit = ContextualBandit.open(anywhere)
    assert (bandit.reward(first.id, 1), bandit.reward(third.id, 3.0)) == (True, False)
    with pytest.raises(ConflictError, match=r"already has the reward 3\.0"):
        bandit.reward(third.id, 4)
    log = bandit.log()
    assert log["reward"].fillna(-1).tolist() == [1, -1, 3]
    assert log["context"].tolist() == [{"n": 1}, {"n": 2}, {"n": 3}]
    bandit.decide_batch([{}, {}])
    with pytest.raises(ExpiredError):
        bandit.reward(second.id, 2)
    assert bandit.counts == Counts(decisions=5, rewarded=2, expired=1, learned=2)
    assert "expired with no reward" in str(bandit.diagnose())


def test_silence_can_mean_a_default_reward(anywhere, monkeypatch):
    bandit = ContextualBandit(["a", "b"], storage=anywhere, expire_after=60, default_reward=0)
    clock = [time.time()]
    monkeypatch.setattr(time, "time", lambda: clock[0])
    for _ in range(3):
        decisions = bandit.decide_batch([{}] * 30)
        bandit.reward_batch({d.id: 1 for d in decisions if d.action == "b"})
        clock[0] += 61
    silent = bandit.log().query("action == 'a'")["id"].iloc[-1]
    assert bandit.reward_batch([(silent, 1)]) == ["expired"]
    bandit.decide()
    assert (bandit.counts.pending, bandit.counts.learned) == (1, 90)
    assert bandit.probabilities()["b"] > 0.9


def test_clicks_are_not_learned_ahead_of_the_silences_around_them(anywhere):
    bandit = ContextualBandit(["a", "b"], storage=anywhere, window=200, default_reward=0)
    for learned in (0, 0, 100, 200, 300):
        decisions = bandit.decide_batch([{}] * 100)
        assert bandit.reward_batch({d.id: 1 for d in decisions[::10]}) == ["recorded"] * 10
        assert bandit.counts.learned == learned
    assert bandit.diagnose().mean_reward == pytest.approx(0.1, abs=0.01)
    with pytest.warns(askew.AskewWarning, match="100,000 decisions later"):
        ContextualBandit(["a"], default_reward=0)


def test_silences_that_still_wait_count_beside_their_clicks_in_a_log(anywhere, tmp_path):
    bandit = ContextualBandit(["a", "b"], storage=anywhere, window=200, default_reward=0)
    for _ in range(4):
        bandit.reward_batch({d.id: 1 for d in bandit.decide_batch([{}] * 100)[::10]})
    bandit.log().to_csv(tmp_path / "log.csv")
    for log in (bandit.log(), tmp_path / "log.csv"):
        found = bandit.evaluate(log, ["a"])
        assert found.logged.value == pytest.approx(0.1)
        assert found.warnings[0].startswith("180 of the log's")


@pytest.mark.parametrize("actions", [["a", "b"], {"a": {"size": 1}, "b": {"size": 2}}])
def test_a_reward_in_parts_teaches_what_its_total_would(actions, anywhere):
    """An action that is clicked less is bought more. One action is offered, so the runs agree."""
    whole, parted = ContextualBandit(actions), ContextualBandit(actions, storage=anywhere)
    rng = np.random.default_rng(0)
    for n in range(120):
        action = "ab"[n % 2]
        click = float(rng.random() < {"a": 0.8, "b": 0.5}[action])
        purchase = click * {"a": 0.5, "b": 3.0}[action]
        whole.reward(whole.decide({}, [action]), click + purchase)
        parted.reward(made := parted.decide({}, [action]), click)
        part = {"id": made.id, "reward": purchase, "part": "order"}
        assert parted.reward_batch([part, part]) == ["recorded", "repeat"]
    assert parted.log()["reward"].tolist() == whole.log()["reward"].tolist()
    assert parted.diagnose().rewards == 120
    ours, theirs = (
        bandit._replica.policy.means({}, bandit._actions.available(None).offer)
        for bandit in (parted, whole)
        if bandit.probabilities()["b"] > 0.9
    )
    assert ours == pytest.approx(theirs, abs=0.03)


def test_a_callers_id_makes_retries_safe(anywhere):
    bandit = ContextualBandit([2.0, 2**60 + 1, "2"], storage=anywhere)
    first = bandit.decide({"age": 31, "vip": True}, id=17)
    play(bandit, 10)
    assert first.id == 17
    assert bandit.decide({"vip": True, "age": 31.0}, id=17) == first
    twins = bandit.decide_batch([{"id": "x"}, {"id": "x"}])
    assert twins[0] == twins[1]
    with pytest.raises(ConflictError, match="another context"):
        bandit.decide({"age": 32, "vip": True}, id="17")
    assert bandit.reward("17", 1)
    assert bandit.counts.decisions == 12
    assert set(map(repr, bandit.log()["action"])) == {"2.0", repr(2**60 + 1), "'2'"}


def test_a_batch_with_a_fault_changes_nothing(anywhere):
    bandit = ContextualBandit(["a", "b"], storage=anywhere)
    made = bandit.decide({"n": 1}, id="made")
    with pytest.raises(ConflictError):
        bandit.decide_batch([{"id": "new"}, {"id": "made"}])
    with pytest.raises(UnknownDecisionError, match="'new'"):
        bandit.reward_batch([(made.id, 1), ("new", 1)])
    with pytest.raises(ConflictError):
        bandit.reward_batch([(made.id, 1), (made.id, 0)])
    assert bandit.counts == Counts(decisions=1)
    assert bandit.reward_batch([(made.id, 1), (made.id, 1)]) == ["recorded", "repeat"]


def test_threads_share_a_bandit(anywhere):
    bandit = ContextualBandit(["a", "b", "c"], storage=anywhere)
    with ThreadPoolExecutor(4) as threads:
        runs = list(threads.map(lambda seed: play(bandit, 15, seed)[0], range(4)))
    assert len({decision.id for run in runs for decision in run}) == 60
    assert bandit.counts.rewarded == bandit.diagnose().rewards == 60


def test_the_callers_dict_may_be_reused_and_may_hold_numpy_values():
    bandit, context = ContextualBandit(np.array(["a", "b"])), {"n": np.int64(1), "gap": pd.NA}
    bandit.decide(context)
    context["n"] = np.float32(2)
    bandit.decide(pd.Series(context | {"flag": np.True_, "word": np.str_("é"), "no": np.nan}))
    assert bandit.log()["context"].tolist() == [{"n": 1}, {"n": 2, "flag": "True", "word": "é"}]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda b: b.decide([1, 2]), "context must be a dict"),
        (lambda b: b.decide({"age": float("inf")}), "'age' is inf"),
        (lambda b: b.decide({"age": 10**5000}), "'age' is .* at most 1e"),
        (lambda b: b.decide({"home": {"x": 1}}), "'home' is"),
        (lambda b: b.decide({3: 1}), "name must be text"),
        (lambda b: b.decide({"u": "\ud800"}), "surrogate"),
        (lambda b: b.decide({"u": "x" * 1001}), "limit is 1,000"),
        (lambda b: b.decide({str(j): j for j in range(1025)}), "limit is 1,024"),
        (lambda b: b.decide({}, []), "available is empty"),
        (lambda b: b.decide({}, "ab"), "list of labels"),
        (lambda b: b.decide({}, ["a", "a"]), "'a' twice"),
        (lambda b: b.decide({}, [None]), "text or a number"),
        (lambda b: b.decide({}, range(10**12)), "at most 10,000"),
        (lambda b: b.decide({}, {"a": {"size": 1}}), "plain labels"),
        (lambda b: b.decide({}, id="askew-5"), "bandit's own"),
        (lambda b: b.decide({}, id=1.5), "id must be"),
        (lambda b: b.decide_batch([{}, {"contxt": {}}]), "Item 1"),
        (lambda b: b.decide_batch([{}] * 1001), "at most 1,000"),
        (lambda b: b.reward("known", float("nan")), "finite number"),
        (lambda b: b.reward("known", "1"), "finite number"),
        (lambda b: b.reward("askew-9", 1), "no decision"),
        (lambda b: b.reward("askew-0", 1), "no decision"),
        (lambda b: b.forget(2), "from 0 to 1"),
    ],
)
def test_a_bad_call_is_explained_and_changes_nothing(call, message):
    bandit = ContextualBandit(["a", "b"])
    bandit.decide(id="known")
    with pytest.raises(askew.AskewError, match=message):
        call(bandit)
    assert bandit.counts == Counts(decisions=1)


@pytest.mark.parametrize(
    ("available", "message"),
    [
        (["new"], "not in the pool"),
        ({"new": {"prize": 1}}, "not one of the pool's"),
        ({"new": {"price": "low"}}, "must be a number"),
    ],
)
def test_a_new_action_of_a_pool_needs_its_features(available, message):
    bandit = ContextualBandit(askew.Pool({"sku": ["x", "y"], "price": [1, 2]}, id="sku"))
    with pytest.raises(askew.AskewError, match=message):
        bandit.decide({}, available)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"actions": []}, "empty"),
        ({"actions": pd.DataFrame({"x": [1]})}, "askew.Pool"),
        ({"actions": {"a": 1}}, "must be a dict"),
        ({"policy": "ucb"}, "one of"),
        ({"policy_options": {"noise": 1}}, "takes no"),
        ({"policy": "balancing"}, "horizon and reward_range"),
        ({"explore": 1.5}, "at most 1"),
        ({"half_life": 1}, "10 or more"),
        ({"window": 0}, "window"),
        ({"default_reward": float("nan")}, "default_reward"),
    ],
)
def test_bad_settings_are_refused_before_anything_is_stored(options, message, tmp_path):
    with pytest.raises(askew.AskewError, match=message):
        ContextualBandit(**{"actions": ["a"], "storage": tmp_path / "ads.db"} | options)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(("listed", "sent"), [("7", 7), (7, "7")])
def test_a_label_of_the_wrong_type_is_not_taken_for_a_new_action(listed, sent):
    with pytest.raises(askew.AskewError, match=f"Send {listed!r}"):
        ContextualBandit([listed]).decide({}, [sent])


def test_a_decision_and_a_numpy_integer_serve_as_ids():
    bandit = ContextualBandit(["a"])
    decision = bandit.decide(id=np.int64(5))
    assert decision.id == 5 and bandit.reward_batch([(decision, 1)]) == ["recorded"]


def test_a_bandit_in_memory_loads_no_database_or_server():
    code = (
        "import askew, sys; b = askew.ContextualBandit(['a', 'b']); "
        "b.reward(b.decide({'x': 1}).id, 1); b.diagnose(); b.warm_start(b.log()); b.close(); "
        "assert not {'sqlalchemy', 'alembic', 'fastapi'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
