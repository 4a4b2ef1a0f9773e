"""Write a bandit store in the current format as SQL text: python make.py > format_NNNN.sql

Run it once for each new format, and never again for an old one.
"""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import askew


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


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for fill in (labels, features, balancing, pruned):
            fill(Path(folder) / "ads.db")
        with closing(sqlite3.connect(Path(folder) / "ads.db")) as connection:
            print("\n".join(connection.iterdump()))
