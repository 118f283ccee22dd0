import pytest

from apps.core import jobs


@pytest.fixture(autouse=True)
def letters(mailoutbox, monkeypatch):
    """Jobs run at once, after proving that the cluster could carry them."""
    monkeypatch.setattr(jobs, "run_later", lambda job: jobs.encoding.unseal(jobs.encoding.seal(job))())
    return mailoutbox
