"""Bandits stored by each released format open and carry on. frozen/make.py says what they hold."""

from pathlib import Path

import pytest

from askew import AskewError, ContextualBandit
from askew.contextual import Counts
from askew.errors import ExpiredError
from askew.storage import migrations
from tests.contextual.frozen.make import FILMS, ITEMS, NEW_FILM, SHELF, viewer
from tests.contextual.worlds import edit

FROZEN = sorted((Path(__file__).parent / "frozen").glob("format_*"))
since_slates = pytest.mark.parametrize(
    "script", [path for path in FROZEN if path.stem > "format_0002"], ids=lambda path: path.name
)


@pytest.fixture(params=FROZEN, ids=lambda path: path.name)
def script(request):
    return request.param


def run_sql(store, text):
    if isinstance(store, Path):
        edit(store, text)
    else:
        import psycopg

        with psycopg.connect(store) as connection:
            connection.execute(text)


@pytest.fixture
def store(script, request, tmp_path):
    store = (
        tmp_path / "old.db" if script.suffix == ".sql" else request.getfixturevalue("postgres_url")
    )
    run_sql(store, script.read_text(encoding="utf-8"))
    return store


@pytest.fixture(params=["from its snapshot", "from its lessons"])
def reopen(request, store):
    def opened(name):
        if request.param == "from its lessons":
            run_sql(store, "DELETE FROM askew_snapshots")
        bandit = ContextualBandit.open(store, name)
        assert bool(bandit._replica.learned) == (request.param == "from its snapshot")
        return bandit

    return opened


def test_the_latest_revision_has_been_frozen():
    assert FROZEN[-1].stem == f"format_{migrations.revisions()[-1]}"


def test_labels_with_a_warm_start_and_forgetting(reopen):
    ads = reopen("ads")
    assert ads.counts == Counts(decisions=11, rewarded=10, learned=16)
    assert (ads.settings["half_life"], ads.diagnose().rewards) == (500, 13)
    assert ads.decide({"age": 33, "country": "Côte d'Ivoire"}, id="waiting").id == "waiting"
    assert ads.reward("waiting", 1) and not ads.reward(ninth := ads.log()["id"][9], 0.5)
    assert ads.probabilities({"age": 69, "country": "CH"})["b"] > 0.5
    assert ads.reward(ninth, 0.25, "purchase") and ads.log()["reward"][9] == 0.75
    assert ads.decide({"age": 22}).id.startswith("askew-11-")


def test_a_pool_with_expired_decisions_and_a_reward_that_waits(reopen):
    feed = reopen("feed")
    assert feed.counts == Counts(decisions=12, rewarded=6, expired=5, learned=10)
    assert feed.log()["available"].tolist()[-2:] == [
        {9: {"price": 8, "colour": "blue"}},
        {7: {"price": 2}},
    ]
    with pytest.raises(ExpiredError):
        feed.reward(0, 1)
    assert feed.decide({"member": True}, {7: {"price": 2}}, "waiting").probabilities == {7: 1}
    assert feed.reward("waiting", 0)
    assert feed.decide({"member": True}).probabilities[8] > 0.9
    feed.decide()
    assert feed.diagnose().rewards == 12


def test_an_old_bandit_learns_from_clicks_alone(store):
    bandit = ContextualBandit.open(store, "ads")
    for _ in range(25):
        made = bandit.decide_batch([{"available": ["new", "newer"]}] * 10)
        bandit.reward_batch({d.id: 1 for d in made[::2] if d.action == "newer"})
    assert bandit.probabilities(available=["new", "newer"])["newer"] > 0.8


def test_regret_balancing(reopen):
    shop = reopen("shop")
    assert shop.reward("waiting", 0)
    assert shop.log()["action"].tolist()[2] == 9
    assert shop.guarantee().holds and "these 3 rounds" in str(shop.guarantee())
    assert shop.decide({"basket": 3}).action in (7, 8)


def test_a_pruned_bandit(store):
    trimmed = ContextualBandit.open(store, "trimmed")
    assert list(map(repr, trimmed.actions)) == ["2.5", repr(2**60 + 1), "'2'"]
    assert trimmed.log()["id"].str[:7].tolist() == ["askew-8", "waiting"]
    assert trimmed.diagnose().rewards == 10
    assert trimmed.probabilities()[2.5] > 0.9
    assert trimmed.warm_start([{"action": "2", "reward": 0}]) == 0
    assert trimmed.reward("waiting", 1) and trimmed.decide().id.startswith("askew-10-")


@since_slates
def test_slates_and_parts(reopen):
    bandit = reopen("slates")
    assert bandit.counts == Counts(decisions=20, rewarded=18, learned=22)
    log = bandit.log().set_index("id")
    assert log["parts"]["page-7:1"].keys() == {"", "1701"}
    again = bandit.decide_slate(k=2, id="page-3")
    assert [item.probability for item in again] == log["probability"][
        ["page-3:0", "page-3:1"]
    ].tolist()
    assert bandit._replica.positions.effects()[1] < 0.7
    before = bandit.probabilities()
    assert bandit.reward("forgotten", 99, "late") and bandit.probabilities() == before
    assert not bandit.reward("page-6:0", 0.25, "basket") and bandit.reward(log.index[19], 0.5)
    assert bandit.log()["reward"].iloc[-1] == 0.75
    assert bandit.evaluate(bandit.log(), list("cab"), interactions="none").rows == 9


@since_slates
def test_long_offers(store):
    bandit, changed = ContextualBandit.open(store, "catalogue"), ["nouveauté", 2.5, *SHELF[5:]]
    assert bandit.log()["available"].tolist() == [ITEMS[:3], ITEMS[::3], SHELF, SHELF, changed]
    assert bandit.decide({}, ITEMS[::3], "in full").probabilities == dict.fromkeys(
        ITEMS[::3], 1 / 300
    )
    assert bandit.decide({}, changed, "changed", probabilities=False).probability == 1 / 597
    assert bandit.reward("shelf:1", 1) and bandit.diagnose().rewards == 1


@since_slates
@pytest.mark.parametrize(("name", "offer"), [("films", NEW_FILM), ("titles", None)])
def test_vectors_and_tags(reopen, name, offer):
    bandit = reopen(name)
    last = bandit.log().iloc[-1]
    assert (last["context"], last["available"]) == (viewer(1), offer)
    assert bandit.reward(bandit.decide(viewer(1), offer, "waiting"), 0)
    for n, favourite in enumerate(FILMS):
        assert bandit.probabilities(viewer(n))[favourite] > 0.5
    with pytest.raises(AskewError, match="until now it had 3"):
        bandit.decide({"taste": [1.0, 2.0]})
