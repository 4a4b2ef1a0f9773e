"""Tables in Parquet shards, and campaigns over them, for the tests of sharded pools."""

import itertools
import warnings
import zlib

import numpy as np
import pandas as pd

import askew
from askew.integrations.dask import ShardedPool

_CORES = ["c1ccc({})cc1{}", "c1cnc({})cc1{}", "C1CCC({})CC1{}", "c1sc({})cc1{}"]
_ARMS = ["C", "CC", "O", "OC", "N", "Cl", "F", "C(=O)O", "C#N", "S(=O)(=O)N"]


def recipes(rows=6_000):
    """Few distinct values, so that many rows tie, and a label that only the last rows have."""
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(
        {
            "name": [f"r{row}" for row in range(rows)],
            "heat": rng.integers(20, 32, rows),
            "dose": 10.0 ** rng.integers(-3, 3, rows),
            "stir": rng.random(rows).round(1),
            "solvent": rng.choice(["DMF", "EtOH", "THF"], rows),
        }
    )
    frame.loc[rows - 3 :, "solvent"] = "water"
    return frame


def recipe_yield(params):
    if params["heat"] == 31:
        return None
    shape = -((params["heat"] - 27) ** 2) / 20 - (np.log10(params["dose"]) - 1) ** 2 / 4
    return shape + params["stir"] + (params["solvent"] == "THF")


def molecules():
    """Rows 5, 150 and 151 are unreadable. Row 390 spells row 0 anew, and row 391 copies row 200."""
    smiles = [core.format(a, b) for core, a, b in itertools.product(_CORES, _ARMS, _ARMS)]
    smiles[5], smiles[150], smiles[151] = "C1CC", None, ""
    smiles[390], smiles[391] = "Cc1cccc(C)c1", smiles[200]
    return pd.DataFrame({"number": np.arange(len(smiles)) + 1_000, "smiles": smiles})


def docking(params):
    text = params["smiles"]
    return text.count("N") + text.count("c") / 4 + zlib.crc32(text.encode()) % 100 / 200


def write(frame, folder, shards=3, group=700):
    """Shards of unequal sizes."""
    folder.mkdir(exist_ok=True)
    edges = (len(frame) * np.linspace(0, 1, shards + 1) ** 1.3).astype(int)
    for number, (start, stop) in enumerate(itertools.pairwise(edges)):
        frame[start:stop].to_parquet(folder / f"part-{number}.parquet", row_group_size=group)
    return folder


def quietly(kind, *arguments, **options):
    with warnings.catch_warnings(action="ignore", category=askew.errors.AskewWarning):
        return kind(*arguments, **options)


def both(frame, folder, id, **options):
    return quietly(askew.Pool, frame, id), quietly(ShardedPool, folder, id, **options)


def campaign(study, outcome, batches=(8, 8, 1, 12, 1), available=None):
    """What was suggested. The last trial of each large batch is left pending."""
    seen = []
    for size in batches:
        trials = study.ask_batch(size, available)
        seen += [
            (t.row, t.key, t.params, t.reason, t.predicted and round(t.predicted, 5))
            for t in trials
        ]
        for trial in trials[: max(1, size - 1)]:
            value = outcome(trial.params)
            study.fail(trial) if value is None else study.tell(trial, value)
    return seen
