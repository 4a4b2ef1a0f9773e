"""Deleting old decisions and rewards on request."""

import pytest
import sqlalchemy as sa

import askew
from askew import ContextualBandit
from askew.contextual import sql_store
from askew.errors import ExpiredError, UnknownDecisionError
from askew.storage.database import Database
from tests.contextual.worlds import edit, play


def test_pruning_changes_no_decision_on_any_replica(storage, monkeypatch):
    monkeypatch.setattr(sql_store, "_PRUNED_AT_ONCE", 7)
    unpruned = ContextualBandit(list("abc"), window=3)
    bandit, idle = (ContextualBandit(list("abc"), storage=storage, window=3) for _ in range(2))
    neighbour = ContextualBandit(["x"], storage=storage, name="neighbour")
    for each in (unpruned, bandit, neighbour):
        play(each, 25)
    assert (bandit.prune(keep_last=5), bandit.prune(keep_last=5)) == (20, 0)
    with Database(storage).read() as connection:
        for table in (sql_store.decisions, sql_store.updates):
            assert connection.scalar(sa.select(sa.func.count()).select_from(table)) == 5 + 25
    assert bandit.log()["id"].str[:8].tolist() == [f"askew-{n}" for n in range(20, 25)]
    for seed, replica in enumerate((idle, ContextualBandit.open(storage), bandit)):
        assert play(replica, 3, seed)[0] == play(unpruned, 3, seed)[0]
    assert bandit.counts == unpruned.counts


def test_a_decision_that_could_still_be_rewarded_is_kept(anywhere):
    bandit = ContextualBandit(["a", "b"], storage=anywhere, window=4)
    past = [{"action": "a", "reward": 1}]
    bandit.warm_start(past)
    bandit.decide_batch([{}, {"id": "old"}, {"id": "waiting"}, {"id": "answered"}, {}, {}])
    bandit.reward("answered", 1)
    bandit.prune(keep_last=1)
    assert len(bandit.log()) == 4
    assert bandit.reward("waiting", 1) and not bandit.reward("answered", 1)
    assert bandit.warm_start(past) == 0
    with pytest.raises(ExpiredError):
        bandit.reward("askew-0", 1)
    with pytest.raises(UnknownDecisionError, match="pruned"):
        bandit.reward("old", 1)
    with pytest.raises(askew.AskewError, match="1 or more"):
        bandit.prune(0)


def test_a_pruned_bandit_that_loses_its_snapshot_says_so_and_carries_on(tmp_path):
    bandit = ContextualBandit(list("abc"), storage=tmp_path / "ads.db")
    play(bandit, 20)
    bandit.prune(keep_last=8)
    edit(tmp_path / "ads.db", "UPDATE askew_snapshots SET arrays = x'00'")
    with pytest.warns(askew.AskewWarning, match="lacks 12 pruned rewards"):
        assert ContextualBandit.open(tmp_path / "ads.db").diagnose().rewards == 8


def test_no_reward_is_deleted_unless_a_sound_snapshot_holds_it(tmp_path):
    with ContextualBandit(list("abc"), storage=tmp_path / "ads.db") as bandit:
        play(bandit, 20)
    edit(tmp_path / "ads.db", "UPDATE askew_snapshots SET arrays = x'00'")
    bandit.prune(keep_last=1)
    assert ContextualBandit.open(tmp_path / "ads.db").diagnose().rewards == 20
