import pytest
import requests

from tests.robustness import routes
from tests.robustness.world import build_world


@pytest.fixture
def world(clock, settings, monkeypatch):
    app = {"APP": {"client_id": "id", "secret": "secret"}}
    settings.SOCIALACCOUNT_PROVIDERS = {"google": app, "facebook": app}
    monkeypatch.setattr(requests.Session, "send", lambda *_, **__: pytest.fail("A provider was called"))
    return build_world()


@pytest.fixture
def outcome(world, client):
    return lambda role, request, **headers: routes.outcome(client, world.sessions[role], request, **headers)
