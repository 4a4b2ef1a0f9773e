"""Bandits' slates, rewards in parts, and packed offers. No row is rewritten."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    for column in (
        sa.Column("offer", sa.LargeBinary),
        sa.Column("action_features", sa.JSON),
        sa.Column("packed_probabilities", sa.LargeBinary),
        sa.Column("slate", sa.Text),
        sa.Column("position", sa.Integer),
        sa.Column("k", sa.Integer),
        sa.Column("position_probability", sa.Double),
        sa.Column("parts", sa.JSON),
        sa.Column("lesson", sa.BigInteger),
    ):
        op.add_column("askew_decisions", column)
    op.add_column("askew_lessons", sa.Column("position", sa.Integer))
    op.add_column("askew_lessons", sa.Column("earlier", sa.Double))
    op.add_column("askew_lessons", sa.Column("revises", sa.BigInteger))
    op.create_table(
        "askew_offers",
        sa.Column("bandit_id", sa.Integer, sa.ForeignKey("askew_bandits.id"), primary_key=True),
        sa.Column("digest", sa.LargeBinary, primary_key=True),
        sa.Column("last_used", sa.BigInteger, nullable=False),
        sa.Column("base", sa.LargeBinary),
        sa.Column("packed", sa.LargeBinary, nullable=False),
    )
    op.create_index("askew_offers_by_use", "askew_offers", ["bandit_id", "last_used"])
