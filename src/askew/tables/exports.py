"""Tables that tuning tools write. Their headings say which columns are parameters.

| Tool | Parameters | Known by |
|---|---|---|
| Optuna | `params_lr` | That prefix |
| MLflow's `search_runs` | `params.lr` | That prefix |
| Ray Tune | `config/lr` | That prefix |
| scikit-learn's `cv_results_` | `param_C` | A column `mean_test_…` |
| Weights & Biases' API | A dict in each cell of `config` or `params` | That |
| Hyperopt's `trials.trials` | The dict `vals` in each cell of `misc` | `tid`, `result` and `misc` |
| Summit | Unmarked, but not `METADATA` | A second header, of `DATA` and `METADATA` |
| Ax | Unmarked, after the metrics | `arm_name` |
| The pages of MLflow and of Weights & Biases | Unmarked, ahead of the metrics | Their own columns |
"""

import ast
import re
from dataclasses import replace
from itertools import pairwise
from typing import Any

import numpy as np

from askew.arrays import Bools
from askew.tables.cells import Cells
from askew.tables.headings import is_training_log
from askew.tables.table import PARAMETER, Table

_PAGES = ({"Run ID", "Source Type"}, {"Created", "Runtime"}, {"Name", "State", "Runtime"})
_OTHER_TOOLS = {"_runtime", "_step", "arm_name", "datetime_start", "artifact_uri"}
_PACKED = {"config": "config.", "params": "params.", "summary": ""}
_PACKED_BY_HYPEROPT = {"result": "", "misc": ""}
_RECORD = re.compile(
    r"Name|name|Agent|State|Status|User|Tags|Created|Updated|Runtime|Duration|Sweep|Group|Job Type"
    r"|Notes|ID|Run ID|duration|arm_name|generation_(?:method|node)|.*_(?:path|dir|uri)"
    r"|Hostname|Commit|GitHub|GPU (?:Count|Type)|(?:Start|End) Time|Source (?:Type|Name)"
    r"|_.*|mlflow\..*|(?:.*/)?(?:epoch|step|global_step)|(?:random_)?seed|random_state"
)
# With fewer columns, an order that starts again once may be chance.
_FEWEST_SORTED = 6


def parameters(table: Table) -> list[str]:
    """The columns that the table itself marks as parameters, if it does."""
    searched = any(name == "params" or name.startswith("mean_test_") for name in table.names)
    return [n for n in table.names if PARAMETER.match(n) or (searched and n.startswith("param_"))]


def budget(table: Table) -> str | None:
    """The column in which successive halving says how much each run was given."""
    return "n_resources" if {"iter", "n_resources"} <= set(table.names) else None


def metadata(table: Table) -> list[str]:
    """The columns that Summit's second header marks so."""
    if (source := table.source) is None or source.header + 1 not in source.others:
        return []
    row = source.grid.row(source.header + 1)
    return [name for name, j in source.positions.items() if row[j] == "METADATA"]


def is_export(table: Table) -> bool:
    return bool(parameters(table) or is_page(table) or _OTHER_TOOLS & set(table.names))


def is_from_program(table: Table) -> bool:
    """A tool's export or a script's log of training runs, in which nothing was mistyped."""
    return is_export(table) or is_training_log(table.names)


def is_page(table: Table) -> bool:
    return any(names <= set(table.names) for names in _PAGES)


def is_record(name: str) -> bool:
    """Whether a tool keeps this column about every run. A seed only tells replicates apart."""
    return bool(_RECORD.fullmatch(PARAMETER.sub("", name)))


def first_metric(table: Table, target: str) -> str | None:
    """A page lists the parameters by name and then the metrics, so the order starts again there.

    None if it does not start again before the target, or if the columns were rearranged.
    """
    names = _logged(table)
    for key in (str, str.lower) if target in names else ():
        starts = [i for i, (a, b) in enumerate(pairwise(map(key, names)), 1) if a > b]
        end = [*starts, len(names), len(names)][1]  # MLflow's tags come third
        if starts and starts[0] <= names.index(target) < end >= _FEWEST_SORTED:
            return names[starts[0]]
    return None


def without_parameters(table: Table, target: str) -> Bools:
    """The rows with none of the parameters that most runs have, such as a sweep's parent run."""
    marked = parameters(table)
    names = marked or [name for name in _logged(table) if name != target]
    usual = [filled for name in names if (filled := table.columns[name].filled).mean() >= 0.8]
    if len(usual) < 2:
        return np.zeros(len(table), bool)
    return np.asarray(~np.any(usual if marked else usual[:2], axis=0))


def _logged(table: Table) -> list[str]:
    """A page's columns, less the tool's own, which have capitals. Other tables have none."""
    names = table.names if is_page(table) else []
    return [name for name in names if not (is_record(name) and name[0].isupper())]


def unpacked(table: Table) -> Table:
    """With a column for each key of the dicts in `config`, `params` and the like."""
    prefixes = _PACKED_BY_HYPEROPT if {"tid", "result", "misc"} <= set(table.names) else _PACKED
    packed = [name for name in prefixes if name in table.columns]
    if not packed or (packed == ["params"] and any(n.startswith("param_") for n in table.names)):
        return table
    columns = dict(table.columns)
    for name in packed:
        cells = table.columns[name]
        records = [_flat(_literal(cell), prefixes[name]) for cell in cells.values]
        if name == "misc":  # which has each value in a list, empty where it is not used
            records = [
                {f"params.{k[5:]}": v for k, v in record.items() if k.startswith("vals.")}
                for record in records
            ]
        for key in dict.fromkeys(key for record in records for key in record):
            distinct = Cells.stored(record.get(key, "") for record in records)
            found = distinct.array()[cells.codes]
            # A sheet that was handed back has the column already, for the rows that were added.
            if (typed := table.columns.get(key)) is not None:
                found = np.where(typed.filled, typed.array(), found)
            columns[key] = Cells.of(found)
    return replace(table, columns=columns)


def _literal(cell: Any) -> Any:
    try:
        return _value(ast.parse(cell, mode="eval").body) if str(cell).startswith("{") else {}
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return {}


def _value(node: ast.expr) -> Any:
    """`literal_eval`, but what is no plain value, such as nan or a list, stays as text."""
    if isinstance(node, ast.Dict):
        return {str(_value(k)): _value(v) for k, v in zip(node.keys, node.values, strict=True) if k}
    if isinstance(node, ast.Call) and len(node.args) == 1:  # as in np.float64(0.5)
        return _value(node.args[0])
    if isinstance(node, ast.List) and len(node.elts) < 2:
        return _value(node.elts[0]) if node.elts else ""
    if isinstance(node, ast.Constant) and isinstance(node.value, str | int | float):
        str(node.value).encode()  # raises for what could not be written out again
        return node.value
    return ast.unparse(node)


def _flat(record: Any, prefix: str) -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for key, value in record.items() if isinstance(record, dict) else ():
        flat |= (
            _flat(value, f"{prefix}{key}.") if isinstance(value, dict) else {prefix + key: value}
        )
    return flat
