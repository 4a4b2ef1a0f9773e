"""Settings, spaces and events in their stored form, and back.

| Table | Columns |
|---|---|
| askew_studies | id, name ("default" if none was given), created_at, settings |
| askew_events | study_id, number (from 0, with no gaps), recorded_at, kind, detail |
| askew_pool_cells | study_id, a column's name, first_row, and a JSON list of up to 20,000 cells |
| askew_version | The Alembic revision of the tables |

An event about a trial also has its trial, and its state, value, pool_row and params from then on.
The view askew_trials has the latest of those for each study and trial, with predicted, low, high,
reason, opened_at and changed_at. Times are in UTC. A value and a forecast are the first outcome's,
in the user's units and sign.

`settings` has format, askew (the version that made the study), aim, policy, policy_options,
repeats, seed, budget, cost, fidelities (pairs of a name and a cost) and outcomes: a list, with each
one's name and the arguments of its `Outcome`. Earlier formats lack only additions, and are read as
they are.

An event's `detail` depends on its kind. A store with an unknown kind is refused.

- space: format and type. Event 0 is always one. A box has factors and constraints. A pool has rows,
  columns, the positions of its withdrawn rows, and molecules: which of each column's distinct texts
  one version of RDKit found unreadable or repeated. Its revised columns, such as prices, have all
  their cells here. A pool or a choice may have descriptors, with
  labels, names and values. Shards have shards (each file's path, size, date, SHA-256 and row
  groups), rows, columns with their ranges or levels, the unreadable rows, the repeats and the cache
  folder.
- listing: what a sheet held beside the pool. Those are the other columns, each with a cell for
  every row or with none, and aliases, the row for each replicate's id. The latest holds.
- related: an earlier campaign's name, and lists of cells in columns by factor and in values by
  outcome, with null for a blank and "failed" for a failure. The latest of each name holds.
- budget: the amount that replaces the one in the settings.
- ask: the policy's tag, such as an episode; predicted, low, high and reason; and the forecasts of
  further outcomes. An ask or an add has its way, if that is not the last of the fidelities.
- tell, fail, cancel, correct, add: of several outcomes, all the trial's values so far. A failure
  has retry and error. An added run that strayed from a candidate has its planned_row. Results may
  have noises by outcome, and confirmed lists the outcomes that the user vouched for.
- note: what the policy has fitted, so that a restart carries on from the same values.

A label is text, a number, a truth value, a date, a time, or a tuple of those, stored as a list. One
that JSON lacks is an object with one key, as in {"date": "2024-02-29"}: date, time, datetime,
decimal or float.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any, get_args

import numpy as np
import pandas as pd

from askew.errors import AskewError, StorageError
from askew.kernels import Kernel
from askew.kernels.spec import to_spec
from askew.spaces.descriptors import Descriptors
from askew.spaces.pool import Pool
from askew.spaces.shards import ShardedPool
from askew.spaces.shards import sharded_pool as shards
from askew.spaces.space import Space
from askew.storage import values
from askew.study.events import Budget, EarlierCampaign, Event, Listing, Note, Step, TrialEvent
from askew.study.places import place
from askew.study.settings import Settings, checked_outcomes
from askew.study.space_changes import offering, revising
from askew.surrogate.forecasts import Forecast
from askew.surrogate.observations import Fit
from askew.surrogate.outcome import Outcome
from askew.surrogate.surrogate import Surrogate
from askew.version import __version__

FORMAT = 3
KINDS = ("space", "listing", "related", "budget", "note", *get_args(Step))
_SHARED_SETTINGS = (
    "aim",
    "policy",
    "policy_options",
    "repeats",
    "seed",
    "budget",
    "fidelities",
    "cost",
)


class NewerFormatError(Exception):
    """A record that only a later release can read."""


def settings_record(settings: Settings) -> dict[str, Any]:
    outcomes = [{"name": name, **each.to_spec()} for name, each in settings.outcomes.items()]
    record = {"format": FORMAT, "askew": __version__, "outcomes": outcomes}
    shared = {name: getattr(settings, name) for name in _SHARED_SETTINGS}
    # Their order matters, which a database need not keep in an object.
    shared["fidelities"] = settings.fidelities and list(settings.fidelities.items())
    return dict(_plain_json(record | shared))


def settings_from(record: Mapping[str, Any]) -> Settings:
    _require_format(record)
    specs = [dict(spec) for spec in record["outcomes"]]
    outcomes = checked_outcomes(
        {spec.pop("name"): Outcome(**spec) for spec in specs}, None, "value"
    )
    ways = record.get("fidelities")
    record = {"budget": None, "cost": None, **record, "fidelities": ways and dict(ways)}
    return Settings(outcomes, **{name: record[name] for name in _SHARED_SETTINGS}).checked()


def space_record(space: Any) -> dict[str, Any]:
    """A pool's cells are stored apart, and only once."""
    if isinstance(space, ShardedPool):
        return {"format": FORMAT, "type": "shards", **shards.to_record(space, values.encode)}
    if not isinstance(space, Pool):
        return {"format": FORMAT, "type": "box", **_plain_json(space.to_spec())}
    columns = [
        {"name": name, "kind": space.kinds.get(name, "id"), "log": name in space.log}
        for name in space.frame.columns
    ]
    record = {"format": FORMAT, "type": "pool", "rows": len(space), "columns": columns}
    if readings := space.readings:
        record["molecules"] = readings
    if space.revised:
        record["revised"] = {name: values.encode_cells(space.frame[name]) for name in space.revised}
    if space.descriptors:
        record["descriptors"] = {name: each.to_spec() for name, each in space.descriptors.items()}
    return record | {"withdrawn": np.flatnonzero(~space.offered).tolist()}


def box_from(record: Mapping[str, Any]) -> Space:
    from askew.spaces.box import Box

    return Box.from_spec(record)


def shards_from(record: Mapping[str, Any], built: Space | None) -> ShardedPool:
    """`built` is used if it has the same rows, so that it keeps its client and its features."""
    if isinstance(built, ShardedPool) and same_space(record, space_record(built)):
        return built
    return shards.from_record(record, values.decode)


def same_space(first: Mapping[str, Any], second: Mapping[str, Any]) -> bool:
    if first["type"] == "shards":
        return shards.same_rows(first, second)
    # How the molecules were read only saves time, and names a version of RDKit.
    aside = {"molecules": None, "format": None}
    return {**first, **aside} == {**second, **aside}


def pool_from(record: Mapping[str, Any], cells: pd.DataFrame | Pool) -> Pool:
    """`cells` may be a pool that is already built from the same rows."""
    if isinstance(cells, pd.DataFrame):
        kinds = {column["name"]: column["kind"] for column in record["columns"]}
        id = next((name for name, kind in kinds.items() if kind == "id"), None)
        log = [column["name"] for column in record["columns"] if column["log"]]
        cells = Pool.rebuilt(cells, id, kinds, log, record.get("molecules", {}))
    cells = revising(
        cells, {n: values.decode_cells(c) for n, c in record.get("revised", {}).items()}
    )
    offered = np.ones(len(cells), bool)
    offered[record["withdrawn"]] = False
    # Another version of RDKit may fail to read a structure that the first one could.
    pool = offering(cells, offered & ~np.isnan(cells.points[:, 0]))
    specs = record.get("descriptors", {})
    pool.descriptors = {name: Descriptors.from_spec(spec) for name, spec in specs.items()}
    return pool


def event_record(event: Event, outcomes: Sequence[str]) -> dict[str, Any]:
    """`outcomes` are the study's. With one, nothing is stored by its name."""
    match event:
        case TrialEvent():
            return _trial_record(event, outcomes)
        case Fit():
            counts = {"results": event.results, "revision": event.revision}
            if event.earlier:
                counts["changes"] = counts.pop("revision")
            fit = {"related_fit" if event.earlier else "fit": {"state": event.state, **counts}}
            named = {"outcome": event.outcome} if len(outcomes) > 1 else {}
            return {"kind": "note", "detail": _plain_json(fit | named)}
        case Note():
            return {"kind": "note", "detail": _plain_json(event.content)}
        case Budget():
            return {"kind": "budget", "detail": event._asdict()}
        case Listing():
            return {"kind": "listing", "detail": _plain_json(event._asdict())}
        case EarlierCampaign():
            return {"kind": "related", "detail": _recoded(event._asdict(), values.encode)}
    return {"kind": "space", "detail": space_record(event)}


def event_from(row: Any, spaces: Sequence[Space], outcomes: Sequence[str]) -> Event:
    """For a row of kind "space", `spaces` already ends with that space."""
    if row.kind == "space":
        return spaces[-1]
    if row.kind == "related":
        return EarlierCampaign(**_recoded(row.detail, lambda cell, _: values.decode(cell)))
    if row.kind == "budget":
        return Budget(_finite(row.detail["amount"]))
    if row.kind == "listing":
        return Listing(**row.detail)
    if row.kind == "note":
        return _fit_from(row.detail, outcomes) or Note(row.detail)
    params = {name: values.decode(value) for name, value in row.params.items()}
    if row.pool_row is None:
        spaces[-1].recall_stray(params)
    design, detail = place(spaces, row.pool_row, params), dict(row.detail or {})
    told = detail.pop("values", {} if row.value is None else {outcomes[0]: row.value})
    bands = {} if row.predicted is None else {outcomes[0]: (row.predicted, row.low, row.high)}
    forecasts = {n: Forecast(*band) for n, band in (bands | detail.pop("forecasts", {})).items()}
    told = {name: _finite(value) for name, value in told.items()}
    return TrialEvent(row.kind, int(row.trial), design, told, forecasts, row.reason or "", **detail)


def _trial_record(event: TrialEvent, outcomes: Sequence[str]) -> dict[str, Any]:
    forecasts, design = dict(event.forecasts), event.design
    band = forecasts.pop(outcomes[0], (None, None, None))
    detail: dict[str, Any] = {"tag": event.tag, "planned_row": event.planned_row, "way": event.way}
    detail["forecasts"] = forecasts or None
    if event.values and len(outcomes) > 1:
        detail["values"] = event.values
    detail |= {"noises": dict(event.noises) or None, "confirmed": list(event.confirmed) or None}
    if event.state == "failed":
        detail |= {"retry": event.retry, "error": event.error}
    # A reason may quote a label, and text columns take neither NUL nor half a surrogate pair.
    reason = event.reason.replace("\0", "").encode(errors="replace").decode()
    return {
        "kind": event.kind,
        "trial": event.trial,
        "state": event.state,
        "value": event.values.get(outcomes[0]),
        "pool_row": design.row,
        "params": {name: values.encode(value, name) for name, value in design.params.items()},
        "reason": reason or None,
        "detail": _plain_json({k: v for k, v in detail.items() if v is not None} or None),
        **{k: x if x is None else float(x) for k, x in zip(Forecast._fields, band, strict=True)},
    }


def _fit_from(note: Mapping[str, Any], outcomes: Sequence[str]) -> Fit | None:
    """Before format 3, the state's keys stood beside the counts."""
    outcome = note.get("outcome", outcomes[0])
    if state := dict(note.get("related_fit") or {}):
        counts = state.pop("results", 0), state.pop("changes")
        return Fit(outcome, *counts, state.get("state", state), earlier=True)
    if isinstance(found := note.get("fit"), dict) and {"results", "revision"} <= found.keys():
        state = dict(found)
        return Fit(outcome, state.pop("results"), state.pop("revision"), state.get("state", state))
    return None


def require_known(row: Any) -> None:
    if row.kind not in KINDS:
        raise NewerFormatError(f"an event of kind {row.kind!r}")
    if row.kind == "space":
        _require_format(row.detail)


def _recoded(campaign: Mapping[str, Any], code: Callable[[Any, str], Any]) -> dict[str, Any]:
    columns = campaign["columns"].items()
    return {**campaign, "columns": {n: [code(cell, n) for cell in cells] for n, cells in columns}}


def _require_format(record: Mapping[str, Any]) -> None:
    if record["format"] not in range(1, FORMAT + 1):
        raise NewerFormatError(f"a record of format {record['format']}")


def _finite(value: float) -> float:
    if not np.isfinite(value):
        raise ValueError(f"a result is {value}")
    return value


def _plain_json(record: Any) -> Any:
    try:
        return json.loads(json.dumps(record, default=_simplified, allow_nan=False))
    except (TypeError, ValueError) as error:
        if isinstance(error, AskewError):
            raise
        raise StorageError(
            f"A store keeps only finite numbers, text, lists and askew's kernels ({error}). "
            "Check policy_options."
        ) from None


def _simplified(value: Any) -> Any:
    if isinstance(value, Kernel):
        return to_spec(value)
    if isinstance(value, Surrogate):
        return type(value).__name__
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    raise TypeError(f"it was given a {type(value).__name__}")
