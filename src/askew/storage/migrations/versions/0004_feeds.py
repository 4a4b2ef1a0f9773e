"""How a bandit's rewards have been arriving, and a place to try a write. No row is rewritten."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("askew_bandit_counts", sa.Column("feed", sa.JSON))
    op.create_table(
        "askew_probes",
        sa.Column("bandit_id", sa.Integer, sa.ForeignKey("askew_bandits.id"), primary_key=True),
        sa.Column("ballast", sa.LargeBinary, nullable=False),
    )
