"""How a pick grows with the results and the cores, and what a molecule screen's later rounds cost.

python -m benchmarks.scaling DATA/pools [results cores kinds screen] [--molecules N]

`results` and `cores` pick one of 10^6 rows. `kinds` picks from 10^5 rows with 1,000 results, for
several outcomes and with an earlier campaign, beside scoring every row. `screen` runs the command
line on enamine10k, or on N molecules made up from it, with every core and a cache of its own.
Wall times mean little unless the machine is otherwise idle, so the load is printed with them.
"""

import argparse
import itertools
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pandas as pd
import scipy.linalg  # noqa: F401 - a limit on threads reaches only the libraries that are loaded
from threadpoolctl import threadpool_limits

import askew
from benchmarks.speed_cases import pick, surface

ROWS = 10**6
RESULTS = 200
ARMS = [a + b for a in ("C", "CC", "OC", "NC", "FC", "ClC") for b in ("", "C", "O", "S")]


def timed(work):
    """Seconds on the wall and of CPU, that of finished child processes included."""

    def clocks():
        children = resource.getrusage(resource.RUSAGE_CHILDREN)
        return np.array([time.perf_counter(), time.process_time() + sum(children[:2])])

    start = clocks()
    work()
    return clocks() - start


def load():
    return f"(load {os.getloadavg()[0]:.1f})"


def results(_):
    with threadpool_limits(1):
        few, many = (min(timed(pick(ROWS, n))[1] for _ in range(3)) for n in (200, 2_000))
    print(f"A pick: {few:.2f} s of CPU with 200 results, {many:.2f} with 2,000, {many / few:.1f}×")


def cores(_):
    walls = []
    for threads in 1, 2:
        with threadpool_limits(threads):
            wall, cpu = min(tuple(timed(pick(ROWS, 2_000))) for _ in range(3))
        walls.append(wall)
        print(f"One pick on {threads} core(s): {wall:.2f} s, {cpu:.2f} of CPU {load()}")
    print(f"  {walls[0] / walls[1]:.2f} times faster on two")


def kinds(_):
    rng = np.random.default_rng(0)
    pool = askew.Pool(x := rng.random((ROWS // 10, 8)))
    y, z = surface(x, rng), surface(x[:, ::-1], rng)
    studies = {
        "two goals": askew.Study(pool, {"y": "max", "z": "min"}),
        "a goal and a limit": askew.Study(pool, {"y": "max", "z": askew.Outcome(at_most=0)}),
        "an earlier campaign": askew.Study(pool),
    }
    studies["an earlier campaign"].learn_from(pool.frame[-300:].assign(value=y[-300:]))
    for name, study in studies.items():
        for row in range(1_000):
            study.add(row, {"y": y[row], "z": z[row]} if len(study.outcomes) > 1 else y[row])

        def once(study=study):
            study.cancel(study.ask())

        with threadpool_limits(1):
            once()
            sieved = timed(once)[1]
            with patch("askew.acquisition.pool_search.sieves_for", lambda _: []):
                dense = timed(once)[1]
        assert len({trial.row for trial in study.trials[-3:]}) == 1
        print(f"With {name}: {sieved:.2f} s of CPU, {dense / sieved:.1f} times faster than in full")


def library(given):
    """A made-up molecule is a real one with an arm on its first atom, and keeps its score."""
    frame = pd.read_csv(Path(given.pools, "enamine10k.csv"))
    if given.molecules is None:
        return frame
    open_ended = frame[frame["smiles"].str.match("C[Cc]")].to_numpy()
    arms = (f"{'C' * extra}{arm}" for extra in itertools.count() for arm in ARMS)
    made = ((arm + smiles, score) for arm in arms for smiles, score in open_ended)
    return pd.DataFrame(itertools.islice(made, given.molecules), columns=frame.columns)


def screen(given):
    frame = library(given).sample(frac=1, random_state=0)
    with tempfile.TemporaryDirectory() as folder:
        sheet, store, cache = (f"{folder}/{name}" for name in ("a.csv", "a.db", "cache"))

        def run(*words):
            command = [Path(sys.executable).with_name("askew"), *words]
            settings = {"env": os.environ | {"ASKEW_CACHE": cache}, "capture_output": True}
            return timed(lambda: subprocess.run(command, check=True, **settings))

        def suggest(rows, measured):
            scores = rows["docking_score"].where(rows.index.isin(frame.index[:measured]))
            rows.assign(docking_score=scores).to_csv(sheet, index=False)
            return run("suggest", sheet, "--target", "docking_score", "--minimize", "-n", "96")

        first = suggest(frame[:-20], RESULTS)
        print(f"{len(frame):,} molecules: {first[0]:.1f} s, {first[1]:.1f} of CPU {load()}")
        later = {"suggest, sorted and with 20 more rows": suggest(frame.sort_index(), RESULTS + 96)}
        run("init", store, sheet, "--target", "docking_score", "--minimize")
        later |= {"ask": run("ask", store, "-n", "96"), "status": run("status", store)}
        for name, seconds in later.items():
            shares = "{:.2f} of the time, {:.2f} of the CPU".format(*seconds / first)
            print(f"  then {name}: {seconds[0]:.1f} s, {seconds[1]:.1f} of CPU; {shares} {load()}")
        kept = sum(file.stat().st_size for file in Path(cache).iterdir())
        print(f"  {kept / len(frame):.0f} bytes of cache for each molecule")


def main():
    by_name = {part.__name__: part for part in (results, cores, kinds, screen)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pools")
    parser.add_argument("parts", nargs="*", default=list(by_name))
    parser.add_argument("--molecules", type=int)
    given = parser.parse_args()
    for name in given.parts:
        by_name[name](given)


if __name__ == "__main__":
    main()
