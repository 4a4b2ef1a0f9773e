"""Freeze bandits in stores of both kinds, as SQL: python -m tests.contextual.frozen.make

Run it once for each new revision of the tables, and never again for a released one.
"""

import random
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import askew
from askew.storage import migrations
from tests import postgres


def labels(path):
    """A warm start, both kinds of forgetting, and rewards on both sides of a snapshot."""
    past = [{"age": age, "action": "a", "reward": float(age < 40)} for age in (20, 30, 50, 60)]
    with askew.ContextualBandit(["a", "b"], 3, path, "ads", explore=0.05, half_life=500) as bandit:
        bandit.reward(bandit.decide(id="forgotten").id, 50)
        bandit.forget()
        bandit.warm_start(past)
        for n in range(8):
            decision = bandit.decide({"age": 20 + 7 * n, "country": "CH"}, id=f"visit-{n}")
            bandit.reward(decision.id, float((decision.action == "a") == (n < 3)))
        bandit.forget(0.9)
    bandit.reward(bandit.decide({"age": 25}, available=["b", "new"]).id, 0.5)
    bandit.decide({"age": 33, "country": "Côte d'Ivoire"}, id="waiting")


def pool():
    return askew.Pool({"sku": [7, 8], "price": [1.5, 9.0], "colour": ["red", "blue"]}, id="sku")


def features(path):
    """A shared model, an action from outside the pool, and silence as a default reward."""
    options = {"window": 2, "expire_after": 1e12, "default_reward": 0}
    with askew.ContextualBandit(pool(), 0, path, "feed", **options) as feed:
        for n in range(10):
            decision = feed.decide({"member": n < 5}, [7 + n % 2], id=n)
            if decision.action == 8:
                feed.reward(n, 1)
    feed.reward(feed.decide({}, {9: {"price": 8, "colour": "blue"}}).id, 1)
    feed.decide({"member": True}, {7: {"price": 2}}, id="waiting")


def balancing(path):
    options = {"horizon": 1000, "reward_range": 1, "features": 4, "lengthscale": {"basket": 2}}
    with askew.ContextualBandit(
        pool(), 0, path, "shop", policy="balancing", policy_options=options
    ) as shop:
        shop.reward(shop.decide({"basket": 2}).id, 1)
    shop.reward(shop.decide({"basket": 5}, {7: {"price": 3}}).id, 0)
    shop.decide({"basket": 1}, {9: {"price": 4, "colour": "red"}}, id="waiting")


def pruned(path):
    """Only the snapshot holds most of what it has learned. Its labels are of every type."""
    with askew.ContextualBandit([2.5, 2**60 + 1, "2"], 0, path, "trimmed", window=2) as bandit:
        bandit.warm_start([{"action": "2", "reward": 0}])
        for n in range(9):
            decision = bandit.decide(available=[bandit.actions[n % 3]])
            bandit.reward(decision.id, decision.action == 2.5)
        bandit.decide(id="waiting")
        bandit.prune(keep_last=1)


ITEMS = [f"item-{n}" for n in range(900)]
# In no order, so that it is long enough to serve as the base of the next.
SHELF = random.Random(0).sample(ITEMS, 600)


def slates(path):
    """Slates on both sides of a snapshot, and rewards in parts. The last part is yet to come."""
    with askew.ContextualBandit(list("abc"), 0, path, "slates", explore=0.3) as bandit:
        bandit.reward(bandit.decide(id="forgotten"), 1)
        bandit.forget()
        bandit.warm_start([{"action": "a", "rank": 1, "reward": 0.5}], position="rank")
        for n in range(8):
            for item in bandit.decide_slate(k=2, id=f"page-{n}"):
                bandit.reward(item, (1 + 2 * (item.action == "c")) / (1 + 3 * item.position))
        bandit.reward("page-6:0", 0.25, "basket")
    bandit.reward("page-7:1", 0.125, 1701)
    bandit.reward(bandit.decide_slate(k=3, probabilities=False)[2], 0.25, "basket")


def long_offers(path):
    """An offer of each kind: short, packed, as a change to another, and with unlisted labels."""
    with askew.ContextualBandit(ITEMS, 0, path, "catalogue") as bandit:
        bandit.decide({}, ITEMS[:3], "short", probabilities=False)
        bandit.decide({}, ITEMS[::3], "in full")
        bandit.decide_slate({}, 2, SHELF, "shelf", probabilities=False)
        bandit.decide({}, ["nouveauté", 2.5, *SHELF[5:]], "changed", probabilities=False)


FILMS = {
    "alien": {"tags": ["horror", "space"], "taste": [1.0, 0.0, 0.5], "year": 1979},
    "amélie": {"tags": ["comedy"], "taste": [0.0, 1.0, 0.25], "year": 2001},
}
NEW_FILM = {"solaris": {"tags": ["space"], "taste": [0.75, 0.0, 0.5]}}


def viewer(n):
    return {"likes": [["space"], ["comedy", "drama"]][n % 2], "taste": [1 - n % 2, n % 2, 0.5]}


def lists(path):
    """Vectors and tags: in contexts, in listed actions, and sent with an offer."""
    for name, actions in (("films", FILMS), ("titles", list(FILMS))):
        with askew.ContextualBandit(actions, 0, path, name) as bandit:
            for n in range(16):
                decision = bandit.decide(viewer(n), [list(FILMS)[n // 2 % 2]])
                bandit.reward(decision, n % 2 == n // 2 % 2)
        offer = NEW_FILM if name == "films" else None
        bandit.reward(bandit.decide(viewer(0), offer), 1)
        bandit.decide(viewer(1), offer, "waiting")


def fill(storage):
    for each in (labels, features, balancing, pruned, slates, long_offers, lists):
        each(storage)


def main():
    script = Path(__file__).with_name(f"format_{migrations.revisions()[-1]}.sql")
    server = postgres._shared_server()
    fill(url := server.new_database())
    script.with_suffix(".pgsql").write_text(server.dump(url), "utf-8")
    with tempfile.TemporaryDirectory() as folder:
        fill(Path(folder) / "ads.db")
        with closing(sqlite3.connect(Path(folder) / "ads.db")) as connection:
            script.write_text("".join(f"{line}\n" for line in connection.iterdump()), "utf-8")


if __name__ == "__main__":
    main()
