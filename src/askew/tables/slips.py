"""Cells that are probably typing slips: labels that nearly match, and numbers far from the rest."""

import difflib
import re
from collections.abc import Iterable

import numpy as np

from askew.arrays import Floats
from askew.errors import SheetError
from askew.tables.cells import folded
from askew.tables.smiles import look_like_smiles
from askew.tables.table import Table
from askew.wording import quoted

_MOST_COMPARED = 300
_MOST_WARNINGS = 10
_DITTO = {"ditto", "as above", "same as above", "idem", "〃", '"', "''", "”"}


def _skeleton(label: str) -> str:
    """Without what people vary by accident: case, spacing, inner hyphens, a final full stop."""
    return re.sub(r"\s|(?<=\w)[-_](?=[^\W\d])|(?<=\w)\.$", "", folded(label))


class KnownLabels:
    """Known labels, to look a stray one up in."""

    def __init__(self, labels: Iterable[str]) -> None:
        self._by_skeleton: dict[str, str] = {}
        for label in labels:
            self._by_skeleton.setdefault(_skeleton(label), label)

    def respelled(self, label: str) -> str | None:
        """The first level that is the same but for case, spacing or punctuation."""
        return self._by_skeleton.get(_skeleton(label))

    def nearest(self, label: str) -> str | None:
        """That, or else a level a letter or two away. L1 and L2 are not near: digits count."""
        if (same := self.respelled(label)) or len(self._by_skeleton) > _MOST_COMPARED:
            return same
        skeleton = _skeleton(label)[:100]
        digits = re.findall(r"\d+", skeleton)
        others = [s for s in self._by_skeleton if re.findall(r"\d+", s) == digits]
        swapped = [s for s in others if len(s) > 3 and sorted(s) == sorted(skeleton)]
        close = difflib.get_close_matches(skeleton, others, n=1, cutoff=0.82) or swapped
        return self._by_skeleton[close[0]] if close else None


def warn_of_near_labels(table: Table, name: str) -> None:
    """Labels are never merged, since Co is not CO. A ditto mark, which is no label, is refused."""
    cells = table.columns[name].as_text()
    # In SMILES, one letter or its case is another molecule.
    if len(cells.values) > 100 * _MOST_COMPARED or look_like_smiles(cells.values):
        return
    if len(rows := np.flatnonzero(cells.where(lambda label: label.lower() in _DITTO))):
        remedy = ". Type the label that it stands for, since rows may be sorted."
        raise SheetError(table.complaint(name, rows, remedy))
    counts = np.bincount(cells.codes)
    order = np.argsort(-counts, kind="stable")
    every = KnownLabels(cells.values[order])
    common = KnownLabels(cells.values[order[counts[order] >= 4]])
    found = 0
    for code in order[::-1]:
        label = cells.values[code]
        match = every.respelled(label)
        if match == label and counts[code] == 1 and len(counts) <= _MOST_COMPARED:
            match = common.nearest(label)
        if match not in (None, label) and (found := found + 1) <= _MOST_WARNINGS:
            remedy = (
                f", which nearly matches {quoted(match)}. They count as different labels: "
                "if they are the same thing, spell them alike."
            )
            rows = np.flatnonzero(cells.codes == code)
            table.warnings.append(table.complaint(name, rows, remedy))


def stray_value(values: Floats) -> float | None:
    """A value that occurs once, far beyond the others on both a plain and a log scale."""
    levels, counts = np.unique(values, return_counts=True)
    if len(levels) < 3 or len(values) < 8:
        return None
    for end, near, rest in ((-1, -2, levels[:-1]), (0, 1, levels[1:])):
        if counts[end] > 1 or abs(levels[end] / 2 - levels[near] / 2) <= rest[-1] - rest[0]:
            continue
        if len(positive := rest[rest > 0]) > 1 and levels[end] > 0:
            leap = abs(np.log(levels[end]) - np.log(levels[near]))
            if leap <= 1.5 * np.diff(np.log(positive)).max():
                continue
        if levels[end] != 0:  # a control run
            return float(levels[end])
    return None
