import pytest

from tests.conftest import DATABASES, Site, new_database
from tests.support.clock import Clock
from tests.support.server import serving


@pytest.fixture(scope="session")
def clock():
    """Shared, and only ever moved forward."""
    return Clock()


@pytest.fixture(scope="session", params=DATABASES)
def site(request, tmp_path_factory, clock):
    """Here, `guest` and `player` sit at a house that runs on `clock`."""
    database_url = new_database(request, tmp_path_factory.mktemp("timed"))
    with serving(database_url, clock=clock) as url:
        yield Site(url, database_url)
