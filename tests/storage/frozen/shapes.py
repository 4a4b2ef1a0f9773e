"""A small study for each shape of space that a store can hold, beyond a plain pool and box."""

import datetime as dt
import zlib
from decimal import Decimal

import pandas as pd

import askew
from askew.integrations.dask import ShardedPool
from askew.kernels import Linear, SquaredExponential
from askew.sheets.stored_study import keep_listing
from tests.sheets.files import load_sheet
from tests.storage.campaigns import OPTIONS

# Row 1 is unreadable, row 2 spells row 0 anew, and row 3 is a replicate of it.
SMILES = ["Oc1ccccc1", "C1CC", "c1ccccc1O", "Oc1ccccc1", *(f"{'C' * n}N" for n in range(1, 13))]
LIBRARY = pd.DataFrame({"id": [f"Z{i}" for i in range(len(SMILES))], "smiles": SMILES})
LABELS = [
    *(dt.date(2024, 2, 29), dt.time(9, 30), dt.datetime(2024, 2, 29, 9, 30), Decimal("1.10")),
    *(("a", 1), True, 7, 2.5, float("inf"), "é"),
]


def score(params):
    return zlib.crc32(repr(sorted(params.items())).encode()) % 100 / 100


def molecules(shard):
    sheet = shard.with_name("library.csv")
    LIBRARY.assign(shelf=LIBRARY.index + 100, value="").to_csv(sheet, index=False)
    loaded = load_sheet(sheet, "value", {"smiles": "smiles"})
    keep_listing(loaded.study, loaded.table)
    return loaded.study


def shards(shard):
    if not shard.exists():
        doses = 10.0 ** (LIBRARY.index // 4)
        LIBRARY.assign(dose=doses, salt=["no"] * 8 + ["HCl"] * 8).to_parquet(shard)
    return askew.Study(ShardedPool(shard, "id", smiles="smiles", log="dose"))


def labels(_):
    frame = pd.DataFrame({"label": pd.Series(LABELS, dtype=object), "x": range(len(LABELS))})
    return askew.Study(askew.Pool(frame, categorical="label"))


def mixture(_):
    factors = {"a": askew.Real(0, 1), "b": askew.Real(0, 1, step=0.1), "n": askew.Integer(2, 12)}
    factors |= {"rate": askew.Real(1e-4, 1, log=True), "oven": askew.Choice([1, 2], numeric=False)}
    return askew.Study(askew.Box(factors, ["a + b = 1", "a <= 0.8"]), aim="total")


def kernel(_):
    options = {"kernel": 0.9 * SquaredExponential(0.5) + 0.1 * Linear(), "lengthscale": None}
    pool = askew.Pool(pd.DataFrame({"x": range(12)}))
    return askew.Study(pool, policy="gp-ucb", policy_options=OPTIONS["gp-ucb"] | options)


SHAPES = {shape.__name__: shape for shape in (molecules, shards, labels, mixture, kernel)}
