import gzip
from contextlib import ExitStack

import pytest

from tests.reliability.targets import DATA
from tests.services import fresh_database, user_environment


@pytest.fixture
def stored():
    """The SQLite database that test_stored_database.py describes."""
    return gzip.decompress((DATA / "mid-coup.sqlite3.gz").read_bytes())


@pytest.fixture
def sqlite_site(stored, tmp_path):
    (tmp_path / "data").mkdir()
    for file in ("data/baccarat.sqlite3", "backup"):
        (tmp_path / file).write_bytes(stored)
    return user_environment(tmp_path / "data")


@pytest.fixture(
    scope="module", params=["sqlite", pytest.param("postgres", marks=pytest.mark.needs("postgres"))]
)
def new_environment(request, tmp_path_factory):
    with ExitStack() as databases:

        def new():
            environment = user_environment(tmp_path_factory.mktemp("data"))
            if request.param == "postgres":
                url = databases.enter_context(
                    fresh_database(request.getfixturevalue("postgres").url)
                )
                environment |= {"DATABASE_URL": url, "SECRET_KEY": "the same for all"}
            return environment

        yield new
