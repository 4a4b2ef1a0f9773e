"""Time and memory of a pool in Parquet shards: python -m benchmarks.shards [DATA] [--rows N]

It writes N rows of 8 numbers, and a tenth of that, to a temporary folder. Each arrangement (loaded
into a Pool, in shards in one process, on 1 and on 2 Dask workers on loopback) starts afresh, is
given 200 results, and picks 96. With DATA, the folder of public tables, it also times molecules.

Every process has one thread. Peak memory is read from /proc, so this needs Linux. Wall times mean
little unless the machine is otherwise idle, so each line ends with the load at its start and end.
"""

import argparse
import multiprocessing
import os
import re
import tempfile
import time
import warnings
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

import askew
from askew.integrations.dask import ShardedPool

COLUMNS = [f"x{j}" for j in range(8)]
ROWS_PER_SHARD = 250_000
RESULTS = 200
BATCH = 96
ARRANGEMENTS = {"Pool in memory": None, "no client": 0, "1 worker": 1, "2 workers": 2}


def write_numbers(folder, rows):
    folder.mkdir()
    for first in range(0, rows, ROWS_PER_SHARD):
        size = min(ROWS_PER_SHARD, rows - first)
        frame = pd.DataFrame(np.random.default_rng(first).random((size, 8)), columns=COLUMNS)
        frame["id"] = first + np.arange(size)
        frame.to_parquet(folder / f"part-{first // ROWS_PER_SHARD}.parquet")
    return folder


def outcome(params):
    x = np.array([params[name] for name in COLUMNS])
    return float(np.sin(5 * x[0] * x[1]) - ((x[2:] - 0.3) ** 2).sum())


def peak_megabytes():
    return int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1_000


def cluster(stack, workers):
    from distributed import Client, LocalCluster

    os.environ.update(MALLOC_TRIM_THRESHOLD_=str(32 << 20), MALLOC_MMAP_THRESHOLD_=str(16 << 20))
    local = LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        memory_limit="1GB",
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    )
    client = stack.enter_context(Client(stack.enter_context(local)))
    client.run(exec, "import askew.planners.auto")
    return client


def timed(work, client=None):
    """Wall seconds, CPU seconds of all the processes, and the result."""

    def cpu():
        return time.process_time() + (sum(client.run(time.process_time).values()) if client else 0)

    used, start = cpu(), time.perf_counter()
    result = work()
    return time.perf_counter() - start, cpu() - used, result


def with_results(pool, value):
    study = askew.Study(pool)
    rows = np.random.default_rng(0).choice(len(pool), RESULTS, replace=False).tolist()
    if isinstance(pool, ShardedPool):
        pool.prefetch(rows)
    for row in rows:
        study.add(row, value(pool.design(row)))
    # Among one row, this fits the model and scores next to nothing.
    study.cancel(study.ask(available=[min({*range(RESULTS + 1)} - {*rows})]))
    return study


def loaded(folder):
    paths = sorted(folder.iterdir(), key=lambda path: int(path.stem.removeprefix("part-")))
    return askew.Pool(pd.concat(map(pd.read_parquet, paths)), id="id")


def screen(folder, arrangement):
    load, workers = os.getloadavg()[0], ARRANGEMENTS[arrangement]
    with ExitStack() as stack:
        client = cluster(stack, workers) if workers else None
        opener = loaded if workers is None else partial(ShardedPool, id="id", client=client)
        *opening, pool = timed(lambda: opener(folder), client)
        study = with_results(pool, lambda design: outcome(design.params))
        *batch, trials = timed(lambda: study.ask_batch(BATCH), client)
        peak = f"{max(client.run(peak_megabytes).values()):.0f}" if client else ""
    times = " | ".join(f"{wall:.1f} ({cpu:.1f})" for wall, cpu in (opening, batch))
    print(
        f"| {len(pool):,} | {arrangement} | {times} | {peak_megabytes():.0f} | {peak} "
        f"| {load:.1f}, {os.getloadavg()[0]:.1f} |",
        flush=True,
    )
    return batch[0], [trial.row for trial in trials]


def screen_molecules(table, folder):
    frame = pd.read_csv(table)
    frame[["smiles"]].to_parquet(shard := folder / "molecules.parquet")
    with warnings.catch_warnings(action="ignore"):
        _, opening, pool = timed(lambda: ShardedPool(shard, cache=folder / "cache"))
    study = with_results(pool, lambda design: -frame["docking_score"][design.row])
    scoring = timed(study.ask)[1]
    kept = sum(file.stat().st_size for file in (folder / "cache").iterdir())
    print(
        f"\nEach of {len(pool):,} molecules: {1e3 * opening / len(pool):.2f} ms of CPU to open, "
        f"{1e6 * scoring / len(pool):.0f} µs to score, {kept / len(pool):.0f} bytes of cache. "
        f"Peak memory {peak_megabytes():.0f} MB."
    )


def afresh(work, *arguments):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(work, *arguments).result()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path)
    parser.add_argument("--rows", type=int, default=10_000_000)
    arguments = parser.parse_args()
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", MKL_NUM_THREADS="1")
    print("Seconds of wall time (and of CPU time, all processes together); peak memory in MB.\n")
    print(f"| Rows | Arrangement | Open | {BATCH} picks | Caller | Worker | Load |")
    print("|---" * 7 + "|", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        for rows in (arguments.rows // 10, arguments.rows):
            folder = write_numbers(Path(scratch, str(rows)), rows)
            seconds, picks = zip(*(afresh(screen, folder, n) for n in ARRANGEMENTS), strict=True)
            if any(rows != picks[0] for rows in picks):
                raise SystemExit("The picks differ between the arrangements.")
        print(f"\nThe picks are equal. Wall time, 1 worker over 2: {seconds[2] / seconds[3]:.2f}.")
        if arguments.data:
            afresh(screen_molecules, arguments.data / "pools" / "enamine10k.csv", Path(scratch))


if __name__ == "__main__":
    main()
