"""How each run ended, from the target column and any column of states."""

from collections.abc import Collection
from typing import Any, NamedTuple

import numpy as np

from askew.arrays import Bools, Floats, Ints
from askew.errors import Remark, Remedy, SheetError
from askew.tables import exports
from askew.tables.cells import Cells, folded
from askew.tables.headings import DATE, plain_words
from askew.tables.reader import Names, as_list
from askew.tables.table import Table

FAILED = {"failed", "fail", "failure", "crashed"}
_QUEUED = {"pending", "waiting", "queued", "scheduled"}
RUNNING = {"running", "in progress", *_QUEUED}
_STOPPED = {"pruned", "killed", "stopped", "early stopped", "aborted", "abandoned", "preempted"}
_STOPPED |= {"cancelled", "canceled", "excl", "exclude", "excluded", "ignore", "ignored"}
# These are read only in a column of states.
_COMPLETE = {
    "complete",
    "completed",
    "finished",
    "done",
    "success",
    "succeeded",
    "incl",
    "included",
}
_YES = {"yes", "y", "true", "1", "x"}
_PASSES = {"pass", "passed", "yes", "y", "true", "ok", "success"}
_NOES = {"no", "n", "false"}
_ERRORS = {"error", "errored", "timeout", "diverged"}
_DIVERGED = {"inf", "-inf", "infinity", "-infinity", "nan"}
NO_VALUE = {"na", "n/a", "#n/a", "<na>", "nan", "null", "none", "-", "--", "–", "—", "?", "tbd"}
_CODES = np.outer([1, -1], [999, 999.9, 999.25, 999.99, 9999, 99999, 999999, 1e20, 1e30, 9.9e37])
# These are codes only among results that are never negative.
_SMALL_CODES = (-1, -9, -99, -99.9)
_MOST_STATES, _FEWEST_ZEROS = 16, 3


class Outcomes(NamedTuple):
    """For each row: its result (NaN if it has none), and why it has none.

    A run that was `stopped`, as by pruning, is over but says nothing. `queued` rows are those of
    the `running` ones that only say 'pending'. `state` is the column of states, if there is one.
    `caveats` are doubts that a verdict on these results should carry.
    """

    values: Floats
    failed: Bools
    running: Bools
    stopped: Bools
    queued: Bools
    state: str | None = None
    caveats: tuple[str, ...] = ()

    @property
    def done(self) -> Bools:
        return ~np.isnan(self.values) | self.failed

    @property
    def waiting(self) -> Bools:
        """The rows that have not been run to an end."""
        return ~(self.done | self.stopped)

    @property
    def unrun(self) -> Bools:
        """Those of them that have not been begun."""
        return self.waiting & (self.queued | ~self.running)

    @property
    def cut_short(self) -> Bools:
        """The rows that a tool may have saved before it knew all their settings."""
        return self.stopped | (self.failed | self.running) & (self.state is not None)


def read_outcomes(
    table: Table, target: str, failed: Names = None, ignore: Collection[str | None] = ()
) -> Outcomes:
    """`failed` adds to the words that mark a failed run. No text becomes a number, but in a
    column of nothing but passes and fails, or yes and no, which are 1 and 0.

    A column of states has its say too, unless it is among those to `ignore`.
    """
    target = table.column(target)
    cells, values = table.columns[target], table.numbers(target, strict=False)
    declared = {folded(word) for word in as_list(failed)}
    is_failed = (
        cells.where(lambda c: folded(c) in declared) if declared else np.zeros_like(values, bool)
    )
    texts = np.flatnonzero(np.isnan(values) & cells.filled & ~is_failed)
    words = cells.take(texts).map(_word)

    def saying(known: set[str]) -> Bools:
        return np.isin(np.arange(len(table)), texts[words.where(known.__contains__)])

    if exports.is_export(table) and len(rows := np.flatnonzero(saying(_DIVERGED))):
        table.warnings.append(table.complaint(target, rows, ", taken for a failed run."))
        is_failed[rows] = True
    if np.isnan(values).all() and saying(_PASSES | _NOES).any():
        values = np.select([saying(_PASSES), saying(_NOES | FAILED - {"crashed"})], [1, 0], np.nan)
    is_failed |= saying(FAILED) & np.isnan(values)
    running, stopped, queued, absent = map(saying, (RUNNING, _STOPPED, _QUEUED, NO_VALUE))
    understood = ~np.isnan(values) | is_failed | running | stopped | absent
    if len(bad := np.flatnonzero(cells.filled & ~understood)):
        remedy = Remark(
            ". A result must be a finite number (for one below a detection limit, type the limit "
            "or 0), 'failed', or blank if not yet measured. Correct it, or say what the text "
            "means with ",
            Remedy("failed"),
            " or ",
            Remedy("missing"),
            ".",
        )
        if any(str(cell).startswith("#") for cell in cells.take(bad).values):
            remedy = Remark(". Repair or recalculate the formula in a spreadsheet, and save it.")
        raise SheetError(table.complaint(target, bad, remedy))
    values = np.where(is_failed, np.nan, values)
    if len(merged := [row for row in table.merged_rows(target) if not np.isnan(values[row])]):
        fault = ", merged with the cell above. Unmerge it, and give each run its own result."
        raise SheetError(table.complaint(target, np.array(merged), fault))
    found = Outcomes(values, is_failed, running, stopped, queued)
    others = (name for name in table.names if name != target and name not in ignore)
    if state := next((name for name in others if _holds_states(table, name)), None):
        found = _with_states(table, found, state, declared)
    if (parents := exports.without_parameters(table, target) & ~np.isnan(found.values)).any():
        where = table.where(np.flatnonzero(parents))
        table.warnings.append(f"Skipped, with none of the other runs' settings: {where}.")
        values, stopped = np.where(parents, np.nan, found.values), found.stopped | parents
        found = found._replace(values=values, stopped=stopped)
    if len(rows := np.flatnonzero(absent & found.waiting & ~found.running)):
        taken = ", taken as not yet measured. Confirm that with `missing`, or use `failed`."
        table.warnings.append(table.complaint(target, rows, taken))
    table.questions += questions_of_codes(table, target, found.values, result=True)
    if len(zeros := _placeholders(table, found.values)):
        doubt = (
            ", which looks like a placeholder but was used as a result. If those rows have not "
            "been measured, clear those cells."
        )
        found = found._replace(caveats=(table.complaint(target, zeros, doubt),))
        table.warnings.extend(found.caveats)
    return found


def _word(cell: Any) -> str:
    """'TrialState.FAIL' and 'Failed!' as 'fail' and 'failed'."""
    return folded(cell).rstrip(".!").rpartition("state.")[2].replace("_", " ")


def _holds_states(table: Table, name: str) -> bool:
    """Named so, or holding nothing else. A state of matter is no such thing, nor is pass/fail."""
    if len(table.columns[name].values) > _MOST_STATES:
        return False
    words = set(_states(table, name).values) - {""}
    known = words & (FAILED | RUNNING | _STOPPED | _COMPLETE | _ERRORS)
    named = plain_words(name).endswith(("state", "status"))
    return bool(known) if named else known == words and bool(words & (_COMPLETE | {"excluded"}))


def _states(table: Table, name: str) -> Cells:
    """A column of ticks that is named "exclude" says that of the rows which are ticked."""
    words = table.columns[name].map(_word)
    if plain_words(name) in ("exclude", "excluded"):
        return words.map(lambda word: "excluded" if word in _YES else "")
    return words


def _with_states(table: Table, found: Outcomes, state: str, declared: set[str]) -> Outcomes:
    """What a run logged before it failed or was stopped is not its result."""
    words, measured = _states(table, state), ~np.isnan(found.values)
    failed = words.where((FAILED | _ERRORS | declared).__contains__)
    stopped = words.where(_STOPPED.__contains__) & ~found.failed
    # People type a result in, and leave the state as it was planned.
    queued = words.where(_QUEUED.__contains__) & found.waiting
    running = words.where((RUNNING - _QUEUED).__contains__) & ~found.failed
    if len(rows := np.flatnonzero(measured & (failed | stopped | running))):
        remedy = ", so the values there are not used as results. If they are final, give "
        table.warnings.append(table.complaint(state, rows, remedy, Remedy("ignore", state), "."))
    unreported = words.where(_COMPLETE.__contains__) & found.waiting
    return Outcomes(
        np.where(failed | stopped | running, np.nan, found.values),
        found.failed | failed,
        (found.running | running | queued | unreported) & ~failed & ~stopped,
        (found.stopped | stopped) & ~failed,
        (found.queued | queued) & ~(failed | stopped | running | unreported),
        state,
    )


def _placeholders(table: Table, values: Floats) -> Ints:
    """Zeros that stand for "not yet", as a formula over empty cells gives.

    True zeros lie among the other results: in the sheet, in size, and in what else is recorded.
    """
    rows: Ints = np.flatnonzero(~np.isnan(values))
    zero: Bools = values[rows] == 0
    rest = np.abs(values[rows[~zero]])
    if zero.sum() < _FEWEST_ZEROS or len(np.unique(rest)) < 3:
        return rows[:0]
    for name, cells in table.columns.items():
        if DATE.fullmatch(plain_words(name)):
            undated: Bools = ~cells.filled[rows]
            if undated.sum() >= _FEWEST_ZEROS and zero[undated].all():
                return rows[undated]
    if zero.mean() >= 1 / 3 and len(rest) >= 5 and rest.min() > 0.2 * rest.max():
        return rows[zero]
    tail = int(zero[::-1].argmin())
    usual = (zero.sum() - tail + 1) / (len(rows) - tail + 2)
    by_size = len(rest) > 4 and (np.diff(np.abs(values[rows])) <= 0).all()
    return rows[len(rows) - tail :] if usual**tail < 1e-3 and not by_size else rows[:0]


def questions_of_codes(table: Table, name: str, values: Floats, result: bool = False) -> list[str]:
    """A -999 that stands apart from every other value may be a code for "missing"."""
    large = np.isin(values, _CODES)
    coded = large | (np.isin(values, _SMALL_CODES) & result)
    if not coded.any() or len(rest := np.unique(values[~coded & ~np.isnan(values)])) < 2:
        return []
    reach = (rest[-1] / 2 - rest[0] / 2) / 2
    apart = large & ((values < rest[0] - reach) | (values > rest[-1] + reach))
    negative = coded & (values < 0) & (rest[0] >= 0) & ((values < -1) | (len(rest) > 9))
    return [
        table.complaint(
            name,
            np.flatnonzero(values == code),
            ", apart from its other values. If that is a code for no value, give ",
            Remedy("missing", f"{code:g}"),
            ". If it is a true value, give ",
            Remedy("not_missing", f"{code:g}"),
            ".",
        )
        for code in np.unique(values[apart | negative]).tolist()
        if code not in table.not_missing
    ]
