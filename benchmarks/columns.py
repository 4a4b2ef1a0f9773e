"""How a first reading does on the open tables: python -m benchmarks.columns DATA [SEEDS].

Each table is read as a list of candidates, and as a log, with 15, 30 and 100 results. Its direction
is given. A question is a fault here, and so is a setting left out or another outcome taken for one.
"""

import json
import sys
import tempfile
from pathlib import Path

import pandas as pd

from askew import sheets
from askew.errors import QuestionError

FOLDERS = ("pools", "more_pools", "corpus", "tradeoffs", "families", "fidelities")
SIZES, FIRST_SEED = (15, 30, 100), 200


def tables(data):
    """Each table, with its outcomes."""
    for folder in FOLDERS:
        for path in sorted((data / folder).glob("*.csv")):
            frame = pd.read_csv(path, dtype=str, keep_default_na=False)
            outcomes = ["dear", "cheap"] if folder == "fidelities" else [frame.columns[-1]]
            if folder == "tradeoffs":
                entries = json.loads((path.parent / "pools.json").read_text())
                outcomes = list(next(e["targets"] for e in entries if e["file"] == path.name))
            yield path.stem, frame, outcomes


def sheets_of(frame, outcomes, seeds):
    for size in (size for size in SIZES if size < len(frame)):
        for seed in seeds:
            log = frame.sample(size, random_state=seed)
            yield "log", size, log
            if seed == seeds[0] and 2 * size <= len(frame):
                listed = frame.copy()
                listed.loc[~frame.index.isin(log.index), outcomes] = ""
                yield "list", size, listed


def reading(sheet, outcomes, path):
    sheet.to_csv(path, index=False)
    try:
        spec = sheets.load(
            path, sheets.CampaignSpec().edited(target=outcomes[0], maximize=True)
        ).spec
    except QuestionError as error:
        return {"questions": str(error)}
    kept = {
        name for name, role in spec.columns.items() if role.is_feature or role.kind == "follows"
    }
    varied = {name for name in sheet if sheet[name].nunique() > 1} - set(outcomes)
    return {
        "settings left out": {name: str(spec.columns[name]) for name in varied - kept},
        "outcomes as settings": kept.intersection(outcomes),
    }


def readings(data, seeds, most_rows=None):
    with tempfile.TemporaryDirectory() as folder:
        for name, frame, outcomes in tables(data):
            if most_rows and len(frame) > most_rows:
                frame = frame.sample(most_rows, random_state=0).sort_index()
            for form, size, sheet in sheets_of(frame, outcomes, seeds):
                found = reading(sheet, outcomes, Path(folder) / "sheet.csv")
                yield {"table": name, "form": form, "results": size} | found


if __name__ == "__main__":
    count = int(sys.argv[2]) if len(sys.argv) > 2 else 10
    faults = ["questions", "settings left out", "outcomes as settings"]
    rows = []
    for row in readings(Path(sys.argv[1]), range(FIRST_SEED, FIRST_SEED + count)):
        if any(map(row.get, faults)):
            print({key: value for key, value in row.items() if value}, flush=True)
        rows.append(row | {"sheets": 1} | {fault: int(bool(row.get(fault))) for fault in faults})
    print(pd.DataFrame(rows).groupby(["form", "results"])[["sheets", *faults]].sum().to_string())
