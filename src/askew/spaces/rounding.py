"""Rounding to allowed values in such a way that the constraints still hold."""

import numpy as np

from askew.arrays import Bools, Floats, Ints, chunks
from askew.spaces.logic import Polytopes
from askew.spaces.region import Region

_LONGEST_NUDGE = 8
_MOST_NUDGED = 4


def widths_to_resolve(region: Region) -> Floats:
    """For each factor that needs more digits than usual, the range to take them from; else 0."""
    axes = region.axes
    ranges, widths = axes.high - axes.low, np.ptp(region.corners, axis=0)
    widths = np.where(widths < 1e-8 * ranges, ranges, widths)
    # In an equality, the others must be able to make room for a trace of a log-scaled factor.
    for row in np.abs(region.matrix[region.equal]):
        for trace in np.flatnonzero(row * axes.log):
            others = (row > 0) & (np.arange(len(row)) != trace)
            needed = 200 * (axes.low + axes.knees)[trace] * row[trace] / row[others]
            widths[others] = np.minimum(widths[others], np.maximum(needed, 1e-7 * ranges[others]))
    return np.where(widths > 0.5 * ranges, 0.0, widths)


def settle(region: Region, target: Floats, digits: bool, cells: Polytopes | None = None) -> Floats:
    """Allowed values near `target`, by quick means. Check the result with `region.holds`.

    With `digits`, continuous factors are rounded too. The values stay within any given `cells`.
    """
    axes, cells = region.axes, cells or region.whole(len(target))
    target = region.enter(target, cells)
    found = cells.clip(axes.nearest(target, digits=False))
    if not len(rows := np.flatnonzero(digits | ~region.holds(found))):
        return found
    target, cells = target[rows], region.cells_around(target[rows], cells.take(rows))
    values = cells.clip(found[rows])
    if axes.continuous[region.involved].any():
        values = region.project(values, cells.holding(values, ~axes.continuous))
    if not axes.continuous[region.involved].all():
        values = _mend(region, values, target, cells, digits=False)
    if digits:
        values = _to_digits(region, values, cells.holding(values, ~axes.continuous))
    found[rows] = values
    return found


def _to_digits(region: Region, exact: Floats, cells: Polytopes) -> Floats:
    """Short decimals where they can hold. An equality such as 3a = 1 needs a long one."""
    rounded = cells.clip(region.axes.nearest(exact))
    rows = np.flatnonzero(~region.meets(rounded, cells.active))
    if not len(rows):
        return rounded
    exact, cells = exact[rows], cells.take(rows)
    mended = _mend(region, rounded[rows], exact, cells, digits=True)
    for steps in range(1, _LONGEST_NUDGE + 1):
        if len(left := np.flatnonzero(~region.meets(mended, cells.active))):
            mended[left] = _nudged(
                region, rounded[rows[left]], exact[left], cells.take(left), steps
            )
    if len(left := np.flatnonzero(~region.meets(mended, cells.active))):
        cells = cells.take(left)
        long = _mend(region, rounded[rows[left]], exact[left], cells, digits=False)
        unrounded = np.where(region.matrix.any(axis=0), exact[left], long)
        mended[left] = np.where(region.meets(long, cells.active)[:, None], long, unrounded)
    rounded[rows] = mended
    return rounded


def _nudged(region: Region, rounded: Floats, exact: Floats, cells: Polytopes, steps: int) -> Floats:
    """Move one continuous factor a few digits off, in case the others can then make up the rest."""
    axes, count = region.axes, len(rounded)
    # In each row, the first few of the factors that are free to move.
    stuck = (cells.high == cells.low)[:, region.involved]
    columns = region.involved[np.argsort(stuck, axis=1, kind="stable")[:, :_MOST_NUDGED]]
    column = columns.T.repeat(2, axis=0).ravel()
    rows = np.tile(np.arange(count), 2 * len(columns.T))
    tries, cells = rounded[rows], cells.take(rows)
    shifts = np.resize(np.repeat([steps, -steps], count), len(rows))
    for j in np.unique(column):
        tries[column == j, j] = axes.each[j].shift(tries[column == j, j], shifts[column == j])
    tries = cells.clip(tries)
    cells = cells.holding(tries, column[:, None] == np.arange(len(axes.each)))
    tries = _mend(region, tries, exact[rows], cells, digits=True)
    first = region.meets(tries, cells.active).reshape(-1, count).argmax(axis=0)
    return np.asarray(tries[first * count + np.arange(count)])


def _mend(region: Region, values: Floats, target: Floats, cells: Polytopes, digits: bool) -> Floats:
    """Change one factor at a time, for as long as that lessens the breach."""
    values = values.copy()
    broken = np.flatnonzero(~region.meets(values, cells.active))
    for part in chunks(len(broken), 3 * len(region.involved) * len(region.bounds)):
        rows = broken[part]
        for _ in range(len(region.involved) + 4):
            better, column, value = _best_moves(
                region, values[rows], target[rows], cells.take(rows), digits
            )
            rows = rows[better]
            values[rows, column[better]] = value[better]
            if not len(rows := rows[~region.meets(values[rows], cells.active[rows])]):
                break
    return values


def _best_moves(
    region: Region, values: Floats, target: Floats, cells: Polytopes, digits: bool
) -> tuple[Bools, Ints, Floats]:
    """For each row: whether a move helps, and the column and new value of the best one."""
    axes, columns, each = region.axes, region.involved, np.arange(len(values))
    residuals = region.residuals(values)
    excess = region.excess(residuals) * cells.active
    worst = excess.argmax(axis=1)
    slopes = region.matrix[worst][:, columns]
    cures = values[:, columns] - residuals[each, worst, None] / np.where(slopes, slopes, np.inf)
    cures = np.clip(cures, axes.low[columns], axes.high[columns])
    # The allowed values on both sides of a full cure, and single steps that share the cure out.
    options = np.repeat(cures[:, :, None], 5, axis=2)
    for k, j in enumerate(columns):
        if digits or axes.each[j].count:
            starts = np.column_stack([cures[:, k]] * 3 + [values[:, j]] * 2)
            options[:, k] = axes.each[j].shift(starts, np.array([-1, 0, 1, -1, 1]))
    options = np.clip(options, cells.low[:, columns, None], cells.high[:, columns, None])
    changes = options - values[:, columns, None]
    after = residuals[:, None, None] + changes[..., None] * region.matrix.T[columns, None]
    breach = (region.excess(after) * cells.active[:, None, None]).sum(axis=-1)
    breach = breach.reshape(len(values), -1)
    least, slack = breach.min(axis=1), region.tolerance.min()
    before = (values - target)[:, columns, None]
    strain = ((before + changes) ** 2 - before**2) / axes.rates(values)[:, columns, None] ** 2
    tied = breach <= least[:, None] + slack * (least[:, None] > 0)
    pick = np.where(tied, strain.reshape(len(values), -1), np.inf).argmin(axis=1)
    better = least < excess.sum(axis=1) - slack
    return better, columns[pick // 5], options.reshape(len(values), -1)[each, pick]


def crossings(region: Region, values: Floats, most: int, rng: np.random.Generator) -> Floats:
    """Allowed values in the cells next to that of one row. Check them with `region.holds`.

    Up to `most` step over the edge of a rule, just or by far, so that an ingredient comes in or
    goes out. As many again put an ingredient in the place of another.
    """
    axes, logic = region.axes, region.logic
    assert logic is not None
    unmet = ~logic.within(values[logic.columns]) & ~axes.labelled[logic.columns]
    edges = np.column_stack([logic.columns, logic.low, logic.high])
    leaves = np.flatnonzero(unmet)[np.unique(edges[unmet], axis=0, return_index=True)[1]].repeat(2)
    j, low, high = logic.columns[leaves], logic.low[leaves], logic.high[leaves]
    near, far = np.where(values[j] < low, [low, high], [high, low])
    depths = np.arange(len(j)) % 2 * rng.random(len(j)) ** 2
    broken = region.excess(region.residuals(values))[logic.rows] > 0
    nodes = np.concatenate([logic.ranges[leaves], logic.switches[broken]])
    over = np.tile(values, (len(nodes), 1))
    over[np.arange(len(j)), j] = near + depths * (far - near)
    kept = rng.permutation(len(nodes))[:most]

    absent = np.abs(values) < 1e-3 * axes.gaps
    pairs = np.argwhere((logic.optional & ~absent)[:, None] & logic.optional & absent)
    out, into = pairs[rng.permutation(len(pairs))[:most]].T
    swapped, each = np.tile(values, (len(out), 1)), np.arange(len(out))
    amounts = values[out]
    # Outside a sum, the two may be in different units.
    apart = ~(region.matrix[:, out] * region.matrix[:, into]).any(axis=0)
    amounts[apart] *= (axes.high - axes.low)[into[apart]] / (axes.high - axes.low)[out[apart]]
    swapped[each, out], swapped[each, into] = 0.0, amounts

    chosen = np.r_[nodes[kept], np.full(len(out), -1)][:, None] == np.arange(logic.size)
    cells = logic.narrowed(region.whole(len(chosen)), chosen)
    return settle(region, np.vstack([over[kept], swapped]), False, cells)
