import pytest

from apps.core import jobs


@pytest.fixture(autouse=True)
def letters(mailoutbox, monkeypatch):
    """Jobs run at once, after proving that the cluster could carry them."""
    monkeypatch.setattr(jobs, "run_later", lambda job: jobs.encoding.unseal(jobs.encoding.seal(job))())
    return mailoutbox


@pytest.fixture(autouse=True)
def no_static_files(settings):
    """Serving them makes every new client index the whole folder."""
    settings.MIDDLEWARE = [name for name in settings.MIDDLEWARE if not name.startswith("servestatic.")]
