"""Replay optimisers on measured tables. Lower is better, except in `screen`.

python -m benchmarks.quality DATA/pools campaign [askew optuna-gp ...] [--seeds 30]

campaign  5 random designs, then one at a time up to 50 (or half the table). The gap from the best
          design tried to the table's best, averaged over the steps, as a share of random search's.
plates    Batches of 8, the first at random, up to 48. The same gap, after each later batch.
          plates-24 and plates-96 have four batches, on tables at least twice that size.
faulty    As campaign, with one result in ten replaced by the table's worst value.
horizon   5,000 rounds with repeats, on tables under 2,000 rows, with noise of a quarter of the
          table's standard deviation. Cumulative regret as a share of random play's.
screen    On a library of 1,000 molecules or more: 1% at random, then five batches of 1%. The share
          of the top 1% that was found.

For one seed, every optimiser gets the same first designs and the same results.
"""

from functools import partial

import numpy as np
import pandas as pd

from askew.progress import track
from benchmarks import arguments, optimisers, tables

FIRST, STEPS, ROUNDS = 5, 50, 5_000


def replay(make, table, seed, first, batch, total, faults=0.0, until_best=False):
    """The rows in the order tried."""
    rng = np.random.default_rng(seed)
    fresh = rng.choice(len(table), first, replace=False).tolist()
    draws, spoiled = rng.random(len(table)), rng.random(total) < faults
    optimiser, tried = make(table, seed), []
    while len(tried) + len(fresh) < total:
        if until_best and table.truth[fresh].max() == table.truth.max():
            return tried + fresh + fresh[-1:] * (total - len(tried) - len(fresh))
        for row in fresh:
            reading = table.truth.min() if spoiled[len(tried)] else table.reading(row, draws[row])
            optimiser.tell(row, float(reading))
            tried.append(row)
        fresh = optimiser.ask(batch)
    return tried + fresh


def _gaps(table, rows):
    return table.truth.max() - np.maximum.accumulate(table.truth[rows])


def _random_gaps(table, first, total):
    """Exactly what random search expects after the same first designs, and each further one."""
    rest = np.sort(np.delete(table.truth, first))
    gaps = table.truth.max() - np.maximum(rest, table.truth[first].max())
    at_most, ranks, expected = np.ones(len(rest) + 1), np.arange(len(rest) + 1), []
    for drawn in range(total - len(first)):
        at_most *= np.maximum(ranks - drawn, 0) / (len(rest) - drawn)
        expected.append(np.diff(at_most) @ gaps)
    return np.array(expected)


def campaign(make, table, seed, faults=0.0):
    total = min(STEPS, len(table) // 2)
    rows = replay(make, table, seed, FIRST, 1, total, faults, until_best=True)
    return _gaps(table, rows)[FIRST:].mean(), _random_gaps(table, rows[:FIRST], total).mean()


def plates(make, table, seed, size=8):
    total = min(max(STEPS, 4 * size), len(table) // 2) // size * size
    rows, ends = replay(make, table, seed, size, size, total), slice(size - 1, None, size)
    return _gaps(table, rows)[size:][ends].mean(), _random_gaps(table, rows[:size], total)[
        ends
    ].mean()


def faulty(make, table, seed):
    return campaign(make, table, seed, faults=0.1)


def horizon(make, table, seed):
    rng, noise = np.random.default_rng(seed), table.truth.std() / 4
    first = rng.choice(len(table), FIRST, replace=False).tolist()
    optimiser, regret, best = make(table, seed, noise), 0.0, table.truth.max()
    for round in range(ROUNDS):
        row = first[round] if round < FIRST else optimiser.ask(1)[0]
        optimiser.tell(row, float(table.truth[row] + noise * rng.normal()))
        regret += best - table.truth[row]
    return regret / ROUNDS, best - table.truth.mean()


def screen(make, table, seed):
    step = len(table) // 100
    found = table.truth[replay(make, table, seed, step, step, 6 * step)]
    cut = np.sort(table.truth)[-step]
    places_at_cut = step - (table.truth > cut).sum()
    return (found > cut).sum() + min((found == cut).sum(), places_at_cut), step


PROTOCOLS = {
    "campaign": (campaign, lambda table: not table.smiles),
    "plates": (plates, lambda table: not table.smiles),
    "plates-24": (partial(plates, size=24), lambda table: not table.smiles and len(table) >= 192),
    "plates-96": (partial(plates, size=96), lambda table: not table.smiles and len(table) >= 768),
    "faulty": (faulty, lambda table: not table.smiles),
    "horizon": (horizon, lambda table: not table.smiles and len(table) < 2_000),
    "screen": (screen, lambda table: table.smiles and len(table) >= 1_000),
}


def measure(protocol, make, chosen, seeds):
    """Each table's score and their mean, with standard errors over the seeds."""
    shares = {}
    for table in chosen:
        runs = [protocol(make, table, seed) for seed in track(seeds, table.name, len(seeds))]
        scores, scales = np.transpose(runs)
        score = scores.sum() / scales.sum()
        # A ratio's error, to first order.
        shares[table.name] = score + (scores - score * scales) / scales.mean()
    frame = pd.DataFrame(shares)
    frame["mean"] = frame.mean(axis=1)
    return frame.mean().map("{:.3f}".format) + frame.sem().map(" ± {:.3f}".format)


def main():
    parser = arguments.parser(__doc__, seeds=30)
    parser.add_argument("pools")
    parser.add_argument("protocol", choices=PROTOCOLS)
    names = ", ".join(optimisers.BY_NAME)
    parser.add_argument("optimisers", nargs="*", default=["askew"], help=names)
    parser.add_argument("--only", nargs="+", help="table names")
    parser.add_argument("--held-out", dest="only", action="store_const", const=tables.HELD_OUT)
    given = arguments.parse(parser)
    protocol, suits = PROTOCOLS[given.protocol]
    chosen = [table for table in tables.load(given.pools, given.only) if suits(table)]
    columns = {
        name: measure(protocol, optimisers.BY_NAME[name], chosen, given.seeds)
        for name in given.optimisers
    }
    print(pd.DataFrame(columns).to_string())


if __name__ == "__main__":
    main()
