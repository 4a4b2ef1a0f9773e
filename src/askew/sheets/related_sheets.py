"""Earlier campaigns, from sheets of their own."""

import re

import numpy as np
import pandas as pd

from askew.errors import SheetError, held_warnings
from askew.sheets.matching import SheetMatcher, headings
from askew.sheets.results import measured_by
from askew.sheets.spec import Files, Reading
from askew.study.places import FAILED_RUN
from askew.study.settings import LONGEST_NAME
from askew.study.study import Study
from askew.tables import Table, read_outcomes
from askew.tables.cells import folded
from askew.tables.exports import unpacked
from askew.tables.reader import Names, read_beside
from askew.wording import ask, counted, refuse

_UNIT = re.compile(r"[\s_,/]*(?:\([^()]*\)|\[[^\[\]]*\]|%)$")


def learn_from_sheets(study: Study, files: Files, reading: Reading) -> tuple[list[str], list[str]]:
    """Give a study a campaign for each related file, or for each of those worksheets in each.

    `reading` is how the study's own sheet was read. Returns a sentence on each campaign, and the
    warnings.
    """
    expect, lines, warnings = [*measured_by(study), *study.space.names], [], []
    named: dict[str, Table] = {}
    for path in files.related:
        for worksheet in files.related_worksheet or (None,):
            table = unpacked(
                read_beside(path, expect, worksheet, "related_worksheet", reading.options)
            )
            tab = f", {worksheet}" if worksheet else ""
            # Each year's folder may hold a results.csv.
            name = table.path.name + tab
            named[f"{table.path}{tab}"[-LONGEST_NAME:] if name in named else name] = table
    if files.related_worksheet and not named:
        raise SheetError("`related_worksheet` names a worksheet of `related`. Give that file too.")
    if not named:
        return [], []
    with study.transaction():
        for name, table in named.items():
            frame = _campaign(study, table, reading.failed)
            with held_warnings() as held:
                study.learn_from(frame, name)
            lines.append(f"{name}: {counted(len(frame), 'earlier result')} to learn from.")
            warnings += table.warnings + held
    return lines, warnings


def _campaign(study: Study, table: Table, failed: Names) -> pd.DataFrame:
    """The rows that were run, with the study's names and labels, indexed by their lines."""
    matcher, wanted = SheetMatcher.of(study), measured_by(study)
    found = _headings(table, [*matcher.kinds, *wanted])
    columns, results = ({n: found[n] for n in ns if n in found} for ns in (matcher.kinds, wanted))
    if not results:
        raise SheetError(table.no_column(wanted[0]))
    used, outcomes = {*columns.values(), *results.values()}, {}
    for name, heading in results.items():
        read = read_outcomes(table, heading, failed, used)
        outcomes[name] = np.where(read.failed, FAILED_RUN, read.values.astype(object))
    done = pd.DataFrame(outcomes).notna().any(axis=1).to_numpy()
    problems: list[str] = []
    frame = matcher.read(table, columns, done, problems).replace({"": None})
    ask(table.questions)
    refuse(problems)
    others = [name for name in table.names if name not in used and name not in (*frame, *wanted)]
    # The other columns are there only for a hint, should a factor be missing.
    frame = frame.assign(**outcomes, **dict.fromkeys(others))
    return frame.set_axis(table.lines)[done]


def _headings(table: Table, names: list[str]) -> dict[str, str]:
    """At a pinch, "Yield (%)" is yield, and the other way round. Two units may differ."""
    found = headings(table, names)
    for name in (name for name in names if name not in found):
        close = [
            heading
            for heading in table.names
            if heading not in found.values()
            if folded(name) == folded(_UNIT.sub("", heading))
            or folded(heading) == folded(_UNIT.sub("", name))
        ]
        if len(close) == 1:
            found[name] = close[0]
    return found
