"""The tables that hold bandits. storage/migrations makes them.

askew_bandits         versioned settings and actions, as JSON
askew_bandit_counts   their counters, and how their rewards have been arriving
askew_decisions       a row for each decision, or item of a slate, with its reward
askew_offers          long offers, packed as sql_offers.py describes
askew_lessons         the numbered updates: rewards, revisions, rows of logs, and calls to forget
askew_logs            a fingerprint of each log that was used for a warm start
askew_probes          empty, but for the moment in which a write is tried
askew_snapshots       the model, as JSON and little-endian doubles. Nothing is pickled

A context's vectors take 5.3 bytes a number, in each item of a slate and again in its lesson.
"""

import json
from typing import Any

import sqlalchemy as sa

COUNTERS = ("decisions", "rewarded", "expired", "learned", "swept", "pruned")
_JSON = sa.JSON(none_as_null=True)


class _Label(sa.TypeDecorator[Any]):
    """JSON in a text column. In a JSON column, SQLite would turn 2.0 into 2, and round long ids."""

    impl = sa.Text
    cache_ok = True

    def process_bind_param(self, value: Any, dialect: sa.Dialect) -> str | None:
        return None if value is None else json.dumps(value, ensure_ascii=False)

    def process_result_value(self, value: Any, dialect: sa.Dialect) -> Any:
        return None if value is None else json.loads(value)


def _table(name: str, *parts: Any) -> sa.Table:
    owner = sa.Column("bandit_id", sa.Integer, sa.ForeignKey(bandits.c.id), primary_key=True)
    return sa.Table(name, metadata, owner, *parts)


metadata = sa.MetaData()
bandits = sa.Table(
    "askew_bandits",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("name", sa.Text, nullable=False, unique=True),
    sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
    sa.Column("settings", _JSON, nullable=False),
    sa.Column("actions", _JSON, nullable=False),
)
# Apart from the bandit's row, which may be large, because these change on every write.
counters = _table(
    "askew_bandit_counts",
    *(sa.Column(name, sa.BigInteger, nullable=False) for name in COUNTERS),
    sa.Column("feed", _JSON),
)
# A short offer of plain labels is in `available`, and any other in askew_offers. `probabilities` is
# [] unless they are short and were asked for; long ones that a retry could ask for are packed, as
# deflated little-endian doubles. Only rows from before revision 0003 have `features`.
decisions = _table(
    "askew_decisions",
    sa.Column("number", sa.BigInteger, primary_key=True),
    sa.Column("id", sa.Text, nullable=False),
    sa.Column("decided_at", sa.DateTime(timezone=True), nullable=False),
    sa.Column("context", _JSON, nullable=False),
    sa.Column("available", _JSON),
    sa.Column("features", _JSON),
    sa.Column("probabilities", _JSON, nullable=False),
    sa.Column("choice", sa.Integer, nullable=False),
    sa.Column("action", _Label, nullable=False),
    sa.Column("probability", sa.Double, nullable=False),
    sa.Column("tag", _JSON),
    sa.Column("state", sa.Text, nullable=False),
    sa.Column("reward", sa.Double),
    sa.Column("offer", sa.LargeBinary),
    sa.Column("action_features", _JSON),
    sa.Column("packed_probabilities", sa.LargeBinary),
    sa.Column("slate", sa.Text),
    sa.Column("position", sa.Integer),
    sa.Column("k", sa.Integer),
    sa.Column("position_probability", sa.Double),
    sa.Column("parts", _JSON),
    sa.Column("lesson", sa.BigInteger),
    sa.UniqueConstraint("bandit_id", "id"),
)
updates = _table(
    "askew_lessons",
    sa.Column("number", sa.BigInteger, primary_key=True),
    sa.Column("recorded_at", sa.DateTime(timezone=True), nullable=False),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("value", sa.Double, nullable=False),
    sa.Column("source", sa.Text),
    sa.Column("context", _JSON),
    sa.Column("action", _Label),
    sa.Column("features", _JSON),
    sa.Column("tag", _JSON),
    sa.Column("position", sa.Integer),
    sa.Column("earlier", sa.Double),
    sa.Column("revises", sa.BigInteger),
)
offers = _table(
    "askew_offers",
    sa.Column("digest", sa.LargeBinary, primary_key=True),
    sa.Column("last_used", sa.BigInteger, nullable=False),
    sa.Column("base", sa.LargeBinary),
    sa.Column("packed", sa.LargeBinary, nullable=False),
    sa.Index("askew_offers_by_use", "bandit_id", "last_used"),
)
logs = _table("askew_logs", sa.Column("fingerprint", sa.Text, primary_key=True))
probes = _table("askew_probes", sa.Column("ballast", sa.LargeBinary, nullable=False))
snapshots = _table(
    "askew_snapshots",
    sa.Column("format", sa.Integer, primary_key=True),
    sa.Column("learned", sa.BigInteger, nullable=False),
    sa.Column("state", _JSON, nullable=False),
    sa.Column("arrays", sa.LargeBinary, nullable=False),
)

BANDIT = sa.bindparam("bandit", type_=sa.BigInteger)
