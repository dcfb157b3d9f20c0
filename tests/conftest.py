import shutil

import pytest
from hypothesis import HealthCheck, settings

from tests.rig.site import Site
from tests.services import server_environment, user_environment

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def used_folder(tmp_path_factory):
    """A data folder that has been served once, so that copies of it start quickly."""
    folder = tmp_path_factory.mktemp("used")
    with Site(user_environment(folder / "data"), folder / "rig"):
        pass
    return folder / "data"


@pytest.fixture
def data_dir(used_folder, tmp_path):
    return shutil.copytree(used_folder, tmp_path / "data")


@pytest.fixture
def site(data_dir, tmp_path):
    """A server of this test's own, with a clock that stands still until the test moves it."""
    with server_environment(data_dir) as environment, Site(environment, tmp_path / "rig") as site:
        yield site
