"""A region as a mixed-integer linear program, for when quick means find no design in it."""

from typing import Any

import numpy as np

from askew.arrays import Floats
from askew.spaces.axes import Axis, ListedAxis, OrZeroAxis
from askew.spaces.logic import Logic
from askew.spaces.region import Region

_MOST_NODES = 2_000


def solve(region: Region, target: Floats | None = None) -> Floats | None:
    """Allowed values, nearest to one row if that is given. None if none are found.

    Continuous factors are left unrounded. The effort is capped by a count, not by the clock, so
    that the answer is the same on every run.
    """
    from scipy import sparse
    from scipy.optimize import Bounds, LinearConstraint, milp

    axes, columns, logic = region.axes, region.constrained, region.logic
    values = axes.low.copy() if target is None else target.copy()
    if not len(columns):
        return values if region.holds(values[None])[0] else None
    # The unknowns: z, which sets each factor to low + rise·z; whether each node of the rules is
    # in force; and each factor's distance from the target.
    rises, links, sums, tops = zip(*(_unknowns(axes.each[j]) for j in columns), strict=True)
    rise, link = (sparse.block_diag([[row] for row in rows], "csr") for rows in (rises, links))
    counted = ~axes.continuous[columns].repeat([len(top) for top in tops])
    nodes, eye = logic.size if logic else 0, sparse.eye_array(len(columns))
    widths = (len(counted), nodes, len(columns))

    def rows(low: Any, high: Any, *blocks: Any) -> Any:
        height = next(block.shape[0] for block in blocks if block is not None)
        parts = [(height, w) if b is None else b for b, w in zip(blocks, widths, strict=True)]
        return LinearConstraint(sparse.hstack(list(map(sparse.csr_array, parts))), low, high)

    rates = axes.rates(axes.high if target is None else target)[columns]
    shares, wanted = sparse.diags_array(1 / rates) @ rise, (values - axes.low)[columns] / rates
    scales = np.maximum(region.finest, 1e-6)
    room = (region.bounds - region.matrix @ axes.low) / scales
    matrix = region.matrix[:, columns] / scales[:, None]
    always, equal = region.always, region.equal
    constraints = [
        rows(
            np.where(equal, room, -np.inf)[always], room[always], matrix[always] @ rise, None, None
        ),
        rows(*np.transpose(sums), link, None, None),
        rows(-np.inf, wanted, shares, None, -eye),
        rows(wanted, np.inf, shares, None, eye),
    ]
    floor = np.zeros(sum(widths))
    if logic:
        floor[len(counted) + nodes - 1] = 1
        on_factors, on_nodes, limits = _leaves(region, logic, matrix, room)
        constraints.append(rows(-np.inf, limits, on_factors @ rise, on_nodes, None))
        constraints.append(rows(0, np.inf, None, _branches(logic), None))
    found = milp(
        np.repeat([0, 0, target is not None], widths),
        integrality=np.r_[counted, np.repeat([True, False], widths[1:])],
        bounds=Bounds(floor, np.concatenate([*tops, np.repeat([1, np.inf], widths[1:])])),
        constraints=constraints,
        options={"node_limit": _MOST_NODES, "mip_rel_gap": 0.05},
    ).x
    if found is None:
        return None
    z, in_force, _ = np.split(found, np.cumsum(widths[:2]))
    values[columns] = axes.low[columns] + rise @ z
    cells = logic.narrowed(region.whole(1), in_force[None] > 0.5) if logic else region.whole(1)
    near = cells.clip(axes.nearest(values[None], digits=False))
    exact = region.project(near, cells.holding(near, ~axes.continuous))
    return exact[0] if region.holds(exact)[0] else None


def _unknowns(axis: Axis) -> tuple[Any, Any, tuple[float, float], Any]:
    """What each adds to a factor, a row that links them, that row's bounds, and their own tops."""
    if isinstance(axis, ListedAxis):
        ones = np.ones(len(axis.levels))
        return axis.levels - axis.low, ones, (1, 1), ones
    if isinstance(axis, OrZeroAxis) and axis.count:
        steps = axis.count - 2
        return [axis.used.low, axis.used.gap], [-steps, 1.0], (-np.inf, 0), [1, steps]
    return [axis.gap], [0.0], (0, 0), [(axis.high - axis.low) / axis.gap + 1e-7]


def _leaves(region: Region, logic: Logic, matrix: Floats, room: Floats) -> tuple[Any, Any, Floats]:
    """Rows a·(x − low) + M·node ≤ b + M, with M just enough to free them if the node is off."""
    from scipy import sparse

    axes, j, i = region.axes, logic.columns, logic.rows
    spans, both = axes.high - axes.low, region.equal[i]
    units = np.maximum(axes.gaps, 1e-6 * spans)[j]
    picks = sparse.eye_array(len(region.constrained), format="csr")
    picks = sparse.diags_array(1 / units) @ picks[np.searchsorted(region.constrained, j)]
    switched = map(sparse.csr_array, (matrix[i], -matrix[i[both]]))
    rows = sparse.vstack([picks, -picks, *switched], "csr")
    ends = (logic.high - axes.low[j]) / units, (axes.low[j] - logic.low) / units
    bounds = np.concatenate([*ends, room[i], -room[i[both]]])
    nodes = np.concatenate([logic.ranges, logic.ranges, logic.switches, logic.switches[both]])
    slack = np.maximum(rows.maximum(0) @ spans[region.constrained] - bounds, 0)
    on_nodes = sparse.csr_array((slack, (np.arange(len(nodes)), nodes)), (len(nodes), logic.size))
    return rows, on_nodes, bounds + slack


def _branches(logic: Logic) -> Any:
    """Rows Σ parts − need·node ≥ 0."""
    from scipy import sparse

    rows = sparse.lil_array((logic.size, logic.size))
    for nodes, parts, need in logic.branches:
        rows[nodes[:, None], parts], rows[nodes, nodes] = 1, -need
    return rows
