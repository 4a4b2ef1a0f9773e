"""Contextual bandits: their decisions, what they have learned, and snapshots of their models."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _owner() -> sa.Column[int]:
    return sa.Column("bandit_id", sa.Integer, sa.ForeignKey("askew_bandits.id"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "askew_bandits",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text, nullable=False, unique=True),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("settings", sa.JSON, nullable=False),
        sa.Column("actions", sa.JSON, nullable=False),
    )
    op.create_table(
        "askew_bandit_counts",
        _owner(),
        sa.Column("decisions", sa.BigInteger, nullable=False),
        sa.Column("rewarded", sa.BigInteger, nullable=False),
        sa.Column("expired", sa.BigInteger, nullable=False),
        sa.Column("learned", sa.BigInteger, nullable=False),
        sa.Column("swept", sa.BigInteger, nullable=False),
        sa.Column("pruned", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "askew_decisions",
        _owner(),
        sa.Column("number", sa.BigInteger, primary_key=True),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("decided_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("context", sa.JSON, nullable=False),
        sa.Column("available", sa.JSON),
        sa.Column("features", sa.JSON),
        sa.Column("probabilities", sa.JSON, nullable=False),
        sa.Column("choice", sa.Integer, nullable=False),
        sa.Column("action", sa.Text, nullable=False),
        sa.Column("probability", sa.Double, nullable=False),
        sa.Column("tag", sa.JSON),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("reward", sa.Double),
        sa.UniqueConstraint("bandit_id", "id"),
    )
    op.create_table(
        "askew_lessons",
        _owner(),
        sa.Column("number", sa.BigInteger, primary_key=True),
        sa.Column("recorded_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("value", sa.Double, nullable=False),
        sa.Column("source", sa.Text),
        sa.Column("context", sa.JSON),
        sa.Column("action", sa.Text),
        sa.Column("features", sa.JSON),
        sa.Column("tag", sa.JSON),
    )
    op.create_table("askew_logs", _owner(), sa.Column("fingerprint", sa.Text, primary_key=True))
    op.create_table(
        "askew_snapshots",
        _owner(),
        sa.Column("format", sa.Integer, primary_key=True),
        sa.Column("learned", sa.BigInteger, nullable=False),
        sa.Column("state", sa.JSON, nullable=False),
        sa.Column("arrays", sa.LargeBinary, nullable=False),
    )
