import pytest


@pytest.fixture(autouse=True)
def no_static_files(settings):
    """Serving them makes every new client index the whole folder."""
    settings.MIDDLEWARE = [name for name in settings.MIDDLEWARE if not name.startswith("servestatic.")]
