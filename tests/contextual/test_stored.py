"""Restarts, replicas and old files."""

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

import askew
from askew import ContextualBandit
from askew.contextual import Counts, replica, sql_tables
from askew.contextual.models.auto_policy import AutoPolicy
from askew.storage.database import Database
from tests.contextual.worlds import edit, play

POOL = askew.Pool({"sku": list("abc"), "price": [1, 2, 4], "kind": list("xxy")}, id="sku")
BALANCING = {"policy": "balancing", "policy_options": {"horizon": 999, "reward_range": 1}}


@pytest.mark.parametrize("snapshot", [True, False])
@pytest.mark.parametrize(
    ("actions", "options"), [(list("abc"), {"half_life": 40}), (POOL, {}), (POOL, BALANCING)]
)
def test_reopening_changes_nothing(storage, snapshot, actions, options):
    unbroken = ContextualBandit(actions, 5, **options)
    ContextualBandit(actions, 5, storage, **options)
    for stretch in range(3):
        stored = ContextualBandit.open(storage)
        assert play(stored, 15, stretch)[0] == play(unbroken, 15, stretch)[0]
        assert stored.diagnose() == unbroken.diagnose()
        if snapshot:
            stored.close()


def test_a_restart_replays_only_what_follows_the_snapshot(storage, monkeypatch):
    monkeypatch.setattr(replica, "SNAPSHOT_EVERY", 25)
    first = ContextualBandit(list("abc"), storage=storage)
    play(first, 57)
    expected, replayed, learn = first.probabilities({"age": 40}), [], AutoPolicy.learn
    monkeypatch.setattr(AutoPolicy, "learn", lambda *given: replayed.append(learn(*given)))
    assert ContextualBandit.open(storage).probabilities({"age": 40}) == expected
    assert len(replayed) == 7


@pytest.mark.parametrize(
    "damage", ["arrays = zeroblob(length(arrays))", "format = 99", "state = '['", "arrays = x'00'"]
)
def test_an_unusable_snapshot_is_passed_over(tmp_path, damage):
    with ContextualBandit(list("abc"), storage=tmp_path / "ads.db") as bandit:
        play(bandit, 20)
    edit(tmp_path / "ads.db", f"UPDATE askew_snapshots SET {damage}")
    assert ContextualBandit.open(tmp_path / "ads.db").probabilities() == bandit.probabilities()


def test_replicas_learn_from_each_others_rewards(storage):
    one, other = (ContextualBandit(list("abc"), storage=storage) for _ in range(2))
    for _ in range(30):
        decision = one.decide()
        other.reward(decision.id, float(decision.action == "c"))
    assert one.probabilities() == other.probabilities()
    assert one.probabilities()["c"] > 0.9
    other.forget()
    assert one.probabilities()["c"] == pytest.approx(1 / 3)


def test_a_store_holds_several_bandits_beside_a_study(storage):
    askew.Study(POOL, storage=storage)
    with pytest.raises(askew.AskewError, match="holds no bandit"):
        ContextualBandit.open(storage)
    ContextualBandit(["a"], storage=storage, name="'; DROP TABLE askew_bandits; --").decide()
    ContextualBandit(["b"], storage=storage, name="two")
    assert ContextualBandit.open(storage, "two").counts == Counts()
    with pytest.raises(askew.AskewError, match="several bandits"):
        ContextualBandit.open(storage)
    with pytest.raises(askew.AskewError, match="seed=0, not 1; other actions"):
        ContextualBandit(["c"], 1, storage, "two")


def test_the_migration_makes_the_tables_that_the_queries_expect(storage):
    def ours(name, kind, _):
        return kind != "table" or name in sql_tables.metadata.tables

    with Database(storage, create=True).read() as connection:
        assert set(sql_tables.metadata.tables) <= set(sa.inspect(connection).get_table_names())
        context = MigrationContext.configure(connection, opts={"include_name": ours})
        assert compare_metadata(context, sql_tables.metadata) == []


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("UPDATE askew_bandits SET settings = json_set(settings, '$.format', 2)", "newer askew"),
        ("UPDATE askew_bandits SET actions = '{}'", "damaged"),
        ("UPDATE askew_bandits SET actions = '{'", "damaged"),
        ("UPDATE askew_lessons SET context = 'oops'", "damaged"),
        ("UPDATE askew_lessons SET kind = 'novel'", "newer askew"),
        ("DELETE FROM askew_lessons WHERE number = 1", "lost some of its rewards"),
    ],
)
def test_a_newer_or_damaged_bandit_is_refused(tmp_path, script, message):
    play(ContextualBandit(list("abc"), storage=tmp_path / "ads.db"), 3)
    edit(tmp_path / "ads.db", script)
    with pytest.raises(askew.AskewError, match=message):
        ContextualBandit.open(tmp_path / "ads.db").decide()
