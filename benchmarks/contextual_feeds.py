"""Feeds that are silent or late, played with no option set.

    python -m benchmarks.contextual_feeds [--feeds clicks ratings-late-1000] [--seeds 5]

Three actions, of which the second is best. The figures are its share of the plays, over the whole
run and over the last quarter. Delays count decisions.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits

import askew


class Feed(NamedTuple):
    """`reward(rng, action)` is None where nothing is reported."""

    reward: Callable
    delay: Callable = lambda rng: 0
    decisions: int = 2_000


def successes(rates, value=lambda rng: 1, otherwise=None):
    return lambda rng, action: value(rng) if rng.random() < rates[action] else otherwise


def rating(rng, action):
    return 1 + int(rng.binomial(4, (0.5, 0.65, 0.5)[action]))


def price(rng):
    return rng.lognormal(3, 0.7)


def about(mean):
    return lambda rng: int(rng.exponential(mean))


def long_tail(rng):
    return int(rng.lognormal(5, 2))


USUAL = (0.05, 0.3, 0.05)
FEEDS = {
    "clicks": Feed(successes(USUAL)),
    "clicks-common": Feed(successes((0.6, 0.8, 0.6))),
    "clicks-rare": Feed(successes((0.005, 0.02, 0.005)), decisions=8_000),
    "clicks-about-30": Feed(successes(USUAL), about(30)),
    "clicks-about-300": Feed(successes(USUAL), about(300), 5_000),
    "purchases": Feed(successes(USUAL, price)),
    "purchases-about-300": Feed(successes(USUAL, price), about(300), 8_000),
    "purchases-long-tail": Feed(successes(USUAL, price), long_tail, 8_000),
    "all": Feed(successes(USUAL, otherwise=0)),
    "all-late-1000": Feed(successes(USUAL, otherwise=0), lambda rng: 1_000, 4_000),
    "all-about-300": Feed(successes(USUAL, otherwise=0), about(300)),
    "ratings-about-30": Feed(rating, about(30)),
    "ratings-about-1000": Feed(rating, about(1_000), 4_000),
    "ratings-late-1000": Feed(rating, lambda rng: 1_000, 4_000),
    "ratings-long-tail": Feed(rating, long_tail, 4_000),
    # Until the late ones come, or for good if they are lost, these two look like purchases.
    "ratings-70%-late-1000": Feed(rating, lambda rng: 1_000 * (rng.random() < 0.7), 4_000),
    "ratings-70%-lost": Feed(lambda rng, a: rating(rng, a) if rng.random() < 0.3 else None),
}


def play(feed, seed):
    """Whether each decision took the best action."""
    bandit, rng = askew.ContextualBandit(range(3), seed), np.random.default_rng(seed)
    due, best = defaultdict(list), []
    for now in range(feed.decisions):
        decision = bandit.decide()
        best.append(decision.action == 1)
        if (reward := feed.reward(rng, decision.action)) is not None:
            due[now + feed.delay(rng)].append((decision.id, reward))
        for id, reward in due.pop(now, ()):
            bandit.reward(id, reward)
    return best


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--feeds", nargs="+", choices=FEEDS, default=list(FEEDS))
    parser.add_argument("--seeds", type=int, default=5)
    options = parser.parse_args()
    for name in options.feeds:
        with threadpool_limits(1):
            runs = np.array([play(FEEDS[name], seed) for seed in range(options.seeds)])
        last = runs[:, -runs.shape[1] // 4 :].mean(axis=1)
        print(
            f"{name:23}{runs.shape[1]:6,} decisions: {runs.mean():6.1%} in all, {last.mean():6.1%} "
            f"at the end, {last.min():6.1%} on the worst seed",
            flush=True,
        )


if __name__ == "__main__":
    main()
