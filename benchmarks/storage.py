"""What a study's bookkeeping and its store cost: python -m benchmarks.storage [--rows N]

The policy is replaced by one that takes the next row, so that only the keeping of records is
timed. Optuna, with its random sampler, is the yardstick. Times are CPU time, which leaves out
waiting for the disk.
"""

import argparse
import tempfile
import time
from pathlib import Path

import numpy as np
import optuna
import pandas as pd

import askew
from askew.planners import Plan, Planner, Proposal


class NextRow(Planner):
    def plan(self, request):
        space = self.setup.space
        return Plan([Proposal(space.design(self.history.trials % len(space)), "next")])


def seconds(work):
    start = time.process_time()
    result = work()
    return time.process_time() - start, result


def askew_rounds(pool, storage=None):
    study = askew.Study(pool, policy=NextRow, storage=storage)
    return lambda: study.tell(study.ask(), 1.0)


def optuna_rounds(storage=None):
    study = optuna.create_study(storage=storage, sampler=optuna.samplers.RandomSampler(0))
    space = {f"x{j}": optuna.distributions.FloatDistribution(0, 1) for j in range(4)}
    return lambda: study.tell(study.ask(space), 1.0)


def each(one_round, count):
    """The median of ten blocks, which a pause to collect garbage does not move."""
    block = range(count // 10)
    times = [seconds(lambda: [one_round() for _ in block])[0] for _ in range(10)]
    return np.median(times) / len(block)


def rounds(folder):
    pool = askew.Pool(np.random.default_rng(0).random((1000, 4)))
    places = {
        "in memory": (None, None, 2_000, 100_000),
        "in SQLite": (folder / "a.db", f"sqlite:///{folder}/optuna.db", 200, 5_000),
    }
    for label, (ours, theirs, count, total) in places.items():
        one_round = askew_rounds(pool, ours)
        early, peer = each(one_round, count), each(optuna_rounds(theirs), count)
        each(one_round, total - count)
        late = each(one_round, count)
        print(
            f"ask and tell {label}: {1e6 * early:,.0f} µs, {early / peer:.2f} of Optuna's; "
            f"{late / early:.2f} times that after {total:,} trials"
        )
    took, study = seconds(lambda: askew.Study.open(folder / "a.db"))
    print(f"opening {len(study.trials):,} trials: {took:.2f} s")


def large_pool(folder, rows):
    rng = np.random.default_rng(0)
    frame = pd.DataFrame({f"x{j}": rng.random(rows).round(4) for j in range(6)})
    frame["solvent"] = rng.choice(["DMF", "EtOH", "THF", "water"], rows)
    frame["id"] = [f"C{row:08}" for row in range(rows)]
    pool, path, text = askew.Pool(frame, id="id"), folder / "large.db", folder / "large.csv"
    write_csv = seconds(lambda: frame.to_csv(text, index=False))[0]
    read_csv = seconds(lambda: askew.Pool(pd.read_csv(text), id="id"))[0]
    saving = seconds(lambda: askew.Study(pool, storage=path))[0]
    opening = seconds(lambda: askew.Study.open(path))[0]
    size = path.stat().st_size
    print(
        f"a pool of {rows:,} rows by 8 columns: saved in {saving:.1f} s ({saving / write_csv:.2f} "
        f"of pandas' to_csv), opened in {opening:.1f} s ({opening / read_csv:.2f} of a Pool from "
        f"read_csv), {size / 1e6:.0f} MB ({size / text.stat().st_size:.2f} of the CSV)"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=1_000_000)
    rows = parser.parse_args().rows
    optuna.logging.set_verbosity(optuna.logging.WARNING)
    with tempfile.TemporaryDirectory() as scratch:
        rounds(Path(scratch))
        large_pool(Path(scratch), rows)
