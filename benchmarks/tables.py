"""Measured tables, as a folder's pools.json describes them. Your own can be listed too:

    [{"name": "arylation", "file": "arylation.csv", "target": "yield", "goal": "max",
      "numeric": ["temperature_C"], "categorical": ["base", "ligand"], "smiles": [], "log": []}]

A file has a row for each run. Reagents are `categorical`, `smiles` is for a library, and settings
spaced by powers go under `log`, in natural units.
"""

import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import pandas as pd

import askew

KINDS = ("numeric", "categorical", "smiles")
# A third of the corpus, set aside by study before any tuning. Tune nothing on these.
HELD_OUT = (
    *("chan_lam", "hitea_buchwald_1", "hitea_buchwald_2", "fpga_dct", "fpga_mm", "bank2016a"),
    *("lunzer2005_fitness", "wu2020_hk68", "moot_7z", "moot_redis"),
)


@dataclass
class Table:
    """One row for each distinct design, with all its readings, signed so that more is better."""

    name: str
    designs: pd.DataFrame
    readings: list[np.ndarray]
    numeric: list[str]
    categorical: list[str]
    smiles: list[str]
    log: list[str]

    def __len__(self):
        return len(self.readings)

    @cached_property
    def truth(self):
        return np.array([values.mean() for values in self.readings])

    @cached_property
    def pool(self):
        return askew.Pool(self.designs, None, self.numeric, self.categorical, self.smiles, self.log)

    def reading(self, row, draw):
        """One of a design's replicates, chosen by a number in [0, 1)."""
        return float(self.readings[row][int(draw * len(self.readings[row]))])


def load(folder, only=None):
    manifest = json.loads(Path(folder, "pools.json").read_text())
    return [read(folder, entry) for entry in manifest if not only or entry["name"] in only]


def load_outcomes(folder, only=None):
    """For each table that lists several `targets`, a Table for each of them."""
    manifest = json.loads(Path(folder, "pools.json").read_text())
    return [
        [read(folder, entry | {"target": t, "goal": goal}) for t, goal in entry["targets"].items()]
        for entry in manifest
        if not only or entry["name"] in only
    ]


def read(folder, entry):
    columns = {kind: entry.get(kind, []) for kind in (*KINDS, "log")}
    features = [name for kind in KINDS for name in columns[kind]]
    as_text = dict.fromkeys(columns["categorical"] + columns["smiles"], str)
    rows = pd.read_csv(Path(folder, entry["file"]), dtype=as_text, keep_default_na=False)
    # Several tables are sorted by outcome, which their row order must not give away.
    shuffled = rows.sample(frac=1, random_state=0)
    designs = shuffled.groupby(features, sort=False)[entry["target"]].agg(list).reset_index()
    sign = 1.0 if entry["goal"] == "max" else -1.0
    readings = [sign * np.array(values, float) for values in designs.pop(entry["target"])]
    return Table(entry["name"], designs, readings, **columns)
