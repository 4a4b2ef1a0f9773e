"""askew's speed beside its peers', and how its time and memory grow.

python -m benchmarks.speed DATA/pools [campaign plates pick rounds box suggest growth approximation]

Needs the `peers` extra. Every figure comes from a process of its own, held to one thread, and is
CPU time, so a busy machine disturbs it less. Memory is the process's peak.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

ONE_THREAD = dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"], "1")
TIMER = """
import json, sys, time, warnings
from benchmarks import speed_cases
warnings.simplefilter("ignore")
work = getattr(speed_cases, sys.argv[1])(*json.loads(sys.argv[2]))
start = time.process_time()
work()
print(time.process_time() - start)
"""


def process(*command):
    """Its output, its CPU seconds, and its peak memory in MB."""
    child = subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | ONE_THREAD)
    output = child.stdout.read()
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"{command} failed")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return output, usage.ru_utime + usage.ru_stime, megabytes


def timed(case, *arguments):
    """The best of three runs, or of as many as start within 20 seconds of work."""
    seconds = []
    while len(seconds) < 3 and sum(seconds) < 20:
        output, _, megabytes = process(sys.executable, "-c", TIMER, case, json.dumps(arguments))
        seconds.append(float(output))
    return min(seconds), megabytes


def compare(work, ours, peer, theirs):
    print(f"{work}: askew {ours:.3g} s, {peer} {theirs:.3g} s, {theirs / ours:,.1f}×", flush=True)


def campaign(pools):
    ours = timed("campaigns", "askew", pools)[0] / 3
    for peer in ("optuna-gp", "botorch"):
        compare("A 50-step campaign", ours, peer, timed("campaigns", peer, pools)[0] / 3)


def plates(pools):
    ours, theirs = (timed("plates", name, pools)[0] / 3 for name in ("askew", "optuna-gp"))
    compare("Six batches of 8", ours, "optuna-gp", theirs)
    one, many = timed("six_goals", 1)[0], timed("six_goals", 96)[0]
    print(f"Six goals, 500 results: one pick {one:.3g} s, and 96 take {many / one:.1f} times that")


def pick(pools):
    ours, megabytes = timed("pick", 10**6, 200)
    work = f"One pick from 10^6 rows ({megabytes:.0f} MB)"
    compare(work, ours, "botorch, ten times 10^5 rows", 10 * timed("pick_botorch", 10**5, 200)[0])
    compare(work, ours, "rows × results² flops", timed("multiply", 10**6 * 200**2)[0])


def rounds(pools):
    theirs = timed("refit_scikit_learn", 1_000, 2_000)[0]
    for name in ("ec-gp-ucb", "phased"):
        for count in (10**5, 10**6):
            ours, megabytes = timed("rounds", name, 1_000, count)
            work = f"A round of {name}, over {count:,} ({megabytes:.0f} MB)"
            compare(work, ours / count, "scikit-learn", theirs)


def box(pools):
    ours, theirs = timed("box", 1_500)[0], timed("box_optuna", 1_500)[0]
    compare("A suggestion in a 6-D box with 1,500 results", ours, "GPSampler", theirs)


def suggest(pools):
    import pandas as pd

    rows = pd.read_csv(Path(pools, "direct_arylation.csv"))
    rows["yield"] = rows["yield"].sample(40, random_state=0)
    command = str(Path(sys.executable).with_name("askew"))
    script = "import sys; from benchmarks import speed_cases as s; s.baybe_script(sys.argv[1])"
    with tempfile.TemporaryDirectory() as folder:
        rows.to_csv(sheet := f"{folder}/sheet.csv", index=False)
        ours, theirs, usage = (
            min(process(*arguments)[1] for _ in range(3))
            for arguments in (
                [command, "suggest", sheet, "--target", "yield", "-n", "8"],
                [sys.executable, "-W", "ignore", "-c", script, sheet],
                [command, "--help"],
            )
        )
    compare("askew suggest, whole process", ours, "baybe", theirs)
    print(f"askew --help: {usage:.2f} s")


def growth(pools):
    for work, case, *arguments in [
        ("A pick from 10^6 rows, 200 results", "pick", 10**6, 200),
        ("  from 10^7 rows", "pick", 10**7, 200),
        ("A batch of 8 from 10^5 rows, 200 results", "pick", 10**5, 200, 8),
        ("  of 80", "pick", 10**5, 200, 80),
        ("  of 8 with 20,000 results", "pick", 10**5, 20_000, 8),
        ("A suggestion in a box, 150 results", "box", 150),
        ("  with 1,500", "box", 1_500),
        ("  with 15,000", "box", 15_000),
        ("2,000 rounds of EC-GP-UCB, 1,000 actions", "rounds", "ec-gp-ucb", 1_000, 2_000),
        ("  on 10,000 actions", "rounds", "ec-gp-ucb", 10_000, 2_000),
    ]:
        print("{}: {:.3g} s, {:.0f} MB".format(work, *timed(case, *arguments)), flush=True)


def approximation(pools):
    sys.stdout.buffer.write(process(sys.executable, "-m", "benchmarks.approximation")[0])


def main():
    parts = (campaign, plates, pick, rounds, box, suggest, growth, approximation)
    by_name = {part.__name__: part for part in parts}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pools")
    parser.add_argument("parts", nargs="*", default=list(by_name))
    given = parser.parse_args()
    for name in given.parts:
        by_name[name](given.pools)


if __name__ == "__main__":
    main()
