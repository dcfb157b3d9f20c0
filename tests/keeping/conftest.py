import gzip

import pytest

from tests.keeping.targets import DATA


@pytest.fixture
def stored():
    """The SQLite database that test_stored_database.py describes."""
    return gzip.decompress((DATA / "mid-coup.sqlite3.gz").read_bytes())
