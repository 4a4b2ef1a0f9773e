"""What descriptors of labels gain on the measured tables that have them.

python -m benchmarks.descriptors DATA campaign [--seeds 30]

campaign  The protocol of quality.py. Lower is better.
forecast  From 30 random results, the rank correlation of the forecasts of all other rows.

`shuffled` gives each label another's descriptors, anew for each seed. Differences are from
`plain` on the same seeds, with their standard errors.
"""

import json
from copy import copy
from itertools import chain
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.stats import spearmanr

import askew
from benchmarks import arguments, optimisers, quality, tables

RESULTS = 30


def described(table, descriptors, rng=None):
    if rng is not None:
        descriptors = {n: t.set_axis(rng.permutation(t.index)) for n, t in descriptors.items()}
    table, kinds = copy(table), (table.numeric, table.categorical, table.smiles, table.log)
    table.pool = askew.Pool(table.designs, None, *kinds, descriptors=descriptors)
    return table


def forecast(make, table, seed):
    optimiser = make(table, seed)
    known, rest = np.split(np.random.default_rng(seed).permutation(len(table)), [RESULTS])
    for row in known.tolist():
        optimiser.tell(row, table.truth[row])
    return spearmanr(optimiser.study.predict().mean[rest], table.truth[rest]).statistic, 1.0


PROTOCOLS = {"campaign": quality.campaign, "forecast": forecast}


def main():
    parser = arguments.parser(__doc__, seeds=30)
    parser.add_argument("data", type=Path)
    parser.add_argument("protocol", choices=PROTOCOLS)
    given = arguments.parse(parser)
    folder, by_table, rows = given.data / "descriptors", {}, {}
    for entry in json.loads((folder / "descriptors.json").read_text()):
        frame = pd.read_csv(folder / entry["file"], index_col=0)
        by_table.setdefault(entry["table"], {})[entry["column"]] = frame
    pools = (tables.load(given.data / name, by_table) for name in ("pools", "more_pools"))
    for table in chain(*pools):
        descriptors, runs = by_table[table.name], []
        for seed in given.seeds:
            shuffled = described(table, descriptors, np.random.default_rng(seed))
            forms = table, described(table, descriptors), shuffled
            runs.append([PROTOCOLS[given.protocol](optimisers.Askew, form, seed) for form in forms])
        gaps, scales = np.moveaxis(runs, 2, 0)
        rows[table.name] = gaps / scales.mean()
    rows["mean"] = np.mean(list(rows.values()), axis=0)
    for name, shares in rows.items():
        changes = pd.DataFrame(shares[:, 1:] - shares[:, :1], columns=["descriptors", "shuffled"])
        parts = (f"{n} {each.mean():+.3f} ± {each.sem():.3f}" for n, each in changes.items())
        print(f"{name:20} plain {shares[:, 0].mean():.3f}", *parts, sep="   ")


if __name__ == "__main__":
    main()
