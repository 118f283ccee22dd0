import pytest

from tests.support.cluster import running_cluster
from tests.support.visitor import Visitor


@pytest.fixture(scope="session")
def cluster():
    """Shared, as it takes a while to start. A test that stops a part starts it again."""
    with running_cluster() as running:
        yield running


@pytest.fixture
def guest_at():
    def arrive(web):
        visitor = Visitor(web.url)
        visitor.post("/en/guest/", name="Guest")
        return visitor

    return arrive
