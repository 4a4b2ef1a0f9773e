"""Studies, their events and their pools."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

_TRIALS = """
CREATE VIEW askew_trials AS
SELECT s.name AS study, opened.trial, latest.state, latest.value, latest.pool_row, latest.params,
       opened.predicted, opened.low, opened.high, opened.reason,
       opened.recorded_at AS opened_at, latest.recorded_at AS changed_at
FROM (SELECT study_id, min(number) AS oldest, max(number) AS newest
      FROM askew_events WHERE trial IS NOT NULL GROUP BY study_id, trial) AS span
JOIN askew_studies AS s ON s.id = span.study_id
JOIN askew_events AS opened ON opened.study_id = s.id AND opened.number = span.oldest
JOIN askew_events AS latest ON latest.study_id = s.id AND latest.number = span.newest
"""


def upgrade() -> None:
    op.create_table(
        "askew_studies",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text, nullable=False, unique=True),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("settings", sa.JSON, nullable=False),
    )
    op.create_table(
        "askew_events",
        sa.Column("study_id", sa.Integer, sa.ForeignKey("askew_studies.id"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("recorded_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("trial", sa.Integer),
        sa.Column("state", sa.Text),
        sa.Column("value", sa.Double),
        sa.Column("pool_row", sa.Integer),
        sa.Column("params", sa.JSON),
        sa.Column("predicted", sa.Double),
        sa.Column("low", sa.Double),
        sa.Column("high", sa.Double),
        sa.Column("reason", sa.Text),
        sa.Column("detail", sa.JSON),
    )
    op.create_table(
        "askew_pool_cells",
        sa.Column("study_id", sa.Integer, sa.ForeignKey("askew_studies.id"), primary_key=True),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("first_row", sa.Integer, primary_key=True),
        sa.Column("cells", sa.JSON, nullable=False),
    )
    op.execute(_TRIALS)
