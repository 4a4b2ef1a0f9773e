"""Durable state, in a SQLite file or on a PostgreSQL server."""
