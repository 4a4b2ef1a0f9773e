"""Write a bandit store in the current format as SQL text: python make.py > format_NNNN.sql

Run it once for each new format, and never again for an old one.
"""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import askew


def fill(path):
    past = [{"age": age, "action": "a", "reward": float(age < 40)} for age in (20, 30, 50, 60)]
    with askew.ContextualBandit(["a", "b"], 3, path, "ads", explore=0.05, half_life=500) as bandit:
        bandit.warm_start(past)
        for n in range(8):
            decision = bandit.decide({"age": 20 + 7 * n, "country": "CH"}, id=f"visit-{n}")
            bandit.reward(decision.id, float((decision.action == "a") == (n < 3)))
        bandit.forget(0.9)
    # After the snapshot, so that opening has something to replay.
    bandit.reward(bandit.decide({"age": 25}, available=["b", "new"]).id, 0.5)
    bandit.decide({"age": 33, "country": "Côte d'Ivoire"}, id="waiting")

    pool = askew.Pool({"sku": [7, 8], "price": [1.5, 9.0], "colour": ["red", "blue"]}, id="sku")
    options = {"horizon": 1000, "reward_range": 1, "features": 4}
    with askew.ContextualBandit(
        pool, 0, path, "shop", policy="balancing", policy_options=options
    ) as shop:
        shop.reward(shop.decide({"basket": 2}).id, 1)
        shop.decide({"basket": 1}, {9: {"price": 4, "colour": "red"}}, id="waiting")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        fill(Path(folder) / "ads.db")
        with closing(sqlite3.connect(Path(folder) / "ads.db")) as connection:
            print("\n".join(connection.iterdump()))
