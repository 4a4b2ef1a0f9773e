"""Off-policy evaluation: coverage where the answer is known, then the Open Bandit logs.

python benchmarks/contextual_evaluation.py DATA_FOLDER/contextual [--logs 40]
"""

import argparse
from pathlib import Path

import numpy as np
import pandas as pd
from contextual_problems import conversions
from threadpoolctl import threadpool_limits

import askew

ESTIMATORS = ("ips", "self_normalised", "doubly_robust")
LOGGING = np.array([0.55, 0.3, 0.1, 0.05])


def coverage(logs, rows, odds):
    """The target plays action s for segment s. One long problem is cut into separate logs."""
    problem = conversions(0, logs * rows, len(LOGGING), odds)
    every = np.arange(logs * rows)
    truth = problem.means[every, problem.contexts["segment"].astype(int)].mean()
    actions = np.random.default_rng(1).choice(len(LOGGING), len(every), p=LOGGING)
    table = problem.contexts[["segment", "age"]].assign(
        action=actions, reward=problem.rewards[every, actions], probability=LOGGING[actions]
    )
    bandit = askew.ContextualBandit(range(len(LOGGING)))
    found = [
        bandit.evaluate(
            table[start : start + rows], lambda c, _: int(c["segment"]), reward_range=(0, 1)
        )
        for start in range(0, len(table), rows)
    ]
    print(f"{logs} logs of {rows:,} rows, true value {truth:.4f}")
    for name in ESTIMATORS:
        value, low, high = np.array([getattr(one, name) for one in found]).T
        print(
            f"  {name:16} mean {value.mean():.4f}  width {np.mean(high - low):.4f}  "
            f"covered {np.sum((low <= truth) & (truth <= high))} of {logs}"
        )


def open_bandit(folder):
    columns = {"action": "item_id", "reward": "click"}
    weighted = columns | {"probability": "propensity_score"}
    thompson, random = (folder / f"open_bandit_men_{name}.csv" for name in ("bts", "random"))
    items = askew.Pool(pd.read_csv(folder / "open_bandit_men_items.csv"), id="item_id")
    bandit = askew.ContextualBandit(items)
    print("The uniform policy, judged on the Thompson sampling log")
    print(bandit.evaluate(thompson, **weighted))
    bandit.warm_start(thompson, **columns)
    print("askew, started from the Thompson sampling log and judged on the uniform log")
    print(bandit.evaluate(random, **weighted))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("folder", type=Path, help="holds the Open Bandit logs")
    parser.add_argument("--logs", type=int, default=40)
    options = parser.parse_args()
    with threadpool_limits(1):
        coverage(options.logs, 500, odds=-1.0)
        coverage(options.logs, 500, odds=-4.5)
        open_bandit(options.folder)
