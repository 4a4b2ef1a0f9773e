import pytest

from tests.postgres import postgres_server, postgres_url, storage  # noqa: F401


@pytest.fixture(params=["memory", "sqlite", "postgres"])
def anywhere(request, tmp_path):
    """The `storage` argument, once for each place that a bandit can live."""
    if request.param == "postgres":
        return request.getfixturevalue("postgres_url")
    return tmp_path / "ads.db" if request.param == "sqlite" else None
