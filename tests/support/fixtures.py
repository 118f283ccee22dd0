import pytest

from tests.support.sockets import Sockets
from tests.support.tables import Clock


@pytest.fixture
def clock(db, time_machine):
    return Clock(time_machine)


@pytest.fixture
def sockets(transactional_db):
    with Sockets() as running:
        yield running
