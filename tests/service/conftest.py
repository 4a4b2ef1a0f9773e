from tests.postgres import postgres_server, postgres_url, storage  # noqa: F401
