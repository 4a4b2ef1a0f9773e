"""CPU time to read and write a large sheet, beside pandas: python -m benchmarks.sheets [ROWS].

To split is to find the table and its cells. To read is also to parse them and judge each column.
Each time is the best of three.
"""

import sys
import tempfile
import time
import timeit
from contextlib import suppress
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

from askew.errors import LimitError
from askew.tables import read_candidates, read_table, write_table


def timed(function, *arguments, **options):
    work = partial(function, *arguments, **options)
    return min(timeit.repeat(work, "gc.enable()", time.process_time, repeat=3, number=1))


def sheet(rows):
    rng = np.random.default_rng(0)
    return pd.DataFrame(
        {
            "id": [f"R{i}" for i in range(rows)],
            "ligand": rng.choice(list("abcdefgh"), rows),
            "solvent": rng.choice(["DMF", "THF", "EtOH"], rows),
            "temp": rng.integers(20, 120, rows),
            "conc": rng.random(rows).round(6),
            "yield": np.where(rng.random(rows) < 0.001, rng.uniform(0, 100, rows), np.nan),
        }
    )


def descriptors(columns):
    frame = pd.DataFrame(np.random.default_rng(0).random((1000, columns)).round(4))
    return frame.add_prefix("d").assign(**{"yield": pd.Series(range(20))})


def refusal(path):
    with suppress(LimitError):
        read_candidates(path, target="yield")


if __name__ == "__main__":
    frame = sheet(int(sys.argv[1]) if len(sys.argv) > 1 else 1_000_000)
    read = partial(read_candidates, target="yield")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "sheet.csv"
        jobs = {"write": (timed(frame.to_csv, path, index=False), timed(write_table, path, frame))}
        for job, ours in (("split", read_table), ("read", read)):
            jobs[job] = timed(pd.read_csv, path), timed(ours, path)
        wide = ("split", 2000, read_table), ("read", 2000, read), ("refuse", 5000, refusal)
        for job, columns, ours in wide:
            descriptors(columns).to_csv(path, index=False)
            jobs[f"{job} 1,000 by {columns:,}"] = timed(pd.read_csv, path), timed(ours, path)
    for job, (theirs, ours) in jobs.items():
        print(f"{job}: {ours:.2f} s, {ours / theirs:.1f} times pandas' {theirs:.2f} s")
