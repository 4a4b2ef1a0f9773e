"""How often other outcomes are named, and true settings doubted: python -m benchmarks.columns DATA.

Each table is read whole and as random samples of its rows, once for each outcome as the target.
"""

import json
import sys
import tempfile
from pathlib import Path

import pandas as pd

from askew.tables import read_candidates

FOLDERS = ("pools", "tradeoffs", "more_pools", "families")
SIZES, SEEDS = (15, 40, 120, None), range(100, 104)


def samples(frame):
    for size in SIZES:
        for seed in SEEDS if size else SEEDS[:1]:
            yield (
                size or "all",
                frame.sample(min(size or len(frame), len(frame)), random_state=seed),
            )


def tallies(data, scratch):
    for folder in FOLDERS:
        for entry in json.loads((data / folder / "pools.json").read_text()):
            frame = pd.read_csv(data / folder / entry["file"])
            outcomes = list(entry.get("targets", frame.columns[-1:]))
            for headings in ("own", "blanked"):
                names = {n: n if headings == "own" else f"c{j}" for j, n in enumerate(frame)}
                measured = {names[name] for name in outcomes}
                for rows, sample in samples(frame.rename(columns=names)):
                    sample.to_csv(scratch, index=False)
                    for target in sorted(measured):
                        yield {"folder": folder, "headings": headings, "rows": rows} | tally(
                            read_candidates(scratch, target=target).roles, measured
                        )


def tally(roles, measured):
    named = {name for name, role in roles.items() if role.caveat}
    return {
        "sheets": 1,
        "with a setting doubted": int(bool(named - measured)),
        "with one left out": int(any(not roles[name].is_feature for name in named - measured)),
        "other outcomes": len(measured) - 1,
        "named": len(named & measured),
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        found = pd.DataFrame(tallies(Path(sys.argv[1]), Path(folder) / "sheet.csv"))
    print(found.groupby(["folder", "headings", "rows"], sort=False).sum().to_string())
