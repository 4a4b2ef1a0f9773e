"""What 40 random results give: honest intervals, a good batch, and safety from one typing slip.

python -m benchmarks.quality_checks DATA/pools [--seeds 10] [--first-seed 0]
"""

import argparse
import warnings

import numpy as np
import pandas as pd

import askew
from benchmarks import tables

RESULTS, BATCH = 40, 8


def _results(table, seed):
    rng = np.random.default_rng(seed)
    rows = rng.choice(len(table), RESULTS, replace=False)
    return {int(row): table.reading(row, rng.random()) for row in rows}


def _study(table, results, seed):
    study = askew.Study(table.pool, seed=seed)
    for row, value in results.items():
        study.add(row, value)
    return study


def coverage(table, seed):
    """The share of the unseen designs' readings that fall in their 90% intervals."""
    results = _results(table, seed)
    forecast = _study(table, results, seed).predict(level=0.9)
    inside = [
        np.mean((forecast.low[row] <= values) & (values <= forecast.high[row]))
        for row, values in enumerate(table.readings)
        if row not in results
    ]
    return float(np.mean(inside))


def slip(table, seed):
    """Multiply the first result of typical size or more by 100.

    Returns whether it is flagged, and the next batch's true mean without and with the slip, both
    on a scale from the table's worst design (0) to its best (1).
    """
    results = _results(table, seed)
    sizes = np.abs(list(results.values()))
    position = int(np.argmax(sizes >= np.quantile(sizes, 0.35)))
    row = list(results)[position]
    clean, slipped = (_study(table, results | {row: k * results[row]}, seed) for k in (1, 100))
    flagged = position in slipped.diagnose().outliers
    scaled = (table.truth - table.truth.min()) / np.ptp(table.truth)
    values = (scaled[[t.row for t in study.ask_batch(BATCH)]].mean() for study in (clean, slipped))
    return float(flagged), *values


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pools")
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--first-seed", type=int, default=0)
    given = parser.parse_args()
    warnings.simplefilter("ignore", askew.AskewWarning)
    seeds = range(given.first_seed, given.first_seed + given.seeds)
    figures = {
        table.name: np.mean([(coverage(table, seed), *slip(table, seed)) for seed in seeds], axis=0)
        for table in tables.load(given.pools)
        if not table.smiles
    }
    frame = pd.DataFrame(figures, ["coverage", "slip flagged", "batch", "batch with slip"]).T
    frame.loc["mean"] = frame.mean()
    print(frame.assign(kept=frame["batch with slip"] / frame["batch"]).round(3).to_string())


if __name__ == "__main__":
    main()
