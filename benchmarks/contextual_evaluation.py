"""Off-policy evaluation: coverage where the answer is known, then the Open Bandit logs.

    python -m benchmarks.contextual_evaluation DATA/contextual [--logs 40]
    python -m benchmarks.contextual_evaluation --slates [--logs 40]
    python -m benchmarks.contextual_evaluation --positions
    python -m benchmarks.contextual_evaluation --speed [--against EARLIER_SOURCE]

--slates checks the estimates for slates, --positions what is learned from slates whose lower
positions are seen less, and --speed the time that a row takes.
"""

import argparse
import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pandas as pd
from threadpoolctl import threadpool_limits

import askew
from benchmarks.contextual_problems import conversions

ESTIMATORS = ("ips", "self_normalised", "doubly_robust")
LOGGING = np.array([0.55, 0.3, 0.1, 0.05])
SEEN = np.array([1, 0.45, 0.2])


def logged(problem, columns):
    every = np.arange(len(problem.means))
    actions = np.random.default_rng(1).choice(len(LOGGING), len(every), p=LOGGING)
    return problem.contexts[columns].assign(
        action=actions, reward=problem.rewards[every, actions], probability=LOGGING[actions]
    )


def summarise(found, truth):
    for name in ESTIMATORS:
        value, low, high = np.array([getattr(one, name) for one in found]).T
        print(
            f"  {name:16} mean {value.mean():.4f} ± {value.std() / len(found) ** 0.5:.4f}  "
            f"width {np.mean(high - low):.4f}  "
            f"covered {np.sum((low <= truth) & (truth <= high))} of {len(found)}"
        )


def coverage(logs, rows, odds):
    """The target plays action s for segment s. One long problem is cut into separate logs."""
    problem = conversions(0, logs * rows, len(LOGGING), odds)
    truth = problem.means[np.arange(logs * rows), problem.contexts["segment"].astype(int)].mean()
    table, bandit = logged(problem, ["segment", "age"]), askew.ContextualBandit(range(len(LOGGING)))
    found = [
        bandit.evaluate(
            table[start : start + rows], lambda c, _: int(c["segment"]), reward_range=(0, 1)
        )
        for start in range(0, len(table), rows)
    ]
    print(f"{logs} logs of {rows:,} rows, true value {truth:.4f}")
    summarise(found, truth)


def click_rates(appeal, cascade):
    """For slates' items, top first. In a cascade, a visitor who likes an item looks no further."""
    reach = np.cumprod(1 - appeal, axis=-1) / (1 - appeal) if cascade else 1
    return appeal * SEEN * reach


def slate_coverage(logs, slates=1_000, items=6):
    """The target ranks the items by their appeal, which the logging bandit only half knows."""
    rng = np.random.default_rng(0)
    appeal = rng.uniform(0.05, 0.5, (3, items))
    bandit = askew.ContextualBandit(range(items), explore=0.5, window=3 * logs * slates)
    past = [
        {"segment": str(s), "action": a, "reward": rng.random() < appeal[s, a]}
        for s, a in rng.integers((3, items), size=(200, 2)).tolist()
    ]
    bandit.warm_start(past)
    segments = rng.integers(3, size=logs * slates)
    for segment in segments:
        bandit.decide_slate({"segment": str(segment)}, 3, probabilities=False)
    table, best = bandit.log(), np.argsort(-appeal).tolist()
    shown = appeal[segments[:, None], table["action"].to_numpy().reshape(-1, 3)]
    for cascade, assumptions in ((False, ["none", "above"]), (True, ["none", "above", "any"])):
        truth = click_rates(-np.sort(-appeal)[:, :3], cascade).sum(axis=1).mean()
        table["reward"] = (rng.random(shown.shape) < click_rates(shown, cascade)).ravel() * 1.0
        for interactions in assumptions:
            found = [
                bandit.evaluate(
                    table[start : start + 3 * slates],
                    lambda context, _: best[int(context["segment"])],
                    interactions=interactions,
                )
                for start in range(0, len(table), 3 * slates)
            ]
            print(
                f"{logs} logs of {slates:,} slates, {cascade=}, "
                f"interactions={interactions!r}, true value {truth:.4f}"
            )
            summarise(found, truth)


def slate_regret(seed, pool, by_position, slates=2_000, items=20):
    """As a share of that of random slates."""
    rng = np.random.default_rng(seed)
    features, tastes = rng.normal(size=(items, 2)), rng.normal(size=(3, 2))
    appeal = 1 / (1 + np.exp(1.8 - 0.6 * pool * tastes @ features.T - 0.7 * rng.normal(size=items)))
    bandit = askew.ContextualBandit(
        askew.Pool(features) if pool else range(items), seed, explore=0.02
    )
    earned, segments = 0.0, rng.integers(3, size=slates)
    for segment in segments:
        context, slate = {"segment": str(segment)}, []
        if by_position:
            slate = bandit.decide_slate(context, 3, probabilities=False)
        while len(slate) < 3:
            slate.append(bandit.decide(context, set(range(items)) - {d.action for d in slate}))
        rates = click_rates(appeal[segment, [item.action for item in slate]], False)
        bandit.reward_batch(zip(slate, rng.random(3) < rates, strict=True))
        earned += rates.sum()
    best = (-np.sort(-appeal)[segments, :3] @ SEEN).sum()
    return (best - earned) / (best - appeal.mean(axis=1)[segments].sum() * SEEN.sum())


def positions(seeds=range(10, 30)):
    print(f"Regret over that of random slates, with positions seen {SEEN.tolist()} of the time")
    for pool in (False, True):
        for name, by_position in (("three calls of decide", False), ("decide_slate", True)):
            regrets = [slate_regret(seed, pool, by_position) for seed in seeds]
            print(
                f"  {'a pool' if pool else 'labels':7} {name:22} {np.mean(regrets):.3f} "
                f"± {np.std(regrets, ddof=1) / len(regrets) ** 0.5:.3f}",
                flush=True,
            )


def speed(against):
    for rows in (1_000, 10_000, 50_000):
        if against:
            code = f"import benchmarks.contextual_evaluation as e; e.time_a_log({rows}, 'earlier')"
            environment = os.environ | {"PYTHONPATH": against}
            subprocess.run([sys.executable, "-c", code], env=environment, check=True)
        time_a_log(rows, "now")


def time_a_log(rows, version):
    problem = conversions(0, rows, len(LOGGING))
    table, bandit = logged(problem, list(problem.contexts)), askew.ContextualBandit(range(4))
    bandit.evaluate(table[:50], {1: 1})
    began = time.process_time()
    found = bandit.evaluate(table, {1: 1})
    micros = 1e6 * (time.process_time() - began) / rows
    estimates = "  ".join(str(getattr(found, name)) for name in ESTIMATORS)
    print(f"{rows:6,} rows, {version:8}{micros:5.0f} µs a row  {estimates}", flush=True)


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
    parser.add_argument("folder", type=Path, nargs="?", help="holds the Open Bandit logs")
    parser.add_argument("--logs", type=int, default=40)
    for flag in ("--slates", "--positions", "--speed"):
        parser.add_argument(flag, action="store_true")
    parser.add_argument("--against", help="the src folder of an earlier version")
    options = parser.parse_args()
    with threadpool_limits(1):
        if options.slates:
            slate_coverage(options.logs)
        elif options.positions:
            positions()
        elif options.speed:
            speed(options.against)
        else:
            coverage(options.logs, 500, odds=-1.0)
            coverage(options.logs, 500, odds=-4.5)
            if options.folder:
                open_bandit(options.folder)
