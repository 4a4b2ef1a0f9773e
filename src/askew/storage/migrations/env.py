"""What Alembic runs for each upgrade. The caller owns the connection and its transaction."""

from alembic import context

from askew.storage.migrations import VERSION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=VERSION_TABLE)
context.run_migrations()
