"""What the lab can run today, as typed: fixed values, shared factors and a plate."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from askew.sheets.matching import SheetMatcher, assignment
from askew.sheets.plates import wells
from askew.sheets.spec import Batch
from askew.sheets.ways import dear_trials, way_named
from askew.spaces.pool import Pool
from askew.study.ledger import Trial
from askew.study.study import Study
from askew.surrogate.setup import FIDELITY
from askew.tables.cells import folded
from askew.tables.reader import Names, as_list
from askew.tables.roles import OWN_PREFIX

WELL = f"{OWN_PREFIX}well"


@dataclass(frozen=True)
class BatchLayout:
    """A `Batch` in a study's own names and labels. `wells` is empty without a plate.

    It may be held to one `way` to measure, which unlike the `fixed` values narrows no verdict.
    """

    fixed: dict[str, Any] = field(default_factory=dict)
    shared: list[str] = field(default_factory=list)
    wells: list[str] = field(default_factory=list)
    way: str | None = None

    @classmethod
    def of(cls, study: Study, batch: Batch, n: int) -> "BatchLayout":
        spelled = {folded(name): name for name in study.space.names}
        shared = [spelled.get(folded(name), name) for name in _unless_none(batch.shared, study)]
        places = [] if batch.plate is None else wells(n, batch.plate)
        return cls(fixed_in(study, batch.fix), shared, places, split_way(study, batch.fix)[0])

    def ask(
        self, study: Study, n: int, after: Sequence[Trial] = (), warn: bool = True
    ) -> list[Trial]:
        """Runs that are added `after` others of the batch keep to the values that those share."""
        fixed = self.fixed | {n: t.params[n] for t in after for n in self.shared if n in t.params}
        fixed |= {FIDELITY: self.way} if self.way else {}
        return study.ask_batch(n, warn=warn, fixed=fixed, shared=self.shared)


def split_way(study: Study, texts: Names) -> tuple[str | None, list[str]]:
    """The way that a text such as "fidelity=docking" names, and the other texts."""
    way, others = None, []
    for text in as_list(texts):
        if study.fidelities and (pair := assignment(text, [FIDELITY])):
            way = way_named(study, pair[1])
        else:
            others.append(text)
    return way, others


def fixed_in(study: Study, fix: Names) -> dict[str, Any]:
    texts = _unless_none(split_way(study, fix)[1], study)
    return SheetMatcher.of(study).typed(texts, "fix") if texts else {}


def common_to_unmeasured(study: Study) -> dict[str, Any]:
    """The values that all the unmeasured rows of a pool have in common, and other rows lack."""
    if not isinstance(pool := study.space, Pool):
        return {}
    finished = (trial for trial in dear_trials(study) if trial.state in ("complete", "failed"))
    left = pool.offered.copy()
    left[[trial.row for trial in finished if trial.row is not None]] = False
    # One last row has every value in common with itself.
    if len(rows := np.flatnonzero(left)) < 2:
        return {}
    design = pool.design(int(rows[0]))
    return {
        name: design.params[name]
        for name, cells, value in zip(pool.names, pool.points.T, design.point, strict=True)
        if name not in study.outcomes and design.params[name] is not None
        if (cells[rows] == value).all() and (cells != value).any()
    }


def _unless_none(texts: Names, study: Study) -> list[str]:
    """The word "none" undoes a flag that a sheet remembers."""
    return [text for text in as_list(texts) if text != "none" or text in study.space.names]
