import pytest

from apps.accounts.models import User
from tests.moderation.staging import appointed
from tests.support.members import PASSWORD, member


@pytest.fixture
def moderator(db):
    return appointed(member("Moderator"))


@pytest.fixture
def administrator(db):
    return User.objects.create_superuser("Administrator", "administrator@example.com", PASSWORD)


@pytest.fixture
def reporter(db):
    return member("Reporter")


@pytest.fixture
def accused(db):
    return member("Accused")
