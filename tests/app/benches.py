"""Stored campaigns, for tests that need no browser."""

from pathlib import Path

import pytest

from askew.app import new_campaigns
from askew.app.phrases import role_edit
from askew.app.workbench import Workbench

EXAMPLES = Path(__file__).parents[2] / "examples"
RUNS = "heat,solvent,yield\n" + "".join(
    f"{heat},{solvent},{heat / 2 + i if heat < 60 else ''}\n"
    for heat in range(20, 120, 10)
    for i, solvent in enumerate(["DMF", "THF"])
)


@pytest.fixture
def opened(tmp_path):
    def open_(content=RUNS, name="runs.csv", outcome="yield"):
        content = content.encode() if isinstance(content, str) else content
        bench = Workbench(new_campaigns.from_upload(tmp_path, name, content))
        if outcome:
            bench.change("Chose", role_edit(outcome, "outcome"))
        return bench

    return open_


def enter(bench, entries):
    bench.enter(entries, bench.view().state.origin)
    return bench.view()


def last_batch(view):
    batch = max(mark.batch for mark in view.marks.values())
    return [row for row, mark in view.marks.items() if mark.batch == batch]


def designs(view):
    table = view.loaded.table
    return [
        {n: str(table.columns[table.column(n)][row]) for n in view.settings}
        for row in last_batch(view)
    ]
